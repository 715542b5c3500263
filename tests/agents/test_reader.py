"""The `reader` agent, which gets only the text."""

from pathlib import Path
from types import SimpleNamespace

import gymnasium as gym
import pytest

import shopsim
from shopsim.agents import reader_text
from shopsim.agents.reader import Reader, Script

OPENING = (
    "Shopper: I need a kite.\nCategory: kite. Topics: color, sail, size, line_length, budget.\n"
    "Every shopper has a requirement on: size."
)
PAGE = (
    "Page 1: 2 of 2 products. Columns: [id] brand, price, stars | color; sail; size; line_length | flags\n"
    "[KT-1] Aldro, Inc, $1,049.50, 4.6 (Sponsored) | green; mesh; small, medium; medium | small_parts\n"
    "[KT-2] Brio, $49, ? | blue; ?; large; extra-long"
)


def compare(agents, tasks, **settings):
    return shopsim.compare(agents, tasks, version=1, split="validation", progress=False, workers=1, **settings)


@pytest.fixture
def shop():
    shop = reader_text.Shop(OPENING)
    shop.read_results(PAGE)
    return shop


def test_it_plays_the_same_from_the_text_alone():
    env = gym.make("shopsim/ShopText-v1", split="validation", reveal_facts=False).unwrapped
    instructions = shopsim.instructions(env.config)
    rules = SimpleNamespace(version=1, instructions=instructions)
    verbs = set()
    for task, transcript in enumerate(compare("reader", 12).transcripts):
        observation, _ = env.reset(options={"task": task})
        agent, steps, actions, done = Reader(), Script(instructions, observation).play(), [], False
        while not done:
            action = steps.send(observation if actions else None)
            assert agent.act(SimpleNamespace(text=observation, rules=rules)) == action
            assert "topic=" not in action
            observation, _, done, _, info = env.step(action)
            assert len(info["view"].reply.topics) == 1 if action.startswith("ask") else not info["view"].error
            actions.append(action)
        assert actions == list(transcript["actions"])
        verbs |= {action.partition("[")[0] for action in actions}
    assert verbs == {"search", "recall", "ask", "explain", "show", "recommend"}


def test_it_beats_blind():
    assert compare(["reader", "blind"], 60).paired("reader", "blind").loc["reward", "low"] > 0


def test_it_reads_a_page(shop):
    assert shop.listings["KT-1"] == reader_text.Listing(
        "KT-1",
        "Aldro, Inc",
        104_950,
        4.6,
        {"color": ["green"], "sail": ["mesh"], "size": ["small", "medium"], "line_length": ["medium"]},
        ["small_parts"],
    )
    assert (shop.listings["KT-2"].stars, shop.listings["KT-2"].values["sail"]) == (None, [])


@pytest.mark.parametrize(
    ("sentence", "asked", "wish"),
    [
        ("Mesh.", None, ("sail", "mesh", "plain")),
        ("Yes, it has to be blue.", None, ("color", "blue", "required")),
        ("No, I'd really like green.", None, ("color", "green", "strong")),
        ("No, blue.", None, ("color", "blue", "plain")),
        ("Please, nothing green.", None, ("color", "green", "disliked")),
        ("A medium line would be nice.", None, ("line_length", "medium", "mild")),
        ("I usually end up with medium.", "size", ("size", "medium", "plain")),
        ("I want a long one.", None, ("line_length", "extra-long", "vague")),
        ("Sorry, I'm new to this.", "size", None),
        ("We fly it in a small park near home.", None, None),
        ("I'd like to keep it small at $50.", None, None),
    ],
)
def test_it_reads_wishes_in_plain_english(shop, sentence, asked, wish):
    assert reader_text.wish_in(sentence, shop, asked) == (wish and reader_text.Wish(*wish))


@pytest.mark.parametrize(
    ("sentence", "cents"),
    [("$200 max.", 20_000), ("No, $900 to $1,200.", 120_000), ("About 45 dollars.", 4_500), ("Size 10.", None)],
)
def test_it_reads_sums_of_money(shop, sentence, cents):
    assert reader_text.money_in(sentence, shop) == cents


@pytest.mark.filterwarnings("ignore:Reading")
@pytest.mark.parametrize(
    "settings",
    [
        {"max_steps": 2},
        {"max_steps": 6},
        {"history_length": 0},
        {"attention_s": 25},
        {"visits": 3, "marketplace": True},
        {"catalog": Path(__file__).parent.parent / "stored" / "tents.csv"},
    ],
    ids=lambda settings: next(iter(settings)),
)
@pytest.mark.slow
def test_it_plays_validly_and_recommends(settings):
    episodes = compare("reader", 6, **settings).episodes
    assert set(episodes["status"]) == {"ok"}
    assert not (episodes["invalid_actions"].any() or episodes["left"].any())


def test_on_version_0_it_says_what_to_set(start):
    with pytest.raises(ValueError, match="Set version=1"):
        Reader().act(start()[0])
