"""The schema of the mapping file, which overrides guesses about a table. `docs/your-catalog.md` describes it."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from shopsim._catalog.definitions import Plain, Text
from shopsim._importers.products.category_mapping import CategoryMapping, Loose
from shopsim._importers.products.roles import Role
from shopsim._importers.values.words import header_key
from shopsim._types.catalog import FLAGS, MAX_VALUES, Kind
from shopsim._types.config import Share
from shopsim._types.errors import InputError, unknown

Shop = Literal["plain", "shopify", "woocommerce", "merchant", "amazon", "webshop"]


class Stated(Loose):
    """What the user says of one attribute."""

    label: Plain | None = None
    kind: Kind | None = None
    importance: Annotated[int, Field(ge=1, le=4)] | None = None
    better: Literal["more", "less", "neither"] | None = None  # Which amounts, or which end of `order`, shoppers prefer.
    order: Annotated[tuple[Text, ...], Field(max_length=MAX_VALUES)] = ()  # The values, from least to most.


class Mapping(Loose):
    """A file of products, and what the user says about how to read it. Whatever is not said is inferred."""

    format: Literal[1]
    file: Text
    encoding: Text | None = None
    separator: Annotated[str, Field(pattern=r'^[^"\r\n ]$')] | None = None
    sheet: Text | None = None
    header_row: Annotated[int, Field(ge=1)] | None = None
    decimal_mark: Literal[".", ","] | None = None
    shop: Shop | None = None
    currency: Text | None = None
    noun: Plain | None = None  # What the shop sells, for categories whose names do not say.
    columns: dict[Role, Text | None] = Field(default_factory=dict)  # The header for each role, or None for no column.
    ignore: tuple[Text, ...] = ()  # The headers of columns to leave out.
    attributes: dict[Text, Stated] = Field(default_factory=dict)
    categories: dict[Text, Text] = Field(default_factory=dict)  # New names, by the names in the file.
    flags: dict[str, Share | str] = Field(default_factory=dict)  # A share of products, or a column's header.
    from_text: bool = True  # Whether titles, tags and descriptions may supply attributes.
    definitions: dict[Text, CategoryMapping] = Field(default_factory=dict)  # By the names that `check` prints.

    @model_validator(mode="after")
    def _flags_exist(self) -> Self:
        for flag in self.flags:
            if flag not in FLAGS:
                raise ValueError(unknown("flag", flag, FLAGS))
        return self


def position_of(name: str, header: Sequence[str]) -> int:
    """The index of a column that the mapping names, however its header is spaced or capitalized."""
    keys = list(map(header_key, header))
    if header_key(name) not in keys:
        raise InputError(f"The mapping names a column that is not there. {unknown('column', name, header)}")
    return header.index(name) if name in header else keys.index(header_key(name))
