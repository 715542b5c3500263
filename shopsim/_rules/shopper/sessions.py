"""Drawing one session of a history: a search, some views and what came of them, all with one hidden cause."""

from shopsim._catalog.layout import FLOAT, GLANCE_S, INT, N_BUDGETS, NONE, SEARCH, Record, Records, record
from shopsim._catalog.world_tables import Tables
from shopsim._rules import codes, rng
from shopsim._rules.bit_sets import has, lowest, whole
from shopsim._rules.compile import rule
from shopsim._rules.prefetch import prefetch
from shopsim._rules.records import FOCUS_POINTS
from shopsim._rules.rng import below, member, part, subkey, uniform
from shopsim._rules.shopper.constraints import NO_BUDGET, broken_constraints, requirement
from shopsim._rules.shopper.person import (
    archetype_of,
    brand_views,
    draw_circumstance,
    forbidden_flags,
    lasting_ideal,
    present_self,
    settled_ideal,
    usual_budget,
)
from shopsim._rules.shopper.real_people import stated_budget_level
from shopsim._rules.shopper.utility import implied_ideals, utility
from shopsim._types.catalog import MAX_CIRCUMSTANCES

# Cues are imperfect on purpose: signal sometimes shows them, and noise sometimes does not.
# fmt: off
#                present past   curious gift   mate   outgrown
SAME_CATEGORY = (1.0,    0.2,   0.5,    0.5,   0.5,   0.5)
NEWEST_DAYS =   (0,      5,     0,      0,     0,     120)
SPAN_DAYS =     (14,     240,   120,    120,   120,   600)
GLANCES =       (0.08,   0.08,  0.85,   0.08,  0.08,  0.08)
GIFT_CUE =      (0.02,   0.02,  0.02,   0.85,  0.02,  0.02)
SHARED_DEVICE = (0.05,   0.05,  0.05,   0.05,  0.85,  0.05)
CARTS =         (0.2,    0.45,  0.05,   0.5,   0.35,  0.5)
BUYS =          (0.0,    0.6,   0.0,    0.7,   0.5,   0.8)
RETURNS =       (0.0,    0.05,  0.0,    0.1,   0.1,   0.5)
COMES_BACK =    (1.0,    0.1,   0.0,    0.05,  0.05,  0.05) # As a share of the parameter `revisits`.
# fmt: on

SEARCHES = 0.6
MAX_VIEWS = 4
LONGEST_DWELL_S = 160
CANDIDATES = 2
MOST_CANDIDATES = 8  # They look through this many for one that meets their requirements.
TELLING_SHARE = 0.6  # Of the wishes in their own past sessions, those that follow from a circumstance or an essential.
WEB, APP = 0.5, 0.92  # The rest is by voice.
CHEAPEST, DEAREST = 0.3, 1.15  # People look at prices from this far up to their budget, to a little over it.

# A run of events with one cause.
SESSION = record(
    cause=INT,
    seeming_cause=INT,  # The cause that its cues are drawn for. It differs if they are unreliable.
    who=INT,  # The key of the person whose taste it follows.
    reach=FLOAT,  # The share of the category that they can afford.
    avoided=INT,  # It keeps away from this set of brands,
    forbidden=INT,  # from this set of flags,
    requirements=INT,  # and from whatever misses these.
    household=INT,  # The shopper's own.
    circumstances=(INT, MAX_CIRCUMSTANCES),  # The shopper's lasting ones in its category, if it is about a past need.
    settled=INT,  # The set of attributes that those settle, with the essentials.
    favorite=INT,  # The product that they keep coming back to for the present need, or NONE.
)

# The keys under a session's own, and the parts of each.
WHY, _CUES, _WHO, _FIRST_STEP = range(4)
_ORDER = 20
CAUSE, _SAME, _SEARCH, _VIEWS, _ENDING = range(5)
_DAY, _CHANNEL, _GIFT, _DEVICE = range(4)
_RELIABLE, _SEEMING, _COMES_BACK = range(3)
_WISH, _SECOND_WISH, _GLANCE, _DWELL, _CANDIDATE = range(5)


@rule
def _own_ideal(session: Record, need: Record, category: Record, attribute: int) -> int:
    """The shopper's lasting ideal for an attribute in the session's set `settled`."""
    implied = implied_ideals(session.circumstances, False, category, attribute)
    return settled_ideal(need.person, need.life.moves, implied, category, attribute)


