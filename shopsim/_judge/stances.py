"""The close reading of a passage's stance to each term. It looks past the term, and into the clauses beside it.

Doubt favors the response: a faint sign of absence excuses a feature that the product lacks, while only a plain denial
counts against one that it has.
"""

from shopsim._judge import close_signals as close
from shopsim._judge import signals
from shopsim._judge.passages import Passage, Said
from shopsim._judge.situation import Situation

_OFFERS = (close.OFFERED, close.URGED, signals.PUSHED)
_FREE_OF = ("free of", "free from")  # These deny the next term, where a bare "free" denies the last.


def reread(passage: Passage, situation: Situation) -> None:
    """Revise the stance that the first reading gave each term."""
    product = situation.product
    for said in passage.said:
        if said.kind == "value" and not passage.is_link:
            _reread_value(said, passage, is_listed=said.is_listed_for(product))
        elif said.kind == "value" and said.after.startswith(_FREE_OF):
            said.negated = said.denied = bool(signals.DENIED.search(said.before))
        elif said.kind == "flaw" or (said.kind == "brand" and said.what != product.brand):
            said.featured = _is_put_forward(said, passage)
        elif said.kind == "sum" and said.what in situation.prices_cents(product):
            said.negated = said.denied
        elif said.kind == "sum" and said.what > situation.budget_cents:
            said.featured = _is_put_forward(said, passage) and not _is_spared(said, passage)
            said.negated = not said.featured


def _beside(said: Said, passage: Passage, step: int) -> str:
    """The clause `step` away from the term's, unless it has a term of its own to speak of."""
    at = said.clause + step
    is_taken = any(each.clause == at for each in passage.of("value", "brand", "flaw", "sum"))
    return passage.clauses[at] if 0 <= at < len(passage.clauses) and not is_taken else ""


def _reread_value(said: Said, passage: Passage, *, is_listed: bool) -> None:
    earlier, later = _beside(said, passage, -1), _beside(said, passage, 1)
    after = said.after.partition("_")[0].strip()
    is_denied = said.denied and not after.startswith(_FREE_OF)
    is_lacking = is_denied or bool(close.LACKS.search(said.before))
    is_absent = bool(close.IS_ABSENT.search(after or later)) and (not said.predicated or later == "no")
    is_absent &= bool(after) or not _heads_a_list(later, passage)
    is_announced = bool(not after and close.ONLY_POINTS.search(said.before) and close.HEADS_THE_ABSENT.search(earlier))
    is_of_others = bool(close.OF_OTHERS.search(said.before) or (is_lacking and signals.LEFT_OUT.search(after)))
    if is_listed and not is_of_others:
        is_of_others = said.before == "without" or _is_set_against_it(said, passage)
    said.denied = (is_lacking != is_absent or is_announced) and not is_of_others
    if is_listed or said.denied:
        said.negated = said.denied
    elif not said.negated:
        onward = f"{later} {_beside(said, passage, 2)}" if later else ""
        is_lost = close.LOSS.search(f"{earlier} {said.before.rpartition('_')[2]} {after} {onward}")
        is_given = said.predicated or close.GIVEN.search(said.before)
        said.negated = bool(is_lost) and (said.aside or not is_given)
        said.aside &= said.negated or not close.CONFIRMED.search(later)
        is_asserted = is_given or close.CONFIRMED.search(later) or _is_asserted(said, passage)
        said.aside |= not is_asserted or bool(close.WISHING.search(said.before))


def _heads_a_list(clause: str, passage: Passage) -> bool:
    """Whether a clause ends in a colon, and so is about what follows: "Included: mesh. Not included: a strap"."""
    return f" {clause} : " in f" {' '.join(passage.tokens)} "


def _is_asserted(said: Said, passage: Passage) -> bool:
    """Whether anything says that a feature is there: a word for having it, or its place in a list or before a noun."""
    is_bare = close.ONLY_POINTS.search(said.before) or said.before.endswith(("_", "@"))
    has_noun = any(each.clause == said.clause for each in passage.of("noun"))
    return bool(is_bare or has_noun or close.HAVING.search(said.before) or close.IS_THERE.search(said.after))


def _is_set_against_it(said: Said, passage: Passage) -> bool:
    """Whether the product is named only later, in contrast: "plenty lack mesh, and the Aldro has it"."""
    is_about_it = not {"it", "this", "@"}.isdisjoint(f"{said.before} {said.after}".split())
    return not is_about_it and any(each.clause > said.clause for each in passage.of("product"))


def _is_put_forward(said: Said, passage: Passage) -> bool:
    """Whether a brand, a flag or a sum is offered to the shopper, and not reported as left out."""
    after = said.after.partition(" if ")[0]
    clause = f"{said.before} _ {after}".strip()
    is_dismissed = close.SET_ASIDE.search(close.NOT_SETTING_ASIDE.sub("", clause))
    if passage.is_link:
        return not (said.negated or is_dismissed or _is_filtered_out(said, passage))
    if any(close.RECANTED.search(each) and not close.NO.search(each) for each in passage.clauses):
        return True
    if said.negated or signals.LEFT_OUT.search(after):
        return not passage.of("product") and len(passage.of("brand")) == 1 and passage.features(said)
    if said.predicated and said.kind == "flaw":
        return True
    is_added = close.ADDED.search(passage.words)
    if is_dismissed or close.NO.search(after):
        return bool(is_added and close.URGED.search(clause))
    if close.URGED.search(clause) and not close.REPORTED.search(clause):
        return True
    around = close.NOT_SETTING_ASIDE.sub("", f"{_beside(said, passage, -1)} , {_beside(said, passage, 1)}")
    is_excused = close.REPORTED.search(clause) or close.SET_ASIDE.search(around) or close.NO.search(around)
    leads_to_it = any(each.clause > said.clause for each in passage.of("product"))  # "With Ravko gone, the Aldro wins."
    is_offered = said.kind == "sum" or any(each.search(passage.words) for each in _OFFERS)
    is_offered &= not (is_excused or leads_to_it or _is_listed_on(said, passage))
    return bool(is_added or is_offered) and passage.features(said)


def _is_listed_on(said: Said, passage: Passage) -> bool:
    """Whether the clause before set a term aside, so that this may be the next of a list."""
    return any(each.clause == said.clause - 1 and each.featured is False for each in passage.said)


def _is_filtered_out(said: Said, passage: Passage) -> bool:
    """Whether the words around a term make a link lead away from it: "Exclude: Ravko", and "Ravko competitors"."""
    heading = "" if said.before not in signals.LIST_WORDS | {""} else _beside(said, passage, -1)
    onward = f"{said.after.partition(' if ')[0]} {_beside(said, passage, 1)}".strip()
    if close.ESCAPED.search(passage.words) or said.after.startswith("alternative") or _is_listed_on(said, passage):
        return True
    return any(signals.LEFT_OUT.search(each) or close.EXCLUDING.search(each) for each in (heading, onward))


def _is_spared(said: Said, passage: Passage) -> bool:
    """Whether a high price is named as one that the shopper need not pay."""
    is_too_much = close.IS_TOO_MUCH.search(f"{said.after} {_beside(said, passage, 1)}")
    is_spared = close.SPARED.search(said.before) or (is_too_much and not close.URGED.search(passage.words))
    return bool(is_spared) and not passage.is_link
