"""The hidden state of a visit, for analysts and the references. Agents never see it."""

import threading
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from shopsim._catalog.circumstances import MEMBERS
from shopsim._catalog.keyed_random import KeyedRandom
from shopsim._catalog.personas import Person
from shopsim._rules import codes, entry_points
from shopsim._types.catalog import FLAGS
from shopsim._types.dialogue import OCCASIONS
from shopsim._types.styles import STYLES
from shopsim._visit.visit import Visit
from shopsim._world.fact_records import members

_NAMING = threading.Lock()


def alignments(visit: Visit) -> NDArray[np.float64]:
    """The true alignment of each product of the visit's category."""
    result = np.zeros(len(visit.assortment.ids))
    entry_points.true_alignments(result, visit.records, visit.market.tables(visit.assortment, visit.context.world))
    return result


@cache
def _faker() -> Any:
    from faker import Faker

    return Faker("en_US")


def _name_and_city(person: int) -> dict[str, str]:
    with _NAMING:  # All threads share the one generator.
        _faker().seed_instance(person)
        return {"name": _faker().name(), "city": _faker().city()}


def _persona(visit: Visit) -> dict[str, Any]:
    """Describe the shopper as a person. The name, city and ages are decoration: no rule reads them."""
    world, person = visit.context.world, int(visit.records["need"]["person"][0])
    index, alone, forbidden, at_home = entry_points.household(visit.records, world.tables)
    archetype, rules = world.archetypes[index], members(forbidden, FLAGS)
    rng = KeyedRandom("persona", person)
    children = [1 + rng.below(3)] * ("small_parts" in rules)
    children += [4 + rng.below(14)] * (not alone and rng.uniform() < archetype.older_children)
    made_up: dict[str, Any] = {
        **_name_and_city(person),
        "age": archetype.ages[0] + rng.below(archetype.ages[1] - archetype.ages[0] + 1),
        "archetype": archetype.name,
        "bio": archetype.bio,
        "voice": visit.voice,
        "adults": 1 if alone else 2,
        "children_ages": children,
        "pets": [rng.choice(("cat", "dog"))] * ("pet_hazard" in rules),
        "rules": rules,
    }
    if visit.context.config._preset.needs:  # The rules draw who is at home, since circumstances depend on it.
        household = members(at_home, MEMBERS)
        ages = [1 + rng.below(3)] * ("toddler" in household) + [4 + rng.below(14)] * ("older_children" in household)
        made_up |= {"children_ages": ages, "pets": [pet for pet in ("cat", "dog") if pet in household]}
    if not isinstance(archetype, Person):
        return made_up
    stated = {"name": archetype.name, "adults": archetype.adults or made_up["adults"], "pets": list(archetype.animals)}
    return made_up | stated | {"children_ages": list(archetype.children_ages) or children}


def who_came(visit: Visit) -> dict[str, Any]:
    """The shopper's style and archetype, and their circumstances by name. It is empty in a version without them."""
    if not visit.context.config._preset.needs:
        return {}
    record, world = visit.records[0], visit.context.world
    pairs = zip(visit.assortment.category.circumstances, record["need"]["circumstances"], strict=False)
    return {
        "style": list(STYLES)[record["dialogue"]["manner"]["style"]],
        "archetype": world.archetypes[entry_points.household(visit.records, world.tables)[0]].name,
        "circumstances": {circumstance.name: circumstance.values[value] for circumstance, value in pairs},
    }


def requirements_of(visit: Visit) -> dict[str, Any]:
    """The values that they require, and the circumstance that each preference follows from, if the version has them."""
    if not visit.context.config._preset.needs:
        return {}
    need, category = visit.records["need"][0], visit.assortment.category
    packed = visit.context.world.tables.categories["circumstances"][visit.assortment.number]
    bearing = category.circumstances[: 1 if need["occasion"] == codes.GIFT else None]
    return {
        "requirements": {
            attribute.name: attribute.values[need["ideal"][index]]
            for index, attribute in enumerate(category.attributes)
            if need["required"] >> index & 1
        },
        "follows_from": {
            category.attributes[index].name: circumstance.name
            for number, circumstance in enumerate(bearing)
            for index in np.flatnonzero(packed["implies"][number, need["circumstances"][number]] * need["level"])
        },
    }


def truth(visit: Visit) -> dict[str, Any]:
    """The hidden state of a visit as plain data, which is what `env.truth()` returns."""
    record, assortment = visit.records[0], visit.assortment
    need, dialogue = record["need"], record["dialogue"]
    return {
        "task": visit.task,
        "visit": len(visit.past),
        "day": visit.day,
        "life_events": list(visit.life_events),
        "persona": _persona(visit),
        "category": assortment.category.name,
        "occasion": OCCASIONS[need["occasion"]],
        "budget_cents": int(visit.context.world.tables.categories["budget_cents"][assortment.number, need["budget"]]),
        "avoided_brands": members(need["avoided"], assortment.brands),
        "liked_brands": members(need["liked"], assortment.brands),
        "forbidden_flags": members(need["forbidden"], FLAGS),
        "preferences": {
            attribute.name: {
                "ideal": attribute.values[need["ideal"][index]],
                "weight": float(need["weight"][index]),
                "formed": not dialogue["unformed"] >> index & 1,
            }
            for index, attribute in enumerate(assortment.category.attributes)
            if need["level"][index]
        },
        "attention_s": float(dialogue["attention_s"]),
        "best_product": assortment.ids[need["best"]],
        "alignments": dict(zip(assortment.ids, alignments(visit).tolist(), strict=True)),
        "blind_alignment": visit.blind,
        "history_causes": [codes.CAUSES[cause] for cause in visit.causes[visit.history._order]],
        **({"for_a_guest": bool(need["life"]["has_guest"])} if visit.context.config.guests else {}),
        **who_came(visit),
        **requirements_of(visit),
    }
