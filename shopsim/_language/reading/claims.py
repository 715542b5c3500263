"""Reading everything that a reply asserts, including what contradicts the rest or was not asked for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from shopsim._language.reading import attitudes
from shopsim._language.reading.clauses import Clause, Term
from shopsim._language.reading.households import occasion_claims, rule_claims
from shopsim._language.reading.own_words import circumstances_in
from shopsim._language.reading.polarity import rejects
from shopsim._language.text.lexicon import FUNCTION_WORDS
from shopsim._language.text.prices import cents
from shopsim._language.text.stop_words import MANNER_WORDS, is_known
from shopsim._language.text.tokens import is_number, token_set, tokenize
from shopsim._language.text.vocabulary import Meaning, Source
from shopsim._types.catalog import GENERAL_TOPICS, Attribute, Category
from shopsim._types.dialogue import WISHES, Fact

# The topics for which "nothing" is an answer.
_OPEN = ("household", "ethics", "priorities", "guide", "brand")
LEADS = ("priorities", "guide")
_SHORT_CLAUSE = 6


def brush_off(said: Sequence[Clause]) -> set[str]:
    """The kinds of speech without facts that the reply sounds like."""
    kinds = {kind for kind, cue in attitudes.BRUSH_OFFS.items() if any(clause.has(cue) for clause in said)}
    text = " ".join(clause.text for clause in said)
    if attitudes.COURTESY.search(text) and not attitudes.FILLER.sub("", attitudes.COURTESY.sub("", text)).strip():
        kinds.add("thanks")
    if attitudes.BAFFLED.search(text):
        kinds.add("puzzled")
    return kinds


def is_negative(clause: Clause) -> bool:
    """Whether the clause rejects what it names. A negated aversion does not: "I don't hate it"."""
    text = attitudes.MEANINGLESS.sub("", clause.text)
    return bool(attitudes.NEGATION.search(text)) != bool(attitudes.AVERSION.search(text))


def stated(said: Sequence[Clause], category: Category, topics: Sequence[str]) -> list[Fact]:
    """The claims of any reply but a reaction. `topics` settle what is ambiguous, and may hold "guide"."""
    facts: list[Fact] = []
    for clause in said:
        if not stance_of(clause) or _is_about_money(clause):
            claimed = value_claims(clause, category, topics, facts)
            facts += (fact for fact in claimed if not _is_part_of_their_life(fact, clause, category, topics))
        facts += [clause.circumstance] if clause.circumstance else rule_claims(clause, said, category, topics)
        facts += occasion_claims(clause, category, is_asked="occasion" in topics, is_stance=bool(stance_of(clause)))
    facts += circumstances_in(_without_rules(said), category, tuple(topics), facts)
    unanswered = set(topics) - {fact.topic for fact in facts}
    for attribute in category.attributes:
        if category._version:
            facts += _in_short(said, attribute, category, topics, facts)
        elif attribute.name in unanswered:
            facts += _abbreviated(said, attribute, category)
    if "budget" in unanswered:
        facts += _bare_sums(said)
    return list(dict.fromkeys([*facts, *_stances(said, topics, facts)]))


def _is_part_of_their_life(fact: Fact, clause: Clause, category: Category, topics: Sequence[str]) -> bool:
    """Whether a value's word only helps to tell a circumstance, as in "I listen to slow blues"."""
    is_wished = clause.names_category or force(clause) or clause.has(attitudes.LIKING) or is_negative(clause)
    if (
        not category.circumstances
        or is_wished
        or fact.topic in (*topics, *GENERAL_TOPICS)
        or len(clause.words) < _SHORT_CLAUSE - 2
    ):
        return False
    return bool(circumstances_in([clause], category, tuple(topics), ()))


def _without_rules(said: Sequence[Clause]) -> list[Clause]:
    """Leaves out a sentence on small parts, whose "toddler at home" says nothing of the size of their home."""
    sentences = {clause.sentence for clause in said if clause.has(attitudes.HARMS["small_parts"])}
    return [clause for clause in said if clause.sentence not in sentences]


def _is_about_money(clause: Clause) -> bool:
    return any(term.meanings[0].topic == "budget" for term in clause.terms)


