"""Version 1's check of what a reply says: it is read back as an agent would read it, and held against its facts.

Any words may be used. What is left over must not be a wish, soften a limit, or speak as the seller.
"""

from collections.abc import Iterator, Sequence

from shopsim._language.reading import attitudes
from shopsim._language.reading.attitudes import cue
from shopsim._language.reading.claims import LEADS, brush_off, force, stance_of
from shopsim._language.reading.clauses import Clause, category_words
from shopsim._language.reading.own_words import circumstances_in
from shopsim._language.reading.replies import claims, select
from shopsim._language.text.matcher import stem
from shopsim._language.text.stop_words import LICENSED, MANNER_WORDS, is_known
from shopsim._language.text.tokens import token_set
from shopsim._language.wording import word
from shopsim._types.dialogue import WISHES, Fact, Speech

# A customer says "you" only in these ways. Any other puts the matter on the listener.
_TO_THE_SELLER = cue(r"""
    (?:thank|can|could|do|did|would|will|have|are|if|tell|telling|told|give|got|mind|what|how|since|that|as|now) you
    you (?:know|see|ask|asked|bet|mention|mentioned|said|say|explained|showed|can (?:help|find|show|suggest)|could)
    (?:for|hope|appreciate) your|your (?:help|advice|question|day|call|patience|recommendation|suggestion|explanation)
    you (?:have |really )?\w+ me|(?:with|of|to|and|bore|ask) you|in case you|you (?:have )?heard
    you (?:need|have) to worry""")
_ON_THE_LISTENER = cue(r"""
    (?:since|as|that|now|what|if|would|do) you(?: \w+){0,2} (?:need|want|like|love|prefer|spend|avoid|afford|looking)
    you (?:never|always|not) (?:buy|purchase)
    (?:can|may|could|to) (?:i|we) (?:help|assist|serve|do for|get for|interest) you|(?:i|we) can (?:help|assist) you
    (?:happy|glad|here|let me) (?:to )?(?:help|assist)|welcome to|what brings you""")
_AS_THE_SELLER = cue(r"""
    we (?:have )?got (?:them|those|plenty)|sell|selling|stock|stockroom|sir|madam
    our (?:range|selection|store|shop|price)|for sale|customer
    (?:i|we) (?:\w+ )?(?:recommend|suggest|charge)|we (?:offer|carry)|let me (?:show|fetch|pull)|^noted|my client""")
_YOU = cue("you|your|yourself")
_ABOUT_THE_SERVICE = cue(r"pick\w*|found|chose|meant?|good at|help\w*|answer|kind|show\w*|suggest\w*|ask\w*|know")
_SOFTENING = cue(r"""
    flexible|wiggle|negotiable|ballpark|stretch|give or take|or so|ish|thereabout|leeway|bend|budge|compromise|exception
    (?:could|can|might|may|would) (?!only)(?:\w+ ){0,2}(?:higher|over|above|more|live|consider|persuaded|talked|twisted)
    not (?:a )?(?:deal ?breaker|set in stone|strict|essential|firm|hard|a must|the end|rule)|open to|for the right
    if (?:i can|possible|need be|you (?:can|happen|have)|it (?:helps|can)|available)|(?:where|when) (?:i can|possible)
    try (?:to|not)|tend|loosely|(?:region|neighborhood|vicinity|area) of|guideline|target|aim\w*|rough|unless|extra
    (?:bit|little|dollar|buck|few|hundred|touch|slightly|tad) (?:over|more|above|higher)|more or less|given the choice
    we (?:will )?see|in theory|hoping to (?:stay|keep|spend)|be (?:lovely|good|great|ideal)|or minus|excess|pencil\w*
    prefer|preferred|rather|tolerable|soft (?:limit|cap)|tentative\w*|let (?:us )?say|circa|somewhere|approx""")
_FIRM = cue(r"^(?:i )?(?:not|no|never)(?! (?:a )?(?:deal|set|strict|essential|firm|hard|must|cry|mind|the end|rule))")
_WISHING = cue(r"""
    should|(?<!i )(?:has|have|got|needs?) to|(?<!i )must|need|want|like (?:it|one|something|a|an)|love|prefer
    hoping|hope it|wish it
    be (?:nice|great|good|lovely|handy|a bonus)|make sure|looking for|ideally|preferably|so would|long as|provided|gotta
    better be|ought|something (?:with|\w+$)|nothing (?!else|more|further|come|really)\w+$
    could it|\w+ (?:too|as well)$|important""")
