"""Putting disclosed facts into words, from the phrase bank in `personas/phrases.yaml`."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal

from shopsim._catalog.documents import PACKAGE, read_document
from shopsim._catalog.english import listed
from shopsim._types.catalog import Attribute, Category, money
from shopsim._types.config import Strict
from shopsim._types.dialogue import VOICES, Fact, Speech

_BANKS = ("phrases.yaml", "phrases_v1.yaml")  # Each version lays its own over those before.
_ORDINALS = ("the first", "the second", "the third")
_WANTS = ("prefers", "at_least")
_LEADS = ("priorities", "guide")
_MILD_VERDICTS = ("great", "fair")


class _PhraseBank(Strict):
    """The schema of `personas/phrases.yaml`."""

    format: Literal[1]
    # By entry, then voice.
    wordings: dict[str, dict[Literal["any", "plain", "terse", "chatty", "polite"], tuple[str, ...]]]


@cache
def _pools(version: int) -> dict[str, dict[str, tuple[str, ...]]]:
    """For each voice, the wordings of each entry."""
    wordings = {}
    for bank in _BANKS[: version + 1]:
        wordings |= read_document(PACKAGE / "personas" / bank, _PhraseBank).wordings
    pools = {voice: {entry: lists["any"] for entry, lists in wordings.items()} for voice in VOICES}
    for entry, lists in wordings.items():
        for voice, own in lists.items():
            if voice != "any":
                pools[voice][entry] += own
    return pools


@cache
def _attributes(category: Category) -> dict[str, Attribute]:
    return {attribute.name: attribute for attribute in category.attributes}


class _Speaker:
    """Picks the wordings of one speech."""

    __slots__ = ("_pools", "_state", "_used")

    def __init__(self, speech: Speech) -> None:
        self._pools = _pools(speech.category._version)[speech.voice]
        self._state = speech.variety
        self._used: dict[str, int] = {}

    def below(self, count: int) -> int:
        # Knuth's 64-bit congruential generator: seeding a `KeyedRandom` would take longer than the whole reply.
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) & 0xFFFFFFFFFFFFFFFF
        return (self._state >> 33) % count

    def say(self, entry: str, **slots: object) -> str:
        pool = self._pools[entry]
        # An entry used again takes its next wording, so that a reply does not repeat itself.
        index = self._used[entry] = self._used[entry] + 1 if entry in self._used else self.below(len(pool))
        sentence = pool[index % len(pool)].format_map(slots)
        return sentence[0].upper() + sentence[1:]


def word(speech: Speech) -> str:
    """The speech's facts in the shopper's voice, a sentence for each. The same speech always gets the same words."""
    speaker = _Speaker(speech)
    if speech.kind == "request":
        return " ".join([_request(speaker, speech.category), *_sentences(speaker, speech)])
    if speech.facts:
        return " ".join(_sentences(speaker, speech))
    if speech.kind in ("refusal", "leaving", "thanks"):
        return speaker.say(speech.kind)
    return speaker.say("guide_no_preference" if speech.kind == "guide" else "puzzled")


def _request(speaker: _Speaker, category: Category) -> str:
    by_use = category.uses and speaker.below(2)
    return speaker.say("request", thing=category.uses[speaker.below(len(category.uses))] if by_use else category.phrase)


def _sentences(speaker: _Speaker, speech: Speech) -> Iterator[str]:
    attributes = _attributes(speech.category)
    named = "_named" if len(speech.facts) > 1 or speech.kind == "request" else ""
    circumstances = {each.name: each for each in speech.category.circumstances}
    verdict, is_gift = None, any(fact.topic == "occasion" and fact.value == "gift" for fact in speech.facts)
    for group in _groups(speech.facts):
        fact = group[0]
        if fact.relation in ("wants_more", "wants_less"):
            yield speaker.say(
                "direction", direction=speech.category.directions[fact.topic][fact.relation == "wants_more"]
            )
        elif fact.topic in circumstances:
            circumstance = circumstances[fact.topic]
            value = circumstance.values.index(fact.value)
            own = circumstance.statements[value]
            yield (
                circumstance.gift_statements[value]
                if is_gift and circumstance.gift_statements
                else own[speaker.below(len(own))]
            )
        elif fact.topic in attributes:
            yield _on_attribute(speaker, fact, attributes[fact.topic], named, verdict)
        elif fact.topic == "verdict":
            verdict = str(fact.value)
            yield speaker.say(verdict, it=_reference(fact, speech))
        elif fact.topic in _LEADS:
            yield _on_lead(speaker, group, attributes, named)
        elif fact.topic == "brand" and fact.value is not None:
            brands = [str(each.value) for each in group]
            yield speaker.say(f"brand_{fact.relation}", brands=listed(brands, "and"), any_brand=listed(brands, "or"))
        else:
            yield _on_general_topic(speaker, fact, speech.category)


def _groups(facts: Sequence[Fact]) -> list[list[Fact]]:
    """The facts, with those that share a sentence together."""
    groups: list[list[Fact]] = []
    for fact in facts:
        if groups and _continues(groups[-1][-1], fact):
            groups[-1].append(fact)
        else:
            groups.append([fact])
    return groups


def _continues(before: Fact, fact: Fact) -> bool:
    if before.topic in _LEADS:
        return before.value == fact.topic and fact.relation in _WANTS and not fact.strength
    return before.topic == fact.topic == "brand" and (before.relation, before.product) == (fact.relation, fact.product)


def _phrase(fact: Fact, attribute: Attribute) -> str:
    return attribute.phrases[attribute.values.index(fact.value)]


def _on_attribute(speaker: _Speaker, fact: Fact, attribute: Attribute, named: str, verdict: str | None) -> str:
    if fact.relation == "requires" or fact.strength:
        want = "at least " * (attribute.scale == "graded") + _phrase(fact, attribute)
        return speaker.say(fact.strength or "requires", want=want) + (f" {speaker.say('hedge')}" if fact.hedged else "")
    if fact.value is None:
        return speaker.say(fact.relation + named * (fact.relation != "wonders"), label=attribute.label)
    entry = fact.relation
    if entry == "dislikes" and verdict is not None:
        entry = "quibble" if verdict in _MILD_VERDICTS else "complaint"
    return speaker.say(entry, phrase=_phrase(fact, attribute))


def _on_lead(speaker: _Speaker, group: list[Fact], attributes: dict[str, Attribute], named: str) -> str:
    """The answer to the open question or to a buying guide, with the preference that it leads to."""
    lead, preference = group[0], group[-1]
    if lead.value is None:
        return speaker.say("guide_no_preference" if lead.topic == "guide" else f"priorities_no_preference{named}")
    attribute = attributes[str(lead.value)]
    if preference is lead:
        return speaker.say("priorities_label", label=attribute.label)
    want = _phrase(preference, attribute)
    if preference.relation == "at_least":
        want = f"at least {want}" if speaker.below(2) else f"{want} or better"
    return speaker.say(lead.topic, want=want)


def _on_general_topic(speaker: _Speaker, fact: Fact, category: Category) -> str:
    """The sentence for a fact about the budget, the household, ethics or the occasion."""
    if fact.topic == "budget" and fact.relation == "at_most":
        return speaker.say("budget_at_most", money=money(int(fact.value or 0), category.currency))
    if fact.topic == "budget" or fact.value is None:
        return speaker.say(f"{fact.topic}_{fact.relation}")
    value = str(fact.value)
    if fact.product is not None and category.flags.get(value):
        return speaker.say(f"{value}_complaint", flaw=category.flags[value])
    return speaker.say(value)


def _reference(fact: Fact, speech: Speech) -> str:
    if len(speech.products) < 2:
        return "that one"
    return _ORDINALS[[product.id for product in speech.products].index(str(fact.product))]
