"""A whole study in headless Chromium."""

import pytest
from chromium import browser  # noqa: F401
from participants import served

from shopsim._study.store import Store

HOSTILE = "<img src=x onerror=\"document.title='run'\"><b>chair</b>"


def submit(page, name):
    at = page.get_attribute("main", "data-at")
    page.get_by_role("button", name=name).click()
    page.wait_for_selector(f'main:not([data-at="{at}"])')
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def converse(page):
    """Returns the number of answers."""
    page.fill("textarea", HOSTILE)
    page.wait_for_timeout(300)
    answers = 0
    while not page.locator("[name=satisfaction]").count():
        for group in page.locator("form fieldset").all():
            group.locator("input").first.check()
        for menu in page.locator("form select").all():
            menu.select_option(index=1)
        for amount in page.locator("[name=amount]").all():
            amount.fill("450")
        submit(page, "Send")
        answers += 1
    page.reload()
    assert page.locator(".bubble.mine").first.inner_text() == HOSTILE
    assert (page.locator("main img, main b").count(), page.title()) == (0, "Shopping study")
    page.check("[name=satisfaction][value='4']")
    page.check("[name=ease][value='2']")
    page.get_by_label("It misunderstood me").check()
    submit(page, "Finish")
    return answers


@pytest.mark.parametrize("width", [1280, 360])
def test_a_person_completes_a_study(browser, tmp_path, width):  # noqa: F811
    page, errors, addresses = browser.new_page(viewport={"width": width, "height": 800}), [], []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: addresses.append(request.url))
    with served(tmp_path / "study.sqlite", "--participants", 1) as (link,):
        page.goto(link)
        assert "voluntary" in page.inner_text(".consent")
        submit(page, "I agree")
        answers = 0
        for button in ("Get a role card", "Shop as myself", "Get a role card"):
            page.select_option("select", "office_chair")
            submit(page, button)
            answers += converse(page)
        assert page.inner_text("h1") == "Thank you"

        store = Store(tmp_path / "study.sqlite")
        rows, turns = store.rows("SELECT * FROM conversations"), store.rows("SELECT * FROM turns")
        assert [(row["mode"], row["ending"], row["satisfaction"], row["complaints"]) for row in rows] == [
            (mode, "recommended", 4, ["misunderstood"]) for mode in ("card", "own", "card")
        ]
        assert (len({row["agent"] for row in rows}), len(turns)) == (3, answers)
        assert all(turn["seconds"] >= 0.3 for turn in turns if turn["kind"] == "request")

        page.on("dialog", lambda dialog: dialog.accept())
        submit(page, "Withdraw")
        assert store.rows("SELECT * FROM turns") == []
    assert errors == []
    assert all(address.startswith(link.partition("/p/")[0]) for address in addresses)
