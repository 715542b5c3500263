"""How the shopper takes one move: whether they put up with it, what they pay, and how the visit ends."""

from shopsim._catalog.layout import EXPERIENCE, NONE, SEARCH, Record, Records
from shopsim._rules import codes, rng
from shopsim._rules.bit_sets import has, lowest
from shopsim._rules.compile import rule
from shopsim._rules.rng import subkey, uniform
from shopsim._rules.shopper.complaints import feel_dismay, react
from shopsim._rules.shopper.constraints import NO_BUDGET, requirement, violation
from shopsim._rules.shopper.costs import base_cost_s, extra_cost_s, unasked_cost_s
from shopsim._rules.shopper.disclose import answer, of_kind, tell_in_hindsight
from shopsim._rules.shopper.manner import draw_manner
from shopsim._rules.shopper.utility import alignment, cares
from shopsim._rules.shopper.volunteering import open_request, volunteered_topic, wonder
from shopsim._rules.shown_products import remember, verdict_on

REFUSALS_TO_LEAVE = 2


@rule
def _draw_unformed(need: Record, category: Record, complexity: float) -> int:
    """The set of unformed preferences: a share `complexity` of those that matter, search ones last.

    A requirement is always formed. A higher share only adds to the set, so tasks pair across that setting.
    """
    key, weighted = subkey(need.key, rng.UNFORMED), 0
    for attribute in range(category.n_attributes):
        weighted += int(cares(need, attribute) and not has(need.required, attribute))
    unformed = need.required  # For now, so that none of these is chosen.
    for _ in range(int(complexity * weighted + uniform(key, len(need.weight)))):
        next_attribute, next_place = 0, 2.0
        for attribute in range(category.n_attributes):
            place = uniform(key, attribute) + int(category.kind[attribute] == SEARCH)
            if cares(need, attribute) and not has(unformed, attribute) and place < next_place:
                next_attribute, next_place = attribute, place
        unformed |= 1 << next_attribute
    return unformed & ~need.required  # type: ignore[no-any-return]


@rule
def begin_dialogue(dialogue: Record, attention_s: float, effort_s: float, unformed: int) -> None:
    """Reset the dialogue to one in which nothing has been said."""
    dialogue.attention_s, dialogue.effort_s, dialogue.unformed = attention_s, effort_s, unformed
    dialogue.steps = dialogue.refusals = dialogue.priorities_asked = dialogue.seen.count = dialogue.said_before = 0
    dialogue.answers = dialogue.asked = dialogue.told_topics = dialogue.stated_avoided = dialogue.stated_forbidden = 0
    dialogue.stated_budget_cents, dialogue.stated_requirements = NO_BUDGET, 0
    dialogue.told[:] = NONE
    dialogue.reason, dialogue.purchase, dialogue.alignment = NONE, NONE, 0.0


@rule
def _clear(reply: Record) -> None:
    reply.refused = False
    reply.count = reply.skipped = reply.asides = reply.dismays = reply.dismays_again = 0


@rule
def _remember_telling(reply: Record, dialogue: Record, category: Record) -> None:
    """Keep track of the topics and the constraints that the reply has told."""
    for index in range(reply.count):
        fact = reply.facts[index]
        dialogue.told_topics |= int(fact.product == NONE) << fact.topic
        if fact.topic == codes.BUDGET:
            dialogue.stated_budget_cents = min(
                dialogue.stated_budget_cents, fact.value - (fact.relation == codes.BELOW)
            )
        elif fact.relation == codes.REQUIRES:
            dialogue.stated_requirements |= requirement(category, fact.topic, fact.value)
        elif fact.relation == codes.AVOIDS and fact.topic == codes.BRAND:
            dialogue.stated_avoided |= 1 << fact.value
        elif fact.relation == codes.AVOIDS:
            dialogue.stated_forbidden |= 1 << fact.value


@rule
def arrive(reply: Record, need: Record, dialogue: Record, category: Record, settings: Record) -> None:
    """Start a visit with this need: the shopper makes their opening request."""
    complexity, patience = draw_manner(dialogue.manner, need.person, settings)
    unformed = _draw_unformed(need, category, complexity)
    begin_dialogue(dialogue, settings.rules.attention_s * need.patience * patience, settings.rules.request_s, unformed)
    _clear(reply)
    open_request(reply, need, dialogue, category, settings)
    _remember_telling(reply, dialogue, category)


@rule
def look(dialogue: Record, category: Record) -> None:
    """Form the experience preferences, as seeing a product does."""
    dialogue.unformed &= ~of_kind(category, EXPERIENCE)


@rule
def _skipped(need: Record, dialogue: Record, move: Record) -> int:
    """The set of topics that they pass over, if they answer only the first part of a question in several."""
    in_parts = move.kind == codes.ASK and move.topics & (move.topics - 1) != 0
    skips = in_parts and uniform(subkey(subkey(need.key, rng.ASIDE), dialogue.answers), 4) < dialogue.manner.skips
    return move.topics & ~(1 << move.first_topic) if skips else 0


