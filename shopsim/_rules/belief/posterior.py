"""Combining the priors, the soft evidence and the evidence into a posterior over the need.

Each attribute and each constraint is treated as independent of the others, which makes it fast and approximate.
"""

from shopsim._catalog.layout import MISSING, N_BUDGETS, N_FLAGS, N_LEVELS, OTHER_BRANDS, QUALITY_WORTH, Record
from shopsim._rules.belief.simd.weightings import PerWeighting, each, greater, lesser, load, store
from shopsim._rules.codes import BRAND, GIFT
from shopsim._rules.compile import rule
from shopsim._rules.rng import has
from shopsim._rules.shopper.utility import FLOOR, LIKED_BRAND_WORTH
from shopsim._types.catalog import MAX_ATTRIBUTES

TINY = 1e-12  # Keeps contradictory facts from dividing by zero.
GIFT_TRUST = 0.5  # A shopper's history says less about someone else's taste.


@rule
def _infer_ideal(
    posterior: Record, evidence: Record, soft_evidence: Record, category: Record, attribute: int
) -> PerWeighting:
    """Infer an attribute's ideal value. Returns the likelihood of the evidence if they care about it."""
    trust = GIFT_TRUST if evidence.occasion == GIFT else 1.0
    likelihood = each(0.0)
    for value in range(category.n_values[attribute]):
        firm = category.priors.ideal[attribute, value] * (evidence.ideal_odds[attribute, value] + TINY)
        odds = firm * (1 - trust + trust * load(soft_evidence.ideal[attribute, value]))
        store(posterior.ideal[attribute, value], odds)
        likelihood += odds
    share = 1 / likelihood
    for value in range(category.n_values[attribute]):
        store(posterior.ideal[attribute, value], load(posterior.ideal[attribute, value]) * share)
    return likelihood


@rule
def _infer_weight(
    posterior: Record, evidence: Record, category: Record, attribute: int, likelihood: PerWeighting
) -> None:
    """Infer whether an attribute matters, and how much."""
    indifferent = category.priors.level[attribute, 0] * (evidence.level_odds[attribute, 0] + TINY * TINY)
    caring = weight = 0.0
    for level in range(1, N_LEVELS):
        odds = category.priors.level[attribute, level] * evidence.level_odds[attribute, level]
        caring += odds
        weight += odds * category.weight[attribute, level]
    share = likelihood / (indifferent + caring * likelihood)
    store(posterior.cares[attribute], caring * share)
    store(posterior.weight[attribute], weight * share)


@rule
def _infer_worth(posterior: Record, category: Record, attribute: int, listed: int) -> PerWeighting:
    """Work out the expected utility of a listed value, and return it."""
    match = each(0.0)
    for ideal in range(category.n_values[attribute]):
        match += load(posterior.ideal[attribute, ideal]) * category.listed_match[attribute, listed, ideal]
    worth = match * load(posterior.weight[attribute])
    store(posterior.worth[attribute, listed], worth)
    return worth


@rule
def _infer_tastes(posterior: Record, evidence: Record, soft_evidence: Record, category: Record) -> PerWeighting:
    """Infer every preference. Returns all the utility that is at stake."""
    at_stake, top_worth = each(QUALITY_WORTH), each(0.0)
    for attribute in range(category.n_attributes):
        likelihood = _infer_ideal(posterior, evidence, soft_evidence, category, attribute)
        _infer_weight(posterior, evidence, category, attribute, likelihood)
    for attribute in range(category.n_attributes):
        top = _infer_worth(posterior, category, attribute, MISSING)
        for listed in range(category.n_values[attribute]):
            top = greater(top, _infer_worth(posterior, category, attribute, listed))
        store(posterior.top_value[attribute], top)
        at_stake += load(posterior.weight[attribute])
        top_worth += top
    for attribute in range(category.n_attributes, MAX_ATTRIBUTES):
        store(posterior.worth[attribute, 0], 0.0)
    store(posterior.top_worth, top_worth)
    return at_stake


@rule
def _infer_budget(
    posterior: Record, evidence: Record, soft_evidence: Record, category: Record, at_stake: PerWeighting
) -> None:
    """Infer the budget. Alignment is relative to what the budget can buy, so each level gets its own scale."""
    above, best, worst = each(0.0), each(0.0), each(0.0)
    for level in range(N_BUDGETS - 1, -1, -1):
        odds = category.priors.budget[level] * (evidence.budget_odds[level] + TINY) * load(soft_evidence.budget[level])
        above += odds
        best += odds * category.priors.best[level]
        worst += odds * category.priors.worst[level]
        store(posterior.affords[level], above)
        store(posterior.worst[level], at_stake * worst / above)
        store(posterior.scale[level], (1 - FLOOR) * above / (at_stake * (best - worst)))
    share = 1 / above
    for level in range(N_BUDGETS):
        store(posterior.affords[level], lesser(load(posterior.affords[level]) * share, 1.0))


@rule
def _infer_brands(posterior: Record, evidence: Record, soft_evidence: Record, category: Record) -> None:
    """Infer which brands are avoided and which are liked."""
    top_bonus = each(0.0)
    for brand in range(category.n_brands):
        may_avoid, may_like = not has(evidence.safe_brands, brand), not has(evidence.answered, BRAND)
        avoided = greater(load(soft_evidence.avoided[brand]) * may_avoid, has(evidence.avoided, brand))
        bonus = LIKED_BRAND_WORTH * greater(load(soft_evidence.liked[brand]) * may_like, has(evidence.liked, brand))
        store(posterior.allows_brand[brand], 1 - avoided)
        store(posterior.brand_bonus[brand], bonus)
        top_bonus = greater(top_bonus, bonus)
    store(posterior.allows_brand[OTHER_BRANDS], 1.0)
    store(posterior.brand_bonus[OTHER_BRANDS], 0.0)
    store(posterior.top_bonus, top_bonus)
    store(posterior.top_worth, load(posterior.top_worth) + top_bonus)


@rule
def _infer_flags(posterior: Record, evidence: Record, category: Record) -> None:
    """Infer which flags are forbidden."""
    posterior.allows_flags[0] = 1.0
    for flag in range(N_FLAGS):
        unknown = category.priors.forbidden[flag] * (not has(evidence.safe_flags, flag))
        allowed = 0.0 if has(evidence.forbidden, flag) else 1 - unknown
        for others in range(1 << flag):
            posterior.allows_flags[1 << flag | others] = posterior.allows_flags[others] * allowed


@rule
def update(posterior: Record, evidence: Record, soft_evidence: Record, category: Record) -> None:
    """Work the posterior out afresh."""
    at_stake = _infer_tastes(posterior, evidence, soft_evidence, category)
    _infer_budget(posterior, evidence, soft_evidence, category, at_stake)
    _infer_brands(posterior, evidence, soft_evidence, category)
    _infer_flags(posterior, evidence, category)
