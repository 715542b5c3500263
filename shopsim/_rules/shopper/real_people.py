"""What a persona table and an event log say of a real person, as the rules read it."""

from shopsim._catalog.layout import N_BUDGETS, N_FLAGS, NONE, Record, Records
from shopsim._rules.bit_sets import whole
from shopsim._rules.compile import rule
from shopsim._rules.shopper.constraints import broken_constraints

MIN_ACCEPTABLE = 5


@rule
def named_brands(known: Record, category: Record) -> tuple[int, int]:
    """The category's brands that they avoid, and those that they like."""
    avoided = liked = 0
    for brand in range(category.n_brands):
        for named in range(known.n_avoided):
            avoided |= int(known.avoided_keys[named] == category.brand_key[brand]) << brand
        for named in range(known.n_liked):
            liked |= int(known.liked_keys[named] == category.brand_key[brand]) << brand
    return avoided, liked


@rule
def stated_budget_level(known: Record, category: Record, height: float) -> int:
    """The highest budget level within a budget this far up their range, or NONE if it is under the lowest."""
    cents = known.budget_cents[0] + height * (known.budget_cents[1] - known.budget_cents[0])
    level = NONE
    for each in range(N_BUDGETS):
        level += int(category.budget_cents[each] <= cents)
    return level


@rule
def logged_ideal(known: Record, category: Record, attribute: int) -> int:
    """The value that their log shows them going for most, or NONE."""
    for logged in range(known.n_logged_categories):
        if known.logged_categories[logged].key == category.attribute_key[0]:
            return whole(known.logged_categories[logged].ideal[attribute])
    return NONE


@rule
def can_shop(archetype: Record, category: Record, truths: Records) -> bool:
    """Whether a real person's constraints, with the lowest budget that they state, leave several products."""
    known, forbidden, choices = archetype.known, 0, 0
    level = stated_budget_level(known, category, 0.0) if known.budget_cents[0] else N_BUDGETS - 1
    for flag in range(N_FLAGS):
        forbidden |= int(archetype.forbids[flag] > 0) << flag
    constraints = category.budget_cents[level], named_brands(known, category)[0], forbidden, 0
    for index in range(0 if level == NONE else category.affordable[level]):
        choices += int(broken_constraints(constraints, truths[category.first + index]) == 0)
        if choices == MIN_ACCEPTABLE:
            return True
    return False
