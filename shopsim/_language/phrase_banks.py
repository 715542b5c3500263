"""The phrase banks in `personas/`, and picking from them."""

from functools import cache
from typing import Any, Literal

from shopsim._catalog.documents import PACKAGE, read_document
from shopsim._types.config import Strict
from shopsim._types.dialogue import Speech

_BANKS = ("phrases.yaml", "phrases_v1.yaml")  # Each version lays its own over those before.
_WHOSE = {None: "", True: "_gift", False: "_own"}


class _PhraseBank(Strict):
    """The schema of `personas/phrases.yaml`."""

    format: Literal[1]
    # By entry, then voice.
    wordings: dict[str, dict[Literal["any", "plain", "terse", "chatty", "polite"], tuple[str, ...]]]


@cache
def _bank(name: str) -> dict[str, dict[Any, tuple[str, ...]]]:
    return read_document(PACKAGE / "personas" / name, _PhraseBank).wordings


@cache
def _pools(version: int, voice: str, *, is_marked: bool, is_in_test: bool) -> dict[str, tuple[str, ...]]:
    """The wordings of each entry. Someone with a marked style keeps to their voice's own, where it has some."""
    wordings = {entry: lists for name in _BANKS[: version + 1] for entry, lists in _bank(name).items()}
    unseen = _bank("phrases_test.yaml") if is_in_test else {}
    pools = {}
    for entry, lists in wordings.items():
        own = lists.get(voice, ())
        usual = own if is_marked and own else lists["any"] + own
        pools[entry] = usual + unseen.get(entry, {}).get("any", ())
    return pools


class Speaker:
    """Picks the wordings of one speech."""

    __slots__ = ("_pools", "_state", "_used", "has_frames", "is_gift")

    def __init__(self, speech: Speech) -> None:
        is_marked = speech._style is not None
        self._pools = _pools(speech.category._version, speech.voice, is_marked=is_marked, is_in_test=speech._is_in_test)
        self._state = speech.variety
        self._used: dict[str, int] = {}
        self.has_frames = "as_answer" in self._pools  # Whether the bank words a wish as a clause within a frame.
        self.is_gift = speech._is_gift  # As far as they have told, up to the sentence being worded.

    def below(self, count: int) -> int:
        # Knuth's 64-bit congruential generator: seeding a `KeyedRandom` would take longer than the whole reply.
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) & 0xFFFFFFFFFFFFFFFF
        return (self._state >> 33) % count

    def knows(self, entry: str) -> bool:
        return entry in self._pools

    def pick(self, entry: str, slots: dict[str, object]) -> str:
        pool = self._pools.get(entry + _WHOSE[self.is_gift]) or self._pools[entry]
        # An entry used again takes its next wording, so that a reply does not repeat itself.
        index = self._used[entry] = self._used[entry] + 1 if entry in self._used else self.below(len(pool))
        return pool[index % len(pool)].format_map(slots)

    def say(self, entry: str, **slots: object) -> str:
        sentence = self.pick(entry, slots)
        return sentence[0].upper() + sentence[1:]
