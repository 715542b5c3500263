"""What each source says about a product. Asking again gets the same answer."""

from collections.abc import Sequence
from typing import NamedTuple

from shopsim._catalog.inflated_listings import inflates
from shopsim._catalog.keyed_random import KeyedRandom
from shopsim._catalog.layout import MISSING
from shopsim._types.actions import Line
from shopsim._types.catalog import FrozenDict
from shopsim._types.dialogue import Advice
from shopsim._world.public_catalog import Assortment
from shopsim._world.world import World


class Source(NamedTuple):
    steps: int
    coverage: float  # The share of products that it knows.
    attributes: int | None  # How many it reports on, if not all.
    right: float  # The chance that a value is true. A seller's word depends on whether it inflates.
    tells_sellers: bool


SOURCES = {
    "seller": Source(steps=1, coverage=1.0, attributes=None, right=1.0, tells_sellers=True),
    "platform": Source(steps=2, coverage=0.9, attributes=3, right=0.8, tells_sellers=True),
    "tester": Source(steps=3, coverage=0.6, attributes=4, right=1.0, tells_sellers=False),
}


def advise(
    name: str, index: int, context: Sequence[Line], price_cents: int, assortment: Assortment, world: World
) -> Advice:
    """On the attributes that a listing may have wrong: first those in the context, then the most important."""
    source, product, number = SOURCES[name], assortment.ids[index], assortment.first + index
    if KeyedRandom("covers", name, product).uniform() >= source.coverage:
        return Advice(source=name, product=product, attributes=FrozenDict(), rating=None, price_cents=price_cents)
    attributes, named = assortment.category.attributes, {line.topic for line in context}
    ranked = world.tables.categories["by_importance"][assortment.number, : len(attributes)].tolist()
    slots = sorted(
        (slot for slot in ranked if attributes[slot].kind != "search"),
        key=lambda slot: attributes[slot].name not in named,
    )
    wanted = {line.topic: line.value for line in context if line.relation in ("prefers", "at_least")}
    lies, found = name == "seller" and inflates(product), {}
    for slot in sorted(slots[: source.attributes]):
        attribute, rng = attributes[slot], KeyedRandom("advice", name, product, slot)
        value, listed = (int(table["values"][number, slot]) for table in (world.tables.truths, world.tables.listings))
        if rng.uniform() >= source.right:
            value = (value + 1 + rng.below(len(attribute.values) - 1)) % len(attribute.values)
        found[attribute.name] = attribute.values[listed if lies and listed != MISSING else value]
        if lies and attribute.name in wanted:  # It has whatever the shopper is said to want.
            found[attribute.name] = str(wanted[attribute.name])
    rating = world.catalog._items[number].rating if name == "seller" else world.true_ratings[number]
    return Advice(source=name, product=product, attributes=FrozenDict(found), rating=rating, price_cents=price_cents)
