"""Every term that means something in a category, and what it may mean."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum, auto
from functools import cache
from typing import NamedTuple

from shopsim._language.text import lexicon
from shopsim._language.text.prices import currency_marks
from shopsim._language.text.tokens import PAUSES, SENTENCE_ENDS, token_set, tokenize
from shopsim._language.text.typos import Speller
from shopsim._types.catalog import Attribute, Category, Circumstance

NO_TOPIC = ""
_ARTICLES = ("a", "an", "the")
_HOUSEHOLD_WORDS = token_set("pets children kids")


class Source(IntEnum):
    """Where a term comes from. Of the meanings of one term, the earliest here is the default."""

    TOPIC = auto()
    LABEL = auto()
    PHRASE = auto()
    CATEGORY = auto()
    VALUE = auto()
    SYNONYM = auto()
    VALUE_SYNONYM = auto()
    CATEGORY_SYNONYM = auto()
    LEXICON = auto()
    HINT = auto()


class Meaning(NamedTuple):
    """A topic, or one of its values. A term of `NO_TOPIC` only keeps its words from being read as something else."""

    source: Source
    topic: str
    value: str | None = None


@dataclass(slots=True)
class Node:
    """A trie of terms, a token to each level."""

    meanings: tuple[Meaning, ...] = ()  # Those of the term that ends here, if one does.
    following: dict[str, "Node"] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True, slots=True)
class Vocabulary:
    """The terms of one category, arranged for finding them in a text."""

    terms: dict[str, Node]  # The trie of terms, by their first token.
    words: frozenset[str]  # The tokens that need no spelling check.
    speller: Speller
    currency_marks: frozenset[str]  # The tokens that make a number beside them a price.
    ordered: frozenset[str]  # The attributes whose values are degrees.


@cache
def vocabulary(category: Category, *, everyday: bool = False) -> Vocabulary:
    """With `everyday`, it also has the looser terms that people use for values in conversation."""
    loose = [(each.text, Meaning(Source.VALUE_SYNONYM, each.topic, *each.values)) for each in category._examples.terms]
    root = Node()
    words = set(lexicon.FUNCTION_WORDS | lexicon.VAGUE_WORDS | PAUSES | SENTENCE_ENDS)
    targets: set[str] = set()
    for text, meaning in sorted([*_entries(category), *loose * everyday], key=lambda entry: entry[1].source):
        tokens = tokenize(text)
        words.update(tokens)
        if meaning.topic and meaning.source != Source.HINT:
            targets.update(tokens)
        for spelling in _spellings(tokens, meaning):
            _add(root, spelling, meaning)
    return Vocabulary(
        terms=root.following,
        words=frozenset(words.union(root.following)),
        speller=Speller(targets - lexicon.FUNCTION_WORDS - lexicon.VAGUE_WORDS),
        currency_marks=currency_marks(category.currency),
        ordered=frozenset(attribute.name for attribute in category.attributes if attribute.scale != "nominal"),
    )


def _add(node: Node, tokens: Iterable[str], meaning: Meaning) -> None:
    for token in tokens:
        node = node.following.get(token) or node.following.setdefault(token, Node())
    # A value that is spelled like its attribute's name has both meanings.
    if all(known[1:] != meaning[1:] for known in node.meanings):
        node.meanings += (meaning,)


def _spellings(tokens: list[str], meaning: Meaning) -> Iterator[list[str]]:
    if not tokens or (len(tokens) == 1 and tokens[0] in lexicon.FUNCTION_WORDS and meaning.source > Source.PHRASE):
        return
    yield tokens
    if len(tokens) == 2 and meaning.topic and all(t.isalpha() and t not in _ARTICLES for t in tokens):
        yield ["".join(tokens)]  # "dealbreaker", "flipup"


def _entries(category: Category) -> Iterator[tuple[str, Meaning]]:
    def each(texts: Iterable[str], source: Source, topic: str) -> Iterator[tuple[str, Meaning]]:
        return ((text, Meaning(source, topic)) for text in texts)

    yield from _circumstances(category)
    circumstances = {circumstance.name for circumstance in category.circumstances}
    yield from ((topic, Meaning(Source.TOPIC, topic)) for topic in category.topics if topic not in circumstances)
    for attribute in category.attributes:
        yield from each([attribute.label], Source.LABEL, attribute.name)
        yield from each(attribute.synonyms, Source.SYNONYM, attribute.name)
        yield from each(_common_terms(attribute), Source.LEXICON, attribute.name)
        yield from each(_hints(attribute), Source.HINT, attribute.name)
        yield from _values(attribute)
    yield from ((brand, Meaning(Source.VALUE, "brand", brand)) for brand in category.brands)
    yield from each([category.name, category.label, *category.uses], Source.CATEGORY, NO_TOPIC)
    # The label's words too: in a shop for dog beds, "dog" is no question about the household.
    yield from each([*category.synonyms, *category.label.split()], Source.CATEGORY_SYNONYM, NO_TOPIC)
    yield from each(lexicon.IDIOMS, Source.LEXICON, NO_TOPIC)
    for topic, terms in lexicon.GENERAL.items():
        yield from each(terms, Source.LEXICON, topic)
    for topic, terms in lexicon.HINTS.items():
        yield from each(terms, Source.HINT, topic)


def without_habitual(text: str) -> str:
    """The text without words such as "usually", which would come between those of a circumstance's term."""
    return " ".join(word for word in text.split(" ") if word.lower() not in lexicon.HABITUAL)


