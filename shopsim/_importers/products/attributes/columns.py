"""Choosing and reading the columns that may become attributes, over the whole table."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from shopsim._importers.files.table import Column, Table, note_rows
from shopsim._importers.products.attributes.amounts import read_amounts
from shopsim._importers.products.attributes.bookkeeping import unfit_cells, unfit_header
from shopsim._importers.products.attributes.header_hints import LESS, MORE, NEITHER, UNRECOGNISED, Trait, trait_of
from shopsim._importers.products.attributes.units import NO_UNIT, UNITS, Unit
from shopsim._importers.products.mapping import Stated
from shopsim._importers.products.roles import bare_words, unprefixed
from shopsim._importers.values.markup import without_html
from shopsim._importers.values.words import (
    Namer,
    americanize,
    fold,
    header_words,
    plain,
    prose,
    respell,
    vocabulary,
    words,
)
from shopsim._importers.values.yes_no import YES_NO
from shopsim._types.catalog import MAX_VALUES, RESERVED_NAMES, Kind
from shopsim._types.errors import InputError

_CATCH_ALL = vocabulary("other others misc miscellaneous various unspecified")


@dataclass(frozen=True, kw_only=True)
class Feature:
    """A column that may become an attribute. Either `texts` or `amounts` has an entry for each product."""

    header: str  # Where it came from, for the report.
    label: str  # What a shopper calls it.
    trait: Trait
    name: str = ""  # Its identifier, unique in the table.
    kind: Kind = "search"
    texts: list[str] = field(default_factory=list)
    varied: bool = False  # It has more texts than an attribute can have values.
    amounts: list[float | None] = field(default_factory=list)
    unit: Unit = NO_UNIT
    stated: Stated = field(default_factory=Stated)

    def of(self, products: Sequence[int], row_numbers: Sequence[int]) -> "Feature":
        """The feature for one category's products. Cells that are text across the table may be amounts among these."""
        if self.amounts:
            return replace(self, amounts=list(map(self.amounts.__getitem__, products)))
        texts = list(map(self.texts.__getitem__, products))
        if len(products) < len(self.texts) and not self.stated.order:
            with suppress(InputError):
                if found := read_amounts(Column(self.header, texts, row_numbers), NO_UNIT, ""):
                    return replace(self, texts=[], amounts=list(map(found.values.get, texts)), unit=found.unit)
        return replace(self, texts=texts)


def text_feature(label: str, texts: list[str], source: str) -> Feature:
    """A feature of texts that come from no column of their own, such as words found in titles."""
    label = prose(header_words(label))
    return _with_texts(Feature(header=source, label=label, name=_name(label), trait=trait_of(label)), texts)


def find_features(
    table: Table,
    variants: Table,
    candidates: Sequence[int],
    stated: Mapping[int, Stated],
    usual_mark: str,
    notes: list[str],
) -> list[Feature]:
    """The features in the candidate columns. One that the mapping describes is kept, whatever it looks like.

    A column is judged by its cells in `variants`, which is the table itself or has a row for each variant.
    """
    headers = list(map(bare_words, table.header))
    features: list[Feature] = []
    for index in candidates:
        column, header = _with_unit_column(table, index, headers), table.header[index]
        if index not in stated and (
            reason := unfit_header(header, headers[index], headers)
            or unfit_cells(_with_unit_column(variants, index, headers))
        ):
            if header or any(column.cells):
                notes.append(f"Column {repr(header) if header else index + 1} was left out: {reason}.")
        else:
            features += _read(column, stated.get(index), usual_mark, notes)
    namer = Namer("_")
    return [_named(feature, kind, namer) for feature, kind in zip(features, _kinds(features), strict=True)]


def reread(feature: Feature, column: Column) -> Feature | None:
    """The same feature with other cells, such as one for each variant."""
    found = next(_read(column, feature.stated, "", []), None)
    return found and replace(found, name=feature.name, label=feature.label, kind=feature.kind)


def _named(feature: Feature, kind: Kind, namer: Namer) -> Feature:
    """The feature with its kind and a unique name. A second `Color` column is `color_2`, labelled `color 2`."""
    wanted = _name(feature.label)
    name = namer.claim(wanted)
    return replace(feature, name=name, kind=kind, label=feature.label + name.removeprefix(wanted).replace("_", " "))


def _name(label: str) -> str:
    name = "_".join(words(label)) or "attribute"
    if name[0].isdigit():
        return f"has_{name}"
    return f"product_{name}" if name in RESERVED_NAMES else name


def _with_unit_column(table: Table, index: int, headers: list[list[str]]) -> Column:
    """The column with units from the one that holds them, if any: `Weight` takes those of `Weight Unit`."""
    column = table.column(index)
    if [*headers[index], "unit"] not in headers:
        return column
    units = table.column(headers.index([*headers[index], "unit"])).cells
    return column._replace(
        cells=[cell and f"{cell} {unit}".strip() for cell, unit in zip(column.cells, units, strict=True)]
    )


