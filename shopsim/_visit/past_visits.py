"""A shopper's earlier visits, kept so that a step never has to read them all."""

import pickle
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, reduce
from typing import TYPE_CHECKING, Any, overload

from shopsim._visit.chats.record import NO_CHATS, Chats
from shopsim._visit.text_index import Lines
from shopsim._world.fact_records import topic_number

if TYPE_CHECKING:
    from shopsim._visit.view import View


class _Ended:
    """A visit's last view. It is pickled at most once, and unpickled only if it is read."""

    def __init__(self, given: "View | bytes") -> None:
        self._given = given

    @cached_property
    def bare(self) -> "View":
        """The view without its past and its chats, which `Past` holds once for all of its visits."""
        if isinstance(self._given, bytes):
            return pickle.loads(self._given)  # type: ignore[no-any-return]
        return replace(self._given, past=NO_PAST, chats=NO_CHATS)

    @cached_property
    def packed(self) -> bytes:
        return self._given if isinstance(self._given, bytes) else pickle.dumps(self.bare)


class Past(Sequence["View"]):
    """The last view of each earlier visit, oldest first."""

    def __init__(
        self,
        visits: tuple[_Ended, ...] = (),
        answered: Mapping[int, int] | None = None,
        chats: Chats = NO_CHATS,
    ) -> None:
        self._visits, self._chats = visits, chats
        self._answered = answered or {}  # For each category's number, what `_topics_answered` gave there.
        self._index: Lines | None = None

    @staticmethod
    def _of(views: Sequence["View"]) -> "Past":
        """Convert any sequence of views to a `Past`, since an agent may put its own in place of a view's past."""
        return views if isinstance(views, Past) else reduce(Past._plus, views, NO_PAST)

    def _plus(self, view: "View", told: Iterable[str] = ()) -> "Past":
        """A new `Past` with one more visit, given by its last view.

        `told` names the circumstances that they told in it, which a view has only in words if `reveal_facts` is off.
        """
        category = view.catalog._assortments[view.category].number
        answered = {**self._answered, category: self._answered.get(category, 0) | _topics_answered(view, told)}
        past = Past((*self._visits, _Ended(view)), answered, view.chats)
        if self._visits and self._index is not None:  # Only an agent that recalls pays for the index.
            past._index = self._index.plus(_said(view))
        return past

    @property
    def _lines(self) -> Lines:
        """The index of what the shopper said in these visits, built on first use."""
        if self._index is None:
            self._index = Lines().plus(line for ended in self._visits for line in _said(ended.bare))
        return self._index

    @cached_property
    def _views(self) -> tuple["View", ...]:
        """The full views. Those that were pickled get their own past and the chats back."""
        views, before = [], NO_PAST
        for ended in self._visits:
            view = ended._given
            if isinstance(view, bytes):
                view = replace(ended.bare, past=before, chats=self._chats)
                before = before._plus(view)
            views.append(view)
        return tuple(views)

    @overload
    def __getitem__(self, index: int) -> "View": ...
    @overload
    def __getitem__(self, index: slice) -> Sequence["View"]: ...
    def __getitem__(self, index: int | slice) -> "View | Sequence[View]":
        return self._views[index]

    def __iter__(self) -> Iterator["View"]:
        return iter(self._views)

    def __len__(self) -> int:
        return len(self._visits)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Past | tuple) and self._views == tuple(other)

    def __hash__(self) -> int:
        return hash(self._views)

    def __repr__(self) -> str:
        return f"Past({len(self)} visits)"

    def __deepcopy__(self, memo: object) -> "Past":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, ([ended.packed for ended in self._visits], self._answered, self._chats)


NO_PAST = Past()


def _unpickled(packed: list[bytes], answered: Mapping[int, int], chats: Chats) -> Past:
    return Past(tuple(map(_Ended, packed)), answered, chats)


def _topics_answered(view: "View", told: Iterable[str]) -> int:
    """As bits, the topics of the questions that they answered, and the circumstances that they told, asked or not."""
    replies = [view.request, *(turn.reply for turn in view.turns if turn.reply and not turn._refused)]
    circumstances = [each.name for each in view.catalog.categories[view.category].circumstances]
    asked = {topic for reply in replies for topic in reply.topics}
    stated = {*told, *(fact.topic for reply in replies for fact in reply.facts)}
    assortment = view.catalog._assortments[view.category]
    return sum(1 << topic_number(topic, assortment) for topic in asked | stated.intersection(circumstances))


def _said(view: "View") -> Iterator[tuple[str, str]]:
    """Yield each reply of a visit as a line and the words that find it, which include its number and category."""
    for reply in (view.request, *(turn.reply for turn in view.turns if turn.reply)):
        line = f'Visit {view.visit + 1}, for {view.catalog.categories[view.category].phrase}: said "{reply.text}"'
        yield line, line
