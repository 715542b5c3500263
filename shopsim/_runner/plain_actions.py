"""Copying an agent's action into plain data, so that none of the agent's code runs while the simulator reads it."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

import numpy as np

from shopsim._types.actions import Action, Claim, Line, built_in_class
from shopsim._types.catalog import FrozenDict

_SCALARS = (str, int, float, bool, type(None))


def plain_action(action: object) -> object:
    """An equal action made only of built-in types. Whatever cannot be copied becomes an object that is invalid."""
    try:
        return _plain(action)
    except KeyboardInterrupt:
        raise
    except BaseException:
        return object()


def _plain(value: Any) -> Any:
    kind = type(value)
    if kind in _SCALARS:
        return value
    if issubclass(kind, Action | Claim | Line):
        copy = object.__new__(built_in_class(kind))
        for field in fields(copy):
            object.__setattr__(copy, field.name, _plain(getattr(value, field.name)))
        return copy
    for base, exact in ((str, str.__str__), (int, int.__int__), (float, float.__float__)):
        if issubclass(kind, base):
            return exact(value)
    if issubclass(kind, np.generic):
        return _plain(value.item())
    if issubclass(kind, list | tuple):
        return (list if issubclass(kind, list) else tuple)(map(_plain, value))
    if issubclass(kind, Mapping):
        return FrozenDict((_plain(name), _plain(each)) for name, each in value.items())
    words = str.__str__(repr(value))  # A stand-in, which an error can name as it would the original.
    return type(str.__str__(kind.__name__), (), {"__repr__": lambda self: words})()
