"""Finding a category's terms in a text, and settling what each one means there."""

from collections.abc import Iterator
from dataclasses import dataclass

from shopsim._language.text.lexicon import FUNCTION_WORDS, VAGUE_WORDS, VERDICT_WORDS
from shopsim._language.text.prices import is_bare_sum, marked_sum
from shopsim._language.text.tokens import PAUSES, SENTENCE_ENDS, is_number, tokenize
from shopsim._language.text.vocabulary import Meaning, Source, Vocabulary

_CLAUSE_ENDS = SENTENCE_ENDS | {"and", "also", "plus", ";"}
_BREAKS = _CLAUSE_ENDS | PAUSES
_Match = tuple[int, int, tuple[Meaning, ...]]


@dataclass(slots=True)
class Mention:
    """A term at `tokens[start:end]`. Sentences divide into clauses at "and", and clauses into parts at commas.

    The value of a mention of `budget` is a number token.
    """

    start: int
    end: int
    meanings: tuple[Meaning, ...]  # All that the term can mean.
    meaning: Meaning  # The one that it is taken to have here.
    clause: int  # Equal for mentions in the same clause.
    part: int  # Equal for mentions in the same part.


def scan(text: str, vocabulary: Vocabulary) -> tuple[list[str], list[Mention]]:
    """The text's tokens with typos mended, and its terms in order. Where terms overlap, the longest wins."""
    words, mend = vocabulary.words, vocabulary.speller.mend
    tokens = [token if token in words else mend(token) for token in tokenize(text)]
    mentions = []
    position = clause = part = 0
    for start, end, meanings in _longest(list(_matches(tokens, vocabulary)), len(tokens)):
        between = tokens[position:start]
        if not _BREAKS.isdisjoint(between):
            part += 1
            clause += not _CLAUSE_ENDS.isdisjoint(between)
        mentions.append(Mention(start, end, meanings, meanings[0], clause, part))
        position = end
    return tokens, mentions


def _matches(tokens: list[str], vocabulary: Vocabulary) -> Iterator[_Match]:
    for start, token in enumerate(tokens):
        node, end = vocabulary.terms.get(token), start + 1
        while node:
            if node.meanings:
                yield start, end, node.meanings
            node = node.following.get(tokens[end]) if end < len(tokens) else None
            end += 1
        if is_number(token):
            if span := marked_sum(tokens, start, vocabulary.currency_marks):
                yield *span, (Meaning(Source.LEXICON, "budget", token),)
            elif is_bare_sum(tokens, start):
                yield start, start + 1, (Meaning(Source.HINT, "budget", token),)


def _longest(matches: list[_Match], length: int) -> list[_Match]:
    if len(matches) < 2:
        return matches
    taken = [False] * length
    kept = []
    # At equal length the better source wins, so "a look" does not take the end off "a sporty look at a low price".
    for match in sorted(matches, key=lambda match: (match[0] - match[1], match[2][0].source)):
        start, end, _ = match
        if True not in taken[start:end]:
            taken[start:end] = [True] * (end - start)
            kept.append(match)
    return sorted(kept)


def settle(tokens: list[str], mentions: list[Mention], vocabulary: Vocabulary) -> list[Mention]:
    """The mentions that are about a topic, each with the meaning that its neighbors suggest."""
    starts = {mention.start for mention in mentions}
    mentions = [m for m in mentions if m.meaning.topic and (m.end in starts or not _describes_next_word(m, tokens))]
    if len(mentions) < 2:
        return mentions
    context = _Context(tokens, mentions)
    for index, mention in enumerate(mentions):
        if len(mention.meanings) > 1:
            mention.meaning = context.choose(index)
    return [mention for index, mention in enumerate(mentions) if not context.explains_away(index, vocabulary)]


def _describes_next_word(mention: Mention, tokens: list[str]) -> bool:
    """Whether a vague term comes before a word that the category does not know: "low maintenance"."""
    if mention.end == len(tokens) or mention.meaning.source == Source.HINT or not _is_vague(mention, tokens):
        return False
    word = tokens[mention.end]
    return word.isalpha() and word not in FUNCTION_WORDS and word not in VERDICT_WORDS


