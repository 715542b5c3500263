"""What makes a product acceptable. Every part of shopsim that needs to know asks `broken_constraints`."""

from shopsim._catalog.layout import Record
from shopsim._rules.codes import (
    AVOIDED_BRAND,
    BOUGHT,
    ETHICAL_RULE,
    ETHICS_BITS,
    HOUSEHOLD_BITS,
    HOUSEHOLD_RULE,
    OVER_BUDGET,
)
from shopsim._rules.compile import rule
from shopsim._rules.rng import has, whole

NO_BUDGET = 2**62  # In cents.
# The budget in cents, the set of avoided brands, and the set of forbidden flags.
Constraints = tuple[int, int, int]


@rule
def constraints_of(need: Record, category: Record) -> Constraints:
    return category.budget_cents[need.budget], need.avoided, need.forbidden


@rule
def broken_constraints(constraints: Constraints, product: Record) -> int:
    """The set of constraints that the product breaks, each as the bit of its end reason. It is 0 if acceptable.

    It has no branches, since it runs on every product at each reset and the processor could not predict them.
    """
    budget_cents, avoided, forbidden = constraints
    flags = forbidden & whole(product.flag_bits)
    broken = int(product.price_cents > budget_cents) << OVER_BUDGET | int(has(avoided, product.brand)) << AVOIDED_BRAND
    return broken | int(flags & HOUSEHOLD_BITS != 0) << HOUSEHOLD_RULE | int(flags & ETHICS_BITS != 0) << ETHICAL_RULE


@rule
def violation(need: Record, category: Record, product: Record) -> int:
    """The end reason of the first constraint that the product breaks, or BOUGHT if it breaks none."""
    broken, reason = broken_constraints(constraints_of(need, category), product), BOUGHT
    while broken and not has(broken, reason):
        reason += 1
    return reason
