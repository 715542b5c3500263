"""Searching the catalog."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from numbers import Real

import numpy as np
from numpy.typing import NDArray

from shopsim._types.actions import Search
from shopsim._types.catalog import Product
from shopsim._types.errors import InvalidActionError, short, unknown
from shopsim._visit.market.storefront import Storefront
from shopsim._visit.moves import checked_text
from shopsim._world.public_catalog import Assortment, Catalog

PAGE_SIZE = 10
_WORD = re.compile(r"\w+")
_FILLER = frozenset("a an and any for i in is it m me my of on or some that the to with".split())  # noqa: SIM905


def terms(text: str) -> list[str]:
    """Split text into search terms: lower case, without filler words or a final "s"."""
    return [word.removesuffix("s") or word for word in _WORD.findall(text.casefold()) if word not in _FILLER]


@lru_cache(maxsize=20_000)
def listing_terms(catalog: Catalog, number: int) -> list[str]:
    """The search terms that find a product."""
    product = catalog._product(number)
    label = catalog.categories[product.category].label
    return terms(f"{product.id} {product.brand} {product.title} {label} {product.description}")


class _Index:
    """BM25 over one category's listings."""

    def __init__(self, catalog: Catalog, assortment: Assortment) -> None:
        import bm25s

        numbers = range(assortment.first, assortment.first + len(assortment.ids))
        self._bm25 = bm25s.BM25()
        self._bm25.index([listing_terms(catalog, number) for number in numbers], show_progress=False)
        items = [catalog._items[number] for number in numbers]
        # Among equal matches a storefront puts the best sellers first.
        self.storefront = np.argsort([-item.review_count for item in items], kind="stable")
        self.brands = np.array([item.brand.casefold() for item in items])
        # Every listing of the category matches these, so they could only rank by length.
        self._category_terms = frozenset(terms(assortment.category.label))

    def known_terms(self, query: str) -> list[str]:
        return [term for term in terms(query) if term in self._bm25.vocab_dict]

    def rank(self, query: str) -> NDArray[np.intp]:
        """The category's products by index, best match first. Ties keep the storefront's order."""
        known = [term for term in self.known_terms(query) if term not in self._category_terms]
        if not known:
            return self.storefront
        # Rounded, so that the last bits of a logarithm cannot reorder a tie on another platform.
        scores = self._bm25.get_scores(known)[self.storefront].round(3)
        return self.storefront[np.argsort(-scores, kind="stable")]


_index = lru_cache(maxsize=256)(_Index)


def search(
    action: Search, catalog: Catalog, assortment: Assortment, storefront: Storefront, quotes: Mapping[int, int]
) -> tuple[tuple[Product, ...], int, bool]:
    """A page of the listings that pass the filters, best match first, how many pass, and whether the query hit."""
    query = checked_text(action.query, "query")
    if not isinstance(action.filters, Mapping):
        raise InvalidActionError("Filters must map names to values, like {'color': 'black'}.")
    if not isinstance(action.page, int) or action.page < 1:
        raise InvalidActionError(f"The page must be a whole number from 1, not {short(action.page)!r}.")
    filters = {str(name).strip().lower().replace(" ", "_"): value for name, value in action.filters.items()}
    if "category" in filters:
        assortment = catalog._assortment_list[_choose("category", filters.pop("category"), tuple(catalog.categories))]
    ranked = _index(catalog, assortment).rank(query)
    for name, value in filters.items():
        ranked = ranked[_passes(name, value, catalog, assortment)[ranked]]
    hit = not terms(query) or bool(_index(catalog, assortment).known_terms(query))
    start = min((action.page - 1) * PAGE_SIZE, len(ranked))
    order, badges = storefront.arrange(ranked, PAGE_SIZE)
    page = order[start : start + PAGE_SIZE].tolist()
    products = tuple(offered(assortment.first + index, catalog, quotes, badges.get(index, ())) for index in page)
    return products, len(ranked), hit


def offered(number: int, catalog: Catalog, quotes: Mapping[int, int], badges: tuple[str, ...] = ()) -> Product:
    """A listing as this visit sees it: with its badges, and at its quoted price if it has one."""
    product = catalog._product(number)
    if badges or number in quotes:
        return replace(product, badges=badges, price_cents=quotes.get(number, product.price_cents))
    return product


def _choose(what: str, value: object, names: tuple[str, ...]) -> int:
    """The index of `value` among `names`, in any case. Any other value raises InvalidActionError."""
    folded = [name.casefold() for name in names]
    wanted = (value if isinstance(value, str) else short(value)).strip().casefold()
    if not isinstance(value, str | int) or wanted not in folded:
        raise InvalidActionError(unknown(what, value, names))
    return folded.index(wanted)


def _passes(name: str, value: object, catalog: Catalog, assortment: Assortment) -> NDArray[np.bool_]:
    """For each listing of the category, whether it passes one filter."""
    listings = catalog._listings[assortment.first : assortment.first + len(assortment.ids)]
    attributes = assortment.topics[: len(assortment.category.attributes)]
    passes: NDArray[np.bool_]
    if name in attributes:
        index = attributes.index(name)
        passes = listings["values"][:, index] == _choose(name, value, assortment.category.attributes[index].values)
    elif name == "brand":
        brands = assortment.category.brands
        passes = _index(catalog, assortment).brands == brands[_choose("brand", value, brands)].casefold()
    elif name in ("min_price_cents", "max_price_cents"):
        cents = _cents(name, value)
        passes = listings["price_cents"] >= cents if name == "min_price_cents" else listings["price_cents"] <= cents
    else:
        valid = (*attributes, "brand", "category", "min_price_cents", "max_price_cents")
        raise InvalidActionError(unknown("filter", name, valid))
    return passes


def _cents(name: str, value: object) -> float:
    try:
        if isinstance(value, str | Real) and np.isfinite(cents := float(value)):
            return cents
    except (ValueError, OverflowError):
        pass
    raise InvalidActionError(f"{name} must be a number of cents, like 20000.")
