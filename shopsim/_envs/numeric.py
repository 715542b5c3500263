"""`shopsim/Shop-v0` and `-v1`: features in, an action's index out."""

from collections.abc import Sequence
from typing import Any

import gymnasium as gym
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from shopsim._belief.encoding import ENCODINGS
from shopsim._catalog.layout import NONE
from shopsim._envs.batch_state import BatchState
from shopsim._envs.common import RENDER_MODES, STREAMS, MatchesItsId, check_render_mode, read_options, read_tasks
from shopsim._envs.ranked_state import RankedState
from shopsim._types.actions import Custom
from shopsim._types.config import Config, configure
from shopsim._visit.outcome import outcome
from shopsim._visit.transcript import transcript
from shopsim._visit.truth import truth


class NumericEnv(MatchesItsId, gym.Env[Any, Any]):
    """A shopper's visits, observed and played in numbers. It takes the fields of `shopsim.Config` as keywords."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012
    feature_names, action_names = ENCODINGS[0]  # An instance has those of its version.

    def __init__(self, render_mode: str | None = None, **settings: Any) -> None:
        self.render_mode = check_render_mode(render_mode)
        self.config = configure(settings)
        self._batch = batch = self._make_state([self.config])
        self.observation_space, self.action_space = batch.spaces()
        self.feature_names, self.action_names = batch.feature_names, batch.action_names
        self._playing = False

    def _make_state(self, configs: Sequence[Config], threads: int = 1) -> BatchState:
        return RankedState(configs, threads)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        config, named, batch = read_options(options, self.config), read_tasks(options, ()), self._batch
        if config is not batch.configs[0]:
            batch.configure([config])
        super().reset(seed=seed)
        if seed is not None or not batch.started:
            batch.seed(self.np_random_seed % STREAMS)
        if named is not None:
            batch.ios["next_task"] = named
        batch.ios["restart"] = True
        observation, _, _, _, info = self._advance()
        return observation, info

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        if not self._playing:
            raise ResetNeeded("No visit is under way. Call reset() before step().")
        if isinstance(action, Custom):
            self._batch.set_custom({0: action})
        else:
            self._batch.set_action(action)
        return self._advance()

    def _advance(self) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """Run the single lane once, and return what `step` returns."""
        batch = self._batch
        batch.advance(play=True)
        *_, refused, opening, done, task, visit, effort_s, reward, cost, reason, alignment, blind, final_s = (
            batch.ios.item()
        )
        info = {"task": task, "effort_s": effort_s, "action_mask": batch.masks(0)}
        if self.config.version:
            info |= {"action_mask": info["action_mask"].view(np.int8), "visit": visit, "cost": cost, "refused": refused}
        if opening and (labels := batch.labels(0)) is not None:
            info["labels"] = labels
        if reason != NONE:
            info["outcome"] = outcome(reason, alignment, blind, final_s)
        self._playing = not done
        return batch.observations(0), reward, done, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        self._batch.require_started()
        return self._batch.trainer_masks(0)

    def render(self) -> Any:
        return transcript(self._batch.replay(0)) if self.render_mode else None

    def truth(self) -> dict[str, Any]:
        """The hidden state, for analysis. Its shape may change."""
        return truth(self._batch.replay(0))
