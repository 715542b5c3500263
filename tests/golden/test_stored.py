"""Files that the release of version 0 wrote, at commit e24e504, can still be used. They are never written again."""

import csv
import json
import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import records
from participants import next_step

import shopsim
from shopsim._study.study import Study

# The agents and settings of each results folder.
RESULTS = {
    "results": (["voi", "responding('ask')", "browse"], {"tasks": 4}),
    "results-visits": (["memory(profile=True)", "trusting"], {"tasks": 2, "visits": 3, "marketplace": True}),
}
EXPERIMENT = {
    "question": "Do more questions pay?",
    "agents": {"asking": "ask", "reading": "vqra"},
    "tasks": 2,
    "settings": {"complexity": 0.3, "costs": {"topic_s": 5}},
    "sweep": {"visits": [1, 2], "asking.questions": [1, 3]},
}
STUDY = {"agents": ["responding('ask(questions=7)')"], "settings": {}, "conversations": 1, "consent": "Consent"}
TURN = ("conversation", "number", "kind", "action", "prompt", "reply", "seconds", "wrong", "chances")
CONVERSATION = ("participant", "agent", "task", "category", "ending", "error", "alignment", "gain", "satisfaction")


@pytest.fixture
def stored(tmp_path):
    return Path(shutil.copytree(Path(__file__).parent / "stored", tmp_path / "stored"))


def expected(stored, name):
    return json.loads((stored / "expected.json").read_text(encoding="utf-8"))[name]


def query(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement).fetchall()


def exported(folder, out):
    agents = [name for name in RESULTS[folder.name][0] if name != "browse"]
    with pytest.warns(UserWarning) as warned:
        counts = shopsim.export(folder, out, agents=agents)
    assert [str(each.message) for each in warned if "test split" not in str(each.message)] == []
    names = ("fingerprint", "split", "agent", "task", "repeat", "reward", "invalid_actions", "messages")
    lines = out.read_text(encoding="utf-8").splitlines()
    return {"count": counts["exported"], "lines": [records.digest(records.keys(json.loads(x), names)) for x in lines]}


@pytest.mark.parametrize("name", RESULTS)
def test_results_replay_in_the_same_words_for_export(stored, tmp_path, name):
    assert exported(stored / name, tmp_path / "chat.jsonl") == expected(stored, f"export of {name}")


@pytest.mark.parametrize("name", RESULTS)
def test_results_are_replayed_and_diagnosed_for_a_report(stored, name):
    page = shopsim.report(stored / name)
    text = page.read_text(encoding="utf-8")
    assert "by replaying all" in text
    assert "did not replay" not in text
    with (page.parent / "tables" / "losses.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["agent"] != "browse"]
    assert rows
    assert all(int(row["replayed"]) > 0 and float(row["undiagnosed"]) == 0 for row in rows)


@pytest.mark.parametrize("name", RESULTS)
def test_results_pair_with_fresh_ones(stored, name):
    agents, settings = RESULTS[name]
    old, new = shopsim.Results.load(stored / name), shopsim.compare(agents, progress=False, **settings)
    assert records.episodes(new) == records.episodes(old)
    for agent in agents:
        paired = new.paired(agent, agent, against=old)
        assert paired.loc["reward", "tasks"] == settings["tasks"]
        assert paired.loc["reward", "difference"] == 0
        assert (paired["difference"].dropna() == 0).all()


def test_a_journal_resumes_and_keeps_what_it_had_saved(stored, tmp_path):
    journal = stored / "unfinished" / "journal.sqlite"
    # An episode that was played again would lose this mark.
    query(journal, "UPDATE episodes SET transcript = json_set(transcript, '$.error', 'saved')")
    saved = [place for (place,) in query(journal, "SELECT place FROM episodes ORDER BY place")]
    resumed = records.episodes(shopsim.run(EXPERIMENT, journal.parent, workers=1, progress=False))
    assert 0 < len(saved) < len(resumed)
    assert [place for place, each in enumerate(resumed) if each["error"] == "saved"] == saved
    assert not journal.exists()

    fresh = records.episodes(shopsim.run(EXPERIMENT, tmp_path / "fresh", workers=1, progress=False))
    assert [each | {"error": None} for each in resumed] == fresh
    assert fresh == records.episodes(shopsim.Results.load(stored / "finished"))


def test_a_finished_run_is_recognized_and_left_alone(stored):
    def files():
        return {path.name: (path.stat().st_mtime_ns, path.read_bytes()) for path in (stored / "finished").iterdir()}

    before = files()
    results = shopsim.run(EXPERIMENT, stored / "finished", workers=1, progress=False)
    assert (len(results.cells()), len(results.episodes)) == (4, 24)
    assert files() == before


def continued(path):
    """The first participant has finished. The second is in the middle of a conversation, and goes on to its end."""
    study, rng = Study(path, **STUDY), random.Random(2)
    with closing(study.store):
        screens, screen = [study.handle(1)["at"]], study.handle(2)
        while screen["screen"] != "thanks":
            screens.append(screen["at"])
            screen = study.handle(2, {"at": screen["at"], **next_step(screen, rng)})
    turns = query(path, f"SELECT {', '.join(TURN)} FROM turns ORDER BY conversation, number")
    conversations = query(path, f"SELECT {', '.join(CONVERSATION)} FROM conversations ORDER BY id")
    return records.plain({"screens": screens, "turns": turns, "conversations": conversations})


def test_a_study_goes_on_and_can_be_calibrated_to(stored, shell):
    assert continued(stored / "study.sqlite") == expected(stored, "study")
    status, out, _ = shell("calibrate", stored / "study.sqlite")
    assert status == 0
    assert "2 participants, 2 conversations" in out
    assert "could not be simulated" not in out


def with_models(cache, api_base, replay):
    options = f"model='openai/fake', api_base={api_base!r}, cache={str(cache)!r}, replay={replay}"
    agents = {
        "text": f"llm({options})",
        "tools": f"llm({options}, native_tools=True)",
        "rewriting": f"vqra_llm({options})",
    }
    as_agents = shopsim.compare(agents, 2, progress=False)
    as_shopper = shopsim.compare(["ask", "show"], 2, progress=False, shopper=f"llm({options})")
    return records.episodes(as_agents) + records.episodes(as_shopper)


def test_language_models_replay_from_the_cache_with_no_server(stored):
    """A reply's key is a digest of the server's address and the whole request, so any change of prompt misses."""
    recorded = expected(stored, "models")
    played = with_models(stored / "llm.sqlite", recorded["api_base"], replay=True)
    assert {each["status"] for each in played} == {"ok"}
    assert [records.digest(each) for each in played] == recorded["episodes"]
