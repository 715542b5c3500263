"""The two references that use hidden state. They are yardsticks, not agents."""

from abc import abstractmethod
from typing import Any, TypeGuard

import numpy as np
from numpy.typing import NDArray

from shopsim._catalog.layout import SEARCH
from shopsim._rules import codes, entry_points
from shopsim._types.actions import Action, Recommend
from shopsim._types.catalog import MAX_VALUES, money
from shopsim._types.errors import InputError, unknown
from shopsim._visit import responses
from shopsim._visit.agent import Agent
from shopsim._visit.outcome import outcome
from shopsim._visit.transcript import transcript
from shopsim._visit.truth import alignments
from shopsim._visit.view import View
from shopsim._visit.visit import Visit
from shopsim._world import listing_text
from shopsim._world.acceptability import breaks
from shopsim._world.on_sight import judged_on_sight

# By version, how good a product must seem, and the least weight that is worth a filter. They gave `browse` its best
# return on the validation split.
GOOD_ENOUGH, MIN_WEIGHT = (0.62, 0.62), (0.12, 0.12)
SEARCHES = ("until_good", "while_it_pays", "never")
PAGE = 20  # A shopper who weighs their effort knows how good the next so many products are, but not which is which.
_FILTERS = {
    codes.AVOIDED_BRAND: "brands they do not avoid",
    codes.HOUSEHOLD_RULE: "what is safe at home",
    codes.ETHICAL_RULE: "their ethics",
}


class Reference(Agent):
    """A yardstick that plays a whole visit from its hidden state, and so cannot act from a view."""

    def act(self, view: View) -> Action:
        raise InputError(f"{type(self).__name__.lower()} needs the hidden state, so name it in compare or demo.")

    @abstractmethod
    def play(self, visit: Visit) -> tuple[dict[str, Any], str]:
        """Play the visit, and return its outcome and its transcript."""


class Oracle(Reference):
    """Recommends the best product at once."""

    def play(self, visit: Visit) -> tuple[dict[str, Any], str]:
        visit.step(Recommend(visit.assortment.ids[visit.records["need"]["best"][0]]))
        # A reference writes nothing, and is not charged for that.
        scored = {name: value for name, value in visit.outcome().items() if name not in responses.MEASURES}
        return scored | {"defects": []}, transcript(visit)


class Browse(Reference):
    """The shopper alone: they set filters, look at what is left, and buy the first product that seems good enough.

    A filter costs what a question costs and is as often wrong. Looks cost what they cost in one long `Show`, without
    the complaints. With `search="while_it_pays"` they filter on a taste, or look further, only if they expect that to
    repay its effort. With `"never"` they take the first product that is within their limits.
    """

    def __init__(self, search: str = "until_good") -> None:
        if search not in SEARCHES:
            raise ValueError(unknown("search", search, SEARCHES))
        self.search = search

    def play(self, visit: Visit) -> tuple[dict[str, Any], str]:
        trip = _Trip(visit, weighs_effort=self.search == "while_it_pays")
        trip.filter_on_requirements()
        trip.filter_on_rules()
        while True:
            if self.search != "never":
                trip.filter_on_tastes(MIN_WEIGHT[visit.context.config.version])
            if not trip.look() or self.search == "never" or trip.is_content():
                return trip.buy()


def is_reference(agent: Agent) -> TypeGuard[Reference]:
    """Whether it is one of the two. A subclass is not, or it could report any outcome that it liked."""
    return type(agent) in (Oracle, Browse)


