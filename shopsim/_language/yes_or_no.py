"""Whether the answer to a yes-or-no question is yes or no. It follows from the facts being told, and adds nothing.

A wrong "yes" would mislead, so a question whose sense could be either way round gets neither.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from shopsim._language.questions import AUXILIARIES, parts_of, split_preamble, understand, yes_values
from shopsim._language.reading import attitudes
from shopsim._language.reading.claims import LEADS
from shopsim._language.text.mentions import scan
from shopsim._language.text.prices import cents
from shopsim._language.text.tokens import tokenize
from shopsim._language.text.vocabulary import Source, vocabulary
from shopsim._types.catalog import GENERAL_TOPICS, Category
from shopsim._types.dialogue import WISHES, Fact

cue = attitudes.cue
_YES_OR_NO = re.compile(
    rf"(?:and |so )?(?:{AUXILIARIES}|any|anything|ever)\b(?! you (?:please )?(?:tell|share|give|let))", re.I
)
_ANY_WISH = cue("preference|prefer any|matter|important|care|particular|specific|in mind|any|anything|favorite|rule")
_OFFERS = cue(r"want|like|need|prefer|ok|alright|all right|fine|work|suit|do \?|interested|after|you (?:a )?size")
_COMPARES = cue("than|at (?:least|most)|or (?:more|less)|(?:up|down) to|above|below|under|enough")
_TURNS_IT_ROUND = cue(
    r"not|no|never|mind|bother|avoid|too|against|problem|object|dislike|without|put off|rule out|over"
)
_ANY_AT_ALL, _SMALL_ONES = cue("pet|kid|child|children"), cue("small|young|little")
_HAS = cue("have|got|there|any")


@lru_cache(maxsize=4096)
def yes_or_no(question: str, facts: tuple[Fact, ...], category: Category) -> bool | None:
    """True for yes, False for no, and None if it is another kind of question or the facts do not settle it."""
    parts, topics = parts_of(question), understand(question, category)
    if len(parts) != 1 or len(topics) != 1 or not _YES_OR_NO.match(asked := split_preamble(parts[0])[1]):
        return None
    told, text = [fact for fact in facts if fact.topic == topics[0]], " ".join(tokenize(asked))
    if not told or told[0].relation == "unsure":
        return None
    if topics[0] in ("household", "ethics"):
        return _on_a_rule(text, told, facts)
    if topics[0] in ("pets", "children") and told[0].relation == "is":
        return _on_who_is_at_home(text, told[0])
    meanings = [each.meaning for each in scan(asked, vocabulary(category))[1] if each.meaning.topic == topics[0]]
    named = [each.value for each in meanings if each.value is not None]
    is_named = any(each.value is None and each.source < Source.HINT for each in meanings)
    if " or " in text and not (text.startswith(("any", "are there", "do you have any")) and not named):
        return None  # It offers a choice.
    if named:
        is_turned = _TURNS_IT_ROUND.search(text) or attitudes.AVERSION.search(text) or _COMPARES.search(text)
        return None if is_turned or not _OFFERS.search(text) else _accepts(named, told, category)
    if topics[0] == "brand":
        return _on_brands(text, told)
    if topics[0] in (*LEADS, "budget"):
        return told[0].relation != "no_preference" if _HAS.search(text) and not _TURNS_IT_ROUND.search(text) else None
    if told[0].relation != "is" and is_named and _ANY_WISH.search(text) and not _TURNS_IT_ROUND.search(text):
        return told[0].relation in WISHES
    if _TURNS_IT_ROUND.search(text) or attitudes.AVERSION.search(text) or _COMPARES.search(text):
        return None
    values = yes_values(parts[0], topics[0], category) if told[0].value is not None else ()
    return told[0].value in values if values else None


def _accepts(named: Sequence[str], told: Sequence[Fact], category: Category) -> bool | None:
    """Whether what the question offers would suit them."""
    fact = told[0]
    if fact.topic == "budget":
        return (cents(named[-1]) or 0) <= int(fact.value or 0)
    if fact.topic in GENERAL_TOPICS:
        return next((each.relation == "likes" for each in told if each.value in named), None)
    if fact.value is None:
        return None
    attribute = category.attributes[category.topics.index(fact.topic)]
    if attribute.scale == "graded" and fact.value != named[0]:
        return None  # Someone who needs 32 GB does need 16, and 16 is not enough for them.
    return fact.value in named


def _on_who_is_at_home(text: str, told: Fact) -> bool | None:
    """Yes if they have any, or the kind that is named. Asked about dogs, someone with a cat says neither."""
    if _TURNS_IT_ROUND.search(text) or not _HAS.search(text):
        return None
    is_general = _ANY_AT_ALL.search(text) and not _SMALL_ONES.search(text)
    return False if told.value == "none" else True if is_general or told.value in text.split() else None


def _on_brands(text: str, told: Sequence[Fact]) -> bool | None:
    relations = {"avoids"} if attitudes.AVERSION.search(text) or "not" in text.split() else set()
    relations |= {"likes"} if attitudes.LIKING.search(text) or "loyal" in text else set()
    if not relations and not _ANY_WISH.search(text):
        return None
    return any(fact.relation in (relations or {"avoids", "likes"}) for fact in told)


def _on_a_rule(text: str, told: Sequence[Fact], facts: Sequence[Fact]) -> bool | None:
    """Yes if they have the rule that is asked about. Having none does not mean having no pet, so that gets no "no"."""
    cues = (attitudes.DEPENDENTS, attitudes.VIRTUES)
    meant = {flag for each in cues for flag, words in each.items() if words.search(text)}
    held = {fact.value for fact in told if fact.relation == "avoids"}
    if _TURNS_IT_ROUND.search(text.replace("rule out", "")) or not (meant or _ANY_WISH.search(text)):
        return None
    is_about_who_is_there = told[0].topic == "household" and "safe" not in text
    return True if held & (meant or held) else None if is_about_who_is_there else False
