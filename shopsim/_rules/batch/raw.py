"""A step of the raw environment, whose observation is the events and the facts themselves."""

from typing import NamedTuple

from shopsim._catalog.layout import NONE, Record, Records, Shop
from shopsim._catalog.world_tables import Tables
from shopsim._rules.batch.lanes import Buffers, Lanes, play, report, start_visit
from shopsim._rules.belief.blind import cached_blind_guess
from shopsim._rules.compile import entry, rule
from shopsim._rules.observations.raw_arrays import add_facts, choose_raw_move, clear_rows, write_history
from shopsim._rules.shopper.utility import alignment, fill_alignments, products_of


class RawArrays(NamedTuple):
    """What the raw environment keeps for each lane. The first five are its observation."""

    category: Records
    history: Records
    facts: Records
    parting_facts: Records  # Those of the reply that ended the last visit.
    status: Records
    n_facts: Records  # How many rows of `facts` are in use.
    labels: Records  # Each product's true alignment. It has no columns unless they were asked for.


@rule
def _describe_visit(row: Records, state: Record, rules: Record) -> None:
    """Fill in the STATUS_COLUMNS."""
    dialogue, before = state.visit.dialogue, state.biography.visits
    row[0], row[1], row[2] = dialogue.effort_s, rules.max_steps - dialogue.steps, dialogue.refusals > 0
    row[3], row[4], row[5] = dialogue.manner.voice, before, state.biography.categories[before - 1] if before else NONE


@rule
def _open_visit(
    lanes: Lanes, arrays: RawArrays, index: int, buffers: Buffers, tables: Tables, settings: Record
) -> None:
    """Start a visit, and write all that stays the same during it."""
    state, scratch = lanes.states[index], buffers.scratches[0]
    count = start_visit(lanes, index, buffers, tables, settings)
    need, shop = state.visit.need, Shop(tables.categories, tables.listings, tables.columns, settings.rules)
    category, request = tables.categories[need.category], scratch.exchange.reply.facts[: scratch.exchange.reply.count]
    write_history(arrays.history[index], buffers.events[:count], buffers.days, tables.categories)
    clear_rows(arrays.facts[index], 0, arrays.n_facts[index])
    arrays.category[index], arrays.n_facts[index] = need.category, 0
    guess = cached_blind_guess(buffers.guesses, settings.rules_key, scratch.guessing, request, need.category, shop)
    state.blind = alignment(need, category, tables.truths[category.first + guess])
    if arrays.labels.shape[1]:
        fill_alignments(arrays.labels[index], need, category, tables.truths[products_of(category)])


@entry
def advance_raw(
    lanes: Lanes, arrays: RawArrays, order: Records, buffers: Buffers, tables: Tables, all_settings: Records
) -> None:
    """Each lane in `order` restarts if its io asks for it, or else plays its io's action. Then it is observed."""
    exchange = buffers.scratches[0].exchange
    reply = exchange.reply
    for index in order:
        state, io, parting = lanes.states[index], lanes.ios[index], arrays.parting_facts[index]
        need, dialogue, settings, is_new = state.visit.need, state.visit.dialogue, all_settings[io.settings], io.restart
        if not is_new:
            choose_raw_move(exchange.move, io.action, io.product, tables.categories[need.category])
            is_new = play(lanes, index, exchange, tables, settings.rules)
        if is_new:
            clear_rows(parting, 0, len(parting) if settings.rules.visits > 1 else 0)
            if not io.restart:
                add_facts(parting, 0, reply.facts[: reply.count], dialogue.steps, tables.categories[need.category])
            _open_visit(lanes, arrays, index, buffers, tables, settings)
        facts, category = reply.facts[: reply.count], tables.categories[need.category]
        arrays.n_facts[index] = add_facts(arrays.facts[index], arrays.n_facts[index], facts, dialogue.steps, category)
        _describe_visit(arrays.status[index], state, settings.rules)
        report(state, io)
