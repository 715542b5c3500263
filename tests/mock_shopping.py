"""A scripted model on loopback for the harnesses, and what the text environment makes of the same actions."""

import json
import re

import gymnasium as gym
from fake_provider import tool_call

import shopsim  # noqa: F401


def next_call(seen):
    """Ask the budget, search, and recommend the first hit, going by the latest observation."""
    if "Category: " in seen:
        return "ask", {"topic": "budget"}
    if found := re.search(r"^\[(\S+)\]", seen, re.MULTILINE):
        return "recommend", {"product": found[1]}
    return "search", {"query": "black", "filters": {"sort": "price"}}


def as_text(seen):
    name, arguments = next_call(seen)
    return json.dumps({"name": name, "arguments": arguments})


def model(request):
    """The script as a chat model, which calls tools if it has them."""
    seen = request["messages"][-1]["content"]
    seen = seen if isinstance(seen, str) else seen[0]["text"]
    message = {"role": "assistant", "content": as_text(seen)}
    if request.get("tools"):
        message = tool_call(next_call(seen)[0], json.dumps(next_call(seen)[1]))
    if not request.get("stream"):
        return message
    usage = {"prompt_tokens": 9, "completion_tokens": 1, "total_tokens": 10}
    head = {"id": "1", "object": "chat.completion.chunk", "created": 1, "model": request["model"]}
    chunks = [
        head | {"choices": [{"index": 0, "delta": message, "finish_reason": None}]},
        head | {"choices": [{"index": 0, "delta": {}, "finish_reason": "stop"}], "usage": usage},
    ]
    events = "".join(f"data: {each}\n\n" for each in (*map(json.dumps, chunks), "[DONE]"))
    return 200, events, {"Content-Type": "text/event-stream"}


def played_in_text(task, steps=None, **settings):
    """The observations, rewards and last outcome of the script in the text environment, for `steps` or to the end."""
    env = gym.make("shopsim/ShopText-v1", **settings).unwrapped
    observations, rewards, over, info = [env.reset(options={"task": task})[0]], [], False, {}
    while not over and len(rewards) != steps:
        seen, reward, over, _, info = env.step(as_text(observations[-1]))
        observations.append(seen)
        rewards.append(reward)
    return observations, rewards, info.get("outcome")


def return_in_text(task, steps=None, **settings):
    return sum(played_in_text(task, steps, **settings)[1])
