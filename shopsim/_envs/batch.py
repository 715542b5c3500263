"""The native batch behind `gym.make_vec`: every lane is stepped in one compiled call."""

from collections.abc import Sequence
from numbers import Integral
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space, iterate
from numpy.typing import ArrayLike, NDArray

from shopsim._belief.encoding import ENCODINGS
from shopsim._catalog.keyed_random import stable_hash
from shopsim._catalog.layout import NONE
from shopsim._envs.batch_state import Array, BatchState
from shopsim._envs.common import (
    RENDER_MODES,
    STREAMS,
    MatchesItsId,
    after_reset,
    check_render_mode,
    read_settings,
    read_tasks,
)
from shopsim._envs.lane_settings import lane_configs
from shopsim._envs.ranked_state import RankedState
from shopsim._envs.spaces import batch_actions
from shopsim._types.actions import Custom
from shopsim._types.config import Config, configure
from shopsim._types.errors import InputError, unknown
from shopsim._visit.outcome import outcome
from shopsim._visit.transcript import transcript
from shopsim._visit.truth import truth

# By version, how far apart the seeds of neighboring lanes are. With version 0's, seeds 0 and 1 meet the same shoppers.
_LANE_STRIDES = (1, stable_hash("lane") | 1)
_IN_INFO = (("task", "effort_s"), ("task", "effort_s", "visit", "cost", "refused"))  # By version.


