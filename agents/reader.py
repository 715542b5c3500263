"""A script that gets only the text, as a language model does: it recalls, asks, searches and shows.

Nothing that it does rests on anything outside the conversation, so its rollouts can be imitated. It does not know what
a circumstance implies, and so never asks about one. Its numbers were tuned on `validation`.
"""

import re
from collections.abc import Generator, Mapping

import numpy as np

import shopsim
from shopsim.agents import reader_text as text
from shopsim.agents.reader_notes import LIMIT, Notes
from shopsim.agents.reader_text import Listing, Shop, Wish

Steps = Generator[str, str, None]  # It yields actions, and is sent the observation after each.

HISTORY_PAGES = 4
STEPS_AFTER_HISTORY = 7  # Questions and searches pay better than a further page of history.
STEPS_AFTER_SEARCH = 4  # If a product is to be shown: that, two searches in case they reject it, and recommending.
RESEARCHED = 1.5  # From this many sessions on the present need, the history stands in for explaining and showing.
SURE = 0.93  # How likely the history must make an essential's value for it to go unasked.
ENOUGH_WISHES = 3  # After these, the open question seldom brings another.
SEARCH_WORTH = 0.02  # A value worth less is not searched for.


class Reader(shopsim.Agent):
    """A script that reads only the instructions and the observations, and acts in words. Version 1 only."""

    division = "text"
    _steps: Steps | None = None

    def reset(self, rng: np.random.Generator) -> None:
        self._steps = None

    def end_visit(self, view: shopsim.View) -> None:
        self._steps = None

    def act(self, view: shopsim.View) -> str:
        if self._steps:
            return self._steps.send(view.text)
        if not view.rules.version:
            raise ValueError("The reader agent needs the pages and filters of version 1. Set version=1.")
        self._steps = Script(view.rules.instructions, view.text).play()
        return next(self._steps)


