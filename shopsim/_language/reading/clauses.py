"""Cutting a reply into clauses, each with the category's terms that it holds."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache

from shopsim._language.reading import attitudes
from shopsim._language.reading.circumstances import split_circumstances
from shopsim._language.reading.idioms import in_plain_words
from shopsim._language.text.lexicon import FUNCTION_WORDS, INTERJECTIONS, VAGUE_WORDS
from shopsim._language.text.mentions import Mention, scan
from shopsim._language.text.numerals import with_digits
from shopsim._language.text.stop_words import is_known
from shopsim._language.text.tokens import PAUSES, SENTENCE_ENDS, is_number, tokenize
from shopsim._language.text.vocabulary import Meaning, Source, vocabulary
from shopsim._types.catalog import Category
from shopsim._types.dialogue import Fact

_DASH = re.compile(r"\s-+\s|--|[\u2013\u2014\u2026()]")
_BARE_LIMIT = re.compile(
    r"(?<![\w$.,])\d[\d,.]+(?= (?:max|tops|or less|or under|at (?:the )?(?:very )?most|budget|to spend"
    r"|is (?:my|the|our) (?:max|limit|budget|cap|ceiling)))"
    r"|(?:(?<=budget is )|(?<=budget of )|(?<=limit is )|(?<=budget's )|(?<=budgets )|(?<=max is )|(?<=afford ))"
    r"\d[\d,.]+",
    re.IGNORECASE,
)
_JOINERS = frozenset(("and", "but", "though", "although", "however", "because", "since", "plus", "except", "while"))
_BEFORE_A_CLAUSE = frozenset(("i", "it", "that", "no", "nothing", "please", "the", "we"))
_LIST_WORDS = frozenset(("_", "and", "or", "nor", "the", "either", "too", "also", "from", "please"))
_BARE_ITEM = frozenset(("_", "a", "an", "the", "with", "in"))
_BEFORE_A_DIRECTION = frozenset(("something", "anything", "one", "it", "be", "were", "bit", "little"))
_LONGEST_FILLER = 2  # In words: "mind you".
_COMMON = VAGUE_WORDS | INTERJECTIONS | FUNCTION_WORDS


@dataclass(frozen=True, slots=True)
class Term:
    """Words that may state a value. They are `certain` unless they could as well be ordinary English."""

    words: tuple[str, ...]
    meanings: tuple[Meaning, ...]
    certain: bool
    start: int  # Where it stands among its clause's `words`.
    end: int


@dataclass(slots=True)
class Clause:
    """A stretch of a reply that takes one attitude, with what it mentions."""

    sentence: int  # The index of its sentence in the reply.
    words: list[str] = field(default_factory=list)  # With "_" for each certain term, product flaw and use.
    tokens: list[str] = field(default_factory=list)  # As they were written.
    terms: list[Term] = field(default_factory=list)
    names: list[tuple[str, ...]] = field(default_factory=list)  # For each name of a topic, those that it may mean.
    flaws: list[str] = field(default_factory=list)  # The flags whose wording it quotes.
    names_category: bool = False  # Whether it names the kind of product.
    directions: dict[str, str] = field(default_factory=dict)  # For "firmer", {"firmness": "wants_more"}.
    is_hedged: bool = False  # Whether a doubt such as "I could be wrong" follows it.
    heading: str = ""  # Words beside it that say how much it matters: "must have: ...", "... Essential."
    is_retorted: bool = False  # Whether a bare rejection such as "never again" follows it.
    circumstance: Fact | None = None  # The one that it states, in which case it holds nothing else.

    @property
    def text(self) -> str:
        return " ".join(self.words)

    @property
    def has_value(self) -> bool:
        return self.circumstance is not None or any(term.certain for term in self.terms)

    def has(self, cue: re.Pattern[str]) -> bool:
        return cue.search(self.text) is not None

    def mentions(self, topic: str) -> bool:
        return any(topic in topics for topics in self.names)

    def absorb(self, other: "Clause") -> None:
        shift = len(self.words)
        self.terms += [replace(term, start=term.start + shift, end=term.end + shift) for term in other.terms]
        self.words += other.words
        self.tokens += other.tokens
        self.names += other.names
        self.flaws += other.flaws
        self.names_category |= other.names_category
        self.directions |= other.directions


def clauses(text: str, category: Category) -> list[Clause]:
    """The text's clauses. A list stays in one clause, and so does an afterthought such as "which I don't like"."""
    merged: list[Clause] = []
    circumstances, text = split_circumstances(text, category)
    text = in_plain_words(text) if category._version else text
    text = _DASH.sub(",", with_digits(text))
    for clause in _cut(_BARE_LIMIT.sub(_marked_sum, text) if category._version else text, category):
        if category._version and not clause.has_value and clause.has(attitudes.DOUBT):
            _hedge(merged, clause)
        if category._version and not clause.has_value and clause.has(attitudes.UNAVAILABLE):
            continue  # "I need a size 9, and that isn't available" does not deny the size.
        if category._version and merged and not clause.terms and clause.has(attitudes.RETORT):
            merged[-1].is_retorted = True
        if category._version and merged:
            _share_heading(merged[-1], clause)
        if merged and merged[-1].sentence == clause.sentence and _continues(merged[-1], clause):
            merged[-1].absorb(clause)
        elif clause.words:
            merged.append(clause)
    return merged + [Clause(-1, ["_"], circumstance=fact) for fact in circumstances]


