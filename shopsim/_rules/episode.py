"""An episode from start to finish. Every environment goes through `start` and `step`, which use no belief or ranker."""

from shopsim._catalog.layout import Record, record
from shopsim._catalog.world_tables import Tables
from shopsim._rules.compile import entry, rule
from shopsim._rules.records import MOVE, REPLY
from shopsim._rules.rng import subkey
from shopsim._rules.shopper.respond import arrive, respond
from shopsim._rules.shopper.sessions import SESSION
from shopsim._rules.shopper.utility import products_of

# The caller writes the move and reads the reply. The session is scratch space for drawing a history.
EXCHANGE = record(move=MOVE, reply=REPLY, session=SESSION)


@rule
def start(visit: Record, exchange: Record, tables: Tables, settings: Record) -> None:
    """Start a visit with the need that it already holds. The opening request becomes the exchange's reply."""
    arrive(exchange.reply, visit.need, visit.dialogue, tables.categories[visit.need.category], settings)
    visit.paid_s = 0.0


@rule
def step(visit: Record, exchange: Record, tables: Tables, rules: Record) -> float:
    """Play the exchange's move, and return the reward: any alignment won, less the price of the effort spent."""
    category, dialogue = tables.categories[visit.need.category], visit.dialogue
    respond(exchange.reply, visit.need, dialogue, exchange.move, category, tables.truths[products_of(category)], rules)
    unpaid_s = dialogue.effort_s - visit.paid_s
    visit.paid_s = dialogue.effort_s
    return float(dialogue.alignment - rules.effort_price * unpaid_s / 60)


@entry
def streamed_task(stream: int, count: int) -> int:
    """The task that a seed brings after `count` others."""
    return subkey(stream, count) >> 32
