"""Reading what a reaction asserts about each product shown."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from shopsim._language.reading import attitudes
from shopsim._language.reading.claims import force, is_negative, value_claims
from shopsim._language.reading.clauses import Clause
from shopsim._language.reading.households import rule_claims
from shopsim._language.reading.own_words import circumstances_in
from shopsim._types.catalog import Category, Product
from shopsim._types.dialogue import Fact


def reactions(said: Sequence[Clause], category: Category, products: Sequence[Product]) -> list[Fact]:
    """The claims about each product. Verdicts are as worded, whatever the complaints imply."""
    facts: list[Fact] = []
    for product, own in zip(products, _by_product(said, products), strict=True):
        facts += [Fact(topic="verdict", relation="is", value=each, product=product.id) for each in _verdicts(own)]
        for clause in own:
            if category._version:
                facts += [replace(fact, product=product.id) for fact in _critiques(clause, own, category, product)]
            for topic, relation, value in _complaints(clause, own, category, product):
                facts.append(Fact(topic=topic, relation=relation, value=value, product=product.id))
    if category._version:
        facts += _wonderings(said, category)
        # The toddler of "it has small parts, and I have a toddler" is the complaint's, and no further fact.
        rules = {clause.sentence for clause in said if any(rule_claims(clause, said, category))}
        facts += [clause.circumstance for clause in said if clause.circumstance]
        facts += circumstances_in([each for each in said if each.sentence not in rules], category, ("verdict",), facts)
    return list(dict.fromkeys(facts))


def _critiques(clause: Clause, own: Sequence[Clause], category: Category, product: Product) -> Iterator[Fact]:
    """What a clause says of the values and brands that it names, from version 1. Merely naming one says nothing."""
    sentence = [each for each in own if each.sentence == clause.sentence]
    directions = {topic: way for each in sentence for topic, way in each.directions.items()}
    is_wish = bool(force(clause) or clause.has(attitudes.LIKING) or attitudes.LIKING.search(clause.heading))
    for fact in value_claims(clause, category, tuple(directions), ()):
        is_rejected = fact.relation in ("dislikes", "avoids")
        if fact.topic == "budget" or (fact.topic == "brand" and _is_reference(clause) and fact.value == product.brand):
            continue
        if clause.has(attitudes.TAKING_BACK):
            yield Fact(topic=fact.topic, relation="takes_back", value=fact.value)
        elif fact.topic in directions:
            yield Fact(topic=fact.topic, relation=directions[fact.topic], value=fact.value)
        elif clause.has(attitudes.INDIFFERENT) or clause.has(attitudes.NEEDLESS):
            yield Fact(topic=fact.topic, relation="no_preference")
        elif is_rejected:  # "It is sporty rather than classic" describes it, and does not reject a classic one.
            is_lack = clause.has(attitudes.LACKING) and not clause.has(attitudes.WISHED_AWAY)
            is_felt = clause.has(attitudes.FEELING) and not is_lack
            yield from [fact] * (is_felt or has_value(product, fact) or fact.topic == "brand")
        elif is_wish:
            yield fact
    if len(clause.directions) == 1 and not is_negative(clause) and not any(each.terms for each in sentence):
        # They did not say what they saw, so the listing has to stand for it.
        ((topic, way),) = clause.directions.items()
        if topic in product.attributes:
            yield Fact(topic=topic, relation=way, value=product.attributes[topic])


def has_value(product: Product, fact: Fact) -> bool:
    """Whether the product is listed with the fact's value."""
    return fact.value in (product.attributes.get(fact.topic), *product.stocked.get(fact.topic, ()))


def _wonderings(said: Sequence[Clause], category: Category) -> Iterator[Fact]:
    attributes = {attribute.name for attribute in category.attributes}
    for clause in said:
        if clause.has(attitudes.WONDERING) and "wonderful" not in clause.words and not clause.has_value:
            named = [topic for name in clause.names for topic in name if topic in attributes]
            yield from (Fact(topic=topic, relation="wonders") for topic in named[-1:])


