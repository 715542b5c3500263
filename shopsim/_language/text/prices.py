"""Finding sums of money among tokens."""

from collections.abc import Sequence
from decimal import Decimal

from shopsim._language.text.lexicon import FUNCTION_WORDS
from shopsim._language.text.tokens import PAUSES, SENTENCE_ENDS, is_number, token_set, tokenize

_MARKS = token_set("$ \u20ac \u00a3 \u00a5 \u20b9 usd eur gbp dollars euros bucks quid")
_BEFORE_A_SUM = token_set("""
    under below over above around about between within than to max maximum most budget price spend < >""")
_AFTER_A_SUM = (FUNCTION_WORDS | PAUSES | SENTENCE_ENDS | {"max", "budget", "enough"}) - {"in"}  # "in" is inches.
_RANGE_WORDS = ("to", "and", "or")
_MAX_DIGITS = 15


def currency_marks(currency: str) -> frozenset[str]:
    """The tokens that make a number next to them a price. Pounds are a weight, except in a shop that charges them."""
    own = [token for token in tokenize(currency) if token not in SENTENCE_ENDS]
    return _MARKS.union(own[-1:], ["pound"] if "\u00a3" in own else [])


def marked_sum(tokens: Sequence[str], at: int, marks: frozenset[str]) -> tuple[int, int] | None:
    """The span of the number at `at` and its currency, if it has one."""
    if at and tokens[at - 1] in marks:
        return at - 1, at + 1
    return (at, at + 2) if at + 1 < len(tokens) and tokens[at + 1] in marks else None


def is_bare_sum(tokens: Sequence[str], at: int) -> bool:
    """Whether the number at `at` is a bound or ends a range, and has no unit: "under 50" but not "under 50 hours"."""
    if len(tokens[at]) < 2 or (at + 1 < len(tokens) and tokens[at + 1] not in _AFTER_A_SUM):
        return False
    if at + 2 < len(tokens) and tokens[at + 1] in _RANGE_WORDS and is_number(tokens[at + 2]):
        return False  # The range's unit comes after its other end.
    return at > 0 and (tokens[at - 1] in _BEFORE_A_SUM or is_number(tokens[at - 1]) or _joins_numbers(tokens, at - 1))


def _joins_numbers(tokens: Sequence[str], at: int) -> bool:
    return at > 0 and tokens[at] in _RANGE_WORDS and is_number(tokens[at - 1])


def cents(number: str) -> int | None:
    """A number token in cents, or None if it is too long to be a price."""
    if len(number) > _MAX_DIGITS:
        return None
    has_decimal_comma = "," in number[-3:]
    return int(Decimal(number.replace(",", "." if has_decimal_comma else "")) * 100)
