"""What an agent keeps of a shopper besides tastes: their personal circumstances, and their sizes."""

from collections.abc import Sequence
from typing import NamedTuple

import shopsim

THEMSELVES = 0.88  # The chance that a visit is not for a gift, if nothing has shown whom it is for.
STILL_TRUE = 0.97  # The chance that a circumstance lasts from one visit to the next.
# The chance that a circumstance, or a size, that was found in an earlier chat is so, as on the validation split.
READ_RIGHTLY = {"is": 0.8, "requires": 0.98}
MOST_ODDS = 1000.0
GIFT = shopsim.Fact(topic="occasion", relation="is", value="gift")


class _Told(NamedTuple):
    fact: shopsim.Fact
    visit: int
    trust: float = 1.0


def likeliest(belief: shopsim.Belief, circumstance: str) -> tuple[str | int | None, float]:
    """The value that the shopper most likely has, and its chance."""
    return max(belief.probabilities(circumstance).items(), key=lambda pair: round(pair[1], 9))


def for_a_guest(view: shopsim.View) -> bool:
    return "a guest who is staying" in view.query


def _kept_here(view: shopsim.View) -> dict[str, tuple[str, ...]]:
    """The category's personal circumstances and stocked attributes, each with its values."""
    category = view.catalog.categories[view.category]
    sizes = [each for each in category.attributes if each.name in category.stocked]
    return {each.name: each.values for each in sizes} | {each.name: each.values for each in category.circumstances[1:]}


def _own_use_chance(view: shopsim.View, otherwise: float) -> float:
    """The chance that they shop for themselves. Whoever tells a circumstance also says if it is for a gift."""
    facts = shopsim.Belief(view).facts
    telling = ("occasion", *(each.name for each in view.catalog.categories[view.category].circumstances))
    return float(GIFT not in facts) if any(fact.topic in telling for fact in facts) else otherwise


class Particulars:
    """The latest that the shopper told of each. One holds in every category that has it with the same values."""

    def __init__(self, minds_guests: bool = True) -> None:
        self._told: dict[tuple[str, tuple[str, ...]], _Told] = {}
        self._minds_guests = minds_guests

    def _kept(self, view: shopsim.View) -> dict[str, tuple[str, ...]]:
        """What this visit can teach or make use of. What is said for a guest is kept apart from the shopper's own."""
        return {} if self._minds_guests and for_a_guest(view) else _kept_here(view)

    def learn_from_chats(self, view: shopsim.View, facts: Sequence[shopsim.Fact]) -> None:
        """Take in what was read in the chats from before the first visit, unless they have told it since."""
        kept = _kept_here(view)
        for fact in facts:
            if fact.topic in kept:
                self._told.setdefault((fact.topic, kept[fact.topic]), _Told(fact, 0, READ_RIGHTLY[fact.relation]))

    def last_told(self, view: shopsim.View) -> dict[shopsim.Fact, int]:
        """What it keeps that bears on this visit, each with how many visits ago it was told."""
        told = (self._told.get(key) for key in self._kept(view).items())
        return {each.fact: view.visit - each.visit for each in told if each}

    def learn(self, view: shopsim.View, facts: Sequence[shopsim.Fact], *, gift: bool) -> None:
        """Take in a visit's facts. A gift's size is the recipient's, but the circumstances are still their own."""
        kept = self._kept(view)
        for fact in facts:
            if fact.topic in kept and (fact.relation == "is" or (fact.relation == "requires" and not gift)):
                bare = shopsim.Fact(topic=fact.topic, relation=fact.relation, value=fact.value)
                self._told[fact.topic, kept[fact.topic]] = _Told(bare, view.visit)

    def guesses(self, view: shopsim.View, themselves: float = THEMSELVES) -> dict[shopsim.Fact, float]:
        """As the `guesses` of a `Belief`. `themselves` is the chance that it is no gift, if they have not said."""
        guesses = {}
        for topic, values in self._kept(view).items():
            if told := self._told.get((topic, values)):
                is_size = told.fact.relation == "requires"
                holds = _own_use_chance(view, themselves) if is_size else STILL_TRUE ** (view.visit - told.visit)
                holds *= told.trust
                # If it no longer holds, any of the values is as likely as it.
                guesses[told.fact] = round(min(1 + len(values) * holds / max(1 - holds, 1e-9), MOST_ODDS), 6)
        return guesses


def implied_rules(view: shopsim.View) -> list[shopsim.Fact]:
    """The household rules that follow from the circumstances that they told, as a cat rules out a hazard to pets."""
    if not view.catalog.categories[view.category].circumstances:
        return []
    belief = shopsim.Belief(view)
    stated = {fact.value for fact in belief.facts if fact.topic == "household"}
    flags = [flag for flag, chance in belief.probabilities("household").items() if chance == 1 and flag not in stated]
    return [
        shopsim.Fact(topic="household", relation="avoids", value=flag, product=belief.products[0]) for flag in flags
    ]
