"""What the environments share: their settings, reset options and task streams."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from shopsim._types.config import FILES, Config, configure
from shopsim._types.errors import InputError, unknown

RENDER_MODES = ["ansi"]
_BUILD_THE_WORLD = (*FILES, "version", "categories", "archetypes", "fidelity", "marketplace", "on_sight")
STREAMS = 2**63


class MatchesItsId:
    """Refuses a `version` that differs from the one in the id, under which its numbers would be published."""

    config: Config

    @property
    def spec(self) -> Any:
        return vars(self).get("spec")

    @spec.setter
    def spec(self, spec: Any) -> None:  # `gym.make` sets it once the environment is built.
        if spec is not None and spec.namespace == "shopsim" and spec.version != (version := self.config.version):
            raise InputError(f"{spec.id} cannot play version={version}. Make shopsim/{spec.name}-v{version}.")
        vars(self)["spec"] = spec


def check_render_mode(render_mode: str | None) -> str | None:
    if render_mode is not None and render_mode not in RENDER_MODES:
        raise InputError(unknown("render_mode", render_mode, RENDER_MODES))
    return render_mode


def refuse_text_settings(config: Config) -> Config:
    """Return `config`, or raise an InputError if it has a setting that needs words, which arrays lack."""
    if config.guests:
        raise InputError("guests needs shopsim/ShopText-v1, since only the request's words say that it is for a guest.")
    if config.defect_price:
        raise InputError(
            f"defect_price needs shopsim/ShopText-v{config.version}, since a numeric action cannot write a response."
        )
    return config


def read_options(options: Mapping[str, Any] | None, base: Config) -> Config:
    """The settings that hold from this reset to the next."""
    overrides = read_settings(options)
    return after_reset(overrides, base) if overrides else base


def read_settings(options: Mapping[str, Any] | None, *more: str) -> Mapping[str, Any]:
    """Check the names of a reset's options, of which it may have `more`, and return the settings among them."""
    if not options:
        return {}
    if not isinstance(options, Mapping):
        raise InputError("Reset options must be a mapping, like {'task': 17}.")
    for name in options:
        if name not in ("task", "settings", *more):
            raise InputError(unknown("reset option", name, ("task", "settings", *more)))
    overrides = options.get("settings")
    if not isinstance(overrides, Mapping | None):
        raise InputError("The reset option 'settings' must map names to values, like {'complexity': 0.8}.")
    return overrides or {}


def after_reset(overrides: Mapping[str, Any], base: Config) -> Config:
    """`base` with the settings of a reset laid over it."""
    config = configure(overrides, base)
    for name in _BUILD_THE_WORLD:
        if getattr(config, name) != getattr(base, name):
            raise InputError(f"A reset cannot change {name!r}, which the world is built from. Make a new environment.")
    if config.visits != base.visits:
        raise InputError("A reset cannot change 'visits'. Make a new environment.")
    return config


def read_tasks(options: Mapping[str, Any] | None, shape: tuple[int, ...]) -> NDArray[np.int64] | None:
    """The tasks that the options name. In a batch, one number is the task of every lane."""
    if not options or options.get("task") is None:
        return None
    try:
        tasks = np.asarray(options["task"])
    except ValueError:
        tasks = np.asarray(None)
    if tasks.dtype.kind not in "iu" or tasks.shape not in ((), shape) or (tasks < 0).any() or (tasks >= 2**63).any():
        several = f", or an array of {shape[0]} of them" if shape else ""
        raise InputError(f"A task is a whole number from 0 to 2**63 - 1{several}, not {options['task']!r:.80}.")
    return tasks.astype(np.int64)
