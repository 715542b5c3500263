"""Working out what a free-text question asks. Version 0 goes by keywords, and version 1 by examples as well."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from shopsim._catalog.examples import UNLISTED, shared_examples
from shopsim._language.keywords import named_topics
from shopsim._language.reading import attitudes
from shopsim._language.text import lexicon
from shopsim._language.text.matcher import Features, Matcher, word_features
from shopsim._language.text.mentions import scan
from shopsim._language.text.stop_words import is_known
from shopsim._language.text.tokens import tokenize
from shopsim._language.text.vocabulary import Source, of_household, vocabulary
from shopsim._types.catalog import Category, Example

GREETING, SMALL_TALK = "greeting", "small_talk"
NO_TOPICS = (GREETING, SMALL_TALK, UNLISTED)
# The scores of the matcher. They were tuned on questions other than those that the docs' figures come from.
LEAST_SCORE, LEAST_SHARE, LEAST_LEAD = 0.2, 0.35, 0.02
CLOSE_SHARE = 0.6  # A topic that is named wins over no topic, if it has this share of the score.
KEYWORD, PREAMBLE = 0.6, 0.3  # The weights of a topic's keyword, and of the words before the question proper.
ALIKE = 0.5  # How like an example a question must be, to take over which answers are a yes.
_NOUNS = (Source.CATEGORY, Source.CATEGORY_SYNONYM)  # The product's own name says nothing of the topic.
_FOREIGN_ONE_IN = 2  # More of other categories' examples would drown a category's own.
_LONGEST_REMEMBERED, _MOST_PARTS = 300, 24

AUXILIARIES = "am|is|are|was|were|do|does|did|has|have|can|could|will|would|shall|should|must|may"
_OPENER = rf"(?:what|which|who|whose|where|when|why|how|any|anything|roughly|{AUXILIARIES})\b"
_SENTENCE_END = re.compile(r"(?<=[?!\n])|(?<=[.])(?=\s)")
_NEXT_QUESTION = re.compile(
    rf"[,;]? (?:and|plus|also),? (?:also )?(?={_OPENER}|whether|if )|"
    r",? or (?=if you|what |where |how |do you have|any (?:specific|particular))|, (?:and|plus) (?![^,]*,)|; ",
    re.I,
)
_NEXT_ITEM = re.compile(r", | and | or |/|&")
_AFTER_PREAMBLE = re.compile(rf"(?:^|[,:\u2014]\s*| - )(?=(?:and |so |but )?{_OPENER})", re.I)
_POINTING_BACK = re.compile(r"[.!] +(?:is|would|does|will) (?:that|this)\b", re.I)
_NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]{2}")  # Most often a brand's.
_MATTERS_MOST = re.compile(r"matters? (?:the )?most|most important|top priorit|else (?:is )?important", re.I)
_FOR_EXAMPLE = re.compile(r"[\u2014:]|,? such as\b|, like\b| - like\b|\W+for (?:example|instance)\b", re.I)
_TELL_ME_ABOUT = re.compile(
    r"(?:can|could|would) you (?:please )?(?:tell me|share|let me know)(?: a (?:bit|little))?(?: more)?(?: about)? "
    r"(?=(?:your|the|where|how|whether|if)\b)",
    re.I,
)
_WHO_IS_AT_HOME = {"pets": attitudes.DEPENDENTS["pet_hazard"], "children": attitudes.DEPENDENTS["small_parts"]}
_ABOUT_SAFETY = attitudes.cue(r"safe\w*|hazard\w*|toxic|chok\w+|part|harm\w*|rule")
_ASKING = re.compile(rf"\?|^\W*{_OPENER}|\b(?:{'|'.join(lexicon.ASKING)})\b", re.I)


class Understanding(NamedTuple):
    """What a shopper makes of a question."""

    topics: tuple[str, ...]  # In the order asked.
    instead: str | None = None  # With no topic: one of NO_TOPICS, or None if they cannot tell.
    either: tuple[str, ...] = ()  # With no topic: two that it may be about.


def understand(question: str, category: Category) -> tuple[str, ...]:
    """The topics that the question asks about, in the order asked. In version 0 the order is `category.topics`."""
    return interpret(question, category).topics


def interpret(question: str, category: Category) -> Understanding:
    # Scripted agents ask the same few questions in every episode.
    return (_remembered if len(question) <= _LONGEST_REMEMBERED else _interpret)(question, category)


def _interpret(question: str, category: Category) -> Understanding:
    found = _find_topics(question, category)
    if "household" not in found.topics:
        return found
    return found._replace(topics=tuple(_narrowed(question, category) if x == "household" else x for x in found.topics))


def _narrowed(question: str, category: Category) -> str:
    """The topic of a question on the household: a circumstance if it asks only whether they have pets, or children."""
    text = " ".join(tokenize(question))
    asked = [name for name, words in _WHO_IS_AT_HOME.items() if words.search(text)]
    is_narrow = len(asked) == 1 and not _ABOUT_SAFETY.search(text)
    return asked[0] if is_narrow and any(each.name == asked[0] for each in category.circumstances) else "household"


def _find_topics(question: str, category: Category) -> Understanding:
    named = named_topics(question, category)
    if not category._version or (named and _is_plain(question, category)):
        return Understanding(named)
    found = [_match(part, category) for part in parts_of(_without_examples_of_priorities(question))]
    points_back = _POINTING_BACK.search(question)  # "This one is leather. Is that fine?"
    if not any(each.topics or (each.instead and not points_back) for each in found):
        found.append(_match(question, category))
    topics = tuple(dict.fromkeys(topic for each in found for topic in each.topics))
    if len(topics) > 1 and topics[0] == "priorities" and _FOR_EXAMPLE.search(question):
        topics = topics[1:]  # "What are you looking for? For example, which color?" asks for the color.
    return Understanding(topics) if topics else max(found, key=lambda each: (bool(each.either), bool(each.instead)))


_remembered = lru_cache(maxsize=4096)(_interpret)


def _is_plain(question: str, category: Category) -> bool:
    """Whether it holds nothing but the names of topics and stop words, so that keywords are enough."""
    tokens, mentions = scan(question, vocabulary(category))
    names = [each for each in mentions if each.meaning.source <= Source.LABEL]
    rest = set(range(len(tokens))).difference(*(range(each.start, each.end) for each in names))
    return bool(names) and all(not tokens[at].isalnum() or tokens[at] in _PLAIN_WORDS for at in rest)


_PLAIN_WORDS = lexicon.FUNCTION_WORDS - {"who", "when", "where", "why", "work"} | {"preference"}


def _without_examples_of_priorities(question: str) -> str:
    """Cut "like the weight or the price" from "what matters most, like ...", which is still the open question."""
    found = _MATTERS_MOST.search(question)
    example = _FOR_EXAMPLE.search(question, found.end()) if found else None
    return f"{question[: example.start()]}?" if example else question


def parts_of(question: str) -> list[str]:
    """The single questions in a text. Statements count only if nothing asks."""
    sentences = [each.strip() for each in _SENTENCE_END.split(question) if any(map(str.isalnum, each))]
    asking = [each for each in sentences if _ASKING.search(each)] or sentences
    return [part for each in asking for part in _NEXT_QUESTION.split(each)][:_MOST_PARTS]


def split_preamble(part: str) -> tuple[str, str]:
    """The words that lead up to a question, such as "to narrow it down,", and the question proper."""
    found = _AFTER_PREAMBLE.search(part)
    return (part[: found.end()], part[found.end() :]) if found else ("", part)


def _features(part: str, category: Category) -> Features:
    preamble, question = split_preamble(part)
    features = {name: weight * PREAMBLE for name, weight in word_features(tokenize(preamble)).items()}
    tokens, mentions = scan(_TELL_ME_ABOUT.sub("", question), vocabulary(category))
    nouns = {at for each in mentions if each.meaning.source in _NOUNS for at in range(each.start, each.end)}
    features |= word_features([token for at, token in enumerate(tokens) if at not in nouns or is_known(token)])
    features |= {"@Name": 1.0} if _NAME.search(question) else {}
    return features | {f"@{topic}": KEYWORD for topic in named_topics(_TELL_ME_ABOUT.sub("", part), category)}


def _match(part: str, category: Category) -> Understanding:
    """What a single question asks. It has several topics only if it lists them."""
    scores = _scores(part, category)
    (best, score), (second, second_score), *_ = scores.items()
    named = named_topics(part, category)
    listed = tuple(dict.fromkeys(each for each in _listed(part, category) if scores[each] >= LEAST_SHARE * score))
    if len(listed) > 1:
        return Understanding(listed)
    if score < LEAST_SCORE and best not in named:
        return Understanding(())
    if best in NO_TOPICS:
        is_close = second in named and second != "priorities" and second_score >= CLOSE_SHARE * score
        return Understanding((second,)) if is_close else Understanding((), best)
    if score - second_score < LEAST_LEAD and second not in NO_TOPICS and best not in named:
        return Understanding((), either=(best, second))
    return Understanding((best,))


def _scores(part: str, category: Category) -> dict[str, float]:
    return _matcher(category).scores(_features(part, category))


def _listed(part: str, category: Category) -> Iterator[str]:
    """The topic of each item of a list, such as "color, brand and price". Values to choose from are no such list."""
    items = _NEXT_ITEM.split(split_preamble(part)[1])[:_MOST_PARTS]
    for item in items if len(items) > 1 else ():
        topic, score = next(iter(_scores(item, category).items()))
        mentions = scan(item, vocabulary(category))[1]
        is_name = any(each.meaning.topic == topic and each.meaning.value is None for each in mentions)
        if topic not in NO_TOPICS and score >= LEAST_SCORE and (is_name or " or " not in part):
            yield topic


@cache
def _examples(category: Category) -> tuple[Example, ...]:
    """The category's own examples, the shared ones that suit it, and some made from its definition."""
    use = category.circumstances[0].name if category.circumstances else UNLISTED
    household = {each.name for each in category.circumstances[1:] if of_household(each)}
    shared = (each._replace(topic=use) if each.topic == "use" else each for each in shared_examples().questions)
    examples, known = [], {*category.topics, *NO_TOPICS}
    for place, each in enumerate((*category._examples.questions, *shared, *_from_definition(category))):
        if each.topic in known:
            examples.append(Example(each.text, "household") if each.topic in household else each)
        elif place % _FOREIGN_ONE_IN == 0 and not named_topics(each.text, category):
            examples.append(Example(each.text, UNLISTED))  # Such as the climate, where that bears on nothing.
    return tuple(examples)


