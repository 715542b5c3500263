"""Make the move whose information is worth most over its cost, and recommend once no move pays.

For each question, each explanation and the best product not yet shown, it simulates the replies, and prices how much
each would improve the recommendation. A product once shown needs no final look, which counts towards showing it.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

import shopsim


class _Margins(NamedTuple):
    """What makes up for looking only one step ahead. They were tuned on the validation split."""

    # The most that an answer gains on average, if the attribute matters. It spares simulating hopeless questions.
    most_an_answer_gains: float
    showing: float  # What showing must be worth. It is below 0, since the agent can try again after a bad verdict.
    guide_bonus: float  # At a complexity of 1. A guide forms preferences for later questions to find.
    # A look tells more than any answer, but it is wasted on a product that one question would have ruled out. So a
    # question that gains this many times its cost comes before a look.
    before_a_look: float


MARGINS = (_Margins(0.12, -0.01, 0.025, math.inf), _Margins(0.3, -0.01, 0.025, 1.5))  # By version.


class Voi(shopsim.Agent):
    def believe(self, view: shopsim.View) -> shopsim.Belief:
        """Build the belief to act on. Subclasses add memory or advice here."""
        return shopsim.Belief(view, history_weights=shopsim.cue_weights(view))

    def reuse(self, view: shopsim.View, move: shopsim.Action) -> float:
        """For how many recommendations what this move teaches will count."""
        return 1.0

    def considers(self, view: shopsim.View, move: shopsim.Action) -> bool:
        """Whether it may make this move. Subclasses forbid some, to see what those are worth."""
        return True

    def act(self, view: shopsim.View) -> shopsim.Action:
        belief = self.believe(view)
        if view.impatient or view.steps_left <= 1:
            return shopsim.Recommend(belief.best())

        margins, price = MARGINS[view.rules.version], view.rules.effort_price / 60
        shown = [each for turn in view.turns if isinstance(turn.action, shopsim.Show) for each in turn.action.products]
        unseen = np.ones(len(belief.products), np.bool_)
        unseen[[belief.products.index(product) for product in shown]] = False
        final_look = unseen * price * view.rules.costs.first_look_s
        best = belief.products.index(belief.best())

        def appraise(move: shopsim.Action, final_look_after: NDArray[np.float64]) -> tuple[float, float]:
            """A move's expected improvement of the recommendation less its cost, and that cost.

            Both choices are scored by the belief after the reply, so that its own errors cancel.
            """
            outcomes = belief.outcomes(move)
            unchanged = outcomes.scores[:, best] - final_look[best]
            improvement = (outcomes.scores - final_look_after).max(axis=1) - unchanged
            net = self.reuse(view, move) * improvement - price * outcomes.effort_s
            bonus = margins.guide_bonus * view.rules.complexity * (move == shopsim.Explain())
            # Rounded, so that the order of adding cannot break a tie differently on another machine.
            worth, effort_s = (round(float(outcomes.probability @ each), 9) for each in (net, outcomes.effort_s))
            return worth + bonus, price * effort_s

        talk = {move: appraise(move, final_look) for move in self._talk(view, belief) if self.considers(view, move)}
        paying = {move: worth for move, (worth, _) in talk.items() if worth > 0}
        if urgent := [move for move, (worth, cost) in talk.items() if worth + cost > margins.before_a_look * cost]:
            return max(urgent, key=lambda move: paying[move])

        candidate = int(np.where(unseen, belief.scores(), -1).argmax())
        show, final_look_after = shopsim.Show(belief.products[candidate]), final_look.copy()
        final_look_after[candidate] = 0
        if unseen.any() and self.considers(view, show):
            worth, _ = appraise(show, final_look_after)
            paying |= {show: worth} if worth > margins.showing else {}
        return max(paying, key=lambda move: paying[move], default=shopsim.Recommend(belief.best()))

    def _talk(self, view: shopsim.View, belief: shopsim.Belief) -> list[shopsim.Action]:
        """The questions and explanations that could still tell something."""
        made = [turn.action for turn in view.turns]
        unformed = {fact.topic for fact in belief.facts if fact.relation in ("unsure", "wonders")}
        # A question is worth repeating only if it was answered in a way that can change.
        again = unformed | {fact.topic for fact in belief.facts if fact.topic == "priorities"}
        settled = {move.topic for move in made if isinstance(move, shopsim.Ask) and move.topic not in again}
        matters, cost = belief.probabilities("priorities"), view.rules.effort_price / 60 * view.rules.costs.topic_s
        most = MARGINS[view.rules.version].most_an_answer_gains * self.reuse(view, shopsim.Ask(topic=view.topics[0]))
        hopeless = {str(name) for name, chance in matters.items() if chance * most < cost}
        questions = [shopsim.Ask(topic=topic) for topic in view.topics if topic not in settled | hopeless]

        attributes = view.catalog.categories[view.category].attributes if view.rules.version else ()
        explainable = [each.name for each in attributes if each.kind == "credence" or each.name in unformed]
        on_sight = {each.name for each in attributes if each.kind == "experience"}
        guides = [shopsim.Explain(name) for name in (None, *explainable) if name not in on_sight | hopeless]
        return [*questions, *(guide for guide in guides if guide not in made)]