class _Trip:
    """One shopper's way through the storefront."""

    def __init__(self, visit: Visit, *, weighs_effort: bool) -> None:
        self.visit, self.tables, self.costs = visit, visit.context.world.tables, visit.context.config.costs
        self.need, self.dialogue = visit.records["need"][0], visit.records["dialogue"][0]
        self.record, self.category = self.tables.categories[visit.assortment.number], visit.assortment.category
        self.listings = self.tables.listings[visit.assortment.first :][: len(visit.assortment.ids)]
        self.left = np.argsort(-self.listings["appeal"], kind="stable")  # Those that seem best built come first.
        # The attributes not to filter on again. The storefront has no filter for what can only be judged on sight.
        self.considered = set(judged_on_sight(self.category, visit.context.config.on_sight or 0))
        self.weighs_effort, self.alignments = weighs_effort, alignments(visit)
        self.impressions: dict[int, float] = {}
        self.lines = [transcript(visit)]

    def _spend(self, cost_s: float, line: str, *, always: bool = False) -> bool:
        """Spend effort and add a transcript line. Returns False instead if attention would run out, unless `always`."""
        if not always and self.dialogue["effort_s"] + cost_s > self.dialogue["attention_s"]:
            return False
        self.dialogue["effort_s"] += cost_s
        self.lines.append(f"Alone:   {line}  ({cost_s:g} s)")
        return True

    def _filter(self, passes: NDArray[np.bool_], words: str) -> None:
        """Set a filter and pay for it, unless it would change nothing or leave nothing."""
        left = self.left[passes[self.left]]
        if 0 < len(left) < len(self.left) and self._spend(self.costs.topic_s, f"filters for {words}"):
            self.left = left

    def filter_on_rules(self) -> None:
        """Filter on each of the shopper's constraints, the budget first."""
        need, listings, world = self.need, self.listings, self.visit.context.world
        too_dear = breaks(need, listings, world, codes.OVER_BUDGET)
        budget_cents = int(self.record["budget_cents"][need["budget"]])
        self._filter(~too_dear, f"up to {money(budget_cents, self.category.currency)}")
        if too_dear[self.left[0]]:  # Too hurried to filter, they start cheap.
            self.left = np.sort(self.left)
        for reason, words in _FILTERS.items():
            self._filter(~breaks(need, listings, world, reason), words)

    def filter_on_requirements(self) -> None:
        """Filter on each value that they require, such as their size."""
        for byte, index in enumerate(self.record["requirable"][: self.record["n_requirable"]].tolist()):
            if self.need["required"] >> index & 1:
                self.considered.add(index)
                ideal = int(self.need["ideal"][index])
                passes = self.listings["misses"] >> (MAX_VALUES * byte + ideal) & 1 == 0
                self._filter(passes, self.category.attributes[index].phrases[ideal])

    def filter_on_tastes(self, min_weight: float) -> None:
        """Filter on the formed preferences that weigh enough, the weightiest first.

        Version 0's storefront has filters only for search attributes.
        """
        weights, has_all_filters = self.need["weight"], self.visit.context.config._preset.full_text_shop
        for index in np.argsort(-weights, kind="stable")[: np.count_nonzero(weights > min_weight)].tolist():
            is_unformed = self.dialogue["unformed"] >> index & 1
            if not (has_all_filters or self.record["kind"][index] == SEARCH) or is_unformed or index in self.considered:
                continue
            self.considered.add(index)
            if self.weighs_effort and not self._is_worth_a_filter(index):
                continue
            value = entry_points.own_filter(self.visit.records, index, self.tables, self.visit.context.settings)
            self._filter(self._listed_as(index, value), self.category.attributes[index].phrases[value])

    def _listed_as(self, index: int, ideal: int) -> NDArray[np.bool_]:
        passes: NDArray[np.bool_] = self.record["match"][index, ideal][self.listings["values"][:, index]] == 1
        return passes

    def _prospects(self, products: NDArray[np.intp]) -> NDArray[np.float64]:
        """What they might have after one more look, for each of the next products. They keep the best so far."""
        unseen = products[~np.isin(products, list(self.impressions))][:PAGE]
        in_hand = max(self.impressions.values(), default=0.0)
        return np.maximum(self.alignments[unseen], in_hand) if len(unseen) else np.array([in_hand])

    def _pays(self, gain: float, cost_s: float) -> bool:
        return round(gain, 9) > self.visit.context.config.effort_price * cost_s / 60

    def _is_worth_a_filter(self, index: int) -> bool:
        """They reckon as if they knew their taste, although the filter that they then set may be mistaken."""
        passing = self.left[self._listed_as(index, self.need["ideal"][index])[self.left]]
        return self._pays(self._prospects(passing).mean() - self._prospects(self.left).mean(), self.costs.topic_s)

    def is_content(self) -> bool:
        """Whether they would sooner buy the best so far than look at another."""
        in_hand = max(self.impressions.values())
        if self.weighs_effort:
            return not self._pays(self._prospects(self.left).mean() - in_hand, self.costs.further_look_s)
        return in_hand >= GOOD_ENOUGH[self.visit.context.config.version]

    def look(self) -> bool:
        """Look at the next product. Returns False if none is left or attention runs out; a first look always fits."""
        index = next((index for index in self.left.tolist() if index not in self.impressions), None)
        if index is None:
            return False
        cost_s = self.costs.further_look_s if self.impressions else self.costs.first_look_s
        if not self._spend(cost_s, f"looks at {self._headline(index)}", always=not self.impressions):
            return False
        self.impressions[index] = entry_points.own_look(self.visit.records, index, self.tables)
        return True

    def buy(self) -> tuple[dict[str, Any], str]:
        """Buy the product that seemed best, or leave if all broke a rule. Returns the outcome and the transcript."""
        index = max(self.impressions, key=self.impressions.__getitem__)
        alignment = float(self.alignments[index])
        self.lines.append(f"Alone:   buys {self._headline(index)}" if alignment else "Alone:   gives up")
        reason = codes.BOUGHT if alignment else codes.OUT_OF_PATIENCE
        return outcome(reason, alignment, self.visit.blind, float(self.dialogue["effort_s"])), "\n".join(self.lines)

    def _headline(self, index: int) -> str:
        return listing_text.headline(self.visit.context.world.catalog[self.visit.assortment.ids[index]], self.category)
