"""A shopper's history as agents see it: events and their cues, without their causes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray

from shopsim._catalog.layout import CHANNELS, EVENT, EVENT_KINDS, NONE, Records
from shopsim._types.catalog import Product
from shopsim._world.public_catalog import Catalog

_READ = ["product", "category", "days_ago", "dwell_s", "kind", "channel", "attribute", "value", "gift", "shared_device"]


@dataclass(frozen=True, kw_only=True, slots=True)
class Event:
    """A search (with a `query`), or a view, cart, purchase or return (with a `product`)."""

    days_ago: int
    kind: str  # `search`, `view`, `cart`, `purchase` or `return`.
    channel: str  # `web`, `app` or `voice`.
    category: str
    product: Product | None
    query: str | None
    dwell_s: int  # The time spent on the page.
    gift: bool  # Reached through the gift guide, or gift-wrapped.
    shared_device: bool  # On a device that others in the household use too.
    option: str | None = field(default=None, repr=False)  # The stocked value, such as a size, that went into the cart.


class History(Sequence[Event]):
    """A shopper's events, oldest first. They are built when first read, since most steps never read them."""

    def __init__(self, events: Records, catalog: Catalog) -> None:
        # Unpickled records dispatch slowly until they are viewed as their type again.
        self._events, self._catalog = events.view(EVENT), catalog

    @overload
    def __getitem__(self, index: int) -> Event: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Event]: ...
    def __getitem__(self, index: int | slice) -> Event | Sequence[Event]:
        return self._built[index]

    def __iter__(self) -> Any:
        return iter(self._built)

    def __len__(self) -> int:
        return len(self._events)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, History) and self._rows == other._rows and self._catalog == other._catalog

    def __hash__(self) -> int:
        return hash(tuple(self._rows))

    def __repr__(self) -> str:
        return f"History({len(self)} events)"

    def __deepcopy__(self, memo: object) -> "History":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return History, (self._events, self._catalog)

    @cached_property
    def _order(self) -> NDArray[np.intp]:
        """For each place in order of date, the event's place in the rules' array."""
        return np.argsort(-self._events["days_ago"], kind="stable")

    @cached_property
    def _rows(self) -> list[tuple[Any, ...]]:
        return self._events[self._order][_READ].tolist()  # type: ignore[no-any-return]

    @cached_property
    def _built(self) -> tuple[Event, ...]:
        return tuple(map(self._event, range(len(self))))

    def _event(self, place: int) -> Event:
        """Build the event at this place in order of date."""
        product, category, days_ago, dwell_s, kind, channel, attribute, value, gift, shared_device = self._rows[place]
        attributes = self._catalog._assortment_list[category].category.attributes
        return Event(
            days_ago=days_ago,
            kind=EVENT_KINDS[kind],
            channel=CHANNELS[channel],
            category=self._catalog._assortment_list[category].category.name,
            product=None if product == NONE else self._catalog._product(product),
            query=search_words(self._catalog, category, attribute, value) if product == NONE else None,
            dwell_s=dwell_s,
            gift=gift,
            shared_device=shared_device,
            option=None if NONE in (product, attribute) else attributes[attribute].values[value],
        )


def search_words(catalog: Catalog, category_number: int, attribute: int, value: int) -> str:
    """The query of a past search: the category's label, with a value's phrase if it named one."""
    category = catalog._assortment_list[category_number].category
    if attribute == NONE:
        return category.label
    return f"{category.label} with {category.attributes[attribute].phrases[value]}"
