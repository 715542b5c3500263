"""How an agent reaches a visit: directly, or through a user's own wrapper of the text environment."""

import traceback
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar, cast

import gymnasium as gym

from shopsim._envs.text import TextEnv
from shopsim._language.shopper_retry import retry_shopper
from shopsim._runner.plain_actions import plain_action
from shopsim._runner.workers.attempts import Attempt
from shopsim._runner.workers.watchdog import timed
from shopsim._types.actions import Action
from shopsim._types.errors import InputError, ShopperError
from shopsim._visit.returning.next_visit import next_visit
from shopsim._visit.view import View
from shopsim._visit.visit import Context, Visit

T = TypeVar("T")
Wrapper = Callable[[gym.Env[Any, Any]], gym.Env[Any, Any]]
WRAPPED_REWARD = "wrapped_reward"


def _as_text(action: object, visit: Visit) -> str:
    """Return the text that replays the action just played.

    An invalid object becomes the empty string, which is always invalid. Its own text might happen to be valid.
    """
    return action if isinstance(action, str) else "" if visit.turns[-1].error else str(action)


class AgentSession:
    """The agent's side of a task: it opens each visit, gives the views and takes the actions.

    `visit` is the current one, and `actions` are those that reached it. Sent to the text environment, they replay it.
    """

    def __init__(self, context: Context) -> None:
        self.context = context
        self.actions: list[str] = []
        self.earlier = Attempt()  # What the agent did in this task before it was started again.
        self.record: Callable[..., object] = lambda *event: None  # Logs an event, in case that happens.
        self._own: dict[int, Action] = {}  # By step, the agent's actions that are of a class of its own.

    def start(self, task: int) -> Visit:
        self.visit, self.actions = Visit(self.context, task), []
        return self.visit

    def come_back(self) -> Visit:
        self.visit, self.actions = next_visit(self.visit), []
        return self.visit

    def open_visit(self, task: int, number: int) -> Visit:
        """Start the task if `number` is 0, and otherwise the visit after the current one."""
        self._own = {}
        return retry_shopper(self.come_back) if number else retry_shopper(self.start, task)

    def view(self) -> View:
        view = self.visit.view()
        if not self._own:
            return view
        turns = (replace(turn, action=self._own.get(step, turn.action)) for step, turn in enumerate(view.turns))
        return replace(view, turns=tuple(turns))

    def step(self, action: object) -> bool:
        """Play one action, and return whether the visit has ended."""
        self._play(action, self.visit.step)
        return self.visit.over

    def _play(self, given: object, step: Callable[[Any], T]) -> T:
        """Take a step with a plain copy of the action, or with what an earlier try played here."""
        place, earlier = (len(self.visit.past), len(self.actions)), self.earlier_action
        with timed():
            action = plain_action(given) if earlier is None else earlier
        result = step(action)
        self.actions.append(_as_text(action, self.visit))
        if earlier is None:
            self.record("action", *place, self.actions[-1])
            if type(given) is not type(action) and isinstance(action, Action):
                self._own[place[1]] = cast(Action, given)
        return result

    @property
    def earlier_action(self) -> str | None:
        """What an earlier try played at this point, if it came so far."""
        return self.earlier.actions.get((len(self.visit.past), len(self.actions)))

    def catch_up(self) -> None:
        """Play the rest of what an earlier try did in this visit, so that failing sooner undoes none of it."""
        while self.earlier_action is not None and not self.visit.over:
            retry_shopper(self._play, None, self.visit.step)

    def columns(self) -> dict[str, float]:
        """Return any further columns for the row of the visit that has just ended."""
        return {}


class _Recorder(gym.Wrapper[Any, Any, Any, Any]):
    """The text environment under a user's wrapper. It tells the session what really reached the visit."""

    def __init__(self, session: AgentSession) -> None:
        self.text, self.session = TextEnv._of(session.context), session
        super().__init__(self.text)

    def reset(self, **arguments: Any) -> Any:
        result = self.text.reset(**arguments)
        self.session.visit, self.session.actions = self.text._current(), []
        return result

    def step(self, action: Any) -> Any:
        return self.session._play(action, self.text.step)


class WrappedSession(AgentSession):
    """A session that plays through a user's Gymnasium wrapper of the text environment.

    The agent gets the wrapper's `info["view"]`, with its observation as the text. The score is the visit's own.
    """

    def __init__(self, context: Context, wrapper: Wrapper) -> None:
        super().__init__(context)
        if context.config.visits > 1:
            # The step that ends a visit returns the next one's view, and after a crash there is no such step.
            raise InputError(
                "A wrapper needs visits=1, since view.past and end_visit would reach the agent without passing "
                "through it. With several visits, wrap the agent."
            )
        self._inner = _Recorder(self)
        try:
            self._env = wrapper(self._inner)
        except Exception as error:
            raise InputError(f"Cannot build the wrapper: {type(error).__name__}: {error}") from error
        if not isinstance(self._env, gym.Env) or self._env.unwrapped is not self._inner.text:
            raise InputError("wrapper must take the text environment and return it wrapped, as a gym.Wrapper does.")

    def _call(self, method: Callable[[], tuple[Any, ...]]) -> list[Any]:
        try:
            text, *rest, info = method()
            self._view: View = replace(info["view"], text=text)
        except ShopperError:
            raise
        except Exception as error:
            # An agent can bring this about, so leaving the task out would let it choose its tasks.
            raise InputError(f"The wrapper failed, so no score would be fair:\n{traceback.format_exc()}") from error
        return rest

    def start(self, task: int) -> Visit:
        self._reward = 0.0
        self._call(lambda: self._env.reset(options={"task": task}))
        if self.visit.task != task or self.visit.context is not self.context:
            raise InputError("The wrapper changed the task or the settings, which a comparison must keep.")
        return self.visit

    def view(self) -> View:
        return self._view

    def step(self, action: object) -> bool:
        reward, terminated, truncated = self._call(lambda: self._env.step(action))
        self._reward += float(reward)
        return bool(terminated or truncated or self.visit.over)

    def columns(self) -> dict[str, float]:
        return {WRAPPED_REWARD: self._reward}
