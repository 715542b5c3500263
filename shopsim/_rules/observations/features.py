"""The numeric environment's observation, shortlist and mask, and the move that each action stands for."""

import numpy as np

from shopsim._catalog.layout import CREDENCE, EXPERIENCE, GLANCE_S, INT, NONE, Record, Records, Shop, record
from shopsim._rules import codes
from shopsim._rules.belief.belief_records import EVIDENCE, POSTERIOR, SOFT_EVIDENCE
from shopsim._rules.belief.event_weights import OLD_DAYS, RECENT_DAYS, cue_weight, weigh_order
from shopsim._rules.belief.posterior import meets, update
from shopsim._rules.belief.ranking import TOP_K, pick, rank, score
from shopsim._rules.belief.simd.weightings import (
    IGNORED,
    UNWEIGHTED,
    WEIGHTED,
    PerWeighting,
    each,
    greater,
    load,
    under,
)
from shopsim._rules.belief.soft_evidence import TALLY, read_history, typical_price
from shopsim._rules.bit_sets import has, size
from shopsim._rules.compile import rule
from shopsim._rules.shopper.utility import products_of
from shopsim._rules.shown_products import verdict_on
from shopsim._types.catalog import GENERAL_TOPICS, MAX_ATTRIBUTES, MAX_CIRCUMSTANCES, MAX_VALUES

# The first three are ranked with the history weighed by its cues. `best` is the one to recommend, shown or not.
SLOTS = ("best", "unseen", "second_unseen", "unweighted_history", "no_history")
BEST, UNSEEN, SECOND_UNSEEN, UNWEIGHTED_HISTORY, NO_HISTORY = range(len(SLOTS))

ACTION_NAMES = (
    *(f"ask_attribute_{slot}" for slot in range(MAX_ATTRIBUTES)),
    *(f"ask_{topic}" for topic in GENERAL_TOPICS),
    "explain",
    *(f"show_{slot}" for slot in SLOTS),
    *(f"recommend_{slot}" for slot in SLOTS),
    # Version 0 ends here.
    *(f"ask_circumstance_{number}" for number in range(MAX_CIRCUMSTANCES)),
    "explain_topic",
)
N_ACTIONS = len(ACTION_NAMES)
EXPLAIN_ACTION = codes.N_TOPICS
FIRST_SHOW = EXPLAIN_ACTION + 1
FIRST_RECOMMEND = FIRST_SHOW + len(SLOTS)
FIRST_CIRCUMSTANCE_ACTION = FIRST_RECOMMEND + len(SLOTS)
EXPLAIN_TOPIC_ACTION = FIRST_CIRCUMSTANCE_ACTION + MAX_CIRCUMSTANCES

LONGEST_EFFORT_S = 300.0


def _features(*names: str) -> np.dtype[np.record]:
    return record(**dict.fromkeys(names, np.float32))


_ATTRIBUTE = _features(
    *("exists", "experience", "credence", "answered", "formed"),
    *("weight", "certainty", "shortfall", "history", "cued_history"),
)
_PRODUCT = _features("score", "score_unweighted", "score_no_history", "price_rank", "shown", "verdict")
_RISK = _features("budget", "brand", "household", "ethics")
_CUES = _features("events", "recent", "old", "glances", "gifts", "shared_device", "returns", "price", "cued_price")
_VISIT = _features("effort", "steps_left", "impatient", "explained", "shown", "gift")
OBSERVATION = record(
    attribute=(_ATTRIBUTE, MAX_ATTRIBUTES),
    answered=_features(*GENERAL_TOPICS),
    risk=_RISK,
    shortlist=(_PRODUCT, len(SLOTS)),
    history=_CUES,
    visit=_VISIT,
    # Version 0 ends here.
    wish=(_features("essential", "risk", "wondered", "hedged"), MAX_ATTRIBUTES),  # In the order of `attribute`.
    circumstance=(_features("exists", "answered", "certainty", "stake"), MAX_CIRCUMSTANCES),
    shopper=_features("told", "unsure"),  # How many attributes they have told and could not tell, which hints at style.
)

