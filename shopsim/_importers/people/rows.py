"""Reading a table with a row for each person, and writing a person as such a row."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

from shopsim._catalog.layout import MAX_NAMED_BRANDS
from shopsim._catalog.personas import Person
from shopsim._importers.files.cells import as_text, entries, unpacked
from shopsim._importers.files.table import Column, Table, note_rows
from shopsim._importers.people.households import Household, part_of
from shopsim._importers.values.money import read_prices
from shopsim._importers.values.words import fold, header_key, spelling_key
from shopsim._types.catalog import CARRIED, ETHICS_FLAGS
from shopsim._types.errors import InputError, unknown

T = TypeVar("T")
MAX_PEOPLE = 200_000
SPLITS = ("train", "validation", "test", "all")
USER = r"(user|customer|persona|person|shopper|visitor|client|member)(id|number|no|key)?"
_ROLES = {
    "id": rf"id|{USER}",
    "name": r"(full|persona|customer|user)?name",
    "lowest": r"min(imum)?budget|budget(min|low|from)",
    "budget": r"(max(imum)?|typical|usual)?(budget|spend|price)(max|high|to|band|level|range|limit)?"
    r"(in)?([a-z]{3}|euros?|dollars|cents)?",
    "avoided": r"(avoid(s|ed)?|disliked?s?|blocked|excluded|banned)(brands?)?|brands?(avoided|toavoid)",
    "liked": r"(likes|liked?|favou?rite|preferred)brands?|likes|brands?liked",
    "ethics": r"ethics|ethical(rules?)?|values",
    "tastes": r"tastes?",
    "patience": r"patience",
    "split": r"split",
    **{name: rf"(favou?rite|preferred|liked)?{name}s?" for name in CARRIED},
}
_BANDS = {
    (0.0, 0.33): ("low", "tight", "budget", "bargain", "cheap", "$"),
    (0.33, 0.67): ("medium", "mid", "middle", "midrange", "moderate", "modest", "average", "$$"),
    (0.67, 1.0): ("high", "premium", "luxury", "generous", "$$$"),
    (0.0, 1.0): ("", "any"),
    (1.0, 1.0): ("none", "nolimit", "unlimited"),
}
_BAND_OF = {word: band for band, names in _BANDS.items() for word in names}
_ETHICS = dict(
    zip(ETHICS_FLAGS, (r"vegan|animal|cruelty|leather", r"labou?r|fair.?trade", r"recycl|eco|sustainab"), strict=True)
)
_SPAN = re.compile(r"(.*\d.*?) ?(?:-|\u2013| to ) ?(\D{0,4}\d.*)")


def role_of(header: str) -> str | None:
    key = header_key(header)
    return part_of(header) or next((role for role, pattern in _ROLES.items() if re.fullmatch(pattern, key)), None)


def read_people(table: Table) -> tuple[Person, ...]:
    columns: dict[str, Column] = {}
    parts, unread = [], []
    for at, header in enumerate(table.header):
        role = role_of(header)
        if role and part_of(header):
            parts.append((role, table.column(at)))
        elif role in columns:
            raise InputError(f"The columns {columns[role].header!r} and {header!r} both give the {role}. Rename one.")
        elif role:
            columns[role] = table.column(at)
        elif any(table.columns[at]):
            unread.append(repr(header) if header else str(at + 1))
    if not (parts or columns.keys() & {"id", "budget", "avoided"}) or not len(table):
        raise InputError(
            "It needs a header, and a row for each person, with columns such as id, budget, household and "
            f"avoided_brands. It has {len(table)} rows under {', '.join(map(repr, table.header[:12]))}."
        )
    if len(table) > MAX_PEOPLE:
        raise InputError(f"It has more than {MAX_PEOPLE:,} people, which is the limit. Use a sample.")
    table.notes.extend([f"Columns that no rule reads were left out: {', '.join(unread)}."] * bool(unread))

    if "lowest" in columns and "budget" in columns:
        ends = zip(columns["lowest"].cells, columns["budget"].cells, strict=True)
        columns["budget"] = columns["budget"]._replace(
            cells=[f"{low} to {high}" if low and high else high for low, high in ends]
        )
    elif "lowest" in columns:
        raise InputError(f"The column {columns['lowest'].header!r} needs a column 'budget_max' beside it.")

    def read(role: str, parse: Callable[[str], T]) -> list[T]:
        column = columns.get(role) or table.column(None)
        values = {cell: _located(column, cell, parse) for cell in dict.fromkeys(column.cells)}
        return [values[cell] for cell in column.cells]

    fields: dict[str, list[Any]] = {
        "name": _ids(columns.get("id") or columns.get("name") or table.column(None)),
        "avoided": read("avoided", _brands),
        "liked": read("liked", _brands),
        "ethics": read("ethics", _ethics),
        "patience": read("patience", _patience),
        "split": read("split", _split),
    }
    budgets, tastes = _budgets(columns.get("budget") or table.column(None)), read("tastes", _tastes)
    if "budget" in columns:
        table.notes.extend(
            note_rows("People without a budget, for whom one is drawn", columns["budget"].rows_with({""}))
        )
    favorites = {name: read(name, _listed) for name in CARRIED}
    return tuple(
        Person(
            **{name: values[row] for name, values in fields.items()},
            **budgets[row],
            **_household(parts, row),
            tastes=tastes[row] | {name: values[row] for name, values in favorites.items() if values[row]},
        )
        for row in range(len(table))
    )


def _located(column: Column, cell: str, parse: Callable[[str], T]) -> T:
    try:
        return parse(cell)
    except ValueError as error:
        raise InputError(f"{column.locate(cell)}: In {cell[:60]!r}, {str(error).rstrip('.')}.") from None


def _ids(column: Column) -> list[str]:
    ids, first = [cell or f"person-{row + 1}" for row, cell in enumerate(column.cells)], dict[str, int]()
    for number, id_ in zip(column.row_numbers, ids, strict=True):
        if first.setdefault(user_key(id_), number) != number:
            raise InputError(
                f"Row {number}, column {column.header!r}: {id_!r} is also in row {first[user_key(id_)]}. "
                "Give each person an id of their own, in a column 'id'."
            )
    return ids


def user_key(id_: str) -> str:
    """A key that matches a user's id across files, though a spreadsheet writes 007 as 7 and pandas as 7.0."""
    return re.sub(r"^0*(\d+)(\.0)?$", r"\1", id_).casefold()


