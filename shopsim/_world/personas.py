"""Persona archetypes: the file format, and packing them for the rules."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from shopsim._types.catalog import CARRIED, FLAGS
from shopsim._types.config import Share, Strict
from shopsim._world.documents import PACKAGE, read_document
from shopsim._world.layout import ARCHETYPE, LOTS, NO_TASTE, Records
from shopsim._world.lots import to_lots

BUILT_IN = PACKAGE / "personas" / "archetypes.yaml"
FAVORED = 4.0  # How much likelier an archetype is to have one of its listed tastes.
LOTS_PER_ARCHETYPE, LOTS_FOR_THE_RAREST = 20, 10


class Archetype(Strict):
    name: str
    share: Annotated[float, Field(ge=0.01, le=100)] = 1.0
    bio: str = ""
    ages: tuple[int, int] = (20, 70)
    budget: tuple[Share, Share] = (0.0, 1.0)
    lives_alone: Share = 0.3
    toddler: Share = 0.0
    older_children: Share = 0.0
    pets: Share = 0.0
    ethics: dict[Literal["animal_derived", "unaudited_labor", "non_recyclable"], Share] = Field(default_factory=dict)
    avoids_brands: Annotated[Share, Field(le=0.5)] = 0.05
    likes_brands: Share = 0.1
    patience: Annotated[float, Field(gt=0, le=100)] = 1.0
    tastes: dict[Literal["color", "material", "style"], tuple[str, ...]] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _ranges_ascend(self) -> Self:
        if self.ages[0] > self.ages[1] or self.budget[0] > self.budget[1]:
            raise ValueError("Write ages and budget as [low, high]")
        return self


class _File(Strict):
    format: Literal[1]
    archetypes: Annotated[tuple[Archetype, ...], Field(min_length=1)]


def read_archetypes(path: Path) -> tuple[Archetype, ...]:
    return read_document(path, _File).archetypes


def pack_archetypes(archetypes: Sequence[Archetype], tastes: Sequence[dict[str, float]]) -> Records:
    """`tastes` has, for each carried attribute, the demand for each of its values across the catalog."""
    rows = np.zeros(len(archetypes), ARCHETYPE)
    for index, (row, archetype) in enumerate(zip(rows, archetypes, strict=True)):
        forbids = {"small_parts": archetype.toddler, "pet_hazard": archetype.pets}
        forbids.update((str(flag), share) for flag, share in archetype.ethics.items())
        favorites = {str(name): {value.casefold() for value in values} for name, values in archetype.tastes.items()}
        row.index = index
        row.budget_low, row.budget_high = archetype.budget
        row.lives_alone = archetype.lives_alone
        row.forbids = [forbids.get(flag, 0.0) for flag in FLAGS]
        row.avoids_brands, row.likes_brands = archetype.avoids_brands, archetype.likes_brands
        row.patience = archetype.patience
        for carried, (name, demand) in enumerate(zip(CARRIED, tastes, strict=True)):
            odds = [amount * (FAVORED if value in favorites.get(name, ()) else 1) for value, amount in demand.items()]
            row.taste_lots[carried] = to_lots(odds, LOTS) if any(odds) else NO_TASTE
    shares = [archetype.share for archetype in archetypes]
    count = max(LOTS_PER_ARCHETYPE * len(shares), round(LOTS_FOR_THE_RAREST * sum(shares) / min(shares)))
    return rows[to_lots(shares, count)]
