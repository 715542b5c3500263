"""A shopper's hidden preferences in words, for the report's transcripts and for `shopsim demo`."""

from typing import Any, NamedTuple

from shopsim._types.catalog import Category


class Wish(NamedTuple):
    """One preference, ready to print."""

    label: str  # The attribute's.
    ideal: str  # The value that they want, with "or better" on a graded scale.
    weight: str  # Its share of the weight of all their preferences, as a percentage.
    formed: bool
    required: bool
    follows_from: str | None  # The label of the circumstance that settles it.

    @property
    def standing(self) -> str:
        """How much it counts, in words. An essential has no weight, since every acceptable product meets it."""
        parts = ["required"] * self.required + [f"{self.weight} of the weight"] * (
            self.weight != "0%" or not self.required
        )
        return ", ".join(parts)


def wishes(hidden: dict[str, Any], category: Category) -> dict[str, Wish]:
    """Word the preferences in a visit's `truth`, under their attributes' names and the weightiest first."""
    attributes = {attribute.name: attribute for attribute in category.attributes}
    labels = {circumstance.name: circumstance.label for circumstance in category.circumstances}
    total, found = sum(each["weight"] for each in hidden["preferences"].values()) or 1, {}
    for name, each in sorted(hidden["preferences"].items(), key=lambda pair: -pair[1]["weight"]):
        ideal = each["ideal"] + " or better" * (attributes[name].scale == "graded")
        found[name] = Wish(
            label=attributes[name].label,
            ideal=ideal,
            weight=f"{each['weight'] / total:.0%}",
            formed=each["formed"],
            required=name in hidden.get("requirements", ()),
            follows_from=labels.get(hidden.get("follows_from", {}).get(name)),
        )
    return found


def about_shopper(hidden: dict[str, Any], category: Category) -> dict[str, str]:
    """Word the style, circumstances and requirements in a visit's `truth`. Any that it lacks is empty."""
    circumstances = (f"{each.label}: {hidden['circumstances'][each.name]}" for each in category.circumstances)
    required = (f"{wish.label}: {wish.ideal}" for wish in wishes(hidden, category).values() if wish.required)
    return {
        "shopping style": hidden.get("style", ""),
        "circumstances": "; ".join(circumstances),
        "requirements": "; ".join(required),
    }
