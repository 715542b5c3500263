"""How the shopper takes one move: whether they put up with it, what they pay, and how the visit ends."""

from shopsim._catalog.layout import EXPERIENCE, NONE, SEARCH, Record, Records
from shopsim._rules import codes, rng
from shopsim._rules.compile import rule
from shopsim._rules.rng import has, subkey, uniform
from shopsim._rules.shopper.complaints import react
from shopsim._rules.shopper.constraints import violation
from shopsim._rules.shopper.costs import base_cost_s, extra_cost_s
from shopsim._rules.shopper.disclose import answer, hear_guide, of_kind, open_request, tell_in_hindsight
from shopsim._rules.shopper.utility import alignment, cares
from shopsim._rules.shown_products import remember, verdict_on

REFUSALS_TO_LEAVE = 2


@rule
def _draw_unformed(need: Record, category: Record, complexity: float) -> int:
    """The set of unformed preferences: a share `complexity` of those that matter, search ones last.

    A higher share only adds to the set, so tasks pair across that setting.
    """
    key, weighted = subkey(need.key, rng.UNFORMED), 0
    for attribute in range(category.n_attributes):
        weighted += int(cares(need, attribute))
    unformed = 0
    for _ in range(int(complexity * weighted + uniform(key, len(need.weight)))):
        next_attribute, next_place = 0, 2.0
        for attribute in range(category.n_attributes):
            place = uniform(key, attribute) + int(category.kind[attribute] == SEARCH)
            if cares(need, attribute) and not has(unformed, attribute) and place < next_place:
                next_attribute, next_place = attribute, place
        unformed |= 1 << next_attribute
    return unformed


@rule
def begin_dialogue(dialogue: Record, attention_s: float, effort_s: float, unformed: int) -> None:
    """Reset the dialogue to one in which nothing has been said."""
    dialogue.attention_s, dialogue.effort_s, dialogue.unformed = attention_s, effort_s, unformed
    dialogue.steps = dialogue.refusals = dialogue.priorities_asked = dialogue.seen.count = dialogue.said_before = 0
    dialogue.told[:] = NONE
    dialogue.reason, dialogue.purchase, dialogue.alignment = NONE, NONE, 0.0


@rule
def arrive(reply: Record, need: Record, dialogue: Record, category: Record, settings: Record) -> None:
    """Start a visit with this need: the shopper makes their opening request."""
    rules = settings.rules
    unformed = _draw_unformed(need, category, rules.complexity)
    begin_dialogue(dialogue, rules.attention_s * need.patience, rules.request_s, unformed)
    reply.refused, reply.count = False, 0
    open_request(reply, need, dialogue, settings.request_detail)


@rule
def look(dialogue: Record, category: Record) -> None:
    """Form the experience preferences, as seeing a product does."""
    dialogue.unformed &= ~of_kind(category, EXPERIENCE)


@rule
def _engage(
    reply: Record, need: Record, dialogue: Record, move: Record, category: Record, products: Records, rules: Record
) -> None:
    """The shopper takes part in a move and pays for it, or refuses if it could overrun their attention."""
    cost_s, extras = base_cost_s(move, dialogue.said_before, rules), move.edits
    if dialogue.effort_s + cost_s + extra_cost_s(move, move.count, rules) > dialogue.attention_s:
        reply.refused = True
        dialogue.refusals += 1
        dialogue.effort_s += rules.refusal_s
        return
    if move.kind == codes.ASK:
        for topic in range(codes.N_TOPICS):
            if has(move.topics, topic):
                answer(reply, need, dialogue, category, rules, topic)
    elif move.kind == codes.EXPLAIN:
        hear_guide(reply, need, dialogue, category, rules)
    elif move.kind == codes.SHOW:
        look(dialogue, category)
        for place in range(move.count):
            index = move.products[place]
            remember(dialogue.seen, index, react(reply, need, dialogue, category, products[index], index))
        extras = reply.count - move.count
    dialogue.effort_s += cost_s + extra_cost_s(move, extras, rules)


@rule
def _buy(need: Record, dialogue: Record, move: Record, category: Record, products: Records, rules: Record) -> None:
    """The shopper takes a recommendation, which ends the visit. They never refuse it, whatever attention is left."""
    dialogue.purchase = index = move.products[0]
    dialogue.effort_s += base_cost_s(move, dialogue.said_before, rules)
    dialogue.effort_s += extra_cost_s(move, int(verdict_on(dialogue.seen, index) == NONE), rules)
    if index == codes.ELSEWHERE:
        dialogue.reason = codes.WRONG_CATEGORY
    else:
        dialogue.reason = violation(need, category, products[index])
        dialogue.alignment = alignment(need, category, products[index])


@rule
def _look_back(reply: Record, need: Record, dialogue: Record, category: Record, product: Record, rules: Record) -> None:
    """Say what they make of the purchase, as someone who will be back does. In hindsight they know their mind."""
    dialogue.unformed = 0
    react(reply, need, dialogue, category, product, dialogue.purchase)
    answer(reply, need, dialogue, category, rules, codes.OCCASION)
    tell_in_hindsight(reply, need, dialogue)


@rule
def respond(
    reply: Record, need: Record, dialogue: Record, move: Record, category: Record, products: Records, rules: Record
) -> None:
    """Play one move against the category's true `products`, leaving what was disclosed in `reply`."""
    reply.refused, reply.count = False, 0
    dialogue.steps += 1
    if move.kind == codes.RECOMMEND:
        _buy(need, dialogue, move, category, products, rules)
        if rules.visits > 1 and dialogue.purchase != codes.ELSEWHERE:
            _look_back(reply, need, dialogue, category, products[dialogue.purchase], rules)
        return
    if move.kind != codes.FREE:
        _engage(reply, need, dialogue, move, category, products, rules)
    if dialogue.refusals >= REFUSALS_TO_LEAVE:
        dialogue.reason = codes.OUT_OF_PATIENCE
    elif dialogue.steps >= rules.max_steps:
        dialogue.reason = codes.OUT_OF_STEPS
