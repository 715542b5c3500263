"""Stopping a run in each way, and resuming it. These start many processes."""

import resource
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pandas as pd
import pytest
import yaml
from test_run import TESTS, UNRULY, run

import shopsim


def alive(process):
    status = Path(f"/proc/{process}/stat")
    return status.exists() and ") Z " not in status.read_text()


def test_a_run_resumes_after_a_kill_an_interrupt_and_a_full_disk(tmp_path):
    log, out, file = tmp_path / "log", tmp_path / "out", tmp_path / "slow.yaml"
    shutil.copy(TESTS / "unruly.py", tmp_path)
    file.write_text(yaml.safe_dump({"agents": {"slow": f"unruly.py:Unruly(log='{log}')"}, "tasks": 200}))
    command = [sys.executable, "-m", "shopsim", "run", file, "--out", out, "--workers", "1"]

    def played():
        return log.read_text().split() if log.exists() else []

    def hear_interrupts():  # A shell's background job inherits an order to ignore them.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    for stop, enough in ((signal.SIGKILL, 40), (signal.SIGINT, 80)):
        process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=hear_interrupts)
        while len(played()) < enough and process.poll() is None:
            time.sleep(0.02)
        process.send_signal(stop)
        assert "Traceback" not in process.communicate()[1]  # The pipe closes only once the worker has gone too.
        assert not alive(played()[-1])
    with pytest.raises(ValueError, match="has not finished"):
        shopsim.Results.load(out)

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (30_000, 30_000))

    full = subprocess.run(command, capture_output=True, text=True, preexec_fn=fill_the_disk)
    assert (full.returncode, "same command to resume" in full.stderr) == (2, True)

    log.unlink()
    resumed, whole = run(file, out), shopsim.compare({"slow": UNRULY}, 200, progress=False)
    assert 0 < len(played()) < 170
    pd.testing.assert_frame_equal(resumed.summary(), whole.summary(), check_exact=True)
    assert resumed.transcripts == whole.transcripts
    (tmp_path / "unruly.py").write_text((TESTS / "unruly.py").read_text() + "# edited")
    with pytest.raises(ValueError, match="py was edited"):
        run(file, out)


def test_episodes_that_a_cap_cut_short_are_played_at_the_next_run(provider, tmp_path):
    experiment = {"agents": [provider.named(usd_per_million=(10_000, 10_000))], "tasks": 2}
    assert run(experiment, tmp_path, workers=1, max_cost_usd=5).episodes["status"].tolist() == ["ok", "unfinished"]
    assert run(experiment, tmp_path, workers=1).episodes["status"].tolist() == ["ok", "ok"]
