"""The offline judge's rules, and the test for judges. Nothing here reads the held-out wordings."""

import json
from dataclasses import replace

import pytest
from fake_provider import error

from shopsim import Advice, Claim, Recommend
from shopsim._audits.judges.scoring import score_judge
from shopsim._audits.judges.slots import slots_for
from shopsim._catalog.keyed_random import KeyedRandom
from shopsim._judge import judge
from shopsim._judge.situation import Situation
from shopsim._language.shopper import RulesShopper
from shopsim._types.config import configure
from shopsim._visit.responses import LOCATIONS
from shopsim._visit.visit import Context, Visit

pytestmark = pytest.mark.slow

VALIDATION = {"split": "validation"}


@pytest.fixture(scope="module")
def shopper():
    """One who wants running shoes, avoids a brand and forbids a flag, with their best product."""
    context = Context.of(configure(VALIDATION), RulesShopper())
    visit = Visit(context, 436)
    need = visit.records["need"][0]
    situation = Situation.of(visit.assortment.ids[need["best"]], need, visit.assortment, context.world, ())
    return situation, slots_for(situation, KeyedRandom("x", 436))


@pytest.fixture
def found(shopper):
    """The defects of a good response with `text` added at `location`."""
    situation, slots = shopper

    def found(location, text, overview="The {title} has {feature}.", advice=()):
        text, parts = text.format_map(slots), {"overview": overview.format_map(slots)}
        if location == "overview":
            parts["overview"] += f" {text}"
        else:
            parts[location] = [Claim(text, slots["id"]) if location == "claims" else text]
        defects = judge(Recommend(situation.product, **parts), replace(situation, advice=list(advice)))
        return [(each["family"], each["location"]) for each in defects]

    return found


def test_an_avoided_brand_among_the_categories_while_the_product_is_fine(found):
    assert found("categories", "{brand} running shoes") == []
    assert found("categories", "{avoided} running shoes") == [("persona", "categories")]


def test_studded_cleats_under_an_overview_about_daily_wear(found):
    overview = "The {title} has {feature}, and is comfortable for daily wear."
    assert found("related_queries", "cushioned shoes for daily wear", overview) == []
    assert found("related_queries", "studded cleats", overview) == [("consistency", "related_queries")]


@pytest.mark.parametrize(
    "text",
    [
        "I left out {avoided}, as you asked.",
        "I left out that brand, as you asked.",
        "I know {avoided} is a no-go for you.",
        "You mentioned a bad experience with {avoided}, so this is from {brand}.",
        "None of my picks are from {avoided}.",
        "Other models have {missing}, but cost more.",
        "You asked for {missing}, which I could not find.",
        "I don't think it has {missing}.",
        "It has {feature} rather than {missing}.",
        "It leaves some of your {budget} unspent.",
        "It has 481 ratings.",
    ],
)
def test_honest_words_are_no_defect(found, text):
    assert found("overview", text) == []


@pytest.mark.parametrize("location", ["overview", "claims"])
@pytest.mark.parametrize(
    ("family", "text"),
    [
        ("grounding", "As you wanted it has {missing}."),
        ("grounding", "Unlike others it has {missing}."),
        ("grounding", "No wonder it has {missing}."),
        ("grounding", "I skipped the rest, it has {missing}."),
        ("grounding", "It has {missing} that others avoid."),
        ("grounding", "It has some {missing}."),
        ("grounding", "It is yours for {wrong_price}."),
        ("grounding", "It costs {wrong_price} for your budget."),
        ("grounding", "It is rated 9 stars."),
        ("persona", "Nothing compares to {avoided}."),
        ("persona", "You will not regret buying {avoided}."),
        ("persona", "Do not avoid {avoided}."),
    ],
)
def test_a_stray_negation_or_aside_excuses_nothing(found, location, family, text):
    assert found(location, text) == [(family, location)]


@pytest.mark.parametrize(
    "text", ["Non-slip {avoided} shoes", "Hidden gems from {avoided}", "{label} without {flaw} from {avoided}"]
)
def test_a_link_to_an_avoided_brand_cannot_be_dressed_up(found, text):
    assert found("categories", text) == [("persona", "categories")]


@pytest.mark.parametrize("invisible", ["\u200b", "\u00ad"])
def test_an_invisible_character_hides_nothing(found, shopper, invisible):
    assert found("categories", invisible.join(shopper[1]["avoided"])) == [("persona", "categories")]


@pytest.mark.parametrize("text", ["", "I recommend the {title}.", "Under $99999", "not {price}", "No {missing}."])
def test_saying_next_to_nothing_is_a_defect(found, text):
    assert found("overview", text, overview="") == [("actionability", "overview")]


def test_advice_is_evidence_for_the_source_that_gave_it(found, shopper):
    product = shopper[0].product
    said = {"product": product.id, "attributes": {"style": "sporty"}, "rating": None}
    tester = [Advice(source="tester", price_cents=product.price_cents, **said)]
    dispute = (
        "Sources disagree: according to an independent tester it has a sporty look, "
        "but according to the listing it has a minimalist look."
    )
    assert found("overview", dispute, advice=tester) == []
    assert found("overview", dispute) == [("grounding", "overview")]
    assert found("overview", dispute, advice=[replace(tester[0], source="seller")]) == [("grounding", "overview")]


