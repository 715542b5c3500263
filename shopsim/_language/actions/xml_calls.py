"""Reading a tool call in the XML that Qwen's models write: `<function=ask><parameter=topic>budget</parameter>`."""

import json
import re
from contextlib import suppress
from typing import Any

START = r"""<function(?:=| name=)["']?(?P<function>[\w.]{1,40}+)["']?>"""
_PARAMETER = re.compile(r"""<parameter(?:=| name=)["']?(\w{1,40}+)["']?>""")
_END = re.compile(r"</function>|</tool_call>")
_STRUCTURED = ("products", "filters", "lines", "context", "categories", "related_queries", "claims")


def xml_arguments(text: str, start: int) -> tuple[dict[str, Any], int] | None:
    """The arguments of the call whose opening tag ends at `start`, and where it ends. None if it was cut short."""
    if not (end := _END.search(text, start)):
        return None
    _, *parts = _PARAMETER.split(text[start : end.start()])
    arguments: dict[str, Any] = {}
    for name, written in zip(parts[::2], parts[1::2], strict=True):
        arguments[name] = value = written.partition("</parameter>")[0].strip()
        if name in _STRUCTURED or value == "null":  # Lists and objects are in JSON, and text is bare.
            with suppress(ValueError, RecursionError):
                arguments[name] = json.loads(value)
    return arguments, end.end()
