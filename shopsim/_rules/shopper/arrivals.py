"""Who comes in each task, and for which category."""

from shopsim._catalog.layout import Record, Records
from shopsim._catalog.world_tables import Tables
from shopsim._rules import rng
from shopsim._rules.bit_sets import whole
from shopsim._rules.compile import rule
from shopsim._rules.rng import below, subkey, uniform
from shopsim._rules.shopper.need import ATTEMPTS, draw_need
from shopsim._rules.shopper.person import archetype_of, household_of
from shopsim._rules.shopper.real_people import can_shop

LOGGED_SHARE = 0.8  # Of a logged person's needs, those in a category that the log shows them in.
_PEOPLE_TRIED = 400  # In search of one who would come for a category.


@rule
def draw_person(key: int, split_key: int, archetypes: Records) -> int:
    """Draw the key of a person of this split, and of a wanted archetype. Loading a world checks that there is one."""
    person = subkey(key, rng.PERSON)
    archetype = archetype_of(person, archetypes)
    while archetype.unwanted or 0 != archetype.known.split_key != split_key:
        person = subkey(person, rng.PERSON)
        archetype = archetype_of(person, archetypes)
    return person


@rule
def would_come(person: int, category: Record, tables: Tables) -> bool:
    """Whether they would shop here. Nobody without a dog wants a dog bed, and a real person needs enough choice."""
    archetype = archetype_of(person, tables.archetypes)
    if category.households and not category.households & household_of(person, archetype, 0):
        return False
    return not archetype.known.is_person or can_shop(archetype, category, tables.truths)


@rule
def _first_wanted(category: int, key: int, categories: Records) -> int:
    """This category, or another drawn in its place if no visit is for it. Some category is always wanted."""
    while categories[category].unwanted:
        key = subkey(key, rng.CATEGORY)
        category = below(len(categories), key, rng.VISIT)
    return category


@rule
def choose_category(category: int, key: int, person: int, fallback: int, tables: Tables) -> int:
    """This category if it is wanted and they would come to it, or else another, and in the end `fallback`."""
    for attempt in range(4 * ATTEMPTS):
        category = _first_wanted(category, subkey(key, attempt), tables.categories)
        if would_come(person, tables.categories[category], tables):
            return category
        category = below(len(tables.categories), subkey(key, rng.CATEGORY), attempt)
    home = whole(archetype_of(person, tables.archetypes).known.home)
    return (
        home
        if not tables.categories[home].unwanted and would_come(person, tables.categories[home], tables)
        else fallback
    )


@rule
def draw_arrival(need: Record, split_key: int, task: int, tables: Tables) -> None:
    """Draw who comes, and for which category. It depends on the world, the split and the task number alone."""
    person = draw_person(subkey(split_key, task), split_key, tables.archetypes)
    key, known = subkey(person, rng.VISIT), archetype_of(person, tables.archetypes).known
    category = below(len(tables.categories), key, rng.CATEGORY)
    if known.n_logged_categories and uniform(key, rng.HOUSEHOLD) < LOGGED_SHARE:
        category = whole(known.logged_categories[below(known.n_logged_categories, key, rng.CATEGORY)].category)
    category = _first_wanted(category, key, tables.categories)
    # A category that is only for some households would otherwise be rare, so someone else comes for it.
    for _ in range(_PEOPLE_TRIED if tables.categories[category].households else 0):
        if would_come(person, tables.categories[category], tables):
            break
        person = draw_person(person, split_key, tables.archetypes)
    need.person, need.key = person, subkey(person, rng.VISIT)
    need.category = choose_category(category, need.key, person, category, tables)
    need.life.moves = need.life.forbidden = need.life.has_guest = 0
    need.life.seasonal = need.life.income = need.life.settled = 0.0


@rule
def draw_task(need: Record, split_key: int, task: int, tables: Tables) -> None:
    """Draw who comes, and all that they need."""
    draw_arrival(need, split_key, task, tables)
    draw_need(need, need.person, need.key, need.category, tables)
