"""Version 1 in everyday words: understanding sellers, reading shoppers, and checking a model's replies."""

import re
from dataclasses import replace

import gymnasium as gym
import pytest
from hypothesis import given
from hypothesis import strategies as st

from shopsim import Ask, Config, Fact
from shopsim._language.phrase_banks import _bank
from shopsim._language.questions import Understanding, understand
from shopsim._language.reading.faithfulness import faults
from shopsim._language.reading.replies import read_reply
from shopsim._language.wording import word
from shopsim._types.dialogue import Speech
from shopsim._types.styles import STYLES
from shopsim._world.world import load_world


@pytest.fixture(scope="module")
def catalog():
    return load_world(Config(version=1)).catalog


def facts_of(text, product=None):
    """Facts written as "color prefers black; budget at_most 20000"."""
    facts = []
    for topic, relation, value in ((*each.split(" ", 2), None)[:3] for each in text.split("; ") if each):
        facts.append(Fact(topic=topic, relation=relation, value=int(value) if topic == "budget" else value))
    return tuple(replace(each, product=product) for each in facts)


def speech(category, kind, facts="", question=None, **more):
    conversation = (("Agent", question),) if question else ()
    said = {"facts": facts_of(facts), "products": (), "voice": "plain", "conversation": conversation, "variety": 0}
    return Speech(kind=kind, category=category, **said | more)


@pytest.mark.parametrize(
    ("category", "question", "topics"),
    [
        ("laptop", "Is this for coursework or for playing games?", "computing"),
        ("laptop", "How long will you be away from a socket?", "battery_life"),
        ("laptop", "What can you spend, and which features are a must?", "budget priorities"),
        ("laptop", "How do you feel about Dell?", "brand"),
        ("laptop", "Which matters most to you, like speed, screen size or weight?", "priorities"),
        ("laptop", "Do you have a preference for the operating system?", ""),
        ("office_chair", "Do you have a preference on the delivery day?", ""),
        ("office_chair", "Since it's a gift, what shade would they like?", "color"),
        ("mattress", "Do you have back pain?", ""),
        ("sofa", "Have you got any pets?", "pets"),
        ("sofa", "Any kids or pets at home?", "household"),
        ("sofa", "Does it have to be safe for pets?", "household"),
    ],
)
def test_a_question_gets_its_topics(catalog, category, question, topics):
    assert understand(question, catalog.categories[category]) == tuple(topics.split())


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("Good morning! What brings you in?", "laptop"),
        ("Hi!", "laptop"),
        ("How heavy can it be?", "choosing by|come into it"),
        ("Which operating system do you want?", "choosing by|come into it"),
        ("One moment, please.", "Okay|All right|go on"),
        ("Zxqv flurb?", "understand|follow|mean"),
    ],
)
def test_words_with_no_topic_get_a_fitting_reply_and_no_wish(question, reply):
    env = gym.make("shopsim/ShopText-v1", categories=["laptop"], styles=["expert"])
    env.reset(options={"task": 1})
    said = env.step(Ask(question))[4]["view"].reply
    assert re.search(reply, said.text) and (said.topics, said.facts) == ((), ())


def test_a_shopper_who_is_unsure_asks_which_of_two_was_meant(catalog, monkeypatch):
    monkeypatch.setattr("shopsim._language.wording.interpret", lambda *_: Understanding((), either=("back", "budget")))
    said = word(speech(catalog.categories["office_chair"], "puzzled", question="Well?"))
    assert re.fullmatch(r".* the back, or (about )?my budget\?", said)


@pytest.mark.parametrize(
    ("question", "facts", "start"),
    [
        ("Would you like mesh?", "material prefers mesh", "Yes."),
        ("Would you like leather?", "material prefers mesh", "No."),
        ("Do you have a preference on the color?", "color no_preference", "No."),
        ("Is $150 all right?", "budget at_most 20000", "Yes."),
        ("Is $250 all right?", "budget at_most 20000", "No."),
        ("Do you have any trouble with your back?", "back is fine", "No."),
        ("Is it a gift?", "occasion is gift", "Yes."),
        ("Are there any brands you avoid?", "brand likes Jaskel", "No."),
        ("Would you mind leather?", "material prefers mesh", None),
        ("Do you hate leather?", "material prefers leather", None),
        ("Do you need at least a 3-year warranty?", "warranty at_least 5-year", None),
        ("Do you want more than a 3-year warranty?", "warranty at_least 3-year", None),
        ("Is $250 too much?", "budget at_most 20000", None),
        ("Do you want mesh or leather?", "material prefers mesh", None),
        ("Do you have any pets?", "household no_preference", None),  # They may have one that nothing here could harm.
        ("Which color?", "color prefers blue", None),
    ],
)
def test_a_yes_or_no_comes_first_and_only_where_it_is_sure(catalog, question, facts, start):
    first = word(speech(catalog.categories["office_chair"], "answer", facts, question)).split()[0]
    assert first == start if start else first not in ("Yes.", "No.")


