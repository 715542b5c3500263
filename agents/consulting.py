"""What `trusting` and `mediator` share: `voi`, checking its favorites with a source before it puts one forward."""

from collections.abc import Iterable

import numpy as np

import shopsim
from shopsim.agents.particulars import likeliest
from shopsim.agents.voi import Voi

AT_ONCE, MOST_LINES = 3, 8
KEPT_STEPS = 3  # For the shopper.
LIKELY = 0.8  # A circumstance that is this likely is passed on as a fact.
ON_TASTES = ("prefers", "at_least", "dislikes", "requires")


def advice_in(view: shopsim.View) -> list[shopsim.Advice]:
    return [advice for turn in view.turns for advice in turn.advice]


def shown_in(view: shopsim.View) -> set[str]:
    return {each for turn in view.turns if isinstance(turn.action, shopsim.Show) for each in turn.action.products}


def tastes(view: shopsim.View, belief: shopsim.Belief) -> list[shopsim.Line]:
    """What the shopper has said about attributes and not taken back, the latest first."""
    taken_back = {(fact.topic, fact.value) for fact in belief.facts if fact.relation == "takes_back"}
    said = [
        shopsim.Line(fact.topic, "prefers", fact.value, required=True)
        if fact.relation == "requires"
        else shopsim.Line(fact.topic, fact.relation, fact.value)
        for fact in belief.facts
        if fact.relation in ON_TASTES and (fact.relation == "dislikes" or (fact.topic, fact.value) not in taken_back)
    ]
    return list(dict.fromkeys(reversed(said)))[: MOST_LINES - 1]


def needs(view: shopsim.View, belief: shopsim.Belief) -> list[shopsim.Line]:
    """What a source could go by: their requirements, circumstances and limits, and then their tastes."""
    category, said = view.catalog.categories[view.category], tastes(view, belief)
    if not category.circumstances:
        return said
    lines = [line for line in said if line.required]
    for each in category.circumstances:
        value, chance = likeliest(belief, each.name)
        lines += [shopsim.Line(each.name, "is", value)] * (chance >= LIKELY)
    lines += [shopsim.Line(fact.topic, "avoids", fact.value) for fact in belief.facts if fact.relation == "avoids"]
    return list(dict.fromkeys([*lines, *said]))[: MOST_LINES - 1]


def budget(belief: shopsim.Belief) -> shopsim.Line:
    """A line that states the median of the agent's belief about the budget."""
    chances = belief.probabilities("budget")
    middle = int(np.searchsorted(np.cumsum(list(chances.values())).round(9), 0.5))
    return shopsim.Line("budget", "at_most", list(chances)[middle])


class Consulting(Voi):
    """Outside a marketplace it is `voi`."""

    _latest: tuple[shopsim.View, shopsim.Belief] | None = None

    def listings(self, view: shopsim.View) -> Iterable[shopsim.Product]:
        """The listings that the agent would correct, going by the advice so far."""
        raise NotImplementedError

    def check(self, view: shopsim.View, product: str) -> shopsim.Action | None:
        """What to do before putting this product forward, if anything."""
        raise NotImplementedError

    def prefer(self, view: shopsim.View, product: str) -> str:
        """The product to put forward in place of this one, once there is no more to check."""
        return product

    def believe(self, view: shopsim.View) -> shopsim.Belief:
        """Build the belief with the corrected listings, once for each view, since a move may need it three times."""
        if self._latest is None or self._latest[0] is not view:
            weights = shopsim.cue_weights(view)
            self._latest = view, shopsim.Belief(view, history_weights=weights, listings=self.listings(view))
        return self._latest[1]

    def act(self, view: shopsim.View) -> shopsim.Action:
        move = super().act(view)
        if view.rules.marketplace and isinstance(move, shopsim.Show | shopsim.Recommend):
            product = move.products[0] if isinstance(move, shopsim.Show) else move.product
            if product not in shown_in(view):
                return self.check(view, product) or type(move)(self.prefer(view, product))
        return move

    def favorites(self, view: shopsim.View, source: str, product: str) -> list[str]:
        """The products to ask a source about: this one, and the next best that it has not been asked about.

        Empty if it has been asked about this one, or too few steps are left.
        """
        asked = {advice.product for advice in advice_in(view) if advice.source == source}
        if product in asked or view.steps_left < view.rules.consult_steps[source] + KEPT_STEPS:
            return []
        belief = self.believe(view)
        ranked = (
            belief.products[index] for index in np.argsort(-belief.scores(), kind="stable")[: len(asked) + AT_ONCE]
        )
        return list(dict.fromkeys([product, *(each for each in ranked if each not in asked)]))[:AT_ONCE]
