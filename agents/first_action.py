"""Cutting a model's reply where it runs on, past its own move and into the shopper's."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

_VERB = "search|inspect|recall|ask|show|explain|recommend|profile|consult"
_ACTION = re.compile(
    rf"(?<![^\W_])(?:{_VERB})\[(?:[^\[\]]++|\[[^\[\]]*+\])*+\]|</function>|(?P<json>\{{\s*+\"(?:name|function|type)\")",
    re.IGNORECASE,
)
_LEAD_IN = re.compile(r"\W*+(?:action\W*+)?", re.IGNORECASE)
_OTHER_SIDE = re.compile(
    r"(?:^|(?<=[]}]))[ \t*#>]*+(?:(?:shopper|customer|user|observation|tool)\**:|page \d+: \d+ of|<tool_response>).*",
    re.IGNORECASE | re.MULTILINE,
)


def before_made_up_reply(answer: str, seen: str) -> str:
    """The answer up to any line that it writes for the shopper or the shop. Quoting what was `seen` is no such line."""
    for line in _OTHER_SIDE.finditer(answer):
        if line[0].partition(":")[2].strip(' *"') not in seen or _ACTION.search(answer, 0, line.start()):
            return answer[: line.start()].rstrip() if _ACTION.search(answer, line.start()) else answer
    return answer


def up_to_first_action(answer: str) -> str:
    """The answer up to the end of its first action, if another follows.

    A line that names actions only in the middle of a sentence is taken for thought, unless every line is like that.
    """
    spans = list(_spans(answer))
    for start, end in spans:
        before, after = answer[:start].rpartition("\n")[2], answer[end:].partition("\n")[0]
        if _LEAD_IN.fullmatch(before) or not re.search(r"\w", re.sub(r"</\w+>", "", after)):
            spans = [span for span in spans if span[0] >= start - len(before)]
            break
    return answer[: spans[0][1]] if len(spans) > 1 else answer


def _spans(answer: str) -> Iterator[tuple[int, int]]:
    """Where each action starts and ends."""
    end = 0
    while found := _ACTION.search(answer, end):
        end = found.end()
        if found["json"]:
            with suppress(ValueError, RecursionError):
                end = json.JSONDecoder(strict=False).raw_decode(answer, found.start())[1]
        yield found.start(), end
