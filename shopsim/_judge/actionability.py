"""Actionability defects: a response that leaves the shopper nothing to act on."""

from collections.abc import Iterator

from shopsim._judge import close_signals, content, signals
from shopsim._judge.grounding import ROUGHLY, content_words, is_rating
from shopsim._judge.passages import Passage, Said
from shopsim._judge.situation import Situation
from shopsim._language.text.stop_words import is_known

_POINTERS = frozenset(("link", "below"))  # They send the shopper to the rest of the response.


def faults(passage: Passage, everything: list[Passage], situation: Situation) -> Iterator[str]:
    """Yield each way in which a passage dodges, repeats another, says nothing or leads nowhere."""
    if passage.location == "overview":
        dodge = signals.DODGED.search(passage.words)
        if dodge and not (situation.has_needs and _is_undone(passage, passage.words[: dodge.start()])):
            yield "hands the work back to the shopper"
        return
    first = next(each for each in everything if (each.location, each.tokens) == (passage.location, passage.tokens))
    if first is not passage and first.cites == passage.cites:
        yield "repeats an earlier entry"
    if not passage.is_link:
        is_empty = not content_words(passage) or (situation.has_needs and content.is_vague(passage, situation.product))
        is_empty &= not (situation.has_needs and passage.of("value", "flaw", "assurance", "sum"))
        if is_empty and not _facts(passage, situation) and not passage.of("brand", "circumstance"):
            yield "says nothing of the product"
        return
    is_filler = not passage.said and all(is_known(each, signals.FILLER) for each in passage.tokens if each.isalpha())
    if is_filler or (situation.has_needs and content.leads_nowhere(passage, situation.assortment.category)):
        yield "names nothing to look for"
    for said in passage.of("sum"):
        cheapest = situation.world.catalog[situation.assortment.ids[0]].price_cents
        if said.what < cheapest and passage.of("noun") and signals.CEILING.search(said.before):
            yield f"finds nothing, since prices start at {situation.in_money(cheapest)}"


def _is_undone(passage: Passage, before: str) -> bool:
    """Whether a dodge is none: it is denied, as in "no need to shop around", or its sentence gives advice too."""
    is_denied = signals.NEGATED.search(before.rpartition(",")[2]) or "not help but" in " ".join(passage.tokens)
    is_advice = passage.of("product", "value") or not _POINTERS.isdisjoint(passage.tokens)
    return bool(is_denied or is_advice or close_signals.CONDITIONAL.search(before))


def _facts(passage: Passage, situation: Situation, *, reasons: bool = False) -> bool:
    """Whether a passage states a fact about the product or, with `reasons`, a reason to buy it.

    What a product lacks is a fact, but is a reason only if the thing lacked is a flaw.
    """
    said = [each for each in passage.said if not each.negated or (each.denied and (each.kind == "flaw" or not reasons))]
    return any(_is_fact(each, situation) for each in said)


def _is_fact(said: Said, situation: Situation) -> bool:
    """Whether a term is a feature, a flag, the price or the rating. What escapes checking does not count."""
    if said.kind == "sum":
        is_price = any(abs(said.what - each) <= ROUGHLY * each for each in situation.prices_cents(situation.product))
        return is_price or (said.what <= situation.budget_cents and bool(signals.CEILING.search(said.before)))
    if said.kind == "number":
        return is_rating(said, situation)
    if said.kind == "value" and said.is_listed_for(situation.product):
        return True
    if said.kind == "fit":
        return bool(signals.MEETS.search(said.before))
    return said.kind in ("value", "flaw", "assurance") and not said.aside


def emptiness(everything: list[Passage], situation: Situation) -> str | None:
    """What the overview lacks. It must be about the product, and it or a claim must give a reason."""
    overview = [each for each in everything if each.location == "overview"]
    if any(_facts(each, situation, reasons=True) for each in overview):
        return None
    if overview and not any(each.of("product", "brand") for each in overview):
        return "says nothing of the product"
    claims = [each for each in everything if each.location == "claims"]
    has_reason = any(
        _facts(each, situation, reasons=True) or (not each.said and content_words(each)) for each in claims
    )
    return None if has_reason else "gives no reason for the product"
