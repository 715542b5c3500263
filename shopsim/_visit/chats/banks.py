"""The phrase banks of past conversations: their format, and filling them in."""

import re
from functools import cache
from typing import Literal, NamedTuple

from shopsim._catalog.documents import PACKAGE, read_document
from shopsim._catalog.keyed_random import KeyedRandom
from shopsim._types.config import Strict

Turns = tuple[str, ...]  # The shopper's and the assistant's by turns, the shopper's first.
_CHOICE = re.compile(r"\[([^\]]*)\]")


class _Value(Strict):
    hints: tuple[str, str]
    named: str = ""
    against: str = ""
    signs: tuple[str, ...] = ()


class _Topic(Strict):
    named: str = ""
    against: str = ""
    hints: tuple[str, ...] = ()
    values: dict[str, _Value] = {}  # noqa: RUF012


class Frames(Strict):
    direct: tuple[Turns, ...]
    passing: tuple[Turns, ...]
    style: tuple[Turns, ...]
    experience: tuple[tuple[Turns, ...], ...]
    others: tuple[Turns, ...]
    choice: str
    claim: str
    open: dict[str, str]


class _Cues(Strict):
    format: Literal[1]
    topics: dict[str, _Topic]
    train: Frames
    test: Frames


class _Subject(Strict):
    rows: tuple[tuple[str, ...], ...]
    openings: tuple[Turns, ...]
    follow_ups: tuple[Turns, ...]


class SmallTalk(Strict):
    format: Literal[1]
    days: tuple[str, ...]
    people: tuple[str, ...]
    goodbyes: tuple[Turns, ...]
    subjects: dict[str, _Subject]


class Words(NamedTuple):
    """Ways to speak of one value. The first three follow a product: "a sofa in black"."""

    named: str
    hint: str
    against: str  # Empty where any rival value is what goes against it.
    signs: tuple[str, ...]


@cache
def _cues() -> _Cues:
    return read_document(PACKAGE / "personas" / "cues.yaml", _Cues)


@cache
def small_talk() -> SmallTalk:
    return read_document(PACKAGE / "personas" / "small_talk.yaml", SmallTalk)


def frames(split: str) -> Frames:
    return _cues().test if split == "test" else _cues().train


@cache
def words(topic: str, value: str, split: str) -> Words:
    general = _cues().topics[topic]
    # A value of someone's own catalog may have no hints, and is then named outright.
    hints = general.hints or (general.named, general.named)
    own = general.values.get(value.casefold()) or _Value(hints=(hints[0], hints[1]))
    phrases = (own.named or general.named, own.hints[split == "test"], own.against or general.against)
    named, hint, against = (phrase.format(value) for phrase in phrases)
    return Words(named, hint, against, own.signs or (value,))


def fill(turns: Turns, rng: KeyedRandom, *row: str, **slots: str) -> Turns:
    day = rng.choice(small_talk().days)
    chosen = (_CHOICE.sub(lambda found: rng.choice(found[1].split("|")), turn) for turn in turns)
    return tuple(turn.format(*row, day=day, **slots) for turn in chosen)
