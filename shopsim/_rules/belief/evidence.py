"""Taking notes: what each disclosed fact implies. It reads nothing hidden."""

from shopsim._catalog.layout import CREDENCE, EXPERIENCE, N_BUDGETS, N_LEVELS, NONE, SEARCH, Record, Records
from shopsim._rules.belief.soft_evidence import rung_for
from shopsim._rules.codes import (
    AT_MOST,
    AVOIDS,
    BRAND,
    BUDGET,
    DISLIKES,
    ETHICS_BITS,
    GUIDE,
    HOUSEHOLD,
    HOUSEHOLD_BITS,
    LIKES,
    NO_PREFERENCE,
    OCCASION,
    PREFERS,
    PRIORITIES,
    UNACCEPTABLE,
    UNSURE,
    VERDICT,
)
from shopsim._rules.compile import rule
from shopsim._rules.rng import has
from shopsim._rules.seen import remember, verdict_on
from shopsim._types.catalog import MAX_ATTRIBUTES, MAX_VALUES

NO_CAP = 2**62
TIREDNESS = 1.2  # How much likelier a typical answer is to be wrong than a fresh shopper's.
TYPICAL_STAKE = 1.0
# The typical weight of what an attribute was passed over for.
GUIDE_RIVALS, PRIORITY_RIVALS = 0.15, 0.3
# By verdict, how strongly it speaks against ideals that the product misses, and for them when negative.
VERDICT_SAYS = (0.0, -0.25, 0.3, 0.65)


@rule
def blank_notes(notes: Record, aisle: Record, rules: Record) -> None:
    for attribute in range(MAX_ATTRIBUTES):
        notes.told[attribute], notes.disliked[attribute] = NONE, 0
        for value in range(MAX_VALUES):
            notes.ideal_odds[attribute, value] = 1.0
        for level in range(N_LEVELS):
            notes.level_odds[attribute, level] = 1.0
    notes.budget_odds[:] = 1.0
    notes.answered, notes.unsure, notes.seen.count = 0, 0, 0
    notes.avoided, notes.liked, notes.safe_brands, notes.forbidden, notes.safe_flags = 0, 0, 0, 0, 0
    notes.price_cap_cents, notes.occasion = NO_CAP, NONE

    easy = hard = 1e-9  # How many search preferences a shopper has on average, and how many others.
    for attribute in range(aisle.n_attributes):
        if aisle.kind[attribute] == SEARCH:
            easy += 1 - aisle.priors.level[attribute, 0]
        else:
            hard += 1 - aisle.priors.level[attribute, 0]
    unformed = rules.complexity * (easy + hard)
    doubt = 0.4 * rules.complexity * (1 - rules.complexity)  # Shoppers differ from the average.
    for attribute in range(aisle.n_attributes):
        share = (unformed - hard) / easy if aisle.kind[attribute] == SEARCH else unformed / hard
        notes.formed[attribute] = 1 - min(max(share, doubt), 1 - doubt)


@rule
def _form(notes: Record, aisle: Record, on_sight: bool) -> None:
    """Preferences of one sort have just formed, so some questions are worth asking again."""
    for attribute in range(aisle.n_attributes):
        if (aisle.kind[attribute] == EXPERIENCE) == on_sight and notes.formed[attribute] < 1:
            notes.formed[attribute] = 1.0
            notes.answered &= ~(1 << PRIORITIES | notes.unsure & 1 << attribute)
            notes.unsure &= ~(1 << attribute)


@rule
def _weighs_more(notes: Record, aisle: Record, attribute: int) -> None:
    """It was singled out, which is likelier the more it matters."""
    for level in range(N_LEVELS):
        weight = aisle.weight[attribute, level]
        notes.level_odds[attribute, level] *= weight / (weight + TYPICAL_STAKE)


@rule
def _note_preference(notes: Record, fact: Record, aisle: Record, rules: Record) -> None:
    attribute = fact.topic
    if fact.relation == NO_PREFERENCE:
        notes.level_odds[attribute, 1:] = 0.0
    else:
        notes.level_odds[attribute, 0] = 0.0
        notes.formed[attribute] = 0.0 if fact.relation == UNSURE else 1.0
    if fact.relation == DISLIKES:
        if not has(notes.disliked[attribute], fact.value):
            notes.disliked[attribute] |= 1 << fact.value
            _weighs_more(notes, aisle, attribute)
            for ideal in range(aisle.n_values[attribute]):
                notes.ideal_odds[attribute, ideal] *= 1 - aisle.match[attribute, ideal, fact.value]
        return
    notes.answered |= 1 << attribute
    notes.unsure |= int(fact.relation == UNSURE) << attribute
    if fact.relation == PREFERS and notes.told[attribute] != fact.value:
        notes.told[attribute] = fact.value
        wrong = min(rules.answer_noise * TIREDNESS, 0.95)
        each_wrong = wrong / max(aisle.n_values[attribute] - aisle.lowest_ideal[attribute] - 1, 1)
        for ideal in range(aisle.n_values[attribute]):
            notes.ideal_odds[attribute, ideal] *= 1 - wrong if ideal == fact.value else each_wrong


