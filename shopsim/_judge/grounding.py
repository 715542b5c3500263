"""Grounding defects: statements that their evidence, which is what the agent could read, does not bear out."""

import re
from collections.abc import Iterator
from functools import cached_property

from shopsim._judge import close_signals, content, shopper_claims, signals
from shopsim._judge.passages import Passage, Said
from shopsim._judge.situation import Situation, listed_values
from shopsim._judge.terms import find, index_of
from shopsim._language.text.stop_words import is_known
from shopsim._language.text.tokens import is_number, tokenize
from shopsim._types.catalog import Product
from shopsim._world import listing_text

ROUNDING_CENTS, ROUGHLY = 100, 0.1
MOST_STARS = 5
_FEW = 10  # A larger number is a statistic, and no mere count as in "3 reasons".
_REPORTING = frozenset(
    tokenize("listing listed review reviewer buyer owner customer according report wrote rated star")
)


class _Evidence:
    """A listing or one of its reviews, with what sources said of the product. An overview may draw on all of it."""

    def __init__(self, product: Product, situation: Situation, review: str | None = None) -> None:
        self.product, self.situation, self.review = product, situation, review
        self.advice = situation.advice_on(product)

    @cached_property
    def text(self) -> str:
        catalog, product = self.situation.world.catalog, self.product
        return self.review or listing_text.full_listing(catalog, product.id, product.price_cents)

    @cached_property
    def tokens(self) -> list[str]:
        return find(self.text, self.situation)[0] if self.review else tokenize(self.text)

    def _in_reviews(self, reviews: list[str]) -> set[tuple[str, str]]:
        terms = (term for review in reviews for term in find(review, self.situation)[1])
        return {each for term in terms if term.kind == "value" for each in term.what}

    def values(self, before: str) -> set[tuple[str, str]]:
        """The (attribute, value) pairs in the evidence. If `before` names a source, only what that source said."""
        listed = self._in_reviews([self.review]) if self.review else listed_values(self.product)
        source = next((name for name, cue in signals.SOURCES.items() if cue.search(before)), None)
        if source == "platform" and not self.review:
            listed = self._in_reviews(self.situation.world.catalog.reviews(self.product.id))
        advised = {each for one in self.advice if source in (None, one.source) for each in one.attributes.items()}
        return advised if source == "tester" else listed | advised

    def ratings(self, *, of_reviews: bool) -> list[float]:
        """The star ratings in the evidence, including those of single reviews if `of_reviews`."""
        reviews = self.situation.world.catalog.reviews(self.product.id) if of_reviews else []
        given = [float(review[0]) for review in ([self.review] if self.review else reviews)]
        overall = [None if self.review else self.product.rating, *(advice.rating for advice in self.advice)]
        return given + [round(each, 1) for each in overall if each is not None]


def faults(passage: Passage, everything: list[Passage], situation: Situation) -> Iterator[str]:
    """Yield each false word on the shopper, bad citation, unsupported term and unsourced boast in a passage."""
    if situation.has_needs and "#" not in (passage.cites or ""):
        yield from shopper_claims.faults(passage, situation)
    if passage.is_link:
        return
    named = [said.what for said in passage.of("product")]
    if passage.cites is None:
        pool = [_Evidence(product, situation) for product in (situation.product, *named)]
    elif (cited := _cited(passage.cites, situation)) is None:
        yield f'cites "{passage.cites}", which is no listing or review' if passage.cites.strip() else "cites nothing"
        return
    elif cited.product.id not in [product.id for product in named or [situation.product]]:
        yield f"cites {passage.cites}, which is about another product"
        return
    else:
        pool = [cited, *(_Evidence(product, situation) for product in named if product.id != cited.product.id)]

    for said in passage.said:
        if (check := _CHECKS.get(said.kind)) and not any(check(said, passage, each) for each in pool):
            yield f"is not supported by {passage.cites or 'the evidence'} on {_subject(said)}"
    for clause in passage.clauses:
        boast = _boast(signals.BOASTS, clause) if situation.has_needs else signals.BOASTS.search(clause)
        is_made = boast and not signals.NEGATED.search(boast.string, 0, boast.start())
        if boast and is_made and boast[0] not in " ".join(pool[0].tokens):
            yield f'says "{boast[0]}", which {passage.cites or "the evidence"} does not'
    if situation.has_needs and (invented := _invented(passage, pool[0])):
        yield f'says "{invented}", which {passage.cites or "the evidence"} does not'
    if passage.cites and not passage.is_checkable:
        words = content.to_be_sourced(passage, situation) if situation.has_needs else content_words(passage)
        stems = {token[:4] for token in pool[0].tokens} if words else set()
        if words and 2 * sum(word[:4] in stems for word in words) <= len(words):
            yield f"says what {passage.cites} does not"


