"""Reading an attribute that a mapping defines: finding which of its values each product has."""

import re
from collections.abc import Callable, Sequence
from functools import cache

from shopsim._catalog.stock import UNKNOWN
from shopsim._importers.files.table import Column
from shopsim._importers.products.attributes.amounts import Amounts, read_amounts
from shopsim._importers.products.attributes.columns import Feature
from shopsim._importers.products.attributes.header_hints import UNRECOGNISED
from shopsim._importers.products.attributes.infer import Inferred
from shopsim._importers.products.attributes.units import NO_UNIT
from shopsim._importers.products.category_mapping import MappedAttribute
from shopsim._importers.products.mapping import Stated
from shopsim._importers.values.words import fold
from shopsim._types.catalog import Attribute
from shopsim._types.errors import InputError

Options = Sequence[Sequence[str]]  # For each product, the different cells that its variants have.
_TOKEN = re.compile(r"\d+(?:\.\d+)?|[^\W\d_]+")
_TRADEMARK = re.compile("[\u2122\u00ae]")  # Folding would join one to its word, as the letters TM.
_FIRST_NUMBER = re.compile(r"\d+(?:\.\d+)?")


def _spaced(text: str) -> str:
    """The text's words and numbers between single spaces, so that one text can be looked for in another."""
    return f" {' '.join(_TOKEN.findall(fold(_TRADEMARK.sub(' ', text))))} "


def amounts_in(source: str, options: Options, rows: Sequence[int]) -> Amounts | None:
    pairs = [(cell, row) for cells, row in zip(options, rows, strict=True) for cell in cells]
    return read_amounts(Column(source, [cell for cell, _ in pairs], [row for _, row in pairs]), NO_UNIT, "")


def _reader(mapped: MappedAttribute, amounts: Amounts | None) -> Callable[[str], int]:
    """A function from a cell to its value. The longest match wins, and then the one that comes first in the cell."""
    sought = [(_spaced(words), code) for code, value in enumerate(mapped.values) for words in value.matches]
    limits = sorted((value.up_to, code) for code, value in enumerate(mapped.values) if value.up_to is not None)
    rest = [code for code, value in enumerate(mapped.values) if not value.matches and value.up_to is None]

    @cache
    def read(cell: str) -> int:
        text = _spaced(cell)
        if found := [(-len(words), text.index(words), code) for words, code in sought if words in text]:
            return min(found)[-1]
        number = _FIRST_NUMBER.search(cell)
        amount = amounts.values.get(cell) if amounts else number and float(number[0])
        if limits and amount is None:
            return UNKNOWN
        return [*(code for limit, code in limits if amount is not None and amount <= limit), *rest, UNKNOWN][0]

    return read


def match_attribute(mapped: MappedAttribute, options: Options, rows: Sequence[int]) -> Inferred:
    """The attribute with each product's value. It is an error if some value is no product's."""
    has_limits = any(value.up_to is not None for value in mapped.values)
    read = _reader(mapped, amounts_in(mapped.source, options, rows) if has_limits else None)
    found = [[code for code in map(read, cells) if code != UNKNOWN] for cells in options]
    found = found if mapped.stocked else [codes[:1] for codes in found]
    present = {code for codes in found for code in codes}
    if absent := [repr(name) for code, name in enumerate(mapped.value_names) if code not in present]:
        raise InputError(f"{mapped.name}: no product has {' or '.join(absent)}. Change what finds it, or remove it.")
    attribute = Attribute(
        **mapped.model_dump(include={"name", "label", "kind", "scale", "synonyms", "guide"}),
        values=mapped.value_names,
        phrases=tuple(value.phrase for value in mapped.values),
        value_synonyms=tuple(value.synonyms for value in mapped.values),
    )
    feature = Feature(
        header=mapped.source, label=mapped.label, trait=UNRECOGNISED, stated=Stated(importance=mapped.importance)
    )
    offers = [sum(1 << code for code in set(codes)) for codes in found] if mapped.stocked else ()
    return Inferred(attribute, feature, [codes[0] if codes else UNKNOWN for codes in found], 0.0, offers)
