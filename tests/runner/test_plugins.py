import multiprocessing
import os
import random
import re
import sys
import time
import tomllib
from functools import partial
from pathlib import Path

import numpy as np
import pytest

import shopsim
from shopsim._audits import isolated_run
from shopsim._language.shopper_registry import make_shopper
from shopsim._runner import registry
from shopsim._visit.visit import Context

pytestmark = pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")
REFERENCES = ("oracle", "browse")


@pytest.fixture(scope="module")
def loaded():
    isolated_run._compile(Context.of(shopsim.Config(split="test"), make_shopper("rules")))
    shopsim.compare(["vqra_ask", "show"], tasks=3, progress=False)


@pytest.fixture
def forked(loaded, monkeypatch):
    """Processes that start at once, with the world and the rules already loaded."""
    if sys.platform == "linux":
        monkeypatch.setattr(isolated_run, "Process", multiprocessing.get_context("fork").Process)


@pytest.fixture
def install(tmp_path, monkeypatch):
    site = tmp_path / "site"
    site.mkdir()

    def install(package, name, source, target="Mine"):
        (site / f"{package}.py").write_text(source)
        (info := site / f"{package}-1.dist-info").mkdir()
        (info / "METADATA").write_text(f"Name: {package}\nVersion: 1\n")
        (info / "entry_points.txt").write_text(f"[shopsim.agents]\n{name} = {package}:{target}\n")
        monkeypatch.syspath_prepend(site)
        registry._shadowed.cache_clear()

    yield install
    registry._shadowed.cache_clear()


def pick(view, number):
    products = view.catalog.products(view.category)
    return shopsim.Recommend(products[int(number) % len(products)])


class Does(shopsim.Agent):
    def __init__(self, move):
        self.move, self.met = move, 0

    def act(self, view):
        self.met += 1
        return self.move(self, view)


class KeepsTheFirstRequest(shopsim.Agent):
    first = None

    def act(self, view):
        KeepsTheFirstRequest.first = self.first or view.query
        return pick(view, sum(self.first.encode()))


def does(move):
    return partial(Does, move)


@pytest.mark.parametrize("name", [name for name in registry.OFFLINE if name not in REFERENCES])
@pytest.mark.slow
def test_the_baselines_pass(forked, name):
    assert shopsim.check_agent(name, tasks=2) is None


def test_a_draw_from_a_global_generator_that_changes_nothing_passes(forked):
    assert shopsim.check_agent(does(lambda self, view: pick(view, random.random())), tasks=2) is None


