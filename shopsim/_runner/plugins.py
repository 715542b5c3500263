"""The agents that have a name: what each takes and does, or why it cannot be used."""

import inspect
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from shopsim._runner.registry import BUILT_IN, GROUP
from shopsim._types.errors import InputError
from shopsim._types.specs import instantiate
from shopsim._visit.agent import Agent


@dataclass(frozen=True)
class Listing:
    """What `shopsim agents` says of one named agent."""

    name: str
    package: str | None  # None if it is built in.
    arguments: str = ""  # As they would be typed after its name, with their defaults.
    description: str = ""
    problem: str | None = None  # Why it cannot be used, if it cannot.


def list_agents() -> list[Listing]:
    """List the built-in agents, then the plugins. Each is imported, and a broken one has a `problem`."""
    listings = [_load(EntryPoint(name, target, GROUP), None) for name, target in BUILT_IN.items()]
    points = sorted(entry_points(group=GROUP), key=lambda point: (point.name, _package(point)))
    for point in points:
        rivals = [_package(other) for other in points if other.name == point.name and other is not point]
        if point.name in BUILT_IN or rivals:
            owner = "a built-in agent" if point.name in BUILT_IN else f"a plugin from {', '.join(rivals)}"
            problem = f"Its name is also that of {owner}. Rename it, or give it as {point.value}."
            listings.append(Listing(point.name, _package(point), problem=problem))
        else:
            listings.append(_load(point, _package(point)))
    return listings


def _package(point: EntryPoint) -> str:
    return point.dist.name if point.dist else point.value


def _load(point: EntryPoint, package: str | None) -> Listing:
    try:
        factory = point.load()
        _check(factory, point.value)
        return Listing(point.name, package, _arguments(factory), _description(factory))
    except InputError as error:
        return Listing(point.name, package, problem=str(error))
    except (Exception, SystemExit) as error:
        return Listing(point.name, package, problem=f"Cannot load {point.value}: {type(error).__name__}: {error}")


def _check(factory: object, target: str) -> None:
    if not callable(factory) or (isinstance(factory, type) and not issubclass(factory, Agent)):
        raise InputError(f"{target} is not a subclass of shopsim.Agent, or a function that returns one.")
    if inspect.isabstract(factory):
        raise InputError(f"{target} does not define {', '.join(sorted(vars(factory)['__abstractmethods__']))}.")
    if isinstance(factory, type):
        return
    # Only calling a function shows what it returns.
    try:
        inspect.signature(factory).bind()
    except TypeError:
        return
    instantiate(factory, Agent, target)


def _arguments(factory: Callable[..., Any]) -> str:
    """Write a factory's parameters as they would be typed. A default that is no plain literal is shown as dots."""
    words = []
    for each in inspect.signature(factory).parameters.values():
        if each.default is each.empty:
            words.append(str(each.replace(annotation=each.empty)))
        else:
            plain = isinstance(each.default, str | int | float | None)
            words.append(f"{each.name}={repr(each.default) if plain else '...'}")
    return f"({', '.join(words)})" if words else ""


def _description(factory: Callable[..., Any]) -> str:
    """Return the first sentence of a factory's docstring, or of its module's, which a baseline prefers."""
    factory = getattr(factory, "func", factory)  # That of a partial.
    module = getattr(factory, "__module__", "")
    texts = [factory.__doc__, sys.modules[module].__doc__ if module in sys.modules else None]
    text = next(filter(None, reversed(texts) if module.startswith("shopsim.agents.") else texts), "")
    return re.split(r"(?<=\.) (?=[A-Z`])", " ".join(text.strip().partition("\n\n")[0].split()))[0]
