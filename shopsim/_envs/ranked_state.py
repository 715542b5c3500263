"""The lanes of `shopsim/Shop-v0` and `-v1`, which are observed through the ranker."""

import operator
from collections.abc import Sequence
from typing import Any

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray

from shopsim._belief.encoding import ENCODINGS, FEATURE_NAMES, decode
from shopsim._catalog.layout import NONE
from shopsim._envs.batch_state import ALL, Array, BatchState
from shopsim._rules.batch.ranked import RankedArrays, advance_ranked
from shopsim._rules.belief.earlier_facts import EARLIER_FACTS
from shopsim._rules.observations.features import N_ACTIONS, OBSERVATION_CACHE
from shopsim._types.actions import Action
from shopsim._types.config import Config
from shopsim._visit.view import View


def spaces_of(config: Config) -> tuple[gym.Space[Any], gym.Space[Any]]:
    """The observation space and the action space of one numeric environment."""
    features, actions = ENCODINGS[config.version]
    return gym.spaces.Box(0.0, 1.0, (len(features),), np.float32), gym.spaces.Discrete(len(actions))


class RankedState(BatchState):
    kernel = staticmethod(advance_ranked)

    def __init__(self, configs: Sequence[Config], threads: int = 1) -> None:
        super().__init__(configs, threads)
        count, returning = len(configs), configs[0].visits > 1
        self.feature_names, self.action_names = ENCODINGS[configs[0].version]
        self.arrays = RankedArrays(
            np.zeros((count, len(FEATURE_NAMES)), np.float32),
            np.zeros((count, N_ACTIONS), np.bool_),
            np.zeros(count, OBSERVATION_CACHE),
            np.zeros(count * returning, EARLIER_FACTS),
        )
        self.configure(configs)

    def spaces(self) -> tuple[gym.Space[Any], gym.Space[Any]]:
        return spaces_of(self.configs[0])

    def set_action(self, action: Any) -> None:
        try:
            index = operator.index(action)
        except TypeError:
            last = len(self.action_names) - 1
            raise TypeError(f"An action is a whole number from 0 to {last}, not {action!r:.80}.") from None
        self.ios["action"] = index if 0 <= index < N_ACTIONS else NONE

    def set_actions(self, actions: Array) -> None:
        self.ios["action"] = actions

    def observations(self, which: Any = ALL) -> Any:
        return self.arrays.features[which, : len(self.feature_names)].copy()

    def masks(self, which: Any = ALL) -> NDArray[np.bool_]:
        masks: NDArray[np.bool_] = self.arrays.masks[which, : len(self.action_names)].copy()
        return masks

    def _decode(self, view: View, action: int, product: int) -> Action:
        return decode(view, action)
