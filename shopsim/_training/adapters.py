"""Entry points whose libraries are extras, and so load only when called."""

from typing import Any


def make_sb3_env(num_envs: int, *, threads: int = 1, raw: bool = False, **settings: Any) -> Any:
    """Make the native batch as a Stable-Baselines3 `VecEnv`, with masks for MaskablePPO. `raw` makes `ShopRaw-v1`."""
    from shopsim._training.sb3 import ShopVecEnv

    return ShopVecEnv(num_envs, threads=threads, raw=raw, **settings)
