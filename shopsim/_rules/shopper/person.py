"""A person and what lasts about them. A person is only a key: each of their traits is a hash of it."""

from shopsim._catalog.layout import CDF_POINTS, MISSING, N_FLAGS, NONE, Record, Records
from shopsim._rules import codes, rng
from shopsim._rules.bit_sets import has, whole
from shopsim._rules.compile import rule
from shopsim._rules.rng import below, member, part, subkey, uniform
from shopsim._rules.shopper.real_people import logged_ideal, named_brands

MOVE_CHANGES = 0.5  # The share of lasting tastes that a move changes.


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
def lives_alone(person: int, archetype: Record) -> bool:
    """Whether nobody else uses their account."""
    has_toddler = has(forbidden_flags(person, archetype), codes.SMALL_PARTS)
    return not has_toddler and uniform(person, rng.HOUSEHOLD) < archetype.lives_alone


@rule
def household_of(person: int, archetype: Record, later_flags: int) -> int:
    """The set of members of their household. It agrees with their flags, those that they came to forbid later too."""
    flags, alone = forbidden_flags(person, archetype) | later_flags, lives_alone(person, archetype)
    members = int(has(flags, codes.SMALL_PARTS)) << codes.TODDLER
    members |= int(alone and not members) << codes.ALONE
    members |= int(not alone and uniform(person, rng.CHILDREN) < archetype.older_children) << codes.OLDER_CHILDREN
    pet = codes.DOG if uniform(person, rng.PET) < archetype.dog_share else codes.CAT
    return members | int(has(flags, codes.PET_HAZARD)) << pet


@rule
def draw_circumstance(circumstance: Record, person: int, household: int, moves: int) -> int:
    """Their value of a circumstance, among those that can be true of their household. A move draws some anew."""
    key = subkey(subkey(person, rng.CIRCUMSTANCE), moves * circumstance.changes_with_a_move)
    drawn, odds = 0, 0.0
    for value in range(circumstance.n_values):
        if circumstance.with_members[value] & ~household == 0 and circumstance.without_members[value] & household == 0:
            odds += circumstance.popularity[value]
            if uniform(subkey(key, value), circumstance.key) * odds < circumstance.popularity[value]:
                drawn = value
    return drawn


@rule
def settled_ideal(person: int, moves: int, implied: int, category: Record, attribute: int) -> int:
    """Their ideal among the values that a circumstance implies, or else their lasting value of an essential.

    A size that is stocked is that of their body, and never changes. A move may change any other essential.
    """
    key = subkey(subkey(person, rng.REQUIREMENT), 0 if has(category.stocked, attribute) else moves)
    if implied:
        return member(implied, key, category.attribute_key[attribute])
    return whole(category.ideal_table[attribute, below(CDF_POINTS, key, category.attribute_key[attribute])])
