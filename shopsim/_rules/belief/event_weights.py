"""How far to trust each event of a history, going by its own cues and by the order that events came in."""

import numpy as np

from shopsim._catalog.layout import GLANCE_S, INT, Record, Records, record
from shopsim._rules import codes
from shopsim._rules.bit_sets import has, whole
from shopsim._rules.compile import rule

RECENT_DAYS, OLD_DAYS = 14, 180
# Factors on the events of a day on which they came back to a product, and on those of any other day.
CAME_BACK, WANDERED = 2.5, 0.5
LATER_VIEW = 0.12  # What each earlier view of the same day adds to a view's weight, since a real need narrows.
SAME_PRODUCT = 0.33  # A factor on each view of a product that they came back to, which says the same thing every time.
_PRODUCT_WORDS, _DAYS = 128, 1024  # Products and days are told apart up to these sizes.
# Scratch space: the sets of products viewed once and viewed again, and for each day its views and any coming back.
ORDER = record(
    once=(INT, _PRODUCT_WORDS), again=(INT, _PRODUCT_WORDS), views=(np.uint8, _DAYS), came_back=(np.uint8, _DAYS)
)


@rule
def cue_weight(event: Record) -> float:
    """How far to trust an event, going by its cues."""
    weight = 1.0 if event.days_ago <= RECENT_DAYS else 0.3 if event.days_ago <= OLD_DAYS else 0.1
    weight *= 0.15 if event.dwell_s < GLANCE_S else 1.0
    weight *= 0.2 if event.gift else 1.0
    weight *= 0.2 if event.shared_device else 1.0
    return 0.0 if event.kind == codes.RETURNED else weight


@rule
def weigh_order(weights: Records, events: Records, category: int, order: Record) -> None:
    """Multiply each weight by what the order of the events says. Only those in the visit's category are compared."""
    order.once[:] = 0
    order.again[:] = 0
    for index in range(len(events)):
        event = events[index]
        order.views[event.days_ago % _DAYS] = order.came_back[event.days_ago % _DAYS] = 0
        if event.category == category and event.kind == codes.VIEWED:
            word, bit = whole(event.product) // 32 % _PRODUCT_WORDS, 1 << whole(event.product) % 32
            order.again[word] |= order.once[word] & bit
            order.once[word] |= bit
    for index in range(len(events)):
        event = events[index]
        if event.category == category and event.kind == codes.VIEWED:
            day, word = event.days_ago % _DAYS, whole(event.product) // 32 % _PRODUCT_WORDS
            is_repeated = has(order.again[word], event.product % 32)
            order.came_back[day] |= is_repeated
            weights[index] *= (1 + LATER_VIEW * order.views[day]) * (SAME_PRODUCT if is_repeated else 1.0)
            order.views[day] = min(order.views[day] + 1, 3)
    for index in range(len(events)):
        if events[index].category == category:
            weights[index] *= CAME_BACK if order.came_back[events[index].days_ago % _DAYS] else WANDERED
