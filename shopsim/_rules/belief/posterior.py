"""Priors, a hunch and notes become an estimate of the need. It reads nothing hidden.

Each attribute and each constraint is treated as independent of the others, which makes it fast and approximate.
"""

from shopsim._catalog.layout import MISSING, N_BUDGETS, N_FLAGS, N_LEVELS, OTHER_BRANDS, QUALITY_WORTH, Record
from shopsim._rules.belief.simd.weightings import Readings, each, greater, lesser, load, store
from shopsim._rules.codes import BRAND, GIFT
from shopsim._rules.compile import rule
from shopsim._rules.rng import has
from shopsim._rules.shopper.utility import FLOOR, LIKED_BRAND_WORTH
from shopsim._types.catalog import MAX_ATTRIBUTES

TINY = 1e-12  # Keeps contradictory facts from dividing by zero.
GIFT_TRUST = 0.5  # A shopper's history says less about someone else's taste.


@rule
def _estimate_ideal(estimate: Record, notes: Record, hunch: Record, aisle: Record, attribute: int) -> Readings:
    """Returns how well the evidence fits their caring at all."""
    trust = GIFT_TRUST if notes.occasion == GIFT else 1.0
    evidence = each(0.0)
    for value in range(aisle.n_values[attribute]):
        firm = aisle.priors.ideal[attribute, value] * (notes.ideal_odds[attribute, value] + TINY)
        odds = firm * (1 - trust + trust * load(hunch.ideal[attribute, value]))
        store(estimate.ideal[attribute, value], odds)
        evidence += odds
    share = 1 / evidence
    for value in range(aisle.n_values[attribute]):
        store(estimate.ideal[attribute, value], load(estimate.ideal[attribute, value]) * share)
    return evidence


@rule
def _estimate_weight(estimate: Record, notes: Record, aisle: Record, attribute: int, evidence: Readings) -> None:
    indifferent = aisle.priors.level[attribute, 0] * (notes.level_odds[attribute, 0] + TINY * TINY)
    caring = weight = 0.0
    for level in range(1, N_LEVELS):
        odds = aisle.priors.level[attribute, level] * notes.level_odds[attribute, level]
        caring += odds
        weight += odds * aisle.weight[attribute, level]
    share = evidence / (indifferent + caring * evidence)
    store(estimate.cares[attribute], caring * share)
    store(estimate.weight[attribute], weight * share)


@rule
def _estimate_worth(estimate: Record, aisle: Record, attribute: int, listed: int) -> Readings:
    match = each(0.0)
    for ideal in range(aisle.n_values[attribute]):
        match += load(estimate.ideal[attribute, ideal]) * aisle.listed_match[attribute, listed, ideal]
    worth = match * load(estimate.weight[attribute])
    store(estimate.worth[attribute, listed], worth)
    return worth


@rule
def _estimate_tastes(estimate: Record, notes: Record, hunch: Record, aisle: Record) -> Readings:
    """Returns all the utility that is at stake."""
    at_stake, top_worth = each(QUALITY_WORTH), each(0.0)
    for attribute in range(aisle.n_attributes):
        _estimate_weight(estimate, notes, aisle, attribute, _estimate_ideal(estimate, notes, hunch, aisle, attribute))
    for attribute in range(aisle.n_attributes):
        top = _estimate_worth(estimate, aisle, attribute, MISSING)
        for listed in range(aisle.n_values[attribute]):
            top = greater(top, _estimate_worth(estimate, aisle, attribute, listed))
        store(estimate.top_value[attribute], top)
        at_stake += load(estimate.weight[attribute])
        top_worth += top
    for attribute in range(aisle.n_attributes, MAX_ATTRIBUTES):
        store(estimate.worth[attribute, 0], 0.0)
    store(estimate.top_worth, top_worth)
    return at_stake


@rule
def _estimate_budget(estimate: Record, notes: Record, hunch: Record, aisle: Record, at_stake: Readings) -> None:
    """Alignment is relative to what the budget can buy, so each rung gets its own scale."""
    above, best, worst = each(0.0), each(0.0), each(0.0)
    for rung in range(N_BUDGETS - 1, -1, -1):
        odds = aisle.priors.budget[rung] * (notes.budget_odds[rung] + TINY) * load(hunch.budget[rung])
        above += odds
        best += odds * aisle.priors.best[rung]
        worst += odds * aisle.priors.worst[rung]
        store(estimate.affords[rung], above)
        store(estimate.worst[rung], at_stake * worst / above)
        store(estimate.scale[rung], (1 - FLOOR) * above / (at_stake * (best - worst)))
    share = 1 / above
    for rung in range(N_BUDGETS):
        store(estimate.affords[rung], lesser(load(estimate.affords[rung]) * share, 1.0))


@rule
def _estimate_brands(estimate: Record, notes: Record, hunch: Record, aisle: Record) -> None:
    top_bonus = each(0.0)
    for brand in range(aisle.n_brands):
        may_avoid, may_like = not has(notes.safe_brands, brand), not has(notes.answered, BRAND)
        avoided = greater(load(hunch.avoided[brand]) * may_avoid, has(notes.avoided, brand))
        bonus = LIKED_BRAND_WORTH * greater(load(hunch.liked[brand]) * may_like, has(notes.liked, brand))
        store(estimate.allows_brand[brand], 1 - avoided)
        store(estimate.brand_bonus[brand], bonus)
        top_bonus = greater(top_bonus, bonus)
    store(estimate.allows_brand[OTHER_BRANDS], 1.0)
    store(estimate.brand_bonus[OTHER_BRANDS], 0.0)
    store(estimate.top_bonus, top_bonus)
    store(estimate.top_worth, load(estimate.top_worth) + top_bonus)


@rule
def _estimate_flags(estimate: Record, notes: Record, aisle: Record) -> None:
    estimate.allows_flags[0] = 1.0
    for flag in range(N_FLAGS):
        unknown = aisle.priors.forbidden[flag] * (not has(notes.safe_flags, flag))
        allowed = 0.0 if has(notes.forbidden, flag) else 1 - unknown
        for others in range(1 << flag):
            estimate.allows_flags[1 << flag | others] = estimate.allows_flags[others] * allowed


@rule
def update(estimate: Record, notes: Record, hunch: Record, aisle: Record) -> None:
    _estimate_budget(estimate, notes, hunch, aisle, _estimate_tastes(estimate, notes, hunch, aisle))
    _estimate_brands(estimate, notes, hunch, aisle)
    _estimate_flags(estimate, notes, aisle)
