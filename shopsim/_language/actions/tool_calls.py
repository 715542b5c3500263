"""Turning a tool call, a name and its arguments, into an action."""

import re
from collections.abc import Callable, Mapping
from dataclasses import fields
from typing import Any

from shopsim._types.actions import (
    Action,
    Ask,
    Claim,
    Consult,
    Explain,
    Inspect,
    Line,
    Profile,
    Recall,
    Recommend,
    Search,
    Show,
    is_blank,
)
from shopsim._types.errors import InvalidActionError, unknown

ACTIONS: dict[str, type[Action]] = {
    action.__name__.lower(): action
    for action in (Search, Inspect, Recall, Ask, Show, Explain, Recommend, Profile, Consult)
}
FORMS = (
    "Valid forms: search[words], search[words | name=value, page=2], inspect[id], recall[words], ask[a question], "
    "ask[topic=budget], show[id, id], explain[], recommend[id], "
    'or a JSON tool call such as {"name": "ask", "arguments": {"question": "What is your budget?"}}.'
)
WHOLE_NUMBER = re.compile(r"-?[0-9]{1,18}")
_ID = re.compile(r"""[^,;\[\]"'`\u2018\u2019\u201c\u201d]+""")
_LINE = re.compile(r"((?ai:require)\s++)?(\w++)\s++(\w++)(?:\s++(.++))?", re.DOTALL)
_FIELDS = {name: [each.name for each in fields(action)] for name, action in ACTIONS.items()}
_ARGUMENTS: dict[str, list[str]] = _FIELDS | {"explain": []}
FULL_ARGUMENTS = _FIELDS | {"recall": ["query", "filters", "page"]}  # Of a shop that has every option.
_REQUIRED = ("product", "products", "lines", "source")


def invalid(problem: str) -> InvalidActionError:
    return InvalidActionError(f"{problem} {FORMS}")


def split_ids(text: str) -> list[str]:
    """The ids in `a, b`, `a b`, `[a] [b]` or `["a", "b"]`."""
    return [word for part in _ID.findall(text) for word in part.split()]


def action_from_call(name: str, arguments: Mapping[str, Any], *, full: bool = False) -> Action:
    """The action that a tool call names. A null argument counts as left out. Raises only `InvalidActionError`.

    `full` is whether the shop has every option of `Search`, `Recall` and `Explain`. There an empty optional argument
    counts as left out too.
    """
    verb = name.strip().lower().removeprefix("functions.") if isinstance(name, str) else None
    if verb not in ACTIONS:
        raise invalid(unknown("action", name if isinstance(name, str) else type(name).__name__, ACTIONS))
    if not isinstance(arguments, Mapping):
        raise invalid(f"The arguments of {verb} must be a JSON object.")
    names, readers = (FULL_ARGUMENTS[verb], _FULL_READERS) if full else (_ARGUMENTS[verb], _READERS)
    given: dict[str, Any] = {}
    for key, value in arguments.items():
        if key not in names:
            raise invalid(unknown(f"{verb} argument", key, names) if names else f"{verb} takes no arguments.")
        if value is not None and not (full and key not in _REQUIRED and _is_empty(key, value)):
            given[key] = readers[key](key, value)
    for key in _REQUIRED:
        if key in names and key not in given:
            raise invalid(f"{verb} needs the argument {key!r}.")
    return _recall(**given) if verb == "recall" else ACTIONS[verb](**given)


def _is_empty(key: str, value: object) -> bool:
    """Whether an optional argument holds nothing, as when a model fills in every field of a schema."""
    return is_blank(value) or value == {} or (key == "page" and type(value) is int and value == 0)


def _recall(query: str = "", filters: Mapping[str, object] | None = None, page: int = 1) -> Recall:
    """A `Recall`, which keeps its filters and its page after a bar in its query, as they are written in text."""
    options = [
        f"{name}={' or '.join(map(str, value)) if isinstance(value, list | tuple) else value}"
        for name, value in (filters or {}).items()
    ]
    options += [f"page={page}"] * (page != 1)
    return Recall(f"{query} | {', '.join(options)}" if options else query)


def _text(key: str, value: object) -> str:
    if isinstance(value, str):
        return value
    # Models drop the quotes around an id made of digits.
    if type(value) is int:
        return str(value)
    raise invalid(f"{key} must be a string.")


def _ids(key: str, value: object) -> list[str]:
    if isinstance(value, list | tuple):
        return [_text(f"Each of {key}", each) for each in value]
    return split_ids(_text(key, value))


def _integer(key: str, value: object) -> int:
    if type(value) is int:
        return value
    if (isinstance(value, float) and value.is_integer()) or (isinstance(value, str) and WHOLE_NUMBER.fullmatch(value)):
        return int(value)
    raise invalid(f"{key} must be a whole number.")


def _any_filters(key: str, value: object) -> dict[str, object]:
    """Filters with values of any type, which are checked where they are applied."""
    if not isinstance(value, Mapping):
        raise invalid(f"{key} must be a JSON object of names and values.")
    return {name: wanted for name, wanted in value.items() if wanted is not None}


def _full_filters(key: str, value: object) -> dict[str, object]:
    return {name: wanted for name, wanted in _any_filters(key, value).items() if not _is_empty(name, wanted)}


def _filters(key: str, value: object) -> dict[str, str | int]:
    return {
        name: wanted if isinstance(wanted, str) else _integer(f"Unless it is a string, the filter {name!r:.80}", wanted)
        for name, wanted in _any_filters(key, value).items()
    }


def _entries(key: str, value: object) -> list[object]:
    """The items of a list, or of one text with semicolons or line breaks between them."""
    if isinstance(value, list | tuple):
        return list(value)
    return [text.strip() for text in re.split("[;\n]", _text(key, value)) if text.strip()]


def _texts(key: str, value: object) -> list[str]:
    return [_text(f"Each of {key}", each) for each in _entries(key, value)]


def _claim(given: object) -> Claim:
    """A claim from a JSON object or from `text @ evidence`. One that cites nothing is left for the judge to fault."""
    if isinstance(given, str):
        text, at, evidence = given.rpartition("@")
        return Claim(text.strip(), evidence.strip().strip("[]")) if at else Claim(given)
    if not isinstance(given, Mapping) or "text" not in given or not set(given) <= {"text", "evidence"}:
        raise invalid('A claim is {"text": ..., "evidence": ...}.')
    cited = given.get("evidence")
    return Claim(_text("A claim's text", given["text"]), "" if cited is None else _text("evidence", cited))


def read_lines(key: str, value: object) -> list[Line]:
    return list(map(_line, _texts(key, value)))


def _line(text: str) -> Line:
    if not (parts := _LINE.fullmatch(text.strip())):
        raise invalid(f"A line is [require] topic relation [value], not {text.strip()[:80]!r}.")
    required, topic, relation, value = parts.groups()
    is_cents = topic.lower() == "budget" and value and WHOLE_NUMBER.fullmatch(value)
    return Line(topic.lower(), relation.lower(), int(value) if is_cents else value, required=bool(required))


_READERS: dict[str, Callable[[str, object], object]] = {
    "query": _text,
    "question": _text,
    "topic": _text,
    "product": _text,
    "products": _ids,
    "page": _integer,
    "filters": _filters,
    "lines": read_lines,
    "context": read_lines,
    "source": _text,
    "message": _text,
    "overview": _text,
    "categories": _texts,
    "related_queries": _texts,
    "claims": lambda key, value: list(map(_claim, _entries(key, value))),
}
_FULL_READERS = _READERS | {"filters": _full_filters}
