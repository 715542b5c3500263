"""The suite, its divisions, and the leaderboard."""

import dataclasses
import json
import runpy
from pathlib import Path

import pytest
import yaml
from fake_provider import error

import shopsim
from shopsim._belief.divisions import InDivision
from shopsim._bench import suite
from shopsim._bench.scores import FIGURES, LEADERBOARD
from shopsim._bench.suite import TRACKS
from shopsim._results.caveats import caveats
from shopsim._results.fingerprint import fingerprint, words_digest
from shopsim._world.world import load_world

ROOT = Path(__file__).parents[2]
BOARD = json.loads(LEADERBOARD.read_bytes())


def bench(agents, out, **how):
    return shopsim.bench(agents, out, **{"quick": True, "workers": 1, "progress": False, **how})


def test_the_suite_is_that_of_these_rules():
    assert [fingerprint(track.config) for track in TRACKS[:2]] == [track.fingerprint for track in TRACKS[:2]]
    assert words_digest(load_world(TRACKS[0].config).catalog) == suite.WORDS


@pytest.mark.parametrize("secret", [None, "a long phrase"])
def test_tracks_share_no_task_and_the_quick_ones_come_first(secret):
    full = [list(track.task_numbers(False, secret)) for track in TRACKS]
    assert len({task for tasks in full for task in tasks}) == sum(track.tasks for track in TRACKS)
    for track, tasks in zip(TRACKS, full, strict=True):
        assert list(track.task_numbers(True, secret)) == tasks[: track.quick_tasks]
        assert set(tasks).isdisjoint(track.task_numbers(False, "another phrase"))


@pytest.mark.slow
def test_the_stored_baselines_are_what_the_agents_score_and_a_run_resumes(tmp_path):
    agents = ["reader", "end_to_end", "ask", "browse"]
    table = bench(agents, tmp_path)
    stored = {(each["agent"], each["track"]): each for each in BOARD["quick"]}
    for row in table[~table["stored"]].to_dict("records"):
        theirs = stored[row["agent"], row["track"]]
        assert [row[name] for name in FIGURES] == pytest.approx([theirs[name] for name in FIGURES], abs=1e-9)
        assert (row["division"], row["failed"]) == (theirs["division"], 0)
    assert set(table.loc[table["stored"], "agent"]) == {each["agent"] for each in BOARD["quick"]} - set(agents)
    assert (tmp_path / "profile.png").stat().st_size > 10_000

    # A division hands over less, and changes nothing for an agent that keeps to it.
    core, whole = shopsim.Results.load(tmp_path / "core"), shopsim.compare(agents, 50, version=1, progress=False)
    assert core.episodes.equals(whole.episodes)

    assert "ranks together divisions" in caveats(core.manifest, core.episodes, core.summary())[0]

    before = (tmp_path / "core" / "episodes.parquet").stat().st_mtime_ns
    for path in (tmp_path / "returning").iterdir():
        path.unlink()
    assert bench(agents, tmp_path).equals(table)
    assert (tmp_path / "core" / "episodes.parquet").stat().st_mtime_ns == before
    for other in ({"quick": False}, {"secret": "a long phrase"}):
        with pytest.raises(ValueError, match="differs in tasks"):
            bench(agents, tmp_path, **other)


@pytest.mark.slow
def test_an_outage_counts_in_every_table_until_the_run_is_resumed(provider, tmp_path):
    provider.behave = lambda request: error(503, "Down") if "laptop" in str(request) else "black"
    agent = {"a": provider.named("vqra_llm", retries=0)}
    core = bench(agent, tmp_path).iloc[0]
    summary = shopsim.Results.load(tmp_path / "core").summary().iloc[0]
    assert (summary["episodes"], summary["gain_per_min"], summary["agent_errors"]) == (
        50,
        core["gain_per_min"],
        core["failed"],
    )
    assert shopsim.verify(tmp_path)["failed"][0] == core["failed"] > 0
    provider.behave = lambda request: "black"
    assert bench(agent, tmp_path)["failed"].sum() == 0
    assert (shopsim.Results.load(tmp_path / "core").episodes["times_started"] == 2).sum() == core["failed"]


def reachable(thing):
    """The types of all that can be reached from a view through its fields."""
    if dataclasses.is_dataclass(thing):
        parts = [getattr(thing, field.name) for field in dataclasses.fields(thing)]
    else:
        parts = thing.values() if isinstance(thing, dict) else thing if isinstance(thing, tuple | list) else ()
    return {type(thing).__name__}.union(*map(reachable, parts))


@pytest.mark.parametrize(("division", "name"), [("text", "reader"), ("raw", "end_to_end")])
def test_a_division_hands_over_nothing_more(division, name):
    views = []

    class Spy(type(shopsim.make_agent(name))):
        def act(self, view):
            views.append(view)
            return super().act(view)

    results = shopsim.compare({"a": lambda: InDivision(Spy(), division)}, 3, version=1, visits=2, progress=False)
    assert set(results.episodes["status"]) == {"ok"}
    found = set().union(*map(reachable, views))
    assert found.isdisjoint({"View", "Catalog", "History", "Fact", "Reply", "Product", "Past"})
    assert ("Chats" in found) == (division == "text")  # They are words alone.
    assert ("str" in found, "ndarray" in found) == (division == "text", division == "raw")
    for use in (shopsim.Belief, shopsim.encode, shopsim.cue_weights):
        with pytest.raises((ValueError, AttributeError)):
            use(views[0])


def test_a_raw_agent_has_only_the_raw_moves():
    class Talking(shopsim.Agent):
        def act(self, view):
            return shopsim.Search("black")

    results = shopsim.compare({"a": lambda: InDivision(Talking(), "raw")}, 1, version=1, progress=False)
    assert "two whole numbers" in results.transcripts[0]["error"]


class Undivided(shopsim.Agent):
    division = "words"

    def act(self, view):
        return "explain[]"


@pytest.mark.parametrize(
    ("agent", "how", "message"),
    [
        ("blind", {"complexity": 0.1}, "locked, so complexity cannot be set"),
        ("blind", {"tasks": 5}, "locked, so tasks"),
        ("blind", {"secret": "short"}, "at least 8"),
        ("blind", {"quick": "no"}, "True or False"),
        ("blind", {"backend": "slurm"}, "Unknown backend"),
        ("blinde", {}, "Did you mean 'blind'"),
        (Undivided, {}, "Unknown division 'words'"),
    ],
)
def test_a_mistake_is_refused_before_any_work(tmp_path, agent, how, message):
    with pytest.raises(ValueError, match=message):
        bench(agent, tmp_path / "out", **how)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("option", [("--set", "version=0"), ("--tasks", 5), ("--catalog", "shop.csv")])
def test_the_command_refuses_a_setting(shell, option):
    status, _, said = shell("bench", "blind", "--out", "out", *option)
    assert (status, "are locked" in said) == (2, True)


def test_the_leaderboard_page_is_made_from_the_stored_scores():
    script = runpy.run_path(str(ROOT / "benchmarks" / "leaderboard.py"))
    assert script["page"](BOARD) == (ROOT / "docs" / "leaderboard.md").read_text(encoding="utf-8")
    (core,) = (each for each in BOARD["full"] if (each["agent"], each["track"]) == ("voi", "core"))
    assert (
        max(core["gain_per_min_high"] - core["gain_per_min"], core["gain_per_min"] - core["gain_per_min_low"]) < 0.015
    )


def test_the_citation_is_of_this_release():
    assert yaml.safe_load((ROOT / "CITATION.cff").read_bytes())["version"] == shopsim.__version__
