"""Searching past conversations with BM25, and the baseline that answers from that alone. It knows no phrase bank."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from shopsim._visit.search import terms

_terms = lru_cache(maxsize=50_000)(terms)


class Archive:
    """Chats, indexed by what the shopper said in each."""

    def __init__(self, chats: Sequence[tuple[str, ...]]) -> None:
        self.chats = chats

    @cached_property
    def _words(self) -> list[list[str]]:
        return [[word for turn in chat[::2] for word in _terms(turn)] for chat in self.chats]

    @cached_property
    def _bm25(self) -> Any:
        import bm25s

        index = bm25s.BM25()
        index.index(self._words, show_progress=False)
        return index

    def scores(self, query: str) -> NDArray[np.float64]:
        known = [word for word in terms(query) if word in self._bm25.vocab_dict]
        return np.round(self._bm25.get_scores(known), 3).astype(np.float64) if known else np.zeros(len(self.chats))

    def best(self, query: str, count: int) -> list[int]:
        """Return the indexes of the chats that match best, in their own order. A tie goes to the later one."""
        return sorted(np.argsort(self.scores(query), kind="stable")[-count:].tolist())

    def choose(self, item: str, options: Sequence[str]) -> int:
        """Pick the option whose own words match some chat best. The item adds to a chat that has any of them."""
        shared = set.intersection(*(set(terms(option)) for option in options))
        about_item, support = self.scores(item), []
        for option in options:
            own = self.scores(" ".join(word for word in terms(option) if word not in shared))
            support.append((own + about_item * (own > 0)).max())
        return int(np.argmax(support))

    def supports(self, item: str, claim: str) -> bool:
        """Whether the chat that matches best has every word of the claim."""
        return set(terms(claim)) <= set(self._words[self.best(f"{item} {claim}", 1)[0]])

    def quote(self, query: str) -> str:
        return self.chats[self.best(query, 1)[0]][0]
