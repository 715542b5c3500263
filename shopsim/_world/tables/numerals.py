"""Reading a column of numbers, whichever way it writes decimals and thousands."""

import re
from collections.abc import Mapping

from shopsim._types.errors import InputError
from shopsim._world.tables.table import Column

NUMERAL = r"(?:\d{1,3}(?:[ '\u2019]\d{3})+(?:[.,]\d+)?|\d+(?:[.,]\d+)*|[.,]\d+)(?:[eE][+-]?\d{1,2}(?!\d))?"
_AMBIGUOUS = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")
_OTHER_MARK = {".": ",", ",": "."}
# The second choice in each is the Indian grouping, 1,23,456.
_WELL_FORMED = {
    mark: re.compile(rf"(\d*|\d{{1,3}}(\{other}\d{{3}})+|\d\d?(\{other}\d\d)+\{other}\d{{3}})(\{mark}\d+)?([eE].*)?")
    for mark, other in _OTHER_MARK.items()
}
_LARGEST = 1e13


def decimal_mark(numeral: str) -> str:
    """The decimal mark that this numeral proves to be in use, if any."""
    if numeral.isdigit():
        return ""
    digits = re.sub(r"[ '\u2019]", "", numeral)
    marks = [mark for mark, form in _WELL_FORMED.items() if form.fullmatch(digits)]
    if _AMBIGUOUS.fullmatch(digits) and digits[0] != "0":
        return ""
    if len(marks) == 2:  # `1234.567` and `0,250` fit one mark only, but `012.345` fits both.
        return next((mark for mark in marks if mark in digits), "")
    return marks[0] if marks else ""


def column_mark(numerals: Mapping[str, str]) -> str:
    """The one decimal mark that the numerals prove, if they agree."""
    marks = {decimal_mark(numeral) for numeral in numerals} - {""}
    return marks.pop() if len(marks) == 1 else ""


def read_numerals(numerals: Mapping[str, str], column: Column, *, usual_mark: str = "") -> dict[str, float]:
    """The value of each well-formed numeral. `numerals` maps each to a cell that holds it, for error messages.

    `1,250` is read as the rest of the column writes numbers. Failing that it is a thousand and more beside whole
    numbers in the hundreds, and otherwise follows `usual_mark`.
    """
    proven = {numeral: decimal_mark(numeral) for numeral in numerals}
    marks = sorted(set(proven.values()) - {""})
    hundreds = any(numeral.isdigit() and len(numeral) >= 3 for numeral in numerals)
    values = {}
    for numeral, mark in proven.items():
        if doubt := _AMBIGUOUS.fullmatch(numeral):
            mark = marks[0] if marks else _OTHER_MARK[doubt[1]] if hundreds else usual_mark
            if not mark or len(marks) > 1:
                raise ambiguous(numeral, numerals[numeral], column)
        value = _value(numeral, mark or ".")
        if value is not None:
            values[numeral] = value
    return values


def is_ambiguous(numeral: str) -> bool:
    return bool(_AMBIGUOUS.fullmatch(numeral))


def ambiguous(numeral: str, cell: str, column: Column) -> InputError:
    whole, part = re.split("[.,]", numeral)
    return InputError(
        f"{column.locate(cell)}: {cell!r} could mean {whole}{part} or {whole}.{part}. Write the column's numbers "
        f"without thousands separators ({whole}{part}), or with other than three decimals ({whole}.{part}0)."
    )


def _value(numeral: str, mark: str) -> float | None:
    digits = re.sub(r"[ '\u2019]", "", numeral)
    if not _WELL_FORMED[mark].fullmatch(digits):
        return None
    value = float(digits.replace(_OTHER_MARK[mark], "").replace(mark, "."))
    return value if value < _LARGEST else None
