"""Version 1's words: they agree with their facts and with each other, and the facts can be read back."""

import random
import re
from dataclasses import replace

import pytest

from shopsim import Ask, Config, Explain, Recommend, Show
from shopsim._language.agent_words import question_for
from shopsim._language.reading.faithfulness import faults
from shopsim._language.reading.queries import read_query
from shopsim._language.reading.replies import read_reply
from shopsim._language.shopper import RulesShopper
from shopsim._language.wording import word
from shopsim._types.dialogue import VOICES, Fact, Speech
from shopsim._types.styles import STYLES
from shopsim._visit.observed_facts import observed_facts
from shopsim._visit.visit import Context, Visit
from shopsim._world.world import load_world


@pytest.fixture(scope="module")
def catalog():
    return load_world(Config(version=1)).catalog


def fact(topic, relation, value=None, **more):
    return Fact(topic=topic, relation=relation, value=value, **more)


def wordings(category, kind, *facts, **more):
    speech = Speech(kind=kind, category=category, facts=facts, products=(), voice="plain", conversation=(), variety=0)
    return {word(replace(speech, voice=voice, variety=n, **more)) for voice in VOICES for n in range(30)}


def in_full(facts):
    return {(each, each.strength, each.hedged) for each in facts}


def described(facts):
    return "; ".join(f"{each.topic} {each.relation} {each.value}" for each in facts)


class Recording(RulesShopper):
    def __init__(self):
        self.speeches = []

    def say(self, speech):
        self.speeches.append(speech)
        return super().say(speech)


@pytest.mark.slow
def test_what_is_said_in_play_is_read_back_and_found_faithful(catalog):
    shopper, rng = Recording(), random.Random(0)
    config = Config(version=1, categories=list(catalog.categories), styles=list(STYLES), visits=2, attention_s=900)
    context = Context.of(config, shopper)
    for task in range(60):
        visit = Visit(context, task)
        topics, products = visit.assortment.topics, visit.assortment.ids
        asked = [Ask(topic=rng.choice(topics)), Ask(", ".join(rng.sample(topics, 2)) + "?"), Ask(topic="priorities")]
        shown = rng.sample(products, 3)
        for action in (*asked, Explain(), Show(shown), Recommend(shown[0])):
            visit.step(action)
        view = visit.view()
        unrevealed = replace(view, rules=replace(view.rules, reveal_facts=False))
        assert in_full(observed_facts(unrevealed)) == in_full(observed_facts(view)), visit.conversation
    # The space keeps the checker from recognizing the template, so that it has to read it.
    assert [word(each) for each in shopper.speeches[::3] if faults(word(each) + " ", each)] == []


@pytest.mark.parametrize(
    ("relation", "strength", "cue"),
    [
        ("requires", None, "has to|got to|must|need"),
        ("prefers", "strong", "really|much|strong|love"),
        ("prefers", "mild", "nice|lean|slight|bonus|if possible|preferably|ideally"),
    ],
)
@pytest.mark.parametrize("is_gift", [False, True])
def test_the_words_of_a_wish_agree_with_its_strength(catalog, relation, strength, cue, is_gift):
    chair, wish = catalog.categories["office_chair"], fact("material", relation, "mesh", strength=strength)
    texts = wordings(chair, "answer", wish, _is_gift=is_gift)
    assert len(texts) >= 5
    for text in texts:
        assert re.search(cue, text, re.IGNORECASE)
        assert in_full(read_reply(text, chair, "answer", ("material",))) == in_full([wish])


def test_nobody_asks_for_better_than_the_best(catalog):
    chair = catalog.categories["office_chair"]
    for value, has_floor in (("5-year", True), ("10-year", False)):
        texts = wordings(chair, "answer", fact("warranty", "at_least", value))
        assert {bool(re.search("at least|or better", text)) for text in texts} == {has_floor}


