"""Recognising the layouts of shops' exports and public datasets by their columns."""

from collections.abc import Callable

from shopsim._importers.files.table import Table
from shopsim._importers.products.mapping import Shop
from shopsim._importers.products.shops import amazon, feeds, shopify, webshop, woocommerce
from shopsim._importers.products.shops.listing import Listing
from shopsim._types.errors import InputError

_READERS: dict[Shop, Callable[[Listing], bool]] = {
    "shopify": shopify.read,
    "woocommerce": woocommerce.read,
    "webshop": webshop.read,
    "amazon": amazon.read,
    "merchant": feeds.read_merchant,
    "plain": feeds.read_plain,
}


def read_listing(table: Table, shop: Shop | None) -> Listing:
    listing = Listing(table)
    if not any(read(listing) for name, read in _READERS.items() if shop in (None, name)):
        raise InputError(f"It lacks the columns that a file of the shop {shop!r} has. Try 'shop: plain'.")
    return listing
