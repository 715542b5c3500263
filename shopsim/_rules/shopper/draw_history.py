"""Drawing a history: a run of short sessions, each with one hidden cause."""

from shopsim._catalog.layout import NONE, Record, Records
from shopsim._catalog.world_tables import Tables
from shopsim._rules import codes, rng
from shopsim._rules.bit_sets import whole
from shopsim._rules.compile import rule
from shopsim._rules.rng import part, subkey, uniform
from shopsim._rules.shopper.person import archetype_of, household_of, lives_alone
from shopsim._rules.shopper.sessions import CAUSE, WHY, draw_session

RENEWED_SHARE = 0.25  # Of the history, between two visits.
SESSION_EVENTS = 3.5  # On average.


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
    events: Records, session: Record, causes: Records, need: Record, gap_days: int, settings: Record, tables: Tables
) -> int:
    """Draw events, in no order of date, and return how many. More noise turns more of the same sessions into noise.

    They fill `events`, unless the shopper was last here `gap_days` ago. Then only a share of the sessions happen,
    though the present need leaves as many traces as ever.
    """
    history_key = subkey(need.key, rng.HISTORY)
    archetype = archetype_of(need.person, tables.archetypes)
    alone, rules = lives_alone(need.person, archetype), settings.rules
    has_researched = uniform(need.key, rng.RESEARCH) < rules.researchers
    present_share = rules.researched_share if has_researched else rules.present_share
    session.household, session.favorite = household_of(need.person, archetype, need.life.forbidden), NONE
    start, count, skipped = 0, 0, 0.0
    while start + skipped < len(events):
        key, count = subkey(history_key, count), count + 1
        session.cause = _draw_cause(key, settings.history_noise, present_share, alone)
        if gap_days and start >= RENEWED_SHARE * len(events) and session.cause != codes.PRESENT_NEED:
            skipped += SESSION_EVENTS
            continue
        end = draw_session(events, start, session, key, need, tables, settings)
        for place in range(start, end if gap_days and session.cause != codes.OUTGROWN else 0):
            events[place].days_ago %= gap_days  # An outgrown taste keeps its age, which is its cue.
        if len(causes):
            causes[start:end] = session.cause
        start = end
    return start


@rule
def new_history(
    events: Records, session: Record, causes: Records, need: Record, gap_days: int, settings: Record, tables: Tables
) -> int:
    """The events that a visit brings, and how many. At a first visit, a person with a log brings its newest ones."""
    known = archetype_of(need.person, tables.archetypes).known
    if gap_days or not known.is_logged:
        return draw_history(events, session, causes, need, gap_days, settings, tables)
    count = min(len(events), whole(known.n_events))
    for place in range(count):  # Oldest first, which orders those of one day.
        events[place] = tables.logged[known.first_event + count - 1 - place]
    causes[:] = codes.LOGGED
    return count
