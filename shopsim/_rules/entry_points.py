"""The calls behind one visit and one belief in Python. Each record arrives as an array of one."""

from shopsim._catalog.layout import NONE, Records
from shopsim._catalog.world_tables import Tables
from shopsim._rules import episode
from shopsim._rules.belief.evidence import add_evidence, clear_evidence
from shopsim._rules.belief.posterior import update
from shopsim._rules.belief.ranking import pick, rank, score_all
from shopsim._rules.belief.rollouts import sample_shopper, simulate_replies
from shopsim._rules.belief.simd.weightings import WEIGHTED
from shopsim._rules.belief.soft_evidence import clear_soft_evidence, cue_weight, read_history, read_terms
from shopsim._rules.codes import BOUGHT
from shopsim._rules.compile import entry
from shopsim._rules.observations.features import observe, study_history
from shopsim._rules.rng import WORDING, subkey
from shopsim._rules.shopper.disclose import impression, stated_ideal
from shopsim._rules.shopper.draw_history import draw_history, first_history, lives_alone
from shopsim._rules.shopper.need import (
    archetype_of,
    choose_category,
    draw_need,
    draw_task,
    forbidden_flags,
    strip_to_usual,
)
from shopsim._rules.shopper.real_people import can_shop
from shopsim._rules.shopper.respond import look
from shopsim._rules.shopper.utility import alignment, products_of, violation


@entry
def draw(
    visits: Records, scratches: Records, events: Records, causes: Records, task: int, tables: Tables, settings: Records
) -> int:
    """Returns the length of the history."""
    visits[0].task = task
    draw_task(visits[0].need, settings[0].split_key, task, tables)
    return first_history(events, scratches[0].session, causes, visits[0].need, settings[0].history_noise, tables)


@entry
def draw_return(
    visits: Records, scratches: Records, events: Records, causes: Records, tables: Tables, settings: Records
) -> None:
    """For a need that already has its person, key, category and life."""
    need = visits[0].need
    draw_need(need, need.person, need.key, need.category, tables)
    draw_history(events, scratches[0].session, causes, need, settings[0].history_noise, tables)


@entry
def category_for(wanted: int, key: int, person: int, tables: Tables) -> int:
    return choose_category(wanted, key, person, tables)


@entry
def find_homes(tables: Tables) -> None:
    """For each real person, a category that they can shop in, or NONE."""
    for person in tables.archetypes:
        person.known.home = NONE
        for index in range(len(tables.categories)):
            if can_shop(person, tables.categories[index], tables.truths):
                person.known.home = index
                break


@entry
def start(visits: Records, scratches: Records, tables: Tables, settings: Records) -> int:
    """Start a visit with the need that it holds. Returns a key for its wording, which is unrelated to the need."""
    visit, scratch, category = visits[0], scratches[0], tables.categories[visits[0].need.category]
    episode.start(visit, scratch, tables, settings[0].rules)
    clear_soft_evidence(scratch.soft_evidence, scratch.tally, category)
    update(scratch.posterior, visit.evidence, scratch.soft_evidence, category)
    rank(
        scratch.top_k,
        scratch.posterior,
        visit.evidence,
        category,
        tables.listings[products_of(category)],
        tables.columns,
    )
    episode.guess_blind(visit, scratch.top_k, tables)
    return subkey(visit.need.person, WORDING)


@entry
def step(visits: Records, scratches: Records, tables: Tables, settings: Records) -> tuple[float, float, int, int, bool]:
    """Returns the reward, the effort and the refusals so far, any reason for ending, and whether this was refused."""
    reward, dialogue = episode.step(visits[0], scratches[0], tables, settings[0].rules), visits[0].dialogue
    return (
        reward,
        float(dialogue.effort_s),
        int(dialogue.refusals),
        int(dialogue.reason),
        bool(scratches[0].reply.refused),
    )


@entry
def weigh_cues(weights: Records, events: Records) -> None:
    for index in range(len(events)):
        weights[index] = cue_weight(events[index])


