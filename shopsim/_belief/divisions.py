"""The suite's divisions, which differ in how much of a view an agent is handed.

Each smaller view has some of the fields of `View`, under the same names, so that an agent for it plays anywhere.
"""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from shopsim._belief.encoding import RawView, decode, raw_action
from shopsim._belief.raw_encoding import encode_raw
from shopsim._types.actions import Action
from shopsim._types.dialogue import Turn
from shopsim._visit.agent import Agent
from shopsim._visit.chats.record import Chats
from shopsim._visit.view import Rules, View
from shopsim._world.listing_arrays import Listings

DIVISIONS = {
    "text": "Text alone",
    "raw": "Raw arrays",
    "view": "The view, with Belief, which knows the rules",
}
REFERENCE = "reference"  # What `oracle` and `browse` have in place of a division.


@dataclass(frozen=True, kw_only=True, slots=True)
class TextView:
    """What an agent of the division `text` is handed: the words, and the rules that the instructions state."""

    text: str
    turns: tuple[Turn, ...] = field(repr=False)  # With no `reply` or `advice`.
    chats: Chats = field(repr=False)
    rules: Rules = field(repr=False)
    visit: int
    steps_left: int
    error: str | None
    done: bool


class _OnlyListings(NamedTuple):
    listings: Listings


def _as_text(view: View) -> TextView:
    turns = tuple(replace(turn, reply=None, advice=()) for turn in view.turns)
    same = {name: getattr(view, name) for name in ("text", "chats", "rules", "visit", "steps_left", "error", "done")}
    return TextView(turns=turns, **same)


def _as_raw(view: View) -> RawView:
    same = {name: getattr(view, name) for name in ("visit", "steps_left", "impatient", "done")}
    return RawView(_encoded=encode_raw(view), catalog=_OnlyListings(view.catalog.listings), **same)


class InDivision(Agent):
    """Hands an agent only what its division allows, and holds a raw one to the raw environment's moves."""

    def __init__(self, agent: Any, division: str) -> None:
        self._agent, self._is_raw = agent, division == "raw"
        self._narrowed = _as_raw if self._is_raw else _as_text

    def reset(self, rng: np.random.Generator) -> None:
        self._agent.rng = rng
        self._agent.reset(rng)

    def act(self, view: View) -> Action | str:
        action: Action | str = self._agent.act(self._narrowed(view))
        return decode(view, raw_action(action)) if self._is_raw else action

    def end_visit(self, view: View) -> None:
        self._agent.end_visit(self._narrowed(view))
