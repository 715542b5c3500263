"""An episode from start to finish. Every environment goes through `start` and `step`."""

from shopsim._catalog.layout import Record, record
from shopsim._catalog.world_tables import Tables
from shopsim._rules.belief.evidence import blank_notes, take_notes
from shopsim._rules.belief.ranking import PODIUM
from shopsim._rules.belief.simd.weightings import IGNORED
from shopsim._rules.belief.soft_evidence import TALLY
from shopsim._rules.compile import entry, rule
from shopsim._rules.records import ESTIMATE, HUNCH, MOVE, REPLY
from shopsim._rules.rng import subkey
from shopsim._rules.shopper.draw_history import ERRAND
from shopsim._rules.shopper.respond import arrive, respond
from shopsim._rules.shopper.utility import alignment, shelf

# Room to work in. Nothing on it outlives a call, except the reply, which the caller reads.
# The records made of readings come first, where they stay aligned.
DESK = record(estimate=ESTIMATE, hunch=HUNCH, tally=TALLY, podium=PODIUM, move=MOVE, reply=REPLY, errand=ERRAND)


@rule
def start(visit: Record, desk: Record, tables: Tables, rules: Record) -> None:
    """Start a visit with the need that it already holds."""
    aisle = tables.aisles[visit.need.aisle]
    arrive(desk.reply, visit.need, visit.talk, aisle, rules)
    blank_notes(visit.notes, aisle, rules)
    take_notes(visit.notes, desk.reply.facts[: desk.reply.count], aisle, tables.listings[shelf(aisle)], rules)
    visit.paid_s = 0.0


@rule
def guess_blind(visit: Record, podium: Record, tables: Tables) -> None:
    """Gain is measured from the winner of the opening podium, with the history ignored."""
    aisle = tables.aisles[visit.need.aisle]
    visit.blind = alignment(visit.need, aisle, tables.truths[aisle.first + podium.first[IGNORED]])


@rule
def step(visit: Record, desk: Record, tables: Tables, rules: Record) -> float:
    """Play the move on the desk. Returns the reward."""
    aisle, talk = tables.aisles[visit.need.aisle], visit.talk
    respond(desk.reply, visit.need, talk, desk.move, aisle, tables.truths[shelf(aisle)], rules)
    take_notes(visit.notes, desk.reply.facts[: desk.reply.count], aisle, tables.listings[shelf(aisle)], rules)
    unpaid_s = talk.effort_s - visit.paid_s
    visit.paid_s = talk.effort_s
    return float(talk.alignment - rules.effort_price * unpaid_s / 60)


@entry
def streamed_task(stream: int, count: int) -> int:
    """The task that a seed brings after `count` others."""
    return subkey(stream, count) >> 32
