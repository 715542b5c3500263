"""What happens to a shopper between visits in version 0. `_rules/shopper/returning.py` has it for later versions."""

from dataclasses import dataclass, replace

import numpy as np

from shopsim._catalog.keyed_random import KeyedRandom, stable_hash
from shopsim._catalog.layout import EVENT, NONE, Record, Records
from shopsim._rules import codes
from shopsim._rules.shopper import returning
from shopsim._rules.shopper.returning import HALF_YEAR_DAYS, LONGEST_GAP_DAYS, LOYALTY, SHORTEST_GAP_DAYS
from shopsim._rules.shopper.sessions import GIFT_CUE

_LIFE_EVENTS = ("move", "baby", "raise")


@dataclass(frozen=True, kw_only=True)
class Life:
    person: int
    key: int  # Of this visit.
    category: int
    day: int = 0
    events: tuple[str, ...] = ()
    known: tuple[int, ...] = ()  # The categories of earlier visits, in order, each once.

    def later(self, categories: int, drift: float) -> "Life":
        """At the next visit. `drift` is the chance of a life event, and more of it only adds events."""
        rng, known = KeyedRandom("return", self.key), tuple(dict.fromkeys((*self.known, self.category)))
        gap = SHORTEST_GAP_DAYS + rng.below(LONGEST_GAP_DAYS - SHORTEST_GAP_DAYS + 1)
        event, happens = rng.choice(_LIFE_EVENTS), rng.uniform() < drift
        favorites = KeyedRandom("usual", self.person)
        usual = [known[0], *(favorites.below(categories) for _ in range(returning.USUAL_CATEGORIES - 1))]
        return replace(
            self,
            key=stable_hash("visit", self.key),
            category=rng.choice(usual) if rng.uniform() < LOYALTY else rng.below(categories),
            day=self.day + gap,
            events=self.events + (event,) * happens,
            known=known,
        )

    def row(self, drift: float) -> tuple[object, ...]:
        """As the rules' LIFE record. In the other half of the year, a share `drift` of their tastes differs."""
        seasonal, forbidden = drift * (self.day // HALF_YEAR_DAYS % 2), ("baby" in self.events) << codes.SMALL_PARTS
        income, settled = (
            returning.RAISE * self.events.count("raise"),
            returning.SETTLED * (self.category in self.known),
        )
        return self.events.count("move"), seasonal, income, forbidden, settled, 0


def purchase_events(visit: Record, first_product: int) -> Records:
    """The event of the visit's purchase, or none if nothing was bought."""
    need, dialogue = visit["need"], visit["dialogue"]
    bought = np.zeros(int(dialogue["reason"] == codes.BOUGHT), EVENT)
    bought["product"], bought["category"] = first_product + dialogue["purchase"], need["category"]
    bought["kind"], bought["dwell_s"] = codes.PURCHASED, returning.PURCHASE_DWELL_S
    bought["attribute"] = bought["value"] = NONE
    cause = codes.FOR_A_GIFT if need["occasion"] == codes.GIFT else codes.PAST_NEED
    bought["gift"] = KeyedRandom("wrapped", need["key"]).uniform() < GIFT_CUE[cause]
    return bought