# What the numeric environment keeps of a visit between steps, all of it public.
OBSERVATION_CACHE = record(
    soft_evidence=SOFT_EVIDENCE,  # From the history, which is read once.
    evidence=EVIDENCE,
    category=INT,
    strength=(np.float32, MAX_ATTRIBUTES),  # How strongly the history favors some value of each attribute.
    cued_strength=(np.float32, MAX_ATTRIBUTES),  # The same, with events weighed by their cues.
    cues=_CUES,
    topic_to_explain=INT,  # The attribute that the action `explain_topic` is about, or NONE.
    shortlist=(INT, len(SLOTS)),  # The product in each of SLOTS.
)
# Scratch space for observing. Nothing in it outlives a call.
SCRATCH = record(posterior=POSTERIOR, soft_evidence=SOFT_EVIDENCE, tally=TALLY, top_k=TOP_K)


@rule
def _largest(per_value: Records, count: int) -> PerWeighting:
    """The largest of the first `count` values."""
    largest = each(0.0)
    for value in range(count):
        largest = greater(largest, load(per_value[value]))
    return largest


@rule
def _count_cues(cues: Record, events: Records, category_index: int) -> None:
    """Fill in the share of the whole history that is in the visit's category and has each cue."""
    here = recent = old = glances = gifts = shared_device = returns = 0
    for index in range(len(events)):
        event = events[index]
        counts = event.category == category_index
        here += counts
        recent += counts & (event.days_ago <= RECENT_DAYS)
        old += counts & (event.days_ago > OLD_DAYS)
        glances += counts & (event.dwell_s < GLANCE_S)
        gifts += counts & event.gift
        shared_device += counts & event.shared_device
        returns += counts & (event.kind == codes.RETURNED)
    share = 1 / max(len(events), 1)
    cues.events, cues.recent, cues.old, cues.glances = here * share, recent * share, old * share, glances * share
    cues.gifts, cues.shared_device, cues.returns = gifts * share, shared_device * share, returns * share


@rule
def study_history(cache: Record, tally: Record, events: Records, weights: Records, shop: Shop) -> None:
    """Boil a visit's history down to soft evidence and features. `weights` is scratch space, a row for each event."""
    category = shop.categories[cache.category]
    for index in range(len(events)):
        weights[index, WEIGHTED], weights[index, UNWEIGHTED] = cue_weight(events[index]), 1.0
    if shop.rules.revisits:
        weigh_order(weights[:, WEIGHTED], events, cache.category, tally.order)
    read_history(cache.soft_evidence, tally, events, weights, cache.category, shop)
    for attribute in range(category.n_attributes):
        strength = 1 - 1 / greater(_largest(cache.soft_evidence.ideal[attribute], category.n_values[attribute]), 1.0)
        cache.strength[attribute] = under(UNWEIGHTED, strength)
        cache.cued_strength[attribute] = under(WEIGHTED, strength)
    price = typical_price(tally)
    cache.cues.price, cache.cues.cued_price = under(UNWEIGHTED, price), under(WEIGHTED, price)
    _count_cues(cache.cues, events, cache.category)


@rule
def _describe_attributes(
    observation: Record, cache: Record, posterior: Record, evidence: Record, category: Record, best: Record
) -> None:
    """Fill in the attributes' features, in order of importance. `shortfall` is what the best product may miss."""
    for slot in range(category.n_attributes):
        attribute, features = category.by_importance[slot], observation.attribute[slot]
        features.exists = 1.0
        features.experience = category.kind[attribute] == EXPERIENCE
        features.credence = category.kind[attribute] == CREDENCE
        features.answered = has(evidence.answered, attribute)
        features.formed = evidence.formed[attribute]
        features.weight = min(2 * posterior.weight[attribute, WEIGHTED], 1.0)
        features.certainty = min(
            under(WEIGHTED, _largest(posterior.ideal[attribute], category.n_values[attribute])), 1.0
        )
        shortfall = posterior.weight[attribute, WEIGHTED] - posterior.worth[attribute, best.values[attribute], WEIGHTED]
        features.shortfall = min(max(4 * shortfall, 0.0), 1.0)
        features.history = cache.strength[attribute]
        features.cued_history = cache.cued_strength[attribute]


