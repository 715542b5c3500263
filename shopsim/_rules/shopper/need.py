"""Drawing a shopper and their need. A person is only a key: each of their traits is a hash of it."""

from shopsim._catalog.layout import LOTS, MISSING, N_BUDGETS, N_FLAGS, NONE, Record, Records
from shopsim._catalog.world_tables import Tables
from shopsim._rules import rng
from shopsim._rules.codes import GIFT, OWN_USE
from shopsim._rules.compile import rule
from shopsim._rules.records import FOCUS_LOTS
from shopsim._rules.rng import attention_factor, below, normal, part, subkey, total, uniform, whole
from shopsim._rules.shopper.occasion import draw_occasion
from shopsim._rules.shopper.real_people import MIN_ACCEPTABLE, can_shop, logged_ideal, named_brands, stated_rung
from shopsim._rules.shopper.utility import shelf, survey

# By occasion, the share of preferences that come from lasting tastes. For a gift they are the recipient's.
LASTING_SHARE = (0.55, 0.55, 0.85)
BUDGET_WOBBLE = 0.1  # How far a visit's budget strays from the person's usual one, on a ladder from 0 to 1.
MOVE_CHANGES = 0.5  # The share of lasting tastes.
ATTEMPTS = 8
HAUNTED_SHARE = 0.8  # Of a logged person's needs, those in an aisle that the log shows them in.
MIN_SPREAD = 0.25  # Between the best and the worst acceptable utility.


@rule
def archetype_of(person: int, archetypes: Records) -> Record:
    return archetypes[below(len(archetypes), person, rng.ARCHETYPE)]


@rule
def usual_budget(person: int, archetype: Record) -> float:
    spread: float = archetype.budget_high - archetype.budget_low
    return archetype.budget_low + spread * uniform(person, rng.BUDGET)  # type: ignore[no-any-return]


@rule
def forbidden_flags(person: int, archetype: Record) -> int:
    key, bits = subkey(person, rng.FORBIDDEN), 0
    for flag in range(N_FLAGS):
        bits |= int(part(key, flag) < archetype.forbids[flag]) << flag
    return bits


@rule
def brand_views(person: int, archetype: Record, aisle: Record) -> tuple[int, int]:
    """The aisle's brands that they avoid, and those that they like. A view of a brand holds in every aisle."""
    key, avoided, liked = subkey(person, rng.BRANDS), 0, 0
    for brand in range(aisle.n_brands):
        view = uniform(key, aisle.brand_key[brand])
        avoided |= int(view < archetype.avoids_brands) << brand
        liked |= int(view >= 1 - archetype.likes_brands) << brand
    if archetype.known.is_person:
        avoided, liked = named_brands(archetype.known, aisle)
    return avoided, liked & ~avoided


@rule
def lasting_ideal(person: int, archetype: Record, aisle: Record, attribute: int) -> int:
    """Their taste from other aisles, if the attribute carries over and this aisle offers it, or else one of its own."""
    shown = logged_ideal(archetype.known, aisle, attribute)
    if shown != NONE:
        return shown
    own = aisle.ideal_lots[attribute, below(LOTS, person, aisle.attribute_key[attribute])]
    carried = max(aisle.carried[attribute], 0)
    taste = archetype.taste_lots[carried, int(LOTS * part(subkey(person, rng.TASTE), carried))]
    offered = aisle.value_of[carried, taste]
    return whole(offered if (aisle.carried[attribute] != NONE) & (offered != MISSING) else own)


@rule
def present_self(need: Record, aisle: Record, attribute: int) -> int:
    """Whose lasting taste they have now. A move or the season swaps it for a stranger's."""
    carried, person = aisle.carried[attribute], need.person
    trait = aisle.attribute_key[attribute] if carried == NONE else carried
    for move in range(need.life.moves):
        stranger = subkey(subkey(need.person, rng.MOVED), move)
        person = stranger if uniform(subkey(stranger, rng.MOVED), trait) < MOVE_CHANGES else person
    if need.life.seasonal and uniform(subkey(need.person, rng.SEASON), trait) < need.life.seasonal:
        person = subkey(person, rng.SEASON)
    return whole(person)


@rule
def _draw_preferences(need: Record, key: int, aisle: Record, archetypes: Records) -> None:
    recipient = subkey(need.key, rng.RECIPIENT)
    whim = subkey(key, rng.PREFERENCE)  # What is new for this visit is drawn as a stranger's lasting taste.
    need.level[:] = 0
    need.weight[:] = 0.0
    need.ideal[:] = 0
    for attribute in range(aisle.n_attributes):
        lasts = uniform(subkey(key, rng.LASTING), attribute) < max(LASTING_SHARE[need.occasion], need.life.settled)
        user = recipient if need.occasion == GIFT else present_self(need, aisle, attribute)
        source = user if lasts else whim
        lot = below(LOTS, subkey(source, rng.PREFERENCE), aisle.attribute_key[attribute])
        ideal = lasting_ideal(source, archetype_of(source, archetypes), aisle, attribute)
        against_their_rules = aisle.implied_flags[attribute, ideal] & need.forbidden
        need.ideal[attribute], need.level[attribute] = (
            ideal,
            0 if against_their_rules else aisle.level_lots[attribute, lot],
        )
        need.weight[attribute] = aisle.weight[attribute, need.level[attribute]]


