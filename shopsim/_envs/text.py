"""`shopsim/ShopText-v0` and `-v1`: text in, text out."""

import copy
from typing import Any

import gymnasium as gym
from gymnasium.error import ResetNeeded

from shopsim._envs.common import RENDER_MODES, STREAMS, MatchesItsId, check_render_mode, read_options, read_tasks
from shopsim._envs.spaces import AnyText
from shopsim._language.shopper_registry import make_shopper
from shopsim._rules.episode import streamed_task
from shopsim._types.actions import Action
from shopsim._types.config import configure
from shopsim._visit.returning.next_visit import next_visit
from shopsim._visit.transcript import transcript
from shopsim._visit.truth import truth
from shopsim._visit.visit import Context, Visit


class TextEnv(MatchesItsId, gym.Env[str, str | Action]):
    """A shopper's visits, played in text or typed actions. It takes the fields of `shopsim.Config` as keywords."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(self, render_mode: str | None = None, **settings: Any) -> None:
        config = configure(settings)
        self._set_up(check_render_mode(render_mode), Context.of(config, make_shopper(config.shopper)))

    @classmethod
    def _of(cls, context: Context) -> "TextEnv":
        """Build an environment on an existing context, sharing its world and its shopper."""
        env = cls.__new__(cls)
        env._set_up("ansi", context)
        return env

    def _set_up(self, render_mode: str | None, context: Context) -> None:
        self.render_mode, self.config, self._context = render_mode, context.config, context
        self.observation_space, self.action_space = AnyText(), AnyText(actions=True)
        self._visit: Visit | None = None
        self._stepped: Visit | None = None  # That of the latest step. If the step ended it, `_visit` may be the next.
        self._stream: int | None = None
        self._drawn = 0

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[str, dict[str, Any]]:
        """Start the first visit of the task that `options` names, or of the next in the seed's stream."""
        config, named = read_options(options, self.config), read_tasks(options, ())
        super().reset(seed=seed)
        if seed is not None or self._stream is None:
            self._stream, self._drawn = self.np_random_seed % STREAMS, 0
        context = self._context
        if config is not self.config:
            shopper = context.shopper if config.shopper == self.config.shopper else make_shopper(config.shopper)
            context = Context.of(config, shopper, context.world)
        self._visit = Visit(context, int(streamed_task(self._stream, self._drawn) if named is None else named))
        self._drawn += named is None
        info = _info(self._visit)
        return info["view"].text, info

    def step(self, action: str | Action) -> tuple[str, float, bool, bool, dict[str, Any]]:
        """Play an action. If it ends a visit that is not the last, the observation opens the next one."""
        visit = self._current()
        if visit.over:
            raise ResetNeeded("The visit has ended. Call reset() before step().")
        if not visit.is_last:  # If the shopper fails to open their next visit, this step has not happened.
            visit = copy.copy(visit)
        reward = visit.step(action)
        info, stepped = _info(visit), visit
        text, ended = info["view"].text, visit.over and visit.is_last
        if visit.over and not ended:
            visit = next_visit(visit)
            info |= {"view": visit.view(), "effort_s": visit.effort_s}
            info |= {"visit": len(visit.past)} if "visit" in info else {}
            text += visit.comeback
        self._visit, self._stepped = visit, stepped
        return text, reward, ended, False, info

    def render(self) -> Any:
        return transcript(self._current()) if self.render_mode else None

    def truth(self) -> dict[str, Any]:
        """The hidden state, for analysis. Its shape may change."""
        return truth(self._current())

    def _current(self) -> Visit:
        if self._visit is None:
            raise ResetNeeded("No shopper has arrived yet. Call reset() first.")
        return self._visit


def _info(visit: Visit) -> dict[str, Any]:
    info: dict[str, Any] = {"task": visit.task, "effort_s": visit.effort_s, "view": visit.view()}
    if visit.context.config.version:
        # The first step pays for the request too.
        spent_s = visit.effort_s if len(visit.turns) == 1 else sum(turn.effort_s for turn in visit.turns[-1:])
        info |= {
            "visit": len(visit.past),
            "cost": spent_s / 60,
            "refused": any(turn._refused for turn in visit.turns[-1:]),
        }
    if visit.over:
        info["outcome"] = visit.outcome()
    return info
