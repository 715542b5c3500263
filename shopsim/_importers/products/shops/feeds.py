"""Reading tables with a row for each product or variant: plain ones, and Google Merchant feeds."""

import re
from typing import Any

from shopsim._importers.files.cells import entries, unpacked
from shopsim._importers.files.header import clean
from shopsim._importers.products.roles import find_roles, role_of
from shopsim._importers.products.shops.listing import Listing
from shopsim._importers.values.words import header_key, vocabulary
from shopsim._importers.values.yes_no import FALSE, TRUE

_BAGS = vocabulary("attributes attribute details productdetail specs specifications properties options param params")
_LIVE = vocabulary("active live publish published enabled")
_NOT_LIVE = vocabulary("draft archived private pending inactive disabled unpublished deleted")
_NOT_OF_THE_PRODUCT = re.compile(r"(?i)custom.?label|identifier|adult|bundle|destination|ads|promotion|size.?system")


def read_plain(listing: Listing) -> bool:
    _unpack(listing)
    listing.roles = find_roles(listing.table, listing.used)
    _read_states(listing)
    _read_subcategories(listing)
    listing.attributes = [at for at in range(len(listing.table.header)) if at not in listing.used]
    listing.aliases = [at for at in listing.attributes if (m := role_of(listing.table.header[at])) and m.role == "id"]
    return True


def _read_states(listing: Listing) -> None:
    for name, shown, hidden in (("status", _LIVE, _NOT_LIVE), ("published", TRUE, FALSE), ("active", TRUE, FALSE)):
        if (at := listing.find(name)) is not None:
            states = [cell.lower() for cell in listing.table.columns[at]]
            if set(states) <= {"", *shown, *hidden}:
                listing.used.add(at)
                before = listing.hidden or [False] * len(states)
                listing.hidden = [was or state in hidden for was, state in zip(before, states, strict=True)]


def _read_subcategories(listing: Listing) -> None:
    main, sub = listing.roles.get("category"), listing.find("subcategory")
    if main is not None and sub not in (None, main):
        steps = zip(listing.cells(listing.table.header[main]), listing.cells("subcategory"), strict=True)
        header = f"{listing.table.header[main]} > subcategory"
        listing.derive("category", header, (" > ".join(filter(None, each)) for each in steps))


def read_merchant(listing: Listing) -> bool:
    header = listing.table.header
    names = [re.sub(r"(?i)^[gc]:", "", name) for name in header]
    keys = set(map(header_key, names))
    if not {"id", "price"} <= keys or keys.isdisjoint(("imagelink", "itemgroupid", "googleproductcategory")):
        return False
    header[:] = names
    listing.reindex()
    read_plain(listing)
    listing.layout = "a Google Merchant feed"
    if listing.find("sale price") is not None:
        prices = zip(listing.cells("sale price"), listing.cells("price"), strict=True)
        listing.derive("price", "sale_price or price", (sale or regular for sale, regular in prices))
    paths = zip(listing.cells("product type"), listing.cells("google product category"), strict=True)
    listing.derive("category", "product_type", (_main(own) or ("" if top.isdigit() else top) for own, top in paths))
    listing.assign("description", "description", "summary")
    clerical = {at for at in listing.attributes if _NOT_OF_THE_PRODUCT.match(header[at])}
    listing.attributes = [at for at in listing.attributes if at not in listing.used | clerical]
    return True


def _main(cell: str) -> str:
    """The first of the category paths in a cell. A comma with a space after it is part of a step, not a separator."""
    return re.split(",(?! )", (entries(cell) or [""])[0])[0]


def _unpack(listing: Listing) -> None:
    """Turns a column of mappings into a column for each name, and a column of lists into text."""
    table = listing.table
    for at, cells in enumerate(list(table.columns)):
        if not any(cell[0] in "[{" for cell in set(cells) if cell):
            continue
        header, values = table.header[at], [_as_mapping(unpacked(cell)) for cell in cells]
        if any(isinstance(value, dict) for value in values):
            listing.used.add(at)
            prefix = "" if header_key(header) in _BAGS else f"{header} "
            listing.spread([value if isinstance(value, dict) else {"": value} for value in values], prefix)
        elif header_key(header) != "producttype":
            joiner = " > " if (match := role_of(header)) and match.role == "category" else ", "
            table.columns[at] = [
                clean(_first_name(v) or joiner.join(entries(c))) for c, v in zip(cells, values, strict=True)
            ]


def _first_name(value: Any) -> str:
    """The name of the first entry in a list of named things, such as a product's categories, or "" for other values."""
    return str(value[0].get("name", "")) if isinstance(value, list) and value and isinstance(value[0], dict) else ""


def _as_mapping(value: Any) -> Any:
    """The value, with name and value pairs turned into a dict, and an amount divided by its divisor."""
    if isinstance(value, dict) and all(type(value.get(key)) is int and value[key] for key in ("amount", "divisor")):
        return {key: each for key, each in value.items() if key != "divisor"} | {
            "amount": value["amount"] / value["divisor"]
        }
    pairs = value if isinstance(value, list) else [value]
    for name, content in (("name", "value"), ("name", "option"), ("attribute_name", "attribute_value")):
        if pairs and all(isinstance(pair, dict) and name in pair and content in pair for pair in pairs):
            return {str(pair[name]): pair[content] for pair in pairs}
    return value
