"""An agent's own corrections to listings, as the records that the ranker reads."""

from collections.abc import Iterable, Mapping
from numbers import Integral, Real

import numpy as np

from shopsim._catalog.layout import MISSING, N_BUDGETS, Records, copy_records
from shopsim._catalog.pack import appeal_of_rating
from shopsim._catalog.requirements import misses
from shopsim._types.catalog import MAX_VALUES, Attribute, Category, Product
from shopsim._types.errors import InputError, unknown
from shopsim._world.public_catalog import Assortment, Catalog


def relisted(products: Iterable[Product], assortment: Assortment, catalog: Catalog) -> Records:
    """The catalog's listings, or a copy with these in place. Checked in full, since the rules check no index."""
    if not isinstance(products, Iterable):
        raise InputError("listings must be a list of shopsim.Product.")
    corrected = {_number(product, assortment, catalog): product for product in products}
    if not corrected:
        return catalog._listings
    listings, numbers = copy_records(catalog._listings), list(corrected)
    cents = np.array([product.price_cents for product in corrected.values()], np.int64)
    budget_levels = catalog._category_records["budget_cents"][assortment.number]
    listings["price_cents"][numbers] = cents
    listings["budget_level"][numbers] = np.minimum(budget_levels.searchsorted(cents), N_BUDGETS - 1)
    listings["appeal"][numbers] -= [appeal_of_rating(catalog._items[number].rating) for number in numbers]
    listings["appeal"][numbers] += [appeal_of_rating(product.rating) for product in corrected.values()]
    attributes = assortment.category.attributes
    listings["values"][numbers, : len(attributes)] = [
        [_code(product.attributes.get(attribute.name), attribute) for attribute in attributes]
        for product in corrected.values()
    ]
    record = catalog._category_records[assortment.number]
    items = [
        catalog._items[number]._replace(stocked=_stocked(product, assortment.category))
        for number, product in corrected.items()
        if assortment.category.stocked
    ]
    listings["misses"][numbers] = 0
    for byte, slot in enumerate(record["requirable"][: record["n_requirable"]]):
        missed = misses(assortment.category, slot, items, listings["values"][numbers, slot])
        listings["misses"][numbers] |= missed << MAX_VALUES * byte
    return listings


def _stocked(product: Product, category: Category) -> tuple[int, ...]:
    """For each stocked attribute, the set of values that a corrected listing offers, as bits."""
    sets = []
    for name in category.stocked:
        offered = product.stocked.get(name, ()) if isinstance(product.stocked, Mapping) else None
        if name in product.attributes or not isinstance(offered, tuple | list | set | frozenset):
            raise InputError(f"{product.id} stocks several of {name}, so give them as stocked={{{name!r}: (...)}}.")
        attribute = category.attributes[category.topics.index(name)]
        sets.append(sum({1 << _code(value, attribute) for value in offered}))
    return tuple(sets)


def _number(product: Product, assortment: Assortment, catalog: Catalog) -> int:
    """Check a corrected listing's id, price and rating, and return its catalog-wide number."""
    number = catalog._find(product.id) if isinstance(product, Product) else None
    if number is None or not 0 <= number - assortment.first < len(assortment.ids):
        raise InputError(f"listings must be products of {assortment.category.name}, not {product!r:.80}.")
    cents, rating = product.price_cents, product.rating
    if not (isinstance(cents, Integral) and 0 <= cents < 2**61):
        raise InputError(f"{product.id} needs a price in whole cents, not {cents!r}.")
    if not (rating is None or (isinstance(rating, Real) and 0 <= rating <= 5)):
        raise InputError(f"{product.id} needs a rating from 0 to 5 or None, not {rating!r}.")
    return number


def _code(value: str | None, attribute: Attribute) -> int:
    """The index of an attribute's value, or MISSING for None."""
    if value is None:
        return MISSING
    if value not in attribute.values:
        raise InputError(unknown(f"{attribute.name} value", value, attribute.values))
    return attribute.values.index(value)
