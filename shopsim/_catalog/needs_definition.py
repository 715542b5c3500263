"""The `needs` section of a category's definition: circumstances, essentials and stocked values.

`docs/category-format.md` describes it.
"""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Annotated, Any, Protocol

from pydantic import BeforeValidator, Field

from shopsim._catalog.circumstances import CircumstanceDefinition, Member, shared_circumstances
from shopsim._catalog.definitions import (
    PLACEHOLDER,
    AttributeDefinition,
    CategoryDefinition,
    Importance,
    Text,
    room_for_products,
)
from shopsim._catalog.examples import ExamplesDefinition, check_examples
from shopsim._types.catalog import MAX_CIRCUMSTANCES
from shopsim._types.config import Strict
from shopsim._types.errors import InputError, unknown, within

MAX_ESSENTIALS = 2


def _written_out(given: Any) -> Any:
    """A circumstance without values of its own is a shared one, to which the category adds what it implies."""
    if not isinstance(given, Mapping) or "values" in given:
        return given
    shared, implies = shared_circumstances(), given.get("implies", {})
    if not isinstance(given.get("name"), str) or given["name"] not in shared:
        raise ValueError(f"{unknown('shared circumstance', given.get('name'), shared)} Or give it values of its own.")
    whole = shared[given["name"]].model_dump(by_alias=True)
    values = {value["name"]: value for value in whole["values"]}
    if not isinstance(implies, Mapping):
        raise ValueError("implies must map values to what they imply, like {rainy: {material: nylon}}")
    for name, implications in implies.items():
        if name not in values:
            raise ValueError(f"implies: {unknown(given['name'] + ' value', name, values)}")
        values[name]["implies"] = implications
    return whole | {key: value for key, value in given.items() if key != "implies"}


Circumstances = Annotated[
    tuple[Annotated[CircumstanceDefinition, BeforeValidator(_written_out)], ...], Field(max_length=MAX_CIRCUMSTANCES)
]


class _Implied(Protocol):
    """What is needed of an attribute to check the circumstances that bear on it."""

    @property
    def label(self) -> str: ...
    @property
    def scale(self) -> str: ...
    @property
    def value_names(self) -> tuple[str, ...]: ...


class Needs(Strict):
    """What version 1 adds to a category. The first six keys change the category's own."""

    products: Annotated[int, Field(ge=2, le=100_000)] = 1000
    uses: tuple[Text, ...] = ()
    title: Text | None = None
    attributes: tuple[AttributeDefinition, ...] = ()  # Each replaces the attribute of its name, or is added.
    without: tuple[str, ...] = ()  # Attributes to leave out.
    importance: dict[str, Importance] = Field(default_factory=dict)  # For attributes that change in nothing else.
    held_out: bool = False
    households: tuple[Member, ...] = ()  # If any are named, only a household with one of them shops here.
    essentials: Annotated[tuple[str, ...], Field(max_length=MAX_ESSENTIALS)] = ()
    # For some essentials, the share of their values that each product offers.
    stocked: dict[str, Annotated[float, Field(gt=0, le=1)]] = Field(default_factory=dict)
    directions: dict[str, tuple[Text, Text]] = Field(default_factory=dict)  # The words for less and for more.
    circumstances: Circumstances = ()
    examples: ExamplesDefinition = ExamplesDefinition()


def with_needs(definition: CategoryDefinition) -> tuple[CategoryDefinition, Needs]:
    """The definition as version 1 has it, and its checked `needs`. An error names the key and the remedy."""
    if definition.needs is None:
        return definition, Needs()
    needs = Needs._checked(definition.needs, "needs")
    attributes = {each.name: each for each in (*definition.attributes, *needs.attributes)}
    _require_among("needs.without", "attribute", needs.without, attributes)
    attributes = {name: each for name, each in attributes.items() if name not in needs.without}
    _require_among("needs.importance", "attribute", needs.importance, attributes)
    for name, importance in needs.importance.items():
        attributes[name] = attributes[name].model_copy(update={"importance": importance})
    # The category's own check would blame its own `products`, which is not the one that counts here.
    if needs.products > (room := room_for_products(attributes.values())):
        raise InputError(
            f"needs.products: the attributes leave room for {room} different products, not {needs.products}. "
            "Give needs.products a lower number, or add attributes or values."
        )
    changes = {
        "products": needs.products,
        "title": needs.title or definition.title,
        "attributes": [*attributes.values()],
    }
    changed = CategoryDefinition._checked({**dict(definition), **changes}, "needs")
    _check_requirements(changed, needs, attributes)
    check_circumstances(needs.circumstances, attributes, "needs.circumstances")
    check_examples(
        needs.examples.listed(),
        {name: each.value_names for name, each in attributes.items()},
        {each.name: tuple(value.name for value in each.values) for each in needs.circumstances},
    )
    return changed.model_copy(update={"uses": list(needs.uses)}), needs


