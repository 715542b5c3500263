"""Questions about a shopper's planted preferences, with options that do not give the answer away."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import lru_cache

from shopsim._catalog.keyed_random import KeyedRandom, stable_hash
from shopsim._visit.chats.banks import frames, words
from shopsim._visit.chats.conversations import Preference, planted
from shopsim._visit.chats.traits import Market

FORMS = ("choice", "true_false", "open")
LETTERS = "ABCD"
CENSUS = 8_000  # Imagined shoppers, of no split, counted to learn how common each answer is.


@dataclass(frozen=True, kw_only=True)
class Question:
    """All that an answerer sees, besides the conversations."""

    form: str  # One of `FORMS`.
    text: str
    item: str  # The kind of product that is asked about, as a phrase.
    options: tuple[str, ...]  # Four for a choice, the one claimed for true or false, and none if open.

    def __str__(self) -> str:
        listed = zip(LETTERS, self.options, strict=True) if self.form == "choice" else ()
        return "\n".join([self.text, *(f"{letter}. {self.item} {option}" for letter, option in listed)])


@dataclass(frozen=True, kw_only=True)
class Probe:
    """A question with its right answer."""

    question: Question
    preference: Preference  # The planted one that it asks about.
    category: str  # The one that it asks in, which may not be where the preference came up.
    answer: str  # A letter, "true" or "false", or the value.

    @property
    def generalized(self) -> bool:
        return self.category != self.preference.category


@lru_cache(maxsize=2)
def _census(market: Market) -> dict[tuple[str, str], Counter[frozenset[str]]]:
    counts: dict[tuple[str, str], Counter[frozenset[str]]] = defaultdict(Counter)
    for number in range(CENSUS):
        for topic, held in market.traits(stable_hash("census", number)).items():
            for value in held:
                counts[topic, value][frozenset(held)] += 1
    return counts


def _odds(market: Market, topic: str, value: str, options: list[str]) -> float:
    """How often `value` is planted, is asked about in any one category, and is the only right one of `options`."""
    rivals = set(options) - {value}
    alone = sum(count / len(held) for held, count in _census(market)[topic, value].items() if held.isdisjoint(rivals))
    return alone / len(market.sellers[topic, value])


def _options(market: Market, preference: Preference, category: str, rng: KeyedRandom) -> list[str]:
    """Choose four values in random order, or none if the question is dropped.

    A question is kept with the odds of its rarest option over those of its answer. Among the questions kept, each of
    the four is then equally likely to be right, however common it is among shoppers.
    """
    topic, least_sellers = preference.topic, 1 if category == preference.category else 2
    pool = [value for value in market.offers[topic][category] if len(market.sellers[topic, value]) >= least_sellers]
    rivals = sorted((value for value in pool if value != preference.value), key=lambda _: rng.uniform())
    options = sorted([preference.value, *rivals[: len(LETTERS) - 1]], key=lambda _: rng.uniform())
    if len(options) < len(LETTERS) or len(preference.held.intersection(options)) > 1:
        return []
    odds = {value: _odds(market, topic, value, options) for value in options}
    return options if rng.uniform() * odds[preference.value] < min(odds.values()) else []


def _three_forms(market: Market, preference: Preference, category: str, split: str, rng: KeyedRandom) -> list[Probe]:
    if not (values := _options(market, preference, category, rng)):
        return []
    bank, item, right = frames(split), market.categories[category].phrase, values.index(preference.value)
    options = tuple(words(preference.topic, value, split).named for value in values)
    true = rng.uniform() < 0.5
    claim = options[right if true else (right + 1 + rng.below(len(options) - 1)) % len(options)]
    texts = (bank.choice, bank.claim, bank.open[preference.topic])
    answers = (LETTERS[right], str(true).lower(), preference.value)
    return [
        Probe(
            question=Question(form=form, text=text.format(item=item, want=claim), item=item, options=shown),
            preference=preference,
            category=category,
            answer=answer,
        )
        for form, text, shown, answer in zip(FORMS, texts, (options, (claim,), ()), answers, strict=True)
    ]


def probes_of(market: Market, person: int, split: str) -> list[Probe]:
    """Make a shopper's probes. A preference may be asked about where it came up, and in a category never discussed."""
    preferences, probes = planted(market, person), []
    discussed = {preference.category for preference in preferences}
    for preference in preferences:
        rng = KeyedRandom("questions", person, preference.topic)
        probes += _three_forms(market, preference, preference.category, split, rng)
        elsewhere = [name for name in market.sellers[preference.topic, preference.value] if name != preference.category]
        if elsewhere and (category := rng.choice(elsewhere)) not in discussed:
            probes += _three_forms(market, preference, category, split, rng)
    return probes
