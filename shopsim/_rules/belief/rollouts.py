"""Simulating the replies to a move, by running the real rules on shoppers who are drawn from a belief."""

from shopsim._catalog.layout import FLOAT, INT, N_BUDGETS, N_FLAGS, N_LEVELS, NONE, Record, Records, Shop, record
from shopsim._rules import codes
from shopsim._rules.belief.belief_records import EVIDENCE, POSTERIOR, SOFT_EVIDENCE
from shopsim._rules.belief.evidence import add_evidence
from shopsim._rules.belief.mixing import gift_chance, ideal_odds, is_mixed
from shopsim._rules.belief.posterior import update
from shopsim._rules.belief.ranking import score_all
from shopsim._rules.belief.simd.weightings import WEIGHTED, under
from shopsim._rules.belief.soft_evidence import TALLY
from shopsim._rules.bit_sets import has
from shopsim._rules.codes import SHOW
from shopsim._rules.compile import rule
from shopsim._rules.records import DIALOGUE, MOVE, NEED, REPLY
from shopsim._rules.rng import attention_factor, subkey, uniform, weighted
from shopsim._rules.shopper.constraints import require, requirement
from shopsim._rules.shopper.manner import typical_manner
from shopsim._rules.shopper.occasion import draw_occasion
from shopsim._rules.shopper.respond import begin_dialogue, respond
from shopsim._rules.shopper.utility import LIKED_BRAND_WORTH, products_of, set_utility_range
from shopsim._types.catalog import MAX_VALUES

BELIEF = record(
    category=INT,
    evidence=EVIDENCE,
    soft_evidence=SOFT_EVIDENCE,
    tally=TALLY,  # Scratch space for reading the history.
    posterior=POSTERIOR,
    effort_s=FLOAT,  # What the visit has cost so far.
    accepted_s=FLOAT,  # The part of that which the shopper put up with, so a lower bound on their attention.
    refusals=INT,
    ignores_circumstances=INT,  # 1 to make nothing of circumstances, which shows what they are worth.
    said_before=INT,  # The set of topics that they answered in earlier visits.
)
# A shopper drawn from a belief, with their set of unformed preferences. `odds` is scratch space for the draw.
SAMPLED_SHOPPER = record(need=NEED, unformed=INT, attention_s=FLOAT, odds=(FLOAT, MAX_VALUES))
# One reply that a move may get: a hash of its facts, how many of the sampled shoppers gave it, and its cost.
OUTCOME = record(reply=REPLY, signature=INT, shoppers=INT, effort_s=FLOAT)
# The move to try, and scratch space for the shopper's and the agent's state after it.
ROLLOUT = record(move=MOVE, dialogue=DIALOGUE, evidence=EVIDENCE, posterior=POSTERIOR)

_PREFERENCES, _CARES, _LEVEL, _IDEAL, _FORMED, _BUDGET, _BRANDS, _FORBIDDEN, _ATTENTION, _TRUTH = range(100, 110)
_CIRCUMSTANCE, _FOLLOWS, _REQUIRED = range(110, 113)
_ATTENTION_TRIES = 8


@rule
def _sample_preference(shopper: Record, key: int, belief: Record, category: Record, attribute: int) -> None:
    """Draw how much an attribute matters, its ideal, and whether that has formed, given the circumstances."""
    need, evidence, posterior, odds = shopper.need, belief.evidence, belief.posterior, shopper.odds
    number, is_tied = category.settled_by[attribute], is_mixed(evidence, category, attribute)
    if is_tied and uniform(key, _FOLLOWS) < posterior.follows[attribute, need.circumstances[number], WEIGHTED]:
        circumstance = category.circumstances[number]
        for ideal in range(MAX_VALUES):
            is_implied = has(circumstance.implies[need.circumstances[number], attribute], ideal)
            odds[ideal] = (
                under(WEIGHTED, ideal_odds(evidence, belief.soft_evidence, attribute, ideal)) if is_implied else 0.0
            )
        need.level[attribute], need.ideal[attribute] = circumstance.level, weighted(odds, key, _IDEAL)
    else:
        priors = category.free_priors if is_tied else category.priors
        for level in range(N_LEVELS):
            odds[level] = priors.level[attribute, level] * evidence.level_odds[attribute, level] if level else 0.0
        chance = posterior.free_cares[attribute, WEIGHTED] if is_tied else posterior.cares[attribute, WEIGHTED]
        ideals = posterior.free_ideal[attribute] if is_tied else posterior.ideal[attribute]
        cares = uniform(key, _CARES) < chance or has(category.essentials, attribute)
        need.level[attribute] = (
            max(weighted(odds[:N_LEVELS], key, _LEVEL), int(has(category.essentials, attribute))) if cares else 0
        )
        need.ideal[attribute] = weighted(ideals[:, WEIGHTED], key, _IDEAL)
    need.weight[attribute] = category.weight[attribute, need.level[attribute]]
    is_unformed = need.level[attribute] > 0 and uniform(key, _FORMED) >= evidence.formed[attribute]
    shopper.unformed |= int(is_unformed) << attribute


@rule
def _sample_requirements(need: Record, key: int, evidence: Record, category: Record) -> None:
    """Draw which of the sampled preferences are required: the essentials, those stated, and at most one other."""
    required = category.essentials | evidence.required
    for byte in range(category.n_requirable):
        attribute = category.requirable[byte]
        is_possible = need.level[attribute] > 0 and not evidence.not_required & requirement(
            category, attribute, need.ideal[attribute]
        )
        if is_possible and required == category.essentials and uniform(key, byte) < category.priors.required[attribute]:
            required |= 1 << attribute
    require(need, required, category)


