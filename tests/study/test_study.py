"""A study's records, calibrating to them, and playing at the terminal."""

import io
import json
import random
import shutil
import sqlite3
from pathlib import Path

import pytest
import yaml
from participants import NOISE, PLANTED, next_step

import shopsim
from shopsim._study.study import Study
from shopsim._types.errors import InputError


class Thorough(shopsim.Agent):
    """Every kind of move, and then a product that may break a rule."""

    def act(self, view):
        products = view.catalog.products(view.category)
        moves = [shopsim.Search(view.query), "nonsense", shopsim.Explain(), shopsim.Show(products[0])]
        moves += [shopsim.Ask(topic=topic) for topic in (*view.topics[:10], "priorities", "brand", "ethics")]
        shopsim.Belief(view)
        return [*moves, shopsim.Recommend(products[self.rng.integers(len(products))])][len(view.turns)]


class Broken(shopsim.Agent):
    def act(self, view):
        raise RuntimeError("broken")


def opened(path, agents=("test_study:Thorough",), conversations=1, **settings):
    return Study(path, agents, settings, conversations, "Consent")


def step(study, who, **request):
    return study.handle(who, {"at": study.handle(who)["at"], **request})


@pytest.fixture(scope="module")
def scripted(tmp_path_factory):
    """They slip as the simulator would at NOISE, and complain exactly when the product breaks a rule."""
    path = tmp_path_factory.mktemp("scripted") / "study.sqlite"
    study, rng = opened(path, conversations=4), random.Random(0)
    study.store._db.execute("PRAGMA synchronous = OFF")
    for who, _ in enumerate(study.store.invite(25), 1):
        screen = study.handle(who)
        while screen["screen"] != "thanks":
            assert "Thorough" not in json.dumps(screen)
            request, visit = next_step(screen, rng), who in study._live and study._live[who].visit
            if screen["screen"] == "rating":
                request["complaints"] = ["persona"] * (not visit.truth["alignments"][visit.turns[-1].action.product])
            elif screen["screen"] == "chat" and screen["prompt"]["kind"] in ("ask", "explain"):
                question, wishes = visit.prompt.questions[0], visit.wishes()
                if question.topic in wishes:
                    slips = rng.random() < NOISE * (1 + min(visit.effort_s / 150, 1) ** 2)
                    is_right = [option.facts[0].value == wishes[question.topic] for option in question.options]
                    request["choices"] = [[is_right.index(not slips)]]
                elif question.style == "menu":
                    request["choices"] = [[0]]
            screen = study.handle(who, {"at": screen["at"], **request})
    return path


@pytest.mark.slow
def test_calibrate_recovers_what_was_planted(scripted, shell, tmp_path):
    status, out, _ = shell("calibrate", scripted, "--json")
    report = json.loads(out)
    assert (status, set(report["costs"])) == (0, set(PLANTED))
    for name, planted in PLANTED.items():
        assert report["costs"][name]["value"] == pytest.approx(planted, abs=1), name
    assert report["answer_noise"]["ci"][0] < NOISE < report["answer_noise"]["ci"][1]
    assert report["answer_noise"]["value"] == pytest.approx(NOISE, abs=0.05)
    persona, grounding = (report["judge"]["kinds"][kind] for kind in ("persona", "grounding"))
    assert (persona["judge"], persona["is_better"], grounding["is_better"]) == (1, True, False)
    assert report["agents"][0]["effort_s"]["difference"]["n"] == 100

    assert yaml.safe_load((tmp_path / "calibrated.yaml").read_text()) == report["settings"]
    used = json.loads(
        shell("compare", "blind", "--tasks", 2, "--set", "calibrated.yaml", "--set", "costs.word_s=1", "--json")[1]
    )
    assert used["manifest"]["settings"]["costs"].items() >= (report["settings"]["costs"] | {"word_s": 1}).items()
    assert "never overwritten" in shell("calibrate", scripted)[2]


def test_the_stored_study_opens(shell, tmp_path):
    shutil.copy(Path(__file__).parents[1] / "stored" / "study-1.sqlite", tmp_path / "study.sqlite")
    status, out, _ = shell("calibrate")
    assert status == 0
    assert "4 participants, 12 conversations" in out
    assert "of 3 pairs of agents" in out


