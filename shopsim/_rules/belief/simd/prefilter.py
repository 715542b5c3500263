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
    OTHER_BRANDS,
    Record,
    Records,
    record,
)
from shopsim._rules.belief.simd.weightings import N_READINGS, Readings, each, greater, lesser, load, under
from shopsim._rules.compile import rule
from shopsim._rules.shopper.utility import FLOOR
from shopsim._types.catalog import ETHICS_FLAGS, HOUSEHOLD_FLAGS, MAX_ATTRIBUTES

SIEVE = record(losses=(np.uint8, (N_READINGS, N_COLUMNS - 1, N_CODES)), limits=(np.uint8, N_READINGS))
_HOUSEHOLD_FLAGS, _ETHICS_FLAGS = len(HOUSEHOLD_FLAGS), len(ETHICS_FLAGS)
_MARGIN = 1e-6  # More than any rounding error.


@rule
def _set_loss(sieve: Record, column: int, code: int, loss: Readings) -> None:
    units = lesser(loss * LOSS_UNITS, GREATEST_LOSS)
    for reading in range(N_READINGS):
        sieve.losses[reading, column, code] = np.int32(under(reading, units))


@rule
def _set_brand_loss(sieve: Record, estimate: Record, brand: int, per_risk: Readings) -> None:
    risk = 1 - load(estimate.allows_brand[brand])
    _set_loss(
        sieve, BRAND_COLUMN, brand, load(estimate.top_bonus) - load(estimate.brand_bonus[brand]) + risk * per_risk
    )


@rule
def set_losses(sieve: Record, estimate: Record, aisle: Record, bar: Readings) -> None:
    """They hold for this bar and any higher one."""
    for attribute in range(aisle.n_attributes):
        top = load(estimate.top_value[attribute])
        _set_loss(sieve, attribute, MISSING, top - load(estimate.worth[attribute, MISSING]))
        for listed in range(aisle.n_values[attribute]):
            _set_loss(sieve, attribute, listed, top - load(estimate.worth[attribute, listed]))
    for attribute in range(aisle.n_attributes, MAX_ATTRIBUTES):
        _set_loss(sieve, attribute, 0, each(0.0))

    steepest = each(_MARGIN)  # The most that a unit of utility adds to a score.
    for rung in range(N_BUDGETS):
        steepest = greater(steepest, load(estimate.affords[rung]) * load(estimate.scale[rung]))
    per_risk = greater(bar, 0.0) / steepest
    for brand in range(aisle.n_brands):
        _set_brand_loss(sieve, estimate, brand, per_risk)
    _set_brand_loss(sieve, estimate, OTHER_BRANDS, per_risk)
    for flags in range(1 << _HOUSEHOLD_FLAGS):
        _set_loss(sieve, HOUSEHOLD_COLUMN, flags, (1 - estimate.allows_flags[flags]) * per_risk)
    for flags in range(1 << _ETHICS_FLAGS):
        _set_loss(sieve, ETHICS_COLUMN, flags, (1 - estimate.allows_flags[flags << _HOUSEHOLD_FLAGS]) * per_risk)


@rule
def set_limits(limits: Records, estimate: Record, rung: int, top_utility: Readings, bar: Readings) -> None:
    """The greatest loss with which a listing on this rung could reach the bar."""
    climb = bar / load(estimate.affords[rung]) - (FLOOR + _MARGIN)
    slack = top_utility - load(estimate.worst[rung]) - climb / load(estimate.scale[rung])
    slack = greater(slack, (_MARGIN - climb) / _MARGIN)  # Any utility will do if the floor reaches the bar.
    units = greater(lesser(slack * LOSS_UNITS, GREATEST_LOSS), 0.0)
    for reading in range(N_READINGS):
        limits[reading] = np.int32(under(reading, units))
