"""Actions as today's models write them, which version 1 reads."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shopsim._language.actions.parsing import action_from_call, parse_action
from shopsim._types.actions import Action, Ask, Consult, Explain, Recall, Recommend, Search, Show
from shopsim._types.errors import InvalidActionError

TAGS = [
    *((f"<{word}>", f"</{word}>") for word in ("think", "Thinking", "thoughts", "reason", "reflection", "analysis")),
    *((f"<{word}>", f"</{word}>") for word in ("scratchpad", "seed:think", "inner_monologue", "thought_process")),
    ("<think >", "</ think>"),
    ('<thinking mode="deep">', "</thinking>"),
    ("[THINK]", "[/THINK]"),
    ("◁think▷", "◁/think▷"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("<|START_THINKING|>", "<|END_THINKING|>"),
    ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"),
    ("<|channel>thought\n", "<channel|>"),
]


def xml(name, **arguments):
    parameters = "".join(f"<parameter={key}>\n{value}\n</parameter>\n" for key, value in arguments.items())
    return f"<tool_call>\n<function={name}>\n{parameters}</function>\n</tool_call>"


@pytest.mark.parametrize(("opening", "closing"), TAGS)
def test_nothing_is_bought_in_a_thought(opening, closing):
    with pytest.raises(InvalidActionError, match="outside the think block"):
        parse_action(f"{opening}Perhaps recommend[BP-0007], but", full=True)
    for text in (f"{opening}recommend[BP-0007]?{closing}explain[]", f"recommend[BP-0007]?{closing}\nexplain[]"):
        assert parse_action(text, full=True) == Explain()


@pytest.mark.parametrize(
    ("text", "action"),
    [
        (xml("ask", question="Is it for search[ing]?"), Ask("Is it for search[ing]?")),
        ("Let me see.\n" + xml("explain"), Explain()),
        (
            xml("search", query="12", filters='{"color": ["red", "blue"]}', page=2),
            Search("12", {"color": ["red", "blue"]}, page=2),
        ),
        (xml("show", products='["A-1", "A-2"]'), Show(["A-1", "A-2"])),
        (xml("show", products="A-1, A-2"), Show(["A-1", "A-2"])),
        (xml("recommend", product="0042", overview="", claims="[]"), Recommend("0042")),
        (xml("ask", question="null", topic="budget"), Ask(topic="budget")),
        ("<function=ask>\n<parameter=topic>\nbudget\n</function>", Ask(topic="budget")),
        ('<function name="ask"><parameter name="topic">budget</parameter></function>', Ask(topic="budget")),
        (f"<think>{xml('recommend', product='A-1')}</think>{xml('explain')}", Explain()),
        ("I will search[thinking] now", Search("thinking")),
    ],
)
def test_a_call_in_xml_is_read(text, action):
    assert parse_action(text, full=True) == action


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("explain[]\n<function=recommend>\n<parameter=product>\nBP-00", "no closing"),
        (xml("buy", product="A-1"), "Unknown action 'buy'"),
        (xml("ask", topik="budget"), "Did you mean 'topic'"),
        (xml("search", filters="{oops"), "must be a JSON object"),
    ],
)
def test_a_bad_call_in_xml_is_explained(text, problem):
    with pytest.raises(InvalidActionError, match=problem):
        parse_action(text, full=True)


@pytest.mark.parametrize(
    ("name", "arguments", "action"),
    [
        ("ask", {"question": "", "topic": "budget"}, Ask(topic="budget")),
        ("ask", {"question": "Why?", "topic": " "}, Ask("Why?")),
        ("search", {"query": "x", "filters": "", "page": ""}, Search("x")),
        (
            "search",
            {"query": "", "filters": {"color": "", "without": [], "gift": False}, "page": 0},
            Search("", {"gift": False}),
        ),
        ("recall", {"query": "", "filters": {"kind": ""}}, Recall()),
        ("explain", {"topic": ""}, Explain()),
        ("recommend", {"product": "A", "overview": "", "categories": [""], "claims": ""}, Recommend("A")),
        ("consult", {"source": "tester", "products": ["A"], "context": [""], "message": ""}, Consult("tester", ["A"])),
    ],
)
def test_an_empty_optional_field_is_left_out(name, arguments, action):
    assert action_from_call(name, arguments, full=True) == action


def test_version_0_keeps_its_reading():
    assert parse_action("[THINK]recommend[BP-0007]") == Recommend("BP-0007")
    assert action_from_call("ask", {"question": "", "topic": "budget"}) == Ask("", topic="budget")
    with pytest.raises(InvalidActionError):
        parse_action(xml("ask", topic="budget"))


PIECES = ["<function=", "ask>", "show>", "<parameter=", "products>", "</parameter>", "</function>", "[", '"', "1"]


@given(st.lists(st.sampled_from([*PIECES, *(tag for pair in TAGS for tag in pair)]) | st.text(max_size=3)))
def test_any_mix_of_tags_gives_an_action_or_the_one_error(pieces):
    with suppress(InvalidActionError):
        assert isinstance(parse_action("".join(pieces), full=True), Action)
