"""From a `Table` to a `Stock`."""

from collections import defaultdict
from dataclasses import replace

from shopsim._types.catalog import Category, FrozenDict
from shopsim._types.errors import InputError
from shopsim._world.stock import UNKNOWN, Item, Shelf, Stock
from shopsim._world.tables.attributes import Inferred, infer_attributes
from shopsim._world.tables.categories import Naming, name_categories, shared_noun
from shopsim._world.tables.features import find_features
from shopsim._world.tables.items import ANIMAL_DERIVED, animal_values, full_title, make_ids, strip_markup, tell_apart
from shopsim._world.tables.prices import Prices, read_prices
from shopsim._world.tables.reviews import read_counts, read_ratings
from shopsim._world.tables.roles import Role, find_roles
from shopsim._world.tables.table import Column, Table, first_few, note_rows
from shopsim._world.tables.words import respell

Roles = dict[Role, int]


def assemble(table: Table) -> Stock:
    roles = find_roles(table)
    notes = list(table.notes)
    table, prices = _products(table, roles, notes)
    items = _bare_items(table, roles, prices, notes)
    features = find_features(table, roles.values(), prices.decimal_mark, notes)
    shelves = []
    left_out = defaultdict(list)
    ungrouped: dict[str, list[int]] = defaultdict(list)
    for naming, products in _categories(table, roles):
        attributes, reasons = infer_attributes(features, products, prices.cents)
        shelves.append(_shelf(naming, items, products, attributes, prices.currency))
        for name, reason in reasons.items():
            left_out[name, reason].append(naming.name)
        for one in attributes:
            ungrouped[one.feature.name] += [table.row_numbers[product] for product in _ungrouped(one, products)]
    notes += [
        f"Attribute {name!r} was left out of {first_few(where)}: {why}." for (name, why), where in left_out.items()
    ]
    for name, rows in ungrouped.items():
        notes += note_rows(f"Rare values of {name!r} that fit no group, left unknown", sorted(rows))
    return Stock(shelves=shelves, notes=notes)


def _column(table: Table, roles: Roles, role: Role) -> Column:
    """The column with this role, or an empty one."""
    return table.column(roles[role]) if role in roles else Column("", [""] * len(table.rows), table.row_numbers)


def _products(table: Table, roles: Roles, notes: list[str]) -> tuple[Table, Prices]:
    """The rows that have a price and repeat no earlier row."""
    if not table.rows:
        raise InputError("There are no products below the header. Add one row for each product.")
    slot = roles["price"]
    column = table.column(slot)
    prices = read_prices(column, table.column(roles["currency"]) if "currency" in roles else None)
    kept: dict[tuple[int, str], int] = {}
    unpriced, repeated = [], []
    for index, (row, cents) in enumerate(zip(table.rows, prices.cents, strict=True)):
        if not cents:
            unpriced.append(table.row_numbers[index])
        elif kept.setdefault((cents, "\0".join(row[:slot] + row[slot + 1 :]).casefold()), index) != index:
            repeated.append(table.row_numbers[index])
    if not kept:
        raise InputError(
            f"No row has a usable price in column {column.header!r}: row {table.row_numbers[0]} has "
            f"{column.cells[0][:40]!r}. Write each price as one positive number, such as 19.99."
        )
    notes += note_rows(f"Rows without a positive price in {column.header!r}, left out", unpriced)
    notes += note_rows("Duplicates of earlier rows, left out", repeated)
    if not prices.currency:
        notes.append("The table names no currency, so prices are shown in $.")
    order = list(kept.values())
    return (
        replace(table, rows=[table.rows[i] for i in order], row_numbers=[table.row_numbers[i] for i in order]),
        Prices([prices.cents[i] for i in order], prices.currency or "$", prices.decimal_mark),
    )


def _bare_items(table: Table, roles: Roles, prices: Prices, notes: list[str]) -> list[Item]:
    """Items without their attributes."""
    fields = zip(
        make_ids(_column(table, roles, "id"), notes),
        _column(table, roles, "title").cells,
        respell(_column(table, roles, "brand").cells),
        prices.cents,
        read_ratings(_column(table, roles, "rating"), notes),
        read_counts(_column(table, roles, "reviews"), notes),
        _column(table, roles, "description").cells,
        strict=True,
    )
    return [
        Item(id_, title, brand, cents, rating, reviews, values=(), description=strip_markup(description))
        for id_, title, brand, cents, rating, reviews, description in fields
    ]


def _categories(table: Table, roles: Roles) -> list[tuple[Naming, list[int]]]:
    """Each category's naming and the positions of its products, in order of name."""
    members = defaultdict(list)
    for product, cell in enumerate(respell(_column(table, roles, "category").cells)):
        members[cell].append(product)
    headers = [table.header[index] for index in sorted(roles.values())]
    cells = sorted(members)
    namings = name_categories(cells, shared_noun(headers, _column(table, roles, "title").cells))
    return sorted(zip(namings, (members[cell] for cell in cells), strict=True))


def _ungrouped(inferred: Inferred, products: list[int]) -> list[int]:
    texts = inferred.feature.texts
    return [p for p, code in zip(products, inferred.codes, strict=True) if code == UNKNOWN and texts and texts[p]]


def _shelf(naming: Naming, bare: list[Item], products: list[int], attributes: list[Inferred], currency: str) -> Shelf:
    animal = [(slot, code) for slot, one in enumerate(attributes) for code in animal_values(one)]
    items = []
    for product, *values in zip(products, *(one.codes for one in attributes), strict=True):
        item = bare[product]
        flags = (ANIMAL_DERIVED,) if any(values[slot] == code for slot, code in animal) else ()
        items.append(item._replace(title=full_title(item, naming.label), values=tuple(values), flags=flags))
    category = Category(
        name=naming.name,
        label=naming.label,
        phrase=naming.phrase,
        synonyms=naming.synonyms,
        uses=(),
        attributes=tuple(one.attribute for one in attributes),
        brands=tuple(sorted({item.brand for item in items} - {""})),
        flags=FrozenDict({ANIMAL_DERIVED: "contains material from animals"} if animal else {}),
        currency=currency,
    )
    return Shelf(
        category=category,
        items=tell_apart(items, products, attributes),
        importance=tuple(one.importance for one in attributes),
        popularity=tuple(one.popularity for one in attributes),
    )
