"""The errors that shopsim raises, and the wording they share."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches

from pydantic import ValidationError

_NAMED = 5  # How many things a message lists before it counts the rest.


class InputError(ValueError):
    """A user's mistake. The message names the cause and the remedy, so the command line prints it alone."""


class InvalidActionError(Exception):
    """A malformed or impossible action. It never leaves `step`: its message becomes the observation."""


class ShopperError(RuntimeError):
    """The shopper failed to understand or to speak. The environment is unchanged, so the step can be retried."""


@contextmanager
def within(source: object) -> Iterator[None]:
    """Puts the file or key in front of an InputError's message."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{source}: {error}") from None


def short(thing: object) -> str:
    """Return the first 80 characters of a thing's text, or "..." for an integer too large for Python to write."""
    try:
        return str(thing)[:80]
    except ValueError:
        return "..."


def unknown(what: str, name: object, valid: Iterable[str]) -> str:
    """Say that `name` is no known `what`, with the nearest valid name and the whole list."""
    names = list(valid)
    shown = short(name)
    spellings = {each.lower(): each for each in names}
    close = get_close_matches(shown.lower(), spellings, n=1)
    hint = f" Did you mean {spellings[close[0]]!r}?" if close else ""
    return f"Unknown {what} {shown!r}.{hint} Choose from: {', '.join(names)}."


def describe(error: ValidationError) -> str:
    """One line for each of pydantic's complaints, with the key and the value that caused it."""
    lines = []
    for problem in error.errors():
        key = ".".join(str(part) for part in problem["loc"])
        message = problem["msg"].removeprefix("Value error, ")
        if problem["type"] not in ("value_error", "missing", "too_short"):
            message += f", not {problem['input']!r:.80}"
        lines.append(f"{key}: {message}" if key else message)
    return "\n".join(lines)


def first_few(things: Sequence[object]) -> str:
    """List the first few things for a message, and count the rest."""
    more = f" and {len(things) - _NAMED:,} more" if len(things) > _NAMED else ""
    return ", ".join(map(str, things[:_NAMED])) + more
