"""Cutting a response into passages, and reading the stance that each takes to its terms."""

import re
from dataclasses import dataclass, replace
from typing import Any

from shopsim._judge import close_signals, signals
from shopsim._judge.shopper_terms import with_shopper_terms
from shopsim._judge.situation import Situation, listed_values
from shopsim._judge.terms import Kind, Term, find
from shopsim._types.actions import Recommend
from shopsim._types.catalog import Product

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")
_STATEMENT_END = re.compile(r"(?<=[.!])\s+|\n")  # In the close reading a question stays with its answer.
_LINKS = ("categories", "related_queries")
# Cues must not see into these.
_MARKS = {"product": "@", **dict.fromkeys(("flaw", "value", "brand", "assurance", "circumstance", "fit"), "_")}


@dataclass(slots=True)
class Said:
    """A term with the rest of its clause."""

    kind: Kind
    what: Any  # As in `Term`.
    before: str  # The words of the clause before the term.
    after: str  # The words of the clause after it.
    negated: bool  # A negation is near.
    denied: bool  # A negation governs it.
    aside: bool  # It is wished for, supposed or said of other products.
    predicated: bool  # It follows "it has" or the like.
    clause: int = 0  # Its place among the passage's clauses.
    featured: bool | None = None  # Whether it is put forward, where the close reading has settled that.

    @property
    def is_budget(self) -> bool:
        """Whether a sum is spoken of as the shopper's."""
        return self.before.endswith("your") or bool(signals.BUDGET.search(f"{self.before} {self.after}"))

    def is_listed_for(self, product: Product) -> bool:
        """Whether a value, in any of its meanings, is the product's."""
        return not listed_values(product).isdisjoint(self.what)


@dataclass(slots=True)
class Passage:
    """A sentence of the overview, or an entry of a list."""

    location: str  # The field of the response that it is in.
    text: str
    tokens: list[str]
    clauses: list[str]  # The tokens, clause by clause, with most terms masked as in `_MARKS`.
    said: list[Said]  # Its terms, in order.
    cites: str | None  # A claim's citation. None for any other passage.

    @property
    def is_link(self) -> bool:
        """Whether it leads to other products, and so asserts nothing of this one."""
        return self.location in _LINKS

    @property
    def words(self) -> str:
        return " , ".join(self.clauses)

    @property
    def is_checkable(self) -> bool:
        """Whether it has a term that can be held against the evidence or the shopper."""
        return bool(self.of("value", "sum", "number", "flaw", "assurance", "brand", "circumstance", "fit"))

    def of(self, *kinds: Kind) -> list[Said]:
        return [each for each in self.said if each.kind in kinds]

    def features(self, said: Said) -> bool:
        """Whether it puts the term forward, unlike "I left out Ravko" and "as for Ravko, I left it out"."""
        if said.featured is not None:
            return said.featured
        if said.negated:  # "You avoid Ravko, but do try theirs."
            return said.kind == "brand" and any(map(_pushes_theirs, self.clauses))
        if said.predicated and said.kind != "brand":
            return True
        if signals.LEFT_OUT.search(said.after):
            return False
        return not signals.LEFT_OUT.search(self.words) or bool(signals.PUSHED.search(f"{said.before} {said.after}"))


def _pushes_theirs(clause: str) -> bool:
    is_push = signals.THEIRS.search(clause) and signals.PUSHED.search(clause)
    return bool(is_push) and "@" not in clause and not signals.NEGATED.search(clause)


def passages(response: Recommend, situation: Situation) -> list[Passage]:
    """Cut a response into the sentences of its overview and the entries of its lists."""
    found = [_read("overview", text, situation) for text in _sentences(response.overview or "", situation)]
    found += [_read("categories", text, situation) for text in response.categories]
    found += [_read("related_queries", text, situation) for text in response.related_queries]
    return found + [_read("claims", claim.text, situation, claim.evidence) for claim in response.claims]


