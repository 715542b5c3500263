"""Reading a column of numbers with units: `1.4kg`, `15.6"`, `256GB SSD + 1TB HDD`."""

import re
from collections import Counter
from typing import NamedTuple

from shopsim._importers.files.table import Column
from shopsim._importers.products.attributes.units import NO_UNIT, UNITS, Unit, convert
from shopsim._importers.values.decimals import NUMERAL, has_hundreds, mark_if_whole, read_numerals

_TERM = re.compile(
    rf"(?:up to |approx\.? |about |~)?([-\u2212]?)({NUMERAL})[ -]?([^\s\d.,(]+(?:(?<=/m)3)?)?\.?( .*)?", re.I
)
_PLUS = re.compile(r"(?<!\d[eE])\+")
_COMPOUND = re.compile(r"(?<=[a-z]) (?=\d)", re.IGNORECASE)
_WHOLE_UNITS = ("mAh", "rpm")
_NUMERIC_SHARE = 0.85


class Amounts(NamedTuple):
    """The numbers in a column, converted to one unit."""

    unit: Unit
    values: dict[str, float]  # For each readable cell, in `unit`.
    remarks: dict[str, str]  # For each readable cell, the words after the amount: `SSD`.


class _Term(NamedTuple):
    """One amount in a cell, before its numeral is read."""

    sign: int
    numeral: str
    unit: Unit
    remark: str  # The words after the unit.


def read_amounts(column: Column, header_unit: Unit, usual_mark: str) -> Amounts | None:
    """The column's amounts, or None unless nearly all its filled cells are amounts of one kind."""
    counts = Counter(cell for cell in column.cells if cell)
    parsed = {cell: terms for cell in counts if (terms := _terms(cell, header_unit))}
    usage: Counter[Unit] = Counter()
    for cell, terms in parsed.items():
        usage[terms[0].unit] += counts[cell]
    if not usage:
        return None
    unit = min(usage, key=lambda unit: (unit == NO_UNIT, -usage[unit], unit))
    if unit.symbol.lower() not in UNITS and 2 * usage[unit] < usage.total():
        unit = NO_UNIT
    parsed = {cell: terms for cell, terms in parsed.items() if all(t.unit.family in (unit.family, "") for t in terms)}
    if sum(counts[cell] for cell in parsed) < _NUMERIC_SHARE * counts.total():
        return None
    numerals = {term.numeral: cell for cell, terms in parsed.items() for term in terms}
    one_unit = len(usage) == 1
    if one_unit and (unit.symbol in _WHOLE_UNITS or (has_hundreds(numerals) and not usual_mark)):
        usual_mark = mark_if_whole(numerals)
    numbers = read_numerals(numerals, column, usual_mark=usual_mark)
    parsed = {cell: terms for cell, terms in parsed.items() if all(term.numeral in numbers for term in terms)}
    if not parsed:
        return None
    unit = UNITS["gb"] if unit.family == "data" else unit
    values = {cell: _total(terms, numbers, unit) for cell, terms in parsed.items()}
    remarks = {cell: " + ".join(dict.fromkeys(t.remark for t in terms if t.remark)) for cell, terms in parsed.items()}
    return Amounts(unit, values, remarks)


def _total(terms: list[_Term], numbers: dict[str, float], unit: Unit) -> float:
    amounts = (
        term.sign * convert(numbers[term.numeral], term.unit if term.unit.family else unit, unit) for term in terms
    )
    total = sum(amounts)
    # 1TB + 256GB is 1.3TB to a shopper.
    return round(total, -2 if len(terms) > 1 and unit.family == "data" and total > 1000 else 6)


def _terms(cell: str, header_unit: Unit) -> list[_Term]:
    """The amounts in a cell. Storage and `1 lb 15 oz` add up, but `50MP + 12MP` is two cameras, and stays text."""
    parts = [_term(part, NO_UNIT) for part in _COMPOUND.split(cell)]
    if len(parts) == 2 and parts[0] and parts[1] and _is_compound(parts[0], parts[1]):
        return [parts[0], parts[1]]
    terms = [_term(part.strip(), header_unit) for part in _PLUS.split(cell)]
    found = [term for term in terms if term]
    if len(found) < len(terms) or (len(found) > 1 and any(term.unit.family != "data" for term in found)):
        return []
    return found


def _is_compound(larger: _Term, smaller: _Term) -> bool:
    is_one_measure = larger.unit.family == smaller.unit.family in ("mass", "time", "length")
    return is_one_measure and larger.unit.size > smaller.unit.size and not larger.remark + smaller.remark


def _term(text: str, header_unit: Unit) -> _Term | None:
    match = _TERM.fullmatch(text)
    if not match:
        return None
    minus, numeral, spelling, remark = (group or "" for group in match.groups())
    # `4G` and `5G` are networks, not grams.
    unit = None if re.fullmatch(r"[2-6]G\b.*", text) else UNITS.get(spelling.lower()) if spelling else header_unit
    if unit is None and spelling.isalpha() and len(spelling) > 2 and not remark and f" {spelling}" in text:
        unit = Unit(spelling.lower(), spelling.lower().removesuffix("s"))  # `3 seats`
    if unit is None or (remark and (not spelling or re.match(r" ([x\u00d7/-]|to) ?\d", remark))):
        return None
    return _Term(-1 if minus else 1, numeral, unit, remark.strip())