@pytest.mark.parametrize(
    ("asked", "words", "facts"),
    [
        (None, "a desk chair please. I really can't stand velvet", "material dislikes velvet"),
        (None, "beige is a no for me", "color dislikes beige"),
        (None, "any colour but white, 250 tops", "budget at_most 25000; color dislikes white"),
        (None, "my back is killing me, under three hundred bucks", "back is bad back; budget at_most 30000"),
        (None, "green velvet desk chair", "color prefers green; material prefers velvet"),
        (None, "vegan here, so nothing from animals", "ethics avoids animal_derived"),
        ("brand", "had a Jaskel once, never again", "brand avoids Jaskel"),
        ("household", "my daughter is 3", "household avoids small_parts"),
        ("household", "my kids are 9 and 12", ""),
        ("household", "a one year old and a beagle", "household avoids small_parts; household avoids pet_hazard"),
        ("budget", "about 300, and it has to be blue", "budget at_most 30000; color requires blue"),
        ("height", "I'm only 4'11", "height is short"),
        # In doubt, nothing.
        ("material", "leather sets my teeth on edge", ""),
        ("material", "it's not that I don't like leather", ""),
        ("material", "what is mesh?", ""),
    ],
)
def test_a_typed_line_is_read(catalog, asked, words, facts):
    context = ("answer", (asked,)) if asked else ("request",)
    assert set(read_reply(words, catalog.categories["office_chair"], *context)) == set(facts_of(facts))


@pytest.mark.parametrize(
    ("words", "facts"),
    [
        ("The {has} is just right.", ""),
        ("It's {has}, now we're talking!", ""),
        ("It's {has} rather than {lacks}.", ""),
        ("I'd really like {lacks} rather than this.", "color prefers {lacks}"),
        ("I don't like the {has}.", "color dislikes {has}"),
        ("I want a {lacks} one, and I can only spend 120 bucks", "color prefers {lacks}; budget at_most 12000"),
    ],
)
def test_naming_what_a_shown_product_has_is_no_complaint(catalog, words, facts):
    product = catalog.products("office_chair")[0]
    colors = {
        "has": product.attributes["color"],
        "lacks": "green" if product.attributes["color"] != "green" else "blue",
    }
    read = read_reply(words.format(**colors), catalog.categories["office_chair"], "reaction", (), (product,))
    assert {replace(each, product=None) for each in read if each.topic != "verdict"} == set(
        facts_of(facts.format(**colors))
    )


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Ooh, money talk! I can go up to two hundred dollars, thanks for asking.", ()),
        ("You can spend up to $200.", ("reversed",)),
        ("$200, give or take.", ("reversed",)),
        ("Somewhere in the region of $200.", ("reversed",)),
        ("$200 at most. And it has to last.", ("added",)),
        ("$200 at most, and I'd love a cup holder.", ("added",)),
        ("$250 at most.", ("reversed",)),
        ("Let me think about it.", ("dropped",)),
    ],
)
def test_the_check_passes_natural_speech_and_no_fault(catalog, text, found):
    assert faults(text, speech(catalog.categories["office_chair"], "answer", "budget at_most 20000")) == found


def test_each_style_has_words_of_its_own(catalog):
    said = speech(catalog.categories["office_chair"], "answer", "color prefers blue", "Which color?")
    marked = {name: style.voice for name, style in STYLES.items() if style.voice}
    words = {
        name: {word(replace(said, voice=voice, _style=name, variety=n)) for n in range(60)}
        for name, voice in marked.items()
    }
    assert all(words[one] != words[other] for one in marked for other in marked if one != other)


@pytest.mark.slow
def test_the_test_split_has_wordings_that_no_other_has():
    unseen = _bank("phrases_test.yaml")["budget_at_most"]["any"]
    usual = {
        each
        for name in ("phrases.yaml", "phrases_v1.yaml")
        for e in _bank(name).values()
        for v in e.values()
        for each in v
    }
    assert not any(set(lists["any"]) & usual for lists in _bank("phrases_test.yaml").values())
    for split in ("train", "validation", "test"):
        env, met = gym.make("shopsim/ShopText-v1", split=split), 0
        for task in range(25):
            env.reset(options={"task": task})
            text = env.step(Ask(topic="budget"))[0]
            met += any(each.partition("{")[0] in text for each in unseen)
        assert bool(met) == (split == "test")


@given(
    st.text(max_size=80)
    | st.lists(st.sampled_from(["no", "mesh", "$", "3", "?", ",", "or", "son is", "'"])).map(" ".join)
)
def test_no_text_raises(catalog, text):
    chair, product = catalog.categories["office_chair"], catalog.products("office_chair")[0]
    assert set(understand(text, chair)) <= set(chair.topics)
    assert word(speech(chair, "puzzled", question=text)) and word(speech(chair, "answer", "budget at_most 100", text))
    for context in (("request",), ("answer", ("back",)), ("reaction", (), (product,))):
        assert all(isinstance(each, Fact) for each in read_reply(text, chair, *context))
    assert isinstance(faults(text, speech(chair, "answer", "back is fine")), tuple)
