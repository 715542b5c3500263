"""The compiled calls behind `shopsim.Belief`. Each record arrives from Python as an array of one."""

from shopsim._catalog.layout import NONE, Records, Shop
from shopsim._rules.belief.event_weights import cue_weight, weigh_order
from shopsim._rules.belief.evidence import add_evidence, clear_evidence
from shopsim._rules.belief.posterior import update
from shopsim._rules.belief.ranking import pick, score_all
from shopsim._rules.belief.rollouts import sample_shopper, simulate_replies
from shopsim._rules.belief.simd.weightings import WEIGHTED
from shopsim._rules.belief.soft_evidence import read_history, read_terms
from shopsim._rules.compile import entry
from shopsim._rules.rng import subkey
from shopsim._rules.shopper.utility import products_of
from shopsim._rules.shown_products import verdict_on


@entry
def weigh_events(weights: Records, events: Records, category: int, orders: Records) -> None:
    """Fill in how far to trust each event. Their order counts too, unless `orders` is empty."""
    for index in range(len(events)):
        weights[index] = cue_weight(events[index])
    if len(orders):
        weigh_order(weights, events, category, orders[0])


@entry
def start(beliefs: Records, events: Records, weights: Records, terms: Records, strengths: Records, shop: Shop) -> None:
    """Start a belief with no facts, from a weighted history and the agent's guesses with their strengths."""
    belief, category = beliefs[0], shop.categories[beliefs[0].category]
    clear_evidence(belief.evidence, category, shop.rules)
    belief.evidence.ignores_circumstances = belief.ignores_circumstances
    read_history(belief.soft_evidence, belief.tally, events, weights, belief.category, shop)
    read_terms(belief.soft_evidence, terms, strengths, category)


@entry
def learn(beliefs: Records, facts: Records, scores: Records, chances: Records, shop: Shop) -> int:
    """Take in facts and score the category's listings. Returns the product to recommend."""
    belief, category = beliefs[0], shop.categories[beliefs[0].category]
    listings, evidence = shop.listings[products_of(category)], belief.evidence
    add_evidence(evidence, facts, category, listings, shop.rules)
    update(belief.posterior, evidence, belief.soft_evidence, category)
    score_all(scores, chances, belief.posterior, evidence, listings)
    unseen, unseen_score = 0, -1.0
    for index in range(len(scores)):
        if scores[index] > unseen_score and verdict_on(evidence.seen, index) == NONE:
            unseen, unseen_score = index, scores[index]
    return pick(unseen, unseen_score, WEIGHTED, belief.posterior, evidence, listings, shop.rules)


@entry
def sample_shoppers(shoppers: Records, key: int, beliefs: Records, shop: Shop) -> None:
    """Fill `shoppers` with needs that are drawn from the belief."""
    category = shop.categories[beliefs[0].category]
    listings = shop.listings[products_of(category)]
    for index in range(len(shoppers)):
        sample_shopper(shoppers[index], subkey(key, index), beliefs[0], category, listings, shop.rules)


@entry
def simulate(
    outcomes: Records,
    scores: Records,
    chances: Records,
    rollouts: Records,
    shoppers: Records,
    beliefs: Records,
    products: Records,
    shop: Shop,
) -> int:
    """Play the rollout's move with each of the shoppers. Returns how many different replies they gave."""
    return simulate_replies(outcomes, scores, chances, rollouts[0], shoppers, beliefs[0], products, shop)
