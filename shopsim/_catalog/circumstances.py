"""How a circumstance is defined, and the personal ones that all categories share."""

from collections.abc import Mapping
from functools import cache
from itertools import pairwise
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from shopsim._catalog.definitions import Name, Plain, Text, refuse_repeats
from shopsim._catalog.documents import PACKAGE, read_document
from shopsim._types.catalog import MAX_CIRCUMSTANCE_VALUES, RESERVED_NAMES
from shopsim._types.config import Strict
from shopsim._types.errors import unknown

Member = Literal["alone", "toddler", "older_children", "cat", "dog"]
MEMBERS = get_args(Member)  # What may be true of a household. A set of them is kept as bits, in this order.
_OneOrMore = Annotated[
    tuple[Text, ...], Field(min_length=1), BeforeValidator(lambda x: [x] if isinstance(x, str) else x)
]
Implications = dict[str, _OneOrMore]  # For some attributes, the values of which the shopper's ideal is one.


class Household(Strict):
    """Whom a value can be true of: a household with all of the first members, and none of the second."""

    with_: Annotated[tuple[Member, ...], Field(alias="with")] = ()
    without: tuple[Member, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_names(cls, data: Any) -> Any:
        """Go by the file's keys, since `with` cannot be a field's name."""
        for name in data if isinstance(data, Mapping) else ():
            if name not in ("with", "without"):
                raise ValueError(unknown("name", name, ("with", "without")))
        return data


class CircumstanceValue(Strict):
    """One value of a circumstance, with the words for it and what follows from it."""

    name: Plain
    popularity: Annotated[float, Field(gt=0, le=10**6)] = 1.0
    says: _OneOrMore  # Sentences in which a shopper says it of themselves.
    gift: str = ""  # A sentence that says it of a gift's recipient.
    household: Household = Household()
    implies: Implications = Field(default_factory=dict)


class CircumstanceDefinition(Strict):
    """A circumstance, written out in full."""

    name: Name
    label: Text
    question: Text
    synonyms: tuple[Text, ...] = ()
    importance: Annotated[int, Field(ge=1, le=3, strict=True)] = 3  # How much the preferences that follow matter.
    changes_with_a_move: bool = False
    values: Annotated[tuple[CircumstanceValue, ...], Field(min_length=2, max_length=MAX_CIRCUMSTANCE_VALUES)]

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.name in RESERVED_NAMES:
            raise ValueError(f"The name {self.name!r} is reserved. Avoid: {', '.join(RESERVED_NAMES)}.")
        refuse_repeats("value", (value.name for value in self.values))
        refuse_repeats("sentence", (sentence for value in self.values for sentence in value.says))
        for value in self.values:
            for before, sentence in pairwise(value.says):
                if before[-1].isalnum() and sentence[0].islower() and before[0].isupper():
                    raise ValueError(f"{sentence!r} seems cut from a sentence at a comma. Put that sentence in quotes.")
        return self


class _SharedFile(Strict):
    format: Literal[1]
    circumstances: tuple[CircumstanceDefinition, ...]


@cache
def shared_circumstances() -> dict[str, CircumstanceDefinition]:
    """Those of `personas/circumstances.yaml`, by name. They imply nothing until a category says what."""
    return {
        each.name: each
        for each in read_document(PACKAGE / "personas" / "circumstances.yaml", _SharedFile).circumstances
    }


def member_bits(members: tuple[str, ...]) -> int:
    return sum(1 << MEMBERS.index(member) for member in set(members))
