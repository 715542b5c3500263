"""A sample of what is said in a category, by which a user can tell whether it makes sense."""

from dataclasses import replace

from shopsim._language.agent_words import question_for
from shopsim._language.wording import word
from shopsim._types.catalog import Category
from shopsim._types.dialogue import VOICES, Fact, Speech


def sample_talk(category: Category, version: int) -> dict[str, str]:
    """A request that states a wish, a question on the use or on another attribute, and an answer to it."""
    category = replace(category, _version=version)
    first, *_, last = sorted(category.attributes, key=lambda each: each.name in category.essentials)
    wish, told = (
        Fact(
            topic=each.name,
            relation="requires" if each.name in category.essentials else "prefers",
            value=each.values[-1],
        )
        for each in (first, last)
    )
    for use in category.circumstances[:1]:
        told = Fact(topic=use.name, relation="is", value=use.values[0])
    request = Speech(
        kind="request", category=category, facts=(wish,), products=(), voice=VOICES[0], conversation=(), variety=0
    )
    answer = replace(request, kind="answer", facts=(told,))
    return {"request": word(request), "question": question_for(told.topic, category), "answer": word(answer)}
