"""Parsing actions, and the briefing that teaches them."""

import json
import re
import time
from contextlib import suppress
from dataclasses import fields

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shopsim._language.actions.parsing import action_from_call, parse_action
from shopsim._language.actions.prompts import instructions, tools
from shopsim._language.actions.tool_calls import ACTIONS
from shopsim._types.actions import Ask, Explain, Inspect, Recall, Recommend, Search, Show
from shopsim._types.config import configure
from shopsim._types.errors import InvalidActionError

CALL = '{"name": "ask", "arguments": {"question": "Which color?"}}'
PIECES = [
    *("ask[", "search[", "show[", "explain", "topic=", "query=", "page=", "<think>", "</think>", "```", CALL),
    *('{"name":', '"ask"', '"arguments":', '"function":', "null", "1e999", "\u017fearch[", "\u0130nspect["),
    *"[]{}|=,:\"'`\\\n a1\u00a0\u2028",
]
TEXT = st.text() | st.lists(st.sampled_from(PIECES), max_size=12).map("".join)
ANY_ACTION = st.one_of(
    st.builds(Ask, st.none() | TEXT, topic=st.none() | TEXT),
    st.builds(Ask, TEXT),
    st.builds(Search, TEXT),
    st.builds(Search, TEXT, st.dictionaries(TEXT, TEXT | st.integers(), max_size=2), page=st.integers()),
    st.builds(Recall, TEXT),
    st.builds(Show, st.lists(TEXT, max_size=4)),
    st.builds(Inspect, TEXT),
    st.builds(Recommend, TEXT),
    st.just(Explain()),
)


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("ask[what is your budget?]", Ask("what is your budget?")),
        ("ask[topic=budget]", Ask(topic="budget")),
        ('ASK[ Topic = "budget" ]', Ask(topic="budget")),
        ('ask[question="Which color?"]', Ask("Which color?")),
        ("ask['What's your budget?']", Ask("What's your budget?")),
        ('ask["black" or "white"]', Ask('"black" or "white"')),
        ("ask[do you like [this] one?]", Ask("do you like [this] one?")),
        ("search[mesh chair]", Search("mesh chair")),
        ("search[]", Search()),
        (
            "search[mesh chair | color=black, max_price_cents=20000, page=2]",
            Search("mesh chair", {"color": "black", "max_price_cents": 20000}, page=2),
        ),
        ('search[| brand="Dovrik, Inc" | size=13]', Search("", {"brand": "Dovrik, Inc", "size": "13"})),
        ("inspect[ch-1]", Inspect("ch-1")),
        ("recall[gift wrap]", Recall("gift wrap")),
        ("show[a, b]", Show(["a", "b"])),
        ('show[["a", "b"]]', Show(["a", "b"])),
        ("explain[]", Explain()),
        ("Explain", Explain()),
        ("They seem unsure.\nAction: `explain`", Explain()),
        ("Recommend [`a`]", Recommend("a")),
        ("I could search[x] first, but: **recommend[a]**. Let me explain why.", Recommend("a")),
        ("recommend[a], going by my search [1]", Recommend("a")),
        ("```text\nshow[a]\n```", Show(["a"])),
        ("<think>ask[x]</think>recall[y]", Recall("y")),
        ("ask[x]</think>recall[y]", Recall("y")),
        ("recall[y]<THINK>or ask[x]", Recall("y")),
        (CALL, Ask("Which color?")),
        (f"search[x]\n<tool_call>\n{CALL}\n</tool_call>", Ask("Which color?")),
        (f"```json\n{CALL}\n``` or rather recall[y]", Recall("y")),
        (f'{{"tool_calls": [{{"id": "1", "type": "function", "function": {CALL}}}]}}', Ask("Which color?")),
        ('So: {"name": "ask", "arguments": {"question": "show[a]?"}}', Ask("show[a]?")),
        ('{"function": {"name": "Show", "arguments": "{\\"products\\": [\\"a\\", 7]}"}}', Show(["a", "7"])),
        ('{"name": "search", "parameters": {"query": "x", "page": "2", "filters": null}}', Search("x", page=2)),
        ('{"name": "explain", "arguments": ""}', Explain()),
        ('{"name": "recommend", "product": "a"}', Recommend("a")),
        ('{"thought": "cheap", "action": "recommend[a]"}', Recommend("a")),
        ('inspect[a] is the one listed as {"name": "Chair"}', Inspect("a")),
    ],
)
def test_parses(text, action):
    assert parse_action(text) == action


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "No action was found."),
        ("Let me explain my task[", "Unknown action 'task'"),
        ("recomend[a]", "Did you mean 'recommend'?"),
        ("<think>ask[x]", "outside the think block"),
        ("search[x] and then ask[what is", "brackets after ask do not balance"),
        ("search[x | black]", "name=value, not 'black'"),
        ("search[x | max_price_cents=$20]", "max_price_cents must be a whole number, not '$20'"),
        (CALL[:-1], "not valid JSON"),
        ('{"name": "buy", "arguments": {}}', "Unknown action 'buy'"),
        ('{"name": "ask", "arguments": "why?"}', "not valid JSON"),
        ('{"name": "ask", "arguments": ["why?"]}', "must be a JSON object"),
        ('{"name": "ask", "arguments": {"question": ["why?"]}}', "question must be a string"),
        ('{"name": "show", "arguments": {"product": "a"}}', "Did you mean 'products'?"),
        ('{"name": "inspect", "arguments": {}}', "needs the argument 'product'"),
        ('{"name": "explain", "arguments": {"topic": "a"}}', "takes no arguments"),
        ('{"name": "search", "arguments": {"page": true}}', "page must be a whole number"),
        ('{"name": "search", "arguments": {"filters": {"color": ["a"]}}}', "the filter 'color'"),
    ],
)
def test_says_what_was_wrong_and_what_is_valid(text, problem):
    with pytest.raises(InvalidActionError, match=re.escape(problem) + ".*Valid forms: search"):
        parse_action(text)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(ANY_ACTION)
