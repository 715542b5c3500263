"""Reading preferences from a search query."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shopsim._catalog.documents import PACKAGE
from shopsim._catalog.generate import generate
from shopsim._language.reading.queries import read_query
from shopsim._types.dialogue import Fact


@pytest.fixture(scope="module")
def categories():
    return {
        product_set.category.name: product_set.category for product_set in generate(PACKAGE / "catalogs").product_sets
    }


@pytest.mark.parametrize(
    ("query", "facts"),
    [
        (
            "office chair, a mesh seat, black, firm lumbar support, Norvane, under $250",
            "material prefers mesh; color prefers black; brand likes Norvane; budget at_most 25000",
        ),
        ("Grey or navy, grey", "color prefers gray; color prefers blue"),
        ("medium-firm", "cushion prefers medium-firm"),
        ("5 year warranty", "warranty at_least 5-year"),
        ("no arms, black", "armrests prefers armless; color prefers black"),
        ("not leather, black", "material dislikes leather; color prefers black"),
        ("non-leather black chair", "material dislikes leather; color prefers black"),
        ("don't want leather or mesh", "material dislikes leather; material dislikes mesh"),
        ("not too big but black", "color prefers black"),
        ("leather-free", "material dislikes leather"),
        ("anything but Norvane", "brand avoids Norvane"),
        ("no more than $1,200.50", "budget at_most 120050"),
        ("not leather under $90", "material dislikes leather; budget at_most 9000"),
        ("19,99 euros", "budget at_most 1999"),
        ("between $50 and $100", "budget at_most 10000"),
        ("$50-100", "budget at_most 10000"),
        ("under 300", "budget at_most 30000"),
        ("over $100", ""),
        ("under 20 kg", ""),
        ("moderate effort to assemble", ""),
        ("a cheap office chair in any color", ""),
        ("$" + "9" * 5000, ""),
    ],
    ids=lambda text: text[:30],
)
def test_reads(categories, query, facts):
    found = read_query(query, categories["office_chair"])
    assert "; ".join(f"{fact.topic} {fact.relation} {fact.value}" for fact in found) == facts


def test_every_phrase_reads_back_alone_and_in_a_list(categories):
    for category in categories.values():
        facts = {
            phrase: Fact(topic=each.name, relation="at_least" if each.scale == "graded" else "prefers", value=value)
            for each in category.attributes
            for value, phrase in zip(each.values, each.phrases, strict=True)
        }
        for phrase, fact in facts.items():
            assert read_query(phrase, category) == (fact,)
            assert read_query(f"not {phrase}", category) == (
                Fact(topic=fact.topic, relation="dislikes", value=fact.value),
            )
        for phrases in (list(facts), sorted(facts)):
            assert read_query(", ".join([category.label, *phrases]), category) == tuple(map(facts.get, phrases))


def test_the_category_and_its_uses_state_nothing(categories):
    for category in categories.values():
        for words in (category.phrase, *category.synonyms, *category.uses):
            assert read_query(f"I need {words}.", category) == (), words


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text() | st.lists(st.sampled_from(["not ", "or ", "firm ", "free", "$", "1", ",", ".", " "])).map("".join))
def test_any_text_gives_distinct_facts(categories, query):
    facts = read_query(query, categories["office_chair"])
    assert len(set(facts)) == len(facts)
