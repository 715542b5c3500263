"""Numeric episodes side by side: the calls behind the single and the batch environment."""

from typing import Any, NamedTuple

import numpy as np

from shopsim._catalog.layout import EVENT, FLOAT, INT, NONE, Record, Records, record
from shopsim._catalog.world_tables import Tables
from shopsim._rules import episode
from shopsim._rules.belief.simd.weightings import WIDTH
from shopsim._rules.compile import entry, rule
from shopsim._rules.observations.features import N_ACTIONS, OUTLOOK, choose_move, observe, study_history
from shopsim._rules.records import VISIT
from shopsim._rules.shopper.draw_history import first_history
from shopsim._rules.shopper.need import draw_task
from shopsim._types.config import MAX_STEPS

_CACHE_LINE = 64
_GROUPS = 127

# A lane keeps its actions so that its conversation can be put into words on demand.
LANE = record(visit=VISIT, outlook=OUTLOOK, actions=(np.int8, MAX_STEPS))
# What Python exchanges with a lane. `next_task` is NONE to take the next task of the lane's stream.
PORT = record(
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


class Room(NamedTuple):
    """What one thread needs to work in. A history is boiled down as soon as it is drawn, so lanes share one."""

    desks: Records
    events: Records
    causes: Records
    weights: Records


def _aligned(count: int, dtype: np.dtype[Any]) -> Records:
    """Zeros that start on a cache line. Readings that straddle two lines take twice as long to load."""
    memory = np.zeros(count * dtype.itemsize + _CACHE_LINE, np.uint8)
    return np.frombuffer(memory.data, dtype, count, -memory.ctypes.data % _CACHE_LINE)


def make_room(history_length: int) -> Room:
    weights = _aligned(history_length * WIDTH, np.dtype(FLOAT)).reshape(history_length, WIDTH)
    return Room(_aligned(1, episode.DESK), np.zeros(history_length, EVENT), np.zeros(0, np.int8), weights)


@rule
def _restart(lane: Record, port: Record, room: Room, tables: Tables, settings: Record) -> None:
    visit, desk = lane.visit, room.desks[0]
    visit.task = port.next_task
    if visit.task == NONE:
        visit.task = episode.streamed_task(port.stream, port.drawn)
        port.drawn += 1
    port.next_task, port.restart, port.reward = NONE, False, 0.0
    draw_task(visit.need, settings.split_key, visit.task, tables)
    count = first_history(room.events, desk.errand, room.causes, visit.need, settings.history_noise, tables)
    episode.start(visit, desk, tables, settings.rules)
    events, weights = room.events[:count], room.weights[:count]
    study_history(lane.outlook, desk.tally, events, weights, visit.need.aisle, tables.aisles, tables.listings)


@entry
def advance(
    lanes: Records,
    ports: Records,
    order: Records,
    observations: Records,
    room: Room,
    tables: Tables,
    all_settings: Records,
) -> None:
    """Each lane in `order` restarts if its port asks for it, or else plays its port's action. Then it is observed."""
    settings, desk = all_settings[0], room.desks[0]
    for index in order:
        lane, port = lanes[index], ports[index]
        visit, talk = lane.visit, lane.visit.talk
        restarting = port.restart
        if restarting:
            _restart(lane, port, room, tables, settings)
        else:
            choose_move(desk.move, port.action, port.mask, lane.outlook, tables.aisles[visit.need.aisle])
            lane.actions[talk.steps] = port.action if 0 <= port.action < N_ACTIONS else NONE
            port.reward = episode.step(visit, desk, tables, settings.rules)
        if talk.reason == NONE:
            aisle, progress = tables.aisles[visit.need.aisle], (talk.effort_s, talk.steps, talk.refusals)
            seen = observations[index]
            observe(
                seen,
                port.mask,
                lane.outlook,
                desk,
                visit.notes,
                progress,
                aisle,
                tables.listings,
                tables.columns,
                settings.rules,
            )
        else:
            port.mask[:] = True
        if restarting:
            episode.guess_blind(visit, desk.podium, tables)
        port.task, port.effort_s, port.reason = visit.task, talk.effort_s, talk.reason
        port.alignment, port.blind = talk.alignment, visit.blind
        port.group = visit.need.aisle % _GROUPS if talk.reason == NONE else NONE
