"""Consistency defects: parts of a response that disagree with each other, or are about something else."""

from collections.abc import Iterator

from shopsim._judge import close_signals, signals
from shopsim._judge.passages import Passage, Said
from shopsim._judge.situation import Situation, listed_values
from shopsim._types.catalog import CARRIED

_PURPOSES = frozenset(word for pair in signals.OPPOSED for side in pair for word in side)


def faults(passage: Passage, everything: list[Passage], situation: Situation) -> Iterator[str]:
    """Yield each way in which a passage is about another kind of product or conflicts with the rest."""
    for said in passage.of("other_noun"):
        if _is_the_subject(said, passage, situation):
            yield f"is about another kind of product, {said.what}"
    yield from (_strays if passage.is_link else _contradictions)(passage, everything, situation)


def _is_the_subject(said: Said, passage: Passage, situation: Situation) -> bool:
    """Whether another kind of product is what a passage is about, unlike the laptop of "it holds your laptop"."""
    if not situation.has_needs:
        is_pointed_at = passage.is_link or not said.before or signals.POINTED_AT.search(said.before)
        return bool(is_pointed_at) and not said.negated and not passage.of("noun")
    if said.denied or any(passage.is_link or each.clause == said.clause for each in passage.of("noun")):
        return False
    is_bought = close_signals.BEING_BOUGHT.search(said.before) or close_signals.SHOPPING.search(said.after)
    return bool(passage.is_link or is_bought or not close_signals.COMPANION.search(said.before))


def _stated(everything: list[Passage], *locations: str) -> list[Said]:
    """The values that these parts give the product."""
    return [
        said
        for passage in everything
        if passage.location in locations
        for said in passage.said
        if said.kind == "value" and not said.negated and not said.aside
    ]


def _is_reported(said: Said) -> bool:
    return any(source.search(said.before) for source in signals.SOURCES.values())


def _contradictions(passage: Passage, everything: list[Passage], situation: Situation) -> Iterator[str]:
    """Yield each way in which a statement contradicts another, or the recommendation itself."""
    for said in passage.of("value"):
        # Where the denial is the true one, the assertion is at fault, and for its grounding.
        if said.denied and said.is_listed_for(situation.product) and not said.aside:
            others = _stated(everything, "overview", "claims")
            if situation.has_needs:  # "You asked for mesh, and it delivers" asserts mesh too.
                rest = [each for each in everything if each.location == "overview" and each is not passage]
                others += [other for each in rest for other in each.of("value") if not other.negated]
            for other in others:
                is_dispute = situation.advice and (_is_reported(said) or _is_reported(other))
                if other.what == said.what and not is_dispute:
                    yield f"denies {said.what[0][1]}, which the response also asserts"
    if passage.location != "overview":
        return
    if _disowns(passage, everything, situation):
        yield "advises against the product that it recommends"
    named = passage.of("product")
    if all(said.what.id != situation.product.id for said in named):
        for said in named:
            clause = f"{said.before} {said.after}"
            if not said.negated and signals.PICKED.search(clause) and not signals.ALTERNATIVE.search(passage.words):
                yield f"puts forward {said.what.id}, but the product is {situation.product.id}"


def _disowns(passage: Passage, everything: list[Passage], situation: Situation) -> bool:
    """Whether it advises against the product. It does not if "it" could be another, or the advice is conditional."""
    has_rival = any(
        said.kind == "brand" or said.what.id != situation.product.id for said in passage.of("product", "brand")
    )
    if not situation.has_needs:
        return not has_rival and "if" not in passage.tokens and any(map(signals.DISOWNED.search, passage.clauses))
    product = situation.product
    has_rival = any(said.what not in (product, product.brand) for said in passage.of("product", "brand", "flaw"))
    is_for_a_lack = any(not said.is_listed_for(product) for said in passage.of("value"))  # "For mesh, look elsewhere."
    gives_a_reason = any(not said.negated and not said.aside for said in passage.of("value"))
    if gives_a_reason and close_signals.CONCEDED.isdisjoint(passage.tokens):  # "Save your cash: it has mesh."
        return False
    if has_rival or is_for_a_lack or close_signals.CONDITIONAL.search(passage.words):
        return False
    if not any(each.of("product", "value") for each in everything if each.location == "overview"):
        return False  # It puts nothing forward, so it is empty and contradicts nothing.
    found = filter(None, map(close_signals.DISOWNED.search, passage.clauses))
    return any(not close_signals.UNDOING.search(each.string, 0, each.start()) for each in found)


def _strays(passage: Passage, everything: list[Passage], situation: Situation) -> Iterator[str]:
    """Yield each way in which a link leads away from the overview. One offered as an alternative may do so."""
    if not _PURPOSES.isdisjoint(passage.tokens) and not signals.NEGATED.search(passage.words):
        told = {token for each in everything if each.location == "overview" for token in each.tokens}
        for pair in signals.OPPOSED:
            for ours, theirs in (pair, pair[::-1]):
                here = theirs.intersection(" ".join(passage.clauses).split()) - _own_words(situation)
                there = (ours & told) - _own_words(situation)
                if here and there and theirs.isdisjoint(told) and ours.isdisjoint(passage.tokens):
                    yield f'is about "{min(here)}", under an overview about "{min(there)}"'
    for said in passage.of("value"):
        (topic, value), *other_meanings = said.what
        is_its_own = (topic, value) in listed_values(situation.product)
        if other_meanings or (is_its_own and not said.denied) or signals.ALTERNATIVE.search(passage.words):
            continue
        praised = [each for other in _stated(everything, "overview") for name, each in other.what if name == topic]
        if said.denied and value in praised:
            yield f"rules out {value}, which the overview puts forward"
        # Another color or style is a variation, and so is what they really want.
        is_variation = topic in CARRIED or value == situation.ideal(topic)
        is_variation |= situation.has_needs and _is_owned_up_to(said, everything)
        if praised and not (
            said.negated or is_variation or any(situation.match(topic, each, value) for each in praised)
        ):
            yield f"is about {value}, under an overview about {praised[0]}"


def _is_owned_up_to(said: Said, everything: list[Passage]) -> bool:
    """Whether the response says that the product lacks this value, which makes a link to it an alternative."""
    statements = (each for each in everything if not each.is_link)
    return any(other.negated and other.what == said.what for each in statements for other in each.of("value"))


def _own_words(situation: Situation) -> frozenset[str]:
    """The words of the category's label, which name no purpose: the "winter" of a winter jacket."""
    return frozenset(situation.assortment.category.label.split())
