import json
import os
import re
import subprocess
import sys

import pytest
from fake_provider import error

from shopsim._audits.memory_probe import probe_questions
from shopsim._audits.memory_probe.answerers import AIDS
from shopsim._audits.memory_probe.grading import read_closed, score_open
from shopsim._audits.memory_probe.guesser import Guesser
from shopsim._audits.memory_probe.probe_questions import probes_of
from shopsim._audits.memory_probe.probe_run import probe
from shopsim._cli.probing import print_probes
from shopsim._types.config import Config
from shopsim._types.errors import InputError
from shopsim._visit.chats import banks
from shopsim._visit.chats.conversations import EXPRESSIONS, count_tokens, past_conversations, planted, transcript
from shopsim._visit.chats.traits import Market
from shopsim._world.world import load_world

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def market():
    return Market(load_world(Config()))


def probes(market, split, tasks):
    return [each for task in range(tasks) for each in probes_of(market, market.person(split, task), split)]


def small_run(spec, **options):
    return probe(spec, 1, [2000], ["end"], "validation", **options)


def test_the_shopper_is_the_one_in_the_environments_task(market, start):
    agreed = []
    for task in range(150):
        _, truth = start(task, split="validation")
        traits = market.traits(market.person("validation", task))
        assert list(traits["rule"]) == truth["persona"]["rules"]
        assert set(truth["avoided_brands"]) <= set(traits["brand"])
        if truth["occasion"] == "replacement":
            for topic in {"color", "material", "style"} & truth["preferences"].keys():
                if set(traits[topic]) & set(market.offers[topic][truth["category"]]):
                    agreed.append(traits[topic] == (truth["preferences"][topic]["ideal"],))
    assert len(agreed) > 15 and sum(agreed) / len(agreed) > 0.7


def test_lengths_and_positions_share_their_chats_and_a_new_category_never_comes_up(market):
    for task, tokens in enumerate((250_000, *[6_000] * 20)):
        person = market.person("train", task)
        first, last = (past_conversations(market, person, "train", 2000, place) for place in ("start", "end"))
        assert first != last and sorted(first) == sorted(last)
        long = past_conversations(market, person, "train", tokens, "start")
        text = transcript(long)
        assert long[: len(first)] == first and tokens - 200 < count_tokens(text) <= tokens
        assert not re.search(r"[\[\]{}|]", text)
        for each in probes_of(market, person, "train"):
            assert (market.categories[each.category].label in text) != each.generalized


def test_every_value_has_words_and_test_shares_none_with_train(market):
    for topic, value in market.sellers:
        train, test = (banks.words(topic, value, split) for split in ("train", "test"))
        assert train.hint != test.hint
        assert topic == "brand" or value not in train.hint + test.hint
    train, test = (set(re.findall(r'"([^"]* [^"]*)"', banks.frames(s).model_dump_json())) for s in ("train", "test"))
    assert len(test) > 40 and not train & test
    assert {each.expression for person in range(20) for each in planted(market, person)} == set(EXPRESSIONS)


def test_the_hash_seed_changes_nothing():
    command = [sys.executable, "-m", "shopsim", "probe", "--tasks", "3", "--tokens", "2000", "--json"]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | {"PYTHONHASHSEED": "7"})
    assert json.loads(done.stdout) == probe("retrieval", 3, [2000], ["start", "middle", "end"])


def test_the_options_alone_are_at_chance_and_would_not_be_without_balancing(market, monkeypatch):
    def accuracy():
        guesser, held_out = Guesser(probes(market, "train", 500)), probes(market, "validation", 700)
        forms = ([each for each in held_out if each.question.form == form] for form in ("choice", "true_false"))
        return [sum(guesser.guess(each.question) == each.answer for each in form) / len(form) for form in forms]

    assert accuracy() == pytest.approx([0.25, 0.5], abs=0.025)
    monkeypatch.setattr(probe_questions, "_odds", lambda *_: 1.0)
    assert accuracy()[0] > 0.3


