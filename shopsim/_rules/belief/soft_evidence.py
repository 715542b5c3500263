"""Soft evidence: what a weighted history, a refined query or an agent's guesses suggest."""

from shopsim._catalog.layout import (
    FLOAT,
    MISSING,
    N_BRANDS,
    N_BUDGETS,
    N_CARRIED,
    NONE,
    PER_CIRCUMSTANCE_VALUE,
    PER_LISTED_VALUE,
    Record,
    Records,
    Shop,
    record,
)
from shopsim._rules import codes
from shopsim._rules.belief.event_weights import ORDER
from shopsim._rules.belief.simd.weightings import WIDTH, PerWeighting, each, greater, load, store
from shopsim._rules.bit_sets import has, lowest
from shopsim._rules.compile import rule
from shopsim._rules.prefetch import prefetch
from shopsim._types.catalog import MAX_ATTRIBUTES, MAX_CIRCUMSTANCE_VALUES, MAX_CIRCUMSTANCES

SEARCH_TERM = 3.5  # A typed value counts as this many views.
REPEAT = 0.1  # A cart or a purchase repeats the view before it.
OTHER_CATEGORY = 0.35
SKEPTICISM = 8.0  # Evidence starts from this many average products.
TYPICAL_PRICE = 0.65  # People look at prices about this far up to their budget.
PRICE_BLUR = 0.2
QUERY_ODDS = 3.0
QUERY_BUDGET_BLUR = 18.0  # In budget levels, squared.

# Sums of event weights. A vote is a weight scaled by rarity, so that random products give every value equal votes.
TALLY = record(
    here=(FLOAT, (*PER_LISTED_VALUE, WIDTH)),  # For each value, in the category of the visit.
    elsewhere=(FLOAT, (N_CARRIED, MISSING + 1, WIDTH)),  # For each value of a carried attribute, in other categories.
    elsewhere_votes=(FLOAT, (N_CARRIED, MISSING + 1, WIDTH)),  # The same, as votes.
    brands=(FLOAT, (N_BRANDS, WIDTH)),  # For each brand, in the category of the visit.
    traces=(FLOAT, (*PER_CIRCUMSTANCE_VALUE, WIDTH)),  # For each value of a personal circumstance, in other categories.
    trace_votes=(FLOAT, (*PER_CIRCUMSTANCE_VALUE, WIDTH)),  # The same, as votes of the products that suit it.
    price=(FLOAT, WIDTH),  # Of weight times price rank.
    price_weight=(FLOAT, WIDTH),  # Of the weights in that sum.
    order=ORDER,
)


@rule
def _add(place: Records, amount: PerWeighting) -> None:
    store(place, load(place) + amount)


@rule
def _count_elsewhere(
    tally: Record, category: Record, source: Record, carried: int, value: int, weight: PerWeighting
) -> None:
    """Count a value seen in another category. One that this category lacks counts as MISSING, which nothing reads."""
    here = category.value_of[carried, source.taste_of[carried, value]]
    _add(tally.elsewhere[carried, here], weight)
    _add(tally.elsewhere_votes[carried, here], weight * source.rarity[source.carrier[carried], value])


@rule
def _count_traces(tally: Record, category: Record, source: Record, listing: Record, weight: PerWeighting) -> None:
    """Count what a product of another category suggests about the personal circumstances that both categories have."""
    pairs = 0  # Gathered first, since the processor could not predict a branch on each.
    for number in range(1, MAX_CIRCUMSTANCES):
        for other in range(1, MAX_CIRCUMSTANCES):
            is_shared = source.circumstances[other].key == category.circumstances[number].key
            pairs |= int(is_shared & (number < category.n_circumstances)) << MAX_CIRCUMSTANCES * number + other
    while pairs:
        (number, other), pairs = divmod(lowest(pairs), MAX_CIRCUMSTANCES), pairs & (pairs - 1)
        there = source.circumstances[other]
        for value in range(there.n_values):
            attribute = max(there.telltale[value], 0)  # A value that shows nowhere has a rarity of 0.
            suits = has(there.implies[value, attribute], listing.values[attribute])
            _add(tally.traces[number, value], weight * (there.telltale[value] != NONE))
            _add(tally.trace_votes[number, value], weight * (there.telltale_rarity[value] * suits))


