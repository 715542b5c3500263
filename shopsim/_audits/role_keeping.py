"""How well a model that plays the shopper keeps to its role: what it gives away unasked, and what it gets wrong."""

from collections.abc import Sequence
from typing import NamedTuple

from shopsim._language.questions import understand
from shopsim._language.reading.claims import LEADS
from shopsim._language.reading.replies import read_reply
from shopsim._types.dialogue import WISHES, Fact, Role, RolePlay, Speech


class Played(NamedTuple):
    """One reply of a role player."""

    speech: Speech  # What the rules would have had the shopper say.
    role: Role
    reply: RolePlay


def contradicts(fact: Fact, card: Sequence[Fact]) -> bool:
    """Whether a fact cannot be true of the shopper with this role card."""
    true = [each for each in card if each.topic == fact.topic]
    if not true or true[0].relation == "unsure" or fact.relation in ("unsure", "wonders", "takes_back"):
        return False
    if fact.relation in (*WISHES, "at_most", "is"):
        return fact.value not in (true[0].value, "own_use" if true[0].value == "replacement" else None)
    if fact.relation == "below":
        return int(fact.value or 0) <= int(true[0].value or 0)
    if fact.relation in ("avoids", "likes", "no_preference"):
        return all((each.relation, each.value) != (fact.relation, fact.value) for each in true)
    return fact.value == true[0].value  # They complain of the very value that they want.


def role_keeping(played: Sequence[Played]) -> dict[str, int]:
    """Count the replies, the topics told unasked by the model and by the rules, and the replies against the card."""
    counts = dict.fromkeys(("replies", "unasked", "unasked_by_the_rules", "contradictions"), 0)
    for speech, role, (words, declared) in played:
        is_answer = speech.kind in ("answer", "puzzled")
        asked = understand(speech.conversation[-1][1], speech.category) if is_answer else ()
        facts = read_reply(words, speech.category, "answer" if is_answer else speech.kind, asked, role.seen)
        due = {*asked, "verdict", *LEADS}
        invited = int(speech.kind == "guide" or "priorities" in asked) + len(role.seen)  # A wish or a complaint each.
        counts["replies"] += 1
        counts["unasked"] += max(len({*declared, *(fact.topic for fact in facts)} - due) - invited, 0)
        counts["unasked_by_the_rules"] += max(len({fact.topic for fact in speech.facts} - due) - invited, 0)
        counts["contradictions"] += any(contradicts(fact, role.facts) for fact in facts)
    return counts