@pytest.mark.parametrize("relation", ["dislikes", "wants_more", "prefers"])
def test_praise_that_a_complaint_follows_is_qualified(catalog, relation):
    facts = fact("verdict", "is", "great", product="a"), fact("cushion", relation, "soft", product="a")
    for text in wordings(catalog.categories["office_chair"], "reaction", *facts):
        assert re.search("(?i)(overall|on the whole|in most ways).*(but|still|though|only|just|said|mind you)", text)


def test_a_circumstance_keeps_its_words(catalog):
    bed = catalog.categories["dog_bed"]
    for circumstance in bed.circumstances[:2]:
        for said in circumstance.statements[1]:
            told = fact(circumstance.name, "is", circumstance.values[1])
            assert all(said[1:] in text for text in wordings(bed, "answer", told, conversation=(("Shopper", said),)))


def test_every_circumstance_has_a_real_question_and_is_read_from_a_query(catalog):
    for category in catalog.categories.values():
        for each in category.circumstances:
            assert question_for(each.name, category) == each.question
            for value, statements in zip(each.values, each.statements, strict=True):
                for statement in statements:
                    assert read_query(f"{category.label}. {statement}", category) == (fact(each.name, "is", value),)


@pytest.mark.parametrize(
    ("category", "query", "facts"),
    [
        ("running_shoes", "trail shoes size 10", "terrain requires trail; size requires US 10"),
        ("winter_jacket", "size M jacket for skiing", "activity is skiing; size requires medium"),
        ("mattress", "queen, for a side sleeper", "sleeping_position is side sleeper; size requires queen"),
        ("mattress", "hot climate", "climate is hot"),
        ("bicycle", "small apartment bike", "home is small apartment"),
        ("sofa", "a home with no dog", ""),
        ("stroller", "I'm shopping for a stroller", ""),
    ],
)
def test_a_query_gives_sizes_and_circumstances(catalog, category, query, facts):
    assert described(read_query(query, catalog.categories[category])) == facts


@pytest.mark.parametrize(
    ("kind", "text", "relation"),
    [
        ("answer", "I can't do without a mesh back.", "requires"),
        ("answer", "Nothing but a mesh back will do.", "requires"),
        ("answer", "I won't buy it unless it has a mesh back.", "requires"),
        ("answer", "I wouldn't say no to a mesh back.", "prefers"),
        ("answer", "It doesn't have to have a mesh back.", "no_preference"),
        ("reaction", "It's okay, but I wish it didn't have a mesh back.", "dislikes"),
        ("reaction", "It's okay, though I'd rather have a mesh back.", "prefers"),
        ("reaction", "It's okay. I don't need a mesh back.", None),
        ("reaction", "It's okay. I don't want anything firmer.", None),
    ],
)
def test_a_turn_of_phrase_is_not_read_backwards(catalog, kind, text, relation):
    facts = read_reply(text, catalog.categories["office_chair"], kind, ("material",), (catalog["OC-0001"],))
    assert [each.relation for each in facts if each.topic != "verdict"] == [relation] * bool(relation)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Oh, a mesh back would be nice. By the way, I'm six foot three.", ()),
        ("It has to have a mesh back. I'm six foot three.", ("reversed",)),
        ("I'd really like a mesh back. I'm six foot three.", ("reversed",)),
        ("A mesh back would be nice, I think. I'm six foot three.", ("reversed",)),
        ("A mesh back would be nice.", ("dropped",)),
        ("A mesh back would be nice. I'm six foot three, so I need a deep seat.", ("added",)),
    ],
)
def test_a_rewording_must_keep_the_strength_and_the_circumstance(catalog, text, found):
    facts = fact("material", "prefers", "mesh", strength="mild"), fact("height", "is", "tall")
    chair = catalog.categories["office_chair"]
    speech = Speech(kind="answer", category=chair, facts=facts, products=(), voice="plain", conversation=(), variety=0)
    assert faults(text, speech) == found
