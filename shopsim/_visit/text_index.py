"""An index of things said, which grows without being rebuilt."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np

from shopsim._visit.search import terms


@dataclass(frozen=True)
class Lines:
    """An immutable index of lines of text.

    It ranks as `recall` ranks events: a line scores the rarity, among the matches, of each wanted term in it.
    """

    _lines: tuple[str, ...] = ()
    _places: dict[str, int] = field(default_factory=dict)  # For each term, a bit for each line that has it.

    def plus(self, added: Iterable[tuple[str, str]]) -> "Lines":
        """A new index with more lines, each paired with the words that find it. Copies can go on sharing this one."""
        lines, places = [], dict(self._places)
        for place, (line, words) in enumerate(added, len(self._lines)):
            lines.append(line)
            bit = 1 << place
            for term in terms(words):
                places[term] = places.get(term, 0) | bit
        return Lines((*self._lines, *lines), places)

    def best(self, wanted: Iterable[str], count: int, page: int = 1) -> list[str]:
        """A page of the lines that match best, in their own order. A tie goes to the later one."""
        found = [self._places[term] for term in sorted(set(wanted)) if term in self._places]
        if not found:
            return []
        size = len(self._lines) // 8 + 1
        packed = np.frombuffer(b"".join(bits.to_bytes(size, "little") for bits in found), np.uint8)
        has = np.unpackbits(packed, bitorder="little").reshape(len(found), -1)
        matches = np.flatnonzero(has.any(axis=0))
        rarity = np.array([math.log((len(matches) + 1) / bits.bit_count()) for bits in found])
        scores = (rarity @ has[:, matches]).round(6)
        return [
            self._lines[place] for place in page_of(matches[np.argsort(scores, kind="stable")].tolist(), count, page)
        ]


def page_of(worst_first: Sequence[int], count: int, page: int) -> list[int]:
    """A page of `count` places, counted from the best, and put back in their own order."""
    return sorted(worst_first[::-1][(page - 1) * count : page * count])
