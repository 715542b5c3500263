"""The moves. Building one never fails: the environment judges it, and a bad one costs a step."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field, fields
from typing import Any

from shopsim._types.catalog import FrozenDict, Product

MAX_SHOWN = 3
MAX_LINES = 8

# Text that means the same between brackets as in JSON: one trimmed line with none of the parser's punctuation.
_PLAIN = re.compile(r"""(?![\s"'`])[^\[\]{}<>|=`\\\x00-\x1f]+(?<![\s"'])""")
_WORD = re.compile(r"\w[\w.\-/]*")


def _is_plain(text: object, pattern: re.Pattern[str] = _PLAIN) -> bool:
    return isinstance(text, str) and pattern.fullmatch(text) is not None


def _plain(value: Any) -> Any:
    """NumPy's scalars as Python's own."""
    return value.item() if getattr(value, "shape", None) == () else value


def _id(product: Any) -> Any:
    return product.id if isinstance(product, Product) else _plain(product)


@dataclass(frozen=True)
class Action:
    """The base of every move. `str(action)` is text that the environment parses back to an equal action."""

    def _bracketed(self) -> str | None:
        """What goes between the brackets, or None where only JSON would parse back."""
        return ""

    def __str__(self) -> str:
        name = type(self).__name__.lower()
        inside = self._bracketed()
        if inside is not None:
            return f"{name}[{inside}]"
        given = {each.name: getattr(self, each.name) for each in fields(self)}
        arguments = {key: value for key, value in given.items() if value is not None}
        return json.dumps({"name": name, "arguments": arguments}, default=str, skipkeys=True)


@dataclass(frozen=True)
class Search(Action):
    """Rank the listings. Filters: an attribute, `brand`, `category`, `min_price_cents`, `max_price_cents`."""

    query: str = ""
    filters: Mapping[str, str | int] = field(default_factory=FrozenDict)
    _: KW_ONLY
    page: int = 1

    def __post_init__(self) -> None:
        if self.filters is None or isinstance(self.filters, Mapping):
            object.__setattr__(
                self, "filters", FrozenDict((key, _plain(value)) for key, value in (self.filters or {}).items())
            )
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
        products = _plain(products)
        several = products if isinstance(products, Iterable) and not isinstance(products, str) else [products]
        object.__setattr__(self, "products", tuple(_id(product) for product in several))

    def _bracketed(self) -> str | None:
        plain = self.products and all(_is_plain(product, _WORD) for product in self.products)
        return ", ".join(self.products) if plain else None


@dataclass(frozen=True)
class Explain(Action):
    """Give a short buying guide to the category."""


@dataclass(frozen=True)
class Line:
    """A lasting belief about the shopper, in a `Fact`'s terms. If `required`, the agent means to filter on it."""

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
        several = lines if isinstance(lines, Iterable) and not isinstance(lines, str) else [lines]
        object.__setattr__(self, "lines", tuple(several))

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


class Recommend(_OnProduct):
    """End the visit with this product."""
