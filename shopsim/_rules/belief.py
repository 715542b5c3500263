"""The one ranker: priors, a hunch and notes become an expected alignment for each listing. It reads nothing hidden.

Each attribute and each constraint is treated as independent of the others, which makes it fast and approximate.
"""

from shopsim._rules.chance import has, total
from shopsim._rules.compile import rule
from shopsim._rules.memory import verdict_on
from shopsim._rules.state import BRAND, GIFT, MEMORY, UNACCEPTABLE
from shopsim._rules.utility import FLOOR, LIKED_BRAND_WORTH
from shopsim._types.catalog import MAX_ATTRIBUTES, MAX_VALUES
from shopsim._world.layout import MISSING, N_BRANDS, N_BUDGETS, N_FLAGS, N_LEVELS, NONE, Record, Records
from shopsim._world.pack import QUALITY_WORTH

TINY = 1e-12  # Keeps contradictory facts from dividing by zero.
GIFT_TRUST = 0.5  # A shopper's history says less about someone else's taste.
VERDICT_MEANS = (0.0, 0.5, 0.71, 0.89)
VERDICT_TRUST = 0.7


@rule
def _estimate_attribute(estimate: Record, notes: Record, hunch: Record, aisle: Record, attribute: int) -> None:
    ideal, level = estimate.ideal[attribute], estimate.level[attribute]
    trust = GIFT_TRUST if notes.occasion == GIFT else 1.0
    for value in range(MAX_VALUES):
        soft = 1 + trust * (hunch.ideal[attribute, value] - 1)
        ideal[value] = aisle.priors.ideal[attribute, value] * soft * (notes.ideal_odds[attribute, value] + TINY)
    evidence = total(ideal)
    for step in range(N_LEVELS):
        odds = aisle.priors.level[attribute, step] * (notes.level_odds[attribute, step] + TINY * TINY)
        level[step] = odds * evidence if step else odds
    per_level, per_value, weight = 1 / total(level), 1 / evidence, 0.0
    for step in range(N_LEVELS):
        level[step] *= per_level
        weight += level[step] * aisle.weight[attribute, step]
    estimate.weight[attribute] = weight
    estimate.worth[attribute] = 0.0
    for value in range(aisle.n_values[attribute]):
        ideal[value] *= per_value
        for listed in range(MISSING + 1):
            estimate.worth[attribute, listed] += weight * ideal[value] * aisle.listed_match[attribute, value, listed]


@rule
def _estimate_budget(estimate: Record, notes: Record, hunch: Record, aisle: Record) -> None:
    """Alignment is relative to what the budget can buy, so each rung gets its own scale."""
    priors, at_stake = aisle.priors, total(estimate.weight) + QUALITY_WORTH
    for rung in range(N_BUDGETS):
        estimate.budget[rung] = priors.budget[rung] * hunch.budget[rung] * (notes.budget_odds[rung] + TINY)
    per_rung = 1 / total(estimate.budget)
    affords = best = worst = 0.0
    for rung in range(N_BUDGETS - 1, -1, -1):
        estimate.budget[rung] *= per_rung
        affords += estimate.budget[rung]
        best += estimate.budget[rung] * priors.best[rung]
        worst += estimate.budget[rung] * priors.worst[rung]
        estimate.affords[rung] = min(affords, 1.0)
        estimate.worst[rung] = at_stake * worst / affords
        estimate.scale[rung] = (1 - FLOOR) * affords / (at_stake * (best - worst))


@rule
def _shifted(chance: float, odds: float) -> float:
    return chance * odds / (chance * odds + 1 - chance)


@rule
def _estimate_rules(estimate: Record, notes: Record, hunch: Record, aisle: Record) -> None:
    for brand in range(N_BRANDS):
        open_question = brand < aisle.n_brands and not has(notes.answered, BRAND)
        avoided = _shifted(aisle.priors.avoided, hunch.avoided[brand]) if open_question else 0.0
        liked = _shifted(aisle.priors.liked, hunch.liked[brand]) if open_question else 0.0
        estimate.avoided[brand] = 1.0 if has(notes.avoided, brand) else avoided * (not has(notes.safe_brands, brand))
        estimate.liked[brand] = 1.0 if has(notes.liked, brand) else liked
    estimate.allows[0] = 1.0
    for flag in range(N_FLAGS):
        unknown = aisle.priors.forbidden[flag] * (not has(notes.safe_flags, flag))
        estimate.forbidden[flag] = 1.0 if has(notes.forbidden, flag) else unknown
        for others in range(1 << flag):
            estimate.allows[1 << flag | others] = estimate.allows[others] * (1 - estimate.forbidden[flag])


