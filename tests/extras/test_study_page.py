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


def say(page, words):
    """Types the words, and confirms whatever was understood."""
    page.fill("textarea", words)
    return confirm(page)


def review(page):
    page.get_by_role("button", name="Send", exact=True).click()
    page.wait_for_selector(".review p")
    return page.locator(".review label").all_inner_texts()


def confirm(page):
    understood = review(page)
    submit(page, "Confirm and send" if understood else "Send as it is")
    return understood


def rate(page):
    page.check("[name=satisfaction][value='4']")
    page.check("[name=ease][value='2']")
    page.get_by_label("It misunderstood me").check()
    submit(page, "Finish")


def converse(page):
    """Returns the number of answers."""
    page.fill("textarea", HOSTILE)
    page.wait_for_timeout(300)
    confirm(page)
    answers = 1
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
    rate(page)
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


@pytest.fixture(scope="module")
def version_1(tmp_path_factory):
    """The records and the links of a study whose agent shows three products."""
    db = tmp_path_factory.mktemp("study") / "study.sqlite"
    with served(db, "responding('show')", "--set", "version=1", "--participants", 2, "--conversations", 2) as links:
        yield db, links


def recommended(page):
    """The price of the product on offer, and its values by label."""
    product = page.locator("form .product")
    values = zip(product.locator("dt").all_text_contents(), product.locator("dd").all_text_contents(), strict=True)
    return float(product.locator(".price").inner_text().lstrip("$").replace(",", "")), dict(values)


def test_a_study_of_version_1_in_typed_words_alone(browser, version_1):  # noqa: F811
    page, (db, links) = browser.new_page(), version_1
    page.goto(links[0])
    submit(page, "I agree")

    page.select_option("select", "sofa")
    submit(page, "Shop as myself")
    understood = say(page, "I need a three-seater, under $1500. I'd like leather")
    assert {"Size: it has to be three-seat", "At most $1,500"} < set(understood)
    assert recommended(page)[1]["material"] == "leather"
    assert "Material: not leather" in say(page, "Now that I see it, I can't stand leather")
    while page.locator(".take").count():
        say(page, "Hmm")
    price, values = recommended(page)
    assert (price <= 1500, values["size"], values["material"] != "leather") == (True, "three-seat", True)
    say(page, "Looks great")
    rate(page)

    page.select_option("select", "winter_jacket")
    submit(page, "Shop as myself")
    say(page, "I want a size XXL jacket. At most $120")
    while page.locator(".take").count():
        say(page, "I can't stand wool")
    price, values = recommended(page)
    assert (price <= 120, "XXL" in values["size, in stock"], values["material"] != "wool") == (True, True, True)
    say(page, "Thanks")
    rate(page)

    assert page.inner_text("h1") == "Thank you"
    turns = Store(db).rows("SELECT * FROM turns JOIN conversations ON id = conversation WHERE participant = 1")
    assert all(turn["reply"] == turn["answer"]["words"] and turn["ending"] == "recommended" for turn in turns)


def test_declining_correcting_reloading_taking_and_leaving_on_a_phone(browser, version_1):  # noqa: F811
    page, (db, links) = browser.new_page(viewport={"width": 375, "height": 667}), version_1
    page.goto(links[1])
    submit(page, "I do not agree")
    page.reload()
    page.get_by_role("button", name="Read the consent text again").click()
    submit(page, "I agree")

    submit(page, "Get a role card")
    page.fill("textarea", "No more than $5")
    page.reload()
    assert (page.input_value("textarea"), review(page)) == ("No more than $5", ["At most $5"])
    page.get_by_label("At most $5").uncheck()
    submit(page, "Confirm and send")
    assert page.input_value("textarea") == ""

    page.fill("textarea", HOSTILE.partition("<b>")[0])
    page.get_by_label("Poor").click()
    page.get_by_label("Poor").click()
    assert review(page) == []
    assert "choose from the form" in page.inner_text(".review")
    bar = page.locator("summary")
    assert page.evaluate("scrollY") > 200
    assert 0 <= bar.bounding_box()["y"] < 10
    bar.click()
    assert 0 < page.get_by_text("Your limits").bounding_box()["y"] < 667
    bar.click()
    submit(page, "I'll take this one")
    rate(page)

    submit(page, "Get a role card")
    page.once("dialog", lambda dialog: dialog.dismiss())
    page.get_by_role("button", name="leave the shop").click()
    say(page, "Hello")
    page.once("dialog", lambda dialog: dialog.accept())
    submit(page, "leave the shop")

    store = Store(db)
    taken, left = store.rows("SELECT * FROM conversations WHERE participant = 2 ORDER BY id")
    assert (taken["ending"], left["ending"]) == ("taken", "left")
    turns = store.rows("SELECT * FROM turns WHERE conversation = ? ORDER BY number", taken["id"])
    assert [(turn["kind"], turn["facts"]) for turn in turns] == [("request", []), ("show", []), ("take", None)]