def _listed(cell: str) -> tuple[str, ...]:
    """The names in a cell. It is split at commas only if it has no other separator, since a name may hold one."""
    is_list = isinstance(unpacked(cell), list)
    parts = entries(cell) if is_list else re.split("[;|]" if re.search("[;|]", cell) else ",", cell)
    return tuple(dict.fromkeys(name for part in parts if (name := part.strip()) and fold(name) not in ("none", "no")))


def _brands(cell: str) -> tuple[str, ...]:
    if len(names := _listed(cell)) > MAX_NAMED_BRANDS:
        raise ValueError(f"there are more than {MAX_NAMED_BRANDS} brands, which is the limit")
    return names


def _ethics(cell: str) -> dict[str, float]:
    rules: dict[str, float] = {}
    for name in _listed(cell):
        if not (flags := [flag for flag, cue in _ETHICS.items() if re.search(cue, fold(name))]):
            raise ValueError(f"{name!r} is none of vegan, fair trade and recyclable")
        rules |= dict.fromkeys(flags, 1.0)
    return rules


def _patience(cell: str) -> float:
    if not re.fullmatch(r"(\d{0,2}([.,]\d+)?)", cell) or not (patience := float(cell.replace(",", ".") or 1)):
        raise ValueError("patience should be above 0 and below 100, where 1 is usual")
    return patience


