"""Reading the circumstances that a shopper puts in words of their own."""

from collections.abc import Iterator, Sequence
from functools import cache

from shopsim._language.reading import attitudes
from shopsim._language.reading.circumstances import implied_circumstances
from shopsim._language.reading.clauses import Clause
from shopsim._language.text.stop_words import LICENSED, MANNER_WORDS, is_known
from shopsim._language.text.tokens import token_set
from shopsim._types.catalog import Category
from shopsim._types.dialogue import Fact

_ASKS = attitudes.cue("^(?:does|do|is|are|can|will) (?:it|the|you|there|they)|^(?:what|which) (?!i )")
_WISHES = attitudes.cue("(?:want|like|need|looking for|prefer) (?!to )\\w+|something")
_LEAST_IN_A_WISH = 0.42  # "I want a smooth ride" is about the product, however like a circumstance it sounds.


@cache
def _shop_talk(category: Category) -> frozenset[str]:
    """The words beyond the stop words that say nothing of a shopper's life."""
    labels = (token_set(each.label) for each in category.attributes)
    return MANNER_WORDS.union(*labels, *(LICENSED[key] for key in ("budget", "brand", "ethics", "gift", "verdict")))


def circumstances_in(
    said: Sequence[Clause], category: Category, topics: Sequence[str], known: Sequence[Fact]
) -> list[Fact]:
    """At most one value of each circumstance, and none of one that is already known. `topics` were asked about."""
    unknown = {each.name for each in category.circumstances} - {fact.topic for fact in known}
    scored = sorted(_candidates(said, category, topics, unknown), key=lambda pair: pair[1])
    best = {fact.topic: fact for fact, _ in scored}
    if said and said[0].has(attitudes.BARE_NO):
        deniable = [each.name for each in category.circumstances if (each.name,) == topics and "none" in each.values]
        best = {name: Fact(topic=name, relation="is", value="none") for name in deniable} | best
    return [fact for topic, fact in best.items() if topic in unknown]


def _candidates(
    said: Sequence[Clause], category: Category, topics: Sequence[str], unknown: set[str]
) -> Iterator[tuple[Fact, float]]:
    """Each circumstance that a stretch of the reply seems to state, with its score."""
    telling: list[str] = []
    shop_talk = _shop_talk(category)
    for clause in said if unknown else ():
        text = attitudes.FIGURES.sub("", clause.text)
        possible = {name for name in unknown if not clause.has_value and (name in topics or clause.mentions(name))}
        if any(word.isalnum() and not is_known(word, shop_talk) for word in text.split()):
            possible = unknown
        if (
            not possible
            or clause.has(_ASKS)
            or clause.circumstance
            or clause.has(attitudes.UNSURE)
            or clause.has(attitudes.INDIFFERENT)
        ):
            continue
        telling += [",", *clause.tokens] if possible == unknown or not possible.isdisjoint(topics) else []
        # Beside a wish, the few words about their life would count for too little.
        rest = [word for word in attitudes.LIKING.sub("", text).split() if word not in ("_", "a", "an", "one", "with")]
        for tokens in (clause.tokens, rest) if clause.has_value or clause.names_category else (clause.tokens,):
            found = implied_circumstances(tokens, category, topics)
            least = _LEAST_IN_A_WISH if clause.has(_WISHES) and "for" not in clause.words else 0
            yield from ((fact, score) for fact, score in found.items() if fact.topic in possible and score >= least)
    if telling.count(",") > 1:  # "It's just me, lying awake" says less in either half.
        yield from implied_circumstances(telling, category, topics).items()