_OF_ANY_WORDS = cue("^(?:and |also |i want |i need )*(?:something|nothing|one) (?:that|too)(?! (?:else|i)\\b)")
_DEMANDS = cue(r"""
    (?:it|they|one)(?: \w+)? (?:should|must|(?:has|have|got|needs?) to)|^should|that (?:it|they) be|provided|be able to
    (?:want|like|need) (?:it|them) to|(?:i|not) (?:\w+ )?want (?:a lot|any|to deal)
    ^no (?!way|thank|more|higher|exception|preference|idea|doubt|problem|change)\w+$""")
_BARE_QUALITY = cue(
    r"^(?:just |also |and |very )?(?:\w+ )?\w+(?:able|ible|proof|less|ant|weight|free|rdy|fy)$|^something"
)
_QUALITIES = token_set("last lasting good decent look quality stay special trust")  # Stop words that are wishes.
_LEADS_TO_A_FEATURE = token_set("with has from")
_RULES = frozenset(("household", "ethics", "priorities"))  # Their answers may well begin with "nothing that".
_OF_THE_HOUSEHOLD = ("household", "pets", "children")


def read_back_faults(said: Sequence[Clause], speech: Speech, topics: Sequence[str]) -> Iterator[str]:
    """Yield "dropped", "reversed" or "added" for each way in which the clauses depart from the speech's facts."""
    kind = "answer" if speech.kind == "puzzled" else speech.kind
    found = claims(said, speech.category, kind, topics, speech.products)
    read = {fact: fact for fact in select(found, speech.category, kind, topics, speech.products)}
    expected = speech.facts or (Fact(topic="guide", relation="no_preference"),) * (kind == "guide")
    missing = [fact for fact in expected if fact not in read and not (fact.topic in LEADS and fact.value)]
    extra = {
        fact.topic for fact in (*read, *_contradicting(found, expected)) if not _is_implied(fact, expected, speech)
    }
    yield from ("reversed" if fact.topic in extra else "dropped" for fact in missing)
    if extra - {fact.topic for fact in missing}:
        yield "added"
    if (
        any(_changes_force(fact, read[fact]) for fact in expected if fact in read)
        or _softens(said, speech)
        or _caps_a_floor(said, speech)
    ):
        yield "reversed"
    if any(speaks_as_the_seller(clause, speech) for clause in said):
        yield "reversed"
    if speech.kind == "request" and not any(clause.names_category for clause in said):
        yield "dropped"
    if _adds_a_wish(said, speech) or brush_off(said) & {"leaving", "refusal"}:
        yield "added"


def _contradicting(found: Sequence[Fact], expected: Sequence[Fact]) -> list[Fact]:
    """The claims that the reader sets aside for an earlier one, as it does the second of two colors."""
    told = {fact.topic for fact in expected}
    return [fact for fact in found if fact.topic in told and fact.relation in (*WISHES, "dislikes", "at_most")]


def _is_implied(fact: Fact, expected: Sequence[Fact], speech: Speech) -> bool:
    """Whether the fact is expected, or follows from those that are: a replacement is for oneself, and a cat a pet."""
    values = {each.value for each in expected}
    if fact in expected or (fact.topic in LEADS and fact.value):
        return True
    if fact.topic == "occasion":
        return fact.value == "gift" if speech._is_gift else fact.value == "own_use" and "replacement" in values
    have_someone = [each.topic in _OF_THE_HOUSEHOLD and each.value not in ("none", None) for each in (fact, *expected)]
    return have_someone[0] and any(have_someone[1:])


def speaks_as_the_seller(clause: Clause, speech: Speech) -> bool:
    """Whether it talks shop, or puts a wish, a sum or a circumstance on the listener."""
    text, told = (
        _TO_THE_SELLER.sub("", attitudes.FIGURES.sub("", clause.text)),
        tuple(fact.topic for fact in speech.facts),
    )
    if clause.has(_ON_THE_LISTENER) or _AS_THE_SELLER.search(text):
        return True
    is_empty = not (clause.terms or clause.names or clause.names_category) and clause.has(_ABOUT_THE_SERVICE)
    return bool(_YOU.search(text)) and not (is_empty and not circumstances_in([clause], speech.category, told, ()))


def _changes_force(meant: Fact, read: Fact) -> bool:
    """Whether a mild wish became a strong one or the reverse, or a sure one doubtful. Saying less is allowed."""
    return {meant.strength, read.strength} == {"mild", "strong"} or (read.hedged and not meant.hedged)


