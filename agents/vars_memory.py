"""VARS-style: `voi` with a store of what the shopper has said, of which it retrieves only a few memories at a time.

A long-term and a short-term vector, learned from weak rewards in the shopper's reactions, steer which few. The store
starts with what it finds in the shopper's earlier chats.
"""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

import shopsim
from shopsim.agents.chat_reading import facts_in_chats
from shopsim.agents.particulars import GIFT, Particulars
from shopsim.agents.statements import DIRECTIONS, Claim, belief_with, claim_of, claims_in, offered_values
from shopsim.agents.voi import Voi

# As published in arXiv 2603.20939.
LONG_WEIGHT, SHORT_WEIGHT = 2.0, 5.0
LONG_RATE, SHORT_RATE, SHORT_KEPT = 0.01, 0.05, 0.9
BASELINE_RATE = 0.05
LOW_GATE, HIGH_GATE = 0.2, 0.9

VERDICT_REWARDS = {"unacceptable": -1.0, "poor": -0.5, "fair": 0.0, "great": 1.0}
COMPLAINT_REWARD = -0.25
WISHES = ("prefers", "at_least", "requires")
COMPLAINTS = (
    "dislikes",
    "avoids",
    "below",
    *DIRECTIONS,
    *WISHES,
)  # A wish in a reaction is for what the product lacks.
STATEMENT_ODDS = 3.0  # From 2.5 to 4 did equally well on the validation split, and 8 did worse.
# The base score stands in for the paper's reranker.
RELEVANCE = dict.fromkeys((*WISHES, "is", "at_most"), 1.0) | {"likes": 0.5, "dislikes": 0.5, "no_preference": 0.25}
OTHER_CATEGORY = 0.5
KEPT_A_VISIT = 0.95

Vector = Mapping[str, float]  # Sparse, by the name of a feature.


class Card(NamedTuple):
    """A memory: how many visits it was said in, and the last of them."""

    claim: Claim
    times: int
    visit: int
    category: str

    def vector(self) -> Vector:
        """The memory's features, of unit length. Memories share them, so a reward for one teaches about its like."""
        fact = self.claim.fact
        features = (fact.topic, fact.relation, f"{fact.topic}={fact.value}", f"for {self.category}", f"#{self.visit}")
        return dict.fromkeys(features, len(features) ** -0.5)

    def base(self, view: shopsim.View) -> float:
        """Its relevance before any learning: how telling, how often said, how lately, and for what."""
        relevance = RELEVANCE.get(self.claim.fact.relation, 0.0) * (1 + math.log(self.times))
        relevance *= KEPT_A_VISIT ** (view.visit - self.visit)
        return relevance * (1.0 if self.category == view.category else OTHER_CATEGORY)


@dataclass
class Steering:
    """The shopper's two vectors, and the running mean of the reward."""

    long: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    short: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    baseline: float = 0.0

    def bonus(self, vector: Vector) -> float:
        """What the two vectors add to the score of a memory with these features."""
        return sum(
            (LONG_WEIGHT * self.long.get(name, 0.0) + SHORT_WEIGHT * self.short.get(name, 0.0)) * amount
            for name, amount in vector.items()
        )

    def update(
        self, vectors: Sequence[Vector], scores: Sequence[float], chosen: Sequence[int], reward: float, gate: float
    ) -> None:
        """One REINFORCE step: towards the chosen vectors if the reward beat its baseline, and away if not."""
        for name in self.short:
            self.short[name] *= SHORT_KEPT
        top = max(scores, default=0.0)
        odds = [math.exp(score - top) for score in scores]
        advantage, total = gate * (reward - self.baseline), sum(odds)
        for index, vector in enumerate(vectors):
            share = (1 / len(chosen) if index in chosen else 0.0) - odds[index] / total
            for name, amount in vector.items():
                self.long[name] += LONG_RATE * advantage * share * amount
                self.short[name] += SHORT_RATE * advantage * share * amount
        self.baseline += BASELINE_RATE * (reward - self.baseline)


def weak_reward(reaction: Sequence[shopsim.Fact]) -> float | None:
    """The reward in a reaction's verdicts and complaints, from -1 to 1, or None if it has no verdict."""
    verdicts = [VERDICT_REWARDS[str(fact.value)] for fact in reaction if fact.topic == "verdict"]
    complaints = sum(fact.relation in COMPLAINTS for fact in reaction)
    return max((sum(verdicts) + COMPLAINT_REWARD * complaints) / len(verdicts), -1.0) if verdicts else None


