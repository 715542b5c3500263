"""Starting a shopper's next visit."""

import copy
from dataclasses import replace

import numpy as np

from shopsim._catalog.keyed_random import KeyedRandom, stable_hash
from shopsim._catalog.layout import EVENT, NONE, Records
from shopsim._rules import codes, entry_points
from shopsim._rules.episode import EXCHANGE
from shopsim._rules.records import VISIT
from shopsim._rules.shopper.sessions import GIFT_CUE
from shopsim._visit.history import History
from shopsim._visit.returning.life_events import HOUSEHOLD_LIFE_EVENTS, LIFE_EVENTS, Life
from shopsim._visit.visit import Visit
from shopsim._world.fact_records import members

RENEWED_SHARE = 0.25  # Of the history, between two visits.
PURCHASE_DWELL_S = 60


def next_visit(last: Visit) -> Visit:
    """`last` is unchanged. Who comes and what they need do not depend on how it went."""
    context, first_need = last.context, last.records["need"][0]
    config, tables = context.config, context.world.tables
    before = last.life or Life(
        person=int(first_need["person"]), key=int(first_need["key"]), category=last.assortment.number
    )
    visit = copy.copy(last)
    has_needs = config._preset.needs
    life = before.later(len(tables.categories), config.drift, HOUSEHOLD_LIFE_EVENTS if has_needs else LIFE_EVENTS)
    if context.world.has_people or has_needs:  # Not everyone shops in every category.
        # Where many are ruled out, each has a lasting substitute, or a usual category would be a new one every time.
        key = stable_hash("instead", life.person, life.category) if has_needs else life.key
        category = entry_points.category_for(life.category, key, life.person, before.category, tables)
        life = replace(life, category=int(category))
    circumstances = tuple(each.name for each in last.assortment.category.circumstances)
    told = members(int(last.records["dialogue"]["told_topics"][0]) >> codes.FIRST_CIRCUMSTANCE, circumstances)
    visit.life, visit.past = life, last.past._plus(last.view(), told)

    # Whether a line of a profile was ever true depends on what they needed then.
    visit.needs = {
        **last.needs,
        last.assortment.number: (*last.needs.get(last.assortment.number, ()), last.records["need"]),
    }
    visit.records = np.zeros(1, VISIT)
    need = visit.records["need"]
    need["person"], need["key"], need["category"] = visit.life.person, visit.life.key, visit.life.category
    need["life"] = visit.life.row(config.drift)
    events = np.zeros(config.history_length, EVENT)
    causes, gap_days = np.zeros(len(events), np.int8), visit.life.day - before.day
    entry_points.draw_return(visit.records, events, causes, np.empty(1, EXCHANGE), tables, context.settings)
    # The present need leaves as many traces as it did at the first visit.
    new = (causes == codes.PRESENT_NEED) | (np.arange(len(events)) < RENEWED_SHARE * len(events))
    events, causes = events[new], causes[new]
    # They all happened since the last visit, but for those of an outgrown taste, whose age is their cue.
    events["days_ago"] = np.where(causes == codes.OUTGROWN, events["days_ago"], events["days_ago"] % gap_days)

    earlier, earlier_causes = _after(last, gap_days)
    kept = slice(config.history_length)  # The longest known are forgotten.
    visit.causes = np.concatenate([causes, earlier_causes])[kept]
    visit._start(History(np.concatenate([events, earlier]).astype(EVENT)[kept], context.world.catalog))
    return visit


def _after(visit: Visit, gap_days: int) -> tuple[Records, Records]:
    """A visit's purchase and then its history, with their causes, as they stand this much later."""
    purchase, gift = int(visit.records["dialogue"]["purchase"][0]), visit.records["need"]["occasion"][0] == codes.GIFT
    bought = np.zeros(int(visit.reason == codes.BOUGHT), EVENT)
    cause = codes.FOR_A_GIFT if gift else codes.PAST_NEED
    bought["product"], bought["category"], bought["kind"] = (
        visit.assortment.first + purchase,
        visit.assortment.number,
        codes.PURCHASED,
    )
    bought["attribute"], bought["value"], bought["dwell_s"] = NONE, NONE, PURCHASE_DWELL_S
    bought["gift"] = KeyedRandom("wrapped", visit.records["need"]["key"][0]).uniform() < GIFT_CUE[cause]
    category = visit.assortment.category
    if category.stocked and (not gift or bought["gift"].all()):  # An unmarked gift's size would pass for their own.
        index = min(map(category.topics.index, category.stocked))
        bought["attribute"], bought["value"] = index, visit.records["need"]["ideal"][0, index]
    events = np.concatenate([bought, visit.history._events]).astype(EVENT)
    events["days_ago"] += gap_days
    causes = np.concatenate(
        [np.full(len(bought), cause), np.where(visit.causes == codes.PRESENT_NEED, cause, visit.causes)]
    )
    return events, causes.astype(np.int8)
