"""What the shopper discloses when asked, shown or told something, their complaints included."""

from shopsim._catalog.layout import CREDENCE, EXPERIENCE, N_BRANDS, N_FLAGS, NONE, Record
from shopsim._rules import rng
from shopsim._rules.codes import (
    AT_MOST,
    AVOIDED_BRAND,
    AVOIDS,
    BELOW,
    BOUGHT,
    BRAND,
    BUDGET,
    DISLIKES,
    ETHICS,
    ETHICS_BITS,
    FAIR,
    GREAT,
    GUIDE,
    HOUSEHOLD,
    HOUSEHOLD_BITS,
    HOUSEHOLD_RULE,
    IS,
    LIKES,
    NO_PREFERENCE,
    OCCASION,
    OVER_BUDGET,
    POOR,
    PREFERS,
    PRIORITIES,
    UNACCEPTABLE,
    UNSURE,
    VERDICT,
)
from shopsim._rules.compile import entry, rule
from shopsim._rules.rng import below, has, normal, subkey, uniform
from shopsim._rules.shopper.constraints import violation
from shopsim._rules.shopper.utility import cares, draw_by_weight, to_alignment, utility

STATES_ONE, STATES_TWO = 0.14, 0.04  # Shares of opening requests.
VERDICT_NOISE = 0.07
FAIR_FROM, GREAT_FROM = 0.62, 0.8
BENEFIT_OF_THE_DOUBT = 0.6  # The match assumed for a preference that has not formed, and so cannot be judged.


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
    say(reply, attribute, PREFERS, need.ideal[attribute], NONE)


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
        say(reply, attribute, NO_PREFERENCE, NONE, NONE)
    elif has(dialogue.unformed, attribute):
        say(reply, attribute, UNSURE, NONE, NONE)
    else:
        if dialogue.told[attribute] == NONE:  # An answer stands, so asking again cannot average the noise away.
            dialogue.told[attribute] = stated_ideal(need, dialogue, category, rules, attribute)
        say(reply, attribute, PREFERS, dialogue.told[attribute], NONE)


@rule
def _volunteer(
    reply: Record, need: Record, dialogue: Record, category: Record, rules: Record, topic: int, attribute: int
) -> None:
    """Answer the open question or a guide with the preference on this attribute, or with nothing if it is NONE."""
    if attribute == NONE:
        say(reply, topic, NO_PREFERENCE, NONE, NONE)
    else:
        say(reply, topic, IS, attribute, NONE)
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
    if topic < BUDGET:
        _tell_preference(reply, need, dialogue, category, rules, topic)
    elif topic == BUDGET:
        say(reply, BUDGET, AT_MOST, category.budget_cents[need.budget], NONE)
    elif topic == BRAND:
        _tell_each(reply, BRAND, AVOIDS, need.avoided)
        _tell_each(reply, BRAND, LIKES, need.liked)
    elif topic == OCCASION:
        say(reply, OCCASION, IS, need.occasion, NONE)
    elif topic == PRIORITIES:
        attribute = draw_by_weight(need, _untold(dialogue), subkey(need.key, rng.PRIORITY), dialogue.priorities_asked)
        dialogue.priorities_asked += 1
        _volunteer(reply, need, dialogue, category, rules, PRIORITIES, attribute)
    else:
        _tell_each(reply, topic, AVOIDS, need.forbidden & (HOUSEHOLD_BITS if topic == HOUSEHOLD else ETHICS_BITS))
    if reply.count == before:
        say(reply, topic, NO_PREFERENCE, NONE, NONE)


@rule
def tell_in_hindsight(reply: Record, need: Record, dialogue: Record) -> None:
    """Name a priority not yet told. It is never wrong, or it could contradict their complaint."""
    attribute = draw_by_weight(need, _untold(dialogue), subkey(need.key, rng.PRIORITY), dialogue.priorities_asked)
    say(reply, PRIORITIES, NO_PREFERENCE if attribute == NONE else IS, attribute, NONE)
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
    _volunteer(reply, need, dialogue, category, rules, GUIDE, weightiest)


@rule
def impression(need: Record, dialogue: Record, category: Record, product: Record, index: int) -> float:
    """How well an acceptable product seems to fit on sight. A second look gives the same impression."""
    seeming = utility(need, product)
    for attribute in range(category.n_attributes):
        if has(dialogue.unformed, attribute):
            match = category.match[attribute, need.ideal[attribute], product.values[attribute]]
            seeming += need.weight[attribute] * (BENEFIT_OF_THE_DOUBT - match)
    return to_alignment(need, seeming) + VERDICT_NOISE * normal(subkey(need.key, rng.VERDICT), index)


@rule
def _complain_of_rule(reply: Record, need: Record, product: Record, index: int, broken: int) -> None:
    """Name the constraint that the product breaks."""
    if broken == OVER_BUDGET:
        say(reply, BUDGET, BELOW, product.price_cents, index)
    elif broken == AVOIDED_BRAND:
        say(reply, BRAND, AVOIDS, int(product.brand), index)
    else:
        flag = 0
        while not has(need.forbidden & product.flag_bits, flag):
            flag += 1
        say(reply, HOUSEHOLD if broken == HOUSEHOLD_RULE else ETHICS, AVOIDS, flag, index)


@rule
def _complain_of_taste(
    reply: Record, need: Record, dialogue: Record, category: Record, product: Record, index: int
) -> None:
    """Name the value that costs the product most, if any does. The ideal is never named."""
    sorest, loss = NONE, 0.0
    for attribute in range(category.n_attributes):
        miss = need.weight[attribute] * (
            1 - category.match[attribute, need.ideal[attribute], product.values[attribute]]
        )
        if miss > loss and not has(dialogue.unformed, attribute):
            sorest, loss = attribute, miss
    if sorest != NONE:
        say(reply, sorest, DISLIKES, int(product.values[sorest]), index)


@rule
def react(reply: Record, need: Record, dialogue: Record, category: Record, product: Record, index: int) -> int:
    """Give a verdict and at most one complaint. Returns the verdict."""
    broken = violation(need, category, product)
    if broken != BOUGHT:
        say(reply, VERDICT, IS, UNACCEPTABLE, index)
        _complain_of_rule(reply, need, product, index, broken)
        return UNACCEPTABLE
    seeming = impression(need, dialogue, category, product, index)
    verdict = GREAT if seeming >= GREAT_FROM else FAIR if seeming >= FAIR_FROM else POOR
    say(reply, VERDICT, IS, verdict, index)
    _complain_of_taste(reply, need, dialogue, category, product, index)
    return verdict
