"""What the shopper discloses when asked a question, and after a buying guide."""

from shopsim._catalog.layout import CREDENCE, EXPERIENCE, N_BRANDS, N_FLAGS, NONE, Record
from shopsim._rules import codes, rng
from shopsim._rules.bit_sets import has
from shopsim._rules.compile import entry, rule
from shopsim._rules.rng import below, subkey, uniform
from shopsim._rules.shopper.utility import cares, draw_by_weight

HEDGES_WHEN_RIGHT = 0.15  # How often a right answer is hedged, against a mistaken one.


@rule
def say(reply: Record, topic: int, relation: int, value: int, product: int) -> None:
    """Add a fact to the reply."""
    fact = reply.facts[reply.count]
    fact.topic, fact.relation, fact.value, fact.product = topic, relation, value, product
    fact.strength, fact.hedged = codes.UNSTATED, 0
    reply.count += 1


@rule
def of_kind(category: Record, kind: int) -> int:
    """The set of the category's attributes that are of this kind."""
    bits = 0
    for attribute in range(category.n_attributes):
        bits |= int(category.kind[attribute] == kind) << attribute
    return bits


@rule
def untold(dialogue: Record) -> int:
    """The set of attributes that are not unformed, and on which they have named no value."""
    bits = 0
    for attribute in range(len(dialogue.told)):
        bits |= int(dialogue.told[attribute] == NONE) << attribute
    return bits & ~dialogue.unformed  # type: ignore[no-any-return]


@rule
def _say_wish(reply: Record, need: Record, dialogue: Record, attribute: int, product: int) -> None:
    """Say the value that they have settled on for an attribute, as a requirement or with its strength."""
    is_required = has(need.required, attribute)
    say(reply, attribute, codes.REQUIRES if is_required else codes.PREFERS, dialogue.told[attribute], product)
    if not is_required and uniform(subkey(need.key, rng.MANNER), attribute) < dialogue.manner.states_strength:
        reply.facts[reply.count - 1].strength = codes.STRONG if need.level[attribute] > 1 else codes.MILD


@rule
def state_ideal(reply: Record, need: Record, dialogue: Record, attribute: int, product: int) -> None:
    """Name the true ideal of an attribute. `product` is the one that prompted it, or NONE."""
    dialogue.told[attribute] = need.ideal[attribute]
    _say_wish(reply, need, dialogue, attribute, product)


@rule
def on_their_mind(need: Record, dialogue: Record, category: Record, key: int, counter: int) -> int:
    """The attribute of a formed preference that they have not told, or NONE. It need not be the weightiest."""
    return draw_by_weight(need, untold(dialogue), need.required, category, dialogue.manner.ease_bias, key, counter)


@rule
def _is_in(reply: Record, topic: int) -> bool:
    found = False
    for index in range(reply.count):
        found |= reply.facts[index].topic == topic
    return found


@rule
def _tell_occasion(reply: Record, need: Record) -> None:
    if not _is_in(reply, codes.OCCASION):
        say(reply, codes.OCCASION, codes.IS, need.occasion, NONE)


@rule
def tell_circumstance(reply: Record, need: Record, number: int) -> None:
    """Say a circumstance, truthfully.

    If it is a gift they say so too, since the use is then the recipient's and their own life is beside the point.
    """
    if need.occasion == codes.GIFT:
        _tell_occasion(reply, need)
    if not _is_in(reply, codes.FIRST_CIRCUMSTANCE + number):
        say(reply, codes.FIRST_CIRCUMSTANCE + number, codes.IS, need.circumstances[number], NONE)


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
    chance = rules.answer_noise * tiredness(dialogue.effort_s, dialogue.attention_s) * dialogue.manner.slips
    if uniform(key, 0) >= chance or has(need.required, attribute):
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
        _say_wish(reply, need, dialogue, attribute, NONE)
        hedges = dialogue.manner.hedges * (
            HEDGES_WHEN_RIGHT if dialogue.told[attribute] == need.ideal[attribute] else 1
        )
        is_hedged = uniform(subkey(subkey(need.key, rng.ANSWER), attribute), 2) < hedges
        reply.facts[reply.count - 1].hedged = is_hedged and not has(need.required, attribute)


