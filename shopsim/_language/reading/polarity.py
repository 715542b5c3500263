"""Whether a clause wants what it names, rejects it, or leaves that in doubt. This is version 1's reading.

Reading a wish backwards is the worst fault, so a term counts as wanted only if nothing around it could be a complaint.
"""

import re

from shopsim._language.reading.attitudes import AVERSION, LIKING, MEANINGLESS, NEGATION, cue
from shopsim._language.reading.clauses import Clause
from shopsim._language.text.stop_words import MANNER_WORDS, is_known

_DISPARAGING = cue(r"""
    annoy\w*|irritat\w+|cringe|tacky|gross|yuck|ew+|nasty|hideous|boring|painful|torture|nightmare|useless|pointless
    rubbish|junk|trash|garbage|crap\w*|suck|overrated|overkill|joke|hassle|pain|wrong|bad|(?:hard|a) pass|banned|cheap
    drive me|let me down|give me (?:a )?(?:headache|rash|blister|hive)|hurt|itch\w*|uncomfortable|flimsy|allergic to
    (?:steer|keep|stay) (?:me |well |far )?(?:clear|away)|away from|off the list|forget|spare me|ditch|exclud\w+|minus
    scrap|enough of|fed up|gone off|over(?=$)|burned by|wary of|less|fewer|too \w+$|off limit|sworn off|hard no
    more than i need""")
_AGAINST = re.compile(f"{AVERSION.pattern}|{_DISPARAGING.pattern}")
_HARMLESS = cue(
    r"or less|(?:no|not) less|nothing (?:else|more|fancy|less)|no matter what|not too bad|if not$|or nothing"
)
# After a term, these start what is no longer said of it.
_ANOTHER_MATTER = cue(r"for(?! me)|with|without|so|to(?! me)|that(?! is| not| i)|if|when|as|on|in|under|at|from|like a")
_REJECTS_AT_A_DISTANCE = cue(r"(?:is|are|do|does|would|will)? ?not (?:work|do|for me|my thing|good|an option)|a no|no$")
_PREDICATE = cue(r"^(?:\w+ )?(?:is|are|was|were|feel|look|seem|make|get|give|always|just|tend|keep|never|drive|set)")
_APPROVING = cue(r"""
    fine|ok|best|better|plenty|enough|do|work|suit|right|bonus|key|essential|important|priority|thing|one|way|lovely
    cool|awesome|amazing|beautiful|gorgeous|cute|comfy|handy|pick|choice|size|limit|minimum|goal|dream|sense|me$|please
    matter|preferable|possible|vote|style|negotiable|solid|reliable|need\w*|required|what|all|mine|it$|fave|fav
    mandatory|compulsory|necessary|crucial|vital|optional|plus|perk|wonderful|excellent|welcome""")
_ASKS_ABOUT = cue("^(?:what|how)(?: is| are| does| do| exactly)*(?: an?| the)?$|^(?:is|does|do) (?:it|that|this|they)")
_IN_THE_PAST = cue("had|used to|(?:my|our|the) (?:old|last|previous|current)|^old|tried|owned|bought")
_WISHES_ANEW = cue("^(?:just |only |i |we |they )*(?:want|need|prefer|like|love)|(?:i|we|they) (?:want|need|prefer)")
_INSTEAD = cue("rather than|instead of")
_LIST = frozenset(("or", "nor", "and", "a", "an", "the", "any", "either", "from", "with", "anything"))
_VERBS_OF_PLACING = cue("keep|leave|take|cross|rule")
_AWAY = cue("off|away|out")


def rejects(clause: Clause, start: int, end: int) -> bool | None:
    """Whether the clause rejects its words from `start` to `end`. It is None if that cannot be told."""
    before, after = _cleaned(clause.words[:start]), _cleaned(_up_to_next_term(clause.words[end:]))
    cut = _ANOTHER_MATTER.search(after)
    said_of_it, further = (after[: cut.start()], after[cut.start() :]) if cut else (after, "")
    if "_" in before.split() and not _LIST.issuperset(before.rpartition("_")[2].split()):
        earlier, _, before = before.rpartition("_")
        if _objections(earlier) and not _objections(before) and not _WISHES_ANEW.search(before):
            return None  # "I don't want a black one made of mesh" may reject either.
    counts = _objections(before), _objections(said_of_it)
    if max(counts) > 1 or _ASKS_ABOUT.search(before) or "vs" in clause.words:
        return None
    if any(counts) or (_VERBS_OF_PLACING.search(before) and _AWAY.search(said_of_it)):
        return True
    is_wished = bool(LIKING.search(before))
    if clause.is_retorted:
        return None if is_wished else True
    if _AGAINST.search(further.removeprefix("for ").partition(" for ")[0]) or _REJECTS_AT_A_DISTANCE.search(further):
        return False if is_wished else None
    return False if is_wished or not _may_be_a_complaint(before, said_of_it, after) else None


def _cleaned(words: list[str]) -> str:
    return _HARMLESS.sub("", MEANINGLESS.sub("", " ".join(words))).strip()


def _up_to_next_term(words: list[str]) -> list[str]:
    """The words after a term, past any list that it is in, and short of those that lead up to another term."""
    while "_" in words and _LIST.issuperset(words[: words.index("_")]):
        words = words[words.index("_") + 1 :]
    if "_" not in words:
        return _INSTEAD.split(" ".join(words))[0].split()
    words = words[: words.index("_")]
    text = " ".join(words)
    contrast = NEGATION.search(text) or _AGAINST.search(text)  # The "not" of "black not gray" is gray's.
    return text[: contrast.start()].split() if contrast else words


def _objections(text: str) -> int:
    """How many times the words deny or object. Two may cancel each other, as in "I don't hate it"."""
    return len(NEGATION.findall(text)) + bool(_AGAINST.search(text))


def _may_be_a_complaint(before: str, said_of_it: str, after: str) -> bool:
    """Whether something unknown is said of the term, as in "touch menus wear me out"."""
    if LIKING.search(after) or _APPROVING.search(said_of_it.partition(" ")[2]):
        return False
    unknown = [word for word in said_of_it.split() if word.isalpha() and not is_known(word, MANNER_WORDS)]
    is_predicated = bool(_PREDICATE.search(said_of_it)) and len(said_of_it.split()) > 1
    return is_predicated or len(unknown) > 1 or "me" in said_of_it.split() or bool(_IN_THE_PAST.search(before))
