"""Facts as notes for a model that speaks for the shopper. They say what is meant, and leave the words to it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from shopsim._language.wording import word
from shopsim._types.catalog import Category, Product, money
from shopsim._types.dialogue import Fact, Speech

MANNERS = {
    "plain": "matter-of-fact",
    "terse": "curt, and you type as few words as you can",
    "chatty": "friendly and talkative",
    "polite": "polite and a little formal",
    "novice": "polite, and new to buying this kind of thing",
    "expert": "matter-of-fact, and you know these products well",
    "fickle": "talkative and a little scattered",
    "hurried": "curt, and in a hurry",
    "overconfident": "blunt, and very sure of yourself",
}
_STRENGTHS = {None: "you would like", "mild": "would be nice, no more", "strong": "you would really like"}
_VERDICTS = {"great": "it is great", "fair": "it is okay", "poor": "it is a poor match"}
_RULES = {
    "small_parts": "no small parts, as you have a toddler",
    "pet_hazard": "nothing that could harm your pet",
    "animal_derived": "nothing made from animals",
    "unaudited_labor": "nothing made without a labor audit",
    "non_recyclable": "nothing that cannot be recycled",
}
_OCCASIONS = {"own_use": "It is for yourself", "gift": "It is a gift", "replacement": "It replaces your old one"}
_NOTHING = {
    "brand": "You have no preference on brand",
    "household": "Nothing at home rules anything out",
    "ethics": "You have no ethical rules for this",
    "priorities": "Nothing else comes to mind",
    "guide": "The explanation changes nothing for you",
}
_ORDINALS = ("The first", "The second", "The third")


def manner_of(speech: Speech) -> str:
    return MANNERS.get(speech._style or "", MANNERS[speech.voice])


def talking_points(facts: Sequence[Fact], speech: Speech) -> Iterator[str]:
    """A note for each fact, in the setting of this speech."""
    for fact in facts:
        if fact.topic in ("priorities", "guide") and fact.value is not None:
            continue  # The wish that follows says it.
        if any(fact.topic == each.name for each in speech.category.circumstances):
            yield f'Your situation: "{_statement(fact, speech)}"'
        elif fact.topic == "verdict":
            which = [each.id for each in speech.products].index(str(fact.product))
            it = _ORDINALS[which] if len(speech.products) > 1 else "The product shown"
            yield f"{it}: {_VERDICTS.get(str(fact.value), 'it is out of the question')}"
        elif any(fact.topic == each.name for each in speech.category.attributes):
            yield _on_attribute(fact, speech.category)
        else:
            yield _on_general_topic(fact, speech.category)


def _statement(fact: Fact, speech: Speech) -> str:
    return word(replace(speech, kind="guide", facts=(fact,), products=(), _ends_unasked=False))


def _on_attribute(fact: Fact, category: Category) -> str:
    attribute = category.attributes[category.topics.index(fact.topic)]
    if fact.value is None:
        notes = {"unsure": "You are not sure about", "wonders": "Ask how to choose"}
        return f"{notes.get(fact.relation, 'You have no preference on')} the {attribute.label}"
    phrase = attribute.phrases[attribute.values.index(fact.value)]
    if fact.relation in ("wants_less", "wants_more"):
        return (
            f"It has {phrase}, and you want something {category.directions[fact.topic][fact.relation == 'wants_more']}"
        )
    if fact.relation in ("dislikes", "takes_back"):
        return (
            f"You dislike that it has {phrase}"
            if fact.relation == "dislikes"
            else f"You were wrong to ask for {phrase}"
        )
    floor = " or better" * (attribute.scale == "graded" and fact.value != attribute.values[-1])
    force = "a must" if fact.relation == "requires" else _STRENGTHS[fact.strength]
    return f"Wish ({force}{', though you are not sure of it' * fact.hedged}): {phrase}{floor}"


def _on_general_topic(fact: Fact, category: Category) -> str:
    if fact.topic == "budget":
        amount = money(int(fact.value or 0), category.currency)
        return f"You can spend {amount} at most" if fact.relation == "at_most" else "It is over your budget"
    if fact.value is None:
        return _NOTHING[fact.topic]
    if fact.topic == "brand":
        return f"You {'never buy' if fact.relation == 'avoids' else 'like'} the brand {fact.value}"
    if fact.topic == "occasion":
        return _OCCASIONS[str(fact.value)]
    flaw = f"It {category.flags[str(fact.value)]}. " if fact.product and fact.value in category.flags else ""
    return f"{flaw}Your rule: {_RULES[str(fact.value)]}"


def product_as_seen(product: Product, category: Category) -> str:
    """All that someone who looks at the product can tell of it."""
    values = [
        f"{each.label}: {', '.join(product.stocked.get(each.name, ())) or product.attributes.get(each.name, 'unknown')}"
        for each in category.attributes
    ]
    flaws = [f"it {category.flags[flag]}" for flag in product.flags]
    return "; ".join([product.title, money(product.price_cents, category.currency), *values, *flaws])
