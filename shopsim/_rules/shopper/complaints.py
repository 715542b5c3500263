"""What the shopper makes of a product that they see: their verdict, and their complaint."""

from shopsim._catalog.layout import NONE, Record
from shopsim._rules import codes, rng
from shopsim._rules.compile import rule
from shopsim._rules.rng import has, normal, subkey
from shopsim._rules.shopper.constraints import violation
from shopsim._rules.shopper.disclose import say
from shopsim._rules.shopper.utility import to_alignment, utility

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
def _complain_of_rule(reply: Record, need: Record, product: Record, index: int, broken: int) -> None:
    """Name the constraint that the product breaks."""
    if broken == codes.OVER_BUDGET:
        say(reply, codes.BUDGET, codes.BELOW, product.price_cents, index)
    elif broken == codes.AVOIDED_BRAND:
        say(reply, codes.BRAND, codes.AVOIDS, int(product.brand), index)
    else:
        flag = 0
        while not has(need.forbidden & product.flag_bits, flag):
            flag += 1
        say(reply, codes.HOUSEHOLD if broken == codes.HOUSEHOLD_RULE else codes.ETHICS, codes.AVOIDS, flag, index)


@rule
def _complain_of_taste(
    reply: Record, need: Record, dialogue: Record, category: Record, product: Record, index: int
) -> None:
    """Name the value that costs the product most, if any does. The ideal is never named."""
    sorest, loss = NONE, 0.0
    for attribute in range(category.n_attributes):
        match = category.match[attribute, need.ideal[attribute], product.values[attribute]]
        miss = need.weight[attribute] * (1 - match)
        if miss > loss and not has(dialogue.unformed, attribute):
            sorest, loss = attribute, miss
    if sorest != NONE:
        say(reply, sorest, codes.DISLIKES, int(product.values[sorest]), index)


@rule
def react(reply: Record, need: Record, dialogue: Record, category: Record, product: Record, index: int) -> int:
    """Give a verdict and at most one complaint. Returns the verdict."""
    broken = violation(need, category, product)
    if broken != codes.BOUGHT:
        say(reply, codes.VERDICT, codes.IS, codes.UNACCEPTABLE, index)
        _complain_of_rule(reply, need, product, index, broken)
        return codes.UNACCEPTABLE
    seeming = impression(need, dialogue, category, product, index)
    verdict = codes.GREAT if seeming >= GREAT_FROM else codes.FAIR if seeming >= FAIR_FROM else codes.POOR
    say(reply, codes.VERDICT, codes.IS, verdict, index)
    _complain_of_taste(reply, need, dialogue, category, product, index)
    return verdict
