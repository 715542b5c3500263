"""What `memory` and `flat_memory` share: reading a visit as evidence, and bringing it to bear on the next one."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

import shopsim
from shopsim.agents.particulars import GIFT, THEMSELVES, Particulars, for_a_guest, implied_rules
from shopsim.agents.voi import Voi

RULES = ("brand", "household", "ethics")
EVERYWHERE = ("color", "material", "style")
RECENT_DAYS = 14
# These were tuned on the validation split.
TRACES = 0.5  # How far the recent history counts as evidence of a visit's need.
RULE_REUSE = 0.3  # For each visit to come, the chance that knowing a rule will count there.
# Wobble and vagueness are shares of the range of budget levels.
BUDGET_WOBBLE, BUDGET_ODDS, VAGUE_BUDGET = 0.1, 15.0, 0.27
MOST_ODDS = 300.0

Floats = NDArray[np.float64]
Key = tuple[str, str]  # A category, and an attribute or the circumstance that says what the thing is for.
_PRIORS: dict[tuple[object, str], dict[str, dict[str | int | None, float]]] = {}


class Source(NamedTuple):
    """Where an entry's evidence came from: the visit, whether it was for a gift, and what was said."""

    visit: int
    gift: bool
    facts: tuple[shopsim.Fact, ...]


@dataclass
class Entry:
    """One taste. `lift` is how many times likelier than in `prior` each of `values` is. None is not caring."""

    values: tuple[str | int | None, ...]
    prior: Floats
    lift: Floats
    sources: list[Source] = field(default_factory=list)

    @property
    def confidence(self) -> float:
        """The share of the belief that the evidence has moved."""
        return float(self.prior @ np.abs(self.lift - 1)) / 2

    def trusted(self, trust: float) -> Floats:
        """The lift, if there is only this chance that it applies."""
        return trust * self.lift + 1 - trust

    def learn(self, other: "Entry", rate: float) -> None:
        """Multiply in another entry's evidence, trusting it as far as `rate`."""
        lift = self.lift * other.trusted(rate)
        self.lift, self.sources = lift / (self.prior @ lift), self.sources + other.sources

    def blank(self) -> "Entry":
        return Entry(self.values, self.prior, np.ones_like(self.prior))


def for_a_gift(belief: shopsim.Belief) -> bool:
    return GIFT in belief.facts


def priors_of(view: shopsim.View) -> dict[str, dict[str | int | None, float]]:
    """The probabilities on each topic for a shopper who has said nothing."""
    key = view.catalog, view.category
    if key not in _PRIORS:
        ignorant = shopsim.Belief(
            replace(view, query="", request=shopsim.Reply(text=""), turns=()), circumstances=False
        )
        _PRIORS[key] = {topic: ignorant.probabilities(topic) for topic in view.topics}
    return _PRIORS[key]


def entries_of(view: shopsim.View, belief: shopsim.Belief) -> dict[Key, Entry]:
    """What a belief about this visit says of each attribute, and of the use if they told it, against knowing nothing.

    The belief must ignore circumstances. They are remembered themselves, so what follows from them would count twice.
    """
    entries, gift, category = {}, for_a_gift(belief), view.catalog.categories[view.category]
    posteriors = {each.name: belief.probabilities(each.name) for each in category.attributes}
    for use in category.circumstances[:1]:
        for told in (fact.value for fact in belief.facts if fact.topic == use.name):
            posteriors[use.name] = {value: float(value == told) for value in use.values}
    for topic, after in posteriors.items():
        before = priors_of(view)[topic]
        prior, posterior = np.array(list(before.values())), np.array(list(after.values()))
        said = tuple(fact for fact in belief.facts if fact.topic == topic)
        lift = np.divide(posterior, prior, out=np.ones_like(prior), where=prior > 1e-9)
        entries[view.category, topic] = Entry(tuple(before), prior, lift, [Source(view.visit, gift, said)])
    return entries


def _taste_guesses(view: shopsim.View, tastes: Mapping[Key, Entry], trust: float) -> dict[shopsim.Fact, float]:
    """Turn remembered tastes into the `guesses` of a `Belief` about this category."""
    guesses = {}
    for attribute in view.catalog.categories[view.category].attributes:
        odds = dict.fromkeys(attribute.values, 1.0)
        for (category, name), entry in tastes.items():
            if name == attribute.name and (category == view.category or name in EVERYWHERE):
                *lifts, indifferent = entry.trusted(trust).tolist()
                # A taste carries over to another category, but not whether they care about it.
                against = indifferent if category == view.category else sum(lifts) / len(lifts)
                for value, lift in zip(entry.values, lifts, strict=False):
                    if value in odds:
                        odds[str(value)] *= lift / against
        for value, each in odds.items():
            fact = shopsim.Fact(topic=attribute.name, relation="prefers" if each > 1 else "dislikes", value=value)
            if each != 1:
                guesses[fact] = round(min(max(each, 1 / each), MOST_ODDS), 6)  # So that machines agree.
    return guesses


