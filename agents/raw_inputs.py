"""Raw observations and listings, laid out as the inputs of the `end_to_end` network. Nothing is inferred here.

A product is a row of *slots*: one for each value of each attribute, each brand, each flag and each budget level.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

# The raw environment's sizes and codes, as `feature_names` and `code_names` give them.
ATTRIBUTES, VALUES, BRANDS, FLAGS, LEVELS, CIRCUMSTANCES, CIRCUMSTANCE_VALUES = 12, 8, 16, 5, 12, 4, 5
BUDGET, BRAND, HOUSEHOLD, ETHICS, OCCASION, PRIORITIES, GUIDE, VERDICT, FIRST_CIRCUMSTANCE = range(12, 21)
TOPICS, RELATIONS, VOICES, VERDICTS = 24, 14, 4, 4
PREFERS, NO_PREFERENCE, UNSURE, REQUIRES, WONDERS = 0, 2, 3, 9, 12
VIEW, GIFT = 1, 1

BRAND_SLOT, FLAG_SLOT, BUDGET_SLOT, PRICE_SLOT = np.cumsum([ATTRIBUTES * VALUES, BRANDS, FLAGS, LEVELS]).tolist()
SLOTS = PRICE_SLOT + 3  # The last are the price's rank, the rating, and 1 for a product that exists.
NOMINAL, ORDINAL, GRADED, STOCKED, OF_BRAND, OF_FLAG, OF_BUDGET, OF_OTHER = range(SLOT_TYPES := 8)
# For each topic that is about slots: its first slot, how many it has, and the slot of its value 0.
_FIRST = np.array([*range(0, BRAND_SLOT, VALUES), BUDGET_SLOT, BRAND_SLOT, FLAG_SLOT, FLAG_SLOT + 2])
_WIDTH = np.array([*[VALUES] * ATTRIBUTES, LEVELS, BRANDS, 2, 3])
_ORIGIN = np.minimum(_FIRST, [*_FIRST[:ETHICS], FLAG_SLOT])

AGES_DAYS, GLANCE_S = (15, 60, 181), 12
CUES = (5, len(AGES_DAYS) + 1, 2, 2, 2, 2, 2)  # Kind, age, glance, gift, shared device, this category, a gift visit.
ORDERS = (2, 2, 4)  # They came back to a product that day, this is that product, and the day's views before it.
WORDINGS = (SLOT_TYPES, RELATIONS, 12, 8)  # The slot's type, the relation, how it was put, and how far the value is.
SUMMARY = 2 * TOPICS + VOICES + VERDICTS + 4


class Shop(NamedTuple):
    """A catalog, with a row for each category."""

    products: Array  # [category, product, slot]
    mean: Array  # [category, slot], over its products,
    spread: Array  # and their standard deviation.
    types: Array  # [category, slot]: its place among the SLOT_TYPES, and after those again for an essential.
    traits: Array  # [category, attribute, trait]: whether it is essential, judged on sight, or a credence attribute.
    sizes: Array  # How many products it has.


class Inputs(NamedTuple):
    """A batch of observations. Lists of things have an `_of` beside them, which says whose each thing is."""

    category: Array
    summary: Array  # What topics came up, the voice, the verdicts so far, and how the visit stands.
    told: Array  # [observation, topic]: whether they have said all that they can about it.
    unsure: Array  # [observation, attribute]: whether it matters, but they could not say what they want.
    cues: Array  # [observation, event]: a number below the product of CUES.
    price_ranks: Array  # [observation, event], or 0 without a product.
    # The events of this category that have a product.
    seen: Array  # The product's row among all categories' products.
    seen_cues: Array
    seen_orders: Array
    seen_of: Array
    # Those that name a value: a search, or a size in the cart.
    named_slots: Array  # Counted across the batch.
    named_cues: Array
    # What each fact says about each of its topic's slots.
    wordings: Array
    worded_slots: Array  # Counted across the batch.
    circumstances: Array  # Numbered across categories.
    circumstances_of: Array
    shown: Array  # The product's place in its category.
    verdicts: Array
    shown_of: Array


def shop_of(listings: Any) -> Shop:
    """Lay out `env.listings`, which is also `view.catalog.listings`."""
    count = listings.count
    products = np.zeros((len(count), count.max(), SLOTS), np.float32)
    for category, (first, size) in enumerate(zip(listings.first, count, strict=True)):
        rows = slice(first, first + size)
        values = listings.values[rows]
        lacked = values.any(axis=0) & ~values  # What counts about a stocked attribute is which values are missing.
        columns = [
            np.where(listings.stocked[category, :, None], lacked, values).reshape(size, -1),
            listings.brand[rows, None] == np.arange(BRANDS),
            listings.flags[rows],
            listings.budget_level[rows, None] >= np.arange(LEVELS),
            np.c_[np.arange(size) / size, np.nan_to_num(listings.rating[rows] / 5, nan=0.8), np.ones(size)],
        ]
        products[category, :size] = np.concatenate(columns, axis=1)
    mean = products.sum(axis=1) / count[:, None].astype(np.float32)
    of_attributes = np.where(listings.stocked, STOCKED, listings.scale.clip(0)) + SLOT_TYPES * listings.essential
    others = np.repeat([OF_BRAND, OF_FLAG, OF_BUDGET, OF_OTHER], [BRANDS, FLAGS, LEVELS, SLOTS - PRICE_SLOT])
    types = np.concatenate([of_attributes.repeat(VALUES, axis=1), np.tile(others, (len(count), 1))], axis=1)
    traits = np.stack([listings.essential, listings.kind == 1, listings.kind == 2], axis=-1).astype(np.float32)
    return Shop(products, mean, np.sqrt(mean * (1 - mean) + 0.01), types, traits, count.copy())


def _number(sizes: tuple[int, ...], *digits: Any) -> Array:
    """One number for each combination of digits, which run up to `sizes`."""
    number: Any = 0
    for size, digit in zip(sizes, digits, strict=True):
        number = number * size + digit
    return np.asarray(number, np.int64)


def _read_history(history: Array, category: Array, is_gift: Array, shop: Shop) -> dict[str, Array]:
    kind, where, product, attribute, value, days_ago, dwell_s, _, gift, device = np.moveaxis(history, -1, 0).copy()
    here, age = where == category[:, None], sum((days_ago >= days).astype(np.int16) for days in AGES_DAYS)
    cues = _number(CUES, kind, age, dwell_s < GLANCE_S, gift, device, here, is_gift[:, None]).clip(0)
    seen, named = (np.flatnonzero(here & (column >= 0)) for column in (product, attribute))
    seen_of, products, is_view = seen // max(history.shape[1], 1), product.take(seen), kind.take(seen) == VIEW
    keys = seen_of * shop.products.shape[1] + products
    is_repeated = np.bincount(keys[is_view], minlength=len(category) * shop.products.shape[1])[keys] > 1
    starts_a_day = np.diff(seen_of << 16 | days_ago.take(seen), prepend=-1) != 0
    day = starts_a_day.cumsum() - 1
    earlier_that_day = (np.arange(len(seen)) - np.flatnonzero(starts_a_day)[day]).clip(max=ORDERS[-1] - 1)
    named_of = named // max(history.shape[1], 1)
    return {
        "cues": cues,
        "price_ranks": np.where(product >= 0, (product + 1) / shop.sizes.astype(np.float32)[where], np.float32(0)),
        "seen": category[seen_of] * shop.products.shape[1] + products,
        "seen_cues": cues.take(seen),
        "seen_orders": _number(ORDERS, (np.bincount(day, is_repeated) > 0)[day], is_repeated, earlier_that_day),
        "seen_of": seen_of,
        "named_slots": named_of * SLOTS + attribute.take(named) * VALUES + value.take(named),
        "named_cues": cues.take(named),
    }


def _word_slots(owner: Array, facts: Array, category: Array, shop: Shop) -> dict[str, Array]:
    """Spread each fact over the slots of its topic."""
    about_slots = np.flatnonzero(facts[:, 1] <= ETHICS)
    widths = _WIDTH[facts[about_slots, 1]]
    each = about_slots.repeat(widths)
    _, topic, relation, value, product, strength, hedged = facts[each].T
    slot = _FIRST[topic] + np.arange(len(each)) - (widths.cumsum() - widths).repeat(widths)
    kind, distance = shop.types[category[owner[each]], slot] % SLOT_TYPES, slot - _ORIGIN[topic] - value
    is_ordered = (kind == ORDINAL) | (kind == GRADED) | (kind == OF_BUDGET)
    distance = np.where(value < 0, 7, np.where(is_ordered, distance.clip(-3, 3) + 3, distance == 0))
    manner = strength + 3 * hedged + 6 * (product >= 0)
    return {"wordings": _number(WORDINGS, kind, relation, manner, distance), "worded_slots": owner[each] * SLOTS + slot}


def inputs_of(observations: dict[str, Array], shop: Shop) -> Inputs:
    """Lay out a batch of raw observations."""
    category, (effort_s, _, impatient, voice, *_) = observations["category"], observations["status"].T
    owner, row = np.nonzero(observations["facts"][:, :, 1] >= 0)
    facts = observations["facts"][owner, row].astype(np.int64)
    _, topic, relation, value, product, _, _ = facts.T

    def mark(which: Array, column: Array | int, width: int) -> Array:
        """For each observation and column, whether one of these facts falls there."""
        marks = np.zeros((len(category), width), np.bool_)
        marks[owner[which], np.broadcast_to(column, owner.shape)[which]] = True
        return marks

    is_gift, is_verdict = mark((topic == OCCASION) & (value == GIFT), 0, 1), topic == VERDICT
    is_unsure, is_wish = (relation == UNSURE) | (relation == WONDERS), (relation == PREFERS) | (relation == REQUIRES)
    is_complete = (product < 0) & ~is_unsure & (topic != PRIORITIES)
    told = mark(is_wish | is_complete | (relation == NO_PREFERENCE), topic, TOPICS)
    is_deal_breaker = (relation == REQUIRES) & (shop.traits[category[owner], topic % ATTRIBUTES, 0] == 0)
    summary = [
        *(told, mark(topic >= 0, topic, TOPICS) & ~told, voice[:, None] == np.arange(VOICES)),
        *(mark(is_verdict, value, VERDICTS), is_gift, mark(is_deal_breaker, 0, 1), np.c_[effort_s / 150, impatient]),
    ]
    # The shopper's own life says nothing about a gift.
    bears = (topic == FIRST_CIRCUMSTANCE) | ((topic > FIRST_CIRCUMSTANCE) & ~is_gift[owner, 0])
    circumstances = (category[owner] * CIRCUMSTANCES + topic - FIRST_CIRCUMSTANCE) * CIRCUMSTANCE_VALUES + value
    return Inputs(
        category=category,
        summary=np.concatenate(summary, axis=1, dtype=np.float32),
        told=told,
        unsure=(mark(is_unsure, topic, TOPICS) & ~told)[:, :ATTRIBUTES],
        **_read_history(observations["history"], category, is_gift[:, 0], shop),
        **_word_slots(owner, facts, category, shop),
        circumstances=circumstances[bears],
        circumstances_of=owner[bears],
        shown=product[is_verdict],
        verdicts=value[is_verdict],
        shown_of=owner[is_verdict],
    )
