"""An agent's own corrections to listings, as the records that the ranker reads."""

from collections.abc import Iterable
from numbers import Integral, Real

from shopsim._types.catalog import Product
from shopsim._types.errors import InputError, unknown
from shopsim._visit.catalog import Aisle, Catalog
from shopsim._world.layout import MISSING, N_BUDGETS, Records, copy_records
from shopsim._world.pack import appeal_of_rating


def relisted(products: Iterable[Product], aisle: Aisle, catalog: Catalog) -> Records:
    """The catalog's listings, or a copy with these in place. Checked in full, since the rules check no index."""
    listings = catalog._listings
    if not isinstance(products, Iterable):
        raise InputError("listings must be a list of shopsim.Product.")
    for product in products:
        number = catalog._find(product.id) if isinstance(product, Product) else None
        if number is None or not 0 <= number - aisle.first < len(aisle.ids):
            raise InputError(f"listings must be products of {aisle.category.name}, not {product!r:.80}.")
        cents, rating = product.price_cents, product.rating
        if not (isinstance(cents, Integral) and 0 <= cents < 2**61):
            raise InputError(f"{product.id} needs a price in whole cents, not {cents!r}.")
        if not (rating is None or (isinstance(rating, Real) and 0 <= rating <= 5)):
            raise InputError(f"{product.id} needs a rating from 0 to 5 or None, not {rating!r}.")
        listings = copy_records(listings) if listings is catalog._listings else listings
        row, ladder = listings[number], catalog._aisle_records["budget_cents"][aisle.number]
        row["price_cents"], row["rung"] = cents, min(ladder.searchsorted(cents), N_BUDGETS - 1)
        unrated = catalog._listings["appeal"][number] - appeal_of_rating(catalog._items[number].rating)
        row["appeal"] = unrated + appeal_of_rating(rating)
        for slot, attribute in enumerate(aisle.category.attributes):
            value = product.attributes.get(attribute.name)
            if value not in (*attribute.values, None):
                raise InputError(unknown(f"{attribute.name} value", value, attribute.values))
            row["values"][slot] = MISSING if value is None else attribute.values.index(value)
    return listings
