"""Making one request through litellm, and sorting its failures into those worth retrying and those not."""

import json
import os
import re
import threading
import warnings
from contextlib import suppress
from typing import Any

from shopsim._llm.dialects import in_dialect
from shopsim._llm.failures import ContextOverflowError, redact, without_secrets
from shopsim._types.errors import InputError

_IMPORTING = threading.Lock()
_OVERFLOW = re.compile(
    r"context[ _](size|length|window)|maximum (context|model length)|prompt is too long|reduce the length",
    re.IGNORECASE,
)
_FILTER = re.compile(r"safety system|content[ _](management|filter|policy)|usage polic|invalid_prompt", re.IGNORECASE)
_LONGEST_ERROR = 4000  # In characters. A proxy may answer with a whole web page.
_FILTERED = "The provider's content filter blocked this."
_LOGIN_TOKENS = {"bedrock": ("AWS_BEARER_TOKEN_BEDROCK",), "azure": ("AZURE_AD_TOKEN", "AZURE_CLIENT_SECRET")}
# The fields of a message in which providers keep a model's reasoning, or their signatures of it.
_REASONING = ("reasoning_content", "thinking_blocks", "reasoning_items")
_PRICES = (
    *("input_cost_per_token", "output_cost_per_token"),
    *("cache_read_input_token_cost", "cache_creation_input_token_cost"),
)
_TRANSIENT = (408, 409, 429)
_OF_THE_ACCOUNT = (401, 402, 403, 404)
_REMEDIES = {
    401: "Check the key in the environment.",
    403: "Check that the key may use this model.",
    404: "Check the model's name, and that api_base ends as the server expects, usually in /v1.",
}


class CallFailedError(Exception):
    """One request failed. It is worth retrying if `is_transient`, after at least `wait_s` seconds."""

    def __init__(
        self, message: str, *, is_transient: bool = True, is_outage: bool = False, wait_s: float = 0.0
    ) -> None:
        super().__init__(redact(message)[:_LONGEST_ERROR])
        self.is_transient, self.is_outage, self.wait_s = is_transient, is_outage, wait_s


def _litellm() -> Any:
    """Imports litellm, which takes seconds, and keeps it from fetching files of its own and reading `.env`."""
    with _IMPORTING:
        os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "True")
        os.environ.setdefault("LITELLM_OFFLINE_MODE", "true")
        os.environ.setdefault("LITELLM_MODE", "PRODUCTION")
        import litellm

        litellm.suppress_debug_info = True
        warnings.filterwarnings("ignore", ".*using the `ReadOnly` qualifier")  # About litellm's own types.
        return litellm


def check_access(model: str, api_base: str | None) -> None:
    """Raises for an unknown model or a missing key, without making a request."""
    litellm = _litellm()
    try:
        name, provider, *_ = litellm.get_llm_provider(model, api_base=api_base)
    except litellm.BadRequestError:
        raise InputError(
            f"Unknown model {model!r}. Put its provider in front, as in 'openai/gpt-6-luna' or "
            "'ollama_chat/llama3.2'. "
            "For a server that speaks OpenAI's protocol, use 'openai/NAME' and give api_base."
        ) from None
    if provider == "openai" and api_base and not {name, model} & litellm.model_cost.keys():
        # Otherwise every call searches the price list for it in vain, which takes longer than the rest of the call.
        for spelling in (name, model):
            litellm.model_cost[spelling] = {"litellm_provider": provider, "mode": "chat", **dict.fromkeys(_PRICES, 0)}
    if api_base is None and not any(map(os.environ.get, _LOGIN_TOKENS.get(provider, ()))):
        missing = [name for name in litellm.validate_environment(model)["missing_keys"] if "KEY" in name]
        if missing:
            raise InputError(f"{model} needs a key. Set {' or '.join(missing)} in the environment.")


def reasons(model: str) -> bool:
    """Whether litellm knows the model as one that thinks before it answers."""
    return bool(_litellm().supports_reasoning(model))


def takes_temperature(model: str, api_base: str | None, temperature: float, effort: object) -> bool:
    """Whether litellm sends this temperature to the model. For most that reason, it drops any but the default."""
    litellm = _litellm()
    name, provider, *_ = litellm.get_llm_provider(model, api_base=api_base)
    options = {"temperature": temperature, "reasoning_effort": effort, "drop_params": True}
    return "temperature" in litellm.get_optional_params(model=name, custom_llm_provider=provider, **options)


def most_tokens(model: str) -> int | None:
    """The highest `max_tokens` that the model takes, if litellm knows it."""
    known = _litellm().model_cost
    limit: int | None = (known.get(model) or known.get(model.partition("/")[2], {})).get("max_output_tokens")
    return limit


