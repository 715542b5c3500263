"""What a shopper said in earlier visits, kept for the numeric environment's ranker.

Rules are taken as still true. All else is soft evidence, since this visit may be for a gift, or life may have changed.
"""

import numpy as np

from shopsim._catalog.layout import FLOAT, INT, NONE, Record, Records, Shop, record
from shopsim._rules import codes
from shopsim._rules.belief.evidence import add_rule
from shopsim._rules.belief.soft_evidence import budget_level_for, read_terms
from shopsim._rules.bit_sets import has, whole
from shopsim._rules.compile import rule
from shopsim._rules.records import FACT
from shopsim._rules.rng import subkey

MOST_KEPT, MOST_OF_A_VISIT = 128, 64
# How many times likelier each kind of earlier fact makes what it says.
PERSONAL_ODDS, ESSENTIAL_ODDS, WISH_ODDS, BUDGET_ODDS, OTHER_ODDS = 60.0, 35.0, 15.0, 8.0, 4.0

_KEPT = record(
    subject=INT,  # The key of its attribute, circumstance or brand, by which another category knows it.
    key=INT,  # A later fact with the same key replaces it.
    category=np.int32,
    topic=np.int8,
    relation=np.int8,
    value=np.int8,  # For the budget, a budget level.
    is_answer=np.int8,  # 1 unless it was a reaction to a product.
)
EARLIER_FACTS = record(
    count=INT,  # It goes on past MOST_KEPT, and the oldest is then overwritten.
    kept=(_KEPT, MOST_KEPT),
    # The facts of the visit under way wait here, until it is known whom that was for.
    n_noted=INT,
    noted=(_KEPT, MOST_OF_A_VISIT),
    is_gift=INT,
    term=(FACT, 1),  # This and `odds` are scratch space.
    odds=(FLOAT, 1),
)


@rule
def _is_worth_keeping(fact: Record) -> bool:
    if fact.topic < codes.BUDGET:
        is_wish = fact.relation == codes.PREFERS or fact.relation == codes.REQUIRES
        return bool(is_wish or fact.relation == codes.NO_PREFERENCE or fact.relation == codes.DISLIKES)
    return bool((fact.topic <= codes.ETHICS and fact.relation != codes.BELOW) or fact.topic >= codes.FIRST_CIRCUMSTANCE)


@rule
def _subject(fact: Record, index: int, category: Record) -> int:
    if fact.topic < codes.BUDGET:
        return whole(category.attribute_key[fact.topic])
    if fact.topic > codes.FIRST_CIRCUMSTANCE:
        return whole(category.circumstances[fact.topic - codes.FIRST_CIRCUMSTANCE].key)
    if fact.relation == codes.AVOIDS or fact.relation == codes.LIKES:
        return whole(category.brand_key[fact.value] if fact.topic == codes.BRAND else fact.value)
    return subkey(index, fact.topic)


@rule
def note_facts(earlier: Record, facts: Records, index: int, category: Record) -> None:
    """Note facts of the visit under way, which is for category `index`."""
    for place in range(len(facts)):
        fact = facts[place]
        earlier.is_gift |= int(fact.topic == codes.OCCASION and fact.value == codes.GIFT)
        if earlier.n_noted < MOST_OF_A_VISIT and _is_worth_keeping(fact):
            noted = earlier.noted[earlier.n_noted]
            noted.subject = _subject(fact, index, category)
            noted.key = subkey(noted.subject, fact.value) if fact.relation == codes.DISLIKES else noted.subject
            noted.category, noted.topic, noted.relation = index, fact.topic, fact.relation
            noted.value = budget_level_for(category, fact.value) if fact.topic == codes.BUDGET else fact.value
            noted.is_answer = fact.product == NONE
            earlier.n_noted += 1


@rule
def keep_noted(earlier: Record) -> None:
    """End a visit, and keep its facts. The wishes and the use of a gift are someone else's, so those are dropped."""
    for index in range(earlier.n_noted):
        noted, place, full = earlier.noted[index], 0, min(earlier.count, MOST_KEPT)
        if earlier.is_gift and (noted.topic < codes.BUDGET or noted.topic == codes.FIRST_CIRCUMSTANCE):
            continue
        while place < full and earlier.kept[place].key != noted.key:
            place += 1
        earlier.kept[place if place < full else earlier.count % MOST_KEPT] = noted
        earlier.count += int(place == full)
    earlier.n_noted = earlier.is_gift = 0


@rule
def _find_here(term: Record, kept: Record, category: Record) -> None:
    """Set the term's topic and value to those that a fact of another category has in this one, or the topic to NONE."""
    term.topic = NONE
    if kept.topic < codes.BUDGET:
        for attribute in range(category.n_attributes):
            term.topic = attribute if category.attribute_key[attribute] == kept.subject else term.topic
    elif kept.topic > codes.FIRST_CIRCUMSTANCE:
        for number in range(1, category.n_circumstances):
            circumstance = category.circumstances[number]
            if circumstance.key == kept.subject and kept.value < circumstance.n_values:
                term.topic = codes.FIRST_CIRCUMSTANCE + number
    elif kept.topic == codes.BRAND:
        for brand in range(category.n_brands):
            if category.brand_key[brand] == kept.subject:
                term.topic, term.value = codes.BRAND, brand
    elif kept.relation == codes.AVOIDS:
        term.topic = kept.topic


@rule
def _odds(term: Record, category: Record) -> float:
    if term.topic > codes.FIRST_CIRCUMSTANCE:
        return PERSONAL_ODDS
    if term.topic == codes.BUDGET:
        return BUDGET_ODDS
    if term.relation == codes.NO_PREFERENCE or term.relation == codes.DISLIKES:
        return OTHER_ODDS
    return ESSENTIAL_ODDS if has(category.essentials, term.topic) else WISH_ODDS


@rule
def recall_facts(soft_evidence: Record, evidence: Record, earlier: Record, index: int, shop: Shop) -> None:
    """Bring what was kept to bear on a visit for category `index`. Every question stays open to be asked again."""
    category, term, answered = shop.categories[index], earlier.term[0], evidence.answered
    for place in range(min(earlier.count, MOST_KEPT)):
        kept = earlier.kept[place]
        term.topic, term.relation, term.value = kept.topic, kept.relation, kept.value
        # An answer lists all of its category's rules. Elsewhere it counts as a complaint does, which names only one.
        term.product = NONE if kept.is_answer and kept.category == index else 0
        if kept.category != index:
            _find_here(term, kept, category)
        if codes.BRAND <= term.topic <= codes.ETHICS:
            add_rule(evidence, term)
        elif term.topic != NONE:
            if term.topic == codes.BUDGET:
                term.value = category.budget_cents[term.value]
            if term.topic > codes.FIRST_CIRCUMSTANCE:
                evidence.forbidden |= category.circumstances[term.topic - codes.FIRST_CIRCUMSTANCE].forbids[term.value]
            earlier.odds[0] = _odds(term, category)
            read_terms(soft_evidence, earlier.term, earlier.odds, category)
    evidence.answered = answered
