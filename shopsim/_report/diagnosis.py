"""Why a purchase fell short of the best product.

An acceptable purchase loses alignment in proportion to the utility that it lacks. That loss is shared among the terms
of utility on which the best product is better, in proportion to each shortfall, and each term gets one cause.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from shopsim._belief.belief import Belief
from shopsim._catalog.layout import MISSING, NONE
from shopsim._rules import codes
from shopsim._rules.shopper.utility import LIKED_BRAND_WORTH
from shopsim._types.versions import PRESETS
from shopsim._visit.truth import requirements_of
from shopsim._visit.visit import Visit

# Each cause's name, and what it means.
CAUSES = {
    "constraint": (
        "Broken constraint",
        "The product broke the budget, an avoided brand, or a household or ethical rule.",
    ),
    "requirement": (
        "Missed requirement",
        "The product lacked something that the shopper requires, such as their size.",
    ),
    "no_purchase": ("No purchase", "The shopper left, the agent failed, or the product was from another category."),
    "circumstance_unasked": (
        "Circumstance never asked",
        "The preference was never stated. It follows from a circumstance, which the shopper never told either.",
    ),
    "circumstance_unused": (
        "Circumstance not used",
        "The preference was never stated. The shopper told the circumstance that it follows from, and the listing "
        "showed that the purchase does not suit that: a trade-off, or a failure to infer it.",
    ),
    "history": (
        "Misled by history",
        "The preference was never stated, noise in the history pointed to the value bought, and the built-in ranker "
        "does better on it when it ignores the history. An agent with another ranker gets some of this by chance.",
    ),
    "never_formed": ("Never formed", "The preference was still unformed at the end, so no question could reveal it."),
    "never_asked": ("Never asked", "The preference was formed, and the shopper never stated it."),
    "wrong_answer": (
        "Wrong answer",
        "The shopper stated a value that was not their ideal, and the purchase suited it.",
    ),
    "listing": ("Wrong listing", "The preference was stated, and a wrong or missing listed value hid the shortfall."),
    "trade_off": ("Known, not met", "The preference was stated and the listings showed the shortfall."),
    "quality": ("Quality, price, brand", "The best product was better built, cheaper, or of a brand that they like."),
    "undiagnosed": ("Not diagnosed", "The episodes could not be replayed. References have no actions to replay."),
}
_OF_NEEDS = ("requirement", "circumstance_unasked", "circumstance_unused")
COMPLAINTS = ("dislikes", "wants_more", "wants_less")  # The relations that fault the value of a product.


def causes_in(version: int) -> list[str]:
    """The keys of the causes that a version's rules allow for."""
    return [cause for cause in CAUSES if PRESETS[version].needs or cause not in _OF_NEEDS]


def cause_of_zero(episode: Any) -> str | None:
    """The one cause of a row of the episodes that has no alignment at all, or None for any other row."""
    if episode.alignment != 0:
        return None
    return (
        "requirement"
        if episode.reason == "missed_requirement"
        else "constraint"
        if episode.violation
        else "no_purchase"
    )


@dataclass(frozen=True, kw_only=True)
class Shortfall:
    """A term of utility on which the best product beats the purchase, and what was known of it."""

    attribute: int | None  # None for quality, price and brand together.
    utility: float  # How much more the best product has on this term.
    formed: bool = True  # The preference had formed before the recommendation.
    stated: bool = False  # They named an ideal, or complained of the value that was bought.
    suits_wrong_answer: bool = False  # They misstated their ideal, and the purchase suits what they said.
    hidden_by_listings: bool = False  # A wrong or missing listed value made the purchase look as good.
    follows_noise: bool = False  # Noise in the history pointed to the value that was bought.
    against_circumstance: bool = False  # A circumstance of theirs implies other values than the one that was bought.
    circumstance_told: bool = False

    @property
    def cause(self) -> str:
        """The key in `CAUSES` of the first link that failed, on the way from a preference to a purchase."""
        if self.attribute is None:
            return "quality"
        if not self.stated and self.against_circumstance:
            if not self.circumstance_told:
                return "circumstance_unasked"
            return "listing" if self.hidden_by_listings else "circumstance_unused"
        if not self.stated:
            return "history" if self.follows_noise else "never_asked" if self.formed else "never_formed"
        return "wrong_answer" if self.suits_wrong_answer else "listing" if self.hidden_by_listings else "trade_off"


