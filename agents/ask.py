"""Ask a fixed number of questions, then recommend. It ignores the history."""

import shopsim


def next_question(view: shopsim.View, belief: shopsim.Belief, questions: int) -> shopsim.Ask | None:
    """Choose the next question, or None once it is time to recommend.

    It asks what everyone requires, such as a size, and what the thing is for, if the category has those. Then it asks
    the budget, priorities while there are any, the other rules, and the likeliest attributes.
    """
    asked = [turn.action.topic for turn in view.turns if isinstance(turn.action, shopsim.Ask)]
    if len(asked) >= questions or view.impatient or view.steps_left <= 1:
        return None
    category, covered = view.catalog.categories[view.category], {*asked, *(fact.topic for fact in belief.facts)}
    for topic in (*category.essentials, *(each.name for each in category.circumstances[:1]), "budget"):
        if topic not in covered:
            return shopsim.Ask(topic=topic)
    if asked and shopsim.Fact(topic="priorities", relation="no_preference") not in belief.facts:
        return shopsim.Ask(topic="priorities")
    matters = belief.probabilities("priorities")
    topics = ["household", "ethics", "brand", *map(str, sorted(matters, key=lambda name: -matters[name]))]
    return next((shopsim.Ask(topic=topic) for topic in topics if topic not in covered), None)


class Ask(shopsim.Agent):
    def __init__(self, questions: int = 2) -> None:
        if not isinstance(questions, int) or questions < 0:
            raise ValueError(f"questions must be a whole number from 0, not {questions!r}")
        self.questions = questions

    def act(self, view: shopsim.View) -> shopsim.Action:
        belief = shopsim.Belief(view)
        return next_question(view, belief, self.questions) or shopsim.Recommend(belief.best())
