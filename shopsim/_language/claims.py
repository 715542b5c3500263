"""Everything that a reply asserts, including what contradicts the rest or was not asked for."""

import re
from collections.abc import Iterator, Sequence

from shopsim._language import cues
from shopsim._language.clauses import Clause, Term
from shopsim._language.prices import cents
from shopsim._language.tokens import is_number
from shopsim._language.vocabulary import Meaning, Source
from shopsim._types.catalog import FLAGS, HOUSEHOLD_FLAGS, Category, Product
from shopsim._types.dialogue import Fact

# The topics for which "nothing" is an answer.
_OPEN = ("household", "ethics", "priorities", "guide", "brand")


def brush_off(said: Sequence[Clause]) -> set[str]:
    """The kinds of speech without facts that the reply sounds like."""
    kinds = {kind for kind, cue in cues.BRUSH_OFFS.items() if any(clause.has(cue) for clause in said)}
    text = " ".join(clause.text for clause in said)
    if cues.COURTESY.search(text) and not cues.FILLER.sub("", cues.COURTESY.sub("", text)).strip():
        kinds.add("thanks")
    if cues.BAFFLED.search(text):
        kinds.add("puzzled")
    return kinds


def is_negative(clause: Clause) -> bool:
    """A negated aversion is no dislike: "I don't hate it"."""
    text = cues.MEANINGLESS.sub("", clause.text)
    return bool(cues.NEGATION.search(text)) != bool(cues.AVERSION.search(text))


def stated(said: Sequence[Clause], category: Category, topics: Sequence[str]) -> list[Fact]:
    """The claims of any reply but a reaction. `topics` settle what is ambiguous, and may hold "guide"."""
    facts: list[Fact] = []
    for clause in said:
        if not _stance(clause) or _is_about_money(clause):
            facts += _values(clause, category, topics, facts)
        facts += _rules(clause, said)
        facts += _occasions(clause, "occasion" in topics)
    if "budget" in topics and not any(fact.topic == "budget" for fact in facts):
        facts += _bare_sums(said)
    return list(dict.fromkeys([*facts, *_stances(said, topics, facts)]))


def _is_about_money(clause: Clause) -> bool:
    return any(term.meanings[0].topic == "budget" for term in clause.terms)


def _values(clause: Clause, category: Category, topics: Sequence[str], known: Sequence[Fact]) -> Iterator[Fact]:
    graded = {attribute.name for attribute in category.attributes if attribute.scale == "graded"}
    taken = {fact.topic for fact in known}
    for index, term in enumerate(clause.terms):
        if (meaning := _meaning(term, clause, topics, taken)) is None:
            continue
        _, topic, value = meaning
        taken.add(topic)
        negative = is_negative(_scope(clause, index))
        if topic == "budget":
            yield from _limit(clause, str(value))
        elif topic == "brand":
            yield Fact(topic=topic, relation="avoids" if negative else "likes", value=value)
        else:
            wanted = "at_least" if topic in graded else "prefers"
            yield Fact(topic=topic, relation="dislikes" if negative else wanted, value=value)


def _scope(clause: Clause, index: int) -> Clause:
    """In "black rather than gray" and "black not gray", the contrast does not reach back to the first term."""
    found = cues.CONTRAST.search(clause.text)
    if found and index < clause.text.count("_", 0, found.start() + 1):
        return Clause(clause.sentence, clause.text[: found.start() + 1].split())
    return clause


def _meaning(term: Term, clause: Clause, topics: Sequence[str], taken: set[str]) -> Meaning | None:
    """A word such as "light" is a value only if its topic is named beside it, or was asked and is still open."""
    options = [m for m in term.meanings if m.source == Source.PHRASE] or list(term.meanings)
    if not term.certain:
        settled = {other.meanings[0].topic for other in clause.terms if other.certain}
        is_answer = not clause.has_value and not clause.has(cues.COURTESY)
        asked = set(topics) - taken if is_answer else set()
        options = [m for m in options if m.topic not in settled and (clause.mentions(m.topic) or m.topic in asked)]
        options = options or [m for m in term.meanings if m.topic == "budget"]
    return min(
        options, key=lambda m: (not clause.mentions(m.topic), m.topic not in topics, m.topic in taken), default=None
    )


def _limit(clause: Clause, number: str) -> Iterator[Fact]:
    """ "Over $50" and "not $50" set no limit, and "not over $50" does."""
    is_floor = clause.has(cues.ABOVE) or clause.has(cues.FLOOR)
    is_refused = is_negative(clause) or clause.has(cues.EXCESSIVE)
    if amount := cents(number):
        is_limit = is_floor == is_refused or clause.has(cues.NO_MORE)
        yield Fact(topic="budget", relation="at_most" if is_limit else "at_least", value=amount)


def _bare_sums(said: Sequence[Clause]) -> Iterator[Fact]:
    for clause in said:
        for number in filter(is_number, clause.words):
            yield from _limit(Clause(0, ["_" if word == number else word for word in clause.words]), number)


