"""`shopsim/Shop-v0` with several visits. Version 0 draws life between them in Python, so this plays the text one."""

import operator
from typing import Any

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray

from shopsim._belief.encoding import ENCODINGS, decode, encode
from shopsim._envs.common import MatchesItsId, read_options, refuse_text_settings
from shopsim._envs.numeric import NumericEnv
from shopsim._envs.ranked_state import spaces_of
from shopsim._envs.text import TextEnv
from shopsim._types.config import configure
from shopsim._visit.outcome import OUTCOME

Observation = NDArray[np.float32]


class ReturningEnv(MatchesItsId, gym.Env[Observation, Any]):
    """The numeric environment for several visits, which encodes and decodes for a `TextEnv`."""

    metadata = NumericEnv.metadata
    feature_names, action_names = ENCODINGS[0]

    def __init__(self, render_mode: str | None = None, **settings: Any) -> None:
        self._text = TextEnv(render_mode, **{**settings, "shopper": "rules", "reveal_facts": True})
        self.render_mode, self.config = render_mode, refuse_text_settings(self._text.config)
        self.observation_space, self.action_space = spaces_of(self.config)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        refuse_text_settings(read_options(options, self.config))
        info = self._text.reset(seed=seed, options=options)[1]
        super().reset(seed=seed)
        return self._observe(info), info

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        _, reward, ended, _, info = self._text.step(decode(self._text._current().view(), operator.index(action)))
        if "outcome" in info:
            info["outcome"] = {name: info["outcome"][name] for name in OUTCOME}
        return self._observe(info), reward, ended, False, info

    def _observe(self, info: dict[str, Any]) -> Observation:
        """Encode the view in `info` as an observation, and replace it there with the action mask."""
        observation, info["action_mask"] = encode(info.pop("view"))
        return observation

    def action_masks(self) -> NDArray[np.bool_]:
        return encode(self._text._current().view())[1]

    def render(self) -> Any:
        return self._text.render()

    def truth(self) -> dict[str, Any]:
        """The hidden state, for analysis. Its shape may change."""
        return self._text.truth()


def make_numeric(render_mode: str | None = None, **settings: Any) -> NumericEnv | ReturningEnv:
    """Build `Shop-v0` and `-v1`: the compiled environment, or for several visits of version 0, `ReturningEnv`."""
    config = configure(settings)
    return (ReturningEnv if config.visits > 1 and not config.version else NumericEnv)(render_mode, **settings)


make_numeric.metadata = NumericEnv.metadata  # type: ignore[attr-defined]  # gym.make reads the render modes here.