def _require_among(key: str, what: str, names: Iterable[str], valid: Collection[str]) -> None:
    for name in names:
        if name not in valid:
            none = f"{name!r} is no {what}, and this category has none. Make it one, or remove it here."
            raise InputError(f"{key}: {unknown(what, name, valid) if valid else none}")


def _check_requirements(
    definition: CategoryDefinition, needs: Needs, attributes: dict[str, AttributeDefinition]
) -> None:
    # A requirement must be one that a listing cannot have wrong, or an agent could break it through no fault.
    searchable = [name for name, each in attributes.items() if each.kind == "search"]
    _require_among("needs.essentials", "search attribute", needs.essentials, searchable)
    _require_among("needs.stocked", "essential", needs.stocked, needs.essentials)
    ordered = [name for name, each in attributes.items() if each.scale != "nominal"]
    _require_among("needs.directions", "ordinal or graded attribute", needs.directions, ordered)
    for name in needs.essentials:
        if any(name in flag.when for flag in definition.flags.values()):
            raise InputError(
                f"needs.essentials: a value of {name!r} brings a flag, so a shopper could require what they forbid. "
                "Remove it from the essentials, or from the flag's 'when'."
            )
        if name in needs.stocked and name in PLACEHOLDER.findall(definition.title):
            raise InputError(f"needs.stocked: the title names one value of {name!r}. Give needs.title without it.")


def check_circumstances(
    circumstances: Sequence[CircumstanceDefinition], attributes: Mapping[str, _Implied], key: str
) -> None:
    """Raise an InputError, which starts with the file's `key`, unless they fit the attributes and each other."""
    settled: dict[str, str] = {}
    for place, circumstance in enumerate(circumstances):
        with within(f"{key}.{circumstance.name}"):
            if circumstance.name in (*attributes, *(each.name for each in circumstances[:place])):
                raise InputError("an attribute or another circumstance has this name. Rename one.")
            _check_circumstance(circumstance, attributes, settled, is_use=place == 0)


def _check_circumstance(
    circumstance: CircumstanceDefinition,
    attributes: Mapping[str, _Implied],
    settled: dict[str, str],
    *,
    is_use: bool,
) -> None:
    """`settled` has, for each attribute, the circumstance that bears on it. This one's are added."""
    if not any(value.implies for value in circumstance.values):
        raise InputError(
            f"it names no attribute. Under 'implies', say what some value implies for one of: {', '.join(attributes)}."
        )
    if all(value.household.with_ or value.household.without for value in circumstance.values) and is_use:
        raise InputError("every value is tied to a household. Leave one without 'household', which anybody can have.")
    for value in circumstance.values:
        if is_use and not value.gift.strip():
            raise InputError(
                f"{value.name}: the first circumstance is the use. Add 'gift', which says it of a recipient, "
                "or put the use before this one."
            )
        _require_among(f"{value.name}.implies", "attribute", value.implies, attributes)
        for name, implied in value.implies.items():
            attribute = attributes[name]
            wanted = attribute.value_names[attribute.scale == "graded" :]
            _require_among(f"{value.name}.implies.{name}", "ideal value", implied, wanted)
            # A belief can then mix over each circumstance apart, which is exact and quick.
            if settled.setdefault(name, circumstance.name) != circumstance.name:
                raise InputError(
                    f"{value.name}.implies: {settled[name]!r} already bears on {name!r}. Remove it from one of the two."
                )
            for word in (attribute.label, *implied):
                if re.search(rf"(?i)(?<!\w){re.escape(word)}(?!\w)", " ".join((*value.says, value.gift))):
                    raise InputError(
                        f"{value.name}: the word {word!r} gives away what it implies. Keep it out of 'says' and 'gift'."
                    )
