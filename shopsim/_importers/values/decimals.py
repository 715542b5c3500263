"""Reading a column of numbers, whichever way it writes decimals and thousands."""

import re
from collections.abc import Collection, Mapping

from shopsim._importers.files.table import Column
from shopsim._types.errors import InputError

NUMERAL = r"(?:\d{1,3}(?:[ '\u2019]\d{3})+(?:[.,]\d+)?|\d+(?:[.,]\d+)*|[.,]\d+)(?:[eE][+-]?\d{1,2}(?!\d))?"
_SIMPLE = re.compile(r"\d+(?:([.,])\d\d?)?")
_GAPS = re.compile(r"[ '\u2019]")
_AMBIGUOUS = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")
_OTHER_MARK = {".": ",", ",": "."}
# The second choice in each is the Indian grouping, 1,23,456.
_WELL_FORMED = {
    mark: re.compile(rf"(\d*|\d{{1,3}}(\{other}\d{{3}})+|\d\d?(\{other}\d\d)+\{other}\d{{3}})(\{mark}\d+)?([eE].*)?")
    for mark, other in _OTHER_MARK.items()
}
_LARGEST = 1e13


def _proven_mark(numeral: str) -> str:
    """The decimal mark that this numeral proves to be in use, if any."""
    if simple := _SIMPLE.fullmatch(numeral):
        return simple[1] or ""
    if is_ambiguous(numeral):
        return ""
    digits = _GAPS.sub("", numeral)
    marks = [mark for mark, form in _WELL_FORMED.items() if form.fullmatch(digits)]
    if len(marks) == 2:  # `0,250` and `1 234,567` fit both forms, but only as decimals do they make sense.
        return next((mark for mark in marks if mark in digits), "")
    return marks[0] if marks else ""


def column_mark(numerals: Collection[str]) -> str:
    """The one decimal mark that the numerals prove, if they agree."""
    marks = set(map(_proven_mark, numerals)) - {""}
    return marks.pop() if len(marks) == 1 else ""


def mark_if_whole(numerals: Collection[str]) -> str:
    """The decimal mark that makes `1,250` a whole number."""
    marks = {doubt[1] for numeral in numerals if (doubt := _AMBIGUOUS.fullmatch(numeral))}
    return _OTHER_MARK[marks.pop()] if len(marks) == 1 else ""


def has_hundreds(numerals: Collection[str]) -> bool:
    """Whether some numeral is a whole number like `899`, which suggests that `1,250` beside it is one too."""
    return any(numeral.isdigit() and len(numeral) >= 3 for numeral in numerals)


def read_numerals(numerals: Mapping[str, str], column: Column, *, usual_mark: str = "") -> dict[str, float]:
    """The value of each well-formed numeral. `numerals` maps each to a cell that holds it, for error messages.

    `1,250` is read as the rest of the column writes numbers, and failing that with `usual_mark` as the decimal mark.
    """
    proven = {numeral: _proven_mark(numeral) for numeral in numerals}
    marks = sorted(set(proven.values()) - {""})
    values = {}
    for numeral, mark in proven.items():
        if not mark and is_ambiguous(numeral):
            mark = column.decimal_mark or (marks[0] if marks else usual_mark)
            if not mark or (len(marks) > 1 and not column.decimal_mark):
                raise ambiguous(numeral, numerals[numeral], column)
        value = _value(numeral, mark or ".")
        if value is not None:
            values[numeral] = value
    return values


def read_numbers(column: Column, what: str, unit: str = "") -> list[float | None]:
    """Each row's number, or None for an empty cell. Any other cell is an error, which says it should be `what`."""
    numerals = {cell: cell.removesuffix(unit).strip() for cell in dict.fromkeys(column.cells) if cell}
    formed = {numeral: cell for cell, numeral in numerals.items() if re.fullmatch(NUMERAL, numeral)}
    values = read_numerals(formed, column)
    if odd := next((cell for cell, numeral in numerals.items() if numeral not in values), None):
        raise InputError(f"{column.locate(odd)}: {odd[:40]!r} should be {what}.")
    return [values[numerals[cell]] if cell else None for cell in column.cells]


def is_ambiguous(numeral: str) -> bool:
    return bool(_AMBIGUOUS.fullmatch(numeral))


def ambiguous(numeral: str, cell: str, column: Column) -> InputError:
    whole, part = re.split("[.,]", numeral)
    return InputError(
        f"{column.locate(cell)}: {cell!r} could mean {whole}{part} or {whole}.{part}. Write the column's numbers "
        f"without thousands separators ({whole}{part}), or with other than three decimals ({whole}.{part}0), "
        "or for a catalog give decimal_mark in a mapping file."
    )


def _value(numeral: str, mark: str) -> float | None:
    digits = _GAPS.sub("", numeral)
    if not _WELL_FORMED[mark].fullmatch(digits):
        return None
    value = float(digits.replace(_OTHER_MARK[mark], "").replace(mark, "."))
    return value if value < _LARGEST else None
