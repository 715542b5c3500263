"""Soft evidence: what a weighted history or a refined query suggests. It reads nothing hidden."""

from shopsim._rules.compile import rule
from shopsim._rules.history import GLANCE_S
from shopsim._rules.state import AT_MOST, AVOIDS, BRAND, BUDGET, DISLIKES, LIKES, PREFERS, RETURNED, SEARCHED, VIEWED
from shopsim._types.catalog import MAX_ATTRIBUTES
from shopsim._world.layout import (
    FLOAT,
    N_BRANDS,
    N_BUDGETS,
    N_CARRIED,
    NONE,
    PER_LISTED_VALUE,
    Record,
    Records,
    record,
)

RECENT_DAYS, OLD_DAYS = 14, 180

SEARCH_TERM = 2.0  # A typed value counts as this many views.
REPEAT = 0.3  # A cart or a purchase repeats the view before it.
OTHER_AISLE = 0.5
SKEPTICISM = 4.0  # Evidence starts from this many average products.
TYPICAL_PRICE = 0.7  # People look at prices about this far up to their budget.
PRICE_BLUR = 0.2
QUERY_ODDS = 4.0

TALLY = record(
    votes=(FLOAT, PER_LISTED_VALUE),
    weight=(FLOAT, MAX_ATTRIBUTES),
    brands=(FLOAT, N_BRANDS),
    brands_weight=FLOAT,
    price=FLOAT,
    price_weight=FLOAT,
)


@rule
def cue_weight(event: Record) -> float:
    """How far to trust an event, going by its cues."""
    weight = 1.0 if event.days_ago <= RECENT_DAYS else 0.4 if event.days_ago <= OLD_DAYS else 0.1
    weight *= 0.15 if event.dwell_s < GLANCE_S else 1.0
    weight *= 0.2 if event.gift else 1.0
    weight *= 0.2 if event.shared_device else 1.0
    return 0.0 if event.kind == RETURNED else weight


@rule
def no_hunch(hunch: Record) -> None:
    hunch.ideal[:] = 1.0
    hunch.budget[:] = 1.0
    hunch.avoided[:] = 1.0
    hunch.liked[:] = 1.0


@rule
def _vote_from_elsewhere(
    tally: Record, aisle: Record, source: Record, attribute: int, value: int, weight: float
) -> None:
    carried = source.carried[attribute]
    if carried != NONE and aisle.carrier[carried] != NONE and source.taste_of[carried, value] != NONE:
        here = aisle.value_of[carried, source.taste_of[carried, value]]
        if here != NONE:
            tally.votes[aisle.carrier[carried], here] += weight * OTHER_AISLE * source.rarity[attribute, value]
            tally.weight[aisle.carrier[carried]] += weight * OTHER_AISLE


@rule
def _vote(tally: Record, aisle: Record, attribute: int, value: int, weight: float) -> None:
    """Votes are scaled by rarity, so that random products give each value as many votes as there is weight."""
    tally.votes[attribute, value] += weight * aisle.rarity[attribute, value]
    tally.weight[attribute] += weight if aisle.rarity[attribute, value] > 0 else 0.0


@rule
def _count_event(
    tally: Record, event: Record, weight: float, aisle_index: int, aisles: Records, listings: Records
) -> None:
    aisle, source, here = aisles[aisle_index], aisles[event.aisle], event.aisle == aisle_index
    if event.kind == SEARCHED:
        if event.attribute != NONE and here:
            _vote(tally, aisle, event.attribute, event.value, weight * SEARCH_TERM)
        elif event.attribute != NONE:
            _vote_from_elsewhere(tally, aisle, source, event.attribute, event.value, weight * SEARCH_TERM)
        return
    listing = listings[event.product]
    weight *= 1.0 if event.kind == VIEWED else REPEAT
    tally.price += weight * listing.price_rank
    tally.price_weight += weight
    if here:
        tally.brands[listing.brand] += weight
        tally.brands_weight += weight
        for attribute in range(aisle.n_attributes):
            _vote(tally, aisle, attribute, listing.values[attribute], weight)
    else:
        for carried in range(N_CARRIED):
            attribute = source.carrier[carried]
            if attribute != NONE:
                _vote_from_elsewhere(tally, aisle, source, attribute, listing.values[attribute], weight)


@rule
def read_history(
    hunch: Record,
    tally: Record,
    events: Records,
    weights: Records,
    aisle_index: int,
    aisles: Records,
    listings: Records,
) -> None:
    """Replace the hunch with what the weighted events suggest. With no weight at all it is `no_hunch`."""
    tally.votes[:] = 0.0
    tally.weight[:] = 0.0
    tally.brands[:] = 0.0
    tally.brands_weight, tally.price, tally.price_weight = 0.0, 0.0, 0.0
    for index in range(len(events)):
        _count_event(tally, events[index], weights[index], aisle_index, aisles, listings)

    aisle = aisles[aisle_index]
    no_hunch(hunch)
    for attribute in range(aisle.n_attributes):
        for value in range(aisle.n_values[attribute]):
            lift = (tally.votes[attribute, value] + SKEPTICISM) / (tally.weight[attribute] + SKEPTICISM)
            hunch.ideal[attribute, value] = lift * lift * lift
    for brand in range(aisle.n_brands):
        lift = (tally.brands[brand] * aisle.n_brands + SKEPTICISM) / (tally.brands_weight + SKEPTICISM)
        hunch.avoided[brand] = 1 / (lift * lift)
    if tally.price_weight > 0:
        trust = tally.price_weight / (tally.price_weight + SKEPTICISM)
        for rung in range(N_BUDGETS):
            gap = (tally.price / tally.price_weight - TYPICAL_PRICE * aisle.affordable[rung] / aisle.count) / PRICE_BLUR
            closeness = 1 / (1 + trust * gap * gap)
            hunch.budget[rung] = closeness * closeness * closeness


@rule
def read_terms(hunch: Record, facts: Records, aisle: Record) -> None:
    """Add a refined query's terms to the hunch. They are the agent's guesses, so none of them is certain."""
    for index in range(len(facts)):
        fact = facts[index]
        if fact.relation == PREFERS:
            hunch.ideal[fact.topic, fact.value] *= QUERY_ODDS
        elif fact.relation == DISLIKES:
            hunch.ideal[fact.topic, fact.value] /= QUERY_ODDS
        elif fact.topic == BRAND and fact.relation == LIKES:
            hunch.liked[fact.value] *= QUERY_ODDS
            hunch.avoided[fact.value] /= QUERY_ODDS
        elif fact.topic == BRAND and fact.relation == AVOIDS:
            hunch.avoided[fact.value] *= QUERY_ODDS
        elif fact.topic == BUDGET and fact.relation == AT_MOST:
            named = 0
            while named < N_BUDGETS - 1 and aisle.budget_cents[named] < fact.value:
                named += 1
            for rung in range(N_BUDGETS):
                closeness = 1 / (1 + (rung - named) * (rung - named) / 12)
                hunch.budget[rung] *= closeness * closeness
