"""Telling the columns that a shop keeps for itself from those that describe its products."""

import re
from collections.abc import Sequence

from shopsim._importers.files.table import Column
from shopsim._importers.products.roles import role_of
from shopsim._importers.values.words import header_words, prose, vocabulary

BOOKKEEPING = vocabulary(
    "url link href image images img photo picture thumbnail slug handle id sku asin ean upc gtin isbn mpn barcode "
    "index unnamed date created updated timestamp stock inventory quantity qty availability sold sales rank discount "
    "tax vat shipping cost margin price supplier seller notes note comment comments tags keywords review reviews "
    "status published visible featured position taxable available permalink visibility online websites meta seo "
    "backorders restock reorder warehouse batch enabled config sync"
)
# Whole headers, since their words may also describe a product: `Active` is bookkeeping, and `Active Ingredient` is not.
_CLERICAL = re.compile(
    r"(is |on ?)?(sale|active|archived|sellable|stockable|default|ribbon|surcharge|channels|sort order)|show .*|"
    r"bin picking.*|.* in pos|ean ?\d+|.* recommends|variation name|reporting category|"
    r"default vendor.*|(has|required) options|(product )?option (type|markup|is .*)|variation \d+ type|dispatch time.*|"
    r"(loyalty|reward|commission|invoicing) .*"
)
_DEPENDENT = vocabulary("version edition revision build release number no code unit units")
_LINK = re.compile(r"https?://|www\.|\S+\.(jpe?g|png|gif|webp|svg|html?)$", re.IGNORECASE)
_CODE = re.compile(r"[0-9a-f-]{24}")
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?([./-])\d\d?\1\d{2,4}\b")
_MOST_WORDS = 8
_OF_A_SHOP_SYSTEM = vocabulary("sku shipping tax")
_MEASURE = re.compile(r"(?:product |item |package )?(weight|length|width|height|depth)")
_BARE_NUMBER = re.compile(r"[\d.,]*")


def unfit_header(header: str, parts: list[str], headers: list[list[str]]) -> str:
    """Why a column with this header is no attribute, or "" if it may be one."""
    if not parts:
        return "it has no header"
    if (match := role_of(header)) and match.role not in ("category", "rating"):
        return f"it is not needed as the {match.role}"
    if BOOKKEEPING.intersection(parts) or _CLERICAL.fullmatch(" ".join(parts)):
        return "it is about the listing, not the product"
    if len(parts) > 1 and parts[-1] in _DEPENDENT and parts[:-1] in headers:
        return f"it only makes sense with {prose(parts[:-1])!r}"
    return ""


def unfit_cells(column: Column) -> str:
    """Why a column with these cells is no attribute, or "" if it may be one."""
    cells = {cell.casefold() for cell in set(column.cells)} - {""}
    if len(cells) < 2:
        return "it is the same for every product" if cells else "it is empty"
    for pattern, what in ((_LINK, "links or images"), (_DATE, "dates"), (_CODE, "a database's ids")):
        if 2 * sum(bool(pattern.match(cell)) for cell in cells) > len(cells):
            return f"it holds {what}"
    if sum(cell.count(" ") + 1 for cell in cells) > _MOST_WORDS * len(cells):
        return "it holds free text"
    return ""


def parcel_columns(header: Sequence[str], columns: Sequence[Sequence[str]]) -> set[int]:
    """The weight that a shop system keeps for shipping, and any dimensions beside it. They have no unit."""
    headers = list(map(header_words, header))
    if all(map(_OF_A_SHOP_SYSTEM.isdisjoint, headers)):
        return set()
    measures = {
        at: match[1]
        for at, parts in enumerate(headers)
        if (match := _MEASURE.fullmatch(" ".join(parts)))
        and [*parts, "unit"] not in headers
        and any(columns[at])
        and all(map(_BARE_NUMBER.fullmatch, set(columns[at])))
    }
    return set(measures) if "weight" in measures.values() else set()
