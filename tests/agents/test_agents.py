import ast
from pathlib import Path

import pytest

import shopsim
from shopsim.agents.vqra import Vqra

AGENTS = Path(__file__).parents[2] / "agents"


def compare(agents, tasks, **settings):
    return shopsim.compare(agents, tasks, progress=False, split="validation", **settings)


@pytest.mark.parametrize("path", sorted(AGENTS.glob("*.py")), ids=lambda path: path.stem)
def test_baselines_use_the_public_interface_alone(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.ImportFrom | ast.Import):
            assert "._" not in ast.unparse(node)
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) not in ("self", "super()"):
            assert not node.attr.startswith("_")


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"max_steps": 1},
        {"history_length": 0, "attention_s": 25},
        {"effort_price": 0, "complexity": 1, "answer_noise": 1},
    ],
    ids=str,
)
@pytest.mark.parametrize(("version", "tasks"), [(0, 12), (1, 6)])
def test_every_baseline_plays_validly_and_buys(settings, version, tasks):
    results = compare(None, tasks, version=version, **settings)
    assert len(results.summary()) == 12 + 2 * version
    assert set(results.episodes["status"]) == {"ok"}
    # `reader` needs one step to learn a product's id, and another to recommend it.
    excused = ["browse", *["reader"] * (settings.get("max_steps") == 1)]
    assert not results.episodes[~results.episodes["agent"].isin(excused)]["left"].any()
    assert not any("Invalid action" in each["text"] for each in results.transcripts)


def test_the_history_reaches_vqras_ranker_only_through_its_query():
    class Blanked(Vqra):
        def refine(self, view):
            return ""

    results = compare({"vqra": "vqra", "blanked": Blanked}, 600)
    assert results.summary().loc["vqra", "gain_low"] > 0.02
    assert (results.episodes.query("agent == 'blanked'")["gain"] == 0).all()
    assert "Agent:   search[" in results.transcripts[0]["text"]


def test_the_references_anchor_the_scale():
    episodes = compare(["oracle", "blind", "browse"], 200).episodes.set_index("agent")
    assert (episodes.loc["oracle", "alignment"] == 1).all()
    assert (episodes.loc["blind", "gain"] == 0).all()
    assert not episodes.loc["browse", "violation"].any()
    assert episodes.loc["browse", "effort_s"].min() >= 32


def test_ask_asks_as_often_as_told():
    results = compare(["ask(questions=0)", "ask(5)"], 20, attention_s=10_000)
    assert {(each["agent"], len(each["actions"])) for each in results.transcripts} == {
        ("ask(questions=0)", 1),
        ("ask(5)", 6),
    }


def test_voi_weighs_its_moves_against_their_price():
    effort_s = [compare("voi", 25, effort_price=price).episodes["effort_s"].mean() for price in (0.05, 0.3, 20)]
    assert effort_s[0] > effort_s[1] > effort_s[2] == 32


def test_agents_load_from_files_and_modules(tmp_path):
    folder = tmp_path / "my agents (new)"
    folder.mkdir()
    (folder / "mine.py").write_text("from shopsim.agents.ask import Ask\nclass Mine(Ask): pass\n")
    assert shopsim.make_agent(f"{folder}/mine.py:Mine(questions=7)").questions == 7
    assert shopsim.make_agent("shopsim.agents.show:Show(4)").rounds == 4


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("vqar", "Did you mean 'vqra'"),
        ("ask(question=3)", "It takes questions"),
        ("ask(questions=-1)", "whole number"),
        ("ask(questions=print('run'))", "literal arguments"),
        ("ask(", "literal arguments"),
        ("missing.py:Mine", "No such file"),
        ("json:Nothing", "no attribute"),
        ("collections:Counter", "Subclass shopsim.Agent"),
    ],
)
def test_a_bad_name_says_why(spec, message):
    with pytest.raises(ValueError, match=message):
        shopsim.make_agent(spec)
