"""Building one shopper's past conversations. Nothing here knows what will be asked about them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle

from shopsim._catalog.keyed_random import KeyedRandom, stable_hash
from shopsim._types.config import MAX_CHAT_TOKENS, MIN_CHAT_TOKENS
from shopsim._types.errors import InputError, unknown
from shopsim._visit.chats.banks import Turns, fill, frames, small_talk, words
from shopsim._visit.chats.particulars import Particular, about_another, cue_for, particulars_of, planted_particulars
from shopsim._visit.chats.traits import TOPICS, Market

EXPRESSIONS = ("direct", "passing", "style", "experience")
POSITIONS = {"start": 0.0, "middle": 0.5, "end": 1.0}  # The share of the padding that comes before the cues.
CHARACTERS_PER_TOKEN = 4
OTHERS_SHARE = 0.15  # Of the padding's chats, those about someone else's preference.
_ON_PARTICULARS_SHARE = 0.5  # Of those, the ones about their circumstances or sizes, if shoppers have any.
_FOLLOW_UP_SHARE, _GOODBYE_SHARE = 0.65, 0.3


@dataclass(frozen=True, kw_only=True)
class Preference:
    topic: str
    value: str
    held: frozenset[str]  # All their values on the topic. Only `value` is planted.
    category: str  # What they were talking about when it came up.
    expression: str


def transcript(chats: Sequence[Turns]) -> str:
    return "".join(map(_written, chats))


def _written(chat: Turns) -> str:
    lines = (f"{speaker}: {turn}\n" for speaker, turn in zip(cycle(("User", "Assistant")), chat))
    return f"--- New chat ---\n{''.join(lines)}"


def count_tokens(text: str) -> int:
    """By length, so that a context is the same text for every model."""
    return -(-len(text) // CHARACTERS_PER_TOKEN)


def check_shape(tokens: int, position: str) -> None:
    if not MIN_CHAT_TOKENS <= tokens <= MAX_CHAT_TOKENS:
        raise InputError(f"A context has from {MIN_CHAT_TOKENS:,} to {MAX_CHAT_TOKENS:,} tokens, not {tokens:,}.")
    if position not in POSITIONS:
        raise InputError(unknown("position", position, POSITIONS))


def planted(market: Market, person: int) -> list[Preference]:
    """One preference on each topic where the person has any."""
    rng, found = KeyedRandom("planted", person), []
    for topic, held in market.traits(person).items():
        if held:
            value = rng.choice(held)
            category, expression = rng.choice(market.sellers[topic, value]), rng.choice(EXPRESSIONS)
            found.append(
                Preference(topic=topic, value=value, held=frozenset(held), category=category, expression=expression)
            )
    return found


def _cue(market: Market, preference: Preference, split: str, rng: KeyedRandom, turn: int) -> list[Turns]:
    topic, bank = preference.topic, frames(split)
    own = words(topic, preference.value, split)
    rivals = [value for value in market.offers[topic][preference.category] if value != preference.value]
    rival = rng.choice(rivals or [preference.value])  # A category may have one brand, which needs no rival.
    slots = {"want": own.named, "hint": own.hint, "against": own.against or words(topic, rival, split).named}
    slots["item"] = market.categories[preference.category].phrase
    stories = getattr(bank, preference.expression)
    story = stories[turn % len(stories)]
    return [fill(chat, rng, **slots) for chat in (story if preference.expression == "experience" else [story])]


def _cues(
    market: Market, preferences: Sequence[Preference], particulars: Sequence[Particular], person: int, split: str
) -> list[Turns]:
    """Shuffled together, with each story's chats in their order."""
    rng, timed = KeyedRandom("cues", person), list[tuple[float, Turns]]()
    turns = {expression: rng.below(60) for expression in EXPRESSIONS}  # Frames take turns, so that few repeat.
    for preference in preferences:
        turns[preference.expression] += 1
        chats = _cue(market, preference, split, rng, turns[preference.expression])
        timed += zip(sorted(rng.uniform() for _ in chats), chats, strict=True)
    for particular in planted_particulars(particulars, person):
        chats = cue_for(particular, rng.choice(EXPRESSIONS), split, rng)
        timed += zip(sorted(rng.uniform() for _ in chats), chats, strict=True)
    return [chat for _, chat in sorted(timed)]


def _about_another(market: Market, categories: Sequence[str], person: int, split: str, rng: KeyedRandom) -> Turns:
    """Each acquaintance has a fixed ranking. Their pick may be the shopper's too, or its absence would be a cue."""
    who, category = rng.choice(small_talk().people), rng.choice(categories)
    topic = rng.choice([topic for topic in TOPICS if market.offers[topic].get(category)])
    value = min(market.offers[topic][category], key=lambda value: stable_hash("another", person, who, value))
    theirs, item = words(topic, value, split), market.categories[category].phrase
    frame = rng.choice(frames(split).others)
    return fill(frame, rng, Person=who[0].upper() + who[1:], item=item, want=theirs.named, hint=theirs.hint)


def _padding(
    market: Market, categories: Sequence[str], particulars: Sequence[Particular], person: int, split: str
) -> Iterator[Turns]:
    """Endless, and the same at every length. No row of a subject comes again until all the others have."""
    rng, bank = KeyedRandom("padding", person), small_talk()
    rows = [(subject, row) for subject in bank.subjects.values() for row in subject.rows]
    while True:
        for subject, row in sorted(rows, key=lambda _: rng.uniform()):
            while categories and rng.uniform() < OTHERS_SHARE:
                if particulars and rng.uniform() < _ON_PARTICULARS_SHARE:
                    yield about_another(rng.choice(particulars), rng.choice(bank.people), person, split, rng)
                else:
                    yield _about_another(market, categories, person, split, rng)
            parts = [rng.choice(subject.openings)]
            parts += [each for each in subject.follow_ups if rng.uniform() < _FOLLOW_UP_SHARE]
            parts += [rng.choice(bank.goodbyes)] if rng.uniform() < _GOODBYE_SHARE else []
            yield fill(sum(parts, ()), rng, *row)


def past_conversations(market: Market, person: int, split: str, tokens: int, position: str | None) -> list[Turns]:
    """As many whole chats as fit, oldest first. In version 0, only the cues' categories come up.

    With no `position` the cues are scattered, so that a chat's place does not tell whether it is one.
    """
    preferences, particulars = planted(market, person), particulars_of(market.world, person)
    cues, padding = _cues(market, preferences, particulars, person, split), []
    room = tokens * CHARACTERS_PER_TOKEN - len(transcript(cues))
    for chat in _padding(market, [preference.category for preference in preferences], particulars, person, split):
        room -= len(_written(chat))
        if room < 0:
            break
        padding.append(chat)
    if position is None:
        rng = KeyedRandom("scattered", person)
        places = sorted(rng.below(len(padding) + 1) for _ in cues)
        for place, cue in reversed(list(zip(places, cues, strict=True))):
            padding.insert(place, cue)
        return padding
    before = int(POSITIONS[position] * len(padding))
    return [*padding[:before], *cues, *padding[before:]]