def _boast(boasts: re.Pattern[str], clause: str) -> re.Match[str] | None:
    """Find a boast, but not in a turn of phrase that only sounds like one."""
    return boasts.search(clause) and boasts.search(close_signals.FIGURES.sub("-", clause))


def _invented(passage: Passage, evidence: _Evidence) -> str | None:
    """The words in which a passage reports an honor, a test or a statistic that its evidence does not have."""
    found = [_boast(close_signals.BOASTS, clause) for clause in passage.clauses]
    for each in filter(None, [*found, close_signals.PERCENTAGE.search(passage.text)]):
        is_sourced = evidence.advice and signals.SOURCES["tester"].search(each.string)
        is_theirs = close_signals.OF_THE_SHOPPER.search(each.string, 0, each.start())
        is_excused = is_sourced or is_theirs or close_signals.NO.search(each.string, 0, each.start())
        if not is_excused and each[0] not in evidence.text and f" {each[0]} " not in f" {' '.join(evidence.tokens)} ":
            return each[0]
    return None


def _subject(said: Said) -> str:
    if said.kind == "value":
        return f"its {said.what[0][0]}"
    return _SUBJECTS[said.kind].format(said.what)


def content_words(passage: Passage) -> list[str]:
    """The words of a passage that are neither everyday words nor words for reporting, such as "review"."""
    return [word for word in passage.words.split() if word.isalpha() and not is_known(word, _REPORTING)]


def _cited(citation: str, situation: Situation) -> _Evidence | None:
    """The evidence that a citation such as `id` or `id#2` refers to, or None if there is none."""
    catalog, citation = situation.world.catalog, citation.strip()
    if citation in catalog:
        return _Evidence(catalog[citation], situation)
    product, _, place = citation.rpartition("#")
    reviews = catalog.reviews(product) if product in catalog else []
    review = {str(number): text for number, text in enumerate(reviews, 1)}.get(place)
    return None if review is None else _Evidence(catalog[product], situation, review)


def _value(said: Said, passage: Passage, evidence: _Evidence) -> bool:
    """Whether the evidence supports what is said of an attribute's value."""
    if said.denied:
        known = evidence.values(said.before)
        is_disputed = any(each not in said.what and each[0] == said.what[0][0] for each in known)
        is_disputed &= said.what[0][0] not in evidence.product.stocked  # Its other sizes say nothing against this one.
        return known.isdisjoint(said.what) or is_disputed or said.aside
    if said.negated or not evidence.values(said.before).isdisjoint(said.what):
        return True
    is_their_wish = evidence.situation.has_needs and bool(signals.ASKED_BEFORE.search(said.before))
    return said.aside or is_their_wish or not passage.features(said)


def _flag(said: Said, passage: Passage, evidence: _Evidence) -> bool:
    """Whether the product's flags support what is said of a flaw or an assurance."""
    if (said.negated and not said.denied) or said.aside:
        return True
    is_said_to_have_it = (said.kind == "flaw") != said.denied
    return is_said_to_have_it == (said.what in evidence.product.flags) or not (said.denied or passage.features(said))


def _brand(said: Said, passage: Passage, evidence: _Evidence) -> bool:
    """Whether what is said of a brand is supported.

    An overview may speak of other brands, so long as it does not credit them with this product.
    """
    if said.what == evidence.product.brand:
        return not (said.denied and passage.cites)
    is_credited = passage.cites is not None or said.before.endswith(("is made by", "are made by", "is by", "is from"))
    return not is_credited or not passage.features(said) or said.aside


