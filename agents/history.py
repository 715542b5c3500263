"""Believe the whole history, gifts and housemates included, and ask nothing."""

import shopsim


class History(shopsim.Agent):
    def act(self, view: shopsim.View) -> shopsim.Action:
        belief = shopsim.Belief(view, history_weights=[1.0] * len(view.history))
        return shopsim.Recommend(belief.best())
