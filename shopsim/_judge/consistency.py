"""Consistency defects: parts of a response that disagree with each other, or are about something else."""

from collections.abc import Iterator

from shopsim._judge import signals
from shopsim._judge.passages import Passage, Said
from shopsim._judge.situation import Situation, listed_values
from shopsim._types.catalog import CARRIED

_PURPOSES = frozenset(word for pair in signals.OPPOSED for side in pair for word in side)


def faults(passage: Passage, everything: list[Passage], situation: Situation) -> Iterator[str]:
    """Yield each way in which a passage is about another kind of product or conflicts with the rest."""
    if not passage.of("noun"):
        for said in passage.of("other_noun"):
            if not said.negated and (passage.is_link or not said.before or signals.POINTED_AT.search(said.before)):
                yield f"is about another kind of product, {said.what}"
    yield from (_strays if passage.is_link else _contradictions)(passage, everything, situation)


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
            for other in _stated(everything, "overview", "claims"):
                is_dispute = situation.advice and (_is_reported(said) or _is_reported(other))
                if other.what == said.what and not is_dispute:
                    yield f"denies {said.what[0][1]}, which the response also asserts"
    if passage.location != "overview":
        return
    if any(map(signals.DISOWNED.search, _about_it(passage, situation))):
        yield "advises against the product that it recommends"
    named = passage.of("product")
    if all(said.what.id != situation.product.id for said in named):
        for said in named:
            clause = f"{said.before} {said.after}"
            if not said.negated and signals.PICKED.search(clause) and not signals.ALTERNATIVE.search(passage.words):
                yield f"puts forward {said.what.id}, but the product is {situation.product.id}"


def _about_it(passage: Passage, situation: Situation) -> list[str]:
    """The passage's clauses, or none if "it" could mean another product or the advice is conditional."""
    has_rival = any(
        said.kind == "brand" or said.what.id != situation.product.id for said in passage.of("product", "brand")
    )
    return [] if has_rival or "if" in passage.tokens else passage.clauses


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
        if praised and not (
            said.negated or is_variation or any(situation.match(topic, each, value) for each in praised)
        ):
            yield f"is about {value}, under an overview about {praised[0]}"


def _own_words(situation: Situation) -> frozenset[str]:
    """The words of the category's label, which name no purpose: the "winter" of a winter jacket."""
    return frozenset(situation.assortment.category.label.split())
