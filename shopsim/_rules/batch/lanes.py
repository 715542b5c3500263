"""What every lane does, however it is observed: it starts a visit, plays a move, and has the shopper come back."""

from typing import Any, NamedTuple

import numpy as np

from shopsim._catalog.layout import EVENT, FLOAT, INT, NONE, Record, Records, record
from shopsim._catalog.world_tables import Tables
from shopsim._rules import codes, episode
from shopsim._rules.belief.blind import BLIND_SCRATCH, GUESS
from shopsim._rules.belief.simd.weightings import WIDTH
from shopsim._rules.compile import rule
from shopsim._rules.earlier_answers import said_before
from shopsim._rules.observations.features import SCRATCH
from shopsim._rules.records import VISIT
from shopsim._rules.shopper.arrivals import draw_arrival
from shopsim._rules.shopper.draw_history import new_history
from shopsim._rules.shopper.need import draw_need
from shopsim._rules.shopper.returning import BIOGRAPHY, add_earlier_events, come_back

_CACHE_LINE = 64
_GROUPS = 127
_GUESSES = 1 << 17
CUSTOM_ACTION = -2  # In place of the action of a step that a custom move took.

LANE_STATE = record(
    visit=VISIT,
    blind=FLOAT,  # The alignment that this visit's gain is measured from.
    n_played=INT,  # The steps of all its visits so far.
    n_events=INT,  # The length of the history that it keeps for the next visit.
    biography=BIOGRAPHY,
)
PLAYED = record(action=np.int32, product=np.int32)  # One step. They are kept to put an episode into words on demand.
# What Python exchanges with a lane.
IO = record(
    # Python writes these.
    stream=INT,  # The seed of the lane's sequence of tasks.
    drawn=INT,  # How many tasks of the stream have been played.
    next_task=INT,  # NONE to take the next task of the stream.
    settings=INT,  # The lane's place among the batch's settings.
    action=INT,
    custom_s=FLOAT,  # The effort of a custom move to play in its place, or NONE.
    product=INT,  # The rest of a raw action.
    restart=np.bool_,  # Whether to start a new episode in place of playing the action.
    group=np.int8,  # From here on, Python reads. Lanes of a group do alike work, so they run faster one after another.
    refused=np.bool_,  # Whether the shopper refused the move.
    opening=np.bool_,  # Whether the observation is the first of a visit.
    done=np.bool_,  # Whether the last visit has ended.
    task=INT,
    visit=INT,  # How many visits came before the one that is observed.
    effort_s=FLOAT,  # In that visit so far.
    reward=FLOAT,
    cost=FLOAT,  # The minutes of effort that the reward was charged for.
    reason=INT,  # Why a visit ended at this step, or NONE. The next three are about that visit.
    alignment=FLOAT,
    blind=FLOAT,
    final_effort_s=FLOAT,
)
_SCRATCH = record(observing=SCRATCH, guessing=BLIND_SCRATCH, exchange=episode.EXCHANGE)


class Lanes(NamedTuple):
    """The arrays that have a row for each lane."""

    states: Records
    ios: Records
    played: Records  # A PLAYED record for each step that an episode can have.
    histories: Records  # The events that a shopper will come back with. It has no columns if they never do.


class Buffers(NamedTuple):
    """One thread's scratch space. A history is read as soon as it is drawn, so the thread's lanes share one."""

    scratches: Records  # One _SCRATCH record.
    events: Records
    causes: Records  # Empty, since no lane needs to know why an event happened.
    weights: Records  # A row for each event.
    days: Records  # A whole number for each event.
    guesses: Records  # The blind guesses made so far.


def _aligned(count: int, dtype: np.dtype[Any]) -> Records:
    """Zeros that start on a cache line. A vector that straddles two lines takes twice as long to load."""
    memory = np.zeros(count * dtype.itemsize + _CACHE_LINE, np.uint8)
    return np.frombuffer(memory.data, dtype, count, -memory.ctypes.data % _CACHE_LINE)


