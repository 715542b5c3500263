"""The state behind both numeric environments: one lane, or many."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import pairwise
from typing import Any

import gymnasium as gym
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from shopsim._belief.encoding import ENCODINGS, FEATURE_NAMES, decode
from shopsim._catalog.layout import NONE
from shopsim._envs.common import refuse_defect_price
from shopsim._language.shopper import RulesShopper
from shopsim._rules.batch_step import IO, LANE_STATE, advance, make_buffers
from shopsim._rules.observations.features import OBSERVATION
from shopsim._rules.parameters import pack_settings
from shopsim._types.config import Config
from shopsim._visit.visit import Context, Visit
from shopsim._world.world import load_world


@cache
def _pool(threads: int) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(threads, "shopsim")


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_pool.cache_clear)  # A child process has none of its parent's threads.


def spaces_of(config: Config) -> tuple[gym.Space[Any], gym.spaces.Discrete[np.int64]]:
    """The observation space and the action space of one numeric environment."""
    features, actions = ENCODINGS[config.version]
    return gym.spaces.Box(0.0, 1.0, (len(features),), np.float32), gym.spaces.Discrete(len(actions))


class _Share:
    """The lanes that one thread advances. They write nothing in common, so the number of threads changes no result."""

    def __init__(self, batch: "BatchState", which: slice) -> None:
        self._states, self._ios, self._features = batch.states[which], batch.ios[which], batch.features[which]
        self._order = np.arange(len(self._states))
        observations, buffers = self._features.reshape(-1).view(OBSERVATION), make_buffers(batch.config.history_length)
        self._rest = (observations, buffers, batch.world.tables, pack_settings(batch.config))

    def advance(self, play: bool) -> None:
        """Step all of these lanes if `play`, and otherwise only restart those that ask for it."""
        if play:
            order = self._ios["group"].argsort(kind="stable") if len(self._order) > 1 else self._order
            self._features.fill(0)
        else:
            order = np.flatnonzero(self._ios["restart"])
            self._features[order] = 0
        advance(self._states, self._ios, order, *self._rest)


class BatchState:
    """The arrays of a batch: each lane's state, its io record of inputs and outputs, and its observation."""

    def __init__(self, count: int, config: Config, threads: int = 1) -> None:
        self.world, self.threads = load_world(config), min(threads, count)
        self.states, self.ios = np.zeros(count, LANE_STATE), np.zeros(count, IO)
        self.features = np.zeros((count, len(FEATURE_NAMES)), np.float32)
        self.ios["next_task"] = NONE
        self.started = False
        self._apply(config)

    def configure(self, config: Config) -> None:
        if config is not self.config:
            self._apply(config)

    def _apply(self, config: Config) -> None:
        """Adopt these settings, and divide the lanes among the threads."""
        refuse_defect_price(config)
        self.world.require(config.split)
        self.config, self.actions, self.restarts = config, self.ios["action"], self.ios["restart"]
        n_features, n_actions = map(len, ENCODINGS[config.version])
        self._observations, self.masks = self.features[:, :n_features], self.ios["mask"][:, :n_actions].view(np.bool_)
        edges = [len(self.states) * thread // self.threads for thread in range(self.threads + 1)]
        self._own, *self._others = (_Share(self, slice(*edge)) for edge in pairwise(edges))

    def seed(self, streams: Any, which: Any = slice(None)) -> None:
        """Put the chosen lanes at the start of these task streams."""
        self.ios["stream"][which], self.ios["drawn"][which] = streams, 0

    def require_started(self) -> None:
        if not self.started:
            raise ResetNeeded("No shopper has arrived yet. Call reset() first.")

    def advance(self, *, play: bool) -> NDArray[np.float32]:
        """New observations, after restarting the lanes that ask for it and, if `play`, stepping the others."""
        if self._others:
            running = [_pool(len(self._others)).submit(share.advance, play) for share in self._others]
            try:
                self._own.advance(play)
            finally:
                for each in running:
                    each.result()
        else:
            self._own.advance(play)
        self.started = True
        return self._observations.copy()

    def replay(self, lane: int) -> Visit:
        """The lane's episode so far, as a visit with words."""
        self.require_started()
        config = self.config.model_copy(update={"reveal_facts": True})
        visit = Visit(Context.of(config, RulesShopper(), self.world), int(self.ios["task"][lane]))
        record = self.states[lane]
        for action in record["actions"][: record["visit"]["dialogue"]["steps"]]:
            visit.step(decode(visit.view(), action))
        return visit

    def __getstate__(self) -> dict[str, Any]:
        """Pickle records as bytes, which copy faster and come back as the type that the rules were compiled for."""
        states, ios = self.states.tobytes(), self.ios.tobytes()
        kept = {name: vars(self)[name] for name in ("world", "config", "threads", "started")}
        return {**kept, "features": self.features, "states": states, "ios": ios}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.world, self.threads, self.started = state["world"], state["threads"], state["started"]
        self.features = state["features"].copy()
        self.states = np.frombuffer(bytearray(state["states"]), LANE_STATE)
        self.ios = np.frombuffer(bytearray(state["ios"]), IO)
        self._apply(state["config"])
