"""Reading a file of transcripts. One that is too large to hold is read a line at a time."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray

Transcript = dict[str, Any]
LARGEST_IN_MEMORY = 2**25  # Bytes.


class _OnDisk(Sequence[Transcript]):
    """Transcripts that stay in their file, each found by the offset at which its line starts."""

    def __init__(self, path: Path, starts: NDArray[np.int64]) -> None:
        self._path, self._starts = path, starts

    def __len__(self) -> int:
        return len(self._starts)

    def __iter__(self) -> Iterator[Transcript]:
        with self._path.open("rb") as file:
            for start in self._starts:
                file.seek(start)
                yield json.loads(file.readline())

    @overload
    def __getitem__(self, index: int) -> Transcript: ...
    @overload
    def __getitem__(self, index: slice) -> "_OnDisk": ...
    def __getitem__(self, index: int | slice) -> "Transcript | _OnDisk":
        part = _OnDisk(self._path, np.atleast_1d(self._starts[index]))
        return part if isinstance(index, slice) else next(iter(part))


def read_transcripts(path: Path) -> Sequence[Transcript]:
    with path.open("rb") as file:
        if path.stat().st_size <= LARGEST_IN_MEMORY:
            return [json.loads(line) for line in file]
        lengths = np.fromiter(map(len, file), np.int64)
    transcripts = _OnDisk(path.resolve(), lengths.cumsum() - lengths)
    transcripts[-1]  # A file that was cut short fails now.
    return transcripts
