"""Sellers who inflate their listings. Who does is pure chance, and no shopper's need is known to them."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from shopsim._catalog.keyed_random import Dice
from shopsim._catalog.layout import N_BUDGETS, copy_records
from shopsim._catalog.pack import USUAL_RATING, appeal_of_rating, columns
from shopsim._catalog.stock import Shelf
from shopsim._catalog.world_tables import Tables

INFLATING = 0.35  # Of listings.
EMBELLISHED = 0.6  # Of the attributes of such a listing that a shopper cannot check from the page.
ADDED_STARS, MOST_STARS = (0.3, 0.4, 0.5, 0.6), 4.9


def inflates(product_id: str) -> bool:
    return Dice("inflates", product_id).uniform() < INFLATING


def inflated(shelves: Sequence[Shelf], tables: Tables) -> tuple[list[Shelf], Tables]:
    """Such a listing has a padded rating, and claims values that are in demand. The truth stays as it is."""
    aisles, listings, changed = copy_records(tables.aisles), copy_records(tables.listings), []
    for aisle, shelf in zip(aisles, shelves, strict=True):
        here, items = listings[aisle["first"] : aisle["first"] + aisle["count"]], list(shelf.items)
        for index, item in enumerate(items):
            if inflates(item.id):
                dice = Dice("inflation", item.id)
                rating = item.rating or USUAL_RATING
                items[index] = item._replace(
                    rating=max(min(round(rating + dice.choice(ADDED_STARS), 1), MOST_STARS), rating)
                )
                here["appeal"][index] += appeal_of_rating(items[index].rating) - appeal_of_rating(item.rating)
                for slot, attribute in enumerate(shelf.category.attributes):
                    demand = shelf.popularity[slot]
                    best = len(demand) - 1 if attribute.scale == "graded" else int(np.argmax(demand))
                    if dice.uniform() < EMBELLISHED and attribute.kind != "search":
                        here["values"][index, slot] = best
        aisle["top_appeal"] = [here["appeal"][here["rung"] == rung].max(initial=0) for rung in range(N_BUDGETS)]
        changed.append(replace(shelf, items=items))
    return changed, tables._replace(aisles=aisles, listings=listings, columns=columns(aisles, listings))
