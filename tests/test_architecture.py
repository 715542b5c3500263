"""The layout that `docs/architecture.md` describes."""

import subprocess
import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_the_import_contracts_hold():
    linted = subprocess.run(
        [Path(sys.executable).with_name("lint-imports"), "--no-cache"], cwd=ROOT, capture_output=True, text=True
    )
    assert linted.returncode == 0, linted.stdout


def test_no_folder_has_over_twenty_files():
    folders = Counter(path.parent for path in (ROOT / "shopsim").rglob("*.py"))
    assert len(folders) > 20
    assert max(folders.values()) <= 20, folders.most_common(1)
