"""A listing as text, which agents read and the judge checks claims against."""

from dataclasses import replace
from functools import lru_cache

from shopsim._types.catalog import Category, Product, money
from shopsim._world.public_catalog import Catalog


def headline(product: Product, category: Category) -> str:
    """A product's id, title and price on one line."""
    return f"[{product.id}] {product.title}, {money(product.price_cents, category.currency)}"


def rating_in_words(product: Product) -> str:
    if product.rating is None:
        return "not rated"
    return f"{product.rating:.1f} stars" + (f" ({product.review_count:,})" if product.review_count else "")


@lru_cache(maxsize=20_000)
def full_listing(catalog: Catalog, product_id: str, price_cents: int) -> str:
    """The text that `Inspect` shows for a product offered at this price."""
    product = replace(catalog[product_id], price_cents=price_cents)
    category = catalog.categories[product.category]
    lines = [f"{headline(product, category)}, {rating_in_words(product)}"]
    lines += [f"Brand: {product.brand}"] * bool(product.brand)
    lines += [product.description]
    lines += [f"  {each.name}: {product.attributes.get(each.name, 'not listed')}" for each in category.attributes]
    lines += [f"Note: it {category.flags[flag]} ({flag})." for flag in product.flags]
    lines += [f"Review: {review}" for review in catalog.reviews(product_id)]
    return "\n".join(lines)
