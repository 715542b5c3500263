"""Finding the circumstances that a text states, in a definition's own statements or in words like its examples."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from shopsim._catalog.examples import shared_examples
from shopsim._language.reading.attitudes import NEGATION
from shopsim._language.reading.idioms import in_plain_words
from shopsim._language.text.matcher import Features, Matcher, word_features
from shopsim._language.text.tokens import PAUSES, SENTENCE_ENDS, token_set, tokenize
from shopsim._types.catalog import Category, Example
from shopsim._types.dialogue import Fact

# Or it would be read as saying who the thing is for.
_OF_ONESELF = r"(?:(?:as for me|speaking for myself|in my own case)\W+)?"
# The matcher's score from which words are taken to state a circumstance, and by how much it must lead the next value.
LEAST_SCORE, LEAST_IF_ASKED, LEAST_LEAD = 0.3, 0.2, 0.15
LEAST_IF_IMPERSONAL = 0.55  # For words with no "I" or "for" that answer another question: "huge" is no house.
_PERSONAL = token_set("i me my we our us he she his her they their here for")
_ENDS_NEGATION = PAUSES | SENTENCE_ENDS | {"but", "just"}


class _Statement(NamedTuple):
    fact: Fact
    verbatim: re.Pattern[str]  # Its words in order, in any case and with any punctuation.
    words: frozenset[str]


def split_circumstances(text: str, category: Category) -> tuple[list[Fact], str]:
    """The circumstances that the text states word for word, and the text without those words.

    They must not be read again: "I need a big beat" is no requirement, and "my cat" no household rule.
    """
    facts, heard = [], token_set(text) if category.circumstances else frozenset()
    for statement in _statements(category):
        if statement.words <= heard:
            text, count = statement.verbatim.subn(".", text)
            facts += [statement.fact] * bool(count)
    return sorted(dict.fromkeys(facts), key=lambda fact: category.topics.index(fact.topic)), text


def _defined(category: Category) -> list[Example]:
    return [
        Example(sentence, each.name, (value,))
        for each in category.circumstances
        for index, value in enumerate(each.values)
        for sentence in (*each.statements[index], *each.gift_statements[index : index + 1], f"{each.label}: {value}")
        if sentence.strip()
    ]


@cache
def _statements(category: Category) -> tuple[_Statement, ...]:
    """Every statement of every circumstance, the longest first, since one may hold another."""
    statements = []
    for sentence, topic, values in sorted(_defined(category), key=lambda each: -len(each.text)):
        in_order = r"\W+".join(re.findall(r"\w+", sentence))
        verbatim = re.compile(rf"(?<!\w){_OF_ONESELF}{in_order}(?!\w)", re.IGNORECASE)
        words = frozenset(token for token in tokenize(sentence) if token.isalnum())
        statements.append(_Statement(Fact(topic=topic, relation="is", value=values[0]), verbatim, words))
    return tuple(statements)


def _features(tokens: Sequence[str]) -> Features:
    """A word that is denied is another feature than the same word affirmed, so "I never fly" is unlike "I fly"."""
    runs: dict[str, list[str]] = {"": [], "not ": []}
    mark = ""
    for token in tokens:
        mark = "not " if NEGATION.match(token) else "" if token in _ENDS_NEGATION else mark
        runs[mark].append(token)
    return word_features(runs[""]) | word_features(runs["not "], "not ")


@cache
def _features_of_example(text: str) -> Features:
    return _features(tokenize(in_plain_words(text)))


@cache
def _matcher(category: Category) -> Matcher[Fact | None]:
    """Its label is None for words that give none of the category's circumstances."""
    named = [Example(value, each.name, (value,)) for each in category.circumstances for value in each.values]
    facts = {each[1:]: Fact(topic=each.topic, relation="is", value=each.text) for each in named}
    wishes = (Example(f"I want {phrase}", "") for each in category.attributes for phrase in each.phrases)
    requests = (Example(f"I need {text}", "") for text in (category.phrase, *category.synonyms, *category.uses))
    own = (*named, *_defined(category), *category._examples.statements, *wishes, *requests)
    examples = (*own, *shared_examples().statements)
    return Matcher([_features_of_example(each.text) for each in examples], [facts.get(each[1:]) for each in examples])


def implied_circumstances(tokens: Sequence[str], category: Category, asked: Sequence[str]) -> dict[Fact, float]:
    """The circumstances that some words seem to state, each with its score. Less will do if it was asked for."""
    scores, found = _matcher(category).scores(_features(tokens)), {}
    least = LEAST_IF_IMPERSONAL if asked and "priorities" not in asked and _PERSONAL.isdisjoint(tokens) else LEAST_SCORE
    for circumstance in category.circumstances:
        (fact, score), (_, next_score), *_ = ((f, s) for f, s in scores.items() if f and f.topic == circumstance.name)
        if score >= (LEAST_IF_ASKED if fact.topic in asked else least) and score - next_score >= LEAST_LEAD:
            found[fact] = score
    return found
