"""A space for free text. Gymnasium's own `Text` rejects spaces and accents, and garbles them between processes."""

from typing import Any

import gymnasium as gym

from shopsim._types.actions import Action, Ask, Explain, Recall, Search
from shopsim._types.catalog import GENERAL_TOPICS

_SAMPLES = tuple(
    map(str, (*(Ask(topic=topic) for topic in GENERAL_TOPICS), Explain(), Search("black"), Recall("cart")))
)


class AnyText(gym.Space[Any]):
    """Any string, and with `actions` any typed action too. Samples are a few moves that are valid in any visit."""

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
