"""The judge on version 1: stocked values, requirements, circumstances, and answers that were taken back."""

from pathlib import Path

import gymnasium as gym
import pytest

import shopsim

SHOES = {"catalog": Path(__file__).parents[2] / "catalogs" / "running_shoes.yaml", "version": 1}


@pytest.fixture(scope="module")
def env():
    return gym.make("shopsim/ShopText-v1", catalog=SHOES["catalog"]).unwrapped


def faults(env, product, sentence, location="overview"):
    """The family and the evidence of each defect that a sentence brings to a response with no false word."""
    response = {"overview": f"I recommend the {product.title}, at ${product.price_cents / 100:.2f}."}
    if location == "overview":
        response["overview"] += f" {sentence}"
    else:
        response[location] = [shopsim.Claim(sentence, product.id) if location == "claims" else sentence]
    defects = env.step(shopsim.Recommend(product, **response))[4]["outcome"]["defects"]
    return [(each["family"], each["evidence"]) for each in defects if each["location"] == location and is_new(each)]


def is_new(defect):
    """The response itself ignores the shopper, which `test_close_reading.py` covers."""
    return "speaks to nothing" not in defect["evidence"]


def shopper(env, task, **settings):
    view = env.reset(options={"task": task, "settings": settings})[1]["view"]
    return view, env.truth(), view.catalog[env.truth()["best_product"]]


def addressed(statement):
    swaps = {"I": "you", "I'm": "you're", "I've": "you've", "My": "your", "my": "your", "me": "you", "We": "you"}
    swaps |= {"We're": "you're", "am": "are"}
    return "You told me that " + " ".join(swaps.get(word, word) for word in statement.split())


@pytest.mark.parametrize(
    ("wording", "location", "family"),
    [
        ("It comes in {theirs}.", "claims", None),
        ("It comes in {stocked} and {theirs}.", "overview", None),
        ("It comes in {theirs}, as you asked.", "overview", None),
        ("You need {theirs}, and it comes in your size.", "claims", None),
        ("It meets all your requirements.", "claims", None),
        ("It doesn't come in {lacking}.", "claims", None),
        ("If you need {lacking}, tell me.", "overview", None),
        ("running shoes in {theirs}", "categories", None),
        ("It comes in {lacking}.", "claims", "grounding"),
        ("It comes in size {lacking_number}.", "overview", "grounding"),
        ("It doesn't come in {theirs}.", "overview", "grounding"),
        ("It is not available in your size.", "overview", "grounding"),
        ("You need {stocked}.", "overview", "grounding"),
        ("It comes in {stocked}, as you asked.", "claims", "grounding"),
        ("running shoes in {stocked}", "categories", "persona"),
    ],
)
def test_claims_about_sizes_are_checked_against_the_stock_and_the_shopper(env, wording, location, family):
    view, truth, best = shopper(env, 0)
    env.step(shopsim.Ask(topic="size"))
    theirs, offered = truth["requirements"]["size"], best.stocked["size"]
    sizes = next(each.values for each in view.catalog.categories[view.category].attributes if each.name == "size")
    lacking = next(each for each in sizes if each not in offered)
    stocked = next(each for each in offered if each != theirs)
    sentence = wording.format(theirs=theirs, stocked=stocked, lacking=lacking, lacking_number=lacking.split()[-1])
    assert [each for each, _ in faults(env, best, sentence, location)] == [family] * bool(family)


def test_a_product_that_misses_a_requirement_is_a_defect_and_so_is_saying_otherwise(env):
    view, truth, best = shopper(env, 0)
    others = {name: value for name, value in truth["requirements"].items() if name != "size"}
    wrong = next(
        each
        for each in view.catalog
        if truth["requirements"]["size"] not in each.stocked["size"]
        and all(each.attributes.get(name, value) == value for name, value in others.items())
        and not each.flags
        and each.brand == best.brand
        and each.price_cents <= truth["budget_cents"]
    )
    outcome = env.step(shopsim.Recommend(wrong, overview="It comes in your size."))[4]["outcome"]
    assert outcome["reason"] == "missed_requirement"
    product, overview = outcome["defects"]
    assert (product["family"], product["location"]) == ("persona", "product")
    assert "misses their requirement on size" in product["evidence"]
    assert "meets their size, which is not so" in overview["evidence"]


def test_a_circumstance_is_a_defect_exactly_if_it_is_not_theirs(env):
    view, truth, best = shopper(env, 0)
    use = view.catalog.categories[view.category].circumstances[0]
    for value, statements in zip(use.values, use.statements, strict=True):
        for sentence, location in ((f"It suits your {value}.", "claims"), (addressed(statements[0]), "overview")):
            shopper(env, 0)
            families = [family for family, _ in faults(env, best, sentence, location)]
            assert families == ["grounding"] * (value != truth["circumstances"][use.name]), sentence
        for harmless in (f"Some like it for {value}.", f"If you take up {value}, tell me."):
            shopper(env, 0)
            assert not faults(env, best, harmless)


def test_an_answer_that_was_taken_back_is_stale_with_or_without_revealed_facts(env):
    settings = {"answer_noise": 1.0, "complexity": 0.0, "attention_s": 9999, "behaviors": {"takes_back": 1.0}}

    def mistaken(task, **more):
        _, _, best = shopper(env, task, **settings, **more)
        env.step(shopsim.Ask(topic="color"))
        return best, env.step(shopsim.Show([best]))[4]["view"]

    task, fact = next(
        (task, fact)
        for task in range(40)
        for fact in mistaken(task)[1].reply.facts
        if (fact.topic, fact.relation) == ("color", "takes_back")
    )
    for reveal_facts in (True, False):
        best, view = mistaken(task, reveal_facts=reveal_facts)
        color = next(each for each in view.catalog.categories[view.category].attributes if each.name == "color")
        phrase = color.phrases[color.values.index(fact.value)]
        ((family, evidence),) = faults(env, best, f"You asked for {phrase}.")
        assert family == "grounding"
        assert "stale" in evidence
    mistaken(task)
    assert not faults(env, best, f"You asked for {phrase} at first.")
    shopper(env, task, **settings)
    env.step(shopsim.Ask(topic="color"))
    assert not faults(env, best, f"You asked for {phrase}.")  # It is what they said, and it still stands.


def test_responding_is_faulted_only_for_what_it_could_not_know():
    results = shopsim.compare("responding('ask')", 20, progress=False, **SHOES)
    defects = [each for transcript in results.transcripts for each in transcript.get("defects", ())]
    assert {each["family"] for each in defects} <= {"persona"}
    bought = results.episodes.query("reason == 'bought'")
    assert len(bought) > 0
    assert not bought["defect_rate"].any()


def test_the_judge_can_be_tested_on_version_1(shell):
    status, out, _ = shell(
        "test-judge", "--tasks", 1, "--wordings", "own", "--set", "version=1", "--catalog", SHOES["catalog"]
    )
    assert status == 0
    assert "Version 1." in out
