"""What the report says first, and what it says of the settings."""

import re

import pytest

import shopsim
from shopsim._report import stories
from shopsim._report.findings import find
from shopsim._report.headline import headline
from shopsim._report.tables import tables


@pytest.mark.parametrize(
    ("agents", "said"),
    [
        (
            ["oracle", "ask", "random"],
            r"ask leads, with a gain per minute of 0\.\d+\. .* every other agent is significant",
        ),
        ({"one": "ask", "two": "ask", "three": "random"}, r"one leads, .* Its lead over two is not significant\."),
        (["ask", "oracle"], "ask is the only agent"),
        (["random", "bm25"], r"\w+ leads, by return, with a gain per minute of -0"),
        (["oracle"], "No agent has a score"),
    ],
)
def test_it_says_who_leads_and_whether_that_is_significant(agents, said):
    assert re.match(said, headline(find(shopsim.compare(agents, 40, progress=False))))


@pytest.mark.slow
def test_in_a_sweep_every_agent_keeps_transcripts_and_tables_state_the_settings(tmp_path, monkeypatch):
    experiment = {"agents": ["ask", "random", "bm25"], "tasks": 30, "settings": {"costs.topic_s": 1, "drift": 0.15}}
    results = shopsim.run(
        experiment | {"sweep": {"complexity": [0, 0.1, 0.2, 0.3]}}, tmp_path, workers=1, progress=False
    )
    for name in ("MOST_EPISODES", "MOST_EXAMPLES"):
        monkeypatch.setattr(stories, name, 4 * (name == "MOST_EPISODES"))
    findings = find(results)
    assert (
        headline(findings)
        == "ask leads in 4 of the 4 cells, and is significantly above every other agent in 4 of them."
    )
    assert len({(each["cell"], each["agent"]) for each in findings.stories}) == 12
    for text in tables(findings)["summary"].files(0, findings.changed_settings, ()).values():
        assert "Settings that differ from the defaults: costs.topic_s=1.0." in text.replace("\\", "")

    monkeypatch.setattr(stories, "MOST_IN_A_SWEEP", 6)
    kept = sorted((each["cell"], each["agent"]) for each in find(results).stories)
    assert kept == [(cell, agent) for cell in (0, 2) for agent in ("ask", "bm25", "random")]
