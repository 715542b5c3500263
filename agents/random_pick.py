"""Recommend any product of the category. It is the floor for every comparison."""

import shopsim


class RandomPick(shopsim.Agent):
    def act(self, view: shopsim.View) -> shopsim.Action:
        products = view.catalog.products(view.category)
        return shopsim.Recommend(products[int(self.rng.random() * len(products))])
