"""A real Ray, started privately. It runs in network namespaces that lead nowhere, so this needs root."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pandas as pd
import yaml

import shopsim

UNRULY = Path(__file__).parent.parent / "unruly.py"


def test_a_ray_run_equals_a_local_one_and_survives_a_killed_worker(tmp_path):
    # Once a worker has loaded it, the file is gone, as it would be on another machine.
    vanishing = "\nif 'ray::' in Path('/proc/self/cmdline').read_text():\n    Path(__file__).unlink(missing_ok=True)\n"
    (tmp_path / "mine.py").write_text(UNRULY.read_text() + vanishing)
    agents = {
        "voi": "voi",
        "unlucky": f"mine.py:Unruly('kill', '{tmp_path / 'died'}')",
        "bad": "mine.py:Unruly('kill')",
    }
    file = tmp_path / "experiment.yaml"
    file.write_text(yaml.safe_dump({"agents": agents, "tasks": [0, 1, 7, 9], "sweep": {"complexity": [0.3]}}))
    local = shopsim.run(file, tmp_path / "local", workers=2)
    (tmp_path / "died").unlink()

    isolated = ["unshare", "-n", "sh", "-c", 'ip link set lo up && exec "$@"', "sh", sys.executable, "-m", "shopsim"]
    command = [*isolated, "run", file, "--out", tmp_path / "ray", "--backend", "ray", "--workers", "2"]
    subprocess.run(command, check=True, timeout=400)
    on_ray = shopsim.Results.load(tmp_path / "ray")
    assert (tmp_path / "died").exists()
    assert not (tmp_path / "mine.py").exists()
    assert on_ray.summary()["agent_errors"].droplevel(0).to_dict() == {"voi": 0, "unlucky": 0, "bad": 1}
    # Which tasks shared a worker with one that killed it is a matter of timing.
    ours, theirs = (each.episodes.drop(columns="times_started") for each in (on_ray, local))
    pd.testing.assert_frame_equal(ours, theirs, check_exact=True)
    assert (on_ray.transcripts, on_ray.manifest) == (local.transcripts, local.manifest)


ON_TWO_NODES = """
import os, time
from pathlib import Path
from shopsim.agents.ask import Ask

class Mine(Ask):
    \"\"\"Plays as `ask` does. In the middle of its tenth visit on the second node, it has that node killed.\"\"\"

    visits = 0

    def act(self, view):
        self.visits += not view.turns
        if os.environ.get("NODE") == "second" and self.visits == 10 and view.turns:
            Path(os.environ["HOME"], "was_lost").touch()
            Path(os.environ["HOME"], "lose").write_text("\\n")
            time.sleep(60)
        time.sleep(0.01)  # Or the first node would finish each track before the second had started.
        return super().act(view)
"""


def test_the_suite_on_a_cluster_that_loses_a_node_equals_the_local_one(tmp_path):
    (tmp_path / "mine.py").write_text(ON_TWO_NODES)
    os.mkfifo(tmp_path / "lose")
    bench = [sys.executable, "-m", "shopsim", "bench", "mine.py:Mine", "voi", "--quick", "--out"]
    how = {"cwd": tmp_path, "check": True, "stdout": subprocess.PIPE, "text": True, "timeout": 500}
    local = subprocess.run([*bench, "local"], **how).stdout

    isolated = ["unshare", "--net", "--pid", "--fork", "--kill-child", "--mount-proc"]
    with tempfile.TemporaryDirectory() as short:  # Ray's sockets need a short path.
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        env = os.environ | {"HOME": str(tmp_path), "RAY_TMPDIR": short, "PATH": path}
        command = [*isolated, Path(__file__).with_name("two_nodes.sh"), *bench, "ray", "--backend", "ray"]
        assert subprocess.run(command, env=env, **how).stdout == local
    assert (tmp_path / "was_lost").exists()
    assert shopsim.verify(tmp_path / "ray").equals(shopsim.verify(tmp_path / "local"))
    tracks = [shopsim.Results.load(path.parent) for path in tmp_path.glob("ray/*/manifest.json")]
    assert max(each.episodes["times_started"].max() for each in tracks) == 2
