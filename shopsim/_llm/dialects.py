"""Fitting a request to what its provider needs. None of this is part of the cache's key."""

import json
from typing import Any

from shopsim._llm.failures import ContextOverflowError

THINKING_OPTIONS = frozenset(("reasoning_effort", "thinking"))
OLLAMA_CONTEXT = 32_768  # In tokens. Its own default is 4,096.


def in_dialect(request: dict[str, Any], litellm: Any, name: str, provider: str) -> dict[str, Any]:
    """The arguments of `litellm.completion` for a request to the model `name` of `provider`."""
    arguments = dict(request)
    # litellm drops any of OpenAI's options that it does not know the model to take. A user's own go all the same.
    known = litellm.get_supported_openai_params(name, provider) or ()
    ours = ("temperature", "seed", "max_tokens", "tools", "response_format")
    if unlisted := [each for each in request if each in litellm.OPENAI_CHAT_COMPLETION_PARAMS and each not in known]:
        arguments["allowed_openai_params"] = [each for each in unlisted if each not in ours]
    if "tools" in request and provider in ("openai", "azure"):
        # Left unsaid, the Responses API takes a schema as strict, and the model then fills in every optional field.
        arguments["tools"] = [_lenient(tool) for tool in request["tools"]]
    if "response_format" in request and provider == "deepseek":  # It takes no schema, so the prompt holds it.
        schema = json.dumps(request["response_format"]["json_schema"]["schema"])
        demand = {"role": "system", "content": f"Reply only with JSON that is valid under this schema: {schema}"}
        arguments |= {"response_format": {"type": "json_object"}, "messages": [demand, *request["messages"]]}
    if provider.startswith("ollama"):  # It cuts a prompt that does not fit, and says nothing.
        room = arguments.setdefault("num_ctx", OLLAMA_CONTEXT)
        if (length := litellm.token_counter(text=json.dumps(request["messages"], ensure_ascii=False))) > room:
            raise ContextOverflowError(f"The prompt has about {length:,} tokens, and num_ctx is {room:,}.")
    return arguments


def _lenient(tool: dict[str, Any]) -> dict[str, Any]:
    return tool | {"function": {"strict": False} | tool["function"]} if "function" in tool else tool
