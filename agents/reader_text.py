"""How the `reader` agent reads: the shop's pages by their layout, and the shopper by plain English.

It knows no attribute, value, brand or flag until a page has shown it.
"""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

Values = dict[str, list[str]]  # By attribute: one value, all those in stock, or none if it is not listed.
Strength = Literal["required", "strong", "plain", "mild", "vague", "disliked"]  # A vague wish names a value in part.

_AMOUNT = r"\d[\d,]*(?:\.\d+)?"
_LISTING = re.compile(rf"\[(.+?)\] (.*), (\D*)({_AMOUNT}), ([\d.]+|\?)(?: \([^|]*\))? \| ([^|]*)(?: \| (.*))?")
_EVENT = re.compile(r"(Today|Yesterday|\d+)[^:]*: (.*) \((\w+), (\d+) s on the page(.*?)\)(?: \| (.*))?")
_EVENT_PRODUCT = re.compile(rf"\[(.+?)\] (.*), \D*({_AMOUNT})(?:, (\w+): (.*))?")

_NEGATION = re.compile(r"n't\b|\b(not|no|never|nothing|without|cannot|dislike|hate|avoid)\b")
_RETRACTION = re.compile(r"\b(forget what|wrong about|mistaken|take back|changed my mind)\b")
_COMPARISON = re.compile(r"\b(it has|it's got|comes with)\b.*\b(something|more|less)\b")
_STRENGTHS: dict[Strength, re.Pattern[str]] = {
    "required": re.compile(r"\b(needs?|must|ha(s|ve) to|got to|insist|requires?|essential|can only|takes? a)\b"),
    "mild": re.compile(r"\b(nice|bonus|lean(ing)? to|slight(ly)? prefer|if possible|ideally)"),
    "strong": re.compile(r"\b(really|love|much|strongly|strong preference)\b"),
    "plain": re.compile(r"\b(like|want|prefer\w*|go for|hoping|should|please|something with)\b"),
}
_REJECTION = re.compile(r"\b(can't|cannot|won't|no way|not an option|out of the question|rule\b.*\bout)\b")
_SMALL_WORDS = frozenset(("a", "an", "and", "by", "for", "in", "no", "of", "on", "one", "or", "out", "the", "to", "up"))


@dataclass(frozen=True)
class Listing:
    """A product as a line of a page gives it."""

    id: str
    brand: str
    price_cents: int
    stars: float | None
    values: Values
    flags: list[str]


@dataclass
class Session:
    """The events of a history that share a day, a channel and their cues."""

    days_ago: int
    is_gift: bool
    is_shared: bool
    dwells_s: list[int] = field(default_factory=list)
    views: list[str] = field(default_factory=list)  # Product ids, with repeats.
    products: dict[str, Listing] = field(default_factory=dict)  # An event gives a title in place of a brand.
    sought: list[str] = field(default_factory=list)  # What each search asked for after the word "with".
    options: Values = field(default_factory=dict)  # What went into the cart, such as a size.


@dataclass(frozen=True)
class Wish:
    """A value that the shopper has spoken for or against."""

    attribute: str
    value: str
    strength: Strength


class Shop:
    """What the pages of one visit have shown."""

    def __init__(self, opening: str) -> None:
        self.category = re.findall(r"^Category: (.*?)\. Topics:", opening, re.MULTILINE)[-1]
        self.essentials = _names_after("Every shopper has a requirement on", opening)
        self.needs_explaining = _names_after("Needs explaining", opening)
        self.currency = "$"
        self.values: dict[str, dict[str, None]] = {}  # By attribute, in the order first seen.
        self.listings: dict[str, Listing] = {}
        self.sessions: dict[tuple[int, str, bool, bool], Session] = {}

    def pairs(self) -> list[tuple[str, str]]:
        """Each value seen so far, after its attribute."""
        return [(name, value) for name, values in self.values.items() for value in values]

    def read_results(self, page: str) -> list[Listing]:
        """Take in a page of search results, and return its listings."""
        heading, *lines = page.splitlines()
        found = []
        for row in filter(None, map(_LISTING.fullmatch, lines)):
            product, brand, self.currency, price, stars, cells, flags = row.groups("")
            values, rating = self._read_cells(heading, cells), None if stars == "?" else float(stars)
            found.append(Listing(product, brand, _cents(price), rating, values, flags.split(", ") if flags else []))
        self.listings |= {each.id: each for each in found}
        return found

    def read_history(self, page: str) -> None:
        """Take in a page of the history."""
        heading, *lines = page.splitlines()
        for row in filter(None, map(_EVENT.fullmatch, lines)):
            when, what, channel, dwell_s, cues, cells = row.groups("")
            days_ago = int(when) if when.isdigit() else int(when == "Yesterday")
            is_gift, is_shared = "gift" in cues, "shared" in cues
            key = days_ago, channel, is_gift, is_shared
            session = self.sessions.setdefault(key, Session(days_ago, is_gift, is_shared))
            session.dwells_s.append(int(dwell_s))
            if what.startswith("searched"):
                session.sought += what.split(" with ", 1)[1:]
            elif named := _EVENT_PRODUCT.search(what):
                product, title, price, attribute, option = named.groups()
                values = self._read_cells(heading, cells)
                session.products[product] = Listing(product, title, _cents(price), None, values, [])
                session.views += [product] * what.startswith("viewed")
                session.options |= {attribute: [option]} if attribute in values else {}

    def _read_cells(self, heading: str, cells: str) -> Values:
        """A row's values under the heading's names. Only an essential, such as a size, comes in several at once."""
        names, listed = "".join(heading.split(" | ")[1:2]).split("; "), cells.split("; ")
        values: Values = {}
        for name, cell in zip(names, listed, strict=True) if cells and len(names) == len(listed) else ():
            values[name] = [] if cell == "?" else cell.split(", ") if name in self.essentials else [cell]
            self.values.setdefault(name, {}).update(dict.fromkeys(values[name]))
        return values


