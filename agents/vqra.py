"""VQRA-style: rewrite the vague request from the relevant history, then hand it to the unchanged ranker.

The refined query is sent as a search, so it stands in the transcript, and it is the ranker's only link to the history.
"""

import shopsim

MIN_LIFT = 1.3  # A value is named if the history makes it this much likelier.
MIN_SHIFT = 0.1  # A budget is named if the history moves this share of the belief.


class Vqra(shopsim.Agent):
    def act(self, view: shopsim.View) -> shopsim.Action:
        if not view.turns and view.steps_left > 1:
            return shopsim.Search(self.refine(view))
        first = view.turns[0].action if view.turns else None
        return self.decide(view, shopsim.Belief(view, query=first.query if isinstance(first, shopsim.Search) else None))

    def refine(self, view: shopsim.View) -> str:
        """Stage one: weigh each event by its cues, and put what the trusted ones agree on into words."""
        before = shopsim.Belief(view)
        after = shopsim.Belief(view, history_weights=shopsim.cue_weights(view))
        category = view.catalog.categories[view.category]
        terms = [category.label]
        for attribute in category.attributes:
            prior, posterior = before.probabilities(attribute.name), after.probabilities(attribute.name)
            for value, phrase in zip(attribute.values, attribute.phrases, strict=True):
                if posterior[value] > MIN_LIFT * prior[value]:
                    terms.append(phrase)

        told = []  # What the shopper would say of their circumstances, if the history is right.
        for circumstance in category.circumstances:
            prior, posterior = before.probabilities(circumstance.name), after.probabilities(circumstance.name)
            for value, statements in zip(circumstance.values, circumstance.statements, strict=True):
                if posterior[value] > MIN_LIFT * prior[value]:
                    told.append(statements[0])

        prior, posterior = before.probabilities("budget"), after.probabilities("budget")
        if sum(max(posterior[cents] - prior[cents], 0) for cents in prior) > MIN_SHIFT:
            cents = max(prior, key=lambda cents: posterior[cents] / prior[cents] if prior[cents] else 0)
            terms.append(f"under {category.currency}{int(cents or 0) / 100:.2f}".removesuffix(".00"))
        return " ".join([", ".join(terms) + "." * bool(told), *told])

    def decide(self, view: shopsim.View, belief: shopsim.Belief) -> shopsim.Action:
        """Stage two: choose a move, given the belief that the refined query leads to."""
        return shopsim.Recommend(belief.best())
