"""Reading an event log, which says who did what to which product, and when."""

import re
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from shopsim._catalog.layout import CHANNELS, EVENT, EVENT_KINDS, NONE, Records
from shopsim._catalog.personas import Person
from shopsim._catalog.stock import Stock
from shopsim._importers.files import read_grid
from shopsim._importers.files.header import lay_out
from shopsim._importers.files.table import Column, Subject, Table, note_rows
from shopsim._importers.people.rows import MAX_PEOPLE, USER, user_key
from shopsim._importers.people.times import DAY_S, read_seconds
from shopsim._importers.values.decimals import read_numbers
from shopsim._importers.values.words import header_key, words
from shopsim._importers.values.yes_no import read_yes_no
from shopsim._types.errors import InputError, first_few, unknown, within

USUAL_DWELL_S, LONGEST_DWELL_S, OLDEST_DAYS = 30, 3_600, 10_000
_SESSION = "session(id)?"
_ROLES = {  # For each, the most trusted first.
    "user": (USER, "name|reviewerid|userpseudoid|anonymousid", _SESSION, "id"),
    "product": ("(product|item|article)(id|code)?|aid|(parent)?asin", "(variant)?sku|handle"),
    "kind": ("event(type|name|kind)?|action|kind|behavior(type)?|interaction(type)?", "type"),
    "days_ago": ("daysago",),
    "time": (
        "(event|order|purchase|unixreview)?(time|timestamp|datetime)|ts|createdat|when",
        "(event|order|purchase|invoice)?date|day",
    ),
    "query": ("(search)?(query|term|keywords?)",),
    "dwell_s": ("(dwell|duration)(time)?(s|sec|seconds)?",),
    "channel": ("channel",),
    "gift": ("(is)?gift",),
    "shared_device": ("(is)?shareddevice",),
}
_KINDS = (
    "search(es|ed)?|query",
    "(product|page|item)?(view(s|ed)?|clicks?|clicked)(item|product)?|pv|detail|browse",
    "(add(ed)?(to)?)?(carts?|basket|bag)|carted",
    "purchase[sd]?|order(s|ed)?|buy|bought|transaction",
    "return(s|ed)?|refund(s|ed)?",
)
_CHANNELS = {"desktop": "web", "browser": "web", "mobile": "app", "ios": "app", "android": "app", "": "web"}


class Log(NamedTuple):
    """The events that fit the catalog, by user."""

    names: dict[str, str]  # Each user's id as written, by its key.
    events: dict[str, Records]  # By the same keys, newest first.


def _match(header: str) -> tuple[int, str] | None:
    found = (
        (doubt, role)
        for role, each in _ROLES.items()
        for doubt, pattern in enumerate(each)
        if re.fullmatch(pattern, header_key(header))
    )
    return next(found, None)


_SUBJECT = Subject("event", lambda header: (match := _match(header)) and match[1], "product", "events")


def read_log(path: Path, stock: Stock, notes: list[str]) -> Log:
    with within(path):
        table = lay_out(read_grid(path, _SUBJECT), _SUBJECT)
        log = _read(table, stock)
    notes += (f"{path.name}: {note}" for note in table.notes)
    return log


def _name_guests(table: Table, user: int, session: int) -> None:
    """Let the session stand in for a user who is missing, as one is who did not sign in."""
    pairs = list(zip(table.columns[user], table.columns[session], strict=True))
    guests = [number for number, (known, key) in zip(table.row_numbers, pairs, strict=True) if key and not known]
    table.notes.extend(note_rows("Events without a user, put down to a guest for each session", guests))
    table.columns[user] = [known or (key and f"session {key}") for known, key in pairs]


def _columns(table: Table) -> dict[str, Column]:
    claims = sorted((match, at) for at, header in enumerate(table.header) if (match := _match(header)))
    chosen = {role: at for (_, role), at in reversed(claims)}
    for role in ("user", "product"):
        if role not in chosen:
            raise InputError(f"It has no column for the {role}. Name one {role}_id. It has {first_few(table.header)}.")
    session = next((at for at, name in enumerate(table.header) if re.fullmatch(_SESSION, header_key(name))), None)
    if session is not None and session != chosen["user"] and not all(table.columns[chosen["user"]]):
        chosen["session"] = session
        _name_guests(table, chosen["user"], session)
    unread = [
        repr(name) if name else str(at + 1)
        for at, name in enumerate(table.header)
        if at not in chosen.values() and name != "events of"
    ]
    table.notes.extend([f"Columns that no rule reads were left out: {', '.join(unread)}."] * bool(unread))
    table.notes.extend(["It has no column 'event', so each row is taken for a view."] * ("kind" not in chosen))
    if chosen.keys().isdisjoint(("time", "days_ago")):
        table.notes.append("It has no column 'timestamp', so the rows are taken to be of one day, in order.")
    return {role: table.column(chosen.get(role)) for role in _ROLES}


