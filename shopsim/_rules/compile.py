"""The one decorator that compiles a rule."""

import hashlib
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import event
from numba.core.caching import FunctionCache

Function = TypeVar("Function", bound=Callable[..., Any])

_PACKAGE = Path(__file__).parent.parent


def sources() -> list[Path]:
    """The rules' files and every file of the package that they import, however indirectly."""
    found = sorted(_PACKAGE.glob("_rules/**/*.py"))
    for path in found:  # The list grows as it is read.
        for module, name in re.findall(r"from shopsim\.([\w.]+) import (\w*)", path.read_text(encoding="utf-8")):
            base = _PACKAGE.joinpath(*module.split("."))
            found += [
                each for each in (base.with_suffix(".py"), base / f"{name}.py") if each.exists() and each not in found
            ]
    return found


# Numba's cache misses a change in another file, so the digest of all that a rule can use goes into its name.
_DIGEST = hashlib.sha256(b"".join(path.read_bytes() for path in sources())).hexdigest()[:12]


def _compile(function: Function, **options: Any) -> Function:
    function.__qualname__ += f"_{_DIGEST}"
    # Without the runtime there is no reference counting, which would cost more than most rules do.
    options |= {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
    compiled = numba.njit(**options)(function)
    # Left alone, Numba compiles a rule anew for each constant that it is called with.
    if template := getattr(compiled, "get_call_template", None):
        compiled.get_call_template = lambda types, named: template(tuple(map(numba.types.unliteral, types)), named)
    return cast(Function, compiled)


def rule(function: Function) -> Function:
    """A rule that only other rules call."""
    return _compile(function, no_cpython_wrapper=True, forceinline=True)


def entry(function: Function) -> Function:
    """A rule that Python calls. It is cached on disk."""
    compiled = _compile(function, nogil=True)
    if hasattr(compiled, "_cache"):  # It has none under NUMBA_DISABLE_JIT.
        try:
            compiled._cache = _ForgivingCache(function)  # type: ignore[no-untyped-call]
        except RuntimeError:  # Numba found no folder that it can write to.
            _cannot_keep()
    return compiled


class _ForgivingCache(FunctionCache):
    """A cache whose damage costs only compiling again, and whose full disk only compiling the next time too."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)  # type: ignore[no-untyped-call]
        except Exception:  # A damaged pickle may raise anything.
            with suppress(OSError):
                self.flush()  # type: ignore[no-untyped-call]
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        try:
            super().save_overload(signature, compiled)  # type: ignore[no-untyped-call]
        except Exception:
            _cannot_keep()


@cache
def _cannot_keep() -> None:
    print(
        "shopsim cannot write its compile cache, so every process compiles the rules anew. "
        "Set NUMBA_CACHE_DIR to a folder that it can write to.",
        file=sys.stderr,
    )


def specialized(function: Function, arguments: tuple[Any, ...]) -> Function:
    """An entry for arguments of exactly these types. It does not check them, which can take as long as a step."""
    compile_for = getattr(function, "compile", None)  # It has none under NUMBA_DISABLE_JIT.
    return cast(Function, compile_for(tuple(map(numba.typeof, arguments)))) if compile_for else function


class _Notice(event.Listener):
    """Says once that the wait is compilation. Loading from the cache does not trigger it."""

    said = False

    def on_start(self, started: Any) -> None:
        if not self.said and started.data["dispatcher"].py_func.__qualname__.endswith(_DIGEST):
            self.said = True
            print(
                "shopsim is compiling its rules. This takes a minute or two, and the result is kept.", file=sys.stderr
            )

    def on_end(self, ended: Any) -> None:
        pass


event.register("numba:compile", _Notice())  # type: ignore[no-untyped-call]
