"""The native batch behind `gym.make_vec("shopsim/Shop-v0", n)`: every lane is stepped in one compiled call."""

from collections.abc import Sequence
from numbers import Integral
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from shopsim._belief.encoding import ENCODINGS
from shopsim._catalog.layout import NONE
from shopsim._envs.batch_state import BatchState, spaces_of
from shopsim._envs.common import RENDER_MODES, STREAMS, MatchesItsId, check_render_mode, read_options, read_tasks
from shopsim._types.config import configure
from shopsim._types.errors import InputError, unknown
from shopsim._visit.outcome import outcome
from shopsim._visit.transcript import transcript
from shopsim._visit.truth import truth

Array = NDArray[Any]


class BatchEnv(MatchesItsId, VectorEnv[Array, Array, Array]):
    """Many numeric environments, one to a lane. It gives what a `SyncVectorEnv` of them gives, seeds included."""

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
        self._mode = AutoresetMode(autoreset_mode)
        self.metadata = {**self.metadata, "autoreset_mode": self._mode}
        self.config = configure(settings)
        if self.config.visits > 1:
            raise InputError("The native batch plays one visit. For several, give make_vec vectorization_mode='sync'.")
        self.single_observation_space, self.single_action_space = spaces_of(self.config)
        self.feature_names, self.action_names = ENCODINGS[self.config.version]
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._batch = BatchState(self.num_envs, self.config, int(threads))

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """Start a new visit in every lane, or in those that `options["reset_mask"]` picks."""
        config, named = read_options(options, self.config, "reset_mask"), read_tasks(options, (self.num_envs,))
        batch, which = self._batch, self._which(options or {})
        streams = self._streams(seed)
        if which.all():
            batch.configure(config)
        if streams is not None:
            batch.seed(streams[which], which)
        batch.ios["next_task"] = np.where(which, NONE if named is None else named, NONE)
        # Lanes that are waiting for an autoreset keep waiting.
        waiting, batch.ios["restart"] = batch.ios["restart"] & ~which, which
        observations = batch.advance(play=False)
        batch.ios["restart"] = waiting
        return observations, self._info(which)

    def _which(self, options: dict[str, Any]) -> Array:
        """The mask of the lanes that a reset applies to."""
        which = np.asarray(options.get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if which.dtype != np.bool_ or which.shape != (self.num_envs,):
            raise InputError(f"reset_mask must be an array of {self.num_envs} bools.")
        if not which.all():
            self._batch.require_started()
            if options.get("settings"):
                raise InputError("All lanes share their settings, so change them in a reset without reset_mask.")
        return which

    def _streams(self, seed: int | Sequence[int] | None) -> Array | None:
        """Each lane's task stream for this seed, or None if the lanes go on with those that they have."""
        if seed is None and self._batch.started:
            return None
        if seed is None or isinstance(seed, Integral):
            super().reset(seed=None if seed is None else int(seed))
            first = self.np_random_seed or 0
            seed = range(first, first + self.num_envs)
        seeds = np.asarray(seed, dtype=object)
        if seeds.shape != (self.num_envs,) or not all(isinstance(each, Integral) and int(each) >= 0 for each in seeds):
            raise InputError(f"The seed must be a whole number from 0, or a list of {self.num_envs} of them.")
        return np.array([int(each) % STREAMS for each in seeds])

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        """Play one action in each lane, and restart ended lanes as the autoreset mode says."""
        batch, ios, actions = self._batch, self._batch.ios, np.asarray(actions)
        batch.require_started()
        if actions.dtype.kind not in "iu":
            raise TypeError(f"Actions must be whole numbers, not {actions.dtype}.")
        if actions.shape != (self.num_envs,):
            raise ValueError(f"Actions must have the shape ({self.num_envs},), not {actions.shape}.")
        if self._mode is AutoresetMode.DISABLED and (ios["reason"] != NONE).any():
            raise ResetNeeded("A visit has ended. With autoreset disabled, reset it with options={'reset_mask': ...}.")
        batch.actions[:] = actions
        observations = batch.advance(play=True)
        rewards, ended = ios["reward"].copy(), ios["reason"] != NONE
        info = self._info(np.ones(self.num_envs, np.bool_))
        if ended.any():
            info.update(_marked({"outcome": self._outcomes(ended)}, ended))
            ios["restart"] = ended & (self._mode is not AutoresetMode.DISABLED)
            if self._mode is AutoresetMode.SAME_STEP:
                final = np.full(self.num_envs, None, dtype=object)
                final[ended] = np.fromiter(observations[ended], object, ended.sum())
                last = {name: value & ended if name.startswith("_") else value for name, value in info.items()}
                observations = batch.advance(play=False)
                info = self._info(np.ones(self.num_envs, np.bool_))
                info.update(_marked({"final_obs": final, "final_info": last}, ended))
        return observations, rewards, ended, np.zeros(self.num_envs, np.bool_), info

    def _info(self, which: Array) -> dict[str, Any]:
        ios = self._batch.ios
        values = {"task": ios["task"], "effort_s": ios["effort_s"], "action_mask": self._batch.masks}
        return _marked({name: value.copy() for name, value in values.items()}, which)

    def _outcomes(self, ended: Array) -> dict[str, Any]:
        ios = self._batch.ios
        values = outcome(ios["reason"], ios["alignment"] * ended, ios["blind"] * ended, ios["effort_s"] * ended)
        return _marked(values, ended)

    def action_masks(self) -> NDArray[np.bool_]:
        self._batch.require_started()
        return self._batch.masks.copy()

    def render(self) -> Any:
        batch = range(self.num_envs)
        return tuple(transcript(self._batch.replay(lane)) for lane in batch) if self.render_mode else None

    def truth(self, lane: int) -> dict[str, Any]:
        """A lane's hidden state, for analysis. Its shape may change."""
        return truth(self._batch.replay(lane))


def _marked(values: dict[str, Any], which: Array) -> dict[str, Any]:
    """Add `_name` beside each entry, which by Gymnasium's convention says which lanes have it."""
    return {**values, **{f"_{name}": which.copy() for name in values}}
