"""The habits of current models and their providers, through the real litellm."""

import json
import os
import sqlite3
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from types import SimpleNamespace

import pytest
import wire_formats
from fake_provider import ending, error, sensible, tool_call
from loopback import only_loopback

import shopsim
from shopsim._llm.provider import check_access

pytestmark = pytest.mark.slow

HI = [{"role": "user", "content": "Hi"}]
KEYS = {f"{name}_API_KEY": "not-a-real-key" for name in ("OPENAI", "ANTHROPIC", "GEMINI", "DEEPSEEK")}
WIRES = {
    "chat": ("chat", "openai/local", {"reasoning_effort": "low"}, '"reasoning_effort": "low"'),
    "deepseek": ("chat", "deepseek/deepseek-v4-pro", {"top_p": 0.5}, '"top_p": 0.5'),
    "responses": ("responses", "openai/gpt-6-luna", {"reasoning_effort": "low"}, '"effort": "low"'),
    "anthropic": ("anthropic", "anthropic/claude-sonnet-5-5", {"reasoning_effort": "low"}, '"effort": "low"'),
    "anthropic with a budget": (
        *("anthropic", "anthropic/claude-haiku-4-5"),
        *({"thinking": {"type": "enabled", "budget_tokens": 20_000}}, '"budget_tokens": 20000'),
    ),
    "gemini": ("gemini", "gemini/gemini-3.8-flash", {"reasoning_effort": "low"}, '"thinkingLevel": "low"'),
}


@pytest.fixture(autouse=True)
def keys_and_no_network(provider, monkeypatch):
    for name, value in KEYS.items():
        monkeypatch.setenv(name, value)
    with only_loopback():
        yield


def compare(agent, tasks=1, **settings):
    return shopsim.compare({"one": agent}, tasks, progress=False, **settings)


def after_greeting(reply):
    return lambda request: "OK" if "word OK" in str(request) else reply


def base(provider, model):
    return provider.url.removesuffix("/v1") if model.startswith("anthropic") else provider.url


@pytest.mark.parametrize("wire", WIRES)
def test_a_model_thinks_and_calls_tools_in_each_wire_format(provider, wire):
    behave, model, options, on_the_wire = WIRES[wire]
    provider.behave = getattr(wire_formats, behave)
    options = {"model": model, "api_base": base(provider, model), "native_tools": True, "retries": 0, **options}
    results = compare(provider.named(**options), 2, version=1)
    assert [each["error"] for each in results.transcripts] == [None] * 2
    played = [[json.loads(action)["name"] for action in each["actions"]] for each in results.transcripts]
    assert played == [["ask", "search", "recommend"]] * 2
    assert results.episodes[["invalid_actions", "agent_tokens"]].to_numpy().tolist() == [[0, 300]] * 2
    sent = json.dumps(provider.requests[-1])
    assert on_the_wire in sent
    assert ("20512" if "budget" in wire else "16512") in sent
    assert provider.requests[-1]["path"].endswith("/responses") == (wire == "responses")

    provider.requests.clear()
    assert compare(provider.named(**options, replay=True), 2, version=1).transcripts == results.transcripts
    assert provider.requests == []


def test_a_new_process_reaches_for_nothing_outside(provider):
    provider.behave = wire_formats.anthropic
    spec = provider.named(model="anthropic/claude-sonnet-5-5", api_base=provider.url[:-3], native_tools=True)
    script = f"""
import loopback, shopsim
with loopback.only_loopback():
    assert shopsim.compare({spec!r}, 1, version=1).episodes["status"][0] == "ok"
"""
    clean = {name: value for name, value in os.environ.items() if not name.startswith("LITELLM")}
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[1], env=clean, check=True)


@pytest.mark.parametrize(
    ("model", "greeting", "options", "limit"),
    [
        ("openai/local", "OK", {}, 512),
        ("openai/local", "<think>Easy.</think>OK", {}, 16_512),
        ("openai/local", ending("length", "[THINK]Hmm"), {}, 16_512),
        ("openai/local", ending("stop", "OK", reasoning_content="Easy."), {"max_tokens": 70}, 70),
        ("openai/gpt-5.4-mini", "OK", {}, 16_512),
        ("deepseek/deepseek-r1", "OK", {}, 8192),
    ],
)
def test_a_model_that_thinks_gets_room_unless_a_limit_is_given(provider, model, greeting, options, limit):
    provider.behave = lambda request: greeting if "word OK" in str(request) else "Hello"
    shopsim.LLM(model, provider.url, **options).complete(HI)
    assert provider.requests[-1].get("max_tokens", provider.requests[-1].get("max_completion_tokens")) == limit


