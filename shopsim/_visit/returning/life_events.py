"""What happens to a shopper between visits. It never depends on what the agent did."""

from dataclasses import dataclass, replace

from shopsim._catalog.keyed_random import KeyedRandom, stable_hash
from shopsim._rules.codes import PET_HAZARD, SMALL_PARTS

SHORTEST_GAP_DAYS, LONGEST_GAP_DAYS = 20, 70
HALF_YEAR_DAYS = 182
USUAL_CATEGORIES, LOYALTY = 2, 0.9  # They come back to a few categories this often.
SETTLED = 0.95  # Someone who has shopped a category before follows their lasting tastes there this closely.
LIFE_EVENTS = ("move", "baby", "raise")
HOUSEHOLD_LIFE_EVENTS = (*LIFE_EVENTS, "pet")  # Where pets are part of a shopper's circumstances.
RAISE = 0.25  # Of the ladder of budgets.


@dataclass(frozen=True, kw_only=True)
class Life:
    person: int
    key: int  # Of this visit.
    category: int
    day: int = 0
    events: tuple[str, ...] = ()
    known: tuple[int, ...] = ()  # The categories of earlier visits, in order, each once.

    def later(self, categories: int, drift: float, possible: tuple[str, ...]) -> "Life":
        """At the next visit. `drift` is the chance of one of the `possible` events, and more of it only adds events."""
        rng, known = KeyedRandom("return", self.key), tuple(dict.fromkeys((*self.known, self.category)))
        gap = SHORTEST_GAP_DAYS + rng.below(LONGEST_GAP_DAYS - SHORTEST_GAP_DAYS + 1)
        event, happens = rng.choice(possible), rng.uniform() < drift
        favorites = KeyedRandom("usual", self.person)
        usual = [known[0], *(favorites.below(categories) for _ in range(USUAL_CATEGORIES - 1))]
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
        seasonal = drift * (self.day // HALF_YEAR_DAYS % 2)
        forbidden = ("baby" in self.events) << SMALL_PARTS | ("pet" in self.events) << PET_HAZARD
        income, settled = RAISE * self.events.count("raise"), SETTLED * (self.category in self.known)
        return self.events.count("move"), seasonal, income, forbidden, settled
