"""Wording replies: they read like people, and the facts can be recovered from them."""

import re
from dataclasses import replace
from statistics import mean

import pytest

from shopsim._catalog.documents import PACKAGE
from shopsim._catalog.generate import generate
from shopsim._language.shopper import RulesShopper
from shopsim._language.wording import word
from shopsim._types.catalog import ETHICS_FLAGS, FLAGS, FrozenDict, Product
from shopsim._types.dialogue import OCCASIONS, VERDICTS, VOICES, Fact, Speech

NEGATION = re.compile(r"n't\b|\b(not|no|never|dislike|hate)\b", re.IGNORECASE)
FLOOR = re.compile("at least|or better", re.IGNORECASE)


@pytest.fixture(scope="module")
def categories():
    return {
        product_set.category.name: product_set.category for product_set in generate(PACKAGE / "catalogs").product_sets
    }


@pytest.fixture(scope="module")
def chair(categories):
    return categories["office_chair"]


def fact(topic, relation, value=None, product=None):
    return Fact(topic=topic, relation=relation, value=value, product=product)


def listing(product):
    blank = {"category": "", "title": "", "brand": "", "description": "", "flags": (), "attributes": FrozenDict()}
    return Product(id=product, price_cents=12300, rating=None, review_count=0, **blank)


def speech(category, kind, facts, voice="plain", variety=0):
    shown = tuple(listing(each.product) for each in facts if each.topic == "verdict")
    return Speech(
        kind=kind, category=category, facts=facts, products=shown, voice=voice, conversation=(), variety=variety
    )


def said(category, kind, *facts):
    """The wordings of a speech, in every voice."""
    texts = set()
    for voice in VOICES:
        own = {word(speech(category, kind, facts, voice, variety)) for variety in range(60)}
        assert len(own) > 1
        texts |= own
    assert all(re.fullmatch(r"[A-Z$][^{}]*[.?!]", text) for text in texts)
    return texts


def sentences(text):
    return re.split(r"(?<=[.?!]) ", text)


@pytest.mark.parametrize(("kind", "lead"), [("answer", None), ("answer", "priorities"), ("guide", "guide")])
@pytest.mark.parametrize(
    ("wanted", "phrase"),
    [
        (fact("material", "prefers", "mesh"), "a mesh seat"),
        (fact("warranty", "at_least", "5-year"), "a 5-year warranty"),
    ],
)
def test_a_preference_is_one_sentence_with_its_phrase_and_no_negation(chair, kind, lead, wanted, phrase):
    for text in said(chair, kind, *([fact(lead, "is", wanted.topic)] if lead else []), wanted):
        assert phrase in text
        assert len(sentences(text)) == 1
        assert not NEGATION.search(text)
        assert bool(FLOOR.search(text)) == (wanted.relation == "at_least")
        assert " most" not in text


@pytest.mark.parametrize("verdict", VERDICTS)
def test_a_complaint_follows_its_verdict_with_a_negation(chair, verdict):
    facts = fact("verdict", "is", verdict, "a"), fact("material", "dislikes", "mesh", "a")
    for text in said(chair, "reaction", *facts):
        first, second = sentences(text)
        assert "that one" in first.lower()
        assert "a mesh seat" in second
        assert NEGATION.search(second)


def test_several_products_are_told_apart_without_repeating_a_wording(chair):
    for text in said(chair, "reaction", *(fact("verdict", "is", "fair", product) for product in "abc")):
        assert re.findall("the (first|second|third)", text.lower()) == ["first", "second", "third"]
        assert len({re.sub("first|second|third", "", each) for each in sentences(text)}) == 3


def test_several_facts_each_name_their_topic(chair):
    facts = [fact("color", "unsure"), fact("back_height", "no_preference"), fact("material", "dislikes", "mesh")]
    facts += [fact(topic, "no_preference") for topic in ("brand", "household", "ethics", "priorities")]
    names = ("color", "back height", "a mesh seat", "brand", "household", "ethic", "priorities")
    for text in said(chair, "answer", *facts):
        assert all(name in each.lower() for name, each in zip(names, sentences(text), strict=True))
        assert NEGATION.search(sentences(text)[2])


def test_brands_of_one_relation_share_a_sentence(chair):
    facts = fact("brand", "avoids", "Aa"), fact("brand", "avoids", "Bb"), fact("brand", "likes", "Cc")
    for text in said(chair, "answer", *facts):
        avoided, liked = sentences(text)
        assert "Aa or Bb" in avoided and NEGATION.search(avoided)
        assert "Cc" in liked and not NEGATION.search(liked)


def test_only_an_answer_states_the_budget(chair):
    assert all("$1,250.50" in text for text in said(chair, "answer", fact("budget", "at_most", 125050)))
    facts = fact("verdict", "is", "unacceptable", "a"), fact("budget", "below", 12300, "a")
    assert not any(re.search(r"\d", text) for text in said(chair, "reaction", *facts))


@pytest.mark.parametrize(
    ("flag", "cue"), list(zip(FLAGS, ("toddler", "pets", "animal", "labor", "recycl"), strict=True))
)
def test_a_rule_is_recognizable_as_an_answer_and_as_a_complaint(categories, flag, cue):
    rule = fact("ethics" if flag in ETHICS_FLAGS else "household", "avoids", flag)
    category = next(each for each in categories.values() if flag in each.flags)
    reaction = fact("verdict", "is", "unacceptable", "a"), replace(rule, product="a")
    texts = said(category, "answer", rule) | said(category, "reaction", *reaction)
    texts |= said(replace(category, flags=FrozenDict()), "reaction", *reaction)
    assert all(cue in text.lower() for text in texts)


def test_different_speeches_never_share_words(chair):
    pools = [said(chair, kind) for kind in ("puzzled", "refusal", "leaving", "thanks")]
    pools += [said(chair, "answer", fact("occasion", "is", occasion)) for occasion in OCCASIONS]
    pools += [said(chair, "answer", fact(topic, "no_preference")) for topic in ("color", "priorities", "guide")]
    pools += [said(chair, "answer", fact("color", "unsure"))]
    pools += [said(chair, "reaction", fact("verdict", "is", verdict, "a")) for verdict in VERDICTS]
    assert len(set().union(*pools)) == sum(map(len, pools))


def test_a_request_names_the_category_or_a_use_and_then_its_preferences(chair):
    for text in said(chair, "request", fact("color", "prefers", "black")):
        opening, preference = sentences(text)
        assert any(thing in opening for thing in (chair.phrase, *chair.uses))
        assert "a black finish" in preference
    assert all("an office chair" in text for text in said(replace(chair, uses=()), "request"))


def test_replies_are_as_short_as_people_write(categories, chair):
    requests = [text for category in categories.values() for text in said(category, "request")]
    assert 8 < mean(len(text.split()) for text in requests) < 13
    assert 6 < mean(len(text.split()) for text in said(chair, "answer", fact("color", "prefers", "black"))) < 10


def test_the_same_speech_gets_the_same_words(chair):
    request = speech(chair, "request", (), "chatty", 2**63 - 1)
    assert RulesShopper().say(request) == word(request) == word(request)
