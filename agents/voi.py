"""Make the move whose information is worth most over its cost, and recommend once no move pays.

For each question, the buying guide and the best product not yet shown, it simulates the replies, and prices how much
each would improve the recommendation. A product once shown needs no final look, which counts towards showing it.
"""

import numpy as np
from numpy.typing import NDArray

import shopsim

MOST_AN_ANSWER_GAINS = 0.12  # On average, if the attribute matters. It spares simulating hopeless questions.
# One step of lookahead misses that the agent can try again after a bad verdict, and that a guide forms preferences
# for later questions to find. These make up for it. They were tuned on the validation split.
SHOWING_MARGIN = -0.01
GUIDE_BONUS = 0.025  # At a complexity of 1.


class Voi(shopsim.Agent):
    def believe(self, view: shopsim.View) -> shopsim.Belief:
        """Build the belief to act on. Subclasses add memory or advice here."""
        return shopsim.Belief(view, history_weights=shopsim.cue_weights(view))

    def reuse(self, view: shopsim.View, move: shopsim.Action) -> float:
        """For how many recommendations what this move teaches will count."""
        return 1.0

    def act(self, view: shopsim.View) -> shopsim.Action:
        belief = self.believe(view)
        if view.impatient or view.steps_left <= 1:
            return shopsim.Recommend(belief.best())

        price = view.rules.effort_price / 60
        made = [turn.action for turn in view.turns]
        shown = [product for move in made if isinstance(move, shopsim.Show) for product in move.products]
        unseen = np.ones(len(belief.products), np.bool_)
        unseen[[belief.products.index(product) for product in shown]] = False
        final_look = unseen * price * view.rules.costs.first_look_s
        best = belief.products.index(belief.best())

        def worth(move: shopsim.Action, final_look_after: NDArray[np.float64]) -> float:
            """A move's expected improvement of the recommendation, less its cost.

            Both choices are scored by the belief after the reply, so that its own errors cancel.
            """
            outcomes = belief.outcomes(move)
            unchanged = outcomes.scores[:, best] - final_look[best]
            improvement = (outcomes.scores - final_look_after).max(axis=1) - unchanged
            # Rounded, so that the order of adding cannot break a tie differently on another machine.
            net = self.reuse(view, move) * improvement - price * outcomes.effort_s
            return round(float(outcomes.probability @ net), 9)

        # A question is worth repeating only if it was answered in a way that can change.
        again = {fact.topic for fact in belief.facts if fact.relation == "unsure" or fact.topic == "priorities"}
        settled = {move.topic for move in made if isinstance(move, shopsim.Ask) and move.topic not in again}
        matters, cost = belief.probabilities("priorities"), price * view.rules.costs.topic_s
        most = MOST_AN_ANSWER_GAINS * self.reuse(view, shopsim.Ask(topic=view.topics[0]))
        settled |= {str(name) for name, chance in matters.items() if chance * most < cost}
        questions = [shopsim.Ask(topic=topic) for topic in view.topics if topic not in settled]
        values: dict[shopsim.Action, float] = {question: worth(question, final_look) for question in questions}
        if shopsim.Explain() not in made:
            values[shopsim.Explain()] = worth(shopsim.Explain(), final_look) + GUIDE_BONUS * view.rules.complexity
        paying = {move: value for move, value in values.items() if value > 0}

        if unseen.any():
            candidate = int(np.where(unseen, belief.scores(), -1).argmax())
            show, final_look_after = shopsim.Show(belief.products[candidate]), final_look.copy()
            final_look_after[candidate] = 0
            if (value := worth(show, final_look_after)) > SHOWING_MARGIN:
                paying[show] = value
        return max(paying, key=lambda move: paying[move], default=shopsim.Recommend(belief.best()))
