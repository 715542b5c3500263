"""The state behind the compiled environments: one lane, or many. A subclass says how lanes are observed."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import pairwise
from typing import Any

import gymnasium as gym
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from shopsim._catalog.layout import EVENT, NONE, Records
from shopsim._catalog.world_tables import Tables
from shopsim._envs.common import refuse_text_settings
from shopsim._language.shopper import RulesShopper
from shopsim._language.shopper_registry import check_shopper
from shopsim._rules.batch.lanes import CUSTOM_ACTION, IO, LANE_STATE, PLAYED, Buffers, Lanes, make_buffers
from shopsim._rules.compile import specialized
from shopsim._rules.parameters import SETTINGS, pack_settings
from shopsim._types.actions import Action, Custom
from shopsim._types.config import Config
from shopsim._types.errors import InputError, InvalidActionError
from shopsim._visit.moves import custom_move
from shopsim._visit.returning.next_visit import next_visit
from shopsim._visit.view import View
from shopsim._visit.visit import Context, Visit
from shopsim._world.world import load_world

Array = NDArray[Any]
ALL = slice(None)


@cache
def _pool(threads: int) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(threads, "shopsim")


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_pool.cache_clear)  # A child process has none of its parent's threads.


class Share:
    """The lanes that one thread advances. They write nothing in common, so the number of threads changes no result."""

    def __init__(self, lanes: Lanes, arrays: Any, which: slice, buffers: Buffers) -> None:
        self.lanes, self.buffers = Lanes(*(each[which] for each in lanes)), buffers
        self.arrays = type(arrays)(*(each[which] for each in arrays))
        self._in_turn = np.arange(len(self.lanes.ios))
        self._kernel: Callable[..., None] | None = None

    def advance(self, kernel: Callable[..., None], play: bool, tables: Tables, settings: Records) -> None:
        """Run the rules on these lanes."""
        arguments = self.lanes, self.arrays, self._order(play), self.buffers, tables, settings
        self._kernel = self._kernel or specialized(kernel, arguments)
        self._kernel(*arguments)

    def _order(self, play: bool) -> Array:
        """The lanes to advance: all of them if `play`, and otherwise only those that ask to restart."""
        if not play:
            return np.flatnonzero(self.lanes.ios["restart"])
        return self.lanes.ios["group"].argsort(kind="stable") if len(self._in_turn) > 1 else self._in_turn


class BatchState(ABC):
    """The arrays of a batch. Each lane has its settings, its state, and an io record of inputs and outputs."""

    kernel: Callable[..., None]  # The compiled step.
    arrays: Any  # A named tuple of what the subclass keeps for each lane.
    action_names: tuple[str, ...]
    feature_names: Any

    def __init__(self, configs: Sequence[Config], threads: int) -> None:
        count = len(configs)
        self.world, self.threads, self.started = load_world(configs[0]), min(threads, count), False
        self.lanes = Lanes(
            np.zeros(count, LANE_STATE), np.zeros(count, IO), np.zeros((count, 0), PLAYED), np.zeros((count, 0), EVENT)
        )
        self.ios["next_task"] = self.ios["custom_s"] = NONE
        self._custom: dict[tuple[int, int], Custom] = {}  # By lane and step.
        self._shares: list[Share] = []
        self._packed: dict[int, tuple[Config, bytes]] = {}  # By the identity of the settings, which it keeps alive.

    @abstractmethod
    def spaces(self) -> tuple[gym.Space[Any], gym.Space[Any]]:
        """The observation space and the action space of one lane."""

    @abstractmethod
    def set_action(self, action: Any) -> None:
        """Check the action of a single environment, and write it into its lane."""

    @abstractmethod
    def set_actions(self, actions: Array) -> None:
        """Write an action into each lane."""

    @abstractmethod
    def observations(self, which: Any = ALL) -> Any:
        """A copy of the observation of one lane or of several."""

    @abstractmethod
    def masks(self, which: Any = ALL) -> NDArray[np.bool_]:
        """A copy of the action mask of one lane or of several."""

    @abstractmethod
    def _decode(self, view: View, action: int, product: int) -> Action:
        """The typed action that a lane's stands for."""

    def trainer_masks(self, which: Any = ALL) -> NDArray[np.bool_]:
        """The masks as MaskablePPO wants them."""
        return self.masks(which)

    def labels(self, which: Any = ALL) -> Array | None:
        """A copy of each product's true alignment, if those were asked for."""
        return None

    def check(self, config: Config) -> None:
        """Raise an InputError unless a lane can play with these settings."""
        check_shopper(config.shopper)
        self.world.require(refuse_text_settings(config).split)

    @property
    def states(self) -> Records:
        return self.lanes.states

    @property
    def ios(self) -> Records:
        return self.lanes.ios

    def configure(self, configs: Sequence[Config]) -> None:
        """Give each lane its settings. If any are refused, nothing changes."""
        distinct = {id(config): config for config in configs}
        for key in distinct.keys() - self._packed.keys():
            self.check(distinct[key])
        self._packed = {
            key: self._packed.get(key) or (config, pack_settings(config).tobytes()) for key, config in distinct.items()
        }
        self._settings = np.frombuffer(bytearray().join(packed for _, packed in self._packed.values()), SETTINGS)
        places = {key: place for place, key in enumerate(distinct)}
        self.configs, self.ios["settings"] = configs, [places[id(config)] for config in configs]
        self._make_room(
            configs[0].visits, self._settings["rules"]["max_steps"].max(), self._settings["history_length"].max()
        )

    def _make_room(self, visits: int, steps: int, events: int) -> None:
        """Widen the arrays that are too narrow for the settings, and divide the lanes among the threads."""
        played, histories = self.lanes.played, self.lanes.histories
        if self._shares and played.shape[1] >= visits * steps and len(self._shares[0].buffers.events) >= events:
            return
        played, histories = _widened(played, visits * steps), _widened(histories, events * (visits > 1))
        self.lanes = self.lanes._replace(played=played, histories=histories)
        edges = [len(self.ios) * thread // self.threads for thread in range(self.threads + 1)]
        self._shares = [Share(self.lanes, self.arrays, slice(*edge), make_buffers(events)) for edge in pairwise(edges)]

    def seed(self, streams: Any, which: Any = ALL) -> None:
        """Put the chosen lanes at the start of these task streams."""
        self.ios["stream"][which], self.ios["drawn"][which] = streams, 0

    def require_started(self) -> None:
        if not self.started:
            raise ResetNeeded("No shopper has arrived yet. Call reset() first.")

    def set_custom(self, moves: dict[int, Custom]) -> None:
        """Have each of these lanes play a custom move at its next step, in place of its action."""
        try:
            efforts_s = [custom_move(move, self.world.catalog._assortment_list[0]).effort_s for move in moves.values()]
        except InvalidActionError as invalid:
            raise InputError(str(invalid)) from None
        lanes = list(moves)
        self.ios["custom_s"][lanes] = efforts_s
        self._custom.update(
            zip(zip(lanes, self.states["n_played"][lanes].tolist(), strict=True), moves.values(), strict=True)
        )

    def advance(self, *, play: bool) -> None:
        """Restart the lanes that ask for it and, if `play`, step the others."""
        own, *others = self._shares
        arguments = self.kernel, play, self.world.tables, self._settings
        running = [_pool(len(others)).submit(share.advance, *arguments) for share in others]
        try:
            own.advance(*arguments)
        finally:
            for each in running:
                each.result()
        self.started = True

    def replay(self, lane: int) -> Visit:
        """The lane's visit so far, with words."""
        self.require_started()
        config = self.configs[lane].model_copy(update={"reveal_facts": True})
        visit = Visit(Context.of(config, RulesShopper(), self.world), int(self.ios["task"][lane]))
        for step, (action, product) in enumerate(self.lanes.played[lane, : self.states["n_played"][lane]].tolist()):
            is_custom = action == CUSTOM_ACTION
            visit.step(self._custom[lane, step] if is_custom else self._decode(visit.view(), action, product))
            visit = next_visit(visit) if visit.over and not visit.is_last else visit
        return visit

    def __getstate__(self) -> dict[str, Any]:
        """Pickle arrays as bytes, since records copy faster that way. Scratch space is made anew."""
        tables = {name: _as_bytes(getattr(self, name)) for name in ("lanes", "arrays")}
        return vars(self) | tables | {"_shares": [], "_packed": {}, "_settings": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, lanes=_from_bytes(*state["lanes"]), arrays=_from_bytes(*state["arrays"]))
        self.configure(self.configs)


def _widened(table: Records, width: int) -> Records:
    """A table with at least this many columns, and the same contents."""
    wider = np.zeros((len(table), max(width, table.shape[1])), table.dtype)
    wider[:, : table.shape[1]] = table
    return wider


def _as_bytes(arrays: Any) -> tuple[type, list[tuple[bytes, tuple[int, ...], Any]]]:
    return type(arrays), [(each.tobytes(), each.shape, each.dtype) for each in arrays]


def _from_bytes(kind: type, arrays: list[tuple[bytes, tuple[int, ...], Any]]) -> Any:
    return kind(*(np.frombuffer(bytearray(data), dtype).reshape(shape) for data, shape, dtype in arrays))