def _flag_topic(flag: str) -> str:
    return "household" if flag in HOUSEHOLD_FLAGS else "ethics"


def _rules(clause: Clause, said: Sequence[Clause]) -> Iterator[Fact]:
    for flag in FLAGS:
        holds = _rule_holds(flag, clause, said)
        if holds:
            yield Fact(topic=_flag_topic(flag), relation="avoids", value=flag)
        elif holds is not None:
            yield Fact(topic=_flag_topic(flag), relation="no_preference")


def _rule_holds(flag: str, clause: Clause, said: Sequence[Clause]) -> bool | None:
    """None if the clause is silent on this flag."""
    text = clause.text
    dependent, harm, virtue = (_marked(each.get(flag), text) for each in (cues.DEPENDENTS, cues.HARMS, cues.VIRTUES))
    if not (dependent or harm or virtue or flag in clause.flaws):
        return None
    if clause.has(cues.INDIFFERENT) or clause.has(cues.TOLERATED):
        return False
    if flag in clause.flaws:
        return True
    if harm:
        rest = [harm, *(other.text for other in said if other.sentence == clause.sentence and other is not clause)]
        objects = any(cues.NEGATION.search(each) or cues.AVERSION.search(each) for each in rest)
        return objects or not cues.WANTING.search(harm) if flag != "animal_derived" else objects
    return not (cues.ABSENT.search(dependent) if dependent else cues.SPURNED.search(virtue))


def _marked(cue: re.Pattern[str] | None, text: str) -> str:
    """The text with "@" for each match, or nothing if there is none."""
    marked, count = cue.subn("@", text) if cue else ("", 0)
    return marked if count else ""


def _occasions(clause: Clause, is_asked: bool) -> Iterator[Fact]:
    for occasion, cue in cues.OCCASIONS.items():
        found = cue.search(clause.text)
        if not found or cues.NEGATION.search(clause.text, 0, found.start()):
            continue
        # "Black works for me" says nothing of who it is for.
        is_idiom = found[0] == "for me" and (not is_asked or clause.has_value or _stance(clause))
        if not is_idiom and (is_asked or found[0] != "myself" or "for myself" in clause.text):
            yield Fact(topic="occasion", relation="is", value=occasion)


def _stance(clause: Clause) -> str | None:
    text = cues.MEANINGLESS.sub("", clause.text).strip()
    if cues.UNSURE.search(text):
        return "unsure"
    return "no_preference" if cues.INDIFFERENT.search(text) else None


def _stances(said: Sequence[Clause], topics: Sequence[str], known: Sequence[Fact]) -> list[Fact]:
    """Claims of "no preference" and "not sure". Those that name no topic go to the unanswered ones, in order."""
    facts: list[Fact] = []
    unnamed: dict[int, str] = {}
    for index, clause in enumerate(said):
        named = _named(clause, topics)
        stance = _stance(clause)
        if not stance and not clause.has_value and _denies(clause, named, known):
            stance = "nothing"
        if not stance or _is_about_money(clause):
            continue
        named += [topic for other in _lists_beside(said, index) for topic in _named(other, topics)]
        named += [term.meanings[0].topic for term in clause.terms if term.certain]
        if stance == "nothing":
            named = [topic for topic in named if topic in _OPEN]
        facts += [_stance_fact(topic, stance) for topic in named]
        if not named and unnamed.get(clause.sentence) in (None, "nothing"):
            unnamed[clause.sentence] = stance
    return facts + _assign(list(unnamed.values()), topics, [*known, *facts])


def _named(clause: Clause, topics: Sequence[str]) -> list[str]:
    named = [topic for name in clause.names for topic in [each for each in name if each in topics][:1]]
    # "Matter" and "care about" are words for priorities, and also for indifference to anything.
    return [topic for topic in named if topic != "priorities" or "priority" in clause.words]


def _denies(clause: Clause, named: Sequence[str], known: Sequence[Fact]) -> bool:
    answered = {fact.topic for fact in known}
    is_denied = clause.has(cues.NEGATION) and any(topic in _OPEN and topic not in answered for topic in named)
    return is_denied or clause.has(cues.NOTHING_MORE)


def _lists_beside(said: Sequence[Clause], index: int) -> Iterator[Clause]:
    """Clauses that only name a topic: "as for the color, ...", "..., or the size"."""

    def is_heading(clause: Clause) -> bool:
        return bool(clause.names) and not (clause.has_value or _stance(clause) or clause.has(cues.ASSERTION))

    at = index - 1
    while at >= 0 and is_heading(said[at]) and (said[at].sentence == said[index].sentence or not said[index].names):
        yield said[at]
        at -= 1
    following = [clause for clause in said[index + 1 :] if clause.sentence == said[index].sentence]
    if all(map(is_heading, following)):
        yield from following


def _stance_fact(topic: str, stance: str) -> Fact:
    return Fact(topic=topic, relation="no_preference" if stance == "nothing" else stance)


