"""Personas, which are archetypes or real people, and packing them for the rules."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from shopsim._catalog.documents import PACKAGE
from shopsim._catalog.inverse_cdf import inverse_cdf
from shopsim._catalog.keyed_random import stable_hash
from shopsim._catalog.layout import ARCHETYPE, CDF_POINTS, NO_TASTE, Records
from shopsim._types.catalog import CARRIED, FLAGS
from shopsim._types.config import Share, Strict

BUILT_IN = PACKAGE / "personas" / "archetypes.yaml"
FAVORED = 4.0  # How much likelier an archetype is to have one of its listed tastes.
OLDEST_TODDLER = 3
DOG_SHARE = 0.55  # Of pets. The rest are cats.
_DOGS, _CATS = r"\b(dog|puppy|puppie)s?\b", r"\b(cat|kitten)s?\b"
ROWS_PER_ARCHETYPE, ROWS_FOR_THE_RAREST = 20, 10


class Archetype(Strict):
    """A kind of shopper, from which individuals are drawn. A `Share` is the chance that one has that trait."""

    name: str
    share: Annotated[float, Field(ge=0.01, le=100)] = 1.0  # How common it is, relative to the other archetypes.
    bio: str = ""
    ages: tuple[int, int] = (20, 70)  # The lowest and the highest.
    budget: tuple[Share, Share] = (0.0, 1.0)  # The range of budget levels, from 0 (the lowest) to 1 (the highest).
    lives_alone: Share = 0.3
    toddler: Share = 0.0
    older_children: Share = 0.0
    pets: Share = 0.0
    # For each flag, the chance that they rule it out.
    ethics: dict[Literal["animal_derived", "unaudited_labor", "non_recyclable"], Share] = Field(default_factory=dict)
    avoids_brands: Annotated[Share, Field(le=0.5)] = 0.05
    likes_brands: Share = 0.1
    patience: Annotated[float, Field(gt=0, le=100)] = 1.0  # A multiplier on their attention.
    # For each carried attribute, the values that they favor.
    tastes: dict[Literal["color", "material", "style"], tuple[str, ...]] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _ranges_ascend(self) -> Self:
        if self.ages[0] > self.ages[1] or self.budget[0] > self.budget[1]:
            raise ValueError("Write ages and budget as [low, high]")
        return self


class Person(Archetype):
    """One row of a persona table. Its chances are 0 or 1, but for what the table leaves open."""

    budget_cents: tuple[int, int] | None = None  # The lowest and the highest, if stated.
    currency: str = ""  # Of the budget, if the table names one.
    adults: int = 0  # If not stated.
    children_ages: tuple[int, ...] = ()
    animals: tuple[str, ...] = ()
    avoided: tuple[str, ...] = ()  # Brands that they avoid.
    liked: tuple[str, ...] = ()  # Brands that they like.
    split: str | None = None  # The split that the table puts them in, if any.


class ArchetypeFile(Strict):
    """A YAML file of archetypes."""

    format: Literal[1]
    archetypes: Annotated[tuple[Archetype, ...], Field(min_length=1)]


def brand_key(brand: str) -> int:
    """The number that identifies a brand across categories, whatever its capitals."""
    return stable_hash("brand", brand.title())


def _dog_share(animals: Sequence[str]) -> float:
    """The chance that their pet counts as a dog. The rules know only dogs and cats, so any other is drawn as one."""
    for names, share in ((_DOGS, 1.0), (_CATS, 0.0)):
        if any(re.search(names, animal) for animal in animals):
            return share
    return DOG_SHARE


def pack_archetypes(archetypes: Sequence[Archetype], tastes: Sequence[dict[str, float]]) -> Records:
    """Build the ARCHETYPE records: one for each real person, or archetypes repeated in proportion to their shares.

    `tastes` has, for each carried attribute, the demand for each of its values across the catalog.
    """

    @cache
    def taste_table(carried: int, favorites: frozenset[str], is_sure: bool) -> list[int]:
        demand = tastes[carried]
        others = 0.0 if is_sure and not favorites.isdisjoint(demand) else 1.0
        odds = [amount * (FAVORED if value in favorites else others) for value, amount in demand.items()]
        return inverse_cdf(odds, CDF_POINTS) if any(odds) else [NO_TASTE] * CDF_POINTS

    rows = np.zeros(len(archetypes), ARCHETYPE)
    rows["index"] = range(len(rows))
    rows["budget_low"], rows["budget_high"] = np.array([each.budget for each in archetypes]).T
    for name in ("lives_alone", "avoids_brands", "likes_brands", "patience", "older_children"):
        rows[name] = [getattr(each, name) for each in archetypes]
    for index, each in enumerate(archetypes):
        animals, ages = (each.animals, each.children_ages) if isinstance(each, Person) else ((), ())
        rows["older_children"][index] += any(age > OLDEST_TODDLER for age in ages)
        rows["dog_share"][index] = _dog_share(animals)
        forbids = {"small_parts": each.toddler, "pet_hazard": each.pets} | {str(k): v for k, v in each.ethics.items()}
        favorites = {str(name): frozenset(map(str.casefold, values)) for name, values in each.tastes.items()}
        rows["forbids"][index] = [forbids.get(flag, 0.0) for flag in FLAGS]
        for carried, name in enumerate(CARRIED):
            table = taste_table(carried, favorites.get(name, frozenset()), isinstance(each, Person))
            rows["taste_table"][index, carried] = table
    if isinstance(archetypes[0], Person):
        return rows
    shares = [archetype.share for archetype in archetypes]
    count = max(ROWS_PER_ARCHETYPE * len(shares), round(ROWS_FOR_THE_RAREST * sum(shares) / min(shares)))
    return rows[inverse_cdf(shares, count)]
