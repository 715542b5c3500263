"""Drawing a need: the shopper's circumstances, the preferences and requirements that follow, and their budget."""

from shopsim._catalog.layout import CDF_POINTS, N_BUDGETS, N_LEVELS, Record, Records
from shopsim._catalog.world_tables import Tables
from shopsim._rules import rng
from shopsim._rules.bit_sets import has, whole
from shopsim._rules.codes import GIFT, OWN_USE
from shopsim._rules.compile import rule
from shopsim._rules.records import FOCUS_POINTS
from shopsim._rules.rng import attention_factor, below, member, normal, subkey, total, uniform
from shopsim._rules.shopper.constraints import NO_BUDGET, broken_constraints, require
from shopsim._rules.shopper.occasion import draw_occasion
from shopsim._rules.shopper.person import (
    archetype_of,
    brand_views,
    draw_circumstance,
    forbidden_flags,
    household_of,
    lasting_ideal,
    present_self,
    settled_ideal,
    usual_budget,
)
from shopsim._rules.shopper.real_people import MIN_ACCEPTABLE, stated_budget_level
from shopsim._rules.shopper.utility import implied_ideals, products_of, set_utility_range

# By occasion, the share of preferences that come from lasting tastes. For a gift they are the recipient's.
LASTING_SHARE = (0.55, 0.55, 0.85)
BUDGET_WOBBLE = 0.1  # How far a visit's budget strays from the person's usual one, on a scale from 0 to 1.
ATTEMPTS = 8
REQUIRES_ANOTHER = 0.65  # The share of shoppers who require a preference besides the essentials, if one can be.
MIN_SPREAD = 0.25  # Between the best and the worst acceptable utility.


@rule
def _draw_circumstances(need: Record, category: Record, archetypes: Records) -> None:
    """Draw what the thing is for, which may be new for this visit, and then their personal circumstances.

    A guest brings their own, but shares the shopper's home and household.
    """
    archetype = archetype_of(need.person, archetypes)
    household = household_of(need.person, archetype, need.life.forbidden) if category.n_circumstances else 0
    for number in range(category.n_circumstances):
        person, members, moves = need.person, household, need.life.moves
        circumstance = category.circumstances[number]
        if number == 0 and need.occasion == GIFT:
            person, moves = subkey(need.key, rng.RECIPIENT), 0
            members = household_of(person, archetype_of(person, archetypes), 0)
        elif need.life.has_guest and (
            number == 0 or not (circumstance.changes_with_a_move or circumstance.of_household)
        ):
            person = subkey(need.key, rng.RECIPIENT)
        elif number == 0 and uniform(need.key, rng.CIRCUMSTANCE) >= max(
            LASTING_SHARE[need.occasion], need.life.settled
        ):
            person = need.key
        need.circumstances[number] = draw_circumstance(circumstance, person, members, moves)


@rule
def _draw_preferences(need: Record, key: int, category: Record, archetypes: Records) -> None:
    """Draw each attribute's ideal and weight: from their circumstances, their lasting tastes, or a whim."""
    is_gift, recipient = need.occasion == GIFT, subkey(need.key, rng.RECIPIENT)
    is_for_another = is_gift or need.life.has_guest != 0
    whim = subkey(key, rng.PREFERENCE)  # What is new for this visit is drawn as a stranger's lasting taste.
    need.level[:] = 0
    need.weight[:] = 0.0
    need.ideal[:] = 0
    for attribute in range(category.n_attributes):
        implied = implied_ideals(need.circumstances, is_gift, category, attribute)
        if implied or has(category.essentials, attribute):
            user, moves = (recipient, 0) if is_for_another else (need.person, need.life.moves)
            ideal = settled_ideal(user, moves, implied, category, attribute)
            level = category.circumstances[category.settled_by[attribute]].level if implied else N_LEVELS - 1
        else:
            lasts = uniform(subkey(key, rng.LASTING), attribute) < max(LASTING_SHARE[need.occasion], need.life.settled)
            user = recipient if is_for_another else present_self(need, category, attribute)
            source = user if lasts else whim
            point = below(CDF_POINTS, subkey(source, rng.PREFERENCE), category.attribute_key[attribute])
            ideal = lasting_ideal(source, archetype_of(source, archetypes), category, attribute)
            level = category.level_table[attribute, point]
        against_their_rules = category.implied_flags[attribute, ideal] & need.forbidden
        need.ideal[attribute], need.level[attribute] = ideal, 0 if against_their_rules else level
        need.weight[attribute] = category.weight[attribute, need.level[attribute]]


@rule
def _draw_requirements(need: Record, key: int, category: Record, share: float) -> None:
    """Require the essentials and, with the chance `share`, one other preference that a listing cannot have wrong.

    It is a taste of their own, which no circumstance gives away, if they have one.
    """
    required = category.essentials
    if category.n_requirable and uniform(key, 0) < share:
        cared = own = 0
        for byte in range(category.n_requirable):
            attribute = category.requirable[byte]
            is_implied = implied_ideals(need.circumstances, need.occasion == GIFT, category, attribute) != 0
            cared |= int(need.weight[attribute] > 0) << attribute
            own |= int(need.weight[attribute] > 0 and not is_implied) << attribute
        required |= 1 << member(own if own else cared, key, 1) if cared else 0
    require(need, required, category)


