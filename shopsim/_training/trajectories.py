"""Rollouts in the spaces of one environment, as offline RL wants them."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import gymnasium as gym
import numpy as np

from shopsim._belief.encoding import ENCODINGS, decode
from shopsim._envs.returning import make_numeric
from shopsim._envs.text import TextEnv
from shopsim._results.replay import same_score
from shopsim._training.rollouts import Rollout
from shopsim._types.actions import Action
from shopsim._types.config import Config
from shopsim._visit.view import View

_NOT_IN_HDF5 = re.compile("[\0\ud800-\udfff]")


class InexpressibleError(Exception):
    """A rollout has a move that the spaces lack. The message says which."""


class Trajectory(NamedTuple):
    """A rollout, with its observations and actions in one environment's spaces."""

    rollout: Rollout
    observations: Any  # That of the reset, then one after each action.
    actions: Any
    infos: dict[str, Any]  # Arrays with an entry for each observation.


def _infos(rollout: Rollout) -> dict[str, Any]:
    return {"task": np.full(len(rollout.efforts_s), rollout.task), "effort_s": np.array(rollout.efforts_s)}


class InText:
    """Expresses rollouts in the spaces of the text environment."""

    def __init__(self, config: Config) -> None:
        self.config, self.env_id = config, f"shopsim/ShopText-v{config.version}"

    def express(self, rollout: Rollout) -> Trajectory:
        if any(map(_NOT_IN_HDF5.search, (*rollout.observations, *rollout.actions))):
            raise InexpressibleError("its text has a NUL or a lone surrogate, which HDF5 cannot store")
        return Trajectory(rollout, rollout.observations, rollout.actions, _infos(rollout))

    def spaces(self, trajectories: Sequence[Trajectory]) -> tuple[gym.Space[Any], gym.Space[Any]]:
        """Return the smallest `Text` spaces that hold the data, since Minari stores only Gymnasium's own spaces."""
        observations = [text for each in trajectories for text in each.observations]
        actions = [text for each in trajectories for text in each.actions]
        return _holding(observations), _holding(actions)


def _holding(texts: Sequence[str]) -> gym.spaces.Text:
    return gym.spaces.Text(max(map(len, texts)), min_length=0, charset="".join(sorted(set().union(*texts))))


class InNumbers:
    """Expresses rollouts in the spaces of the numeric environment."""

    def __init__(self, config: Config) -> None:
        self.env_id = f"shopsim/Shop-v{config.version}"
        # The numeric environment has no words, and its shortlist knows every fact that was disclosed.
        self.config = config.model_copy(update={"shopper": "rules", "reveal_facts": True})
        self._numeric, self._text = make_numeric(**self.config.model_dump()), TextEnv(**self.config.model_dump())

    def express(self, rollout: Rollout) -> Trajectory:
        """Play the same moves in the numeric environment. No move is dropped or swapped for a near one."""
        view = self._text.reset(options={"task": rollout.task})[1]["view"]
        observation, info = self._numeric.reset(options={"task": rollout.task})
        observations, masks, indices = [observation], [info["action_mask"]], []
        for written, action, expected in zip(rollout.actions, rollout.parsed, rollout.rewards, strict=True):
            if action is None:
                raise InexpressibleError(f"the invalid action {written!r:.80} has no index")
            indices.append(_index(view, action))
            view = self._text.step(action)[-1]["view"]
            observation, reward, _, _, info = self._numeric.step(indices[-1])
            if not same_score(reward, expected):
                raise RuntimeError(f"The numeric and text environments disagree on {action} in task {rollout.task}.")
            observations.append(observation)
            masks.append(info["action_mask"])
        infos = {**_infos(rollout), "action_mask": np.array(masks)}
        return Trajectory(rollout, np.array(observations), np.array(indices, np.int64), infos)

    def spaces(self, trajectories: Sequence[Trajectory]) -> tuple[gym.Space[Any], gym.Space[Any]]:
        return self._numeric.observation_space, self._numeric.action_space


def _index(view: View, action: Action) -> int:
    """Find the lowest index that stands for this very action. Several do if the shortlist repeats a product."""
    verb = type(action).__name__.lower()
    for index, name in enumerate(ENCODINGS[view.rules.version].actions):
        if name.startswith(verb) and decode(view, index) == action:
            return index
    raise InexpressibleError(f"no numeric action stands for {str(action)!r:.80}")
