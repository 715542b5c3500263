"""The part of a mapping that defines one category in full: its words, its attributes and what shoppers need.

It takes the place of everything that would be inferred. `docs/your-catalog.md` describes it.
"""

from typing import Annotated, Self

from pydantic import ConfigDict, Field, model_validator

from shopsim._catalog.definitions import Importance, Name, Plain, Text, refuse_repeats
from shopsim._catalog.needs_definition import MAX_ESSENTIALS, Circumstances, check_circumstances
from shopsim._types.catalog import MAX_ATTRIBUTES, MAX_VALUES, RESERVED_NAMES, Kind, Scale
from shopsim._types.config import Strict
from shopsim._types.errors import unknown

TEXT, CATEGORY = "text", "category"  # The sources that are no column: a product's words, and its own category.
Short = Annotated[Plain, Field(max_length=80)]


class Loose(Strict):
    """A strict model that takes numbers for text, since YAML reads a header such as 2024 as a number."""

    model_config = ConfigDict(coerce_numbers_to_str=True)


class MappedValue(Loose):
    """A value, and how to tell the products that have it. With neither test, it is that of all the others."""

    name: Short
    phrase: Short  # Words that complete "I'd like ..." and "It comes with ...".
    matches: Annotated[tuple[Text, ...], Field(max_length=200)] = ()  # Whole words or phrases to look for.
    up_to: float | None = None  # The greatest amount that it covers.
    synonyms: tuple[Short, ...] = ()


class MappedAttribute(Loose):
    """An attribute, and where its values are read from."""

    name: Name
    label: Short
    source: Text  # A column's header, `text` or `category`.
    kind: Kind
    scale: Scale = "nominal"
    importance: Importance = 2
    stocked: bool = False  # Whether a product offers the values of all its variants.
    synonyms: tuple[Short, ...] = ()
    guide: Annotated[str, Field(max_length=400)] = ""
    values: Annotated[tuple[MappedValue, ...], Field(min_length=2, max_length=MAX_VALUES)]

    @property
    def value_names(self) -> tuple[str, ...]:
        return tuple(value.name for value in self.values)

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.name in RESERVED_NAMES:
            raise ValueError(f"The name {self.name!r} is reserved. Avoid: {', '.join(RESERVED_NAMES)}.")
        refuse_repeats("value", self.value_names)
        if sum(not value.matches and value.up_to is None for value in self.values) > 1:
            raise ValueError(f"Only one value of {self.name!r} may have neither 'matches' nor 'up_to'")
        if self.scale == "graded" and len(self.values) < 3:
            raise ValueError(f"{self.name!r} is graded, so it needs at least 3 values, from worst to best")
        if self.guide and self.kind != "credence":
            raise ValueError(f"{self.name!r} is of kind {self.kind}, and only a credence attribute has a guide")
        return self


class CategoryMapping(Loose):
    label: Short  # What one product is called.
    phrase: Short  # What a shopper asks for.
    synonyms: tuple[Short, ...] = ()
    attributes: Annotated[tuple[MappedAttribute, ...], Field(min_length=2, max_length=MAX_ATTRIBUTES)]
    essentials: Annotated[tuple[str, ...], Field(max_length=MAX_ESSENTIALS)] = ()
    circumstances: Circumstances = ()

    @model_validator(mode="after")
    def _check(self) -> Self:
        refuse_repeats("attribute", (each.name for each in self.attributes))
        refuse_repeats("phrase", (value.phrase for each in self.attributes for value in each.values))
        refuse_repeats("essential", self.essentials)
        # A requirement must be one that a listing cannot have wrong.
        requirable = [each.name for each in self.attributes if each.kind == "search" and each.scale != "graded"]
        for name in self.essentials:
            if name not in requirable:
                raise ValueError(f"essentials: {unknown('search attribute that is not graded', name, requirable)}")
        if len(self.essentials) == len(self.attributes):
            raise ValueError("Some attribute must be no essential, or all acceptable products would be equal")
        for each in self.attributes:
            if each.stocked and each.name not in self.essentials:
                raise ValueError(f"{each.name!r} is stocked, so name it among the essentials")
        check_circumstances(self.circumstances, {each.name: each for each in self.attributes}, "circumstances")
        return self
