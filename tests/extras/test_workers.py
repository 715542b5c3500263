"""Workers that hang or die, and what can be sent to them."""

import os
import subprocess
import sys

import pytest
from test_run import LAPTOP, UNRULY

import shopsim


@pytest.mark.parametrize(("how", "reason"), [("sleep", "timeout"), ("kill", "worker_died")])
def test_an_agent_that_hangs_or_kills_its_worker_is_counted_and_the_run_goes_on(how, reason, capsys):
    agents = {"bad": f"{UNRULY}({how!r})", "good": UNRULY}
    results = shopsim.compare(agents, [1, LAPTOP], workers=2, timeout_s=2 if how == "sleep" else None, progress=False)
    assert results.episodes["status"].tolist() == ["ok", "agent_error", "ok", "ok"]
    assert results.episodes.loc[1, ["reason", "alignment", "effort_s"]].tolist() == [reason, 0, 20]
    assert results.episodes["reward"][0] == results.episodes["reward"][2]
    assert f"bad crashed on task {LAPTOP}" in capsys.readouterr().err


def test_a_worker_killed_once_changes_no_score(tmp_path):
    agents = {"unlucky": f"{UNRULY}('kill', '{tmp_path / 'died'}')", "good": UNRULY}
    results = shopsim.compare(agents, [LAPTOP, 1], workers=2, progress=False)
    assert (tmp_path / "died").exists()
    assert (results.paired("unlucky", "good")["difference"] == 0).all()


def test_a_class_in_main_runs_in_several_workers(tmp_path):
    code = """
import shopsim
TOPIC = "budget"
class Mine(shopsim.Agent):
    def act(self, view):
        return shopsim.Recommend(shopsim.Belief(view).best()) if view.turns else shopsim.Ask(topic=TOPIC)
print(shopsim.compare(Mine, 4, workers=2).summary()["effort_s"].item())
"""
    (tmp_path / "script.py").write_text(code)  # With no guard for __main__.
    assert subprocess.check_output([sys.executable, tmp_path / "script.py"], env=os.environ).split() == [b"38.0"]


def test_a_hang_that_holds_the_interpreters_lock_is_timed_out():
    results = shopsim.compare(f"{UNRULY}('spin')", [7, 1], timeout_s=2)
    assert results.episodes["reason"][0] == "timeout"
    assert results.episodes["status"].tolist() == ["agent_error", "ok"]
