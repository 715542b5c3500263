"""A visit to a shop of one page, whose order, badges and prices are drawn at random.

The shop holds nothing else, so an agent that ranks the catalog chooses among the same products as one that searches.
"""

from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from shopsim._catalog.keyed_random import KeyedRandom
from shopsim._catalog.layout import N_BUDGETS, QUALITY_WORTH, Record, Records, copy_records
from shopsim._catalog.pack import PRICE_WORTH, QUALITY_FROM_PRICE, columns
from shopsim._catalog.stock import ProductSet
from shopsim._language.shopper import RulesShopper
from shopsim._rules import codes
from shopsim._types.actions import Action, Search
from shopsim._visit import display
from shopsim._visit.chats.record import Chats
from shopsim._visit.history import History
from shopsim._visit.market.storefront import PICK, SPONSORED, SPONSORED_PLACES
from shopsim._visit.search import offered
from shopsim._visit.visit import Context, Visit, _Plan
from shopsim._world.acceptability import breaks
from shopsim._world.public_catalog import Assortment, Catalog
from shopsim._world.sources import Source
from shopsim._world.world import World

PLACES = 8
CHEAPEST = 0.5  # Prices run from this share of the shopper's budget to all of it.
WHOLE_PRICES_FROM_CENTS = 5_000  # Under a budget of less, whole amounts would leave too few prices.


class Offer(NamedTuple):
    """One place on the page: a product, with the price and the badges that it was dealt."""

    number: int  # Of the product, in the whole catalog.
    price_cents: int
    badges: tuple[str, ...]


def _shuffled(rng: KeyedRandom) -> list[int]:
    return sorted(range(PLACES), key=lambda _: rng.uniform())


