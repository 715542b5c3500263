"""What a shopper said, as memories that can be retrieved one by one."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import shopsim
from shopsim.agents.particulars import GIFT, Particulars, implied_rules

EVERYWHERE = ("budget", "brand", "household", "ethics", "color", "material", "style")
UNSETTLED = ("unsure", "wonders")
DIRECTIONS = ("wants_more", "wants_less")


class Claim(NamedTuple):
    """A fact about the shopper. `category` is None if it holds in all. A budget is a level from 0 to 100."""

    category: str | None
    fact: shopsim.Fact


def _budgets(view: shopsim.View) -> list[int]:
    return [int(cents or 0) for cents in shopsim.Belief(view).probabilities("budget")]


def _plain(fact: shopsim.Fact) -> shopsim.Fact:
    """The fact apart from the product that prompted it. Wanting more or less of a value is disliking that value."""
    relation = "dislikes" if fact.relation in DIRECTIONS else fact.relation
    return shopsim.Fact(topic=fact.topic, relation=relation, value=fact.value)


def offered_values(category: shopsim.Category) -> dict[str, tuple[str, ...]]:
    """The values that a claim can name here, for each attribute and for the use."""
    attributes = {each.name: each.values for each in category.attributes}
    return attributes | {each.name: each.values for each in category.circumstances[:1]}


def claims_in(view: shopsim.View) -> Iterator[Claim]:
    """Yield what the shopper has said in this visit that is worth remembering, and has not taken back.

    Their personal circumstances and sizes are left to `Particulars`. A gift's use and essentials are not theirs.
    """
    category, facts = view.catalog.categories[view.category], (*shopsim.Belief(view).facts, *implied_rules(view))
    names = [each.name for each in category.circumstances]
    left_out = {"occasion", "priorities", *names[1:], *category.stocked}
    left_out |= {*names[:1], *category.essentials} if GIFT in facts else set()
    mistaken = {(fact.topic, fact.value) for fact in facts if fact.relation == "takes_back"}
    standing = (fact for fact in facts if fact.relation not in UNSETTLED and (fact.topic, fact.value) not in mistaken)
    for fact in dict.fromkeys(map(_plain, standing)):
        if fact.topic == "budget":
            if fact.relation == "at_most":
                budgets = _budgets(view)
                height = sum(cents < int(fact.value or 0) for cents in budgets) * 100 // max(len(budgets) - 1, 1)
                yield Claim(None, replace(fact, value=height))
        elif fact.topic in view.topics and fact.topic not in left_out:
            yield claim_of(fact, view)


def claim_of(fact: shopsim.Fact, view: shopsim.View) -> Claim:
    return Claim(None if fact.topic in EVERYWHERE else view.category, fact)


def belief_with(view: shopsim.View, strengths: dict[Claim, float], particulars: Particulars) -> shopsim.Belief:
    """Build a belief that takes in remembered claims, circumstances and sizes.

    Remembered tastes are soft evidence. What the shopper has ruled out stays ruled out.
    """
    category, guesses, ruled_out = view.catalog.categories[view.category], particulars.guesses(view), []
    offered = offered_values(category) | {"brand": category.brands}
    for (where, fact), strength in strengths.items():
        if where not in (None, view.category):
            continue
        if fact.topic == "budget":
            budgets = _budgets(view)
            level = min(round(int(fact.value or 0) / 100 * (len(budgets) - 1)), len(budgets) - 1)
            guesses[replace(fact, value=budgets[level])] = strength
        elif fact.relation == "avoids" and (fact.topic != "brand" or fact.value in category.brands):
            ruled_out.append(replace(fact, product=view.catalog.products(view.category)[0].id))
        elif fact.topic in offered and fact.value in (*offered[fact.topic], None):
            guesses[fact] = strength
    return shopsim.Belief(view, history_weights=shopsim.cue_weights(view), guesses=guesses).given(ruled_out)
