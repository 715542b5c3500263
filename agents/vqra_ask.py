"""Refine the request from the history as `vqra` does, then ask as `ask` does."""

import shopsim
from shopsim.agents.ask import Ask, next_question
from shopsim.agents.vqra import Vqra


class VqraAsk(Vqra, Ask):
    def decide(self, view: shopsim.View, belief: shopsim.Belief) -> shopsim.Action:
        return next_question(view, belief, self.questions) or shopsim.Recommend(belief.best())
