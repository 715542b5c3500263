"""Sellers who inflate their listings. Who does is pure chance, and no shopper's need is known to them."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from shopsim._catalog.keyed_random import KeyedRandom
from shopsim._catalog.layout import N_BUDGETS, copy_records
from shopsim._catalog.pack import USUAL_RATING, appeal_of_rating, columns
from shopsim._catalog.stock import ProductSet
from shopsim._catalog.world_tables import Tables

INFLATING = 0.35  # Of listings.
EMBELLISHED = 0.6  # Of the attributes of such a listing that a shopper cannot check from the page.
ADDED_STARS, MOST_STARS = (0.3, 0.4, 0.5, 0.6), 4.9


def inflates(product_id: str) -> bool:
    """Whether this product's seller inflates its listing in a marketplace."""
    return KeyedRandom("inflates", product_id).uniform() < INFLATING


def inflated(product_sets: Sequence[ProductSet], tables: Tables) -> tuple[list[ProductSet], Tables]:
    """Copy the product sets and tables, with the listings of inflating sellers changed.

    Such a listing has a padded rating, and claims values that are in demand. The truth stays as it is.
    """
    categories, listings, changed = copy_records(tables.categories), copy_records(tables.listings), []
    for category, product_set in zip(categories, product_sets, strict=True):
        here, items = listings[category["first"] : category["first"] + category["count"]], list(product_set.items)
        for index, item in enumerate(items):
            if inflates(item.id):
                rng = KeyedRandom("inflation", item.id)
                rating = item.rating or USUAL_RATING
                padded = min(round(rating + rng.choice(ADDED_STARS), 1), MOST_STARS)
                items[index] = item._replace(rating=max(padded, rating))
                here["appeal"][index] += appeal_of_rating(items[index].rating) - appeal_of_rating(item.rating)
                for slot, attribute in enumerate(product_set.category.attributes):
                    demand = product_set.popularity[slot]
                    best = len(demand) - 1 if attribute.scale == "graded" else int(np.argmax(demand))
                    if rng.uniform() < EMBELLISHED and attribute.kind != "search":
                        here["values"][index, slot] = best
        category["top_appeal"] = [
            here["appeal"][here["budget_level"] == level].max(initial=0) for level in range(N_BUDGETS)
        ]
        changed.append(replace(product_set, items=items))
    return changed, tables._replace(categories=categories, listings=listings, columns=columns(categories, listings))