def _read(column: Column, stated: Stated | None, usual_mark: str, notes: list[str]) -> Iterator[Feature]:
    label, unit = _label_and_unit(column.header)
    said = stated or Stated()
    label, trait = said.label or label, trait_of(said.label or label)
    if said.better:
        trait = trait._replace(better={"more": MORE, "less": LESS, "neither": NEITHER}[said.better])
    blank = Feature(header=column.header, label=label, trait=trait._replace(kind=said.kind or trait.kind), stated=said)
    distinct = set(column.cells) - {""}
    if texts := {cell: without_html(cell, is_title=True) for cell in distinct if "</" in cell}:
        column = column._replace(cells=[texts.get(cell, cell) for cell in column.cells])
        distinct = set(column.cells) - {""}
    if all(cell.lower() in YES_NO for cell in distinct):
        yield replace(blank, texts=[YES_NO.get(cell.lower(), "") for cell in column.cells])
        return
    amounts = None if said.order else read_amounts(column, unit, usual_mark)
    unique = len(distinct) == len(column.cells) - column.cells.count("") and len(column.cells) > 2
    measured = amounts and (amounts.unit != NO_UNIT or not all(value.is_integer() for value in amounts.values.values()))
    if unique and trait is UNRECOGNISED and not measured and stated is None:
        notes.append(f"Column {column.header!r} was left out: it is different for every product.")
    elif amounts is None:
        feature = _with_texts(blank, list(column.cells))
        vague = {cell for cell, text in zip(column.cells, feature.texts, strict=True) if cell and not text}
        notes += note_rows(f"Values such as 'other' in {column.header!r}, left unknown", column.rows_with(vague))
        yield feature
    else:
        unread = column.rows_with(distinct - amounts.values.keys())
        notes += note_rows(f"Unreadable amounts in {column.header!r}, left unknown", unread)
        yield replace(blank, amounts=list(map(amounts.values.get, column.cells)), unit=amounts.unit)
        # `256GB SSD` says two things, and a large slow disk is not simply better than a small fast one.
        remarks = [amounts.remarks.get(cell, "") for cell in column.cells]
        if 2 * remarks.count("") < len(remarks) and len(set(remarks) - {""}) > 1:
            trait = Trait("", "credence", wording=f"{{value}} {label}")
            yield _with_texts(Feature(header=column.header, label=f"{label} type", trait=trait), remarks)


def _with_texts(feature: Feature, cells: list[str]) -> Feature:
    def tidy(cell: str) -> str:
        text = re.sub(r"(?<=\d{3}) ?[xX\u00d7] ?(?=\d{3})", "x", plain(cell))
        if fold(text) in _CATCH_ALL:
            return ""
        is_code = len(text) <= 2 and text.lower() != "no"  # A shoe's width `D`.
        return americanize(prose(text.split())) if feature.trait.common_words and not is_code else text

    tidied = {cell: tidy(cell) for cell in set(cells)}
    texts = respell([tidied[cell] for cell in cells])
    return replace(feature, texts=texts, varied=len(set(texts) - {""}) > MAX_VALUES)


def _label_and_unit(header: str) -> tuple[str, Unit]:
    """The label and the unit in a header: `Weight (kg)` and `weight_in_kg` are a weight, in kilograms."""
    header = unprefixed(header).replace("mAh", "mah").replace("%", " percent ")
    bare, _, bracketed = re.sub(r"[)\]]", "", header.replace("[", "(")).partition("(")
    parts = header_words(bare)
    unit = UNITS.get(bracketed.strip().lower().removeprefix("in "), NO_UNIT)
    if len(parts) > 1 and parts[-1] in UNITS and parts[-1] not in ("year", "day", "month") and parts != ["built", "in"]:
        unit = UNITS[parts.pop()]
    elif parts in (["inches"], ["inch"]):
        parts, unit = ["size"], UNITS["inches"]
    if len(parts) > 1 and parts[-1] in ("in", "name"):
        parts.pop()
    if len(parts) > 1 and parts[0] in ("is", "has", "product", "item"):
        parts.pop(0)
    return prose(parts or header_words(header)), unit


def _kinds(features: list[Feature]) -> list[Kind]:
    """Each feature's kind. Unrecognised amounts are credence and texts search, unless the table would lack a kind."""
    kinds: list[Kind] = [feature.trait.kind or ("credence" if feature.amounts else "search") for feature in features]
    wanted: tuple[Kind, ...] = ("search", "experience", "credence")
    for kind in wanted:
        spare = [i for i, feature in enumerate(features) if not feature.trait.kind and kinds.count(kinds[i]) > 1]
        if kind not in kinds and spare:
            kinds[spare[-1]] = kind
    return kinds
