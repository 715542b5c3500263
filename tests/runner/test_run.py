"""Experiments: their files, their cells and their folders."""

import json
import shutil
import sqlite3
from pathlib import Path

import pandas as pd
import pytest
import yaml

import shopsim
from shopsim._results import transcripts
from shopsim._results.folders import writing_to
from shopsim._runner.experiment import SHIPPED, cells_of, read_experiment
from shopsim._runner.journal import open_journal

TESTS = Path(__file__).parents[1]
UNRULY = f"{TESTS / 'unruly.py'}:Unruly"
LAPTOP = 7  # A task of the test split.
SWEEP = {
    "question": "Why?",
    "agents": {"few": "ask", "blind": "blind"},
    "tasks": 6,
    "repeats": 2,
    "settings": {"costs": {"request_s": 10}},
    "sweep": {"few.questions": [1, 3], "costs.topic_s": [2, 4.5]},
}


def run(experiment, out, **how):
    return shopsim.run(experiment, out, **{"workers": 2, "progress": False, **how})


@pytest.fixture(scope="module")
def swept(tmp_path_factory):
    folder = tmp_path_factory.mktemp("swept")
    return folder, run(SWEEP, folder)


@pytest.mark.slow
def test_each_cell_equals_a_comparison_with_its_values(swept):
    folder, results = swept
    assert sorted(path.name for path in folder.iterdir()) == ["episodes.parquet", "manifest.json", "transcripts.jsonl"]
    assert [list(values.values()) for values, _ in results.cells()] == [[1, 2], [1, 4.5], [3, 2], [3, 4.5]]
    for values, cell in results.cells():
        agents = {"few": f"ask(questions={values['few.questions']})", "blind": "blind"}
        costs = {"request_s": 10, "topic_s": values["costs.topic_s"]}
        alone = shopsim.compare(agents, 6, repeats=2, costs=costs, progress=False)
        pd.testing.assert_frame_equal(cell.episodes[alone.episodes.columns], alone.episodes)
        assert [each["text"] for each in cell.transcripts] == [each["text"] for each in alone.transcripts]
        assert cell.manifest == {**alone.manifest, "question": "Why?"}
    assert results.summary().loc[(1, 4.5, "few"), "effort_s"] == 26.5
    assert results.paired("few", "blind").loc[(1, 2, "effort_s"), "difference"] == 2


def test_large_transcripts_stay_on_disk(swept, monkeypatch):
    monkeypatch.setattr(transcripts, "LARGEST_IN_MEMORY", 0)
    lazy, whole = shopsim.Results.load(swept[0]), swept[1]
    assert not isinstance(lazy.transcripts, list)
    assert (list(lazy.transcripts), lazy.transcripts[-3]) == (whole.transcripts, whole.transcripts[-3])
    assert list(lazy.cells()[2][1].transcripts) == whole.cells()[2][1].transcripts


def test_a_folder_with_another_experiment_is_refused_and_untouched(swept, tmp_path):
    folder = swept[0]
    before = {path: path.stat().st_mtime_ns for path in folder.iterdir()}
    assert len(run(SWEEP, folder).episodes) == 96
    with pytest.raises(ValueError, match="another experiment: it differs in tasks"):
        run({**SWEEP, "tasks": 7}, folder)
    assert {path: path.stat().st_mtime_ns for path in folder.iterdir()} == before
    (tmp_path / "episodes.parquet").write_text("mine")
    with pytest.raises(ValueError, match="would overwrite"):
        run(SWEEP, tmp_path)
    with (
        writing_to(tmp_path / "busy") as busy,
        open_journal(busy, swept[1].manifest, 96),
        pytest.raises(ValueError, match="Another run is using"),
    ):
        run(SWEEP, tmp_path / "busy")
    with pytest.raises(ValueError, match="it differs in repeats"):
        run({**SWEEP, "repeats": 1}, tmp_path / "busy")


def test_a_stored_journal_of_format_1_opens(tmp_path):
    shutil.copy(TESTS / "stored" / "journal-1.sqlite", tmp_path / "journal.sqlite")
    database = sqlite3.connect(tmp_path / "journal.sqlite")
    manifest = json.loads(database.execute("SELECT manifest FROM run").fetchone()[0])
    database.close()
    with open_journal(tmp_path, {**manifest, "version": "later"}, 4) as journal:
        assert journal.scored().all()
        journal.publish()
    assert shopsim.Results.load(tmp_path).summary()["effort_s"].tolist() == [32, 38]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"agent": []}, "Did you mean 'agents'"),
        ({"agents": None}, "agents: There is no agent"),
        ({"agents": ["vqrra"], "sweep": None}, "Did you mean 'vqra'"),
        ({"agents": [{"ask": 3}]}, "agents: An agent is a name"),
        ({"tasks": "many"}, "tasks must be"),
        ({"repeats": True}, "repeats must be"),
        ({"settings": {"noise": 1}}, "settings: .*Unknown name 'noise'"),
        ({"sweep": {"history_nose": [1]}}, "sweep: .*Did you mean 'history_noise'"),
        ({"sweep": {"fev.questions": [1]}}, "Did you mean 'few.questions'"),
        ({"sweep": {"few.question": [1]}}, "It takes questions"),
        ({"sweep": {"complexity": [0.5, 7]}}, "sweep: .*complexity"),
        ({"sweep": {"complexity": 0.5}}, "sweep.complexity"),
        ({"sweep": {"complexity": []}}, "give a list"),
        ({"sweep": {"complexity": [1, 1.0]}}, "listed twice"),
        ({"sweep": {"split": ["train"]}}, "share their tasks"),
        ({"sweep": {"history_length": list(range(1001))}}, "the limit is 1,000"),
    ],
)
def test_a_mistake_is_named_before_any_work(tmp_path, change, message):
    (tmp_path / "bad.yaml").write_text(yaml.safe_dump(SWEEP | change))
    with pytest.raises(ValueError, match=message):
        run(tmp_path / "bad.yaml", tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_numbers_are_read_as_people_write_them(tmp_path):
    (tmp_path / "e.yaml").write_text("agents: [ask]\ntasks: [010, 09]\nsweep: {ask.rate: [1e-3, 2.E2, 0.5]}")
    experiment, _ = read_experiment(tmp_path / "e.yaml")
    assert (experiment.tasks, experiment.sweep) == ([10, 9], {"ask.rate": [0.001, 200, 0.5]})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "such as agents"),
        ("agents:\n\t- ask", "not tabs"),
        ("agents: [ask]\nsweep:\n  *.questions: [1]", "Put quotes"),
        ("agents: [ask]\ntasks: 1\ntasks: 2", "line 3"),
        ("agents: [show(rounds=1, x=2)]", "splits a .list. at commas"),
        ("agents: {no: ask}", "must be text"),
    ],
)
def test_a_slip_in_the_yaml_gets_its_remedy(tmp_path, text, message):
    (tmp_path / "e.yaml").write_text(text)
    with pytest.raises(ValueError, match=message):
        run(tmp_path / "e.yaml", tmp_path / "out")


@pytest.mark.slow
def test_the_shipped_experiments_are_sound_and_run_by_name():
    names = [path.stem for path in SHIPPED.glob("*.yaml")]
    assert len(names) >= 6
    assert all(cells_of(*read_experiment(name))[0].agents for name in names)
    with pytest.raises(ValueError, match="Did you mean 'questions'"):
        read_experiment("question")
