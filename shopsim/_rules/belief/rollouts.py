"""Foreseeing replies, by running the real rules on shoppers imagined from a belief. It reads nothing hidden."""

from shopsim._catalog.layout import FLOAT, INT, N_BUDGETS, N_FLAGS, N_LEVELS, NONE, Record, Records, record
from shopsim._rules.belief.evidence import take_notes
from shopsim._rules.belief.posterior import update
from shopsim._rules.belief.ranking import score_all
from shopsim._rules.belief.simd.weightings import WEIGHTED
from shopsim._rules.codes import SHOW
from shopsim._rules.compile import rule
from shopsim._rules.records import ESTIMATE, HUNCH, NEED, NOTES, REPLY, TALK
from shopsim._rules.rng import attention_factor, subkey, uniform, weighted
from shopsim._rules.shopper.occasion import draw_occasion
from shopsim._rules.shopper.respond import begin_talk, respond
from shopsim._rules.shopper.utility import LIKED_BRAND_WORTH, survey

# One belief: what it rests on, what it makes of that, and how the visit has gone so far.
MIND = record(
    aisle=INT,
    notes=NOTES,
    hunch=HUNCH,
    estimate=ESTIMATE,
    effort_s=FLOAT,
    accepted_s=FLOAT,
    refusals=INT,
    said_before=INT,
)
IMAGINED = record(need=NEED, unformed=INT, attention_s=FLOAT, odds=(FLOAT, N_LEVELS))
OUTCOME = record(reply=REPLY, signature=INT, shoppers=INT, effort_s=FLOAT)
SKETCH = record(talk=TALK, notes=NOTES, estimate=ESTIMATE)

_PREFERENCES, _CARES, _LEVEL, _IDEAL, _FORMED, _BUDGET, _BRANDS, _FORBIDDEN, _ATTENTION, _TRUTH = range(100, 110)
_ATTENTION_TRIES = 8


@rule
def _imagine_preference(shopper: Record, key: int, mind: Record, aisle: Record, attribute: int) -> None:
    need, notes, odds = shopper.need, mind.notes, shopper.odds
    for level in range(N_LEVELS):
        odds[level] = aisle.priors.level[attribute, level] * notes.level_odds[attribute, level] if level else 0.0
    cares = uniform(key, _CARES) < mind.estimate.cares[attribute, WEIGHTED]
    need.level[attribute] = weighted(odds, key, _LEVEL) if cares else 0
    need.weight[attribute] = aisle.weight[attribute, need.level[attribute]]
    need.ideal[attribute] = weighted(mind.estimate.ideal[attribute, :, WEIGHTED], key, _IDEAL)
    shopper.unformed |= int(cares and uniform(key, _FORMED) >= notes.formed[attribute]) << attribute


@rule
def _imagine_constraints(need: Record, key: int, estimate: Record, aisle: Record) -> None:
    need.budget = need.avoided = need.liked = need.forbidden = 0
    for rung in range(1, N_BUDGETS):
        need.budget += uniform(key, _BUDGET) < estimate.affords[rung, WEIGHTED]
    for brand in range(aisle.n_brands):
        view = uniform(subkey(key, _BRANDS), brand)
        need.avoided |= int(view >= estimate.allows_brand[brand, WEIGHTED]) << brand
        need.liked |= int(view * LIKED_BRAND_WORTH < estimate.brand_bonus[brand, WEIGHTED]) << brand
    need.liked &= ~need.avoided
    for flag in range(N_FLAGS):
        need.forbidden |= int(uniform(subkey(key, _FORBIDDEN), flag) >= estimate.allows_flags[1 << flag]) << flag


@rule
def _imagine_attention_s(mind: Record, rules: Record, key: int) -> float:
    """At least what they have already put up with, and not much more once they have refused something."""
    if not mind.refusals:
        for attempt in range(_ATTENTION_TRIES):
            attention_s: float = rules.attention_s * attention_factor(key, attempt)
            if attention_s >= mind.accepted_s:
                return attention_s
    return float(mind.accepted_s + uniform(key, _ATTENTION_TRIES) * (rules.first_look_s + rules.complaint_s))


@rule
def imagine(shopper: Record, key: int, mind: Record, aisle: Record, listings: Records, rules: Record) -> None:
    need = shopper.need
    need.key, shopper.unformed = key, 0
    for attribute in range(aisle.n_attributes):
        _imagine_preference(shopper, subkey(subkey(key, _PREFERENCES), attribute), mind, aisle, attribute)
    _imagine_constraints(need, key, mind.estimate, aisle)
    need.occasion = draw_occasion(key) if mind.notes.occasion == NONE else mind.notes.occasion
    shopper.attention_s = _imagine_attention_s(mind, rules, subkey(key, _ATTENTION))
    survey(need, aisle, listings)


@rule
def _imagine_truths(products: Records, move: Record, key: int, aisle: Record, listings: Records) -> None:
    """What the products being shown really are, given that their listings may be wrong."""
    for place in range(move.count):
        index = move.products[place]
        for attribute in range(aisle.n_attributes):
            odds = aisle.truth_given[attribute, listings[index].values[attribute]]
            products[index].values[attribute] = weighted(odds, subkey(subkey(key, _TRUTH), index), attribute)


@rule
def _signature(reply: Record) -> int:
    signature = int(reply.refused)
    for index in range(reply.count):
        fact = reply.facts[index]
        signature = subkey(subkey(signature, fact.topic << 4 | fact.relation), fact.value + 1)
    return signature


@rule
def foresee(
    outcomes: Records,
    scores: Records,
    sketch: Record,
    shoppers: Records,
    move: Record,
    mind: Record,
    aisle: Record,
    listings: Records,
    products: Records,
    rules: Record,
) -> int:
    """Group the shoppers by their reply, and score the listings anew for each reply. Returns the number of replies."""
    count, talk = 0, sketch.talk
    for index in range(len(shoppers)):
        shopper, reply = shoppers[index], outcomes[count].reply
        begin_talk(talk, shopper.attention_s, mind.effort_s, shopper.unformed)
        talk.said_before = mind.said_before
        for attribute in range(aisle.n_attributes):
            talk.told[attribute] = mind.notes.told[attribute]
        if move.kind == SHOW:
            _imagine_truths(products, move, shopper.need.key, aisle, listings)
        respond(reply, shopper.need, talk, move, aisle, products, rules)
        signature, same = _signature(reply), 0
        while same < count and outcomes[same].signature != signature:
            same += 1
        if same == count:
            outcomes[same].signature, outcomes[same].shoppers = signature, 0
            outcomes[same].effort_s = talk.effort_s - mind.effort_s
            count += 1
        outcomes[same].shoppers += 1

    for index in range(count):
        reply = outcomes[index].reply
        sketch.notes = mind.notes
        take_notes(sketch.notes, reply.facts[: reply.count], aisle, listings, rules)
        update(sketch.estimate, sketch.notes, mind.hunch, aisle)
        score_all(scores[index], sketch.estimate, sketch.notes, listings)
        if reply.refused and mind.refusals:  # They leave.
            scores[index] = 0.0
    return count
