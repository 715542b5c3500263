"""A catalog's listings as arrays, for policies that read numbers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray

from shopsim._catalog.layout import MISSING, N_FLAGS, NONE, Records
from shopsim._catalog.stock import Item
from shopsim._types.catalog import MAX_ATTRIBUTES, MAX_VALUES, Category, Kind, Scale

Array = NDArray[Any]


@dataclass(frozen=True, kw_only=True, eq=False)
class Listings:
    """What the shop says of its products, as read-only arrays. -1 stands for none.

    Product `p` of category `c` is row `first[c] + p`. Categories, attributes and values are numbered in the order of
    `catalog.categories`, and a category's products from the cheapest up.
    """

    # These have a row for each category.
    first: Array  # Its first row among the products.
    count: Array  # How many products it has.
    budget_cents: Array  # [category, level]: the amount of each budget level.
    kind: Array  # [category, attribute]: 0 for search, 1 for experience and 2 for credence.
    scale: Array  # [category, attribute]: 0 for nominal, 1 for ordinal and 2 for graded.
    essential: Array  # [category, attribute]: whether every shopper has a requirement on it.
    stocked: Array  # [category, attribute]: whether a product offers several of its values.
    # These have a row for each product.
    values: Array  # [product, attribute, value]: whether the listing has that value, or offers it.
    brand: Array  # Its number within the category, as facts give it. Brands after the fifteenth share the last.
    flags: Array  # [product, flag]: whether it has each flag that a household or ethics may rule out.
    price_cents: Array
    budget_level: Array  # The lowest that can buy it.
    rating: Array  # In stars, or NaN if it is not rated.

    def __post_init__(self) -> None:
        for array in vars(self).values():
            array.flags.writeable = False


def listing_arrays(
    categories: Sequence[Category], items: Sequence[Item], packed: Records, listings: Records
) -> Listings:
    """Build the arrays from the categories and their products, and from the records of both."""
    described = np.full((4, len(categories), MAX_ATTRIBUTES), NONE, np.int8)
    values = np.eye(MISSING + 1, MAX_VALUES, dtype=np.bool_)[listings["values"]]
    for number, category in enumerate(categories):
        rows = slice(packed["first"][number], packed["first"][number] + packed["count"][number])
        values[rows, len(category.attributes) :] = False
        for index, attribute in enumerate(category.attributes):
            kind, scale = get_args(Kind).index(attribute.kind), get_args(Scale).index(attribute.scale)
            is_stocked = attribute.name in category.stocked
            described[:, number, index] = kind, scale, attribute.name in category.essentials, is_stocked
            if is_stocked:
                offered = [item.stocked[category.stocked.index(attribute.name)] for item in items[rows]]
                values[rows, index] = _bits(np.array(offered), MAX_VALUES)
    return Listings(
        **{name: packed[name].copy() for name in ("first", "count", "budget_cents")},
        **{name: listings[name].astype(np.int64) for name in ("brand", "price_cents", "budget_level")},
        kind=described[0],
        scale=described[1],
        essential=described[2] == 1,
        stocked=described[3] == 1,
        values=values,
        flags=_bits(listings["flag_bits"], N_FLAGS),
        rating=np.array([item.rating for item in items], np.float32),
    )


def _bits(sets: Array, count: int) -> Array:
    """For each set, whether it has each of `count` members."""
    has: Array = sets[:, None] >> np.arange(count) & 1 == 1
    return has
