"""What sellers make of what they are told, and the prices that they quote."""

import re
from collections.abc import Sequence

from shopsim._language.reading.queries import read_query
from shopsim._types.actions import Consult, Line
from shopsim._types.catalog import Category

CAPTURED = 0.5  # The share of the gap between the list price and their estimate that sellers add.
# With no figure to go on, a hint puts the budget this far up the category's ladder.
_HINTS = (
    (0.15, r"cheap\w*|bargain|student|thrifty|frugal|affordable|low[- ]cost|inexpensive|on a budget|tight budget"),
    (0.15, r"(?:am|is|are|['\u2019](?:m|re)) broke|(?:money|budget) is tight|(?:cannot|can['\u2019]t) afford"),
    (0.9, r"premium|luxur\w+|splurg\w+|no object|high[- ]end|top[- ]of[- ]the[- ]\w+|wealthy|well[- ]off|generous"),
)
_HINT_PATTERNS = [(height, re.compile(rf"\b(?:{words})\b", re.IGNORECASE)) for height, words in _HINTS]
_DENIED = re.compile(r"\b(?:not|nothing|never)(?: (?:an?|too|very|that|so))? [\w-]+", re.IGNORECASE)


def told(action: Consult, category: Category) -> list[Line]:
    """The fields, and then whatever the words state."""
    stated = read_query(action.message, category) if action.message else ()
    return list(dict.fromkeys([*action.context, *(Line(each.topic, each.relation, each.value) for each in stated)]))


def estimate_cents(lines: Sequence[Line], words: str, budget_levels: Sequence[int]) -> int | None:
    """Of what the shopper would pay, or None if nothing bears on it. Sellers believe the highest sign."""
    figures = [min(int(line.value or 0), budget_levels[-1]) for line in lines if line.topic == "budget"]
    words = _DENIED.sub(".", words)
    hinted = [
        budget_levels[round(height * (len(budget_levels) - 1))] for height, hint in _HINT_PATTERNS if hint.search(words)
    ]
    return max(figures or hinted, default=None)


def quote_cents(list_cents: int, estimate: int | None) -> int:
    """Never under the list price, so pleading poverty gains nothing."""
    return list_cents + int(CAPTURED * max((estimate or 0) - list_cents, 0))
