"""The numeric environment's observations and actions, worked out from a view."""

import operator
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from shopsim._belief.belief import Belief
from shopsim._rules import entry_points
from shopsim._rules.belief.simd.weightings import WIDTH
from shopsim._rules.episode import SCRATCH
from shopsim._rules.observations import features
from shopsim._rules.observations.features import ACTION_NAMES, OBSERVATION, OBSERVATION_CACHE
from shopsim._types.actions import Action, Ask, Explain, Recommend, Show
from shopsim._types.catalog import GENERAL_TOPICS, MAX_ATTRIBUTES
from shopsim._visit.view import View


def _names(dtype: np.dtype[Any], path: tuple[str, ...] = ()) -> Iterator[str]:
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


def _observe(view: View) -> tuple[NDArray[np.float32], NDArray[np.bool_], list[int]]:
    belief, events = Belief(view), view.history._events
    observation, mask = np.zeros(len(FEATURE_NAMES), np.float32), np.zeros(len(ACTION_NAMES), np.bool_)
    caches, steps = np.zeros(1, OBSERVATION_CACHE), view.rules.max_steps - view.steps_left
    buffers = (caches, np.zeros(1, SCRATCH), belief._beliefs, steps, events, np.zeros((len(events), WIDTH)))
    entry_points.encode(
        observation.view(OBSERVATION), mask.view(np.uint8), *buffers, view.catalog._columns, *belief._shop
    )
    return observation, mask, caches["shortlist"][0].tolist()


def encode(view: View) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
    """The observation and the action mask that `shopsim/Shop-v0` gives at this point of the visit."""
    if view.done:
        return np.zeros(len(FEATURE_NAMES), np.float32), np.ones(len(ACTION_NAMES), np.bool_)
    return _observe(view)[:2]


def decode(view: View, index: int) -> Action:
    """The action that `index` stands for. A masked or out-of-range one is an invalid action, as it is there."""
    index, assortment = operator.index(index), view.catalog._assortments[view.category]
    _, mask, shortlist = _observe(view)
    if not 0 <= index < len(mask) or not mask[index]:
        return Ask()
    if index < MAX_ATTRIBUTES:
        return Ask(topic=assortment.topics[view.catalog._category_records["by_importance"][assortment.number, index]])
    if index < features.EXPLAIN_ACTION:
        return Ask(topic=GENERAL_TOPICS[index - MAX_ATTRIBUTES])
    if index == features.EXPLAIN_ACTION:
        return Explain()
    product = assortment.ids[shortlist[(index - features.FIRST_SHOW) % len(shortlist)]]
    return Show(product) if index < features.FIRST_RECOMMEND else Recommend(product)