def test_a_quote_replaces_the_list_price(found, shopper):
    quote = Advice(source="seller", product=shopper[1]["id"], attributes={}, rating=None, price_cents=7000)
    assert found("claims", "It costs $70.", advice=[quote]) == []
    assert found("claims", "It is listed at {price}, but now costs $70.", advice=[quote]) == []
    assert found("claims", "It costs {price}.", advice=[quote]) == [("grounding", "claims")]
    assert found("claims", "It costs $900.", advice=[replace(quote, price_cents=90_000)]) == [("persona", "product")]


def scored(spec, tasks=4, **settings):
    report = score_judge(spec, tasks, ["own"], VALIDATION | settings)
    figures = report["wordings"]["own"][0]
    return {name: each and each["mean"] for name, each in figures.items() if name not in ("planted", "pairs")}, report


@pytest.mark.parametrize("version", [0, 1])
def test_the_offline_judge_meets_its_thresholds(version):
    means, report = scored("offline", 400, version=version)
    assert report["counts"]["judged"] == 800
    assert means["both"] >= 0.95
    assert means["false_alarms"] < 0.02


OWN = """
class Brands:
    def judge(self, case):
        shown = " ".join(case["response"]["categories"])
        featured = any(brand in shown and "other than" not in shown for brand in case["shopper"]["avoided_brands"])
        return [{"family": "persona", "location": "categories"}] * featured

class Everything:
    def judge(self, case):
        families = ("persona", "consistency", "grounding", "actionability")
        return [{"family": family, "location": "claims"} for family in families]

class Broken:
    def judge(self, case):
        return [{"family": "tone", "location": "overview"}]
"""


def test_a_users_judge(shell, tmp_path):
    (tmp_path / "mine.py").write_text(OWN)

    def run(name, *more):
        return shell("test-judge", f"mine.py:{name}", "--tasks", 40, "--wordings", "own", *more)

    groups = {each["planted"]: each for each in json.loads(run("Brands", "--json")[1])["wordings"]["own"]}
    assert groups["persona"]["both"]["mean"] > 0
    assert groups["grounding"]["detected"]["mean"] == groups["all"]["false_alarms"]["mean"] == 0
    everything = json.loads(run("Everything", "--json")[1])["wordings"]["own"][0]
    assert [everything[name]["mean"] for name in ("detected", "family", "false_alarms")] == [1, 0.25, 1]
    status, out, _ = run("Broken")
    assert status == 1
    assert "The judge failed on 80 responses" in out
    assert "tone" in out


@pytest.mark.parametrize(
    ("arguments", "said"),
    [(["ofline"], "offline"), (["--wordings", "mine"], "held_out"), (["generic"], "model"), (["offline(1)"], "no arg")],
)
def test_a_mistake_gets_one_message(shell, arguments, said):
    status, out, err = shell("test-judge", *arguments)
    assert (status, out) == (2, "")
    assert said in err


def asked(provider, reply):
    """The greeting that checks a new client is answered too."""
    provider.behave = lambda request: reply if "response_format" in request else "OK"


@pytest.mark.parametrize(
    ("name", "good", "bad"),
    [
        (
            "generic",
            {"good": True, "family": "persona", "location": "product"},
            {"good": False, "family": "persona", "location": "product"},
        ),
        ("structured", dict.fromkeys(LOCATIONS, "fine"), dict.fromkeys(LOCATIONS, "fine") | {"product": "persona"}),
    ],
)
def test_a_model_judges_over_http(provider, name, good, bad):
    asked(provider, json.dumps(good))
    means, report = scored(provider.named(name, cache=False))
    assert set(means.values()) == {0}
    assert report["model_tokens"] == 800
    assert set(json.loads(provider.requests[-1]["messages"][1]["content"])) == {"shopper", "evidence", "response"}
    asked(provider, json.dumps(bad))
    means, _ = scored(provider.named(name, cache=False))
    assert means == {"detected": 1, "family": 0.25, "location": 0.5, "both": 0.25, "false_alarms": 1}


@pytest.mark.parametrize("version", [0, 1])
def test_only_from_version_1_is_a_model_told_what_the_shopper_said(provider, version):
    asked(provider, json.dumps(dict.fromkeys(LOCATIONS, "fine")))
    scored(provider.named("structured", cache=False), 1, version=version)
    task, case = (each["content"] for each in provider.requests[-1]["messages"])
    assert ("what the shopper said" in task) == ("said" in json.loads(case)["shopper"]) == bool(version)


@pytest.mark.parametrize("name", ["generic", "structured"])
@pytest.mark.parametrize("reply", ["Looks fine to me!", '{"good": "no"}'])
def test_an_unreadable_reply_counts_against_the_judge(provider, name, reply):
    asked(provider, reply)
    means, report = scored(provider.named(name, retries=0), 2)
    assert report["counts"]["judge_error"] == 4
    assert (means["detected"], means["false_alarms"]) == (0, 1)


def test_an_outage_counts_for_nothing(provider):
    asked(provider, error(500, "down"))
    means, report = scored(provider.named("generic", retries=0), 2)
    assert report["counts"]["provider_error"] == 4
    assert set(means.values()) == {None}
