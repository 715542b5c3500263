"""Starting a shopper's next visit."""

import copy
from dataclasses import replace

import numpy as np

from shopsim._catalog.layout import EVENT, NONE, Records, copy_records
from shopsim._rules import codes, entry_points
from shopsim._rules.episode import EXCHANGE
from shopsim._rules.records import VISIT
from shopsim._rules.shopper.draw_history import RENEWED_SHARE
from shopsim._rules.shopper.returning import BIOGRAPHY, LIFE_EVENTS
from shopsim._visit.history import History
from shopsim._visit.returning.life_events import Life, purchase_events
from shopsim._visit.visit import Visit
from shopsim._world.fact_records import members


def next_visit(last: Visit) -> Visit:
    """`last` is unchanged. Who comes and what they need do not depend on how it went."""
    visit = copy.copy(last)
    circumstances = tuple(each.name for each in last.assortment.category.circumstances)
    told = members(int(last.records["dialogue"]["told_topics"][0]) >> codes.FIRST_CIRCUMSTANCE, circumstances)
    visit.past = last.past._plus(last.view(), told)
    # Whether a line of a profile was ever true depends on what they needed then.
    visit.needs = {
        **last.needs,
        last.assortment.number: (*last.needs.get(last.assortment.number, ()), last.records["need"]),
    }
    events, new_causes = (_draw if last.context.config.version else _draw_as_version_0)(visit, last)
    visit.causes = np.concatenate([new_causes, _causes_in_hindsight(last)])[: len(events)]
    visit._start(History(events, last.context.world.catalog))
    return visit


def _draw_need(visit: Visit, gap_days: int) -> tuple[Records, Records, int]:
    """Draw the rest of the visit's need. Returns room for a history and its causes, and how much of it is filled."""
    context = visit.context
    events, causes = (np.zeros(context.config.history_length, dtype) for dtype in (EVENT, np.int8))
    drawing = (gap_days, np.empty(1, EXCHANGE), context.world.tables, context.settings)
    return events, causes, entry_points.draw_return(visit.records, events, causes, *drawing)


def _draw(visit: Visit, last: Visit) -> tuple[Records, Records]:
    """Let life go on, and draw the visit's need. Returns its history, and the causes of the new events, which lead."""
    biography = copy_records(last.life) if isinstance(last.life, np.ndarray) else np.zeros(1, BIOGRAPHY)
    visit.life, visit.records = biography, copy_records(last.records)
    entry_points.pass_time(visit.records, biography, last.context.world.tables, last.context.settings)
    happened = biography["life_events"][0, : len(visit.past)]
    visit.day, visit.life_events = int(biography["day"][0]), tuple(LIFE_EVENTS[at] for at in happened if at != NONE)
    events, causes, count = _draw_need(visit, int(biography["gap_days"][0]))
    return events[: entry_points.join_histories(events, count, last.history._events, biography)], causes[:count]


def _draw_as_version_0(visit: Visit, last: Visit) -> tuple[Records, Records]:
    """The same, with version 0's draws."""
    config, world, before = last.context.config, last.context.world, last.life
    if not isinstance(before, Life):
        first = last.records["need"][0]
        before = Life(person=int(first["person"]), key=int(first["key"]), category=last.assortment.number)
    life = before.later(len(world.tables.categories), config.drift)
    if world.has_people:  # Not everyone shops in every category.
        category = entry_points.category_for(life.category, life.key, life.person, before.category, world.tables)
        life = replace(life, category=int(category))
    visit.life, visit.day, visit.life_events, visit.records = life, life.day, life.events, np.zeros(1, VISIT)
    need, gap_days = visit.records["need"], life.day - before.day
    need["person"], need["key"], need["category"] = life.person, life.key, life.category
    need["life"] = life.row(config.drift)
    events, causes, _ = _draw_need(visit, 0)
    new = (causes == codes.PRESENT_NEED) | (np.arange(len(events)) < RENEWED_SHARE * len(events))
    events, causes = events[new], causes[new]
    events["days_ago"] = np.where(causes == codes.OUTGROWN, events["days_ago"], events["days_ago"] % gap_days)
    earlier = np.concatenate([purchase_events(last.records[0], last.assortment.first), last.history._events])
    earlier["days_ago"] += gap_days
    return np.concatenate([events, earlier]).astype(EVENT)[: config.history_length], causes


def _causes_in_hindsight(visit: Visit) -> Records:
    """The causes of a visit's purchase and then of its history, once its need is a past one."""
    cause = codes.FOR_A_GIFT if visit.records["need"]["occasion"][0] == codes.GIFT else codes.PAST_NEED
    history = np.where(visit.causes == codes.PRESENT_NEED, cause, visit.causes)
    return np.concatenate([np.full(int(visit.reason == codes.BOUGHT), cause), history]).astype(np.int8)
