"""Reading a results folder that anyone may have made. Nothing that it names is run, and its size is limited."""

import json
from functools import partial
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
from pydantic import BaseModel, PositiveInt, ValidationError

from shopsim._results.folders import EPISODES, JOURNAL, MANIFEST, TRANSCRIPTS
from shopsim._results.results import FORMAT, Results
from shopsim._results.transcripts import read_transcripts
from shopsim._types.config import FILES
from shopsim._types.errors import InputError, describe

MOST_BYTES = {MANIFEST: 50 * 10**6, EPISODES: 500 * 10**6, TRANSCRIPTS: 4 * 10**9}
MOST_EPISODES, MOST_COLUMNS, MOST_CELLS, LONGEST_TRANSCRIPT = 1_000_000, 200, 1000, 20 * 10**6


class _Agent(BaseModel, defer_build=True):
    given: str
    uses_hidden_state: bool


class _Cell(BaseModel, defer_build=True):
    settings: dict[str, Any]
    agents: dict[str, _Agent]
    values: dict[str, str | bool | float] = {}


class _Manifest(_Cell):
    version: str
    fingerprint: str
    tasks: PositiveInt | list[int]
    repeats: PositiveInt
    cells: list[_Cell] = []


def read_json(path: Path) -> Any:
    _check_size(path, MOST_BYTES[MANIFEST])
    try:
        return json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError) as error:
        raise InputError(f"Cannot read {path}: {error}.") from None


def read_results(folder: Path) -> Results:
    if (folder / JOURNAL).exists() and not (folder / MANIFEST).exists():
        raise InputError(f"The run in {folder} has not finished. Give the same command again to resume it.")
    manifest = _checked(read_json(folder / MANIFEST), folder)
    for name, limit in MOST_BYTES.items():
        _check_size(folder / name, limit)
    try:
        with (folder / TRANSCRIPTS).open("rb") as file:
            for count, line in enumerate(iter(partial(file.readline, LONGEST_TRANSCRIPT + 1), b""), 1):
                _check_limit(folder / TRANSCRIPTS, "bytes in a line", len(line), LONGEST_TRANSCRIPT)
                _check_limit(folder / TRANSCRIPTS, "lines", count, MOST_EPISODES)
        return Results(_read_episodes(folder / EPISODES), manifest, read_transcripts(folder / TRANSCRIPTS))
    except InputError:
        raise
    except (OSError, ValueError, RecursionError, pa.ArrowException) as error:
        raise InputError(f"{folder} does not hold whole results: {error}.") from None


def _check_size(path: Path, limit: int) -> None:
    if path.is_symlink() or not path.is_file():
        raise InputError(f"{path} is missing, or is not a plain file. Give a folder that bench, run or compare wrote.")
    _check_limit(path, "bytes", path.stat().st_size, limit)


def _check_limit(path: Path, what: str, count: int, limit: int) -> None:
    if count > limit:
        raise InputError(f"{path} is past the limit of {limit:,} {what}.")


def _checked(manifest: Any, folder: Path) -> dict[str, Any]:
    if isinstance(manifest, dict) and manifest.get("format") != FORMAT:
        raise InputError(f"{folder} has results of format {manifest.get('format')!r:.20}, not {FORMAT}.")
    try:
        checked = _Manifest.model_validate(manifest, strict=True)
    except ValidationError as error:
        raise InputError(f"{folder / MANIFEST} is no manifest. {describe(error).splitlines()[0]}.") from None
    tasks = checked.tasks if isinstance(checked.tasks, int) else len(checked.tasks)
    cells = checked.cells or [checked]
    _check_limit(folder / MANIFEST, "cells", len(cells), MOST_CELLS)
    _check_limit(
        folder / MANIFEST, "episodes", tasks * checked.repeats * sum(len(c.agents) for c in cells), MOST_EPISODES
    )
    for settings in (cell.settings for cell in (checked, *cells)):
        if settings.get("shopper", "rules") != "rules":
            raise InputError(
                f"{folder} was played with the shopper {settings['shopper']!r:.80}. Replaying it would run code or "
                "call a model that the folder names, so it cannot be verified."
            )
        for path in (Path(settings[name]).expanduser() for name in FILES if isinstance(settings.get(name), str)):
            if not (path.is_file() or path.is_dir()):
                raise InputError(f"{folder} was played with {str(path)!r:.200}, and there is no such file here.")
    return dict(manifest)


def _read_episodes(path: Path) -> Any:
    """Read the table, if it is small enough once unpacked. Repeated text stays packed, so it cannot swell."""
    about, schema = pq.read_metadata(path), pq.read_schema(path)
    _check_limit(path, "rows", about.num_rows, MOST_EPISODES)
    _check_limit(path, "columns", about.num_columns, MOST_COLUMNS)
    unpacked = sum(about.row_group(group).total_byte_size for group in range(about.num_row_groups))
    _check_limit(path, "bytes, unpacked", unpacked, MOST_BYTES[EPISODES])
    is_text = {each.name: pa.types.is_string(each.type) or pa.types.is_large_string(each.type) for each in schema}
    for each in schema:
        if not (is_text[each.name] or pa.types.is_primitive(each.type) or pa.types.is_null(each.type)):
            raise InputError(f"{path} has the column {each.name!r:.80}, which holds neither text nor numbers.")
    table = pq.read_table(path, read_dictionary=[name for name in is_text if is_text[name]])
    return table.to_pandas(ignore_metadata=True).astype({name: object for name in is_text if is_text[name]})
