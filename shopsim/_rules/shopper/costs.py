"""What each move costs the shopper, in seconds of effort. The amounts are the `costs` setting."""

from shopsim._catalog.layout import Record
from shopsim._rules.codes import EXPLAIN, N_TOPICS, PRIORITIES, PROFILE, RECOMMEND, SHOW
from shopsim._rules.compile import rule
from shopsim._rules.rng import has


@rule
def base_cost_s(move: Record, said_before: int, rules: Record) -> float:
    """The part of a move's cost that does not depend on the reply. `said_before` is the topics of earlier visits."""
    if move.kind == RECOMMEND:
        return float(rules.word_s * max(move.words - rules.response_words, 0.0))
    if move.kind == EXPLAIN:
        return float(rules.explain_s)
    if move.kind == PROFILE:
        return float(rules.profile_s + rules.line_s * move.count)
    if move.kind == SHOW:
        return float(rules.first_look_s + rules.further_look_s * (move.count - 1))
    cost_s = 0.0 if move.topics else rules.topic_s
    for topic in range(N_TOPICS):
        if has(move.topics, topic):
            cost_s += rules.priorities_s if topic == PRIORITIES else rules.topic_s
            cost_s += rules.repeat_s * has(said_before, topic)
    return float(cost_s + rules.word_s * max(move.words - rules.free_words, 0.0))


@rule
def extra_cost_s(move: Record, extras: int, rules: Record) -> float:
    """The rest of its cost. An extra is a complaint, an edited line, or the look at a recommendation not yet seen."""
    if move.kind == RECOMMEND:
        return float(rules.first_look_s * extras)
    return float((rules.complaint_s if move.kind == SHOW else rules.topic_s if move.kind == PROFILE else 0.0) * extras)
