"""Reading what a clause says of the shopper's household and ethical rules, and of who the purchase is for."""

import re
from collections.abc import Iterator, Sequence

from shopsim._language.reading import attitudes
from shopsim._language.reading.clauses import Clause, category_words
from shopsim._types.catalog import FLAGS, HOUSEHOLD_FLAGS, Category
from shopsim._types.dialogue import Fact


def rule_claims(
    clause: Clause, said: Sequence[Clause], category: Category, topics: Sequence[str] = ()
) -> Iterator[Fact]:
    """The flags that the clause rules out, and the rules that it denies having. `topics` were asked about."""
    for flag in FLAGS:
        topic = "household" if flag in HOUSEHOLD_FLAGS else "ethics"
        holds = _rule_holds(flag, clause, said)
        if category._version and flag not in clause.flaws:
            holds = _in_everyday_words(holds, flag, clause, category, topics)
        if holds:
            yield Fact(topic=topic, relation="avoids", value=flag)
        elif holds is not None:
            yield Fact(topic=topic, relation="no_preference")


def _in_everyday_words(
    holds: bool | None, flag: str, clause: Clause, category: Category, topics: Sequence[str]
) -> bool | None:
    """Correct `holds` for how people talk: a beagle is a pet, not every kid is a toddler, and "no animals" no creed."""
    if flag == "animal_derived" and holds and not clause.has(attitudes.OF_ANIMALS):
        is_about_ethics = "ethics" in topics and not clause.has(attitudes.HOME)
        return holds if is_about_ethics else None
    if flag not in HOUSEHOLD_FLAGS or (flag in attitudes.HARMS and clause.has(attitudes.HARMS[flag])):
        return holds
    at_risk = _marked(attitudes.AT_RISK[flag], clause.text)
    is_who_it_is_for = attitudes.AT_RISK[flag].search(" ".join(category_words(category))) and "household" not in topics
    if is_who_it_is_for or clause.has(attitudes.SOMEONE_ELSES) or (holds and not at_risk):
        return None
    return not attitudes.ABSENT.search(at_risk) if at_risk and holds is None else holds


def _rule_holds(flag: str, clause: Clause, said: Sequence[Clause]) -> bool | None:
    """Whether the clause says that the shopper avoids this flag, or None if it is silent on it."""
    text = clause.text
    dependent, harm, virtue = (
        _marked(each.get(flag), text) for each in (attitudes.DEPENDENTS, attitudes.HARMS, attitudes.VIRTUES)
    )
    if not (dependent or harm or virtue or flag in clause.flaws):
        return None
    if clause.has(attitudes.INDIFFERENT) or clause.has(attitudes.TOLERATED):
        return False
    if flag in clause.flaws:
        return True
    if harm:
        rest = [harm, *(other.text for other in said if other.sentence == clause.sentence and other is not clause)]
        objects = any(attitudes.NEGATION.search(each) or attitudes.AVERSION.search(each) for each in rest)
        # "Small parts" alone answers "what worries you?", but "animals" could be anything.
        return objects or (flag != "animal_derived" and not attitudes.WANTING.search(harm))
    return not (attitudes.ABSENT.search(dependent) if dependent else attitudes.SPURNED.search(virtue))


def _marked(cue: re.Pattern[str] | None, text: str) -> str:
    """The text with "@" for each match, or nothing if there is none."""
    marked, count = cue.subn("@", text) if cue else ("", 0)
    return marked if count else ""


def occasion_claims(clause: Clause, category: Category, *, is_asked: bool, is_stance: bool) -> Iterator[Fact]:
    for occasion, cue in attitudes.OCCASIONS.items():
        found = cue.search(clause.text)
        if category._version and not found and occasion in attitudes.EVERYDAY_OCCASIONS:
            found = attitudes.EVERYDAY_OCCASIONS[occasion].search(clause.text)
        if not found or attitudes.NEGATION.search(clause.text, 0, found.start()):
            continue
        # "Black works for me" says nothing of who it is for.
        may_be_idiom = found[0] == "for me" or (category._version and found[0] in ("just me", "me", "mine"))
        if not (may_be_idiom and (not is_asked or clause.has_value or is_stance)):
            yield Fact(topic="occasion", relation="is", value=occasion)
