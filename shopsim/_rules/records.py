"""The records that hold one episode: the hidden need, the dialogue, and what the agent has learned."""

import numpy as np

from shopsim._catalog.layout import FLOAT, INT, N_BRANDS, N_FLAGS, PER_LISTED_VALUE, record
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

# One episode. `paid_s` is the effort that its rewards have already been charged for.
VISIT = record(need=NEED, dialogue=DIALOGUE, paid_s=FLOAT)