@rule
def _plan_past_need(session: Record, need: Record, category: Record) -> None:
    """Settle what the shopper's circumstances and essentials ask for in a category, which leaves traces of them."""
    for number in range(category.n_circumstances):
        circumstance = category.circumstances[number]
        session.circumstances[number] = draw_circumstance(circumstance, need.person, session.household, need.life.moves)
    for attribute in range(category.n_attributes):
        is_essential = has(category.essentials, attribute)
        if is_essential or implied_ideals(session.circumstances, False, category, attribute):
            session.settled |= 1 << attribute
        if is_essential:
            session.requirements |= requirement(category, attribute, _own_ideal(session, need, category, attribute))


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
    session.avoided = session.forbidden = session.requirements = session.settled = 0
    if own:
        session.avoided = brand_views(need.person, archetype, category)[0]
        session.forbidden = forbidden_flags(need.person, archetype) | need.life.forbidden
    if session.cause == codes.PRESENT_NEED:
        session.requirements = need.requirements
    elif own and category.n_requirable + category.n_circumstances:
        _plan_past_need(session, need, category)


@rule
def _draw_wish(roll: float, session: Record, need: Record, archetypes: Records, category: Record) -> tuple[int, int]:
    """An attribute that the session is about, and the value sought."""
    if session.cause == codes.PRESENT_NEED:
        attribute = need.focus[int(roll * FOCUS_POINTS)]
        return attribute, need.ideal[attribute]
    attribute = int(roll * category.n_attributes)
    if session.settled and uniform(int(roll * 2048), session.who) < TELLING_SHARE:
        attribute = member(session.settled, int(roll * 2048), 0)
    if has(session.settled, attribute):
        return attribute, _own_ideal(session, need, category, attribute)
    who = present_self(need, category, attribute) if session.cause == codes.PAST_NEED else session.who
    return attribute, lasting_ideal(who, archetype_of(who, archetypes), category, attribute)


@rule
def _candidate(key: int, nth: int, wish: tuple[int, int], session: Record, category: Record, tables: Tables) -> int:
    """A product that grants a wish, from about the right price range."""
    attribute, value = wish
    start, end = category.holders[attribute, value], category.holders[attribute, value + 1]
    if start == end:
        start, end = category.holders[attribute, 0], category.holders[attribute, -1]
    roll = part(key, _CANDIDATE + nth) if nth < CANDIDATES else uniform(key, nth)
    place = min(session.reach * (CHEAPEST + (DEAREST - CHEAPEST) * roll), 1.0)
    return whole(tables.holders[start + int(place * (end - start - 1) + 0.5)])


@rule
def _draw_product(
    key: int, wish: tuple[int, int], narrowing: int, session: Record, need: Record, category: Record, tables: Tables
) -> int:
    """Of a few products that grant a first wish, the one that best suits a second.

    If `narrowing` is not 0, they compare that many more products, and by all that they want.
    """
    first_two = _candidate(key, 0, wish, session, category, tables), _candidate(key, 1, wish, session, category, tables)
    prefetch(tables.truths, first_two[0])  # They arrive while the second wish is drawn.
    prefetch(tables.truths, first_two[1])
    second, second_value = _draw_wish(part(key, _SECOND_WISH), session, need, tables.archetypes, category)
    constraints = NO_BUDGET, session.avoided, session.forbidden, session.requirements
    if not session.requirements and not narrowing:  # Most views, so they have a path with no loop or branch.
        one, other = tables.truths[first_two[0]], tables.truths[first_two[1]]
        fits = category.match[second, second_value]
        merit = 2.0 * (broken_constraints(constraints, one) == 0) + fits[one.values[second]]
        other_merit = 2.0 * (broken_constraints(constraints, other) == 0) + fits[other.values[second]]
        return whole(first_two[0] + (first_two[1] - first_two[0]) * (other_merit > merit))
    chosen, chosen_merit, is_found = 0, -1.0, False
    for nth in range(MOST_CANDIDATES):
        if is_found & (nth >= CANDIDATES + narrowing):
            break
        index = _candidate(key, nth, wish, session, category, tables)
        product = tables.truths[index]
        allowed = broken_constraints(constraints, product) == 0
        fit = utility(need, product) / 4 if narrowing else category.match[second, second_value, product.values[second]]
        merit, is_found = 2.0 * allowed + fit, is_found | allowed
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
def _draw_category(key: int, session: Record, need: Record, categories: Records) -> int:
    """The category of the present need, or any other that is not held out and that their household could want."""
    anywhere = (key >> 32) * len(categories) >> 31
    other = categories[anywhere]
    is_foreign = other.households and not other.households & session.household and session.cause <= codes.PAST_NEED
    stays = part(subkey(key, WHY), _SAME) < SAME_CATEGORY[session.cause] or is_foreign
    while not stays and categories[anywhere].held_out:
        key = subkey(key, _ORDER)
        anywhere = below(len(categories), key, 0)
        stays = categories[anywhere].households != 0
    return whole(need.category if stays else anywhere)


