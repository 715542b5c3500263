"""Gathering evidence: what each disclosed fact implies about the need."""

from shopsim._catalog.layout import CREDENCE, EXPERIENCE, N_BUDGETS, N_LEVELS, NONE, SEARCH, Record, Records
from shopsim._rules import codes
from shopsim._rules.belief.soft_evidence import budget_level_for
from shopsim._rules.bit_sets import has
from shopsim._rules.compile import rule
from shopsim._rules.shopper.constraints import requirement
from shopsim._rules.shopper.disclose import HEDGES_WHEN_RIGHT
from shopsim._rules.shown_products import remember, verdict_on
from shopsim._types.catalog import MAX_ATTRIBUTES, MAX_VALUES

NO_CAP = 2**62
TIREDNESS = 1.2  # How much likelier a typical answer is to be wrong than a fresh shopper's.
TYPICAL_STAKE = 1.0
# The typical weight of what an attribute was passed over for.
GUIDE_RIVALS, PRIORITY_RIVALS = 0.15, 0.3
MISHEARD = 0.02  # The odds left to a level of importance that their words rule out, since words can be misread.
# By verdict, how strongly it speaks against ideals that the product misses, and for them when negative.
VERDICT_SAYS = (0.0, -0.25, 0.3, 0.65)


@rule
def clear_evidence(evidence: Record, category: Record, rules: Record) -> None:
    """Reset the evidence to that of a shopper who has said nothing."""
    for attribute in range(MAX_ATTRIBUTES):
        evidence.told[attribute], evidence.disliked[attribute] = NONE, 0
        for value in range(MAX_VALUES):
            evidence.ideal_odds[attribute, value] = 1.0
        for level in range(N_LEVELS):
            evidence.level_odds[attribute, level] = 1.0
    evidence.budget_odds[:] = 1.0
    evidence.answered, evidence.unsure, evidence.seen.count = 0, 0, 0
    evidence.avoided, evidence.liked, evidence.safe_brands, evidence.forbidden, evidence.safe_flags = 0, 0, 0, 0, 0
    evidence.price_cap_cents, evidence.occasion = NO_CAP, NONE
    evidence.circumstances[:] = NONE
    evidence.required = evidence.requirements = evidence.not_required = evidence.wondered = evidence.hedged = 0
    evidence.ignores_circumstances = evidence.is_no_gift = 0

    easy = hard = 1e-9  # How many search preferences a shopper has on average, and how many others.
    for attribute in range(category.n_attributes):
        if category.kind[attribute] == SEARCH:
            easy += (1 - category.priors.level[attribute, 0]) * (1 - category.priors.required[attribute])
        else:
            hard += 1 - category.priors.level[attribute, 0]
    unformed = rules.complexity * (easy + hard)
    doubt = 0.4 * rules.complexity * (1 - rules.complexity)  # Shoppers differ from the average.
    for attribute in range(category.n_attributes):
        share = (unformed - hard) / easy if category.kind[attribute] == SEARCH else unformed / hard
        evidence.formed[attribute] = (
            1.0 if has(category.essentials, attribute) else 1 - min(max(share, doubt), 1 - doubt)
        )


@rule
def _form(evidence: Record, category: Record, on_sight: bool) -> None:
    """Note that preferences of one sort have just formed, so that some questions are worth asking again."""
    for attribute in range(category.n_attributes):
        if (category.kind[attribute] == EXPERIENCE) == on_sight and evidence.formed[attribute] < 1:
            evidence.formed[attribute] = 1.0
            evidence.answered &= ~(1 << codes.PRIORITIES | evidence.unsure & 1 << attribute)
            evidence.unsure &= ~(1 << attribute)


@rule
def _weighs_more(evidence: Record, category: Record, attribute: int) -> None:
    """Note that an attribute was singled out, which is likelier the more it matters."""
    for level in range(0 if has(category.essentials, attribute) else N_LEVELS):
        weight = category.weight[attribute, level]
        evidence.level_odds[attribute, level] *= weight / (weight + TYPICAL_STAKE)


@rule
def _byte_of(category: Record, attribute: int) -> int:
    """The bits of all requirements on an attribute."""
    return requirement(category, attribute, 0) * ((1 << MAX_VALUES) - 1)


@rule
def _add_complaint(evidence: Record, fact: Record, category: Record) -> None:
    """Take in a dislike of a value, which may come with the direction in which their ideal lies."""
    attribute = fact.topic
    is_new = not has(evidence.disliked[attribute], fact.value)
    evidence.disliked[attribute] |= 1 << fact.value
    if is_new:
        _weighs_more(evidence, category, attribute)
    for ideal in range(category.n_values[attribute]):
        if is_new:
            evidence.ideal_odds[attribute, ideal] *= 1 - category.match[attribute, ideal, fact.value]
        if fact.relation == (codes.WANTS_MORE if ideal < fact.value else codes.WANTS_LESS):
            evidence.ideal_odds[attribute, ideal] = 0.0


