"""Numeric episodes side by side: the calls behind the single and the batch environment."""

from typing import Any, NamedTuple

import numpy as np

from shopsim._catalog.layout import EVENT, FLOAT, INT, NONE, Record, Records, record
from shopsim._catalog.world_tables import Tables
from shopsim._rules import episode
from shopsim._rules.belief.simd.weightings import WIDTH
from shopsim._rules.compile import entry, rule
from shopsim._rules.observations.features import N_ACTIONS, OBSERVATION_CACHE, choose_move, observe, study_history
from shopsim._rules.records import VISIT
from shopsim._rules.shopper.draw_history import first_history
from shopsim._rules.shopper.need import draw_task
from shopsim._types.config import MAX_STEPS

_CACHE_LINE = 64
_GROUPS = 127

# A lane keeps its actions so that its conversation can be put into words on demand.
LANE_STATE = record(visit=VISIT, cache=OBSERVATION_CACHE, actions=(np.int8, MAX_STEPS))
# What Python exchanges with a lane. `next_task` is NONE to take the next task of the lane's stream.
IO = record(
    stream=INT,
    drawn=INT,
    next_task=INT,
    restart=np.bool_,
    action=INT,
    group=np.int8,  # Lanes that will do alike work, and so run faster one after another.
    task=INT,
    reward=FLOAT,
    effort_s=FLOAT,
    reason=INT,
    alignment=FLOAT,
    blind=FLOAT,
    mask=(np.uint8, N_ACTIONS),  # Numba cannot nest an array of bools.
)


class Buffers(NamedTuple):
    """What one thread needs to work in. A history is boiled down as soon as it is drawn, so lanes share one."""

    scratches: Records
    events: Records
    causes: Records
    weights: Records


def _aligned(count: int, dtype: np.dtype[Any]) -> Records:
    """Zeros that start on a cache line. Readings that straddle two lines take twice as long to load."""
    memory = np.zeros(count * dtype.itemsize + _CACHE_LINE, np.uint8)
    return np.frombuffer(memory.data, dtype, count, -memory.ctypes.data % _CACHE_LINE)


def make_buffers(history_length: int) -> Buffers:
    weights = _aligned(history_length * WIDTH, np.dtype(FLOAT)).reshape(history_length, WIDTH)
    return Buffers(_aligned(1, episode.SCRATCH), np.zeros(history_length, EVENT), np.zeros(0, np.int8), weights)


@rule
def _restart(state: Record, io: Record, buffers: Buffers, tables: Tables, settings: Record) -> None:
    visit, scratch = state.visit, buffers.scratches[0]
    visit.task = io.next_task
    if visit.task == NONE:
        visit.task = episode.streamed_task(io.stream, io.drawn)
        io.drawn += 1
    io.next_task, io.restart, io.reward = NONE, False, 0.0
    draw_task(visit.need, settings.split_key, visit.task, tables)
    count = first_history(buffers.events, scratch.session, buffers.causes, visit.need, settings.history_noise, tables)
    episode.start(visit, scratch, tables, settings.rules)
    events, weights = buffers.events[:count], buffers.weights[:count]
    study_history(state.cache, scratch.tally, events, weights, visit.need.category, tables.categories, tables.listings)


@entry
def advance(
    states: Records,
    ios: Records,
    order: Records,
    observations: Records,
    buffers: Buffers,
    tables: Tables,
    all_settings: Records,
) -> None:
    """Each lane in `order` restarts if its port asks for it, or else plays its port's action. Then it is observed."""
    settings, scratch = all_settings[0], buffers.scratches[0]
    for index in order:
        state, io = states[index], ios[index]
        visit, dialogue = state.visit, state.visit.dialogue
        restarting = io.restart
        if restarting:
            _restart(state, io, buffers, tables, settings)
        else:
            choose_move(scratch.move, io.action, io.mask, state.cache, tables.categories[visit.need.category])
            state.actions[dialogue.steps] = io.action if 0 <= io.action < N_ACTIONS else NONE
            io.reward = episode.step(visit, scratch, tables, settings.rules)
        if dialogue.reason == NONE:
            category, progress = (
                tables.categories[visit.need.category],
                (dialogue.effort_s, dialogue.steps, dialogue.refusals),
            )
            seen = observations[index]
            observe(
                seen,
                io.mask,
                state.cache,
                scratch,
                visit.evidence,
                progress,
                category,
                tables.listings,
                tables.columns,
                settings.rules,
            )
        else:
            io.mask[:] = True
        if restarting:
            episode.guess_blind(visit, scratch.top_k, tables)
        io.task, io.effort_s, io.reason = visit.task, dialogue.effort_s, dialogue.reason
        io.alignment, io.blind = dialogue.alignment, visit.blind
        io.group = visit.need.category % _GROUPS if dialogue.reason == NONE else NONE