def of_household(circumstance: Circumstance) -> bool:
    """Whether it is pets or children. A question on those asks for the household's rules, and the answer brings it."""
    return set(tokenize(circumstance.name)) <= _HOUSEHOLD_WORDS


def _circumstances(category: Category) -> Iterator[tuple[str, Meaning]]:
    """The terms that ask about a circumstance. A single word such as "home" or "back" is only a hint."""
    for place, circumstance in enumerate(category.circumstances):
        topic = "household" if place and of_household(circumstance) else circumstance.name
        question = without_habitual(circumstance.question).rstrip("?")
        yield question, Meaning(Source.LABEL, topic)
        for text in map(without_habitual, (circumstance.name, circumstance.label, *circumstance.synonyms)):
            source = Source.LABEL if text == circumstance.label else Source.SYNONYM
            yield text, Meaning(source if len(tokenize(text)) > 1 else Source.HINT, topic)
        if place == 0:
            yield from ((text, Meaning(Source.SYNONYM, topic)) for text in lexicon.USE)


def _values(attribute: Attribute) -> Iterator[tuple[str, Meaning]]:
    for value, phrase, synonyms in zip(attribute.values, attribute.phrases, attribute.value_synonyms, strict=True):
        yield phrase, Meaning(Source.PHRASE, attribute.name, value)
        article, _, rest = phrase.partition(" ")
        for text in (value, rest) if article in _ARTICLES else (value,):
            yield text, Meaning(Source.VALUE, attribute.name, value)
        for text in synonyms:
            yield text, Meaning(Source.VALUE_SYNONYM, attribute.name, value)


def _common_terms(attribute: Attribute) -> Iterator[str]:
    """The lexicon's terms for an attribute such as `color` or `frame material`, and "softer" for a value "soft"."""
    for key in (tokenize(attribute.name), tokenize(attribute.label)[-1:]):
        yield from lexicon.ATTRIBUTES.get(" ".join(key), ())
    if attribute.scale != "nominal":
        for value in attribute.values:
            if value.isalpha() and value not in lexicon.FUNCTION_WORDS:
                yield (value[:-1] + "i" if value.endswith("y") else value.removesuffix("e")) + "er"


def _hints(attribute: Attribute) -> list[str]:
    """Single words that suggest the attribute: "battery" for `battery life`."""
    words = tokenize(f"{attribute.label} {attribute.name}")
    return [word for word in words if len(word) > 2 and word.isalpha() and word not in lexicon.EMPTY_WORDS]
