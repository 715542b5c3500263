"""A shopper's earlier chats as agents see them: the words, and nothing of how they were made."""

import json
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any, overload

from shopsim._visit.chats.banks import Turns
from shopsim._visit.chats.conversations import past_conversations, transcript
from shopsim._visit.chats.traits import Market
from shopsim._visit.text_index import Lines
from shopsim._world.world import World


class Chats(Sequence[Turns]):
    """Oldest first. A chat is the shopper's and an assistant's words by turns. `str` gives them all as one text."""

    def __init__(self, packed: bytes = b"[]") -> None:
        self._packed = packed  # One block of JSON pickles and compares far faster than thousands of strings.

    @overload
    def __getitem__(self, index: int) -> Turns: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Turns]: ...
    def __getitem__(self, index: int | slice) -> Turns | Sequence[Turns]:
        return self._chats[index]

    def __iter__(self) -> Iterator[Turns]:
        return iter(self._chats)

    def __len__(self) -> int:
        return len(self._chats)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Chats) and self._packed == other._packed

    def __hash__(self) -> int:
        return hash(self._packed)

    def __repr__(self) -> str:
        return f"Chats({len(self)} chats)"

    def __str__(self) -> str:
        return transcript(self._chats)

    def __deepcopy__(self, memo: object) -> "Chats":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return Chats, (self._packed,)

    @cached_property
    def _chats(self) -> tuple[Turns, ...]:
        return tuple(map(tuple, json.loads(self._packed)))

    @cached_property
    def _lines(self) -> Lines:
        """Words said more than once keep only their latest place, so that copies do not crowd out other matches."""
        latest = {words: number for number, chat in enumerate(self, 1) for words in chat[::2]}
        said = sorted(latest, key=latest.__getitem__)
        return Lines().plus((f'Earlier chat {latest[words]}: said "{words}"', words) for words in said)


NO_CHATS = Chats()
_market = lru_cache(maxsize=4)(Market)


@lru_cache(maxsize=8)  # The agents of a comparison meet the same shopper one after another.
def chats_of(world: World, person: int, split: str, tokens: int) -> Chats:
    return Chats(json.dumps(past_conversations(_market(world), person, split, tokens, None)).encode())
