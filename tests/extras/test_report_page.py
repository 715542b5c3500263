"""The report's page in headless Chromium."""

import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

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


def state(page):
    menus = {name: page.input_value(f"#{name}") for name in ("cell", "metric", "agent", "beside", "episode")}
    return menus, page.inner_text("main")


def choose_some(page):
    page.select_option("#cell", index=1)
    page.select_option("#metric", "reward")
    page.select_option("#agent", index=2)
    page.select_option("#beside", index=1)
    page.click("#next")


@pytest.mark.parametrize("scheme", ["file", "http"])
def test_going_back_and_following_a_link_both_restore_the_choices(swept, browser, scheme):  # noqa: F811
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=swept[1].parent)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page, other = browser.new_page(), browser.new_page()
        page.goto(swept[1].as_uri() if scheme == "file" else f"http://127.0.0.1:{server.server_port}/index.html")
        at_first = state(page)
        choose_some(page)
        page.click("nav a[href='#frontier']")
        chosen = state(page)
        page.click("#frontier a:text('PNG')")
        page.wait_for_url("**/frontier.png")
        page.go_back()
        page.wait_for_selector("#story .side")
        other.goto(page.url)
        assert state(page) == state(other) == chosen != at_first
        server.shutdown()


def test_an_address_that_names_nothing_shows_the_first_episode(plain, browser):  # noqa: F811
    page = browser.new_page()
    page.goto(f"{plain[1].as_uri()}?cell=9&agent=constructor&cause=<b>x</b>&shopper=<b>y</b>&beside=99")
    assert page.locator("#episode option:checked").inner_text().startswith("Task 0")
    assert "another shopper" in page.inner_text("#swapped")
    assert page.locator("#swapped b").count() == 0


def test_every_cause_of_loss_leads_to_transcripts_that_show_it(visit, tmp_path):
    results = shopsim.compare(["ask", "history", "random"], tasks=400, version=1, progress=False)
    page = visit(shopsim.report(results, tmp_path / "report"))
    assert page.locator(".bar a").count() == page.locator(".bar a[href]").count() > 20
    for part in page.locator(".bar a").all():
        cause, agent = part.get_attribute("title").partition(":")[0], part.locator("xpath=../preceding-sibling::*[1]")
        part.dispatch_event("click")
        assert page.inner_text("#story h4").startswith(agent.inner_text())
        shown = {"Broken constraint": "Alignment\n0.000", "Missed requirement": "misses a requirement"}
        assert shown.get(cause, f": {cause.lower()}.") in page.inner_text("#story")
    assert 0 < page.locator("#transcripts h2").bounding_box()["y"] < 200
    page.go_back()
    assert page.locator("#cause option:checked").inner_text() != cause


def test_two_agents_are_shown_with_one_shopper_and_a_swap_is_announced(plain, visit):
    page = visit(plain[1])
    page.select_option("#agent", label="ask")
    page.select_option("#beside", label="vqra")
    page.click("#next")
    assert page.locator(".side h4").all_inner_texts() == ["ask · Task 1", "vqra · Task 1"]
    left, right = (each.bounding_box() for each in page.locator(".side").all())
    assert left["y"] == right["y"] and left["x"] + left["width"] <= right["x"]

    swaps = []
    for cause in range(1, page.locator("#cause option").count()):
        before = page.inner_text(".side h4")
        page.select_option("#cause", index=cause)
        if page.locator(".side").count():
            swaps.append(page.inner_text(".side h4") != before)
            assert page.is_visible("#swapped") == swaps[-1]
        page.select_option("#cause", index=0)
    assert any(swaps)


@pytest.mark.parametrize("section", ["scores", "losses", "breakdowns", "transcripts"])
def test_the_cell_menu_does_not_move_the_page(swept, visit, section):
    page = visit(swept[1])
    page.click(f"nav a[href='#{section}']")
    before = page.locator(f"#{section} h2").bounding_box()["y"]
    for key in ("ArrowDown", "ArrowUp"):
        page.evaluate("document.getElementById('cell').focus()")
        was = page.input_value("#cell")
        page.keyboard.press(key)
        assert page.input_value("#cell") != was
        assert page.locator(f"#{section} h2").bounding_box()["y"] == pytest.approx(before, abs=1)


def test_a_scrolled_table_keeps_its_labels(swept, visit):
    page = visit(swept[1], 360)
    page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
    shifts = page.evaluate("""[...document.querySelectorAll('.scroll:has(thead)')]
      .filter((box) => box.offsetParent).map((box) => {
        box.style.maxHeight = '150px';
        box.scrollTo(1e4, 1e4);
        const [own, row, head] = [box, box.querySelector('tbody th'), box.querySelector('thead th')]
          .map((each) => each.getBoundingClientRect());
        return [box.scrollLeft > 0, Math.round(row.left - own.left), Math.round(head.top - own.top)];
    })""")
    assert sum(is_scrolled for is_scrolled, *_ in shifts) > 2
    assert {tuple(each[1:]) for each in shifts} == {(0, 0)}
