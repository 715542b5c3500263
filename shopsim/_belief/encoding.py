"""The numeric environment's observations and actions, worked out from a view."""

import operator
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from shopsim._belief.belief import Belief
from shopsim._catalog.layout import NONE, Records, Shop
from shopsim._rules import codes
from shopsim._rules.belief.simd.weightings import WIDTH
from shopsim._rules.observations import encoding_calls, features
from shopsim._rules.observations.features import ACTION_NAMES, OBSERVATION, OBSERVATION_CACHE, SCRATCH
from shopsim._rules.records import MOVE
from shopsim._types.actions import Action, Ask, Explain, Recommend, Show
from shopsim._visit.view import View
from shopsim._world.fact_records import topic_name


def _names(dtype: np.dtype[Any], path: tuple[str, ...] = ()) -> Iterator[str]:
    """Yield a dotted name for each number in a record type, in the order of memory."""
    if dtype.subdtype:
        labels = features.SLOTS if path == ("shortlist",) else map(str, range(dtype.shape[0]))
        for label in labels:
            yield from _names(dtype.subdtype[0], (*path, label))
    elif dtype.names:
        for name in dtype.names:
            yield from _names(dtype[name], (*path, name))
    else:
        yield ".".join(path)


FEATURE_NAMES = tuple(_names(OBSERVATION))


class Encoding(NamedTuple):
    """A version's features and actions. Each version's are the first of the next one's."""

    features: tuple[str, ...]
    actions: tuple[str, ...]


ENCODINGS = (
    Encoding(
        FEATURE_NAMES[: FEATURE_NAMES.index("visit.gift") + 1], ACTION_NAMES[: features.FIRST_CIRCUMSTANCE_ACTION]
    ),
    Encoding(FEATURE_NAMES, ACTION_NAMES),
)


def _observe(view: View) -> tuple[NDArray[np.float32], NDArray[np.bool_], Records, Shop]:
    """The observation, the mask, and the cache and shop that they were made from."""
    belief, events = Belief(view), view.history._events
    observation, mask = np.zeros(len(FEATURE_NAMES), np.float32), np.zeros(len(ACTION_NAMES), np.bool_)
    caches, steps = np.zeros(1, OBSERVATION_CACHE), view.rules.max_steps - view.steps_left
    filled = (observation.view(OBSERVATION), mask.view(np.uint8), caches, np.zeros(1, SCRATCH))
    encoding_calls.encode(*filled, belief._beliefs, steps, events, np.zeros((len(events), WIDTH)), belief._shop)
    return observation, mask, caches, belief._shop


def encode(view: View) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
    """The observation and the action mask that the numeric environment of the view's version gives at this point."""
    n_features, n_actions = map(len, ENCODINGS[view.rules.version])
    if view.done:
        return np.zeros(n_features, np.float32), np.ones(n_actions, np.bool_)
    observation, mask, *_ = _observe(view)
    return observation[:n_features], mask[:n_actions]


def decode(view: View, index: int) -> Action:
    """The action that `index` stands for. A masked or out-of-range one is an invalid action, as it is there."""
    assortment, moves = view.catalog._assortments[view.category], np.zeros(1, MOVE)
    _, mask, caches, shop = _observe(view)
    encoding_calls.decode(moves, min(max(operator.index(index), NONE), len(mask)), mask.view(np.uint8), caches, shop)
    move = moves[0]
    if move["kind"] in (codes.SHOW, codes.RECOMMEND):
        return (Show if move["kind"] == codes.SHOW else Recommend)(assortment.ids[move["products"][0]])
    topic = topic_name(int(move["topics"]).bit_length() - 1, assortment) if move["topics"] else None
    return Explain(topic) if move["kind"] == codes.EXPLAIN else Ask(topic=topic)
