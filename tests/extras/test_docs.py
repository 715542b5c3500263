"""The examples of each page, in order, in an empty folder. A block whose fence names a file is saved as that file.

The lines of a `text printed` block must be among those that the example before it printed.
"""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from doc_examples import BLOCK, PAGES


def examples(page):
    found = BLOCK.findall(page.read_text(encoding="utf-8"))
    return [
        (kind, name, code) for skipped, kind, name, code in found if not skipped and (name or kind in ("sh", "python"))
    ]


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path):
    # What an example installs goes into a folder of its own, which only this page's examples see.
    own = {"PIP_PREFIX": tmp_path / ".local", "MINARI_DATASETS_PATH": tmp_path / ".minari"}
    site = tmp_path / ".local/lib/python{}.{}/site-packages".format(*sys.version_info)
    env = os.environ | {name: str(path) for name, path in own.items()}
    env["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{env['PATH']}"
    env["PYTHONPATH"] = os.pathsep.join(map(str, (site, tmp_path / "careful/src")))
    script, done = "", None
    for kind, name, code in examples(page):
        if name == "printed":
            printed = [line.split() for line in done.stdout.splitlines()]
            assert [line for line in code.splitlines() if line.split() not in printed] == [], done.stdout
            continue
        if name:
            (tmp_path / name).write_text(code, encoding="utf-8")
            continue
        script += code * (kind == "python")  # Later blocks may use what earlier ones made.
        command = [sys.executable, "-c", script] if kind == "python" else ["bash", "-eo", "pipefail", "-c", code]
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        assert done.returncode == 0, f"{code}\n{done.stderr}"
