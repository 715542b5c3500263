"""Finding the action in whatever an agent wrote."""

import json
import re
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from shopsim._language.actions import xml_calls
from shopsim._language.actions.tool_calls import (
    ACTIONS,
    FULL_ARGUMENTS,
    WHOLE_NUMBER,
    action_from_call,
    invalid,
    read_lines,
    split_ids,
)
from shopsim._llm.thinking import THINKING_TAGS, without_thoughts
from shopsim._types.actions import Action, Ask, Custom, Explain, Inspect, Profile, Recall, Recommend, Search, Show
from shopsim._types.errors import unknown

__all__ = ["action_from_call", "parse_action", "split_filters"]

_VERB = "|".join(ACTIONS)
_ARGUMENT_KEYS = ("arguments", "parameters", "args", "input")
_CALL_KEY = "|".join(("name", "function", "type", "id", *_ARGUMENT_KEYS))
# Verbs match ASCII letters only: Unicode case folding would accept a spelling that `str.lower` cannot look up.
_SIMPLE = re.compile(rf"((?ai:{_VERB}))\[([^\[\]<]*+)\]")
_START = (
    r"(?<![^\W_])(?P<verb>(?ai:{verbs})){gap}\["
    r"""|(?P<json>\{{\s*+"(?:{keys})")"""
    r"""|^[ \t`*"'>]*+(?i:action[ *]*+:[ \t`*"']*+|<action>)?(?i:explain)(?:\(\))?[ \t\r`*"'.]*+(?:</action>)?$"""
)
# "my search [1]" is more likely prose, so a gap before the bracket counts only if there is no action without one.
_STARTS = [re.compile(_START.format(verbs=_VERB, keys=_CALL_KEY, gap=gap), re.MULTILINE) for gap in ("", r"[ :*]++")]
_FULL_STARTS = [re.compile(f"{xml_calls.START}|{each.pattern}", re.MULTILINE) for each in _STARTS]
_INSIDE = re.compile(r"((?:[^\[\]]++|\[[^\[\]]*+\])*+)\]")
_NAMES_A_VERB = re.compile(rf'\{{\s*+"name"\s*+:\s*+"(?ai:{_VERB})"')
_ANY_VERB = re.compile(r"\b(\w{1,40}+)\[")
_VERSION_0_THINKING_TAGS = re.compile(r"<(?P<close>/?)(?:think|thinking|thought|reasoning)>", re.IGNORECASE)
_KEYWORD = re.compile(r"((?ai:topic|question|query|products?|ids?))\s*+=")
_FILTER_NAME = re.compile(r"""(?:^|[,;|])[ \t\n"']*+([^,;|="']++)["']?\s*+=""")
_NAMED_PART = re.compile(r"\|\s*+(\w++)\s*+=")
_PARAMETER = re.compile(r"(?:^|\|)\s*+(\w++)\s*+=")
_FIRST_FILTER = re.compile(r"\||\b(?=\w++\s*+[!<>]?=)")
_PRODUCT_KEYWORDS = ("product", "products", "id", "ids")
_NUMBER_FILTERS = ("page", "min_price_cents", "max_price_cents")
# Trying a start may read the rest of the text, so trying only the last few keeps the time linear.
_MAX_STARTS = 64
_DECODER = json.JSONDecoder(strict=False)


def parse_action(text: str, *, full: bool = False) -> Action:
    """The last action in `text`, in brackets or as a JSON tool call. Raises only `InvalidActionError`.

    `full` is whether the shop has every option of `Search`, `Recall` and `Explain`, and refuses an unknown parameter.
    Such a shop also reads calls in XML, and knows every spelling of a thinking tag.
    """
    text = text.strip()
    if simple := _SIMPLE.fullmatch(text):
        return _from_brackets(simple[1], simple[2], full)
    # Before thoughts are dropped, since the strings of a call may hold anything, think tags included.
    if text.startswith("{"):
        call, end = _call_at(text, 0)
        if call and end == len(text):
            return _from_call(call, full)
    spoken = without_thoughts(text, THINKING_TAGS if full else _VERSION_0_THINKING_TAGS)
    for starts in _FULL_STARTS if full else _STARTS:
        if build := _last_attempt(spoken, starts, full):
            return build()
    if other := _ANY_VERB.search(spoken):
        raise invalid(unknown("action", other[1], ACTIONS))
    raise invalid("No action was found." if spoken == text else "No action was found outside the think block.")


def _last_attempt(text: str, starts: re.Pattern[str], full: bool) -> Callable[[], Action] | None:
    """A function that builds the last action in the text, or None if there is none.

    It raises for a malformed one, since an earlier action was not the agent's choice.
    """
    build: Callable[[], Action] | None = None
    position = 0
    for start in deque(starts.finditer(text), _MAX_STARTS):
        if start.start() < position:
            continue  # Quoted inside the action before.
        if start["verb"]:
            if inside := _INSIDE.match(text, start.end()):
                build, position = partial(_from_brackets, start["verb"], inside[1], full), inside.end()
            else:
                build = partial(_fail, f"The brackets after {start['verb']} do not balance.")
        elif start["json"]:
            call, end = _call_at(text, start.start())
            if call:
                build, position = partial(_from_call, call, full), end
            elif _NAMES_A_VERB.match(text, start.start()):
                build = partial(_fail, "The tool call is not valid JSON.")
        elif full and start["function"]:
            if found := xml_calls.xml_arguments(text, start.end()):
                build, position = partial(action_from_call, start["function"], found[0], full=full), found[1]
            else:
                build = partial(_fail, "The tool call has no closing </function>.")
        else:
            build = Explain
    return build