@rule
def update(estimate: Record, notes: Record, hunch: Record, aisle: Record) -> None:
    for attribute in range(aisle.n_attributes):
        _estimate_attribute(estimate, notes, hunch, aisle, attribute)
    estimate.weight[aisle.n_attributes :] = 0.0
    estimate.worth[aisle.n_attributes :] = 0.0
    _estimate_budget(estimate, notes, hunch, aisle)
    _estimate_rules(estimate, notes, hunch, aisle)


@rule
def rung_of(aisle: Record, index: int) -> int:
    """The lowest budget that can buy the product."""
    rung = 0
    while index >= aisle.affordable[rung]:
        rung += 1
    return rung


@rule
def _fit(estimate: Record, listing: Record, rung: int) -> float:
    """The expected alignment, supposing that the product is acceptable."""
    value: float = listing.appeal + LIKED_BRAND_WORTH * estimate.liked[listing.brand]
    for attribute in range(MAX_ATTRIBUTES):
        value += estimate.worth[attribute, listing.values[attribute]]
    return min(FLOOR + max(value - estimate.worst[rung], 0.0) * estimate.scale[rung], 1.0)  # type: ignore[no-any-return]


@rule
def _unseen_score(estimate: Record, notes: Record, listing: Record, rung: int) -> float:
    affords = estimate.affords[rung] * (listing.price_cents <= notes.price_cap_cents)
    acceptable: float = affords * (1 - estimate.avoided[listing.brand]) * estimate.allows[listing.flags]
    return acceptable * _fit(estimate, listing, rung)


@rule
def score(estimate: Record, notes: Record, aisle: Record, listings: Records, index: int) -> float:
    """A product's expected alignment."""
    verdict, rung = verdict_on(notes.seen, index), rung_of(aisle, index)
    if verdict == NONE:
        return _unseen_score(estimate, notes, listings[index], rung)
    if verdict == UNACCEPTABLE:
        return 0.0
    fit = _fit(estimate, listings[index], rung)
    return fit + VERDICT_TRUST * (VERDICT_MEANS[verdict] - fit)


@rule
def score_all(scores: Records, estimate: Record, notes: Record, aisle: Record, listings: Records) -> None:
    start = 0
    for rung in range(N_BUDGETS):
        for index in range(start, aisle.affordable[rung]):
            scores[index] = _unseen_score(estimate, notes, listings[index], rung)
        start = aisle.affordable[rung]
    for place in range(min(notes.seen.count, MEMORY)):
        scores[notes.seen.product[place]] = score(estimate, notes, aisle, listings, notes.seen.product[place])


@rule
def best_unseen(estimate: Record, notes: Record, aisle: Record, listings: Records) -> tuple[int, int]:
    """The two best products not yet shown. A tie goes to the cheaper."""
    first, second, first_score, second_score = 0, 0, -1.0, -1.0
    start = 0
    for rung in range(N_BUDGETS):
        if estimate.affords[rung] <= second_score:  # No score exceeds the chance of being affordable.
            break
        for index in range(start, aisle.affordable[rung]):
            value = _unseen_score(estimate, notes, listings[index], rung)
            if value > second_score and verdict_on(notes.seen, index) == NONE:
                if value > first_score:
                    first, second, first_score, second_score = index, first, value, first_score
                else:
                    second, second_score = index, value
        start = aisle.affordable[rung]
    return first, second


@rule
def pick(estimate: Record, notes: Record, aisle: Record, listings: Records, rules: Record, unseen: int) -> int:
    """The product to recommend: the best `unseen` one, unless one already shown is better for saving the last look."""
    chosen = unseen
    chosen_return = score(estimate, notes, aisle, listings, unseen) - rules.effort_price * rules.first_look_s / 60
    for place in range(min(notes.seen.count, MEMORY)):
        index = int(notes.seen.product[place])
        value = score(estimate, notes, aisle, listings, index)
        if value > chosen_return:
            chosen, chosen_return = index, value
    return chosen
