"""Reading prices and their currency."""

import re
from typing import NamedTuple

from shopsim._importers.files.table import Column
from shopsim._importers.values.decimals import (
    NUMERAL,
    ambiguous,
    column_mark,
    has_hundreds,
    is_ambiguous,
    mark_if_whole,
    read_numerals,
)
from shopsim._importers.values.words import header_words
from shopsim._types.errors import InputError

_NAMES = {
    "$": "$ us$ usd dollar dollars",
    "€": "€ eur euro euros",
    "£": "£ gbp pound pounds pence",
    "¥": "¥ \uffe5 円 元 jpy yen cny rmb yuan",
    "₹": "₹ inr rs rupee rupees",
    "₩": "₩ krw",
    "₽": "₽ rub",
    "₺": "₺ tl",
    "CA$": "ca$ c$ cad",
    "A$": "a$ au$ aud",
    "NZ$": "nz$ nzd",
    "R$": "r$ brl",
    "CHF ": "chf fr",
    "kr ": "kr sek nok dkk",
    "zł ": "zł pln",
    "Kč ": "kč czk",
}
_CODES = "aed ars bdt clp cop egp hkd huf idr ils lkr mxn myr ngn php pkr ron sar sgd thb twd uah vnd zar"
_SIGNS = {name: sign for sign, names in _NAMES.items() for name in names.split()}
_SIGNS |= {code: f"{code.upper()} " for code in _CODES.split()}
_SIGN = "|".join(map(re.escape, sorted(_SIGNS, key=len, reverse=True)))
_PRICE = re.compile(rf"(?:({_SIGN})\.? ?)?(?:\$ ?)?\+?({NUMERAL})(?:[.,]-{{0,2}})? ?(?:({_SIGN})\.?)?")
_RANGE = re.compile(r"^from |(?<=\d)(?: ?(?:[^\w\s.,-]|[a-z]{3}))? ?(?:-|\u2013| to ) ?\D{0,4}\d[\d.,]*")
_MINOR_UNITS = frozenset(("cents", "cent", "pence", "pennies", "minor", "paise"))
_POINT_CURRENCIES = ("$", "£", "¥", "₹", "₩", "A$", "NZ$")


class Prices(NamedTuple):
    """The prices in a column, and how they were written."""

    cents: list[int]  # 0 where the cell holds no usable price.
    currency: str  # Empty if the table names none.
    decimal_mark: str  # Empty if the prices do not show it.
    ranges: list[int]  # The numbers of the rows that give a range, which is read as its lowest price.


def read_prices(column: Column, currencies: Column | None = None, stated: str | None = None) -> Prices:
    """The column's prices. The cells must agree on a currency, and `stated` overrides which one it is."""
    matches, spans = {}, set()
    for cell in dict.fromkeys(column.cells):
        if match := _PRICE.fullmatch(text := _usual_form(cell.lower())):
            matches[cell] = match
        elif match := _PRICE.fullmatch(_RANGE.sub("", text)):
            matches[cell] = match
            spans.add(cell)
    written = {cell: _SIGNS[name] for cell, match in matches.items() if (name := match[3] or match[1])}
    currency = _currency(column, written, currencies)
    currency = _sign(stated) if stated else currency
    numerals = {match[2]: cell for cell, match in matches.items()}
    mark = column.decimal_mark or column_mark(numerals)
    _refuse_three_decimals(numerals, mark, column)
    # `$1,299` is never in doubt, but `$1.299` is.
    if not mark and (has_hundreds(numerals) or (currency in _POINT_CURRENCIES and mark_if_whole(numerals) == ".")):
        mark = mark_if_whole(numerals)
    values = read_numerals(numerals, column, usual_mark=mark)
    scale = 100 if _MINOR_UNITS.isdisjoint(header_words(column.header)) else 1
    cents = {cell: int(values.get(match[2], 0) * scale + 0.500001) for cell, match in matches.items()}
    return Prices([cents.get(cell, 0) for cell in column.cells], currency, mark, column.rows_with(spans))


def _usual_form(text: str) -> str:
    """Rewrites `99p`, `5¢` and `1.000,-` as ordinary decimals."""
    if coins := re.fullmatch(r"(\d\d?) ?([p¢])", text):
        return f"{'£' * (coins[2] == 'p')}0.{coins[1]:0>2}"
    return re.sub(r"(?<=[.,]\d{3})([.,])--?", r"\g<1>00", text)


def _currency(prices: Column, written: dict[str, str], currencies: Column | None) -> str:
    """The currency's sign: that in the cells, unless the header or a currency column is more exact, as `CA$` is."""
    declared = _header_currency(prices.header)
    if currencies:
        declared = _one_currency(currencies, {cell: _sign(cell) for cell in dict.fromkeys(currencies.cells) if cell})
    in_cells = _one_currency(prices, written)
    return declared if declared.endswith(in_cells) else in_cells


def _sign(name: str) -> str:
    return _SIGNS.get(name.lower(), f"{name.upper()} " if name.isalpha() else name)


def _header_currency(header: str) -> str:
    names = [*header_words(header), *re.findall(r"[a-z]{0,2}\$|[^\w\s]", header.lower())]
    return next((_SIGNS[name] for name in names if name in _SIGNS), "")


def _one_currency(column: Column, signs: dict[str, str]) -> str:
    """The sign that the cells share."""
    first = next(iter(signs.values()), "")
    for cell, sign in signs.items():
        if sign != first:
            raise InputError(
                f"{column.locate(cell)}: {cell!r} is not in {first.strip()}, as earlier rows are. "
                "Convert all prices to one currency."
            )
    return first


def _refuse_three_decimals(numerals: dict[str, str], mark: str, column: Column) -> None:
    """Raises for `1,299` beside `899,50`, which is more likely a slip than a price with three decimals."""
    if not mark or column.decimal_mark:
        return
    long = [numeral for numeral in numerals if len(numeral.partition(mark)[2]) >= 3]
    if long and all(map(is_ambiguous, long)):
        raise ambiguous(long[0], numerals[long[0]], column)
