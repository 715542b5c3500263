"""The setting `on_sight`: more qualities that weigh a lot and that a shopper can judge only by looking."""

from dataclasses import replace

from shopsim._catalog.stock import ProductSet
from shopsim._types.catalog import Category

DECISIVE = 4  # The highest importance of an attribute.


def judged_on_sight(category: Category, count: int) -> list[int]:
    """The places of those qualities: the first attributes that are no search attributes, since titles name those."""
    return [place for place, each in enumerate(category.attributes) if each.kind != "search"][:count]


def with_qualities_on_sight(product_set: ProductSet, count: int) -> ProductSet:
    """The same products, with up to `count` attributes made decisive experience attributes."""
    attributes, importance = list(product_set.category.attributes), list(product_set.importance)
    places = judged_on_sight(product_set.category, count)
    for place in places:
        attributes[place], importance[place] = replace(attributes[place], kind="experience", guide=""), DECISIVE
    category = replace(product_set.category, attributes=tuple(attributes))
    return replace(product_set, category=category, importance=tuple(importance)) if places else product_set
