"""Search for the request as it was typed, and recommend the first hit, as a plain storefront would."""

import shopsim


class FirstHit(shopsim.Agent):
    def act(self, view: shopsim.View) -> shopsim.Action:
        return shopsim.Recommend(view.results[0]) if view.results else shopsim.Search(view.query)
