"""The numeric environment's observation, shortlist and mask. It reads nothing hidden."""

import numpy as np

from shopsim._catalog.layout import CREDENCE, EXPERIENCE, GLANCE_S, INT, NONE, Record, Records, record
from shopsim._rules.belief.posterior import update
from shopsim._rules.belief.ranking import pick, rank, score
from shopsim._rules.belief.simd.weightings import IGNORED, UNWEIGHTED, WEIGHTED, Readings, each, greater, load, under
from shopsim._rules.belief.soft_evidence import OLD_DAYS, RECENT_DAYS, cue_weight, read_history, typical_price
from shopsim._rules.codes import (
    ASK,
    BRAND,
    BUDGET,
    ETHICS,
    ETHICS_BITS,
    EXPLAIN,
    FREE,
    GIFT,
    GREAT,
    GUIDE,
    HOUSEHOLD,
    HOUSEHOLD_BITS,
    N_TOPICS,
    OCCASION,
    PRIORITIES,
    RECOMMEND,
    RETURNED,
    SHOW,
)
from shopsim._rules.compile import rule
from shopsim._rules.records import HUNCH
from shopsim._rules.rng import has
from shopsim._rules.seen import verdict_on
from shopsim._rules.shopper.utility import shelf
from shopsim._types.catalog import GENERAL_TOPICS, MAX_ATTRIBUTES

# The first three are ranked with the history weighed by its cues. `best` is the one to recommend, shown or not.
SLOTS = ("best", "unseen", "second_unseen", "unweighted_history", "no_history")
BEST, UNSEEN, SECOND_UNSEEN, UNWEIGHTED_HISTORY, NO_HISTORY = range(len(SLOTS))

ACTION_NAMES = (
    *(f"ask_attribute_{slot}" for slot in range(MAX_ATTRIBUTES)),
    *(f"ask_{topic}" for topic in GENERAL_TOPICS),
    "explain",
    *(f"show_{slot}" for slot in SLOTS),
    *(f"recommend_{slot}" for slot in SLOTS),
)
N_ACTIONS = len(ACTION_NAMES)
EXPLAIN_ACTION = N_TOPICS
FIRST_SHOW = EXPLAIN_ACTION + 1
FIRST_RECOMMEND = FIRST_SHOW + len(SLOTS)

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
)

# What the numeric environment keeps of a visit beyond its notes.
OUTLOOK = record(
    hunch=HUNCH,
    strength=(np.float32, MAX_ATTRIBUTES),
    cued_strength=(np.float32, MAX_ATTRIBUTES),
    cues=_CUES,
    shortlist=(INT, len(SLOTS)),
)


@rule
def _largest(per_value: Records, count: int) -> Readings:
    largest = each(0.0)
    for value in range(count):
        largest = greater(largest, load(per_value[value]))
    return largest


@rule
def _count_cues(cues: Record, events: Records, aisle_index: int) -> None:
    """Shares of the whole history, counting events in the visit's own aisle."""
    here = recent = old = glances = gifts = shared_device = returns = 0
    for index in range(len(events)):
        event = events[index]
        counts = event.aisle == aisle_index
        here += counts
        recent += counts & (event.days_ago <= RECENT_DAYS)
        old += counts & (event.days_ago > OLD_DAYS)
        glances += counts & (event.dwell_s < GLANCE_S)
        gifts += counts & event.gift
        shared_device += counts & event.shared_device
        returns += counts & (event.kind == RETURNED)
    share = 1 / max(len(events), 1)
    cues.events, cues.recent, cues.old, cues.glances = here * share, recent * share, old * share, glances * share
    cues.gifts, cues.shared_device, cues.returns = gifts * share, shared_device * share, returns * share


@rule
def study_history(
    outlook: Record,
    tally: Record,
    events: Records,
    weights: Records,
    aisle_index: int,
    aisles: Records,
    listings: Records,
) -> None:
    for index in range(len(events)):
        weights[index, WEIGHTED], weights[index, UNWEIGHTED] = cue_weight(events[index]), 1.0
    read_history(outlook.hunch, tally, events, weights, aisle_index, aisles, listings)
    for attribute in range(aisles[aisle_index].n_attributes):  # How strongly the history favors some value.
        strength = 1 - 1 / greater(
            _largest(outlook.hunch.ideal[attribute], aisles[aisle_index].n_values[attribute]), 1.0
        )
        outlook.strength[attribute] = under(UNWEIGHTED, strength)
        outlook.cued_strength[attribute] = under(WEIGHTED, strength)
    price = typical_price(tally)
    outlook.cues.price, outlook.cues.cued_price = under(UNWEIGHTED, price), under(WEIGHTED, price)
    _count_cues(outlook.cues, events, aisle_index)


@rule
def _describe_attributes(
    observation: Record, outlook: Record, estimate: Record, notes: Record, aisle: Record, best: Record
) -> None:
    """Slots are in order of importance. `shortfall` is the utility that the best product is expected to miss."""
    for slot in range(aisle.n_attributes):
        attribute, features = aisle.by_importance[slot], observation.attribute[slot]
        features.exists = 1.0
        features.experience = aisle.kind[attribute] == EXPERIENCE
        features.credence = aisle.kind[attribute] == CREDENCE
        features.answered = has(notes.answered, attribute)
        features.formed = notes.formed[attribute]
        features.weight = min(2 * estimate.weight[attribute, WEIGHTED], 1.0)
        features.certainty = min(under(WEIGHTED, _largest(estimate.ideal[attribute], aisle.n_values[attribute])), 1.0)
        shortfall = estimate.weight[attribute, WEIGHTED] - estimate.worth[attribute, best.values[attribute], WEIGHTED]
        features.shortfall = min(max(4 * shortfall, 0.0), 1.0)
        features.history = outlook.strength[attribute]
        features.cued_history = outlook.cued_strength[attribute]