def make_buffers(history_length: int) -> Buffers:
    """Scratch space for one thread."""
    weights = _aligned(history_length * WIDTH, np.dtype(FLOAT)).reshape(history_length, WIDTH)
    events, causes, days = np.zeros(history_length, EVENT), np.zeros(0, np.int8), np.zeros(history_length, INT)
    return Buffers(_aligned(1, _SCRATCH), events, causes, weights, days, np.zeros(_GUESSES, GUESS))


@rule
def _next_task(state: Record, io: Record, settings: Record, tables: Tables) -> None:
    """Draw who comes in the lane's next task, and for which category."""
    io.task = io.next_task
    if io.task == NONE:
        io.task = episode.streamed_task(io.stream, io.drawn)
        io.drawn += 1
    io.next_task, io.restart, io.reward, io.cost, io.reason, io.refused = NONE, False, 0.0, 0.0, NONE, False
    io.custom_s, state.n_played, state.n_events = NONE, 0, 0
    state.biography.visits = state.biography.day = state.biography.gap_days = state.biography.has_bought = 0
    draw_arrival(state.visit.need, settings.split_key, io.task, tables)


@rule
def start_visit(lanes: Lanes, index: int, buffers: Buffers, tables: Tables, settings: Record) -> int:
    """Start the lane's next task if its io asks for that, or else its shopper's next visit.

    The history and the opening request are left in the buffers. Returns the length of the history.
    """
    state, io, kept, exchange = (
        lanes.states[index],
        lanes.ios[index],
        lanes.histories[index],
        buffers.scratches[0].exchange,
    )
    need, biography, events = state.visit.need, state.biography, buffers.events[: settings.history_length]
    if io.restart:
        _next_task(state, io, settings, tables)
    else:
        come_back(state.visit, biography, settings, tables)
    draw_need(need, need.person, need.key, need.category, tables)
    count = new_history(events, exchange.session, buffers.causes, need, biography.gap_days, settings, tables)
    episode.start(state.visit, exchange, tables, settings)
    if settings.rules.visits > 1:
        count = state.n_events = add_earlier_events(events, count, kept[: state.n_events], biography)
        for place in range(count):
            kept[place] = events[place]
        where, answered = biography.categories[: biography.visits], biography.answered[: biography.visits]
        state.visit.dialogue.said_before = said_before(where, answered, need.category, tables.categories)
    return count


@rule
def play(lanes: Lanes, index: int, exchange: Record, tables: Tables, rules: Record) -> bool:
    """Play the exchange's move, or the io's custom one. Returns whether that ends a visit which another will follow."""
    state, io = lanes.states[index], lanes.ios[index]
    dialogue, paid_s, played = state.visit.dialogue, state.visit.paid_s, lanes.played[index, state.n_played]
    played.action, played.product = NONE if exchange.move.kind == codes.FREE else io.action, io.product
    if io.custom_s >= 0:
        exchange.move.kind, exchange.move.topics, exchange.move.effort_s = codes.CUSTOM, 0, io.custom_s
        played.action, io.custom_s = CUSTOM_ACTION, NONE
    state.n_played += 1
    io.reward = episode.step(state.visit, exchange, tables, rules)
    io.cost, io.refused, io.reason = (dialogue.effort_s - paid_s) / 60, exchange.reply.refused, dialogue.reason
    io.alignment, io.blind, io.final_effort_s = dialogue.alignment, state.blind, dialogue.effort_s
    if dialogue.reason in (codes.OUT_OF_PATIENCE, codes.OUT_OF_STEPS):  # A shopper who walks out tells nothing.
        exchange.reply.count = 0
    return bool(dialogue.reason != NONE and state.biography.visits + 1 < rules.visits)


@rule
def report(state: Record, io: Record) -> None:
    """Say how the visit that is observed stands."""
    dialogue = state.visit.dialogue
    io.visit, io.effort_s = state.biography.visits, dialogue.effort_s
    io.opening, io.done = dialogue.steps == 0, dialogue.reason != NONE
    io.group = NONE if io.done else state.visit.need.category % _GROUPS
