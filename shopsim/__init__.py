"""A Gymnasium environment for shopping agents, scored by alignment gained per minute of the shopper's effort.

Importing it registers the environments. Everything else loads on first use.
"""

import gymnasium as _gym
import lazy_loader as _lazy

__version__ = "0.1.0"
__getattr__, _, __all__ = _lazy.attach_stub(__name__, __file__)  # The names are in `__init__.pyi`.


def __dir__() -> list[str]:
    return [*__all__, "__version__"]


_gym.register(
    "shopsim/Shop-v0", "shopsim._envs.returning:make_numeric", vector_entry_point="shopsim._envs.batch:BatchEnv"
)
_gym.register("shopsim/ShopText-v0", "shopsim._envs.text:TextEnv")
