"""A Gymnasium environment for shopping agents, scored by alignment gained per minute of the shopper's effort.

Importing it registers the environments. Everything else loads on first use.
"""

import warnings as _warnings

import gymnasium as _gym
import lazy_loader as _lazy

__version__ = "0.1.0"
__getattr__, _, __all__ = _lazy.attach_stub(__name__, __file__)  # The names are in `__init__.pyi`.


def __dir__() -> list[str]:
    return [*__all__, "__version__"]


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
