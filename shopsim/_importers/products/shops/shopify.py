"""Reading Shopify's export, which has a row for each variant or image, and the product's own fields on the first."""

import re

from shopsim._importers.products.shops.listing import Listing, shared
from shopsim._importers.values.yes_no import FALSE

# Metafields that drive the shop's own search, recommendations, feeds and reviews.
_FOR_THE_STOREFRONT = re.compile(r"(?i)metafields\.(shopify--|m[mc]-|seo|global\.|reviews\.)|related|complementary")


def read(listing: Listing) -> bool:
    if not (listing.has("handle", "variant price") or listing.has("url handle", "price")):
        return False
    listing.layout, handles = "a Shopify export", listing.cells("handle", "url handle")
    listing.assign("id", "handle", "url handle")
    listing.assign("group", "handle", "url handle")
    listing.assign("price", "variant price", "price")
    listing.assign("title", "title")
    listing.assign("brand", "vendor")
    listing.assign("description", "body html", "description")
    listing.assign("tags", "tags")
    listing.aliases = listing.keep("variant sku", "sku", "variant barcode", "variant barcodes", "barcode")
    _categories(listing, "product category", "google shopping google product category")

    published = shared(handles, listing.cells("published", "published on online store"))
    statuses = shared(handles, listing.cells("status"))
    listing.hidden = [
        flag.lower() in FALSE or status.lower() in ("draft", "archived")
        for flag, status in zip(published, statuses, strict=True)
    ]
    options: list[dict[str, str]] = [{} for _ in handles]
    for number in (1, 2, 3):
        names = shared(handles, listing.cells(f"option{number} name"))
        for option, name, value in zip(options, names, listing.cells(f"option{number} value"), strict=True):
            if name and name.lower() != "title":  # A product without options has the one called Title.
                option[name] = value
    for at, header in enumerate(listing.table.header):
        if "product.metafields" in header.lower() and not _FOR_THE_STOREFRONT.search(header):
            listing.used.add(at)
            for option, cell in zip(options, listing.table.columns[at], strict=True):
                option.setdefault(header.partition("(")[0].strip(), cell.partition(";")[0])
    for name in ("gender", "age group", "condition"):
        for option, cell in zip(options, listing.cells(f"google shopping {name}"), strict=True):
            option.setdefault(name, cell)
    listing.attributes = listing.spread(options)
    return True


def _categories(listing: Listing, *taxonomies: str) -> None:
    """Derives the category from the shop's own type, placed under its taxonomy path if most products have one."""
    types, paths = listing.cells("type", "custom product type"), listing.cells(*taxonomies)
    paths = [path if not path.isdigit() and path.lower() != "uncategorized" else "" for path in paths]
    is_placed = 2 * sum(map(bool, paths)) > sum(map(bool, types))
    steps = (
        (path.rpartition(">")[0] if is_placed else "", own) if own else (path,)
        for path, own in zip(paths, types, strict=True)
    )
    listing.derive("category", "Type", (" > ".join(filter(None, each)) for each in steps))
