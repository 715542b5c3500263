"""The raw environment's observation, and the move that each of its actions stands for.

Every array is a table of whole numbers with a row for each event or fact. Rows that are not in use hold NONE.
"""

from shopsim._catalog.layout import EXPERIENCE, NONE, Record, Records
from shopsim._rules import codes
from shopsim._rules.belief.soft_evidence import budget_level_for
from shopsim._rules.bit_sets import whole
from shopsim._rules.compile import rule
from shopsim._types.catalog import GENERAL_TOPICS, MAX_ATTRIBUTES, MAX_CIRCUMSTANCES

EVENT_COLUMNS = (
    *("kind", "category", "product", "attribute", "value"),
    *("days_ago", "dwell_s", "channel", "gift", "shared_device"),
)
FACT_COLUMNS = ("step", "topic", "relation", "value", "product", "strength", "hedged")
STATUS_COLUMNS = ("effort_s", "steps_left", "impatient", "voice", "visit", "last_category")
FACT_ROWS, PARTING_ROWS = 48, 8

# Up to `recommend`, a move has the number of the topic that its reply is about.
MOVE_NAMES = (
    *(f"ask_attribute_{attribute}" for attribute in range(MAX_ATTRIBUTES)),
    *(f"ask_{topic}" for topic in GENERAL_TOPICS),
    "explain",
    "show",
    *(f"ask_circumstance_{number}" for number in range(MAX_CIRCUMSTANCES)),
    "recommend",
    *(f"explain_attribute_{attribute}" for attribute in range(MAX_ATTRIBUTES)),
)
N_MOVES = len(MOVE_NAMES)
EXPLAIN_MOVE, SHOW_MOVE, RECOMMEND_MOVE, FIRST_EXPLAIN_ATTRIBUTE = map(
    MOVE_NAMES.index, ("explain", "show", "recommend", "explain_attribute_0")
)
_PLACES = 1 << 16  # More than the events of any history.


@rule
def _sort_days(days: Records, events: Records) -> int:
    """Fill `days` with each run of events of one day, oldest first, as its age and its place. Returns how many."""
    count = 0
    for index in range(len(events)):
        if not index or events[index].days_ago != events[index - 1].days_ago:
            day, place = index - whole(events[index].days_ago) * _PLACES, count
            while place and days[place - 1] > day:
                days[place], place = days[place - 1], place - 1
            days[place], count = day, count + 1
    return count


@rule
def write_history(rows: Records, events: Records, days: Records, categories: Records) -> None:
    """Write the events in order of date. `days` is scratch space, with a whole number for each."""
    row = 0
    for run in range(_sort_days(days, events)):
        index = days[run] & _PLACES - 1
        days_ago = events[index].days_ago
        while index < len(events) and events[index].days_ago == days_ago:
            event = events[index]
            product = NONE if event.product == NONE else event.product - categories[event.category].first
            rows[row, 0], rows[row, 1], rows[row, 2] = event.kind, event.category, product
            rows[row, 3], rows[row, 4], rows[row, 5] = event.attribute, event.value, days_ago
            rows[row, 6], rows[row, 7] = event.dwell_s, event.channel
            rows[row, 8], rows[row, 9] = event.gift, event.shared_device
            index, row = index + 1, row + 1
    clear_rows(rows, row, len(rows))


@rule
def clear_rows(rows: Records, start: int, end: int) -> None:
    for row in range(start, end):
        for column in range(rows.shape[1]):
            rows[row, column] = NONE


@rule
def add_facts(rows: Records, count: int, facts: Records, step: int, category: Record) -> int:
    """Write the facts of a step after the first `count` rows. Returns how many rows are then in use.

    When the rows run out, the oldest fact makes room. An amount of money is given as the budget level that covers it.
    """
    for index in range(len(facts)):
        if count == len(rows):
            count -= 1
            for row in range(count):
                for column in range(rows.shape[1]):
                    rows[row, column] = rows[row + 1, column]
        fact = facts[index]
        value = budget_level_for(category, fact.value) if fact.topic == codes.BUDGET else fact.value
        rows[count, 0], rows[count, 1], rows[count, 2], rows[count, 3] = step, fact.topic, fact.relation, value
        rows[count, 4], rows[count, 5], rows[count, 6] = fact.product, fact.strength, fact.hedged
        count += 1
    return count


@rule
def is_possible(move: int, category: Record) -> bool:
    """Whether the category has what the move is about."""
    if move < 0 or move >= FIRST_EXPLAIN_ATTRIBUTE:
        attribute = move - FIRST_EXPLAIN_ATTRIBUTE
        return bool(0 <= attribute < category.n_attributes and category.kind[attribute] != EXPERIENCE)
    if codes.FIRST_CIRCUMSTANCE <= move < RECOMMEND_MOVE:
        return bool(move - codes.FIRST_CIRCUMSTANCE < category.n_circumstances)
    return bool(move < category.n_attributes or move >= MAX_ATTRIBUTES)


@rule
def choose_raw_move(move: Record, action: int, product: int, category: Record) -> None:
    """The move that an action stands for. A masked one, or one with no such product, only uses up a step."""
    move.words, move.count, move.topics, move.products[0] = 0, 1, 0, product
    takes_a_product = action in (SHOW_MOVE, RECOMMEND_MOVE)
    if not is_possible(action, category) or (takes_a_product and not 0 <= product < category.count):
        move.kind = codes.FREE
    elif takes_a_product:
        move.kind = codes.SHOW if action == SHOW_MOVE else codes.RECOMMEND
    elif action == EXPLAIN_MOVE:
        move.kind = codes.EXPLAIN
    elif action >= FIRST_EXPLAIN_ATTRIBUTE:
        move.kind, move.topics = codes.EXPLAIN, 1 << action - FIRST_EXPLAIN_ATTRIBUTE
    else:
        move.kind, move.topics = codes.ASK, 1 << action
