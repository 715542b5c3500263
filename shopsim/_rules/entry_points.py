"""The compiled calls behind one visit in Python. Each record arrives as an array of one.

These read hidden state. Those that an agent can reach are in `belief/calls.py` and `observations/encoding_calls.py`.
"""

from shopsim._catalog.layout import NONE, Record, Records, Shop
from shopsim._catalog.world_tables import Tables
from shopsim._rules import episode
from shopsim._rules.belief.blind import blind_guess
from shopsim._rules.codes import BOUGHT
from shopsim._rules.compile import entry
from shopsim._rules.rng import WORDING, subkey
from shopsim._rules.shopper.arrivals import choose_category, draw_task
from shopsim._rules.shopper.complaints import impression
from shopsim._rules.shopper.constraints import broken_constraints, constraints_of, violation
from shopsim._rules.shopper.costs import base_cost_s, extra_cost_s
from shopsim._rules.shopper.disclose import stated_ideal
from shopsim._rules.shopper.draw_history import draw_history, new_history
from shopsim._rules.shopper.need import draw_need, strip_to_usual
from shopsim._rules.shopper.person import archetype_of, forbidden_flags, household_of, lives_alone
from shopsim._rules.shopper.real_people import can_shop
from shopsim._rules.shopper.respond import look
from shopsim._rules.shopper.returning import add_earlier_events, come_back
from shopsim._rules.shopper.utility import alignment, fill_alignments, products_of


@entry
def draw(
    visits: Records, events: Records, causes: Records, task: int, exchanges: Records, tables: Tables, settings: Records
) -> int:
    """Draw a task's need and history. Returns the length of the history."""
    draw_task(visits[0].need, settings[0].split_key, task, tables)
    return new_history(events, exchanges[0].session, causes, visits[0].need, 0, settings[0], tables)


@entry
def draw_return(
    visits: Records,
    events: Records,
    causes: Records,
    gap_days: int,
    exchanges: Records,
    tables: Tables,
    settings: Records,
) -> int:
    """Draw the need and the new events of a return visit, and return how many of those there are.

    The need already has its person, key, category and life.
    """
    need = visits[0].need
    draw_need(need, need.person, need.key, need.category, tables)
    return draw_history(events, exchanges[0].session, causes, need, gap_days, settings[0], tables)


@entry
def pass_time(visits: Records, biographies: Records, tables: Tables, settings: Records) -> None:
    """Add an ended visit to the biography, and give its need the life, the key and the category of the next one."""
    come_back(visits[0], biographies[0], settings[0], tables)


@entry
def join_histories(events: Records, count: int, earlier: Records, biographies: Records) -> int:
    """After `count` new events, put the last purchase and the earlier history. Returns how many events there are."""
    return add_earlier_events(events, count, earlier, biographies[0])


@entry
def category_for(wanted: int, key: int, person: int, last: int, tables: Tables) -> int:
    """The category wanted if this person would come to it, or else another, or in the end that of their last visit."""
    return choose_category(wanted, key, person, last, tables)


@entry
def find_homes(tables: Tables) -> None:
    """Find, for each real person, a category that they can shop in, or NONE."""
    for person in tables.archetypes:
        person.known.home = NONE
        for index in range(len(tables.categories)):
            if can_shop(person, tables.categories[index], tables.truths):
                person.known.home = index
                break


@entry
def start(visits: Records, exchanges: Records, tables: Tables, settings: Records) -> int:
    """Start a visit with the need that it holds. Returns a key for its wording, which is unrelated to the need."""
    episode.start(visits[0], exchanges[0], tables, settings[0])
    return subkey(visits[0].need.person, WORDING)


@entry
def blind_alignment(visits: Records, requests: Records, scratches: Records, tables: Tables, rules: Records) -> float:
    """The alignment that gain is measured from: that of the best guess from the opening request and the priors."""
    need, request = visits[0].need, requests[0].reply
    category, shop = (
        tables.categories[need.category],
        Shop(tables.categories, tables.listings, tables.columns, rules[0]),
    )
    guess = blind_guess(scratches[0], request.facts[: request.count], need.category, shop)
    return alignment(need, category, tables.truths[category.first + guess])


@entry
def step(visits: Records, exchanges: Records, tables: Tables, settings: Records) -> tuple[float, float, int, int, bool]:
    """Play a move. Returns the reward, the effort and refusals so far, any end reason, and whether it was refused."""
    reward, dialogue = episode.step(visits[0], exchanges[0], tables, settings[0].rules), visits[0].dialogue
    return reward, dialogue.effort_s, dialogue.refusals, dialogue.reason, exchanges[0].reply.refused


@entry
def cost_s(moves: Records, extras: int, rules: Records) -> float:
    """What a move of a first visit costs, if the reply has this many extras."""
    return base_cost_s(moves[0], 0, 0, rules[0]) + extra_cost_s(moves[0], extras, rules[0])


@entry
def check_products(broken: Records, need: Record, products: Records, categories: Records) -> None:
    """Fill in, for each product, the set of the need's constraints that it breaks."""
    for index in range(len(products)):
        broken[index] = broken_constraints(constraints_of(need, categories[need.category]), products[index])


@entry
def true_alignments(alignments: Records, visits: Records, tables: Tables) -> None:
    """Fill in the alignment of each product of the visit's category."""
    category = tables.categories[visits[0].need.category]
    fill_alignments(alignments, visits[0].need, category, tables.truths[products_of(category)])


@entry
def usual_self(visits: Records, tables: Tables) -> None:
    """Replace the visit's need with the part of it that lasts."""
    strip_to_usual(visits[0].need, tables)


@entry
def household(visits: Records, tables: Tables) -> tuple[int, bool, int, int]:
    """The shopper's archetype, whether they live alone, all the flags that they forbid, and who is at home."""
    person, later = visits[0].need.person, visits[0].need.life.forbidden
    archetype = archetype_of(person, tables.archetypes)
    forbidden = forbidden_flags(person, archetype) | later
    return archetype.index, lives_alone(person, archetype), forbidden, household_of(person, archetype, later)


@entry
def own_filter(visits: Records, attribute: int, tables: Tables, settings: Records) -> int:
    """The value that the shopper would filter on. It is as often wrong as an answer."""
    need, dialogue = visits[0].need, visits[0].dialogue
    return stated_ideal(need, dialogue, tables.categories[need.category], settings[0].rules, attribute)


@entry
def own_look(visits: Records, index: int, tables: Tables) -> float:
    """The shopper looks at a product unaided. Returns their impression of it, which is 0 if it breaks a rule."""
    need, dialogue, category = visits[0].need, visits[0].dialogue, tables.categories[visits[0].need.category]
    product = tables.truths[category.first + index]
    look(dialogue, category)
    return impression(need, dialogue, category, product, index) if violation(need, category, product) == BOUGHT else 0.0