def _fail(problem: str) -> Action:
    raise invalid(problem)


def _call_at(text: str, start: int) -> tuple[dict[str, Any] | None, int]:
    """The tool call that starts here and where it ends, or None for bad JSON and for JSON that is something else."""
    try:
        call, end = _DECODER.raw_decode(text, start)
    except (ValueError, RecursionError):
        return None, start
    if isinstance(call.get("function"), dict):
        call = call["function"]
    name = call.get("name")
    is_call = isinstance(name, str) and (name.lower() in ACTIONS or any(key in call for key in _ARGUMENT_KEYS))
    return (call if is_call else None), end


def _from_call(call: dict[str, Any], full: bool) -> Action:
    beside_name = {key: value for key, value in call.items() if key not in ("name", "type", "id")}
    arguments = next((call[key] for key in _ARGUMENT_KEYS if key in call), beside_name)
    if isinstance(arguments, str):
        try:
            arguments = _DECODER.decode(arguments.strip() or "{}")
        except (ValueError, RecursionError):
            raise invalid("The arguments of the tool call are not valid JSON.") from None
    # No tool offers a wrapper's move. It is read so that a stored episode replays.
    if full and call["name"] == "custom" and isinstance(arguments, dict) and arguments.keys() == {"words", "effort_s"}:
        return Custom(**arguments)
    return action_from_call(call["name"], {} if arguments is None else arguments, full=full)


def _from_brackets(verb: str, inside: str, full: bool) -> Action:
    verb, inside = verb.lower(), _unquoted(inside)
    keyword = _KEYWORD.match(inside) if "=" in inside else None
    if full and verb in ("search", "recall"):  # Any other name is that of a filter.
        keyword = keyword if keyword and keyword[1].lower() == "query" else None
    elif full and "=" in inside:
        _refuse_unknown_parameters(verb, inside)
    if keyword:
        inside = _unquoted(inside[keyword.end() :])
        if verb == "ask" and keyword[1].lower() == "topic":
            return Ask(topic=inside)
    match verb:
        case "ask":
            return Ask(inside)
        case "search":
            return _search(inside, full)
        case "recall":
            return Recall(inside)
        case "show":
            return Show(split_ids(inside))
        case "profile":
            return Profile(read_lines("lines", inside))
        case "inspect":
            return Inspect(inside.strip("[]"))  # Results print an id in brackets.
        case "recommend" if _NAMED_PART.search(inside):
            return _with_parts(verb, inside, ("product",))
        case "recommend":
            return Recommend(inside.strip("[]"))
        case "consult":
            return _with_parts(verb, inside, ("source", "products"))
    return Explain(inside if full and inside else None)


def _refuse_unknown_parameters(verb: str, inside: str) -> None:
    names = FULL_ARGUMENTS[verb]
    others = _PRODUCT_KEYWORDS if names[0] in _PRODUCT_KEYWORDS else ()
    for name in _PARAMETER.findall(inside):
        if name.lower() not in (*names, *others):
            raise invalid(unknown(f"{verb} argument", name, names))


def _with_parts(verb: str, inside: str, leading: tuple[str, ...]) -> Action:
    """The action written as `first | second | name=text | name=text`. Splitting at names lets a text hold a bar."""
    head, *named = _NAMED_PART.split(inside)
    values = [_unquoted(part).strip("[]") for part in head.split("|", len(leading) - 1)]
    arguments = dict(zip(leading, values, strict=False))
    for name, text in zip(named[::2], named[1::2], strict=True):
        if name.lower() in arguments:
            raise invalid(f"{verb} has {name.lower()} twice.")
        arguments[name.lower()] = _unquoted(text)
    return action_from_call(verb, arguments)


def _unquoted(text: str) -> str:
    """The text without any quotes around the whole of it. Those of `"a", "b"` are not around the whole, and stay."""
    text = text.strip()
    if len(text) > 1 and text[0] in "\"'`" and text[-1] == text[0] and text[0] not in text[1:-1].replace("'s", ""):
        return text[1:-1].strip()
    return text


def _search(inside: str, full: bool) -> Search:
    query, filters, page = split_filters(inside, full=full)
    return Search(query, filters, page=page)


def split_filters(text: str, *, full: bool) -> tuple[str, dict[str, Any], int]:
    """The query, the filters and the page in `words | name=value, page=2`.

    If `full`, the bar may be left out, and a name that comes again adds a value in place of replacing it.
    """
    query, _, rest = text.partition("|")
    if full and "=" in query:
        query, rest = (*_FIRST_FILTER.split(text, 1), "")[:2]
    if not rest.strip():
        return _unquoted(query), {}, 1
    # Splitting at names rather than at commas lets a value hold a comma.
    stray, *parts = _FILTER_NAME.split(rest)
    if stray.strip():
        raise invalid(f"A filter is written name=value, not {stray.strip()[:80]!r}.")
    given: dict[str, list[str | int]] = {}
    for written_name, written in zip(parts[::2], parts[1::2], strict=True):
        name, value = written_name.strip().lower(), _unquoted(written.rstrip(",;| \n"))
        if name in _NUMBER_FILTERS and not WHOLE_NUMBER.fullmatch(value):
            raise invalid(f"{name} must be a whole number, not {value[:80]!r}.")
        given.setdefault(name, []).append(int(value) if name in _NUMBER_FILTERS else value)
    page = int(given.pop("page", [1])[-1])
    filters = {name: values if full and len(values) > 1 else values[-1] for name, values in given.items()}
    return _unquoted(query), filters, page
