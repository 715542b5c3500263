"""The reward in two parts, for multi-objective learning."""

from typing import Any

import gymnasium as gym
import numpy as np
from gymnasium.vector import VectorEnv, VectorWrapper

from shopsim._types.config import Config
from shopsim._types.errors import InputError


def _two_rewards(info: dict[str, Any]) -> Any:
    alignment = info["outcome"]["alignment"] if "outcome" in info else np.zeros_like(info["cost"])
    rewards = np.stack([alignment, 0 - info["cost"]], axis=-1).astype(np.float32)
    if "final_info" in info:  # Lanes that restarted in the same step have that step's figures there.
        return np.where(info["_final_info"][:, None], _two_rewards(info["final_info"]), rewards)
    return rewards


class _TwoObjectives:
    env: Any

    def step(self, action: Any) -> Any:
        observation, _, terminated, truncated, info = self.env.step(action)
        return observation, _two_rewards(info), terminated, truncated, info


class _Single(_TwoObjectives, gym.Wrapper[Any, Any, Any, Any]):
    pass


class _Batch(_TwoObjectives, VectorWrapper):
    pass


def multi_objective(env: Any) -> Any:
    """Wrap an environment of version 1, single or batched, so that its reward is the vector (alignment, -minutes).

    This is MO-Gymnasium's form, in which more of each is better, with its `reward_space` and `reward_dim`.
    """
    config = getattr(getattr(env, "unwrapped", None), "config", None)
    if not isinstance(config, Config) or not config.version:
        raise InputError("multi_objective takes an environment of shopsim with a -v1 id, or its native batch.")
    wrapped = _Batch(env) if isinstance(env, VectorEnv) else _Single(env)
    space = gym.spaces.Box(np.array([0, -np.inf], np.float32), np.array([1, 0], np.float32))
    for each in (wrapped, env.unwrapped):  # MO-Gymnasium looks on the innermost environment.
        vars(each).update(reward_space=space, reward_dim=2)
    return wrapped
