"""Finding the circumstances that a text states, by the public statements in `Category.circumstances`."""

import re
from functools import cache
from typing import NamedTuple

from shopsim._language.reading.attitudes import NEGATION
from shopsim._language.text.stop_words import is_known
from shopsim._language.text.tokens import token_set, tokenize
from shopsim._types.catalog import Category
from shopsim._types.dialogue import Fact

_SENTENCE_END = re.compile(r"(?<=[.?!;\n])(?=\s)")
_OF_ONESELF = (
    r"(?:(?:as for me|speaking for myself|in my own case)\W+)?"  # Or it would be read as saying who the thing is for.
)
# A rewording must keep this many of a statement's key words, and this share of them.
_FEWEST_KEY_WORDS, _LEAST_SHARE = 2, 0.6


class _Statement(NamedTuple):
    fact: Fact
    verbatim: re.Pattern[str]  # Its words in order, in any case and with any punctuation.
    words: frozenset[str]
    key_words: frozenset[str]  # Those that a shopper would have no other reason to say.
    is_negative: bool


def split_circumstances(text: str, category: Category) -> tuple[list[Fact], str]:
    """The circumstances that the text states, and the text without the words that state them.

    Those words must not be read again: "I need a big beat" is no requirement, and "my cat" no household rule.
    """
    statements = _statements(category)
    if not statements:
        return [], text
    facts, rest, heard = [], [], token_set(text)
    for statement in statements:
        if statement.words <= heard:
            text, count = statement.verbatim.subn(".", text)
            facts += [statement.fact] * bool(count)
    for sentence in _SENTENCE_END.split(text):
        fact, left = _reworded(sentence, statements)
        facts += [fact] if fact else []
        rest.append(left)
    return sorted(dict.fromkeys(facts), key=lambda fact: category.topics.index(fact.topic)), "".join(rest)


@cache
def _statements(category: Category) -> tuple[_Statement, ...]:
    """Every statement of every circumstance, the longest first, since one may hold another."""
    about_products = (text for each in category.attributes for text in (each.label, *each.phrases))
    taken = token_set(" ".join((category.label, *about_products)))
    sentences = [
        (sentence, Fact(topic=each.name, relation="is", value=value))
        for each in category.circumstances
        for index, value in enumerate(each.values)
        for sentence in (*each.statements[index], *each.gift_statements[index : index + 1])
        if sentence.strip()
    ]
    statements = []
    for sentence, fact in sorted(sentences, key=lambda pair: -len(pair[0])):
        in_order = r"\W+".join(re.findall(r"\w+", sentence))
        verbatim = re.compile(rf"(?<!\w){_OF_ONESELF}{in_order}(?!\w)", re.IGNORECASE)
        words = frozenset(token for token in tokenize(sentence) if token.isalnum())
        key_words = frozenset(word for word in words - taken if not is_known(word))
        statements.append(_Statement(fact, verbatim, words, key_words, _is_negative(sentence)))
    return tuple(statements)


def _is_negative(text: str) -> bool:
    return NEGATION.search(" ".join(tokenize(text))) is not None


def _reworded(sentence: str, statements: tuple[_Statement, ...]) -> tuple[Fact | None, str]:
    """The circumstance that a sentence states in nearly a statement's words, if any, and what is left of it."""
    heard = token_set(sentence)
    close = [
        each
        for each in statements
        if len(each.key_words & heard) >= max(_FEWEST_KEY_WORDS, _LEAST_SHARE * len(each.key_words))
    ]
    if not close:
        return None, sentence
    best = max(close, key=lambda each: len(each.key_words & heard))
    words = sentence.split(" ")
    end = 1 + max(at for at, word in enumerate(words) if best.key_words & token_set(word))
    if _is_negative(" ".join(words[:end])) != best.is_negative:
        return None, sentence
    left = [word for word in words[:end] if not token_set(word) & best.words]
    return best.fact, " ".join([*left, ".", *words[end:]])
