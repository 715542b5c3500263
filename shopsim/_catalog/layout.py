"""The record arrays that hold a world, and the sizes that bound them. A set is an integer, a bit to a member."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from shopsim._types.catalog import (
    CARRIED,
    FLAGS,
    MAX_ATTRIBUTES,
    MAX_CIRCUMSTANCE_VALUES,
    MAX_CIRCUMSTANCES,
    MAX_VALUES,
)

# Numba reads a record's fields as attributes, which no type checker can follow.
Record = Any
Records = NDArray[Any]

NONE = -1
MISSING = MAX_VALUES  # The listed value of an attribute that a listing leaves out.
SEARCH, EXPERIENCE, CREDENCE = range(3)
N_FLAGS = len(FLAGS)
N_CARRIED = len(CARRIED)
N_LEVELS = 4  # How much an attribute matters, from not at all to a lot.
N_BUDGETS = 12  # Budgets are round prices, and each category has this many levels of them.
N_BRANDS = 16  # Shoppers have views on a category's largest brands. The rest share the last slot.
OTHER_BRANDS = N_BRANDS - 1
MAX_TASTES = 64  # Values of one carried attribute, across all categories.
NO_TASTE = MAX_TASTES
QUALITY_WORTH = 0.3  # Utility is scaled so that a typical shopper's attribute weights sum to 1.
CDF_POINTS = 64  # A distribution is stored as its inverse CDF at this many points, so a draw is one look-up.

# For the prefilter, listings are also kept by column: a code for each attribute, then these, then the loss of appeal.
BRAND_COLUMN, HOUSEHOLD_COLUMN, ETHICS_COLUMN = range(MAX_ATTRIBUTES, MAX_ATTRIBUTES + 3)
N_COLUMNS, N_CODES, BLOCK = MAX_ATTRIBUTES + 4, 16, 32
LOSS_UNITS, GREATEST_LOSS = 384.0, 255  # Units to one of utility, and the most that a byte holds.

INT, FLOAT = np.int64, np.float64
# Requirements are kept as one integer, with a byte for each attribute that can be required and a bit for each ideal.
N_REQUIRABLE = 7
PER_CIRCUMSTANCE_VALUE = (MAX_CIRCUMSTANCES, MAX_CIRCUMSTANCE_VALUES)
PER_VALUE = (MAX_ATTRIBUTES, MAX_VALUES)
PER_LISTED_VALUE = (MAX_ATTRIBUTES, MAX_VALUES + 1)


def record(**fields: Any) -> np.dtype[Any]:
    """A record type from `name=type` or `name=(type, shape)`."""
    assert not any(hasattr(np.record, name) for name in fields), "With the JIT off, NumPy's own attribute would win."
    return np.dtype((np.record, np.dtype(list(fields.items()), align=True)))


def copy_records(records: Records) -> Records:
    """As bytes, which is many times faster than NumPy's own copy, field by field."""
    return np.frombuffer(bytearray(records.tobytes()), records.dtype)


# A product as it is, or as it is listed. Within a category they are sorted by price.
PRODUCT = record(
    values=(np.uint8, MAX_ATTRIBUTES),  # For each attribute, a value's place among its values, or MISSING.
    brand=np.uint8,  # A slot among the category's brands.
    flag_bits=np.uint8,  # Its set of flags.
    budget_level=np.uint8,  # The lowest budget that can buy it.
    appeal=FLOAT,  # The part of utility that is the same for everyone: build quality, less price.
    price_rank=FLOAT,  # From 0 (the category's cheapest) to 1.
    price_cents=INT,
    misses=INT,  # The requirements that it does not meet.
)

# What the whole population wants in a category, counted over sampled shoppers when the world loads.
PRIORS = record(
    level=(FLOAT, (MAX_ATTRIBUTES, N_LEVELS)),  # The share at each level of importance.
    ideal=(FLOAT, PER_VALUE),  # The share with each ideal value.
    budget=(FLOAT, N_BUDGETS),  # The share at each budget level.
    avoided=FLOAT,  # The chance of avoiding any one brand.
    liked=FLOAT,  # The chance of liking any one brand.
    forbidden=(FLOAT, N_FLAGS),  # The share who forbid each flag.
    # The best and the worst utility within each budget, as shares of all that the shopper cares about.
    best=(FLOAT, N_BUDGETS),
    worst=(FLOAT, N_BUDGETS),
    circumstance=(FLOAT, PER_CIRCUMSTANCE_VALUE),  # The share with each value of each circumstance.
    required=(FLOAT, MAX_ATTRIBUTES),  # Of those who care about an attribute, the share who require their ideal.
    avoided_again=FLOAT,  # The chance of avoiding a brand, for someone known to avoid another. 0 if it is not counted.
)

