"""Search for the request as it was typed, and recommend the first hit, as a plain storefront would."""

import shopsim


class FirstHit(shopsim.Agent):
    def act(self, view: shopsim.View) -> shopsim.Action:
        if not view.results and view.steps_left > 1:
            return shopsim.Search(view.query)
        return shopsim.Recommend((view.results or view.catalog.products(view.category))[0])
