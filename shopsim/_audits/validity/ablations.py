"""`voi` with one thing taken away, to show what that thing is worth."""

import shopsim
from shopsim.agents.voi import Voi

KINDS = {
    "attribute": "a question on an attribute",
    "circumstance": "a question on a circumstance",
    "budget": "the question on the budget",
    "rule": "a question on brands, the household or ethics",
    "priorities": "the open question",
    "explain": "explaining",
    "show": "showing",
}


def kind_of(move: shopsim.Action | None, view: shopsim.View) -> str | None:
    """Which of KINDS a move is. A recommendation and the question on the occasion are none of them."""
    if isinstance(move, shopsim.Explain | shopsim.Show):
        return type(move).__name__.lower()
    if not isinstance(move, shopsim.Ask) or move.topic == "occasion":
        return None
    if move.topic in ("budget", "priorities"):
        return move.topic
    if move.topic in ("brand", "household", "ethics"):
        return "rule"
    attributes = view.catalog.categories[view.category].attributes
    return "attribute" if any(each.name == move.topic for each in attributes) else "circumstance"


def uses(kind: str, view: shopsim.View, truth: object) -> float:
    """A metric: 1 if the visit has a move of this kind."""
    return float(any(kind_of(turn.action, view) == kind for turn in view.turns))


def opens_with(kind: str, view: shopsim.View, truth: object) -> float:
    """A metric: 1 if the visit's first move is of this kind."""
    return float(kind_of(view.turns[0].action, view) == kind)


class Forbidden(Voi):
    """Never makes one kind of move."""

    def __init__(self, kind: str) -> None:
        self.kind = kind

    def considers(self, view: shopsim.View, move: shopsim.Action) -> bool:
        return kind_of(move, view) != self.kind


class IgnoringCircumstances(Voi):
    """Its belief makes nothing of circumstances, whether they are told or show in what else is known."""

    def believe(self, view: shopsim.View) -> shopsim.Belief:
        return shopsim.Belief(view, history_weights=shopsim.cue_weights(view), circumstances=False)


class ReadingHistory(shopsim.Agent):
    """Recommends at once from the history, which it reads with its order or event by event."""

    def __init__(self, order: bool) -> None:
        self.order = order

    def act(self, view: shopsim.View) -> shopsim.Action:
        belief = shopsim.Belief(view, history_weights=shopsim.cue_weights(view, order=self.order))
        return shopsim.Recommend(belief.best())
