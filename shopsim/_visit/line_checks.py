"""Checking the lines of a profile or of a consultation's context."""

from collections.abc import Sequence
from dataclasses import replace

from shopsim._types.actions import MAX_LINES, Action, Consult, Line, Profile
from shopsim._types.catalog import ETHICS_FLAGS, HOUSEHOLD_FLAGS
from shopsim._types.errors import InvalidActionError, short, unknown
from shopsim._world.public_catalog import Assortment

_MOST_CENTS = 2**61
_ON_TASTES = ("prefers", "at_least", "dislikes", "no_preference")


def with_checked_lines(action: Action, assortment: Assortment) -> Action:
    """The same action, with each value spelled as the catalog spells it."""
    if isinstance(action, Profile):
        return Profile(_checked(action.lines, assortment, is_profile=True))
    if isinstance(action, Consult):
        context = _checked(action.context, assortment, is_profile=False)
        return Consult(action.source, action.products, context=context, message=action.message)
    return action


def _checked(lines: Sequence[Line], assortment: Assortment, *, is_profile: bool) -> list[Line]:
    """Check the number of lines, and that each is valid. An error names its line."""
    if not (fewest := int(is_profile)) <= len(lines) <= MAX_LINES:
        raise InvalidActionError(f"Give {fewest} to {MAX_LINES} lines, not {len(lines)}.")
    checked = []
    for number, line in enumerate(lines, 1):
        try:
            checked.append(_line(line, assortment, is_profile=is_profile))
        except InvalidActionError as invalid:
            raise InvalidActionError(f"Line {number}: {invalid} In text, a semicolon ends a line.") from None
    return checked


def _line(line: Line, assortment: Assortment, *, is_profile: bool) -> Line:
    """Check a line's topic, relation and value, and return it with the value as the catalog spells it."""
    if not isinstance(line, Line) or not isinstance(line.topic, str):
        raise InvalidActionError("It must be a shopsim.Line(topic, relation, value).")
    category = assortment.category
    on_tastes = (*_ON_TASTES, "requires") if category._version else _ON_TASTES
    forms: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
        **{each.name: (on_tastes, each.values) for each in category.attributes},
        "budget": (("at_most",), ()),
        "brand": (("avoids", "likes", "no_preference"), category.brands),
        "household": (("avoids", "no_preference"), HOUSEHOLD_FLAGS),
        "ethics": (("avoids", "no_preference"), ETHICS_FLAGS),
        **{each.name: (("is",), each.values) for each in category.circumstances},
    }
    if is_profile and category.circumstances and line.topic == category.circumstances[0].name:
        raise InvalidActionError(f"{line.topic} is what this purchase is for, and a profile is about what lasts.")
    if line.topic not in forms:
        raise InvalidActionError(unknown("topic", line.topic, forms))
    relations, values = forms[line.topic]
    if line.relation not in relations:  # The nearest spelling could mean the opposite, so none is suggested.
        raise InvalidActionError(f"{line.topic} takes {', '.join(relations)}, not {short(line.relation)!r}.")
    if line.relation == "no_preference":
        if line.value is not None:
            raise InvalidActionError("no_preference takes no value.")
        return line
    if line.topic == "budget":
        if type(line.value) is not int or not 0 <= line.value <= _MOST_CENTS:
            raise InvalidActionError(f"A budget is a whole number of cents, not {short(line.value)!r}.")
        return line
    spelled = {value.casefold(): value for value in values}
    if not isinstance(line.value, str) or line.value.casefold() not in spelled:
        raise InvalidActionError(unknown(f"{line.topic} value", line.value, values))
    return line if line.value in values else replace(line, value=spelled[line.value.casefold()])
