"""The real litellm against a server on loopback."""

import json
import shutil
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import pandas as pd
import pytest
from fake_provider import error, sensible, tool_call

import shopsim

pytestmark = pytest.mark.slow

KEY = "hunter2-very-secret-0123456789"
FAULTS = {
    "timeout": lambda: time.sleep(1.2),
    "429": lambda: error(429, "Slow down"),
    "500": lambda: error(500, "Boom"),
    "empty text": lambda: "",
    "no content": lambda: {"role": "assistant", "content": None},
    "no choices": lambda: (200, json.dumps({"id": "1", "model": "fake", "choices": []})),
    "broken body": lambda: (200, '{"choices": [{"mess'),
    "broken tool call": lambda: tool_call("ask", '{"question": "wh'),
}


def compare(agents, tasks=2, **settings):
    return shopsim.compare(agents, tasks, progress=False, **settings)


def scores(results):
    return results.episodes[["status", "reward"]].to_dict("list")


@pytest.mark.parametrize("fault", FAULTS)
def test_a_passing_fault_changes_no_score(provider, fault):
    spec = provider.named(cache=False, timeout_s=0.6)
    clean, calls = compare(spec, 1, shopper=spec), count()
    provider.behave = lambda request: FAULTS[fault]() if next(calls) in (2, 4) else sensible(request)
    assert scores(compare(spec, 1, shopper=spec)) == scores(clean)
    assert scores(clean)["status"] == ["ok"]


@pytest.mark.parametrize("role", ["agent", "shopper"])
@pytest.mark.parametrize("fault", FAULTS)
def test_a_lasting_fault_is_counted_and_an_outage_is_nobodys_score(provider, fault, role):
    spec = provider.named(timeout_s=0.6, retries=1)
    provider.behave = lambda request: (
        FAULTS[fault]()
        if "running shoes" in str(request).replace("_", " ") or "put on my feet" in str(request)
        else sensible(request)
    )
    results = compare({"one": spec}, [1, 2]) if role == "agent" else compare({"one": "blind"}, [1, 2], shopper=spec)
    counts = results.summary().loc["one", ["episodes", "simulator_errors", "agent_errors"]].tolist()
    # An agent can tell its model to write these, so they are its own doing.
    is_its_own = role == "agent" and fault in ("empty text", "no content", "broken tool call")
    assert counts == ([2, 0, 1] if is_its_own else [1, 1, 0])
    assert results.episodes["status"][1] == "ok"
    assert "tries: 2" in results.transcripts[0]["error"]


@pytest.mark.parametrize("broken", ['{"topics": ["budg', '{"topics": ["shoe size"]}', "budget"])
def test_broken_json_is_never_taken_for_topics(provider, broken):
    provider.behave = lambda request: broken if "response_format" in request else sensible(request)
    results = compare(provider.named(), 1, shopper=provider.named())
    assert "not JSON of the required form" in results.transcripts[0]["error"]
    assert results.episodes["reward"].isna().all()


@pytest.mark.parametrize(
    "message", ["This model's maximum context length is 8192 tokens", "the request exceeds the available context size"]
)
def test_an_agent_that_overflows_its_context_scores_as_no_purchase(provider, message):
    provider.behave = lambda request: error(400, message) if "Steps left: 19" in str(request) else sensible(request)
    for replay in (False, True):
        row = compare(provider.named(replay=replay), 1).episodes.iloc[0]
        assert row[["status", "reason", "alignment", "effort_s"]].tolist() == ["agent_error", "context_overflow", 0, 26]


def test_a_rerun_makes_no_request_and_gives_the_same_table(provider):
    spec = provider.named(usd_per_million=(1, 10))
    first = compare({"a": spec, "b": "ask"}, 6, shopper=spec, concurrency=4)
    provider.requests.clear()
    replay = provider.named(usd_per_million=(1, 10), replay=True)
    for again in (
        compare({"a": spec, "b": "ask"}, 6, shopper=spec),
        compare({"a": replay, "b": "ask"}, 6, shopper=replay, workers=2),
    ):
        pd.testing.assert_frame_equal(again.summary(), first.summary())
        assert again.transcripts == first.transcripts
    assert provider.requests == []
    row = first.summary().loc["a"]
    assert (row["agent_tokens"], row["cost_usd"]) == (1800, pytest.approx((1800 + row["shopper_tokens"]) * 1.9e-6))
    assert "replay=True forbids" in compare(replay, [77]).transcripts[0]["error"]