@rule
def _chance_of_slip(fact: Record, rules: Record) -> float:
    """The chance that a named value is not their ideal. What they name on seeing a product is never a slip."""
    if fact.relation == codes.REQUIRES or (fact.product != NONE and rules.names_wish > 0):
        return 0.0
    wrong: float = min(rules.answer_noise * TIREDNESS, 0.95)
    if not rules.hedges:
        return wrong
    if_wrong, if_right = rules.hedges, rules.hedges * HEDGES_WHEN_RIGHT
    if_wrong, if_right = (if_wrong, if_right) if fact.hedged else (1 - if_wrong, 1 - if_right)
    return float(wrong * if_wrong / (wrong * if_wrong + (1 - wrong) * if_right))


@rule
def _add_wish(evidence: Record, fact: Record, category: Record, rules: Record) -> None:
    """Take in a value that they prefer or require, and how strongly they put it."""
    attribute, wrong = fact.topic, _chance_of_slip(fact, rules)
    if evidence.told[attribute] != fact.value or (not wrong and fact.product != NONE):
        evidence.told[attribute] = fact.value
        evidence.hedged = evidence.hedged & ~(1 << attribute) | fact.hedged << attribute
        each_wrong = wrong / max(category.n_values[attribute] - category.lowest_ideal[attribute] - 1, 1)
        for ideal in range(category.n_values[attribute]):
            evidence.ideal_odds[attribute, ideal] *= 1 - wrong if ideal == fact.value else each_wrong
        for level in range(1, N_LEVELS if fact.strength != codes.UNSTATED else 0):
            evidence.level_odds[attribute, level] *= 1.0 if (level > 1) == (fact.strength == codes.STRONG) else MISHEARD
    if fact.relation == codes.REQUIRES:
        evidence.required |= 1 << attribute
        evidence.requirements = evidence.requirements & ~_byte_of(category, attribute)
        evidence.requirements |= requirement(category, attribute, fact.value)
        evidence.not_required |= 0 if has(category.essentials, attribute) else -1  # Nobody requires two others.


@rule
def _add_preference(evidence: Record, fact: Record, category: Record, rules: Record) -> None:
    """Take in a fact about an attribute."""
    attribute, relation = fact.topic, fact.relation
    is_unformed = relation == codes.UNSURE or relation == codes.WONDERS
    evidence.not_required |= _byte_of(category, attribute)  # A requirement would be stated as one.
    evidence.wondered = evidence.wondered & ~(1 << attribute) if not is_unformed else evidence.wondered
    if relation == codes.NO_PREFERENCE:
        evidence.level_odds[attribute, 1:] = 0.0
    else:
        evidence.level_odds[attribute, 0] = 0.0
        evidence.formed[attribute] = 0.0 if is_unformed else 1.0
    if relation == codes.TAKES_BACK:
        evidence.ideal_odds[attribute, fact.value], evidence.told[attribute] = 0.0, NONE
    elif relation == codes.DISLIKES or relation == codes.WANTS_MORE or relation == codes.WANTS_LESS:
        _add_complaint(evidence, fact, category)
    else:
        evidence.answered |= 1 << attribute
        evidence.unsure = evidence.unsure | 1 << attribute if is_unformed else evidence.unsure
        evidence.wondered |= int(relation == codes.WONDERS) << attribute
        if relation == codes.PREFERS or relation == codes.REQUIRES:
            _add_wish(evidence, fact, category, rules)


@rule
def _add_circumstance(evidence: Record, fact: Record, category: Record) -> None:
    """Take in a circumstance, and the flags that such a household forbids or allows."""
    evidence.answered |= 1 << fact.topic
    if not evidence.ignores_circumstances:
        number = fact.topic - codes.FIRST_CIRCUMSTANCE
        evidence.circumstances[number] = fact.value
        evidence.forbidden |= category.circumstances[number].forbids[fact.value]
        evidence.safe_flags |= category.circumstances[number].allows[fact.value]
        # For a gift they would have said so first. A fact with a product is one that an agent recalls.
        evidence.is_no_gift |= int(fact.product == NONE and evidence.occasion == NONE)


