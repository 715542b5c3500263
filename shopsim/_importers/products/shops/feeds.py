"""Reading tables with a row for each product or variant: plain ones, and Google Merchant feeds."""

import re
from collections.abc import Sequence

from shopsim._importers.files.cells import entries
from shopsim._importers.products.roles import bare_words, find_roles, role_of
from shopsim._importers.products.shops.listing import Listing
from shopsim._importers.products.shops.packed_cells import unpack
from shopsim._importers.products.shops.variant_marks import mark_variants, take_row_kinds
from shopsim._importers.values.words import header_key, vocabulary
from shopsim._importers.values.yes_no import FALSE, TRUE

# The columns that may each hold one level of a category's path, from the top.
_LEVELS = (
    ("department", "division", "main category", "top category", "parent category", "master category", "category 1"),
    ("category", "product category", "category name", "category 2"),
    ("subcategory", "category 3"),
)
_LIVE = vocabulary("active live publish published enabled visible")
_NOT_LIVE = vocabulary("draft archived private pending inactive disabled unpublished deleted hidden unavailable")
# Headers that say whether shoppers see a product, each with the cells that mean that they do, and that they do not.
_STATES = (
    (r"status|.+visibility", _LIVE, _NOT_LIVE),
    (r"(is|product)?(published|active|visible|forsale)|productisavailable|status", TRUE, FALSE),
    (r"(is)?(archived|hidden|hide|notforsale)", FALSE, TRUE),
    (r"productonline", ("1",), ("0", "2")),
)
_SALE_END = re.compile(r"(?i)sale.*(end|until|expir)")
_NOT_OF_THE_PRODUCT = re.compile(r"(?i)custom.?label|identifier|adult|bundle|destination|ads|promotion|size.?system")


def read_plain(listing: Listing) -> bool:
    unpack(listing)
    kinds = take_row_kinds(listing)
    listing.roles = find_roles(listing.table, listing.used)
    _read_states(listing)
    _read_levels(listing)
    ends = list(filter(_SALE_END.search, listing.table.header))[:1]
    if listing.has("sale price", "regular price") and (
        ends or listing.roles.get("price") == listing.find("sale price")
    ):
        listing.derive_price("sale price or regular price", "sale price", "regular price", *ends)
    mark_variants(listing, kinds)
    unused = [at for at in range(len(listing.table.header)) if at not in listing.used]
    listing.attributes = [at for at in unused if at != listing.roles.get("group")]
    listing.aliases = [at for at in listing.attributes if (m := role_of(listing.table.header[at])) and m.role == "id"]
    return True


def _read_states(listing: Listing) -> None:
    for at, header in enumerate(listing.table.header):
        for pattern, shown, hidden in _STATES:
            if re.fullmatch(pattern, "".join(bare_words(header))):
                states = [cell.lower() for cell in listing.table.columns[at]]
                if any(states) and set(states) <= {"", *shown, *hidden}:
                    listing.used.add(at)
                    before = listing.hidden or [False] * len(states)
                    listing.hidden = [was or state in hidden for was, state in zip(before, states, strict=True)]


def _read_levels(listing: Listing) -> None:
    """Join columns that each hold one level of the category's path."""
    top, middle, bottom = (listing.find(*names) for names in _LEVELS)
    columns = listing.table.columns
    if middle is None or all(map(str.isdigit, filter(None, columns[middle]))):
        middle = listing.roles.get("category")
    if top is not None and middle is not None and not _are_parents(columns[top], columns[middle]):
        top = None
    levels = list(dict.fromkeys(at for at in (top, middle, bottom) if at is not None))
    if len(levels) > 1:
        listing.used.update(levels)
        steps = zip(*(columns[at] for at in levels), strict=True)
        header = " > ".join(listing.table.header[at] for at in levels)
        listing.derive("category", header, (" > ".join(filter(None, each)) for each in steps))


def _are_parents(departments: Sequence[str], categories: Sequence[str]) -> bool:
    """They are not if they cut across the categories, as `Women` may, or if the categories are whole paths already."""
    names = set(categories)
    cuts_across = len(set(zip(departments, categories, strict=True))) > len(names)
    return not cuts_across and not all("/" in name for name in names - {""})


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
        listing.derive_price("sale_price or price", "sale price", "price", "sale price effective date")
    paths = zip(listing.cells("product type"), listing.cells("google product category"), strict=True)
    named = ([path for path in (_main(own), top) if path and not path.isdigit()] for own, top in paths)
    listing.derive("category", "product_type", ("".join(each[:1]) for each in named))
    listing.assign("description", "description", "summary")
    clerical = {at for at in listing.attributes if _NOT_OF_THE_PRODUCT.match(header[at])}
    listing.attributes = [at for at in listing.attributes if at not in listing.used | clerical]
    return True


def _main(cell: str) -> str:
    """The first of the category paths in a cell. A comma with a space after it is part of a step, not a separator."""
    return re.split(",(?! )", (entries(cell) or [""])[0])[0]
