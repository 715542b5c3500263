"""What happens to a shopper between two visits. It never depends on what the agent did, but for the purchase.

Version 0 makes these draws in Python, in `_visit/returning/`, with bits that compiled code cannot repeat.
"""

import numpy as np

from shopsim._catalog.layout import EVENT, INT, NONE, Record, Records, record
from shopsim._catalog.world_tables import Tables
from shopsim._rules import codes, rng
from shopsim._rules.bit_sets import lowest, whole
from shopsim._rules.compile import rule
from shopsim._rules.rng import below, subkey, uniform
from shopsim._rules.shopper.arrivals import choose_category
from shopsim._rules.shopper.occasion import draw_occasion
from shopsim._rules.shopper.sessions import GIFT_CUE
from shopsim._types.config import MAX_VISITS

SHORTEST_GAP_DAYS, LONGEST_GAP_DAYS = 20, 70
HALF_YEAR_DAYS = 182
USUAL_CATEGORIES, LOYALTY = 2, 0.9  # They come back to a few categories this often.
SETTLED = 0.95  # Someone who has shopped a category before follows their lasting tastes there this closely.
LIFE_EVENTS = ("move", "baby", "raise", "pet")
_MOVE, _BABY, _RAISE, _PET = range(len(LIFE_EVENTS))
RAISE = 0.25  # Of the range of budgets.
PURCHASE_DWELL_S = 60
_OLDEST_DAYS = np.iinfo(np.int16).max
_GAP, _HAPPENS, _WHICH_EVENT, _IS_LOYAL, _WHICH_USUAL, _ELSEWHERE = range(6)  # The draws under a return's key.

# A shopper's visits so far. The arrays have an entry for each visit that has ended.
BIOGRAPHY = record(
    visits=INT,  # How many have ended.
    day=INT,  # Since the first visit.
    gap_days=INT,  # Since the last one.
    has_bought=INT,  # 1 if the last one ended in a purchase,
    purchase=EVENT,  # which is this event.
    categories=(np.int32, MAX_VISITS),
    answered=(np.int32, MAX_VISITS),  # The set of topics that they answered.
    life_events=(np.int8, MAX_VISITS),  # Which of LIFE_EVENTS came after the visit, or NONE.
)


@rule
def _note_purchase(event: Record, need: Record, product: int, category: Record) -> None:
    """Write a purchase as the history will have it."""
    is_gift = need.occasion == codes.GIFT
    event.product, event.category, event.kind = category.first + product, need.category, codes.PURCHASED
    event.days_ago, event.dwell_s, event.channel, event.shared_device = 0, PURCHASE_DWELL_S, 0, False
    event.gift = uniform(need.key, rng.WRAPPED) < GIFT_CUE[codes.FOR_A_GIFT if is_gift else codes.PAST_NEED]
    event.attribute = event.value = NONE
    if category.stocked and (event.gift or not is_gift):  # An unmarked gift's size would pass for their own.
        event.attribute, event.value = lowest(category.stocked), need.ideal[lowest(category.stocked)]


@rule
def _live(life: Record, biography: Record, key: int, drift: float) -> None:
    """Let time pass. `drift` is the chance of a life event, and the share of tastes that differ half a year on."""
    biography.gap_days = SHORTEST_GAP_DAYS + below(LONGEST_GAP_DAYS - SHORTEST_GAP_DAYS + 1, key, _GAP)
    biography.day += biography.gap_days
    event = below(len(LIFE_EVENTS), key, _WHICH_EVENT) if uniform(key, _HAPPENS) < drift else NONE
    biography.life_events[biography.visits - 1] = event
    life.moves += int(event == _MOVE)
    life.income += RAISE * (event == _RAISE)
    life.forbidden |= int(event == _BABY) << codes.SMALL_PARTS | int(event == _PET) << codes.PET_HAZARD
    life.seasonal = drift * (biography.day // HALF_YEAR_DAYS % 2)


@rule
def _next_category(need: Record, biography: Record, key: int, tables: Tables) -> int:
    """Usually that of their first visit or another usual one, and otherwise any."""
    count, usual = len(tables.categories), below(USUAL_CATEGORIES, key, _WHICH_USUAL)
    category = below(count, subkey(need.person, rng.USUAL), usual) if usual else whole(biography.categories[0])
    category = category if uniform(key, _IS_LOYAL) < LOYALTY else below(count, key, _ELSEWHERE)
    # Each category that is ruled out has a lasting substitute, or a usual one would be new every time.
    substitute = subkey(subkey(need.person, rng.INSTEAD), category)
    return choose_category(category, substitute, need.person, need.category, tables)


@rule
def come_back(visit: Record, biography: Record, settings: Record, tables: Tables) -> None:
    """Add the ended visit to the biography, and give its need the life, the key and the category of the next one."""
    need, dialogue = visit.need, visit.dialogue
    biography.categories[biography.visits] = need.category
    biography.answered[biography.visits] = dialogue.asked | dialogue.told_topics & codes.CIRCUMSTANCE_BITS
    biography.visits += 1
    biography.has_bought = dialogue.reason == codes.BOUGHT
    _note_purchase(biography.purchase, need, dialogue.purchase, tables.categories[need.category])

    key = subkey(need.key, rng.RETURN)
    _live(need.life, biography, key, settings.drift)
    need.category, need.key = _next_category(need, biography, key, tables), subkey(need.key, rng.VISIT)
    need.life.has_guest = draw_occasion(need.key) == codes.OWN_USE and uniform(need.key, rng.GUEST) < settings.guests
    need.life.settled = 0.0
    for earlier in range(biography.visits):
        need.life.settled = SETTLED if biography.categories[earlier] == need.category else need.life.settled


@rule
def add_earlier_events(events: Records, count: int, earlier: Records, biography: Record) -> int:
    """After `count` new events, put the last purchase and the earlier history. Those known longest are forgotten.

    Returns how many events there now are.
    """
    for place in range(-biography.has_bought, len(earlier)):
        if count < len(events):
            events[count] = biography.purchase if place < 0 else earlier[place]
            events[count].days_ago = min(whole(events[count].days_ago) + biography.gap_days, _OLDEST_DAYS)
            count += 1
    return count
