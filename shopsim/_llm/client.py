"""The client that calls a language model, with a cache, bounded retries and accounting."""

import hashlib
import json
import math
import operator
import re
import threading
import time
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from shopsim._llm import provider
from shopsim._llm.cache import Cache
from shopsim._llm.dialects import THINKING_OPTIONS
from shopsim._llm.failures import ContextOverflowError, ProviderError, ThinkingLimitError
from shopsim._llm.meter import current_meter
from shopsim._llm.options import read_options
from shopsim._llm.provider import CallFailedError
from shopsim._llm.thinking import without_thoughts
from shopsim._types.errors import InputError

Messages = Sequence[Mapping[str, Any]]
LONGEST_WAIT_S = 60.0
THINKING_TOKENS = 16_000  # The room that a reasoning model gets beyond its answer, unless `max_tokens` is given.
_HELLO = [{"role": "user", "content": "Reply with the word OK."}]


@dataclass(frozen=True, kw_only=True)
class Completion:
    """A model's reply."""

    text: str
    calls: tuple[tuple[str, str], ...]  # Tool calls, as (name, arguments in JSON).
    # The reply as a chat message, to append to the conversation. It holds the reasoning that providers want back.
    message: dict[str, Any] = field(default_factory=dict, compare=False, repr=False)

    @property
    def answer(self) -> str:
        """The text without what it holds between thinking tags."""
        return without_thoughts(self.text)


