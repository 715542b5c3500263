"""What an agent can infer from a view."""

import copy
import threading
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from numbers import Real

import numpy as np
from numpy.typing import ArrayLike, NDArray

from shopsim._belief.relisting import relisted
from shopsim._catalog.layout import NONE, Records, Shop, copy_records
from shopsim._language.reading.queries import read_query
from shopsim._language.shopper import RulesShopper
from shopsim._rules import codes
from shopsim._rules.belief import calls
from shopsim._rules.belief.event_weights import ORDER
from shopsim._rules.belief.rollouts import BELIEF, OUTCOME, ROLLOUT, SAMPLED_SHOPPER
from shopsim._rules.belief.simd.weightings import WEIGHTED, WIDTH
from shopsim._rules.belief.soft_evidence import QUERY_ODDS
from shopsim._rules.shopper.occasion import OCCASION_SHARES
from shopsim._types.actions import Action, Profile, Recommend
from shopsim._types.catalog import ETHICS_FLAGS, FLAGS, HOUSEHOLD_FLAGS, Product
from shopsim._types.dialogue import OCCASIONS, Fact
from shopsim._types.errors import InputError, InvalidActionError, unknown
from shopsim._visit.moves import to_move
from shopsim._visit.observed_facts import observed_facts, said_before
from shopsim._visit.view import View
from shopsim._world.fact_records import about_a_minor_brand, to_facts, to_records, topic_number
from shopsim._world.public_catalog import Assortment, Catalog

SAMPLED_SHOPPERS = 256
Floats = NDArray[np.float64]


def cue_weights(view: View, *, order: bool = True) -> Floats:
    """For each event of the history, how far to trust it, going by its age, dwell, gift cue, device and kind.

    From version 1 the order of the events counts too, unless `order` is off: a real need narrows and comes back.
    """
    weights, category = np.zeros(len(view.history)), view.catalog._assortments[view.category].number
    orders = np.empty(int(bool(order and view.rules._packed["revisits"][0])), ORDER)
    calls.weigh_events(weights, view.history._events, category, orders)
    return weights[view.history._order]


@dataclass(frozen=True, kw_only=True, eq=False)
class Outcomes:
    """The replies that a move may get, one to a row. A refusal is a reply with no facts."""

    probability: Floats  # The chance of each reply.
    effort_s: Floats  # What each reply would cost the shopper.
    scores: Floats  # What `Belief.scores` would be after each reply. All 0 where the shopper would leave.
    acceptable: Floats  # What `Belief.acceptable` would be after each reply.
    _replies: Records = field(repr=False)
    _assortment: Assortment = field(repr=False)

    def __len__(self) -> int:
        return len(self.probability)

    def facts(self, row: int) -> tuple[Fact, ...]:
        """The facts of the reply in this row."""
        return to_facts(self._replies["facts"][row, : self._replies["count"][row]], self._assortment)