def _assign(stances: list[str], topics: Sequence[str], known: Sequence[Fact]) -> list[Fact]:
    answered = {fact.topic for fact in known}
    if any(fact.relation in ("prefers", "at_least") and fact.topic not in topics for fact in known):
        answered |= {"priorities", "guide"}
    unanswered = [topic for topic in topics if topic not in answered]
    if not unanswered:
        # With one topic, it can only be about that: "Black. Actually, I don't care."
        return [_stance_fact(topics[0], stance) for stance in stances if len(topics) == 1 and stance != "nothing"]
    if len(unanswered) == 1:
        pairs = [(unanswered[0], stance) for stance in stances]
    else:
        pairs = list(
            zip(unanswered, stances * len(unanswered) if len(stances) == 1 and not known else stances, strict=False)
        )
    return [_stance_fact(topic, stance) for topic, stance in pairs if stance != "nothing" or topic in _OPEN]


def reactions(said: Sequence[Clause], category: Category, products: Sequence[Product]) -> list[Fact]:
    """The claims about each product. Verdicts are as worded, whatever the complaints imply."""
    facts: list[Fact] = []
    for product, own in zip(products, _by_product(said, products), strict=True):
        facts += [Fact(topic="verdict", relation="is", value=each, product=product.id) for each in _verdicts(own)]
        for clause in own:
            for topic, relation, value in _complaints(clause, own, category, product):
                facts.append(Fact(topic=topic, relation=relation, value=value, product=product.id))
    return list(dict.fromkeys(facts))


def _by_product(said: Sequence[Clause], products: Sequence[Product]) -> list[list[Clause]]:
    """A clause is about the product last pointed at."""
    own: list[list[Clause]] = [[] for _ in products]
    current = [0] if len(products) == 1 else []
    is_waiting = False
    for clause in said:
        if pointed := _pointed_at(clause, products):
            current = current + pointed if is_waiting else pointed
        # "The first and the third are fine."
        is_waiting = bool(pointed) and clause.has(cues.ONLY_POINTS)
        for index in set(current):
            own[index].append(clause)
    return own


def _pointed_at(clause: Clause, products: Sequence[Product]) -> list[int]:
    count = len(products)
    if pointed := [index for index, cue in enumerate(cues.ORDINALS[:count]) if clause.has(cue)]:
        return pointed
    if clause.has(cues.EVERY):
        return list(range(count))
    if count and clause.has(cues.LAST):
        return [count - 1]
    brands = {term.meanings[0].value for term in clause.terms} if _is_reference(clause) else set()
    matching = [index for index, product in enumerate(products) if product.brand in brands]
    return matching if len(matching) == 1 else []


def _is_reference(clause: Clause) -> bool:
    """Whether a brand only says which product is meant: "the Norvane looks great"."""
    return bool(clause.terms) and clause.terms[0].meanings[0].topic == "brand" and clause.has(cues.POINTING)


def _verdicts(own: Sequence[Clause]) -> list[str]:
    found = []
    for clause in own:
        text = clause.text
        if sum(term.certain for term in clause.terms) > _is_reference(clause):
            # Only what comes before the complaint is about the product: "great apart from the mesh".
            before = cues.RESERVATION.search(text)
            text = text[: before.start()] if before else ""
        elif len(own) > 1 and clause is own[0] and not cues.FILLER.sub("", text).strip():
            is_alone = not _verdicts(own[1:])
            text = text if is_alone else ""  # "Okay, that one is great."
        text = cues.MEANINGLESS.sub("", text.replace("neither", "not").replace("none", "not")).strip()
        found += [verdict for verdict, cue in cues.VERDICTS if cue.search(text)][:1]
    lukewarm = "fair" if "fair" in found else "poor"
    return [lukewarm if verdict == "lukewarm" else verdict for verdict in found]


def _complaints(
    clause: Clause, own: Sequence[Clause], category: Category, product: Product
) -> Iterator[tuple[str, str, str | int | None]]:
    is_praised = not is_negative(clause) and (
        (clause.has(cues.LIKING) and not clause.has(cues.RESERVATION)) or clause.has(cues.AVERSION)
    )
    is_praised |= clause.has(cues.INDIFFERENT) or (clause.has(cues.TOLERATED) and not clause.has(cues.RESERVATION))
    for fact in _values(clause, category, (), ()):
        if fact.topic == "brand":
            if not _is_reference(clause) or fact.value != product.brand:
                yield "brand", "likes" if is_praised else "avoids", fact.value
        elif fact.topic != "budget":
            yield fact.topic, "prefers" if is_praised else "dislikes", fact.value
        elif fact.value != product.price_cents:
            yield "budget", "at_most", fact.value
    if dear := cues.TOO_DEAR.search(clause.text):
        if not cues.NEGATION.search(" ".join(clause.text[: dear.start()].split()[-2:])):
            yield "budget", "below", product.price_cents
    elif product.brand and clause.has(cues.THAT_BRAND) and not is_praised:
        yield "brand", "avoids", product.brand
    yield from ((fact.topic, fact.relation, fact.value) for fact in _rules(clause, own))
