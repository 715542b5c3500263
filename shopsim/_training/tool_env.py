"""The text environment as a class whose methods are tools, as TRL's `environment_factory` wants it."""

import json
from collections.abc import Callable
from functools import wraps
from types import MethodType
from typing import Any, TypeVar

from gymnasium.error import ResetNeeded

from shopsim._envs.text import TextEnv
from shopsim._language.actions.prompts import tools
from shopsim._language.shopper_retry import retry_shopper
from shopsim._types.config import Config
from shopsim._types.errors import InputError
from shopsim._visit.responses import return_of

OVER = "(The visit is over. Make no more tool calls.)"
_EVERYTHING = Config(visits=2, marketplace=True)
Method = TypeVar("Method", bound=Callable[..., str])


def _describe(argument: dict[str, Any]) -> str:
    """Describe a tool's argument. A signature cannot bound a list's length, so the words do."""
    if argument["type"] == "array":
        return f"{argument['minItems']} to {argument['maxItems']} of: {argument['items']['description']}"
    return str(argument["description"])


def _docstring(schema: dict[str, Any]) -> str:
    """A tool's docstring, from which trainers build its schema again."""
    arguments = [f"    {name}: {_describe(each)}" for name, each in schema["parameters"]["properties"].items()]
    return "\n".join([schema["description"], *(["", "Args:", *arguments] if arguments else [])])


def _tool(method: Method) -> Method:
    """Write a method's docstring from version 0's `tools()`."""
    schemas = (tool["function"] for tool in tools(_EVERYTHING))
    method.__doc__ = _docstring(next(schema for schema in schemas if schema["name"] == method.__name__))
    return method


def _bound(function: Callable[..., str], schema: dict[str, Any], env: "ToolEnv") -> MethodType:
    """A function as a method of this environment alone, with the docstring that its settings call for."""

    @wraps(function)
    def method(*arguments: Any, **keywords: Any) -> str:
        return function(*arguments, **keywords)

    method.__doc__ = _docstring(schema)
    return MethodType(method, env)


# The tools that only some settings have, or that take more arguments in a shop with every option.


def search(
    self: "ToolEnv", query: str, filters: dict[str, str | float | list[str]] | None = None, page: int = 1
) -> str:
    return self._call("search", query=query, filters=filters, page=page)


def recall(
    self: "ToolEnv", query: str, filters: dict[str, str | float | bool | list[str]] | None = None, page: int = 1
) -> str:
    return self._call("recall", query=query, filters=filters, page=page)


def explain(self: "ToolEnv", topic: str | None = None) -> str:
    return self._call("explain", topic=topic)


def profile(self: "ToolEnv", lines: list[str]) -> str:
    return self._call("profile", lines=lines)


def consult(
    self: "ToolEnv", source: str, products: list[str], context: list[str] | None = None, message: str | None = None
) -> str:
    return self._call("consult", source=source, products=products, context=context, message=message)


class ToolEnv:
    """The text environment as tools, for one rollout at a time. Takes the fields of `shopsim.Config` as keywords.

    Every public method but `reset` and `get_reward` is offered to the model as a tool.
    """

    def __init__(self, **settings: Any) -> None:
        self._env = TextEnv(None, **settings)
        self._outcomes: list[dict[str, Any]] = []
        self._info: dict[str, Any] | None = None
        self._failure: Exception | None = None
        self._offer_tools()

    def _offer_tools(self) -> None:
        """Give this instance the tools of its settings, since a model is offered only what it can use."""
        config = self._env.config
        functions: list[Callable[..., str]] = [profile, consult]
        if config._preset.full_text_shop:
            functions += [search, recall, explain, ToolEnv.ask, ToolEnv.show, ToolEnv.recommend]
        schemas = {tool["function"]["name"]: tool["function"] for tool in tools(config)}
        for function in functions:
            name = function.__name__
            is_overridden = getattr(type(self), name, None) is not getattr(ToolEnv, name, None)
            if name in schemas and not is_overridden:
                setattr(self, name, _bound(function, schemas[name], self))

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if not isinstance(value, MethodType)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._offer_tools()

    def reset(self, /, task: int | None = None, **row: Any) -> str:
        """Start the task that the data set's row names, and return the opening request.

        A column `split` picks the split of that task. Other columns are ignored.
        """
        self._info, self._failure, self._outcomes = None, None, []
        if task is None:
            raise InputError(
                "ToolEnv.reset needs a task, so that the rollouts of a group meet the same shopper. "
                "Give the data set a column 'task' of whole numbers."
            )
        settings = {} if row.get("split") is None else {"split": row["split"]}
        text, self._info = retry_shopper(lambda: self._env.reset(options={"task": task, "settings": settings}))
        return text

    def get_reward(self) -> float:
        """Give the return so far, over all visits. One that has not ended is no purchase, less the effort spent."""
        info, config = self._current(), self._env.config
        effort_s = 0.0
        if unended := config.visits - len(self._outcomes):
            # Visits that were never reached cost their requests too, or stopping early would be a way to save.
            effort_s = info["effort_s"] + (unended - 1) * config.costs.request_s
        ended = sum(return_of(outcome, config) for outcome in self._outcomes)
        return float(ended - config.effort_price * effort_s / 60)

    @_tool
    def search(self, query: str, filters: dict[str, str | int] | None = None, page: int = 1) -> str:
        return self._call("search", query=query, filters=filters, page=page)

    @_tool
    def inspect(self, product: str) -> str:
        return self._call("inspect", product=product)

    @_tool
    def recall(self, query: str) -> str:
        return self._call("recall", query=query)

    @_tool
    def ask(self, question: str | None = None, topic: str | None = None) -> str:
        return self._call("ask", question=question, topic=topic)

    @_tool
    def show(self, products: list[str]) -> str:
        return self._call("show", products=products)

    @_tool
    def explain(self) -> str:
        return self._call("explain")

    @_tool
    def recommend(
        self,
        product: str,
        overview: str | None = None,
        categories: list[str] | None = None,
        related_queries: list[str] | None = None,
        claims: list[str] | None = None,
    ) -> str:
        response = {
            "overview": overview,
            "categories": categories,
            "related_queries": related_queries,
            "claims": claims,
        }
        return self._call("recommend", product=product, **response)

    def _current(self) -> dict[str, Any]:
        if self._failure is not None:
            raise self._failure
        if self._info is None:
            raise ResetNeeded("No shopper has arrived yet. Call reset(task=...) first.")
        return self._info

    def _call(self, name: str, **arguments: Any) -> str:
        if self._current()["view"].done:
            return OVER
        call = json.dumps({"name": name, "arguments": arguments})
        try:
            text, _, over, _, self._info = retry_shopper(self._env.step, call)
        except Exception as failure:
            # A trainer shows a tool's exception to the model and goes on. Kept, it stops the rollout being scored.
            self._failure = failure
            raise
        if "outcome" in self._info:
            self._outcomes.append(self._info["outcome"])
        return f"{text}\n{OVER}" if over else text
