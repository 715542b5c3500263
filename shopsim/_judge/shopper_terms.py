"""Finding what a response says of a shopper's needs: their circumstances, and that the product meets a requirement.

A term of the kind `circumstance` is a (circumstance, value). One of the kind `fit`, such as "your size", is the
attribute, or None for all their requirements.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from shopsim._judge.situation import Situation
from shopsim._judge.terms import Term
from shopsim._language.text.lexicon import FUNCTION_WORDS
from shopsim._language.text.tokens import SENTENCE_ENDS, token_set, tokenize
from shopsim._rules import codes
from shopsim._types.catalog import Category

STEM_LETTERS = 5
MOST_SKIPPED = 3  # Tokens between two words of a circumstance.
SHARE_OF_WORDS = 2 / 3  # Of a statement's, that a response must repeat.
_SHOPPER, _RECIPIENT = token_set("you your"), token_set("they their recipient")
_NEGATIONS = token_set("not no never nothing none without")
_ALL_OF_THEM = token_set("requirement")
_YIELDING = ("noun", "topic", "number", "other_noun")  # Kinds of term that give way to these.


class _Wording(NamedTuple):
    """One way to name a value of a circumstance."""

    meaning: tuple[str, str]  # The circumstance and the value.
    stems: frozenset[str]  # Of its words, but for the grammar.
    is_negative: bool
    label: frozenset[str]  # The stems of the circumstance's label, which alone give no value: "your main use".


def _stems(tokens: list[str]) -> frozenset[str]:
    return frozenset(token[:STEM_LETTERS] for token in tokens if token.isalnum() and token not in FUNCTION_WORDS)


@lru_cache(maxsize=256)
def _wordings(category: Category) -> list[_Wording]:
    """What shoppers say, and each value's name. A name of one word counts only with the label: "a cold climate"."""
    found = []
    for each in category.circumstances:
        label = _stems(tokenize(each.label))
        for place, value in enumerate(each.values):
            name = value if len(_stems(tokenize(value))) > 1 else f"{value} {each.label}"
            for tokens in map(tokenize, (name, *each.statements[place], *each.gift_statements[place : place + 1])):
                found.append(_Wording((each.name, value), _stems(tokens), not _NEGATIONS.isdisjoint(tokens), label))
    return found


def with_shopper_terms(tokens: list[str], terms: list[Term], situation: Situation) -> list[Term]:
    """Add these terms to those of a text, wherever its words are not already taken for something about a product."""
    category = situation.assortment.category
    for new in (*_stocked(tokens, category), *_fits(tokens, category), *_circumstances(tokens, situation)):
        overlapped = [term for term in terms if term.start < new.end and new.start < term.end]
        if all(term.kind in _YIELDING or (term.kind == "value" and term.end - term.start == 1) for term in overlapped):
            terms = sorted([new, *(term for term in terms if term not in overlapped)], key=lambda term: term.start)
    return terms


def _stocked(tokens: list[str], category: Category) -> Iterator[Term]:
    """Find a stocked value in its short form: "size 9" for the size "US 9"."""
    for attribute in (each for each in category.attributes if each.name in category.stocked):
        label, ends = tokenize(attribute.label)[-1:], [tokenize(value)[-1:] for value in attribute.values]
        for at in range(len(tokens) - 1):
            if [tokens[at]] == label and ends.count([tokens[at + 1]]) == 1:
                yield Term(at, at + 2, "value", ((attribute.name, attribute.values[ends.index([tokens[at + 1]])]),))


def _fits(tokens: list[str], category: Category) -> Iterator[Term]:
    """Find "your requirements", and "your" before an essential."""
    labels = [(tokenize(each.label), each.name) for each in category.attributes if each.name in category.essentials]
    for at in (at for at, token in enumerate(tokens[:-1]) if token in ("your", "their")):
        if tokens[at + 1] in _ALL_OF_THEM:
            yield Term(at, at + 2, "fit", None)
        for label, name in labels:
            for words in (label, label[-1:]):
                if tokens[at + 1 : at + 1 + len(words)] == words:
                    yield Term(at, at + 1 + len(words), "fit", name)


def _circumstances(tokens: list[str], situation: Situation) -> list[Term]:
    """Find circumstances that are said of the shopper, the fullest match first and, of equal ones, the true."""
    people = _SHOPPER | _RECIPIENT if situation.need["occasion"] == codes.GIFT else _SHOPPER
    if people.isdisjoint(tokens):
        return []
    theirs, found = situation.circumstances.items(), []
    for start in (at for at in range(len(tokens)) if _follows(people, tokens[:at])):
        for wording in _wordings(situation.assortment.category):
            end, matched = _match(tokens, start, wording.stems)
            if matched >= SHARE_OF_WORDS * len(wording.stems) and _stems(tokens[start:end]) - wording.label:
                # A negation just before a negative wording is its own: "you never have to travel".
                first = start - (wording.is_negative and _since_negation(tokens[:start]))
                if _NEGATIONS.isdisjoint(tokens[first:end]) != wording.is_negative:
                    found.append(
                        (-matched, wording.meaning not in theirs, Term(first, end, "circumstance", wording.meaning))
                    )
    return [term for *_, term in sorted(found)]


def _follows(people: frozenset[str], before: list[str]) -> bool:
    """Whether one of the `people` has just been named, with no more between than grammar and, after "you", one word."""
    for back, token in enumerate(reversed(before[-MOST_SKIPPED - 2 :])):
        between = before[len(before) - back :]
        if token in people and len(_stems(between)) <= (token == "you") and all(map(str.isalnum, between)):
            return "for" not in between  # "It gives you grip for hill running" is about the product.
    return False


def _since_negation(before: list[str]) -> int:
    """How many tokens back the last negation is, or 0 if none is near."""
    near = reversed(before[-MOST_SKIPPED:])
    return next((back for back, token in enumerate(near, 1) if token in _NEGATIONS), 0)


def _match(tokens: list[str], start: int, stems: frozenset[str]) -> tuple[int, int]:
    """Match stems from `start` on, in any order. Returns the end of the match, and how many it has."""
    end, left = start, set(stems)
    for at in range(start, len(tokens)):
        if tokens[at] in SENTENCE_ENDS or at - end > MOST_SKIPPED * (end > start):
            break
        if tokens[at][:STEM_LETTERS] in left:
            left.remove(tokens[at][:STEM_LETTERS])
            end = at + 1
    return end, len(stems) - len(left)
