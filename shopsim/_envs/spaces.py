"""The spaces that Gymnasium lacks."""

from typing import Any

import gymnasium as gym
import numpy as np
from gymnasium.vector.utils import batch_space

from shopsim._types.actions import Action, Ask, Explain, Recall, Search
from shopsim._types.catalog import GENERAL_TOPICS

_SAMPLES = tuple(
    map(str, (*(Ask(topic=topic) for topic in GENERAL_TOPICS), Explain(), Search("black"), Recall("cart")))
)


class AnyText(gym.Space[Any]):
    """Any string, and with `actions` any typed action too. Samples are a few moves that are valid in any visit.

    Gymnasium's own `Text` rejects spaces and accents, and garbles them between processes.
    """

    def __init__(self, *, actions: bool = False) -> None:
        super().__init__(dtype=str)
        self.actions = actions

    @property
    def is_np_flattenable(self) -> bool:
        return False

    def sample(self, mask: Any = None, probability: Any = None) -> str:
        return _SAMPLES[self.np_random.integers(len(_SAMPLES))]

    def contains(self, x: Any) -> bool:
        return isinstance(x, str) or (self.actions and isinstance(x, Action))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, AnyText) and self.actions == other.actions

    def __repr__(self) -> str:
        return "AnyText(actions=True)" if self.actions else "AnyText()"


class _SamplesValidMoves:
    """Lets `sample` take `info["action_mask"]`, which covers only the moves and may have a row for each lane."""

    np_random: Any

    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        if not isinstance(mask, np.ndarray):
            return super().sample(mask, probability)  # type: ignore[misc]
        drawn, moves = self.sample(), (self.np_random.random(mask.shape) + (mask != 0)).argmax(axis=-1)
        if drawn.shape == moves.shape:
            return moves
        drawn[..., 0] = moves
        return drawn


class MaskedMultiDiscrete(_SamplesValidMoves, gym.spaces.MultiDiscrete):
    """A move and a product, or a move for each lane."""


class MaskedBox(_SamplesValidMoves, gym.spaces.Box):
    """A move and a product for each lane."""


def batch_actions(single: gym.Space[Any], count: int) -> gym.Space[Any]:
    """The action space of a batch. It equals Gymnasium's, and can sample with a mask."""
    space: Any = batch_space(single, count)
    if isinstance(space, gym.spaces.Box):
        return MaskedBox(space.low, space.high, dtype=np.int64)
    return MaskedMultiDiscrete(space.nvec)
