"""`shopsim.Session`: one rollout, with only strings and JSON going in and out."""

import copy
import json
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

import shopsim
from shopsim._envs.text import TextEnv
from shopsim._language.actions.prompts import instructions, tools
from shopsim._language.shopper import RulesShopper
from shopsim._language.shopper_registry import make_shopper
from shopsim._language.shopper_retry import retry_shopper
from shopsim._llm.failures import redact
from shopsim._llm.meter import Meter, metered
from shopsim._results.fingerprint import fingerprint, tasks_of, words_digest
from shopsim._results.session_results import FORMAT, SessionResult
from shopsim._results.status import AGENT_ERROR, OK, SIMULATOR_ERROR
from shopsim._runner.rows import Row, abandoned, episode_row, if_counted, no_score
from shopsim._types.config import Config, configure
from shopsim._types.errors import InputError, ShopperError
from shopsim._types.versions import LATEST
from shopsim._visit.responses import return_of
from shopsim._visit.returning.next_visit import next_visit
from shopsim._visit.transcript import transcript
from shopsim._visit.visit import Context, Visit
from shopsim._world.world import World

OVER = "(The visit is over. Make no more tool calls.)"


def session_context(settings: Mapping[str, Any]) -> Context:
    """What all sessions with these settings share. They are of the latest version unless they name another."""
    config = configure({"version": LATEST, **settings})
    return Context.of(config, make_shopper(config.shopper))


@lru_cache(maxsize=16)
def _fingerprint(world: World, tasks: Config) -> str:
    """The fingerprint, which takes far longer than a session. `world` only tells an edited catalog from the old."""
    return fingerprint(tasks)


@dataclass
class _Reached:
    """A visit that the agent has met, with what it did there and what the shopper's model used."""

    visit: Visit
    actions: list[str] = field(default_factory=list)
    meter: Meter = field(default_factory=Meter)


class Session:
    """One rollout of a task, for any harness. It takes the fields of `shopsim.Config`, and is version 1 by default.

    Give the model `instructions`, any `tools` and the `observation`, and pass what it does to `step` or `call` until
    the session is `done`. `result()` can be taken at any time, and counts what is unfinished as no purchase.
    """

    observation: str  # What is new since the last action. At first it is the shopper's request.

    def __init__(self, task: int, **settings: Any) -> None:
        self._start(session_context(settings), task)

    @classmethod
    def _of(cls, context: Context, task: int) -> "Session":
        """A session on an existing context, sharing its world and its shopper."""
        session = cls.__new__(cls)
        session._start(context, task)
        return session

    def _start(self, context: Context, task: int) -> None:
        if task is None:
            raise InputError("A session needs a task, which is a whole number from 0.")
        self._context, self._env, meter = context, TextEnv._of(context), Meter()
        with metered(meter):
            self.observation, _ = retry_shopper(lambda: self._env.reset(options={"task": task}))
        self._reached = [_Reached(self._env._current(), meter=meter)]
        self._failure: str | None = None  # Why the latest step could not be played.

    @property
    def instructions(self) -> str:
        """The system prompt: the goal, the score, and the actions with their costs."""
        return instructions(self._context.config)

    @property
    def tools(self) -> list[dict[str, Any]]:
        """The actions as function schemas in OpenAI's format."""
        return tools(self._context.config)

    @property
    def done(self) -> bool:
        """Whether the shopper's last visit has ended."""
        return self._reached[-1].visit.over

    def step(self, text: str) -> str:
        """Play the action in a model's reply, and return the observation. After the end, nothing is played.

        If the shopper fails, it raises `ShopperError` and the step can be tried again.
        """
        if not isinstance(text, str):
            raise InputError(f"step takes the model's text, not {type(text).__name__}. For a tool call, use call.")
        if self.done:
            return OVER
        current = self._reached[-1]
        try:
            with metered(current.meter):
                self.observation = retry_shopper(self._env.step, text)[0]
        except ShopperError as failure:
            self._failure = redact(str(failure))
            raise
        assert self._env._stepped is not None
        self._failure, current.visit = None, self._env._stepped
        current.actions.append(text)
        if self._env._current() is not current.visit:
            self._reached.append(_Reached(self._env._current()))
        return self.observation

    def call(self, name: str, arguments: Mapping[str, Any] | str | None = None) -> str:
        """Play a tool call, whose arguments are a mapping or JSON text. A bad one is an invalid action."""
        given = dict(arguments) if isinstance(arguments, Mapping) else arguments
        try:
            call = json.dumps({"name": name, "arguments": given}, default=lambda array: array.tolist())
        except (AttributeError, TypeError, ValueError, RecursionError):
            raise InputError(f"A tool call holds only JSON data, not {arguments!r:.80}.") from None
        return self.step(call)

    @property
    def _reward(self) -> float:
        """The return if the rollout stopped here."""
        config, last = self._context.config, self._reached[-1].visit
        ended = sum(return_of(each.visit.outcome(), config) for each in self._reached if each.visit.over)
        # Visits that were never reached cost their requests too, or stopping early would be a way to save.
        effort_s = 0.0 if self.done else last.effort_s + (config.visits - len(self._reached)) * config.costs.request_s
        return float(ended - config.effort_price * effort_s / 60)

    def result(self) -> SessionResult:
        """The reward, the outcome and the record of each visit, as JSON data. `Results.from_sessions` takes it.

        If the shopper failed at the latest step, there is no score, and the reward is None.
        """
        config, visits = self._context.config, list(self._records())
        summed = {name: sum(each[name] for each in visits) for name in ("alignment", "gain", "effort_s")}
        result = {
            "format": FORMAT,
            "task": visits[0]["task"],
            "done": self.done,
            "reward": math.nan if self._failure else self._reward,
            **summed,
            **{name: any(each[name] for each in visits) for name in ("violation", "left")},
            "reason": visits[-1]["reason"],
            "shopsim": shopsim.__version__,
            "fingerprint": _fingerprint(self._context.world, tasks_of(config)),
            "words": words_digest(self._context.world.catalog),
            "settings": config.model_dump(mode="json"),
            "visits": visits,
        }
        plain: SessionResult = json.loads(json.dumps(result), parse_constant=lambda not_a_number: None)
        return plain

    def _records(self) -> Iterator[Row]:
        for number, each in enumerate((*self._reached, *self._unreached())):
            visit, status, error = each.visit, OK, None
            if visit.over:
                outcome = visit.outcome()
            elif self._failure:
                status, outcome, error = SIMULATOR_ERROR, no_score(SIMULATOR_ERROR) | if_counted(visit), self._failure
            else:
                status, outcome, error = AGENT_ERROR, abandoned(visit, "unfinished"), "The rollout stopped unfinished."
            key = {"task": visit.task, "visit": number}
            row = episode_row(self._context, key, status, outcome, visit, Meter(), each.meter)
            yield row | {"actions": each.actions, "text": transcript(visit), "error": error}

    def _unreached(self) -> Iterator[_Reached]:
        """The visits still to come. Their requests come from templates, since the session's shopper may cost money."""
        visit = copy.copy(self._reached[-1].visit)
        visit.context = replace(visit.context, shopper=RulesShopper())
        while not visit.is_last:
            yield _Reached(visit := next_visit(visit))
