"""Reading the values of filters, and finding the listings that pass those of a search."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, lru_cache
from numbers import Real

import numpy as np
from numpy.typing import NDArray

from shopsim._types.catalog import FLAGS
from shopsim._types.errors import InvalidActionError, short, unknown
from shopsim._visit.moves import checked_text
from shopsim._world.public_catalog import Assortment, Catalog

Mask = NDArray[np.bool_]  # For each listing of a category.
_BASIC = ("brand", "category", "min_price_cents", "max_price_cents")
_FULL = (*_BASIC, "min_rating", "without", "sort")
_OR = re.compile(r"(?<=\s)or(?=\s)|[;|]|,(?!\d{3})", re.IGNORECASE)  # The comma of "1,000" parts nothing.
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_MOST_VALUES = 100


def filter_name(name: object) -> str:
    return str(name).strip().lower().replace(" ", "_")


def choose(what: str, value: object, names: tuple[str, ...]) -> int:
    """The index of `value` among `names`, in any case. Any other value raises InvalidActionError."""
    folded = [name.casefold() for name in names]
    wanted = (value if isinstance(value, str) else short(value)).strip().casefold()
    if not isinstance(value, str | int) or wanted not in folded:
        raise InvalidActionError(unknown(what, value, names))
    return folded.index(wanted)


def choose_several(what: str, given: object, names: tuple[str, ...]) -> list[int]:
    """The indices among `names` of one value, of a list, or of text such as `red or blue`."""
    folded = {name.casefold() for name in names}
    values = _values(what, given, lambda text: text.strip().casefold() in folded)
    return [choose(what, _in_full(each, names), names) for each in values]


def _in_full(value: object, names: tuple[str, ...]) -> object:
    """The one name that a bare number stands for, as 9 does for `US 9`, or else the value as it is."""
    if type(value) not in (str, int, float):
        return value
    written = short(value).strip()
    found = [written] if written in names else [name for name in names if _NUMBER.findall(name) == [written]]
    return found[0] if len(found) == 1 else value


def _values(what: str, given: object, is_name: Callable[[str], bool]) -> list[object]:
    """The values that a filter gives. Text is split only if it is not a name as it stands."""
    values: list[object] = []
    for each in given if isinstance(given, list | tuple) else (given,):
        if isinstance(each, str) and not is_name(checked_text(each, f"filter {what}")):
            values += filter(None, (part.strip(" \t\n\"'[]") for part in _OR.split(each)))
        else:
            values.append(each)
    if not 1 <= len(values) <= _MOST_VALUES:
        raise InvalidActionError(f"The filter {what} takes 1 to {_MOST_VALUES} values, not {len(values)}.")
    return values


def number(name: str, value: object, meaning: str, types: tuple[type, ...] = (str, int, float)) -> float:
    """The finite number that a filter gives. The usual `types` are those that a stored action keeps."""
    try:
        if isinstance(value, types) and np.isfinite(found := float(value)):  # type: ignore[arg-type]
            return found
    except (ValueError, OverflowError):
        pass
    raise InvalidActionError(f"{name} must be {meaning}.")


class Listings:
    """One category's listings as arrays, to filter and sort on."""

    def __init__(self, catalog: Catalog, assortment: Assortment) -> None:
        places = slice(assortment.first, assortment.first + len(assortment.ids))
        self._first, self._category = assortment.first, assortment.category
        self._records, self._items = catalog._listings[places], catalog._items[places]
        self.attributes = assortment.topics[: len(self._category.attributes)]
        self._brands = np.array([item.brand.casefold() for item in self._items])
        # As a page shows them. A product that is not rated comes below any that is.
        self.ratings = np.array([round(item.rating or 0, 1) for item in self._items])
        stocked = zip(*(item.stocked for item in self._items), strict=True)
        self._stocked = dict(zip(self._category.stocked, map(np.array, stocked), strict=True))

    def prices_cents(self, quotes: Mapping[int, int]) -> NDArray[np.int64]:
        """Each listing's price, or the one that its seller has quoted."""
        prices: NDArray[np.int64] = self._records["price_cents"].copy()
        for product, cents in quotes.items():
            if 0 <= product - self._first < len(prices):
                prices[product - self._first] = cents
        return prices

    def passing(self, name: str, value: object, prices_cents: NDArray[np.int64], *, full: bool) -> Mask:
        """The listings that pass one filter. `full` is whether the shop has every option of search."""
        if name in self.attributes or name == "brand":
            names = self._names(name)
            chosen = choose_several(name, value, names) if full else [choose(name, value, names)]
            return self._any((name, names[index]) for index in chosen)
        if name in ("min_price_cents", "max_price_cents"):
            meaning = "a number of cents, like 20000"
            cents = number(name, value, meaning) if full else number(name, value, meaning, (str, Real))
            return prices_cents >= cents if name == "min_price_cents" else prices_cents <= cents
        if full and name == "min_rating":
            meaning = "a number of stars from 0 to 5, like 4.5"
            if not 0 <= (stars := number(name, value, meaning)) <= 5:
                raise InvalidActionError(f"{name} must be {meaning}.")
            return self.ratings >= stars
        if full and name == "without":
            values = _values(name, value, lambda text: _spelling(text) in self._excludable)
            return ~self._any(map(self._excluded, values))
        raise InvalidActionError(unknown("filter", name, (*self.attributes, *(_FULL if full else _BASIC))))

    def _names(self, what: str) -> tuple[str, ...]:
        """The values of an attribute, or the brands."""
        category = self._category
        return category.brands if what == "brand" else category.attributes[self.attributes.index(what)].values

    def _any(self, pairs: Iterable[tuple[str | None, str]]) -> Mask:
        """The listings that have any of these values. Each comes after its attribute, `brand`, or None for a flag."""
        found = np.zeros(len(self._records), np.bool_)
        for what, value in pairs:
            if what is None:
                found |= self._records["flag_bits"] >> FLAGS.index(value) & 1 == 1
            elif what == "brand":
                found |= self._brands == value.casefold()
            elif what in self._stocked:
                found |= self._stocked[what] >> self._names(what).index(value) & 1 == 1
            else:
                found |= self._records["values"][:, self.attributes.index(what)] == self._names(what).index(value)
        return found

    @cached_property
    def _excludable(self) -> dict[str, list[tuple[str | None, str]]]:
        """All that each spelling may mean in `without`. A value is written alone, or as in `color:red`."""
        meanings: dict[str, list[tuple[str | None, str]]] = {}
        for what in (*self.attributes, "brand"):
            for value in self._names(what):
                for written in (value, f"{what}:{value}"):
                    meanings.setdefault(_spelling(written), []).append((what, value))
        return meanings | {_spelling(flag): [(None, flag)] for flag in FLAGS}

    def _excluded(self, given: object) -> tuple[str | None, str]:
        """The one value, brand or flag that an entry of `without` names."""
        meanings = self._excludable.get(_spelling(short(given))) if isinstance(given, str | int) else None
        if not meanings:
            names = (value for what in (*self.attributes, "brand") for value in self._names(what))
            raise InvalidActionError(unknown("value, brand or flag", given, dict.fromkeys((*FLAGS, *names))))
        if len({what for what, _ in meanings}) > 1:
            choices = " or ".join(f"{what}:{value}" for what, value in meanings)
            raise InvalidActionError(f"In without, {short(given)!r} could mean several things. Write {choices}.")
        return meanings[0]


def _spelling(text: str) -> str:
    """Text without the differences of case, spaces and underscores."""
    return "".join(text.casefold().replace("_", " ").split())


listings_of = lru_cache(maxsize=256)(Listings)