class Belief:
    """Estimates of what the shopper wants, from what they have disclosed and from population priors.

    The history counts only if `history_weights` gives each of its events a weight. `query` is a refined request,
    whose terms count as soft evidence beside whatever the shopper has stated. `facts` is all that they have stated,
    read from their words if `reveal_facts` is off. `guesses` maps facts, such as remembered ones, to how many times
    likelier each makes what it says. `listings` are products whose attributes, ratings and prices replace the
    catalog's. With `circumstances` off it makes nothing of them, which shows what they are worth.
    """

    def __init__(
        self,
        view: View,
        query: str | None = None,
        history_weights: ArrayLike | None = None,
        *,
        guesses: Mapping[Fact, float] | None = None,
        listings: Iterable[Product] = (),
        circumstances: bool = True,
    ) -> None:
        if not isinstance(view, View) or not isinstance(query, str | None):
            raise InputError("Belief takes a View, such as info['view'], and a query that is text or None.")
        catalog = view.catalog
        self._view, self._assortment = view, catalog._assortments[view.category]
        listed = relisted(listings, self._assortment, catalog)
        self._shop = Shop(catalog._category_records, listed, catalog._columns, view.rules._packed[0])
        self.products: tuple[str, ...] = self._assortment.ids

        self._beliefs = np.zeros(1, BELIEF)
        self._beliefs["category"], self._beliefs["effort_s"] = self._assortment.number, view.effort_s
        self._beliefs["refusals"], self._beliefs["ignores_circumstances"] = view.impatient, not circumstances
        self._beliefs["accepted_s"] = view.effort_s - view.impatient * view.rules.costs.refusal_s
        if view.past:
            self._beliefs["said_before"] = said_before(view.past, self._assortment, catalog)
        terms = [(fact, QUERY_ODDS) for fact in (read_query(query, self._assortment.category) if query else ())]
        guessed = _guessed([*terms, *(guesses or {}).items()], self._assortment, catalog)
        calls.start(self._beliefs, *_weighed(view, history_weights), *guessed, self._shop)
        self.facts: tuple[Fact, ...] = ()
        self._learn(observed_facts(view))

    def _learn(self, facts: Iterable[Fact]) -> None:
        """Add facts to the evidence in place, and score the products again."""
        self._scores, self._chances = np.empty((2, len(self.products)))
        if not isinstance(facts, Iterable):
            raise InputError(f"Give a list of facts, such as reply.facts, not a {type(facts).__name__}.")
        facts = tuple(facts)
        self.facts += facts
        records = to_records(facts, self._assortment, self._view.catalog)
        self._best = calls.learn(self._beliefs, records, self._scores, self._chances, self._shop)
        if self._shop.listings is not self._view.catalog._listings:
            # With corrected listings a tie goes to the first product, shown or not, which version 0's results rest on.
            seen, rules = self._beliefs["evidence"]["seen"][0], self._shop.rules
            returns = self._scores - rules["ranker_effort_price"] * rules["first_look_s"] / 60
            shown = seen["product"][: seen["count"]]
            returns[shown] = self._scores[shown]
            self._best = int(returns.argmax())

    def best(self) -> str:
        """The id to recommend: the top score, allowing for the final look that a product already shown saves."""
        return self.products[self._best]

    def scores(self) -> Floats:
        """The expected alignment of each of `products`."""
        return self._scores.copy()

    def acceptable(self) -> Floats:
        """The chance that each of `products` breaks none of the shopper's limits."""
        return self._chances.copy()

    def given(self, facts: Iterable[Fact]) -> "Belief":
        """The belief after the shopper also disclosed `facts`. This one is unchanged."""
        belief = copy.copy(self)
        belief.__dict__.pop("_shoppers", None)
        belief._beliefs = copy_records(self._beliefs)
        belief._learn(facts)
        return belief

    def probabilities(self, topic: str) -> dict[str | int | None, float]:
        """What the truth on a topic may be.

        For an attribute, each ideal value, and None for not caring. For `budget`, each amount in cents. For `occasion`
        or a circumstance, each value. Those sum to 1. For `brand`, `household` and `ethics`, the chance that each brand
        or flag is avoided, and for `priorities`, the chance that each attribute matters.
        """
        assortment, posterior = self._assortment, self._beliefs["posterior"][0]
        attributes = assortment.category.attributes
        if topic not in assortment.topics:
            raise InputError(unknown("topic", topic, assortment.topics))
        pairs: Iterable[tuple[str | int | None, float]]
        if (index := assortment.topics.index(topic)) < len(attributes):
            cares = posterior["cares"][index, WEIGHTED]
            ideal = posterior["ideal"][index, :, WEIGHTED] * cares
            pairs = [*zip(attributes[index].values, ideal, strict=False), (None, 1 - cares)]
        elif (number := topic_number(topic, assortment) - codes.FIRST_CIRCUMSTANCE) >= 0:
            values = assortment.category.circumstances[number].values
            pairs = zip(values, posterior["circumstances"][number, :, WEIGHTED], strict=False)
        elif topic == "budget":
            budget_levels = self._shop.categories["budget_cents"][assortment.number].tolist()
            affords = posterior["affords"][:, WEIGHTED]
            pairs = zip(budget_levels, affords - [*affords[1:], 0], strict=True)
        elif topic == "brand":
            pairs = zip(assortment.brands, 1 - posterior["allows_brand"][:, WEIGHTED], strict=False)
        elif topic == "priorities":
            pairs = zip(assortment.topics[: len(attributes)], posterior["cares"][:, WEIGHTED], strict=False)
        elif topic == "occasion":
            told = self._beliefs["evidence"]["occasion"][0]
            chances = OCCASION_SHARES if told == NONE else np.eye(len(OCCASIONS))[told]
            pairs = zip(OCCASIONS, chances, strict=True)
        else:
            flags = HOUSEHOLD_FLAGS if topic == "household" else ETHICS_FLAGS
            pairs = [(flag, 1 - posterior["allows_flags"][1 << FLAGS.index(flag)]) for flag in flags]
        result: dict[str | int | None, float] = {}
        for value, chance in pairs:  # Two budget levels may be the same amount.
            result[value] = result.get(value, 0.0) + float(chance)
        return result

    def outcomes(self, action: Action) -> Outcomes:
        """The replies that an `Ask`, `Show` or `Explain` may get, from the rules run on sampled shoppers."""
        try:
            if isinstance(action, Profile):
                raise InvalidActionError("A Profile is about what lasts, and a belief is about this visit.")
            if isinstance(action, Recommend):
                raise InvalidActionError("Recommend gets no reply. Its worth is in `scores`.")
            move = to_move(action, self._view.catalog, self._assortment, RulesShopper())
        except InvalidActionError as invalid:
            raise InputError(str(invalid)) from None
        outcomes, (scores, chances), rollouts = _workspace(threading.get_ident(), len(self.products))
        products = self._shop.listings[self._assortment.first :][: len(self.products)]
        if move.kind == codes.SHOW:  # The rules write what the shown products might really be into it.
            products = copy_records(products)
        rollouts["move"] = move.row(self._assortment)
        count = calls.simulate(outcomes, scores, chances, rollouts, self._shoppers, self._beliefs, products, self._shop)
        found = copy_records(outcomes[:count])
        return Outcomes(
            probability=found["shoppers"] / SAMPLED_SHOPPERS,
            effort_s=found["effort_s"],
            scores=scores[:count].copy(),
            acceptable=chances[:count].copy(),
            _replies=found["reply"],
            _assortment=self._assortment,
        )

    @cached_property
    def _shoppers(self) -> Records:
        """Shoppers sampled from the belief, which also seeds them. All moves use the same, so they compare fairly."""
        shoppers = np.zeros(SAMPLED_SHOPPERS, SAMPLED_SHOPPER)
        calls.sample_shoppers(shoppers, int(self._scores.max() * 2**52), self._beliefs, self._shop)
        return shoppers