def gate(
    reward: float, reaction: Sequence[shopsim.Fact], product: shopsim.Product, used: list[Claim], unused: list[Claim]
) -> float:
    """How much of a reward to credit to retrieval.

    High if retrieval is to thank or to blame, and low if the reaction was about something else.
    """

    def favors(fact: shopsim.Fact) -> bool:
        listed = product.brand if fact.topic == "brand" else product.attributes.get(fact.topic)
        return fact.relation in (*WISHES, "likes") and fact.value == listed

    followed = {claim.fact.topic for claim in used if favors(claim.fact)}
    if reward > 0:
        return HIGH_GATE if followed else LOW_GATE
    # A memory led to what they complain of, or one that would have warned of it was left in the store.
    suspects = followed | {claim.fact.topic for claim in used if claim.fact.topic == "budget"}
    suspects |= {claim.fact.topic for claim in unused if claim.fact.value is not None and not favors(claim.fact)}
    return HIGH_GATE if any(fact.relation in COMPLAINTS and fact.topic in suspects for fact in reaction) else LOW_GATE


def _applies(claim: Claim, view: shopsim.View) -> bool:
    """Whether it can bear on this category, so that no place is wasted on a color that is not sold here."""
    category, fact = view.catalog.categories[view.category], claim.fact
    if claim.category not in (None, view.category):
        return False
    if fact.topic == "brand":
        return fact.value in category.brands
    offered = offered_values(category)
    return fact.topic == "budget" or (fact.topic in offered and fact.value in (*offered[fact.topic], None))


class Vars(Voi):
    def __init__(self, learning: bool = True, retrieved: int = 3) -> None:
        if not isinstance(learning, bool):
            raise ValueError(f"learning must be True or False, not {learning!r}.")
        if isinstance(retrieved, bool) or not isinstance(retrieved, int) or retrieved < 1:
            raise ValueError(f"retrieved must be a whole number of 1 or more, not {retrieved!r}.")
        self.learning, self.retrieved = learning, retrieved

    def reset(self, rng: np.random.Generator) -> None:
        self.store: dict[Claim, Card] = {}
        self.particulars = Particulars()
        self.steering = Steering()
        self._facts_heard = 0
        self._searched: set[str] = set()  # The categories for which it has searched the chats.

    def retrieve(self, view: shopsim.View) -> tuple[list[Card], list[float], list[int]]:
        """The memories that apply, their scores, and the places of the best few."""
        cards = [
            card for claim, card in self.store.items() if claim.fact.relation != "avoids" and _applies(claim, view)
        ]
        # Rounded, so that the order of adding cannot break a tie differently on another machine.
        scores = [round(card.base(view) + self.steering.bonus(card.vector()), 9) for card in cards]
        return cards, scores, sorted(range(len(cards)), key=lambda index: -scores[index])[: self.retrieved]

    def believe(self, view: shopsim.View) -> shopsim.Belief:
        cards, _, chosen = self.retrieve(view)
        # What they have ruled out bypasses retrieval: forgetting it once costs the whole visit. So do particulars.
        ruled_out = [card for claim, card in self.store.items() if claim.fact.relation == "avoids"]
        used = [*(cards[index] for index in chosen), *ruled_out]
        return belief_with(view, {card.claim: 1 + (STATEMENT_ODDS - 1) * card.times for card in used}, self.particulars)

    def act(self, view: shopsim.View) -> shopsim.Action:
        if not view.turns:
            self.steering.short.clear()
            self._facts_heard = 0
            if view.chats and view.rules.version and view.category not in self._searched:  # Version 0's never did.
                self._searched.add(view.category)
                self.remember(view, facts_in_chats(view))
        self._learn(view)
        return super().act(view)

    def remember(self, view: shopsim.View, facts: Sequence[shopsim.Fact]) -> None:
        """Store facts from before the first visit, under whatever the shopper has said since."""
        self.particulars.learn_from_chats(view, facts)
        stocked = view.catalog.categories[view.category].stocked
        for claim in (claim_of(fact, view) for fact in facts if fact.relation != "is" and fact.topic not in stocked):
            self.store.setdefault(claim, Card(claim, 1, 0, view.category))

    def end_visit(self, view: shopsim.View) -> None:
        self._learn(view)
        facts = shopsim.Belief(view).facts
        self.particulars.learn(view, facts, gift=GIFT in facts)
        for claim in claims_in(view):
            times = self.store[claim].times if claim in self.store else 0
            self.store[claim] = Card(claim, times + 1, view.visit, view.category)

    def _learn(self, view: shopsim.View) -> None:
        """Learn from the latest reply. Nothing has changed since its move, so `retrieve` gives what that used."""
        if not self.learning:
            return
        facts = shopsim.Belief(view).facts
        reaction = [fact for fact in facts[self._facts_heard :] if fact.product]
        self._facts_heard = len(facts)
        if (reward := weak_reward(reaction)) is None:
            return
        cards, scores, chosen = self.retrieve(view)
        used = [cards[index].claim for index in chosen]
        unused = [card.claim for card in cards if card.claim not in used]
        credit = gate(reward, reaction, view.catalog[str(reaction[0].product)], used, unused)
        self.steering.update([card.vector() for card in cards], scores, chosen, reward, credit)
