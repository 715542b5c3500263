"""The best guess from the opening request and population priors. Gain is measured from it."""

import shopsim


class Blind(shopsim.Agent):
    def act(self, view: shopsim.View) -> shopsim.Action:
        return shopsim.Recommend(shopsim.Belief(view).best())
