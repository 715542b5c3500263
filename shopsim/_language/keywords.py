"""Finding a question's topics by the words that a category's definition and the lexicon give them."""

import re
from collections.abc import Iterable, Iterator

from shopsim._language.text import lexicon
from shopsim._language.text.mentions import Mention, scan, settle
from shopsim._language.text.tokens import PAUSES, SENTENCE_ENDS, tokenize
from shopsim._language.text.vocabulary import Source, vocabulary, without_habitual
from shopsim._types.catalog import Category

# "Any preference?" is the open question only if nothing else, even in passing, says what it is about.
_HINT_OF_OPEN = (Source.HINT, "priorities")


def _any_of(terms: Iterable[str]) -> re.Pattern[str]:
    """A pattern that finds any of these terms among tokens joined by spaces."""
    return re.compile(rf"\b(?:{'|'.join(re.escape(' '.join(tokenize(term))) for term in terms)})\b")


_ASKING = _any_of(lexicon.ASKING)
_POINTING_BACK = _any_of(lexicon.POINTING_BACK)
_ASIDE = _any_of(lexicon.ASIDES)
# Questions whose words are too far apart, or too common, to be terms.
_SHAPES = {
    "occasion": re.compile(r"\bwho(?: \w+){1,7} for(?: [,.?]| and|$)|\bis (?:the|this)(?: \w+){1,3} for you \?"),
    "budget": re.compile(r"(?:^|, |and )how much(?: \?|$)"),
}


def named_topics(question: str, category: Category) -> tuple[str, ...]:
    """The topics whose keywords the question holds, in the order asked. In version 0 it is that of `topics`."""
    topics = category.topics
    if (bare := question.rstrip("?")) in topics:
        return (bare,)
    terms = vocabulary(category)
    tokens, mentions = scan(without_habitual(question) if category.circumstances else question, terms)
    mentions = [mention for mention in settle(tokens, mentions, terms) if not _is_figure_of_speech(tokens, mention)]
    mentions = _without_passing_circumstances(mentions, category)
    hinted = [mention for mention in mentions if mention.meaning[:2] == _HINT_OF_OPEN]
    chosen = _asked_about(tokens, [mention for mention in mentions if mention.meaning[:2] != _HINT_OF_OPEN])
    if _asks_who_of_a_circumstance(tokens, mentions, category):
        chosen.discard("occasion")
    specific = tuple(topic for topic in topics if topic in chosen and topic != "priorities")
    if category._version and len(specific) > 1:
        specific = tuple(sorted(specific, key=lambda topic: _place(topic, tokens, mentions)))
    return specific or (("priorities",) if chosen or hinted else ())


def _without_passing_circumstances(mentions: list[Mention], category: Category) -> list[Mention]:
    """Leaves out a hint of a circumstance beside another topic: the "running" of "black or blue for running?"."""
    names = {circumstance.name for circumstance in category.circumstances}
    firm = {each.part for each in mentions if each.meaning.source < Source.HINT and each.meaning.topic != "priorities"}
    return [
        each
        for each in mentions
        if not (each.meaning.topic in names and each.meaning.source == Source.HINT and each.part in firm)
    ]


def _asks_who_of_a_circumstance(tokens: list[str], mentions: list[Mention], category: Category) -> bool:
    """Whether a question only has the shape of one about the occasion, as "who do you play for?" has."""
    asks_who = {each.meaning.topic for each in mentions if tokens[each.start] == "who"}
    is_named = any(each.meaning.topic == "occasion" for each in mentions)
    return not is_named and tokens.count("who") == 1 and any(each.name in asks_who for each in category.circumstances)


def _place(topic: str, tokens: list[str], mentions: list[Mention]) -> int:
    """The position of the token at which the question first brings up a topic."""
    text = " ".join(tokens)
    starts = [mention.start for mention in mentions if mention.meaning.topic == topic]
    if topic in _SHAPES and (found := _SHAPES[topic].search(text)):
        starts.append(text.count(" ", 0, found.start()))
    return min(starts, default=len(tokens))


def _asked_about(tokens: list[str], mentions: list[Mention]) -> set[str]:
    """The topics of the sentences that ask.

    Those of statements count only if the question points back at them or has none:
    "This one is leather. Is that fine?".
    """
    asked: set[str] = set()
    said: set[str] = set()
    for text, topics, in_asides in _sentences(tokens, mentions):
        topics.update(topic for topic, shape in _SHAPES.items() if shape.search(text))
        said |= in_asides
        if text.endswith("?") or _ASKING.search(text):
            asked |= topics | said if said and _POINTING_BACK.search(text) else topics
        else:
            said |= topics
    return asked or said


def _sentences(tokens: list[str], mentions: list[Mention]) -> Iterator[tuple[str, set[str], set[str]]]:
    """Each sentence's text, its topics, and apart from them the topics of an aside such as "since it's a gift,"."""
    starting_at = {mention.start: mention for mention in mentions}
    topics: set[str] = set()
    in_asides: set[str] = set()
    in_part: set[str] = set()
    sentence = part = position = 0
    while position < len(tokens):
        mention, token = starting_at.get(position), tokens[position]
        position = mention.end if mention else position + 1
        if mention:
            in_part.add(mention.meaning.topic)
        elif token in PAUSES:
            (in_asides if _ASIDE.match(" ".join(tokens[part : part + 3])) else topics).update(in_part)
            part, in_part = position, set()
        if position == len(tokens) or (not mention and token in SENTENCE_ENDS):
            yield " ".join(tokens[sentence:position]), topics | in_part, in_asides
            topics, in_asides, in_part = set(), set(), set()
            sentence = part = position


def _is_figure_of_speech(tokens: list[str], mention: Mention) -> bool:
    """Whether this is the "cool" of "Cool, what else?" or the "spend" of "how many hours do you spend at a desk?"."""
    word = tokens[mention.start]
    if mention.start == 0 and word in lexicon.INTERJECTIONS:
        return len(tokens) > 2 and tokens[1] in (",", "!", ".") and tokens[2] in lexicon.FUNCTION_WORDS
    if word in ("spend", "spending"):
        return not lexicon.TIME_WORDS.isdisjoint(tokens[max(mention.start - 5, 0) : mention.end + 4])
    return False
