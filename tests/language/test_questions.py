"""Understanding free-text questions. The questions and their topics are model-written and model-labelled."""

import time
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shopsim._catalog.documents import PACKAGE
from shopsim._catalog.generate import generate
from shopsim._language.agent_words import buying_guide, question_for
from shopsim._language.questions import understand
from shopsim._language.shopper import RulesShopper
from shopsim._types.catalog import Attribute, Category, FrozenDict


def attribute(name, values, *, scale="nominal", synonyms=()):
    label = name.replace("_", " ")
    return Attribute(
        name=name,
        label=label,
        kind="search",
        scale=scale,
        values=tuple(values),
        phrases=tuple(f"{value} {label}" for value in values),
        synonyms=synonyms,
        value_synonyms=((),) * len(values),
        guide="",
    )


SCRATCH = Category(
    name="standing_desk",
    label="standing desk",
    phrase="a standing desk",
    synonyms=("desk",),
    uses=(),
    attributes=(
        attribute("color", ["black", "white", "gray"]),
        attribute("material", ["leather", "bamboo", "carbon fiber"]),
        attribute("motor_noise", ["low", "medium", "high"], scale="ordinal"),
        attribute("edge_padding", ["medium", "soft", "firm"], scale="ordinal"),
        attribute("storage", ["16 GB", "32 GB"], scale="graded", synonyms=("memory",)),
        attribute("posture", ["standing", "perching"]),
        attribute("foldable", ["yes", "no"]),
        attribute("style", ["modern", "retro"]),
    ),
    brands=("Norvane", "Café Oak"),
    flags=FrozenDict(),
    currency="$",
)


@pytest.fixture(scope="module")
def categories():
    return [product_set.category for product_set in generate(PACKAGE / "catalogs").product_sets]


CASES = {
    "color": [
        *(
            "Which colours do you like?",
            "black or white?",
            "Grey?",
            "A black motor?",
            "maybe purple",
            "favorite colr?",
            "balck?",
        ),
        *("What matters most about the color?", "Hi! What a lovely gift. Which color?", "Since it's a gift, what hue?"),
        *("We have black and white. Which do you prefer?", "Do you want a soft color?", "What color standing desk?"),
    ],
    "material": [
        *("what about leather?", "What should it be made of?", "carbon fibre?", "any prefered materail"),
        *("This one is bamboo. Is that fine?", "If it's leather, would that work?"),
    ],
    "motor_noise": ["Does noise bother you?", "low or medium?", "medium?", "Is medium enough?", "motor_noise"],
    "edge_padding": ["medium or firm?", "medium padding?", "For edge padding, is medium fine?", "Something softer?"],
    "storage": ["16 GB?", "is 16gb ok", "How much storage?", "Is under 32 GB fine?", "How much memory would you need?"],
    "posture": ["standing or perching?"],
    "foldable": ["Should it be foldable?"],
    "style": ["What look are you going for?", "modren or retro"],
    "budget": [
        *("under $25?", "is 50 to 100 euros ok?", "how much would you spend", "How much?", "Is 200€ too much?"),
        *("between 100 and 200?", "Is your budget high or low?", "whats ur budgit", "Do you have a firm budget?"),
        *("Black, got it. What can you afford?", "Let me look at what would fit your price range.", "$16?"),
    ],
    "brand": ["Norvane?", "Do you like cafe oak?", "Any manufacturers to avoid?", "Which make do you trust?"],
    "household": ["Any kids or pets?", "Who do you live with?", "Do you have small children?", "Got a dog?"],
    "ethics": ["Are you vegan?", "Is vegan leather a must?", "Does sustainability matter?", "Must it be recyclable?"],
    "occasion": ["Is it a gift?", "Who is the desk for?", "Are you replacing one?", "For yourself or someone else?"],
    "priorities": [
        *("What matters most?", "any other requirements?", "Can you be more specific", "What are you looking for?"),
        *("Black it is. Anything else?", "What kind of standing desk do you have in mind?", "Any must-haves?"),
    ],
    "color budget": ["What's your budget, and which color?", "black, under $200?", "Budget? Color?"],
    "color material brand": ["A white leather one from Norvane?"],
    "material budget": ["There is leather and bamboo. Which do you prefer, and at what price?"],
    "motor_noise budget": ["noise, budget?", "What's your budget and do you want it low or high?"],
    "motor_noise edge_padding": ["medium noise and medium padding?", "medium, medium?"],
    "": [
        *("", "???", "Hello!", "A standing desk?", "How is the weather?", "Yes or no?", "Can you wait a while?"),
        *("How many hours do you spend there?", "Is it for 10 to 12 hours?", "Do you want it brand new?"),
        *("Low maintenance?", "Is there a block or a blank?", "Shall I look for one?", "Did you win a prize?"),
        *("Are you playing or sending it?", "Is your collection extensive?"),
    ],
}


