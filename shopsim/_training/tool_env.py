"""The text environment as a class whose methods are tools, as TRL's `environment_factory` wants it."""

from collections.abc import Callable
from functools import cache, wraps
from typing import Any, TypeVar

from gymnasium.error import ResetNeeded

from shopsim._envs.common import after_reset
from shopsim._language.actions.prompts import describe_argument, tools
from shopsim._language.shopper_registry import make_shopper
from shopsim._runner.session import OVER, Session
from shopsim._types.config import Config, configure
from shopsim._types.errors import InputError, ShopperError
from shopsim._visit.visit import Context

_EVERYTHING = Config(visits=2, marketplace=True)
Method = TypeVar("Method", bound=Callable[..., str])


def _docstring(schema: dict[str, Any]) -> str:
    """A tool's docstring, from which trainers build its schema again."""
    arguments = [f"    {name}: {describe_argument(each)}" for name, each in schema["parameters"]["properties"].items()]
    return "\n".join([schema["description"], *(["", "Args:", *arguments] if arguments else [])])


def _tool(method: Method) -> Method:
    """Write a method's docstring from version 0's `tools()`."""
    schemas = (tool["function"] for tool in tools(_EVERYTHING))
    method.__doc__ = _docstring(next(schema for schema in schemas if schema["name"] == method.__name__))
    return method


def _described(function: Callable[..., str], docstring: str) -> Callable[..., str]:
    """A copy of a function, with the docstring that some settings call for."""

    @wraps(function)
    def method(*arguments: Any, **keywords: Any) -> str:
        return function(*arguments, **keywords)

    method.__doc__ = docstring
    return method


@cache
def _subclass(base: Any, offered: tuple[tuple[Callable[..., str], str], ...]) -> type["ToolEnv"]:
    """`base` with these functions and docstrings as methods, but for any that it has written for itself.

    TRL lists the tools of a class, not of an instance, and scores only instances of the very class that it listed.
    """
    methods = {
        function.__name__: _described(function, docstring)
        for function, docstring in offered
        if getattr(base, function.__name__, None) is getattr(ToolEnv, function.__name__, None)
    }
    return type(base.__name__, (base,), {**methods, "__module__": base.__module__, "__doc__": base.__doc__})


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
        config = configure(settings)
        self._context = Context.of(config, make_shopper(config.shopper))
        self._session: Session | None = None
        self._failure: ShopperError | None = None
        self._declared: Any = vars(self).get("_declared", type(self))  # The class that the user built.
        self._offer_tools()

    def _offer_tools(self) -> None:
        """Take the class that has the tools of these settings, since a model is offered only what it can use."""
        config = self._context.config
        functions: list[Callable[..., str]] = [profile, consult]
        if config._preset.full_text_shop:
            functions += [search, recall, explain, ToolEnv.ask, ToolEnv.show, ToolEnv.recommend]
        docstrings = {tool["function"]["name"]: _docstring(tool["function"]) for tool in tools(config)}
        offered = tuple((each, docstrings[each.__name__]) for each in functions if each.__name__ in docstrings)
        self.__class__ = _subclass(self._declared, offered) if offered else self._declared

    def __reduce__(self) -> tuple[Any, ...]:
        return object.__new__, (self._declared,), vars(self)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._offer_tools()

    def reset(self, /, task: int | None = None, **row: Any) -> str:
        """Start the task that the data set's row names, and return the opening request.

        A column `split` picks the split of that task. Other columns are ignored.
        """
        self._session = self._failure = None
        if task is None:
            raise InputError(
                "ToolEnv.reset needs a task, so that the rollouts of a group meet the same shopper. "
                "Give the data set a column 'task' of whole numbers."
            )
        context = self._context
        if row.get("split") is not None:
            context = Context.of(after_reset({"split": row["split"]}, context.config), context.shopper, context.world)
        self._session = Session._of(context, task)
        return self._session.observation

    def get_reward(self) -> float:
        """Give the return so far, over all visits. One that has not ended is no purchase, less the effort spent."""
        return self._current()._reward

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

    def _current(self) -> Session:
        if self._failure is not None:
            raise self._failure
        if self._session is None:
            raise ResetNeeded("No shopper has arrived yet. Call reset(task=...) first.")
        return self._session

    def _call(self, name: str, **arguments: Any) -> str:
        if (session := self._current()).done:
            return OVER
        try:
            text = session.call(name, arguments)
        except ShopperError as failure:
            # A trainer shows a tool's exception to the model and goes on. Kept, it stops the rollout being scored.
            self._failure = failure
            raise
        return f"{text}\n{OVER}" if session.done else text
