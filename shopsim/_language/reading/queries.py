"""Reading the preferences stated in a search query."""

from collections.abc import Iterator
from functools import lru_cache

from shopsim._language.reading.circumstances import split_circumstances
from shopsim._language.text.mentions import Mention, scan, settle
from shopsim._language.text.prices import cents
from shopsim._language.text.tokens import PAUSES, SENTENCE_ENDS
from shopsim._language.text.vocabulary import Source, vocabulary
from shopsim._types.catalog import Category
from shopsim._types.dialogue import Fact

_NEGATIONS = frozenset(
    ("not", "no", "non", "never", "without", "neither", "nothing", "avoid", "except", "excluding", "dislike", "hate")
)
_ENDS_NEGATION = PAUSES | SENTENCE_ENDS | {"and", "but"}
_FLOORS = frozenset(("over", "above", "more", "least", "from", "min", "minimum", ">"))


@lru_cache(maxsize=256)  # An agent hands the same query to a new belief at every step.
def read_query(query: str, category: Category) -> tuple[Fact, ...]:
    """The facts that the query states, in its order and without repeats. Circumstances come first and a budget last."""
    terms = vocabulary(category)
    circumstances, query = split_circumstances(query, category)
    tokens, mentions = scan(query, terms)
    for mention in mentions:
        _prefer_values(mention)
    covered = {position for mention in mentions for position in range(mention.start, mention.end)}
    graded = {attribute.name for attribute in category.attributes if attribute.scale == "graded"}
    facts: dict[Fact, None] = dict.fromkeys(circumstances)
    limits = []
    for mention, negated in _with_negation(tokens, settle(tokens, mentions, terms), covered):
        _, topic, value = mention.meaning
        if value is None:
            continue
        if topic == "budget":
            if _is_floor(tokens, mention) == negated and (limit := cents(value)):
                limits.append(limit)
        elif topic == "brand":
            facts[Fact(topic=topic, relation="avoids" if negated else "likes", value=value)] = None
        else:
            wanted = "requires" if topic in category.essentials else "at_least" if topic in graded else "prefers"
            facts[Fact(topic=topic, relation="dislikes" if negated else wanted, value=value)] = None
    # Of "$50 to $100", the budget is the top.
    budget = [Fact(topic="budget", relation="at_most", value=max(limits))] if limits else []
    return (*facts, *budget)


def _prefer_values(mention: Mention) -> None:
    """Takes a value's phrase to mean that value, even if it is also the name of an attribute."""
    if len(mention.meanings) > 1 and (phrases := tuple(m for m in mention.meanings if m.source == Source.PHRASE)):
        mention.meanings, mention.meaning = phrases, phrases[0]


def _with_negation(tokens: list[str], mentions: list[Mention], covered: set[int]) -> Iterator[tuple[Mention, bool]]:
    """Each mention and whether it is negated. A negation covers the next term, and those joined to it by "or"."""
    position, negated = 0, False
    for mention in mentions:
        negated = negated and tokens[position : position + 1] in (["or"], ["nor"])
        for at in range(position, mention.start):
            if at in covered:
                continue
            if tokens[at] in _NEGATIONS or tokens[max(at - 1, 0) : at + 1] in (["anything", "but"], ["rather", "than"]):
                negated = True
            elif tokens[at] in _ENDS_NEGATION:
                negated = False
        position = mention.end
        is_free_of = tokens[position : position + 1] == ["free"] and position not in covered
        yield mention, negated or is_free_of


def _is_floor(tokens: list[str], mention: Mention) -> bool:
    before = [token for token in tokens[max(mention.start - 2, 0) : mention.start] if token != "than"]
    return bool(before) and before[-1] in _FLOORS