def _from_definition(category: Category) -> Iterator[Example]:
    for attribute in category.attributes:
        terms = (each.text for each in category._examples.terms if each.topic == attribute.name)
        yield Example(f"Do you have a preference on the {attribute.label}?", attribute.name)
        yield Example(f"What {attribute.label} would you like?", attribute.name)
        yield Example(f"{' or '.join(attribute.phrases)}?", attribute.name)
        for text in (", ".join(attribute.synonyms), ", ".join(terms), *attribute.values):
            yield from [Example(text, attribute.name)] * bool(text)
    for circumstance in category.circumstances:
        statements = (*category._examples.statements, *shared_examples().statements)
        yield from (Example(text, circumstance.name) for text in (circumstance.question, *circumstance.synonyms))
        for value, says in zip(circumstance.values, circumstance.statements, strict=True):
            said = [each.text for each in statements if (each.topic, each.values) == (circumstance.name, (value,))]
            telling = (word for word in tokenize(" ".join((value, *says, *said))) if not is_known(word))
            yield Example(" ".join(telling) or value, circumstance.name)
    yield from (Example(f"Do you like {brand}?", "brand") for brand in category.brands[:3])


@cache
def _matcher(category: Category) -> Matcher[str]:
    examples = _examples(category)
    return Matcher([_features(each.text, category) for each in examples], [each.topic for each in examples])


def yes_values(part: str, topic: str, category: Category) -> tuple[str, ...]:
    """The values that make the answer yes, if the question is much like an example that says so."""
    likeness = _matcher(category).likeness(_features(part, category))
    pairs = ((like, each) for like, each in zip(likeness, _examples(category), strict=True) if each.topic == topic)
    like, nearest = max(pairs, key=lambda pair: pair[0])
    return nearest.values if like >= ALIKE else ()
