import csv
import io
import json
import re
from dataclasses import replace
from html.parser import HTMLParser

import hostile
import numpy as np
import pandas as pd
import pytest
from markdown_it import MarkdownIt

import shopsim
from shopsim._report import breakdowns, losses, stories
from shopsim._report.diagnosis import Shortfall, causes_in, diagnose, share_out
from shopsim._report.differences import differences, simultaneous
from shopsim._report.findings import find
from shopsim._report.formats import Column, Table
from shopsim._report.page import page
from shopsim._report.run_cells import read_cells
from shopsim._report.tables import tables
from shopsim._results.plots import plot_curves, plot_sweep


class Parsed(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.texts.append(data)


def played(agents, tasks=12, **settings):
    return shopsim.compare(agents, tasks, progress=False, **settings)


def altered(results, episodes=None, transcripts=None, **manifest):
    episodes = results.episodes if episodes is None else episodes
    return shopsim.Results(episodes, results.manifest | manifest, transcripts or results.transcripts)


def page_of(results):
    findings = find(results)
    return findings, page(findings, tables(findings), {"frontier": b""})


def causes_of(agent, tasks=20, **settings):
    """The causes that took any alignment, over all of an agent's acceptable purchases."""
    (cell,), found = read_cells(played([agent], tasks, **settings)), set()
    for episode in cell.episodes.query("alignment > 0").itertuples():
        parts = diagnose(cell.replay(episode))
        assert sum(part for _, part in parts) == pytest.approx(1 - episode.alignment)
        found |= {shortfall.cause for shortfall, _ in parts}
    return found


@pytest.fixture(scope="module")
def plain():
    return played(["ask", "blind", "oracle"])


@pytest.mark.slow
def test_a_report_replaces_its_own_files_and_keeps_hostile_text_as_text(tmp_path):
    folder, results = tmp_path, played({hostile.MARKUP: hostile.Hostile, hostile.FORMULA: "ask"}, tasks=4)
    results.episodes.to_parquet(folder / "episodes.parquet")  # As `save` does, without the time that its plot takes.
    (folder / "transcripts.jsonl").write_text("".join(json.dumps(each) + "\n" for each in results.transcripts))
    (folder / "manifest.json").write_text(json.dumps(results.manifest | {"question": hostile.QUESTION}))
    before = {path: path.read_bytes() for path in folder.iterdir() if path.is_file()}
    (folder / "report/figures").mkdir(parents=True)
    (folder / "report/figures/sweep.png").write_text("from other results")
    (folder / "report/index.html").write_text('<meta name="generator" content="shopsim report">')
    (folder / "report/notes.txt").write_text("mine")

    path = shopsim.report(folder)
    assert path == folder / "report/index.html"
    assert {path: path.read_bytes() for path in before} == before
    assert (folder / "report/notes.txt").read_text() == "mine"
    parsed = Parsed(path.read_text(encoding="utf-8"))
    assert hostile.QUESTION in parsed.texts
    assert [tag for tag, _ in parsed.tags].count("script") == 2
    assert all(each["src"].startswith("data:") and "onerror" not in each for _, each in parsed.tags if "src" in each)
    linked = {each["href"] for tag, each in parsed.tags if tag == "a" and each.get("href", "#")[0] not in "#?"}
    assert linked == {file.relative_to(path.parent).as_posix() for file in path.parent.glob("*/*")}
    assert len(linked) == 3 * 2 + 5 * 3
    assert (path.parent / "figures/frontier.pdf").read_bytes().startswith(b"%PDF")

    summary, lost, failures = (
        pd.read_csv(path.parent / f"tables/{name}.csv") for name in ("summary", "losses", "failures")
    )
    assert summary["gain_per_min"].tolist() == pytest.approx(results.summary()["gain_per_min"].tolist())
    assert lost[causes_in(0)].sum(axis=1).tolist() == pytest.approx((1 - summary["alignment"]).tolist())
    assert lost["constraint"].tolist() == pytest.approx(summary["violation_rate"].tolist())
    assert failures["episodes"].sum() == (results.episodes["status"] != "ok").sum() > 0
    data = json.loads(next(text for text in parsed.texts if text.startswith('{"agents"')))
    crash = next(story for story in data["stories"] if story["status"] == "agent_error")
    assert hostile.MARKUP in crash["error"] and hostile.MARKUP in crash["turns"][1]["agent"]


@pytest.mark.parametrize("text", [hostile.MARKUP, hostile.FORMULA, "@SUM(A1)", " +1", "-1", "a\\|b`c`&lt;www.x.org"])
def test_text_stays_text_in_every_table(text):
    table = Table(pd.DataFrame({text: [text], "n": [-0.5]}), [Column(text, text), Column("n", "n", ".1%")])
    cell = text if text[0] in "<a" else f"'{text}"
    assert list(csv.reader(io.StringIO(table.csv()))) == [[cell, "n"], [cell, "-0.5"]]
    rendered = Parsed(MarkdownIt().enable("table").render(table.markdown()))
    assert {tag for tag, _ in rendered.tags} == {"table", "thead", "tbody", "tr", "th", "td"}
    assert [each for each in rendered.texts if each.strip()] == [text.strip(), "n", text.strip(), "-50.0%"]
    words, number = table.latex().partition("\\midrule\n")[2].splitlines()[0].split(" & ")
    assert number == r"$-$50.0\% \\"
    assert not re.search(r"[\\{}$&#^_%~<>|\[*]", re.sub(r"\\text[a-z]+\{\}|\\[#$%&_{}]|\{[][*'-]\}", "", words))


def test_the_family_wise_error_is_five_percent_where_no_agent_differs():
    rng, pairs = np.random.default_rng(1), [(one, other) for one in range(5) for other in range(one)]
    erred = []
    for _ in range(600):
        # Shoppers differ, the agents' noises differ in size and shape, and longer visits gain more.
        minutes = rng.lognormal(0, 0.4, (80, 5))
        noise = rng.beta(5, 2, (80, 5)) - 5 / 7
        gain = 0.2 * minutes + rng.normal(0, 0.2, (80, 1)) + noise * [0.5, 1, 1, 2, 2]
        family = simultaneous(gain, minutes, pairs, draws=1000)
        erred.append(((family.low > 0) | (family.high < 0)).any())
    assert 0.03 < np.mean(erred) < 0.07


def test_differences_find_a_real_gap_and_survive_degenerate_agents():
    rng = np.random.default_rng(0)
    shopper, ones = rng.normal(0, 5, 200), np.ones((200, 5))
    tops = np.column_stack([shopper, shopper + rng.normal(0.1, 0.2, 200), shopper, shopper + 1, 0 * shopper])
    ones[:, 4] = 0
    family = simultaneous(tops, ones, [(1, 0), (2, 0), (3, 0), (4, 0)])
    assert family.high[0] - family.low[0] == pytest.approx(2 * 1.97 * 0.2 / 200**0.5, rel=0.1)
    assert 0 < family.low[0] < 0.1 < family.high[0] and family.p_adjusted[0] < 0.001
    assert (family.low[1], family.high[1], family.p_adjusted[1]) == (0, 0, 1)
    assert (family.low[2], family.high[2]) == pytest.approx((1, 1))
    assert np.isnan(np.array(family)[:, 3]).all()


def test_differences_are_those_of_paired_and_step_along_the_first_key(plain):
    (cell,) = read_cells(plain)
    grid = [replace(cell, values={"a": a, "b": b}) for a in (1, 2, 3) for b in "xy"]
    table = differences(grid)
    steps = table.query("agent == baseline == 'ask' and metric == 'reward'")
    assert list(zip(steps["cell"], steps["baseline_cell"], strict=True)) == [(2, 0), (4, 2), (3, 1), (5, 3)]
    row = table.query("cell == 0 and agent == 'oracle' and baseline == 'ask'").set_index("metric")
    paired = plain.paired("oracle", "ask").loc[row.index]
    assert row["difference"].tolist() == pytest.approx(paired["difference"].tolist())
    assert (row["high"] - row["low"] > paired["high"] - paired["low"]).all()


@pytest.mark.parametrize(
    ("known", "cause"),
    [
        ({"attribute": None}, "quality"),
        ({"formed": False, "hidden_by_listings": True}, "never_formed"),
        ({"hidden_by_listings": True}, "never_asked"),
        ({"formed": False, "follows_noise": True}, "history"),
        ({"stated": True, "suits_wrong_answer": True, "hidden_by_listings": True}, "wrong_answer"),
        ({"stated": True, "follows_noise": True, "hidden_by_listings": True}, "listing"),
        ({"stated": True, "follows_noise": True}, "trade_off"),
    ],
)
def test_a_shortfall_gets_the_first_link_that_failed(known, cause):
    one, other = Shortfall(**{"attribute": 0, "utility": 0.3} | known), Shortfall(attribute=None, utility=0.1)
    assert one.cause == cause
    assert [part for _, part in share_out(0.2, [one, other])] == pytest.approx([0.15, 0.05])


class AsksAll(shopsim.Agent):
    def act(self, view):
        topics = [topic for topic in view.topics if topic != "priorities"]
        if len(view.turns) < len(topics):
            return shopsim.Ask(topic=topics[len(view.turns)])
        return shopsim.Recommend(shopsim.Belief(view).best())


@pytest.mark.slow
def test_each_cause_appears_in_the_world_built_for_it_and_in_no_other():
    told_all = {"complexity": 0, "attention_s": 1e6, "answer_noise": 0, "tasks": 10}
    assert causes_of("blind", complexity=1) == {"never_formed", "quality"}
    assert causes_of("history", complexity=0, history_noise=1) >= {"history", "never_asked"}
    assert "history" not in causes_of("history", history_noise=0) | causes_of("ask", history_noise=1)
    assert causes_of(AsksAll, fidelity=1, **told_all) <= {"trade_off", "quality"}
    assert causes_of(AsksAll, fidelity=1, **told_all | {"answer_noise": 1}) - {"trade_off", "quality"} == {
        "wrong_answer"
    }
    assert causes_of(AsksAll, **told_all) - {"trade_off", "quality"} == {"listing"}


def test_big_results_are_sampled_and_the_page_says_so(plain, monkeypatch):
    monkeypatch.setattr(losses, "MOST_REPLAYED", 4)
    monkeypatch.setattr(stories, "MOST_EPISODES", 6)
    monkeypatch.setattr(stories, "MOST_EXAMPLES", 0)
    monkeypatch.setattr(breakdowns, "MOST_TASKS", 5)
    read = set()

    class Lazy:
        def __getitem__(self, place):
            read.add(place)
            return plain.transcripts[place]

    episodes = plain.episodes.astype({"status": str, "reason": str})
    last = episodes.index[episodes["agent"] == "ask"][-1]
    episodes.loc[last, ["status", "reason", "alignment", "violation"]] = "agent_error", "timeout", 0.0, False
    findings, html = page_of(altered(plain, episodes, Lazy()))
    assert len(read) <= 4 + 6 + 1
    assert "a random 4 of the" in html and "a random 5 of the 12 tasks" in html and "7 of the 36 episodes" in html
    assert len({story["task"] for story in findings.stories if story["reason"] != "timeout"}) == 2
    lost = findings.losses.table.set_index("agent")
    assert lost[causes_in(0)].sum(axis=1).tolist() == pytest.approx(lost["lost"].tolist())
    assert lost.loc["ask", "no_purchase"] == pytest.approx(1 / 12)
    assert findings.failures[["agent", "reason", "episodes"]].to_numpy().tolist() == [["ask", "timeout", 1]]


@pytest.mark.parametrize(
    ("change", "note", "has_truth"),
    [
        ({"shopper": "missing.py:NeverBuilt"}, "never calls a language model", True),
        ({"catalog": "/moved/away.csv"}, "There is no catalog file", False),
        ({"split": "train"}, "have changed since", False),
    ],
)
def test_results_that_cannot_be_replayed_keep_the_rest_and_say_why(plain, change, note, has_truth):
    findings, html = page_of(altered(plain.cells()[0][1], settings=plain.manifest["settings"] | change))
    assert note in html
    assert all(story["text"] and "turns" not in story for story in findings.stories)
    assert all(("truth" in story) == has_truth for story in findings.stories)
    assert ("occasion" in set(findings.breakdowns.table["by"])) == has_truth
    lost = findings.losses.table
    assert (lost["constraint"] + lost["undiagnosed"]).tolist() == pytest.approx(lost["lost"].tolist())


def test_edited_and_unscored_episodes_are_reported_not_hidden(plain):
    findings, html = page_of(altered(plain, transcripts=[each | {"actions": []} for each in plain.transcripts]))
    assert findings.losses.astray == findings.losses.replayable > 0 and "did not replay" in html
    blank = dict.fromkeys(("alignment", "gain", "effort_s", "reward"), np.nan)
    findings, html = page_of(altered(plain, plain.episodes.assign(status="simulator_error", **blank)))
    assert findings.failures["episodes"].sum() == 36
    assert "n/a" in html and not re.search(r"\bnan\b", html, re.IGNORECASE)


def test_the_sweep_figure_has_a_panel_for_each_metric_and_value_of_the_second_key(plain):
    summary = plain.summary()
    grid = [({"mode": mode, "depth": depth}, summary) for mode in ("$a", True) for depth in (1, 2)]
    panels = plot_curves(grid, ["reward", "gain"]).axes
    assert [axes.get_title("left") for axes in panels] == ["depth = 1", "", "depth = 2", ""]
    assert [label.get_text() for label in panels[0].get_xticklabels()] == ["$a", "True"]
    assert [line.get_ydata()[0] for line in panels[1].lines] == summary["gain"][["ask", "blind", "oracle"]].tolist()
    alone = plot_curves([(values, summary.loc[["ask"]]) for values, _ in grid], ["reward"])
    assert [text.get_text() for text in alone.legends[0].get_texts()] == ["depth = 1", "depth = 2"]
    with pytest.raises(ValueError, match="Did you mean 'reward'"):
        plot_curves(grid, ["rewards"])
    with pytest.raises(ValueError, match="no sweep"):
        plot_sweep(plain)


def test_mistakes_are_named_before_any_work(plain, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    for arguments, message in [
        ((plain,), "Say where to write"),
        ((7,), "Report on results"),
        ((plain, 7), "out is a folder's path"),
        ((tmp_path / "absent",), "absent"),
        ((plain, tmp_path), "not part of an earlier report"),
        ((plain, tmp_path / "index.html"), "Cannot write the report"),
    ]:
        with pytest.raises(ValueError, match=message):
            shopsim.report(*arguments)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("index.html", "mine")]
