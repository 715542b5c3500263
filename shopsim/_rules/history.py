"""Drawing a history: a run of short errands, each with one hidden cause."""

from shopsim._rules import chance
from shopsim._rules.chance import below, has, subkey, uniform
from shopsim._rules.compile import rule
from shopsim._rules.need import (
    archetype_of,
    brand_views,
    draw_by_weight,
    forbidden_flags,
    lasting_ideal,
    usual_budget,
)
from shopsim._rules.state import (
    CARTED,
    CURIOSITY,
    FOR_A_GIFT,
    GIFT,
    HOUSEHOLD_BITS,
    HOUSEMATE,
    OUTGROWN,
    PAST_NEED,
    PRESENT_NEED,
    PURCHASED,
    RETURNED,
    SEARCHED,
    VIEWED,
)
from shopsim._world.layout import N_BUDGETS, NONE, SEARCH, Record, Records, Tables

# By cause:     present past  curious gift  mate  outgrown
# Cues are imperfect on purpose: signal sometimes shows them, and noise sometimes does not.
SAME_AISLE =    (1.0,   0.25, 0.45,   0.45, 0.45, 0.45)  # fmt: skip
NEWEST_DAYS =   (0,     5,    0,      0,    0,    120)  # fmt: skip
SPAN_DAYS =     (14,    240,  120,    120,  120,  600)  # fmt: skip
GLANCES =       (0.08,  0.08, 0.85,   0.08, 0.08, 0.08)  # fmt: skip
GIFT_CUE =      (0.02,  0.02, 0.02,   0.8,  0.02, 0.02)  # fmt: skip
SHARED_DEVICE = (0.06,  0.06, 0.06,   0.06, 0.8,  0.06)  # fmt: skip
CARTS =         (0.2,   0.45, 0.05,   0.5,  0.35, 0.5)  # fmt: skip
BUYS =          (0.0,   0.6,  0.0,    0.7,  0.5,  0.8)  # fmt: skip
RETURNS =       (0.0,   0.05, 0.0,    0.1,  0.1,  0.5)  # fmt: skip

PRESENT_SHARE = 0.3  # Of the signal.
SEARCHES = 0.6
MAX_VIEWS = 4
GLANCE_S = 12
CANDIDATES = 3
WEB, APP = 0.5, 0.92  # The rest is by voice.

# The counters of an errand's draws. Its views take their keys from _VIEW upwards.
_NOISE, _CAUSE, _WHO, _SAME, _AISLE, _DAY, _CHANNEL, _GIFT, _DEVICE, _SEARCH, _VIEWS, _ENDING, _VIEW = range(13)
_FIRST, _SECOND, _GLANCE, _DWELL, _CANDIDATE = range(5)


@rule
def lives_alone(person: int, archetype: Record) -> bool:
    has_toddler = forbidden_flags(person, archetype) & HOUSEHOLD_BITS & 1
    return not has_toddler and uniform(person, chance.HOUSEHOLD) < archetype.lives_alone


@rule
def _draw_cause(errand: int, noise: float, alone: bool) -> int:
    which = uniform(errand, _CAUSE)
    if uniform(errand, _NOISE) >= noise:
        return PRESENT_NEED if which < PRESENT_SHARE else PAST_NEED
    cause = CURIOSITY + int(which * (OUTGROWN - CURIOSITY + 1))
    return CURIOSITY if cause == HOUSEMATE and alone else cause


@rule
def _whose_taste(need: Record, errand: int, cause: int) -> int:
    if cause <= PAST_NEED:
        return int(need.person)
    if cause == HOUSEMATE:
        return subkey(need.person, chance.HOUSEMATE)
    if cause == OUTGROWN:
        return subkey(need.person, chance.FORMER_SELF)
    return subkey(errand, _WHO)


@rule
def _draw_wish(
    need: Record, cause: int, who: int, archetype: Record, aisle: Record, key: int, counter: int
) -> tuple[int, int]:
    """An attribute that the errand is about, and the value sought."""
    if cause == PRESENT_NEED:
        attribute = max(draw_by_weight(need, -1, key, counter), 0)
        return attribute, int(need.ideal[attribute])
    attribute = below(aisle.n_attributes, key, counter)
    return attribute, lasting_ideal(who, archetype, aisle, attribute)


