"""An episode from start to finish. Every environment goes through `start` and `step`."""

from shopsim._rules.belief import best_unseen, update
from shopsim._rules.chance import subkey
from shopsim._rules.compile import entry, rule
from shopsim._rules.hunch import TALLY, no_hunch
from shopsim._rules.notes import blank_notes, take_notes
from shopsim._rules.respond import arrive, respond
from shopsim._rules.state import ESTIMATE, HUNCH, MOVE, REPLY
from shopsim._rules.utility import alignment, shelf
from shopsim._world.layout import Record, Tables, record

# Room to work in. Nothing on it outlives a call, except the reply, which the caller reads.
DESK = record(move=MOVE, reply=REPLY, estimates=(ESTIMATE, 3), no_hunch=HUNCH, tally=TALLY)


@rule
def start(visit: Record, desk: Record, tables: Tables, rules: Record) -> None:
    """Start a visit with the need that it already holds."""
    aisle = tables.aisles[visit.need.aisle]
    listings = tables.listings[shelf(aisle)]
    arrive(desk.reply, visit.need, visit.talk, aisle, rules)
    blank_notes(visit.notes, aisle, rules)
    take_notes(visit.notes, desk.reply.facts[: desk.reply.count], aisle, listings, rules)
    no_hunch(desk.no_hunch)
    update(desk.estimates[0], visit.notes, desk.no_hunch, aisle)
    blind_guess, _ = best_unseen(desk.estimates[0], visit.notes, aisle, listings)
    visit.blind = alignment(visit.need, aisle, tables.truths[shelf(aisle)][blind_guess])
    visit.paid_s = 0.0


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