def test_an_overflow_is_forgotten_once_the_server_has_room(provider):
    provider.behave = lambda request: error(400, "maximum context") if "left: 19" in str(request) else sensible(request)
    assert scores(compare(provider.named(), 1))["status"] == ["agent_error"]
    provider.behave = sensible
    assert [scores(compare(provider.named(replay=each), 1))["status"] for each in (False, True)] == [["ok"]] * 2


def test_the_shoppers_overflow_is_nobodys_score_unless_a_shorter_question_fits(provider):
    class Wordy(shopsim.Agent):
        def act(self, view):
            return shopsim.Recommend(shopsim.Belief(view).best()) if view.turns else shopsim.Ask("Budget? " + "x" * 999)

    for too_long, status in (("Budget? x", "simulator_error"), ("x" * 400, "ok")):
        provider.behave = lambda request, too_long=too_long: (
            error(400, "maximum context")
            if "response_format" in request and too_long in str(request)
            else '{"topics": []}'
        )
        assert scores(compare(Wordy, 1, shopper=provider.named()))["status"] == [status]


def test_a_model_that_runs_out_of_tokens_has_made_an_invalid_move(provider):
    choice = {"index": 0, "message": tool_call("ask", '{"question": "wh'), "finish_reason": "length"}
    provider.behave = lambda request: (200, json.dumps({"id": "1", "model": "fake", "choices": [choice]}))
    row = compare(provider.named(native_tools=True, usd_per_million=(1, 1)), 1, max_steps=2).episodes.iloc[0]
    assert (row["status"], row["invalid_actions"], pd.isna(row["cost_usd"])) == ("ok", 2, True)


def test_calls_from_an_agents_own_threads_and_unusable_replies_are_paid_for(provider):
    class BestOfThree(shopsim.Agent):
        def __init__(self):
            self.llm = shopsim.LLM("openai/fake", provider.url, usd_per_million=(10_000, 10_000), backoff_s=0)

        def act(self, view):
            with ThreadPoolExecutor(1) as pool:
                seeds = self.rng.integers(10**6, size=3)
                list(
                    pool.map(lambda seed: self.llm.complete([{"role": "user", "content": "\ud83d"}], seed=seed), seeds)
                )
            return shopsim.Recommend(shopsim.Belief(view).best())

    calls = count()
    provider.behave = lambda request: "" if next(calls) == 1 else "OK"
    episodes = compare(BestOfThree, 3, max_cost_usd=5).episodes
    assert episodes["status"].tolist() == ["ok", "unfinished", "unfinished"]
    assert (episodes["cost_usd"].tolist(), len(provider.requests)) == ([4, 0, 0], 5)


def test_a_schema_may_ask_for_a_list(provider):
    provider.behave = lambda request: 'Here: ["a", "b"]'
    model = shopsim.LLM("openai/fake", provider.url)
    assert model.complete([{"role": "user", "content": "Hi"}], schema={"type": "array"}).text == '["a", "b"]'
    with pytest.raises(ValueError, match="Messages are a list"):
        model.complete("Hi")


@pytest.mark.parametrize("damage", ["{bro", '{"x": 1}', "7"])
def test_a_damaged_cache_is_named_and_is_nobodys_score(provider, tmp_path, damage):
    compare(provider.named(), 1)
    with sqlite3.connect(tmp_path / "cache.sqlite") as database:
        database.execute("UPDATE replies SET reply = ? WHERE reply LIKE '%recommend%'", (damage,))
    results = compare(provider.named(), 1)
    assert scores(results)["status"] == ["simulator_error"]
    assert "cache.sqlite failed" in results.transcripts[0]["error"]


def test_a_known_model_is_priced_and_a_local_one_is_not(provider):
    costs = [
        compare(provider.named(model=name), 1).episodes["cost_usd"][0] for name in ("openai/gpt-6-luna", "openai/x")
    ]
    assert costs[0] > 0
    assert pd.isna(costs[1])