@rule
def _share_focus(need: Record) -> None:
    per_lot, below_it = total(need.weight) / FOCUS_LOTS, 0.0
    need.focus[:] = 0
    for attribute in range(len(need.weight)):
        below_it += need.weight[attribute]
        for lot in range(FOCUS_LOTS):
            need.focus[lot] += (lot + 0.5) * per_lot > below_it


@rule
def _budget_rung(need: Record, archetype: Record, aisle: Record, wobble: float) -> int:
    if archetype.known.budget_cents[0]:
        rung = stated_rung(archetype.known, aisle, uniform(need.person, rng.BUDGET))
        return min(max(rung, 0) + int(need.life.income * N_BUDGETS), N_BUDGETS - 1)
    height = usual_budget(need.person, archetype) + need.life.income + wobble
    return min(max(int(height * N_BUDGETS), 0), N_BUDGETS - 1)


@rule
def strip_to_usual(need: Record, tables: Tables) -> None:
    """Leave only what lasts: what they would want for themselves, with no whim."""
    aisle, archetype = tables.aisles[need.aisle], archetype_of(need.person, tables.archetypes)
    need.occasion, need.life.settled = OWN_USE, 1.0
    need.avoided, need.liked = brand_views(need.person, archetype, aisle)
    need.forbidden = (forbidden_flags(need.person, archetype) | need.life.forbidden) & aisle.flag_bits
    need.budget = _budget_rung(need, archetype, aisle, 0.0)
    _draw_preferences(need, need.key, aisle, tables.archetypes)
    survey(need, aisle, tables.truths[shelf(aisle)])


@rule
def draw_need(need: Record, person: int, key: int, aisle_index: int, tables: Tables) -> None:
    """A need with several acceptable products that really differ, relaxing the constraints if redrawing fails."""
    aisle, archetype = tables.aisles[aisle_index], archetype_of(person, tables.archetypes)
    need.person, need.key, need.aisle = person, key, aisle_index
    need.occasion = draw_occasion(key)
    need.patience = archetype.patience * attention_factor(person, rng.PATIENCE)
    need.avoided, need.liked = brand_views(person, archetype, aisle)
    need.forbidden = (forbidden_flags(person, archetype) | need.life.forbidden) & aisle.flag_bits
    choices, is_relaxed = 0, False
    for attempt in range(2 * ATTEMPTS):
        attempt_key = subkey(subkey(key, rng.ATTEMPT), attempt)
        _draw_preferences(need, attempt_key, aisle, tables.archetypes)
        need.budget = _budget_rung(need, archetype, aisle, BUDGET_WOBBLE * normal(attempt_key, rng.BUDGET))
        # What a real person has stated gives way only if it leaves too little to choose from, and the budget first.
        is_relaxed |= attempt >= ATTEMPTS and (choices < MIN_ACCEPTABLE or not archetype.known.is_person)
        if is_relaxed:
            need.budget = N_BUDGETS - 1
            if not archetype.known.is_person or (attempt > ATTEMPTS and choices < MIN_ACCEPTABLE):
                need.avoided, need.forbidden = 0, 0
        choices = survey(need, aisle, tables.truths[shelf(aisle)])
        spread = need.best_utility - need.worst_utility
        if choices >= MIN_ACCEPTABLE and spread >= MIN_SPREAD and total(need.weight) > 0:
            break
    _share_focus(need)


@rule
def draw_person(key: int, split_key: int, archetypes: Records) -> int:
    """One of this split. Loading a world checks that there is one."""
    person = subkey(key, rng.PERSON)
    while 0 != archetype_of(person, archetypes).known.split_key != split_key:
        person = subkey(person, rng.PERSON)
    return person


@rule
def would_come(person: int, aisle: Record, tables: Tables) -> bool:
    """A real person keeps away from an aisle where their budget and rules leave too little."""
    archetype = archetype_of(person, tables.archetypes)
    return not archetype.known.is_person or can_shop(archetype, aisle, tables.truths)


@rule
def open_aisle(wanted: int, key: int, person: int, tables: Tables) -> int:
    """The aisle wanted if they would come to it, or else another."""
    for attempt in range(4 * ATTEMPTS):
        if would_come(person, tables.aisles[wanted], tables):
            return wanted
        wanted = below(len(tables.aisles), subkey(key, rng.CATEGORY), attempt)
    return whole(archetype_of(person, tables.archetypes).known.home)


@rule
def draw_task(need: Record, split_key: int, task: int, tables: Tables) -> None:
    """Who comes, and what for. It depends on the world, the split and the task number alone."""
    person = draw_person(subkey(split_key, task), split_key, tables.archetypes)
    key, known = subkey(person, rng.VISIT), archetype_of(person, tables.archetypes).known
    aisle = below(len(tables.aisles), key, rng.CATEGORY)
    if known.n_haunts and uniform(key, rng.HOUSEHOLD) < HAUNTED_SHARE:
        aisle = whole(known.haunts[below(known.n_haunts, key, rng.CATEGORY)].aisle)
    draw_need(need, person, key, open_aisle(aisle, key, person, tables), tables)