class LLM:
    """A client for any model that litellm knows.

    Building one checks that it answers. `docs/llm.md` lists its own options, and any other goes to the provider.
    """

    _answer_tokens = 512  # The default length of a reply, thinking apart.

    def __init__(self, model: str, api_base: str | None = None, **options: Any) -> None:
        self._options, self._passed = read_options({"model": model, "api_base": api_base, **options})
        self._owner = threading.get_ident()
        self._cache = Cache(file) if (file := self._options.cache_file) else None
        self._max_tokens = self._options.max_tokens if "max_tokens" in options else self._answer_tokens
        self._thinks = bool(THINKING_OPTIONS & self._passed.keys())
        if not self._options.replay:
            provider.check_access(model, api_base)
            self._thinks |= provider.reasons(model)
            wanted = self._options.temperature, self._passed.get("reasoning_effort")
            if "temperature" in options and not provider.takes_temperature(model, api_base, *wanted):
                warnings.warn(f"{model} does not take temperature={wanted[0]:g}, so it uses its own.", stacklevel=2)
        self._greet()

    @property
    def _limit(self) -> int:
        """The `max_tokens` that the provider is sent."""
        if not self._thinks or "max_tokens" in self._options.model_fields_set:
            return self._max_tokens
        thinking = self._passed.get("thinking")
        room = max(THINKING_TOKENS, thinking.get("budget_tokens", 0) if isinstance(thinking, dict) else 0)
        return int(min(self._max_tokens + room, provider.most_tokens(self._options.model) or math.inf))

    def _greet(self) -> None:
        """Checks that the model answers, and sees whether it thinks first, which litellm knows of no local model.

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
        self._thinks |= "reasoning" in reply or without_thoughts(reply["text"]) != reply["text"]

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
        try:
            reply = self._reply(self._request(messages, tools, schema, None if seed is None else operator.index(seed)))
        except ProviderError as error:
            current_meter(self._owner).outages += (error,) * error.is_outage
            raise
        if "overflow" in reply:
            raise ContextOverflowError(reply["overflow"])
        self._account(reply)
        if "spent_limit" in reply:
            raise ThinkingLimitError(
                f"{self._options.model} spent all of max_tokens={reply['spent_limit']} on thinking, and wrote no "
                "answer. Raise max_tokens, or lower its reasoning_effort."
            )
        calls = tuple((name, arguments) for name, arguments in reply["calls"])
        return Completion(text=reply["text"], calls=calls, message=_as_message(reply, len(messages)))

    def _account(self, reply: dict[str, Any]) -> None:
        current_meter(self._owner).add(sum(reply["tokens"]), self._cost_usd(reply))

    def _request(
        self, messages: Messages, tools: Messages | None, schema: Mapping[str, Any] | None, seed: int | None
    ) -> dict[str, Any]:
        constraint = schema and {
            "type": "json_schema",
            "json_schema": {"name": "reply", "schema": schema, "strict": True},
        }
        request = self._options.model_dump(include={"model", "temperature"}) | {"max_tokens": self._max_tokens}
        request |= {**self._passed, "messages": messages, "tools": tools, "response_format": constraint, "seed": seed}
        return {name: value for name, value in request.items() if value is not None}

    def _reply(self, request: dict[str, Any], *, greeting: bool = False) -> dict[str, Any]:
        # Two servers may give different models one name, so the address is part of the key.
        text = json.dumps([self._options.api_base, request], sort_keys=True)
        key = hashlib.sha256(text.encode()).hexdigest()
        stored = self._cache.get(key) if self._cache else None
        if stored and (self._options.replay or not self._is_stale(stored, greeting=greeting)):
            return stored
        if self._cache and self._options.replay:
            raise ProviderError(
                f"{self._cache.path} has no reply of {self._options.model} to this, and replay=True forbids asking."
            )
        reply = self._fetch(self._as_sent(request), greeting=greeting)
        return self._cache.put(key, reply, stored) if self._cache else reply

    def _is_stale(self, stored: dict[str, Any], *, greeting: bool) -> bool:
        """Whether a stored failure is worth asking again, since the server or the model may now have more room."""
        if "overflow" in stored:
            return True
        is_spent = "spent_limit" in stored or not (stored["text"] or stored["calls"])  # Older files hold no limit.
        return is_spent and not greeting and stored.get("spent_limit", 0) < self._limit

    def _as_sent(self, request: dict[str, Any]) -> dict[str, Any]:
        """The request with the defaults that depend on the model. The key leaves them out, so that it never moves."""
        text = json.dumps(request | {"max_tokens": self._limit}, ensure_ascii=False)
        sent: dict[str, Any] = json.loads(text.encode(errors="replace"))  # Without lone surrogates.
        is_told_to_think = "claude" in self._options.model and THINKING_OPTIONS & self._passed.keys()
        if is_told_to_think and "temperature" not in self._options.model_fields_set:
            del sent["temperature"]  # These models refuse to think at 0.
        return sent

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
                ended = reply.pop("ended")
                if not greeting:  # Any answer to a greeting shows that the model is there.
                    provider.check_usable(reply, ended)
                if ended == "length" and not without_thoughts(reply["text"]).strip():
                    reply["spent_limit"] = self._limit
                else:
                    _check_schema(reply, request)
                return reply | _bill(billed)
            except ContextOverflowError as overflow:
                if request.get("max_tokens", 0) > self._max_tokens:  # With no limit, a server gives the room it has.
                    return self._fetch({k: v for k, v in request.items() if k != "max_tokens"}, greeting=greeting)
                return {"overflow": str(overflow), "tokens": [0, 0], "cost_usd": None}
            except CallFailedError as error:
                failure = error
            if not failure.is_transient or attempt == options.retries:
                break
            time.sleep(min(max(options.backoff_s * 2**attempt, failure.wait_s), LONGEST_WAIT_S))
        if billed:
            self._account(_bill(billed))
        where = f" at {options.api_base}" if options.api_base else ""
        raise ProviderError(f"{options.model}{where} failed (tries: {attempt + 1}). {failure}", failure.is_outage)

    def _cost_usd(self, reply: dict[str, Any]) -> float:
        if self._options.usd_per_million and any(reply["tokens"]):
            return float(
                sum(n * usd for n, usd in zip(reply["tokens"], self._options.usd_per_million, strict=True)) / 1e6
            )
        return math.nan if reply["cost_usd"] is None else float(reply["cost_usd"])


def _as_message(reply: dict[str, Any], place: int) -> dict[str, Any]:
    """The reply as the chat message at this `place`. Its ids are ours, so that a rerun makes the same requests."""
    message = {"role": "assistant", "content": reply["text"] or None, **reply.get("reasoning", {})}
    for number, (name, arguments) in enumerate(reply["calls"]):
        call = {"id": f"c{place:05}{number:03}", "type": "function", "function": {"name": name, "arguments": arguments}}
        if "signatures" in reply and reply["signatures"][number]:
            call["provider_specific_fields"] = {"thought_signature": reply["signatures"][number]}
        message.setdefault("tool_calls", []).append(call)
    return message


def _bill(replies: list[dict[str, Any]]) -> dict[str, Any]:
    costs = [reply["cost_usd"] for reply in replies if reply["cost_usd"] is not None]
    tokens = [sum(reply["tokens"][side] for reply in replies) for side in range(2)]
    return {"tokens": tokens, "cost_usd": sum(costs) if costs else None}


def _check_schema(reply: dict[str, Any], request: dict[str, Any]) -> None:
    """Cuts the reply's text down to its JSON and validates that, since not every provider enforces a schema."""
    if "response_format" not in request:
        return
    import jsonschema

    text = reply["text"] if reply["text"].lstrip().startswith("{") else without_thoughts(reply["text"])
    found = re.search(r"\{.*\}|\[.*\]", text, re.DOTALL)
    reply["text"] = found[0] if found else text.strip()
    try:
        jsonschema.validate(json.loads(reply["text"]), request["response_format"]["json_schema"]["schema"])
    except (ValueError, RecursionError, jsonschema.ValidationError):
        raise CallFailedError("The reply was not JSON of the required form.") from None
