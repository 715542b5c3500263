"""The facts that an agent has heard, whether given as data or only in words."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from shopsim._language.reading.replies import read_reply
from shopsim._rules import earlier_answers
from shopsim._types.actions import Ask, Explain, Recommend, Show
from shopsim._types.dialogue import Fact, Turn
from shopsim._visit.past_visits import Past
from shopsim._visit.view import View
from shopsim._world.public_catalog import Assortment, Catalog

IN_HINDSIGHT = ("occasion", "priorities")  # What they tell after a recommendation, unasked.
_read = lru_cache(maxsize=1024)(read_reply)  # Every belief reads the whole conversation again.


def observed_facts(view: View) -> Iterator[Fact]:
    """Yield all that the shopper has disclosed in this visit, read from their words if `reveal_facts` is off."""
    for facts in facts_by_step(view):
        yield from facts


def facts_by_step(view: View) -> Iterator[Sequence[Fact]]:
    """Yield the facts of the opening request, and then those of each turn."""
    if view.rules.reveal_facts:
        yield view.request.facts
        yield from (turn.reply.facts if turn.reply else () for turn in view.turns)
    else:
        yield _read(view.query, view.catalog.categories[view.category], "request")
        yield from (_read_turn(turn, view) for turn in view.turns)


def _read_turn(turn: Turn, view: View) -> Sequence[Fact]:
    category = view.catalog.categories[view.category]
    if turn.reply is None or turn.error:
        return ()
    if isinstance(turn.action, Ask) and not turn.reply.topics and turn.reply.text.endswith("?") and category._version:
        return ()  # They ask what was meant.
    if isinstance(turn.action, Ask) or (isinstance(turn.action, Explain) and turn.reply.topics):
        return _read(turn.reply.text, category, "answer", turn.reply.topics)
    if isinstance(turn.action, Explain):
        return _read(turn.reply.text, category, "guide")
    if isinstance(turn.action, Show):
        shown = tuple(view.catalog[product] for product in turn.action.products)
        return _read(turn.reply.text, category, "reaction", (), shown)
    if isinstance(turn.action, Recommend) and view.rules.visits > 1:
        product = view.catalog[turn.action.product]
        if product.category == view.category:
            reaction, _, hindsight = turn.reply.text.partition("\n")
            reacted = _read(reaction, category, "reaction", (), (product,))
            return (*reacted, *_read(hindsight, category, "answer", IN_HINDSIGHT))
    return ()


def said_before(past: Sequence[View], assortment: Assortment, catalog: Catalog) -> int:
    """The topics, as bits, that the shopper answered in earlier visits and expects to be remembered here."""
    where, answered = np.array(list(Past._of(past)._answered.items()), np.int32).T.copy()
    return earlier_answers.said_before(where, answered, assortment.number, catalog._category_records)
