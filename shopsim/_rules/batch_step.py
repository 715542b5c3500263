"""Numeric episodes side by side: the calls behind the single and the batch environment."""

from typing import Any, NamedTuple

import numpy as np

from shopsim._catalog.layout import EVENT, FLOAT, INT, NONE, Record, Records, Shop, record
from shopsim._catalog.world_tables import Tables
from shopsim._rules import episode
from shopsim._rules.belief.evidence import add_evidence, clear_evidence
from shopsim._rules.belief.simd.weightings import WIDTH
from shopsim._rules.compile import entry, rule
from shopsim._rules.observations.features import (
    N_ACTIONS,
    NO_HISTORY,
    OBSERVATION_CACHE,
    SCRATCH,
    choose_move,
    observe,
    study_history,
)
from shopsim._rules.records import VISIT
from shopsim._rules.shopper.arrivals import draw_task
from shopsim._rules.shopper.draw_history import first_history
from shopsim._rules.shopper.utility import alignment, products_of
from shopsim._types.config import MAX_STEPS

_CACHE_LINE = 64
_GROUPS = 127

# One episode of the batch. It keeps its actions so that its conversation can be put into words on demand.
LANE_STATE = record(visit=VISIT, cache=OBSERVATION_CACHE, actions=(np.int8, MAX_STEPS))
# What Python exchanges with a lane. It writes the first five fields, and reads the rest.
IO = record(
    stream=INT,  # The seed of the lane's sequence of tasks.
    drawn=INT,  # How many tasks of the stream have been played.
    next_task=INT,  # NONE to take the next task of the stream.
    restart=np.bool_,  # Whether to start a new episode in place of playing the action.
    action=INT,
    group=np.int8,  # Lanes that will do alike work, and so run faster one after another.
    task=INT,
    reward=FLOAT,
    effort_s=FLOAT,
    reason=INT,  # Why the episode ended, or NONE.
    alignment=FLOAT,
    blind=FLOAT,  # The alignment that gain is measured from.
    mask=(np.uint8, N_ACTIONS),  # Numba cannot nest an array of bools.
)
_SCRATCH = record(observing=SCRATCH, exchange=episode.EXCHANGE)


class Buffers(NamedTuple):
    """One thread's scratch space. A history is boiled down as soon as it is drawn, so its lanes share one."""

    scratches: Records  # One _SCRATCH record.
    events: Records
    causes: Records  # Empty, since no lane needs to know why an event happened.
    weights: Records  # A row for each event.


def _aligned(count: int, dtype: np.dtype[Any]) -> Records:
    """Zeros that start on a cache line. A vector that straddles two lines takes twice as long to load."""
    memory = np.zeros(count * dtype.itemsize + _CACHE_LINE, np.uint8)
    return np.frombuffer(memory.data, dtype, count, -memory.ctypes.data % _CACHE_LINE)


def make_buffers(history_length: int) -> Buffers:
    """Scratch space for one thread."""
    weights = _aligned(history_length * WIDTH, np.dtype(FLOAT)).reshape(history_length, WIDTH)
    events, causes = np.zeros(history_length, EVENT), np.zeros(0, np.int8)
    return Buffers(_aligned(1, _SCRATCH), events, causes, weights)


@rule
def _restart(visit: Record, io: Record, buffers: Buffers, tables: Tables, settings: Record) -> int:
    """Start the lane's next task. Returns the length of its history, which is left in the buffers."""
    exchange, io.task = buffers.scratches[0].exchange, io.next_task
    if io.task == NONE:
        io.task = episode.streamed_task(io.stream, io.drawn)
        io.drawn += 1
    io.next_task, io.restart, io.reward = NONE, False, 0.0
    draw_task(visit.need, settings.split_key, io.task, tables)
    episode.start(visit, exchange, tables, settings)
    return first_history(buffers.events, exchange.session, buffers.causes, visit.need, settings, tables)


@entry
def advance(
    states: Records,
    ios: Records,
    order: Records,
    observations: Records,
    buffers: Buffers,
    tables: Tables,
    settings: Records,
) -> None:
    """Each lane in `order` restarts if its io asks for it, or else plays its io's action. Then it is observed."""
    shop = Shop(tables.categories, tables.listings, tables.columns, settings[0].rules)
    exchange, scratch = buffers.scratches[0].exchange, buffers.scratches[0].observing
    for index in order:
        state, io = states[index], ios[index]
        visit, dialogue, cache, restarting = state.visit, state.visit.dialogue, state.cache, io.restart
        if restarting:
            count = _restart(visit, io, buffers, tables, settings[0])
            cache.category = visit.need.category
            clear_evidence(cache.evidence, shop.categories[cache.category], shop.rules)
            study_history(cache, scratch.tally, buffers.events[:count], buffers.weights[:count], shop)
        else:
            choose_move(exchange.move, io.action, io.mask, cache, shop.categories[cache.category])
            state.actions[dialogue.steps] = io.action if 0 <= io.action < N_ACTIONS else NONE
            io.reward = episode.step(visit, exchange, tables, shop.rules)
        category, facts = shop.categories[cache.category], exchange.reply.facts[: exchange.reply.count]
        if dialogue.reason == NONE:
            add_evidence(cache.evidence, facts, category, shop.listings[products_of(category)], shop.rules)
            progress = (dialogue.effort_s, dialogue.steps, dialogue.refusals)
            observe(observations[index], io.mask, cache, scratch, progress, shop)
        else:
            io.mask[:] = True
        if restarting:  # The ranking that ignores the history is the blind agent's.
            io.blind = alignment(visit.need, category, tables.truths[category.first + cache.shortlist[NO_HISTORY]])
        io.effort_s, io.reason, io.alignment = dialogue.effort_s, dialogue.reason, dialogue.alignment
        io.group = cache.category % _GROUPS if dialogue.reason == NONE else NONE