def _is_vague(mention: Mention, tokens: list[str]) -> bool:
    """Whether the term could as well be about something else."""
    source = mention.meaning.source
    if source == Source.HINT:
        return True
    word = tokens[mention.start]
    return mention.end - mention.start == 1 and source > Source.PHRASE and (word in VAGUE_WORDS or is_number(word))


class _Context:
    """Which topics each clause and each part of a text names outright."""

    def __init__(self, tokens: list[str], mentions: list[Mention]) -> None:
        self._tokens = tokens
        self._mentions = mentions
        self._in_clause: dict[int, set[str]] = {}
        self._in_part: dict[int, set[str]] = {}
        self._chosen: set[tuple[str, str | None]] = set()
        for mention in mentions:
            if self._names_a_topic(mention):
                self._in_clause.setdefault(mention.clause, set()).add(mention.meaning.topic)
                self._in_part.setdefault(mention.part, set()).add(mention.meaning.topic)

    def _names_a_topic(self, mention: Mention) -> bool:
        _, topic, value = mention.meaning
        return value is None and topic != "priorities" and not _is_vague(mention, self._tokens)

    def choose(self, index: int) -> Meaning:
        """The meaning of an ambiguous term: one whose topic is named nearby, or that the terms beside it share."""
        mention = self._mentions[index]
        if mention.meaning.source <= Source.LABEL:
            return mention.meaning
        # The lexicon only fills gaps in the category's own words.
        weakest = max(mention.meaning.source, Source.VALUE_SYNONYM)
        options = [meaning for meaning in mention.meanings if meaning.topic and meaning.source <= weakest]
        is_name = self._names_a_topic(mention)
        named = [] if is_name else [self._in_part.get(mention.part, ()), self._in_clause.get(mention.clause, ())]
        beside = {
            other.meaning.topic
            for other in self._mentions[max(index - 2, 0) : index + 3]
            if other is not mention and other.clause == mention.clause and _is_certain(other)
        }
        # Said twice, a value that two attributes share is said of each.
        fresh = [meaning for meaning in options if meaning[1:] not in self._chosen] or options
        fitting = [meaning for topics in named for meaning in options if meaning.topic in topics]
        choice = (fitting or [meaning for meaning in fresh if meaning.topic in beside] or fresh)[0]
        self._chosen.add(choice[1:])
        return choice

    def explains_away(self, index: int, vocabulary: Vocabulary) -> bool:
        """Whether the term only describes another topic: "is your budget high?", "firm lumbar support"."""
        mention = self._mentions[index]
        source, topic, value = mention.meaning
        if _is_vague(mention, self._tokens):
            is_name = value is None and source == Source.HINT
            if is_name and self._follows_a_value(index):
                return True
            named = self._in_part.get(mention.part) if is_name else self._in_clause.get(mention.clause)
            return named is not None and topic not in named
        is_degree = topic in vocabulary.ordered and value is not None and mention.end - mention.start == 1
        if not is_degree or source == Source.PHRASE or index + 1 == len(self._mentions):
            return False
        after = self._mentions[index + 1]
        is_noun = after.start == mention.end and self._tokens[after.start] not in FUNCTION_WORDS
        return is_noun and self._names_a_topic(after) and after.meaning.topic != topic

    def _follows_a_value(self, index: int) -> bool:
        """Whether this is only the noun of the value before it: the "screen" of "a matte screen"."""
        before = self._mentions[index - 1]
        is_adjacent = before.end == self._mentions[index].start
        return is_adjacent and before.meaning.value is not None and not _is_vague(before, self._tokens)


def _is_certain(mention: Mention) -> bool:
    topic = mention.meanings[0].topic
    return all(meaning.topic == topic or meaning.source >= Source.LEXICON for meaning in mention.meanings)
