"""The state behind both numeric environments: one lane, or many."""

from typing import Any

import gymnasium as gym
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from shopsim._language.shopper import RulesShopper
from shopsim._rules.features import N_ACTIONS, OBSERVATION
from shopsim._rules.lanes import LANE, PORT, advance, make_room
from shopsim._rules.state import pack_settings
from shopsim._types.config import Config
from shopsim._visit.numeric import FEATURE_NAMES, decode
from shopsim._visit.visit import Stage, Visit
from shopsim._visit.world import load_world
from shopsim._world.layout import NONE

_ONLY_LANE = np.zeros(1, np.intp)


def observation_space() -> gym.Space[Any]:
    return gym.spaces.Box(0.0, 1.0, (len(FEATURE_NAMES),), np.float32)


def action_space() -> gym.spaces.Discrete[np.int64]:
    return gym.spaces.Discrete(N_ACTIONS)


class Lanes:
    def __init__(self, count: int, config: Config) -> None:
        self.world = load_world(config)
        self.lanes, self.ports = np.zeros(count, LANE), np.zeros(count, PORT)
        self.ports["next_task"] = NONE
        self.started = False
        self._apply(config)

    def configure(self, config: Config) -> None:
        if config is not self.config:
            self._apply(config)

    def _apply(self, config: Config) -> None:
        self.config, self._settings, self._room = config, pack_settings(config), make_room(config.history_length)

    def seed(self, streams: Any, which: Any = slice(None)) -> None:
        self.ports["stream"][which], self.ports["drawn"][which] = streams, 0

    def require_started(self) -> None:
        if not self.started:
            raise ResetNeeded("No shopper has arrived yet. Call reset() first.")

    def advance(self, *, play: bool) -> NDArray[np.float32]:
        """New observations, after restarting the lanes that ask for it and, if `play`, stepping the others."""
        observations = np.zeros((len(self.lanes), len(FEATURE_NAMES)), np.float32)
        records = observations.reshape(-1).view(OBSERVATION)
        order = self.ports["group"].argsort(kind="stable") if len(self.lanes) > 1 else _ONLY_LANE
        advance(self.lanes, self.ports, order, records, self._room, self.world.tables, self._settings, play)
        self.started = True
        return observations

    def replay(self, lane: int) -> Visit:
        """The lane's episode so far, as a visit with words."""
        self.require_started()
        config = self.config.model_copy(update={"reveal_facts": True})
        visit = Visit(Stage.of(config, RulesShopper(), self.world), int(self.ports["task"][lane]))
        record = self.lanes[lane]
        for action in record["actions"][: record["visit"]["talk"]["steps"]]:
            visit.step(decode(visit.view(), action))
        return visit

    def __getstate__(self) -> dict[str, Any]:
        """As bytes, which copy faster than records and come back as the type that the rules were compiled for."""
        lanes, ports = self.lanes.tobytes(), self.ports.tobytes()
        return {"world": self.world, "config": self.config, "started": self.started, "lanes": lanes, "ports": ports}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.world, self.started = state["world"], state["started"]
        self.lanes = np.frombuffer(bytearray(state["lanes"]), LANE)
        self.ports = np.frombuffer(bytearray(state["ports"]), PORT)
        self._apply(state["config"])
