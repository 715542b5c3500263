"""An episode from start to finish. Every environment goes through `start` and `step`."""

from shopsim._catalog.layout import Record, record
from shopsim._catalog.world_tables import Tables
from shopsim._rules.belief.evidence import add_evidence, clear_evidence
from shopsim._rules.belief.ranking import TOP_K
from shopsim._rules.belief.simd.weightings import IGNORED
from shopsim._rules.belief.soft_evidence import TALLY
from shopsim._rules.compile import entry, rule
from shopsim._rules.records import MOVE, POSTERIOR, REPLY, SOFT_EVIDENCE
from shopsim._rules.rng import subkey
from shopsim._rules.shopper.draw_history import SESSION
from shopsim._rules.shopper.respond import arrive, respond
from shopsim._rules.shopper.utility import alignment, products_of

# Room to work in. Nothing on it outlives a call, except the reply, which the caller reads.
# The records made of readings come first, where they stay aligned.
SCRATCH = record(
    posterior=POSTERIOR, soft_evidence=SOFT_EVIDENCE, tally=TALLY, top_k=TOP_K, move=MOVE, reply=REPLY, session=SESSION
)


@rule
def start(visit: Record, scratch: Record, tables: Tables, rules: Record) -> None:
    """Start a visit with the need that it already holds."""
    category = tables.categories[visit.need.category]
    arrive(scratch.reply, visit.need, visit.dialogue, category, rules)
    clear_evidence(visit.evidence, category, rules)
    add_evidence(
        visit.evidence,
        scratch.reply.facts[: scratch.reply.count],
        category,
        tables.listings[products_of(category)],
        rules,
    )
    visit.paid_s = 0.0


@rule
def guess_blind(visit: Record, top_k: Record, tables: Tables) -> None:
    """Gain is measured from the winner of the opening top k, with the history ignored."""
    category = tables.categories[visit.need.category]
    visit.blind = alignment(visit.need, category, tables.truths[category.first + top_k.first[IGNORED]])


@rule
def step(visit: Record, scratch: Record, tables: Tables, rules: Record) -> float:
    """Play the move on the desk. Returns the reward."""
    category, dialogue = tables.categories[visit.need.category], visit.dialogue
    respond(scratch.reply, visit.need, dialogue, scratch.move, category, tables.truths[products_of(category)], rules)
    add_evidence(
        visit.evidence,
        scratch.reply.facts[: scratch.reply.count],
        category,
        tables.listings[products_of(category)],
        rules,
    )
    unpaid_s = dialogue.effort_s - visit.paid_s
    visit.paid_s = dialogue.effort_s
    return float(dialogue.alignment - rules.effort_price * unpaid_s / 60)


@entry
def streamed_task(stream: int, count: int) -> int:
    """The task that a seed brings after `count` others."""
    return subkey(stream, count) >> 32
