"""Finding attributes in titles, tags and descriptions, for a category whose columns give too few.

The listing's own words state them, so all are search attributes.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from math import sqrt
from typing import NamedTuple

from shopsim._importers.products.attributes.bookkeeping import BOOKKEEPING
from shopsim._importers.products.attributes.columns import Feature, text_feature
from shopsim._importers.products.attributes.product_words import AUDIENCES, COLOR, MATERIAL, QUALITY, VAGUE
from shopsim._importers.values.markup import strip_html
from shopsim._importers.values.words import fold, words

_BREAK = re.compile(r"[•;|]|[.!?](?= |$)")
_VERB = re.compile(r"\b(?:be|is|are|was|been) \w+ed\b|\b\w+ed (?:at|in|for|by|to|on|from|with|toward)\b")
_SPECIFICATION = re.compile(r"([a-z][a-z ]{2,20}?) ?(?::| -|_) ?(?:new )?([^:,]{2,30})")
_WORD = re.compile(r"[^\W_]+(?:['&-][^\W_]+)*|[^\w\s]")
_FORMAT = re.compile(r"\b(\d\d?(?:\.\d)?) ?x ?(\d\d?(?:\.\d)?)\b")
_PRONOUNCEABLE = re.compile("[aeiouy]")  # What is not, such as `wtb`, is a code or a brand.
_DENIED = r"(?<!\bnot )(?<!\bno )(?<!\bnon )(?<!\bnon-)(?<!\bwithout )"
_SAMPLE, _LONGEST = 2_000, 5_000  # Products to choose terms from, and characters to read of each.
_BOILERPLATE, _RAREST, _MOST_ALIKE = 0.3, 0.06, 0.6
_FEWEST, _MOST_WORDS = 4, 3
_MADE_OF = re.compile(r"material|fabric|\bmade\b|\bcore\b|\d%|^\w+$")


class Words(NamedTuple):
    """The text of one product, in lower case."""

    head: list[str]  # Its title, each tag, and last the words of its id.
    body: list[str]  # The sentences and bullet points of its description.


def _lines(description: str) -> list[str]:
    parts = _BREAK.split(re.sub("[™®]", " ", strip_html(description, block_mark="•")[:_LONGEST]))
    return [line for part in parts if (line := " ".join(fold(part).replace("\u2019", "'").split()))]


def boilerplate(descriptions: Sequence[str]) -> set[str]:
    """Sentences that the shop puts on many of its pages."""
    sample = descriptions[:: 1 + len(descriptions) // _SAMPLE]
    counts = Counter(line for text in sample for line in set(_lines(text)) if line.count(" ") >= 4)
    return {line for line, count in counts.items() if count > _BOILERPLATE * len(sample)}


def words_of(title: str, id_: str, tags: str, description: str, common: set[str]) -> Words:
    head = [re.sub("[™®]", " ", title).replace("\u2019", "'"), *re.split("[,•]", tags), id_.replace("-", " , ")]
    return Words([fold(each).strip() for each in head], [line for line in _lines(description) if line not in common])


def named_features(texts: Sequence[Words], source: str) -> Iterator[Feature]:
    """Features for color, material, size and audience, and then for lines that read like `Flex: soft`."""
    heads = [" , ".join(each.head) for each in texts]
    wholes = [" , ".join([head, *each.body]) for head, each in zip(heads, texts, strict=True)]
    yield text_feature("color", [_first(COLOR, head) for head in heads], source)
    made_of = (" , ".join([*each.head, *filter(_MADE_OF.search, each.body)]) for each in texts)
    yield text_feature("material", [_first(MATERIAL, text) for text in made_of], source)
    yield text_feature("size", [_first(_FORMAT, whole).replace(" ", "") for whole in wholes], source)
    audiences = [next((name for name, cue in AUDIENCES.items() if cue.search(head)), "unisex") for head in heads]
    if audiences.count("unisex") <= len(texts) - max(_FEWEST, _RAREST * len(texts)):
        yield text_feature("audience", audiences, source)
    lines = ([*each.head[1:-1], *each.body] for each in texts)
    stated = [
        {m[1]: m[2].strip() for line in reversed(each) if (m := _SPECIFICATION.fullmatch(line))} for each in lines
    ]
    for name, count in Counter(name for each in stated for name in each).most_common():
        if 2 * count >= len(texts) and VAGUE.isdisjoint(name.split()):
            yield text_feature(name, [each.get(name, "") for each in stated], source)


def _first(pattern: re.Pattern[str], text: str) -> str:
    return match[0] if (match := pattern.search(text)) else ""


def term_features(texts: Sequence[Words], known: Iterable[str], count: int, source: str) -> list[Feature]:
    """Yes-or-no features for the terms that best divide the products, other than the words in `known`."""
    barred = (
        VAGUE
        | BOOKKEEPING
        | {form for text in known for word in words(text) for form in (word, f"{word}s", word.rstrip("s"))}
    )
    sample = texts[:: 1 + len(texts) // _SAMPLE]
    holders: dict[str, set[int]] = defaultdict(set)
    prominent: set[str] = set()
    shown = {word for each in sample for line in (each.head[0], *each.body) for word in words(line)}

    @cache
    def is_of_the_product(tag: str) -> bool:
        """A tag whose words no shopper ever reads, and that names no quality, is the shop's own label."""
        parts = words(tag)
        is_known = all(word in shown or QUALITY.fullmatch(word) for word in parts) and BOOKKEEPING.isdisjoint(parts)
        return is_known and 0 < len(parts) <= _MOST_WORDS and not barred.issuperset(parts)

    for product, each in enumerate(sample):
        tags = filter(is_of_the_product, each.head[1:-1])
        heads = [*_terms(each.head[0], barred), *(tag for tag in tags if re.fullmatch(r"[a-z][a-z -]+", tag))]
        for term in (*heads, *(term for line in each.body for term in _terms(line, barred))):
            holders[term].add(product)
        prominent.update(heads)

    def merit(term: str) -> float:
        """How well the term divides the products. Of two that the same products have, the longer scores more."""
        fewer = min(len(holders[term]), len(sample) - len(holders[term]))
        is_salient = term in prominent or bool(QUALITY.fullmatch(term.partition(" ")[0]))
        is_telling = fewer >= max(_FEWEST, _RAREST * len(sample)) and (is_salient or " " in term)
        return is_telling * fewer * (1 + is_salient + 0.3 * term.count(" "))

    chosen: list[str] = []
    for term in sorted(filter(merit, holders), key=lambda term: (-merit(term), term)):
        if len(chosen) < count and not any(_alike(term, other, holders, len(sample)) for other in chosen):
            chosen.append(term)
    wholes = [" , ".join([*each.head[:-1], *each.body]) for each in texts]
    cues = {term: re.compile(rf"{_DENIED}\b{re.escape(term)}\b") for term in chosen}
    return [text_feature(t, ["yes" if cue.search(w) else "no" for w in wholes], source) for t, cue in cues.items()]


def _terms(line: str, barred: frozenset[str]) -> Iterator[str]:
    tokens = _WORD.findall(_VERB.sub(",", line))
    usable = [
        _PRONOUNCEABLE.search(token)
        and len(token) > 2
        and token.replace("-", "").isalpha()
        and token not in barred
        and not COLOR.fullmatch(token)
        for token in tokens
    ]
    for at in range(len(tokens)):
        if usable[at] and not (at and tokens[at - 1] in ("not", "no", "non", "without")):
            for end in range(at, min(at + _MOST_WORDS, len(tokens))):
                if not usable[end]:
                    break
                yield " ".join(tokens[at : end + 1])


def _alike(term: str, other: str, holders: dict[str, set[int]], total: int) -> bool:
    """Whether they share a word, or one nearly settles the other."""
    a, b, both = len(holders[term]), len(holders[other]), len(holders[term] & holders[other])
    correlation = (total * both - a * b) / sqrt(a * (total - a) * b * (total - b))
    return abs(correlation) > _MOST_ALIKE or not set(words(term)).isdisjoint(words(other))
