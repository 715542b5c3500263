"""`voi` with two tiers of memory: what this visit is about, and what seems to last.

The visit tier takes in all that is said, and while it disagrees with the lasting tier, that one is doubted. When a
visit ends it is emptied, and its confident entries move slowly into the lasting tier, unless it was for someone else.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

import shopsim
from shopsim.agents.particulars import for_a_guest, likeliest
from shopsim.agents.remembering import RECENT_DAYS, Entry, Key, Remembering, entries_of, for_a_gift


class Tier(NamedTuple):
    """The settings of one tier of memory."""

    rate: float  # How far new evidence is taken at its word.
    threshold: float  # An entry with less confidence is not used.


# These were tuned on the validation split.
VISIT, LASTING = Tier(rate=0.95, threshold=0.01), Tier(rate=0.75, threshold=0.02)
KEPT = 0.95  # The share of a lasting entry that survives a visit.
FIRST_TIME = 0.6  # Of the lasting rate. Much of what people want on their first visit to a category is a whim.
THEMSELVES, THEMSELVES_IF_WRAPPED = 0.85, 0.35  # The chance that they shop for themselves, by the recent history.
STEADY = 0.95  # The chance that one of their own lasting tastes applies to a visit.
WORTH_A_LINE = 0.12  # The confidence from which an entry goes into the profile.
LINES = 4
EDIT_RATE = 0.9
STALE_VISITS = 6  # A circumstance that was last told this many visits ago is worth confirming.
LIKELY = 0.7  # So is one that they never told, if their history makes it this likely.


class Memory(Remembering):
    """With `profile`, it has the shopper confirm what it believes.

    In a category with personal circumstances it shows those, which hold in every category, once they are in doubt. In
    any other it shows its surest tastes, on the first return.
    """

    def __init__(self, profile: bool = False) -> None:
        if not isinstance(profile, bool):
            raise ValueError(f"profile must be True or False, not {profile!r}.")
        self.profile = profile

    def reset(self, rng: np.random.Generator) -> None:
        super().reset(rng)
        self.visit_tier: dict[Key, Entry] = {}
        self._shopped: dict[str, shopsim.Category] = {}
        self._reviewed: set[str] = set()

    def store(self, view: shopsim.View, entries: dict[Key, Entry], *, gift: bool) -> None:
        """Fade the lasting tier, and move the visit's confident entries into it unless they were for a gift."""
        for entry in self.tastes.values():
            entry.lift = entry.trusted(KEPT)
        self.visit_tier = {}
        rate = LASTING.rate * (1 if view.category in self._shopped else FIRST_TIME)
        self._shopped[view.category] = view.catalog.categories[view.category]
        for key, entry in entries.items():
            if not gift and entry.confidence >= VISIT.threshold:
                self.tastes.setdefault(key, entry.blank()).learn(entry, rate)

    def recalled(self, view: shopsim.View) -> tuple[Mapping[Key, Entry], float]:
        """The lasting tastes and the chance that each applies, which falls as this visit disagrees with them."""
        lasting = {key: entry for key, entry in self.tastes.items() if entry.confidence >= LASTING.threshold}
        if not lasting or for_a_guest(view) or for_a_gift(belief := shopsim.Belief(view, circumstances=False)):
            return {}, 0.0
        self.visit_tier = entries_of(view, belief)
        chance = self.themselves(view)
        odds = chance / (1 - chance)
        for key, now in self.visit_tier.items():
            if key in lasting:  # How much likelier what they have said is from their usual self than from a stranger.
                odds *= float(now.prior @ (now.trusted(VISIT.rate) * lasting[key].trusted(STEADY)))
        return lasting, STEADY * odds / (1 + odds)

    def themselves(self, view: shopsim.View) -> float:
        """The chance that they shop for themselves, going by the gift cues of their recent events in this category."""
        recent = [each.gift for each in view.history if each.category == view.category and each.days_ago <= RECENT_DAYS]
        return THEMSELVES_IF_WRAPPED if 2 * sum(recent) > len(recent) else THEMSELVES

    def act(self, view: shopsim.View) -> shopsim.Action:
        if view.turns and view.reply and isinstance(shown := view.turns[-1].action, shopsim.Profile):
            self._take_edits(view, dict(zip(shown.lines, view.reply.lines, strict=False)))
        if self.profile and not view.turns and view.steps_left > 1 and (lines := self._due(view)):
            self._reviewed.add(view.category)
            return shopsim.Profile(lines)
        return super().act(view)

    def _due(self, view: shopsim.View) -> list[shopsim.Line]:
        """The profile to open this visit with, if any."""
        personal = [each.name for each in view.catalog.categories[view.category].circumstances[1:]]
        if not personal:
            return [] if view.category in self._reviewed else self.lines(view.category)
        if view.rules.visits == 1 or for_a_guest(view):
            return []
        belief, ages = self.believe(view), {fact.topic: age for fact, age in self.particulars.last_told(view).items()}
        lines = []
        for name in (name for name in personal if all(fact.topic != name for fact in belief.facts)):
            value, chance = likeliest(belief, name)
            if ages[name] >= STALE_VISITS if name in ages else chance >= LIKELY:
                lines.append(shopsim.Line(name, "is", value))
        return lines

    def lines(self, category: str) -> list[shopsim.Line]:
        """The profile to show: for each of the surest entries, the value that the evidence has raised most."""
        if not (shopped := self._shopped.get(category)):
            return []
        tastes = {(category, each.name) for each in shopped.attributes if each.name not in shopped.stocked}
        here = [(entry, key[1]) for key, entry in self.tastes.items() if key in tastes]
        lines = []
        for entry, name in sorted(here, key=lambda pair: -round(pair[0].confidence, 6)):
            value = entry.values[int((entry.prior * (entry.lift - 1)).round(9).argmax())]
            if value is not None and entry.confidence >= WORTH_A_LINE:
                lines.append(shopsim.Line(name, "requires" if name in shopped.essentials else "prefers", value))
        return lines[:LINES]

    def _take_edits(self, view: shopsim.View, edits: dict[shopsim.Line, shopsim.Line | None]) -> None:
        """Learn from each line of the profile that the shopper confirmed, corrected or struck."""
        for before, after in edits.items():
            if before.relation == "is":
                told = [shopsim.Fact(topic=after.topic, relation="is", value=after.value)] if after else []
                self.particulars.learn(view, told, gift=False)
                continue
            entry = self.tastes[view.category, before.topic]
            fits = np.array([value == after.value if after else value != before.value for value in entry.values])
            entry.learn(Entry(entry.values, entry.prior, fits / max(entry.prior @ fits, 1e-9)), EDIT_RATE)