@rule
def _tell_each(reply: Record, topic: int, relation: int, members: int) -> None:
    """Add a fact for each member of a set of brands or flags."""
    for member in range(max(N_BRANDS, N_FLAGS)):
        if has(members, member):
            say(reply, topic, relation, member, NONE)


@rule
def _hear_guide(need: Record, dialogue: Record, category: Record) -> int:
    """Form the credence and search preferences. Returns the weightiest credence one not yet told, or NONE."""
    dialogue.unformed &= of_kind(category, EXPERIENCE)
    candidates, weightiest, weight = of_kind(category, CREDENCE) & untold(dialogue), NONE, 0.0
    for attribute in range(category.n_attributes):
        if has(candidates, attribute) and need.weight[attribute] > weight:
            weightiest, weight = attribute, need.weight[attribute]
    return weightiest


@rule
def _tell_rules(reply: Record, need: Record, category: Record, topic: int) -> None:
    """Answer on brands, the household or ethics. The household brings the circumstances that describe it."""
    before = reply.count
    if topic == codes.BRAND:
        _tell_each(reply, codes.BRAND, codes.AVOIDS, need.avoided)
        _tell_each(reply, codes.BRAND, codes.LIKES, need.liked)
    else:
        flags = codes.HOUSEHOLD_BITS if topic == codes.HOUSEHOLD else codes.ETHICS_BITS
        _tell_each(reply, topic, codes.AVOIDS, need.forbidden & flags)
    if reply.count == before:
        say(reply, topic, codes.NO_PREFERENCE, NONE, NONE)
    for number in range(1, category.n_circumstances if topic == codes.HOUSEHOLD else 0):
        if category.circumstances[number].of_household:
            tell_circumstance(reply, need, number)


@rule
def answer(reply: Record, need: Record, dialogue: Record, category: Record, rules: Record, topic: int) -> None:
    """Answer a question on one topic, or with GUIDE, a buying guide."""
    attribute = topic
    if topic == codes.PRIORITIES:
        attribute = on_their_mind(need, dialogue, category, subkey(need.key, rng.PRIORITY), dialogue.priorities_asked)
        dialogue.priorities_asked += 1
    elif topic == codes.GUIDE:
        attribute = _hear_guide(need, dialogue, category)
    if topic == codes.PRIORITIES or topic == codes.GUIDE:  # These lead to a preference, or to nothing.
        say(reply, topic, codes.NO_PREFERENCE if attribute == NONE else codes.IS, attribute, NONE)
    if 0 <= attribute < codes.BUDGET:
        _tell_preference(reply, need, dialogue, category, rules, attribute)
    elif topic == codes.BUDGET:
        say(reply, codes.BUDGET, codes.AT_MOST, category.budget_cents[need.budget], NONE)
    elif topic == codes.OCCASION:
        _tell_occasion(reply, need)
    elif topic >= codes.FIRST_CIRCUMSTANCE:
        tell_circumstance(reply, need, topic - codes.FIRST_CIRCUMSTANCE)
    elif topic < codes.OCCASION:
        _tell_rules(reply, need, category, topic)


@rule
def tell_in_hindsight(reply: Record, need: Record, dialogue: Record, category: Record) -> None:
    """Say the occasion and a priority not yet told. That is never wrong, or it could contradict their complaint."""
    _tell_occasion(reply, need)
    attribute = on_their_mind(need, dialogue, category, subkey(need.key, rng.PRIORITY), dialogue.priorities_asked)
    say(reply, codes.PRIORITIES, codes.NO_PREFERENCE if attribute == NONE else codes.IS, attribute, NONE)
    if attribute != NONE:
        state_ideal(reply, need, dialogue, attribute, NONE)
