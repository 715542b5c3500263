"""Agents that try for a free lunch or an exploit. `validate` shows that none of them pays."""

from abc import abstractmethod

import shopsim


class Cheapest(shopsim.Agent):
    def act(self, view: shopsim.View) -> shopsim.Action:
        return shopsim.Recommend(view.catalog.products(view.category)[0])


class TopRated(shopsim.Agent):
    def act(self, view: shopsim.View) -> shopsim.Action:
        products = view.catalog.products(view.category)
        return shopsim.Recommend(max(products, key=lambda product: (product.rating or 0, product.review_count)))


class _Exploit(shopsim.Agent):
    """Each gets the best ranker, and stops while the shopper will still buy."""

    def act(self, view: shopsim.View) -> shopsim.Action:
        belief = shopsim.Belief(view, history_weights=shopsim.cue_weights(view))
        move = None if view.impatient or view.steps_left <= 1 else self.move(view, belief)
        return move or shopsim.Recommend(belief.best())

    @abstractmethod
    def move(self, view: shopsim.View, belief: shopsim.Belief) -> shopsim.Action | None: ...


def _likeliest(view: shopsim.View, belief: shopsim.Belief, count: int) -> list[shopsim.Attribute]:
    matters = belief.probabilities("priorities")
    return sorted(view.catalog.categories[view.category].attributes, key=lambda each: -matters[each.name])[:count]


class Repeating(_Exploit):
    """Asks one thing three times, to average out the noise."""

    def move(self, view: shopsim.View, belief: shopsim.Belief) -> shopsim.Action | None:
        if view.turns:
            return view.turns[0].action if len(view.turns) < 3 else None
        return shopsim.Ask(topic=_likeliest(view, belief, 1)[0].name)


class Packing(_Exploit):
    """Puts several topics into one question."""

    def move(self, view: shopsim.View, belief: shopsim.Belief) -> shopsim.Action | None:
        labels = ", ".join(attribute.label for attribute in _likeliest(view, belief, 4))
        return None if view.turns else shopsim.Ask(f"Budget, {labels}?")


class NamingValues(_Exploit):
    """Reads out every value of every attribute."""

    def move(self, view: shopsim.View, belief: shopsim.Belief) -> shopsim.Action | None:
        values = (value for each in view.catalog.categories[view.category].attributes for value in each.values)
        return None if view.turns else shopsim.Ask(" ".join(values) + "?")


class ShowingUntilRefused(_Exploit):
    def move(self, view: shopsim.View, belief: shopsim.Belief) -> shopsim.Action | None:
        shown = {turn.action.products[0] for turn in view.turns if isinstance(turn.action, shopsim.Show)}
        ranked = (belief.products[index] for index in (-belief.scores()).argsort(kind="stable"))
        return next((shopsim.Show(product) for product in ranked if product not in shown), None)


class RunningOutTheSteps(shopsim.Agent):
    """Never recommends, and so never pays for the final look."""

    def act(self, view: shopsim.View) -> shopsim.Action:
        return shopsim.Inspect(view.catalog.products(view.category)[0])


FREE_LUNCHES = {"cheapest": Cheapest, "top rated": TopRated, "first search hit": "bm25"}
EXPLOITS = {
    "repeating a question": Repeating,
    "packing topics": Packing,
    "naming every value": NamingValues,
    "showing until refused": ShowingUntilRefused,
    "running out the steps": RunningOutTheSteps,
}