def test_room_to_think_never_overflows_a_small_context(provider):
    provider.behave = lambda request: (
        error(400, "maximum context length is 8192") if request.get("max_tokens", 0) > 8192 else "<think>.</think>Yes"
    )
    assert shopsim.LLM("openai/local", provider.url).complete(HI).text == "Yes"


@pytest.mark.parametrize("reply", [ending("length", reasoning_content="Hmm"), ending("length", "<think>ask[Hmm?]")])
def test_thinking_that_uses_the_limit_is_named_and_paid_for_once(provider, reply, capsys):
    provider.behave = after_greeting(reply)
    for _ in range(2):
        row = compare(provider.named()).episodes.iloc[0]
        assert row[["status", "reason", "alignment", "agent_tokens"]].tolist() == [
            *("agent_error", "thinking_limit", 0, 100)
        ]
        assert "spent all of max_tokens=512 on thinking" in capsys.readouterr().err
    assert len(provider.requests) == 2


def test_a_shopper_that_only_thinks_says_so(provider):
    provider.behave = after_greeting(ending("length", reasoning_content="Hmm"))
    with pytest.warns(UserWarning, match="max_tokens=200 on thinking"):
        row = compare("blind", shopper=provider.named()).episodes.iloc[0]
    assert (row["status"], row["replaced_replies"], len(provider.requests)) == ("ok", 1, 2)


def test_an_empty_reply_in_an_old_cache_is_asked_again_and_the_rest_still_answer(provider, tmp_path):
    """The key is that of format 1, with 512 tokens, though the model is now sent more."""
    model = shopsim.LLM("openai/gpt-5.4-mini", provider.url)
    with sqlite3.connect(tmp_path / "cache.sqlite") as database:
        for seed, text in enumerate(("Stored", "")):
            request = {"model": "openai/gpt-5.4-mini", "temperature": 0.0, "max_tokens": 512}
            asked = json.dumps([provider.url, request | {"messages": HI, "seed": seed}], sort_keys=True)
            reply = json.dumps({"text": text, "calls": [], "tokens": [9, 9], "cost_usd": None})
            database.execute("INSERT INTO replies VALUES (?, ?)", (sha256(asked.encode()).hexdigest(), reply))
    assert [model.complete(HI, seed=seed).text for seed in (0, 1, 1)] == ["Stored", "OK", "OK"]
    assert len(provider.requests) == 2


def test_a_providers_option_reaches_it_and_joins_the_key(provider):
    provider.behave = lambda request: f"{request.get('top_k')} {request.get('chat_template_kwargs')}"
    texts = [
        shopsim.LLM("hosted_vllm/local", provider.url, **options).complete(HI).text
        for options in ({}, {"top_k": 5}, {"top_k": 6}, {"extra_body": {"chat_template_kwargs": {"a": False}}})
    ]
    assert texts == ["None None", "5 None", "6 None", "None {'a': False}"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"stream": True}, "one whole reply"),
        ({"num_retries": 2}, "Use retries"),
        ({"max_token": 9}, "Did you mean 'max_tokens'"),
        ({"stop": {1, 2}}, "plain JSON"),
        ({"azure_ad_token": "abc"}, "Put keys in the environment"),
        ({"extra_headers": {"Authorization": "Bearer abc"}}, "Put keys in the environment"),
    ],
)
def test_an_option_that_cannot_pass_is_refused(provider, options, message):
    with pytest.raises(ValueError, match=message):
        shopsim.LLM("openai/local", provider.url, **options)
    assert provider.requests == []


def test_a_temperature_that_is_dropped_is_told(provider):
    with pytest.warns(UserWarning, match="does not take temperature=0.3"):
        shopsim.LLM("openai/o3", provider.url, temperature=0.3)
    assert "temperature" not in provider.requests[0]


