"""What a shopper said, as memories that can be retrieved one by one."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import shopsim

EVERYWHERE = ("budget", "brand", "household", "ethics", "color", "material", "style")


class Claim(NamedTuple):
    """A fact about the shopper. `category` is None if it holds in all. A budget is a level from 0 to 100."""

    category: str | None
    fact: shopsim.Fact


def _budgets(view: shopsim.View) -> list[int]:
    return [int(cents or 0) for cents in shopsim.Belief(view).probabilities("budget")]


def claims_in(view: shopsim.View) -> Iterator[Claim]:
    """Yield what the shopper has said in this visit that is worth remembering."""
    for fact in dict.fromkeys(replace(fact, product=None) for fact in shopsim.Belief(view).facts):
        if fact.topic == "budget":
            if fact.relation == "at_most":
                budgets = _budgets(view)
                height = sum(cents < int(fact.value or 0) for cents in budgets) * 100 // max(len(budgets) - 1, 1)
                yield Claim(None, replace(fact, value=height))
        elif fact.topic in view.topics and fact.topic not in ("occasion", "priorities") and fact.relation != "unsure":
            yield Claim(None if fact.topic in EVERYWHERE else view.category, fact)


def belief_with(view: shopsim.View, strengths: dict[Claim, float]) -> shopsim.Belief:
    """Build a belief that takes in remembered claims.

    Remembered tastes are soft evidence. What the shopper has ruled out stays ruled out.
    """
    category, guesses, ruled_out = view.catalog.categories[view.category], {}, []
    offered = {each.name: each.values for each in category.attributes} | {"brand": category.brands}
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
