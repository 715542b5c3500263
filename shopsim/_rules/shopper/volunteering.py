"""What the shopper says unasked: in their opening request, after an answer, and after a look."""

from shopsim._catalog.layout import NONE, Record
from shopsim._rules import codes, rng
from shopsim._rules.bit_sets import has, lowest
from shopsim._rules.compile import rule
from shopsim._rules.rng import member, subkey, uniform
from shopsim._rules.shopper.disclose import on_their_mind, say, state_ideal, tell_circumstance, untold
from shopsim._rules.shopper.utility import cares, draw_by_weight, implied_ideals

STATES_ONE, STATES_TWO = 0.14, 0.04  # The shares of opening requests that state so many preferences.
USE_SHARE = 0.1  # Of the circumstances that requests give. The rest are personal ones.
# A request that says much gives each formed preference, circumstance and the budget with the first chance. Twice as
# many say a little, with the second.
MUCH, A_LITTLE = 0.8, 0.25
CIRCUMSTANCE_SHARE, BUDGET_SHARE = 0.1, 0.1  # Of what is added to answers. The rest is preferences.
_DETAIL, _CIRCUMSTANCE, _WHICH, _BUDGET, _EACH_CIRCUMSTANCE = range(20, 25)  # Counters, after those of the attributes.


@rule
def _telling_circumstances(need: Record, dialogue: Record, category: Record) -> int:
    """The set of circumstances that bear on this need and have not been told."""
    telling = 0
    for attribute in range(category.n_attributes):
        if implied_ideals(need.circumstances, need.occasion == codes.GIFT, category, attribute):
            telling |= 1 << category.settled_by[attribute]
    return telling & ~(dialogue.told_topics >> codes.FIRST_CIRCUMSTANCE)  # type: ignore[no-any-return]


@rule
def open_request(reply: Record, need: Record, dialogue: Record, category: Record, settings: Record) -> None:
    """Make the opening request. Most state no preference, and the setting `request_detail` adds a share of them."""
    key, manner = subkey(need.key, rng.REQUEST), dialogue.manner
    roll = uniform(key, _DETAIL)
    detail = MUCH if roll < manner.opens_with_much else A_LITTLE if roll < 3 * manner.opens_with_much else 0.0
    telling, first = _telling_circumstances(need, dialogue, category), NONE
    if telling and uniform(key, _CIRCUMSTANCE) < manner.opens_with_circumstance:
        first = (
            lowest(telling)
            if telling < 2 or uniform(key, _WHICH) < USE_SHARE
            else member(telling & ~1, key, _WHICH + 20)
        )
    for number in range(category.n_circumstances):
        if number == first or (has(telling, number) and uniform(key, _EACH_CIRCUMSTANCE + number) < detail):
            tell_circumstance(reply, need, number)

    roll = uniform(key, 0)
    for stated in range(int(roll < STATES_ONE + STATES_TWO) + int(roll < STATES_TWO)):
        attribute = on_their_mind(need, dialogue, category, key, 1 + stated)
        if attribute != NONE:
            state_ideal(reply, need, dialogue, attribute, NONE)
    share = max(detail, settings.request_detail)
    left = untold(dialogue) if share else 0
    for attribute in range(category.n_attributes):
        if has(left, attribute) and cares(need, attribute) and uniform(key, 3 + attribute) < share:
            state_ideal(reply, need, dialogue, attribute, NONE)
    if uniform(key, _BUDGET) < detail:
        say(reply, codes.BUDGET, codes.AT_MOST, category.budget_cents[need.budget], NONE)


@rule
def volunteered_topic(need: Record, dialogue: Record, category: Record) -> int:
    """The topic on which they add something to the answer that they have just given, or NONE."""
    key = subkey(subkey(need.key, rng.ASIDE), dialogue.answers)
    if uniform(key, 0) >= dialogue.manner.volunteers:
        return NONE
    roll, telling = uniform(key, 1), _telling_circumstances(need, dialogue, category)
    attribute = on_their_mind(need, dialogue, category, key, 2)
    if telling and (roll < CIRCUMSTANCE_SHARE or attribute == NONE):
        return codes.FIRST_CIRCUMSTANCE + member(telling, key, 3)
    if not has(dialogue.told_topics, codes.BUDGET) and (roll > 1 - BUDGET_SHARE or attribute == NONE):
        return codes.BUDGET
    return attribute


@rule
def wonder(reply: Record, need: Record, dialogue: Record, category: Record, product: int) -> None:
    """After a look at a product they may wonder about an attribute that matters, but that they cannot yet judge."""
    key = subkey(subkey(need.key, rng.CRITIQUE), product)
    if uniform(key, 10) < dialogue.manner.wonders:
        attribute = draw_by_weight(need, dialogue.unformed, 0, category, 0.0, key, 11)
        if attribute != NONE:
            say(reply, attribute, codes.WONDERS, NONE, NONE)
            reply.asides += 1