class BatchEnv(MatchesItsId, VectorEnv[Any, Array, Array]):
    """Many numeric environments, one to a lane. With a seed for each, it equals a `SyncVectorEnv` of them."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012
    feature_names, action_names = ENCODINGS[0]  # An instance has those of its version.

    def __init__(
        self,
        num_envs: int = 1,
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        threads: int = 1,
        **settings: Any,
    ) -> None:
        for name, count in (("num_envs", num_envs), ("threads", threads)):
            if isinstance(count, bool) or not isinstance(count, int | np.integer) or count < 1:
                raise InputError(f"{name} must be a whole number from 1, not {count!r}.")
        modes = [mode.value for mode in AutoresetMode]
        if not isinstance(autoreset_mode, AutoresetMode) and autoreset_mode not in modes:
            raise InputError(unknown("autoreset_mode", autoreset_mode, modes))
        self.num_envs, self.render_mode = int(num_envs), check_render_mode(render_mode)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**self.metadata, "autoreset_mode": self.autoreset_mode}
        self._configs = lane_configs(settings, [None] * self.num_envs, configure)
        self.config = self._configs[0]
        if self.config.visits > 1 and not self.config.version:
            raise InputError("The native batch plays one visit. For several, give make_vec vectorization_mode='sync'.")
        self._batch = batch = self._make_state(self._configs, int(threads))
        self.single_observation_space, self.single_action_space = batch.spaces()
        self.feature_names, self.action_names = batch.feature_names, batch.action_names
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_actions(self.single_action_space, self.num_envs)

    def _make_state(self, configs: Sequence[Config], threads: int = 1) -> BatchState:
        return RankedState(configs, threads)

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """Start a new episode in every lane, or in those that `options["reset_mask"]` picks."""
        batch, settings = self._batch, read_settings(options, "reset_mask")
        named, which = read_tasks(options, (self.num_envs,)), self._which(options or {})
        streams = self._streams(seed)
        if settings or which.all():
            configs = lane_configs(settings, self._configs, after_reset) if settings else self._configs
            batch.configure(
                [
                    new if picked else old
                    for new, old, picked in zip(configs, batch.configs, which.tolist(), strict=True)
                ]
            )
        if streams is not None:
            batch.seed(streams[which], which)
        batch.ios["next_task"] = np.where(which, NONE if named is None else named, NONE)
        # Lanes that are waiting for an autoreset keep waiting.
        waiting, batch.ios["restart"] = batch.ios["restart"] & ~which, which
        batch.advance(play=False)
        batch.ios["restart"] = waiting
        return batch.observations(), self._info(which)

    def _which(self, options: dict[str, Any]) -> Array:
        """The mask of the lanes that a reset applies to."""
        which = np.asarray(options.get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if which.dtype != np.bool_ or which.shape != (self.num_envs,):
            raise InputError(f"reset_mask must be an array of {self.num_envs} bools.")
        if not which.all():
            self._batch.require_started()
        return which

    def _streams(self, seed: int | Sequence[int] | None) -> Array | None:
        """Each lane's task stream for this seed, or None if the lanes go on with those that they have."""
        if seed is None and self._batch.started:
            return None
        if seed is None or isinstance(seed, Integral):
            super().reset(seed=None if seed is None else int(seed))
            first, stride = self.np_random_seed or 0, _LANE_STRIDES[self.config.version]
            seed = range(first, first + stride * self.num_envs, stride)
        seeds = np.asarray(seed, dtype=object)
        if seeds.shape != (self.num_envs,) or not all(isinstance(each, Integral) and int(each) >= 0 for each in seeds):
            raise InputError(f"The seed must be a whole number from 0, or a list of {self.num_envs} of them.")
        return np.array([int(each) % STREAMS for each in seeds])

    def charge(self, effort_s: ArrayLike, words: str) -> None:
        """At the next step, each lane whose effort is not 0 plays `Custom(words, effort)` in place of its action."""
        self._batch.require_started()
        efforts = np.full(self.num_envs, effort_s) if np.ndim(effort_s) == 0 else np.asarray(effort_s)
        if efforts.shape != (self.num_envs,):
            raise InputError(f"effort_s needs one number of seconds, or one for each of the {self.num_envs} lanes.")
        self._batch.set_custom({lane: Custom(words, each) for lane, each in enumerate(efforts.tolist()) if each != 0})

    def step(self, actions: Array) -> tuple[Any, Array, Array, Array, dict[str, Any]]:
        """Play one action in each lane, and restart ended lanes as the autoreset mode says."""
        batch, ios, actions, mode = self._batch, self._batch.ios, np.asarray(actions), self.autoreset_mode
        batch.require_started()
        if actions.dtype.kind not in "iu":
            raise TypeError(f"Actions must be whole numbers, not {actions.dtype}.")
        if actions.shape != self.action_space.shape:
            raise ValueError(f"Actions must have the shape {self.action_space.shape}, not {actions.shape}.")
        if mode is AutoresetMode.DISABLED and ios["done"].any():
            raise ResetNeeded("A visit has ended. With autoreset disabled, reset it with options={'reset_mask': ...}.")
        batch.set_actions(actions)
        batch.advance(play=True)
        rewards, done, everyone = ios["reward"].copy(), ios["done"].copy(), np.ones(self.num_envs, np.bool_)
        ios["restart"] = done & (mode is not AutoresetMode.DISABLED)
        final = self._restart_at_once(done) if mode is AutoresetMode.SAME_STEP and done.any() else {}
        return batch.observations(), rewards, done, ~everyone, self._info(everyone) | final

    def _restart_at_once(self, done: Array) -> dict[str, Any]:
        """Restart the lanes that are done. Returns their last observation and info."""
        observations, info = np.full(self.num_envs, None, dtype=object), self._info(done)
        last = iterate(self.observation_space, self._batch.observations(done))
        observations[done] = np.fromiter(last, object, done.sum())
        self._batch.advance(play=False)
        return _marked({"final_obs": observations, "final_info": info}, done)

    def _info(self, which: Array) -> dict[str, Any]:
        """The info of these lanes."""
        ios, masks, version = self._batch.ios, self._batch.masks(), self.config.version
        values = {name: ios[name].copy() for name in _IN_INFO[version]}
        info = _marked(values | {"action_mask": masks.view(np.int8) if version else masks}, which)
        if (ended := which & (ios["reason"] != NONE)).any():
            figures = (ios[name] * ended for name in ("alignment", "blind", "final_effort_s"))
            info |= _marked({"outcome": _marked(outcome(ios["reason"], *figures), ended)}, ended)
        if (opening := which & ios["opening"]).any() and (labels := self._batch.labels()) is not None:
            info |= _marked({"labels": labels}, opening)
        return info

    def action_masks(self) -> NDArray[np.bool_]:
        self._batch.require_started()
        return self._batch.trainer_masks()

    def render(self) -> Any:
        batch = range(self.num_envs)
        return tuple(transcript(self._batch.replay(lane)) for lane in batch) if self.render_mode else None

    def truth(self, lane: int) -> dict[str, Any]:
        """A lane's hidden state, for analysis. Its shape may change."""
        return truth(self._batch.replay(lane))


def _marked(values: dict[str, Any], which: Array) -> dict[str, Any]:
    """Add `_name` beside each entry, which by Gymnasium's convention says which lanes have it."""
    return {**values, **{f"_{name}": which.copy() for name in values}}
