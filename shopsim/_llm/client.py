"""The client that calls a language model, with a cache, bounded retries and accounting."""

import hashlib
import json
import math
import operator
import os
import re
import threading
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import Field

from shopsim._llm import provider
from shopsim._llm.cache import Cache, default_path
from shopsim._llm.failures import ContextOverflowError, ProviderError
from shopsim._llm.meter import current_meter
from shopsim._llm.provider import CallFailedError
from shopsim._types.config import Location, Strict
from shopsim._types.errors import InputError

Messages = Sequence[Mapping[str, Any]]
LONGEST_WAIT_S = 60.0
_HELLO = [{"role": "user", "content": "Reply with the word OK."}]


class _Options(Strict):
    """The arguments of `LLM`, which `docs/llm.md` describes."""

    model: Annotated[str, Field(min_length=1)]
    api_base: str | None = None
    temperature: Annotated[float, Field(ge=0)] = 0.0
    max_tokens: Annotated[int, Field(ge=1)] = 512
    timeout_s: Annotated[float, Field(gt=0)] = 120.0
    retries: Annotated[int, Field(ge=0, le=10)] = 3
    backoff_s: Annotated[float, Field(ge=0)] = 1.0  # The wait before the first retry. It doubles each time.
    cache: bool | Location = True  # A file, or True for the default one.
    replay: bool = False  # Answer from the cache alone, and never call the model.
    # The prices of input and of output tokens.
    usd_per_million: tuple[Annotated[float, Field(ge=0)], Annotated[float, Field(ge=0)]] | None = None


@dataclass(frozen=True, kw_only=True)
class Completion:
    """A model's reply."""

    text: str
    calls: tuple[tuple[str, str], ...]  # Tool calls, as (name, arguments in JSON).