def _share_heading(before: Clause, clause: Clause) -> None:
    """Let a bare item of a list take its force from the list's start, and a wish from a bare word that follows it."""
    if clause.has_value and before.sentence == clause.sentence and _BARE_ITEM.issuperset(clause.words):
        clause.heading = before.heading or before.text
    elif before.has_value and not clause.terms and clause.has(attitudes.BARE_FORCE):
        before.heading = clause.text


def _marked_sum(found: re.Match[str]) -> str:
    return f"${found[0]}"


def _hedge(before: list[Clause], doubt: Clause) -> None:
    """Mark the value just stated as hedged, and take out the words of doubt, which could read as denying it."""
    hedged = next((each for each in reversed(before) if each.has_value or len(each.words) > _LONGEST_FILLER), None)
    if hedged and hedged.has_value:
        hedged.is_hedged = True
        doubt.words, doubt.terms, doubt.names = attitudes.DOUBT.sub("", doubt.text).split(), [], []


def _cut(text: str, category: Category) -> Iterator[Clause]:
    # The cues see the words as written, since a mended typo can only have become a word of the catalog.
    tokens = tokenize(text)
    mended, found = scan(text, vocabulary(category, everyday=True))
    mentions = {mention.start: mention for mention in found}
    figures = _covered(tokens, attitudes.FIGURES)
    clause, at = Clause(0), 0
    while at < len(tokens):
        mention, end = mentions.get(at), at + 1
        if flaw := _flaw_at(tokens, at, category):
            clause.flaws.append(flaw[0])
            clause.words.append("_")
            end = at + flaw[1]
        elif (direction := _direction_at(tokens, at, category)) and (not mention or mention.end <= direction[1]):
            clause.directions |= direction[0]
            clause.words.append("more")
            end = direction[1]
        elif mention and not (figures.issuperset(range(at, mention.end)) and mention.meaning.source > Source.PHRASE):
            end = mention.end
            _add(clause, mention, tokens[at:end], tokens[at:end] != mended[at:end], category)
        elif _is_break(tokens, at):
            yield clause
            clause = Clause(clause.sentence + (tokens[at] in SENTENCE_ENDS))
            clause.words += ["except"] * (tokens[at] == "except")
        else:
            clause.words.append(tokens[at])
        clause.tokens += tokens[at:end] * bool(clause.words)
        at = end
    yield clause


def _covered(tokens: list[str], cue: re.Pattern[str]) -> set[int]:
    text = " ".join(tokens)
    starts = ((text.count(" ", 0, found.start()), found[0].count(" ")) for found in cue.finditer(text))
    return {at for start, spaces in starts for at in range(start, start + spaces + 1)}


@cache
def _flaws(category: Category) -> tuple[tuple[str, list[str]], ...]:
    # Without the verb, which changes with the subject: "it has", "they have".
    flaws = ((flag, tokenize(words)[1:]) for flag, words in category.flags.items())
    return tuple((flag, tokens) for flag, tokens in flaws if len(tokens) > 1)


def _flaw_at(tokens: list[str], at: int, category: Category) -> tuple[str, int] | None:
    return next(((flag, len(flaw)) for flag, flaw in _flaws(category) if tokens[at : at + len(flaw)] == flaw), None)


