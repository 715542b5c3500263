"""The products that a source puts forward once it is told what the shopper needs. The more it is told, the better."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from shopsim._catalog.layout import Records, copy_records
from shopsim._catalog.pack import appeal_of_rating
from shopsim._types.actions import Line
from shopsim._types.catalog import FLAGS, MAX_VALUES
from shopsim._types.dialogue import WISHES
from shopsim._visit.market.sources import covers, implied_by, reported
from shopsim._world.public_catalog import Assortment
from shopsim._world.world import World

STATED_LEVEL = 2  # How much a source takes a stated wish to matter, from 1 to 3.


@lru_cache(maxsize=64)
def _as_known_to(name: str, assortment: Assortment, world: World) -> tuple[Records, NDArray[np.bool_]]:
    """The category's listings with the source's own values and ratings, and which of the products it knows."""
    products = copy_records(world.tables.listings[assortment.first :][: len(assortment.ids)])
    hidden = [slot for slot, each in enumerate(assortment.category.attributes) if each.kind != "search"]
    for index, number in enumerate(range(assortment.first, assortment.first + len(products))):
        products["values"][index, hidden] = [reported(name, index, slot, assortment, world) for slot in hidden]
        if name != "seller":
            listed, true = world.catalog._items[number].rating, world.true_ratings[number]
            products["appeal"][index] += appeal_of_rating(true) - appeal_of_rating(listed)
    return products, np.array([covers(name, product) for product in assortment.ids])


def _allows(line: Line, products: Records, assortment: Assortment, world: World) -> NDArray[np.bool_] | bool:
    """Which products keep to the line, if it states a limit."""
    record = world.tables.categories[assortment.number]
    allowed: NDArray[np.bool_] | bool = True
    if line.topic == "budget":
        allowed = products["price_cents"] <= line.value
    elif line.relation == "avoids" and line.topic != "brand":
        allowed = products["flag_bits"] >> FLAGS.index(str(line.value)) & 1 == 0
    elif line.relation == "avoids" and line.value in assortment.brands:
        allowed = products["brand"] != assortment.brands.index(line.value)
    elif line.relation == "requires" or (line.required and line.relation in WISHES):
        slot = assortment.topics.index(line.topic)
        if (byte := int(record["byte_of"][slot])) >= 0:
            ideal = assortment.category.attributes[slot].values.index(str(line.value))
            allowed = products["misses"] >> (MAX_VALUES * byte + ideal) & 1 == 0
    return allowed


def suggest(
    name: str, context: Sequence[Line], asked: Sequence[int], count: int, assortment: Assortment, world: World
) -> list[int]:
    """Up to `count` products besides those asked about, the best first. Told of no wish, it has none to offer.

    Without a budget it goes no dearer than those asked about.
    """
    wishes, attributes = implied_by(context, assortment, world), assortment.category.attributes
    for line in (line for line in context if line.relation in WISHES):
        slot = assortment.topics.index(line.topic)
        wishes[slot] = [attributes[slot].values.index(str(line.value))], STATED_LEVEL
    if not wishes:
        return []
    (products, known), record = _as_known_to(name, assortment, world), world.tables.categories[assortment.number]
    scores, allowed = products["appeal"].astype(np.float64), known.copy()
    for slot, (ideals, level) in wishes.items():
        matches = record["match"][slot, ideals][:, products["values"][:, slot]].mean(axis=0)
        scores += record["weight"][slot, level] * matches
        if attributes[slot].name in assortment.category.essentials and len(ideals) == 1:
            context = [*context, Line(attributes[slot].name, "requires", attributes[slot].values[ideals[0]])]
    if all(line.topic != "budget" for line in context):
        context = [*context, Line("budget", "at_most", int(products["price_cents"][list(asked)].max()))]
    for line in context:
        allowed &= _allows(line, products, assortment, world)
    allowed[list(asked)] = False
    ranked = np.argsort(-scores.round(9), kind="stable")
    best: list[int] = ranked[allowed[ranked]][:count].tolist()
    return best
