"""Drawing a history: a run of short sessions, each with one hidden cause."""

from shopsim._catalog.layout import NONE, Record, Records
from shopsim._catalog.world_tables import Tables
from shopsim._rules import codes, rng
from shopsim._rules.bit_sets import whole
from shopsim._rules.compile import rule
from shopsim._rules.rng import part, subkey, uniform
from shopsim._rules.shopper.person import archetype_of, household_of, lives_alone
from shopsim._rules.shopper.sessions import CAUSE, WHY, draw_session

# The share of the signal that is about the present need: in a version without researchers, for one, and for the others.
PRESENT_SHARE, RESEARCHED_SHARE, UNRESEARCHED_SHARE = 0.15, 0.8, 0.04


@rule
def _draw_cause(key: int, noise: float, present_share: float, alone: bool) -> int:
    """Why a session happened. It is noise with the chance `noise`."""
    which = part(subkey(key, WHY), CAUSE)
    signal = codes.PRESENT_NEED if which < present_share else codes.PAST_NEED
    cause = codes.CURIOSITY + int(which * (codes.OUTGROWN - codes.CURIOSITY + 1))
    cause = codes.CURIOSITY if cause == codes.HOUSEMATE and alone else cause
    return cause if part(key, 0) < noise else signal


@rule
def draw_history(
    events: Records, session: Record, causes: Records, need: Record, settings: Record, tables: Tables
) -> None:
    """Fill `events`, in no order of date. More noise turns more of the same sessions into noise."""
    history_key = subkey(need.key, rng.HISTORY)
    archetype = archetype_of(need.person, tables.archetypes)
    alone = lives_alone(need.person, archetype)
    session.household, session.favorite = household_of(need.person, archetype, need.life.forbidden), NONE
    present_share = PRESENT_SHARE
    if settings.rules.researchers:
        has_researched = uniform(need.key, rng.RESEARCH) < settings.rules.researchers
        present_share = RESEARCHED_SHARE if has_researched else UNRESEARCHED_SHARE
    start = count = 0
    while start < len(events):
        key = subkey(history_key, count)
        session.cause = _draw_cause(key, settings.history_noise, present_share, alone)
        end = draw_session(events, start, session, key, need, tables, settings)
        if len(causes):
            causes[start:end] = session.cause
        start, count = end, count + 1


@rule
def first_history(
    events: Records, session: Record, causes: Records, need: Record, settings: Record, tables: Tables
) -> int:
    """The newest events of their log, or without one a drawn history. Returns how many there are."""
    known = archetype_of(need.person, tables.archetypes).known
    if not known.is_logged:
        draw_history(events, session, causes, need, settings, tables)
        return len(events)
    count = min(len(events), whole(known.n_events))
    for place in range(count):  # Oldest first, which orders those of one day.
        events[place] = tables.logged[known.first_event + count - 1 - place]
    causes[:] = codes.LOGGED
    return count
