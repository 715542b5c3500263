"""Whether an agent keeps its contract: valid actions, an end, and moves that depend only on the view and `rng`."""

import textwrap
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import numpy as np

from shopsim._audits.isolated_run import TaskLog, run_isolated
from shopsim._runner.registry import AgentLike, label_agents
from shopsim._types.config import Config, configure
from shopsim._types.errors import InputError

MAX_TASKS = 10**6
MAX_TIMEOUT_S = 10**5
_UNSEEDED = "Draw from self.rng alone: not from an unseeded generator, the clock, or the order of a set."
_CARRIED = "Forget everything in reset, also what the class or module holds, and keep no generator but self.rng."


def check_agent(agent: AgentLike, tasks: int = 30, *, timeout_s: float = 30.0, **settings: Any) -> None:
    """Raise an `AssertionError` that lists each way in which the agent breaks its contract, with a task that shows it.

    `agent` is a name, a class or a factory. It plays each of the first `tasks` three times, in fresh processes.
    A call that takes over `timeout_s` counts as a hang. `settings` are as in `compare`: with `visits`, every visit
    is played, which is the check for an agent that remembers.
    """
    __tracebackhide__ = True  # For pytest, since the fault is not here.
    if report := find_problems(agent, tasks, timeout_s, settings):
        raise AssertionError(report)


def find_problems(agent: AgentLike, tasks: int, timeout_s: float, settings: Mapping[str, Any]) -> str | None:
    """Check an agent as `check_agent` does, and return the report, or None if it passes."""
    if not isinstance(tasks, int | np.integer) or not 2 <= tasks <= MAX_TASKS:
        raise InputError(f"tasks must be a whole number from 2 to {MAX_TASKS:,}, not {tasks!r:.80}.")
    if not isinstance(timeout_s, int | float) or not 0 < timeout_s <= MAX_TIMEOUT_S:
        raise InputError(f"timeout_s must be above 0 and at most {MAX_TIMEOUT_S:,}, not {timeout_s!r:.80}.")
    (label,), config = label_agents([agent]), configure({"split": "test", **settings})
    problems = _examine(agent, config, list(range(tasks)), timeout_s)
    listed = "".join(f"\n\n- {textwrap.indent(problem, '  ').lstrip()}" for problem in problems)
    return f"{label} breaks the contract for agents, on the {config.split} split.{listed}" if problems else None


def _examine(agent: AgentLike, config: Config, tasks: list[int], timeout_s: float) -> list[str]:
    # In the second order each task follows other shoppers, and then follows itself.
    orders = [tasks, tasks[::-1] + tasks]
    runs: list[list[TaskLog]] = []

    def play(order: list[int]) -> list[TaskLog]:
        runs.append(run_isolated(agent, config, order, timeout_s, seed=len(runs)))
        return runs[-1]

    for order in orders:
        if len(play(order)) < len(order) or runs[-1][-1].hang:
            return list(_faults(runs))
    first, second = runs
    difference = _difference((first[log.task], log) for log in second)
    if difference is None:
        return list(_faults(runs))

    # Either chance or the order made the difference, and only chance would make one in the same order.
    problem = f"State carried between shoppers. After different shoppers, {difference}\n{_CARRIED}"
    for order, run in zip(orders, (first, second), strict=True):
        if difference := _difference(zip(run, play(order), strict=False)):
            problem = f"Randomness outside rng. After the same shoppers, {difference}\n{_UNSEEDED}"
            break
    if drawn := sorted({name for log in first + second for name in log.generators}):
        problem += f"\nIt drew from the global generator of {' and '.join(drawn)}."
    return [*_faults(runs), problem]


def _difference(pairs: Iterable[tuple[TaskLog, TaskLog]]) -> str | None:
    """Describe the first step at which the agent saw the same and did not do the same, if there is one."""
    for one, other in pairs:
        for (step, seen, done), (_, seen_again, done_again) in zip(one.steps, other.steps, strict=False):
            if seen != seen_again:  # A shopper may word things anew, which is not the agent's doing.
                break
            if done != done_again:
                return f"{step} of task {one.task} was once {done:.200} and once {done_again:.200}."
    return None


def _faults(runs: list[list[TaskLog]]) -> Iterator[str]:
    logs = [log for run in runs for log in run]
    out_of_steps = "It used every step without recommending. Recommend when view.steps_left is 1."
    kinds = {
        "Invalid action": [(log.task, log.invalid) for log in logs if log.invalid],
        "Crash": [(log.task, log.crash) for log in logs if log.crash],
        "Hang": [(log.task, log.hang) for log in logs if log.hang],
        "Never finishes": [(log.task, out_of_steps) for log in logs if "out_of_steps" in log.reasons],
    }
    # Losing a shopper now and then is a risk that a policy may take.
    if all(set(log.reasons) == {"out_of_patience"} for log in logs):
        advice = "The shopper always left before it recommended. Recommend once view.impatient is true."
        kinds["Never finishes"] = [(log.task, advice) for log in logs]
    for kind, found in kinds.items():
        if found:
            (task, detail), others = found[0], len(dict(found)) - 1
            yield f"{kind} on task {task}{f' and {others} more' * bool(others)}. {detail}"