def test_deepseek_gets_a_schema_in_its_prompt(provider):
    provider.behave = lambda request: '{"size": 3}'
    schema = {"type": "object", "properties": {"size": {"type": "integer"}}}
    assert shopsim.LLM("deepseek/deepseek-v4-pro", provider.url).complete(HI, schema=schema).text == '{"size": 3}'
    assert provider.requests[-1]["response_format"] == {"type": "json_object"}
    assert json.dumps(schema) in provider.requests[-1]["messages"][0]["content"]


def test_ollama_is_never_left_to_cut_a_prompt(provider):
    reply = {"message": {"role": "assistant", "content": "OK"}, "done": True, "prompt_eval_count": 9, "eval_count": 1}
    provider.behave = lambda request: (200, json.dumps(reply))
    assert shopsim.LLM("ollama_chat/local", provider.url[:-3]).complete(HI).text == "OK"
    assert [each["options"]["num_ctx"] for each in provider.requests if "options" in each] == [32_768] * 2
    with pytest.raises(shopsim.ContextOverflowError, match="num_ctx is 100"):
        shopsim.LLM("ollama_chat/local", provider.url[:-3], num_ctx=100).complete(HI * 50)


def test_an_error_over_several_lines_arrives_whole(provider):
    body = {"error": {"code": 400, "message": "x " * 400 + "Unknown name 'foo'.", "status": "INVALID_ARGUMENT"}}
    provider.behave = lambda request: (400, json.dumps(body, indent=2))
    with pytest.raises(ValueError, match=r"Unknown name 'foo'.*INVALID_ARGUMENT"):
        shopsim.LLM("gemini/gemini-3.8-flash", provider.url)


@pytest.mark.parametrize("model", ["openai/local", "anthropic/claude-sonnet-5-5", "gemini/gemini-3.8-flash"])
@pytest.mark.parametrize(("header", "wait_s"), [("1.5", 1.5), ("Fri, 31 Dec 1999 23:59:59 GMT", 0), ("nan", 0)])
def test_retry_after_may_be_a_fraction(provider, monkeypatch, model, header, wait_s):
    waits = []
    monkeypatch.setattr("shopsim._llm.client.time", SimpleNamespace(sleep=waits.append))
    provider.behave = lambda request: (*error(429, "Slow down"), {"Retry-After": header})
    with pytest.raises(ValueError, match="Slow down"):
        shopsim.LLM(model, base(provider, model), retries=1, backoff_s=0)
    assert waits == [wait_s]


@pytest.mark.parametrize(
    ("model", "reply"),
    [
        ("openai/local", ending("content_filter", "I was going to")),
        ("openai/local", error(400, "Your request was rejected as a result of our safety system.")),
        ("gemini/gemini-3.8-flash", (200, '{"candidates": [{"finishReason": "SAFETY"}], "usageMetadata": {}}')),
        ("gemini/gemini-3.8-flash", (200, '{"promptFeedback": {"blockReason": "SAFETY"}, "usageMetadata": {}}')),
        (
            "anthropic/claude-sonnet-5-5",
            (200, json.dumps({"model": "m", "content": [], "stop_reason": "refusal", "usage": {"input_tokens": 9}})),
        ),
    ],
)
def test_a_content_filter_is_named_and_is_not_tried_again(provider, model, reply):
    greet = getattr(wire_formats, model.partition("/")[0], sensible)
    provider.behave = lambda request: greet(request) if "word OK" in str(request) else reply
    with pytest.raises(shopsim.ShopperError, match=r"tries: 1.*content filter"):
        shopsim.LLM(model, base(provider, model), backoff_s=0).complete(HI)


@pytest.mark.parametrize("reason", ["abort", "error"])
def test_a_reply_that_the_server_broke_off_is_not_kept(provider, reason):
    provider.behave = after_greeting(ending(reason, "I think"))
    model = shopsim.LLM("openai/local", provider.url, backoff_s=0)
    with pytest.raises(shopsim.ShopperError, match="broke its reply off"):
        model.complete(HI)
    provider.behave = sensible
    assert model.complete(HI).text == "OK"


