"""Starting a shopper's next visit."""

import copy
from dataclasses import replace

import numpy as np

from shopsim._rules import calls, state
from shopsim._rules.episode import DESK
from shopsim._rules.history import GIFT_CUE
from shopsim._visit.history import History
from shopsim._visit.life import Life
from shopsim._visit.visit import Visit
from shopsim._world.dice import Dice
from shopsim._world.layout import EVENT, NONE, Records

RENEWED_SHARE = 0.25  # Of the history, between two visits.
PURCHASE_DWELL_S = 60


def next_visit(last: Visit) -> Visit:
    """`last` is unchanged. Who comes and what they need do not depend on how it went."""
    stage, first_need = last.stage, last.records["need"][0]
    config, tables = stage.config, stage.world.tables
    before = last.life or Life(person=int(first_need["person"]), key=int(first_need["key"]), aisle=last.aisle.number)
    visit = copy.copy(last)
    life = before.later(len(tables.aisles), config.drift)
    if stage.world.has_people:
        life = replace(life, aisle=int(calls.aisle_for(life.aisle, life.key, life.person, tables)))
    visit.life, visit.past = life, last.past._plus(last.view())

    # Whether a line of a profile was ever true depends on what they needed then.
    visit.needs = {**last.needs, last.aisle.number: (*last.needs.get(last.aisle.number, ()), last.records["need"])}
    visit.records = np.zeros(1, state.VISIT)
    need = visit.records["need"]
    need["person"], need["key"], need["aisle"] = visit.life.person, visit.life.key, visit.life.aisle
    need["life"] = visit.life.row(config.drift)
    events = np.zeros(config.history_length, EVENT)
    causes, gap_days = np.zeros(len(events), np.int8), visit.life.day - before.day
    calls.draw_return(visit.records, np.empty(1, DESK), events, causes, tables, stage.settings)
    # The present need leaves as many traces as it did at the first visit.
    new = (causes == state.PRESENT_NEED) | (np.arange(len(events)) < RENEWED_SHARE * len(events))
    events, causes = events[new], causes[new]
    # They all happened since the last visit, but for those of an outgrown taste, whose age is their cue.
    events["days_ago"] = np.where(causes == state.OUTGROWN, events["days_ago"], events["days_ago"] % gap_days)

    earlier, earlier_causes = _after(last, gap_days)
    kept = slice(config.history_length)  # The longest known are forgotten.
    visit.causes = np.concatenate([causes, earlier_causes])[kept]
    visit._start(History(np.concatenate([events, earlier]).astype(EVENT)[kept], stage.world.catalog))
    return visit


def _after(visit: Visit, gap_days: int) -> tuple[Records, Records]:
    """A visit's purchase and then its history, with their causes, as they stand this much later."""
    purchase, gift = int(visit.records["talk"]["purchase"][0]), visit.records["need"]["occasion"][0] == state.GIFT
    bought = np.zeros(int(visit.reason == state.BOUGHT), EVENT)
    cause = state.FOR_A_GIFT if gift else state.PAST_NEED
    bought["product"], bought["aisle"], bought["kind"] = (
        visit.aisle.first + purchase,
        visit.aisle.number,
        state.PURCHASED,
    )
    bought["attribute"], bought["value"], bought["dwell_s"] = NONE, NONE, PURCHASE_DWELL_S
    bought["gift"] = Dice("wrapped", visit.records["need"]["key"][0]).uniform() < GIFT_CUE[cause]
    events = np.concatenate([bought, visit.history._events]).astype(EVENT)
    events["days_ago"] += gap_days
    causes = np.concatenate(
        [np.full(len(bought), cause), np.where(visit.causes == state.PRESENT_NEED, cause, visit.causes)]
    )
    return events, causes.astype(np.int8)
