"""Cutting a model's reply where it runs on, past its own move and into the shopper's."""

import json
import re
from contextlib import suppress

_VERB = "search|inspect|recall|ask|show|explain|recommend|profile|consult"
_ACTION = re.compile(
    rf"(?<![^\W_])(?:{_VERB})\[(?:[^\[\]]++|\[[^\[\]]*+\])*+\]|</function>|(?P<json>\{{\s*+\"(?:name|function|type)\")",
    re.IGNORECASE,
)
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
    """The answer up to the end of its first action, if another follows."""
    if not (first := _ACTION.search(answer)):
        return answer
    end = first.end()
    if first["json"]:
        with suppress(ValueError, RecursionError):
            end = json.JSONDecoder(strict=False).raw_decode(answer, first.start())[1]
    return answer[:end] if _ACTION.search(answer, end) else answer