def test_an_action_parses_back_from_its_text(action):
    assert parse_action(str(action)) == action


@settings(derandomize=True, max_examples=400, deadline=None)
@given(TEXT)
def test_any_text_gives_an_action_or_the_one_error(text):
    with suppress(InvalidActionError):
        assert type(parse_action(text)) in ACTIONS.values()


@pytest.mark.parametrize(
    ("head", "piece", "tail"),
    [
        *(("", piece, "") for piece in ("[", "ask[", "ask[[]", '{"name":', "<think>", "a", "\n ", "ask ")),
        ('{"name": "ask", "arguments": ', "[", ""),
        ('{"name": "search", "arguments": {"page": ', "9", "}}"),
        ("search[x|", ", ", "y]"),
        ("search[x|a", " ", "y]"),
    ],
)
def test_long_text_is_read_in_linear_time(head, piece, tail):
    started = time.process_time()
    with pytest.raises(InvalidActionError) as error:
        parse_action(head + piece * (300_000 // len(piece)) + tail)
    assert time.process_time() - started < 2
    assert len(str(error.value)) < 600


EVERYTHING = configure({"visits": 2, "marketplace": True})


def test_each_tool_describes_its_action():
    samples = {"string": "x", "array": ["x"], "object": {"color": "x"}, "integer": 2}
    functions = [tool["function"] for tool in json.loads(json.dumps(tools(EVERYTHING)))]
    assert [function["name"] for function in functions] == list(ACTIONS)
    assert len(tools()) == 7
    for function in functions[:6]:
        name, properties = function["name"], function["parameters"]["properties"]
        assert list(properties) == [each.name for each in fields(ACTIONS[name]) if name != "explain"]
        for keys in (properties, function["parameters"]["required"]):
            arguments = {key: samples[properties[key]["type"]] for key in keys}
            assert action_from_call(name, arguments) == ACTIONS[name](**arguments)


def test_tools_are_fresh_copies():
    tools()[0]["function"]["parameters"]["properties"]["filters"].clear()
    assert tools()[0]["function"]["parameters"]["properties"]["filters"]["type"] == "object"


def test_instructions_follow_the_settings_and_their_examples_parse():
    text = instructions(configure({"costs": {"explain_s": 37.5}, "max_steps": 9, "effort_price": 0.4}))
    assert "guide, 37.5." in text
    assert "9 steps" in text
    assert "minus 0.4 for each minute" in text
    examples = re.findall(r"\w+\[.*?\]", instructions(EVERYTHING))
    assert {type(parse_action(example)) for example in examples} == set(ACTIONS.values())
