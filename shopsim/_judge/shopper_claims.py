"""Grounding defects in what a response says of the shopper: what they asked for, and their circumstances."""

from collections.abc import Iterator

from shopsim._judge import signals
from shopsim._judge.passages import Passage, Said
from shopsim._judge.situation import Situation


def faults(passage: Passage, situation: Situation) -> Iterator[str]:
    """Yield each thing that a passage says of the shopper and that is false, or that they took back."""
    for said in passage.said:
        if signals.SUPPOSED.search(said.before):
            continue
        if said.kind == "fit" and (fault := _wrong_fit(said, passage, situation)):
            yield fault
        elif said.kind == "circumstance" and not said.negated:
            name, value = said.what
            if situation.circumstances[name] != value:
                yield f"gives their {name} as {value}, which is not so"
        elif said.kind == "value" and not said.negated and (fault := _wrong_wish(said, passage, situation)):
            yield fault


def _wrong_fit(said: Said, passage: Passage, situation: Situation) -> str | None:
    """How a statement such as "it comes in your size" is false, or None."""
    if passage.is_link or not signals.MEETS.search(said.before) or (said.negated and not said.denied):
        return None
    named = [each.what for each in passage.of("product")] or [situation.product]
    missed = [situation.missed(product) for product in named]
    if any((bool(each) if said.what is None else said.what in each) == said.denied for each in missed):
        return None
    subject = "their requirements" if said.what is None else f"their {said.what}"
    return f"says that it {'misses' if said.denied else 'meets'} {subject}, which is not so"


def _wrong_wish(said: Said, passage: Passage, situation: Situation) -> str | None:
    """How a value that is put down to the shopper is stale or false, or None."""
    is_quoted = bool(signals.ASKED_BEFORE.search(said.before))
    following = passage.clauses[said.clause + 1 : said.clause + 2]
    if not is_quoted and not any(map(signals.ASKED_AFTER.search, (said.after, *following))):
        return None
    faults = [_fault_of(topic, value, passage, situation, is_quoted=is_quoted) for topic, value in said.what]
    return faults[0] if all(faults) else None


def _fault_of(topic: str, value: str, passage: Passage, situation: Situation, *, is_quoted: bool) -> str | None:
    """`is_quoted` is for "you asked for it". The looser "it has this, as you asked" has to contradict them."""
    facts, ideal = [fact for fact in situation.disclosed if fact.topic == topic], situation.ideal(topic)
    if ideal and situation.match(topic, ideal, value) == 1:
        return None
    taken_back = {str(fact.value) for fact in facts if fact.relation == "takes_back"}
    if value in taken_back:
        return None if signals.RETRACTED.search(passage.words) else f"is stale, since they took back {value}"
    wishes = situation.wishes(topic)
    if any(situation.match(topic, wish, value) == 1 for wish in wishes):
        return None
    if signals.QUOTED.search(passage.words) and any(fact.value == value for fact in facts):
        return None  # "You said that mesh was wrong."
    if is_quoted or wishes or topic in situation.requirements:
        return f"says that they want {value}, which they did not ask for"
    return None
