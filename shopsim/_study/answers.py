"""What a person sends for a turn, and the reply that it comes to."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import AfterValidator, Field

from shopsim._language.wording import word
from shopsim._study.forms import FORCES
from shopsim._study.labels import is_lead, label_of, which
from shopsim._study.prompts import Prompt
from shopsim._types.catalog import Category
from shopsim._types.config import Strict
from shopsim._types.dialogue import Fact, Reply, Speech
from shopsim._types.errors import InputError

MAX_WORDS_LENGTH = 1_000
NONE_APPLIES = -1  # The place of a question's `none` box.
Words = Annotated[str, Field(max_length=MAX_WORDS_LENGTH), AfterValidator(lambda text: text.replace("\0", "").strip())]
_LISTED = ("avoids", "likes", "dislikes")  # The relations of which a topic may have several.
_MISFIT = "The answer does not fit the questions. Reload the page."


class Answer(Strict):
    """What the page sends for one turn."""

    seconds: Annotated[float, Field(ge=0, le=1e7)]  # How long the person took.
    words: Words = ""  # What they typed.
    choices: tuple[tuple[int, ...], ...] = ()  # For each question, the places of the options chosen.
    amount: Annotated[float, Field(gt=0, le=1e12)] | None = None  # Their budget, in whole units of the currency.
    leave: bool = False  # Whether they left the shop instead.
    # These two are not stored with the rest, since the turn's facts and the next turn record what came of them.
    # Of the facts read from their words, the places of those that they confirmed. Version 0's page sent none.
    understood: tuple[int, ...] | None = Field(default=None, exclude=True)
    take: str | None = Field(default=None, exclude=True)  # The id of a shown product that they buy.


def to_confirm(read: Sequence[Fact]) -> list[Fact]:
    """Those of the facts read from a person's words that they are asked to confirm."""
    return [fact for fact in read if not is_lead(fact)]


def reply_of(answer: Answer, prompt: Prompt, read: Sequence[Fact], category: Category, steps: int) -> Reply:
    """Make the reply that an answer comes to, given the facts `read` from its words. A faulty one raises InputError."""
    if prompt.kind == "request" and not answer.words:
        raise InputError("Please write what you are looking for.")
    if answer.take is not None and (prompt.kind != "show" or all(each.id != answer.take for each in prompt.products)):
        raise InputError("You can take only a product that you are being shown.")
    is_as_released = answer.understood is None and not category._version
    chosen = _chosen(answer, prompt)
    if is_as_released:  # Words counted only on topics where nothing was chosen, and never beside a product.
        typed = [fact for fact in read if not prompt.products and all(fact.topic != each.topic for each in chosen)]
    else:
        typed = _confirmed(answer, read, chosen)
    nothing = _nothing_applies(answer, prompt, [*chosen, *typed])
    facts = (*chosen, *typed, *nothing)
    if is_as_released:
        said = _as_simulated([fact for fact in facts if fact not in read or prompt.products], prompt, category, steps)
    else:
        labels = (label_of(fact, category, prompt.products) for fact in (*chosen, *nothing) if not is_lead(fact))
        said = " ".join(f"{label}." for label in labels)
    taking = f"I'll take {which(answer.take, prompt.products)}." if answer.take else ""
    text = " ".join(filter(None, (said, answer.words, taking)))
    if not text and answer.understood is not None:
        raise InputError("Please choose an answer, or use your own words.")
    return Reply(text=text or "I have nothing to say to that.", topics=prompt.move.topics, facts=facts)


def _chosen(answer: Answer, prompt: Prompt) -> list[Fact]:
    """The facts of the options that they chose, and of any amount."""
    if answer.choices and len(answer.choices) != len(prompt.questions):
        raise InputError(_MISFIT)
    groups: list[list[Fact]] = []  # For each question.
    for question, places in zip(prompt.questions, answer.choices or [()] * len(prompt.questions), strict=True):
        allowed = range(NONE_APPLIES if question.none else 0, len(question.options))
        if not set(places) <= set(allowed) or (len(places) > 1 and question.style != "many"):
            raise InputError(_MISFIT)
        options = [question.options[place] for place in sorted(set(places) - {NONE_APPLIES})]
        if question.style == "force" and options:
            force = FORCES[options[0].label]
            groups[-1] = [replace(f, **force) if f.relation in ("prefers", "at_least") else f for f in groups[-1]]
        groups.append([fact for option in options for fact in option.facts])
        if question.style == "amount" and answer.amount:
            groups[-1].append(Fact(topic="budget", relation="at_most", value=round(100 * answer.amount)))
        elif question.is_required and not (places or answer.words or answer.take):
            raise InputError("Please answer each question, or use your own words.")
    return [fact for group in groups for fact in group]


def _confirmed(answer: Answer, read: Sequence[Fact], chosen: Sequence[Fact]) -> list[Fact]:
    """The facts read from their words that they confirmed, less any that a choice repeats or overrules."""
    offered = to_confirm(read)
    places = range(len(offered)) if answer.understood is None else answer.understood
    if not set(places) <= set(range(len(offered))):
        raise InputError(_MISFIT)
    standing = [fact for fact in read if not any(_overrules(each, fact) for each in chosen)]
    kept = [offered[place] for place in places if offered[place] in standing]
    return [fact for fact in standing if fact in kept or (is_lead(fact) and any(k.topic == fact.value for k in kept))]


def _overrules(chosen: Fact, typed: Fact) -> bool:
    """Whether two facts answer the same thing. A ticked brand and another that is typed can both stand."""
    if chosen.topic != typed.topic or (chosen.topic == "verdict" and chosen.product != typed.product):
        return False
    if chosen.topic == "budget":
        return (chosen.relation, chosen.product) == (typed.relation, typed.product) or chosen.relation == "at_most"
    relations = (chosen.relation, typed.relation)
    return chosen.value == typed.value or "no_preference" in relations or not any(map(_LISTED.__contains__, relations))


def _nothing_applies(answer: Answer, prompt: Prompt, facts: Sequence[Fact]) -> list[Fact]:
    """A fact for each list of which they say that nothing applies.

    Version 0's page had no box for that, and said it with an empty list. Beside typed words, that says nothing.
    """
    is_implied = answer.understood is None and not answer.words
    return [
        Fact(topic=question.topic, relation="no_preference")
        for question, places in zip(prompt.questions, answer.choices or [()] * len(prompt.questions), strict=True)
        if question.none and (is_implied or NONE_APPLIES in places) and all(f.topic != question.topic for f in facts)
    ]


def _as_simulated(chosen: Sequence[Fact], prompt: Prompt, category: Category, steps: int) -> str:
    """Word choices as a simulated shopper would, which is how version 0's page had them recorded."""
    if not chosen:
        return ""
    if prompt.kind == "recommend":
        return f"{str(chosen[0].value).capitalize()}."
    speech = Speech(
        kind=prompt.speech_kind,
        category=category,
        facts=tuple(chosen),
        products=prompt.products,
        voice="plain",
        conversation=(),
        variety=steps,
    )
    return word(speech)
