"""What the shopper discloses in their request, when asked a question, and after a buying guide."""

from shopsim._catalog.layout import CREDENCE, EXPERIENCE, N_BRANDS, N_FLAGS, NONE, Record
from shopsim._rules import codes, rng
from shopsim._rules.compile import entry, rule
from shopsim._rules.rng import below, has, subkey, uniform
from shopsim._rules.shopper.utility import cares, draw_by_weight

STATES_ONE, STATES_TWO = 0.14, 0.04  # Shares of opening requests.


@rule
def say(reply: Record, topic: int, relation: int, value: int, product: int) -> None:
    """Add a fact to the reply."""
    fact = reply.facts[reply.count]
    fact.topic, fact.relation, fact.value, fact.product = topic, relation, value, product
    reply.count += 1


@rule
def of_kind(category: Record, kind: int) -> int:
    """The set of the category's attributes that are of this kind."""
    bits = 0
    for attribute in range(category.n_attributes):
        bits |= int(category.kind[attribute] == kind) << attribute
    return bits


@rule
def _untold(dialogue: Record) -> int:
    """The set of attributes that are not unformed, and on which they have named no value."""
    bits = 0
    for attribute in range(len(dialogue.told)):
        bits |= int(dialogue.told[attribute] == NONE) << attribute
    return bits & ~dialogue.unformed  # type: ignore[no-any-return]


@rule
def _state(reply: Record, need: Record, dialogue: Record, attribute: int) -> None:
    """Name the true ideal of an attribute."""
    dialogue.told[attribute] = need.ideal[attribute]
    say(reply, attribute, codes.PREFERS, need.ideal[attribute], NONE)


@rule
def open_request(reply: Record, need: Record, dialogue: Record, detail: float) -> None:
    """Make the opening request. Most state no preference, and a share `detail` of the formed ones is added."""
    key = subkey(need.key, rng.REQUEST)
    roll = uniform(key, 0)
    for stated in range(int(roll < STATES_ONE + STATES_TWO) + int(roll < STATES_TWO)):
        attribute = draw_by_weight(need, _untold(dialogue), key, 1 + stated)
        if attribute != NONE:
            _state(reply, need, dialogue, attribute)
    untold = _untold(dialogue) if detail else 0
    for attribute in range(len(dialogue.told)):
        if has(untold, attribute) and cares(need, attribute) and uniform(key, 3 + attribute) < detail:
            _state(reply, need, dialogue, attribute)


@entry
def tiredness(effort_s: float, attention_s: float) -> float:
    """How many times likelier an answer is to be wrong than a fresh shopper's. It doubles as attention runs out."""
    spent = min(effort_s / attention_s, 1.0)
    return 1 + spent * spent


@rule
def stated_ideal(need: Record, dialogue: Record, category: Record, rules: Record, attribute: int) -> int:
    """The value that they would name now. It may be wrong, more often as attention runs out."""
    key = subkey(subkey(need.key, rng.ANSWER), attribute)
    ideal, lowest = int(need.ideal[attribute]), int(category.lowest_ideal[attribute])
    count = int(category.n_values[attribute]) - lowest
    if uniform(key, 0) >= rules.answer_noise * tiredness(dialogue.effort_s, dialogue.attention_s):
        return ideal
    wrong = lowest + (ideal - lowest + 1 + below(count - 1, key, 1)) % count
    return ideal if category.implied_flags[attribute, wrong] & need.forbidden else wrong  # No vegan slips into leather.


@rule
def _tell_preference(
    reply: Record, need: Record, dialogue: Record, category: Record, rules: Record, attribute: int
) -> None:
    """Answer on one attribute: no preference, not sure, or a value."""
    if not cares(need, attribute):
        say(reply, attribute, codes.NO_PREFERENCE, NONE, NONE)
    elif has(dialogue.unformed, attribute):
        say(reply, attribute, codes.UNSURE, NONE, NONE)
    else:
        if dialogue.told[attribute] == NONE:  # An answer stands, so asking again cannot average the noise away.
            dialogue.told[attribute] = stated_ideal(need, dialogue, category, rules, attribute)
        say(reply, attribute, codes.PREFERS, dialogue.told[attribute], NONE)


@rule
def _volunteer(
    reply: Record, need: Record, dialogue: Record, category: Record, rules: Record, topic: int, attribute: int
) -> None:
    """Answer the open question or a guide with the preference on this attribute, or with nothing if it is NONE."""
    if attribute == NONE:
        say(reply, topic, codes.NO_PREFERENCE, NONE, NONE)
    else:
        say(reply, topic, codes.IS, attribute, NONE)
        _tell_preference(reply, need, dialogue, category, rules, attribute)


@rule
def _tell_each(reply: Record, topic: int, relation: int, members: int) -> None:
    """Add a fact for each member of a set of brands or flags."""
    for member in range(max(N_BRANDS, N_FLAGS)):
        if has(members, member):
            say(reply, topic, relation, member, NONE)


@rule
def answer(reply: Record, need: Record, dialogue: Record, category: Record, rules: Record, topic: int) -> None:
    """Answer a question on one topic."""
    before = reply.count
    if topic < codes.BUDGET:
        _tell_preference(reply, need, dialogue, category, rules, topic)
    elif topic == codes.BUDGET:
        say(reply, codes.BUDGET, codes.AT_MOST, category.budget_cents[need.budget], NONE)
    elif topic == codes.BRAND:
        _tell_each(reply, codes.BRAND, codes.AVOIDS, need.avoided)
        _tell_each(reply, codes.BRAND, codes.LIKES, need.liked)
    elif topic == codes.OCCASION:
        say(reply, codes.OCCASION, codes.IS, need.occasion, NONE)
    elif topic == codes.PRIORITIES:
        attribute = draw_by_weight(need, _untold(dialogue), subkey(need.key, rng.PRIORITY), dialogue.priorities_asked)
        dialogue.priorities_asked += 1
        _volunteer(reply, need, dialogue, category, rules, codes.PRIORITIES, attribute)
    else:
        _tell_each(
            reply,
            topic,
            codes.AVOIDS,
            need.forbidden & (codes.HOUSEHOLD_BITS if topic == codes.HOUSEHOLD else codes.ETHICS_BITS),
        )
    if reply.count == before:
        say(reply, topic, codes.NO_PREFERENCE, NONE, NONE)


@rule
def tell_in_hindsight(reply: Record, need: Record, dialogue: Record) -> None:
    """Name a priority not yet told. It is never wrong, or it could contradict their complaint."""
    attribute = draw_by_weight(need, _untold(dialogue), subkey(need.key, rng.PRIORITY), dialogue.priorities_asked)
    say(reply, codes.PRIORITIES, codes.NO_PREFERENCE if attribute == NONE else codes.IS, attribute, NONE)
    if attribute != NONE:
        _state(reply, need, dialogue, attribute)


@rule
def hear_guide(reply: Record, need: Record, dialogue: Record, category: Record, rules: Record) -> None:
    """Credence and search preferences form. The shopper states the weightiest credence one not yet told."""
    credence = of_kind(category, CREDENCE)
    dialogue.unformed &= of_kind(category, EXPERIENCE)
    candidates, weightiest, weight = credence & _untold(dialogue), NONE, 0.0
    for attribute in range(category.n_attributes):
        if has(candidates, attribute) and need.weight[attribute] > weight:
            weightiest, weight = attribute, need.weight[attribute]
    _volunteer(reply, need, dialogue, category, rules, codes.GUIDE, weightiest)
