"""The facts that an agent has heard, whether given as data or only in words."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from shopsim._language.reading.replies import read_reply
from shopsim._types.actions import Ask, Explain, Recommend, Show
from shopsim._types.catalog import CARRIED
from shopsim._types.dialogue import Fact
from shopsim._visit.past_visits import Past
from shopsim._visit.view import View
from shopsim._world.fact_records import topic_number
from shopsim._world.public_catalog import Assortment

_ANYWHERE, _OF_ONE_VISIT = ("household", "ethics", *CARRIED), ("budget", "occasion", "priorities")
IN_HINDSIGHT = ("occasion", "priorities")  # What they tell after a recommendation, unasked.
_read = lru_cache(maxsize=1024)(read_reply)  # Every belief reads the whole conversation again.


def observed_facts(view: View) -> Iterator[Fact]:
    """Yield all that the shopper has disclosed in this visit, read from their words if `reveal_facts` is off."""
    if view.rules.reveal_facts:
        yield from view.request.facts
        yield from (fact for turn in view.turns if turn.reply for fact in turn.reply.facts)
        return
    category = view.catalog.categories[view.category]
    yield from _read(view.query, category, "request")
    for turn in view.turns:
        if turn.reply is None or turn.error:
            continue
        if isinstance(turn.action, Ask) or (isinstance(turn.action, Explain) and turn.reply.topics):
            yield from _read(turn.reply.text, category, "answer", turn.reply.topics)
        elif isinstance(turn.action, Explain):
            yield from _read(turn.reply.text, category, "guide")
        elif isinstance(turn.action, Show):
            shown = tuple(view.catalog[product] for product in turn.action.products)
            yield from _read(turn.reply.text, category, "reaction", (), shown)
        elif isinstance(turn.action, Recommend) and view.rules.visits > 1:
            product = view.catalog[turn.action.product]
            if product.category == view.category:
                reaction, _, hindsight = turn.reply.text.partition("\n")
                yield from _read(reaction, category, "reaction", (), (product,))
                yield from _read(hindsight, category, "answer", IN_HINDSIGHT)


def said_before(past: Sequence[View], assortment: Assortment) -> int:
    """The topics, as bits, that the shopper answered in earlier visits and expects to be remembered here."""
    anywhere = (*_ANYWHERE, *(each.name for each in assortment.category.circumstances[1:]))
    topics = {
        topic
        for category, answered in Past._of(past)._answered.items()
        for topic in answered
        if topic in anywhere or (category == assortment.category.name and topic not in _OF_ONE_VISIT)
    }
    return sum(1 << topic_number(topic, assortment) for topic in topics & {*assortment.topics})
