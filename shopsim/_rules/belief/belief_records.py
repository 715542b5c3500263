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
    N_REQUIRABLE,
    PER_CIRCUMSTANCE_VALUE,
    PER_LISTED_VALUE,
    PER_VALUE,
    record,
)
from shopsim._rules.belief.simd.weightings import WIDTH
from shopsim._rules.records import SEEN
from shopsim._types.catalog import MAX_ATTRIBUTES, MAX_CIRCUMSTANCE_VALUES, MAX_CIRCUMSTANCES

# The agent's side: all that the facts so far imply. Odds are likelihoods, to be multiplied into the priors.
EVIDENCE = record(
    ideal_odds=(FLOAT, PER_VALUE),  # The likelihood of the facts, for each ideal value.
    level_odds=(FLOAT, (MAX_ATTRIBUTES, N_LEVELS)),  # The same for each level of importance.
    formed=(FLOAT, MAX_ATTRIBUTES),  # The chance that the shopper could answer now, if they care.
    told=(INT, MAX_ATTRIBUTES),  # The value that they named for each attribute, or NONE.
    disliked=(INT, MAX_ATTRIBUTES),  # For each attribute, the set of values that they complained of.
    answered=INT,  # The set of topics that have nothing more to give for now.
    unsure=INT,  # The set of attributes on which they said that they were not sure.
    budget_odds=(FLOAT, N_BUDGETS),  # The likelihood of the facts, for each budget level.
    price_cap_cents=INT,  # The most that they might pay.
    avoided=INT,  # The set of brands that they said they avoid.
    liked=INT,  # The set of brands that they said they like.
    safe_brands=INT,  # The set of brands that are not avoided, unless they said so.
    forbidden=INT,  # The set of flags that they said they forbid.
    safe_flags=INT,  # The set of flags that are not forbidden, unless they said so.
    occasion=INT,  # The one that they named, or NONE.
    seen=SEEN,
    circumstances=(INT, MAX_CIRCUMSTANCES),  # The value that they told of each, or NONE.
    ignores_circumstances=INT,  # 1 in a belief that makes nothing of them.
    is_no_gift=INT,  # 1 once that is plain, even if they have not named the occasion.
    required=INT,  # The set of attributes that they said they require.
    requirements=INT,  # The same, as bits that are tested against a listing's `misses`.
    not_required=INT,  # The bits of requirements that they are known not to have.
    wondered=INT,  # The set of attributes that they wondered about, and have not told since.
    hedged=INT,  # The set of attributes on which the answer that stands was hedged.
)

# Soft evidence, from a history or a refined query: odds for ideals and budgets, and chances for brands.
SOFT_EVIDENCE = record(
    ideal=(FLOAT, (*PER_VALUE, WIDTH)),  # A factor on the odds of each ideal value.
    budget=(FLOAT, (N_BUDGETS, WIDTH)),  # A factor on the odds of each budget level.
    avoided=(FLOAT, (N_BRANDS, WIDTH)),  # The chance that each brand is avoided.
    liked=(FLOAT, (N_BRANDS, WIDTH)),  # The chance that each brand is liked.
    circumstances=(FLOAT, (*PER_CIRCUMSTANCE_VALUE, WIDTH)),  # A factor on the odds of each value.
)

# The belief about the need: the priors, the soft evidence and the evidence, combined.
POSTERIOR = record(
    ideal=(FLOAT, (*PER_VALUE, WIDTH)),  # The chance of each ideal value, given that they care.
    cares=(FLOAT, (MAX_ATTRIBUTES, WIDTH)),  # The chance that each attribute matters.
    weight=(FLOAT, (MAX_ATTRIBUTES, WIDTH)),  # The expected weight of each attribute.
    worth=(FLOAT, (*PER_LISTED_VALUE, WIDTH)),  # The expected utility of each listed value.
    top_value=(FLOAT, (MAX_ATTRIBUTES, WIDTH)),  # The worth of each attribute's best value.
    top_bonus=(FLOAT, WIDTH),  # The greatest bonus of any brand.
    top_worth=(FLOAT, WIDTH),  # The utility of a product with all of those.
    affords=(FLOAT, (N_BUDGETS, WIDTH)),  # The chance that the budget is this budget level or higher.
    worst=(FLOAT, (N_BUDGETS, WIDTH)),  # The least utility within each budget level.
    scale=(FLOAT, (N_BUDGETS, WIDTH)),  # Alignment for each unit of utility above the worst.
    allows_brand=(FLOAT, (N_BRANDS, WIDTH)),  # The chance that each brand is not avoided.
    brand_bonus=(FLOAT, (N_BRANDS, WIDTH)),  # The expected utility of liking each brand.
    circumstances=(FLOAT, (*PER_CIRCUMSTANCE_VALUE, WIDTH)),  # The chance of each value.
    # The next five are only for the attributes that a circumstance bears on.
    likelihood=(FLOAT, (MAX_ATTRIBUTES, WIDTH)),  # Of the evidence on the attribute, if nothing is implied for it.
    free_ideal=(FLOAT, (*PER_VALUE, WIDTH)),  # `ideal`, if nothing is implied.
    free_cares=(FLOAT, (MAX_ATTRIBUTES, WIDTH)),  # `cares`, if nothing is implied.
    follows=(FLOAT, (MAX_ATTRIBUTES, MAX_CIRCUMSTANCE_VALUES, WIDTH)),  # The chance that a value's implication holds.
    weighted_ideal=(FLOAT, (*PER_VALUE, WIDTH)),  # Each ideal's share of the expected weight.
    # For each half of each byte of a listing's `misses`, the chance that the shopper requires one of its ideals.
    risks=(FLOAT, (N_REQUIRABLE, 2, 16, WIDTH)),
    at_risk=INT,  # The set of bytes in which some requirement is possible. Only those have `risks`.
    allows_flags=(FLOAT, 1 << N_FLAGS),  # For each set of flags, the chance that none is forbidden.
)
