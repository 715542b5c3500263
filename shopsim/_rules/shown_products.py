"""The products that have been shown, with their verdicts."""

from shopsim._catalog.layout import NONE, Record
from shopsim._rules.compile import rule
from shopsim._rules.records import MEMORY


@rule
def _place(seen: Record, product: int) -> int:
    """Where the product is among those seen, or NONE."""
    for place in range(min(seen.count, MEMORY)):
        if seen.product[place] == product:
            return place
    return NONE


@rule
def verdict_on(seen: Record, product: int) -> int:
    """The latest verdict, or NONE for a product not seen."""
    place = _place(seen, product)
    return NONE if place == NONE else int(seen.verdict[place])


@rule
def remember(seen: Record, product: int, verdict: int) -> None:
    """Record a verdict on a product, in place of any earlier one."""
    place = _place(seen, product)
    if place == NONE:
        place = seen.count % MEMORY
        seen.count += 1
    seen.product[place], seen.verdict[place] = product, verdict
