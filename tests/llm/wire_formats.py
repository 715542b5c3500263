"""A reasoning model in each provider's wire format. Like the real ones, it refuses a tool call without its thinking."""

import json
import re

from fake_provider import ending, error

SIGNATURE, THOUGHT = "c2lnbmVkLXRob3VnaHQ=", "I should find out more."


def next_call(turns):
    """Ask the budget, search, and recommend the first hit."""
    said = json.dumps(turns)
    if "word OK" in said:
        return None
    if found := re.search(r"\[([A-Z]{2}-\d+)\]", said):
        return "recommend", {"product": found[1]}
    if "effort so far" in said:
        return "search", {"query": "black"}
    return "ask", {"topic": "budget"}


def chat(request):
    calling = [each for each in request["messages"] if each.get("tool_calls")]
    if any(each.get("reasoning_content") != THOUGHT for each in calling):
        return error(400, "The reasoning_content must be passed back.")
    if not (call := next_call(request["messages"][1:] or request["messages"])):
        return "OK"
    function = {"name": call[0], "arguments": json.dumps(call[1])}
    calls = [{"id": "theirs", "type": "function", "function": function}]
    return ending("tool_calls", None, reasoning_content=THOUGHT, tool_calls=calls)


def responses(request):
    if request["path"].endswith("/chat/completions"):  # litellm turns to the Responses API only for tools.
        return "OK"
    items = request["input"]
    kinds = [each.get("type") for each in items]
    for place in (place for place, kind in enumerate(kinds) if kind == "function_call"):
        if items[place - 1].get("encrypted_content") != SIGNATURE:
            return error(400, "A function_call was provided without its required reasoning item.")
    output = [{"type": "reasoning", "id": f"rs_{len(items)}", "summary": [], "encrypted_content": SIGNATURE}]
    if call := next_call([each for each in items if each.get("role") != "system"]):
        name, arguments = call
        schema = next(tool for tool in request["tools"] if tool["name"] == name)
        if schema.get("strict") is not False:
            return error(400, "The schema would be taken as strict.")
        called = {"name": name, "arguments": json.dumps(arguments), "call_id": "theirs", "status": "completed"}
        output.append({"type": "function_call", "id": "fc_1", **called})
    else:
        content = [{"type": "output_text", "text": "OK", "annotations": []}]
        output.append({"type": "message", "id": "m", "role": "assistant", "status": "completed", "content": content})
    usage = {"input_tokens": 90, "output_tokens": 10, "total_tokens": 100}
    body = {"id": "resp_1", "object": "response", "created_at": 1, "status": "completed", "model": request["model"]}
    return 200, json.dumps(body | {"output": output, "usage": usage})


def anthropic(request):
    for message in request["messages"]:
        if message["role"] == "assistant" and message["content"][0].get("signature") != SIGNATURE:
            return error(400, "An assistant message must start with a thinking block.")
    if "thinking" in request and request.get("temperature", 1) != 1:
        return error(400, "temperature may only be set to 1 when thinking is enabled.")
    if request.get("thinking", {}).get("budget_tokens", 0) >= request["max_tokens"]:
        return error(400, "max_tokens must be greater than thinking.budget_tokens.")
    content = [{"type": "thinking", "thinking": THOUGHT, "signature": SIGNATURE}, {"type": "text", "text": "OK"}]
    if call := next_call(request["messages"]):
        content[1] = {"type": "tool_use", "id": "toolu_1", "name": call[0], "input": call[1]}
    body = {"id": "msg_1", "type": "message", "role": "assistant", "model": request["model"], "content": content}
    usage = {"input_tokens": 90, "output_tokens": 10}
    return 200, json.dumps(body | {"stop_reason": "tool_use" if call else "end_turn", "usage": usage})


def gemini(request):
    for part in (part for content in request["contents"] for part in content["parts"]):
        if {"function_call", "functionCall"} & part.keys() and part.get("thoughtSignature") != SIGNATURE:
            return error(400, "Function call is missing a thought_signature.")
    parts = [{"text": THOUGHT, "thought": True}, {"text": "OK"}]
    if call := next_call(request["contents"]):
        parts[1] = {"functionCall": {"name": call[0], "args": call[1]}, "thoughtSignature": SIGNATURE}
    usage = {"promptTokenCount": 90, "candidatesTokenCount": 4, "thoughtsTokenCount": 6, "totalTokenCount": 100}
    candidate = {"content": {"role": "model", "parts": parts}, "finishReason": "STOP"}
    return 200, json.dumps({"candidates": [candidate], "usageMetadata": usage})
