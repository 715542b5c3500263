import json

import pytest


def test_json_is_all_that_is_printed(shell, tmp_path):
    (tmp_path / "loud.py").write_text(
        "from shopsim.agents.blind import Blind\nclass Loud(Blind):\n    def end_visit(self, view): print('hello')\n"
    )
    status, out, _ = shell(
        "compare", "loud.py:Loud", "ask(questions=1)", "--tasks", 9, "--set", "costs.topic_s=5", "--json"
    )
    printed = json.loads(out)
    asking = next(row for row in printed["agents"] if row["agent"] == "ask(questions=1)")
    assert list(asking) == [
        *("agent", "episodes", "alignment", "gain", "effort_s", "gain_per_min", "gain_per_min_ci", "reward"),
        *("violation_rate", "left_rate", "errors"),
    ]
    assert (status, asking["episodes"], asking["effort_s"]) == (0, 9, 37)
    assert printed["manifest"]["agents"]["ask(questions=1)"]["arguments"] == {"questions": 1}


@pytest.mark.slow
def test_a_plain_table_runs_to_a_table_and_a_plot(shell, tmp_path):
    colors, comforts = ("red", "blue", "black"), ("soft", "firm")
    rows = [f"Boot {n};{colors[n % 3]};{38 + n % 5};{comforts[n % 2]};boots;{40 + n},50" for n in range(60)]
    rows += ["Lone Hat;red;40;soft;hats;9,00"]
    (tmp_path / "shop.csv").write_text("\n".join(["Name;Colour;Size;Comfort;Category;Price (EUR)", *rows]))
    status, out, err = shell("compare", "--catalog", "shop.csv", "--tasks", 10, "--out", "run")
    assert "left out: 1 ('hats' has 1)" in err
    assert status == 0
    assert "oracle *" in out
    assert (tmp_path / "run" / "frontier.png").exists()
    assert "€" in json.loads((tmp_path / "run" / "transcripts.jsonl").read_text().splitlines()[0])["text"]


def test_demo_tells_the_conversation_then_the_truth_then_the_score(shell):
    status, out, _ = shell("demo", "oracle", "--task", 3)
    assert status == 0
    assert out.index("Shopper:") < out.index("really wanted") < out.index("alignment 1.000")


@pytest.mark.slow
def test_validate_fails_where_talk_is_too_dear(shell, monkeypatch):
    from shopsim._audits.validity import checks
    from shopsim._cli import printing

    monkeypatch.setattr(printing, "checks_for", lambda config: (checks.anchors, checks.asking_pays))
    assert shell("validate", "--tasks", 250, "--workers", 1)[0] == 0
    status, out, _ = shell("validate", "--tasks", 50, "--workers", 1, "--set", "effort_price=9")
    assert status == 1
    assert "Failed: 2." in out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["compare", "vqar"], "Did you mean 'vqra'"),
        (["compare", "--set", "complexity"], "NAME=VALUE"),
        (["compare", "--set", "complexity=high"], "valid number"),
        (["compare", "--set", "tasks=3"], "Unknown name 'tasks'"),
        (["compare", "--catalog", "nothing.csv"], "no catalog file"),
        (["compare", "--catalog", "."], "no category definitions"),
        (["compare", "--out", "/dev/null/run"], "Cannot write"),
        (["demo", "--set", "split=dev"], "'train', 'validation' or 'test'"),
    ],
)
def test_a_mistake_gives_one_message_and_status_2(shell, arguments, message):
    status, out, err = shell(*arguments)
    assert (status, out) == (2, "")
    assert err.startswith("Error: ")
    assert message in err
