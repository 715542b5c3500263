"""Writing a catalog as a table that reads back exactly. A category's first row also holds its definition."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from shopsim._catalog.needs_definition import Needs, check_circumstances
from shopsim._catalog.requirements import with_circumstances
from shopsim._catalog.stock import UNKNOWN, Account, Item, ProductSet, Stock
from shopsim._importers.files.cells import entries, unpacked
from shopsim._importers.files.header import clean
from shopsim._importers.files.table import Grid, Table
from shopsim._importers.files.writing import write_records
from shopsim._types.catalog import FLAGS, MAX_ATTRIBUTES, MAX_VALUES, RESERVED_NAMES, Category, FrozenDict, Kind, Scale
from shopsim._types.catalog import Attribute as PublicAttribute
from shopsim._types.config import Strict
from shopsim._types.errors import InputError, unknown

DEFINITION = "shopsim_definition"
_FIELDS = ("id", "category", "title", "brand", "price_cents", "rating", "review_count", "flags", "description")
_NEEDS = {"held_out", "households", "essentials", "stocked", "directions", "circumstances", "examples"}
_Words = tuple[str, ...]


class _Attribute(Strict):
    """An attribute as it is exported, with what shoppers want of it."""

    name: Annotated[str, Field(pattern=r"^\w+$")]
    label: str
    kind: Kind
    scale: Scale
    values: Annotated[_Words, Field(min_length=2, max_length=MAX_VALUES)]
    phrases: _Words
    synonyms: _Words
    value_synonyms: tuple[_Words, ...]
    guide: str
    importance: Annotated[int, Field(ge=1, le=4)]
    popularity: tuple[Annotated[float, Field(ge=0)], ...]

    @property
    def value_names(self) -> _Words:
        return self.values

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if {len(self.phrases), len(self.value_synonyms), len(self.popularity)} != {len(set(self.values))}:
            raise ValueError("Each value needs one phrase, one list of synonyms and one popularity")
        if self.name in RESERVED_NAMES or not any(self.popularity[self.scale == "graded" :]):
            raise ValueError("An attribute needs a name that is not reserved, and a value that somebody wants")
        return self


class _Definition(Strict):
    """All of a category but its products, as stored in the column `shopsim_definition`."""

    format: Literal[1, 2]  # Format 2 adds `needs`.
    position: int  # The category's place in the catalog.
    label: str
    phrase: str
    synonyms: _Words
    uses: _Words
    currency: str
    brands: _Words | None  # None for those of its products.
    flags: dict[str, str]
    praise: _Words
    gripes: _Words
    attributes: Annotated[tuple[_Attribute, ...], Field(max_length=MAX_ATTRIBUTES)]
    needs: Needs | None = None

    @model_validator(mode="after")
    def _needs_fit(self) -> Self:
        if self.needs:
            attributes = {each.name: each for each in self.attributes}
            requirable = {name for name, each in attributes.items() if each.kind == "search"}
            if not self.needs.stocked.keys() <= set(self.needs.essentials) <= requirable or attributes.keys() <= set(
                self.needs.essentials
            ):
                raise ValueError("Its essentials must be some of its search attributes, and only they may be stocked")
            check_circumstances(self.needs.circumstances, attributes, "needs.circumstances")
        return self


def _brands(items: list[Item]) -> tuple[str, ...]:
    return tuple(sorted({item.brand for item in items} - {""}, key=str.casefold))


def write_exported(stock: Stock, path: Path) -> None:
    aliases: dict[str, list[str]] = {}
    for alias, id_ in sorted(stock.aliases.items()):
        aliases.setdefault(id_, []).append(alias)
    records = []
    for position, product_set in enumerate(stock.product_sets):
        category, definition = product_set.category, _define(product_set, position)
        for item in product_set.items:
            fields = item._asdict() | {"category": category.name, "flags": " ".join(item.flags)}
            values = zip(category.attributes, item.values, strict=True)
            records.append(
                {name: fields[name] for name in _FIELDS}
                | {"aliases": aliases.get(item.id), DEFINITION: definition if item is product_set.items[0] else None}
                | {f"attribute.{each.name}": each.values[code] for each, code in values if code != UNKNOWN}
                | {
                    f"stocked.{name}": _offered(category, name, bits)
                    for name, bits in zip(category.stocked, item.stocked, strict=True)
                }
            )
    write_records(path, records)


def _offered(category: Category, name: str, bits: int) -> list[str]:
    return [
        value for code, value in enumerate(category.attributes[category.topics.index(name)].values) if bits >> code & 1
    ]


def _define(product_set: ProductSet, position: int) -> dict[str, Any]:
    category, demand = product_set.category, zip(product_set.importance, product_set.popularity, strict=True)
    needs = product_set.needs and product_set.needs.model_dump(
        mode="json", by_alias=True, include=_NEEDS, exclude_defaults=True
    )
    return {
        "format": 2 if needs else 1,
        **({"needs": needs} if needs else {}),
        "position": position,
        **{name: getattr(category, name) for name in ("label", "phrase", "synonyms", "uses", "currency", "flags")},
        "brands": None if category.brands == _brands(product_set.items) else category.brands,
        "praise": product_set.praise,
        "gripes": product_set.gripes,
        "attributes": [
            asdict(attribute) | {"importance": importance, "popularity": popularity}
            for attribute, (importance, popularity) in zip(category.attributes, demand, strict=True)
        ],
    }


def is_exported(table: Table) -> bool:
    return DEFINITION in map(str.lower, table.header)


def read_exported(table: Table, grid: Grid, *, has_needs: bool) -> Stock:
    header = [name.lower() for name in table.header]
    if missing := [name for name in _FIELDS if name not in header]:
        raise InputError(f"An exported catalog needs the column {missing[0]!r}. Export it again.")
    rows: dict[str, list[tuple[int, dict[str, str]]]] = {}
    for number, *cells in zip(table.row_numbers, *table.columns, strict=True):
        # Cleaning takes `n/a` for an empty cell, but here it can be a name.
        raw = grid.rows[number - grid.is_sheet]
        row = {name: cell or " ".join(own.split()) for name, cell, own in zip(header, cells, raw, strict=False)}
        rows.setdefault(row["category"].lower(), []).append((number, row))
    placed = sorted((_product_set(name, each, has_needs) for name, each in rows.items()), key=lambda pair: pair[0])
    product_sets = [product_set for _, product_set in placed]
    seen: set[str] = set()
    for number, row in (pair for each in rows.values() for pair in each):
        if not row["id"] or row["id"].casefold() in seen:
            raise InputError(f"Row {number}, column 'id': {row['id']!r} is empty or repeated. Give it a new id.")
        seen.add(row["id"].casefold())
    aliases = {
        a.casefold(): row["id"] for each in rows.values() for _, row in each for a in entries(row.get("aliases", ""))
    }
    cents = [item.price_cents for product_set in product_sets for item in product_set.items]
    account = Account(
        format=f"an exported catalog, as {grid.format}",
        rows=len(table),
        products=len(table),
        price_range_cents=(min(cents, default=0), max(cents, default=0)),
    )
    return Stock(product_sets=product_sets, notes=table.notes, aliases=aliases, account=account)


def _product_set(name: str, rows: list[tuple[int, dict[str, str]]], has_needs: bool) -> tuple[int, ProductSet]:
    number, row = next((pair for pair in rows if pair[1][DEFINITION]), rows[0])
    if not row[DEFINITION]:
        raise InputError(f"Row {number}: no row of the category {name!r} has a {DEFINITION}. Put that row back.")
    given = _Definition._checked(unpacked(row[DEFINITION]), f"Row {number}, column {DEFINITION!r}")
    given = given if has_needs else given.model_copy(update={"needs": None})
    items = [_item(number, row, given) for number, row in rows]
    category = Category(
        name=name,
        **given.model_dump(include={"label", "phrase", "synonyms", "uses", "currency"}),
        attributes=tuple(
            PublicAttribute(**a.model_dump(exclude={"importance", "popularity"})) for a in given.attributes
        ),
        brands=tuple(dict.fromkeys((*(given.brands or ()), *_brands(items)))),
        flags=FrozenDict(given.flags),
    )
    return given.position, ProductSet(
        category=with_circumstances(category, given.needs) if given.needs else category,
        needs=given.needs,
        items=items,
        importance=tuple(attribute.importance for attribute in given.attributes),
        popularity=tuple(attribute.popularity for attribute in given.attributes),
        praise=given.praise,
        gripes=given.gripes,
    )


def _item(number: int, row: dict[str, str], definition: _Definition) -> Item:
    def amount(column: str, low: float, high: float, *, whole: bool = True) -> Any:
        try:
            value = float(row[column] if whole else row[column].replace(",", "."))
            if low <= value <= high and (not whole or (value.is_integer() and not row[column].endswith(".000"))):
                return int(value) if whole else value
        except ValueError:
            pass
        wanted = f"a {'whole ' * whole}number from {low:,.0f} to {high:,.0f}, without separators"
        raise InputError(f"Row {number}, column {column!r}: {row[column][:40]!r} should be {wanted}.")

    def place(column: str, cell: str, valid: tuple[str, ...]) -> int:
        keys = valid if cell in valid else [clean(each).casefold() or each.casefold() for each in valid]
        if (key := cell if cell in valid else cell.casefold()) not in keys:
            raise InputError(f"Row {number}, column {column!r}: {unknown('value', cell, valid)}")
        return keys.index(key)

    columns = ((f"attribute.{attribute.name}", attribute.values) for attribute in definition.attributes)
    values_of = {attribute.name: attribute.values for attribute in definition.attributes}
    stocked = [
        sum(
            {1 << place(f"stocked.{name}", value, values_of[name]) for value in entries(row.get(f"stocked.{name}", ""))}
        )
        for name in (definition.needs.stocked if definition.needs else ())
    ]
    known = tuple(flag for flag in definition.flags if flag in FLAGS)
    return Item(
        row["id"],
        row["title"],
        row["brand"],
        amount("price_cents", 1, 1e15),
        amount("rating", 1, 5, whole=False) if row["rating"] else None,
        amount("review_count", 0, 1e15),
        tuple(place(column, row[column], values) if row.get(column) else UNKNOWN for column, values in columns),
        tuple(known[place("flags", flag, known)] for flag in row["flags"].split()),
        row["description"],
        tuple(stocked),
    )
