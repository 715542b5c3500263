"""Telling the agent why a visit's alignment is 0."""

from shopsim._catalog.layout import Record
from shopsim._catalog.world_tables import Tables
from shopsim._rules import codes
from shopsim._types.catalog import FLAGS, MAX_VALUES
from shopsim._world.fact_records import members
from shopsim._world.public_catalog import Assortment

_ALWAYS_THE_SAME = {
    codes.OVER_BUDGET: "the product is over their budget",
    codes.OUT_OF_PATIENCE: "they ran out of patience, and left at their second refusal",
    codes.OUT_OF_STEPS: "the steps ran out before a recommendation",
}


def why_zero(reason: int, visit: Record, assortment: Assortment, tables: Tables) -> str:
    """Why a visit ended without an acceptable purchase.

    It tells no more than a complaint about the product would, such as the budget, since the shopper may come back.
    """
    category, need = assortment.category, visit["need"]
    if reason in _ALWAYS_THE_SAME:
        return _ALWAYS_THE_SAME[reason]
    if reason == codes.WRONG_CATEGORY:
        return f"the product is not {category.phrase}"
    product = tables.truths[assortment.first + visit["dialogue"]["purchase"]]
    if reason == codes.AVOIDED_BRAND:
        return f"they avoid the brand {assortment.brands[product['brand']]}"
    if reason == codes.MISSED_REQUIREMENT:
        missed = int(need["requirements"] & product["misses"])
        first = (missed & -missed).bit_length() - 1
        attribute = category.attributes[tables.categories["requirable"][assortment.number, first // MAX_VALUES]]
        value = attribute.values[first % MAX_VALUES] + " or better" * (attribute.scale == "graded")
        return f"the product misses their requirement on {attribute.name}, which is {value}"
    flag = members(need["forbidden"] & product["flag_bits"], FLAGS)[0]
    rule = "a household" if reason == codes.HOUSEHOLD_RULE else "an ethical"
    return f"the product {category.flags[flag]} ({flag}), which breaks {rule} rule of theirs"