def value_claims(clause: Clause, category: Category, topics: Sequence[str], known: Sequence[Fact]) -> Iterator[Fact]:
    attributes = {attribute.name: attribute for attribute in category.attributes}
    taken = {fact.topic for fact in known}
    for index, term in enumerate(clause.terms):
        if (meaning := _meaning(term, clause, topics, taken)) is None:
            continue
        _, topic, value = meaning
        taken.add(topic)
        negative = rejects(clause, term.start, term.end) if category._version else is_negative(_scope(clause, index))
        if topic == "budget":
            is_unmarked = category._version and meaning.source == Source.HINT and "budget" not in topics
            yield from () if is_unmarked and not clause.has(attitudes.SPENDING) else _limit(clause, str(value))
        elif negative is None:
            continue
        elif topic == "brand":
            yield Fact(topic=topic, relation="avoids" if negative else "likes", value=value)
        else:
            yield _with_force(_taste(attributes[topic], str(value), negative), clause, category)


def _taste(attribute: Attribute, value: str, negative: bool) -> Fact:
    wanted = "at_least" if attribute.scale == "graded" else "prefers"
    return Fact(topic=attribute.name, relation="dislikes" if negative else wanted, value=value)


def force(clause: Clause) -> str | None:
    """How much the clause says that its wish matters: `requires`, `strong`, `mild`, or None if it does not say."""
    found = (name for text in (clause.text, clause.heading) for name, cue in attitudes.FORCES if cue.search(text))
    return next(found, None)


def _with_force(taste: Fact, clause: Clause, category: Category) -> Fact:
    """The taste as a requirement, or with its strength and hedge. Version 0 has none of these."""
    if not category._version or taste.relation == "dislikes":
        return taste
    found = force(clause)
    if found == "requires" or taste.topic in category.essentials:
        return replace(taste, relation="requires")
    return replace(taste, strength="mild" if found == "mild" else "strong" if found else None, hedged=clause.is_hedged)


def _abbreviated(said: Sequence[Clause], attribute: Attribute, category: Category) -> Iterator[Fact]:
    """The facts stated by just the word that sets a value apart: "high", for "a high backrest"."""
    phrases = [set(tokenize(phrase)) - FUNCTION_WORDS for phrase in attribute.phrases]
    for clause in said:
        if clause.has_value or clause.names or stance_of(clause) or len(clause.words) > _SHORT_CLAUSE:
            continue
        for word in attitudes.FIGURES.sub("", clause.text).split():
            values = [value for value, phrase in zip(attribute.values, phrases, strict=True) if word in phrase]
            if len(values) == 1 and not is_known(word):
                yield _with_force(_taste(attribute, values[0], is_negative(clause)), clause, category)


def _in_short(
    said: Sequence[Clause], attribute: Attribute, category: Category, topics: Sequence[str], known: Sequence[Fact]
) -> Iterator[Fact]:
    """The same in version 1, where the attribute may also be named beside the word: "deep clacky keys"."""
    own = [token_set(f"{value} {phrase}") for value, phrase in zip(attribute.values, attribute.phrases, strict=True)]
    shared = FUNCTION_WORDS | token_set(f"{attribute.label} {category.label}")
    told = {fact.value for fact in known if fact.topic == attribute.name}
    for clause in said:
        is_about_it = clause.mentions(attribute.name) or (attribute.name in topics and not clause.names)
        if not is_about_it or stance_of(clause) or clause.has_value or clause.has(attitudes.FIGURES):
            continue
        for at, word in enumerate(clause.words):
            values = [value for value, words in zip(attribute.values, own, strict=True) if word in words - shared]
            is_telling = len(values) == 1 and values[0] not in told and not is_known(word, MANNER_WORDS)
            if is_telling and (negative := rejects(clause, at, at + 1)) is not None:
                told.add(values[0])
                yield _with_force(_taste(attribute, values[0], negative), clause, category)


def _scope(clause: Clause, index: int) -> Clause:
    """The part of the clause that bears on a term. In "black not gray", the negation does not reach back to "black"."""
    found = attitudes.CONTRAST.search(clause.text)
    if found and index < clause.text.count("_", 0, found.start() + 1):
        return Clause(clause.sentence, clause.text[: found.start() + 1].split())
    return clause


