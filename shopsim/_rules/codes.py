"""The numbers that stand for topics, relations, moves, end reasons and events in the records."""

from typing import Final

from shopsim._catalog.layout import EVENT_KINDS
from shopsim._types.catalog import (
    ETHICS_FLAGS,
    FLAGS,
    GENERAL_TOPICS,
    HOUSEHOLD_FLAGS,
    MAX_ATTRIBUTES,
    MAX_CIRCUMSTANCES,
)
from shopsim._types.dialogue import OCCASIONS, VERDICTS

# A topic is an attribute's index, or one of these. The last two occur in facts but cannot be asked.
FACT_TOPICS = (*GENERAL_TOPICS, "guide", "verdict")
BUDGET, BRAND, HOUSEHOLD, ETHICS, OCCASION, PRIORITIES, GUIDE, VERDICT = (
    MAX_ATTRIBUTES + index for index in range(len(FACT_TOPICS))
)
N_TOPICS = GUIDE  # Of those that every version can ask.
FIRST_CIRCUMSTANCE = VERDICT + 1  # A category's circumstances are the topics from here on, and can be asked too.
TOPICS_END = FIRST_CIRCUMSTANCE + MAX_CIRCUMSTANCES
CIRCUMSTANCE_BITS = (1 << TOPICS_END) - (1 << FIRST_CIRCUMSTANCE)
RELATIONS = (
    *("prefers", "dislikes", "no_preference", "unsure", "at_most", "below", "avoids", "likes", "is"),
    *("requires", "wants_more", "wants_less", "wonders", "takes_back"),
)
PREFERS, DISLIKES, NO_PREFERENCE, UNSURE, AT_MOST, BELOW, AVOIDS, LIKES, IS = range(9)
REQUIRES, WANTS_MORE, WANTS_LESS, WONDERS, TAKES_BACK = range(IS + 1, len(RELATIONS))
STRENGTHS: Final = (None, "mild", "strong")
UNSTATED, MILD, STRONG = range(len(STRENGTHS))
ALONE, TODDLER, OLDER_CHILDREN, CAT, DOG = range(5)  # The members of a household, as `circumstances.MEMBERS` has them.
OWN_USE, GIFT, REPLACEMENT = range(len(OCCASIONS))
UNACCEPTABLE, POOR, FAIR, GREAT = range(len(VERDICTS))
SMALL_PARTS, PET_HAZARD = FLAGS.index("small_parts"), FLAGS.index("pet_hazard")
HOUSEHOLD_BITS = sum(1 << FLAGS.index(flag) for flag in HOUSEHOLD_FLAGS)
ETHICS_BITS = sum(1 << FLAGS.index(flag) for flag in ETHICS_FLAGS)

# FREE is any move that the shopper never sees: searching, reading, or an invalid action.
FREE, ASK, SHOW, EXPLAIN, RECOMMEND, PROFILE, CUSTOM = range(7)
ELSEWHERE = -2  # In place of a product: one from another category.

REASONS = (
    "bought",
    "over_budget",
    "avoided_brand",
    "household_rule",
    "ethical_rule",
    "wrong_category",
    "out_of_patience",
    "out_of_steps",
    "missed_requirement",
)
BOUGHT, OVER_BUDGET, AVOIDED_BRAND, HOUSEHOLD_RULE, ETHICAL_RULE, WRONG_CATEGORY, OUT_OF_PATIENCE, OUT_OF_STEPS = range(
    8
)
MISSED_REQUIREMENT = REASONS.index("missed_requirement")
VIOLATIONS = ("over_budget", "avoided_brand", "household_rule", "ethical_rule", "missed_requirement")
DEPARTURES = ("out_of_patience", "out_of_steps")  # The shopper left without a recommendation.

SEARCHED, VIEWED, CARTED, PURCHASED, RETURNED = range(len(EVENT_KINDS))
CAUSES = ("present_need", "past_need", "curiosity", "gift", "housemate", "outgrown", "logged")
PRESENT_NEED, PAST_NEED, CURIOSITY, FOR_A_GIFT, HOUSEMATE, OUTGROWN, LOGGED = range(len(CAUSES))
