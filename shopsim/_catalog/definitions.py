"""The YAML format that defines a category. `docs/category-format.md` describes it."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import pairwise, permutations
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, StringConstraints, model_validator

from shopsim._catalog.english import with_article
from shopsim._types.catalog import FLAGS, MAX_ATTRIBUTES, MAX_VALUES, RESERVED_NAMES, Kind, Scale
from shopsim._types.config import Share, Strict
from shopsim._types.errors import unknown

FORMAT = 1
PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
# No two products may be alike, and a twin needs a free combination of values next to its sibling's.
COMBINATIONS_PER_PRODUCT = 4

Tier = Literal["budget", "mid", "premium"]


def _refuse_separators(text: str) -> str:
    if re.search(r"[,=|()\[\]{}]", text):
        raise ValueError(f"{text!r} may not contain a comma, a bracket, '=' or '|', which text actions use")
    return text


def _require_snake_case(name: str) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9_]*", name):
        raise ValueError(f"{name!r} should be in snake_case, like 'seat_height'")
    return name


def refuse_repeats(what: str, names: Iterable[str]) -> None:
    for name, count in Counter(name.lower() for name in names).items():
        if count > 1:
            raise ValueError(f"The {what} {name!r} occurs {count} times. Rename or remove all but one.")


Importance = Annotated[int, Field(ge=1, le=4, strict=True)]  # From 1 (minor) to 4 (decisive for most).
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Plain = Annotated[Text, AfterValidator(_refuse_separators)]
Name = Annotated[str, AfterValidator(_require_snake_case)]
Cents = Annotated[int, Field(ge=200, le=10**9)]


class ValueDefinition(Strict):
    """One value of an attribute."""

    name: Plain
    phrase: Plain | None = None  # Replaces the attribute's phrase for this value.
    synonyms: tuple[Text, ...] = ()
    popularity: Annotated[float, Field(ge=0, le=10**6)] = 1.0  # How often it is wanted, relative to the others.
    markup: Annotated[float, Field(ge=-0.5, le=1)] = 0.0  # The share that it adds to a product's worth.


class AttributeDefinition(Strict):
    """One attribute of a category, with its values."""

    name: Name
    label: Text
    kind: Kind
    scale: Scale = "nominal"
    importance: Importance
    phrase: Text = "{}"  # How a value is worded, with `{}` where it goes.
    synonyms: tuple[Text, ...] = ()
    guide: str = ""  # What a buying guide says about it. For credence attributes only.
    values: list[ValueDefinition]

    @property
    def value_names(self) -> tuple[str, ...]:
        return tuple(value.name for value in self.values)

    @property
    def phrases(self) -> tuple[str, ...]:
        return tuple(value.phrase or self._fill(value.name) for value in self.values)

    def _fill(self, value: str) -> str:
        return re.sub(r"\ba \{\}", lambda _: with_article(value), self.phrase).replace("{}", value)

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.name in RESERVED_NAMES:
            raise ValueError(f"The name {self.name!r} is reserved. Avoid: {', '.join(RESERVED_NAMES)}.")
        if not 2 <= len(self.values) <= MAX_VALUES:
            raise ValueError(f"{self.name!r} needs 2 to {MAX_VALUES} values, not {len(self.values)}")
        refuse_repeats("value", self.value_names)
        if "{}" not in self.phrase:
            raise ValueError(f"The phrase of {self.name!r} needs '{{}}' where the value goes, as in 'a {{}} finish'")
        for phrase in self.phrases:
            _refuse_separators(phrase)
        if bool(self.guide.strip()) != (self.kind == "credence"):
            raise ValueError(f"{self.name!r} is of kind {self.kind}: credence attributes, and no others, need a guide")
        if not any(value.popularity for value in self.values):
            raise ValueError(f"Some value of {self.name!r} needs a popularity above 0")
        if self.scale == "graded":
            self._check_grades()
        return self

    def _check_grades(self) -> None:
        if len(self.values) < 3:
            raise ValueError(f"{self.name!r} is graded, so it needs at least 3 values, from worst to best")
        if self.values[0].popularity:
            raise ValueError(f"{self.name!r} is graded, so its first and worst value needs 'popularity: 0'")
        if any(worse.markup >= better.markup for worse, better in pairwise(self.values)):
            raise ValueError(f"{self.name!r} is graded, so each value needs a higher markup than the one before")


def room_for_products(attributes: Iterable[AttributeDefinition]) -> int:
    """The most products that a category with these attributes can have."""
    return math.prod(len(attribute.values) for attribute in attributes) // COMBINATIONS_PER_PRODUCT


class FlagDefinition(Strict):
    """Which products of a category have a flag."""

    label: Text  # Words that complete "It ...".
    share: Share = 0.0  # The share of product families that get it at random.
    # By attribute, the values that always bring the flag.
    when: dict[str, Annotated[list[str], Field(min_length=1)]] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not self.share and not self.when:
            raise ValueError("No product would have this flag. Give it a 'share', a 'when', or both.")
        return self


class CategoryDefinition(Strict):
    """One category file: its attributes, brands and prices, and how many products to generate."""

    format: int
    name: Name
    label: Text
    phrase: Text
    synonyms: tuple[Text, ...] = ()
    uses: Annotated[list[Text], Field(min_length=1)]
    id_prefix: Annotated[str, StringConstraints(pattern=r"^[A-Z]{1,4}$")]
    title: Text
    products: Annotated[int, Field(ge=2, le=100_000)] = 420
    currency: Text = "$"
    min_price_cents: Cents
    max_price_cents: Cents
    brands: Annotated[dict[Plain, Tier], Field(min_length=1)]
    flags: dict[str, FlagDefinition] = Field(default_factory=dict)
    praise: tuple[Text, ...] = ()
    gripes: tuple[Text, ...] = ()
    attributes: list[AttributeDefinition]
    since_version: Annotated[int, Field(ge=0, strict=True)] = 0  # Earlier versions leave it out of its folder.
    needs: Any = None  # What version 1 adds, which `needs_definition.py` checks. Version 0 ignores it.

    @model_validator(mode="before")
    @classmethod
    def _check_format(cls, data: Any) -> Any:
        """Check the format number before all else, since other complaints about another format would mislead."""
        if not isinstance(data, Mapping) or "format" not in data:
            raise ValueError(f"This is not a category definition, which is a mapping that has 'format: {FORMAT}'.")
        if type(data["format"]) is not int or data["format"] != FORMAT:
            raise ValueError(
                f"This file has format {data['format']!r}, and this version of shopsim reads only format {FORMAT}."
            )
        return data

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.min_price_cents >= self.max_price_cents:
            raise ValueError("min_price_cents should be below max_price_cents")
        refuse_repeats("brand", self.brands)
        self._check_attributes()
        self._check_phrases()
        self._check_title()
        self._check_flags()
        return self

    def _check_attributes(self) -> None:
        if not 1 <= len(self.attributes) <= MAX_ATTRIBUTES:
            raise ValueError(f"A category needs 1 to {MAX_ATTRIBUTES} attributes, not {len(self.attributes)}")
        refuse_repeats("attribute", (attribute.name for attribute in self.attributes))
        room = room_for_products(self.attributes)
        if self.products > room:
            raise ValueError(
                f"These attributes leave room for {room} different products, not {self.products}. "
                "Lower 'products', or add attributes or values."
            )

    def _check_phrases(self) -> None:
        """Refuse a phrase that equals or contains another, since a reply that used it would be ambiguous."""
        phrases = [phrase.lower() for attribute in self.attributes for phrase in attribute.phrases]
        refuse_repeats("phrase", phrases)
        for inner, outer in permutations(phrases, 2):
            if inner in outer:
                raise ValueError(f"The phrase {inner!r} is part of {outer!r}, so a reply would be unclear. Reword one.")

    def _check_title(self) -> None:
        if self.label.lower() not in self.title.lower():
            raise ValueError(f"The title should contain the label {self.label!r}, so that a search finds it")
        for name in PLACEHOLDER.findall(self.title):
            self._search_attribute(name, "title")

    def _check_flags(self) -> None:
        for flag, definition in self.flags.items():
            if flag not in FLAGS:
                raise ValueError(f"flags: {unknown('flag', flag, FLAGS)}")
            for name, values in definition.when.items():
                valid = self._search_attribute(name, f"flags.{flag}.when").value_names
                for value in values:
                    if value not in valid:
                        raise ValueError(f"flags.{flag}.when.{name}: {unknown('value', value, valid)}")

    def _search_attribute(self, name: str, key: str) -> AttributeDefinition:
        """Look up an attribute that a title or flag names, which must be a search attribute.

        Titles and flags are public and exact, so any other kind of attribute would leak its true value.
        """
        public = {attribute.name: attribute for attribute in self.attributes if attribute.kind == "search"}
        if name not in public:
            raise ValueError(f"{key}: {unknown('search attribute', name, public)}")
        return public[name]