@lru_cache(maxsize=64)
def _workspace(thread: int, products: int) -> tuple[Records, Floats, Records]:
    """One thread's buffers for `outcomes`, kept because mapping fresh memory costs more than the rollouts do."""
    return np.empty(SAMPLED_SHOPPERS + 1, OUTCOME), np.empty((2, SAMPLED_SHOPPERS, products)), np.empty(1, ROLLOUT)


def _guessed(guesses: list[tuple[Fact, float]], assortment: Assortment, catalog: Catalog) -> tuple[Records, Floats]:
    """The facts as records, and the strength of each."""
    if not all(isinstance(strength, Real) and 1 <= float(strength) <= 1e6 for _, strength in guesses):
        raise InputError(
            "The strength of each of the guesses must be a number from 1, which says nothing, to a million."
        )
    known = [(fact, strength) for fact, strength in guesses if not about_a_minor_brand(fact, assortment)]
    strengths = np.array([strength for _, strength in known], np.float64)
    return to_records([fact for fact, _ in known], assortment, catalog), strengths


def _weighed(view: View, history_weights: ArrayLike | None) -> tuple[Records, Records]:
    """The events and their weights, in the order that the rules keep them."""
    history = view.history
    if history_weights is None:
        return history._events[:0], np.zeros((0, WIDTH))
    given = np.asarray(history_weights, dtype=np.float64)
    if given.shape != (len(history),) or not ((given >= 0) & (given <= 1e12)).all():
        raise InputError(f"history_weights needs a finite weight of 0 or more for each of the {len(history)} events.")
    weights = np.zeros((len(history), WIDTH))
    weights[history._order, WEIGHTED] = given
    return history._events, weights
