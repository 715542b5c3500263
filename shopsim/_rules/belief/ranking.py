"""The one ranker: a posterior gives each listing an expected alignment."""

from shopsim._catalog.layout import BLOCK, FLOAT, INT, N_BUDGETS, NONE, Record, Records, Shop, record
from shopsim._rules.belief.posterior import meets
from shopsim._rules.belief.simd.blocks import within
from shopsim._rules.belief.simd.prefilter import PREFILTER, set_limits, set_losses
from shopsim._rules.belief.simd.weightings import (
    IGNORED,
    N_WEIGHTINGS,
    UNWEIGHTED,
    WEIGHTED,
    WIDTH,
    PerWeighting,
    any_at_least,
    each,
    greater,
    lesser,
    load,
    store,
    under,
)
from shopsim._rules.bit_sets import lowest, whole
from shopsim._rules.codes import UNACCEPTABLE
from shopsim._rules.compile import rule
from shopsim._rules.records import MEMORY
from shopsim._rules.shopper.utility import FLOOR, products_of
from shopsim._rules.shown_products import verdict_on
from shopsim._types.catalog import MAX_ATTRIBUTES, MAX_VALUES

VERDICT_MEANS = (0.0, 0.5, 0.71, 0.89)
VERDICT_TRUST = 0.7
ROUNDING = 1e-9
OUTGROWN = 1.4  # Once the bar is this many times higher, new losses rule out enough to repay working them out.

# Under each weighting, the best product not yet shown. `bar` is the score that another must reach to be of interest.
TOP_K = record(
    first=(INT, WIDTH),  # The product.
    first_score=(FLOAT, WIDTH),  # Its score.
    bar=(FLOAT, WIDTH),
    ceiling=(FLOAT, (N_BUDGETS, WIDTH)),  # A bound on the scores at each budget level.
    prefilter=PREFILTER,
    second=INT,  # The next best, under WEIGHTED only.
)


@rule
def _to_alignment(posterior: Record, utility: PerWeighting, level: int) -> PerWeighting:
    """An expected utility on the scale of alignment, for a shopper who can afford this budget level."""
    return lesser(FLOOR + greater(utility - load(posterior.worst[level]), 0.0) * load(posterior.scale[level]), 1.0)


@rule
def _fit(posterior: Record, listing: Record) -> PerWeighting:
    """The expected alignment, supposing that the product is acceptable."""
    even, odd = each(listing.appeal), load(posterior.brand_bonus[listing.brand])  # Two sums run side by side.
    for attribute in range(0, MAX_ATTRIBUTES, 2):
        even += load(posterior.worth[attribute, listing.values[attribute]])
        odd += load(posterior.worth[attribute + 1, listing.values[attribute + 1]])
    return _to_alignment(posterior, even + odd, listing.budget_level)


@rule
def _acceptable(posterior: Record, listing: Record) -> PerWeighting:
    """The chance that a product not yet shown is acceptable."""
    allowed = load(posterior.allows_brand[listing.brand]) * posterior.allows_flags[listing.flag_bits]
    at_risk = posterior.at_risk
    while at_risk:
        allowed *= meets(posterior, lowest(at_risk), listing.misses >> MAX_VALUES * lowest(at_risk))
        at_risk &= at_risk - 1
    return load(posterior.affords[listing.budget_level]) * allowed


@rule
def _unseen_score(posterior: Record, listing: Record) -> PerWeighting:
    """The expected alignment of a product not yet shown."""
    return _acceptable(posterior, listing) * _fit(posterior, listing)


@rule
def score(posterior: Record, evidence: Record, listings: Records, index: int) -> PerWeighting:
    """A product's expected alignment."""
    listing, verdict = listings[index], verdict_on(evidence.seen, index)
    if verdict == NONE:
        return _unseen_score(posterior, listing) * (listing.price_cents <= evidence.price_cap_cents)
    if verdict == UNACCEPTABLE:
        return each(0.0)
    fit = _fit(posterior, listing)
    return fit + VERDICT_TRUST * (VERDICT_MEANS[verdict] - fit)


@rule
def score_all(scores: Records, chances: Records, posterior: Record, evidence: Record, listings: Records) -> None:
    """Fill in every listing's score and its chance of being acceptable, with the history weighed by its cues."""
    for index in range(len(listings)):
        listing = listings[index]
        is_possible = listing.price_cents <= evidence.price_cap_cents and not listing.misses & evidence.requirements
        chances[index] = under(WEIGHTED, _acceptable(posterior, listing)) if is_possible else 0.0
        scores[index] = chances[index] * under(WEIGHTED, _fit(posterior, listing)) if chances[index] else 0.0
    for place in range(min(evidence.seen.count, MEMORY)):
        shown = evidence.seen.product[place]
        scores[shown] = under(WEIGHTED, score(posterior, evidence, listings, shown))
        chances[shown] = float(int(verdict_on(evidence.seen, shown) != UNACCEPTABLE))


