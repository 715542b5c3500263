"""A shopper's lasting traits, read from the rules that the environment plays by."""

from functools import cache, cached_property

import numpy as np

from shopsim._catalog.layout import CATEGORY, EVENT, MISSING, N_CARRIED, NO_TASTE, NONE, Record, Records
from shopsim._rules import entry_points
from shopsim._rules.bit_sets import has
from shopsim._rules.compile import entry, rule
from shopsim._rules.episode import EXCHANGE
from shopsim._rules.parameters import pack_settings
from shopsim._rules.records import VISIT
from shopsim._rules.shopper.person import (
    archetype_of,
    brand_views,
    draw_circumstance,
    forbidden_flags,
    household_of,
    lasting_ideal,
    settled_ideal,
    usual_budget,
)
from shopsim._types.catalog import CARRIED, FLAGS
from shopsim._types.config import configure
from shopsim._world.world import World

BANDS = ("bargain", "modest", "comfortable", "premium")  # Quarters of the ladder of budgets.
TOPICS = (*CARRIED, "rule", "budget", "brand")
Traits = dict[str, tuple[str, ...]]  # For each topic, the values that hold. Rules and brands may have none, or several.
_FIRST_TASTE = MISSING + 1  # So that no taste's number reads as a missing value.


@rule
def _is_overruled(person: int, household: int, category: Record, carried: int, taste: int) -> bool:
    """Whether the category offers their taste, and yet their lasting circumstances or an essential call for another."""
    attribute, value = category.carrier[carried], category.value_of[carried, taste]
    if attribute == NONE or value == MISSING:
        return False
    implied = 0
    if category.settled_by[attribute] != NONE:
        circumstance = category.circumstances[category.settled_by[attribute]]
        implied = int(circumstance.implies[draw_circumstance(circumstance, person, household, 0), attribute])
    is_settled = implied != 0 or has(category.essentials, attribute)
    return is_settled and settled_ideal(person, 0, implied, category, attribute) != value


@entry
def _read(
    tastes: Records, avoided: Records, person: int, categories: Records, every_taste: Records, archetypes: Records
) -> tuple[int, float]:
    """Fill in their tastes, or NONE, and the brands that they avoid. Returns their flags and their usual budget."""
    archetype = archetype_of(person, archetypes)
    household = household_of(person, archetype, 0)
    for carried in range(N_CARRIED):
        tastes[carried] = taste = lasting_ideal(person, archetype, every_taste[0], carried) - _FIRST_TASTE
        for index in range(len(categories) if taste >= 0 else 0):
            if _is_overruled(person, household, categories[index], carried, taste):
                tastes[carried] = NONE  # A chat says that it holds for all that they buy.
    for index in range(len(categories)):
        avoided[index] = brand_views(person, archetype, categories[index])[0]
    return forbidden_flags(person, archetype), usual_budget(person, archetype)


def _every_taste() -> Records:
    """A category that offers every taste, so that the rules never fall back on one of the category's own."""
    category = np.zeros(1, CATEGORY)
    category["carried"][0, :N_CARRIED] = range(N_CARRIED)
    category["value_of"] = _FIRST_TASTE + np.arange(category["value_of"].shape[-1])
    return category


@cache
def _settings(split: str) -> Records:
    return pack_settings(configure({"split": split}))


class Market:
    """A world as the chats see it: which values each category offers, and which of them a person holds to.

    It leaves out the categories that are held out, and those that only some households shop in.
    """

    def __init__(self, world: World) -> None:
        self.world, self._tables, self._assortments = world, world.tables, world.catalog._assortment_list
        self.categories, self._every_taste = world.catalog.categories, _every_taste()
        self.offers: dict[str, dict[str, tuple[str, ...]]] = {topic: {} for topic in TOPICS}
        self._tastes: dict[tuple[int, int], str] = {}
        self._implied: dict[tuple[str, str], int] = {}
        for assortment, record in zip(self._assortments, world.tables.categories, strict=True):
            if record["held_out"] or record["households"]:
                continue
            name = assortment.category.name
            for topic, values in (("rule", FLAGS), ("budget", BANDS), ("brand", assortment.brands)):
                self.offers[topic][name] = values
            for carried, index in enumerate(record["carrier"]):
                if index == NONE or (record["n_circumstances"] and record["settled_by"][index] == 0):
                    continue  # What the thing is for changes between visits, so what it settles is no lasting taste.
                topic = CARRIED[carried]
                self.offers[topic][name] = values = assortment.category.attributes[index].values
                for place, value in enumerate(values):
                    if (taste := int(record["taste_of"][carried, place])) != NO_TASTE:
                        self._tastes[carried, taste] = value
                    flags = int(record["implied_flags"][index, place])
                    self._implied[topic, value] = self._implied.get((topic, value), 0) | flags

    @cached_property
    def sellers(self) -> dict[tuple[str, str], list[str]]:
        """For a topic and a value, the categories that offer it."""
        found: dict[tuple[str, str], list[str]] = {}
        for topic, offers in self.offers.items():
            for category, values in offers.items():
                for value in values:
                    found.setdefault((topic, value), []).append(category)
        return found

    def person(self, split: str, task: int) -> int:
        """The key of the shopper who comes in this task."""
        visits, no_history = np.zeros(1, VISIT), (np.zeros(0, EVENT), np.zeros(0, np.int8))
        entry_points.draw(visits, *no_history, task, np.empty(1, EXCHANGE), self._tables, _settings(split))
        return int(visits["need"]["person"][0])

    def traits(self, person: int) -> Traits:
        tastes, avoided = np.zeros(N_CARRIED, np.int64), np.zeros(len(self._assortments), np.int64)
        forbidden, budget = _read(
            tastes, avoided, person, self._tables.categories, self._every_taste, self._tables.archetypes
        )
        traits: Traits = {}
        for carried, (topic, taste) in enumerate(zip(CARRIED, tastes.tolist(), strict=True)):
            value = self._tastes.get((carried, taste))  # A catalog need not have the attribute.
            # As in a visit, a taste that breaks their own rules carries no weight.
            traits[topic] = () if value is None or self._implied[topic, value] & forbidden else (value,)
        shunned = {
            brand
            for assortment, bits in zip(self._assortments, avoided.tolist(), strict=True)
            if bits
            for slot, brand in enumerate(assortment.brands)
            if bits >> slot & 1
        }
        traits |= {
            "rule": tuple(flag for slot, flag in enumerate(FLAGS) if forbidden >> slot & 1),
            "budget": (BANDS[min(int(budget * len(BANDS)), len(BANDS) - 1)],),
            "brand": tuple(sorted(shunned)),
        }
        return {topic: tuple(each for each in held if (topic, each) in self.sellers) for topic, held in traits.items()}