@rule
def _note_volunteered(notes: Record, fact: Record, aisle: Record) -> None:
    """What they chose to mention weighs more than what they passed over."""
    if fact.topic == GUIDE:
        _form(notes, aisle, False)
    if fact.topic == GUIDE or fact.relation == NO_PREFERENCE:
        notes.answered |= 1 << fact.topic
    for attribute in range(aisle.n_attributes):
        if notes.told[attribute] != NONE or (fact.topic == GUIDE and aisle.kind[attribute] != CREDENCE):
            continue
        formed = notes.formed[attribute]
        if fact.relation == NO_PREFERENCE:
            notes.formed[attribute] = 0.0 if formed < 1 else 1.0
            for level in range(1, N_LEVELS):
                notes.level_odds[attribute, level] *= 1 - formed
        elif attribute == fact.value:
            _weighs_more(notes, aisle, attribute)
        else:
            rivals = GUIDE_RIVALS if fact.topic == GUIDE else PRIORITY_RIVALS
            for level in range(1, N_LEVELS):
                weight = aisle.weight[attribute, level]
                notes.level_odds[attribute, level] *= 1 - formed * weight / (weight + rivals)


@rule
def _budget_at_least(notes: Record, aisle: Record, cents: int) -> None:
    for rung in range(N_BUDGETS):
        if aisle.budget_cents[rung] < cents:
            notes.budget_odds[rung] = 0.0


@rule
def _note_budget(notes: Record, fact: Record, aisle: Record) -> None:
    cap_cents = fact.value if fact.relation == AT_MOST else fact.value - 1
    notes.price_cap_cents = min(notes.price_cap_cents, cap_cents)
    ceiling_cents = max(cap_cents, aisle.budget_cents[0])
    if fact.relation == AT_MOST:
        notes.answered |= 1 << BUDGET
        # An imagined budget may lie between two rungs. The one above stands for it, and the cap does the rest.
        ceiling_cents = aisle.budget_cents[rung_for(aisle, cap_cents)]
        _budget_at_least(notes, aisle, ceiling_cents)
    for rung in range(N_BUDGETS):
        if aisle.budget_cents[rung] > ceiling_cents:
            notes.budget_odds[rung] = 0.0


@rule
def _note_rule(notes: Record, fact: Record) -> None:
    """An answer lists every brand or flag concerned and so clears the rest. A complaint names only one."""
    member = 1 << fact.value if fact.relation != NO_PREFERENCE else 0
    complete = fact.product == NONE
    notes.answered |= int(complete) << fact.topic
    if fact.topic == BRAND:
        notes.avoided |= member if fact.relation == AVOIDS else 0
        notes.liked |= member if fact.relation == LIKES else 0
        notes.safe_brands |= -1 if complete else 0
    else:
        notes.forbidden |= member
        notes.safe_flags |= (HOUSEHOLD_BITS if fact.topic == HOUSEHOLD else ETHICS_BITS) if complete else 0


@rule
def _note_verdict(notes: Record, fact: Record, aisle: Record, listing: Record) -> None:
    _form(notes, aisle, True)
    first_sight = verdict_on(notes.seen, fact.product) == NONE
    remember(notes.seen, fact.product, fact.value)
    if fact.value == UNACCEPTABLE or not first_sight:
        return
    _budget_at_least(notes, aisle, listing.price_cents)
    notes.safe_brands |= 1 << int(listing.brand)
    notes.safe_flags |= int(listing.flag_bits)
    for attribute in range(aisle.n_attributes):
        says = VERDICT_SAYS[fact.value] * notes.formed[attribute]
        for ideal in range(aisle.n_values[attribute]):
            miss = 1 - aisle.listed_match[attribute, listing.values[attribute], ideal]
            notes.ideal_odds[attribute, ideal] *= 1 - says * miss


@rule
def take_notes(notes: Record, facts: Records, aisle: Record, listings: Records, rules: Record) -> None:
    for index in range(len(facts)):
        fact = facts[index]
        if fact.topic < BUDGET:
            _note_preference(notes, fact, aisle, rules)
        elif fact.topic == BUDGET:
            _note_budget(notes, fact, aisle)
        elif fact.topic == OCCASION:
            notes.occasion = fact.value
            notes.answered |= 1 << OCCASION
        elif fact.topic == VERDICT:
            _note_verdict(notes, fact, aisle, listings[fact.product])
        elif fact.topic >= PRIORITIES:
            _note_volunteered(notes, fact, aisle)
        else:
            _note_rule(notes, fact)