def _names_after(label: str, opening: str) -> list[str]:
    found = re.search(rf"^{label}: (.*)\.$", opening, re.MULTILINE)
    return found[1].split(", ") if found else []


def _cents(amount: str) -> int:
    return round(float(amount.replace(",", "")) * 100)


def counts(page: str) -> tuple[int, int]:
    """How many products or events a page has, and how many there are on all its pages."""
    found = re.match(r"[^\n]*?: (\d+) of (\d+) ", page)
    return (int(found[1]), int(found[2])) if found else (0, 0)


def sentences(observation: str) -> list[str]:
    """The sentences that the shopper says in an observation."""
    said = re.split(r"\nCategory: |\n\(", observation.partition("Shopper: ")[2])[0]
    return re.split(r"(?<=[.!?])\s+", said.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))


@lru_cache(maxsize=4096)
def _words(text: str) -> tuple[str, ...]:
    """The words and numbers of a text, in lower case and without a plural's ending."""
    found = re.findall(r"\d+(?:\.\d+)?|[^\W\d_]+(?:'\w+)?", text.lower())
    return tuple(word.removesuffix("s") if len(word) > 3 else word for word in found)


@lru_cache(maxsize=4096)
def _stems(text: str) -> frozenset[str]:
    """The telling words of a text, without the endings that part "balance" from "balanced"."""
    return frozenset(re.sub(r"(?<=\w{4})(e|ed|ing)$", "", word) for word in _words(text) if word not in _SMALL_WORDS)


def _clarity(clause: str, attribute: str, value: str) -> float:
    """How clearly a clause names a value: 0 for not at all, and under 1 for in part, as "a cord" names "corded".

    Naming the attribute too settles which "medium" is meant.
    """
    if not (shared := _stems(clause) & _stems(value)):
        return 0.0
    said, wanted = _words(clause), _words(value)
    naming = len(_stems(attribute) & _stems(clause) - shared)
    if set(wanted) <= set(said):
        is_in_order = any(said[start : start + len(wanted)] == wanted for start in range(len(said)))
        return 1 + len(wanted) + 0.1 * is_in_order + 0.9 * naming
    is_amount = any(word[0].isdigit() for word in wanted)  # Part of an amount is another amount.
    return 0.0 if is_amount else (len(shared) + 0.1 * naming) / (len(wanted) + 1)


def _clauses(sentence: str, shop: Shop) -> list[str]:
    """The parts of a statement that are not about money. They bound a negation: "No, I'd like blue" asks for blue."""
    parts = [] if sentence.endswith("?") else re.split(r"[,:;] | but | - ", sentence)
    return [part.lower() for part in parts if not money_in(part, shop)]


def _strength(clause: str) -> Strength | None:
    """How much a clause asks for whatever it names, or None if it has no word of wanting."""
    if _NEGATION.search(clause) or _RETRACTION.search(clause):
        return "disliked"
    return next((strength for strength, cue in _STRENGTHS.items() if cue.search(clause)), None)


def wish_in(sentence: str, shop: Shop, asked: str | None = None) -> Wish | None:
    """The known value that a sentence most clearly speaks for or against. `asked` is the attribute in question."""
    best, wish = 0.0, None
    for clause in _clauses(sentence, shop):
        strength = "disliked" if _COMPARISON.search(sentence.lower()) else _strength(clause)
        for attribute, value in shop.pairs():
            if not (clarity := _clarity(clause, attribute, value)):
                continue
            is_asked, is_vague = attribute == asked, clarity < 1
            # With no word of wanting, a value is a wish only if it was asked for, or is nearly all that is said.
            is_bare = not is_vague and len(_words(sentence)) <= len(_words(value)) + 3
            if not (strength or is_asked or is_bare) or (is_vague and strength == "disliked"):
                continue
            if (clarity := clarity + 0.5 * is_asked + 0.2 * bool(strength)) >= best:
                best, wish = clarity, Wish(attribute, value, "vague" if is_vague else strength or "plain")
    return wish


def wants_something(sentence: str, shop: Shop) -> bool:
    """Whether a sentence has a word of wanting, whatever is wanted."""
    return any(_strength(clause) not in (None, "disliked") for clause in _clauses(sentence, shop))


def money_in(sentence: str, shop: Shop) -> int | None:
    """The sum that a sentence names, in cents. Of a range it is the top."""
    sums = rf"{re.escape(shop.currency)}\s?({_AMOUNT})|({_AMOUNT}) (?:dollars|bucks|euros|max)\b"
    return max((_cents(before or after) for before, after in re.findall(sums, sentence)), default=None)


def avoids(sentence: str, brand: str) -> bool:
    """Whether a sentence names a brand along with a negation."""
    return (
        brand in sentence and set(_words(brand)) <= set(_words(sentence)) and _strength(sentence.lower()) == "disliked"
    )


def tells_of_gift(sentence: str) -> bool:
    """Whether a sentence says that the thing is a gift."""
    return bool(re.search(r"\b(gift|a present)\b", sentence.lower())) and _strength(sentence.lower()) != "disliked"


def rejects(sentence: str) -> bool:
    """Whether a reaction to a product rules it out, which is more than disliking it."""
    return bool(_REJECTION.search(sentence.lower()))
