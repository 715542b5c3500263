"""A language model, with a cache, bounded retries and accounting."""

import hashlib
import json
import math
import os
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import Field

from shopsim._language.llm import provider
from shopsim._language.llm.cache import Cache, default_path
from shopsim._language.llm.errors import ContextOverflowError, ProviderError
from shopsim._language.llm.meter import current_meter
from shopsim._language.llm.provider import CallFailedError
from shopsim._types.config import Location, Strict
from shopsim._types.errors import InputError

Messages = Sequence[Mapping[str, Any]]
LONGEST_WAIT_S = 60.0
_HELLO = [{"role": "user", "content": "Reply with the word OK."}]


class _Options(Strict):
    model: Annotated[str, Field(min_length=1)]
    api_base: str | None = None
    temperature: Annotated[float, Field(ge=0)] = 0.0
    max_tokens: Annotated[int, Field(ge=1)] = 512
    timeout_s: Annotated[float, Field(gt=0)] = 120.0
    retries: Annotated[int, Field(ge=0, le=10)] = 3
    backoff_s: Annotated[float, Field(ge=0)] = 1.0
    cache: bool | Location = True
    replay: bool = False
    usd_per_million: tuple[Annotated[float, Field(ge=0)], Annotated[float, Field(ge=0)]] | None = None


@dataclass(frozen=True, kw_only=True)
class Completion:
    text: str
    calls: tuple[tuple[str, str], ...]  # Tool calls, as (name, arguments in JSON).


class LLM:
    """Any model that litellm knows. Building one checks that it answers. `docs/llm.md` lists the options."""

    def __init__(self, model: str, api_base: str | None = None, **options: Any) -> None:
        url = urlsplit(api_base) if isinstance(api_base, str) else None
        if any("key" in name.lower() for name in options) or (url and (url.username or url.query)):
            raise InputError("Put keys in the environment, as in OPENAI_API_KEY. Arguments are saved with the results.")
        self._options = given = _Options._checked({"model": model, "api_base": api_base, **options}, "Bad model option")
        if given.replay and given.cache in (False, None):
            raise InputError("replay=True answers from the cache alone, so it needs one.")
        path = default_path() if given.cache is True else given.cache
        self._cache = Cache(Path(os.path.expanduser(path))) if path else None  # noqa: PTH111
        if not given.replay:
            provider.check_access(given.model, given.api_base)
        self._greet()

    def _greet(self) -> None:
        """Its reply is cached like any other, so a rerun makes no request. No episode pays for it."""
        try:
            reply = self._reply(self._request(_HELLO, None, None, None), greeting=True)
        except ProviderError as error:
            raise InputError(str(error)) from None
        if current_meter().cap and math.isnan(self._cost_usd(reply)):
            raise InputError(
                f"A spending cap needs the price of {self._options.model}, which is unknown. "
                "Give it as usd_per_million=(input, output)."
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
        reply, meter = self._reply(self._request(messages, tools, schema, seed)), current_meter()
        if "overflow" in reply:
            raise ContextOverflowError(reply["overflow"])
        meter.tokens += sum(reply["tokens"])
        meter.cost_usd += self._cost_usd(reply)
        return Completion(text=reply["text"], calls=tuple((name, arguments) for name, arguments in reply["calls"]))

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
        if self._cache and (reply := self._cache.get(key)):
            return reply
        if self._options.replay:
            raise ProviderError(
                f"The cache has no reply of {self._options.model} to this, and replay=True forbids asking."
            )
        reply = self._fetch(json.loads(text)[1], greeting=greeting)
        return self._cache.put(key, reply) if self._cache else reply

    def _fetch(self, request: dict[str, Any], *, greeting: bool) -> dict[str, Any]:
        options, cap = self._options, current_meter().cap
        for attempt in range(options.retries + 1):
            if cap and not greeting:
                cap.check()
            try:
                reply = provider.call(request, options.api_base, options.timeout_s)
                if cap and not math.isnan(cost_usd := self._cost_usd(reply)):
                    cap.spend(cost_usd)
                if not greeting:  # Any answer shows that the model is there.
                    provider.check_usable(reply)
                    _check_schema(reply, request)
                return reply
            except ContextOverflowError as overflow:
                return {"overflow": str(overflow), "tokens": [0, 0], "cost_usd": None}
            except CallFailedError as error:
                failure = error
            if not failure.passing or attempt == options.retries:
                break
            time.sleep(min(max(options.backoff_s * 2**attempt, failure.wait_s), LONGEST_WAIT_S))
        where = f" at {options.api_base}" if options.api_base else ""
        raise ProviderError(f"{options.model}{where} failed (tries: {attempt + 1}). {failure}")

    def _cost_usd(self, reply: dict[str, Any]) -> float:
        if self._options.usd_per_million:
            return float(
                sum(n * usd for n, usd in zip(reply["tokens"], self._options.usd_per_million, strict=True)) / 1e6
            )
        return math.nan if reply["cost_usd"] is None else float(reply["cost_usd"])


def _check_schema(reply: dict[str, Any], request: dict[str, Any]) -> None:
    """Providers that take a schema do not all enforce it."""
    if "response_format" not in request:
        return
    import jsonschema

    text = reply["text"].rpartition("</think>")[2]
    reply["text"] = text[text.find("{") : text.rfind("}") + 1]
    try:
        jsonschema.validate(json.loads(reply["text"]), request["response_format"]["json_schema"]["schema"])
    except (ValueError, RecursionError, jsonschema.ValidationError):
        raise CallFailedError("The reply was not JSON of the required form.") from None
