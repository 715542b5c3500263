"""Combining the priors, the soft evidence and the evidence into a posterior over the need.

Circumstances tie attributes together, and `mixing.py` allows for that. Otherwise each attribute and each constraint is
treated as independent of the others, which makes it fast and approximate.
"""

from shopsim._catalog.layout import MISSING, N_BUDGETS, N_FLAGS, N_LEVELS, OTHER_BRANDS, QUALITY_WORTH, Record, Records
from shopsim._rules.belief.mixing import TINY, is_mixed, mix_over, soft_odds
from shopsim._rules.belief.simd.weightings import PerWeighting, each, greater, lesser, load, store
from shopsim._rules.bit_sets import has
from shopsim._rules.codes import BRAND
from shopsim._rules.compile import rule
from shopsim._rules.shopper.utility import FLOOR, LIKED_BRAND_WORTH
from shopsim._types.catalog import MAX_ATTRIBUTES, MAX_VALUES


@rule
def _infer_ideal(
    posterior: Record, evidence: Record, soft_evidence: Record, priors: Record, category: Record, attribute: int
) -> PerWeighting:
    """Infer an attribute's ideal value. Returns the likelihood of the evidence if they care about it."""
    likelihood = each(0.0)
    for value in range(category.n_values[attribute]):
        firm = priors.ideal[attribute, value] * (evidence.ideal_odds[attribute, value] + TINY)
        odds = firm * soft_odds(evidence, soft_evidence, attribute, value)
        store(posterior.ideal[attribute, value], odds)
        likelihood += odds
    share = 1 / likelihood
    for value in range(category.n_values[attribute]):
        store(posterior.ideal[attribute, value], load(posterior.ideal[attribute, value]) * share)
    return likelihood


@rule
def _infer_weight(
    posterior: Record, evidence: Record, priors: Record, category: Record, attribute: int, likelihood: PerWeighting
) -> None:
    """Infer whether an attribute matters, and how much."""
    indifferent = priors.level[attribute, 0] * (evidence.level_odds[attribute, 0] + TINY * TINY)
    caring = weight = 0.0
    for level in range(1, N_LEVELS):
        odds = priors.level[attribute, level] * evidence.level_odds[attribute, level]
        caring += odds
        weight += odds * category.weight[attribute, level]
    share = likelihood / (indifferent + caring * likelihood)
    store(posterior.likelihood[attribute], indifferent + caring * likelihood)
    store(posterior.cares[attribute], caring * share)
    store(posterior.weight[attribute], weight * share)


@rule
def _infer_worth(posterior: Record, ideals: Records, category: Record, attribute: int, listed: int) -> PerWeighting:
    """Work out the expected utility of a listed value, and return it."""
    match = each(0.0)
    for ideal in range(category.n_values[attribute]):
        match += load(ideals[ideal]) * category.listed_match[attribute, listed, ideal]
    worth = match * load(posterior.weight[attribute])
    store(posterior.worth[attribute, listed], worth)
    return worth


@rule
def _infer_tastes(posterior: Record, evidence: Record, soft_evidence: Record, category: Record) -> PerWeighting:
    """Infer every preference. Returns all the utility that is at stake."""
    at_stake, top_worth = each(QUALITY_WORTH), each(0.0)
    for attribute in range(category.n_attributes):
        priors = category.free_priors if is_mixed(evidence, category, attribute) else category.priors
        likelihood = _infer_ideal(posterior, evidence, soft_evidence, priors, category, attribute)
        _infer_weight(posterior, evidence, priors, category, attribute, likelihood)
    for number in range(category.n_circumstances):
        mix_over(posterior, evidence, soft_evidence, category, number)
    for attribute in range(category.n_attributes):
        is_weighted = is_mixed(evidence, category, attribute)
        ideals = posterior.weighted_ideal[attribute] if is_weighted else posterior.ideal[attribute]
        top = _infer_worth(posterior, ideals, category, attribute, MISSING)
        for listed in range(category.n_values[attribute]):
            top = greater(top, _infer_worth(posterior, ideals, category, attribute, listed))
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
    top_bonus, priors = each(0.0), category.priors
    # Someone who avoids one brand is of the kind who avoid brands.
    again = priors.avoided_again / priors.avoided if evidence.avoided and priors.avoided_again else 1.0
    for brand in range(category.n_brands):
        may_avoid, may_like = not has(evidence.safe_brands, brand), not has(evidence.answered, BRAND)
        avoided = greater(
            lesser(load(soft_evidence.avoided[brand]) * again, 1.0) * may_avoid, has(evidence.avoided, brand)
        )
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
def _infer_requirements(posterior: Record, evidence: Record, category: Record) -> None:
    """Infer the chance that each ideal is required, and add those up for every set that a listing may miss."""
    posterior.at_risk = 0
    for byte in range(category.n_requirable):
        attribute, shift = category.requirable[byte], MAX_VALUES * byte
        is_stated, is_essential = has(evidence.required, attribute), has(category.essentials, attribute)
        possible = evidence.requirements if is_stated else -1 if is_essential else ~evidence.not_required
        possible = possible >> shift & ((1 << category.n_values[attribute]) - 1)
        if possible:
            posterior.at_risk |= 1 << byte
            requires = (
                each(1.0) if is_essential else load(posterior.cares[attribute]) * category.priors.required[attribute]
            )
            for half in range(2):
                store(posterior.risks[byte, half, 0], 0.0)
            for ideal in range(MAX_VALUES):
                chance = each(1.0) if is_stated else requires * load(posterior.ideal[attribute, ideal])
                chance, risks, bit = (
                    chance if has(possible, ideal) else each(0.0),
                    posterior.risks[byte, ideal // 4],
                    1 << ideal % 4,
                )
                for others in range(bit):
                    store(risks[bit | others], load(risks[others]) + chance)


@rule
def meets(posterior: Record, byte: int, missed: int) -> PerWeighting:
    """The chance that they require none of a set of ideals of one attribute."""
    risks = posterior.risks[byte]
    return greater(1 - load(risks[0, missed & 15]) - load(risks[1, missed >> 4 & 15]), 0.0)


@rule
def update(posterior: Record, evidence: Record, soft_evidence: Record, category: Record) -> None:
    """Work the posterior out afresh."""
    at_stake = _infer_tastes(posterior, evidence, soft_evidence, category)
    _infer_budget(posterior, evidence, soft_evidence, category, at_stake)
    _infer_brands(posterior, evidence, soft_evidence, category)
    _infer_flags(posterior, evidence, category)
    _infer_requirements(posterior, evidence, category)
