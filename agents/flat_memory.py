"""`voi` with one store of the shopper's tastes. Every visit updates it alike, whatever it was for."""

from collections.abc import Mapping

import shopsim
from shopsim.agents.remembering import Entry, Key, Remembering

# These were tuned on the validation split.
RATE, KEPT, TRUST = 0.5, 0.95, 0.8


class FlatMemory(Remembering):
    minds_gifts = False

    def store(self, view: shopsim.View, entries: dict[Key, Entry], *, gift: bool) -> None:
        for entry in self.tastes.values():
            entry.lift = entry.trusted(KEPT)
        for key, entry in entries.items():
            self.tastes.setdefault(key, entry.blank()).learn(entry, RATE)

    def recalled(self, view: shopsim.View) -> tuple[Mapping[Key, Entry], float]:
        return self.tastes, TRUST
