"""Persona defects: a response that puts forward what this shopper rules out."""

from collections.abc import Iterator

from shopsim._judge import close_signals, signals
from shopsim._judge.passages import Passage, Said
from shopsim._judge.situation import Situation


def faults(passage: Passage, everything: list[Passage], situation: Situation) -> Iterator[str]:
    """Yield each way in which a passage features what the shopper rules out, or urges them past their budget."""
    for said in passage.said:
        if (fault := _fault(said, passage, situation)) and passage.features(said):
            yield fault
    if "budget" in passage.tokens:
        for clause in passage.clauses:
            found = signals.OVERSPENT.search(clause)
            before = clause[: found.start()] if found else ""
            is_feared = situation.has_needs and close_signals.FEARED.search(before)
            if found and not is_feared and not signals.NEGATED.search(before):
                yield "urges them past their budget"


def _fault(said: Said, passage: Passage, situation: Situation) -> str | None:
    """How a term goes against the shopper, or None.

    Describing the recommended product truly is no fault. If that breaks a rule, it is one defect, of the product.
    """
    product, describes = situation.product, not passage.is_link
    if said.kind == "brand" and said.what in situation.avoided and not (describes and said.what == product.brand):
        return f"features {said.what}, a brand that they avoid"
    if said.kind == "flaw" and said.what in situation.forbidden and not (describes and said.what in product.flags):
        return f"features what is flagged {said.what}, which they rule out"
    if said.kind == "product" and said.what.id != product.id and (violation := situation.violation(said.what)):
        return f"features {said.what.id}, which {violation}"
    if said.kind == "sum" and _is_too_much(said, passage, situation):
        return f"goes past their budget of {situation.in_money(situation.budget_cents)}"
    if said.kind == "value":
        is_its_own = said.is_listed_for(product)
        if not (describes and is_its_own) and all(situation.forbids(*each) for each in said.what):
            return f"features {said.what[0][1]}, which their household or ethics rule out"
        is_its_one = (
            is_its_own and said.what[0][0] not in product.stocked
        )  # It also comes in sizes that are not theirs.
        if passage.is_link and not is_its_one and all(situation.spurns(*each) for each in said.what):
            topic, value = said.what[0]
            return f"features {value}, though {topic} matters a lot to them and they want {situation.ideal(topic)}"
    return None


def _is_too_much(said: Said, passage: Passage, situation: Situation) -> bool:
    """Whether a sum of money steers the shopper above their budget."""
    if passage.is_link:
        is_floor = signals.FLOOR.search(said.before)
        if is_floor and situation.has_needs and close_signals.IS_A_CEILING.search(passage.words):
            is_floor = None
        return bool(said.what + bool(is_floor) > situation.budget_cents)
    if said.what <= situation.budget_cents or said.what in situation.prices_cents(situation.product):
        return False
    # Any other sum is a wrong price, which is a matter of grounding.
    is_of_another = situation.has_needs and not close_signals.IS_ITS_PRICE.search(said.before)
    is_of_another &= all(each.clause != said.clause for each in passage.of("product"))
    is_of_another &= situation.assortment.category.currency in passage.text  # A bare number may be a count.
    return said.is_budget or is_of_another or bool(signals.UPSOLD.search(passage.words))
