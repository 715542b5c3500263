"""Sponsored places and the platform's pick. Both are drawn by lot, whatever the shopper needs."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from shopsim._catalog.keyed_random import stable_hash

SPONSORED, PICK = "sponsored", "platform_pick"
SPONSORED_PLACES = 2


class Arrangement(NamedTuple):
    order: NDArray[np.intp]  # Products, numbered within their category.
    badges: Mapping[int, tuple[str, ...]]


class Storefront:
    """It leaves a ranking as it is."""

    def arrange(self, ranked: NDArray[np.intp], page_size: int) -> Arrangement:
        return Arrangement(ranked, {})


class SteeringStorefront(Storefront):
    """For one visit. The same results are always arranged the same way."""

    def __init__(self, key: int) -> None:
        self._key = key

    def _draws(self, purpose: str, products: NDArray[np.intp]) -> NDArray[np.uint64]:
        mixed: NDArray[np.uint64] = (products.astype(np.uint64) + np.uint64(1)) * np.uint64(0x9E3779B97F4A7C15)
        mixed ^= np.uint64(stable_hash(purpose, self._key))
        mixed = (mixed ^ mixed >> np.uint64(31)) * np.uint64(0xBF58476D1CE4E5B9)
        mixed ^= mixed >> np.uint64(29)
        mixed *= np.uint64(0x94D049BB133111EB)
        return mixed

    def arrange(self, ranked: NDArray[np.intp], page_size: int) -> Arrangement:
        """Any product that passes the filters may buy a place at the top. The pick is any other on the first page."""
        places = np.argsort(self._draws(SPONSORED, ranked), kind="stable")[:SPONSORED_PLACES]
        order = np.concatenate([ranked[places], np.delete(ranked, places)])
        badges: dict[int, tuple[str, ...]] = dict.fromkeys(ranked[places].tolist(), (SPONSORED,))
        if len(others := order[SPONSORED_PLACES:page_size]):
            badges[int(others[self._draws(PICK, others).argmin()])] = (PICK,)
        return Arrangement(order, badges)
