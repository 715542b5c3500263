"""Making one request through litellm, and sorting its failures into those worth retrying and those not."""

import json
import os
import re
import threading
from typing import Any

from shopsim._llm.failures import ContextOverflowError, redact
from shopsim._types.errors import InputError

_IMPORTING = threading.Lock()
_OVERFLOW = re.compile(r"context (size|length|window)|maximum context|prompt is too long", re.IGNORECASE)
_PRICES = (
    *("input_cost_per_token", "output_cost_per_token"),
    *("cache_read_input_token_cost", "cache_creation_input_token_cost"),
)
_TRANSIENT = (408, 409, 429)
_REMEDIES = {
    401: "Check the key in the environment.",
    403: "Check that the key may use this model.",
    404: "Check the model's name, and that api_base ends as the server expects, usually in /v1.",
}


class CallFailedError(Exception):
    """One request failed. It is worth retrying if `is_transient`, after at least `wait_s` seconds."""

    def __init__(self, message: str, *, is_transient: bool = True, wait_s: float = 0.0) -> None:
        super().__init__(redact(message)[:600])
        self.is_transient, self.wait_s = is_transient, wait_s


def _litellm() -> Any:
    """Imports litellm, which takes seconds, and keeps it from fetching a price list and reading `.env`."""
    with _IMPORTING:
        os.environ.setdefault("LITELLM_LOCAL_MODEL_COST_MAP", "True")
        os.environ.setdefault("LITELLM_MODE", "PRODUCTION")
        import litellm

        litellm.suppress_debug_info = True
        return litellm


def check_access(model: str, api_base: str | None) -> None:
    """Raises for an unknown model or a missing key, without making a request."""
    litellm = _litellm()
    try:
        name, provider, *_ = litellm.get_llm_provider(model, api_base=api_base)
    except litellm.BadRequestError:
        raise InputError(
            f"Unknown model {model!r}. Put its provider in front, as in 'openai/gpt-4o-mini' or "
            "'ollama_chat/llama3.2'. "
            "For a server that speaks OpenAI's protocol, use 'openai/NAME' and give api_base."
        ) from None
    if provider == "openai" and api_base and not {name, model} & litellm.model_cost.keys():
        # Otherwise every call searches the price list for it in vain, which takes longer than the rest of the call.
        for spelling in (name, model):
            litellm.model_cost[spelling] = {"litellm_provider": provider, "mode": "chat", **dict.fromkeys(_PRICES, 0)}
    if api_base is None:
        missing = [name for name in litellm.validate_environment(model)["missing_keys"] if "KEY" in name]
        if missing:
            raise InputError(f"{model} needs a key. Set {' or '.join(missing)} in the environment.")


def _cost_usd(response: Any) -> float | None:
    cost = response._hidden_params.get("response_cost")
    return float(cost) if cost else None


def call(request: dict[str, Any], api_base: str | None, timeout_s: float) -> dict[str, Any]:
    """Makes one request and returns the reply as plain data. Retrying is left to the caller."""
    litellm = _litellm()
    # A local server wants no key, but OpenAI's client insists on one.
    keyless = api_base and request["model"].startswith("openai/") and not os.environ.get("OPENAI_API_KEY")
    options = {"api_base": api_base, "api_key": "none" if keyless else None, "timeout": timeout_s}
    try:
        response = litellm.completion(**request, **options, max_retries=0, drop_params=True)
    except Exception as error:  # Its errors share no base that covers them all, and a garbled body raises others.
        raise _classify(error, litellm) from None
    message, usage = response.choices[0].message if response.choices else None, getattr(response, "usage", None)
    calls = getattr(message, "tool_calls", None) or ()
    text = getattr(message, "content", None) or ""
    cut_short = message is not None and response.choices[0].finish_reason == "length"
    if cut_short:  # What there is of a tool call is only words.
        text, calls = " ".join([text, *(str(each.function.arguments) for each in calls)]).strip(), ()
    return {
        "text": redact(text),
        "calls": [[each.function.name, redact(each.function.arguments or "{}")] for each in calls],
        "cut_short": cut_short,
        "tokens": [getattr(usage, "prompt_tokens", 0) or 0, getattr(usage, "completion_tokens", 0) or 0],
        "cost_usd": _cost_usd(response),
    }


def _classify(error: Exception, litellm: Any) -> Exception:
    status = getattr(error, "status_code", None) or 500
    if isinstance(error, litellm.ContextWindowExceededError) or (status == 400 and _OVERFLOW.search(str(error))):
        return ContextOverflowError(redact(str(error))[:600])
    headers = getattr(error, "litellm_response_headers", None) or {}
    wait = str(headers.get("retry-after", ""))
    said = str(error).splitlines()[0] if str(error) else type(error).__name__
    remedy = "Check that the server is running." if "Connection error" in said else _REMEDIES.get(status, "")
    return CallFailedError(
        f"{said} {remedy}".strip(),
        is_transient=status in _TRANSIENT or not 400 <= status < 500,
        wait_s=float(wait) if wait.isdigit() else 0.0,
    )


def check_usable(reply: dict[str, Any]) -> None:
    if not reply["text"].strip() and not reply["calls"]:
        raise CallFailedError("The reply was empty.")
    for _, arguments in reply["calls"]:
        try:
            json.loads(arguments)
        except (ValueError, RecursionError):
            raise CallFailedError("A tool call's arguments were not JSON.") from None
