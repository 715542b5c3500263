"""Facts and moves, between their public form and the records that the rules use."""

from collections.abc import Iterable, Sequence
from numbers import Integral

import numpy as np

from shopsim._catalog.layout import NONE, Records
from shopsim._rules import codes
from shopsim._rules.codes import AVOIDS, BELOW, DISLIKES, FACT_TOPICS, IS, LIKES, NO_PREFERENCE, PREFERS, RELATIONS
from shopsim._rules.records import FACT
from shopsim._types.catalog import FLAGS, GENERAL_TOPICS
from shopsim._types.dialogue import OCCASIONS, VERDICTS, Fact
from shopsim._types.errors import InputError, unknown
from shopsim._world.public_catalog import Assortment, Catalog

_ON_ATTRIBUTES = (PREFERS, DISLIKES, NO_PREFERENCE, codes.UNSURE)
_SINCE_VERSION_1 = (codes.REQUIRES, codes.WANTS_MORE, codes.WANTS_LESS, codes.WONDERS, codes.TAKES_BACK)
_ALLOWED = {
    codes.BUDGET: (codes.AT_MOST, BELOW),
    codes.BRAND: (AVOIDS, LIKES, NO_PREFERENCE),
    codes.HOUSEHOLD: (AVOIDS, NO_PREFERENCE),
    codes.ETHICS: (AVOIDS, NO_PREFERENCE),
    codes.OCCASION: (IS,),
    codes.PRIORITIES: (IS, NO_PREFERENCE),
    codes.GUIDE: (IS, NO_PREFERENCE),
    codes.VERDICT: (IS,),
}
_MAX_CENTS = 2**61


def members(bits: int, names: tuple[str, ...]) -> list[str]:
    """The names whose bits are set in `bits`."""
    return [name for index, name in enumerate(names) if bits >> index & 1]


def topic_number(topic: str, assortment: Assortment) -> int:
    """The rules' number for a topic: an attribute's index, or the code of a general topic or a circumstance."""
    if topic in FACT_TOPICS:
        return codes.BUDGET + FACT_TOPICS.index(topic)
    index, attributes = assortment.topics.index(topic), len(assortment.category.attributes)
    return index if index < attributes else codes.FIRST_CIRCUMSTANCE + index - attributes - len(GENERAL_TOPICS)


def topic_name(topic: int, assortment: Assortment) -> str:
    """The name of the topic that has this number in the rules."""
    if topic >= codes.FIRST_CIRCUMSTANCE:
        return assortment.category.circumstances[topic - codes.FIRST_CIRCUMSTANCE].name
    return assortment.topics[topic] if topic < codes.BUDGET else FACT_TOPICS[topic - codes.BUDGET]


def _value_names(topic: int, assortment: Assortment) -> Sequence[str]:
    """The names of a topic's values, in the order that the rules number them."""
    if topic < codes.BUDGET:
        return assortment.category.attributes[topic].values
    if topic >= codes.FIRST_CIRCUMSTANCE:
        return assortment.category.circumstances[topic - codes.FIRST_CIRCUMSTANCE].values
    if topic in (codes.PRIORITIES, codes.GUIDE):
        return assortment.topics[: len(assortment.category.attributes)]
    return {codes.BRAND: assortment.brands, codes.OCCASION: OCCASIONS, codes.VERDICT: VERDICTS}.get(topic, FLAGS)


def to_facts(records: Records, assortment: Assortment) -> tuple[Fact, ...]:
    """Convert the rules' FACT records to public facts."""
    facts = []
    for topic, relation, value, product, strength, hedged in records.tolist():
        attribute = assortment.category.attributes[topic] if topic < codes.BUDGET else None
        graded = attribute and relation == PREFERS and attribute.scale == "graded"
        is_named = value != NONE and topic != codes.BUDGET
        fact = Fact(
            topic=topic_name(topic, assortment),
            relation="at_least" if graded else RELATIONS[relation],
            value=_value_names(topic, assortment)[value] if is_named else None if value == NONE else value,
            product=None if product == NONE else assortment.ids[product],
            strength=codes.STRENGTHS[strength],
            hedged=bool(hedged),
        )
        facts.append(fact)
    return tuple(facts)


def to_records(facts: Iterable[Fact], assortment: Assortment, catalog: Catalog) -> Records:
    """Convert facts to FACT records, checking them in full: users may write facts, and the rules check no index."""
    rows = [_to_row(fact, assortment, catalog) for fact in facts if not about_a_minor_brand(fact, assortment)]
    return np.array(rows, FACT)


def about_a_minor_brand(fact: Fact, assortment: Assortment) -> bool:
    """Whether a fact names a brand that is sold in this category but has no slot in the rules."""
    if not isinstance(fact, Fact):
        raise InputError(f"Expected a shopsim.Fact, not {fact!r:.80}.")
    return fact.topic == "brand" and fact.value not in assortment.brands and fact.value in assortment.category.brands


def _to_row(fact: Fact, assortment: Assortment, catalog: Catalog) -> tuple[int, ...]:
    """Check one fact, and return it as a row of a FACT record."""
    if fact.topic not in assortment.topics and fact.topic not in FACT_TOPICS:
        raise InputError(unknown("topic", fact.topic, assortment.topics))
    topic = topic_number(fact.topic, assortment)
    on_attributes = _ON_ATTRIBUTES + _SINCE_VERSION_1 * assortment.category._version
    relations = _ALLOWED.get(topic, on_attributes if topic < codes.BUDGET else (IS,))
    allowed = {RELATIONS[relation]: relation for relation in relations}
    if topic < codes.BUDGET:
        allowed["at_least"] = PREFERS
    if fact.relation not in allowed:
        raise InputError(unknown(f"{fact.topic} relation", fact.relation, allowed))
    relation = allowed[fact.relation]

    product = NONE
    if fact.product is not None or topic == codes.VERDICT:
        number = catalog._find(fact.product)
        product = NONE if number is None else number - assortment.first
        if not 0 <= product < len(assortment.ids):
            raise InputError(f"{fact} needs the id of a product in {assortment.category.name}.")
    if fact.strength not in codes.STRENGTHS:
        raise InputError(unknown("strength", fact.strength, ("mild", "strong")))
    value = _value_number(fact, topic, relation, assortment)
    return topic, relation, value, product, codes.STRENGTHS.index(fact.strength), bool(fact.hedged)


def _value_number(fact: Fact, topic: int, relation: int, assortment: Assortment) -> int:
    """Check a fact's value, and return it as an index, as cents, or as NONE."""
    if relation in (NO_PREFERENCE, codes.UNSURE, codes.WONDERS):
        return NONE
    if topic == codes.BUDGET:
        if not isinstance(fact.value, Integral) or int(fact.value) < 0:
            raise InputError(f"A budget is a whole number of cents, not {fact.value!r}.")
        return min(int(fact.value), _MAX_CENTS)
    names = _value_names(topic, assortment)
    if fact.value not in names:
        raise InputError(unknown(f"{fact.topic} value", fact.value, names))
    return names.index(fact.value)
