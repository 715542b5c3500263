"""Ruling listings out in bulk, so that few need an exact score. It changes no result.

A listing's loss is how far its utility falls short of the best conceivable one, with its risk of being unacceptable
counted as utility too. Losses are rounded down and limits up, so a listing that could reach the bar always passes.
"""

import numpy as np

from shopsim._catalog.layout import (
    BRAND_COLUMN,
    ETHICS_COLUMN,
    GREATEST_LOSS,
    HOUSEHOLD_COLUMN,
    LOSS_UNITS,
    MISSING,
    N_BUDGETS,
    N_CODES,
    N_COLUMNS,
    NONE,
    OTHER_BRANDS,
    Record,
    Records,
    record,
)
from shopsim._rules.belief.posterior import meets
from shopsim._rules.belief.simd.weightings import N_WEIGHTINGS, PerWeighting, each, greater, lesser, load, under
from shopsim._rules.bit_sets import has, whole
from shopsim._rules.compile import rule
from shopsim._rules.shopper.utility import FLOOR
from shopsim._types.catalog import ETHICS_FLAGS, HOUSEHOLD_FLAGS, MAX_ATTRIBUTES

PREFILTER = record(losses=(np.uint8, (N_WEIGHTINGS, N_COLUMNS - 1, N_CODES)), limits=(np.uint8, N_WEIGHTINGS))
_HOUSEHOLD_FLAGS, _ETHICS_FLAGS = len(HOUSEHOLD_FLAGS), len(ETHICS_FLAGS)
_MARGIN = 1e-6  # More than any rounding error.


@rule
def _set_loss(prefilter: Record, column: int, code: int, loss: PerWeighting) -> None:
    """Store the loss of one code of a column, in a byte's units."""
    units = lesser(loss * LOSS_UNITS, GREATEST_LOSS)
    for weighting in range(N_WEIGHTINGS):
        prefilter.losses[weighting, column, code] = np.int32(under(weighting, units))


@rule
def _set_brand_loss(prefilter: Record, posterior: Record, brand: int, per_risk: PerWeighting) -> None:
    risk = 1 - load(posterior.allows_brand[brand])
    _set_loss(
        prefilter, BRAND_COLUMN, brand, load(posterior.top_bonus) - load(posterior.brand_bonus[brand]) + risk * per_risk
    )


@rule
def _best_chance(posterior: Record, category: Record, attribute: int) -> PerWeighting:
    """The greatest chance, over an attribute's listed values, of meeting the shopper's requirement on it."""
    byte = category.byte_of[attribute]
    best = meets(posterior, byte, whole(category.missed_ideals[byte, MISSING]))
    for listed in range(category.n_values[attribute]):
        best = greater(best, meets(posterior, byte, whole(category.missed_ideals[byte, listed])))
    return best + _MARGIN


@rule
def _set_attribute_losses(
    prefilter: Record, posterior: Record, category: Record, attribute: int, per_risk: PerWeighting
) -> None:
    top, byte = load(posterior.top_value[attribute]), category.byte_of[attribute]
    is_at_risk = byte != NONE and has(posterior.at_risk, byte)
    best = _best_chance(posterior, category, attribute) if is_at_risk else each(1.0)
    for place in range(category.n_values[attribute] + 1):
        listed = place if place < category.n_values[attribute] else MISSING
        loss = top - load(posterior.worth[attribute, listed])
        if is_at_risk:
            chance = meets(posterior, byte, whole(category.missed_ideals[byte, listed])) + 2 * _MARGIN
            loss += greater(best / chance - 1, 0.0) * per_risk
        _set_loss(prefilter, attribute, listed, loss)


@rule
def set_losses(prefilter: Record, posterior: Record, category: Record, bar: PerWeighting) -> PerWeighting:
    """Fill the tables of losses, which are valid for this bar and any higher one.

    Returns a bound on any listing's chance of meeting the requirements. Losses are measured from a listing that has it.
    """
    reach, steepest = each(1.0), each(_MARGIN)  # The second is the most that a unit of utility adds to a score.
    for byte in range(category.n_requirable):
        if has(posterior.at_risk, byte):
            reach *= _best_chance(posterior, category, category.requirable[byte])
    for level in range(N_BUDGETS):
        steepest = greater(steepest, load(posterior.affords[level]) * load(posterior.scale[level]))
    per_risk = greater(bar, 0.0) / (steepest * reach)

    for attribute in range(category.n_attributes):
        _set_attribute_losses(prefilter, posterior, category, attribute, per_risk)
    for attribute in range(category.n_attributes, MAX_ATTRIBUTES):
        _set_loss(prefilter, attribute, 0, each(0.0))
    for brand in range(category.n_brands):
        _set_brand_loss(prefilter, posterior, brand, per_risk)
    _set_brand_loss(prefilter, posterior, OTHER_BRANDS, per_risk)
    for flags in range(1 << _HOUSEHOLD_FLAGS):
        _set_loss(prefilter, HOUSEHOLD_COLUMN, flags, (1 - posterior.allows_flags[flags]) * per_risk)
    for flags in range(1 << _ETHICS_FLAGS):
        _set_loss(prefilter, ETHICS_COLUMN, flags, (1 - posterior.allows_flags[flags << _HOUSEHOLD_FLAGS]) * per_risk)
    return reach


@rule
def set_limits(limits: Records, posterior: Record, level: int, top_utility: PerWeighting, bar: PerWeighting) -> None:
    """Fill in the greatest loss with which a listing at this budget level could reach the bar."""
    climb = bar / load(posterior.affords[level]) - (FLOOR + _MARGIN)
    slack = top_utility - load(posterior.worst[level]) - climb / load(posterior.scale[level])
    slack = greater(slack, (_MARGIN - climb) / _MARGIN)  # Any utility will do if the floor reaches the bar.
    units = greater(lesser(slack * LOSS_UNITS, GREATEST_LOSS), 0.0)
    for weighting in range(N_WEIGHTINGS):
        limits[weighting] = np.int32(under(weighting, units))
