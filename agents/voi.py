"""Make the move whose information is worth most over its cost, and recommend once no move pays.

For each question, each explanation and the best product not yet shown, it simulates the replies, and prices how much
each would improve the recommendation. A product once shown needs no final look, which counts towards showing it.
"""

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
    # Whether a question is priced as if a look came next, which would catch an unacceptable product. If not, it is
    # priced as if a recommendation did, and has to be worth more than a look.
    plans_a_look: bool
    aside: float = 0.0  # The worth of what they may volunteer after a new question, which no simulated reply has.


MARGINS = (_Margins(0.12, -0.01, 0.025, False), _Margins(0.15, -0.005, 0.0, True, 0.01))  # By version.
NEARLY_SURE = 0.9
Floats = NDArray[np.float64]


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
        costs = view.rules.costs
        final_look, dismay = unseen * price * costs.first_look_s, unseen * price * costs.dismay_s
        may_show = bool(unseen.any()) and self.considers(view, shopsim.Show(belief.best()))
        # What is still to be had, by trying again, after showing a product that proves unacceptable.
        retry = None
        if may_show and margins.plans_a_look:
            wasted, chances = price * (costs.first_look_s + costs.dismay_s), np.maximum(belief.acceptable(), 1e-9)
            retry = ((belief.scores() - (1 - chances) * wasted) / chances).max() - wasted

        def prospects(scores: Floats, acceptable: Floats, *, may_look: bool = True) -> Floats:
            """What each product is worth, recommended as it is or, if that is better, shown first."""
            if retry is None or not may_look:
                return scores - (1 - acceptable) * dismay
            looking: Floats = (1 - acceptable) * retry - price * costs.complaint_s
            return scores + np.maximum((acceptable - 1) * dismay, looking, out=looking)

        def worth(move: shopsim.Action, choice: int, final_look_after: Floats, *, may_look: bool) -> float:
            """How much a move is expected to improve on the product of its `choice`, less its cost.

            Both choices are scored by the belief after the reply, so that its own errors cancel.
            """
            outcomes = belief.outcomes(move)
            scores = prospects(outcomes.scores, outcomes.acceptable, may_look=may_look)
            improvement = (scores - final_look_after).max(axis=1) - (scores[:, choice] - final_look[choice])
            net = self.reuse(view, move) * improvement - price * outcomes.effort_s
            bonus = margins.guide_bonus * view.rules.complexity * (move == shopsim.Explain())
            bonus += margins.aside * (isinstance(move, shopsim.Ask) and all(turn.action != move for turn in view.turns))
            # Rounded, so that the order of adding cannot break a tie differently on another machine.
            return round(float(outcomes.probability @ net), 9) + bonus

        now = prospects(belief.scores(), belief.acceptable())
        best = choice = belief.products.index(belief.best())
        if margins.plans_a_look:
            choice = int((now - final_look).argmax())
            best = int((prospects(belief.scores(), belief.acceptable(), may_look=False) - final_look).argmax())
        talk = (move for move in self._talk(view, belief) if self.considers(view, move))
        values = {move: worth(move, choice, final_look, may_look=True) for move in talk}
        paying = {move: value for move, value in values.items() if value > 0}
        if may_show and not (paying and margins.plans_a_look):
            candidate, final_look_after = int(np.where(unseen, now, -1).argmax()), final_look.copy()
            show, final_look_after[candidate] = shopsim.Show(belief.products[candidate]), 0
            value = worth(show, best, final_look_after, may_look=False)
            paying |= {show: value} if value > margins.showing else {}
        return max(paying, key=lambda move: paying[move], default=shopsim.Recommend(belief.products[best]))

    def _talk(self, view: shopsim.View, belief: shopsim.Belief) -> list[shopsim.Action]:
        """The questions and explanations that could still tell something."""
        made, category = [turn.action for turn in view.turns], view.catalog.categories[view.category]
        unformed = {fact.topic for fact in belief.facts if fact.relation in ("unsure", "wonders")}
        # A question is worth repeating only if it was answered in a way that can change.
        again = unformed | {fact.topic for fact in belief.facts if fact.topic == "priorities"}
        settled = {move.topic for move in made if isinstance(move, shopsim.Ask) and move.topic not in again}
        settled |= {fact.topic for fact in belief.facts if fact.relation == "requires"}
        settled |= {each.name for each in category.circumstances} & {fact.topic for fact in belief.facts}
        matters, cost = belief.probabilities("priorities"), view.rules.effort_price / 60 * view.rules.costs.topic_s
        most = MARGINS[view.rules.version].most_an_answer_gains * self.reuse(view, shopsim.Ask(topic=view.topics[0]))
        hopeless = {str(name) for name, chance in matters.items() if chance * most < cost}
        if view.rules.version:  # So is one whose answer is all but known, as when a circumstance implies it.
            hopeless |= {str(name) for name in matters if max(belief.probabilities(str(name)).values()) > NEARLY_SURE}
            hopeless -= set(category.essentials)
        questions = [shopsim.Ask(topic=topic) for topic in view.topics if topic not in settled | hopeless]

        attributes = category.attributes if view.rules.version else ()
        explainable = [each.name for each in attributes if each.kind == "credence" or each.name in unformed]
        on_sight = {each.name for each in attributes if each.kind == "experience"}
        guides = [shopsim.Explain(name) for name in (None, *explainable) if name not in on_sight | hopeless]
        return [*questions, *(guide for guide in guides if guide not in made)]
