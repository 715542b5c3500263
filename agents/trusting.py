"""`voi` in a marketplace, believing and telling everything.

It takes a badge for a mark of quality, tells sellers all that it knows of the shopper, and takes their word.
"""

from collections.abc import Iterable
from dataclasses import replace

import shopsim
from shopsim.agents.consulting import KEPT_STEPS, Consulting, advice_in, budget, tastes

ENDORSED_RATING = 5.0


class Trusting(Consulting):
    def listings(self, view: shopsim.View) -> Iterable[shopsim.Product]:
        believed = {each.id: replace(each, rating=ENDORSED_RATING) for each in view.results if each.badges}
        for advice in advice_in(view):
            product = believed.get(advice.product, view.catalog[advice.product])
            attributes = {**product.attributes, **advice.attributes}
            believed[product.id] = replace(product, attributes=attributes, price_cents=advice.price_cents)
        return believed.values()

    def check(self, view: shopsim.View, product: str) -> shopsim.Action | None:
        belief = self.believe(view)
        context = [budget(belief), *tastes(view, belief)]
        if view.steps_left > KEPT_STEPS and not any(isinstance(turn.action, shopsim.Search) for turn in view.turns):
            wanted = " ".join(str(line.value) for line in context[1:] if line.relation != "dislikes")
            return shopsim.Search(wanted, {"max_price_cents": int(context[0].value or 0)})
        products = self.favorites(view, "seller", product)
        return shopsim.Consult("seller", products, context=context, message=view.query) if products else None
