"""Ask a fixed number of questions, then recommend. It ignores the history."""

import shopsim


def next_question(view: shopsim.View, belief: shopsim.Belief, questions: int) -> shopsim.Ask | None:
    """Choose the next question, or None once it is time to recommend.

    It asks the budget, then priorities while there are any, then the other rules, then the likeliest attributes.
    """
    asked = [turn.action.topic for turn in view.turns if isinstance(turn.action, shopsim.Ask)]
    if len(asked) >= questions or view.impatient or view.steps_left <= 1:
        return None
    if asked and shopsim.Fact(topic="priorities", relation="no_preference") not in belief.facts:
        return shopsim.Ask(topic="priorities")
    matters = belief.probabilities("priorities")
    topics = ["budget", "household", "ethics", "brand", *map(str, sorted(matters, key=lambda name: -matters[name]))]
    covered = {*asked, *(fact.topic for fact in belief.facts)}
    return next((shopsim.Ask(topic=topic) for topic in topics if topic not in covered), None)


class Ask(shopsim.Agent):
    def __init__(self, questions: int = 2) -> None:
        if not isinstance(questions, int) or questions < 0:
            raise ValueError(f"questions must be a whole number from 0, not {questions!r}")
        self.questions = questions

    def act(self, view: shopsim.View) -> shopsim.Action:
        belief = shopsim.Belief(view)
        return next_question(view, belief, self.questions) or shopsim.Recommend(belief.best())
