"""Working out which topics a free-text question asks about."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from shopsim._language import lexicon
from shopsim._language.mentions import Mention, scan, settle
from shopsim._language.tokens import PAUSES, SENTENCE_ENDS, tokenize
from shopsim._language.vocabulary import Source, vocabulary
from shopsim._types.catalog import Category

_LONGEST_REMEMBERED = 300


def _any_of(terms: Iterable[str]) -> re.Pattern[str]:
    """A pattern for tokens joined by spaces."""
    return re.compile(rf"\b(?:{'|'.join(re.escape(' '.join(tokenize(term))) for term in terms)})\b")


_ASKING = _any_of(lexicon.ASKING)
_POINTING_BACK = _any_of(lexicon.POINTING_BACK)
_ASIDE = _any_of(lexicon.ASIDES)
# Questions whose words are too far apart, or too common, to be terms.
_SHAPES = {
    "occasion": re.compile(r"\bwho(?: \w+){1,7} for(?: [,.?]| and|$)|\bis (?:the|this)(?: \w+){1,3} for you \?"),
    "budget": re.compile(r"(?:^|, |and )how much(?: \?|$)"),
}


def understand(question: str, category: Category) -> tuple[str, ...]:
    """The topics that the question asks about, in the order of `category.topics`."""
    # Scripted agents ask the same few questions in every episode.
    return (_remembered if len(question) <= _LONGEST_REMEMBERED else _understand)(question, category)


def _understand(question: str, category: Category) -> tuple[str, ...]:
    topics = category.topics
    if (bare := question.rstrip("?")) in topics:
        return (bare,)
    terms = vocabulary(category)
    tokens, mentions = scan(question, terms)
    asked: set[str] = set()
    said: set[str] = set()
    is_open = False
    for words, found in _sentences(tokens, settle(tokens, mentions, terms)):
        text = " ".join(words)
        hints = [m for m in found if m.meaning[:2] == (Source.HINT, "priorities")]
        is_open = is_open or bool(hints)
        here = {m.meaning.topic for m in found if m.meaning[:2] != (Source.HINT, "priorities")}
        here.update(topic for topic, shape in _SHAPES.items() if shape.search(text))
        if words[-1] == "?" or _ASKING.search(text):
            asked |= here | (said if said and _POINTING_BACK.search(text) else set())
        else:
            said |= here
    # Statements are chatter, unless the question is nothing without them: "This one is leather. Is that fine?"
    chosen = asked or said
    specific = tuple(topic for topic in topics if topic in chosen and topic != "priorities")
    return specific or (("priorities",) if chosen or is_open else ())


_remembered = lru_cache(maxsize=4096)(_understand)


def _sentences(tokens: list[str], mentions: list[Mention]) -> Iterator[tuple[list[str], list[Mention]]]:
    """Each sentence's tokens and mentions, without those of an aside such as "since it's a gift,"."""
    starting_at = {mention.start: mention for mention in mentions}
    found: list[Mention] = []
    sentence = part = before_part = position = 0
    while position < len(tokens):
        mention, token = starting_at.get(position), tokens[position]
        position = mention.end if mention else position + 1
        if mention:
            if not _is_time_spent(tokens, mention):
                found.append(mention)
        elif token in PAUSES:
            if _ASIDE.match(" ".join(tokens[part : part + 3])):
                del found[before_part:]
            part, before_part = position, len(found)
        if position == len(tokens) or (not mention and token in SENTENCE_ENDS):
            yield tokens[sentence:position], found
            found, sentence, part, before_part = [], position, position, 0


def _is_time_spent(tokens: list[str], mention: Mention) -> bool:
    """Whether this is the "spend" of "how many hours do you spend at a desk?"."""
    if tokens[mention.start] not in ("spend", "spending"):
        return False
    near = tokens[max(mention.start - 5, 0) : mention.end + 4]
    return not lexicon.TIME_WORDS.isdisjoint(near)
