"""A whole agent, and how it compares. Run this file, or `shopsim compare examples/cautious.py:Cautious vqra`."""

import shopsim


class Cautious(shopsim.Agent):
    def act(self, view: shopsim.View) -> shopsim.Action:
        if not view.turns:
            return shopsim.Ask(topic="budget")
        return shopsim.Recommend(shopsim.Belief(view).best())


if __name__ == "__main__":
    results = shopsim.compare({"vqra": "vqra", "mine": Cautious}, tasks=500, history_noise=0.7)
    print(results.paired("mine", "vqra"))
