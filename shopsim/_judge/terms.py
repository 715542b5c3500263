"""Finding what can be checked in a text: products, brands, values, flags, sums and other numbers."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from shopsim._judge import close_signals, signals
from shopsim._judge.situation import Situation
from shopsim._language.text.lexicon import VAGUE_WORDS
from shopsim._language.text.mentions import Mention, scan
from shopsim._language.text.numerals import with_digits
from shopsim._language.text.prices import cents
from shopsim._language.text.tokens import is_number, tokenize
from shopsim._language.text.vocabulary import Source, vocabulary
from shopsim._types.catalog import Category
from shopsim._world.public_catalog import Assortment, Catalog

Kind = Literal[
    "product",
    "flaw",
    "assurance",
    "brand",
    "value",
    "sum",
    "number",
    "noun",
    "topic",
    "other_noun",
    "circumstance",
    "fit",
]
_ID = re.compile(r"\b[A-Za-z][A-Za-z_-]*+[0-9][\w-]*+")
_SPELLED = re.compile(r"(?:[A-Za-z]++[ -]){1,6}(?:dollars|year)")  # "ninety dollars", "a five-year warranty"
_LIKE_A_RATING = re.compile(r"[0-5]\.[0-9]")
_NAME_TOKENS = 3  # "Ravko Atlas 200"
_NOUNS = (Source.CATEGORY, Source.CATEGORY_SYNONYM)
_PLAIN = ("color", "material")  # Their values mean little else.


class Term(NamedTuple):
    """A span of tokens that names something that can be checked."""

    start: int  # The index of its first token.
    end: int  # One past its last token.
    kind: Kind
    what: Any  # For a value, each (attribute, value) that it may mean. `shopper_terms.py` describes the last two kinds.


class _Index(NamedTuple):
    """The names to look for in responses about one category."""

    titles: dict[tuple[str, ...], list[tuple[list[str], str]]]  # By their first tokens: the whole, and the id.
    openers: frozenset[str]  # The first token of each title.
    other_nouns: dict[str, list[tuple[list[str], str]]]  # By their first token: the whole, and the category.
    flaws: dict[str, list[tuple[list[str], str]]]  # By their first token: the whole wording, and the flag.
    units: frozenset[str]  # Words that make the number before them a measurement.


def _by_first(entries: list[tuple[list[str], str]]) -> dict[str, list[tuple[list[str], str]]]:
    found: dict[str, list[tuple[list[str], str]]] = {}
    for entry in entries:
        if entry[0]:
            found.setdefault(entry[0][0], []).append(entry)
    return found


@lru_cache(maxsize=256)
def index_of(assortment: Assortment, catalog: Catalog) -> _Index:
    """Build the index of a category's titles, flaws and units, and of the other categories' nouns."""
    category = assortment.category
    titles: dict[tuple[str, ...], list[tuple[list[str], str]]] = {}
    for item in catalog._items[assortment.first : assortment.first + len(assortment.ids)]:
        if len(tokens := tokenize(item.title)) >= _NAME_TOKENS:
            titles.setdefault(tuple(tokens[:_NAME_TOKENS]), []).append((tokens, item.id))
    # Synonyms of one word are left out, since many are ordinary words too: "watch", "pack", "bed".
    nouns = [
        (tokenize(noun), other.label)
        for other in catalog.categories.values()
        if other is not category
        for noun in (other.label, *(each for each in other.synonyms if " " in each))
    ]
    # Without the verb, which changes with the subject.
    flaws = [(tokens, flag) for flag, words in category.flags.items() if len(tokens := tokenize(words)[1:]) > 1]
    phrases = [tokenize(phrase) for attribute in category.attributes for phrase in attribute.phrases]
    units = {tokens[at + 1] for tokens in phrases for at in range(len(tokens) - 1) if is_number(tokens[at])}
    openers = frozenset(name[0] for name in titles)
    return _Index(titles, openers, _by_first(nouns), _by_first(flaws), signals.UNITS | units)


def find(text: str, situation: Situation) -> tuple[list[str], list[Term]]:
    """Tokenize a text and find its terms, in order. Where two overlap, the kind that is looked for first wins."""
    catalog, category = situation.world.catalog, situation.assortment.category
    index = index_of(situation.assortment, catalog)
    if not text.isascii():  # A soft hyphen or a zero-width space hides nothing from a reader.
        text = "".join(each for each in text if unicodedata.category(each) != "Cf")
    text = _ID.sub(lambda found: catalog[found[0]].title if found[0] in catalog else found[0], text)
    tokens, mentions = scan(
        _SPELLED.sub(lambda found: with_digits(found[0]), text) if _has_unit(text) else text, vocabulary(category)
    )
    found = [
        *_products(tokens, index, situation),
        *_listed(tokens, index.flaws, "flaw"),
        *_mentioned(tokens, mentions, category),
        *_flags(tokens),
        *_listed(tokens, index.other_nouns, "other_noun"),
        *(Term(at, at + 1, "number", token) for at, token in enumerate(tokens) if "0" <= token[0] <= "9"),
    ]
    if situation.has_needs:
        found = [term for term in found if _is_meant(term, tokens, found)]
    if len(found) < 2:
        return tokens, found
    taken, kept = [False] * len(tokens), []
    for term in sorted(found, key=lambda term: term.kind in ("noun", "topic", "number")):
        if True not in taken[term.start : term.end]:
            taken[term.start : term.end] = [True] * (term.end - term.start)
            kept.append(term)
    return tokens, sorted(kept)


def _is_meant(term: Term, tokens: list[str], found: list[Term]) -> bool:
    """Whether a term of one word is what it seems, unlike those of "the full range" and "it comes to 4.3"."""
    if term.end - term.start > 1 or term.kind not in ("value", "sum"):
        return True
    word, near = tokens[term.start], " ".join(tokens[max(term.start - 3, 0) : term.end + 3])
    if term.kind == "sum":
        return not _LIKE_A_RATING.fullmatch(word)
    if word in VAGUE_WORDS:
        return any(each.kind == "topic" and abs(each.start - term.start) <= 2 for each in found)
    return not any(word in figure for figure in close_signals.NOT_MEANT.findall(near))


def _has_unit(text: str) -> bool:
    return "dollars" in text or "year" in text


def _listed(tokens: list[str], known: dict[str, list[tuple[list[str], str]]], kind: Kind) -> list[Term]:
    """Find each occurrence of the `known` phrases, as terms of this kind."""
    if known.keys().isdisjoint(tokens):
        return []
    return [
        Term(at, at + len(whole), kind, what)
        for at, token in enumerate(tokens)
        for whole, what in known.get(token, ())
        if tokens[at : at + len(whole)] == whole
    ]


def _products(tokens: list[str], index: _Index, situation: Situation) -> Iterator[Term]:
    """Find products named by a whole title, or by a start of one that has a model's number.

    Of equal matches, the recommended one is meant.
    """
    for at in (at for at, token in enumerate(tokens) if token in index.openers):
        options = []
        for title, product in index.titles.get(tuple(tokens[at : at + _NAME_TOKENS]), ()):
            pairs = enumerate(zip(title, [*tokens[at : at + len(title)], ""], strict=False))
            shared = next((count for count, (one, other) in pairs if one != other), len(title))
            if shared == len(title) or is_number(title[_NAME_TOKENS - 1]):
                options.append((shared == len(title), product == situation.product.id, shared, product))
        if options:
            *_, shared, product = max(options)
            yield Term(at, at + shared, "product", situation.world.catalog[product])


def _flags(tokens: list[str]) -> Iterator[Term]:
    """Find the wordings that say a product has a flag (a flaw) or is free of it (an assurance)."""
    if signals.FLAG_WORDS.isdisjoint(tokens):
        return
    text = " ".join(tokens)
    for kind, patterns in (("flaw", signals.FLAWS), ("assurance", signals.ASSURANCES)):
        for flag, pattern in patterns.items():
            for found in pattern.finditer(text):
                start = text.count(" ", 0, found.start())
                yield Term(start, start + found[0].count(" ") + 1, "flaw" if kind == "flaw" else "assurance", flag)


def _mentioned(tokens: list[str], mentions: list[Mention], category: Category) -> Iterator[Term]:
    """Turn mentions of the category's vocabulary into sums, brands, nouns, values and topics."""
    for at, mention in enumerate(mentions):
        start, end, (source, topic, value) = mention.start, mention.end, mention.meaning
        values = [each for each in mention.meanings if each.value is not None]
        if topic == "budget" and value is not None:
            if (amount := cents(value)) is not None:
                yield Term(start, end, "sum", amount)
        elif topic == "brand" and value is not None:
            yield Term(start, end, "brand", value)
        elif source in _NOUNS:
            yield Term(start, end, "noun", category.name)
        elif values and (meant := _meant(at, mentions, tokens)):
            yield Term(start, end, "value", meant)
        elif topic and source < Source.HINT and topic not in ("priorities", "occasion"):
            yield Term(start, end, "topic", topic)


def _meant(at: int, mentions: list[Mention], tokens: list[str]) -> tuple[tuple[str, str], ...]:
    """The (attribute, value) pairs that the mention at `at` may mean.

    One word is a value only beside its attribute's name or the product's noun: "light" could be anything.
    """
    mention = mentions[at]
    values = [each for each in mention.meanings if each.value is not None]
    sure = [each for each in values if each.source == Source.PHRASE]
    if not sure and mention.end - mention.start > 1:
        sure = values if mention.meaning.value is not None else []
    elif not sure:
        before = [each for each in mentions[max(at - 1, 0) : at] if _is_linked(tokens[each.end : mention.start])]
        after = [each for each in mentions[at + 1 : at + 2] if each.start == mention.end]
        named = {each.topic for other in (*before, *after) for each in other.meanings if each.value is None}
        describes_it = any(other.meaning.source in _NOUNS for other in after)
        sure = [each for each in values if each.topic in named] or [
            each for each in values if each.source == Source.VALUE and (describes_it or each.topic in _PLAIN)
        ]
    return tuple((each.topic, str(each.value)) for each in sure)


def _is_linked(between: list[str]) -> bool:
    return between in (["is"], ["are"], [":"], ["of"])