@rule
def _answer_all(
    reply: Record, need: Record, dialogue: Record, topics: int, may_add: bool, category: Record, rules: Record
) -> None:
    """Answer each of a set of topics. Then, if `may_add`, they may volunteer something on one more."""
    while topics:
        answer(reply, need, dialogue, category, rules, lowest(topics))
        topics &= topics - 1
        if may_add and not topics:
            _remember_telling(reply, dialogue, category)
            added, may_add = volunteered_topic(need, dialogue, category), False
            topics, reply.asides = (0, 0) if added == NONE else (1 << added, 1)


@rule
def _look_at(
    reply: Record, need: Record, dialogue: Record, move: Record, category: Record, products: Records, rules: Record
) -> int:
    """React to each product of the move. Returns how many drew a complaint."""
    complaints = 0
    for place in range(move.count):
        index, before = move.products[place], reply.count
        verdict = react(reply, need, dialogue, category, products[index], index, rules)
        complaints += int(reply.count > before + 1)
        remember(dialogue.seen, index, verdict)
        if verdict == codes.UNACCEPTABLE:
            feel_dismay(reply, need, dialogue, products[index], index)
    return complaints


@rule
def _engage(
    reply: Record, need: Record, dialogue: Record, move: Record, category: Record, products: Records, rules: Record
) -> None:
    """The shopper takes part in a move and pays for it, or refuses if it could overrun their attention."""
    skipped = _skipped(need, dialogue, move)
    cost_s, extras = base_cost_s(move, dialogue.said_before, skipped, rules), move.edits
    most_s = dialogue.effort_s + cost_s + extra_cost_s(move, move.count, rules)
    if most_s > dialogue.attention_s:
        reply.refused = True
        dialogue.refusals += 1
        dialogue.effort_s += rules.refusal_s
        return
    has_time = most_s + rules.volunteer_s <= dialogue.attention_s
    if move.kind == codes.SHOW:
        look(dialogue, category)
        extras = _look_at(reply, need, dialogue, move, category, products, rules)
        if has_time:
            wonder(reply, need, dialogue, category, move.products[0])
    elif move.kind == codes.ASK or move.kind == codes.EXPLAIN:
        topics, is_question, reply.skipped = move.topics & ~skipped, move.kind == codes.ASK, skipped
        dialogue.asked |= topics
        if not is_question:  # Explaining one attribute forms that preference, and a whole guide is a topic of its own.
            dialogue.unformed &= ~topics
            topics = topics if topics else 1 << codes.GUIDE
        is_new = topics & ~dialogue.told_topics != 0  # Being asked again draws nothing more out of them.
        _answer_all(reply, need, dialogue, topics, is_question and is_new and has_time, category, rules)
        dialogue.answers += int(is_question)
    dialogue.effort_s += cost_s + extra_cost_s(move, extras, rules) + unasked_cost_s(reply, rules)


@rule
def _buy(
    reply: Record, need: Record, dialogue: Record, move: Record, category: Record, products: Records, rules: Record
) -> None:
    """The shopper takes a recommendation, which ends the visit. They never refuse it, whatever attention is left."""
    dialogue.purchase = index = move.products[0]
    dialogue.effort_s += base_cost_s(move, dialogue.said_before, 0, rules)
    dialogue.effort_s += extra_cost_s(move, int(verdict_on(dialogue.seen, index) == NONE), rules)
    if index == codes.ELSEWHERE:
        dialogue.reason = codes.WRONG_CATEGORY
    else:
        dialogue.reason = violation(need, category, products[index])
        dialogue.alignment = alignment(need, category, products[index])
        if dialogue.reason != codes.BOUGHT:
            feel_dismay(reply, need, dialogue, products[index], index)
            dialogue.effort_s += unasked_cost_s(reply, rules)


@rule
def respond(
    reply: Record, need: Record, dialogue: Record, move: Record, category: Record, products: Records, rules: Record
) -> None:
    """Play one move against the category's true `products`, leaving what was disclosed in `reply`."""
    _clear(reply)
    dialogue.steps += 1
    if move.kind == codes.RECOMMEND:
        _buy(reply, need, dialogue, move, category, products, rules)
        if rules.visits > 1 and dialogue.purchase != codes.ELSEWHERE:
            dialogue.unformed = 0  # Someone who will be back says what they make of it, and by now knows their mind.
            react(reply, need, dialogue, category, products[dialogue.purchase], dialogue.purchase, rules)
            tell_in_hindsight(reply, need, dialogue, category)
        return
    if move.kind != codes.FREE:
        _engage(reply, need, dialogue, move, category, products, rules)
        _remember_telling(reply, dialogue, category)
    if dialogue.refusals >= REFUSALS_TO_LEAVE:
        dialogue.reason = codes.OUT_OF_PATIENCE
    elif dialogue.steps >= rules.max_steps:
        dialogue.reason = codes.OUT_OF_STEPS
