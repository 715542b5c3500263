"""The words of a listing. They are written from the listed values, so they never give away the truth."""

from collections.abc import Mapping, Sequence

from shopsim._catalog.english import listed
from shopsim._catalog.keyed_random import KeyedRandom
from shopsim._catalog.layout import MISSING
from shopsim._catalog.stock import Item
from shopsim._types.catalog import Category, FrozenDict, Product

_FEATURES = ("Comes with {}.", "Made with {}.", "Features {}.")
_MORE_FEATURES = ("It also has {}.", "You also get {}.")
_MENTIONS = (
    "Mine came with {}, as listed.",
    "I picked it for {}.",
    "Worth knowing before you order: it has {}.",
    "Great if you want {}.",
    "It has {}, which may or may not suit you.",
)
_USUAL_PRAISE = ("Does what I bought it for.", "No complaints so far.", "I would buy it again.")
_USUAL_GRIPES = ("Not as good as I had hoped.", "Fine, but I expected more for the price.", "Delivery was slow.")
EXCERPTS = 3


def _phrases(product_values: Mapping[str, str], category: Category, *, search: bool) -> list[str]:
    """The phrases for a product's listed values: of its search attributes, or else of all the others."""
    return [
        attribute.phrases[attribute.values.index(product_values[attribute.name])]
        for attribute in category.attributes
        if attribute.name in product_values and (attribute.kind == "search") == search
    ]


def write_listing(item: Item, category: Category, values: Sequence[int]) -> Product:
    """Build the `Product` that agents see from an item and the indices of its listed values."""
    attributes = FrozenDict(
        (attribute.name, attribute.values[value])
        for attribute, value in zip(category.attributes, values, strict=False)
        if value != MISSING
    )
    groups = (_phrases(attributes, category, search=True), _phrases(attributes, category, search=False))
    sentences = [
        wordings[item.price_cents // 100 % len(wordings)].format(listed(phrases, "and"))
        for wordings, phrases in zip((_FEATURES, _MORE_FEATURES), groups, strict=True)
        if phrases
    ]
    offered = {attribute.name: attribute.values for attribute in category.attributes}
    stocked = {
        name: tuple(value for place, value in enumerate(offered[name]) if bits >> place & 1)
        for name, bits in zip(category.stocked, item.stocked, strict=True)
    }
    return Product(
        id=item.id,
        category=category.name,
        title=item.title,
        brand=item.brand,
        price_cents=item.price_cents,
        rating=item.rating,
        review_count=item.review_count,
        attributes=attributes,
        flags=item.flags,
        description=item.description or " ".join(sentences),
        stocked=FrozenDict(stocked),
    )


def write_reviews(product: Product, category: Category, praise: Sequence[str], gripes: Sequence[str]) -> list[str]:
    """Write review excerpts whose mood follows the rating. A product without reviews has none."""
    if product.rating is None:
        return []
    rng = KeyedRandom("reviews", product.id)
    pools = {True: list(praise or _USUAL_PRAISE), False: list(gripes or _USUAL_GRIPES)}
    phrases, mentions = _phrases(product.attributes, category, search=False), list(_MENTIONS)
    reviews = []
    for _ in range(min(EXCERPTS, product.review_count)):
        pleased = rng.uniform() < (product.rating - 2.5) / 2.3
        pool = pools[pleased]
        review = f"{4 + rng.below(2) if pleased else 2 + rng.below(2)}/5"
        if pool:
            review += " " + pool.pop(rng.below(len(pool)))
        if phrases:
            review += " " + mentions.pop(rng.below(len(mentions))).format(phrases.pop(rng.below(len(phrases))))
        reviews.append(review)
    return reviews
