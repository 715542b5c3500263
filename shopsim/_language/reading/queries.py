"""Reading the preferences stated in a search query."""

from collections.abc import Iterator
from functools import cache, lru_cache

from shopsim._language.reading.circumstances import split_circumstances
from shopsim._language.text.mentions import Mention, scan, settle
from shopsim._language.text.prices import cents
from shopsim._language.text.stop_words import is_known
from shopsim._language.text.tokens import PAUSES, SENTENCE_ENDS, is_number, tokenize
from shopsim._language.text.vocabulary import Source, vocabulary
from shopsim._types.catalog import Category
from shopsim._types.dialogue import Fact

_NEGATIONS = frozenset(
    ("not", "no", "non", "never", "without", "neither", "nothing", "avoid", "except", "excluding", "dislike", "hate")
)
_ENDS_NEGATION = PAUSES | SENTENCE_ENDS | {"and", "but"}
_FLOORS = frozenset(("over", "above", "more", "least", "from", "min", "minimum", ">"))
_ARTICLES = frozenset(("a", "an", "the", "my", "our"))
_BEFORE_A_CIRCUMSTANCE = frozenset(("for", "with", "have"))


@lru_cache(maxsize=256)  # An agent hands the same query to a new belief at every step.
def read_query(query: str, category: Category) -> tuple[Fact, ...]:
    """The facts that the query states, in its order and without repeats. Circumstances come first and a budget last."""
    terms = vocabulary(category)
    circumstances, query = split_circumstances(query, category)
    tokens, mentions = scan(query, terms)
    for mention in mentions:
        _prefer_values(mention)
    named = list(_named_circumstances(tokens, mentions, category))
    circumstances += [fact for fact, _ in named]
    mentions = [each for each in mentions if not any(each.start in span for _, span in named)]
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


@cache
def _value_names(category: Category) -> tuple[tuple[Fact, list[str], frozenset[str]], ...]:
    """Each value of a circumstance that has a telling name, that name's tokens, and the nouns that it may precede."""
    found = []
    for each in category.circumstances:
        nouns = frozenset(tokenize(each.label)[-1:] + tokenize(category.label)[:1])
        for value in each.values:
            name = tokenize(value)
            if not all(is_known(token) or is_number(token) for token in name) or len(name) > 1:
                found.append((Fact(topic=each.name, relation="is", value=value), name, nouns))
    return tuple(found)


def _named_circumstances(
    tokens: list[str], mentions: list[Mention], category: Category
) -> Iterator[tuple[Fact, range]]:
    """The circumstances that a query gives by name, and where: "side sleeper", "for skiing", "hot climate"."""
    values = [range(each.start, each.end) for each in mentions if each.meaning.value is not None]
    for fact, name, nouns in _value_names(category):
        for start in (at for at, token in enumerate(tokens) if token == name[0]):
            span = range(start, start + len(name))
            if tokens[start : span.stop] != name or any(start in each and len(each) >= len(span) for each in values):
                continue  # The words for a product's feature come first.
            before = [token for token in tokens[max(start - 4, 0) : start] if token not in _ARTICLES]
            is_plain = len(name) > 1 or not _BEFORE_A_CIRCUMSTANCE.isdisjoint(before[-1:])
            is_plain |= not nouns.isdisjoint(tokens[span.stop : span.stop + 1])
            if is_plain and _NEGATIONS.isdisjoint(before[-2:]):
                yield fact, span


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
