"""What the shopper makes of a product that they see: their verdict, and their complaint."""

from shopsim._catalog.layout import NONE, Record
from shopsim._rules import codes, rng
from shopsim._rules.bit_sets import has, lowest, whole
from shopsim._rules.compile import rule
from shopsim._rules.rng import normal, subkey, uniform
from shopsim._rules.shopper.constraints import broken_constraints, violation
from shopsim._rules.shopper.disclose import say, state_ideal
from shopsim._rules.shopper.utility import to_alignment, utility
from shopsim._types.catalog import MAX_VALUES

VERDICT_NOISE = 0.07
FAIR_FROM, GREAT_FROM = 0.62, 0.8
BENEFIT_OF_THE_DOUBT = 0.6  # The match assumed for a preference that has not formed, and so cannot be judged.


@rule
def impression(need: Record, dialogue: Record, category: Record, product: Record, index: int) -> float:
    """How well an acceptable product seems to fit on sight. A second look gives the same impression."""
    seeming = utility(need, product)
    for attribute in range(category.n_attributes):
        if has(dialogue.unformed, attribute):
            match = category.match[attribute, need.ideal[attribute], product.values[attribute]]
            seeming += need.weight[attribute] * (BENEFIT_OF_THE_DOUBT - match)
    return to_alignment(need, seeming) + VERDICT_NOISE * normal(subkey(need.key, rng.VERDICT), index)


@rule
def _complain_of_rule(
    reply: Record, need: Record, dialogue: Record, category: Record, product: Record, index: int, broken: int
) -> None:
    """Name the constraint that the product breaks."""
    if broken == codes.OVER_BUDGET:
        say(reply, codes.BUDGET, codes.BELOW, product.price_cents, index)
    elif broken == codes.AVOIDED_BRAND:
        say(reply, codes.BRAND, codes.AVOIDS, int(product.brand), index)
    elif broken == codes.MISSED_REQUIREMENT:
        attribute = category.requirable[lowest(need.requirements & product.misses) // MAX_VALUES]
        state_ideal(reply, need, dialogue, attribute, index)
    else:
        flag = 0
        while not has(need.forbidden & product.flag_bits, flag):
            flag += 1
        say(reply, codes.HOUSEHOLD if broken == codes.HOUSEHOLD_RULE else codes.ETHICS, codes.AVOIDS, flag, index)


@rule
def _take_back(reply: Record, need: Record, dialogue: Record, category: Record, product: Record, index: int) -> bool:
    """On seeing what they asked for by mistake, or what they truly want, they may say that they were wrong."""
    for attribute in range(category.n_attributes if dialogue.manner.takes_back else 0):
        told, ideal, seen = dialogue.told[attribute], need.ideal[attribute], product.values[attribute]
        is_plain = told != NONE and told != ideal and (seen == told) | (seen == ideal)
        if is_plain and uniform(subkey(subkey(need.key, rng.ANSWER), attribute), 3) < dialogue.manner.takes_back:
            say(reply, attribute, codes.TAKES_BACK, told, index)
            state_ideal(reply, need, dialogue, attribute, index)
            return True
    return False


@rule
def _sorest(need: Record, dialogue: Record, category: Record, product: Record, rules: Record) -> int:
    """The attribute of the formed preference on which the product loses most, or NONE."""
    sorest, loss = NONE, 0.0
    for attribute in range(category.n_attributes):
        told, ideal = dialogue.told[attribute], need.ideal[attribute]
        miss = need.weight[attribute] * (1 - category.match[attribute, ideal, product.values[attribute]])
        would_contradict = rules.keeps_to_answers and told != NONE and told != ideal
        if miss > loss and not has(dialogue.unformed, attribute) and not would_contradict:
            sorest, loss = attribute, miss
    return sorest


@rule
def _complain_of_taste(
    reply: Record, need: Record, dialogue: Record, category: Record, product: Record, index: int, sorest: int
) -> None:
    """Name what they want, give a direction, only name the value that they dislike, or give no reason."""
    manner, seen = dialogue.manner, whole(product.values[sorest])
    roll = uniform(subkey(subkey(need.key, rng.CRITIQUE), index), 0)
    if roll < manner.names_wish:
        state_ideal(reply, need, dialogue, sorest, index)
    elif roll < manner.names_wish + manner.gives_direction and has(category.directed, sorest):
        say(reply, sorest, codes.WANTS_MORE if need.ideal[sorest] > seen else codes.WANTS_LESS, seen, index)
    elif roll < 1 - manner.gives_no_reason:
        say(reply, sorest, codes.DISLIKES, seen, index)


@rule
def feel_dismay(reply: Record, need: Record, dialogue: Record, product: Record, index: int) -> None:
    """Count the dismay that an unacceptable product causes. It is worse if they had already ruled it out."""
    if uniform(subkey(subkey(need.key, rng.CRITIQUE), index), 1) < dialogue.manner.is_dismayed:
        stated = (
            dialogue.stated_budget_cents,
            dialogue.stated_avoided,
            dialogue.stated_forbidden,
            dialogue.stated_requirements,
        )
        reply.dismays += 1
        reply.dismays_again += int(broken_constraints(stated, product) != 0)


@rule
def react(
    reply: Record, need: Record, dialogue: Record, category: Record, product: Record, index: int, rules: Record
) -> int:
    """Give a verdict and at most one complaint. Returns the verdict."""
    broken = violation(need, category, product)
    if broken != codes.BOUGHT:
        say(reply, codes.VERDICT, codes.IS, codes.UNACCEPTABLE, index)
        _complain_of_rule(reply, need, dialogue, category, product, index, broken)
        return codes.UNACCEPTABLE
    seeming = impression(need, dialogue, category, product, index)
    verdict = codes.GREAT if seeming >= GREAT_FROM else codes.FAIR if seeming >= FAIR_FROM else codes.POOR
    say(reply, codes.VERDICT, codes.IS, verdict, index)
    if not _take_back(reply, need, dialogue, category, product, index):
        sorest = _sorest(need, dialogue, category, product, rules)
        if sorest != NONE:
            _complain_of_taste(reply, need, dialogue, category, product, index, sorest)
    return verdict
