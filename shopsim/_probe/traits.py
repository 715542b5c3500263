"""A shopper's lasting traits, read from the rules that the environment plays by."""

from functools import cache, cached_property

import numpy as np

from shopsim._rules import chance
from shopsim._rules.chance import part, subkey
from shopsim._rules.compile import entry
from shopsim._rules.need import archetype_of, brand_views, forbidden_flags, usual_budget
from shopsim._rules.state import pack_settings
from shopsim._types.catalog import CARRIED, FLAGS
from shopsim._types.config import configure
from shopsim._visit.world import World
from shopsim._world.layout import LOTS, N_CARRIED, NONE, Records

BANDS = ("bargain", "modest", "comfortable", "premium")  # Quarters of the ladder of budgets.
TOPICS = (*CARRIED, "rule", "budget", "brand")
Traits = dict[str, tuple[str, ...]]  # For each topic, the values that hold. Rules and brands may have none, or several.


@entry
def _person(split_key: int, task: int) -> int:
    return subkey(subkey(split_key, task), chance.PERSON)


@entry
def _read(tastes: Records, avoided: Records, person: int, aisles: Records, archetypes: Records) -> tuple[int, float]:
    archetype = archetype_of(person, archetypes)
    for carried in range(N_CARRIED):
        tastes[carried] = archetype.taste_lots[carried, int(LOTS * part(subkey(person, chance.TASTE), carried))]
    for aisle in range(len(aisles)):
        avoided[aisle] = brand_views(person, archetype, aisles[aisle])[0]
    return forbidden_flags(person, archetype), usual_budget(person, archetype)


@cache
def _split_key(split: str) -> int:
    return int(pack_settings(configure({"split": split}))["split_key"][0])


def person_of(split: str, task: int) -> int:
    """The key of the shopper who comes in this task."""
    return int(_person(_split_key(split), task))


class Market:
    """A world as the probes see it: which values each category offers, and which of them a person holds to."""

    def __init__(self, world: World) -> None:
        self._tables, self._aisles = world.tables, world.catalog._aisle_list
        self.categories = world.catalog.categories
        self.offers: dict[str, dict[str, tuple[str, ...]]] = {topic: {} for topic in TOPICS}
        self._tastes: dict[tuple[int, int], str] = {}
        self._implied: dict[tuple[str, str], int] = {}
        for aisle, record in zip(self._aisles, world.tables.aisles, strict=True):
            name = aisle.category.name
            for topic, values in (("rule", FLAGS), ("budget", BANDS), ("brand", aisle.brands)):
                self.offers[topic][name] = values
            for carried, index in enumerate(record["carrier"]):
                if index == NONE:
                    continue
                topic = CARRIED[carried]
                self.offers[topic][name] = values = aisle.category.attributes[index].values
                for place, value in enumerate(values):
                    self._tastes[carried, int(record["taste_of"][carried, place])] = value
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

    def traits(self, person: int) -> Traits:
        tastes, avoided = np.zeros(N_CARRIED, np.int64), np.zeros(len(self._aisles), np.int64)
        forbidden, budget = _read(tastes, avoided, person, self._tables.aisles, self._tables.archetypes)
        traits: Traits = {}
        for carried, (topic, taste) in enumerate(zip(CARRIED, tastes.tolist(), strict=True)):
            value = self._tastes[carried, taste]
            # As in a visit, a taste that breaks their own rules carries no weight.
            traits[topic] = () if self._implied[topic, value] & forbidden else (value,)
        shunned = {
            brand
            for aisle, bits in zip(self._aisles, avoided.tolist(), strict=True)
            if bits
            for slot, brand in enumerate(aisle.brands)
            if bits >> slot & 1
        }
        return traits | {
            "rule": tuple(flag for slot, flag in enumerate(FLAGS) if forbidden >> slot & 1),
            "budget": (BANDS[min(int(budget * len(BANDS)), len(BANDS) - 1)],),
            "brand": tuple(sorted(shunned)),
        }