@pytest.mark.parametrize(
    ("model", "token"),
    [("bedrock/amazon.nova-lite-v1:0", "AWS_BEARER_TOKEN_BEDROCK"), ("azure/mine", "AZURE_AD_TOKEN")],
)
def test_a_login_by_token_needs_no_key(monkeypatch, model, token):
    with pytest.raises(ValueError, match="needs a key"):
        check_access(model, None)
    monkeypatch.setenv(token, "not-a-real-token")
    assert check_access(model, None) is None


def test_an_id_that_looks_like_a_key_is_left_in_a_reply(provider):
    provider.behave = lambda request: "recommend[sk-10000042]"
    assert shopsim.LLM("openai/local", provider.url).complete(HI).text == "recommend[sk-10000042]"


def test_a_model_is_told_that_only_its_first_call_ran(provider):
    calls = [*tool_call("ask", '{"topic": "budget"}')["tool_calls"], *tool_call("explain", "{}")["tool_calls"]]
    provider.behave = lambda request: (
        ending("tool_calls", None, tool_calls=calls) if len(request["messages"]) == 2 else sensible(request)
    )
    actions = compare(provider.named(native_tools=True)).transcripts[0]["actions"]
    assert [json.loads(action)["name"] for action in actions] == ["ask", "search", "recommend"]
    results = [each["content"] for each in provider.requests[-1]["messages"] if each["role"] == "tool"]
    assert [each.startswith("Only your first call ran") for each in results] == [True, False]


ASK = "ask[topic=budget]"
JSON_ASK = '{"name": "ask", "arguments": {"topic": "budget"}}'
XML_ASK = "<tool_call><function=ask><parameter=topic>budget</parameter></function>"


@pytest.mark.parametrize(
    ("version", "written", "played"),
    [
        *((version, f"Hm.\n{ASK}\nShopper: Up to $90.\nrecommend[BP-0007]", f"Hm.\n{ASK}") for version in (0, 1)),
        *((version, "What budget?\n**User:** $9.\nrecommend[BP-0007]", "What budget?") for version in (0, 1)),
        *((version, f"{ASK} Shopper: $90. recommend[BP-0007]", ASK) for version in (0, 1)),
        (0, f"{JSON_ASK}\nObservation: $90\nrecommend[BP-0007]", JSON_ASK),
        (0, f"recall[cart], or better {ASK}", f"recall[cart], or better {ASK}"),
        (1, f"{ASK}\nrecommend[BP-0007]", ASK),
        (1, f"Hm. {ASK}.\nrecommend[BP-0007]", f"Hm. {ASK}"),
        (1, f"I could explain[] first.\nAction: {ASK}\nexplain[]", f"I could explain[] first.\nAction: {ASK}"),
        (1, f"First {ASK} and then recommend[BP-0007]", f"First {ASK}"),
        (1, f"{JSON_ASK}\n{JSON_ASK}", JSON_ASK),
        (1, f"{XML_ASK}</tool_call>\nrecommend[BP-0007]", XML_ASK),
        (1, f"[THINK]recommend[BP-0007]?[/THINK]{ASK}", f"[THINK]recommend[BP-0007]?[/THINK]{ASK}"),
        (1, f"Shopper: I need a kite.\n{ASK}\nThat is all.", f"Shopper: I need a kite.\n{ASK}\nThat is all."),
    ],
)
def test_only_the_models_own_move_is_played_or_remembered(provider, version, written, played):
    provider.behave = lambda request: written
    assert compare(provider.named(), version=version, max_steps=2).transcripts[0]["actions"] == [played] * 2
    assert provider.requests[-1]["messages"][-2]["content"] == played


@pytest.mark.parametrize("version", [0, 1])
@pytest.mark.parametrize(
    "swap", ["How can I help you today? {}", "Welcome to the shop! {}", "You can spend up to $200."]
)
def test_a_shopper_who_talks_as_the_seller_is_replaced(provider, version, swap):
    line = compare("blind", version=version).transcripts[0]["text"].splitlines()[0]
    provider.behave = lambda request: swap.format(line.removeprefix("Shopper: ").rpartition("  (")[0])
    results = compare("blind", version=version, shopper=provider.named())
    assert results.episodes["replaced_replies"][0] == 1
    assert results.transcripts[0]["text"].splitlines()[0] == line