def _use_guesses(view: shopsim.View, tastes: Mapping[Key, Entry], trust: float) -> dict[shopsim.Fact, float]:
    """The same, for what they used this category's products for."""
    guesses = {}
    for use in view.catalog.categories[view.category].circumstances[:1]:
        if entry := tastes.get((view.category, use.name)):
            lifts = entry.trusted(trust)
            for value, odds in zip(entry.values, (lifts / lifts.min()).tolist(), strict=True):
                guesses[shopsim.Fact(topic=use.name, relation="is", value=value)] = round(min(odds, MOST_ODDS), 6)
    return guesses


class Remembering(Voi):
    """Keeps the shopper's rules, usual budget and particulars. A subclass decides how their tastes are kept."""

    minds_gifts = True  # Whether it keeps a gift's size, and a guest's particulars, apart from the shopper's own.

    def reset(self, rng: np.random.Generator) -> None:
        self.tastes: dict[Key, Entry] = {}
        self.rules: dict[shopsim.Fact, set[str]] = {}  # With the categories where each was said.
        self.particulars = Particulars(self.minds_gifts)
        self._heights = self._precision = 0.0  # Sums for a weighted mean of their budget level, from 0 to 1.

    def store(self, view: shopsim.View, entries: dict[Key, Entry], *, gift: bool) -> None:
        """Take in a visit that has ended. `gift` is whether it was for someone else, as one for a guest is too."""
        raise NotImplementedError

    def recalled(self, view: shopsim.View) -> tuple[Mapping[Key, Entry], float]:
        """The tastes to go by now, and the chance that each applies."""
        raise NotImplementedError

    def themselves(self, view: shopsim.View) -> float:
        """The chance that this visit is for the shopper themselves, before they have said."""
        return THEMSELVES

    def reuse(self, view: shopsim.View, move: shopsim.Action) -> float:
        is_on_a_rule = isinstance(move, shopsim.Ask) and move.topic in RULES
        return 1 + is_on_a_rule * RULE_REUSE * (view.rules.visits - 1 - view.visit)

    def end_visit(self, view: shopsim.View) -> None:
        recent = np.array([event.days_ago <= RECENT_DAYS for event in view.history])
        belief = shopsim.Belief(view, history_weights=TRACES * recent * shopsim.cue_weights(view), circumstances=False)
        self.particulars.learn(view, belief.facts, gift=self.minds_gifts and for_a_gift(belief))
        for fact in (*belief.facts, *implied_rules(view)):
            if fact.topic in RULES:
                self.rules.setdefault(fact, set()).add(view.category)
        chances = np.array(list(belief.probabilities("budget").values()))
        heights = np.linspace(0, 1, len(chances))
        height = float(chances @ heights)
        spread = float(chances @ (heights - height) ** 2)
        precision = max(1 / (spread + BUDGET_WOBBLE**2) - 1 / (VAGUE_BUDGET**2 + BUDGET_WOBBLE**2), 0.01)
        self._heights, self._precision = self._heights + precision * height, self._precision + precision
        self.store(view, entries_of(view, belief), gift=for_a_gift(belief) or for_a_guest(view))

    def believe(self, view: shopsim.View) -> shopsim.Belief:
        tastes, trust = self.recalled(view)
        guesses = _taste_guesses(view, tastes, trust) | _use_guesses(view, tastes, trust) | self._budget_guess(view)
        known = self.particulars.guesses(view, self.themselves(view))
        topics = {fact.topic for fact in known}  # A size that they told replaces what was inferred of it.
        guesses = {fact: odds for fact, odds in guesses.items() if fact.topic not in topics} | known
        belief = shopsim.Belief(view, history_weights=shopsim.cue_weights(view), guesses=guesses)
        return belief.given(self._rules_here(view, belief))

    def _budget_guess(self, view: shopsim.View) -> dict[shopsim.Fact, float]:
        """A guess at the budget from its usual level, as strong as the earlier visits were informative."""
        if not self._precision:
            return {}
        budget_levels = list(priors_of(view)["budget"])
        cents = budget_levels[round(self._heights / self._precision * (len(budget_levels) - 1))]
        sureness = self._precision / (self._precision + BUDGET_WOBBLE**-2)
        return {shopsim.Fact(topic="budget", relation="at_most", value=cents): round(1 + BUDGET_ODDS * sureness, 6)}

    def _rules_here(self, view: shopsim.View, belief: shopsim.Belief) -> list[shopsim.Fact]:
        """The remembered rules that apply to this category, as facts.

        An answer lists all of a category's rules. Elsewhere it counts as a complaint does, which names only one.
        """
        brands, example = view.catalog.categories[view.category].brands, belief.products[0]
        return [
            fact if view.category in where and fact.product is None else replace(fact, product=example)
            for fact, where in self.rules.items()
            if view.category in where or (fact.value is not None and (fact.topic != "brand" or fact.value in brands))
        ]
