"""One run has one world, nothing damaged is published, and nothing finished is lost."""

import os
import pickle
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import gymnasium as gym
import pandas as pd
import pytest

import shopsim
from shopsim._runner.journal import Journal
from shopsim._world import world

TENTS = (Path(__file__).parents[1] / "stored" / "tents.csv").read_text(encoding="utf-8")
EXPERIMENT = {"agents": ["ask"], "tasks": 60}


def run(experiment, out):
    return shopsim.run(experiment, out, workers=1, progress=False)


def described(word):
    return TENTS.replace("whole", word)


@pytest.mark.filterwarnings("ignore:Reading")
def test_a_pickled_environment_refuses_a_changed_catalog_but_not_a_copied_one(tmp_path):
    (path := tmp_path / "shop.csv").write_text(TENTS)
    env = gym.make("shopsim/ShopText-v0", catalog=path).unwrapped
    view = env.reset(seed=0)[1]["view"]
    for each in (pickle.dumps(env), pickle.dumps(view)):
        path.write_text("\n".join(TENTS.splitlines()[:-1]))
        world._build.cache_clear(), world._narrowed.cache_clear()  # As in a new process.
        with pytest.raises(ValueError, match=r"shop.csv has changed"):
            pickle.loads(each)
        path.write_text(TENTS)
        assert type(pickle.loads(each)) in (type(env), type(view))


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:Reading")
def test_edited_descriptions_keep_the_fingerprint_but_make_another_run(tmp_path):
    (path := tmp_path / "shop.csv").write_text(described("Fine"))
    experiment = {"agents": ["bm25"], "tasks": 2, "settings": {"catalog": str(path)}}
    old = run(experiment, tmp_path / "old")
    path.write_text(described("Splendid"))
    with pytest.raises(ValueError, match="words were edited"):
        run(experiment, tmp_path / "old")
    with pytest.warns(UserWarning, match="in other words"):
        assert run(experiment, tmp_path / "new").paired("bm25", "bm25", against=old)["tasks"].iloc[0] == 2


@pytest.fixture(scope="module")
def unpublished(tmp_path_factory):
    """A folder whose journal has every episode, and the results that it should give."""
    folder = tmp_path_factory.mktemp("unpublished")
    with pytest.MonkeyPatch.context() as patch, pytest.raises(ValueError, match="has not finished"):
        patch.setattr(Journal, "publish", lambda self: None)
        run(EXPERIMENT, folder)
    return folder, shopsim.compare(**EXPERIMENT, progress=False)


DAMAGE = {
    "cut by 100 bytes": lambda data: data[:-100],
    "cut by pages": lambda data: data[: -3 * 4096],
    "a changed digit": lambda data: data.replace(b'"alignment": 0.', b'"alignment": 8.', 1),
    "a changed action": lambda data: data.replace(b"topic=budget", b"topic=ethics", 1),
    "a page of zeros": lambda data: data[: 5 * 4096] + bytes(4096) + data[6 * 4096 :],
    "bytes that are no text": lambda data: data.replace(b"Shopper", b"\xff\xfeopper", 1),
}


@pytest.mark.slow
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_journal_keeps_what_is_sound_and_plays_the_rest(unpublished, tmp_path, damage):
    data = (unpublished[0] / "journal.sqlite").read_bytes()
    (tmp_path / "journal.sqlite").write_bytes(DAMAGE[damage](data))
    with pytest.warns(UserWarning, match=r"was damaged. [45]\d episodes"):
        mended = run(EXPERIMENT, tmp_path)
    pd.testing.assert_frame_equal(mended.episodes, unpublished[1].episodes)
    assert mended.transcripts == unpublished[1].transcripts


@pytest.mark.slow
def test_a_journal_of_format_1_is_checked_by_its_figures(unpublished, tmp_path):
    with closing(sqlite3.connect(shutil.copy(unpublished[0] / "journal.sqlite", tmp_path))) as database:
        database.executescript("""
            ALTER TABLE episodes DROP COLUMN checksum;
            UPDATE episodes SET row = json_set(row, '$.alignment', 8.9) WHERE place = 3;
            UPDATE episodes SET row = json_set(row, '$.effort_s', 1) WHERE place = 4;
            PRAGMA user_version = 1;""")
    with pytest.warns(UserWarning, match="58 episodes"):
        pd.testing.assert_frame_equal(run(EXPERIMENT, tmp_path).episodes, unpublished[1].episodes)


@pytest.mark.slow
def test_a_stored_journal_of_format_2_goes_on(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "stored" / "journal-2.sqlite", tmp_path / "journal.sqlite")
    results = run({"agents": ["ask"], "tasks": 3}, tmp_path)
    assert results.episodes["times_started"].tolist() == [2, 1, 1]  # Only the stored episode has 2.


def test_a_second_writer_is_refused_at_once(tmp_path):
    refusals, other = [], shopsim.compare("blind", 1, progress=False)

    class Slow(shopsim.Agent):
        def act(self, view):
            for second in (
                lambda: shopsim.compare("blind", 1, out=tmp_path),
                lambda: run(EXPERIMENT, tmp_path),
                lambda: other.save(tmp_path),
            ):
                with pytest.raises(ValueError, match="Another run is using") as refusal:
                    second()
                refusals.append(refusal)
            return shopsim.Recommend(view.catalog.products(view.category)[0])

    shopsim.compare(Slow, 1, out=tmp_path, progress=False)
    assert (len(refusals), list(shopsim.Results.load(tmp_path).manifest["agents"])) == (3, ["Slow"])
    assert not list(tmp_path.glob(".*"))


def test_results_that_cannot_be_saved_are_still_returned(tmp_path):
    (tmp_path / "transcripts.jsonl.partial").symlink_to("/dev/full")
    with pytest.warns(UserWarning, match="No space left.*returned all the same"):
        assert len(shopsim.compare("blind", 2, out=tmp_path, progress=False).episodes) == 2
    with pytest.raises(ValueError, match="does not hold whole results"):
        shopsim.Results.load(tmp_path)


def test_the_truth_is_the_same_in_threads():
    def truth(task):
        env = gym.make("shopsim/ShopText-v0").unwrapped
        env.reset(options={"task": task})
        return env.truth()["persona"]

    alone, interval = list(map(truth, range(100))), sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as pool:
            assert list(pool.map(truth, range(100))) == alone
    finally:
        sys.setswitchinterval(interval)


@pytest.mark.slow
def test_a_compile_cache_mends_itself_or_says_what_to_do(tmp_path):
    (tmp_path / "rule.py").write_text("from shopsim._rules.compile import entry\nprint(entry(lambda x: x + 1)(2))")
    (tmp_path / "__pycache__").touch()  # No folder can be made there.

    def started(cache):
        env = os.environ | {"NUMBA_CACHE_DIR": str(cache), "HOME": os.devnull, "XDG_CACHE_HOME": os.devnull}
        done = subprocess.run([sys.executable, tmp_path / "rule.py"], env=env, capture_output=True, text=True)
        assert done.stdout == "3\n", done.stderr
        return done.stderr

    assert "Set NUMBA_CACHE_DIR" in started(os.devnull)
    assert "compiling" in started(tmp_path / "cache")
    for pattern in ("*.nbi", "*.nbc"):
        for path in (tmp_path / "cache").rglob(pattern):
            os.truncate(path, 20)
        assert "compiling" in started(tmp_path / "cache")
    assert started(tmp_path / "cache") == ""
