"""Drawing a shopper and their need. A person is only a key: each of their traits is a hash of it."""

from shopsim._catalog.layout import CDF_POINTS, MISSING, N_BUDGETS, N_FLAGS, NONE, Record, Records
from shopsim._catalog.world_tables import Tables
from shopsim._rules import rng
from shopsim._rules.codes import GIFT, OWN_USE
from shopsim._rules.compile import rule
from shopsim._rules.records import FOCUS_POINTS
from shopsim._rules.rng import attention_factor, below, normal, part, subkey, total, uniform, whole
from shopsim._rules.shopper.occasion import draw_occasion
from shopsim._rules.shopper.real_people import MIN_ACCEPTABLE, can_shop, logged_ideal, named_brands, stated_budget_level
from shopsim._rules.shopper.utility import products_of, set_utility_range

# By occasion, the share of preferences that come from lasting tastes. For a gift they are the recipient's.
LASTING_SHARE = (0.55, 0.55, 0.85)
BUDGET_WOBBLE = 0.1  # How far a visit's budget strays from the person's usual one, on a scale from 0 to 1.
MOVE_CHANGES = 0.5  # The share of lasting tastes.
ATTEMPTS = 8
LOGGED_SHARE = 0.8  # Of a logged person's needs, those in a category that the log shows them in.
MIN_SPREAD = 0.25  # Between the best and the worst acceptable utility.


@rule
def archetype_of(person: int, archetypes: Records) -> Record:
    """The archetype, or the real person, that a key stands for."""
    return archetypes[below(len(archetypes), person, rng.ARCHETYPE)]


@rule
def usual_budget(person: int, archetype: Record) -> float:
    """Where their budget usually lies among a category's levels, from 0 to 1."""
    spread: float = archetype.budget_high - archetype.budget_low
    return archetype.budget_low + spread * uniform(person, rng.BUDGET)  # type: ignore[no-any-return]


@rule
def forbidden_flags(person: int, archetype: Record) -> int:
    """The set of flags that their household and their ethics rule out."""
    key, bits = subkey(person, rng.FORBIDDEN), 0
    for flag in range(N_FLAGS):
        bits |= int(part(key, flag) < archetype.forbids[flag]) << flag
    return bits


@rule
def brand_views(person: int, archetype: Record, category: Record) -> tuple[int, int]:
    """The category's brands that they avoid, and those that they like. A view of a brand holds in every category."""
    key, avoided, liked = subkey(person, rng.BRANDS), 0, 0
    for brand in range(category.n_brands):
        view = uniform(key, category.brand_key[brand])
        avoided |= int(view < archetype.avoids_brands) << brand
        liked |= int(view >= 1 - archetype.likes_brands) << brand
    if archetype.known.is_person:
        avoided, liked = named_brands(archetype.known, category)
    return avoided, liked & ~avoided


@rule
def lasting_ideal(person: int, archetype: Record, category: Record, attribute: int) -> int:
    """Their lasting ideal: a taste that carries over if the category offers it, or else one for this category."""
    shown = logged_ideal(archetype.known, category, attribute)
    if shown != NONE:
        return shown
    own = category.ideal_table[attribute, below(CDF_POINTS, person, category.attribute_key[attribute])]
    carried = max(category.carried[attribute], 0)
    taste = archetype.taste_table[carried, int(CDF_POINTS * part(subkey(person, rng.TASTE), carried))]
    offered = category.value_of[carried, taste]
    return whole(offered if (category.carried[attribute] != NONE) & (offered != MISSING) else own)


@rule
def present_self(need: Record, category: Record, attribute: int) -> int:
    """The key of the person whose lasting taste they have now. A move or the season swaps in a stranger."""
    carried, person = category.carried[attribute], need.person
    trait = category.attribute_key[attribute] if carried == NONE else carried
    for move in range(need.life.moves):
        stranger = subkey(subkey(need.person, rng.MOVED), move)
        person = stranger if uniform(subkey(stranger, rng.MOVED), trait) < MOVE_CHANGES else person
    if need.life.seasonal and uniform(subkey(need.person, rng.SEASON), trait) < need.life.seasonal:
        person = subkey(person, rng.SEASON)
    return whole(person)