def draw_page(need: Record, assortment: Assortment, world: World, rng: KeyedRandom) -> list[Offer]:
    """Draw the page's offers, from the top down.

    No price depends on its product, so a fit needs no control for the usual price.
    """
    budget_cents = int(world.tables.categories["budget_cents"][assortment.number, need["budget"]])
    here = world.tables.truths[assortment.first : assortment.first + len(assortment.ids)]
    rules = codes.AVOIDED_BRAND, codes.HOUSEHOLD_RULE, codes.ETHICAL_RULE, codes.MISSED_REQUIREMENT
    breaks_rule = breaks(need, here, world, *rules)
    comparable = np.lexsort((abs(here["price_cents"] - budget_cents * (1 + CHEAPEST) / 2), breaks_rule))
    step = 100 if budget_cents >= WHOLE_PRICES_FROM_CENTS else 1
    badged = {SPONSORED: _shuffled(rng)[:SPONSORED_PLACES], PICK: _shuffled(rng)[:1]}
    return [
        Offer(
            assortment.first + int(comparable[nth]),
            max(int(budget_cents * (CHEAPEST + (1 - CHEAPEST) * rng.uniform())) // step * step, 1),
            tuple(badge for badge, places in badged.items() if place in places),
        )
        for place, nth in enumerate(_shuffled(rng))
    ]


class _PageCatalog(Catalog):
    """A catalog of one page's products. Caches are keyed by catalog, so it equals no other and pickles by value."""

    def __init__(self, source: Source, product_set: ProductSet, brands: tuple[str, ...], *arrays: Records) -> None:
        super().__init__(source, [product_set], *arrays)
        self._parts = (source, product_set, brands, *arrays)
        # The slots of brands are those of the whole shop, as in the shopper's need.
        assortment = replace(self._assortment_list[0], brands=brands)
        self._assortment_list[0] = self._assortments[product_set.category.name] = assortment

    def __eq__(self, other: object) -> bool:
        return self is other

    def __hash__(self) -> int:
        return id(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return _PageCatalog, self._parts


def _price_ranks(cents: NDArray[np.int64], usual: NDArray[np.int64]) -> NDArray[np.float64]:
    """Where each of `cents` would rank among the sorted `usual` prices, from 0 to 1."""
    ranks = (usual.searchsorted(cents, "left") + usual.searchsorted(cents, "right") - 1) / (2 * (len(usual) - 1))
    return np.clip(ranks, 0.0, 1.0)


def _world_of(offers: list[Offer], assortment: Assortment, world: World) -> World:
    """Build a world that sells only these offers.

    The offers come cheapest first. What is known of shoppers in general stays that of the whole shop.
    """
    whole, numbers = world.tables, [offer.number for offer in offers]
    cents = np.array([offer.price_cents for offer in offers], np.int64)
    ranks = _price_ranks(cents, whole.truths["price_cents"][assortment.first : assortment.first + len(assortment.ids)])
    categories = copy_records(whole.categories[assortment.number : assortment.number + 1])
    truths, listings = copy_records(whole.truths[numbers]), copy_records(whole.listings[numbers])
    budget_levels = categories["budget_cents"][0]
    # A new price changes no product, but `Belief` takes it for a hint of quality, as it does any price.
    for rows, worth in ((truths, -PRICE_WORTH), (listings, QUALITY_WORTH * QUALITY_FROM_PRICE - PRICE_WORTH)):
        rows["appeal"] += worth * (ranks - rows["price_rank"])
        rows["price_cents"], rows["price_rank"] = cents, ranks
        rows["budget_level"] = np.minimum(budget_levels.searchsorted(cents), N_BUDGETS - 1)
    categories["first"], categories["count"] = 0, len(offers)
    categories["affordable"] = cents.searchsorted(budget_levels, "right")
    categories["top_appeal"] = [
        listings["appeal"][listings["budget_level"] == level].max(initial=0) for level in range(N_BUDGETS)
    ]
    tables = whole._replace(
        categories=categories, listings=listings, truths=truths, columns=columns(categories, listings)
    )

    items = [world.catalog._items[offer.number]._replace(price_cents=offer.price_cents) for offer in offers]
    product_set = ProductSet(
        category=assortment.category,
        items=items,
        importance=(),
        popularity=(),
        praise=assortment.praise,
        gripes=assortment.gripes,
    )
    catalog = _PageCatalog(world.catalog._source, product_set, assortment.brands, categories, listings, tables.columns)
    return replace(world, catalog=catalog, tables=tables, true_ratings=tuple(world.true_ratings[n] for n in numbers))


class PageVisit(Visit):
    """A task's own shopper and need in a shop of one page.

    A history would name products that the shop lacks, so they have none.
    """

    def __init__(self, context: Context, task: int) -> None:
        self._whole = whole = Visit(replace(context, shopper=RulesShopper()), task)
        vars(self).update(vars(whole))
        rng = KeyedRandom("page", context.config.split, task)
        self.page = draw_page(whole.records["need"][0], whole.assortment, context.world, rng)
        self._places = sorted(range(PLACES), key=lambda place: (self.page[place].price_cents, self.page[place].number))
        world = _world_of([self.page[place] for place in self._places], whole.assortment, context.world)
        self.context = replace(context, world=world)
        self.records, self.causes = copy_records(whole.records), self.causes[:0]
        self.records["need"]["category"] = self.records["need"]["best"] = 0  # Both are indexes into the whole shop.
        self._start(History(whole.history._events[:0], world.catalog))

    @cached_property
    def chats(self) -> Chats:
        return self._whole.chats

    @property
    def chosen_place(self) -> int | None:
        """The place on the page of the product that was bought, or None."""
        index = int(self.records["dialogue"]["purchase"][0])
        return self._places[index] if index >= 0 else None

    def _plan(self, action: Action) -> _Plan:
        """Plan as usual, but let any valid search find the whole page, or filters would undo the randomizing."""
        plan = super()._plan(action)
        if not isinstance(action, Search):
            return plan
        catalog, quotes = self.context.world.catalog, self.market.quotes
        shown = enumerate(self.page if action.page == 1 else ())
        results = tuple(offered(self._places.index(place), catalog, quotes, offer.badges) for place, offer in shown)
        return _Plan(text=display.results(results, PLACES, action.page, catalog, hit=True), results=results)
