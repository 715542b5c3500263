"""What makes a product acceptable. Every part of shopsim that needs to know asks `broken_constraints`."""

from shopsim._catalog.layout import NONE, Record
from shopsim._rules.bit_sets import has, whole
from shopsim._rules.codes import (
    AVOIDED_BRAND,
    BOUGHT,
    ETHICAL_RULE,
    ETHICS_BITS,
    HOUSEHOLD_BITS,
    HOUSEHOLD_RULE,
    MISSED_REQUIREMENT,
    OVER_BUDGET,
)
from shopsim._rules.compile import rule
from shopsim._types.catalog import MAX_VALUES

NO_BUDGET = 2**62  # In cents.
# The budget in cents, the set of avoided brands, the set of forbidden flags, and the requirements.
Constraints = tuple[int, int, int, int]


@rule
def requirement(category: Record, attribute: int, ideal: int) -> int:
    """The bit that stands for requiring this ideal, or 0 if the attribute cannot be required."""
    return (
        0
        if category.byte_of[attribute] == NONE
        else 1 << (MAX_VALUES * whole(category.byte_of[attribute]) + whole(ideal))
    )


@rule
def require(need: Record, attributes: int, category: Record) -> None:
    """Make the need's ideals on this set of attributes its requirements."""
    need.required, need.requirements = attributes, 0
    for byte in range(category.n_requirable):
        attribute = category.requirable[byte]
        need.requirements |= requirement(category, attribute, need.ideal[attribute]) * has(attributes, attribute)


@rule
def constraints_of(need: Record, category: Record) -> Constraints:
    return category.budget_cents[need.budget], need.avoided, need.forbidden, need.requirements


@rule
def broken_constraints(constraints: Constraints, product: Record) -> int:
    """The set of constraints that the product breaks, each as the bit of its end reason. It is 0 if acceptable.

    It has no branches, since it runs on every product at each reset and the processor could not predict them.
    """
    budget_cents, avoided, forbidden, requirements = constraints
    flags = forbidden & whole(product.flag_bits)
    broken = int(product.price_cents > budget_cents) << OVER_BUDGET | int(has(avoided, product.brand)) << AVOIDED_BRAND
    broken |= int(requirements & product.misses != 0) << MISSED_REQUIREMENT
    return broken | int(flags & HOUSEHOLD_BITS != 0) << HOUSEHOLD_RULE | int(flags & ETHICS_BITS != 0) << ETHICAL_RULE


@rule
def violation(need: Record, category: Record, product: Record) -> int:
    """The end reason of the first constraint that the product breaks, or BOUGHT if it breaks none."""
    broken, reason = broken_constraints(constraints_of(need, category), product), BOUGHT
    while broken and not has(broken, reason):
        reason += 1
    return reason