@rule
def _ahead(value: float, index: int, other_value: float, other: int) -> bool:
    """Whether one product ranks above another. A tie goes to the cheaper."""
    return value > other_value or (value == other_value and index < other)


@rule
def _challenge(top_k: Record, posterior: Record, evidence: Record, listings: Records, index: int) -> None:
    """Score a listing, and put it in the top k if it belongs there."""
    listing = listings[index]
    values = _unseen_score(posterior, listing)
    if (
        not any_at_least(values, load(top_k.bar))
        or index == top_k.first[WEIGHTED]
        or verdict_on(evidence.seen, index) != NONE
    ):
        return
    for weighting in range(N_WEIGHTINGS):
        value = under(weighting, values) if listing.price_cents <= evidence.price_cap_cents else 0.0
        leads = _ahead(value, index, top_k.first_score[weighting], top_k.first[weighting])
        if weighting != WEIGHTED:
            top_k.bar[weighting] = max(top_k.bar[weighting], value)
        elif leads:
            top_k.second, top_k.bar[weighting] = top_k.first[weighting], top_k.first_score[weighting]
        elif _ahead(value, index, top_k.bar[weighting], top_k.second):
            top_k.second, top_k.bar[weighting] = index, value
        top_k.first[weighting] = index if leads else top_k.first[weighting]
        top_k.first_score[weighting] = value if leads else top_k.first_score[weighting]


@rule
def _top_utility(posterior: Record, category: Record, level: int) -> PerWeighting:
    """A bound on the utility of any listing at this budget level."""
    return load(posterior.top_worth) + (category.top_appeal[level] + ROUNDING)


@rule
def _warm_up(top_k: Record, posterior: Record, evidence: Record, listings: Records) -> None:
    """Clear the top k, and set a first bar with whatever stood on it. Any numbers would give the same ranking."""
    favorites = (top_k.first[WEIGHTED], top_k.second, top_k.first[UNWEIGHTED], top_k.first[IGNORED])
    for place in range(WIDTH):
        top_k.first[place], top_k.first_score[place] = NONE, -1.0
        top_k.bar[place] = -1.0 if place < N_WEIGHTINGS else 2.0
    top_k.second = NONE
    for favorite in favorites:
        _challenge(top_k, posterior, evidence, listings, min(max(whole(favorite), 0), len(listings) - 1))


@rule
def rank(top_k: Record, posterior: Record, evidence: Record, category: Record, shop: Shop) -> None:
    """Fill the top k. It starts at the most promising price range, and skips all that cannot reach the bar."""
    listings = shop.listings[products_of(category)]
    _warm_up(top_k, posterior, evidence, listings)
    prefilter, peak, priced_at = top_k.prefilter, 0, load(top_k.bar)
    reach = set_losses(prefilter, posterior, category, priced_at)
    for level in range(N_BUDGETS):
        fit = _to_alignment(posterior, _top_utility(posterior, category, level), level)
        store(top_k.ceiling[level], load(posterior.affords[level]) * fit * reach)
        peak = level if top_k.ceiling[level, WEIGHTED] > top_k.ceiling[peak, WEIGHTED] else peak

    for turn in range(N_BUDGETS):
        level = peak - turn if turn <= peak else turn
        start, end = category.affordable[level - 1] if level else 0, category.affordable[level]
        while start < end and any_at_least(load(top_k.ceiling[level]), load(top_k.bar)):
            if any_at_least(load(top_k.bar), priced_at * OUTGROWN + 0.05):
                priced_at = load(top_k.bar)
                set_losses(prefilter, posterior, category, priced_at)
            set_limits(
                prefilter.limits, posterior, level, _top_utility(posterior, category, level), load(top_k.bar) / reach
            )
            passing = within(shop.columns, category.first + start, prefilter.losses, prefilter.limits)
            passing &= (1 << min(whole(end - start), BLOCK)) - 1
            while passing:
                _challenge(top_k, posterior, evidence, listings, start + lowest(passing))
                passing &= passing - 1
            start += BLOCK
    for place in range(WIDTH):  # Once all has been shown, the cheapest stands in.
        top_k.first[place] = max(top_k.first[place], 0)
    top_k.second = max(top_k.second, 0)


@rule
def pick(
    unseen: int,
    unseen_score: float,
    weighting: int,
    posterior: Record,
    evidence: Record,
    listings: Records,
    rules: Record,
) -> int:
    """The product to recommend: the best unseen one, unless one already shown is better for saving the last look."""
    chosen, chosen_return = unseen, unseen_score - rules.ranker_effort_price * rules.first_look_s / 60
    for place in range(min(evidence.seen.count, MEMORY)):
        index = whole(evidence.seen.product[place])
        value = under(weighting, score(posterior, evidence, listings, index))
        if value > chosen_return:
            chosen, chosen_return = index, value
    return chosen