@rule
def _add_volunteered(evidence: Record, fact: Record, category: Record) -> None:
    """Take in an answer to the open question or a guide. What they mention weighs more than what they pass over."""
    if fact.topic == codes.GUIDE:
        _form(evidence, category, False)
    if fact.topic == codes.GUIDE or fact.relation == codes.NO_PREFERENCE:
        evidence.answered |= 1 << fact.topic
    if fact.topic == codes.PRIORITIES and fact.relation == codes.NO_PREFERENCE:
        evidence.not_required = -1
    for attribute in range(category.n_attributes):
        is_beside_the_guide = fact.topic == codes.GUIDE and category.kind[attribute] != CREDENCE
        if evidence.told[attribute] != NONE or is_beside_the_guide or has(category.essentials, attribute):
            continue
        formed = evidence.formed[attribute]
        if fact.relation == codes.NO_PREFERENCE:
            evidence.formed[attribute] = 0.0 if formed < 1 else 1.0
            for level in range(1, N_LEVELS):
                evidence.level_odds[attribute, level] *= 1 - formed
        elif attribute == fact.value:
            _weighs_more(evidence, category, attribute)
        else:
            rivals = GUIDE_RIVALS if fact.topic == codes.GUIDE else PRIORITY_RIVALS
            for level in range(1, N_LEVELS):
                weight = category.weight[attribute, level]
                evidence.level_odds[attribute, level] *= 1 - formed * weight / (weight + rivals)


@rule
def _budget_at_least(evidence: Record, category: Record, cents: int) -> None:
    """Rule out the budget levels below an amount."""
    for level in range(N_BUDGETS):
        if category.budget_cents[level] < cents:
            evidence.budget_odds[level] = 0.0


@rule
def _add_budget(evidence: Record, fact: Record, category: Record) -> None:
    """Take in a stated budget, or a complaint that a product is too dear."""
    cap_cents = fact.value if fact.relation == codes.AT_MOST else fact.value - 1
    evidence.price_cap_cents = min(evidence.price_cap_cents, cap_cents)
    ceiling_cents = max(cap_cents, category.budget_cents[0])
    if fact.relation == codes.AT_MOST:
        evidence.answered |= 1 << codes.BUDGET
        # A sampled budget may lie between two budget levels. The one above stands for it, and the cap does the rest.
        ceiling_cents = category.budget_cents[budget_level_for(category, cap_cents)]
        _budget_at_least(evidence, category, ceiling_cents)
    for level in range(N_BUDGETS):
        if category.budget_cents[level] > ceiling_cents:
            evidence.budget_odds[level] = 0.0


@rule
def add_rule(evidence: Record, fact: Record) -> None:
    """Take in a fact on brands or flags. An answer lists them all and so clears the rest. A complaint names one."""
    member = 1 << fact.value if fact.relation != codes.NO_PREFERENCE else 0
    complete = fact.product == NONE
    evidence.answered |= int(complete) << fact.topic
    if fact.topic == codes.BRAND:
        evidence.avoided |= member if fact.relation == codes.AVOIDS else 0
        evidence.liked |= member if fact.relation == codes.LIKES else 0
        evidence.safe_brands |= -1 if complete else 0
    else:
        evidence.forbidden |= member
        evidence.safe_flags |= (
            (codes.HOUSEHOLD_BITS if fact.topic == codes.HOUSEHOLD else codes.ETHICS_BITS) if complete else 0
        )


@rule
def _add_verdict(evidence: Record, fact: Record, category: Record, listing: Record) -> None:
    """Take in a verdict. Any but the worst shows that the product is acceptable."""
    _form(evidence, category, True)
    first_sight = verdict_on(evidence.seen, fact.product) == NONE
    remember(evidence.seen, fact.product, fact.value)
    if fact.value == codes.UNACCEPTABLE or not first_sight:
        return
    _budget_at_least(evidence, category, listing.price_cents)
    evidence.safe_brands |= 1 << int(listing.brand)
    evidence.safe_flags |= int(listing.flag_bits)
    evidence.not_required |= listing.misses
    for attribute in range(category.n_attributes):
        says = 0.0 if has(category.essentials, attribute) else VERDICT_SAYS[fact.value] * evidence.formed[attribute]
        for ideal in range(category.n_values[attribute]):
            miss = 1 - category.listed_match[attribute, listing.values[attribute], ideal]
            evidence.ideal_odds[attribute, ideal] *= 1 - says * miss
            if has(category.essentials, attribute) and listing.misses & requirement(category, attribute, ideal):
                evidence.ideal_odds[attribute, ideal] = 0.0


@rule
def add_evidence(evidence: Record, facts: Records, category: Record, listings: Records, rules: Record) -> None:
    """Take in facts, in the order that they were said."""
    for index in range(len(facts)):
        fact = facts[index]
        if fact.topic < codes.BUDGET:
            _add_preference(evidence, fact, category, rules)
        elif fact.topic >= codes.FIRST_CIRCUMSTANCE:
            _add_circumstance(evidence, fact, category)
        elif fact.topic == codes.BUDGET:
            _add_budget(evidence, fact, category)
        elif fact.topic == codes.OCCASION:
            evidence.occasion = fact.value
            evidence.answered |= 1 << codes.OCCASION
        elif fact.topic == codes.VERDICT:
            _add_verdict(evidence, fact, category, listings[fact.product])
        elif fact.topic >= codes.PRIORITIES:
            _add_volunteered(evidence, fact, category)
        else:
            add_rule(evidence, fact)
