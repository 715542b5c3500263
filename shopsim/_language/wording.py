"""Putting disclosed facts into words, from the phrase banks in `personas/`."""

from collections.abc import Iterator, Sequence
from functools import cache

from shopsim._catalog.english import listed
from shopsim._language.phrase_banks import Speaker
from shopsim._language.questions import GREETING, interpret
from shopsim._language.yes_or_no import yes_or_no
from shopsim._types.catalog import Attribute, Category, Circumstance, money
from shopsim._types.dialogue import VOICES, WISHES, Fact, Speech

_ORDINALS = ("the first", "the second", "the third")
_LEADS = ("priorities", "guide")
_MILD_VERDICTS = ("great", "fair")
_DIRECTIONS = ("wants_less", "wants_more")
_HABIT_ONCE_IN = 3  # Replies.
_SPOKEN_OF = {
    "budget": "my budget",
    "brand": "the brand",
    "household": "who is at home",
    "ethics": "ethics",
    "occasion": "who it is for",
    "priorities": "what matters to me in general",
}


@cache
def _attributes(category: Category) -> dict[str, Attribute]:
    return {attribute.name: attribute for attribute in category.attributes}


@cache
def _circumstances(category: Category) -> dict[str, Circumstance]:
    return {circumstance.name: circumstance for circumstance in category.circumstances}


def word(speech: Speech) -> str:
    """The speech's facts in the shopper's voice, a sentence for each. The same speech always gets the same words."""
    speaker = Speaker(speech)
    if speech.kind == "request":
        return " ".join([_request(speaker, speech.category), *_sentences(speaker, speech)])
    question = speech.conversation[-1][1] if speech.conversation and speech.category._version else ""
    if speech.kind == "answer" and speech.facts and question:
        return _answer(speaker, speech, question)
    if speech.facts:
        return " ".join(_sentences(speaker, speech))
    if speech.kind == "puzzled" and question:
        return _on_no_topic(speaker, speech.category, question)
    if speech.kind in ("refusal", "leaving", "thanks"):
        return speaker.say(speech.kind)
    return speaker.say("guide_no_preference" if speech.kind == "guide" else "puzzled")


def _answer(speaker: Speaker, speech: Speech, question: str) -> str:
    """An answer from version 1: a yes or a no if one is due, the facts, and now and then a habit of speech."""
    reply, is_yes = " ".join(_sentences(speaker, speech)), yes_or_no(question, speech.facts, speech.category)
    habit = f"habit_of_{speech._style}"  # "I've read up on this" would not suit the weather, nor "trust me" a doubt.
    is_sure = all(
        fact.relation in (*WISHES, "at_most") and not fact.hedged for fact in speech.facts if fact.topic not in _LEADS
    )
    if is_sure and speech.facts[-1].value and speaker.knows(habit) and not speaker.below(_HABIT_ONCE_IN):
        reply = speaker.say(habit, reply=reply)
    return reply if is_yes is None else f"{speaker.say('yes' if is_yes else 'no')} {reply}"


def _on_no_topic(speaker: Speaker, category: Category, question: str) -> str:
    """The reply to a greeting, to small talk, to a question on what the shop does not list, or to an unclear one."""
    _, instead, either = interpret(question, category)
    if either:
        labels = {each.name: f"the {each.label}" for each in category.attributes}
        labels |= {each.name: f"the {each.label}" for each in category.circumstances}
        one, other = ((_SPOKEN_OF | labels)[topic] for topic in either)
        return speaker.say("which_of_two", one=one, other=other)
    return _request(speaker, category) if instead == GREETING else speaker.say(instead or "puzzled")


def _request(speaker: Speaker, category: Category) -> str:
    by_use = category.uses and speaker.below(2)
    return speaker.say("request", thing=category.uses[speaker.below(len(category.uses))] if by_use else category.phrase)


def _sentences(speaker: Speaker, speech: Speech) -> Iterator[str]:
    category = speech.category
    attributes, circumstances = _attributes(category), _circumstances(category)
    named = "_named" if len(speech.facts) > 1 or speech.kind == "request" else ""
    verdict: str | None = None
    before: Fact | None = None
    criticized = {fact.product for fact in speech.facts if fact.topic != "verdict"}
    for group in _groups(speech.facts):
        fact, last = group[0], group[-1]
        is_aside = speech._ends_unasked and last is speech.facts[-1]
        if speaker.has_frames and last.relation in WISHES:
            frame = "aside" if is_aside else _frame(speech, fact, before, verdict)
            yield _on_wish(speaker, last, attributes[last.topic], category, frame)
        elif fact.topic in circumstances:
            yield _on_circumstance(speaker, fact, circumstances[fact.topic], speech, is_aside)
        elif speaker.has_frames and verdict and _is_critique(fact, attributes):
            yield _on_critique(speaker, fact, attributes[fact.topic], category, verdict)
        elif fact.topic in attributes:
            yield _on_attribute(speaker, fact, attributes[fact.topic], named, verdict)
        elif fact.topic == "verdict":
            verdict = str(fact.value)
            is_qualified = speaker.has_frames and verdict == "great" and fact.product in criticized
            yield speaker.say("great_but" if is_qualified else verdict, it=_reference(fact, speech))
        elif fact.topic in _LEADS:
            yield _on_lead(speaker, group, attributes, named)
        elif fact.topic == "brand" and fact.value is not None:
            brands = [str(each.value) for each in group]
            yield speaker.say(f"brand_{fact.relation}", brands=listed(brands, "and"), any_brand=listed(brands, "or"))
        elif fact.topic == "occasion":
            is_repeated = speaker.is_gift and speech.kind != "request"
            speaker.is_gift = fact.value == "gift"
            yield speaker.say("gift_again" if is_repeated else str(fact.value))
        else:
            yield _on_general_topic(speaker, fact, category, is_aside)
        before = fact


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
        return before.value == fact.topic and fact.relation in WISHES
    return before.topic == fact.topic == "brand" and (before.relation, before.product) == (fact.relation, fact.product)


