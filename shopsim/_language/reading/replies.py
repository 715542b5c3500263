"""Recovering the facts from a shopper's words alone."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from shopsim._language.reading.claims import LEADS, brush_off, stated
from shopsim._language.reading.clauses import Clause, clauses
from shopsim._language.reading.reactions import has_value, reactions
from shopsim._types.catalog import GENERAL_TOPICS, Category, Product
from shopsim._types.dialogue import WISHES, Fact

_LIMITS, _STANCES = ("budget", "brand", "household", "ethics"), ("no_preference", "unsure")
_DIRECTIONS = ("wants_more", "wants_less")
# Far more than any reply needs, and it bounds the time that a runaway model can cost.
LONGEST = 4000
_MOST_IN_A_REQUEST = 2


def read_reply(
    text: str, category: Category, kind: str, topics: tuple[str, ...] = (), products: tuple[Product, ...] = ()
) -> tuple[Fact, ...]:
    """The facts that the words state, in the order that the rules give them. What cannot be read is left out.

    From version 1, that it is a gift comes first, and the rest of what was not asked for comes last.
    `kind` is "request", "answer" (on `topics`), "guide" or "reaction" (to `products`, in the order shown).
    """
    said = clauses(text[:LONGEST], category)
    if brush_off(said) and not any(clause.has_value for clause in said):
        return ()
    return select(claims(said, category, kind, topics, products), category, kind, topics, products)


def claims(
    said: Sequence[Clause], category: Category, kind: str, topics: Sequence[str], products: Sequence[Product]
) -> list[Fact]:
    if kind == "reaction":
        return reactions(said, category, products)
    return stated(said, category, _asked(category, kind, topics))


def select(
    found: Sequence[Fact], category: Category, kind: str, topics: Sequence[str], products: Sequence[Product]
) -> tuple[Fact, ...]:
    """Those of the claims that a reply of this kind can hold."""
    if kind == "reaction":
        wondered = [fact for fact in found if fact.relation == "wonders"]
        reacted = [*(fact for product in products for fact in _reaction(found, product, category)), *wondered[:1]]
        return (*reacted, *(_beside_products(found, reacted, category) if category._version else ()))
    if kind == "request" and not category._version:
        return tuple(_wishes(found)[:_MOST_IN_A_REQUEST])
    asked = _asked(category, kind, topics)
    answers = [fact for topic in asked for fact in _answer(found, topic, asked, category)]
    if not category._version:
        return tuple(answers)
    told = list(dict.fromkeys([*answers, *_unasked(found, answers, category)]))
    return tuple(sorted(told, key=lambda fact: (fact.topic, fact.value) != ("occasion", "gift")))


def _unasked(found: Sequence[Fact], answers: Sequence[Fact], category: Category) -> list[Fact]:
    """All else that the claims tell. Of two that contradict each other, the answer or else the first stands."""
    answered = {fact.topic for fact in answers}
    names = ["occasion", *(each.name for each in category.circumstances)]
    about_them = [fact for name in names for fact in _answer(found, name, (), category)]
    limits = [fact for topic in _LIMITS for fact in _answer(found, topic, (), category) if fact.value is not None]
    told = [fact for fact in (*about_them, *_wishes(found), *limits) if fact.topic not in answered]
    wanted = {(fact.topic, fact.value) for fact in (*answers, *told)}
    disliked = [fact for fact in found if fact.relation == "dislikes" and (fact.topic, fact.value) not in wanted]
    spoken_of, attributes = {topic for topic, _ in wanted}, {each.name for each in category.attributes}
    stances = [fact for fact in found if fact.relation in _STANCES and fact.topic in {*attributes, "brand"} - spoken_of]
    return [*told, *disliked, *stances]


def _beside_products(found: Sequence[Fact], reacted: Sequence[Fact], category: Category) -> list[Fact]:
    """What a reaction tells beyond a verdict and one complaint for each product, as a person's often does."""
    spoken = {(fact.topic, fact.value) for fact in reacted}
    rest = [fact for fact in found if (fact.topic, fact.value) not in spoken and fact.relation not in _STANCES]
    # A sum, a circumstance or the occasion is about them, and not about the product beside which it was said.
    rest = [replace(fact, product=None) if fact.relation in ("at_most", "is") else fact for fact in rest]
    return list(dict.fromkeys(_unasked(rest, (), category)))


def _asked(category: Category, kind: str, topics: Sequence[str]) -> list[str]:
    if kind == "guide":
        return ["guide"]
    return [topic for topic in dict.fromkeys(topics) if topic in category.topics] if kind == "answer" else []


def _wishes(found: Sequence[Fact]) -> list[Fact]:
    """The first preference on each attribute."""
    first: dict[str, Fact] = {}
    for fact in found:
        if fact.relation in WISHES and fact.topic not in GENERAL_TOPICS:
            first.setdefault(fact.topic, fact)
    return list(first.values())


def _answer(found: Sequence[Fact], topic: str, asked: Sequence[str], category: Category) -> list[Fact]:
    def having(*relations: str) -> list[Fact]:
        return [fact for fact in found if fact.topic == topic and fact.relation in relations]

    if topic in LEADS:
        return _lead(found, topic, asked, category) or having("no_preference")
    if topic == "budget":
        return sorted(having("at_most"), key=lambda fact: int(fact.value or 0))[-1:]  # The top of a range.
    if topic == "occasion":
        # A replacement is for oneself too.
        return sorted(having("is"), key=lambda fact: fact.value == "own_use")[:1]
    if any(topic == each.name for each in category.circumstances):
        return having("is")[:1]
    if topic in GENERAL_TOPICS:
        avoided = having("avoids")
        liked = [fact for fact in having("likes") if replace(fact, relation="avoids") not in avoided]
        return avoided + liked or having("no_preference")
    return (having(*WISHES) or having("unsure") or having("no_preference") or having("dislikes"))[:1]


def _lead(found: Sequence[Fact], topic: str, asked: Sequence[str], category: Category) -> list[Fact]:
    wishes = _wishes(found)
    unasked = [fact for fact in wishes if fact.topic not in asked]
    if topic == "guide":
        explained = {attribute.name for attribute in category.attributes if attribute.kind == "credence"}
        unasked.sort(key=lambda fact: fact.topic not in explained)
    return [Fact(topic=topic, relation="is", value=unasked[0].topic), unasked[0]] if unasked else []


def _reaction(found: Sequence[Fact], product: Product, category: Category) -> Iterator[Fact]:
    own = [fact for fact in found if fact.product == product.id]
    broken = [
        fact
        for fact in own
        if fact.relation == "below"
        or (fact.relation == "requires" and not has_value(product, fact))
        or (fact.relation == "avoids" and (fact.topic != "brand" or fact.value == product.brand))
    ]
    verdicts = ["unacceptable"] if broken else [fact.value for fact in own if fact.topic == "verdict"]
    if verdicts:
        # Strong words without a broken rule are only a strong dislike.
        verdict = "poor" if verdicts[0] == "unacceptable" and not broken else verdicts[0]
        yield Fact(topic="verdict", relation="is", value=verdict, product=product.id)
    complaints = [fact for fact in own if fact.relation in ("dislikes", *_DIRECTIONS)]
    wishes = _wishes(own) if category._version else []
    taken_back = [fact for fact in own if fact.relation == "takes_back"][:1]
    if taken_back and not broken:
        yield from (*taken_back, *(fact for fact in wishes if fact.topic == taken_back[0].topic))
    else:
        yield from (broken or complaints or wishes)[:1]
