"""A step of the numeric environment, whose observation is what the ranker makes of each lane."""

from typing import NamedTuple

from shopsim._catalog.layout import NONE, Record, Records, Shop
from shopsim._catalog.world_tables import Tables
from shopsim._rules.batch.lanes import Buffers, Lanes, play, report, start_visit
from shopsim._rules.belief.blind import cached_blind_guess
from shopsim._rules.belief.earlier_facts import keep_noted, note_facts, recall_facts
from shopsim._rules.belief.evidence import add_evidence, clear_evidence
from shopsim._rules.compile import entry, rule
from shopsim._rules.observations.features import NO_HISTORY, OBSERVATION, choose_move, observe, study_history
from shopsim._rules.shopper.utility import alignment, products_of


class RankedArrays(NamedTuple):
    """What the numeric environment keeps for each lane."""

    features: Records  # The numbers of an OBSERVATION record.
    masks: Records  # A byte for each action.
    caches: Records  # An OBSERVATION_CACHE record.
    earlier_facts: Records  # An EARLIER_FACTS record. It is empty if shoppers never come back.


@rule
def _read_visit(arrays: RankedArrays, index: int, visits_before: int, buffers: Buffers, count: int, shop: Shop) -> None:
    """Start the lane's cache from the history, which is the first `count` of the events, and from earlier visits."""
    cache, tally = arrays.caches[index], buffers.scratches[0].observing.tally
    clear_evidence(cache.evidence, shop.categories[cache.category], shop.rules)
    study_history(cache, tally, buffers.events[:count], buffers.weights[:count], shop)
    if len(arrays.earlier_facts):
        earlier = arrays.earlier_facts[index]
        if not visits_before:
            earlier.count = earlier.n_noted = earlier.is_gift = 0
        keep_noted(earlier)
        recall_facts(cache.soft_evidence, cache.evidence, earlier, cache.category, shop)


@rule
def _note(arrays: RankedArrays, index: int, facts: Records, shop: Shop) -> None:
    if len(arrays.earlier_facts):
        category = arrays.caches[index].category
        note_facts(arrays.earlier_facts[index], facts, category, shop.categories[category])


@rule
def _blind_guess(
    cache: Record, visits_before: int, request: Records, buffers: Buffers, rules_key: int, shop: Shop
) -> int:
    """At a first visit, the ranking that ignores the history is the blind agent's. Later it knows more."""
    if not visits_before:
        return int(cache.shortlist[NO_HISTORY])
    return cached_blind_guess(buffers.guesses, rules_key, buffers.scratches[0].guessing, request, cache.category, shop)


@entry
def advance_ranked(
    lanes: Lanes, arrays: RankedArrays, order: Records, buffers: Buffers, tables: Tables, all_settings: Records
) -> None:
    """Each lane in `order` restarts if its io asks for it, or else plays its io's action. Then it is observed."""
    exchange, scratch = buffers.scratches[0].exchange, buffers.scratches[0].observing
    reply = exchange.reply
    for index in order:
        state, io, cache, mask = lanes.states[index], lanes.ios[index], arrays.caches[index], arrays.masks[index]
        need, dialogue, settings, is_new = state.visit.need, state.visit.dialogue, all_settings[io.settings], io.restart
        shop = Shop(tables.categories, tables.listings, tables.columns, settings.rules)
        if not is_new:
            choose_move(exchange.move, io.action, mask, cache, shop.categories[cache.category])
            is_new = play(lanes, index, exchange, tables, shop.rules)
            _note(arrays, index, reply.facts[: reply.count], shop)
        if is_new:
            count = start_visit(lanes, index, buffers, tables, settings)
            cache.category = need.category
            _read_visit(arrays, index, state.biography.visits, buffers, count, shop)
            _note(arrays, index, reply.facts[: reply.count], shop)
        category, facts = shop.categories[cache.category], reply.facts[: reply.count]
        arrays.features[index] = 0.0
        if dialogue.reason == NONE:
            add_evidence(cache.evidence, facts, category, shop.listings[products_of(category)], shop.rules)
            progress = (dialogue.effort_s, dialogue.steps, dialogue.refusals)
            observe(arrays.features[index].view(OBSERVATION)[0], mask, cache, scratch, progress, shop)
        else:
            mask[:] = True
        if is_new:
            guess = _blind_guess(cache, state.biography.visits, facts, buffers, settings.rules_key, shop)
            state.blind = alignment(need, category, tables.truths[category.first + guess])
        report(state, io)