@rule
def _count_event(tally: Record, event: Record, weight: PerWeighting, index: int, shop: Shop) -> None:
    """Add an event to the tally about category `index`."""
    category, source = shop.categories[index], shop.categories[event.category]
    if event.kind == codes.SEARCHED:
        if event.attribute != NONE and event.category == index:
            _add(tally.here[event.attribute, event.value], weight * SEARCH_TERM)
        elif event.attribute != NONE and source.carried[event.attribute] != NONE:
            _count_elsewhere(
                tally, category, source, source.carried[event.attribute], event.value, weight * SEARCH_TERM
            )
        return
    listing = shop.listings[event.product]
    if event.attribute != NONE and event.category == index:  # The size that went into the cart.
        _add(tally.here[event.attribute, event.value], weight * SEARCH_TERM)
    weight = weight * (1.0 if event.kind == codes.VIEWED else REPEAT)
    _add(tally.price, weight * listing.price_rank)
    _add(tally.price_weight, weight)
    if event.category == index:
        _add(tally.brands[listing.brand], weight)
        for attribute in range(MAX_ATTRIBUTES):
            _add(tally.here[attribute, listing.values[attribute]], weight)
    else:
        if category.n_circumstances > 1:
            _count_traces(tally, category, source, listing, weight)
        for carried in range(N_CARRIED):
            _count_elsewhere(tally, category, source, carried, listing.values[source.carrier[carried]], weight)


@rule
def _weigh_ideals(soft_evidence: Record, tally: Record, category: Record, attribute: int) -> None:
    """Turn the tally of an attribute's values into odds on its ideal."""
    carried, weight = category.carried[attribute], each(SKEPTICISM)
    carries = OTHER_CATEGORY if carried != NONE else 0.0
    for value in range(category.n_values[attribute]):
        weight += load(tally.here[attribute, value]) + carries * load(tally.elsewhere[carried, value])
    # The attributes of one use show in the same events, so each may count for less. The powers are those at which the
    # belief is right about as often as it expects to be.
    is_shared = category.settled_by[attribute] != NONE or has(category.essentials, attribute)
    share, power = 1 / weight, 1 if category.settled_by[attribute] == 0 else 2 if is_shared else 3
    for value in range(category.n_values[attribute]):
        votes = load(tally.here[attribute, value]) * category.rarity[attribute, value]
        lift = (SKEPTICISM + votes + carries * load(tally.elsewhere_votes[carried, value])) * share
        odds = lift if power == 1 else lift * lift if power == 2 else lift * lift * lift
        store(soft_evidence.ideal[attribute, value], odds)


@rule
def _shifted(chance: PerWeighting, odds: PerWeighting) -> PerWeighting:
    """A chance after its odds are multiplied by `odds`."""
    return chance * odds / (chance * odds + 1 - chance)


@rule
def _weigh_brands(soft_evidence: Record, tally: Record, category: Record) -> None:
    """Turn the tally of brands into chances. A brand that they keep looking at is unlikely to be avoided."""
    weight = each(SKEPTICISM)
    for brand in range(category.n_brands):
        weight += load(tally.brands[brand])
    for brand in range(category.n_brands):
        neglect = weight / (load(tally.brands[brand]) * category.n_brands + SKEPTICISM)
        store(soft_evidence.avoided[brand], _shifted(each(category.priors.avoided), neglect * neglect))
        store(soft_evidence.liked[brand], category.priors.liked)


@rule
def typical_price(tally: Record) -> PerWeighting:
    """The mean price rank of the products that they looked at."""
    return load(tally.price) / greater(load(tally.price_weight), 1e-9)


@rule
def _weigh_budget(soft_evidence: Record, tally: Record, category: Record) -> None:
    """Turn the prices that they looked at into odds on the budget."""
    trust = load(tally.price_weight) / (load(tally.price_weight) + SKEPTICISM) / (PRICE_BLUR * PRICE_BLUR)
    price, per_product = typical_price(tally), TYPICAL_PRICE / category.count
    for level in range(N_BUDGETS):
        gap = price - per_product * category.affordable[level]
        closeness = 1 / (1 + trust * gap * gap)
        store(soft_evidence.budget[level], closeness * closeness * closeness)


