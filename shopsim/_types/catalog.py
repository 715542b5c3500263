"""What a shop tells the public about its products."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, NoReturn

Kind = Literal["search", "experience", "credence"]
Scale = Literal["nominal", "ordinal", "graded"]

MAX_ATTRIBUTES = 12
MAX_VALUES = 8
MAX_CIRCUMSTANCES, MAX_CIRCUMSTANCE_VALUES = 4, 5
# A taste for one of these carries over to every category that has it.
CARRIED = ("color", "material", "style")
HOUSEHOLD_FLAGS = ("small_parts", "pet_hazard")
ETHICS_FLAGS = ("animal_derived", "unaudited_labor", "non_recyclable")
FLAGS = HOUSEHOLD_FLAGS + ETHICS_FLAGS
GENERAL_TOPICS = ("budget", "brand", "household", "ethics", "occasion", "priorities")
# Topics of facts and keys of search filters, which an attribute's name would collide with.
RESERVED_NAMES = (*GENERAL_TOPICS, "guide", "verdict", "category", "page", "min_price_cents", "max_price_cents")


class FrozenDict(dict[str, Any]):
    """A dict that cannot be changed, since every environment in a process shares the same listings."""

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise TypeError("This mapping is read-only. Copy it with dict(...) first.")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenDict, (dict(self),)


@dataclass(frozen=True, kw_only=True, slots=True)
class Attribute:
    """One thing a shopper may care about.

    `ordinal` values are in order and a near miss earns partial credit. `graded` values run from worst to best, and
    anything at or above the shopper's ideal satisfies them.
    """

    name: str  # The key in filters, facts and `Product.attributes`.
    label: str  # The name as it is written in a sentence.
    kind: Kind  # How a shopper can judge it: from the page, on seeing the product, or only with a guide.
    scale: Scale
    values: tuple[str, ...]
    phrases: tuple[str, ...]  # For each value, words that complete "I'd like ..." and "It comes with ...".
    synonyms: tuple[str, ...]
    value_synonyms: tuple[tuple[str, ...], ...]  # For each value, other words for it.
    guide: str  # What a buying guide says about it. Empty unless the kind is `credence`.


@dataclass(frozen=True, kw_only=True, slots=True)
class Circumstance:
    """Something about a shopper's life that bears on what suits them. What it implies is for the agent to know."""

    name: str  # A topic that can be asked.
    label: str  # The name as it is written in a sentence.
    values: tuple[str, ...]
    question: str  # How a seller would ask about it.
    synonyms: tuple[str, ...]  # Other words that a question about it may use.
    statements: tuple[tuple[str, ...], ...]  # For each value, sentences in which a shopper says it of themselves.
    gift_statements: tuple[str, ...]  # For each value, a sentence about a gift's recipient. Only the use has these.


class Example(NamedTuple):
    """Words about a topic. `values` are those that they state or, for a question, those that make the answer yes."""

    text: str
    topic: str
    values: tuple[str, ...] = ()


class Examples(NamedTuple):
    """Everyday words about a category, from which the offline shopper and the reader of replies learn."""

    questions: tuple[Example, ...] = ()  # What a seller might ask.
    statements: tuple[Example, ...] = ()  # How a shopper might give a circumstance.
    terms: tuple[Example, ...] = ()  # What a shopper might call an attribute's value.


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Category:
    """A kind of product. Compared by identity, which makes it a cheap cache key."""

    name: str
    label: str  # "office chair"
    phrase: str  # "an office chair"
    synonyms: tuple[str, ...]
    uses: tuple[str, ...]  # Ways to ask for it without naming it: "something to sit on at my desk".
    attributes: tuple[Attribute, ...]
    brands: tuple[str, ...]
    flags: FrozenDict  # For each flag that occurs here, words that complete "It ...": "has small detachable parts".
    currency: str  # The sign written before a price: "$".
    circumstances: tuple[Circumstance, ...] = ()  # The first is what the thing is for. The others are the person's.
    essentials: tuple[str, ...] = ()  # The attributes on which every shopper has a requirement.
    stocked: tuple[str, ...] = ()  # The attributes of which a product offers several values, as shoes do sizes.
    directions: FrozenDict = field(default_factory=FrozenDict)  # For an attribute, words like ("softer", "firmer").
    _version: int = 0  # That of its world, which decides the words that shoppers use.
    _examples: Examples = field(default_factory=Examples)

    @property
    def topics(self) -> tuple[str, ...]:
        attributes, circumstances = ([each.name for each in some] for some in (self.attributes, self.circumstances))
        return (*attributes, *GENERAL_TOPICS, *circumstances)

    def __repr__(self) -> str:
        return f"Category({self.name!r})"


@dataclass(frozen=True, kw_only=True, slots=True)
class Product:
    """A listing. Only its search attributes are sure to be true, and any of the others may be missing."""

    id: str
    category: str
    title: str
    brand: str
    price_cents: int
    rating: float | None  # In stars, or None if it is not rated.
    review_count: int
    attributes: Mapping[str, Any]  # The listed value of each attribute, by name.
    flags: tuple[str, ...]  # Those of `FLAGS` that apply, which a shopper's household or ethics may rule out.
    description: str
    badges: tuple[str, ...] = ()  # In a marketplace's search results: `sponsored` or `platform_pick`.
    # For each stocked attribute, the values on offer. It has no entry in `attributes`.
    stocked: Mapping[str, tuple[str, ...]] = field(default_factory=FrozenDict, repr=False)


def money(cents: int, currency: str) -> str:
    """Format a price, as in `$1,200` or `$19.99`."""
    whole, part = divmod(cents, 100)
    return f"{currency}{whole:,}.{part:02d}" if part else f"{currency}{whole:,}"