def _read(table: Table, stock: Stock) -> Log:
    columns, events = _columns(table), np.zeros(len(table), EVENT)
    users, numbers = columns["user"].cells, np.array(table.row_numbers)
    kinds = np.array(list(map(_kind, columns["kind"].cells)) if columns["kind"].header else [1] * len(table), np.int8)
    places = _places(stock, columns, kinds)
    for at, name in enumerate(("product", "category", "attribute", "value")):
        events[name] = places[:, at]
    events["kind"] = kinds
    _read_cues(events, columns)
    is_aged = bool(columns["days_ago"].header)
    clock = columns["days_ago" if is_aged else "time"]
    seconds = np.array(read_seconds(clock, days_ago=is_aged) if clock.header else [0.0] * len(table))

    kept = np.ones(len(table), np.bool_)
    for what, is_left_out in (
        ("Events without a user", np.array([not user for user in users], np.bool_)),
        (f"Events that are none of {', '.join(EVENT_KINDS)}", kinds == NONE),
        ("Searches that name no category", (kinds == 0) & (events["category"] == NONE)),
        ("Events of products that are not in the catalog, or were left out of it", events["category"] == NONE),
    ):
        table.notes.extend(note_rows(f"{what}, left out", numbers[is_left_out & kept].tolist()))
        kept &= ~is_left_out
    if not kept.any():
        example = ""
        if len(table):
            ours, theirs = stock.product_sets[0].items[0].id, columns["product"].cells[0]
            example = f" Its ids look like {ours!r}, and the log's like {theirs!r}."
        raise InputError(" ".join([f"No event fits the catalog.{example}", *table.notes]))

    rows, keys = defaultdict(list), {user: user_key(user) for user in set(users)}
    for row in np.flatnonzero(kept)[np.argsort(seconds[kept], kind="stable")[::-1]].tolist():
        rows[keys[users[row]]].append(row)
    for own in rows.values():  # Unless their ages are given, a person comes on the day of their last event.
        now = 0.0 if is_aged else seconds[own[0]]
        events["days_ago"][own] = np.minimum((now - seconds[own]) // DAY_S, OLDEST_DAYS)
    return Log({key: users[own[0]] for key, own in rows.items()}, {key: events[own] for key, own in rows.items()})


@cache
def _kind(cell: str) -> int:
    return next((kind for kind, pattern in enumerate(_KINDS) if re.fullmatch(pattern, header_key(cell))), NONE)


def _places(stock: Stock, columns: dict[str, Column], kinds: Records) -> Records:
    """For each event: the product, the category, and the attribute and value that a search names."""
    items = (
        (item.id, category) for category, product_set in enumerate(stock.product_sets) for item in product_set.items
    )
    found = {id_.casefold(): (number, category, NONE, NONE) for number, (id_, category) in enumerate(items)}
    found |= {alias: found[id_.casefold()] for alias, id_ in stock.aliases.items() if id_.casefold() in found}
    found = {user_key(id_): place for id_, place in found.items()} | found
    nowhere = (NONE,) * 4
    products = {
        cell: found.get(cell.casefold()) or found.get(user_key(cell), nowhere) for cell in set(columns["product"].cells)
    }
    search = cache(lambda query: _search(query, stock))
    cells = zip(kinds.tolist(), columns["product"].cells, columns["query"].cells, strict=True)
    places = [search(query or product) if kind == 0 else products[product] for kind, product, query in cells]
    return np.array(places, np.int64).reshape(-1, 4)


def _search(query: str, stock: Stock) -> tuple[int, int, int, int]:
    def stems(text: str) -> str:
        return f" {' '.join(word.removesuffix('s') for word in words(text))} "

    text = stems(query)
    names = [
        (len(name), -at)
        for at, product_set in enumerate(stock.product_sets)
        for name in map(stems, (product_set.category.label, *product_set.category.synonyms))
        if name in text
    ]
    if not names and len(stock.product_sets) > 1:
        return NONE, NONE, NONE, NONE
    category = -max(names, default=(0, 0))[1]
    attributes = enumerate(stock.product_sets[category].category.attributes)
    named = (
        (at, code)
        for at, each in attributes
        if each.kind == "search"
        for code, value in enumerate(each.values)
        if value not in ("yes", "no") and stems(value) in text
    )
    return NONE, category, *next(named, (NONE, NONE))


def _read_cues(events: Records, columns: dict[str, Column]) -> None:
    for name in ("gift", "shared_device"):
        events[name] = read_yes_no(columns[name])
    channels = {cell: _CHANNELS.get(cell.lower(), cell.lower()) for cell in dict.fromkeys(columns["channel"].cells)}
    for cell, channel in channels.items():
        if channel not in CHANNELS:
            raise InputError(f"{columns['channel'].locate(cell)}: {unknown('channel', cell, CHANNELS)}")
    events["channel"] = [CHANNELS.index(channels[cell]) for cell in columns["channel"].cells]
    dwells = read_numbers(columns["dwell_s"], "a number of seconds", "s")
    events["dwell_s"] = [USUAL_DWELL_S if each is None else min(each, LONGEST_DWELL_S) for each in dwells]


def join(people: list[Person], log: Log, notes: list[str]) -> list[Person]:
    """The people to simulate: those given, with notes on any mismatch with the log, or else the log's users."""
    if not people:
        if len(log.names) > MAX_PEOPLE:
            raise InputError(f"The log has more than {MAX_PEOPLE:,} users, which is the limit. Use a sample.")
        return [Person(name=log.names[key]) for key in sorted(log.names)]
    keys = {user_key(person.name) for person in people}
    if keys.isdisjoint(log.names):
        raise InputError(
            f"No user of the log is among the personas. Their ids look like {people[0].name!r}, and the log's like "
            f"{next(iter(log.names.values()))!r}. Give the personas a column 'id' that matches."
        )
    if strangers := sorted(repr(name) for key, name in log.names.items() if key not in keys):
        notes.append(f"Users of the log who are not among the personas were left out: {first_few(strangers)}.")
    if silent := [repr(person.name) for person in people if user_key(person.name) not in log.names]:
        notes.append(f"People without events have an empty history: {first_few(silent)}.")
    return people
