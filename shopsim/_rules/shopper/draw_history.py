"""Drawing a history: a run of short sessions, each with one hidden cause."""

from shopsim._catalog.layout import FLOAT, GLANCE_S, INT, N_BUDGETS, NONE, SEARCH, Record, Records, record
from shopsim._catalog.world_tables import Tables
from shopsim._rules import codes, rng
from shopsim._rules.compile import rule
from shopsim._rules.records import FOCUS_POINTS
from shopsim._rules.rng import has, part, subkey, uniform, whole
from shopsim._rules.shopper.constraints import NO_BUDGET, broken_constraints
from shopsim._rules.shopper.need import (
    archetype_of,
    brand_views,
    forbidden_flags,
    lasting_ideal,
    present_self,
    usual_budget,
)
from shopsim._rules.shopper.real_people import stated_budget_level

# Cues are imperfect on purpose: signal sometimes shows them, and noise sometimes does not.
# fmt: off
#                present past   curious gift   mate   outgrown
SAME_CATEGORY =    (1.0,    0.2,   0.5,    0.5,   0.5,   0.5)
NEWEST_DAYS =   (0,      5,     0,      0,     0,     120)
SPAN_DAYS =     (14,     240,   120,    120,   120,   600)
GLANCES =       (0.08,   0.08,  0.85,   0.08,  0.08,  0.08)
GIFT_CUE =      (0.02,   0.02,  0.02,   0.85,  0.02,  0.02)
SHARED_DEVICE = (0.05,   0.05,  0.05,   0.05,  0.85,  0.05)
CARTS =         (0.2,    0.45,  0.05,   0.5,   0.35,  0.5)
BUYS =          (0.0,    0.6,   0.0,    0.7,   0.5,   0.8)
RETURNS =       (0.0,    0.05,  0.0,    0.1,   0.1,   0.5)
# fmt: on

PRESENT_SHARE = 0.15  # Of the signal.
SEARCHES = 0.6
MAX_VIEWS = 4
LONGEST_DWELL_S = 160
CANDIDATES = 2
WEB, APP = 0.5, 0.92  # The rest is by voice.
CHEAPEST, DEAREST = 0.3, 1.15  # People look at prices from this far up to their budget, to a little over it.

# A run of events with one cause. `who` is the key of the person whose taste it follows, and `reach` the share of the
# category that they can afford. It keeps away from the sets of brands and flags that are avoided and forbidden.
SESSION = record(cause=INT, who=INT, reach=FLOAT, avoided=INT, forbidden=INT)

# The keys under a session's own, and the parts of each.
_WHY, _CUES, _WHO, _FIRST_STEP = range(4)
_CAUSE, _SAME, _SEARCH, _VIEWS, _ENDING = range(5)
_DAY, _CHANNEL, _GIFT, _DEVICE = range(4)
_WISH, _SECOND_WISH, _GLANCE, _DWELL, _CANDIDATE = range(5)


@rule
def lives_alone(person: int, archetype: Record) -> bool:
    """Whether nobody else uses their account."""
    has_toddler = has(forbidden_flags(person, archetype), codes.SMALL_PARTS)
    return not has_toddler and uniform(person, rng.HOUSEHOLD) < archetype.lives_alone


@rule
def _draw_cause(key: int, noise: float, alone: bool) -> int:
    """Why a session happened. It is noise with the chance `noise`."""
    which = part(subkey(key, _WHY), _CAUSE)
    signal = codes.PRESENT_NEED if which < PRESENT_SHARE else codes.PAST_NEED
    cause = codes.CURIOSITY + int(which * (codes.OUTGROWN - codes.CURIOSITY + 1))
    cause = codes.CURIOSITY if cause == codes.HOUSEMATE and alone else cause
    return cause if part(key, 0) < noise else signal


@rule
def _plan(session: Record, key: int, need: Record, category: Record, archetypes: Records) -> None:
    """Settle whose taste the session follows, how dear it goes, and which constraints it keeps to."""
    own = session.cause <= codes.PAST_NEED
    known = rng.HOUSEMATE if session.cause == codes.HOUSEMATE else rng.FORMER_SELF
    other = subkey(need.person, known) if session.cause >= codes.HOUSEMATE else subkey(key, _WHO)
    session.who = need.person if own else other
    archetype = archetype_of(session.who, archetypes)
    usual = int(min(usual_budget(session.who, archetype) + own * need.life.income, 1.0) * (N_BUDGETS - 1))
    if archetype.known.budget_cents[0]:
        usual = max(stated_budget_level(archetype.known, category, uniform(session.who, rng.BUDGET)), 0)
    session.reach = category.affordable[need.budget if session.cause == codes.PRESENT_NEED else usual] / category.count
    session.avoided = session.forbidden = 0
    if own:
        session.avoided = brand_views(need.person, archetype, category)[0]
        session.forbidden = forbidden_flags(need.person, archetype) | need.life.forbidden


@rule
def _draw_wish(roll: float, session: Record, need: Record, archetypes: Records, category: Record) -> tuple[int, int]:
    """An attribute that the session is about, and the value sought."""
    if session.cause == codes.PRESENT_NEED:
        attribute = need.focus[int(roll * FOCUS_POINTS)]
        return attribute, need.ideal[attribute]
    attribute = int(roll * category.n_attributes)
    who = present_self(need, category, attribute) if session.cause == codes.PAST_NEED else session.who
    return attribute, lasting_ideal(who, archetype_of(who, archetypes), category, attribute)


