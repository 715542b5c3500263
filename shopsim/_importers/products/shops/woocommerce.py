"""Reading WooCommerce's export, in which a variation names its parent, which has the category and no price."""

import re

from shopsim._importers.products.paths import aptness
from shopsim._importers.products.shops.listing import Listing
from shopsim._importers.values.yes_no import FALSE

_COMMA = re.compile(r"(?<!\\),\s*")
_UNPUBLISHED = (*FALSE, "-1", "2")  # Private, a draft or pending.


def _split(cell: str) -> list[str]:
    return [part.replace("\\,", ",") for part in _COMMA.split(cell)]


def read(listing: Listing) -> bool:
    if not (listing.has("regular price", "parent") or listing.has("regular price", "visibility in catalog")):
        return False
    listing.layout, ids, skus = "a WooCommerce export", listing.cells("id"), listing.cells("sku")
    rows = {f"id:{id_}": row for row, id_ in enumerate(ids)} | {sku.casefold(): row for row, sku in enumerate(skus)}
    parents = listing.cells("parent")
    heads = [rows.get(parent.casefold(), row) if parent else row for row, parent in enumerate(parents)]
    # Variations whose parent is not in the file still belong together.
    groups = (parents[row] if head == row and parents[row] else f"row {head}" for row, head in enumerate(heads))
    listing.derive("group", "Parent", groups)
    listing.derive("id", "SKU", (skus[head] or ids[head] for head in heads))
    names, categories = listing.cells("name"), listing.cells("categories")
    listing.derive("title", "Name", (names[head] for head in heads))
    deepest = (max(_split(categories[head]), key=lambda path: aptness(path.split(" > "))) for head in heads)
    listing.derive("category", "Categories", deepest)
    listing.derive_price("Sale price or Regular price", "sale price", "regular price", "date sale price ends")
    if (at := listing.find("description", "short description")) is not None:
        listing.table.columns[at] = [" ".join(cell.replace("\\n", " ").split()) for cell in listing.table.columns[at]]
        listing.roles["description"] = at
    listing.assign("tags", "tags")
    listing.aliases = listing.keep("id", "sku")

    states = zip(listing.cells("published"), listing.cells("visibility in catalog"), strict=True)
    listing.hidden = [published.lower() in _UNPUBLISHED or shown.lower() == "hidden" for published, shown in states]
    listing.hide_with_parents(heads)
    options: list[dict[str, str]] = [{} for _ in heads]
    for number in range(1, len(listing.table.header)):
        if listing.has(f"attribute {number} name"):
            pairs = zip(
                listing.cells(f"attribute {number} name"), listing.cells(f"attribute {number} value(s)"), strict=True
            )
            for option, (name, values) in zip(options, pairs, strict=True):
                if name:
                    option[name] = re.split(r"(?<!\\), ", values)[0].replace("\\,", ",")
    sizes = [
        at for at, name in enumerate(listing.table.header) if re.match(r"(?i)(weight|length|width|height)\b", name)
    ]
    listing.attributes = listing.spread(options) + sizes
    brands = [at for at in listing.attributes if listing.table.header[at].lower() in ("brand", "manufacturer")]
    for at in (*listing.keep("brands"), *brands)[:1]:
        listing.roles["brand"] = at
    return True
