"""The raw environment's observations, worked out from a view."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from shopsim._catalog.layout import CHANNELS, EVENT_KINDS, INT, NONE
from shopsim._rules import codes
from shopsim._rules.observations import encoding_calls
from shopsim._rules.observations.raw_arrays import (
    EVENT_COLUMNS,
    FACT_COLUMNS,
    FACT_ROWS,
    N_MOVES,
    PARTING_ROWS,
    STATUS_COLUMNS,
)
from shopsim._types.catalog import FLAGS, MAX_ATTRIBUTES, MAX_CIRCUMSTANCES
from shopsim._types.dialogue import OCCASIONS, VERDICTS, VOICES
from shopsim._types.errors import InputError
from shopsim._visit.observed_facts import facts_by_step
from shopsim._visit.view import View
from shopsim._world.fact_records import to_records
from shopsim._world.public_catalog import Catalog

Array = NDArray[Any]
RawObservation = dict[str, Any]

COLUMN_NAMES = {
    "history": EVENT_COLUMNS,
    "facts": FACT_COLUMNS,
    "parting_facts": FACT_COLUMNS,
    "status": STATUS_COLUMNS,
}
# What each number stands for, in the columns and the values that hold codes.
CODE_NAMES = {
    "kind": EVENT_KINDS,
    "channel": CHANNELS,
    "topic": (
        *(f"attribute_{number}" for number in range(MAX_ATTRIBUTES)),
        *codes.FACT_TOPICS,
        *(f"circumstance_{number}" for number in range(MAX_CIRCUMSTANCES)),
    ),
    "relation": codes.RELATIONS,
    "strength": ("unstated", *codes.STRENGTHS[1:]),
    "voice": VOICES,
    "flag": FLAGS,
    "occasion": OCCASIONS,
    "verdict": VERDICTS,
}


def require_raw(version: int) -> None:
    if not version:
        raise InputError("Raw observations and actions are not in version 0. Set version=1.")


def blank_observations(count: int, history_length: int, catalog: Catalog) -> RawObservation:
    """The arrays of `count` observations. Their numbers take two bytes, unless the catalog is too large for that."""
    largest = max(len(catalog.categories), catalog._category_records["count"].max())
    whole = np.int16 if largest <= np.iinfo(np.int16).max else np.int32
    rows = {"history": history_length, "facts": FACT_ROWS, "parting_facts": PARTING_ROWS}
    return {
        "category": np.zeros(count, INT),
        **{name: np.full((count, length, len(COLUMN_NAMES[name])), NONE, whole) for name, length in rows.items()},
        "status": np.zeros((count, len(STATUS_COLUMNS)), np.float32),
    }


@lru_cache(maxsize=16)
def move_masks(catalog: Catalog) -> NDArray[np.bool_]:
    """For each category, which of the moves it has."""
    masks = np.zeros((len(catalog.categories), N_MOVES), np.bool_)
    encoding_calls.fill_raw_masks(masks, catalog._category_records)
    return masks


def _write_facts(rows: Array, view: View, first_step: int = 0) -> None:
    """Write the facts that a view's shopper told from this step on."""
    catalog, assortment, count = view.catalog, view.catalog._assortments[view.category], 0
    for step, facts in enumerate(facts_by_step(view)):
        if facts and step >= first_step:
            told = to_records(facts, assortment, catalog)
            count = encoding_calls.encode_facts(rows, count, told, step, assortment.number, catalog._category_records)


def encode_raw(view: View) -> tuple[RawObservation, NDArray[np.bool_]]:
    """The observation and the mask of moves that the raw environment gives at this point."""
    require_raw(view.rules.version)
    catalog, events, last_category = view.catalog, view.history._events, NONE
    blank = blank_observations(1, max(view.rules.history_length, len(events)), catalog)
    observation = {name: array[0] for name, array in blank.items()}
    observation["category"] = INT(catalog._assortments[view.category].number)
    encoding_calls.encode_history(observation["history"], events, np.empty(len(events), INT), catalog._category_records)
    _write_facts(observation["facts"], view)
    if view.past:
        _write_facts(observation["parting_facts"], view.past[-1], len(view.past[-1].turns))
        last_category = catalog._assortments[view.past[-1].category].number
    voice = VOICES.index(view._voice)
    observation["status"][:] = view.effort_s, view.steps_left, view.impatient, voice, view.visit, last_category
    return observation, move_masks(catalog)[observation["category"]].copy()