@rule
def _draw_product(
    tables: Tables,
    aisle: Record,
    first: tuple[int, int],
    second: tuple[int, int],
    reach: float,
    shuns: tuple[int, int],
    key: int,
) -> int:
    """The most suitable of a few products that grant the first wish, from about the right price range."""
    start, end = aisle.holders[first[0], first[1]], aisle.holders[first[0], first[1] + 1]
    if start == end:
        return int(aisle.first + below(aisle.count, key, _CANDIDATE))
    chosen, chosen_merit = 0, -1.0
    for candidate in range(CANDIDATES):
        place = reach * (0.4 + 0.6 * uniform(key, _CANDIDATE + candidate))
        index = tables.holders[start + int(place * (end - start - 1) + 0.5)]
        product = tables.truths[index]
        allowed = not has(shuns[0], product.brand) and not shuns[1] & product.flags
        merit = 2.0 * allowed + aisle.match[second[0], second[1], product.values[second[0]]]
        if merit > chosen_merit:
            chosen, chosen_merit = int(index), merit
    return chosen


@rule
def _begin_errand(event: Record, need: Record, errand: int, cause: int, n_aisles: int) -> None:
    """Fill in what all of an errand's events share."""
    same = uniform(errand, _SAME) < SAME_AISLE[cause]
    event.aisle = need.aisle if same else below(n_aisles, errand, _AISLE)
    age = uniform(errand, _DAY)
    event.days_ago = NEWEST_DAYS[cause] + int(age * age * SPAN_DAYS[cause])
    channel = uniform(errand, _CHANNEL)
    event.channel = int(channel > WEB) + int(channel > APP)
    shopping_for_a_gift = cause == PRESENT_NEED and need.occasion == GIFT
    event.gift = uniform(errand, _GIFT) < GIFT_CUE[FOR_A_GIFT if shopping_for_a_gift else cause]
    event.shared_device = uniform(errand, _DEVICE) < SHARED_DEVICE[cause]


@rule
def _last_kind(errand: int, cause: int) -> int:
    """How far the last product viewed gets: into the cart, bought, or bought and sent back."""
    roll = uniform(errand, _ENDING)
    carts = CARTS[cause]
    return (
        VIEWED + int(roll < carts) + int(roll < carts * BUYS[cause]) + int(roll < carts * BUYS[cause] * RETURNS[cause])
    )


@rule
def _run_errand(events: Records, start: int, need: Record, errand: int, cause: int, tables: Tables) -> int:
    """Write a search, some views and what came of them, as far as there is room. Returns where they end."""
    _begin_errand(events[start], need, errand, cause, len(tables.aisles))
    aisle = tables.aisles[events[start].aisle]
    who = _whose_taste(need, errand, cause)
    archetype = archetype_of(who, tables.archetypes)
    rung = need.budget if cause == PRESENT_NEED else int(usual_budget(who, archetype) * (N_BUDGETS - 1))
    reach = aisle.affordable[rung] / aisle.count
    shuns = brand_views(who, archetype, aisle)[0], forbidden_flags(who, archetype)

    searches = int(uniform(errand, _SEARCH) < SEARCHES)
    looks = searches + 1 + below(MAX_VIEWS, errand, _VIEWS)
    end = min(start + looks + _last_kind(errand, cause) - VIEWED, len(events))
    for step in range(end - start):
        events[start + step] = events[start + max(step - 1, 0)]
        event = events[start + step]
        if step >= looks:
            event.kind = (CARTED, PURCHASED, RETURNED)[step - looks]
            continue
        key = subkey(errand, _VIEW + step)
        wish = _draw_wish(need, cause, who, archetype, aisle, key, _FIRST)
        glance = uniform(key, _GLANCE) < GLANCES[cause]
        dwell = uniform(key, _DWELL)
        event.dwell_s = 2 + int(dwell * (GLANCE_S - 2)) if glance else GLANCE_S + int(dwell * dwell * 150)
        event.attribute, event.value, event.product = NONE, NONE, NONE
        if step < searches:
            event.kind = SEARCHED
            if aisle.kind[wish[0]] == SEARCH:  # People type only what is easy to state.
                event.attribute, event.value = wish
        else:
            event.kind = VIEWED
            second = _draw_wish(need, cause, who, archetype, aisle, key, _SECOND)
            event.product = _draw_product(tables, aisle, wish, second, reach, shuns, key)
    return end


@rule
def draw_history(events: Records, causes: Records, need: Record, noise: float, tables: Tables) -> None:
    """Fill `events`, in no order of date. More noise turns more of the same errands into noise."""
    key = subkey(need.key, chance.HISTORY)
    alone = lives_alone(need.person, archetype_of(need.person, tables.archetypes))
    start = count = 0
    while start < len(events):
        errand = subkey(key, count)
        cause = _draw_cause(errand, noise, alone)
        end = _run_errand(events, start, need, errand, cause, tables)
        causes[start:end] = cause
        start, count = end, count + 1