def call(request: dict[str, Any], api_base: str | None, timeout_s: float) -> dict[str, Any]:
    """Makes one request and returns the reply as plain data, with why it `ended`. Retrying is left to the caller."""
    litellm = _litellm()
    name, provider, *_ = litellm.get_llm_provider(request["model"], api_base=api_base)
    arguments = {"drop_params": True, **in_dialect(request, litellm, name, provider)}
    # A local server wants no key, but OpenAI's client insists on one.
    keyless = api_base and request["model"].startswith("openai/") and not os.environ.get("OPENAI_API_KEY")
    options = {"api_base": api_base, "api_key": "none" if keyless else None, "timeout": timeout_s}
    try:
        response = litellm.completion(**arguments, **options, max_retries=0)
    except Exception as error:  # Its errors share no base that covers them all, and a garbled body raises others.
        raise _classify(error, litellm) from None
    choice = response.choices[0].model_dump() if response.choices else {}
    usage, cost = getattr(response, "usage", None), response._hidden_params.get("response_cost")
    return {
        **json.loads(without_secrets(json.dumps(_read(choice)))),
        "tokens": [getattr(usage, "prompt_tokens", 0) or 0, getattr(usage, "completion_tokens", 0) or 0],
        "cost_usd": float(cost) if cost else None,
    }


def _read(choice: dict[str, Any]) -> dict[str, Any]:
    """The text, tool calls and reasoning of a reply, and why it ended."""
    message, ended = choice.get("message") or {}, choice.get("finish_reason")
    text, calls = message.get("content") or "", message.get("tool_calls") or []
    # litellm turns a reason that it does not know into "stop".
    if (native := (choice.get("provider_specific_fields") or {}).get("native_finish_reason")) in ("abort", "error"):
        ended = native
    if ended == "length":  # What there is of a tool call is only words.
        text, calls = " ".join([text, *(str(each["function"]["arguments"]) for each in calls)]).strip(), []
    reasoning = {name: message[name] for name in _REASONING if message.get(name)}
    if signed := (message.get("provider_specific_fields") or {}).get("thought_signatures"):
        reasoning["provider_specific_fields"] = {"thought_signatures": signed}
    signatures = [(each.get("provider_specific_fields") or {}).get("thought_signature") for each in calls]
    return {
        "text": text,
        "calls": [[each["function"]["name"], each["function"]["arguments"] or "{}"] for each in calls],
        "ended": ended,
        **({"reasoning": reasoning} if reasoning else {}),
        **({"signatures": signatures} if any(signatures) else {}),
    }


def _classify(error: Exception, litellm: Any) -> Exception:
    status = getattr(error, "status_code", None) or 500
    # Gemini's errors span lines. After some errors, litellm appends its own traceback.
    said = " ".join(str(error).partition("Traceback (most recent call last)")[0].split()) or type(error).__name__
    if isinstance(error, litellm.ContextWindowExceededError) or (status in (400, 413, 500) and _OVERFLOW.search(said)):
        return ContextOverflowError(redact(said)[:_LONGEST_ERROR])
    if isinstance(error, litellm.ContentPolicyViolationError) or (status == 400 and _FILTER.search(said)):
        return CallFailedError(f"{_FILTERED} {said}", is_transient=False)
    headers, wait_s = getattr(error, "litellm_response_headers", None) or {}, 0.0
    with suppress(ValueError):  # It may also be a date, and then the usual wait will do.
        wait_s = max(0.0, float(headers.get("retry-after", 0)))
    remedy = "Check that the server is running." if "Connection error" in said else _REMEDIES.get(status, "")
    is_transient = status in _TRANSIENT or not 400 <= status < 500
    # litellm gives the status 500 to its own errors too, as when it cannot make a request of the messages.
    is_outage = (is_transient or status in _OF_THE_ACCOUNT) and _was_sent(error)
    return CallFailedError(f"{said} {remedy}".strip(), is_transient=is_transient, is_outage=is_outage, wait_s=wait_s)


def _was_sent(error: BaseException | None) -> bool:
    """Whether an error, or one that led to it, came from the network or from reading the server's answer."""
    while error is not None:
        if isinstance(error, json.JSONDecodeError) or type(error).__module__.startswith(
            ("httpx", "httpcore", "openai")
        ):
            return True
        error = error.__context__
    return False


def check_usable(reply: dict[str, Any], ended: str | None) -> None:
    """Raises unless the reply is one that the model meant. One that ran out of tokens has had its say."""
    if ended == "content_filter":
        raise CallFailedError(_FILTERED, is_transient=False)
    if ended in ("abort", "error", None):
        raise CallFailedError(f"The server broke its reply off, with the finish_reason {ended!r}.", is_outage=True)
    if ended != "length" and not reply["text"].strip() and not reply["calls"]:
        raise CallFailedError("The reply was empty.")
    for _, arguments in reply["calls"]:
        try:
            json.loads(arguments)
        except (ValueError, RecursionError):
            raise CallFailedError("A tool call's arguments were not JSON.") from None
