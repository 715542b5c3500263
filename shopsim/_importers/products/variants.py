"""Turning a listing's rows into products, by folding variants and leaving out what cannot be sold."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from shopsim._importers.files.table import Table, note_rows
from shopsim._importers.products.shops.listing import Listing
from shopsim._importers.values.money import Prices, read_prices
from shopsim._types.errors import InputError

_ROW_INDEX = re.compile(r"|index|unnamed: ?\d+|__index_level_0__|#|row", re.IGNORECASE)


class Products(NamedTuple):
    """The products that are kept, with their prices."""

    table: Table  # A row for each that is kept.
    prices: Prices
    aliases: list[set[str]]  # For each, every id that its rows have. Empty if that is only its own.
    read: int  # How many products there were before any was left out.
    price_range_cents: tuple[int, int]  # The lowest and highest price, also from before.
    unfolded: Table  # A row for each variant.
    variants: list[list[int]]  # For each product, its rows of that table that are on offer. Empty if none has variants.

    def options(self, column: int, products: Sequence[int]) -> list[tuple[str, ...]]:
        """For each of the products, the different cells that its variants have in a column, its own first."""
        own, cells = self.table.columns[column], self.unfolded.columns[column]
        others = ((cells[row] for row in self.variants[product]) if self.variants else () for product in products)
        return [_distinct([own[at], *more]) for at, more in zip(products, others, strict=True)]


def _distinct(cells: list[str]) -> tuple[str, ...]:
    """Each cell once, less a parent's that only lists those of its variants, as in `8;9;10`."""
    found = dict.fromkeys(filter(None, cells))
    return tuple(cell for cell in found if ";" not in cell or not all(part in found for part in cell.split(";")))


def find_products(listing: Listing, currency: str | None) -> Products:
    table, roles, notes = listing.table, listing.roles, listing.table.notes
    column = table.column(roles["price"])
    prices = read_prices(column, table.column(roles["currency"]) if "currency" in roles else None, currency)
    listing.inferred += note_rows("Ranges of prices, read as their lowest", prices.ranges)
    cents, hidden = prices.cents, listing.hidden or [False] * len(table)
    if not any(cents):
        raise InputError(
            f"No row has a usable price in column {column.header!r}: row {table.row_numbers[0]} has "
            f"{column.cells[0][:40]!r}. Write each price as one positive number, such as 19.99."
        )
    groups = _groups(listing) if "group" in roles else []
    others = [table.columns[at] for at in listing.aliases if groups or at != roles.get("id")]
    members = (groups or ([row] for row in range(len(table)))) if others else ()
    aliases = [{cells[row] for cells in others for row in rows} - {""} for rows in members]
    unfolded, variants = table, [[row for row in rows if not hidden[row]] for rows in groups]
    if groups:
        for role, cells in listing.heads.items():
            if role in roles:
                listing.replaced.add(roles[role])
                roles[role] = table.add(table.header[roles[role]], cells)
        chosen = [min(rows, key=lambda row: (hidden[row], not cents[row], cents[row])) for rows in groups]
        if len(groups) < len(table):
            folded = f"{len(table):,} rows are {len(groups):,} products"
            listing.inferred.append(f"{folded}. Each has the price and options of the first of its cheapest variants.")
        table, cents, hidden = _fold(table, groups, chosen), [cents[r] for r in chosen], [hidden[r] for r in chosen]

    left_out: dict[str, list[int]] = {"hidden": [], "unpriced": [], "repeated": []}
    kept: dict[tuple[object, ...], int] = {}
    for index, likeness in enumerate(_likenesses(table, roles["price"], cents)):
        if hidden[index] or not cents[index] or kept.setdefault(likeness, index) != index:
            reason = "hidden" if hidden[index] else "repeated" if cents[index] else "unpriced"
            left_out[reason].append(table.row_numbers[index])
    notes += note_rows("Unpublished or hidden products, left out", left_out["hidden"])
    odd = next((cell for cell, each in zip(table.columns[roles["price"]], cents, strict=True) if cell and not each), "")
    example = f", such as {odd[:30]!r}" * bool(odd)
    notes += note_rows(f"Rows without one positive price in {column.header!r}{example}, left out", left_out["unpriced"])
    notes += note_rows("Duplicates of earlier rows, left out", left_out["repeated"])
    order = list(kept.values())
    return Products(
        table.take(order),
        prices._replace(cents=[cents[index] for index in order]),
        [aliases[index] for index in order] if aliases else [],
        len(table),
        (min(filter(None, cents), default=0), max(cents)),
        unfolded,
        [variants[index] for index in order] if variants else [],
    )


def _groups(listing: Listing) -> list[list[int]]:
    """The rows of each product. A row with no group stands alone, unless others name its id as their group."""
    groups: dict[str | int, list[int]] = {}
    keys, ids = (listing.table.column(listing.roles.get(role)).cells for role in ("group", "id"))
    # Databases write 0 for no parent.
    keys = ["" if key in ("0", "0.0") and key not in ids[:1] else key for key in keys]
    named = set(keys) - {""}
    for row, (key, id_) in enumerate(zip(keys, ids, strict=True)):
        groups.setdefault((key or (id_ if id_ in named else "")).casefold() or row, []).append(row)
    return list(groups.values())


def _fold(table: Table, groups: list[list[int]], chosen: list[int]) -> Table:
    """A row for each group: its chosen variant's, with empty cells filled from the first other variant that has one."""
    columns = [
        [
            cells[one] or next(filter(None, map(cells.__getitem__, rows)), "")
            for rows, one in zip(groups, chosen, strict=True)
        ]
        for cells in table.columns
    ]
    return replace(table, columns=list(columns), row_numbers=[table.row_numbers[rows[0]] for rows in groups])


def _likenesses(table: Table, price: int, cents: list[int]) -> "zip[tuple[object, ...]]":
    """A key for each row, equal for rows that differ only in letter case, row number or how the price is written."""
    others = (
        table.columns[at] for at, name in enumerate(table.header) if at != price and not _ROW_INDEX.fullmatch(name)
    )
    return zip(cents, *(map({c: c.casefold() for c in set(cells)}.__getitem__, cells) for cells in others), strict=True)