class LLM:
    """A client for any model that litellm knows.

    Building one checks that it answers. `docs/llm.md` lists the options.
    """

    def __init__(self, model: str, api_base: str | None = None, **options: Any) -> None:
        url = urlsplit(api_base) if isinstance(api_base, str) else None
        if any("key" in name.lower() for name in options) or (url and (url.username or url.query)):
            raise InputError("Put keys in the environment, as in OPENAI_API_KEY. Arguments are saved with the results.")
        self._options = given = _Options._checked({"model": model, "api_base": api_base, **options}, "Bad model option")
        if given.replay and given.cache in (False, None):
            raise InputError("replay=True answers from the cache alone, so it needs one.")
        if given.api_base is not None and (url is None or url.scheme not in ("http", "https")):
            raise InputError(f"api_base must start with http:// or https://, not {given.api_base!r:.80}.")
        if str(given.cache).lower() in ("true", "false") and isinstance(given.cache, str):
            raise InputError(f"Write cache={given.cache.title()} without quotes, or give a file's path.")
        self._owner = threading.get_ident()
        path = default_path() if given.cache is True else given.cache
        file = Path(os.path.expanduser(path)) if path else None  # noqa: PTH111
        if given.replay and file and not file.exists():
            raise InputError(f"replay=True answers from the cache alone, and there is none at {file}.")
        self._cache = Cache(file) if file else None
        if not given.replay:
            provider.check_access(given.model, given.api_base)
        self._greet()

    def _greet(self) -> None:
        """Checks that the model answers.

        The reply is cached, so a rerun makes no request, and no episode pays for it.
        """
        try:
            reply = self._reply(self._request(_HELLO, None, None, None), greeting=True)
        except ProviderError as error:
            raise InputError(str(error)) from None
        if "overflow" in reply:
            raise InputError(f"{self._options.model} has no room for a greeting. Lower max_tokens. {reply['overflow']}")
        if current_meter().cap and math.isnan(self._cost_usd(reply)):
            raise InputError(
                f"A spending cap needs the price of {self._options.model}, which is unknown. "
                "Give it as usd_per_million=(input, output). The server must also report token counts."
            )

    def complete(
        self,
        messages: Messages,
        *,
        tools: Messages | None = None,
        schema: Mapping[str, Any] | None = None,
        seed: int | None = None,
    ) -> Completion:
        """The reply to chat messages. With a JSON `schema` its text is valid under it. Each `seed` is cached apart."""
        if isinstance(messages, str) or not all(isinstance(message, Mapping) for message in messages):
            raise InputError('Messages are a list, like [{"role": "user", "content": "Hello"}].')
        reply = self._reply(self._request(messages, tools, schema, None if seed is None else operator.index(seed)))
        if "overflow" in reply:
            raise ContextOverflowError(reply["overflow"])
        self._account(reply)
        return Completion(text=reply["text"], calls=tuple((name, arguments) for name, arguments in reply["calls"]))

    def _account(self, reply: dict[str, Any]) -> None:
        current_meter(self._owner).add(sum(reply["tokens"]), self._cost_usd(reply))

    def _request(
        self, messages: Messages, tools: Messages | None, schema: Mapping[str, Any] | None, seed: int | None
    ) -> dict[str, Any]:
        constraint = schema and {
            "type": "json_schema",
            "json_schema": {"name": "reply", "schema": schema, "strict": True},
        }
        request = self._options.model_dump(include={"model", "temperature", "max_tokens"})
        request |= {"messages": messages, "tools": tools, "response_format": constraint, "seed": seed}
        return {name: value for name, value in request.items() if value is not None}

    def _reply(self, request: dict[str, Any], *, greeting: bool = False) -> dict[str, Any]:
        # Two servers may give different models one name, so the address is part of the key.
        text = json.dumps([self._options.api_base, request], sort_keys=True)
        key = hashlib.sha256(text.encode()).hexdigest()
        stored = self._cache.get(key) if self._cache else None
        # An overflow is asked again, since the server may have been given more room.
        if stored and ("overflow" not in stored or self._options.replay):
            return stored
        if self._cache and self._options.replay:
            raise ProviderError(
                f"{self._cache.path} has no reply of {self._options.model} to this, and replay=True forbids asking."
            )
        sendable = json.dumps(request, ensure_ascii=False).encode(errors="replace")  # Without lone surrogates.
        reply = self._fetch(json.loads(sendable), greeting=greeting)
        return self._cache.put(key, reply) if self._cache else reply

    def _fetch(self, request: dict[str, Any], *, greeting: bool) -> dict[str, Any]:
        options, cap = self._options, current_meter(self._owner).cap
        billed: list[dict[str, Any]] = []  # An unusable reply is paid for too.
        for attempt in range(options.retries + 1):
            if cap and not greeting:
                cap.check()
            try:
                reply = provider.call(request, options.api_base, options.timeout_s)
                billed.append(reply)
                if cap and not math.isnan(cost_usd := self._cost_usd(reply)):
                    cap.spend(cost_usd)
                # A model that ran out of tokens has had its say. Any answer to a greeting shows that it is there.
                if not reply.pop("cut_short") and not greeting:
                    provider.check_usable(reply)
                _check_schema(reply, request)
                return reply | _bill(billed)
            except ContextOverflowError as overflow:
                return {"overflow": str(overflow), "tokens": [0, 0], "cost_usd": None}
            except CallFailedError as error:
                failure = error
            if not failure.is_transient or attempt == options.retries:
                break
            time.sleep(min(max(options.backoff_s * 2**attempt, failure.wait_s), LONGEST_WAIT_S))
        if billed:
            self._account(_bill(billed))
        where = f" at {options.api_base}" if options.api_base else ""
        raise ProviderError(f"{options.model}{where} failed (tries: {attempt + 1}). {failure}")

    def _cost_usd(self, reply: dict[str, Any]) -> float:
        if self._options.usd_per_million and any(reply["tokens"]):
            return float(
                sum(n * usd for n, usd in zip(reply["tokens"], self._options.usd_per_million, strict=True)) / 1e6
            )
        return math.nan if reply["cost_usd"] is None else float(reply["cost_usd"])


def _bill(replies: list[dict[str, Any]]) -> dict[str, Any]:
    costs = [reply["cost_usd"] for reply in replies if reply["cost_usd"] is not None]
    tokens = [sum(reply["tokens"][side] for reply in replies) for side in range(2)]
    return {"tokens": tokens, "cost_usd": sum(costs) if costs else None}


def _check_schema(reply: dict[str, Any], request: dict[str, Any]) -> None:
    """Cuts the reply's text down to its JSON and validates that, since not every provider enforces a schema."""
    if "response_format" not in request:
        return
    import jsonschema

    text = reply["text"].rpartition("</think>")[2]
    found = re.search(r"\{.*\}|\[.*\]", text, re.DOTALL)
    reply["text"] = found[0] if found else text.strip()
    try:
        jsonschema.validate(json.loads(reply["text"]), request["response_format"]["json_schema"]["schema"])
    except (ValueError, RecursionError, jsonschema.ValidationError):
        raise CallFailedError("The reply was not JSON of the required form.") from None