# One of a category's circumstances. The sets of members are those of `circumstances.MEMBERS`.
CIRCUMSTANCE = record(
    key=INT,  # A hash of its name, so that a person has the same value in every category.
    n_values=INT,
    level=INT,  # How much the preferences that follow from it matter.
    changes_with_a_move=INT,
    of_household=INT,  # 1 if it says who lives with them, as `pets` does.
    attributes=INT,  # The set of attributes that it bears on.
    popularity=(FLOAT, MAX_CIRCUMSTANCE_VALUES),
    with_members=(INT, MAX_CIRCUMSTANCE_VALUES),  # A value can be true only of a household with all of these,
    without_members=(INT, MAX_CIRCUMSTANCE_VALUES),  # and with none of these.
    forbids=(INT, MAX_CIRCUMSTANCE_VALUES),  # The set of flags that every such household forbids.
    allows=(INT, MAX_CIRCUMSTANCE_VALUES),  # The set of flags that none does.
    implies=(np.uint8, (MAX_CIRCUMSTANCE_VALUES, MAX_ATTRIBUTES)),  # The set of values of which the ideal is one, or 0.
    telltale=(INT, MAX_CIRCUMSTANCE_VALUES),  # The attribute in which each value shows most in a history, or NONE.
    telltale_rarity=(FLOAT, MAX_CIRCUMSTANCE_VALUES),  # One over the share of products with a value implied for that.
)

# A category. All of it is public.
CATEGORY = record(
    first=INT,  # Where its products start in the catalog.
    count=INT,  # How many products it has.
    n_attributes=INT,
    n_values=(INT, MAX_ATTRIBUTES),  # How many values each attribute has.
    lowest_ideal=(INT, MAX_ATTRIBUTES),  # 1 where graded, since nobody asks for the worst.
    kind=(INT, MAX_ATTRIBUTES),  # SEARCH, EXPERIENCE or CREDENCE.
    by_importance=(INT, MAX_ATTRIBUTES),  # The attributes, the most important first, then NONE.
    attribute_key=(INT, MAX_ATTRIBUTES),  # A hash of each attribute's name, which keys its draws.
    general_key=(INT, MAX_ATTRIBUTES),  # For an attribute that CARRIED names, a hash of its name alone. Otherwise 0.
    level_table=(np.int8, (MAX_ATTRIBUTES, CDF_POINTS)),  # The inverse CDF of how much each attribute matters.
    ideal_table=(np.int8, (MAX_ATTRIBUTES, CDF_POINTS)),  # The inverse CDF of each attribute's ideal value.
    weight=(FLOAT, (MAX_ATTRIBUTES, N_LEVELS)),  # The weight of each attribute at each level of importance.
    match=(FLOAT, (*PER_VALUE, MAX_VALUES + 1)),  # [attribute, ideal, true value]: the credit, from 0 to 1.
    listed_match=(FLOAT, (*PER_LISTED_VALUE, MAX_VALUES)),  # [attribute, listed value, ideal]: the mean credit.
    truth_given=(FLOAT, (*PER_LISTED_VALUE, MAX_VALUES)),  # [attribute, listed value, true value]: a chance.
    implied_flags=(INT, PER_VALUE),  # Those that every product with the value has: leather is animal-derived.
    rarity=(FLOAT, PER_LISTED_VALUE),  # One over the share of products with the value.
    holders=(INT, PER_LISTED_VALUE),  # Where each value's products start in `Tables.holders`.
    carried=(INT, MAX_ATTRIBUTES),  # Which of CARRIED an attribute is, or NONE.
    carrier=(INT, N_CARRIED),  # The reverse.
    taste_of=(np.uint8, (N_CARRIED, MAX_VALUES + 1)),  # A value's number across categories, or NO_TASTE.
    value_of=(np.uint8, (N_CARRIED, MAX_TASTES + 1)),  # The reverse, or MISSING.
    budget_cents=(INT, N_BUDGETS),  # The amount of each budget level.
    affordable=(INT, N_BUDGETS),  # How many products each budget can buy.
    top_appeal=(FLOAT, N_BUDGETS),  # Of the listings at each budget level.
    n_brands=INT,  # How many brands shoppers have views on.
    brand_key=(INT, N_BRANDS),  # A hash of each brand's name, which is the same in every category.
    flag_bits=INT,  # The set of flags that some product has.
    priors=PRIORS,
    free_priors=PRIORS,  # Its levels and ideals count only the shoppers whose circumstances leave an attribute open.
    n_circumstances=INT,
    circumstances=(CIRCUMSTANCE, MAX_CIRCUMSTANCES),
    settled_by=(INT, MAX_ATTRIBUTES),  # The circumstance that bears on each attribute, or NONE.
    essentials=INT,  # The set of attributes that everyone requires.
    stocked=INT,  # The set of attributes of which a product offers several values.
    directed=INT,  # The set of attributes that have words for less and for more.
    n_requirable=INT,  # 0 in a version without requirements.
    requirable=(INT, N_REQUIRABLE),  # The attribute that each byte of a set of requirements is about.
    byte_of=(INT, MAX_ATTRIBUTES),  # The reverse, or NONE.
    missed_ideals=(np.uint8, (N_REQUIRABLE, MAX_VALUES + 1)),  # The byte of a listing that has each value.
    fewest_acceptable=INT,  # A budget is raised until it buys this many acceptable products. 0 leaves it alone.
    fewest_wishes=INT,  # How many attributes other than the essentials must matter in a need.
    households=INT,  # If not 0, only a household with one of this set of members shops here.
    held_out=INT,  # 1 if it is kept out of histories.
    unwanted=INT,  # 1 if no visit is for it: it is held out, or the setting `categories` names others.
)

