"""Searching one shopper's history, their earlier chats and visits, and the conversation so far."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from shopsim._catalog.layout import EVENT_KINDS, NONE
from shopsim._language.actions.parsing import split_filters
from shopsim._types.errors import InvalidActionError, unknown
from shopsim._visit import display
from shopsim._visit.chats.record import Chats
from shopsim._visit.filters import choose, choose_several, filter_name, number
from shopsim._visit.history import History, search_words
from shopsim._visit.past_visits import Past
from shopsim._visit.search import listing_terms, terms
from shopsim._visit.text_index import page_of
from shopsim._world.public_catalog import Catalog

MAX_EVENTS = 12
MAX_LINES = 3
MAX_CHAT_LINES = 8
FILTERS = ("category", "kind", "max_days_ago", "min_dwell_s", "gift", "shared_device")
_KIND_TERMS = (["search"], ["view", "viewed"], ["cart"], ["purchase", "bought"], ["return", "returned"])
assert len(_KIND_TERMS) == len(EVENT_KINDS)


@lru_cache(maxsize=20_000)
def _event_terms(
    catalog: Catalog, product: int, category_number: int, attribute: int, value: int, kind: int
) -> list[str]:
    """The search terms that find an event: its kind, and its query or its product's listing and chosen option."""
    if product == NONE:
        return _KIND_TERMS[kind] + terms(search_words(catalog, category_number, attribute, value))
    found = _KIND_TERMS[kind] + listing_terms(catalog, product)
    if attribute != NONE:
        option = catalog._assortment_list[category_number].category.attributes[attribute]
        found += terms(f"{option.label} {option.values[value]}")
    return found


def _matching(query: Sequence[str], documents: Mapping[int, list[str]], count: int) -> list[int]:
    """The places of the documents that match. If there are over `count` the best comes last, as the later of a tie."""
    from rank_bm25 import BM25Plus

    # Other words cannot change the ranking, and indexing them is most of the work.
    wanted = set(query)
    matches = {place: found for place, words in documents.items() if (found := list(wanted.intersection(words)))}
    if len(matches) <= count:
        return list(matches)
    scores = BM25Plus(list(matches.values()), b=0).get_scores(sorted(wanted)).round(6).tolist()
    return [place for _, place in sorted(zip(scores, matches, strict=True))]


def _passing(filters: Mapping[str, object], history: History) -> list[int]:
    """The places, in order of date, of the events that pass all the filters."""
    events, passes = history._events, np.ones(len(history), np.bool_)
    for name, value in filters.items():
        if name in ("category", "kind"):
            names = EVENT_KINDS if name == "kind" else tuple(history._catalog.categories)
            passes &= np.isin(events[name], choose_several(name, value, names))
        elif name == "max_days_ago":
            passes &= events["days_ago"] <= number(name, value, "a number of days, like 30")
        elif name == "min_dwell_s":
            passes &= events["dwell_s"] >= number(name, value, "a number of seconds, like 12")
        elif name in ("gift", "shared_device"):
            passes &= events[name] == choose(name, value, ("false", "true"))
        else:
            raise InvalidActionError(unknown("filter", name, (*FILTERS, "page")))
    return np.flatnonzero(passes[history._order]).tolist()


def _event_lines(places: Sequence[int], matches: int, page: int, history: History) -> list[str]:
    """A page of events under a heading. If they are of one category, each product comes with its listed values."""
    events, catalog = list(map(history._event, places)), history._catalog
    heading = f"History, page {page}: {len(events)} of {matches} events."
    lines = [display.event_line(event, catalog) for event in events]
    if len({event.category for event in events}) == 1 and any(event.product for event in events):
        category = catalog.categories[events[0].category]
        heading += f" Columns: event | {display.columns(category)}"
        values = (f" | {display.values_of(event.product, category)}" if event.product else "" for event in events)
        lines = [line + more for line, more in zip(lines, values, strict=True)]
    return [heading, *lines]


def recall(
    query: str,
    history: History,
    conversation: Sequence[tuple[str, str]],
    past: Past,
    chats: Chats,
    *,
    full: bool = False,
) -> str:
    """The matching events and lines, oldest first. An empty query gives the latest events.

    If `full`, the query may end with filters and a page, as in `boots | kind=purchase, page=2`.
    """
    query, filters, page = split_filters(query, full=True) if full else (query, {}, 1)
    if page < 1:
        raise InvalidActionError(f"The page must be a whole number from 1, not '{page}'.")
    wanted, catalog = terms(query), history._catalog
    matches: Sequence[int] = range(len(history))
    if filters:
        matches = _passing({filter_name(name): value for name, value in filters.items()}, history)
    if wanted:
        rows = ((place, history._rows[place]) for place in matches)
        events = {place: _event_terms(catalog, *row[:2], *row[6:8], row[4]) for place, row in rows}
        matches = _matching(wanted, events, MAX_EVENTS)
    places = page_of(matches, MAX_EVENTS, page)
    if full and matches:
        lines = _event_lines(places, len(matches), page, history)
    else:
        lines = [display.event_line(history._event(place), catalog) for place in places]
    if not filters:  # They describe events, so nothing that was said can pass them.
        said = [words for speaker, words in conversation if speaker == "Shopper"]
        spoken = _matching(wanted, dict(enumerate(map(terms, said))), MAX_LINES)
        lines += chats._lines.best(wanted, MAX_CHAT_LINES, page)
        lines += past._lines.best(wanted, MAX_EVENTS, page)
        lines += [f'This visit: said "{said[place]}"' for place in page_of(spoken, MAX_LINES, page)]
    return "\n".join(lines) or "Nothing in the history matches."
