"""The native batch as a Stable-Baselines3 `VecEnv`."""

from typing import Any

import numpy as np
from gymnasium.utils.env_checker import data_equivalence

from shopsim._envs.batch import BatchEnv
from shopsim._envs.batch_state import Array
from shopsim._envs.raw import RawBatchEnv
from shopsim._types.errors import InputError
from shopsim._visit.outcome import OUTCOME

try:
    from stable_baselines3.common.vec_env import VecEnv
except ImportError as error:
    raise ImportError("shopsim.make_sb3_env needs Stable-Baselines3. Install shopsim's `train` extra.") from error


class ShopVecEnv(VecEnv):  # type: ignore[misc]
    """A batch of environments, each of which restarts in the step that ends it.

    Only that step's info is filled, with the episode's summary.
    """

    def __init__(self, num_envs: int, *, raw: bool = False, **settings: Any) -> None:
        if "autoreset_mode" in settings:
            raise InputError("Stable-Baselines3 always resets in the same step, so leave out autoreset_mode.")
        self.batch = batch = (RawBatchEnv if raw else BatchEnv)(num_envs, autoreset_mode="SameStep", **settings)
        super().__init__(batch.num_envs, batch.single_observation_space, batch.single_action_space)
        self._returns, self._lengths = np.zeros(batch.num_envs), np.zeros(batch.num_envs, np.int64)

    def reset(self) -> Any:
        options = self._options[0]
        if not all(data_equivalence(each, options, exact=True) for each in self._options):
            raise InputError("All lanes share their reset options. For a task in each, give 'task' an array.")
        observations, info = self.batch.reset(seed=self._seeds[0], options=options)
        self.reset_infos = [{"task": task} for task in info["task"].tolist()]
        self._reset_seeds()
        self._reset_options()
        self._returns[:], self._lengths[:] = 0.0, 0
        return observations

    def step_async(self, actions: Array) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Any, Array, Array, list[dict[str, Any]]]:
        observations, rewards, ended, _, info = self.batch.step(self._actions)
        self._returns += rewards
        self._lengths += 1
        infos: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]
        if ended.any():
            last = info["final_info"]
            columns = (last["task"], self._returns, self._lengths, *(last["outcome"][name] for name in OUTCOME))
            rows = zip(np.flatnonzero(ended).tolist(), *(column[ended].tolist() for column in columns), strict=True)
            for index, task, total, length, *outcome in rows:
                infos[index] = {
                    "task": task,
                    "outcome": dict(zip(OUTCOME, outcome, strict=True)),
                    "episode": {"r": total, "l": length},
                    "terminal_observation": info["final_obs"][index],
                    "TimeLimit.truncated": False,
                }
            self._returns[ended], self._lengths[ended] = 0.0, 0
        return observations, rewards.astype(np.float32), ended, infos

    def env_method(self, method_name: str, *arguments: Any, indices: Any = None, **keywords: Any) -> list[Any]:
        chosen = self._get_indices(indices)
        if method_name == "truth":
            return [self.batch.truth(index) for index in chosen]
        if method_name not in ("action_masks", "render"):
            raise AttributeError(f"A lane has the methods action_masks, render and truth, not {method_name!r}.")
        results = getattr(self.batch, method_name)(*arguments, **keywords)
        return [None if results is None else results[index] for index in chosen]

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self.batch, attr_name)] * len(self._get_indices(indices))

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        raise InputError("Lanes have no attributes to set. Change settings with set_options({'settings': {...}}).")

    def env_is_wrapped(self, wrapper_class: type, indices: Any = None) -> list[bool]:
        return [False] * len(self._get_indices(indices))

    def close(self) -> None:
        self.batch.close()