MAX_NAMED_BRANDS, MAX_LOGGED_CATEGORIES = 16, 16

# A category that a person's log shows them in, and for each attribute the value that they went for most, or NONE.
LOGGED_CATEGORY = record(key=INT, category=np.int32, ideal=(np.int8, MAX_ATTRIBUTES))

# What is known of one real person. It is all zero for an archetype.
KNOWN = record(
    is_person=INT,  # 1 for a row of a persona table.
    split_key=INT,  # 0 if they come in every split.
    n_avoided=INT,  # How many of `avoided_keys` are filled.
    n_liked=INT,  # How many of `liked_keys` are filled.
    n_logged_categories=INT,  # How many of `logged_categories` are filled.
    is_logged=INT,  # 1 if their history comes from a log.
    first_event=INT,  # In `Tables.logged`.
    n_events=INT,  # How many events of theirs the log has.
    home=INT,  # A category that they can shop in.
    budget_cents=(INT, 2),  # The lowest and the highest, or zeros.
    avoided_keys=(INT, MAX_NAMED_BRANDS),  # The keys of the brands that they avoid.
    liked_keys=(INT, MAX_NAMED_BRANDS),  # The keys of the brands that they like.
    logged_categories=(LOGGED_CATEGORY, MAX_LOGGED_CATEGORIES),
)

# A kind of shopper, or one real person.
ARCHETYPE = record(
    index=INT,  # Its place among the world's personas.
    budget_low=FLOAT,  # The range of their usual budgets, on a scale from 0 to 1.
    budget_high=FLOAT,
    lives_alone=FLOAT,  # This and the next three are chances.
    forbids=(FLOAT, N_FLAGS),
    avoids_brands=FLOAT,
    likes_brands=FLOAT,
    patience=FLOAT,  # Their attention, as a multiple of the median.
    taste_table=(np.uint8, (N_CARRIED, CDF_POINTS)),  # The inverse CDF of each taste that carries over.
    known=KNOWN,
    older_children=FLOAT,  # The chance of having some, if they do not live alone.
    dog_share=FLOAT,  # The chance that their pet, if they have one, is a dog and not a cat.
    unwanted=INT,  # 1 if the setting `archetypes` names others.
)

# Products in events are numbered across the catalog. A search has no product, and may name one attribute's value.
EVENT = record(
    product=np.int32,
    category=np.int32,
    days_ago=np.int16,
    dwell_s=np.int16,  # The time spent on the page.
    kind=np.int8,  # One of EVENT_KINDS.
    channel=np.int8,  # One of CHANNELS.
    attribute=np.int8,
    value=np.int8,
    gift=np.bool_,  # Reached through the gift guide, or gift-wrapped.
    shared_device=np.bool_,
)
EVENT_KINDS = ("search", "view", "cart", "purchase", "return")
CHANNELS = ("web", "app", "voice")
GLANCE_S = 12  # A shorter dwell is a glance.


class Shop(NamedTuple):
    """All that a belief may read: the public arrays of a world, and the rules that agents are told."""

    categories: Records  # CATEGORY records.
    listings: Records  # PRODUCT records as they are listed, category by category.
    columns: NDArray[np.uint8]  # The listings by column, for the prefilter.
    rules: Record  # A RULES record.