@rule
def _sample_constraints(need: Record, key: int, posterior: Record, category: Record) -> None:
    """Draw the budget, the views of brands and the forbidden flags."""
    need.budget = need.avoided = need.liked = need.forbidden = 0
    for level in range(1, N_BUDGETS):
        need.budget += uniform(key, _BUDGET) < posterior.affords[level, WEIGHTED]
    for brand in range(category.n_brands):
        view = uniform(subkey(key, _BRANDS), brand)
        need.avoided |= int(view >= posterior.allows_brand[brand, WEIGHTED]) << brand
        need.liked |= int(view * LIKED_BRAND_WORTH < posterior.brand_bonus[brand, WEIGHTED]) << brand
    need.liked &= ~need.avoided
    for flag in range(N_FLAGS):
        need.forbidden |= int(uniform(subkey(key, _FORBIDDEN), flag) >= posterior.allows_flags[1 << flag]) << flag


@rule
def _sample_attention_s(belief: Record, rules: Record, key: int) -> float:
    """Draw their attention: at least what they have put up with, and not much more once they have refused."""
    if not belief.refusals:
        for attempt in range(_ATTENTION_TRIES):
            attention_s: float = rules.attention_s * attention_factor(key, attempt)
            if attention_s >= belief.accepted_s:
                return attention_s
    return float(belief.accepted_s + uniform(key, _ATTENTION_TRIES) * (rules.first_look_s + rules.complaint_s))


@rule
def sample_shopper(
    shopper: Record, key: int, belief: Record, category: Record, listings: Records, rules: Record
) -> None:
    """Draw a whole shopper from the belief."""
    need = shopper.need
    need.key, shopper.unformed = key, 0
    for number in range(category.n_circumstances):
        chances = belief.posterior.circumstances[number, : category.circumstances[number].n_values, WEIGHTED]
        need.circumstances[number] = weighted(chances, subkey(key, _CIRCUMSTANCE), number)
    for attribute in range(category.n_attributes):
        _sample_preference(shopper, subkey(subkey(key, _PREFERENCES), attribute), belief, category, attribute)
    _sample_constraints(need, key, belief.posterior, category)
    _sample_requirements(need, subkey(key, _REQUIRED), belief.evidence, category)
    shopper.unformed &= ~need.required
    need.occasion = draw_occasion(key) if belief.evidence.occasion == NONE else belief.evidence.occasion
    if need.occasion == codes.GIFT and not gift_chance(belief.evidence):
        need.occasion = codes.OWN_USE
    for number in range(0 if belief.evidence.ignores_circumstances else category.n_circumstances):
        circumstance, value = category.circumstances[number], need.circumstances[number]
        # Their flags agree with their household.
        need.forbidden = need.forbidden & ~circumstance.allows[value] | circumstance.forbids[value] & category.flag_bits
    shopper.attention_s = _sample_attention_s(belief, rules, subkey(key, _ATTENTION))
    set_utility_range(need, category, listings)


@rule
def _sample_truths(products: Records, move: Record, key: int, category: Record, listings: Records) -> None:
    """Draw what the products being shown really are, given that their listings may be wrong."""
    for place in range(move.count):
        index = move.products[place]
        for attribute in range(category.n_attributes):
            odds = category.truth_given[attribute, listings[index].values[attribute]]
            products[index].values[attribute] = weighted(odds, subkey(subkey(key, _TRUTH), index), attribute)


@rule
def _signature(reply: Record) -> int:
    """A hash that is equal for equal replies."""
    signature = int(reply.refused)
    for index in range(reply.count):
        fact = reply.facts[index]
        signature = subkey(subkey(signature, fact.topic << 4 | fact.relation), fact.value + 1 + (fact.strength << 8))
    return signature


@rule
def simulate_replies(
    outcomes: Records,
    scores: Records,
    chances: Records,
    rollout: Record,
    shoppers: Records,
    belief: Record,
    products: Records,
    shop: Shop,
) -> int:
    """Group the shoppers by their reply, and score the listings anew for each reply. Returns the number of replies."""
    category, rules, move = shop.categories[belief.category], shop.rules, rollout.move
    count, dialogue, listings = 0, rollout.dialogue, shop.listings[products_of(category)]
    typical_manner(dialogue.manner, rules)
    # What they add or hedge would multiply the replies, and tells little about which move is best.
    dialogue.manner.volunteers = dialogue.manner.hedges = 0.0
    for index in range(len(shoppers)):
        shopper, reply = shoppers[index], outcomes[count].reply
        begin_dialogue(dialogue, shopper.attention_s, belief.effort_s, shopper.unformed)
        dialogue.said_before = belief.said_before
        for attribute in range(category.n_attributes):
            dialogue.told[attribute] = belief.evidence.told[attribute]
        if move.kind == SHOW:
            _sample_truths(products, move, shopper.need.key, category, listings)
        respond(reply, shopper.need, dialogue, move, category, products, rules)
        signature, same = _signature(reply), 0
        while same < count and outcomes[same].signature != signature:
            same += 1
        if same == count:
            outcomes[same].signature, outcomes[same].shoppers = signature, 0
            outcomes[same].effort_s = dialogue.effort_s - belief.effort_s
            count += 1
        outcomes[same].shoppers += 1

    for index in range(count):
        reply = outcomes[index].reply
        rollout.evidence = belief.evidence
        add_evidence(rollout.evidence, reply.facts[: reply.count], category, listings, rules)
        update(rollout.posterior, rollout.evidence, belief.soft_evidence, category)
        score_all(scores[index], chances[index], rollout.posterior, rollout.evidence, listings)
        if reply.refused and belief.refusals:  # They leave.
            scores[index] = 0.0
            chances[index] = 0.0
    return count
