"""The prices of generated products, from their brand's tier and their values' markups."""

import math
from typing import NamedTuple

from shopsim._catalog.definitions import CategoryDefinition, Tier
from shopsim._catalog.keyed_random import KeyedRandom

Values = tuple[int, ...]  # For each attribute, the place of a product's value.

TIER_FACTOR: dict[Tier, float] = {"budget": 0.75, "mid": 1.0, "premium": 1.33}
FAMILY_PRICE_NOISE = 0.22
TWIN_PRICE_NOISE = 0.02


class Family(NamedTuple):
    """Two to four products of one brand and series: a founder, and twins that differ from it in a value or two."""

    brand: str
    members: list[Values]  # The founder comes first.


def price_levels(definition: CategoryDefinition, families: list[Family], rng: KeyedRandom) -> list[float]:
    """Each family's rank by worth, from 0 to 1. Ranks fill the stated price range whatever the markups are."""
    worth = [
        TIER_FACTOR[definition.brands[family.brand]]
        * _markup_factor(definition, family.members[0])
        * (1 + FAMILY_PRICE_NOISE * rng.bell())
        for family in families
    ]
    ranks = {family: rank for rank, family in enumerate(sorted(range(len(worth)), key=worth.__getitem__))}
    return [(ranks[family] + 0.5) / len(worth) for family in range(len(worth))]


def _markup_factor(definition: CategoryDefinition, values: Values) -> float:
    pairs = zip(definition.attributes, values, strict=True)
    return math.prod([1 + attribute.values[value].markup for attribute, value in pairs])


def prices_cents(definition: CategoryDefinition, family: Family, level: float, rng: KeyedRandom) -> list[int]:
    """Price a family's members: the founder by its level in the price range, and the twins by their markups."""
    low, high = definition.min_price_cents, definition.max_price_cents
    founder_cents = low * _nearly_power(high / low, level)
    factors = [_markup_factor(definition, values) for values in family.members]
    exact = [founder_cents * factor / factors[0] * (1 + TWIN_PRICE_NOISE * rng.bell()) for factor in factors]
    return [_price_tag(min(max(cents, low), high), definition.brands[family.brand]) for cents in exact]


def _nearly_power(base: float, exponent: float) -> float:
    """Close to `base ** exponent` for an exponent from 0 to 1, and equal to it at both ends."""
    root = 1 + exponent * (math.sqrt(math.sqrt(math.sqrt(base))) - 1)
    return math.prod([root] * 8)


def _price_tag(cents: float, tier: Tier) -> int:
    """The nearest price that a shop would print: $18.99, $84.99 or, from a premium brand, $349."""
    step = 100 if cents < 5_000 else 500 if cents < 20_000 else 1_000
    return round(cents / step) * step - (100 if tier == "premium" else 1)