@cache
def _directions(category: Category) -> dict[tuple[str, ...], dict[str, str]]:
    """For the tokens of each direction, longest first, the attributes that it may be about and which way it goes."""
    found: dict[tuple[str, ...], dict[str, str]] = {}
    for topic, pair in category.directions.items():
        for words, relation in zip(pair, ("wants_less", "wants_more"), strict=True):
            found.setdefault(tuple(tokenize(words)), {})[topic] = relation
    return dict(sorted(found.items(), key=lambda item: -len(item[0])))


def _direction_at(tokens: list[str], at: int, category: Category) -> tuple[dict[str, str], int] | None:
    """The direction that follows "something" or the like at this token, and where it ends."""
    if at and tokens[at - 1] in _BEFORE_A_DIRECTION:
        for words, ways in _directions(category).items():
            if tuple(tokens[at : at + len(words)]) == words:
                return ways, at + len(words)
    return None


def _is_break(tokens: list[str], at: int) -> bool:
    token, before, after = tokens[at], tokens[max(at - 1, 0)], "".join(tokens[at + 1 : at + 2])
    if token == "so":
        return after in _BEFORE_A_CLAUSE and before != "so"
    if token == "but" and before in ("anything", "nothing"):
        return False
    return token in SENTENCE_ENDS or token in PAUSES or token in _JOINERS


def _add(clause: Clause, mention: Mention, words: list[str], is_mended: bool, category: Category) -> None:
    source = mention.meaning.source
    values = tuple(meaning for meaning in mention.meanings if meaning.value is not None)
    is_phrase = any(meaning.source == Source.PHRASE for meaning in values)
    is_name = mention.meaning.value is None and not is_phrase
    certain = bool(values) and not is_name and (is_phrase or not (is_mended or _is_common(words, category)))
    if category._version and source == Source.VALUE_SYNONYM and len(words) == 1 and is_known(words[0]):
        certain = False  # "That one seems decent" is not about decent suction.
    is_sum = bool(values) and values[0].topic == "budget"
    marked, start = ["_"] if certain or is_sum or source == Source.CATEGORY else words, len(clause.words)
    if values and not (is_name and source <= Source.CATEGORY):
        clause.terms.append(Term(tuple(words), values, certain, start, start + len(marked)))
    is_vague = source > Source.LABEL and len(words) == 1 and words[0] in VAGUE_WORDS
    topics = tuple(meaning.topic for meaning in mention.meanings if meaning.topic and meaning.value is None)
    if is_name and topics and not (is_mended or is_vague):
        clause.names.append(topics[:1] if source <= Source.LABEL else topics)
    clause.names_category |= any(m.source in (Source.CATEGORY, Source.CATEGORY_SYNONYM) for m in mention.meanings)
    # From version 1, "_" is never the product's own name, which a refusal of its feature does not reject.
    is_its_name = not values and source in (Source.CATEGORY, Source.CATEGORY_SYNONYM)
    clause.words += ["one"] if category._version and is_its_name else marked


@cache
def category_words(category: Category) -> frozenset[str]:
    return frozenset(tokenize(" ".join((category.label, category.phrase, *category.synonyms, *category.uses))))


def _is_common(words: list[str], category: Category) -> bool:
    if len(words) > 1:
        return False
    return words[0] in _COMMON or is_number(words[0]) or words[0] in category_words(category)


def _continues(before: Clause, clause: Clause) -> bool:
    if not before.has_value or not clause.words:
        return False
    if clause.terms:
        same_topic = clause.terms[0].meanings[0].topic == before.terms[-1].meanings[0].topic
        return (same_topic and _LIST_WORDS.issuperset(clause.words)) or _lists_brands(before, clause)
    if any(clause.has(ordinal) for ordinal in attitudes.ORDINALS):
        return False
    return clause.has(attitudes.AFTERTHOUGHT)


def _lists_brands(before: Clause, clause: Clause) -> bool:
    """Whether the two clauses are one list of brands, as in "Norvane and Borel are out"."""
    topics = {term.meanings[0].topic for term in before.terms + clause.terms}
    return topics == {"brand"} and _LIST_WORDS.issuperset(before.words) and clause.words[0] == "_"