def _caps_a_floor(said: Sequence[Clause], speech: Speech) -> bool:
    """Whether "1 TB or better" has become "1 TB or less"."""
    graded = {each.name for each in speech.category.attributes if each.scale == "graded"}
    return any(
        each.has(attitudes.CEILING) and {term.meanings[0].topic for term in each.terms} <= graded
        for each in said
        if each.has_value and each.terms
    )


def _softens(said: Sequence[Clause], speech: Speech) -> bool:
    """Whether a limit, a rule or a requirement has been made into a mere wish."""
    limits = {fact.topic for fact in speech.facts if fact.relation in ("at_most", "below", "avoids", "requires")}
    tastes = {fact.topic for fact in speech.facts} - limits
    about_tastes = {each.sentence for each in said for term in each.terms if term.meanings[0].topic in tastes}
    about_limits = {each.sentence for each in said for term in each.terms if term.meanings[0].topic in limits}
    liked = {fact.value for fact in speech.facts if fact.relation == "likes"}
    for clause in said if limits else ():
        if any(term.meanings[0].value in liked for term in clause.terms):
            continue
        if clause.sentence in about_tastes - about_limits or any(t.meanings[0].topic in tastes for t in clause.terms):
            continue
        is_soft = clause.has(_SOFTENING) or clause.has(attitudes.LOOPHOLE)
        if (
            is_soft
            and not clause.has(_FIRM)
            and not (tastes and clause.sentence not in about_limits and clause.has(attitudes.LIKING))
        ):
            return True
        if (clause.has_value or not tastes) and (clause.has(attitudes.HEDGE) or clause.has(attitudes.FORCES[0][1])):
            return True
    return False


def _adds_a_wish(said: Sequence[Clause], speech: Speech) -> bool:
    """Whether a clause wishes for something in words that the facts do not explain."""
    told, explained, wishing_in = tuple(fact.topic for fact in speech.facts), _explained(speech), set()
    about_them = {
        clause.sentence
        for clause in said
        if any(fact.topic in told for fact in circumstances_in([clause], speech.category, told, ()))
    }
    for clause in said:
        is_wishing = bool(clause.has(_WISHING) or (force(clause) and clause.has_value)) and not stance_of(clause)
        goes_on = clause.sentence in wishing_in and not clause.has(attitudes.ASSERTION) and "me" not in clause.words
        wishing_in |= {clause.sentence} if is_wishing else set()
        words = attitudes.FIGURES.sub("", clause.text).split()
        novel = [at for at, each in enumerate(words) if _is_novel(each, explained)]
        if clause.sentence in about_them:
            continue
        if clause.has_value or clause.names_category:
            is_added = any(_names_a_feature(words, at) for at in novel)
        else:
            is_added = bool(novel) and (is_wishing or goes_on)
            is_added |= clause.has(_OF_ANY_WORDS) and _RULES.isdisjoint(told)
            is_added |= bool(novel) and clause.has(_BARE_QUALITY)
        is_added |= clause.has(_DEMANDS) and _is_unexplained(clause, told) and not _is_the_request(clause, speech)
        if is_added:
            return True
    return False


def _is_the_request(clause: Clause, speech: Speech) -> bool:
    return speech.kind == "request" and clause.names_category


def _is_unexplained(clause: Clause, told: Sequence[str]) -> bool:
    """Whether no fact could account for a demand: it names no topic, and none of the facts is a rule."""
    return not (clause.terms or clause.names or clause.flaws or stance_of(clause)) and _RULES.isdisjoint(
        set(told) - {"priorities"}
    )


def _explained(speech: Speech) -> set[str]:
    """The stems of the words that the speech gives a reason to say."""
    keys = (str(key) for fact in speech.facts for key in (fact.topic, fact.relation, fact.value))
    licensed = (each for key in keys for each in LICENSED.get(key, ()))
    return set(map(stem, (*MANNER_WORDS, *category_words(speech.category), *token_set(word(speech)), *licensed)))


def _is_novel(token: str, explained: set[str]) -> bool:
    return token.isalpha() and stem(token) not in explained and (not is_known(token) or token in _QUALITIES)


def _names_a_feature(words: Sequence[str], at: int) -> bool:
    """Whether the word stands as in "a comfortable chair" or "a laptop with a backlit keyboard"."""
    before, after = words[max(at - 2, 0) : at], "".join(words[at + 1 : at + 2])
    if "that" in words[:at] and "one" in words[:at] and "_" not in words:  # "A camera that is fun to use".
        return True
    return after != "_" and (
        not _LEADS_TO_A_FEATURE.isdisjoint(before) or (after == "one" and not {"a", "an"}.isdisjoint(before))
    )
