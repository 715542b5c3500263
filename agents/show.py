"""Show the best product not yet seen for a number of rounds, or until one delights. It ignores the history."""

import shopsim


class Show(shopsim.Agent):
    def __init__(self, rounds: int = 3) -> None:
        if not isinstance(rounds, int) or rounds < 0:
            raise ValueError(f"rounds must be a whole number from 0, not {rounds!r}")
        self.rounds = rounds

    def act(self, view: shopsim.View) -> shopsim.Action:
        belief = shopsim.Belief(view)
        shown = [turn.action.products[0] for turn in view.turns if isinstance(turn.action, shopsim.Show)]
        delighted = any(fact.topic == "verdict" and fact.value == "great" for fact in belief.facts)
        if len(shown) >= min(self.rounds, len(belief.products)) or delighted or view.impatient or view.steps_left <= 1:
            return shopsim.Recommend(belief.best())
        ranked = (belief.products[index] for index in (-belief.scores()).argsort(kind="stable"))
        return shopsim.Show(next(product for product in ranked if product not in shown))
