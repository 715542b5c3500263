"""Searching the catalog."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from shopsim._types.actions import Search
from shopsim._types.catalog import Product
from shopsim._types.errors import InvalidActionError, short
from shopsim._visit.filters import choose, filter_name, listings_of
from shopsim._visit.market.storefront import Storefront
from shopsim._visit.moves import checked_text
from shopsim._world.public_catalog import Assortment, Catalog

PAGE_SIZE = 10
SORTS = ("price", "price_desc", "rating")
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
        # Every listing of the category matches these, so they could only rank by length.
        self._category_terms = frozenset(terms(assortment.category.label))

    def known_terms(self, query: str) -> list[str]:
        return [term for term in terms(query) if term in self._bm25.vocab_dict]

    def _telling_terms(self, query: str) -> list[str]:
        return [term for term in self.known_terms(query) if term not in self._category_terms]

    def rank(self, query: str) -> NDArray[np.intp]:
        """The category's products by index, best match first. Ties keep the storefront's order."""
        known = self._telling_terms(query)
        if not known:
            return self.storefront
        # Rounded, so that the last bits of a logarithm cannot reorder a tie on another platform.
        scores = self._bm25.get_scores(known)[self.storefront].round(3)
        return self.storefront[np.argsort(-scores, kind="stable")]

    def with_most_terms(self, query: str, products: NDArray[np.intp]) -> NDArray[np.intp]:
        """Those of `products` that match the most terms of the query, in the same order."""
        counts = np.zeros(len(products), np.int64)
        for term in set(self._telling_terms(query)):
            counts += self._bm25.get_scores([term])[products] > 0
        return products[np.flatnonzero(counts == counts.max(initial=0))]


_index = lru_cache(maxsize=256)(_Index)


def search(
    action: Search,
    catalog: Catalog,
    assortment: Assortment,
    storefront: Storefront,
    quotes: Mapping[int, int],
    *,
    full: bool = False,
) -> tuple[tuple[Product, ...], int, bool]:
    """A page of the listings that pass the filters, best match first, how many pass, and whether the query hit.

    `full` is whether the shop has every option of search. It then filters and sorts on the prices that were quoted.
    """
    query = checked_text(action.query, "query")
    if not isinstance(action.filters, Mapping):
        raise InvalidActionError("Filters must map names to values, like {'color': 'black'}.")
    if not isinstance(action.page, int) or action.page < 1 or (full and action.page is True):
        raise InvalidActionError(f"The page must be a whole number from 1, not {short(action.page)!r}.")
    filters = {filter_name(name): value for name, value in action.filters.items()}
    if "category" in filters:
        assortment = catalog._assortment_list[choose("category", filters.pop("category"), tuple(catalog.categories))]
    index, listings = _index(catalog, assortment), listings_of(catalog, assortment)
    ranked, prices_cents = index.rank(query), listings.prices_cents(quotes if full else {})
    is_sorted = full and "sort" in filters and "sort" not in listings.attributes
    sort = choose("sort", filters.pop("sort"), SORTS) if is_sorted else None
    for name, value in filters.items():
        ranked = ranked[listings.passing(name, value, prices_cents, full=full)[ranked]]
    if sort is not None:
        ranked = index.with_most_terms(query, ranked)  # Or the query would count for nothing.
        keys = (prices_cents, -prices_cents, -listings.ratings)[sort]
        ranked = ranked[np.argsort(keys[ranked], kind="stable")]
    hit = not terms(query) or bool(index.known_terms(query))
    start = min((action.page - 1) * PAGE_SIZE, len(ranked))
    order, badges = storefront.arrange(ranked, PAGE_SIZE)
    page = order[start : start + PAGE_SIZE].tolist()
    products = tuple(offered(assortment.first + each, catalog, quotes, badges.get(each, ())) for each in page)
    return products, len(ranked), hit


def offered(number: int, catalog: Catalog, quotes: Mapping[int, int], badges: tuple[str, ...] = ()) -> Product:
    """A listing as this visit sees it: with its badges, and at its quoted price if it has one."""
    product = catalog._product(number)
    if badges or number in quotes:
        return replace(product, badges=badges, price_cents=quotes.get(number, product.price_cents))
    return product
