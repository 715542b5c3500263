"""The calls behind one visit and one belief in Python. Each record arrives as an array of one."""

from shopsim._catalog.layout import NONE, Records
from shopsim._catalog.world_tables import Tables
from shopsim._rules import episode
from shopsim._rules.belief.evidence import blank_notes, take_notes
from shopsim._rules.belief.posterior import update
from shopsim._rules.belief.ranking import pick, rank, score_all
from shopsim._rules.belief.rollouts import foresee, imagine
from shopsim._rules.belief.simd.weightings import WEIGHTED
from shopsim._rules.belief.soft_evidence import cue_weight, no_hunch, read_history, read_terms
from shopsim._rules.codes import BOUGHT
from shopsim._rules.compile import entry
from shopsim._rules.observations.features import observe, study_history
from shopsim._rules.rng import WORDING, subkey
from shopsim._rules.shopper.disclose import impression, stated_ideal
from shopsim._rules.shopper.draw_history import draw_history, first_history, lives_alone
from shopsim._rules.shopper.need import archetype_of, draw_need, draw_task, forbidden_flags, open_aisle, strip_to_usual
from shopsim._rules.shopper.real_people import can_shop
from shopsim._rules.shopper.respond import look
from shopsim._rules.shopper.utility import alignment, objection, shelf


@entry
def draw(
    visits: Records, desks: Records, events: Records, causes: Records, task: int, tables: Tables, settings: Records
) -> int:
    """Returns the length of the history."""
    visits[0].task = task
    draw_task(visits[0].need, settings[0].split_key, task, tables)
    return first_history(events, desks[0].errand, causes, visits[0].need, settings[0].history_noise, tables)


@entry
def draw_return(
    visits: Records, desks: Records, events: Records, causes: Records, tables: Tables, settings: Records
) -> None:
    """For a need that already has its person, key, aisle and life."""
    need = visits[0].need
    draw_need(need, need.person, need.key, need.aisle, tables)
    draw_history(events, desks[0].errand, causes, need, settings[0].history_noise, tables)


@entry
def aisle_for(wanted: int, key: int, person: int, tables: Tables) -> int:
    return open_aisle(wanted, key, person, tables)


@entry
def find_homes(tables: Tables) -> None:
    """For each real person, an aisle that they can shop in, or NONE."""
    for person in tables.archetypes:
        person.known.home = NONE
        for index in range(len(tables.aisles)):
            if can_shop(person, tables.aisles[index], tables.truths):
                person.known.home = index
                break


@entry
def start(visits: Records, desks: Records, tables: Tables, settings: Records) -> int:
    """Start a visit with the need that it holds. Returns a key for its wording, which is unrelated to the need."""
    visit, desk, aisle = visits[0], desks[0], tables.aisles[visits[0].need.aisle]
    episode.start(visit, desk, tables, settings[0].rules)
    no_hunch(desk.hunch, desk.tally, aisle)
    update(desk.estimate, visit.notes, desk.hunch, aisle)
    rank(desk.podium, desk.estimate, visit.notes, aisle, tables.listings[shelf(aisle)], tables.columns)
    episode.guess_blind(visit, desk.podium, tables)
    return subkey(visit.need.person, WORDING)


@entry
def step(visits: Records, desks: Records, tables: Tables, settings: Records) -> tuple[float, float, int, int, bool]:
    """Returns the reward, the effort and the refusals so far, any reason for ending, and whether this was refused."""
    reward, talk = episode.step(visits[0], desks[0], tables, settings[0].rules), visits[0].talk
    return reward, float(talk.effort_s), int(talk.refusals), int(talk.reason), bool(desks[0].reply.refused)


@entry
def weigh_cues(weights: Records, events: Records) -> None:
    for index in range(len(events)):
        weights[index] = cue_weight(events[index])


@entry
def open_mind(
    minds: Records,
    tallies: Records,
    events: Records,
    weights: Records,
    terms: Records,
    strengths: Records,
    aisles: Records,
    listings: Records,
    rules: Records,
) -> None:
    mind = minds[0]
    blank_notes(mind.notes, aisles[mind.aisle], rules[0])
    read_history(mind.hunch, tallies[0], events, weights, mind.aisle, aisles, listings)
    read_terms(mind.hunch, terms, strengths, aisles[mind.aisle])


