"""What each move costs the shopper, in seconds of effort. The amounts are the `costs` setting."""

from shopsim._catalog.layout import Record
from shopsim._rules.bit_sets import has
from shopsim._rules.codes import CUSTOM, EXPLAIN, FIRST_CIRCUMSTANCE, PRIORITIES, PROFILE, RECOMMEND, SHOW, TOPICS_END
from shopsim._rules.compile import rule


@rule
def base_cost_s(move: Record, said_before: int, skipped: int, rules: Record) -> float:
    """The part of a move's cost that does not depend on what is said.

    `said_before` is the set of topics that they answered in earlier visits, and `skipped` those that they pass over.
    """
    if move.kind == RECOMMEND:
        return float(rules.word_s * max(move.words - rules.response_words, 0.0))
    if move.kind == CUSTOM:
        return float(move.effort_s)
    if move.kind == EXPLAIN:
        return float(rules.explain_topic_s if move.topics else rules.explain_s)
    if move.kind == PROFILE:
        return float(rules.profile_s + rules.line_s * move.count)
    if move.kind == SHOW:
        return float(rules.first_look_s + rules.further_look_s * (move.count - 1))
    cost_s = 0.0 if move.topics else rules.topic_s
    for topic in range(TOPICS_END):
        if has(skipped, topic):
            cost_s += rules.skipped_s
        elif has(move.topics, topic):
            named_s = rules.circumstance_s if topic >= FIRST_CIRCUMSTANCE else rules.topic_s
            cost_s += rules.priorities_s if topic == PRIORITIES else named_s
            cost_s += rules.repeat_s * has(said_before, topic)
    return float(cost_s + rules.word_s * max(move.words - rules.free_words, 0.0))


@rule
def extra_cost_s(move: Record, extras: int, rules: Record) -> float:
    """The rest of its cost. An extra is a complaint, an edited line, or the look at a recommendation not yet seen."""
    if move.kind == RECOMMEND:
        return float(rules.first_look_s * extras)
    return float((rules.complaint_s if move.kind == SHOW else rules.topic_s if move.kind == PROFILE else 0.0) * extras)


@rule
def unasked_cost_s(reply: Record, rules: Record) -> float:
    """What they spend of their own accord: on what they add to a reply, and on being dismayed."""
    return float(
        rules.volunteer_s * reply.asides + rules.dismay_s * reply.dismays + rules.dismay_again_s * reply.dismays_again
    )