@rule
def _describe_constraints(observation: Record, posterior: Record, evidence: Record, best: Record) -> None:
    """Fill in which general topics are answered, and the risk that the best product breaks each constraint."""
    answered, risk = observation.answered, observation.risk
    answered.budget, answered.brand = has(evidence.answered, codes.BUDGET), has(evidence.answered, codes.BRAND)
    answered.household, answered.ethics = has(evidence.answered, codes.HOUSEHOLD), has(evidence.answered, codes.ETHICS)
    answered.occasion, answered.priorities = (
        has(evidence.answered, codes.OCCASION),
        has(evidence.answered, codes.PRIORITIES),
    )
    risk.budget = 1 - posterior.affords[best.budget_level, WEIGHTED]
    risk.brand = 1 - posterior.allows_brand[best.brand, WEIGHTED]
    risk.household = 1 - posterior.allows_flags[best.flag_bits & codes.HOUSEHOLD_BITS]
    risk.ethics = 1 - posterior.allows_flags[best.flag_bits & codes.ETHICS_BITS]


@rule
def _describe_needs(observation: Record, posterior: Record, evidence: Record, category: Record, best: Record) -> None:
    """Fill in the features of requirements and circumstances. `risk` is the chance that the best product misses one."""
    for slot in range(category.n_attributes):
        attribute, features = category.by_importance[slot], observation.wish[slot]
        byte = category.byte_of[attribute]
        features.essential = has(category.essentials, attribute)
        features.wondered, features.hedged = has(evidence.wondered, attribute), has(evidence.hedged, attribute)
        if byte != NONE and has(posterior.at_risk, byte):
            features.risk = 1 - under(WEIGHTED, meets(posterior, byte, best.misses >> MAX_VALUES * byte))
        observation.shopper.told += (evidence.told[attribute] != NONE) / 16
        if category.settled_by[attribute] != NONE:
            observation.circumstance[category.settled_by[attribute]].stake += observation.attribute[slot].shortfall / 4
    observation.shopper.unsure = size(evidence.unsure) / 16
    for number in range(category.n_circumstances):
        features, chances = observation.circumstance[number], posterior.circumstances[number]
        features.exists, features.answered = 1.0, has(evidence.answered, codes.FIRST_CIRCUMSTANCE + number)
        features.certainty = min(under(WEIGHTED, _largest(chances, category.circumstances[number].n_values)), 1.0)
        features.stake = min(features.stake, 1.0)


@rule
def _topic_to_explain(posterior: Record, evidence: Record, category: Record) -> int:
    """The weightiest attribute that they wondered or were unsure about, and that explaining would form, or NONE."""
    topic, weight = NONE, 0.0
    for attribute in range(category.n_attributes):
        is_open = has(evidence.unsure, attribute) and evidence.told[attribute] == NONE
        if is_open and category.kind[attribute] != EXPERIENCE and posterior.weight[attribute, WEIGHTED] > weight:
            topic, weight = attribute, posterior.weight[attribute, WEIGHTED]
    return topic


@rule
def _write_mask(mask: Records, cache: Record, evidence: Record, category: Record) -> None:
    """Mask the attribute slots that the category lacks, and the moves that could only repeat a reply."""
    for topic in range(codes.N_TOPICS):
        asked = category.by_importance[topic] if topic < MAX_ATTRIBUTES else topic
        mask[topic] = asked != NONE and not has(evidence.answered, asked)
    mask[EXPLAIN_ACTION] = not has(evidence.answered, codes.GUIDE)
    for slot in range(len(SLOTS)):
        mask[FIRST_SHOW + slot] = verdict_on(evidence.seen, cache.shortlist[slot]) == NONE
        mask[FIRST_RECOMMEND + slot] = True
    for number in range(MAX_CIRCUMSTANCES):
        is_open = number < category.n_circumstances and not has(evidence.answered, codes.FIRST_CIRCUMSTANCE + number)
        mask[FIRST_CIRCUMSTANCE_ACTION + number] = is_open
    mask[EXPLAIN_TOPIC_ACTION] = cache.topic_to_explain != NONE


