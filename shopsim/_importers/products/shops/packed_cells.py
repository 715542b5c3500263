"""Turning cells that hold several named values, as JSON or as `size=M,color=red`, into a column for each name."""

import re
from typing import Any

from shopsim._importers.files.cells import entries, unpacked
from shopsim._importers.files.header import clean
from shopsim._importers.products.roles import role_of
from shopsim._importers.products.shops.listing import Listing
from shopsim._importers.values.words import header_key

# Headers that say only that the cell holds more fields, and so are no part of those fields' names.
_BAG = re.compile(
    r"(product)?(extra|additional|custom|other|more|item|variant)?"
    r"(attributes?|details?|specs|specifications|properties|options|params?|info|information|fields|metadata)"
    r"|featurenamevalue(position)?(customized)?|relationshipdetails"
)
_NAME = r"(?:^|[,;|])[\s\"]*(?:\[\w+\])?{section}([^:,;|=]{{1,40}})[=:]"
_PAIR, _PAIR_IN_A_SECTION = (re.compile(_NAME.format(section=each)) for each in ("", "[^:,]*:"))
_NUMBERED_NAME = re.compile(
    r"(product|variant)?(option|attribute|variation)(name\d*|(\d+|one|two|three)name)|additionalinfotitle\d+"
)
_SPELLED_OUT = re.compile(r"Type=[^|]*\|Name=([^|]*)\|Value=")  # One pair, as BigCommerce writes it.
_OPTIONS_AS_TITLE = re.compile(r"\[[A-Z]{1,2}\][^=]{1,40}=")
_SWATCH = re.compile(r"(?i)^#[0-9a-f]{3,6}:|:#[0-9a-f]{3,6}$")
_POSITION = re.compile(r"(:\d+)+(?=,|$)")
_MOSTLY = 0.8


def unpack(listing: Listing) -> None:
    """Turn a column of mappings into a column for each name, and a column of lists into text."""
    table = listing.table
    for at, cells in enumerate(list(table.columns)):
        header, filled = table.header[at], set(cells) - {""}
        is_bag = bool(_BAG.fullmatch(header_key(header)))
        pair = _PAIR_IN_A_SECTION if header_key(header) == "productdetail" else _PAIR
        if any(cell[0] == "{" or unpacked(cell) is not cell for cell in filled if cell[0] in "[{"):
            _unpack_json(listing, at, is_bag=is_bag)
        elif is_bag and not role_of(header) and sum(bool(pair.match(cell)) for cell in filled) > _MOSTLY * len(filled):
            listing.used.add(at)
            read = {cell: _pairs(_POSITION.sub("", cell) if "Position" in header else cell, pair) for cell in filled}
            listing.spread([read.get(cell, {}) for cell in cells])
        elif read := {cell: _pairs(cell, pair) for cell in filter(_OPTIONS_AS_TITLE.match, filled)}:
            table.columns[at] = ["" if cell in read else cell for cell in cells]
            listing.spread([read.get(cell, {}) for cell in cells])
    _unpack_numbered(listing)
    _unpack_lists(listing)


def _pairs(cell: str, pair: re.Pattern[str]) -> dict[str, str]:
    _, *parts = pair.split(_SPELLED_OUT.sub(r"|\1=", cell))
    return {name.strip(): _SWATCH.sub("", text.strip(' "')) for name, text in zip(parts[::2], parts[1::2], strict=True)}


def _unpack_lists(listing: Listing) -> None:
    """Read PrestaShop's two columns that list the names of a variant's options, and their values in the same order."""
    if listing.has(*(headers := ("attribute name type position", "value value position"))):
        names, values = ([re.findall(r"([^,:]+):[^,]*", cell) for cell in listing.cells(each)] for each in headers)
        listing.spread([dict(zip(*pair, strict=False)) for pair in zip(names, values, strict=True)])


def _unpack_numbered(listing: Listing) -> None:
    """Read pairs of columns such as `Option Name 1` and `Option Value 1`. A name holds until the next is given."""
    options: list[dict[str, str]] = []
    for header in list(listing.table.header):
        if match := _NUMBERED_NAME.fullmatch(key := header_key(header)):
            partners = [re.sub("name|title", word, key) for word in ("value", "values", "option", "description")]
            if (at := listing.find(*partners)) is not None:
                between = "," if re.fullmatch(r"variation\d+values", header_key(listing.table.header[at])) else ";"
                options, name = options or [{} for _ in range(len(listing.table))], ""
                for option, given, value in zip(
                    options, listing.cells(match[0]), listing.cells(*partners), strict=True
                ):
                    name = given or name
                    option |= {name: _SWATCH.sub("", value.partition(between)[0])} if name and value else {}
    if options:
        listing.spread(options)


def _unpack_json(listing: Listing, at: int, *, is_bag: bool) -> None:
    header, cells = listing.table.header[at], listing.table.columns[at]
    values = [_as_mapping(unpacked(cell)) for cell in cells]
    if any(isinstance(value, dict) for value in values):
        listing.used.add(at)
        is_named = is_bag or any(
            isinstance(value, dict) and cell[0] == "[" for value, cell in zip(values, cells, strict=True)
        )
        records = [value if isinstance(value, dict) else {"": value} for value in values]
        listing.spread(records, "" if is_named else f"{header} ")
    elif header_key(header) != "producttype":
        joiner = " > " if (match := role_of(header)) and match.role == "category" else ", "
        listing.table.columns[at] = [
            clean(_first_name(value) or joiner.join(entries(cell))) for cell, value in zip(cells, values, strict=True)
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