def test_a_need_of_ones_own_in_words_then_leaving_and_withdrawing(tmp_path):
    study = opened(tmp_path / "s.sqlite", ["ask"])
    study.store.invite(1)
    with pytest.raises(InputError, match="nothing to answer"):
        step(study, 1, mode="card")
    step(study, 1, agree=True)
    assert step(study, 1, mode="own", category="office_chair")["card"] is None
    step(study, 1, seconds=5, words="A black chair, please")
    with pytest.raises(InputError, match="answer each question"):
        step(study, 1, seconds=1)
    step(study, 1, seconds=4, words="no more than $250")
    view = study._live[1].visit.view()
    assert [(fact.topic, fact.value) for fact in shopsim.Belief(view).facts] == [("color", "black"), ("budget", 25000)]
    assert (view.category, len(view.history)) == ("office_chair", 0)
    assert step(study, 1, seconds=2, leave=True)["ending"] == "You left the shop."
    assert opened(tmp_path / "s.sqlite", ["ask"]).handle(1) == study.handle(1)
    assert study.handle(1, {"withdraw": True})["screen"] == "withdrawn"
    assert b"black chair" not in (tmp_path / "s.sqlite").read_bytes()


def test_an_agents_crash_is_recorded_and_the_person_goes_on(tmp_path):
    study = opened(tmp_path / "s.sqlite", ["test_study:Broken"])
    study.store.invite(1)
    for request in ({"agree": True}, {"mode": "card"}, {"seconds": 1, "words": "hi"}):
        screen = step(study, 1, **request)
    (row,) = study.store.rows("SELECT * FROM conversations")
    assert (screen["screen"], row["ending"], row["alignment"]) == ("rating", "agent_error", 0)
    assert "broken" in row["error"]
    assert "broken" not in json.dumps(screen)


def test_mistakes_name_their_cause(tmp_path, shell):
    opened(tmp_path / "s.sqlite")
    sqlite3.connect(tmp_path / "other.sqlite").execute("CREATE TABLE mine (x)")
    (tmp_path / "text.sqlite").write_text("my notes, which are no database")
    for arguments, cause in {
        ("study", "voi", "--db", "s.sqlite"): "differs in agents",
        ("study", "oracle"): "hidden state",
        ("study", "--db", "other.sqlite"): "not of a study",
        ("study", "--db", "text.sqlite"): "not a database",
        ("study", "--set", "visits=2"): "single visits",
        ("study", "--set", "version=1", "--set", "reveal_facts=false"): "Leave out reveal_facts",
        ("calibrate", "s.sqlite"): "0 timed turns",
        ("calibrate", "absent.sqlite"): "Check the path",
    }.items():
        status, _, error = shell(*arguments, *("--port", 0) * (arguments[0] == "study"))
        assert (status, cause in error) == (2, True), error


@pytest.mark.slow
def test_piped_play_scores_as_the_environment_does(cli, text):
    done = cli("play", "--task", 3, input="What is your budget?\n\nhelp\nsearch best\nshow 1, 2\nrecommend 2\n")
    text.reset(options={"task": 3, "settings": {"split": "test"}})
    text.step("ask[What is your budget?]")
    first, second = text.step("search[best]")[4]["view"].results[:2]
    text.step(shopsim.Show([first, second]))
    outcome = text.step(shopsim.Recommend(second))[4]["outcome"]
    assert done.returncode == 0, done.stderr
    (yours,) = (line.split() for line in done.stdout.splitlines() if line.startswith("you "))
    assert yours[1:3] == [f"{outcome['alignment']:.3f}", f"{outcome['effort_s']:g}"]
    assert "What the shopper really wanted" in done.stdout
    assert "\nvoi " in done.stdout


def test_play_without_a_recommendation_scores_nothing(shell, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("show 7\n"))
    status, out, _ = shell("play")
    assert status == 0
    assert "Invalid action" in out
    assert "Score (no recommendation)\n  alignment 0.000" in out