@pytest.mark.parametrize(
    ("agent", "problem"),
    [
        (does(lambda self, view: pick(view, 0) if view.turns else "ask[topic=x]"), r"Invalid action on task 0 and 2"),
        (does(lambda self, view: 1 / 0), r"Crash on task 0 and 2 more. ZeroDivisionError.*test_plugins.py"),
        (does(lambda self, view: sys.exit(0)), r"Crash on task 0 .*SystemExit"),
        (does(lambda self, view: os._exit(3)), r"Crash on task 0. The process ended with status 3"),
        (does(lambda self, view: shopsim.Recall("x")), r"Never finishes on task 0 .*every step"),
        (does(lambda self, view: shopsim.Show(pick(view, 0).product)), r"Never finishes .*always left"),
        (does(lambda self, view: pick(view, random.random() * 999)), r"Randomness .*task 0.*generator of random"),
        (does(lambda self, view: pick(view, np.random.rand() * 999)), r"Randomness .*generator of np.random"),
        (does(lambda self, view: pick(view, np.random.default_rng().random() * 999)), r"Randomness outside rng"),
        (does(lambda self, view: pick(view, time.time_ns() // 1000)), r"Randomness outside rng"),
        (does(lambda self, view: pick(view, self.met % 2)), r"State carried .*step 1 of task \d"),
        (KeepsTheFirstRequest, r"State carried"),
    ],
    ids=lambda value: value[:14] if isinstance(value, str) else "",
)
@pytest.mark.slow
def test_each_fault_is_found_and_nothing_else(forked, agent, problem):
    with pytest.raises(AssertionError) as raised:
        shopsim.check_agent(agent, tasks=3, attention_s=40)
    _, only = str(raised.value).split("\n\n- ")
    assert re.match(problem, only, re.DOTALL)


@pytest.mark.slow
def test_a_local_class_that_hangs_in_c_is_stopped_and_its_other_faults_are_kept(forked):
    class Stuck(shopsim.Agent):
        met = 0

        def act(self, view):
            self.met += 1
            return "nonsense" if self.met == 1 else pick(view, 0) if self.met == 2 else sum(range(10**15))

    with pytest.raises(AssertionError, match=r"(?s)Invalid action on task 0.*Hang on task 1.*line \d+ in act"):
        shopsim.check_agent(Stuck, timeout_s=0.3)


def test_a_hang_in_python_is_shown_with_the_agents_frames_alone(forked):
    with pytest.raises(AssertionError, match=r"Hang on task 0. One call took over 0.3 s.\n.* in act\n.* in <lambda>$"):
        shopsim.check_agent(does(lambda self, view: time.sleep(60)), timeout_s=0.3)


@pytest.mark.parametrize(
    ("agent", "options", "message"),
    [
        *((name, {}, "is a reference") for name in REFERENCES),
        ("vqar", {}, "Did you mean 'vqra'"),
        (KeepsTheFirstRequest(), {}, "not an instance"),
        (lambda: time.sleep(60), {"timeout_s": 0.01}, "Cannot build .* over 0.1 s"),
        ("blind", {"tasks": 1}, "from 2"),
        ("blind", {"timeout_s": 0}, "above 0"),
        ("blind", {"complexty": 1}, "Did you mean 'complexity'"),
    ],
)
def test_what_cannot_be_checked_is_refused(forked, agent, options, message):
    with pytest.raises(ValueError, match=message):
        shopsim.check_agent(agent, **options)


def test_a_new_agent_passes_the_command_until_it_is_broken(forked, shell, tmp_path):
    assert shell("new-agent", "my-idea")[0] == 0
    project = tomllib.loads((tmp_path / "my-idea/pyproject.toml").read_text())["project"]
    assert project["entry-points"] == {"shopsim.agents": {"my-idea": "my_idea:MyIdeaAgent"}}
    assert project["dependencies"] == []
    source = tmp_path / "my-idea/src/my_idea/__init__.py"
    assert shell("check-agent", f"{source}:MyIdeaAgent", "--tasks", 2)[0] == 0
    source.write_text(source.read_text().replace('"priorities"', '"wishes"'))
    status, out, _ = shell("check-agent", f"{source}:MyIdeaAgent", "--tasks", 2)
    assert status == 1
    assert "Invalid action on task 0" in out


@pytest.mark.parametrize(
    ("name", "message"),
    [
        *((name, "cannot name an agent") for name in ("", "../up", "2fast", "Mine", "a b", "a" * 61)),
        ("vqra-ask", "a built-in agent"),
        ("lambda", "a Python keyword"),
        ("json", "the standard library"),
        ("numpy", "an installed module"),
        ("kept", "already exists"),
    ],
)
def test_a_bad_name_is_refused_and_nothing_is_written(shell, tmp_path, name, message):
    (tmp_path / "kept").mkdir()
    (tmp_path / "kept/README.md").write_text("mine")
    status, _, err = shell("new-agent", name)
    assert status == 2
    assert message in err
    assert [path.relative_to(tmp_path) for path in tmp_path.rglob("*")] == [Path("kept"), Path("kept/README.md")]
    assert (tmp_path / "kept/README.md").read_text() == "mine"


def test_broken_plugins_are_named_and_the_others_still_work(shell, install):
    good = 'from shopsim.agents.ask import Ask\nprint("noise")\nclass Mine(Ask):\n    """Asks. And more."""\n'
    install("plug_good", "good", good)
    install("plug_missing", "missing", "import no_such_library")
    install("plug_quits", "quits", "raise SystemExit('no licence')")
    install("plug_other", "other", "class Mine: ...")
    install("plug_maker", "maker", "def Mine(): return 3")
    install("plug_idle", "idle", "import shopsim\nclass Mine(shopsim.Agent): ...")
    install("plug_blind", "blind", good)
    install("plug_one", "twin", good)
    install("plug_two", "twin", good)

    status, out, _ = shell("agents")
    working, broken = out.split("\nBroken\n")
    assert status == 0
    assert out.startswith("Built in\n")
    assert re.search(r"good\(questions=2\) +Asks. \[plug_good\]", working)
    assert all(re.search(rf"^  {name}\b", working, re.MULTILINE) for name in registry.BUILT_IN)
    causes = {
        "missing": "no_such_library",
        "quits": "no licence",
        "other": "shopsim.Agent",
        "maker": "gave a int",
        "idle": "act",
        "twin": "plug_two",
    }
    for name, cause in causes.items():
        assert re.search(rf"^  {name} \[plug_\w+\]: .*{cause}", broken, re.MULTILINE)
        status, _, err = shell("compare", name, "--tasks", 2)
        assert status == 2
        assert re.search(f"{name}.*{cause}", err)
    assert "blind [plug_blind]: Its name is also that of a built-in agent" in broken

    with pytest.warns(UserWarning, match="'blind' is the built-in agent, not the plugin plug_blind:Mine"):
        results = shopsim.compare(["good", "blind"], tasks=2, progress=False)
    assert (results.episodes["status"] == "ok").all()
    assert "an installed plugin" in shell("new-agent", "good")[2]
