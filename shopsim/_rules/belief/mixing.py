"""Mixing a posterior over a circumstance, which ties together the attributes that it bears on.

No two circumstances bear on the same attribute, so each is mixed over alone. The posterior arrives with what each
attribute would be if nothing were implied for it, and leaves with the mixture.
"""

from shopsim._catalog.layout import NONE, Record
from shopsim._rules import codes
from shopsim._rules.belief.simd.weightings import PerWeighting, each, greater, lesser, load, store
from shopsim._rules.bit_sets import lowest, size, whole
from shopsim._rules.compile import rule
from shopsim._rules.shopper.occasion import GIFT_SHARE

TINY = 1e-12  # Keeps contradictory facts from dividing by zero.
GIFT_TRUST = 0.5  # A shopper's history says less about someone else's taste.
FOLLOWS = 0.98  # The chance that an implication holds. It fails where it would go against the shopper's ethics.


@rule
def soft_odds(evidence: Record, soft_evidence: Record, attribute: int, value: int) -> PerWeighting:
    """The factor that the soft evidence puts on an ideal."""
    trust = GIFT_TRUST if evidence.occasion == codes.GIFT else 1.0
    return 1 - trust + trust * load(soft_evidence.ideal[attribute, value])


@rule
def ideal_odds(evidence: Record, soft_evidence: Record, attribute: int, value: int) -> PerWeighting:
    """The likelihood of all that is known of an attribute, if this value is the ideal."""
    return (evidence.ideal_odds[attribute, value] + TINY) * soft_odds(evidence, soft_evidence, attribute, value)


@rule
def is_mixed(evidence: Record, category: Record, attribute: int) -> bool:
    """Whether this belief ties the attribute to a circumstance."""
    return category.settled_by[attribute] != NONE and not evidence.ignores_circumstances


@rule
def gift_chance(evidence: Record) -> float:
    if evidence.occasion != NONE:
        return float(int(evidence.occasion == codes.GIFT))
    return 0.0 if evidence.is_no_gift else GIFT_SHARE


@rule
def _total_odds(evidence: Record, soft_evidence: Record, attribute: int, ideals: int) -> PerWeighting:
    """The sum of `ideal_odds` over a set of values."""
    odds = each(0.0)
    while ideals:
        odds += ideal_odds(evidence, soft_evidence, attribute, lowest(ideals))
        ideals &= ideals - 1
    return odds


@rule
def _infer_circumstance(
    posterior: Record, evidence: Record, soft_evidence: Record, category: Record, number: int
) -> None:
    """Infer a circumstance's value from what they told of it, and from the evidence on its attributes."""
    circumstance, told, overall = category.circumstances[number], evidence.circumstances[number], each(0.0)
    applies = FOLLOWS * (1 - gift_chance(evidence) * (number > 0))
    for value in range(circumstance.n_values):
        is_ruled_out = told != NONE and told != value
        odds = each(0.0 if is_ruled_out else category.priors.circumstance[number, value])
        attributes = 0 if evidence.ignores_circumstances or is_ruled_out else circumstance.attributes
        if attributes:
            odds *= load(soft_evidence.circumstances[number, value])
            against = circumstance.allows[value] & evidence.forbidden
            against |= circumstance.forbids[value] & evidence.safe_flags & ~evidence.forbidden & category.flag_bits
            odds *= TINY if against else 1.0
        while attributes:
            attribute, attributes = lowest(attributes), attributes & (attributes - 1)
            ideals, follows = whole(circumstance.implies[value, attribute]), each(0.0)
            if ideals:
                fit = applies * evidence.level_odds[attribute, circumstance.level] / size(ideals)
                ratio = (
                    fit
                    * _total_odds(evidence, soft_evidence, attribute, ideals)
                    / load(posterior.likelihood[attribute])
                )
                odds *= ratio + (1 - applies)
                follows = ratio / (ratio + (1 - applies))
            store(posterior.follows[attribute, value], follows)
        store(posterior.circumstances[number, value], odds)
        overall += odds
    for value in range(circumstance.n_values):
        store(posterior.circumstances[number, value], load(posterior.circumstances[number, value]) / overall)


@rule
def _mix_attribute(
    posterior: Record, evidence: Record, soft_evidence: Record, category: Record, attribute: int
) -> None:
    number = category.settled_by[attribute]
    circumstance, masses, implied = category.circumstances[number], posterior.weighted_ideal[attribute], each(0.0)
    for ideal in range(category.n_values[attribute]):
        store(masses[ideal], 0.0)  # For now, the chance that this is the ideal because the circumstance implies it.
    for value in range(circumstance.n_values):
        ideals, told = whole(circumstance.implies[value, attribute]), evidence.circumstances[number]
        if not ideals or (told != NONE and told != value):
            continue
        chance = load(posterior.circumstances[number, value]) * load(posterior.follows[attribute, value])
        implied += chance
        share = chance / _total_odds(evidence, soft_evidence, attribute, ideals)
        while ideals:
            ideal, ideals = lowest(ideals), ideals & (ideals - 1)
            store(masses[ideal], load(masses[ideal]) + share * ideal_odds(evidence, soft_evidence, attribute, ideal))

    free, implied_weight = greater(1 - implied, 0.0), category.weight[attribute, circumstance.level]
    free_cares, free_weight = (
        free * load(posterior.cares[attribute]) + TINY,
        free * load(posterior.weight[attribute]) + TINY,
    )
    cares, weight = free_cares + implied, free_weight + implied * implied_weight
    store(posterior.free_cares[attribute], load(posterior.cares[attribute]))
    store(posterior.cares[attribute], lesser(cares, 1.0))
    store(posterior.weight[attribute], weight)
    per_care, per_weight = 1 / cares, 1 / weight
    for ideal in range(category.n_values[attribute]):
        if_free, mass = load(posterior.ideal[attribute, ideal]), load(masses[ideal])
        store(posterior.free_ideal[attribute, ideal], if_free)
        store(posterior.ideal[attribute, ideal], (free_cares * if_free + mass) * per_care)
        store(masses[ideal], (free_weight * if_free + mass * implied_weight) * per_weight)


@rule
def mix_over(posterior: Record, evidence: Record, soft_evidence: Record, category: Record, number: int) -> None:
    """Infer one circumstance, and mix each attribute that it bears on over its values."""
    _infer_circumstance(posterior, evidence, soft_evidence, category, number)
    attributes = 0 if evidence.ignores_circumstances else category.circumstances[number].attributes
    while attributes:
        _mix_attribute(posterior, evidence, soft_evidence, category, lowest(attributes))
        attributes &= attributes - 1
