"""Having a `Shopper` put into words what the rules have disclosed."""

from dataclasses import replace
from typing import Any

from shopsim._catalog.layout import NONE
from shopsim._rules import codes
from shopsim._types.dialogue import Reply, Shopper, Speech
from shopsim._types.errors import ShopperError
from shopsim._visit.moves import Move
from shopsim._visit.observed_facts import IN_HINDSIGHT

_SPEECH_KINDS: dict[int, Any] = {codes.SHOW: "reaction", codes.EXPLAIN: "guide", codes.RECOMMEND: "thanks"}
NARRATION = {
    "refusal": "\n(The shopper refused, and will leave at the next refusal. They will still look at a recommendation.)",
    "leaving": "\n(The shopper left without buying.)",
}


def speech_kind(move: Move, reason: int, *, refused: bool) -> str:
    """The `Speech.kind` of the shopper's reply to a move."""
    if reason != NONE and codes.REASONS[reason] in codes.DEPARTURES:
        return "leaving"
    if refused:
        return "refusal"
    return "answer" if move.topics else _SPEECH_KINDS.get(move.kind, "puzzled")


def worded(shopper: Shopper, speech: Speech, topics: tuple[str, ...]) -> Reply:
    """The reply that says a speech. `topics` are those that the shopper answers."""
    if speech.kind != "thanks" or not speech.facts:
        return Reply(text=_say(shopper, speech), topics=topics, facts=speech.facts)
    # They react to the product, and then say in a line of its own what it was for.
    split = [fact.product for fact in speech.facts].index(None)
    reaction = replace(speech, kind="reaction", facts=speech.facts[:split], products=speech.products * bool(split))
    hindsight = replace(speech, kind="answer", facts=speech.facts[split:], products=())
    text = "\n".join(" ".join(_say(shopper, each).split()) for each in (reaction, hindsight))
    return Reply(text=text, topics=IN_HINDSIGHT, facts=speech.facts)


def _say(shopper: Shopper, speech: Speech) -> str:
    """Have the shopper word a speech. Any failure becomes a ShopperError."""
    try:
        text = shopper.say(speech)
    except ShopperError:
        raise
    except Exception as error:
        raise ShopperError(f"{type(shopper).__name__} failed to word a reply: {error!r}") from error
    if not isinstance(text, str) or not text.strip():
        raise ShopperError(f"{type(shopper).__name__}.say returned {text!r:.80} in place of words.")
    return text
