"""Sparing a person a question to which they have nothing more to say.

A simulated shopper answers every question with a fact on its topic, and refuses once tired. A person's words may hold
nothing that is read, or nothing new, and they have no way to refuse. An agent then knows just what it knew before, and
would make the same move until its steps ran out.
"""

from collections import Counter
from collections.abc import Sequence

from shopsim._study.labels import is_lead
from shopsim._study.prompts import Prompt
from shopsim._types.dialogue import Fact


class Repeats:
    """Keeps the prompts whose last answer told nothing new."""

    def __init__(self) -> None:
        self._exhausted: set[str] = set()
        self._withheld: Counter[str] = Counter()

    def note(self, prompt: Prompt, facts: Sequence[Fact], earlier: Sequence[Fact]) -> None:
        """Take note of the facts of an answer, given all that were told before it."""
        if all(fact in earlier or is_lead(fact) for fact in facts):
            self._exhausted.add(_key(prompt))

    def forget(self) -> None:
        """Allow every prompt again, since the person has seen or learned something that may change their answer."""
        self._exhausted.clear()
        self._withheld.clear()

    def is_exhausted(self, prompt: Prompt) -> bool:
        return prompt.kind != "recommend" and _key(prompt) in self._exhausted

    def withhold(self, prompt: Prompt) -> int:
        """Count a prompt that was kept from the person, and return how often it has been."""
        self._withheld[_key(prompt)] += 1
        return self._withheld[_key(prompt)]


def nothing_more(topics: Sequence[str], earlier: Sequence[Fact]) -> tuple[Fact, ...]:
    """The facts that tell an agent that asking again is no use: there are no more priorities, or a doubt stands."""
    latest = {fact.topic: fact.relation for fact in earlier}
    doubts = [Fact(topic=topic, relation="unsure") for topic in topics if latest.get(topic) in ("unsure", "wonders")]
    return (*doubts, *[Fact(topic="priorities", relation="no_preference")] * ("priorities" in topics))


def _key(prompt: Prompt) -> str:
    return " ".join([*prompt.words.casefold().split(), *sorted(product.id for product in prompt.products)])
