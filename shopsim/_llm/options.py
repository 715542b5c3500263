"""The arguments of `LLM`: its own, and those that pass through to the provider."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import Field

from shopsim._llm.cache import default_path
from shopsim._types.config import Location, Strict
from shopsim._types.errors import InputError, unknown

_SECRET = re.compile(
    r"(?<!prompt_cache_)key$|key_id|secret|password|credential|authorization|(?<!_per)(?<!max)[_-]token$"
)
# Options of litellm that would undo the client's own work, with what to do in their place.
_RESERVED = {
    **dict.fromkeys(("messages", "tools", "functions", "seed"), "Give it to complete()"),
    "response_format": "Give complete() a schema",
    **dict.fromkeys(("max_completion_tokens", "max_output_tokens"), "Use max_tokens"),
    **dict.fromkeys(("max_retries", "num_retries"), "Use retries"),
    "timeout": "Use timeout_s",
    "base_url": "Use api_base",
    "caching": "Use cache",
    **dict.fromkeys(("stream", "n", "fallbacks"), "A call gives one whole reply, of one model"),
}


class Options(Strict):
    """The client's own arguments, which `docs/llm.md` describes."""

    model: Annotated[str, Field(min_length=1)]
    api_base: str | None = None
    temperature: Annotated[float, Field(ge=0)] = 0.0
    max_tokens: Annotated[int, Field(ge=1)] = 512  # If it is left out, a reasoning model gets room to think as well.
    timeout_s: Annotated[float, Field(gt=0)] = 120.0
    retries: Annotated[int, Field(ge=0, le=10)] = 3
    backoff_s: Annotated[float, Field(ge=0)] = 1.0  # The wait before the first retry. It doubles each time.
    cache: bool | Location = True  # A file, or True for the default one.
    replay: bool = False  # Answer from the cache alone, and never call the model.
    # The prices of input and of output tokens.
    usd_per_million: tuple[Annotated[float, Field(ge=0)], Annotated[float, Field(ge=0)]] | None = None

    @property
    def cache_file(self) -> Path | None:
        path = default_path() if self.cache is True else self.cache
        return Path(os.path.expanduser(path)) if path else None  # noqa: PTH111


def read_options(given: Mapping[str, Any]) -> tuple[Options, dict[str, Any]]:
    """Check the arguments of `LLM`, and split them into its own and the provider's."""
    url = urlsplit(given["api_base"]) if isinstance(given["api_base"], str) else None
    if any(_SECRET.search(name.lower()) for name in _names(given)) or (url and (url.username or url.query)):
        raise InputError("Put keys in the environment, as in OPENAI_API_KEY. Arguments are saved with the results.")
    passed = {name: value for name, value in given.items() if name not in Options.model_fields}
    for name, value in passed.items():
        _check_passed(name, value)
    own = Options._checked({name: value for name, value in given.items() if name not in passed}, "Bad model option")
    if own.api_base is not None and (url is None or url.scheme not in ("http", "https")):
        raise InputError(f"api_base must start with http:// or https://, not {own.api_base!r:.80}.")
    if isinstance(own.cache, str) and own.cache.lower() in ("true", "false"):
        raise InputError(f"Write cache={own.cache.title()} without quotes, or give a file's path.")
    if own.replay and not own.cache_file:
        raise InputError("replay=True answers from the cache alone, so it needs one.")
    if own.replay and own.cache_file and not own.cache_file.exists():
        raise InputError(f"replay=True answers from the cache alone, and there is none at {own.cache_file}.")
    return own, {name: value for name, value in passed.items() if value is not None}


def _names(given: object) -> Iterator[str]:
    """The keys of a mapping, at every depth."""
    for name, value in given.items() if isinstance(given, Mapping) else ():
        yield str(name)
        yield from _names(value)


def _check_passed(name: str, value: object) -> None:
    if name in _RESERVED:
        raise InputError(f"Bad model option: {name} cannot be passed to the provider. {_RESERVED[name]}.")
    # Many servers ignore what they do not know, so a slip in one of our own names would go unnoticed.
    if get_close_matches(name, Options.model_fields, n=1, cutoff=0.85):
        raise InputError(f"Bad model option: {unknown('name', name, Options.model_fields)}")
    try:
        json.dumps(value, sort_keys=True, allow_nan=False)
    except (TypeError, ValueError):
        raise InputError(f"Bad model option: {name} must be plain JSON data, not {value!r:.80}.") from None