def _meaning(term: Term, clause: Clause, topics: Sequence[str], taken: set[str]) -> Meaning | None:
    """What the term means here, if anything. "Light" is a value only if its topic is named or still unanswered."""
    options = [m for m in term.meanings if m.source == Source.PHRASE] or list(term.meanings)
    if not term.certain:
        settled = {other.meanings[0].topic for other in clause.terms if other.certain}
        is_answer = not clause.has_value and not clause.has(attitudes.COURTESY)
        asked = set(topics) - taken if is_answer else set()
        options = [m for m in options if m.topic not in settled and (clause.mentions(m.topic) or m.topic in asked)]
        options = options or [m for m in term.meanings if m.topic == "budget"]
    return min(
        options, key=lambda m: (not clause.mentions(m.topic), m.topic not in topics, m.topic in taken), default=None
    )


def _limit(clause: Clause, number: str) -> Iterator[Fact]:
    """The budget fact in a clause with a sum: a ceiling for "not over $50", but not for "over $50" or "not $50"."""
    is_floor = clause.has(attitudes.ABOVE) or clause.has(attitudes.FLOOR)
    is_refused = is_negative(clause) or clause.has(attitudes.EXCESSIVE)
    if amount := cents(number):
        is_limit = is_floor == is_refused or clause.has(attitudes.NO_MORE)
        yield Fact(topic="budget", relation="at_most" if is_limit else "at_least", value=amount)


def _bare_sums(said: Sequence[Clause]) -> Iterator[Fact]:
    for clause in said:
        for number in filter(is_number, clause.words):
            yield from _limit(Clause(0, ["_" if word == number else word for word in clause.words]), number)


def stance_of(clause: Clause) -> str | None:
    """`unsure` or `no_preference`, if the clause says that."""
    text = attitudes.MEANINGLESS.sub("", clause.text).strip()
    if attitudes.UNSURE.search(text):
        return "unsure"
    return "no_preference" if attitudes.INDIFFERENT.search(text) else None


def _stances(said: Sequence[Clause], topics: Sequence[str], known: Sequence[Fact]) -> list[Fact]:
    """Claims of "no preference" and "not sure". Those that name no topic go to the unanswered ones, in order."""
    facts: list[Fact] = []
    unnamed: dict[int, str] = {}
    for index, clause in enumerate(said):
        named = _named(clause, topics)
        stance = stance_of(clause)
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
    named += ["household"] * ("household" in topics and clause.has(attitudes.HOME))
    # "Matter" and "care about" are words for priorities, and also for indifference to anything.
    return [topic for topic in named if topic != "priorities" or "priority" in clause.words]


def _denies(clause: Clause, named: Sequence[str], known: Sequence[Fact]) -> bool:
    answered = {fact.topic for fact in known}
    is_denied = clause.has(attitudes.NEGATION) and any(topic in _OPEN and topic not in answered for topic in named)
    return is_denied or clause.has(attitudes.NOTHING_MORE)


def _lists_beside(said: Sequence[Clause], index: int) -> Iterator[Clause]:
    """Clauses that only name a topic: "as for the color, ...", "..., or the size"."""

    def is_heading(clause: Clause) -> bool:
        return bool(clause.names) and not (clause.has_value or stance_of(clause) or clause.has(attitudes.ASSERTION))

    at = index - 1
    while at >= 0 and is_heading(said[at]) and (said[at].sentence == said[index].sentence or not said[index].names):
        yield said[at]
        at -= 1
    following = [clause for clause in said[index + 1 :] if clause.sentence == said[index].sentence]
    if all(map(is_heading, following)):
        yield from following


def _stance_fact(topic: str, stance: str) -> Fact:
    return Fact(topic=topic, relation="unsure" if stance == "unsure" and topic not in LEADS else "no_preference")


def _assign(stances: list[str], topics: Sequence[str], known: Sequence[Fact]) -> list[Fact]:
    answered = {fact.topic for fact in known}
    if any(fact.relation in WISHES and fact.topic not in topics for fact in known):
        answered.update(LEADS)
    unanswered = [topic for topic in topics if topic not in answered]
    if not unanswered:
        # With one topic, it can only be about that: "Black. Actually, I don't care."
        is_single = len(topics) == 1 and topics[0] not in LEADS
        return [_stance_fact(topics[0], stance) for stance in stances if is_single and stance != "nothing"]
    if len(unanswered) == 1:
        pairs = [(unanswered[0], stance) for stance in stances]
    else:
        pairs = list(
            zip(unanswered, stances * len(unanswered) if len(stances) == 1 and not known else stances, strict=False)
        )
    return [_stance_fact(topic, stance) for topic, stance in pairs if stance != "nothing" or topic in _OPEN]
