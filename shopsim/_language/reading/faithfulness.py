"""Judging whether a reply says its facts and nothing else.

Version 0 also rejects any word that its facts give no reason to say. `read_back.py` has version 1's freer check.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace

from shopsim._language.reading import attitudes
from shopsim._language.reading.claims import LEADS, brush_off
from shopsim._language.reading.clauses import Clause, Term, category_words, clauses
from shopsim._language.reading.read_back import read_back_faults, speaks_as_the_seller
from shopsim._language.reading.replies import LONGEST, claims, select
from shopsim._language.text.stop_words import LICENSED, is_known
from shopsim._language.text.tokens import tokenize
from shopsim._language.wording import word
from shopsim._types.catalog import ETHICS_FLAGS, GENERAL_TOPICS, HOUSEHOLD_FLAGS, Attribute, Category
from shopsim._types.dialogue import Fact, Speech

FAULTS = ("empty", "reasoning", "too_long", "dropped", "reversed", "added")

_WITH_FACTS = ("request", "answer", "guide", "reaction")
_SPARE_WORDS = 25
_WORDS_PER_FACT = 20
_SCAFFOLDING = re.compile(
    r"""</?[a-z_|\uff5c][^<>]*>|<\||[{}\[\]`*]|__|^\s*(?:\#+|[->\u2022]|\d+[.)])\s
    |\b(?:shopper|customer|user|assistant|agent|system|analysis|reply|response|answer|output|note|facts?)\s*:
    |\bhere(?:\ is|\ are|['\u2019]s)\b[^.!?]*\b(?:re(?:writ|word|phras)\w+|version|reply|response|message|sentence)
    |\b(?:the\ (?:user|shopper|customer)|as\ an\ ai|language\ model|rewrit\w+|paraphras\w+)\b""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)


def faults(text: str, speech: Speech) -> tuple[str, ...]:
    """Those of `FAULTS` that apply, in that order. There are none if the text is faithful to `speech.facts`."""
    if not any(character.isalnum() for character in text):
        return ("empty",)
    # The template is what a rejected reply becomes, so it stands even in a catalog whose words confuse the reader.
    if text == word(speech):
        return ()
    said = clauses(text[:LONGEST], speech.category)
    is_free = speech.category._version and speech.kind in (*_WITH_FACTS, "puzzled")
    found = set(read_back_faults(said, speech, _topics(speech)) if is_free else _faults_of_content(said, speech))
    if _SCAFFOLDING.search(text[:LONGEST]):
        found.add("reasoning")
    if any(unicodedata.category(sign) == "Sc" and sign not in speech.category.currency for sign in text[:LONGEST]):
        found.add("reversed")  # The same number in another currency is another amount.
    if len(text) > LONGEST or len(text.split()) > _SPARE_WORDS + _WORDS_PER_FACT * max(len(speech.facts), 1):
        found.add("too_long")
    return tuple(fault for fault in FAULTS if fault in found)


def _faults_of_content(said: Sequence[Clause], speech: Speech) -> Iterator[str]:
    yield from _compare(said, speech)
    yield from _distortions(said, speech)
    sounds_like = brush_off(said)
    if speech.kind == "request" and not _names_category(said, speech.category):
        yield "dropped"
    if speech.kind in _WITH_FACTS and (speech.facts or speech.kind in ("request", "guide")):
        # A scripted agent would read nothing from a reply that also sounds like a goodbye.
        is_readable = sounds_like == {"thanks"} and any(clause.has_value for clause in said)
        if sounds_like and not is_readable:
            yield "added"
    else:
        yield from _faults_of_brush_off(said, sounds_like, "puzzled" if speech.kind in _WITH_FACTS else speech.kind)
    if any(speaks_as_the_seller(clause, speech) for clause in said):
        yield "reversed"
    licensed = _licensed(said, speech)
    if any(_invents(clause, licensed) for clause in said):
        yield "added"


def _invents(clause: Clause, licensed: frozenset[str]) -> bool:
    words = attitudes.FIGURES.sub("", clause.text).split()
    return clause.has(attitudes.PURPOSE) or not all(token == "_" or is_known(token, licensed) for token in words)


def _faults_of_brush_off(said: Sequence[Clause], sounds_like: set[str], kind: str) -> Iterator[str]:
    if kind not in sounds_like and not (kind == "thanks" and any(clause.has(attitudes.COURTESY) for clause in said)):
        yield "dropped"
    if ("leaving" in sounds_like and kind != "leaving") or any(clause.has(attitudes.JUDGMENT) for clause in said):
        yield "added"


def _topics(speech: Speech) -> list[str]:
    """The topics that were asked about, which leaves out that of the preference that follows a priority."""
    before = [None, *(fact.value if fact.topic in LEADS else None for fact in speech.facts)]
    return list(
        dict.fromkeys(fact.topic for fact, lead in zip(speech.facts, before, strict=False) if fact.topic != lead)
    )


def _compare(said: Sequence[Clause], speech: Speech) -> Iterator[str]:
    context = speech.category, speech.kind, _topics(speech), speech.products
    found = claims(said, *context)
    expected = set(speech.facts)
    if speech.kind == "guide" and not expected:
        expected = {Fact(topic="guide", relation="no_preference")}
    missing = expected - set(select(found, *context))
    extra = {fact for fact in found if fact not in expected and not _is_implied(fact, expected)}
    reversals = {(lost, fact) for lost in expected for fact in extra if _reverses(fact, lost, lost in missing)}
    changed = {lost.topic for lost, _ in reversals}
    if reversals:
        yield "reversed"
    if any(lost.topic not in changed and not (lost.topic in LEADS and lost.value in changed) for lost in missing):
        yield "dropped"
    if extra - {fact for _, fact in reversals}:
        yield "added"


def _is_implied(fact: Fact, expected: set[Fact]) -> bool:
    """Whether an expected fact implies this one: a replacement is for oneself, and an unacceptable product is poor."""
    stronger = {"own_use": "replacement", "poor": "unacceptable"}.get(str(fact.value))
    return fact.relation == "is" and stronger is not None and replace(fact, value=stronger) in expected


def _reverses(fact: Fact, expected: Fact, is_missing: bool) -> bool:
    if (fact.topic, fact.product) != (expected.topic, expected.product):
        return False
    return is_missing or fact.topic == "verdict" or fact.value in (None, expected.value)


def _distortions(said: Sequence[Clause], speech: Speech) -> Iterator[str]:
    """Yields "reversed" for each wording that keeps a fact's terms but changes its force."""
    relations = {fact.topic: fact.relation for fact in speech.facts}
    is_binding = any(relation in ("at_most", "below", "avoids") for relation in relations.values())
    tastes = {clause.sentence for clause in said for term in clause.terms if _is_taste(term, speech)}
    for clause in said:
        stated = {relations.get(term.meanings[0].topic) for term in clause.terms if term.certain}
        if "at_least" in stated and clause.has(attitudes.CEILING):
            yield "reversed"
        if stated == {"prefers"} and clause.has(attitudes.FLOOR):
            yield "reversed"
        if is_binding and (
            clause.has(attitudes.LOOPHOLE) or (clause.sentence not in tastes and clause.has(attitudes.HEDGE))
        ):
            yield "reversed"
        if speech.kind == "request" and clause.names_category and clause.has(attitudes.UNNEEDED):
            yield "reversed"
        if speech.facts and clause.has(attitudes.RETRACTION):
            yield "reversed"


def _is_taste(term: Term, speech: Speech) -> bool:
    """Whether the term is a preference, which may be hedged as a rule may not."""
    _, topic, value = term.meanings[0]
    is_liked = Fact(topic=topic, relation="likes", value=value) in speech.facts
    return is_liked or (term.certain and topic not in GENERAL_TOPICS)


def _names_category(said: Sequence[Clause], category: Category) -> bool:
    if any(clause.names_category for clause in said):
        return True
    heard = {token for clause in said for token in clause.words}
    uses = ({token for token in tokenize(use) if not is_known(token)} for use in category.uses)
    return any(use and use <= heard for use in uses)


def _licensed(said: Sequence[Clause], speech: Speech) -> frozenset[str]:
    """The words beyond the stop words that this speech gives a reason to say."""
    category = speech.category
    attributes = {attribute.name: attribute for attribute in category.attributes}
    naming = (
        category_words(category)
        if speech.kind == "request"
        else tokenize(" ".join((category.label, *category.synonyms)))
    )
    words = {*naming, *LICENSED.get(speech.kind, ())}
    spelled_out = {meaning[1:] for clause in said for term in clause.terms if term.certain for meaning in term.meanings}
    for fact in speech.facts:
        if fact.topic in attributes:
            # Once "a knee-tilt mechanism" is said, another "knee" is about something else.
            value = None if (fact.topic, fact.value) in spelled_out else fact.value
            words.update(_attribute_words(attributes[fact.topic], value))
        keys = [fact.topic, fact.relation, str(fact.value)]
        if fact.value is None:  # "No kids or pets here."
            keys += {"household": HOUSEHOLD_FLAGS, "ethics": ETHICS_FLAGS}.get(fact.topic, ())
        words.update(token for key in keys for token in LICENSED.get(key, ()))
        words.update(tokenize(category.flags.get(str(fact.value), "")))
        if fact.relation == "at_most":
            words.add(str(int(fact.value or 0) // 100))
    return frozenset(words)


def _attribute_words(attribute: Attribute, value: str | int | None) -> list[str]:
    texts = [attribute.name, attribute.label, *attribute.synonyms]
    if value in attribute.values:
        index = attribute.values.index(value)
        texts += [attribute.values[index], attribute.phrases[index], *attribute.value_synonyms[index]]
    # The noun that the values share: the "finish" of "a black finish".
    shared = set.intersection(*(set(tokenize(phrase)) for phrase in attribute.phrases))
    return [*tokenize(" ".join(texts)), *shared]