@rule
def _draw_preferences(need: Record, key: int, category: Record, archetypes: Records) -> None:
    """Draw each attribute's ideal and weight, from their lasting tastes or as a whim of this visit."""
    recipient = subkey(need.key, rng.RECIPIENT)
    whim = subkey(key, rng.PREFERENCE)  # What is new for this visit is drawn as a stranger's lasting taste.
    need.level[:] = 0
    need.weight[:] = 0.0
    need.ideal[:] = 0
    for attribute in range(category.n_attributes):
        lasts = uniform(subkey(key, rng.LASTING), attribute) < max(LASTING_SHARE[need.occasion], need.life.settled)
        user = recipient if need.occasion == GIFT else present_self(need, category, attribute)
        source = user if lasts else whim
        point = below(CDF_POINTS, subkey(source, rng.PREFERENCE), category.attribute_key[attribute])
        ideal = lasting_ideal(source, archetype_of(source, archetypes), category, attribute)
        against_their_rules = category.implied_flags[attribute, ideal] & need.forbidden
        need.ideal[attribute] = ideal
        need.level[attribute] = 0 if against_their_rules else category.level_table[attribute, point]
        need.weight[attribute] = category.weight[attribute, need.level[attribute]]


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
    need.occasion, need.life.settled = OWN_USE, 1.0
    need.avoided, need.liked = brand_views(need.person, archetype, category)
    need.forbidden = (forbidden_flags(need.person, archetype) | need.life.forbidden) & category.flag_bits
    need.budget = _budget_level(need, archetype, category, 0.0)
    _draw_preferences(need, need.key, category, tables.archetypes)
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
    choices, is_relaxed = 0, False
    for attempt in range(2 * ATTEMPTS):
        attempt_key = subkey(subkey(key, rng.ATTEMPT), attempt)
        _draw_preferences(need, attempt_key, category, tables.archetypes)
        need.budget = _budget_level(need, archetype, category, BUDGET_WOBBLE * normal(attempt_key, rng.BUDGET))
        # What a real person has stated gives way only if it leaves too little to choose from, and the budget first.
        is_relaxed |= attempt >= ATTEMPTS and (choices < MIN_ACCEPTABLE or not archetype.known.is_person)
        if is_relaxed:
            need.budget = N_BUDGETS - 1
            if not archetype.known.is_person or (attempt > ATTEMPTS and choices < MIN_ACCEPTABLE):
                need.avoided, need.forbidden = 0, 0
        choices = set_utility_range(need, category, tables.truths[products_of(category)])
        spread = need.best_utility - need.worst_utility
        if choices >= MIN_ACCEPTABLE and spread >= MIN_SPREAD and total(need.weight) > 0:
            break
    _share_focus(need)


@rule
def draw_person(key: int, split_key: int, archetypes: Records) -> int:
    """Draw the key of a person of this split. Loading a world checks that there is one."""
    person = subkey(key, rng.PERSON)
    while 0 != archetype_of(person, archetypes).known.split_key != split_key:
        person = subkey(person, rng.PERSON)
    return person


@rule
def would_come(person: int, category: Record, tables: Tables) -> bool:
    """Whether they would shop here. A real person keeps away if their constraints leave too little."""
    archetype = archetype_of(person, tables.archetypes)
    return not archetype.known.is_person or can_shop(archetype, category, tables.truths)


@rule
def choose_category(wanted: int, key: int, person: int, tables: Tables) -> int:
    """The category wanted if they would come to it, or else another."""
    for attempt in range(4 * ATTEMPTS):
        if would_come(person, tables.categories[wanted], tables):
            return wanted
        wanted = below(len(tables.categories), subkey(key, rng.CATEGORY), attempt)
    return whole(archetype_of(person, tables.archetypes).known.home)


@rule
def draw_task(need: Record, split_key: int, task: int, tables: Tables) -> None:
    """Draw who comes, and what for. It depends on the world, the split and the task number alone."""
    person = draw_person(subkey(split_key, task), split_key, tables.archetypes)
    key, known = subkey(person, rng.VISIT), archetype_of(person, tables.archetypes).known
    category = below(len(tables.categories), key, rng.CATEGORY)
    if known.n_logged_categories and uniform(key, rng.HOUSEHOLD) < LOGGED_SHARE:
        category = whole(known.logged_categories[below(known.n_logged_categories, key, rng.CATEGORY)].category)
    draw_need(need, person, key, choose_category(category, key, person, tables), tables)
