"""A policy learned on the raw environment, with no ranker, and run with NumPy alone.

`experiments/train_end_to_end.py` makes one.
"""

import hashlib
import os
import zipfile
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

import shopsim
from shopsim.agents.raw_inputs import Array, Shop, inputs_of, shop_of
from shopsim.agents.raw_network import CHOOSER, OF_CATEGORY, READER, RECOMMEND, RECOMMEND_SHOWN, Network

FORMAT = 1
TRAINED = Path(__file__).with_suffix(".npz")


def category_keys(listings: Any) -> list[str]:
    """A key for each category, by which weights know the ones that they were trained on."""
    rows = [slice(first, first + count) for first, count in zip(listings.first, listings.count, strict=True)]
    described = (np.r_[listings.brand[each], listings.price_cents[each]].astype("<i8").tobytes() for each in rows)
    return [hashlib.sha256(each).hexdigest()[:16] for each in described]


def save_weights(path: Path, weights: Mapping[str, Any], categories: list[str]) -> None:
    arrays: dict[str, Any] = {name: np.asarray(weight).astype(np.float16) for name, weight in weights.items()}
    np.savez_compressed(path, format=FORMAT, categories=categories, **arrays)


@lru_cache(maxsize=4)
def _shop(listings: Any) -> Shop:
    return shop_of(listings)


class EndToEnd(shopsim.Agent):
    """Reads the events and the facts with a learned network. `weights` is a file from its training script."""

    division = "raw"

    def __init__(self, weights: str | os.PathLike[str] = TRAINED) -> None:
        try:
            with np.lib.npyio.NpzFile(Path(weights).open("rb"), own_fid=True, allow_pickle=False) as file:
                stored = dict(file)
            if stored["format"] != FORMAT:
                raise ValueError(f"they are of format {stored['format']}, so upgrade shopsim")
            self._categories: list[str] = stored["categories"].tolist()
            # In double precision, so that another machine's order of adding does not change a choice.
            self._weights = {name: stored[name].astype(np.float64) for name in READER | CHOOSER}
            for name, shape in (READER | CHOOSER).items():
                weight = self._weights[name]
                if (
                    weight.shape != (len(self._categories),) * (name in OF_CATEGORY) + shape
                    or not np.isfinite(weight).all()
                ):
                    raise ValueError(f"the array {name!r} has the wrong shape, or numbers that are not finite")
        except KeyError as missing:
            raise ValueError(f"Cannot use the weights in {weights}: the file has no array {missing}.") from None
        except (OSError, TypeError, ValueError, zipfile.BadZipFile) as error:
            raise ValueError(f"Cannot use the weights in {weights}: {error}.") from None
        self._networks: dict[Any, Network] = {}

    def _network(self, listings: Any) -> Network:
        """The network for a catalog. A category that training never saw has only the weights that all share."""
        if listings not in self._networks:
            rows = [self._categories.index(key) if key in self._categories else -1 for key in category_keys(listings)]
            own: dict[str, Array] = {name: self._weights[name] for name in OF_CATEGORY}
            own = {name: np.concatenate([each, 0 * each[:1]])[rows] for name, each in own.items()}
            self._networks = {listings: Network(self._weights | own, _shop(listings))}
        return self._networks[listings]

    def act(self, view: shopsim.View) -> shopsim.Action:
        observation, mask = shopsim.encode(view, raw=True)
        network = self._network(view.catalog.listings)
        given = inputs_of({name: np.asarray(each)[None] for name, each in observation.items()}, network.shop)
        reading = network.read(given)
        candidates = network.candidates(reading, given)
        logits, _ = network.choose(network.situation(reading, given, candidates, mask[None]))
        if view.impatient or view.steps_left <= 1:  # Training seldom came near these limits.
            logits[:, [RECOMMEND, RECOMMEND_SHOWN]] += 1e6
        return shopsim.decode(view, network.actions(logits.argmax(1), candidates)[0])
