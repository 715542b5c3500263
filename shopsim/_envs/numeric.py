"""`shopsim/Shop-v0` and `-v1`: features in, an action's index out."""

import operator
from typing import Any

import gymnasium as gym
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from shopsim._belief.encoding import ENCODINGS
from shopsim._catalog.layout import NONE
from shopsim._envs.batch_state import BatchState, spaces_of
from shopsim._envs.common import RENDER_MODES, STREAMS, MatchesItsId, check_render_mode, read_options, read_tasks
from shopsim._rules.observations.features import N_ACTIONS
from shopsim._types.config import configure
from shopsim._visit.outcome import outcome
from shopsim._visit.transcript import transcript
from shopsim._visit.truth import truth

Observation = NDArray[np.float32]


class NumericEnv(MatchesItsId, gym.Env[Observation, Any]):
    """One visit with numeric observations and actions. It takes the fields of `shopsim.Config` as keywords."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012
    feature_names, action_names = ENCODINGS[0]  # An instance has those of its version.

    def __init__(self, render_mode: str | None = None, **settings: Any) -> None:
        self.render_mode = check_render_mode(render_mode)
        self.config = configure(settings)
        self.observation_space, self.action_space = spaces_of(self.config)
        self.feature_names, self.action_names = ENCODINGS[self.config.version]
        self._batch = BatchState(1, self.config)
        self._playing = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        config, named = read_options(options, self.config), read_tasks(options, ())
        super().reset(seed=seed)
        batch = self._batch
        batch.configure(config)
        if seed is not None or not batch.started:
            batch.seed(self.np_random_seed % STREAMS)
        if named is not None:
            batch.ios["next_task"] = named
        batch.restarts[0] = True
        observation, _, _, _, info = self._advance()
        return observation, info

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._playing:
            raise ResetNeeded("No visit is under way. Call reset() before step().")
        try:
            index = operator.index(action)
        except TypeError:
            last = len(self.action_names) - 1
            raise TypeError(f"An action is a whole number from 0 to {last}, not {action!r:.80}.") from None
        self._batch.actions[0] = index if 0 <= index < N_ACTIONS else NONE
        return self._advance()

    def _advance(self) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Run the single lane once, and return what `step` returns."""
        observation = self._batch.advance(play=True)[0]
        *_, task, reward, effort_s, reason, alignment, blind, _ = self._batch.ios.item()
        info = {"task": task, "effort_s": effort_s, "action_mask": self._batch.masks[0].copy()}
        self._playing = reason == NONE
        if not self._playing:
            info["outcome"] = outcome(reason, alignment, blind, effort_s)
        return observation, reward, not self._playing, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        self._batch.require_started()
        mask: NDArray[np.bool_] = self._batch.masks[0].copy()
        return mask

    def render(self) -> Any:
        return transcript(self._batch.replay(0)) if self.render_mode else None

    def truth(self) -> dict[str, Any]:
        """The hidden state, for analysis. Its shape may change."""
        return truth(self._batch.replay(0))
