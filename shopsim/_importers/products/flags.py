"""The flags that household and ethical rules test: read from a column, implied by a material, or drawn at random."""

import re
from collections.abc import Mapping

from shopsim._catalog.keyed_random import KeyedRandom
from shopsim._importers.files.table import Table
from shopsim._importers.products.attributes.infer import Inferred
from shopsim._importers.products.mapping import position_of
from shopsim._importers.values.words import header_key
from shopsim._importers.values.yes_no import read_yes_no
from shopsim._types.catalog import FLAGS

ANIMAL_DERIVED = "animal_derived"
LABELS = {
    "small_parts": "has small parts that can come off",
    "pet_hazard": "has parts that could harm a pet",
    ANIMAL_DERIVED: "contains material from animals",
    "unaudited_labor": "comes from a factory with no labor audit",
    "non_recyclable": "cannot be recycled",
}
# Without these, a household would never matter. A charge against a real brand's ethics is never made up.
_USUAL_SHARES = {"small_parts": 0.15, "pet_hazard": 0.1}
_ANIMAL = re.compile(r"\b(leather|suede|wool|cashmere|silk|fur|(duck|goose) down)\b|^down$|^down[ ,/]", re.IGNORECASE)
_IMITATION = re.compile(
    r"\b(faux|vegan|synthetic|imitation|artificial|fake|pu|no|non|steel|mineral)[ -]\w+"
    r"|\w+[ -](free|look|effect|like|alternative)\b",
    re.IGNORECASE,
)


class Flags:
    """The flags of every product in a table."""

    def __init__(self, table: Table, stated: Mapping[str, float | str]) -> None:
        named = {flag: name for flag in FLAGS for name in table.header if header_key(name) == header_key(flag)}
        sources = {**_USUAL_SHARES, **named, **stated}
        self.columns = {
            flag: position_of(name, table.header) for flag, name in sources.items() if isinstance(name, str)
        }
        self.shares = {flag: share for flag, share in sources.items() if not isinstance(share, str) and share}
        self.reads_materials = ANIMAL_DERIVED not in sources
        self.bits = [0] * len(table)
        for flag, at in self.columns.items():
            marked, bit = read_yes_no(table.column(at)), 1 << FLAGS.index(flag)
            self.bits = [bits | bit * is_marked for bits, is_marked in zip(self.bits, marked, strict=True)]
        for flag, share in self.shares.items():
            uniform, bit = KeyedRandom("flag", flag).uniform, 1 << FLAGS.index(flag)
            self.bits = [bits | bit * (uniform() < share) for bits in self.bits]

    def of(self, products: list[int], attributes: list[Inferred]) -> list[tuple[str, ...]]:
        bits, animal = [self.bits[product] for product in products], 1 << FLAGS.index(ANIMAL_DERIVED)
        for one in attributes if self.reads_materials else ():
            if codes := _animal_values(one):
                bits = [each | animal * (code in codes) for each, code in zip(bits, one.codes, strict=True)]
        names = {each: tuple(flag for at, flag in enumerate(FLAGS) if each >> at & 1) for each in set(bits)}
        return [names[each] for each in bits]


def _animal_values(inferred: Inferred) -> list[int]:
    """The values that say outright that the product is made from an animal."""
    attribute = inferred.attribute
    if attribute.kind != "search" or re.search("color|shade", attribute.name):
        return []
    return [code for code, value in enumerate(attribute.values) if _ANIMAL.search(_IMITATION.sub("", value))]
