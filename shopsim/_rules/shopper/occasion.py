"""What a purchase is for: the shopper's own use, a gift, or to replace something."""

from shopsim._rules import rng
from shopsim._rules.codes import GIFT, OWN_USE, REPLACEMENT
from shopsim._rules.compile import rule
from shopsim._rules.rng import uniform

GIFT_SHARE, REPLACEMENT_SHARE = 0.12, 0.23
OCCASION_SHARES = (1 - GIFT_SHARE - REPLACEMENT_SHARE, GIFT_SHARE, REPLACEMENT_SHARE)  # In the order of OCCASIONS.


@rule
def draw_occasion(key: int) -> int:
    """The occasion of the visit that has this key."""
    roll = uniform(key, rng.OCCASION)
    return GIFT if roll < GIFT_SHARE else REPLACEMENT if roll > 1 - REPLACEMENT_SHARE else OWN_USE