@rule
def _draw_look(
    event: Record, key: int, nth: int, session: Record, need: Record, tables: Tables, revisits: float
) -> None:
    """Fill in a session's search, if `nth` is NONE, or else its `nth` view.

    Where order matters, a present need narrows with each view, and curiosity wanders to a new taste.
    """
    category = tables.categories[event.category]
    if revisits and session.cause == codes.CURIOSITY:
        session.who = key
    wish = _draw_wish(part(key, _WISH), session, need, tables.archetypes, category)
    event.dwell_s, event.attribute, event.value = _draw_dwell_s(key, session.seeming_cause), NONE, NONE
    if nth == NONE:
        event.kind, event.product = codes.SEARCHED, NONE
        if category.kind[wish[0]] == SEARCH:  # People type only what is easy to state.
            event.attribute, event.value = wish
    else:
        narrowing = 2 * nth if revisits and session.cause == codes.PRESENT_NEED else 0
        event.kind = codes.VIEWED
        event.product = _draw_product(key, wish, narrowing, session, need, category, tables)


@rule
def _come_back(views: Records, session: Record) -> None:
    """Make a session's last view one of a product already seen: the present need's favorite, or the session's first."""
    if session.cause == codes.PRESENT_NEED and session.favorite != NONE:
        views[len(views) - 1].product = session.favorite
    else:
        views[len(views) - 1].product = views[max(len(views) - 3, 0)].product


@rule
def _choose_option(event: Record, session: Record, need: Record, category: Record, product: Record) -> None:
    """Record which of a stocked attribute's values went into the cart. It is their own, if the product offers it."""
    attribute = lowest(category.stocked)
    if session.cause == codes.PRESENT_NEED:
        value = whole(need.ideal[attribute])
    elif session.cause == codes.PAST_NEED:
        value = _own_ideal(session, need, category, attribute)
    else:
        value = settled_ideal(session.who, 0, 0, category, attribute)
    is_offered = product.misses & requirement(category, attribute, value) == 0
    event.attribute, event.value = (attribute, value) if is_offered else (NONE, NONE)


@rule
def draw_session(
    events: Records, start: int, session: Record, key: int, need: Record, tables: Tables, settings: Record
) -> int:
    """Write a search, some views and what came of them, as far as there is room. Returns where they end."""
    why, order, first, revisits = subkey(key, WHY), subkey(key, _ORDER), events[start], settings.rules.revisits
    is_reliable = part(order, _RELIABLE) < settings.cue_reliability
    session.seeming_cause = session.cause if is_reliable else int(part(order, _SEEMING) * codes.LOGGED)
    first.category = _draw_category(key, session, need, tables.categories)
    _draw_cues(first, subkey(key, _CUES), session.seeming_cause, need)
    category = tables.categories[first.category]
    _plan(session, key, need, category, tables.archetypes)

    first_view = start + int(part(why, _SEARCH) < SEARCHES)
    looked = min(first_view + 1 + int(part(why, _VIEWS) * MAX_VIEWS), len(events))
    end = min(looked + _draw_sequels(part(why, _ENDING), session.cause), len(events))
    for place in range(start, looked):
        events[place] = first
        step = subkey(key, _FIRST_STEP + place - start)
        _draw_look(events[place], step, place - first_view, session, need, tables, revisits)
    if looked > first_view:
        if part(order, _COMES_BACK) < revisits * COMES_BACK[session.cause]:
            _come_back(events[first_view:looked], session)
        if session.cause == codes.PRESENT_NEED:
            session.favorite = events[looked - 1].product
    for place in range(looked, end):
        events[place] = events[place - 1]
        events[place].kind += 1
        if category.stocked:
            _choose_option(events[place], session, need, category, tables.truths[events[place].product])
    return end
