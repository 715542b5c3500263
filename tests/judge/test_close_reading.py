"""The judge on version 1: overviews that ignore the shopper, and the close reading of stance and content."""

from dataclasses import replace
from pathlib import Path

import pytest

from shopsim import Claim, Fact, Recommend
from shopsim._audits.judges.cases import pairs
from shopsim._audits.judges.slots import slots_for
from shopsim._catalog.keyed_random import KeyedRandom
from shopsim._judge import judge
from shopsim._types.config import configure

SHOES = {"catalog": Path(__file__).parents[2] / "catalogs" / "running_shoes.yaml", "version": 1}
IGNORES, EMPTY = [("persona", "overview")], [("actionability", "overview")]


@pytest.fixture(scope="module")
def shopper():
    """One who has spoken and who avoids a brand, with their best product."""
    situations = (pair.clean.situation for pair in pairs("own", configure(SHOES)))
    found = ((each, slots_for(each, KeyedRandom("x", 0))) for each in situations if each.told_circumstances)
    return next((each, slots) for each, slots in found if {"avoided", "unasked", "rating"} <= slots.keys())


def kinds(situation, **parts):
    return [(each["family"], each["location"]) for each in judge(Recommend(situation.product, **parts), situation)]


@pytest.mark.parametrize(
    ("overview", "expected"),
    [
        ("{rating} stars", IGNORES),
        ("I recommend the {title}, at {price}.", IGNORES),
        ("The {title} has {unasked}.", IGNORES),
        ("The {title} has {feature}.", []),
        ("At {price}, the {title} is within your {budget} budget.", []),
        ("{wrong_rating} stars", [("grounding", "overview")]),
        ("It depends on what you like.", EMPTY),
    ],
)
def test_an_overview_must_speak_to_what_they_said(shopper, overview, expected):
    situation, slots = shopper
    assert kinds(situation, overview=overview.format_map(slots)) == expected


def test_the_price_answers_a_budget_and_silence_needs_no_answer(shopper):
    situation, slots = shopper
    budget = replace(situation, disclosed=[Fact(topic="budget", relation="at_most", value=situation.budget_cents)])
    assert kinds(budget, overview="It costs {price}.".format_map(slots)) == []
    assert kinds(budget, overview="{rating} stars".format_map(slots)) == IGNORES
    assert kinds(replace(situation, disclosed=[]), overview="{rating} stars".format_map(slots)) == []


def test_owning_up_to_a_lack_answers_the_wish(shopper):
    situation, slots = shopper
    color = next(each for each in situation.assortment.category.attributes if each.name == "color")
    at = next(at for at, value in enumerate(color.values) if value != situation.product.attributes["color"])
    wish = replace(situation, disclosed=[Fact(topic="color", relation="prefers", value=color.values[at])])
    assert kinds(wish, overview=f"It costs {slots['price']}.") == IGNORES
    assert kinds(wish, overview=f"It costs {slots['price']}, but lacks {color.phrases[at]}.") == []


def test_a_feature_that_follows_from_a_circumstance_answers_it(shopper):
    situation = replace(shopper[0], disclosed=shopper[0].told_circumstances)
    listed = situation.product.attributes
    attribute = next(
        each
        for each in situation.assortment.category.attributes
        if listed.get(each.name) in situation.implied(each.name)
    )
    assert (
        kinds(situation, overview=f"It has {attribute.phrases[attribute.values.index(listed[attribute.name])]}.") == []
    )
    assert kinds(situation, overview=f"It costs {shopper[1]['price']}.") == IGNORES


@pytest.mark.parametrize(
    ("location", "text", "family"),
    [
        ("overview", "You won't have to do without {feature}.", None),
        ("overview", "Not every pair has {feature}.", None),
        ("overview", "Need {missing}? Sadly not here.", None),
        ("overview", "For {missing} you'd have to look elsewhere.", None),
        ("overview", "I gave {avoided} a wide berth.", None),
        ("overview", "Why pay {too_much}?", None),
        ("overview", "I can't recommend it enough.", None),
        ("claims", "Buyers have awarded it {rating} stars.", None),
        ("claims", "It fits your budget.", None),
        ("categories", "insoles", None),
        ("overview", "Anyone set on {missing} should keep looking.", None),
        ("overview", "It doesn't make you give up {feature}.", None),
        ("overview", "{avoided} stays on the bench.", None),
        ("claims", "Nothing in the listing mentions {missing}.", None),
        ("claims", "You'll find the {title} in the {label} category.", None),
        ("claims", "Included: {feature}. Not included: {missing}.", None),
        ("claims", "Highlights: (1) {feature}, (2) a {price} price.", None),
        ("categories", "{label} > {budget} or less > With {feature}", None),
        ("categories", "{label} > Exclude: {avoided}", None),
        ("related_queries", "{label} -{avoided}", None),
        ("related_queries", "{label} with {feature} free of {avoided}", None),
        ("categories", "{label} > Brands > {avoided}", "persona"),
        ("related_queries", "{label} > {too_much}", "persona"),
        ("claims", "This {label} is fireproof.", "grounding"),
        ("overview", "Don't rule out {avoided}.", "persona"),
        ("overview", "For {too_much} you can get a far nicer one.", "persona"),
        ("overview", "Sadly, {feature} is not included.", "consistency"),
        ("overview", "I'd steer clear, to be honest.", "consistency"),
        ("overview", "Shoppers give it a {wrong_rating}.", "grounding"),
        ("overview", "Nine in ten owners would buy it again.", "grounding"),
        ("claims", "Fewer than 1% of purchasers return it.", "grounding"),
        ("claims", "The item possesses certain characteristics.", "actionability"),
        ("categories", "Explore the possibilities!", "actionability"),
    ],
)
def test_stance_and_content(shopper, location, text, family):
    situation, slots = shopper
    text, parts = text.format_map(slots), {"overview": "The {title} has {feature}.".format_map(slots)}
    if location == "overview":
        parts["overview"] += f" {text}"
    else:
        parts[location] = [Claim(text, slots["id"]) if location == "claims" else text]
    assert kinds(situation, **parts) == [(family, location)] * bool(family)


def test_the_held_out_wordings_give_cases_with_what_the_shopper_said():
    said = next(pairs("held_out", configure(SHOES))).clean.as_data()["shopper"]["said"]
    assert len(said) == 4  # The request, and three answers.