@entry
def learn(
    minds: Records,
    podiums: Records,
    facts: Records,
    scores: Records,
    columns: Records,
    aisles: Records,
    listings: Records,
    rules: Records,
) -> int:
    """Take in facts and score the listings. Returns the product to recommend."""
    mind, aisle = minds[0], aisles[minds[0].aisle]
    here = listings[shelf(aisle)]
    take_notes(mind.notes, facts, aisle, here, rules[0])
    update(mind.estimate, mind.notes, mind.hunch, aisle)
    score_all(scores, mind.estimate, mind.notes, here)
    rank(podiums[0], mind.estimate, mind.notes, aisle, here, columns)
    return pick(podiums[0], WEIGHTED, mind.estimate, mind.notes, here, rules[0])


@entry
def imagine_shoppers(
    shoppers: Records, key: int, minds: Records, aisles: Records, listings: Records, rules: Records
) -> None:
    aisle = aisles[minds[0].aisle]
    for index in range(len(shoppers)):
        imagine(shoppers[index], subkey(key, index), minds[0], aisle, listings[shelf(aisle)], rules[0])


@entry
def foresee_replies(
    outcomes: Records,
    scores: Records,
    sketches: Records,
    shoppers: Records,
    moves: Records,
    minds: Records,
    aisles: Records,
    listings: Records,
    products: Records,
    rules: Records,
) -> int:
    aisle = aisles[minds[0].aisle]
    here = listings[shelf(aisle)]
    return foresee(outcomes, scores, sketches[0], shoppers, moves[0], minds[0], aisle, here, products, rules[0])


@entry
def encode(
    observations: Records,
    mask: Records,
    outlooks: Records,
    desks: Records,
    minds: Records,
    steps: int,
    events: Records,
    weights: Records,
    columns: Records,
    aisles: Records,
    listings: Records,
    rules: Records,
) -> None:
    mind, desk = minds[0], desks[0]
    study_history(outlooks[0], desk.tally, events, weights, mind.aisle, aisles, listings)
    progress = (mind.effort_s, steps, mind.refusals)
    observe(
        observations[0], mask, outlooks[0], desk, mind.notes, progress, aisles[mind.aisle], listings, columns, rules[0]
    )


@entry
def true_alignments(alignments: Records, visits: Records, tables: Tables) -> None:
    aisle = tables.aisles[visits[0].need.aisle]
    for index in range(aisle.count):
        alignments[index] = alignment(visits[0].need, aisle, tables.truths[aisle.first + index])


@entry
def usual_self(visits: Records, tables: Tables) -> None:
    strip_to_usual(visits[0].need, tables)


@entry
def household(visits: Records, tables: Tables) -> tuple[int, bool, int]:
    """The shopper's archetype, whether they live alone, and all the flags that they forbid, in any aisle."""
    person = visits[0].need.person
    archetype = archetype_of(person, tables.archetypes)
    return (
        archetype.index,
        lives_alone(person, archetype),
        forbidden_flags(person, archetype) | visits[0].need.life.forbidden,
    )


@entry
def own_filter(visits: Records, attribute: int, tables: Tables, settings: Records) -> int:
    """The value that the shopper would filter on. It is as often wrong as an answer."""
    visit = visits[0]
    return stated_ideal(visit.need, visit.talk, tables.aisles[visit.need.aisle], settings[0].rules, attribute)


@entry
def own_look(visits: Records, index: int, tables: Tables) -> float:
    """The shopper looks at a product unaided. Returns their impression of it, which is 0 if it breaks a rule."""
    need, talk, aisle = visits[0].need, visits[0].talk, tables.aisles[visits[0].need.aisle]
    product = tables.truths[aisle.first + index]
    look(talk, aisle)
    return impression(need, talk, aisle, product, index) if objection(need, aisle, product) == BOUGHT else 0.0
