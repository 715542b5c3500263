"""Every table of a report, typeset by pdflatex on a page whose text is 6.5 inches wide."""

import re
import subprocess

import hostile
import pytest

import shopsim
from shopsim._report.tables import TABLES

pytestmark = pytest.mark.filterwarnings("ignore::shopsim._world.world.CatalogWarning")
LONG = (
    "llm(model='openai/WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW', native_tools=True, max_results=5)"
)


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tables")
    shopsim.report(shopsim.compare(None, 20, version=1, progress=False), folder / "plain")
    experiment = {
        "agents": {LONG: "responding('mediator')", "memory": "memory(profile=True)", "oracle": "oracle"},
        "tasks": 4,
        "settings": {"version": 1, "visits": 3, "marketplace": True, "defect_price": 0.1},
        "sweep": {"history_noise": [0, 1], "costs.explain_topic_s": [1, 9.5], "styles": ["novice,expert,terse,chatty"]},
    }
    shopsim.report(shopsim.run(experiment, folder / "sweep", progress=False), folder / "swept")
    shopsim.report(hostile.run(folder, tasks=4), folder / "hostile")
    return sorted(folder.glob("*/tables/*.tex"))


@pytest.mark.parametrize(("size", "font"), [("10pt", ""), ("12pt", ""), ("11pt", r"\usepackage{times}")])
def test_every_table_fits_the_page(tables, tmp_path, size, font):
    assert {path.stem for path in tables} == set(TABLES)
    body = "".join(f"\\input{{{path}}}\\clearpage\n" for path in tables)
    head = rf"\documentclass[{size}]{{article}}\usepackage{{booktabs}}{font}\textwidth=6.5in\textheight=9in"
    (tmp_path / "all.tex").write_text(rf"{head}\begin{{document}}{body}\end{{document}}")
    command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "all.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout[-2000:]
    assert re.findall(r"Overfull.*", done.stdout) == []


def test_the_scores_of_the_baselines_are_one_table(tables):
    (text,) = (path.read_text() for path in tables if path.parts[-3:] == ("plain", "tables", "summary.tex"))
    assert (text.count(r"\begin{tabular}"), "Scored: 20 each. Failed: 0 each." in text) == (1, True)


def test_the_tables_mark_the_references_and_say_return(tables):
    for path in (path for path in tables if path.parts[-3] == "plain"):
        for text in (path.read_text(), path.with_suffix(".md").read_text()):
            assert not re.search(r"oracle(?!†|\\textsuperscript)|reward", text)
            assert "Uses hidden state" in text
