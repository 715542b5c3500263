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


def covers(name: str, product: str) -> bool:
    """Whether the source knows the product."""
    return KeyedRandom("covers", name, product).uniform() < SOURCES[name].coverage


def reported(name: str, index: int, slot: int, assortment: Assortment, world: World) -> int:
    """The value that the source gives for one attribute of a product, to someone who has told it nothing."""
    product, number = assortment.ids[index], assortment.first + index
    value, listed = (int(table["values"][number, slot]) for table in (world.tables.truths, world.tables.listings))
    rng, count = KeyedRandom("advice", name, product, slot), len(assortment.category.attributes[slot].values)
    if rng.uniform() >= SOURCES[name].right:
        value = (value + 1 + rng.below(count - 1)) % count
    return listed if name == "seller" and inflates(product) and listed != MISSING else value


def implied_by(context: Sequence[Line], assortment: Assortment, world: World) -> dict[int, tuple[list[int], int]]:
    """For each attribute that a told circumstance bears on, the ideals that follow and their level of importance."""
    records, implied = world.tables.categories["circumstances"][assortment.number], {}
    for record, circumstance in zip(records, assortment.category.circumstances, strict=False):
        for line in (line for line in context if line.topic == circumstance.name):
            for slot, ideals in enumerate(record["implies"][circumstance.values.index(str(line.value))].tolist()):
                if ideals:
                    implied[slot] = [ideal for ideal in range(MISSING) if ideals >> ideal & 1], int(record["level"])
    return implied


def advise(
    name: str, index: int, context: Sequence[Line], price_cents: int, assortment: Assortment, world: World
) -> Advice:
    """On the attributes that a listing may have wrong: first those that the context bears on, then the weightiest."""
    source, product, number = SOURCES[name], assortment.ids[index], assortment.first + index
    if not covers(name, product):
        return Advice(source=name, product=product, attributes=FrozenDict(), rating=None, price_cents=price_cents)
    attributes, named = assortment.category.attributes, {line.topic for line in context}
    named |= {attributes[slot].name for slot in implied_by(context, assortment, world)}
    ranked = world.tables.categories["by_importance"][assortment.number, : len(attributes)].tolist()
    slots = sorted(
        (slot for slot in ranked if attributes[slot].kind != "search"),
        key=lambda slot: attributes[slot].name not in named,
    )
    wanted = {line.topic: line.value for line in context if line.relation in ("prefers", "at_least")}
    lies, found = name == "seller" and inflates(product), {}
    for slot in sorted(slots[: source.attributes]):
        attribute = attributes[slot]
        found[attribute.name] = attribute.values[reported(name, index, slot, assortment, world)]
        if lies and attribute.name in wanted:  # It has whatever the shopper is said to want.
            found[attribute.name] = str(wanted[attribute.name])
    rating = world.catalog._items[number].rating if name == "seller" else world.true_ratings[number]
    return Advice(source=name, product=product, attributes=FrozenDict(found), rating=rating, price_cents=price_cents)
