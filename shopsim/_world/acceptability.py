"""Asking the rules, from Python, which of a need's constraints some products break."""

import numpy as np

from shopsim._catalog.layout import Record, Records
from shopsim._rules.entry_points import check_products
from shopsim._world.world import World


def breaks(need: Record, products: Records, world: World, *reasons: int) -> Records:
    """For each PRODUCT record, whether it breaks one of the constraints that have these end reasons."""
    broken = np.zeros(len(products), np.int64)
    check_products(broken, need, products, world.tables.categories)
    return broken & sum(1 << reason for reason in reasons) > 0