@pytest.mark.parametrize(("topics", "question"), [(topics, each) for topics in CASES for each in CASES[topics]])
def test_understands(topics, question):
    assert understand(question, SCRATCH) == tuple(topics.split())


def test_the_currency_and_name_of_a_category_are_its_own():
    beds = replace(SCRATCH, name="dog_bed", label="dog bed", currency="kr ")
    assert understand("Is kr 300 fine for your dog?", beds) == ("budget",)
    assert understand("Is it under 30 pounds?", SCRATCH) == ()
    assert understand("Is it under 30 pounds?", replace(SCRATCH, currency="£")) == ("budget",)


def test_each_topic_has_a_question_that_means_only_it(categories):
    clashing = replace(SCRATCH, attributes=(attribute("pets", ["gift", "children"]), attribute("Budget", ["a", "b"])))
    for category in (*categories, SCRATCH, clashing):
        for topic in category.topics:
            assert RulesShopper().understand(question_for(topic, category), category) == (topic,)
    assert all(" " in question_for(topic, category) for category in categories for topic in category.topics)


def test_labels_and_phrases_name_their_attribute(categories):
    for category in categories:
        for each in category.attributes:
            for words in (each.label, *each.phrases):
                assert understand(f"Hello! How about {words}?", category) == (each.name,), words


@pytest.mark.parametrize("joint", [" ", ", ", " or "])
def test_naming_every_value_asks_about_every_attribute(categories, joint):
    for category in categories:
        question = joint.join(value for each in category.attributes for value in each.values) + "?"
        assert understand(question, category) == tuple(each.name for each in category.attributes)


@pytest.mark.parametrize(
    ("question", "topics"),
    [
        ("Cool, what's the most you would pay?", ("budget",)),
        ("Sounds good! Hold on while I take a look. Do you have any kids?", ("household",)),
        ("To help me narrow things down, what is your top priority?", ("priorities",)),
        ("Do you even care about the brand?", ("brand",)),
        ("What's your taste in colors?", ("color",)),
        ("Good morning, how are you today?", ()),
    ],
)
def test_everyday_words_are_no_topics_in_any_category(categories, question, topics):
    assert {c.name: found for c in categories if (found := understand(question, c)) != topics} == {}


def test_asking_after_the_category_is_no_topic(categories):
    for category in categories:
        for thing in (category.phrase, *category.uses):
            assert understand(f"So you want {thing}?", category) == (), thing


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text() | st.lists(st.sampled_from([q for each in CASES.values() for q in each]), max_size=4).map(" ".join))
def test_any_text_gives_topics_in_order(question):
    topics = understand(question, SCRATCH)
    assert list(topics) == [topic for topic in SCRATCH.topics if topic in topics]


@pytest.mark.parametrize("piece", ["medium ", "who ", "a", "1,", "1,000", "if, ", "black. ", "$1 ", "spend "])
def test_a_long_question_takes_linear_time(piece):
    started = time.process_time()
    understand(piece * (60_000 // len(piece)), SCRATCH)
    assert time.process_time() - started < 2


def test_a_buying_guide_covers_the_credence_attributes(categories):
    for category in categories:
        assert buying_guide(category) == " ".join(a.guide for a in category.attributes if a.kind == "credence")
    assert "little to explain about a standing desk" in buying_guide(SCRATCH)
    unexplained = replace(SCRATCH, attributes=(replace(SCRATCH.attributes[0], kind="credence"),))
    assert buying_guide(unexplained) == "It is worth thinking about the color: black, white or gray."
