"""A real Ray, started privately. It runs in a network namespace that has only loopback, so this needs root."""

import subprocess
import sys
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
    pd.testing.assert_frame_equal(on_ray.episodes, local.episodes, check_exact=True)
    assert (on_ray.transcripts, on_ray.manifest) == (local.transcripts, local.manifest)
