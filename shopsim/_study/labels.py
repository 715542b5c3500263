"""Facts in the page's plain words. They add nothing to a fact, where the simulator's wordings invent details."""

from collections.abc import Sequence

from shopsim._types.catalog import Attribute, Category, Product, money
from shopsim._types.dialogue import Fact

RULES = {
    "small_parts": "No small parts: there is a toddler at home",
    "pet_hazard": "Nothing that could harm a pet",
    "animal_derived": "Nothing made from animals",
    "unaudited_labor": "Nothing from a factory with no labor audit",
    "non_recyclable": "Nothing that cannot be recycled",
}
OCCASIONS = {"own_use": "It is for me", "gift": "It is a gift", "replacement": "It replaces an old one"}
VERDICTS = {"great": "Great", "fair": "Fair", "poor": "Poor", "unacceptable": "Out of the question"}
NOTHING = {
    "brand": "No brand that I avoid or like",
    "household": "No safety concerns at home",
    "ethics": "No ethical rules",
    "priorities": "Nothing in particular",
    "guide": "Nothing in particular",
}
_ON_ATTRIBUTES = {
    "requires": "it has to be {}",
    "strong": "I'd really like {}",
    "mild": "{} would be nice",
    "dislikes": "not {}",
    "takes_back": "I take back {}",
    "wants_less": "less than {}",
    "wants_more": "more than {}",
    "no_preference": "no preference",
    "unsure": "not sure",
    "wonders": "I wonder about that",
}
_DIRECTIONS = ("wants_less", "wants_more")
_ORDINALS = ("the first", "the second", "the third")


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def is_lead(fact: Fact) -> bool:
    """Whether a fact only announces the wish that follows it, and so has no words of its own."""
    return fact.topic in ("priorities", "guide") and fact.relation == "is"


def which(product: str | None, shown: Sequence[Product]) -> str:
    """How to point at one of the products shown."""
    ids = [each.id for each in shown]
    return _ORDINALS[ids.index(product)] if len(ids) > 1 and product in ids else "this one"


def label_of(fact: Fact, category: Category, shown: Sequence[Product] = ()) -> str:
    """Put a fact into words, with no full stop. `shown` are the products that it may be about."""
    value = str(fact.value)
    for attribute in category.attributes:
        if attribute.name == fact.topic:
            return f"{capitalized(attribute.label)}: {_on_attribute(fact, attribute, category)}"
    for circumstance in category.circumstances:
        if circumstance.name == fact.topic:
            return f"{capitalized(circumstance.label)}: {value}"
    if fact.relation == "no_preference":
        return NOTHING[fact.topic]
    if fact.topic == "verdict":
        return f"{capitalized(which(fact.product, shown))} is {VERDICTS[value].lower()}"
    if fact.relation == "below":
        return f"{capitalized(which(fact.product, shown))} costs more than my budget"
    if fact.topic == "budget":
        return f"At most {money(int(value), category.currency)}"
    if fact.topic == "brand":
        return f"I {'avoid' if fact.relation == 'avoids' else 'like'} {value}"
    return OCCASIONS[value] if fact.topic == "occasion" else RULES[value].partition(":")[0]


def _on_attribute(fact: Fact, attribute: Attribute, category: Category) -> str:
    if fact.relation in _DIRECTIONS and fact.topic in category.directions:
        return f"I'd like it {category.directions[fact.topic][_DIRECTIONS.index(fact.relation)]}"
    is_floor = attribute.scale == "graded" and fact.relation in ("at_least", "requires")
    wording = _ON_ATTRIBUTES.get(fact.relation) or _ON_ATTRIBUTES.get(fact.strength or "", "{}")
    return wording.format(f"{fact.value} or better" if is_floor else fact.value)