def _phrase(fact: Fact, attribute: Attribute) -> str:
    return attribute.phrases[attribute.values.index(fact.value)]


def _frame(speech: Speech, fact: Fact, before: Fact | None, verdict: str | None) -> str:
    """How to lead into a wish. `fact` is the wish or its lead, and `before` is what the last sentence said."""
    if fact.topic in _LEADS:
        return "aside" if before else fact.topic
    if before and before.relation == "takes_back":
        return "correction"
    if verdict:
        return "quibble" if verdict in _MILD_VERDICTS else "complaint" if verdict == "poor" else "missed_requirement"
    return "statement" if before or speech.kind == "request" else "answer"


def _on_wish(speaker: Speaker, fact: Fact, attribute: Attribute, category: Category, frame: str) -> str:
    """A requirement or a preference, in words that say how much it matters."""
    if fact.relation == "requires" and fact.topic in category.stocked and attribute.label.endswith("size"):
        frame = "missed_size" if frame == "missed_requirement" else frame
        size = f"size {fact.value} {attribute.label.removesuffix('size')}".rstrip()
        clause = speaker.pick(frame if frame == "missed_size" else "size", {"size": size})
    else:
        want = _phrase(fact, attribute)
        is_the_thing = fact.topic == "type" and fact.topic in category.essentials  # "It has to be a helmet."
        have, thing = ("be", "") if want.endswith(" size") or is_the_thing else ("have", "something with ")
        if attribute.scale == "graded" and fact.value != attribute.values[-1]:
            is_amount = want[0].isdigit() or want.startswith(("a ", "an "))
            want = f"at least {want}" if is_amount else f"{want} or better"
        entry = "requirement" if fact.relation == "requires" else fact.strength or "wish"
        slots: dict[str, object] = {"want": want, "have": have, "thing": thing + want}
        slots["bare"] = want.removeprefix("a ").removeprefix("an ")
        clause = speaker.pick(frame if frame == "missed_requirement" else entry, slots)
    sentence = speaker.say(f"as_{frame}", clause=clause)
    return f"{sentence} {speaker.say('hedge')}" if fact.hedged else sentence


def _on_circumstance(speaker: Speaker, fact: Fact, circumstance: Circumstance, speech: Speech, is_aside: bool) -> str:
    """A circumstance, in the same words each time: a dog that was a beagle must not become a spaniel."""
    value, is_use = circumstance.values.index(fact.value), circumstance is speech.category.circumstances[0]
    own = circumstance.statements[value]
    if speaker.is_gift and is_use:
        own = circumstance.gift_statements[value : value + 1]
    said = " ".join(words for who, words in speech.conversation if who == "Shopper").lower()
    repeated = next((each for each in own if each.rstrip(".!").lower() in said), None)
    # A use is new with each visit. The rest last, and so does the voice.
    statement = repeated or own[speaker.below(len(own)) if is_use else VOICES.index(speech.voice) % len(own)]
    speaker.is_gift = bool(speaker.is_gift)  # Of a gift they would have said so first.
    is_beside_the_point = speaker.is_gift and not is_use
    if not (repeated or is_beside_the_point or is_aside):
        return statement
    frame = "repeated" if repeated else "beside_the_point" if is_beside_the_point else "aside"
    clause = statement if statement.startswith(("I ", "I'")) else statement[0].lower() + statement[1:]
    return speaker.say(f"as_{frame}", clause=clause.rstrip(".!"))


def _is_critique(fact: Fact, attributes: dict[str, Attribute]) -> bool:
    """Whether the fact asks for more or less of something, as a dislike of a grade does too."""
    return fact.relation in _DIRECTIONS or (fact.relation == "dislikes" and attributes[fact.topic].scale == "graded")


def _on_critique(speaker: Speaker, fact: Fact, attribute: Attribute, category: Category, verdict: str) -> str:
    slots: dict[str, object] = {"phrase": _phrase(fact, attribute)}
    if fact.relation in _DIRECTIONS:
        slots["direction"] = category.directions[fact.topic][_DIRECTIONS.index(fact.relation)]
    clause = speaker.pick("direction" if "direction" in slots else "shortfall", slots)
    return speaker.say("as_quibble" if verdict in _MILD_VERDICTS else "as_statement", clause=clause)


def _on_attribute(speaker: Speaker, fact: Fact, attribute: Attribute, named: str, verdict: str | None) -> str:
    if fact.value is None:
        return speaker.say(fact.relation + named * (fact.relation != "wonders"), label=attribute.label)
    entry = fact.relation
    if entry == "dislikes" and verdict is not None:
        entry = "quibble" if verdict in _MILD_VERDICTS else "complaint"
    return speaker.say(entry, phrase=_phrase(fact, attribute))


def _on_lead(speaker: Speaker, group: list[Fact], attributes: dict[str, Attribute], named: str) -> str:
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


def _on_general_topic(speaker: Speaker, fact: Fact, category: Category, is_aside: bool) -> str:
    """The sentence for a fact about the budget, the household or ethics."""
    if fact.topic == "budget" and fact.relation == "at_most":
        amount = money(int(fact.value or 0), category.currency)
        if is_aside:
            return speaker.say("as_aside", clause=speaker.pick("budget_aside", {"money": amount}))
        return speaker.say("budget_at_most", money=amount)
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