@rule
def _afford_a_choice(need: Record, category: Record, products: Records) -> None:
    """Raise the budget until it buys enough acceptable products. Someone whose needs cost more knows that they do."""
    constraints, lacking = (NO_BUDGET, need.avoided, need.forbidden, need.requirements), category.fewest_acceptable
    for index in range(len(products) if lacking else 0):
        lacking -= int(broken_constraints(constraints, products[index]) == 0)
        if not lacking:
            need.budget = max(need.budget, whole(products[index].budget_level))
            break


@rule
def _share_focus(need: Record) -> None:
    """Fill `focus`, from which the history draws what the present need is about."""
    per_point, below_it = total(need.weight) / FOCUS_POINTS, 0.0
    need.focus[:] = 0
    for attribute in range(len(need.weight)):
        below_it += need.weight[attribute]
        for point in range(FOCUS_POINTS):
            need.focus[point] += (point + 0.5) * per_point > below_it


@rule
def _budget_level(need: Record, archetype: Record, category: Record, wobble: float) -> int:
    """This visit's budget level. `wobble` is how far it strays from their usual one."""
    if archetype.known.budget_cents[0]:
        level = stated_budget_level(archetype.known, category, uniform(need.person, rng.BUDGET))
        return min(max(level, 0) + int(need.life.income * N_BUDGETS), N_BUDGETS - 1)
    height = usual_budget(need.person, archetype) + need.life.income + wobble
    return min(max(int(height * N_BUDGETS), 0), N_BUDGETS - 1)


@rule
def strip_to_usual(need: Record, tables: Tables) -> None:
    """Leave only what lasts of a need: what they would want for themselves, with no whim."""
    category, archetype = tables.categories[need.category], archetype_of(need.person, tables.archetypes)
    need.occasion, need.life.settled, need.life.has_guest = OWN_USE, 1.0, 0
    need.avoided, need.liked = brand_views(need.person, archetype, category)
    need.forbidden = (forbidden_flags(need.person, archetype) | need.life.forbidden) & category.flag_bits
    need.budget = _budget_level(need, archetype, category, 0.0)
    _draw_circumstances(need, category, tables.archetypes)
    _draw_preferences(need, need.key, category, tables.archetypes)
    _draw_requirements(need, need.key, category, 0.0)
    if not archetype.known.budget_cents[0]:
        _afford_a_choice(need, category, tables.truths[products_of(category)])
    set_utility_range(need, category, tables.truths[products_of(category)])


@rule
def draw_need(need: Record, person: int, key: int, category_index: int, tables: Tables) -> None:
    """Draw a need with several acceptable products that really differ. If redrawing fails, relax its constraints."""
    category, archetype = tables.categories[category_index], archetype_of(person, tables.archetypes)
    need.person, need.key, need.category = person, key, category_index
    need.occasion = draw_occasion(key)
    need.patience = archetype.patience * attention_factor(person, rng.PATIENCE)
    need.avoided, need.liked = brand_views(person, archetype, category)
    need.forbidden = (forbidden_flags(person, archetype) | need.life.forbidden) & category.flag_bits
    _draw_circumstances(need, category, tables.archetypes)
    products, fewest = tables.truths[products_of(category)], max(MIN_ACCEPTABLE, category.fewest_acceptable)
    choices, is_relaxed = 0, False
    for attempt in range(2 * ATTEMPTS):
        attempt_key = subkey(subkey(key, rng.ATTEMPT), attempt)
        _draw_preferences(need, attempt_key, category, tables.archetypes)
        share = REQUIRES_ANOTHER * (attempt < ATTEMPTS // 2)
        _draw_requirements(need, subkey(attempt_key, rng.REQUIREMENT), category, share)
        need.budget = _budget_level(need, archetype, category, BUDGET_WOBBLE * normal(attempt_key, rng.BUDGET))
        if not archetype.known.budget_cents[0]:
            _afford_a_choice(need, category, products)
        # What a real person has stated gives way only if it leaves too little to choose from, and the budget first.
        is_relaxed |= attempt >= ATTEMPTS and (choices < MIN_ACCEPTABLE or not archetype.known.is_person)
        if is_relaxed:
            need.budget = N_BUDGETS - 1
            if not archetype.known.is_person or (attempt > ATTEMPTS and choices < MIN_ACCEPTABLE):
                need.avoided, need.forbidden = 0, 0
        choices, wishes = set_utility_range(need, category, products), 0
        for attribute in range(category.n_attributes):
            wishes += int(need.weight[attribute] > 0)
        spread = need.best_utility - need.worst_utility
        if choices >= fewest and spread >= MIN_SPREAD and wishes >= max(category.fewest_wishes, 1):
            break
    _share_focus(need)
