"""Reading the items of the WebShop benchmark, raw or as its server prepares them."""

import re
from typing import Any

from shopsim._importers.files.cells import entries, unpacked
from shopsim._importers.files.table import note_rows
from shopsim._importers.products.shops.listing import Listing


def read(listing: Listing) -> bool:
    if not listing.has("asin", "pricing"):
        return False
    listing.layout, pricing = "WebShop items", listing.cells("pricing")
    listing.assign("id", "asin")
    listing.assign("title", "name", "title")
    listing.assign("rating", "average_rating")
    listing.assign("reviews", "total_reviews")
    listing.derive("currency", "currency", ["USD"] * len(pricing))
    listing.derive("price", "pricing", (re.sub(r"(?<=\d)\$", " to $", " to ".join(entries(cell))) for cell in pricing))
    doubtful = [number for number, cell in zip(listing.table.row_numbers, pricing, strict=True) if cell == "[100.0]"]
    listing.inferred += note_rows("Prices of 100, which WebShop also writes where it has none, kept", doubtful)

    paths = zip(listing.cells("product_category"), listing.cells("category"), strict=True)
    listing.derive("category", "product_category", (path or top for path, top in paths))
    brands = (re.sub(r"^Brand: |^Visit the | Store$", "", cell) for cell in listing.cells("brand"))
    listing.derive("brand", "brand", brands)
    texts = zip(listing.cells("small_description"), listing.cells("full_description"), strict=True)
    listing.derive("description", "description", (" • ".join([*entries(a), *entries(b)]) for a, b in texts))
    listing.derive("tags", "Attributes", (", ".join(entries(cell)) for cell in listing.cells("attributes")))
    options = map(unpacked, listing.cells("customization_options", "options"))
    listing.attributes = listing.spread([_chosen(each) if isinstance(each, dict) else {} for each in options])
    return True


def _chosen(options: dict[str, Any]) -> dict[str, Any]:
    """Of each option, the value that the page has selected, or else the first."""
    chosen = {}
    for name, values in options.items():
        if values and isinstance(values, list):
            value = next((each for each in values if isinstance(each, dict) and each.get("is_selected")), values[0])
            chosen[name] = value.get("value") if isinstance(value, dict) else value
    return chosen
