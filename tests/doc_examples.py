"""The blocks of code in a page of the docs."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
BLOCK = re.compile(r"(<!-- not run: .+? -->\n)?^```(\w+) ?(\S*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def example_of(harness):
    """The one block on a harness's page."""
    ((*_, code),) = BLOCK.findall((ROOT / f"docs/harnesses/{harness}.md").read_text(encoding="utf-8"))
    return code