def _by_product(said: Sequence[Clause], products: Sequence[Product]) -> list[list[Clause]]:
    """The clauses about each product. A clause is about the product that was last pointed at."""
    own: list[list[Clause]] = [[] for _ in products]
    current = [0] if len(products) == 1 else []
    is_waiting = False
    for clause in said:
        if pointed := _pointed_at(clause, products):
            current = current + pointed if is_waiting else pointed
        # "The first and the third are fine."
        is_waiting = bool(pointed) and clause.has(attitudes.ONLY_POINTS)
        for index in set(current):
            own[index].append(clause)
    return own


def _pointed_at(clause: Clause, products: Sequence[Product]) -> list[int]:
    count = len(products)
    if pointed := [index for index, cue in enumerate(attitudes.ORDINALS[:count]) if clause.has(cue)]:
        return pointed
    if clause.has(attitudes.EVERY):
        return list(range(count))
    if count and clause.has(attitudes.LAST):
        return [count - 1]
    brands = {term.meanings[0].value for term in clause.terms} if _is_reference(clause) else set()
    matching = [index for index, product in enumerate(products) if product.brand in brands]
    return matching if len(matching) == 1 else []


def _is_reference(clause: Clause) -> bool:
    """Whether a brand only says which product is meant: "the Norvane looks great"."""
    return bool(clause.terms) and clause.terms[0].meanings[0].topic == "brand" and clause.has(attitudes.POINTING)


def _verdicts(own: Sequence[Clause]) -> list[str]:
    found = []
    for clause in own:
        text = clause.text
        if sum(term.certain for term in clause.terms) > _is_reference(clause):
            # Only what comes before the complaint is about the product: "great apart from the mesh".
            before = attitudes.RESERVATION.search(text)
            text = text[: before.start()] if before else ""
        elif clause is own[0] and not attitudes.FILLER.sub("", text).strip() and _verdicts(own[1:2]):
            continue  # "Okay, that one is great."
        text = attitudes.MEANINGLESS.sub("", text.replace("neither", "not").replace("none", "not")).strip()
        found += [verdict for verdict, cue in attitudes.VERDICTS if cue.search(text)][:1]
    lukewarm = "fair" if "fair" in found else "poor"
    return [lukewarm if verdict == "lukewarm" else verdict for verdict in found]


def _complaints(
    clause: Clause, own: Sequence[Clause], category: Category, product: Product
) -> Iterator[tuple[str, str, str | int | None]]:
    is_praised = not is_negative(clause) and (
        (clause.has(attitudes.LIKING) and not clause.has(attitudes.RESERVATION)) or clause.has(attitudes.AVERSION)
    )
    is_praised |= clause.has(attitudes.LACKING) or clause.has(attitudes.INDIFFERENT)
    is_praised |= clause.has(attitudes.TOLERATED) and not clause.has(attitudes.RESERVATION)
    for fact in value_claims(clause, category, (), ()):
        if category._version and fact.topic != "budget":
            continue
        if fact.topic == "brand":
            if not _is_reference(clause) or fact.value != product.brand:
                yield "brand", "likes" if is_praised else "avoids", fact.value
        elif fact.topic != "budget":
            yield fact.topic, "prefers" if is_praised else "dislikes", fact.value
        elif fact.value != product.price_cents:
            yield "budget", "at_most", fact.value
    if dear := attitudes.TOO_DEAR.search(clause.text):
        if not attitudes.NEGATION.search(" ".join(clause.text[: dear.start()].split()[-2:])):
            yield "budget", "below", product.price_cents
    elif product.brand and clause.has(attitudes.THAT_BRAND) and not is_praised:
        yield "brand", "avoids", product.brand
    yield from ((fact.topic, fact.relation, fact.value) for fact in rule_claims(clause, own, category))
