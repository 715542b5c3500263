"""Checking an action, and turning it into the move that the rules play."""

from collections.abc import Sequence
from typing import NamedTuple

from shopsim._rules import codes
from shopsim._types.actions import MAX_SHOWN, Action, Ask, Custom, Explain, Recommend, Show
from shopsim._types.dialogue import Shopper
from shopsim._types.errors import InvalidActionError, ShopperError, short, unknown
from shopsim._visit.responses import checked_texts
from shopsim._world.fact_records import topic_number
from shopsim._world.public_catalog import Assortment, Catalog

MAX_TEXT, MAX_CUSTOM_S = 10_000, 1_000_000
CHARACTERS_A_WORD = 8  # So that leaving out the spaces does not make a long question cheap to read.


class Move(NamedTuple):
    """An action in the terms that the rules play. The default is a free step, which leaves the shopper alone."""

    kind: int = codes.FREE
    topics: tuple[str, ...] = ()  # What a question asks about.
    words: int = 0  # How many words the shopper has to read.
    products: tuple[int, ...] = ()  # Those shown or recommended, numbered within the category.
    lines: int = 0  # How many lines a profile has.
    edits: int = 0  # How many answers the shopper gives in correcting a profile.
    first_topic: str | None = None  # Of several, the one that was asked first.
    effort_s: float = 0.0  # What a custom move takes.

    def row(self, assortment: Assortment) -> tuple[object, ...]:
        """The fields of this move's MOVE record."""
        topics = sum(1 << topic_number(topic, assortment) for topic in self.topics)
        first = topic_number(self.first_topic or self.topics[0], assortment) if self.topics else 0
        products = (*self.products, *[0] * MAX_SHOWN)[:MAX_SHOWN]
        count = len(self.products) or self.lines
        return self.kind, topics, self.words, count, products, self.edits, first, self.effort_s


def checked_text(text: object, what: str) -> str:
    """Return `text` if it is a string within the length limit, or raise InvalidActionError."""
    if not isinstance(text, str):
        raise InvalidActionError(f"The {what} must be text, not {type(text).__name__}.")
    if len(text) > MAX_TEXT:
        raise InvalidActionError(f"The {what} is too long: keep it within {MAX_TEXT:,} characters.")
    return text


def product_number(product_id: object, catalog: Catalog, assortment: Assortment) -> int:
    """The catalog-wide number of a product. An unknown id raises InvalidActionError."""
    number = catalog._find(product_id)
    if number is None:
        example = assortment.ids[len(assortment.ids) // 2]
        raise InvalidActionError(
            f"No product has the id {short(product_id)!r}. Use an id from a search, like {example}."
        )
    return number


def to_move(action: Action, catalog: Catalog, assortment: Assortment, shopper: Shopper) -> Move:
    """The move for an action that involves the shopper."""
    if isinstance(action, Ask):
        return _ask(action, assortment, shopper)
    if isinstance(action, Show):
        return Move(codes.SHOW, products=products_here("Show", action.products, catalog, assortment))
    if isinstance(action, Explain):
        return Move(codes.EXPLAIN, () if action.topic is None else (_explainable(action.topic, assortment),))
    if isinstance(action, Recommend):
        index = product_number(action.product, catalog, assortment) - assortment.first
        words, is_here = sum(map(_words, checked_texts(action))), 0 <= index < len(assortment.ids)
        return Move(codes.RECOMMEND, words=words, products=(index if is_here else codes.ELSEWHERE,))
    raise InvalidActionError(f"{type(action).__name__} is not a move that the shopper can answer.")


def custom_move(action: Custom, assortment: Assortment) -> Move:
    """Check a move of the user's own, and return the move that charges for it."""
    if not assortment.category._version:
        raise InvalidActionError("Custom is a move of version 1. Set version=1.")
    if not checked_text(action.words, "description of a custom move").strip():
        raise InvalidActionError("A custom move needs words, which say in the transcript what it was.")
    effort_s: object = action.effort_s
    if isinstance(effort_s, bool) or not isinstance(effort_s, int | float) or not 0 <= effort_s <= MAX_CUSTOM_S:
        raise InvalidActionError(f"effort_s must be from 0 to {MAX_CUSTOM_S:,} seconds, not {effort_s!r:.80}.")
    return Move(codes.CUSTOM, effort_s=effort_s)


def _ask(action: Ask, assortment: Assortment, shopper: Shopper) -> Move:
    """The move for a question, given as a topic or in words for the shopper to understand."""
    if (action.question is None) == (action.topic is None):
        raise InvalidActionError(f"Ask takes either a question or one topic of: {', '.join(assortment.topics)}.")
    if action.topic is not None:
        topic = _topic_key(action.topic)
        if topic not in assortment.topics:
            raise InvalidActionError(unknown("topic", action.topic, assortment.topics))
        return Move(codes.ASK, (topic,))
    question = checked_text(action.question, "question")
    if not question.strip():
        raise InvalidActionError(f"The question is empty. Ask about any of: {', '.join(assortment.topics)}.")
    asked = _understand(question, assortment, shopper)
    topics = tuple(topic for topic in assortment.topics if topic in asked)
    return Move(codes.ASK, topics, _words(question), first_topic=asked[0] if len(topics) > 1 else None)


def _explainable(topic: object, assortment: Assortment) -> str:
    """Check the topic of an `Explain`, and return it as the category spells it."""
    if not assortment.category._version:
        raise InvalidActionError("Explain takes a topic only from version 1. Leave it out.")
    name, attributes = _topic_key(topic), assortment.category.attributes
    if any(each.name == name and each.kind == "experience" for each in attributes):
        raise InvalidActionError(f"{name} is judged on sight, and no explanation helps. Show a product.")
    if name not in (each.name for each in attributes):
        raise InvalidActionError(
            unknown("topic", topic, (each.name for each in attributes if each.kind != "experience"))
        )
    return name


def _topic_key(topic: object) -> str:
    return checked_text(topic, "topic").strip().lower().replace(" ", "_")


def _words(text: str) -> int:
    return max(len(text.split()), len(text) // CHARACTERS_A_WORD)


def _understand(question: str, assortment: Assortment, shopper: Shopper) -> tuple[str, ...]:
    """The topics that the shopper takes a question to be about, in its order. Any failure becomes a ShopperError."""
    try:
        understood: Sequence[str] = list(shopper.understand(question, assortment.category))
    except ShopperError:
        raise
    except Exception as error:
        raise ShopperError(f"{type(shopper).__name__} failed to understand a question: {error!r}") from error
    if any(topic not in assortment.topics for topic in understood):
        raise ShopperError(
            f"{type(shopper).__name__}.understand returned {understood!r:.200}, which are not all topics."
        )
    return tuple(understood)


def products_here(verb: str, ids: Sequence[str], catalog: Catalog, assortment: Assortment) -> tuple[int, ...]:
    """Check that `ids` are one to three different products of this category, and number them within it."""
    if not 1 <= len(ids) <= MAX_SHOWN:
        raise InvalidActionError(f"{verb} takes 1 to {MAX_SHOWN} product ids, not {len(ids)}.")
    products = tuple(product_number(product, catalog, assortment) - assortment.first for product in ids)
    if len(set(products)) < len(products):
        raise InvalidActionError(f"{verb} names the same product twice. Name each once.")
    for product, index in zip(ids, products, strict=True):
        if not 0 <= index < len(assortment.ids):
            raise InvalidActionError(
                f"{product} is not {assortment.category.phrase}. {verb} products in {assortment.category.name}."
            )
    return products
