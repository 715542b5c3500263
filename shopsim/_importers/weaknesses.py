"""Why a catalog would make a poor test of an agent, in plain sentences."""

import re
from collections.abc import Callable, Iterator

from shopsim._catalog.stock import UNKNOWN, Account, ProductSet, Stock
from shopsim._importers.products.product_sets import MINED
from shopsim._types.errors import first_few

FEW_PRODUCTS, FEW_ATTRIBUTES = 100, 4
MOST_UNKNOWN, MOST_LEFT_OUT = 0.2, 0.25


def _unknown_share(product_set: ProductSet) -> float:
    return sum(item.values.count(UNKNOWN) / len(item.values) for item in product_set.items) / len(product_set.items)


def _looks_like_variants(product_set: ProductSet) -> bool:
    """Whether most of the products repeat another's description and the start of its title."""
    described = [(item.description, *item.title.split()[:3]) for item in product_set.items if item.description]
    return 2 * (len(described) - len(set(described))) > len(product_set.items)


def weaknesses(stock: Stock, account: Account, *, has_needs: bool) -> Iterator[str]:
    """Yield each weakness with the categories that have it. `stock` has only those that can be shopped in."""

    def has_mined_terms(product_set: ProductSet) -> bool:
        category = product_set.category
        return any(
            account.sources.get((category.name, each.name)) == MINED and "yes" in each.values
            for each in category.attributes
        )

    tests: dict[str, Callable[[ProductSet], bool]] = {
        f"Fewer than {FEW_PRODUCTS} products. A shopper's limits leave few to choose from, so a guess does well": (
            lambda each: len(each.items) < FEW_PRODUCTS
        ),
        "Most products repeat another's text. If they are variants, a mapping's `columns` can name their `group`": (
            _looks_like_variants
        ),
        f"Fewer than {FEW_ATTRIBUTES} attributes. There is little to ask about": (
            lambda each: len(each.category.attributes) < FEW_ATTRIBUTES
        ),
        "Only search attributes. Filters are enough, and showing or explaining forms no preference": (
            lambda each: all(attribute.kind == "search" for attribute in each.category.attributes)
        ),
        "Attributes that are phrases chosen by counting. Shoppers may want what nobody would, so draft a mapping": (
            has_mined_terms
        ),
        f"Over {MOST_UNKNOWN:.0%} of the values are unknown. The truth about those is made up and unlisted": (
            lambda each: _unknown_share(each) > MOST_UNKNOWN
        ),
        "No name for what is sold. Shoppers ask for just a product, so give the mapping a noun, or draft one": (
            lambda each: each.category.label == "product"
        ),
        "A code for a name. Shoppers ask for it by that code, so name it under the mapping's categories": (
            lambda each: bool(re.fullmatch(r"\d+|[0-9a-f_]{24,}", each.category.name))
        ),
        "No circumstances. There is nothing to infer from what a shopper says of their life, so draft a mapping": (
            lambda each: has_needs and not each.category.circumstances
        ),
    }
    for weakness, applies in tests.items():
        if names := [each.category.name for each in stock.product_sets if applies(each)]:
            what, _, why = weakness.partition(". ")
            yield f"{what}: {first_few(names)}. {why}."
    if (usable := sum(len(each.items) for each in stock.product_sets)) < (1 - MOST_LEFT_OUT) * account.products:
        yield f"Only {usable:,} of {account.products:,} products are usable, so a score says little about the shop."
