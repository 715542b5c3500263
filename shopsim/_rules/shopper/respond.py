"""One move of a visit: what it costs, whether the shopper puts up with it, and how the visit ends."""

from shopsim._catalog.layout import EXPERIENCE, NONE, SEARCH, Record, Records
from shopsim._rules import rng
from shopsim._rules.codes import (
    ASK,
    ELSEWHERE,
    EXPLAIN,
    FREE,
    N_TOPICS,
    OCCASION,
    OUT_OF_PATIENCE,
    OUT_OF_STEPS,
    PRIORITIES,
    PROFILE,
    RECOMMEND,
    SHOW,
    WRONG_CATEGORY,
)
from shopsim._rules.compile import rule
from shopsim._rules.rng import has, subkey, uniform
from shopsim._rules.seen import remember, verdict_on
from shopsim._rules.shopper.disclose import answer, hear_guide, of_kind, open_request, react, tell_in_hindsight
from shopsim._rules.shopper.utility import alignment, cares, objection

REFUSALS_TO_LEAVE = 2


@rule
def _draw_unformed(need: Record, aisle: Record, complexity: float) -> int:
    """A share `complexity` of the weighted attributes, search ones last. A higher share only adds to the set."""
    key, weighted = subkey(need.key, rng.UNFORMED), 0
    for attribute in range(aisle.n_attributes):
        weighted += int(cares(need, attribute))
    unformed = 0
    for _ in range(int(complexity * weighted + uniform(key, len(need.weight)))):
        next_attribute, next_place = 0, 2.0
        for attribute in range(aisle.n_attributes):
            place = uniform(key, attribute) + int(aisle.kind[attribute] == SEARCH)
            if cares(need, attribute) and not has(unformed, attribute) and place < next_place:
                next_attribute, next_place = attribute, place
        unformed |= 1 << next_attribute
    return unformed


@rule
def begin_talk(talk: Record, attention_s: float, effort_s: float, unformed: int) -> None:
    talk.attention_s, talk.effort_s, talk.unformed = attention_s, effort_s, unformed
    talk.steps, talk.refusals, talk.priorities_asked, talk.seen.count, talk.said_before = 0, 0, 0, 0, 0
    talk.told[:] = NONE
    talk.reason, talk.purchase, talk.alignment = NONE, NONE, 0.0


@rule
def arrive(reply: Record, need: Record, talk: Record, aisle: Record, rules: Record) -> None:
    """Start a visit with this need: the shopper makes their opening request."""
    unformed = _draw_unformed(need, aisle, rules.complexity)
    begin_talk(talk, rules.attention_s * need.patience, rules.request_s, unformed)
    reply.refused, reply.count = False, 0
    open_request(reply, need, talk, rules.request_detail)


@rule
def look(talk: Record, aisle: Record) -> None:
    """Seeing a product forms the experience preferences."""
    talk.unformed &= ~of_kind(aisle, EXPERIENCE)


@rule
def _base_cost_s(move: Record, talk: Record, rules: Record) -> float:
    """The cost of a move before any complaints or edits."""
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
            cost_s += rules.repeat_s * has(talk.said_before, topic)
    return float(cost_s + rules.word_s * max(move.words - rules.free_words, 0.0))


@rule
def _engage(
    reply: Record, need: Record, talk: Record, move: Record, aisle: Record, products: Records, rules: Record
) -> None:
    cost_s = _base_cost_s(move, talk, rules)
    most_each_s = rules.complaint_s if move.kind == SHOW else rules.topic_s if move.kind == PROFILE else 0.0
    if talk.effort_s + cost_s + most_each_s * move.count > talk.attention_s:
        reply.refused = True
        talk.refusals += 1
        talk.effort_s += rules.refusal_s
        return
    if move.kind == ASK:
        for topic in range(N_TOPICS):
            if has(move.topics, topic):
                answer(reply, need, talk, aisle, rules, topic)
    elif move.kind == EXPLAIN:
        hear_guide(reply, need, talk, aisle, rules)
    elif move.kind == PROFILE:
        cost_s += rules.topic_s * move.edits
    else:
        look(talk, aisle)
        for place in range(move.count):
            index = move.products[place]
            remember(talk.seen, index, react(reply, need, talk, aisle, products[index], index))
        cost_s += rules.complaint_s * (reply.count - move.count)
    talk.effort_s += cost_s


@rule
def _buy(need: Record, talk: Record, index: int, aisle: Record, products: Records, rules: Record) -> None:
    """The final look is always allowed, whatever attention is left."""
    if verdict_on(talk.seen, index) == NONE:
        talk.effort_s += rules.first_look_s
    talk.purchase = index
    if index == ELSEWHERE:
        talk.reason = WRONG_CATEGORY
    else:
        talk.reason = objection(need, aisle, products[index])
        talk.alignment = alignment(need, aisle, products[index])


@rule
def _look_back(reply: Record, need: Record, talk: Record, aisle: Record, product: Record, rules: Record) -> None:
    """Someone who will be back says what they make of it. In hindsight they know their mind."""
    talk.unformed = 0
    react(reply, need, talk, aisle, product, talk.purchase)
    answer(reply, need, talk, aisle, rules, OCCASION)
    tell_in_hindsight(reply, need, talk)


@rule
def respond(
    reply: Record, need: Record, talk: Record, move: Record, aisle: Record, products: Records, rules: Record
) -> None:
    """Play one move against the aisle's true `products`, leaving what was disclosed in `reply`."""
    reply.refused, reply.count = False, 0
    talk.steps += 1
    if move.kind == RECOMMEND:
        talk.effort_s += rules.word_s * max(move.words - rules.response_words, 0.0)
        _buy(need, talk, move.products[0], aisle, products, rules)
        if rules.visits > 1 and talk.purchase != ELSEWHERE:
            _look_back(reply, need, talk, aisle, products[talk.purchase], rules)
        return
    if move.kind != FREE:
        _engage(reply, need, talk, move, aisle, products, rules)
    if talk.refusals >= REFUSALS_TO_LEAVE:
        talk.reason = OUT_OF_PATIENCE
    elif talk.steps >= rules.max_steps:
        talk.reason = OUT_OF_STEPS
