"""The records that hold one episode: the shopper's need, the dialogue, and a move with its reply.

A set is an integer whose bits stand for its members. A key is a seed of the draws in `rng.py`.
"""

import numpy as np

from shopsim._catalog.layout import FLOAT, INT, N_BRANDS, N_FLAGS, PER_LISTED_VALUE, record
from shopsim._types.actions import MAX_SHOWN
from shopsim._types.catalog import MAX_ATTRIBUTES, MAX_CIRCUMSTANCES
from shopsim._types.config import Behaviors

MAX_FACTS = MAX_ATTRIBUTES + N_BRANDS + N_FLAGS + MAX_CIRCUMSTANCES + 6  # Enough for a question on every topic at once.
FOCUS_POINTS = 16
MEMORY = 64  # A shopper remembers this many of the products last shown.


# What has changed since the shopper's first visit. It is all zero then.
LIFE = record(
    moves=INT,  # How often they have moved house, which changed some of their tastes.
    seasonal=FLOAT,  # The share of their tastes that differ at this time of year.
    income=FLOAT,  # Added to their usual budget, on a scale from 0 to 1.
    forbidden=INT,  # The set of flags that they have come to forbid, as after a baby.
    settled=FLOAT,  # At least this share of their preferences comes from lasting tastes.
    has_guest=INT,  # 1 if this visit is for someone who is staying with them.
)

# Who the shopper is and what they came for. It does not change during a visit.
NEED = record(
    person=INT,  # The key of all that lasts.
    key=INT,  # The key of all that belongs to this visit.
    life=LIFE,
    category=INT,  # Its place in `Tables.categories`.
    occasion=INT,  # OWN_USE, GIFT or REPLACEMENT.
    budget=INT,  # One of the category's budget levels.
    avoided=INT,  # The set of brands that they will not buy.
    liked=INT,  # The set of brands that are worth a little more to them.
    forbidden=INT,  # The set of flags that their household or their ethics rule out.
    patience=FLOAT,  # Their attention, as a multiple of the median.
    level=(INT, MAX_ATTRIBUTES),  # How much each attribute matters, from 0 for not at all to 3.
    weight=(FLOAT, MAX_ATTRIBUTES),  # The utility at stake in each attribute.
    ideal=(INT, MAX_ATTRIBUTES),  # The value of each attribute that suits them best.
    worth=(FLOAT, PER_LISTED_VALUE),  # The utility of each value.
    focus=(INT, FOCUS_POINTS),  # The attributes, repeated in proportion to their weights.
    circumstances=(INT, MAX_CIRCUMSTANCES),  # The value of each of the category's circumstances.
    required=INT,  # The set of attributes on which only their ideal will do.
    requirements=INT,  # The same, as bits that are tested against a product's `misses`.
    best=INT,  # The acceptable product with the most utility.
    best_utility=FLOAT,  # Its utility, which is an alignment of 1.
    worst_utility=FLOAT,  # The least utility of an acceptable product.
)

# The products last shown, with the verdict on each. `count` goes on past MEMORY, and the oldest is then overwritten.
SEEN = record(count=INT, product=(np.int32, MEMORY), verdict=(np.int8, MEMORY))

# How one shopper behaves: the rates of `Behaviors`, after their style has had its say.
MANNER = record(
    **dict.fromkeys(Behaviors.model_fields, FLOAT),
    slips=FLOAT,  # A factor on how often an answer is mistaken.
    ease_bias=FLOAT,  # How far they favor what is easy to state, from 0 to 1.
    style=INT,  # A place among STYLES, or NONE in a version without them.
    voice=INT,  # A place among VOICES.
)

# The shopper's side of the conversation.
DIALOGUE = record(
    attention_s=FLOAT,  # The effort that they will put up with.
    effort_s=FLOAT,  # What the visit has cost them so far.
    steps=INT,  # The agent's actions so far, free and invalid ones included.
    refusals=INT,  # How many moves they have refused.
    unformed=INT,  # The set of attributes that matter, but on which they cannot yet say what they want.
    told=(INT, MAX_ATTRIBUTES),  # For each attribute, the value that they have named, or NONE.
    priorities_asked=INT,  # How often they have been asked the open question.
    said_before=INT,  # The set of topics that they answered in an earlier visit.
    reason=INT,  # Why the visit ended, or NONE while it goes on.
    purchase=INT,  # The product that was recommended, or NONE.
    alignment=FLOAT,  # Of that product. It is 0 until then.
    seen=SEEN,
    manner=MANNER,
    answers=INT,  # How many questions they have answered.
    asked=INT,  # The set of topics on which they have taken a question or an explanation.
    told_topics=INT,  # The set of circumstances and other topics on which they have said all that there is.
    # The constraints that they have stated, which it dismays them all the more to see broken.
    stated_budget_cents=INT,
    stated_avoided=INT,
    stated_forbidden=INT,
    stated_requirements=INT,
)

# What the agent does: its kind, the set of topics asked, the words to read, and `count` products, which are numbered
# within their category. A profile has `count` lines, and `edits` of them change.
# Of several topics, `first_topic` is the one that was asked first. A custom move takes `effort_s`.
MOVE = record(
    kind=INT, topics=INT, words=INT, count=INT, products=(INT, MAX_SHOWN), edits=INT, first_topic=INT, effort_s=FLOAT
)
# One thing disclosed, in the codes of `codes.py`. `product` is the one that it is a reaction to, or NONE.
FACT = record(topic=INT, relation=INT, value=INT, product=INT, strength=INT, hedged=INT)
# What the shopper says: the first `count` facts, or none if they refused.
REPLY = record(
    refused=np.bool_,
    count=INT,
    facts=(FACT, MAX_FACTS),
    skipped=INT,  # The set of topics that they were asked and passed over.
    asides=INT,  # How many things they added unasked.
    dismays=INT,  # How many products dismayed them,
    dismays_again=INT,  # and how many of those broke a constraint that they had already stated.
)

# One episode. `paid_s` is the effort that its rewards have already been charged for.
VISIT = record(need=NEED, dialogue=DIALOGUE, paid_s=FLOAT)