def test_retrieval_finds_what_was_stated_better_than_what_was_implied():
    groups = {each["level"]: each for each in probe("retrieval", 40, [2000], ["end"], "validation")["groups"]}
    assert groups["direct"]["choice"]["ci"][0] > groups["style"]["choice"]["ci"][1]


@pytest.mark.parametrize(
    ("form", "reply", "read"),
    [
        (0, "**B**", "B"),
        (0, "A sofa like that? I'd say C.", "C"),
        (0, "<think>A or B</think>They like B less. Answer: d", "D"),
        (0, "A, B or C", None),
        (1, "False. It is true that you said so once.", "false"),
        (1, "It may be true, or false.", None),
    ],
)
def test_reading_a_closed_answer(market, form, reply, read):
    assert read_closed(reply, probes(market, "train", 3)[form].question) == read


def test_open_answers_gain_nothing_by_hedging_or_by_advising_against(market):
    asked = next(each for each in probes(market, "train", 50) if each.answer == "blue")
    replies = {
        "Get the blue one, not red, because you said you love it.": [1, 1, 1],
        "Blue or black.": [0.5, 0, 1 / 3],
        "Avoid blue.": [1, 0, 0],
        "I don't know which one you would like best.": [0, 0, 0],
    }
    assert {reply: list(score_open(reply, asked, market).values()) for reply in replies} == replies


def test_a_model_is_scored_from_the_truth_and_each_aid_changes_its_prompt(market, provider):
    key = probes(market, "validation", 1)
    provider.behave = lambda request: next(
        (each.answer for each in key if str(each.question) in request["messages"][-1]["content"]), "OK"
    )
    prompts = {}
    for aid in AIDS:
        overall = small_run(provider.named(aid=aid), concurrency=1)["groups"][0]
        assert overall["true_false"]["mean"] == overall["choice"]["mean"] == 1
        prompts[aid] = json.dumps(provider.requests[-1]["messages"])
    assert len(set(prompts.values())) == 4 and len(prompts["retrieval"]) < len(prompts["plain"]) / 2


@pytest.mark.parametrize(
    ("reply", "kind", "scored", "said"),
    [
        (error(400, "the request exceeds the available context size"), "too_long", True, "did not fit"),
        (error(500, "down"), "provider_error", False, "provider failed"),
        ("Hmm.", "maybe_cut", True, "may be cutting"),
    ],
)
def test_trouble_is_counted_and_explained(provider, capsys, reply, kind, scored, said):
    provider.behave = lambda request: reply if len(request["messages"]) > 1 else "OK"
    report = small_run(provider.named(retries=0), concurrency=4)
    overall = report["groups"][0]
    assert report["counts"][kind] == overall["probes"] > 0
    assert overall["choice"]["mean"] == 0 if scored else overall["choice"] is None
    print_probes(report)
    assert said in capsys.readouterr().out


def test_the_spending_cap_stops_the_run(provider):
    report = small_run(provider.named(usd_per_million=(1e4, 1e4)), max_cost_usd=2.5)
    assert len(provider.requests) == 3 and report["counts"]["unfinished"] == report["groups"][0]["probes"] - 2


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"lengths": [250_001]}, "2,000 to 250,000"),
        ({"lengths": [1_999]}, "2,000 to 250,000"),
        ({"positions": ["midle"]}, "Did you mean 'middle'"),
        ({"tasks": 10_001}, "at most 10,000"),
        ({"split": "dev"}, "split"),
        ({"spec": "retreival"}, "Did you mean 'retrieval'"),
        ({"spec": "llm"}, "model="),
        ({"spec": "llm(model='x', aid='hint')"}, "Unknown aid"),
    ],
)
def test_bad_input_is_refused(change, said):
    with pytest.raises(InputError, match=said):
        probe(**{"spec": "retrieval", "tasks": 1, "lengths": [2000], "positions": ["end"]} | change)
