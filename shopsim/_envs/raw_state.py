"""The lanes of `shopsim/ShopRaw-v1`, which are observed as events and facts."""

from collections.abc import Sequence
from typing import Any

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray

from shopsim._belief.encoding import decode, raw_action
from shopsim._belief.raw_encoding import COLUMN_NAMES, blank_observations, move_masks, require_raw
from shopsim._catalog.layout import INT, NONE
from shopsim._envs.batch_state import ALL, Array, BatchState
from shopsim._envs.spaces import MaskedMultiDiscrete
from shopsim._rules.batch.raw import RawArrays, advance_raw
from shopsim._rules.observations.raw_arrays import MOVE_NAMES, N_MOVES
from shopsim._types.actions import Action
from shopsim._types.config import MAX_STEPS, MAX_VISITS, Config
from shopsim._types.dialogue import VOICES
from shopsim._types.errors import InputError
from shopsim._visit.view import View

MOST_LABEL_BYTES = 256 * 10**6  # In one step's info.
_MOST_EFFORT_S = 1e13  # More than any attention.


class RawState(BatchState):
    kernel = staticmethod(advance_raw)
    feature_names, action_names = COLUMN_NAMES, MOVE_NAMES

    def __init__(self, configs: Sequence[Config], threads: int = 1, labels: bool = False) -> None:
        require_raw(configs[0].version)
        if not isinstance(labels, bool | np.bool_):
            raise InputError(f"labels must be True or False, not {labels!r:.80}.")
        super().__init__(configs, threads)
        count, self._counts = len(configs), self.world.tables.categories["count"].copy()
        products = int(self._counts.max())
        if labels and (size := count * products * 4) > MOST_LABEL_BYTES:
            raise InputError(
                f"With {products:,} products in a category and {count:,} lanes, labels=True would put "
                f"{size / 1e6:,.0f} MB in each step's info, and the limit is {MOST_LABEL_BYTES / 1e6:.0f} MB. "
                "Use fewer lanes or products."
            )
        observations = blank_observations(count, max(each.history_length for each in configs), self.world.catalog)
        alignments = np.zeros((count, products * labels), np.float32)
        self.arrays = RawArrays(**observations, n_facts=np.zeros(count, INT), labels=alignments)
        self._observed, self._masks = sorted(observations), move_masks(self.world.catalog)
        self.configure(configs)

    def check(self, config: Config) -> None:
        super().check(config)
        if self.arrays.labels.size and config.split != "train":
            raise InputError(
                f"labels=True gives the answers away, so it is only for the train split, not {config.split}."
            )
        if config.history_length > (rows := self.arrays.history.shape[1]):
            raise InputError(f"The observation has room for {rows} events, so a reset cannot raise history_length.")

    def spaces(self) -> tuple[gym.Space[Any], gym.Space[Any]]:
        tables = {name: getattr(self.arrays, name)[0] for name in ("history", "facts", "parting_facts")}
        boxes = {
            name: gym.spaces.Box(NONE, np.iinfo(rows.dtype).max, rows.shape, rows.dtype)
            for name, rows in tables.items()
        }
        highest = np.array([_MOST_EFFORT_S, MAX_STEPS, 1, len(VOICES), MAX_VISITS, len(self._counts)], np.float32)
        others = {
            "category": gym.spaces.Discrete(len(self._counts)),
            "status": gym.spaces.Box(np.float32(NONE), highest),
        }
        return gym.spaces.Dict({**boxes, **others}), MaskedMultiDiscrete([N_MOVES, self._counts.max()])

    def set_action(self, action: Any) -> None:
        self.ios["action"], self.ios["product"] = raw_action(action)

    def set_actions(self, actions: Array) -> None:
        self.ios["action"], self.ios["product"] = actions.T

    def observations(self, which: Any = ALL) -> Any:
        return {name: getattr(self.arrays, name)[which].copy() for name in self._observed}

    def masks(self, which: Any = ALL) -> NDArray[np.bool_]:
        masks: NDArray[np.bool_] = self._masks.take(self.arrays.category[which], axis=0)
        return masks

    def trainer_masks(self, which: Any = ALL) -> NDArray[np.bool_]:
        """The mask of the moves, and after it that of the products."""
        exists = np.arange(self._counts.max()) < self._counts[self.arrays.category[which], None]
        return np.concatenate([self.masks(which), exists], axis=-1)

    def labels(self, which: Any = ALL) -> Array | None:
        return self.arrays.labels[which].copy() if self.arrays.labels.size else None

    def _decode(self, view: View, action: int, product: int) -> Action:
        return decode(view, (action, product))
