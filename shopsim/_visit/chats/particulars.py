"""How a shopper's personal circumstances and sizes come up in their earlier chats, in a version that has them."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple

import numpy as np

from shopsim._catalog.documents import PACKAGE, read_document
from shopsim._catalog.keyed_random import KeyedRandom, stable_hash
from shopsim._catalog.layout import NONE, Records
from shopsim._rules.bit_sets import has
from shopsim._rules.compile import entry
from shopsim._rules.shopper.person import archetype_of, draw_circumstance, household_of, settled_ideal
from shopsim._types.catalog import MAX_ATTRIBUTES, MAX_CIRCUMSTANCES, Category
from shopsim._types.config import Strict
from shopsim._visit.chats.banks import Turns, fill
from shopsim._world.world import World

MOST_PLANTED = {"circumstance": 10, "size": 3}  # With the preferences, they fit in the shortest chats.
Sort = Literal["circumstance", "size"]


class _Frames(Strict):
    """For each kind of expression, stories of one chat or several."""

    direct: tuple[tuple[Turns, ...], ...]
    passing: tuple[tuple[Turns, ...], ...]
    style: tuple[tuple[Turns, ...], ...]
    experience: tuple[tuple[Turns, ...], ...]
    others: tuple[Turns, ...]


class _Bank(Strict):
    format: Literal[1]
    hints: dict[str, dict[str, tuple[str, str]]]
    train: dict[Sort, _Frames]
    test: dict[Sort, _Frames]


class Particular(NamedTuple):
    """A personal circumstance, or an essential such as a size, with one of its values."""

    sort: Sort
    category: Category
    place: int  # Among the category's circumstances, or among its attributes.
    value: int


@cache
def _bank() -> _Bank:
    return read_document(PACKAGE / "personas" / "particulars.yaml", _Bank)


def _frames(sort: Sort, split: str) -> _Frames:
    return (_bank().test if split == "test" else _bank().train)[sort]


@entry
def _read(circumstances: Records, sizes: Records, person: int, categories: Records, archetypes: Records) -> None:
    """Fill in, for each category, their circumstances and the essentials that no circumstance bears on."""
    household = household_of(person, archetype_of(person, archetypes), 0)
    for index in range(len(categories)):
        category = categories[index]
        for number in range(1, category.n_circumstances):
            circumstances[index, number] = draw_circumstance(category.circumstances[number], person, household, 0)
        for attribute in range(category.n_attributes):
            if has(category.essentials, attribute) and category.settled_by[attribute] == NONE:
                sizes[index, attribute] = settled_ideal(person, 0, 0, category, attribute)


def particulars_of(world: World, person: int) -> list[Particular]:
    """All that hold before their first visit, each once, in the categories that anyone may come for."""
    records = world.tables.categories
    circumstances, sizes = (np.full((len(records), most), NONE) for most in (MAX_CIRCUMSTANCES, MAX_ATTRIBUTES))
    _read(circumstances, sizes, person, records, world.tables.archetypes)
    found: dict[object, Particular] = {}
    for number, category in enumerate(world.catalog.categories.values()):
        if not (records["held_out"][number] or records["households"][number]):
            for place in np.flatnonzero(circumstances[number] != NONE).tolist():
                particular = Particular("circumstance", category, place, int(circumstances[number, place]))
                found.setdefault(category.circumstances[place].name, particular)
            for place in np.flatnonzero(sizes[number] != NONE).tolist():
                found[number, place] = Particular("size", category, place, int(sizes[number, place]))
    return list(found.values())


def planted_particulars(particulars: Sequence[Particular], person: int) -> Iterator[Particular]:
    """The few that come up."""
    rng = KeyedRandom("planted particulars", person)
    shuffled = sorted(particulars, key=lambda _: rng.uniform())
    for sort, most in MOST_PLANTED.items():
        yield from [each for each in shuffled if each.sort == sort][:most]


def _slots(particular: Particular, split: str, rng: KeyedRandom) -> dict[str, str]:
    sort, category, place, value = particular
    if sort == "size":
        phrases = category.attributes[place].phrases
        wrong = phrases[value - 1 if value else 1]
        return {"item": category.phrase, "size": phrases[value], "wrong_size": wrong}
    circumstance = category.circumstances[place]
    says = rng.choice(circumstance.statements[value])
    # A circumstance of someone's own catalog has no hints, and is then said outright.
    hints = _bank().hints.get(circumstance.name, {}).get(circumstance.values[value], (says, says))
    return {"item": category.phrase, "says": says, "hint": hints[split == "test"]}


def cue_for(particular: Particular, expression: str, split: str, rng: KeyedRandom) -> list[Turns]:
    """The chats, in order, in which the shopper gives it away."""
    story, slots = rng.choice(getattr(_frames(particular.sort, split), expression)), _slots(particular, split, rng)
    return [fill(chat, rng, **slots) for chat in story]


def about_another(particular: Particular, who: str, person: int, split: str, rng: KeyedRandom) -> Turns:
    """A chat about an acquaintance's value of the same thing, which may happen to be the shopper's too."""
    sort, category, place, _ = particular
    topic = (category.attributes if sort == "size" else category.circumstances)[place]
    theirs = particular._replace(value=stable_hash("another", person, who, topic.name) % len(topic.values))
    frame = rng.choice(_frames(sort, split).others)
    return fill(frame, rng, Person=who[0].upper() + who[1:], **_slots(theirs, split, rng))