class Script:
    """One visit, played from the instructions and the opening observation."""

    def __init__(self, instructions: str, opening: str) -> None:
        self.steps_left = int(re.findall(r"You have (\d+) steps", instructions)[0])
        self.observation, self.shop = opening, Shop(opening)
        self.notes = Notes(self.shop)
        self.notes.said += [(sentence, None) for sentence in text.sentences(opening)]
        self.results: list[Listing] = []  # Of the latest search.
        self.has_refused = False

    def play(self) -> Steps:
        """Yield the visit's actions, from the first search to the recommendation."""
        shop, notes = self.shop, self.notes
        yield from self._search(" ".join(text.sentences(self.observation)))
        yield from self._recall()
        notes.reread()

        for name in shop.essentials:
            if name not in notes.wishes and max(notes.tastes().get(name, {}).values(), default=0) < SURE:
                yield from self._ask(f"ask[Which {name.replace('_', ' ')} do you need?]", name)
        has_researched = sum(chance for _, chance in notes.sessions()) >= RESEARCHED
        if not notes.has_own_requirement() and len(notes.wishes.keys() - shop.essentials) < ENOUGH_WISHES:
            yield from self._ask("ask[What matters most to you?]")
        if not notes.budget_cents:
            yield from self._ask("ask[What is your budget?]")
        if not has_researched and shop.needs_explaining and notes.wishes.keys().isdisjoint(shop.needs_explaining):
            yield from self._ask("explain[]")

        # They look at a recommendation anyway, so showing it first costs only a complaint, and may uncover a limit.
        is_risky = not (has_researched or notes.has_own_requirement())
        will_show = is_risky and not self.has_refused and self.steps_left > STEPS_AFTER_SEARCH
        yield from self._find(STEPS_AFTER_SEARCH if will_show else 1)
        choice = notes.best()
        if will_show:
            yield from self._say(f"show[{choice.id}]")
            if not self.has_refused and any(map(text.rejects, text.sentences(self.observation))):
                notes.rejected.append(choice.id)
            if notes.is_ruled_out(choice):
                yield from self._find(1)
                choice = notes.best()
        yield f"recommend[{choice.id}]"

    def _do(self, action: str) -> Steps:
        self.steps_left -= 1
        self.observation = yield action

    def _search(self, words: str, filters: Mapping[str, object] | None = None) -> Steps:
        """Search and read the page. Marks that mean something in an action are left out of it."""
        marks = re.compile(r"[][|=<]")
        written = [f"{name}={value}" for name, value in (filters or {}).items() if not marks.search(f"{name}{value}")]
        yield from self._do(f"search[{marks.sub(' ', words)}{' | ' * bool(written)}{', '.join(written)}]")
        self.results = self.shop.read_results(self.observation)

    def _recall(self) -> Steps:
        """Read the latest pages of their history in this category."""
        read = 0
        for page in range(1, min(HISTORY_PAGES, self.steps_left - STEPS_AFTER_HISTORY) + 1):
            yield from self._do(f"recall[ | category={self.shop.category}, page={page}]")
            self.shop.read_history(self.observation)
            here, total = text.counts(self.observation)
            if (read := read + here) >= total:
                return

    def _say(self, action: str, attribute: str | None = None) -> Steps:
        """Put something to the shopper, and note their reply."""
        yield from self._do(action)
        self.has_refused = "(The shopper refused" in self.observation
        if not self.has_refused:
            self.notes.said += [(sentence, attribute) for sentence in text.sentences(self.observation)]
            self.notes.reread()

    def _ask(self, action: str, attribute: str | None = None) -> Steps:
        """Ask or explain, if they have the patience and a search can still follow.

        An answer that names no known value is searched for. That brings the value onto a page, or else the listings
        that describe themselves in the same words.
        """
        if self.has_refused or self.steps_left <= 2:
            return
        yield from self._say(action, attribute)
        shop, notes, said = self.shop, self.notes, text.sentences(self.observation)
        unread = [each for each in said if text.wants_something(each, shop) and not text.wish_in(each, shop, attribute)]
        if attribute and attribute not in notes.wishes:
            unread = [each for each in said if not text.wish_in(each, shop)] or said
        if unread and not self.has_refused and self.steps_left > 2:
            yield from self._search(" ".join(unread))
            if attribute and (listed := [value for each in self.results for value in each.values.get(attribute, ())]):
                notes.looked_up[attribute] = Wish(attribute, max(listed, key=listed.count), "required")
            notes.reread()

    def _find(self, spare_steps: int) -> Steps:
        """Search within their limits, then narrow by one wanted value at a time, the worthiest first.

        A filter is kept while it leaves more than a page. Otherwise all that it leaves has been seen, and the next
        search tries the next value in its place.
        """
        worth = self.notes.worth()
        ranked = sorted((pair for pair in worth if worth[pair] > SEARCH_WORTH), key=lambda pair: -worth[pair])
        filters: dict[str, object] = {"max_price_cents": self.notes.limit_cents()}
        filters |= {name: value for name, value in ranked if worth[name, value] >= LIMIT}
        if flags := dict.fromkeys(flag for each in self.shop.listings.values() for flag in each.flags):
            filters["without"] = " or ".join(flags)
        wanted = [(name, value) for name, value in ranked if name not in filters]
        trial: dict[str, object] = {}
        while self.steps_left > spare_steps:
            words = " ".join(value for _, value in wanted[:4])
            yield from self._search(words, filters | trial | ({} if words else {"sort": "price_desc"}))
            here, total = text.counts(self.observation)
            if filters and not trial and not total:  # Nothing keeps to all the limits, so the least sure one goes.
                filters.popitem()
                continue
            if total > here:
                filters |= trial
            if not wanted or (total == here and not trial):
                return
            trial = dict(wanted[:1])
            wanted = [(name, value) for name, value in wanted if name not in trial]
