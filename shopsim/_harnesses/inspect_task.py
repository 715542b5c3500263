"""The Inspect AI task `shopsim/shop`, which reports gain per minute as a ratio of sums."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageSystem, ChatMessageTool, ChatMessageUser
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, metric, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import ToolDef, ToolParams

from shopsim._language.actions.prompts import describe_argument
from shopsim._runner.plan import task_numbers
from shopsim._runner.session import OVER, Session, session_context

KEY = "shopsim"  # Under it, a sample's metadata has the session's result.
_MEANS = ("reward", "alignment", "effort_s")
_SESSIONS: dict[str, Session] = {}  # Those under way, by their sample's uuid.


@task
def shop(tasks: int | Sequence[int] = 500, native_tools: bool = True, **settings: Any) -> Task:
    """Serve the first `tasks` shoppers of the split, or those listed. `settings` are the fields of `shopsim.Config`.

    The split defaults to `test`. Without `native_tools`, the model writes its actions as text.
    """
    settings = {"split": "test", **settings}
    config = session_context(settings).config
    return Task(
        dataset=[Sample(input="A new shopper arrives.", id=number) for number in task_numbers(tasks)],
        setup=arrive(settings, native_tools),
        solver=converse(),
        scorer=outcome(),
        cleanup=_forget,
        score_on_error=True,  # Or an agent could drop a task by failing in it.
        version=config.version,
    )


async def _play(state: TaskState, act: Callable[..., str], *arguments: Any) -> str:
    """Take a step, and keep the result so far, since a limit may end the sample at any moment."""
    try:
        return await asyncio.to_thread(act, *arguments)  # The shopper may be a model too.
    finally:
        state.metadata[KEY] = _SESSIONS[state.uuid].result()


def _tool(state: TaskState, session: Session, schema: dict[str, Any]) -> Any:
    async def call(**kwargs: Any) -> str:  # Inspect passes arguments on unchanged only to this very signature.
        if session.done:
            return OVER
        text = await _play(state, session.call, schema["name"], kwargs)
        return f"{text}\n{OVER}" if session.done else text

    parameters = ToolParams(**schema["parameters"])
    for name, argument in schema["parameters"]["properties"].items():  # Inspect wants one for a list too.
        parameters.properties[name].description = describe_argument(argument)
    return ToolDef(call, schema["name"], schema["description"], parameters, parallel=False, max_output=0).as_tool()


@solver
def arrive(settings: dict[str, Any], native_tools: bool) -> Solver:
    """Start the session, and give the sample its instructions, request and tools. Any solver may follow."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        session = _SESSIONS[state.uuid] = await asyncio.to_thread(Session, int(state.sample_id), **settings)
        state.metadata[KEY] = session.result()
        state.messages = [ChatMessageSystem(content=session.instructions), ChatMessageUser(content=session.observation)]
        state.tools = [_tool(state, session, tool["function"]) for tool in session.tools if native_tools]
        return state

    return solve


@solver
def converse() -> Solver:
    """Play the model's tool calls, or else its text, until the shopper has gone or its context is full.

    The session judges each call. Inspect would refuse some that it takes, such as one with a null argument.
    """

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        session = _SESSIONS[state.uuid]
        while not session.done:
            state = await generate(state, tool_calls="none")
            if state.output.stop_reason == "model_length":
                break
            for call in (calls := state.output.message.tool_calls or ()):
                text = await _play(state, session.call, call.function, call.parse_error or call.arguments)
                state.messages.append(ChatMessageTool(content=text, tool_call_id=call.id, function=call.function))
            if not calls:
                state.messages.append(
                    ChatMessageUser(content=await _play(state, session.step, state.output.completion))
                )
        return state

    return solve


async def _forget(state: TaskState) -> None:
    _SESSIONS.pop(state.uuid, None)


@metric
def gain_per_min() -> Metric:
    """All the gain over all the minutes. A mean of each sample's own ratio would favor short visits."""

    def compute(scores: list[SampleScore]) -> float:
        gain, effort_s = (sum(each.score.as_dict()[name] for each in scores) for name in ("gain", "effort_s"))
        return float(gain / (effort_s / 60)) if scores else float("nan")

    return compute


@metric
def means() -> Metric:
    """The return, alignment and effort of a shopper, on average."""

    def compute(scores: list[SampleScore]) -> dict[str, float]:
        return {name: sum(each.score.as_dict()[name] / len(scores) for each in scores) for name in _MEANS}

    return compute


@scorer(metrics=[gain_per_min(), means()])
def outcome() -> Scorer:
    """The session's own score. A sample whose shopper failed has none."""

    async def score(state: TaskState, target: Target) -> Score | None:
        result = state.metadata.get(KEY)
        if result is None or result["reward"] is None:
            return None
        return Score(value={name: result[name] for name in (*_MEANS, "gain")}, explanation=result["reason"])

    return score
