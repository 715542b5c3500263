"""Reading facts back from a shopper's words."""

import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shopsim._language.reading.replies import read_reply
from shopsim._language.wording import word
from shopsim._types.catalog import ETHICS_FLAGS, HOUSEHOLD_FLAGS
from shopsim._types.dialogue import OCCASIONS, VERDICTS, VOICES

checker = SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "checker.py")))
KINDS = ("request", "answer", "guide", "reaction")
SHOWN = (checker.listing("a"), checker.listing("b", "Dovrik", 9900))


def read(text, kind="answer", topics=(), products=()):
    facts = read_reply(text, checker.categories()["office_chair"], kind, topics, products)
    return [(each.topic, each.relation, each.value, *filter(None, [each.product])) for each in facts]


def test_template_wording_is_read_exactly_in_every_category_and_voice():
    cases = list(checker.speeches(2400, seed=7))
    assert len({(said.category, said.voice) for said, _ in cases}) == 12 * 4
    misread = [
        word(said)
        for said, topics in cases
        if read_reply(word(said), said.category, said.kind, topics, said.products) != said.facts
    ]
    assert misread == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Black, please.", ("color", "prefers", "black")),
        ("Black rather than gray.", ("color", "prefers", "black")),
        ("You can't go wrong with black.", ("color", "prefers", "black")),
        ("Anything but black.", ("color", "dislikes", "black")),
        ("Color? Don't care.", ("color", "no_preference", None)),
        ("I haven't really thought about it.", ("color", "unsure", None)),
        ("High.", ("back_height", "prefers", "high-back")),
        ("Nothing under five years.", ("warranty", "at_least", "5-year")),
        ("around 200 dollars", ("budget", "at_most", 20000)),
        ("200", ("budget", "at_most", 20000)),
        ("Two hundred and fifty bucks, tops.", ("budget", "at_most", 25000)),
        ("I can't go over $1.2k.", ("budget", "at_most", 120000)),
        ("Between $100 and $199.99.", ("budget", "at_most", 19999)),
        ("No kids or pets.", ("household", "no_preference", None)),
        ("We have a dog.", ("household", "avoids", "pet_hazard")),
        ("I'm vegan.", ("ethics", "avoids", "animal_derived")),
        ("Not a gift, just for me.", ("occasion", "is", "own_use")),
        ("No, that's about it.", ("priorities", "no_preference", None)),
    ],
)
def test_a_natural_answer_is_read(text, expected):
    assert read(text, topics=(expected[0],)) == [expected]


def test_facts_come_in_the_order_of_the_rules_whatever_the_order_of_the_words():
    text = "I like Norvane but not Dovrik. No idea on the look, and black if you have it."
    assert read(text, topics=("color", "style", "brand")) == [
        ("color", "prefers", "black"),
        ("style", "unsure", None),
        ("brand", "avoids", "Dovrik"),
        ("brand", "likes", "Norvane"),
    ]


def test_reactions_go_to_the_product_pointed_at():
    assert read("The Dovrik is too pricey. The first is not bad, apart from the mesh.", "reaction", (), SHOWN) == [
        ("verdict", "is", "fair", "a"),
        ("material", "dislikes", "mesh", "a"),
        ("verdict", "is", "unacceptable", "b"),
        ("budget", "below", 9900, "b"),
    ]


def test_only_a_broken_rule_makes_a_product_unacceptable():
    assert read("No way.", "reaction", (), SHOWN[:1]) == [("verdict", "is", "poor", "a")]


def test_what_cannot_be_read_is_left_out():
    assert read("At least $200.", topics=("budget",)) == []
    assert read("Mauve. Up to $90.", topics=("color", "budget", "nonsense")) == [("budget", "at_most", 9000)]


@pytest.mark.parametrize("silent", checker.SILENT)
def test_a_refusal_goodbye_or_puzzled_reply_holds_no_facts(silent):
    chair = checker.categories()["office_chair"]
    texts = {word(checker.speech(chair, silent, voice=voice, variety=n)) for voice in VOICES for n in range(40)}
    for text in {*texts, "That's too much to ask.", "I'm not sure what you mean."}:
        for kind in KINDS:
            for topics in (("color",), ("priorities",), chair.topics):
                assert read(text, kind, topics, SHOWN[:1]) == [], text


PIECES = (
    "not no , . but and $ 0 200 1,5 black mesh Dovrik Norvane pets recyclable gift first second great too expensive"
)
PIECES += " sure care 5-year high color brand household priorities nothing else _ @ hundred k both"


@given(st.text() | st.lists(st.sampled_from(PIECES.split()), max_size=25).map(" ".join), st.sampled_from(KINDS))
def test_any_text_gives_well_formed_facts(text, kind):
    chair = checker.categories()["office_chair"]
    names = [each.name for each in chair.attributes]
    values = {each.name: each.values for each in chair.attributes}
    values |= {"brand": chair.brands, "household": HOUSEHOLD_FLAGS, "ethics": ETHICS_FLAGS, "occasion": OCCASIONS}
    values |= {"verdict": VERDICTS, "priorities": names, "guide": names, "budget": range(1, 10**18)}
    for each in read_reply(text, chair, kind, chair.topics[3:], SHOWN):
        assert each.value is None if each.relation in ("no_preference", "unsure") else each.value in values[each.topic]
        assert (each.product is not None) == (kind == "reaction")
