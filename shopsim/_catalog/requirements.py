"""What a category's products offer to shoppers with requirements: stocked values, and which ideals each one misses."""

from dataclasses import replace
from itertools import product

import numpy as np
from numpy.typing import NDArray

from shopsim._catalog.keyed_random import KeyedRandom
from shopsim._catalog.layout import MISSING
from shopsim._catalog.needs_definition import Needs
from shopsim._catalog.stock import Item
from shopsim._types.catalog import MAX_VALUES, Attribute, Category, Circumstance, FrozenDict
from shopsim._types.errors import InputError

FEWEST_ACCEPTABLE = 12  # Every task of a catalog that is large enough has this many acceptable products.
FEWEST_FOR_ESSENTIALS = 3 * FEWEST_ACCEPTABLE  # The budget, brands and flags rule out about two in three of them.
_EVERY_VALUE = (1 << MAX_VALUES) - 1


def with_circumstances(category: Category, needs: Needs) -> Category:
    """The category with all of its needs that is public: its circumstances, its essentials and which are stocked."""
    circumstances = tuple(
        Circumstance(
            name=each.name,
            label=each.label,
            values=tuple(value.name for value in each.values),
            question=each.question,
            synonyms=each.synonyms,
            statements=tuple(value.says for value in each.values),
            gift_statements=() if place else tuple(value.gift for value in each.values),
        )
        for place, each in enumerate(needs.circumstances)
    )
    extras = {
        "essentials": needs.essentials,
        "stocked": tuple(needs.stocked),
        "directions": FrozenDict(needs.directions),
        "_examples": needs.examples.listed(),
    }
    return replace(category, circumstances=circumstances, **extras)  # type: ignore[arg-type]


def add_needs(category: Category, items: list[Item], needs: Needs) -> tuple[Category, list[Item]]:
    """A generated category with its needs, and its products with the values that they stock."""
    category = with_circumstances(category, needs)
    rng, slots = KeyedRandom("stocked", category.name), [category.topics.index(name) for name in needs.stocked]

    def offered(slot: int, item: Item) -> int:
        """Every product offers equally many values, or the few with all of them would spare an agent the question."""
        count = len(category.attributes[slot].values)
        values = sorted(range(count), key=lambda value: -1 if value == item.values[slot] else rng.uniform())
        return sum(1 << value for value in values[: max(round(needs.stocked[category.topics[slot]] * count), 1)])

    items = [item._replace(stocked=tuple(offered(slot, item) for slot in slots)) for item in items]
    _require_choice(category, items, needs)
    return category, items


def missed_ideals(attribute: Attribute) -> list[int]:
    """For each value, and then for a missing one, the set of ideals that it fails to meet if they are required."""
    met = [(2 << value) - 1 if attribute.scale == "graded" else 1 << value for value in range(MISSING)]
    return [*(_EVERY_VALUE & ~each for each in met), _EVERY_VALUE]


def misses(category: Category, slot: int, items: list[Item], values: NDArray[np.uint8]) -> NDArray[np.int64]:
    """For each product, the set of ideals of one attribute that it misses, given the `values` that they have."""
    attribute = category.attributes[slot]
    if attribute.name in category.stocked:
        place = category.stocked.index(attribute.name)
        return np.array([_EVERY_VALUE & ~item.stocked[place] for item in items], np.int64)
    return np.array(missed_ideals(attribute), np.int64)[values]


def _possible_ideals(category: Category, needs: Needs) -> list[tuple[int, ...]]:
    """The combinations of ideals on the essentials that some shopper can have, given what each use implies."""
    essentials = [category.attributes[category.topics.index(name)] for name in category.essentials]
    by_use = [value.implies for use in needs.circumstances[:1] for value in use.values] or [{}]
    choices = (
        [map(each.values.index, implies.get(each.name, each.values)) for each in essentials] for implies in by_use
    )
    return sorted({ideals for choice in choices for ideals in product(*choice) if ideals})


def _require_choice(category: Category, items: list[Item], needs: Needs) -> None:
    """Raise an InputError if some shopper's essentials would leave too few products."""
    slots = [category.topics.index(name) for name in category.essentials]
    missed = [misses(category, slot, items, np.array([item.values[slot] for item in items])) for slot in slots]
    for ideals in _possible_ideals(category, needs):
        count = int(np.all([each >> ideal & 1 == 0 for each, ideal in zip(missed, ideals, strict=True)], axis=0).sum())
        if count < FEWEST_FOR_ESSENTIALS:
            wanted = " and ".join(
                category.attributes[slot].phrases[ideal] for slot, ideal in zip(slots, ideals, strict=True)
            )
            raise InputError(
                f"needs.essentials: only {count} products have {wanted}, and {FEWEST_FOR_ESSENTIALS} are needed. "
                "Raise needs.products, stock more of the values with needs.stocked, or have fewer essentials or values."
            )
