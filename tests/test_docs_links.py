import re
from pathlib import Path

import typer

import shopsim
from shopsim._cli.app import app

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "experiments/README.md", *ROOT.glob("docs/**/*.md")]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    links = [
        (page, *link)
        for page in PAGES
        for link in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    ]
    targets = [(page.name, page.parent / path if path else page, anchor) for page, path, anchor in links]
    assert len(targets) > 80
    assert [each for each in targets if not each[1].exists() or (each[2] and each[2] not in anchors(each[1]))] == []


def test_all_that_is_public_is_listed():
    listed, settings = ((ROOT / "docs" / name).read_text(encoding="utf-8") for name in ("api.md", "environment.md"))
    commands = [f"shopsim {name}" for name in typer.main.get_command(app).commands]
    assert [name for name in (*shopsim.__all__, *commands) if not re.search(rf"`{name}\b", listed)] == []
    assert [name for name in shopsim.Config.model_fields if f"| `{name}` |" not in settings] == []
