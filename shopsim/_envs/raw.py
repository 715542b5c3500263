"""`shopsim/ShopRaw-v1`: events and facts in, a move and a product out, with no ranker between."""

from collections.abc import Sequence
from typing import Any

from shopsim._belief.raw_encoding import CODE_NAMES
from shopsim._envs.batch import BatchEnv
from shopsim._envs.batch_state import BatchState
from shopsim._envs.numeric import NumericEnv
from shopsim._envs.raw_state import RawState
from shopsim._types.config import Config
from shopsim._world.listing_arrays import Listings


class _Raw:
    """What the single environment and the batch have beyond their numeric twins."""

    code_names = CODE_NAMES
    _batch: BatchState

    def __init__(self, *arguments: Any, labels: bool = False, **settings: Any) -> None:
        self._labels = labels
        super().__init__(*arguments, **{"version": 1, **settings})

    def _make_state(self, configs: Sequence[Config], threads: int = 1) -> BatchState:
        return RawState(configs, threads, self._labels)

    @property
    def listings(self) -> Listings:
        return self._batch.world.catalog.listings


class RawEnv(_Raw, NumericEnv):
    """One lane. It takes `labels` and the fields of `shopsim.Config` as keywords."""


class RawBatchEnv(_Raw, BatchEnv):
    """Many lanes, stepped in one compiled call."""
