"""Settings that differ from lane to lane, given as an array with a value for each."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import numpy as np

from shopsim._types.config import GROUPS, Config
from shopsim._types.errors import InputError

_BY_LANE = (
    *("complexity", "request_detail", "history_length", "history_noise", "answer_noise", "cue_reliability"),
    *("attention_s", "effort_price", "max_steps", "drift", *GROUPS),
)
_LISTS = ("categories", "styles", "archetypes")
Base = TypeVar("Base")


def _columns(settings: Mapping[str, Any], count: int, group: str = "") -> dict[tuple[str, str], list[Any]]:
    """The settings that are given lane by lane, each under its group and its name."""
    columns: dict[tuple[str, str], list[Any]] = {}
    for name, value in settings.items():
        if name in GROUPS and isinstance(value, Mapping):
            columns |= _columns(value, count, name)
        elif isinstance(value, list | tuple | range) or np.ndim(value):
            if name in _LISTS or not (group or name in Config.model_fields):  # Those are checked as ever.
                continue
            if (group or name) not in _BY_LANE:
                raise InputError(f"{name} is the same in every lane. These may differ: {', '.join(_BY_LANE)}.")
            if len(value) != count:
                raise InputError(f"{name} needs one value, or one for each of the {count} lanes, not {len(value)}.")
            columns[group, name] = value.tolist() if hasattr(value, "tolist") else list(value)
    return columns


def lane_configs(
    settings: Mapping[str, Any], bases: Sequence[Base], build: Callable[[Any, Base], Config]
) -> list[Config]:
    """Each lane's settings, which `build` makes from its own values and its base. Lanes that agree share one."""
    columns = _columns(settings, len(bases)) if isinstance(settings, Mapping) else {}
    built: dict[tuple[int, str], Config] = {}
    configs = []
    for lane, base in enumerate(bases):
        key = id(base), repr([column[lane] for column in columns.values()]) if columns else ""
        if key not in built:
            own = settings
            for (group, name), column in columns.items():
                own = {**own, group: {**own[group], name: column[lane]}} if group else {**own, name: column[lane]}
            built[key] = build(own, base)
        configs.append(built[key])
    return configs
