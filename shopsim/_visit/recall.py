"""Searching one shopper's history, their earlier chats and visits, and the conversation so far."""

from collections.abc import Sequence
from functools import lru_cache

from shopsim._catalog.layout import EVENT_KINDS, NONE
from shopsim._visit import display
from shopsim._visit.chats.record import Chats
from shopsim._visit.history import History, search_words
from shopsim._visit.past_visits import Past
from shopsim._visit.search import listing_terms, terms
from shopsim._world.public_catalog import Catalog

MAX_EVENTS = 12
MAX_LINES = 3
MAX_CHAT_LINES = 8
_KIND_TERMS = (["search"], ["view", "viewed"], ["cart"], ["purchase", "bought"], ["return", "returned"])
assert len(_KIND_TERMS) == len(EVENT_KINDS)


@lru_cache(maxsize=20_000)
def _event_terms(
    catalog: Catalog, product: int, category_number: int, attribute: int, value: int, kind: int
) -> list[str]:
    """The search terms that find an event: its kind, and its product's listing or its query."""
    if product == NONE:
        return _KIND_TERMS[kind] + terms(search_words(catalog, category_number, attribute, value))
    return _KIND_TERMS[kind] + listing_terms(catalog, product)


def _best(query: Sequence[str], documents: Sequence[list[str]], count: int) -> list[int]:
    """The places of the documents that match best, in their own order. A tie goes to the later one."""
    from rank_bm25 import BM25Plus

    # Other words cannot change the ranking, and indexing them is most of the work.
    wanted = set(query)
    matches = {place: found for place, words in enumerate(documents) if (found := list(wanted.intersection(words)))}
    if len(matches) <= count:
        return list(matches)
    scores = BM25Plus(list(matches.values()), b=0).get_scores(sorted(wanted)).round(6).tolist()
    return sorted(place for _, place in sorted(zip(scores, matches, strict=True))[-count:])


def recall(query: str, history: History, conversation: Sequence[tuple[str, str]], past: Past, chats: Chats) -> str:
    """The matching events and lines, oldest first. An empty query gives the latest events."""
    wanted, catalog = terms(query), history._catalog
    if wanted:
        events = [_event_terms(catalog, *row[:2], *row[6:8], row[4]) for row in history._rows]
        places: Sequence[int] = _best(wanted, events, MAX_EVENTS)
    else:
        places = range(len(history))[-MAX_EVENTS:]
    said = [words for speaker, words in conversation if speaker == "Shopper"]
    lines = [display.event_line(history._event(place), catalog) for place in places]
    lines += chats._lines.best(wanted, MAX_CHAT_LINES)
    lines += past._lines.best(wanted, MAX_EVENTS)
    lines += [f'This visit: said "{said[place]}"' for place in _best(wanted, list(map(terms, said)), MAX_LINES)]
    return "\n".join(lines) or "Nothing in the history matches."