def _split(cell: str) -> str | None:
    name = {"val": "validation", "valid": "validation", "dev": "validation"}.get(cell.lower(), cell.lower())
    if name and name not in SPLITS:
        raise ValueError(unknown("split", cell, SPLITS))
    return name or None


def _tastes(cell: str) -> dict[Any, tuple[str, ...]]:
    given = unpacked(cell) or {}
    if not isinstance(given, dict) or not {fold(str(name)) for name in given} <= set(CARRIED):
        raise ValueError(f"tastes should map some of {', '.join(CARRIED)} to values. Or give each a column")
    return {fold(name): _listed(as_text(values)) for name, values in given.items()}


def _budgets(column: Column) -> list[dict[str, Any]]:
    """Each row's budget as fields of `Person`, from an amount, a range of amounts, or a word for a band."""
    bands = {cell: _BAND_OF.get(spelling_key(cell)) for cell in set(column.cells)}
    ends: dict[str, list[str]] = {}
    for cell in (cell for cell, band in bands.items() if band is None):
        text = re.sub(r"(?i)^(up to|under|max\.?|<=?) ?", "", " to ".join(entries(cell)))
        ends[cell] = list(span.groups()) if (span := _SPAN.fullmatch(text)) else [text]
    pairs = [
        (end, number)
        for cell, number in zip(column.cells, column.row_numbers, strict=True)
        for end in ends.get(cell, ())
    ]
    texts, numbers = [end for end, _ in pairs], [number for _, number in pairs]
    prices = read_prices(Column(column.header, texts, numbers))
    cents = dict(zip(texts, prices.cents, strict=True))
    for cell in column.cells:
        if cell in ends and not 0 < cents[ends[cell][0]] <= cents[ends[cell][-1]]:
            raise InputError(
                f"{column.locate(cell)}: {cell[:40]!r} is no budget. Write an amount such as 250, a range such as "
                "100-250, or low, medium or high."
            )
    return [
        {"budget_cents": (cents[ends[cell][0]], cents[ends[cell][-1]]), "currency": prices.currency}
        if cell in ends
        else {"budget": bands[cell]}
        for cell in column.cells
    ]


def _household(parts: list[tuple[str, Column]], row: int) -> dict[str, Any]:
    home = Household()
    for part, column in parts:
        try:
            home.read(part, column.cells[row])
        except ValueError as error:
            where = f"Row {column.row_numbers[row]}, column {column.header!r}"
            raise InputError(f"{where}: {error}. Write it like '2 adults, kids aged 2 and 7, a dog'.") from None
    home.settle()
    has_children = home.has_toddler or home.has_older or bool(home.ages)
    alone = (
        0.0 if has_children or home.adults > 1 else 1.0 if home.adults else Person.model_fields["lives_alone"].default
    )
    return {
        "adults": home.adults,
        "children_ages": tuple(home.ages),
        "animals": tuple(dict.fromkeys(home.animals)),
        "lives_alone": alone,
        "toddler": float(home.has_toddler),
        "older_children": float(home.has_older and not home.ages),
        "pets": float(bool(home.animals)),
    }


def as_record(person: Person) -> dict[str, Any]:
    """A row that reads back as the same person."""
    amounts = " to ".join(f"{person.currency}{cents / 100:.2f}" for cents in dict.fromkeys(person.budget_cents or ()))
    return {
        "id": person.name,
        "budget": amounts or _BANDS[person.budget][0] or "any",
        "adults": person.adults,
        "children": bool(person.older_children or person.children_ages),
        "children_ages": list(person.children_ages),
        "toddler": bool(person.toddler),
        "pets": list(person.animals),
        "avoided_brands": list(person.avoided),
        "liked_brands": list(person.liked),
        "ethics": list(person.ethics),
        "tastes": {name: list(values) for name, values in person.tastes.items()},
        "patience": person.patience,
        "split": person.split,
    }
