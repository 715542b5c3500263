"""A shopper's hidden preferences in words, for the report's transcripts and for `shopsim demo`."""

from typing import Any, NamedTuple

from shopsim._types.catalog import Category


class Wish(NamedTuple):
    """One preference, ready to print."""

    label: str  # The attribute's.
    ideal: str  # The value that they want, with "or better" on a graded scale.
    weight: str  # Its share of the weight of all their preferences, as a percentage.
    formed: bool


def wishes(hidden: dict[str, Any], category: Category) -> dict[str, Wish]:
    """Word the preferences in a visit's `truth`, under their attributes' names and the weightiest first."""
    attributes = {attribute.name: attribute for attribute in category.attributes}
    total, found = sum(each["weight"] for each in hidden["preferences"].values()), {}
    for name, each in sorted(hidden["preferences"].items(), key=lambda pair: -pair[1]["weight"]):
        ideal = each["ideal"] + " or better" * (attributes[name].scale == "graded")
        found[name] = Wish(attributes[name].label, ideal, f"{each['weight'] / total:.0%}", each["formed"])
    return found
