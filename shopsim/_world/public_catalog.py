"""The catalog as agents see it: listings only."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from shopsim._catalog.layout import Records
from shopsim._catalog.listings import write_listing, write_reviews
from shopsim._catalog.pack import opinion_brands
from shopsim._catalog.stock import ProductSet
from shopsim._types.catalog import Category, FrozenDict, Product
from shopsim._types.errors import unknown
from shopsim._world.listing_arrays import Listings, listing_arrays
from shopsim._world.sources import Source


@dataclass(frozen=True, eq=False)
class Assortment:
    """A category, and where its products lie among the catalog's."""

    number: int  # The category's index in the catalog.
    category: Category
    first: int  # The catalog-wide number of its first product.
    ids: tuple[str, ...]  # Its products, cheapest first.
    brands: tuple[str, ...]  # Those that have a slot in the rules.
    topics: tuple[str, ...]  # What can be asked about: its attributes, then the general topics.
    praise: tuple[str, ...]  # Sentences for good reviews.
    gripes: tuple[str, ...]  # Sentences for bad reviews.


class Catalog:
    """Every listing, by id. One is shared by all environments in a process, and it pickles as a reference."""

    _rebuild: Callable[[Source], "Catalog"]  # Whoever builds it says how another process gets the same.

    def __init__(
        self,
        source: Source,
        product_sets: Sequence[ProductSet],
        categories: Records,
        listings: Records,
        columns: Records,
    ) -> None:
        self.categories: dict[str, Category] = FrozenDict((each.category.name, each.category) for each in product_sets)
        self._source, self._category_records, self._listings, self._columns = source, categories, listings, columns
        # The true values are dropped, so that agents cannot reach them.
        self._items = [item._replace(values=()) for product_set in product_sets for item in product_set.items]
        self._assortment_list = [
            Assortment(
                number,
                product_set.category,
                int(categories["first"][number]),
                tuple(item.id for item in product_set.items),
                opinion_brands(product_set),
                product_set.category.topics,
                product_set.praise,
                product_set.gripes,
            )
            for number, product_set in enumerate(product_sets)
        ]
        self._assortments = {assortment.category.name: assortment for assortment in self._assortment_list}
        self._category_of = np.repeat(np.arange(len(product_sets)), categories["count"])
        self._written: list[Product | None] = [None] * len(self._items)
        self._by_category: dict[str, tuple[Product, ...]] = {}

    def __getitem__(self, product_id: str) -> Product:
        number = self._find(product_id)
        if number is None:
            raise KeyError(f"No product has the id {product_id!r}.")
        return self._product(number)

    def __contains__(self, product_id: object) -> bool:
        return self._find(product_id) is not None

    def __iter__(self) -> Iterator[Product]:
        return map(self._product, range(len(self)))

    def __len__(self) -> int:
        return len(self._items)

    def products(self, category: str) -> tuple[Product, ...]:
        """A category's listings, cheapest first."""
        if category not in self._assortments:
            raise KeyError(unknown("category", category, self._assortments))
        if category not in self._by_category:
            assortment = self._assortments[category]
            numbers = range(assortment.first, assortment.first + len(assortment.ids))
            self._by_category[category] = tuple(map(self._product, numbers))
        return self._by_category[category]

    @cached_property
    def listings(self) -> Listings:
        """Every listing, as the arrays that the raw environment has."""
        return listing_arrays(list(self.categories.values()), self._items, self._category_records, self._listings)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Catalog) and self._source == other._source

    def __hash__(self) -> int:
        return hash(self._source)

    def __repr__(self) -> str:
        return f"Catalog({len(self.categories)} categories, {len(self)} products)"

    def __deepcopy__(self, memo: object) -> "Catalog":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return self._rebuild, (self._source,)

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {item.id.casefold(): number for number, item in enumerate(self._items)}

    def _find(self, product_id: object) -> int | None:
        """The catalog-wide number of the product with this id, in any case, or None."""
        return self._numbers.get(product_id.casefold()) if isinstance(product_id, str) else None

    def _product(self, number: int) -> Product:
        """The listing with this catalog-wide number, which is written on first use."""
        product = self._written[number]
        if product is None:
            category = self._assortment_list[self._category_of[number]].category
            product = write_listing(self._items[number], category, self._listings["values"][number].tolist())
            self._written[number] = product
        return product

    def reviews(self, product_id: str) -> list[str]:
        """The excerpts that `Inspect` shows, in order. A claim cites the second as `id#2`."""
        product = self[product_id]
        assortment = self._assortments[product.category]
        return write_reviews(product, assortment.category, assortment.praise, assortment.gripes)
