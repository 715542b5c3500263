"""Reading the product metadata of the Amazon review datasets of 2018 and 2023."""

import html
import re
from itertools import takewhile

from shopsim._importers.files.cells import entries, unpacked
from shopsim._importers.products.shops.listing import Listing

_PROSE = re.compile(r"[<.!]$|[<]|(\S+ ){6}")
_CLERICAL = re.compile(r"(?i)package|discontinued|model n|part n|manufacturer|dimensions")


def read(listing: Listing) -> bool:
    is_2018 = listing.has("asin") and any(map(listing.has, ("main_cat", "also_buy", "also_view", "feature")))
    if not is_2018 and not (
        listing.has("parent_asin") and any(map(listing.has, ("main_category", "details", "store")))
    ):
        return False
    listing.layout = f"Amazon review metadata of {2018 if is_2018 else 2023}"
    listing.assign("id", "parent_asin", "asin")
    listing.assign("price", "price")
    listing.assign("title", "title")
    listing.assign("rating", "average_rating")
    listing.assign("reviews", "rating_number")
    listing.derive("currency", "currency", ["USD"] * len(listing.table))

    paths = zip(listing.cells("categories", "category"), listing.cells("main_category", "main_cat"), strict=True)
    listing.derive("category", "category", (_path(entries(path)) or _path([main]) for path, main in paths))
    texts = zip(listing.cells("features", "feature"), listing.cells("description"), strict=True)
    listing.derive("description", "description", (" • ".join([*entries(a), *entries(b)]) for a, b in texts))
    details = [each if isinstance(each, dict) else {} for each in map(unpacked, listing.cells("details"))]
    brands = zip(details, listing.cells("brand", "store"), strict=True)
    listing.derive("brand", "brand", (_brand(str(each.get("Brand") or brand)) for each, brand in brands))
    listing.attributes = listing.spread(
        [{name: _detail(value) for name, value in each.items() if not _CLERICAL.search(name)} for each in details]
    )
    return True


def _path(steps: list[str]) -> str:
    """The category path, without the page's bullet points that sometimes follow it in the data of 2018."""
    real = takewhile(lambda step: not _PROSE.search(step), map(html.unescape, steps))
    return " > ".join(dict.fromkeys(real))


def _brand(text: str) -> str:
    return re.sub(r"^(by|Visit Amazon's) | Page$", "", " ".join(html.unescape(text).split()))


def _detail(value: object) -> str:
    return value.rstrip(" (") if isinstance(value, str) else ""