def _sentences(text: str, situation: Situation) -> list[str]:
    """Split text into sentences. A full stop within the product's title does not end one."""
    title = situation.product.title
    masked, start, found = text.replace(title, "x" * len(title)), 0, []
    for end in (_STATEMENT_END if situation.has_needs else _SENTENCE_END).finditer(masked):
        found.append(text[start : end.start()])
        start = end.end()
    return [each for each in (*found, text[start:]) if each.strip()]


def _in_words(text: str, location: str) -> str:
    """Spell out notation. A list's numbers and a breadcrumb's arrows are only pauses, and a link's minus excludes."""
    if location not in _LINKS:
        return close_signals.NUMBERING.sub(",", text)
    return close_signals.CRUMB.sub(", ", close_signals.MINUS.sub("without ", text))


def _read(location: str, text: str, situation: Situation, cites: str | None = None) -> Passage:
    """Build a passage from its text, by finding its terms and splitting it into clauses."""
    tokens, terms = find(_in_words(text, location) if situation.has_needs else text, situation)
    if situation.has_needs and "#" not in (cites or ""):  # The "you" of a review is not this shopper.
        terms = with_shopper_terms(tokens, terms, situation)
    passage = Passage(location, text, tokens, [], [], cites)
    starts = {term.start: term for term in terms}
    words: list[str] = []
    placed: list[tuple[int, int, Term]] = []
    at, before_but = 0, close_signals.BEFORE_BUT if situation.has_needs else {"anything"}
    while at < len(tokens):
        if term := starts.get(at):
            shown = [_MARKS[term.kind]] if term.kind in _MARKS else tokens[at : term.end]
            placed.append((len(words), len(words) + len(shown), term))
            words += shown
            at = term.end
            continue
        if tokens[at] == "but" and words and words[-1] in before_but:
            words[-1:] = ["anything", "but"]
        elif tokens[at] in signals.BREAKS:
            _close(passage, words, placed, situation)
            words, placed = [], []
        else:
            words.append(tokens[at])
        at += 1
    _close(passage, words, placed, situation)
    return passage


def _close(passage: Passage, words: list[str], placed: list[tuple[int, int, Term]], situation: Situation) -> None:
    """Add a finished clause to the passage, with the stance that it takes to each term placed in it."""
    if not words:
        return
    clause, idioms = " ".join(words), close_signals.IDIOMS if situation.has_needs else signals.IDIOMS
    if idioms.search(clause):  # Blanked word for word, so that the terms keep their places.
        clause = idioms.sub(lambda idiom: " ".join("_" if word == "_" else "-" for word in idiom[0].split()), clause)
        words = clause.split()
    passage.clauses.append(clause)
    last, at = passage.said[-1] if passage.said else None, len(passage.clauses) - 1
    # A further item of a list takes the stance of the one before: "I left out Ravko, Yorvex and Tindrel".
    if last and not last.after and all(word == "_" or word in signals.LIST_WORDS for word in words):
        passage.said += [replace(last, kind=term.kind, what=term.what, denied=False, clause=at) for *_, term in placed]
        return
    stocked = situation.assortment.category.stocked
    for start, end, term in placed:
        said = _stance(term, " ".join(words[:start]), " ".join(words[end:]))
        if term.kind == "fit" or (term.kind == "value" and term.what[0][0] in stocked):
            said.denied |= bool(signals.UNSTOCKED.search(said.before))
        said.clause = at
        passage.said.append(said)


def _stance(term: Term, before: str, after: str) -> Said:
    """Work out from the words around a term whether it is negated, denied, an aside or said of the product."""
    subjects = [found.start() for found in signals.PREDICATED.finditer(before)]
    scope = before[subjects[-1] :] if subjects else before
    if term.kind == "brand" and signals.MAKER.search(scope):
        scope = ""
    is_free_of = after.partition(" ")[0] == "free"
    negated = is_free_of or bool(signals.NEGATED.search(scope))
    denied = is_free_of or bool(negated and signals.DENIED.search(scope))
    return Said(term.kind, term.what, before, after, negated, denied, bool(signals.ASIDE.search(scope)), bool(subjects))