def share_out(loss: float, shortfalls: Sequence[Shortfall]) -> list[tuple[Shortfall, float]]:
    total = sum(each.utility for each in shortfalls)
    return [(each, loss * each.utility / total) for each in shortfalls]


def diagnose(visits: Sequence[Visit]) -> list[tuple[Shortfall, float]]:
    """Return the shortfalls of a replayed, acceptable purchase, each with its part of 1 - alignment."""
    loss = 1 - visits[-1].outcome()["alignment"]
    return share_out(loss, _shortfalls(visits[-2], visits[-1])) if loss > 0 else []


def _shortfalls(deciding: Visit, end: Visit) -> list[Shortfall]:
    tables, first = end.context.world.tables, end.assortment.first
    need, match = end.records["need"][0], tables.categories["match"][end.assortment.number]
    # What they make of the recommendation comes too late to count as stated or formed.
    dialogue = deciding.records["dialogue"][0]
    unswayed = end.assortment.ids.index(Belief(deciding.view()).best())  # Told the same, and ignoring the history.
    products = first + np.array([end.records["dialogue"]["purchase"][0], need["best"], unswayed])
    true, listed = (table["values"][products].T.tolist() for table in (tables.truths, tables.listings))
    facts = [fact for turn in deciding.turns if turn.reply for fact in turn.reply.facts]
    disliked = {(fact.topic, fact.value) for fact in facts if fact.relation in COMPLAINTS}
    told_topics = {fact.topic for fact in (*deciding.request.facts, *facts)}
    follows_from = requirements_of(end).get("follows_from", {})
    found = []
    for index, attribute in enumerate(end.assortment.category.attributes):
        worth, told = need["worth"][index], dialogue["told"][index]
        (bought, best, _), (bought_listed, best_listed, unswayed_listed) = true[index], listed[index]
        if worth[best] <= worth[bought]:
            continue
        mislisted = bought_listed != bought or best_listed != best
        found.append(
            Shortfall(
                attribute=index,
                utility=float(worth[best] - worth[bought]),
                formed=not dialogue["unformed"] >> index & 1,
                stated=told != NONE or (bought != MISSING and (attribute.name, attribute.values[bought]) in disliked),
                suits_wrong_answer=told not in (NONE, need["ideal"][index])
                and match[index, told, bought_listed] >= match[index, told, best_listed],
                hidden_by_listings=mislisted
                and (bought_listed == MISSING or worth[bought_listed] >= worth[best_listed]),
                follows_noise=worth[unswayed_listed] > worth[bought_listed]
                and _noise_favors(end, index, bought_listed),
                against_circumstance=attribute.name in follows_from and not _is_implied(end, index, bought),
                circumstance_told=follows_from.get(attribute.name) in told_topics,
            )
        )
    liked = (need["liked"] >> tables.truths["brand"][products].astype(np.int64)) & 1
    bought_rest, best_rest, _ = tables.truths["appeal"][products] + LIKED_BRAND_WORTH * liked
    if best_rest > bought_rest:
        found.append(Shortfall(attribute=None, utility=float(best_rest - bought_rest)))
    return found


def _is_implied(visit: Visit, attribute: int, value: int) -> bool:
    """Whether the value is one of those that the shopper's circumstance implies for the attribute."""
    category = visit.context.world.tables.categories[visit.assortment.number]
    number = category["settled_by"][attribute]
    theirs = visit.records["need"]["circumstances"][0, number]
    return bool(int(category["circumstances"]["implies"][number, theirs, attribute]) >> value & 1)


def _noise_favors(visit: Visit, attribute: int, value: int) -> bool:
    """Whether no value is commoner in the category's history, and most of the events that have it are noise."""
    events = visit.history._events
    searched = np.where(events["attribute"] == attribute, events["value"], MISSING)
    listed = visit.context.world.tables.listings["values"][events["product"], attribute]
    values = np.where(events["product"] == NONE, searched, listed)
    counted = (events["category"] == visit.assortment.number) & (values != MISSING)
    votes = np.bincount(values[counted], minlength=MISSING + 1)
    is_noise = (visit.causes >= codes.CURIOSITY) & (visit.causes != codes.LOGGED)
    noise = np.count_nonzero(counted & (values == value) & is_noise)
    return bool(votes[value] == votes.max() and 2 * noise > votes[value])
