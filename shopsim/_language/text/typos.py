"""Mending typos, cautiously: a word wrongly taken for a topic costs the shopper as much as one that is missed."""

from collections.abc import Iterable
from functools import lru_cache

from shopsim._language.text.lexicon import NOT_TYPOS

_VOWELS = frozenset("aeiou")
_SHORTEST_TARGET = 5
_LONGEST_WORD = 30
# Nearly every change of one letter in a shorter word makes another word: black, block, blank.
_LONG = 8


class Speller:
    """Maps a mistyped word to the target that it was meant to be, and any other word to itself."""

    def __init__(self, targets: Iterable[str]) -> None:
        # People rarely get the first letter wrong, and words that differ in it abound: leather, weather.
        self._by_initial: dict[str, list[str]] = {}
        for target in sorted(set(targets)):
            if len(target) >= _SHORTEST_TARGET and target.isalpha():
                self._by_initial.setdefault(target[0], []).append(target)
        self.mend = lru_cache(maxsize=2048)(self._mend)

    def _mend(self, word: str) -> str:
        if not _SHORTEST_TARGET - 1 <= len(word) <= _LONGEST_WORD or word in NOT_TYPOS:
            return word
        from rapidfuzz.distance import OSA

        for target in self._by_initial.get(word[0], ()):
            if OSA.distance(word, target, score_cutoff=1) == 1 and _is_slip(word, target):
                return target
        return word


def _is_slip(word: str, target: str) -> bool:
    """Whether the one edit between them is more like a typo than like a different word."""
    at = next((i for i, (a, b) in enumerate(zip(word, target, strict=False)) if a != b), min(len(word), len(target)))
    swapped = sorted(word) == sorted(target)
    if word.endswith("ing"):  # The ending makes short words look long: paying, playing, praying.
        return swapped or len(target) >= _LONG + len("ing") or set(word) == set(target)
    if len(target) >= _LONG:
        return True
    if len(word) > len(target):  # A letter doubled, or a stray one inside a longer word.
        return word[at] == word[at - 1] or (len(target) > _SHORTEST_TARGET and at < len(target))
    if len(word) < len(target):  # A letter left out of the middle.
        return at < len(word) and (len(target) > _SHORTEST_TARGET or target[at] in _VOWELS)
    return swapped or (len(target) > _SHORTEST_TARGET and {word[at], target[at]} <= _VOWELS)
