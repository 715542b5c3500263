"""What a product is worth to a shopper."""

from shopsim._catalog.layout import MISSING, NONE, Record, Records
from shopsim._rules.codes import BOUGHT
from shopsim._rules.compile import rule
from shopsim._rules.rng import has, uniform
from shopsim._rules.shopper.constraints import broken_constraints, constraints_of, violation
from shopsim._types.catalog import MAX_ATTRIBUTES

LIKED_BRAND_WORTH = 0.06
_OUT = 1e9  # Beyond any utility.
FLOOR = 0.2  # The alignment of the worst acceptable product: any of them is better than a violation.


@rule
def products_of(category: Record) -> slice:
    """Where the category's products lie among the catalog's."""
    return slice(category.first, category.first + category.count)


@rule
def utility(need: Record, product: Record) -> float:
    """A product's worth to the shopper: its appeal, any liking for its brand, and the worth of each value."""
    even, odd = float(product.appeal), LIKED_BRAND_WORTH * has(need.liked, product.brand)  # Two sums run side by side.
    for attribute in range(0, MAX_ATTRIBUTES, 2):
        even += need.worth[attribute, product.values[attribute]]
        odd += need.worth[attribute + 1, product.values[attribute + 1]]
    return even + odd


@rule
def set_utility_range(need: Record, category: Record, products: Records) -> int:
    """Work out each value's worth, and the best and the worst acceptable utility. Returns how many are acceptable."""
    for attribute in range(MAX_ATTRIBUTES):
        weight, ideal = need.weight[attribute], need.ideal[attribute]
        for option in range(MISSING + 1):
            need.worth[attribute, option] = weight * category.match[attribute, ideal, option]
    count, best, best_utility, worst_utility = 0, 0, -_OUT, _OUT
    constraints = constraints_of(need, category)
    for index in range(category.affordable[need.budget]):
        product = products[index]
        broken = int(broken_constraints(constraints, product) != 0)
        value = utility(need, product)
        low, high = value + _OUT * broken, value - _OUT * broken
        count += 1 - broken
        worst_utility = low if low < worst_utility else worst_utility
        best, best_utility = (index, high) if high > best_utility else (best, best_utility)
    need.best, need.best_utility, need.worst_utility = best, best_utility, worst_utility
    return count


@rule
def to_alignment(need: Record, value: float) -> float:
    """A utility on the scale from FLOOR, for the worst acceptable product, to 1 for the best."""
    span = max(need.best_utility - need.worst_utility, 1e-9)
    return 1 - (1 - FLOOR) * (need.best_utility - value) / span  # type: ignore[no-any-return]


@rule
def alignment(need: Record, category: Record, product: Record) -> float:
    """The score for recommending this product: 0 if it is not acceptable."""
    if violation(need, category, product) != BOUGHT:
        return 0.0
    return max(to_alignment(need, utility(need, product)), FLOOR)


@rule
def cares(need: Record, attribute: int) -> bool:
    """Whether the attribute matters to them at all."""
    return need.level[attribute] > 0  # type: ignore[no-any-return]


@rule
def draw_by_weight(need: Record, among: int, key: int, counter: int) -> int:
    """One of the attributes in the set `among`, drawn by weight, or NONE if none of them matters."""
    weight = 0.0
    for attribute in range(len(need.weight)):
        weight += need.weight[attribute] * has(among, attribute)
    remaining, drawn = uniform(key, counter) * weight, NONE
    for attribute in range(len(need.weight)):
        share = need.weight[attribute] * has(among, attribute)
        drawn = attribute if share > 0 and remaining >= 0 else drawn
        remaining -= share
    return drawn
