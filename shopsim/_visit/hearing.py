"""The facts that an agent has heard, whether given as data or only in words."""

from collections.abc import Iterator
from functools import lru_cache

from shopsim._language.replies import read_reply
from shopsim._types.actions import Ask, Explain, Show
from shopsim._types.dialogue import Fact
from shopsim._visit.view import View

_read = lru_cache(maxsize=1024)(read_reply)  # Every belief reads the whole conversation again.


def heard(view: View) -> Iterator[Fact]:
    if view.rules.reveal_facts:
        yield from view.request.facts
        yield from (fact for turn in view.turns if turn.reply for fact in turn.reply.facts)
        return
    category = view.catalog.categories[view.category]
    yield from _read(view.query, category, "request")
    for turn in view.turns:
        if turn.reply is None or turn.error:
            continue
        if isinstance(turn.action, Ask):
            yield from _read(turn.reply.text, category, "answer", turn.reply.topics)
        elif isinstance(turn.action, Explain):
            yield from _read(turn.reply.text, category, "guide")
        elif isinstance(turn.action, Show):
            shown = tuple(view.catalog[product] for product in turn.action.products)
            yield from _read(turn.reply.text, category, "reaction", (), shown)
