"""The truth about a catalog, as plain Python: what the generator and every file reader produce."""

from dataclasses import dataclass, field
from typing import NamedTuple

from shopsim._catalog.needs_definition import Needs
from shopsim._types.catalog import Category

UNKNOWN = -1


class Item(NamedTuple):
    """One product. Its title may name search attributes only, since the others can be listed wrongly."""

    id: str
    title: str
    brand: str  # Empty if it has none.
    price_cents: int
    rating: float | None  # From 1 to 5.
    review_count: int
    values: tuple[int, ...]  # For each attribute of the category, the index of its true value, or UNKNOWN.
    flags: tuple[str, ...] = ()
    description: str = ""  # If empty, one is written from the listing.
    stocked: tuple[int, ...] = ()  # For each stocked attribute, the set of values on offer, as bits.


@dataclass(frozen=True, kw_only=True)
class ProductSet:
    """A category, its products and the demand for them."""

    category: Category
    items: list[Item]
    importance: tuple[int, ...]  # For each attribute, from 1 (minor) to 4 (decisive for most).
    popularity: tuple[tuple[float, ...], ...]  # For each attribute, how often each value is wanted, on any scale.
    praise: tuple[str, ...] = ()  # Review sentences that name no attribute.
    gripes: tuple[str, ...] = ()
    named_brands: frozenset[str] = frozenset()  # Those that a persona names, which are first to get a slot.
    needs: Needs | None = None  # None in a version that has no circumstances or requirements.


@dataclass(frozen=True, kw_only=True)
class Account:
    """A report of how a catalog file was read."""

    format: str
    rows: int
    products: int  # Before any was left out.
    price_range_cents: tuple[int, int]
    read: list[str] = field(default_factory=list)  # Lines on what the file stated.
    inferred: list[str] = field(default_factory=list)  # Lines on what was worked out from it.
    made_up: list[str] = field(default_factory=list)  # Lines on what had to be invented.
    sources: dict[tuple[str, str], str] = field(default_factory=dict)  # By the names of a category and its attribute.


@dataclass(frozen=True, kw_only=True)
class Stock:
    """A whole catalog with its true values, as a `ProductSet` for each category."""

    product_sets: list[ProductSet]
    notes: list[str] = field(default_factory=list)  # Whatever was left out, and why. Nothing is dropped silently.
    aliases: dict[str, str] = field(default_factory=dict)  # A product's id, by each other id that the file gives it.
    account: Account | None = None
