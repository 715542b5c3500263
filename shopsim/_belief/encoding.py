"""The numeric environment's observations and actions, worked out from a view."""

import operator
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, SupportsIndex, overload

import numpy as np
from numpy.typing import NDArray

from shopsim._belief.raw_encoding import RawObservation, encode_raw, require_raw
from shopsim._catalog.layout import NONE, Records, Shop
from shopsim._rules import codes
from shopsim._rules.belief.earlier_facts import EARLIER_FACTS
from shopsim._rules.belief.simd.weightings import WIDTH
from shopsim._rules.observations import encoding_calls, features
from shopsim._rules.observations.features import ACTION_NAMES, OBSERVATION, OBSERVATION_CACHE, SCRATCH
from shopsim._rules.records import MOVE
from shopsim._types.actions import Action, Ask, Explain, Recommend, Show
from shopsim._types.errors import InputError
from shopsim._visit.observed_facts import observed_facts
from shopsim._visit.view import View
from shopsim._world.fact_records import to_records, topic_name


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


def _facts_of(view: View) -> Records:
    return to_records(observed_facts(view), view.catalog._assortments[view.category], view.catalog)


def _earlier_facts(view: View) -> Records:
    """What the ranker keeps of earlier visits, as an array of one. It is empty if that is nothing, as in version 0."""
    kept, catalog = np.zeros(int(bool(view.past and view.rules.version)), EARLIER_FACTS), view.catalog
    for past in view.past if len(kept) else ():
        number = catalog._assortments[past.category].number
        encoding_calls.remember_visit(kept, _facts_of(past), number, catalog._category_records)
    return kept


def _observe(view: View) -> tuple[NDArray[np.float32], NDArray[np.bool_], Records, Shop]:
    """The observation, the mask, and the cache and shop that they were made from."""
    catalog, events, caches = view.catalog, view.history._events, np.zeros(1, OBSERVATION_CACHE)
    shop = Shop(catalog._category_records, catalog._listings, catalog._columns, view.rules._packed[0])
    observation, mask = np.zeros(len(FEATURE_NAMES), np.float32), np.zeros(len(ACTION_NAMES), np.bool_)
    caches["category"] = catalog._assortments[view.category].number
    filled = (observation.view(OBSERVATION), mask, caches, np.zeros(1, SCRATCH))
    known = (_earlier_facts(view), events, np.zeros((len(events), WIDTH)), _facts_of(view))
    progress = (float(view.effort_s), view.rules.max_steps - view.steps_left, int(view.impatient))
    encoding_calls.encode(*filled, *known, progress, shop)
    return observation, mask, caches, shop


@dataclass(frozen=True, kw_only=True, slots=True)
class RawView:
    """What an agent of the division `raw` is handed. `encode(view, raw=True)` gives its arrays."""

    catalog: Any = field(repr=False)  # It has only `listings`.
    visit: int
    steps_left: int
    impatient: bool
    done: bool
    _encoded: tuple[RawObservation, NDArray[np.bool_]] = field(repr=False)


def _require_view(view: object) -> None:
    if not isinstance(view, View):
        raise InputError(f"Expected a View, such as info['view'], not {view!r:.80}.")


@overload
def encode(view: View, *, raw: Literal[False] = False) -> tuple[NDArray[np.float32], NDArray[np.bool_]]: ...
@overload
def encode(view: View, *, raw: Literal[True]) -> tuple[RawObservation, NDArray[np.bool_]]: ...
def encode(view: View, *, raw: bool = False) -> tuple[Any, NDArray[np.bool_]]:
    """The observation and the action mask that the numeric environment, or the raw one, gives at this point."""
    if raw and isinstance(view, RawView):
        return view._encoded
    _require_view(view)
    if raw:
        return encode_raw(view)
    n_features, n_actions = map(len, ENCODINGS[view.rules.version])
    if view.done:
        return np.zeros(n_features, np.float32), np.ones(n_actions, np.bool_)
    observation, mask, *_ = _observe(view)
    return observation[:n_features], mask[:n_actions]


def _bounded(number: SupportsIndex) -> int:
    """A whole number, or NONE if it is out of every range."""
    return operator.index(number) if 0 <= operator.index(number) < 2**31 else NONE


def raw_action(action: Any) -> tuple[int, int]:
    """The move and the product of a raw action. Raises a TypeError for anything but two whole numbers."""
    try:
        move, product = map(_bounded, action)
    except (TypeError, ValueError):
        raise TypeError(f"A raw action is two whole numbers, a move and a product, not {action!r:.80}.") from None
    return move, product


def decode(view: View, index: Any) -> Action:
    """The action that a numeric index, or a raw pair of a move and a product, stands for.

    A masked or out-of-range one is an invalid action, as it is in those environments.
    """
    if isinstance(view, RawView):  # There the pair is itself the action.
        return raw_action(index)
    _require_view(view)
    assortment, moves = view.catalog._assortments[view.category], np.zeros(1, MOVE)
    if np.ndim(index):
        require_raw(view.rules.version)
        encoding_calls.decode_raw(moves, *raw_action(index), assortment.number, view.catalog._category_records)
    else:
        _, mask, caches, shop = _observe(view)
        encoding_calls.decode(moves, _bounded(index), mask, caches, shop)
    move = moves[0]
    if move["kind"] in (codes.SHOW, codes.RECOMMEND):
        return (Show if move["kind"] == codes.SHOW else Recommend)(assortment.ids[move["products"][0]])
    topic = topic_name(int(move["topics"]).bit_length() - 1, assortment) if move["topics"] else None
    return Explain(topic) if move["kind"] == codes.EXPLAIN else Ask(topic=topic)
