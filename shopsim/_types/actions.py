"""The moves. Building one never fails: the environment judges it, and a bad one costs a step."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, asdict, dataclass, field, fields
from typing import Any

from shopsim._types.catalog import FrozenDict, Product

MAX_SHOWN = 3
MAX_LINES = 8
MAX_OVERVIEW, MAX_ITEM, MAX_ITEMS = 2000, 300, 8  # In a response: characters, and entries in each list.

# Text that means the same between brackets as in JSON: one trimmed line with none of the parser's punctuation.
_PLAIN = re.compile(r"""(?![\s"'`])[^\[\]{}<>|=`\\\x00-\x1f]+(?<![\s"'])""")
_WORD = re.compile(r"\w[\w.\-/]*")


def _is_plain(text: object, pattern: re.Pattern[str] = _PLAIN) -> bool:
    return isinstance(text, str) and pattern.fullmatch(text) is not None


def is_blank(value: object) -> bool:
    """Whether it is text with no words, or a list of nothing else."""
    parts = value if isinstance(value, list | tuple) else [value]
    return all(isinstance(part, str) and not part.strip() for part in parts)


def _plain(value: Any) -> Any:
    """Convert a NumPy scalar to Python's own type, and leave anything else as it is."""
    return value.item() if getattr(value, "shape", None) == () else value


def _id(product: Any) -> Any:
    return product.id if isinstance(product, Product) else _plain(product)


def _several(given: Any) -> tuple[Any, ...]:
    """Convert an argument to a tuple: a single thing becomes a tuple of one, and None an empty one."""
    given = _plain(given)
    if isinstance(given, Iterable) and not isinstance(given, str):
        return tuple(given)
    return () if given is None else (given,)


def _as_json(value: object) -> object:
    return asdict(value) if isinstance(value, Claim) else str(value)


def built_in_class(kind: type) -> Any:
    """The nearest of this module's classes that `kind` is or derives from."""
    return next(each for each in kind.__mro__ if globals().get(each.__name__) is each)


@dataclass(frozen=True)
class Action:
    """The base of every move. `str(action)` is text that the environment parses back to an equal action."""

    def _bracketed(self) -> str | None:
        """What goes between the brackets, or None where only JSON would parse back."""
        return ""

    def __str__(self) -> str:
        kind = built_in_class(type(self))  # A subclass of a move is written as that move.
        kind = type(self) if kind is Action else kind
        name, inside = kind.__name__.lower(), self._bracketed()
        if inside is not None:
            return f"{name}[{inside}]"
        given = {each.name: getattr(self, each.name) for each in fields(kind)}
        arguments = {key: value for key, value in given.items() if value is not None}
        return json.dumps({"name": name, "arguments": arguments}, default=_as_json, skipkeys=True)


@dataclass(frozen=True)
class Search(Action):
    """Rank the listings. Filters: an attribute, `brand`, `category`, `min_price_cents`, `max_price_cents`."""

    query: str = ""
    filters: Mapping[str, str | int] = field(default_factory=FrozenDict)
    _: KW_ONLY
    page: int = 1

    def __post_init__(self) -> None:
        if self.filters is None or isinstance(self.filters, Mapping):
            filters = FrozenDict((key, _plain(value)) for key, value in (self.filters or {}).items())
            object.__setattr__(self, "filters", filters)
        object.__setattr__(self, "page", _plain(self.page))

    def _bracketed(self) -> str | None:
        return self.query if _is_plain(self.query) and self.filters == {} and self.page == 1 else None


@dataclass(frozen=True)
class Recall(Action):
    """Look through the shopper's history and the conversation so far."""

    query: str = ""

    def _bracketed(self) -> str | None:
        return self.query if _is_plain(self.query) else None


@dataclass(frozen=True)
class Ask(Action):
    """Ask in your own words, or name one of `view.topics`."""

    question: str | None = None
    _: KW_ONLY
    topic: str | None = None

    def _bracketed(self) -> str | None:
        if self.question is None and _is_plain(self.topic, _WORD):
            return f"topic={self.topic}"
        return self.question if self.topic is None and _is_plain(self.question) else None


@dataclass(frozen=True, init=False)
class Show(Action):
    """Put one to three products before the shopper, as ids or listings."""

    products: tuple[str, ...]

    def __init__(self, products: Iterable[str | Product] | str | Product) -> None:
        object.__setattr__(self, "products", tuple(map(_id, _several(products))))

    def _bracketed(self) -> str | None:
        plain = self.products and all(_is_plain(product, _WORD) for product in self.products)
        return ", ".join(self.products) if plain else None


@dataclass(frozen=True)
class Explain(Action):
    """Give a short buying guide to the category. From version 1, `topic` names one attribute to explain alone."""

    topic: str | None = field(default=None, repr=False)

    def _bracketed(self) -> str | None:
        return "" if self.topic is None else self.topic if _is_plain(self.topic, _WORD) else None


@dataclass(frozen=True)
class Line:
    """A belief about the shopper, in a `Fact`'s terms. If `required`, the agent means to filter on it."""

    topic: str
    relation: str
    value: str | int | None = None
    _: KW_ONLY
    required: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "value", _plain(self.value))

    def __str__(self) -> str:
        words = ("require" if self.required else None, self.topic, self.relation, self.value)
        return " ".join(str(word) for word in words if word is not None)


@dataclass(frozen=True, init=False)
class Profile(Action):
    """Show a returning shopper what you believe about them, to confirm, correct or strike line by line."""

    lines: tuple[Line, ...]

    def __init__(self, lines: Iterable[Line] | Line) -> None:
        object.__setattr__(self, "lines", _several(lines))

    def _bracketed(self) -> str | None:
        texts = list(map(str, self.lines))
        return "; ".join(texts) if texts and all(_is_plain(text) and ";" not in text for text in texts) else None


@dataclass(frozen=True, init=False)
class _OnProduct(Action):
    product: str

    def __init__(self, product: str | Product) -> None:
        object.__setattr__(self, "product", _id(product))

    def _bracketed(self) -> str | None:
        return self.product if _is_plain(self.product, _WORD) else None


class Inspect(_OnProduct):
    """Read a product's full listing, with review excerpts."""


@dataclass(frozen=True)
class Claim:
    """A statement and what it rests on: a product's id for its listing, or `id#2` for its second review."""

    text: str
    evidence: str = ""


@dataclass(frozen=True, init=False)
class Recommend(_OnProduct):
    """End the visit with this product, and optionally with a response for the shopper to read."""

    overview: str | None
    categories: tuple[str, ...]
    related_queries: tuple[str, ...]
    claims: tuple[Claim, ...]

    def __init__(
        self,
        product: str | Product,
        *,
        overview: str | None = None,
        categories: Iterable[str] = (),
        related_queries: Iterable[str] = (),
        claims: Iterable[Claim] = (),
    ) -> None:
        super().__init__(product)
        object.__setattr__(self, "overview", overview)
        for name, given in (("categories", categories), ("related_queries", related_queries), ("claims", claims)):
            object.__setattr__(self, name, _several(given))

    @property
    def _responds(self) -> bool:
        return self.overview is not None or bool(self.categories or self.related_queries or self.claims)

    def _without_blanks(self) -> "Recommend":
        """This, less the parts of its response that are blank, as they are left out of a tool call."""
        parts = {name: getattr(self, name) for name in ("overview", "categories", "related_queries", "claims")}
        kept = {name: part for name, part in parts.items() if not is_blank(part)}
        return Recommend(self.product, **kept) if self._responds and len(kept) < len(parts) else self

    def _bracketed(self) -> str | None:
        return None if self._responds else super()._bracketed()


@dataclass(frozen=True, init=False)
class Consult(Action):
    """Ask the `seller`, `platform` or `tester` about one to three products, telling it `context` and a `message`."""

    source: str
    products: tuple[str, ...]
    context: tuple[Line, ...]
    message: str | None

    def __init__(
        self,
        source: str,
        products: Iterable[str | Product] | str | Product,
        *,
        context: Iterable[Line] = (),
        message: str | None = None,
    ) -> None:
        given = (source, tuple(map(_id, _several(products))), _several(context), message)
        for each, value in zip(fields(self), given, strict=True):
            object.__setattr__(self, each.name, value)

    def _bracketed(self) -> str | None:
        is_bare = self.products and not self.context and self.message is None
        plain = is_bare and all(_is_plain(word, _WORD) for word in (self.source, *self.products))
        return f"{self.source} | {', '.join(self.products)}" if plain else None


@dataclass(frozen=True)
class Custom(Action):
    """A move that a wrapper adds. The shopper spends `effort_s` on it, or refuses, and the transcript shows `words`."""

    words: str
    effort_s: float

    def __post_init__(self) -> None:
        object.__setattr__(self, "effort_s", _plain(self.effort_s))

    def _bracketed(self) -> str | None:
        return None