@entry
def start_belief(
    beliefs: Records,
    tallies: Records,
    events: Records,
    weights: Records,
    terms: Records,
    strengths: Records,
    categories: Records,
    listings: Records,
    rules: Records,
) -> None:
    belief = beliefs[0]
    clear_evidence(belief.evidence, categories[belief.category], rules[0])
    read_history(belief.soft_evidence, tallies[0], events, weights, belief.category, categories, listings)
    read_terms(belief.soft_evidence, terms, strengths, categories[belief.category])


@entry
def learn(
    beliefs: Records,
    top_ks: Records,
    facts: Records,
    scores: Records,
    columns: Records,
    categories: Records,
    listings: Records,
    rules: Records,
) -> int:
    """Take in facts and score the listings. Returns the product to recommend."""
    belief, category = beliefs[0], categories[beliefs[0].category]
    here = listings[products_of(category)]
    add_evidence(belief.evidence, facts, category, here, rules[0])
    update(belief.posterior, belief.evidence, belief.soft_evidence, category)
    score_all(scores, belief.posterior, belief.evidence, here)
    rank(top_ks[0], belief.posterior, belief.evidence, category, here, columns)
    return pick(top_ks[0], WEIGHTED, belief.posterior, belief.evidence, here, rules[0])


@entry
def sample_shoppers(
    shoppers: Records, key: int, beliefs: Records, categories: Records, listings: Records, rules: Records
) -> None:
    category = categories[beliefs[0].category]
    for index in range(len(shoppers)):
        sample_shopper(
            shoppers[index], subkey(key, index), beliefs[0], category, listings[products_of(category)], rules[0]
        )


@entry
def simulate_move(
    outcomes: Records,
    scores: Records,
    scratches: Records,
    shoppers: Records,
    moves: Records,
    beliefs: Records,
    categories: Records,
    listings: Records,
    products: Records,
    rules: Records,
) -> int:
    category = categories[beliefs[0].category]
    here = listings[products_of(category)]
    return simulate_replies(
        outcomes, scores, scratches[0], shoppers, moves[0], beliefs[0], category, here, products, rules[0]
    )


@entry
def encode(
    observations: Records,
    mask: Records,
    caches: Records,
    scratches: Records,
    beliefs: Records,
    steps: int,
    events: Records,
    weights: Records,
    columns: Records,
    categories: Records,
    listings: Records,
    rules: Records,
) -> None:
    belief, scratch = beliefs[0], scratches[0]
    study_history(caches[0], scratch.tally, events, weights, belief.category, categories, listings)
    progress = (belief.effort_s, steps, belief.refusals)
    observe(
        observations[0],
        mask,
        caches[0],
        scratch,
        belief.evidence,
        progress,
        categories[belief.category],
        listings,
        columns,
        rules[0],
    )


@entry
def true_alignments(alignments: Records, visits: Records, tables: Tables) -> None:
    category = tables.categories[visits[0].need.category]
    for index in range(category.count):
        alignments[index] = alignment(visits[0].need, category, tables.truths[category.first + index])


@entry
def usual_self(visits: Records, tables: Tables) -> None:
    strip_to_usual(visits[0].need, tables)


@entry
def household(visits: Records, tables: Tables) -> tuple[int, bool, int]:
    """The shopper's archetype, whether they live alone, and all the flags that they forbid, in any category."""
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
    return stated_ideal(
        visit.need, visit.dialogue, tables.categories[visit.need.category], settings[0].rules, attribute
    )


@entry
def own_look(visits: Records, index: int, tables: Tables) -> float:
    """The shopper looks at a product unaided. Returns their impression of it, which is 0 if it breaks a rule."""
    need, dialogue, category = visits[0].need, visits[0].dialogue, tables.categories[visits[0].need.category]
    product = tables.truths[category.first + index]
    look(dialogue, category)
    return impression(need, dialogue, category, product, index) if violation(need, category, product) == BOUGHT else 0.0
