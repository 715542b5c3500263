"""The one ranker: an estimate gives each listing an expected alignment. It reads nothing hidden."""

from shopsim._catalog.layout import CROWD, FLOAT, INT, N_BUDGETS, NONE, Record, Records, record
from shopsim._rules.belief.simd.blocks import lowest, within
from shopsim._rules.belief.simd.prefilter import SIEVE, set_limits, set_losses
from shopsim._rules.belief.simd.weightings import (
    IGNORED,
    N_READINGS,
    UNWEIGHTED,
    WEIGHTED,
    WIDTH,
    Readings,
    any_at_least,
    each,
    greater,
    lesser,
    load,
    store,
    under,
)
from shopsim._rules.codes import UNACCEPTABLE
from shopsim._rules.compile import rule
from shopsim._rules.records import MEMORY
from shopsim._rules.rng import whole
from shopsim._rules.seen import verdict_on
from shopsim._rules.shopper.utility import FLOOR
from shopsim._types.catalog import MAX_ATTRIBUTES

VERDICT_MEANS = (0.0, 0.5, 0.71, 0.89)
VERDICT_TRUST = 0.7
ROUNDING = 1e-9

# Under each reading, the best product not yet shown. `bar` is the score that another must reach to be of interest.
PODIUM = record(
    first=(INT, WIDTH),
    first_score=(FLOAT, WIDTH),
    bar=(FLOAT, WIDTH),
    ceiling=(FLOAT, (N_BUDGETS, WIDTH)),
    sieve=SIEVE,
    second=INT,  # Under the WEIGHTED reading only.
)


@rule
def _to_alignment(estimate: Record, utility: Readings, rung: int) -> Readings:
    return lesser(FLOOR + greater(utility - load(estimate.worst[rung]), 0.0) * load(estimate.scale[rung]), 1.0)


@rule
def _fit(estimate: Record, listing: Record, rung: int) -> Readings:
    """The expected alignment, supposing that the product is acceptable."""
    even, odd = each(listing.appeal), load(estimate.brand_bonus[listing.brand])  # Two sums run side by side.
    for attribute in range(0, MAX_ATTRIBUTES, 2):
        even += load(estimate.worth[attribute, listing.values[attribute]])
        odd += load(estimate.worth[attribute + 1, listing.values[attribute + 1]])
    return _to_alignment(estimate, even + odd, rung)


@rule
def _unseen_score(estimate: Record, listing: Record, rung: int) -> Readings:
    allowed = load(estimate.allows_brand[listing.brand]) * estimate.allows_flags[listing.flag_bits]
    return load(estimate.affords[rung]) * allowed * _fit(estimate, listing, rung)


@rule
def score(estimate: Record, notes: Record, listings: Records, index: int) -> Readings:
    """A product's expected alignment."""
    listing, verdict = listings[index], verdict_on(notes.seen, index)
    if verdict == NONE:
        return _unseen_score(estimate, listing, listing.rung) * (listing.price_cents <= notes.price_cap_cents)
    if verdict == UNACCEPTABLE:
        return each(0.0)
    fit = _fit(estimate, listing, listing.rung)
    return fit + VERDICT_TRUST * (VERDICT_MEANS[verdict] - fit)


@rule
def score_all(scores: Records, estimate: Record, notes: Record, listings: Records) -> None:
    """Under the WEIGHTED reading."""
    for index in range(len(listings)):
        listing = listings[index]
        within_cap = listing.price_cents <= notes.price_cap_cents
        scores[index] = under(WEIGHTED, _unseen_score(estimate, listing, listing.rung)) if within_cap else 0.0
    for place in range(min(notes.seen.count, MEMORY)):
        scores[notes.seen.product[place]] = under(WEIGHTED, score(estimate, notes, listings, notes.seen.product[place]))


@rule
def _ahead(value: float, index: int, other_value: float, other: int) -> bool:
    """A tie goes to the cheaper product."""
    return value > other_value or (value == other_value and index < other)