@rule
def _describe_constraints(observation: Record, estimate: Record, notes: Record, best: Record) -> None:
    answered, risk = observation.answered, observation.risk
    answered.budget, answered.brand = has(notes.answered, BUDGET), has(notes.answered, BRAND)
    answered.household, answered.ethics = has(notes.answered, HOUSEHOLD), has(notes.answered, ETHICS)
    answered.occasion, answered.priorities = has(notes.answered, OCCASION), has(notes.answered, PRIORITIES)
    risk.budget = 1 - estimate.affords[best.rung, WEIGHTED]
    risk.brand = 1 - estimate.allows_brand[best.brand, WEIGHTED]
    risk.household = 1 - estimate.allows_flags[best.flag_bits & HOUSEHOLD_BITS]
    risk.ethics = 1 - estimate.allows_flags[best.flag_bits & ETHICS_BITS]


@rule
def _write_mask(mask: Records, outlook: Record, notes: Record, aisle: Record) -> None:
    """Masked are the attribute slots that the aisle lacks, and the moves that could only repeat a reply."""
    for topic in range(N_TOPICS):
        asked = aisle.by_importance[topic] if topic < MAX_ATTRIBUTES else topic
        mask[topic] = asked != NONE and not has(notes.answered, asked)
    mask[EXPLAIN_ACTION] = not has(notes.answered, GUIDE)
    for slot in range(len(SLOTS)):
        mask[FIRST_SHOW + slot] = verdict_on(notes.seen, outlook.shortlist[slot]) == NONE
        mask[FIRST_RECOMMEND + slot] = True


@rule
def observe(
    observation: Record,
    mask: Records,
    outlook: Record,
    desk: Record,
    notes: Record,
    progress: tuple[float, int, int],
    aisle: Record,
    all_listings: Records,
    columns: Records,
    rules: Record,
) -> None:
    """Refresh the shortlist, and fill a zeroed observation. `progress` is (effort in seconds, steps, refusals)."""
    listings, shortlist = all_listings[shelf(aisle)], outlook.shortlist
    estimate, podium = desk.estimate, desk.podium
    update(estimate, notes, outlook.hunch, aisle)
    podium.second, podium.first[WEIGHTED] = shortlist[SECOND_UNSEEN], shortlist[UNSEEN]
    podium.first[UNWEIGHTED], podium.first[IGNORED] = shortlist[UNWEIGHTED_HISTORY], shortlist[NO_HISTORY]
    rank(podium, estimate, notes, aisle, listings, columns)
    shortlist[UNSEEN], shortlist[SECOND_UNSEEN] = podium.first[WEIGHTED], podium.second
    shortlist[BEST] = pick(podium, WEIGHTED, estimate, notes, listings, rules)
    shortlist[UNWEIGHTED_HISTORY] = pick(podium, UNWEIGHTED, estimate, notes, listings, rules)
    shortlist[NO_HISTORY] = pick(podium, IGNORED, estimate, notes, listings, rules)

    for slot in range(len(SLOTS)):
        index, features = shortlist[slot], observation.shortlist[slot]
        scores = score(estimate, notes, listings, index)
        features.score, features.score_unweighted = under(WEIGHTED, scores), under(UNWEIGHTED, scores)
        features.score_no_history = under(IGNORED, scores)
        features.price_rank = listings[index].price_rank
        verdict = verdict_on(notes.seen, index)
        features.shown, features.verdict = verdict != NONE, max(verdict, 0) / GREAT
    best = listings[shortlist[BEST]]
    _describe_attributes(observation, outlook, estimate, notes, aisle, best)
    _describe_constraints(observation, estimate, notes, best)
    observation.history = outlook.cues

    effort_s, steps, refusals = progress
    visit = observation.visit
    visit.effort = min(effort_s / LONGEST_EFFORT_S, 1.0)
    visit.steps_left = 1 - steps / rules.max_steps
    visit.impatient, visit.explained = refusals > 0, has(notes.answered, GUIDE)
    visit.shown, visit.gift = notes.seen.count > 0, notes.occasion == GIFT
    _write_mask(mask, outlook, notes, aisle)


@rule
def choose_move(move: Record, action: int, mask: Records, outlook: Record, aisle: Record) -> None:
    """The move that an action stands for. A masked or out-of-range one only uses up a step."""
    move.words, move.count = 0, 1
    if action < 0 or action >= N_ACTIONS or not mask[action]:
        move.kind = FREE
    elif action < EXPLAIN_ACTION:
        move.kind, move.topics = ASK, 1 << (aisle.by_importance[action] if action < MAX_ATTRIBUTES else action)
    elif action == EXPLAIN_ACTION:
        move.kind = EXPLAIN
    else:
        move.kind = SHOW if action < FIRST_RECOMMEND else RECOMMEND
        move.products[0] = outlook.shortlist[(action - FIRST_SHOW) % len(SLOTS)]