@rule
def _refresh_shortlist(cache: Record, scratch: Record, shop: Shop) -> None:
    """Update the posterior in `scratch`, and rank by it. The last shortlist gives the ranker a head start."""
    category, evidence, shortlist = shop.categories[cache.category], cache.evidence, cache.shortlist
    listings, posterior, top_k = shop.listings[products_of(category)], scratch.posterior, scratch.top_k
    update(posterior, evidence, cache.soft_evidence, category)
    top_k.second, top_k.first[WEIGHTED] = shortlist[SECOND_UNSEEN], shortlist[UNSEEN]
    top_k.first[UNWEIGHTED], top_k.first[IGNORED] = shortlist[UNWEIGHTED_HISTORY], shortlist[NO_HISTORY]
    rank(top_k, posterior, evidence, category, shop)
    shortlist[UNSEEN], shortlist[SECOND_UNSEEN] = top_k.first[WEIGHTED], top_k.second
    for slot, weighting in ((BEST, WEIGHTED), (UNWEIGHTED_HISTORY, UNWEIGHTED), (NO_HISTORY, IGNORED)):
        unseen, unseen_score = top_k.first[weighting], top_k.first_score[weighting]
        shortlist[slot] = pick(unseen, unseen_score, weighting, posterior, evidence, listings, shop.rules)


@rule
def observe(
    observation: Record, mask: Records, cache: Record, scratch: Record, progress: tuple[float, int, int], shop: Shop
) -> None:
    """Refresh the shortlist, and fill a zeroed observation. `progress` is (effort in seconds, steps, refusals)."""
    category, evidence, shortlist = shop.categories[cache.category], cache.evidence, cache.shortlist
    listings, posterior, rules = shop.listings[products_of(category)], scratch.posterior, shop.rules
    _refresh_shortlist(cache, scratch, shop)
    for slot in range(len(SLOTS)):
        index, features = shortlist[slot], observation.shortlist[slot]
        scores = score(posterior, evidence, listings, index)
        features.score, features.score_unweighted = under(WEIGHTED, scores), under(UNWEIGHTED, scores)
        features.score_no_history = under(IGNORED, scores)
        features.price_rank = listings[index].price_rank
        verdict = verdict_on(evidence.seen, index)
        features.shown, features.verdict = verdict != NONE, max(verdict, 0) / codes.GREAT
    best = listings[shortlist[BEST]]
    _describe_attributes(observation, cache, posterior, evidence, category, best)
    _describe_constraints(observation, posterior, evidence, best)
    observation.history, cache.topic_to_explain = cache.cues, NONE
    if category.fewest_wishes:  # As in every category of a version with needs.
        _describe_needs(observation, posterior, evidence, category, best)
        cache.topic_to_explain = _topic_to_explain(posterior, evidence, category)

    effort_s, steps, refusals = progress
    visit = observation.visit
    visit.effort = min(effort_s / LONGEST_EFFORT_S, 1.0)
    visit.steps_left = 1 - steps / rules.max_steps
    visit.impatient, visit.explained = refusals > 0, has(evidence.answered, codes.GUIDE)
    visit.shown, visit.gift = evidence.seen.count > 0, evidence.occasion == codes.GIFT
    _write_mask(mask, cache, evidence, category)


@rule
def choose_move(move: Record, action: int, mask: Records, cache: Record, category: Record) -> None:
    """The move that an action stands for. A masked or out-of-range one only uses up a step."""
    move.words, move.count, move.topics = 0, 1, 0
    if action < 0 or action >= N_ACTIONS or not mask[action]:
        move.kind = codes.FREE
    elif action < EXPLAIN_ACTION:
        move.kind, move.topics = codes.ASK, 1 << (category.by_importance[action] if action < MAX_ATTRIBUTES else action)
    elif action == EXPLAIN_ACTION:
        move.kind = codes.EXPLAIN
    elif action == EXPLAIN_TOPIC_ACTION:
        move.kind, move.topics = codes.EXPLAIN, 1 << cache.topic_to_explain
    elif action >= FIRST_CIRCUMSTANCE_ACTION:
        move.kind, move.topics = codes.ASK, 1 << (codes.FIRST_CIRCUMSTANCE + action - FIRST_CIRCUMSTANCE_ACTION)
    else:
        move.kind = codes.SHOW if action < FIRST_RECOMMEND else codes.RECOMMEND
        move.products[0] = cache.shortlist[(action - FIRST_SHOW) % len(SLOTS)]