@rule
def _challenge(podium: Record, estimate: Record, notes: Record, listings: Records, index: int) -> None:
    listing = listings[index]
    values = _unseen_score(estimate, listing, listing.rung)
    if (
        not any_at_least(values, load(podium.bar))
        or index == podium.first[WEIGHTED]
        or verdict_on(notes.seen, index) != NONE
    ):
        return
    for reading in range(N_READINGS):
        value = under(reading, values) if listing.price_cents <= notes.price_cap_cents else 0.0
        leads = _ahead(value, index, podium.first_score[reading], podium.first[reading])
        if reading != WEIGHTED:
            podium.bar[reading] = max(podium.bar[reading], value)
        elif leads:
            podium.second, podium.bar[reading] = podium.first[reading], podium.first_score[reading]
        elif _ahead(value, index, podium.bar[reading], podium.second):
            podium.second, podium.bar[reading] = index, value
        podium.first[reading] = index if leads else podium.first[reading]
        podium.first_score[reading] = value if leads else podium.first_score[reading]


@rule
def _top_utility(estimate: Record, aisle: Record, rung: int) -> Readings:
    return load(estimate.top_worth) + (aisle.top_appeal[rung] + ROUNDING)


@rule
def _warm_up(podium: Record, estimate: Record, notes: Record, listings: Records) -> None:
    """Clear the podium, and set a first bar with whatever stood on it. Any numbers would give the same ranking."""
    favorites = (podium.first[WEIGHTED], podium.second, podium.first[UNWEIGHTED], podium.first[IGNORED])
    for place in range(WIDTH):
        podium.first[place], podium.first_score[place] = NONE, -1.0
        podium.bar[place] = -1.0 if place < N_READINGS else 2.0
    podium.second = NONE
    for favorite in favorites:
        _challenge(podium, estimate, notes, listings, min(max(whole(favorite), 0), len(listings) - 1))


@rule
def rank(podium: Record, estimate: Record, notes: Record, aisle: Record, listings: Records, columns: Records) -> None:
    """Fill the podium. It starts at the most promising price range, and skips all that cannot reach the bar."""
    _warm_up(podium, estimate, notes, listings)
    sieve, peak = podium.sieve, 0
    set_losses(sieve, estimate, aisle, load(podium.bar))
    for rung in range(N_BUDGETS):
        ceiling = load(estimate.affords[rung]) * _to_alignment(estimate, _top_utility(estimate, aisle, rung), rung)
        store(podium.ceiling[rung], ceiling)
        peak = rung if podium.ceiling[rung, WEIGHTED] > podium.ceiling[peak, WEIGHTED] else peak

    for turn in range(N_BUDGETS):
        rung = peak - turn if turn <= peak else turn
        start, end = aisle.affordable[rung - 1] if rung else 0, aisle.affordable[rung]
        while start < end and any_at_least(load(podium.ceiling[rung]), load(podium.bar)):
            set_limits(sieve.limits, estimate, rung, _top_utility(estimate, aisle, rung), load(podium.bar))
            passing = within(columns, aisle.first + start, sieve.losses, sieve.limits)
            passing &= (1 << min(whole(end - start), CROWD)) - 1
            while passing:
                _challenge(podium, estimate, notes, listings, start + lowest(passing))
                passing &= passing - 1
            start += CROWD
    for place in range(WIDTH):  # Once all has been shown, the cheapest stands in.
        podium.first[place] = max(podium.first[place], 0)
    podium.second = max(podium.second, 0)


@rule
def pick(podium: Record, reading: int, estimate: Record, notes: Record, listings: Records, rules: Record) -> int:
    """The product to recommend: the best unseen one, unless one already shown is better for saving the last look."""
    chosen = int(podium.first[reading])
    chosen_return = podium.first_score[reading] - rules.effort_price * rules.first_look_s / 60
    for place in range(min(notes.seen.count, MEMORY)):
        index = whole(notes.seen.product[place])
        value = under(reading, score(estimate, notes, listings, index))
        if value > chosen_return:
            chosen, chosen_return = index, value
    return chosen
