"""What passes between the agent and the shopper."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from shopsim._types.actions import Action, Line
from shopsim._types.catalog import Category, FrozenDict, Product

WISHES = ("prefers", "at_least", "requires")  # The relations by which a shopper asks for a value.
VOICES = ("plain", "terse", "chatty", "polite")
OCCASIONS = ("own_use", "gift", "replacement")
VERDICTS = ("unacceptable", "poor", "fair", "great")


@dataclass(frozen=True, kw_only=True, slots=True)
class Fact:
    """One thing the shopper disclosed. `product` is set when it was a reaction to that product.

    | topic               | relation                                      | value                     |
    |---------------------|-----------------------------------------------|---------------------------|
    | an attribute        | `prefers`, `at_least` (if graded), `dislikes` | one of its values         |
    | an attribute        | `no_preference`, `unsure`                     | None                      |
    | an attribute        | `requires` (at least that, if graded)         | one of its values         |
    | an attribute        | `wants_more`, `wants_less`                    | the value of `product`    |
    | an attribute        | `takes_back`, and then the true preference    | the value that they named |
    | an attribute        | `wonders`: it matters, but has not formed     | None                      |
    | a circumstance      | `is`                                          | one of its values         |
    | `budget`            | `at_most`, `below` (the price of `product`)   | cents                     |
    | `brand`             | `avoids`, `likes`, `no_preference`            | a brand, or None          |
    | `household, ethics` | `avoids`, `no_preference`                     | a flag, or None           |
    | `occasion`          | `is`                                          | one of `OCCASIONS`        |
    | `priorities, guide` | `is`, `no_preference` (nothing more to tell)  | an attribute, or None     |
    | `verdict`           | `is`                                          | one of `VERDICTS`         |

    A `priorities` or `guide` fact that names an attribute is followed by the preference on that attribute.
    `strength` and `hedged` are how a preference was put, and play no part in whether two facts are equal.
    """

    topic: str
    relation: str
    value: str | int | None = None
    product: str | None = None
    strength: Literal["mild", "strong"] | None = field(default=None, compare=False, repr=False)
    hedged: bool = field(default=False, compare=False, repr=False)  # A hedged answer is likelier to be mistaken.


@dataclass(frozen=True, kw_only=True, slots=True)
class Reply:
    """What the shopper said, what they took the question to be about, and its content as data.

    After a `Profile`, `lines` has for each of its lines the same if confirmed, a correction, or None if struck.
    """

    text: str
    topics: tuple[str, ...] = ()  # What they took the question to be about.
    facts: tuple[Fact, ...] = ()  # What `text` discloses. Empty if `reveal_facts` is off.
    lines: tuple[Line | None, ...] = ()


@dataclass(frozen=True, kw_only=True, slots=True)
class Advice:
    """What a source says of a product, which may be false or nothing. The price is what it now costs."""

    source: str  # `seller`, `platform` or `tester`.
    product: str  # The product's id.
    attributes: FrozenDict  # The value that the source gives each attribute that it speaks of.
    rating: float | None
    price_cents: int


@dataclass(frozen=True, kw_only=True, slots=True)
class Turn:
    """One step. `action` is None if it could not be parsed, and `reply` is None if the shopper was not involved."""

    action: Action | None
    text: str  # The observation that the step produced.
    reply: Reply | None
    effort_s: float  # What this step alone cost the shopper.
    error: str | None  # Why the action was invalid, if it was.
    advice: tuple[Advice, ...] = ()  # After a `Consult`.
    _refused: bool = field(default=False, repr=False)  # Whether the shopper refused to answer.


@dataclass(frozen=True, kw_only=True, slots=True)
class Speech:
    """All that a `Shopper` is told in order to word one reply. It holds nothing that is not being disclosed."""

    kind: Literal["request", "answer", "reaction", "guide", "puzzled", "refusal", "leaving", "thanks"]
    category: Category
    facts: tuple[Fact, ...]  # What the reply must disclose.
    products: tuple[Product, ...]  # Those being reacted to, in the order shown.
    voice: str  # One of `VOICES`.
    conversation: tuple[tuple[str, str], ...]  # (speaker, words), ending with what is being replied to.
    variety: int  # Picks among wordings. It says nothing about the shopper.
    _is_gift: bool | None = field(default=None, repr=False)  # As they have told so far. None if they have not.
    _ends_unasked: bool = field(default=False, repr=False)  # Whether the last fact of an answer is volunteered.
    _style: str | None = field(default=None, repr=False)  # From version 1, if it shows in how they talk.
    _is_in_test: bool = field(default=False, repr=False)  # From version 1, the `test` split has more wordings.


class Role(NamedTuple):
    """All that a shopper knows of themselves, for a model that plays them."""

    facts: tuple[Fact, ...]  # The whole need, the weightiest wishes first. One that has not formed is `unsure`.
    seen: tuple[Product, ...]  # The products before them, with their true values.


class RolePlay(NamedTuple):
    """What a model that plays the shopper chose to say."""

    words: str
    told: tuple[str, ...]  # The topics on which it says that it told something.


class Shopper(ABC):
    """The shopper's language. The rules decide what is disclosed; a `Shopper` only understands and words it."""

    # A shopper that has this decides for itself what to disclose.
    _play_role: Callable[[Speech, Role], RolePlay] | None = None

    @abstractmethod
    def understand(self, question: str, category: Category) -> Sequence[str]:
        """Those of `category.topics` that the question asks about, in the order asked, or none."""

    @abstractmethod
    def say(self, speech: Speech) -> str:
        """The speech's facts in the shopper's words."""
