"""The report's page in headless Chromium."""

import shutil
import subprocess
import sys

import hostile
import pandas as pd
import pytest
from chromium import browser  # noqa: F401

import shopsim

pytestmark = pytest.mark.filterwarnings("ignore::shopsim._world.world.CatalogWarning")


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plain")
    results = shopsim.compare(["ask", "vqra", "browse"], tasks=12, out=folder, progress=False)
    done = subprocess.run([sys.executable, "-m", "shopsim", "report", folder], capture_output=True, text=True)
    assert (done.returncode, done.stdout.strip()) == (0, str(folder / "report/index.html")), done.stderr
    return results, folder / "report/index.html"


@pytest.fixture(scope="module")
def swept(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hostile")
    return hostile.run(folder, tasks=12), shopsim.report(folder / "run")


@pytest.fixture
def visit(browser, tmp_path):  # noqa: F811
    """Opens a copy of the page that has no other file beside it. Afterwards, it must have asked for nothing more."""
    context, alone = browser.new_context(offline=True), tmp_path / "alone.html"
    requests, complaints = [], []

    def visit(path, width=1280):
        shutil.copy(path, alone)
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": 800})
        page.on("request", lambda request: requests.append(request.url))
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", lambda error: complaints.append(str(error)))
        page.goto(alone.as_uri())
        return page

    yield visit
    context.close()
    assert {url for url in requests if not url.startswith("data:")} == {alone.as_uri()}
    assert complaints == []


def test_the_browser_steps_through_episodes_with_the_truth_beside_each_turn(plain, visit, text):
    results, path = plain
    page = visit(path)
    assert page.locator("#episode option").count() == 36 and page.is_disabled("#previous")
    page.select_option("#agent", label="ask")
    page.click("#next")
    page.click("#next")
    page.click("#previous")
    assert page.locator("#episode option:checked").inner_text().startswith("Task 1 · ask")
    opening, _ = text.reset(options={"task": 1, "settings": {"split": "test"}})
    assert page.locator(".turn .shopper span").first.inner_text() in opening
    assert text.truth()["best_product"] in page.inner_text("aside")
    alignment = results.episodes.query("agent == 'ask' and task == 1")["alignment"].item()
    assert page.locator(".turn").count() == page.locator(".turn .hidden-truth").count() == 4
    assert f"scores {alignment:.2f}" in page.locator(".turn .hidden-truth").last.inner_text()
    said, truth = (each.bounding_box() for each in page.locator(".turn").first.locator("> div").all())
    assert said["y"] == truth["y"] and said["x"] < truth["x"]

    page.select_option("#agent", label="browse")
    assert page.locator("#episode option:checked").inner_text().startswith("Task 1 · browse")
    assert "Alone:" in page.inner_text(".stored")


def test_the_choices_of_cell_and_metric_change_the_tables(swept, visit):
    results, path = swept
    page = visit(path)
    page.select_option("#cell", label="history_noise = 1")
    page.select_option("#metric", "reward")
    assert set(page.locator(".cell:visible").all_inner_texts()) == {"history_noise = 1"}
    cell = results.cells()[1][1]
    first, second = cell.summary().index[:2]
    shown = page.locator("#differences .grid:visible tbody tr").first.locator("td").nth(1).inner_text()
    assert shown.replace("\N{MINUS SIGN}", "-").startswith(f"{cell.paired(first, second)['difference']['reward']:+.3f}")


def test_every_link_leads_to_a_file_and_the_tables_have_every_cell(swept, visit):
    results, path = swept
    links = visit(path).evaluate("[...document.querySelectorAll('.files a')].map((link) => link.getAttribute('href'))")
    assert set(links) == {file.relative_to(path.parent).as_posix() for file in path.parent.glob("*/*")}
    assert len(links) == 5 * 2 + 6 * 3
    table, summary = pd.read_csv(path.parent / "tables/summary.csv"), results.summary().reset_index()
    for column in ("history_noise", "gain_per_min"):
        assert table[column].tolist() == pytest.approx(summary[column].tolist())


def test_hostile_text_stays_text(swept, visit):
    page = visit(swept[1])
    assert page.title() == page.inner_text("h1") == hostile.QUESTION
    page.select_option("#agent", label=hostile.MARKUP)
    page.select_option("#outcome", label="bought")
    for place in (".turn .agent", ".turn:last-child .agent", "aside"):  # The agent's words, then a product's title.
        assert any("onerror" in words for words in page.locator(place).all_inner_texts())
    page.select_option("#outcome", label="any failure")
    assert hostile.MARKUP in page.inner_text(".error")
    page.select_option("#agent", label=hostile.FORMULA)
    assert "No sampled episode matches" in page.inner_text("#story")
    assert page.evaluate("[window.hacked, document.querySelectorAll('[onerror]').length]") == [None, 0]


@pytest.mark.parametrize("width", [1280, 360])
def test_figures_draw_and_nothing_spills_over_the_edge(plain, swept, visit, width):
    for (_, path), figures in ((plain, 1), (swept, 3)):
        page = visit(path, width)
        page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
        assert page.evaluate("[...document.images].map((image) => image.naturalWidth > 0)") == [True] * figures
        assert page.evaluate("document.documentElement.scrollWidth") == width


def test_changing_the_agent_stays_with_the_same_visit(visit, tmp_path):
    results = shopsim.compare(["ask", "history"], tasks=2, visits=3, progress=False)
    page = visit(shopsim.report(results, tmp_path / "report"))
    assert page.locator("#visits img").evaluate("image => image.naturalWidth") > 0
    page.select_option("#agent", label="ask")
    page.click("#next")
    page.select_option("#agent", label="history")
    assert page.locator("#episode option:checked").inner_text().startswith("Task 0, visit 2 · history")
    assert "Days since visit 1" in page.inner_text("#story")
