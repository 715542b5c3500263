"""Naming an agent or a shopper in a string, such as `ask(questions=3)` or `mine.py:Mine`."""

import ast
import hashlib
import importlib
import inspect
import re
import sys
from collections.abc import Callable, Mapping
from importlib.metadata import entry_points
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from shopsim._types.errors import InputError, unknown

T = TypeVar("T")
# In a worker, the files that specs name, as they were when the run began. It may be on another machine.
SHIPPED: dict[str, bytes] = {}
_FILE_MODULE = "_shopsim_file_"
_SPEC = re.compile(r"\s*(?P<name>.*?\.py:[\w.]+|[^()]*?)\s*(?P<arguments>\(.*\))?\s*", re.DOTALL)


class Given(str):
    """The name of a class or an instance that was given in place of a spec. It carries the thing itself."""

    thing: Any

    @classmethod
    def of(cls, thing: object) -> "Given":
        named = thing if isinstance(thing, type) else type(thing)
        given = cls(f"{named.__module__}:{named.__qualname__}")
        given.thing = thing
        return given

    def __eq__(self, other: object) -> bool:
        return self.thing is other.thing if isinstance(other, Given) else super().__eq__(other)

    __hash__ = str.__hash__


def parse_spec(spec: str) -> tuple[str, tuple[Any, ...], dict[str, Any]]:
    """Split a spec into its name, arguments and keywords. Arguments are read as literals, and never evaluated."""
    match = _SPEC.fullmatch(spec)
    try:
        call = ast.parse(f"f{match['arguments'] or '()'}", mode="eval").body if match else None
        if match and isinstance(call, ast.Call) and isinstance(call.func, ast.Name):
            keywords = {str(keyword.arg): ast.literal_eval(keyword.value) for keyword in call.keywords}
            return match["name"], tuple(map(ast.literal_eval, call.args)), keywords
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        pass
    raise InputError(f"Cannot read {spec!r:.200}. Write a name with literal arguments, like ask(questions=3).")


def source_of(spec: object) -> dict[str, bytes]:
    """The path and the content of the file that a `file.py:Class` spec names. Empty for any other."""
    where = parse_spec(spec)[0].rpartition(":")[0] if isinstance(spec, str) and not isinstance(spec, Given) else ""
    return {str(Path(where)): Path(where).expanduser().read_bytes()} if where.endswith(".py") else {}


def build(spec: str, base: type[T] | Any, built_in: Mapping[str, str], group: str) -> T:
    """An instance of `base`: built in, from an entry point in `group`, `module:Class` or `file.py:Class`."""
    if isinstance(spec, Given):
        return instantiate(spec.thing if isinstance(spec.thing, type) else lambda: spec.thing, base, spec)
    name, arguments, keywords = parse_spec(spec)
    what = base.__name__.lower()
    factory = find_factory(name, what, built_in, group)
    try:
        inspect.signature(factory).bind(*arguments, **keywords)
    except TypeError as error:
        takes = ", ".join(inspect.signature(factory).parameters) or "no arguments"
        raise InputError(f"Bad arguments for {name}: {error}. It takes {takes}.") from None
    return instantiate(lambda: factory(*arguments, **keywords), base, name)


def instantiate(factory: Callable[[], Any], base: type[T] | Any, name: str) -> T:
    """Call `factory` and check that it gives a `base`. Any failure becomes an InputError about `name`."""
    what = base.__name__.lower()
    try:
        made: T = factory()
    except InputError:
        raise
    except (Exception, SystemExit) as error:
        raise InputError(f"Cannot build the {what} {name}: {type(error).__name__}: {error}") from error
    if not isinstance(made, base):
        raise InputError(f"{name} gave a {type(made).__name__}, which is no {what}. Subclass shopsim.{base.__name__}.")
    return made


def find_factory(name: str, what: str, built_in: Mapping[str, str], group: str) -> Callable[..., Any]:
    """Import the class or factory that a spec's name refers to."""
    target = built_in.get(name, name)
    if ":" not in target:
        plugins = entry_points(group=group)
        targets = sorted({point.value for point in plugins.select(name=name)})
        if not targets:
            known = [*built_in, *sorted(plugins.names)]
            raise InputError(f"{unknown(what, name, known)} Or give module:Class or file.py:Class.")
        if len(targets) > 1:
            raise InputError(f"Several packages offer the {what} {name}. Name one of: {', '.join(targets)}.")
        target = targets[0]
    where, _, attributes = target.rpartition(":")
    try:
        found: Any = _load_file(Path(where)) if where.endswith(".py") else importlib.import_module(where)
        for attribute in attributes.split("."):
            found = getattr(found, attribute)
    except (Exception, SystemExit) as error:
        cause = re.sub(rf"{_FILE_MODULE}\w+", lambda _: where, str(error))
        raise InputError(f"Cannot load the {what} {name}: {type(error).__name__}: {cause}") from error
    if not callable(found):
        raise InputError(f"{name} is not a class or a factory. Name a subclass of shopsim.{what.title()}.")
    return found  # type: ignore[no-any-return]


def _load_file(path: Path) -> ModuleType:
    """Import a Python file, once for each content, so that an edited file is read anew."""
    source = SHIPPED.get(str(path)) or path.expanduser().read_bytes()
    name = f"{_FILE_MODULE}{hashlib.sha256(bytes(path.resolve()) + source).hexdigest()[:16]}"
    if name not in sys.modules:
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = str(path)
        try:
            exec(compile(source, path, "exec"), module.__dict__)
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]