def test_racing_episodes_agree_with_their_rerun(provider):
    calls = count()
    provider.behave = lambda request: time.sleep(0.05) or f"reply {next(calls)}"
    models = [shopsim.LLM("openai/fake", provider.url) for _ in range(6)]
    with ThreadPoolExecutor(6) as pool:
        texts = set(pool.map(lambda model: model.complete([{"role": "user", "content": "Hi"}]).text, models))
    assert len(texts) == 1
    assert len(provider.requests) > 2


def test_no_more_episodes_run_at_once_than_the_limit(provider):
    active, peaks = [], []

    def behave(request):
        active.append(1)
        peaks.append(len(active))
        time.sleep(0.05)
        active.pop()
        return sensible(request)

    provider.behave = behave
    compare(provider.named("vqra_llm"), 12, concurrency=3)
    assert 1 < max(peaks) <= 3


def test_the_spending_cap_stops_cleanly_and_a_rerun_resumes(provider, tmp_path):
    agents = {"llm": provider.named(usd_per_million=(10_000, 10_000)), "blind": "blind"}  # A dollar a call.
    capped = compare(agents, 5, max_cost_usd=8, out=tmp_path / "run")
    assert len(provider.requests) == 8
    assert capped.episodes["status"].tolist()[:5] == ["ok"] * 2 + ["unfinished"] * 3
    assert shopsim.Results.load(tmp_path / "run").summary()["episodes"].tolist() == [2, 2]
    assert set(compare(agents, 5, max_cost_usd=8).episodes["status"]) == {"ok"}
    with pytest.raises(ValueError, match="usd_per_million"):
        compare(provider.named(), max_cost_usd=1)


@pytest.mark.parametrize(
    ("options", "reply", "message"),
    [
        ({"model": "openai/gpt-6-luna", "api_base": None}, None, "Set OPENAI_API_KEY"),
        ({"model": "no-such-model", "api_base": None}, None, "Put its provider in front"),
        ({}, error(404, "The model does not exist"), "Check the model's name"),
        ({}, error(401, "Bad key"), "Check the key"),
        ({"temprature": 1}, None, "Did you mean 'temperature'"),
        ({"api_base": "localhost:8080"}, None, "must start with http"),
        ({"cache": "false"}, None, "without quotes"),
        ({"cache": "absent.sqlite", "replay": True}, None, "there is none at"),
        ({"api_key": KEY}, None, "Put keys in the environment"),
    ],
)
def test_a_bad_model_fails_before_the_first_episode(provider, options, reply, message):
    provider.behave = lambda request: reply
    for arguments in ({"agents": provider.named(**options)}, {"agents": "blind", "shopper": provider.named(**options)}):
        with pytest.raises(ValueError, match=message) as raised:
            compare(**arguments)
        assert KEY not in str(raised.value)
    assert len(provider.requests) == (2 if reply else 0)


def test_a_key_reaches_the_provider_and_nothing_else(provider, monkeypatch, tmp_path, capfd):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    calls = count()

    def echoing(request):
        said = f"Incorrect API key provided: {request['authorization']}"
        return (sensible(request), error(401, said), said)[next(calls) % 3]

    provider.behave = echoing
    results = compare(provider.named(), 4, out=tmp_path / "run")
    assert provider.requests[0]["authorization"] == f"Bearer {KEY}"
    assert "Incorrect API key" in results.transcripts[0]["error"]
    assert KEY not in "".join(capfd.readouterr())
    assert [path for path in tmp_path.rglob("*.*") if KEY.encode() in path.read_bytes()] == []


def test_a_stored_cache_of_format_1_opens(tmp_path):
    path = shutil.copy(Path(__file__).parents[1] / "stored" / "cache-1.sqlite", tmp_path)
    model = shopsim.LLM("openai/fake", "http://127.0.0.1:18400/v1", cache=path, replay=True)
    assert model.complete([{"role": "user", "content": "Hi"}], seed=1).text == "Hello"


def test_another_file_is_never_used_as_a_cache(tmp_path):
    sqlite3.connect(tmp_path / "mine.db").execute("CREATE TABLE mine (x)").connection.close()
    (tmp_path / "notes.txt").write_text("Keep me. " * 200)
    for name in ("mine.db", "notes.txt"):
        before = (tmp_path / name).read_bytes()
        with pytest.raises(ValueError, match="Give another file"):
            shopsim.LLM("openai/fake", cache=tmp_path / name, replay=True)
        assert (tmp_path / name).read_bytes() == before