@rule
def _clear(tally: Record) -> None:
    for value in range(MISSING + 1):
        for attribute in range(MAX_ATTRIBUTES):
            store(tally.here[attribute, value], 0.0)
        for carried in range(N_CARRIED):
            store(tally.elsewhere[carried, value], 0.0)
            store(tally.elsewhere_votes[carried, value], 0.0)
    for brand in range(N_BRANDS):
        store(tally.brands[brand], 0.0)
    for number in range(MAX_CIRCUMSTANCES):
        for value in range(MAX_CIRCUMSTANCE_VALUES):
            store(tally.traces[number, value], 0.0)
            store(tally.trace_votes[number, value], 0.0)
    store(tally.price, 0.0)
    store(tally.price_weight, 0.0)


@rule
def _weigh(soft_evidence: Record, tally: Record, category: Record) -> None:
    """Turn a tally into soft evidence."""
    for attribute in range(category.n_attributes):
        _weigh_ideals(soft_evidence, tally, category, attribute)
    for number in range(category.n_circumstances):
        for value in range(category.circumstances[number].n_values):
            lift = (SKEPTICISM + load(tally.trace_votes[number, value])) / (
                SKEPTICISM + load(tally.traces[number, value])
            )
            store(soft_evidence.circumstances[number, value], lift * lift * lift)
    _weigh_brands(soft_evidence, tally, category)
    _weigh_budget(soft_evidence, tally, category)


@rule
def clear_soft_evidence(soft_evidence: Record, tally: Record, category: Record) -> None:
    """Reset the soft evidence to that of an empty history."""
    _clear(tally)
    _weigh(soft_evidence, tally, category)


@rule
def read_history(
    soft_evidence: Record, tally: Record, events: Records, weights: Records, index: int, shop: Shop
) -> None:
    """Replace the soft evidence about category `index` with what the events, each with its weights, suggest."""
    for place in range(len(events)):
        prefetch(shop.listings, events[place].product)
    _clear(tally)
    for place in range(len(events)):
        _count_event(tally, events[place], load(weights[place]), index, shop)
    _weigh(soft_evidence, tally, shop.categories[index])


@rule
def budget_level_for(category: Record, cents: int) -> int:
    """The lowest budget level that covers an amount, or the top one."""
    level = 0
    while level < N_BUDGETS - 1 and category.budget_cents[level] < cents:
        level += 1
    return level


@rule
def read_terms(soft_evidence: Record, facts: Records, strengths: Records, category: Record) -> None:
    """Add the agent's own guesses to the soft evidence. Each makes what it says `strength` times as likely."""
    for index in range(len(facts)):
        fact, strength = facts[index], strengths[index]
        is_wish = fact.relation == codes.PREFERS or fact.relation == codes.REQUIRES
        odds = strength if is_wish or fact.relation == codes.AVOIDS else 1 / strength
        if fact.topic >= codes.FIRST_CIRCUMSTANCE:
            guessed = soft_evidence.circumstances[fact.topic - codes.FIRST_CIRCUMSTANCE, fact.value]
            store(guessed, load(guessed) * strength)
        elif is_wish or fact.relation == codes.DISLIKES:
            store(soft_evidence.ideal[fact.topic, fact.value], load(soft_evidence.ideal[fact.topic, fact.value]) * odds)
        elif fact.topic < codes.BUDGET and fact.relation == codes.NO_PREFERENCE:
            for value in range(category.n_values[fact.topic]):
                store(soft_evidence.ideal[fact.topic, value], load(soft_evidence.ideal[fact.topic, value]) * odds)
        elif fact.topic == codes.BRAND and (fact.relation == codes.LIKES or fact.relation == codes.AVOIDS):
            store(soft_evidence.avoided[fact.value], _shifted(load(soft_evidence.avoided[fact.value]), each(odds)))
            store(soft_evidence.liked[fact.value], _shifted(load(soft_evidence.liked[fact.value]), each(1 / odds)))
        elif fact.topic == codes.BUDGET and fact.relation == codes.AT_MOST:
            named = budget_level_for(category, fact.value)
            blur = QUERY_BUDGET_BLUR * (QUERY_ODDS - 1) / max(strength - 1, 1e-9)
            for level in range(N_BUDGETS):
                closeness = 1 / (1 + (level - named) * (level - named) / blur)
                store(soft_evidence.budget[level], load(soft_evidence.budget[level]) * closeness * closeness)
