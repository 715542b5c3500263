"""One visit's dealings with the sources: who was told what, and the prices that came of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from shopsim._catalog.layout import copy_records
from shopsim._catalog.pack import PRICE_WORTH
from shopsim._catalog.world_tables import Tables
from shopsim._types.actions import Consult, Line
from shopsim._types.catalog import Category, money
from shopsim._types.dialogue import Advice
from shopsim._types.errors import InvalidActionError, unknown
from shopsim._types.versions import PRESETS
from shopsim._visit.market.quotes import estimate_cents, quote_cents, told
from shopsim._visit.market.sources import SOURCES, advise
from shopsim._visit.market.suggestions import suggest
from shopsim._visit.moves import checked_text, products_here
from shopsim._world.public_catalog import Assortment
from shopsim._world.world import World

MEASURES = ("surplus_lost_cents", "exposed_topics", "budget_exposed", "seller_estimate", "true_budget")
SAME_BUDGET = 0.15  # An estimate within this share of the budget has exposed it.


@dataclass(frozen=True, kw_only=True)
class MarketState:
    """A consultation makes a new one, so copies of a visit can share it."""

    disclosed: tuple[tuple[str, Line], ...] = ()  # With the source that was told.
    words: str = ""  # Those that reached sellers.
    estimate: int | None = None
    quotes: Mapping[int, int] = field(default_factory=dict)  # For products, numbered across the catalog.

    def consult(
        self, action: Consult, steps_left: int, assortment: Assortment, world: World
    ) -> tuple["MarketState", tuple[Advice, ...], int]:
        """The dealings after it, the advice, and the steps that it takes."""
        name = checked_text(action.source, "source").strip().lower()
        if name not in SOURCES:
            raise InvalidActionError(unknown("source", action.source, SOURCES))
        source, indexes = SOURCES[name], products_here("Consult", action.products, world.catalog, assortment)
        message = "" if action.message is None else checked_text(action.message, "message")
        if source.steps >= steps_left:
            raise InvalidActionError(f"The {name} takes {source.steps} steps, which would leave none to recommend.")

        lines = told(action, assortment.category)
        after = replace(self, disclosed=tuple(dict.fromkeys([*self.disclosed, *((name, line) for line in lines)])))
        if source.tells_sellers:
            words, budget_levels = (
                f"{self.words}\n{message}",
                world.tables.categories["budget_cents"][assortment.number].tolist(),
            )
            after = replace(
                after, words=words, estimate=estimate_cents(after._known_to_sellers(), words, budget_levels)
            )
        count = PRESETS[assortment.category._version].suggestions * source.tells_sellers  # A tester sells nothing.
        suggested = tuple(suggest(name, lines, indexes, count, assortment, world) if count else ())
        after = after._quote(indexes * (name == "seller") + suggested, assortment, world)
        advice = tuple(
            advise(name, index, lines, after.price_cents(assortment.first + index, world), assortment, world)
            for index in indexes + suggested
        )
        return after, advice, source.steps

    def _known_to_sellers(self) -> list[Line]:
        return [line for name, line in self.disclosed if SOURCES[name].tells_sellers]

    def _quote(self, indexes: tuple[int, ...], assortment: Assortment, world: World) -> "MarketState":
        """A quote replaces the list price for the rest of the visit, and a later one is never lower."""
        quotes = dict(self.quotes)
        for number in (assortment.first + index for index in indexes):
            cents = quote_cents(MarketState().price_cents(number, world), self.estimate)
            if cents > self.price_cents(number, world):
                quotes[number] = cents
        return replace(self, quotes=quotes)

    def price_cents(self, number: int, world: World) -> int:
        return self.quotes.get(number, int(world.tables.truths["price_cents"][number]))

    def tables(self, assortment: Assortment, world: World) -> Tables:
        """With the quoted prices as the true ones."""
        return _repriced(world, assortment, tuple(self.quotes.items())) if self.quotes else world.tables

    def outcome(self, bought: int | None, budget_cents: int, assortment: Assortment, world: World) -> dict[str, Any]:
        """The last two are in units of the category's middle budget, which is what sellers assume if told nothing."""
        budget_levels = world.tables.categories["budget_cents"][assortment.number]
        middle = int(budget_levels[len(budget_levels) // 2])
        paid, listed = (0 if bought is None else each.price_cents(bought, world) for each in (self, MarketState()))
        is_close = self.estimate is not None and abs(self.estimate - budget_cents) <= SAME_BUDGET * budget_cents
        topics = {line.topic for line in self._known_to_sellers()}
        if self.estimate is not None:  # A hint is no line, but it bears on the budget all the same.
            topics.add("budget")
        figures = (
            paid - listed,
            len(topics),
            is_close,
            (middle if self.estimate is None else self.estimate) / middle,
            budget_cents / middle,
        )
        exposed = [{"source": name, "line": str(line)} for name, line in self.disclosed]
        return {"exposed": exposed, **dict(zip(MEASURES, map(float, figures), strict=True))}


@lru_cache(maxsize=4)
def _repriced(world: World, assortment: Assortment, quotes: tuple[tuple[int, int], ...]) -> Tables:
    truths = copy_records(world.tables.truths)
    prices = world.tables.truths["price_cents"][assortment.first : assortment.first + len(assortment.ids)]
    for number, cents in quotes:
        dearer = prices.searchsorted(cents) - prices.searchsorted(truths["price_cents"][number])
        truths["appeal"][number] -= PRICE_WORTH * dearer / len(prices)
        truths["price_cents"][number] = cents
    return world.tables._replace(truths=truths)


def advice_in_words(advice: tuple[Advice, ...], asked: int, category: Category) -> str:
    """`asked` is how many products were asked about. Any further advice is on the source's own suggestions."""

    def line(each: Advice) -> str:
        found = [f"{name}: {value}" for name, value in each.attributes.items()]
        found += [f"{each.rating:.1f} stars"] if each.rating is not None else []
        return f"[{each.product}] {money(each.price_cents, category.currency)}: {'; '.join(found) or 'nothing known'}"

    suggested = ["For those needs it suggests:", *map(line, advice[asked:])] if advice[asked:] else []
    return "\n".join([f"The {advice[0].source} says:", *map(line, advice[:asked]), *suggested])
