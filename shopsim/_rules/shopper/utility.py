"""What a product is worth to a shopper."""

from shopsim._catalog.layout import MISSING, NONE, SEARCH, Record, Records
from shopsim._rules.bit_sets import has, lowest, whole
from shopsim._rules.codes import BOUGHT
from shopsim._rules.compile import rule
from shopsim._rules.rng import uniform
from shopsim._rules.shopper.constraints import NO_BUDGET, broken_constraints, constraints_of, violation
from shopsim._types.catalog import MAX_ATTRIBUTES

LIKED_BRAND_WORTH = 0.06
_AT_ONCE = 62  # Products in a set.
# A deal-breaker comes to mind as readily as a preference with this much more weight. Nobody thinks to say an essential,
# such as their size, until they are asked for it.
DEAL_BREAKER_SALIENCE = 1.5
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
    # The affordable products come first. That goes by the catalog's prices, even for a belief that has corrected some.
    constraints = NO_BUDGET, need.avoided, need.forbidden, need.requirements
    affordable = whole(category.affordable[need.budget])
    for start in range(0, affordable, _AT_ONCE):
        acceptable = 0  # Gathered first, since the processor could not predict a branch on each product.
        for place in range(min(_AT_ONCE, affordable - start)):
            acceptable |= int(broken_constraints(constraints, products[start + place]) == 0) << place
        while acceptable:
            index, acceptable = start + lowest(acceptable), acceptable & (acceptable - 1)
            value = utility(need, products[index])
            count, worst_utility = count + 1, value if value < worst_utility else worst_utility
            best, best_utility = (index, value) if value > best_utility else (best, best_utility)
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
def fill_alignments(alignments: Records, need: Record, category: Record, products: Records) -> None:
    """Fill in the alignment of each of the category's products, and 0 after them."""
    alignments[:] = 0.0
    constraints = constraints_of(need, category)
    for index in range(category.affordable[need.budget]):
        if not broken_constraints(constraints, products[index]):
            alignments[index] = alignment(need, category, products[index])


@rule
def cares(need: Record, attribute: int) -> bool:
    """Whether the attribute matters to them at all."""
    return need.level[attribute] > 0  # type: ignore[no-any-return]


@rule
def implied_ideals(circumstances: Records, is_gift: bool, category: Record, attribute: int) -> int:
    """The set of values that their circumstances imply for an attribute, or 0. Only the use bears on a gift."""
    number = category.settled_by[attribute]
    if number == NONE or (is_gift and number > 0):
        return 0
    return whole(category.circumstances[number].implies[circumstances[number], attribute])


@rule
def _salience(need: Record, required: int, category: Record, ease_bias: float, attribute: int) -> float:
    ease = 1.0 if category.kind[attribute] == SEARCH else 1 - ease_bias
    return float(
        (need.weight[attribute] + DEAL_BREAKER_SALIENCE * has(required & ~category.essentials, attribute)) * ease
    )


@rule
def draw_by_weight(
    need: Record, among: int, required: int, category: Record, ease_bias: float, key: int, counter: int
) -> int:
    """One of the attributes in the set `among`, drawn by weight, or NONE if none of them matters.

    Those in the set `required` count for more, and those that are hard to state for less, by the share `ease_bias`.
    """
    weight = 0.0
    for attribute in range(category.n_attributes):
        weight += _salience(need, required, category, ease_bias, attribute) * has(among, attribute)
    remaining, drawn = uniform(key, counter) * weight, NONE
    for attribute in range(category.n_attributes):
        share = _salience(need, required, category, ease_bias, attribute) * has(among, attribute)
        drawn = attribute if share > 0 and remaining >= 0 else drawn
        remaining -= share
    return drawn
