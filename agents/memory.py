"""`voi` with two tiers of memory: what seems to last, and what was only said once.

A statement enters the visit tier, which learns fast and fades fast. If the visit was not for a gift it also counts
towards the lasting tier, which fades only when the shopper says otherwise.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

import shopsim
from shopsim.agents.flat_memory import Claim, belief_with, claims_in
from shopsim.agents.voi import Voi


class Tier(NamedTuple):
    rate: float  # How far a statement moves the confidence towards 1, and a contradiction towards 0.
    kept: float  # The share of the confidence that survives a visit.
    threshold: float  # An entry with less confidence is not used.
    odds: float  # What an entry is worth at full confidence.


LASTING, VISIT = Tier(0.5, 0.97, 0.2, 14.0), Tier(0.9, 0.5, 0.3, 1.0)
RECENT_DAYS = 14
ALWAYS_THEIR_OWN = ("budget", "brand", "household", "ethics")  # Even when they shop for a gift.
BUDGET_WOBBLE = 30  # Two budgets further apart than this, of 100, mean that something has changed.


@dataclass
class Entry:
    confidence: float = 0.0
    evidence: list[tuple[int, str, bool]] = field(default_factory=list)  # The visit, its category, and if a gift.


def seems_a_gift(view: shopsim.View) -> bool:
    told = [fact.value for fact in shopsim.Belief(view).facts if fact.topic == "occasion"]
    recent = [each.gift for each in view.history if each.category == view.category and each.days_ago <= RECENT_DAYS]
    return told == ["gift"] if told else 2 * sum(recent) > len(recent)


def _contradicts(new: Claim, old: Claim) -> bool:
    if (new.category, new.fact.topic) != (old.category, old.fact.topic) or "avoids" in (
        new.fact.relation,
        old.fact.relation,
    ):
        return False
    if new.fact.topic == "budget":
        return abs(int(new.fact.value or 0) - int(old.fact.value or 0)) > BUDGET_WOBBLE
    if "dislikes" in (new.fact.relation, old.fact.relation):
        return new.fact.relation != old.fact.relation and (new.fact.value == old.fact.value or old.fact.value is None)
    return new.fact != old.fact


class Memory(Voi):
    def reset(self, rng: np.random.Generator) -> None:
        self.tiers: dict[Tier, dict[Claim, Entry]] = {LASTING: {}, VISIT: {}}

    def end_visit(self, view: shopsim.View) -> None:
        gift, claims = seems_a_gift(view), list(claims_in(view))
        for tier, entries in self.tiers.items():
            for claim, entry in entries.items():
                entry.confidence *= 1 if claim.fact.relation == "avoids" else tier.kept
            for claim in claims:
                if gift and tier is LASTING and claim.fact.topic not in ALWAYS_THEIR_OWN:
                    continue
                for other, entry in entries.items():
                    entry.confidence *= 1 - tier.rate * _contradicts(claim, other)
                entry = entries.setdefault(claim, Entry())
                entry.confidence += tier.rate * (1 - entry.confidence)
                entry.evidence.append((view.visit, view.category, gift))

    def believe(self, view: shopsim.View) -> shopsim.Belief:
        strengths: dict[Claim, float] = {}
        gift = seems_a_gift(view)
        for tier, entries in self.tiers.items():
            for claim, entry in entries.items():
                own = claim.fact.topic in ALWAYS_THEIR_OWN
                if entry.confidence >= tier.threshold and (own or not gift):
                    strengths[claim] = strengths.get(claim, 1.0) + tier.odds * entry.confidence
        return belief_with(view, strengths)