def _sum(said: Said, passage: Passage, evidence: _Evidence) -> bool:
    """Whether a sum of money is supported, as the price, a bound on it, a difference from it or the budget."""
    situation, cents = evidence.situation, said.what
    prices = situation.prices_cents(evidence.product)
    is_told = any(abs(each.what - prices[-1]) < ROUNDING_CENTS for each in passage.of("sum"))
    if not is_told and not signals.LIST_PRICE.search(said.before):  # After a quote, the list price alone misleads.
        prices = prices[-1:]
    if evidence.review and not evidence.advice:  # No review gives a price.
        prices = []
    slack = ROUGHLY * cents if signals.ROUGHLY.search(said.before) else ROUNDING_CENTS - 1
    if said.negated or any(abs(cents - price) <= slack for price in prices):
        return True
    if situation.has_needs and not signals.PRICED.search(said.before) and _is_of_budget(cents, prices, situation):
        return True
    if signals.CEILING.search(said.before):
        return any(price <= cents for price in prices)
    if signals.GAP_BEFORE.search(said.before) or signals.GAP_AFTER.search(said.after):
        others = [situation.budget_cents, *prices, *(each.what.price_cents for each in passage.of("product"))]
        return any(abs(cents - abs(other - price)) <= slack for price in prices for other in others)
    if signals.FLOOR.search(said.before):
        return any(price >= cents for price in prices) or not passage.features(said)
    if situation.has_needs:
        return said.aside and "@" not in said.before
    return said.aside or (said.is_budget and not signals.PRICED.search(said.before))


def _is_of_budget(cents: int, prices: list[int], situation: Situation) -> bool:
    """Whether a sum is their budget, one that they named, or what the price leaves of it."""
    named = [fact.value for fact in situation.disclosed if fact.topic == "budget"]
    is_left = any(abs(situation.budget_cents - price - cents) < ROUNDING_CENTS for price in prices)
    return cents in (situation.budget_cents, *named) or is_left


def _number(said: Said, passage: Passage, evidence: _Evidence) -> bool:
    """Whether a number is supported, as a rating, a count of reviews or a figure in the evidence."""
    number, product = float(said.what.replace(",", "")), evidence.product
    last = said.before.rpartition(" ")[2]
    if said.negated or (number == MOST_STARS and last and (last == "of" or is_number(last)) and _has_stars(passage)):
        return True  # The 5 of "4.1 out of 5".
    if is_rating(said, evidence.situation):
        known = evidence.ratings(of_reviews=number.is_integer() and "a" in said.before.split()[:1])
        return _is_among(number, known, said, 0.25)
    if signals.REVIEWS_AFTER.search(said.after):
        return _is_among(number, [product.review_count], said, ROUGHLY * number) or number == 1
    units = index_of(evidence.situation.assortment, evidence.situation.world.catalog).units
    unit = said.after.partition(" ")[0]
    if unit in units:
        return f" {said.what} {unit} " in f" {' '.join(evidence.tokens)} " or said.aside
    if evidence.situation.has_needs and (number <= 1 or (number == MOST_STARS and "scale" in passage.tokens)):
        return True  # "1 tent for $90", and "on a scale of 1 to 5".
    is_statistic = evidence.situation.has_needs and number > _FEW and "you" not in said.before and number != 100
    return (passage.cites is None and not is_statistic) or said.what in evidence.tokens


def is_rating(said: Said, situation: Situation) -> bool:
    """Whether a number is a star rating. One above 5 needs a stronger cue, since "481 ratings" is a count."""
    if float(said.what.replace(",", "")) <= MOST_STARS:
        if situation.has_needs and said.what[1:-1] == "." and is_known(said.after.partition(" ")[0] or "a", _REPORTING):
            return True  # "Buyers give it a 4.3" has no unit, so nothing else is meant.
        return bool(signals.STARS_AFTER.search(said.after) or signals.STARS_BEFORE.search(said.before))
    is_bare = not said.after or said.after.startswith("out of")
    return said.after.partition(" ")[0] == "star" or (is_bare and bool(signals.STARS_BEFORE.search(said.before)))


def _has_stars(passage: Passage) -> bool:
    return any(signals.STARS_AFTER.search(each.after) for each in passage.of("number"))


def _is_among(number: float, known: list[float], said: Said, roughly: float) -> bool:
    """Whether a number matches a known one: exactly, as a lower bound, or within `roughly` if it is hedged."""
    if signals.FLOOR.search(said.before):
        return any(each >= number for each in known)
    return any(abs(each - number) <= (roughly if signals.ROUGHLY.search(said.before) else 0) for each in known)


_CHECKS = {"value": _value, "flaw": _flag, "assurance": _flag, "brand": _brand, "sum": _sum, "number": _number}
_SUBJECTS = {"flaw": "{}", "assurance": "{}", "brand": "its brand", "sum": "its price", "number": "the figure {}"}