@rule
def _draw_product(
    key: int, wish: tuple[int, int], second: tuple[int, int], session: Record, category: Record, tables: Tables
) -> int:
    """The more suitable of two products that grant the first wish, from about the right price range."""
    start, end = category.holders[wish[0], wish[1]], category.holders[wish[0], wish[1] + 1]
    if start == end:
        start, end = category.holders[wish[0], 0], category.holders[wish[0], -1]
    chosen, chosen_merit = 0, -1.0
    for candidate in range(CANDIDATES):
        place = min(session.reach * (CHEAPEST + (DEAREST - CHEAPEST) * part(key, _CANDIDATE + candidate)), 1.0)
        index = tables.holders[start + int(place * (end - start - 1) + 0.5)]
        product = tables.truths[index]
        allowed = broken_constraints((NO_BUDGET, session.avoided, session.forbidden), product) == 0
        merit = 2.0 * allowed + category.match[second[0], second[1], product.values[second[0]]]
        chosen = index if merit > chosen_merit else chosen
        chosen_merit = max(merit, chosen_merit)
    return chosen


@rule
def _draw_cues(event: Record, key: int, cause: int, need: Record) -> None:
    """Draw what all of a session's events share: the day, the channel, the gift cue and the device."""
    age, channel = part(key, _DAY), part(key, _CHANNEL)
    event.days_ago = NEWEST_DAYS[cause] + int(age * age * SPAN_DAYS[cause])
    event.channel = int(channel > WEB) + int(channel > APP)
    shopping_for_a_gift = cause == codes.PRESENT_NEED and need.occasion == codes.GIFT
    event.gift = part(key, _GIFT) < GIFT_CUE[codes.FOR_A_GIFT if shopping_for_a_gift else cause]
    event.shared_device = part(key, _DEVICE) < SHARED_DEVICE[cause]


@rule
def _draw_dwell_s(key: int, cause: int) -> int:
    """The time spent on a page, which is a glance or a proper look."""
    roll = part(key, _DWELL)
    glance_s, look_s = 2 + roll * (GLANCE_S - 2), GLANCE_S + roll * roll * (LONGEST_DWELL_S - GLANCE_S)
    return int(glance_s if part(key, _GLANCE) < GLANCES[cause] else look_s)


@rule
def _draw_sequels(roll: float, cause: int) -> int:
    """How many of these follow the last view: into the cart, bought, sent back."""
    carts, buys = CARTS[cause], CARTS[cause] * BUYS[cause]
    return int(roll < carts) + int(roll < buys) + int(roll < buys * RETURNS[cause])


@rule
def _draw_session(events: Records, start: int, session: Record, key: int, need: Record, tables: Tables) -> int:
    """Write a search, some views and what came of them, as far as there is room. Returns where they end."""
    why, cause, first = subkey(key, _WHY), session.cause, events[start]
    anywhere = (key >> 32) * len(tables.categories) >> 31
    first.category = need.category if part(why, _SAME) < SAME_CATEGORY[cause] else anywhere
    _draw_cues(first, subkey(key, _CUES), cause, need)
    category = tables.categories[first.category]
    _plan(session, key, need, category, tables.archetypes)

    searches = int(part(why, _SEARCH) < SEARCHES)
    looked = min(start + searches + 1 + int(part(why, _VIEWS) * MAX_VIEWS), len(events))
    end = min(looked + _draw_sequels(part(why, _ENDING), cause), len(events))
    for place in range(start, looked):
        events[place] = first
        event, step = events[place], subkey(key, _FIRST_STEP + place - start)
        wish = _draw_wish(part(step, _WISH), session, need, tables.archetypes, category)
        event.dwell_s = _draw_dwell_s(step, cause)
        if place < start + searches:
            typed = category.kind[wish[0]] == SEARCH  # People type only what is easy to state.
            event.kind, event.product = codes.SEARCHED, NONE
            event.attribute, event.value = wish[0] if typed else NONE, wish[1] if typed else NONE
        else:
            second = _draw_wish(part(step, _SECOND_WISH), session, need, tables.archetypes, category)
            event.kind, event.product = codes.VIEWED, _draw_product(step, wish, second, session, category, tables)
            event.attribute, event.value = NONE, NONE
    for place in range(looked, end):
        events[place] = events[place - 1]
        events[place].kind += 1
    return end


@rule
def draw_history(events: Records, session: Record, causes: Records, need: Record, noise: float, tables: Tables) -> None:
    """Fill `events`, in no order of date. More noise turns more of the same sessions into noise."""
    history_key = subkey(need.key, rng.HISTORY)
    alone = lives_alone(need.person, archetype_of(need.person, tables.archetypes))
    start = count = 0
    while start < len(events):
        key = subkey(history_key, count)
        session.cause = _draw_cause(key, noise, alone)
        end = _draw_session(events, start, session, key, need, tables)
        if len(causes):
            causes[start:end] = session.cause
        start, count = end, count + 1


@rule
def first_history(events: Records, session: Record, causes: Records, need: Record, noise: float, tables: Tables) -> int:
    """The newest events of their log, or without one a drawn history. Returns how many there are."""
    known = archetype_of(need.person, tables.archetypes).known
    if not known.is_logged:
        draw_history(events, session, causes, need, noise, tables)
        return len(events)
    count = min(len(events), whole(known.n_events))
    for place in range(count):  # Oldest first, which orders those of one day.
        events[place] = tables.logged[known.first_event + count - 1 - place]
    causes[:] = codes.LOGGED
    return count
