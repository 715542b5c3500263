"""What shoppers require in a category from a file, in a version with needs: a size, or which of several types it is.

An attribute in which a product's variants differ is stocked: the product offers all of their values.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from math import sqrt

import numpy as np

from shopsim._catalog.circumstances import CircumstanceDefinition
from shopsim._catalog.stock import UNKNOWN
from shopsim._importers.files.table import Column
from shopsim._importers.products.attributes.columns import Feature, reread
from shopsim._importers.products.attributes.header_hints import NEITHER
from shopsim._importers.products.attributes.infer import Inferred, infer_attributes
from shopsim._importers.values.words import spelling_key
from shopsim._types.errors import InputError

FEWEST_OFFERS = 5  # Nobody requires a value, or a pair of values, that fewer products have.
VARIED_SHARE = 0.25  # Of the products. If this many come in several values of an option, it is stocked.
_SIZE = re.compile(r"(?!screen|display|pack|file)(\w+_)?size")
_SIZE_WORDS = {"xxsmall": "XXS", "xsmall": "XS", "extrasmall": "XS", "small": "S", "medium": "M", "large": "L"}
_SIZE_WORDS |= {"xlarge": "XL", "extralarge": "XL", "xxlarge": "XXL", "2xl": "XXL"}
_LETTER_SIZES = _SIZE_WORDS | {letters.lower(): letters for letters in _SIZE_WORDS.values()}


def is_size(feature: Feature) -> bool:
    return bool(_SIZE.fullmatch(feature.name))


def _sizes(cell: str) -> list[str]:
    """`Small/Medium` is the sizes S and M. Anything but such letter sizes stays as it is."""
    sizes = [_LETTER_SIZES.get(spelling_key(part), "") for part in re.split("[/,]", cell)]
    return sizes if all(sizes) else [cell]


def as_stocked(feature: Feature, options: Sequence[Sequence[str]], rows: Sequence[int]) -> Inferred | None:
    """The attribute with each product's values on offer, or None if too few products come in several."""
    if is_size(feature):
        options = [[size for cell in cells for size in _sizes(cell)] for cells in options]
    if sum(len(set(cells)) > 1 for cells in options) < (1 if is_size(feature) else VARIED_SHARE * len(options)):
        return None
    owners = [owner for owner, cells in enumerate(options) for _ in cells or [""]]
    column = Column(feature.header, [cell for cells in options for cell in cells or [""]], [rows[at] for at in owners])
    if (spread := reread(feature, column)) is None:
        return None
    spread = replace(spread, kind="search", trait=spread.trait._replace(better=NEITHER))
    for found in infer_attributes([spread], [0.0] * len(owners))[0]:
        codes, offers = [UNKNOWN] * len(options), [0] * len(options)
        for owner, code in reversed(list(zip(owners, found.codes, strict=True))):
            if code != UNKNOWN:
                codes[owner], offers[owner] = code, offers[owner] | 1 << code
        return found._replace(codes=codes, offers=offers, feature=replace(spread, texts=[], amounts=[]))
    return None


def demand_for(essentials: Sequence[Inferred]) -> list[tuple[float, ...]] | None:
    """How often each value of each essential is required, or None if that would leave one of them a single value.

    The rarest values are wanted by nobody, until every shopper has a choice whichever values they require together.
    """
    offers = [
        np.array(each.offers or [0 if code == UNKNOWN else 1 << code for code in each.codes]) for each in essentials
    ]
    holders = [
        {code: bits >> code & 1 == 1 for code in range(len(each.attribute.values))}
        for each, bits in zip(essentials, offers, strict=True)
    ]
    while all(len(wanted) > 1 for wanted in holders):
        together = {
            codes: np.all([wanted[code] for wanted, code in zip(holders, codes, strict=True)], axis=0).sum()
            for codes in product(*holders)
        }
        rarest = min(together, key=together.__getitem__)
        if together[rarest] >= FEWEST_OFFERS:
            return [
                tuple(sqrt(wanted[code].sum()) if code in wanted else 0.0 for code in range(len(each.attribute.values)))
                for each, wanted in zip(essentials, holders, strict=True)
            ]
        wanted, code = min(zip(holders, rarest, strict=True), key=lambda pair: pair[0][pair[1]].sum())
        del wanted[code]
    return None


def leaves_unwanted(essential: Inferred, demand: Sequence[float]) -> bool:
    """Whether this demand leaves out a value that shoppers would require if it were the only essential."""
    return any(
        alone and not now for each in demand_for([essential]) or () for alone, now in zip(each, demand, strict=True)
    )


def check_essentials(essentials: Sequence[Inferred], circumstances: Sequence[CircumstanceDefinition]) -> None:
    """Raise an InputError if a mapping's essentials would leave some shopper too few products."""
    if (demand := demand_for(essentials)) is None:
        raise InputError(
            f"essentials: each needs two values of which every combination is offered by {FEWEST_OFFERS} products or "
            "more. Have fewer essentials, or wider values."
        )
    for one, wanted in zip(essentials, demand, strict=True):
        implied = (
            it for each in circumstances for value in each.values for it in value.implies.get(one.attribute.name, ())
        )
        for value in implied:
            if not wanted[one.attribute.values.index(value)]:
                raise InputError(
                    f"circumstances: too few products have {value!r} for anyone to require it. Imply another."
                )
