"""Foreseeing replies, by running the real rules on shoppers imagined from a belief. It reads nothing hidden."""

from shopsim._rules.belief import score_all, update
from shopsim._rules.chance import attention_factor, subkey, uniform, weighted
from shopsim._rules.compile import rule
from shopsim._rules.need import draw_occasion
from shopsim._rules.notes import take_notes
from shopsim._rules.respond import begin_talk, respond
from shopsim._rules.state import (
    ESTIMATE,
    HUNCH,
    NEED,
    NOTES,
    REPLY,
    SHOW,
    TALK,
)
from shopsim._rules.utility import survey
from shopsim._world.layout import FLOAT, INT, N_FLAGS, NONE, Record, Records, record

# One belief: what it rests on, what it makes of that, and how the visit has gone so far.
MIND = record(aisle=INT, notes=NOTES, hunch=HUNCH, estimate=ESTIMATE, effort_s=FLOAT, accepted_s=FLOAT, refusals=INT)
IMAGINED = record(need=NEED, unformed=INT, attention_s=FLOAT)
OUTCOME = record(reply=REPLY, signature=INT, shoppers=INT, effort_s=FLOAT)
SKETCH = record(talk=TALK, notes=NOTES, estimate=ESTIMATE)

_LEVEL, _IDEAL, _FORMED, _BUDGET, _AVOIDED, _LIKED, _FORBIDDEN, _ATTENTION, _TRUTH = range(100, 109)
_ATTENTION_TRIES = 8


@rule
def _draw_set(chances: Records, count: int, key: int) -> int:
    bits = 0
    for member in range(count):
        bits |= int(uniform(key, member) < chances[member]) << member
    return bits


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
    need, estimate = shopper.need, mind.estimate
    need.key, shopper.unformed = key, 0
    for attribute in range(aisle.n_attributes):
        need.level[attribute] = weighted(estimate.level[attribute], subkey(key, _LEVEL), attribute)
        need.weight[attribute] = aisle.weight[attribute, need.level[attribute]]
        need.ideal[attribute] = weighted(estimate.ideal[attribute], subkey(key, _IDEAL), attribute)
        unformed = (
            need.level[attribute] > 0 and uniform(subkey(key, _FORMED), attribute) >= mind.notes.formed[attribute]
        )
        shopper.unformed |= int(unformed) << attribute
    need.budget = weighted(estimate.budget, key, _BUDGET)
    need.avoided = _draw_set(estimate.avoided, aisle.n_brands, subkey(key, _AVOIDED))
    need.liked = _draw_set(estimate.liked, aisle.n_brands, subkey(key, _LIKED)) & ~need.avoided
    need.forbidden = _draw_set(estimate.forbidden, N_FLAGS, subkey(key, _FORBIDDEN))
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
        score_all(scores[index], sketch.estimate, sketch.notes, aisle, listings)
        if reply.refused and mind.refusals:  # They leave.
            scores[index] = 0.0
    return count
