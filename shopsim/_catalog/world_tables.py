"""All the arrays of a world together, the hidden ones among them. No code that infers a need may import this."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from shopsim._catalog.layout import Records


class Tables(NamedTuple):
    """A whole world. `categories`, `listings` and `columns` are public; the rest is hidden from agents."""

    categories: Records  # A CATEGORY record for each category.
    listings: Records  # A PRODUCT record for each product, as it is listed.
    truths: Records  # The same products, as they really are.
    holders: NDArray[np.int32]  # For each true value of each attribute, the products that have it, cheapest first.
    archetypes: Records  # Repeated in proportion to their shares, so that a uniform draw picks one.
    logged: Records  # The events of a log, person by person, newest first.
    columns: NDArray[np.uint8]  # Derived from the listings, and padded so that a block can start at any of them.
