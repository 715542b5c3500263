"""The records that hold one episode: the hidden need, the dialogue, and what the agent has learned."""

import numpy as np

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
from shopsim._types.actions import MAX_SHOWN
from shopsim._types.catalog import MAX_ATTRIBUTES

MAX_FACTS = MAX_ATTRIBUTES + N_BRANDS + N_FLAGS + 4  # Enough for a question on every topic at once.
FOCUS_POINTS = 16
MEMORY = 64  # A shopper remembers this many of the products last shown.


# What has changed since the shopper's first visit. It is all zero then.
LIFE = record(
    moves=INT,  # Each changed some of their tastes.
    seasonal=FLOAT,  # The share of their tastes that differ at this time of year.
    income=FLOAT,  # Added to their usual budget, on a ladder from 0 to 1.
    forbidden=INT,
    settled=FLOAT,  # At least this share of their preferences comes from lasting tastes.
)

# Who the shopper is and what they came for. It does not change during a visit.
NEED = record(
    person=INT,  # The key of all that lasts.
    key=INT,  # The key of all that belongs to this visit.
    life=LIFE,
    category=INT,
    occasion=INT,
    budget=INT,  # A budget level.
    avoided=INT,
    liked=INT,
    forbidden=INT,
    patience=FLOAT,
    level=(INT, MAX_ATTRIBUTES),
    weight=(FLOAT, MAX_ATTRIBUTES),
    ideal=(INT, MAX_ATTRIBUTES),
    worth=(FLOAT, PER_LISTED_VALUE),  # The utility of each value.
    focus=(INT, FOCUS_POINTS),  # The attributes, repeated in proportion to their weights.
    best=INT,
    best_utility=FLOAT,
    worst_utility=FLOAT,
)

SEEN = record(count=INT, product=(np.int32, MEMORY), verdict=(np.int8, MEMORY))

# The shopper's side of the conversation.
DIALOGUE = record(
    attention_s=FLOAT,
    effort_s=FLOAT,
    steps=INT,
    refusals=INT,
    unformed=INT,
    told=(INT, MAX_ATTRIBUTES),  # The answer that stands, or NONE.
    priorities_asked=INT,
    said_before=INT,  # Topics that they answered in an earlier visit.
    reason=INT,  # NONE until the visit ends.
    purchase=INT,
    alignment=FLOAT,
    seen=SEEN,
)

# Products in moves and facts are numbered within their category.
# A profile has `count` lines, and `edits` of them change.
MOVE = record(kind=INT, topics=INT, words=INT, count=INT, products=(INT, MAX_SHOWN), edits=INT)
FACT = record(topic=INT, relation=INT, value=INT, product=INT)
REPLY = record(refused=np.bool_, count=INT, facts=(FACT, MAX_FACTS))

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

# One episode. `blind` is the alignment that gain is measured from.
VISIT = record(task=INT, need=NEED, dialogue=DIALOGUE, evidence=EVIDENCE, paid_s=FLOAT, blind=FLOAT)
