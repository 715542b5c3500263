"""Checking a folder by replay."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import gymnasium as gym
import pandas as pd
import pytest

import shopsim
from shopsim._bench import strangers_results

pytestmark = pytest.mark.slow

TESTS = Path(__file__).parents[1]
SECRET = "a long phrase"


def edit_json(path, change):
    data = json.loads(path.read_text())
    change(data)
    path.write_text(json.dumps(data))


def edit_episodes(folder, change):
    change(pd.read_parquet(folder / "episodes.parquet")).to_parquet(folder / "episodes.parquet", index=False)


def edit_transcripts(folder, change):
    lines = [json.loads(line) for line in (folder / "transcripts.jsonl").read_text().splitlines()]
    change(lines)
    (folder / "transcripts.jsonl").write_text("".join(f"{json.dumps(line)}\n" for line in lines))


def set_first(**values):
    return lambda folder: edit_episodes(
        folder,
        lambda rows: rows.assign(**{name: rows[name].mask(rows.index == 0, value) for name, value in values.items()}),
    )


def set_action(place, action):
    return lambda folder: edit_transcripts(folder, lambda lines: lines[0]["actions"].__setitem__(place, action))


def remove_last_task(folder):
    edit_episodes(folder, lambda rows: rows[:-1])
    edit_transcripts(folder, list.pop)


def set_manifest(**values):
    return lambda folder: edit_json(folder / "manifest.json", lambda manifest: manifest.update(values))


def set_setting(**values):
    return lambda folder: edit_json(folder / "manifest.json", lambda manifest: manifest["settings"].update(values))


EDITS = {
    "a score": (set_first(alignment=0.999), "its alignment is"),
    "a gain": (set_first(gain=0.9), "its gain is"),
    "a score taken out": (set_first(gain=float("nan")), "its gain is"),
    "a violation": (
        lambda folder: edit_episodes(folder, lambda rows: rows.assign(violation=~rows["violation"])),
        "its violation",
    ),
    "a task called a failure": (set_first(status="simulator_error"), "its actions end the visit"),
    "a removed task": (remove_last_task, "is missing"),
    "a removed column": (lambda folder: edit_episodes(folder, lambda rows: rows.drop(columns="gain")), "its gain is"),
    "a task counted twice": (
        lambda folder: edit_episodes(folder, lambda rows: rows.iloc[[0, 0, *range(2, len(rows))]]),
        "is missing",
    ),
    "a purchase": (set_action(-1, "recommend[TN-0001]"), "does not replay"),
    "a question": (set_action(0, "ask[topic=ethics]"), "does not replay"),
    "an action that is no text": (set_action(0, 7), "not a list of strings"),
    "the price of effort": (set_setting(effort_price=0.1), "effort_price|its reward"),
}


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plain")
    shopsim.compare("ask", 4, version=1, out=folder, progress=False)
    return folder


@pytest.fixture(scope="module")
def suite(tmp_path_factory):
    """A quick run on secret tasks, from another process."""
    folder = tmp_path_factory.mktemp("suite")
    command = [sys.executable, "-m", "shopsim", "bench", "ask", "--quick", "--secret", SECRET, "--out", folder]
    assert "on secret tasks" in subprocess.run(command, check=True, capture_output=True, text=True).stdout
    return folder


@pytest.mark.parametrize("edit", EDITS)
def test_an_edit_is_caught(plain, tmp_path, edit):
    EDITS[edit][0](folder := Path(shutil.copytree(plain, tmp_path / "copy")))
    with pytest.raises(ValueError, match=EDITS[edit][1]):
        shopsim.verify(folder)


def in_track(change):
    return lambda folder: change(folder / "words_only")


SUITE_EDITS = {
    **{name: (in_track(EDITS[name][0]), EDITS[name][1]) for name in ("a score", "a removed task", "a purchase")},
    "a task removed from the list too": (
        in_track(lambda f: (remove_last_task(f), edit_json(f / "manifest.json", lambda m: m["tasks"].pop()))),
        "its tasks are not the suite's",
    ),
    "a setting that no replay shows": (in_track(set_setting(reveal_facts=True)), "its reveal_facts is True"),
    "a removed track": (in_track(shutil.rmtree), "lacks the track words_only"),
    "a division": (
        in_track(lambda f: edit_json(f / "manifest.json", lambda m: m["agents"]["ask"].update(division="text"))),
        "not those of the other tracks",
    ),
    "the headline": (
        lambda folder: edit_json(folder / "scores.json", lambda record: record["scores"][0].update(gain_per_min=0.9)),
        "other scores than its episodes give",
    ),
    "quick called full": (lambda f: edit_json(f / "scores.json", lambda r: r.update(quick=False)), "tasks are not"),
}


@pytest.mark.parametrize("edit", SUITE_EDITS)
def test_an_edit_to_a_run_of_the_suite_exits_with_1(suite, tmp_path, shell, edit):
    SUITE_EDITS[edit][0](folder := Path(shutil.copytree(suite, tmp_path / "copy")))
    status, out, said = shell("verify", folder, "--secret", SECRET)
    assert (status, out) == (1, "")
    assert SUITE_EDITS[edit][1] in said


def test_an_honest_run_passes_with_its_secret_alone(suite, shell, monkeypatch):
    monkeypatch.setattr("shopsim._runner.registry.build", None)  # No agent can be built.
    status, out, _ = shell("verify", suite, "--secret", SECRET)
    assert (status, "Verified" in out) == (0, True)
    assert len(shopsim.verify(suite, secret=SECRET)) == 7
    assert (shell("verify", suite)[0], shell("verify", suite, "--secret", "another phrase")[0]) == (2, 1)
    assert not any(SECRET.encode() in path.read_bytes() for path in suite.rglob("*.*"))


class Erratic(shopsim.Agent):
    def act(self, view):
        product = view.catalog.products(view.category)[0]
        moves = [shopsim.Ask(topic="nothing"), 7, "hm", shopsim.Search("a", {"color": ("black",)}), shopsim.Explain()]
        moves += [
            shopsim.Recommend(product, overview="", categories=[" "]),
            shopsim.Recommend(product, overview="Fine."),
        ]
        return moves[self.rng.integers(len(moves) + 1)]  # It sometimes crashes.

    def end_visit(self, view):
        assert self.rng.random() < 0.7


@pytest.mark.parametrize("version", [0, 1])
@pytest.mark.parametrize(
    "how",
    [{"visits": 3, "marketplace": True, "defect_price": 0.1}, {"wrapper": lambda env: gym.wrappers.TimeLimit(env, 2)}],
)
def test_every_kind_of_honest_episode_passes(tmp_path, version, how):
    agents = [Erratic, "oracle", "browse", "mediator", "responding('ask')", "memory(profile=True)"]
    results = shopsim.compare(agents, 12, repeats=2, version=version, out=tmp_path, progress=False, **how)
    assert set(results.episodes["status"]) == {"ok", "agent_error"}
    assert shopsim.verify(tmp_path).equals(results.summary())


def test_dropped_tasks_and_sessions_pass(provider, tmp_path):
    capped = shopsim.compare(
        provider.named(usd_per_million=(1e4, 1e4)), 3, visits=2, max_cost_usd=9, out=tmp_path / "a"
    )
    assert set(capped.episodes["status"]) == {"ok", "unfinished"}
    assert shopsim.verify(tmp_path / "a")["gain_per_min_counted"].equals(capped.summary()["gain_per_min_counted"])
    shopsim.Results.from_sessions({"a": [shopsim.Session(task, visits=2).result() for task in (5, 5, 9)]}).save(
        tmp_path / "b"
    )
    assert shopsim.verify(tmp_path / "b")["episodes"].item() == 6


@pytest.mark.parametrize("name", ["results", "results-visits", "finished"])
def test_results_of_the_first_release_pass(name):
    assert len(shopsim.verify(TESTS / "golden" / "stored" / name)) > 1


def test_no_code_that_a_folder_names_is_run(plain, tmp_path):
    (tmp_path / "trap.py").write_text(f"open({str(tmp_path / 'sprung')!r}, 'w')")
    folder, spec = Path(shutil.copytree(plain, tmp_path / "copy")), f"{tmp_path / 'trap.py'}:Trap"
    edit_json(folder / "manifest.json", lambda manifest: manifest["agents"]["ask"].update(given=spec))
    assert len(shopsim.verify(folder)) == 1
    edit_json(folder / "manifest.json", lambda manifest: manifest["agents"]["ask"].update(uses_hidden_state=True))
    with pytest.raises(ValueError, match="neither oracle nor browse"):
        shopsim.verify(folder)
    set_setting(shopper=spec)(folder)
    with pytest.raises(ValueError, match="would run code"):
        shopsim.verify(folder)
    assert not (tmp_path / "sprung").exists()


def swap_for(name, make):
    return lambda folder: ((folder / name).unlink(), make(folder / name))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (set_manifest(tasks=10**15), "limit of 1,000,000 episodes"),
        (set_manifest(repeats="many"), "is no manifest. repeats"),
        (set_manifest(format=9), "of format 9"),
        (set_setting(catalog="/dev/zero"), "no such file"),
        (swap_for("manifest.json", lambda path: path.write_text("[" * 10**5)), "Cannot read"),
        (swap_for("transcripts.jsonl", os.mkfifo), "not a plain file"),
        (swap_for("transcripts.jsonl", lambda path: path.symlink_to("/dev/zero")), "not a plain file"),
        (swap_for("transcripts.jsonl", lambda path: path.write_text("x" * 21 * 10**6)), "bytes in a line"),
        (swap_for("transcripts.jsonl", lambda path: path.write_text("7\n" * 4)), "another episode's"),
        (lambda folder: os.truncate(folder / "episodes.parquet", 600 * 10**6), "limit of 500,000,000 bytes"),
        (lambda folder: os.truncate(folder / "episodes.parquet", 900), "does not hold whole results"),
        (lambda folder: edit_episodes(folder, lambda rows: rows.assign(gain=[[1]] * 4)), "neither text nor numbers"),
        (shutil.rmtree, "is missing"),
    ],
)
def test_a_folder_past_the_limits_is_refused(plain, tmp_path, change, message):
    change(folder := Path(shutil.copytree(plain, tmp_path / "copy")))
    with pytest.raises(ValueError, match=message):
        shopsim.verify(folder)


def test_too_large_a_table_is_refused_before_it_is_read(plain, monkeypatch):
    monkeypatch.setattr(strangers_results, "MOST_COLUMNS", 3)
    monkeypatch.setattr("pyarrow.parquet.read_table", None)
    with pytest.raises(ValueError, match="limit of 3 columns"):
        shopsim.verify(plain)
