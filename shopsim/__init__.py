"""A Gymnasium environment for shopping agents, scored by alignment gained per minute of the shopper's effort.

Importing it registers the environments. Everything else loads on first use.
"""

import sys as _sys
import warnings as _warnings
from importlib import import_module as _import

import gymnasium as _gym
import lazy_loader as _lazy

__version__ = "1.0.0"
_load, _, _PUBLIC = _lazy.attach_stub(__name__, __file__)  # The names are in `__init__.pyi`.
# verifiers looks for a taskset in a package's `__all__`. These need it, so they are listed only once it is loaded.
_FOR_VERIFIERS = ["ShopEnv", "ShopTaskset"]


def __getattr__(name: str) -> object:
    if name == "__all__":
        return _PUBLIC + _FOR_VERIFIERS * ("verifiers.v1" in _sys.modules)
    if name in _FOR_VERIFIERS:
        return getattr(_import("shopsim._harnesses.verifiers_taskset"), name)
    return _load(name)


def __dir__() -> list[str]:
    return [*_PUBLIC, "__version__"]


for _version, _settings in enumerate(({}, {"version": 1})):
    _gym.register(
        f"shopsim/Shop-v{_version}",
        "shopsim._envs.returning:make_numeric",
        vector_entry_point="shopsim._envs.batch:BatchEnv",
        kwargs=_settings,
    )
    _gym.register(f"shopsim/ShopText-v{_version}", "shopsim._envs.text:TextEnv", kwargs=_settings)
_gym.register("shopsim/ShopRaw-v1", "shopsim._envs.raw:RawEnv", vector_entry_point="shopsim._envs.raw:RawBatchEnv")
# Gymnasium calls any earlier version out of date. Ours stay as they are for good, so that results compare.
_warnings.filterwarnings("ignore", ".*The environment shopsim/.* is out of date")
