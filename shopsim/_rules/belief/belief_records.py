"""The records of a belief: the evidence that an agent has, and the posterior that it comes to.

A field whose last axis is WIDTH holds one number for each weighting of the history.
"""

from shopsim._catalog.layout import (
    FLOAT,
    INT,
    N_BRANDS,
    N_BUDGETS,
    N_FLAGS,
    N_LEVELS,
    PER_LISTED_VALUE,
    PER_VALUE,
    record,
)
from shopsim._rules.belief.simd.weightings import WIDTH
from shopsim._rules.records import SEEN
from shopsim._types.catalog import MAX_ATTRIBUTES

# The agent's side: all that the facts so far imply. Odds are likelihoods, to be multiplied into the priors.
EVIDENCE = record(
    ideal_odds=(FLOAT, PER_VALUE),
    level_odds=(FLOAT, (MAX_ATTRIBUTES, N_LEVELS)),
    formed=(FLOAT, MAX_ATTRIBUTES),  # The chance that the shopper could answer now, if they care.
    told=(INT, MAX_ATTRIBUTES),
    disliked=(INT, MAX_ATTRIBUTES),
    answered=INT,  # Topics that have nothing more to give for now.
    unsure=INT,
    budget_odds=(FLOAT, N_BUDGETS),
    price_cap_cents=INT,
    avoided=INT,
    liked=INT,
    safe_brands=INT,
    forbidden=INT,
    safe_flags=INT,
    occasion=INT,
    seen=SEEN,
)

# Soft evidence, from a history or a refined query: odds for ideals and budgets, and chances for brands.
SOFT_EVIDENCE = record(
    ideal=(FLOAT, (*PER_VALUE, WIDTH)),
    budget=(FLOAT, (N_BUDGETS, WIDTH)),
    avoided=(FLOAT, (N_BRANDS, WIDTH)),
    liked=(FLOAT, (N_BRANDS, WIDTH)),
)

# Priors, the soft evidence and notes, combined.
POSTERIOR = record(
    ideal=(FLOAT, (*PER_VALUE, WIDTH)),  # Given that they care.
    cares=(FLOAT, (MAX_ATTRIBUTES, WIDTH)),
    weight=(FLOAT, (MAX_ATTRIBUTES, WIDTH)),
    worth=(FLOAT, (*PER_LISTED_VALUE, WIDTH)),  # The utility of each listed value.
    top_value=(FLOAT, (MAX_ATTRIBUTES, WIDTH)),  # The worth of each attribute's best value.
    top_bonus=(FLOAT, WIDTH),
    top_worth=(FLOAT, WIDTH),  # Of a product with all of those.
    affords=(FLOAT, (N_BUDGETS, WIDTH)),  # The chance that the budget is this budget level or higher.
    worst=(FLOAT, (N_BUDGETS, WIDTH)),
    scale=(FLOAT, (N_BUDGETS, WIDTH)),  # Alignment for each unit of utility above the worst.
    allows_brand=(FLOAT, (N_BRANDS, WIDTH)),
    brand_bonus=(FLOAT, (N_BRANDS, WIDTH)),
    allows_flags=(FLOAT, 1 << N_FLAGS),  # For each set of flags, the chance that none is forbidden.
)
