"""Turning what is retrieved from a shopper's earlier chats into facts about the category that they have come for."""

from collections.abc import Iterator
from dataclasses import replace

import shopsim
from shopsim.agents.chat_retrieval import index_of

LINES_A_TOPIC = 3
CARRIED = ("color", "material", "style")
RULES = ("household", "ethics")
MOST_READINGS = 50_000
_READINGS: dict[tuple[shopsim.Category, str], tuple[shopsim.Fact, ...]] = {}


def _queries(category: shopsim.Category) -> Iterator[tuple[tuple[str, ...], list[str]]]:
    """Yield the topics on which something may last, each with the ways in which it could have been put."""
    for attribute in category.attributes:
        if attribute.name in category.essentials:
            yield (attribute.name,), [f"{category.label} {phrase}" for phrase in attribute.phrases]
        elif attribute.name in CARRIED:
            yield (attribute.name,), list(attribute.values)
    for circumstance in category.circumstances[1:]:
        yield (circumstance.name,), [each for statements in circumstance.statements for each in statements]
    yield ("brand",), list(category.brands)
    yield RULES, [f"{flag.replace('_', ' ')} {words}" for flag, words in category.flags.items()]


def _read(view: shopsim.View, line: str) -> tuple[shopsim.Fact, ...]:
    """The facts that `Belief` would read in the line, had the shopper opened with it."""
    key = view.catalog.categories[view.category], line
    if (facts := _READINGS.get(key)) is None:
        if len(_READINGS) >= MOST_READINGS:
            _READINGS.clear()
        in_words = replace(view.rules, reveal_facts=False)
        opening = replace(view, rules=in_words, query=line, request=shopsim.Reply(text=line), turns=(), past=())
        _READINGS[key] = facts = shopsim.Belief(opening).facts
    return facts


def facts_in_chats(view: shopsim.View) -> list[shopsim.Fact]:
    """What the chats seem to say that bears on this category. Of two values of one thing, the later stands."""
    category, index = view.catalog.categories[view.category], index_of(view.chats)
    found: dict[object, shopsim.Fact] = {}
    for topics, queries in _queries(category):
        for line in index.best(queries, LINES_A_TOPIC):
            is_essential = topics[0] in category.essentials
            if is_essential and category.label not in line:  # A medium may be a jacket's or a backpack's.
                continue
            for fact in _read(view, line):
                if fact.topic in topics and fact.value is not None and fact.relation != "dislikes":
                    relation = "requires" if is_essential else fact.relation.replace("requires", "prefers")
                    key = (fact.topic, fact.value) if fact.topic in (*RULES, "brand") else fact.topic
                    found[key] = shopsim.Fact(topic=fact.topic, relation=relation, value=fact.value)
    return list(found.values())
