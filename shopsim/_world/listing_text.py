"""A listing as text, which agents read and the judge checks claims against."""

from dataclasses import replace
from functools import lru_cache

from shopsim._types.catalog import Category, Product, money
from shopsim._world.public_catalog import Catalog


def title_line(product: Product, category: Category) -> str:
    """A product's id, title and price on one line."""
    return f"[{product.id}] {product.title}, {money(product.price_cents, category.currency)}"


def headline(product: Product, category: Category) -> str:
    """A product as it is put before the shopper: its title line, and any values that it is stocked in."""
    stocked = "".join(f" ({name}: {', '.join(values)})" for name, values in product.stocked.items())
    return title_line(product, category) + stocked


def listed_value(product: Product, attribute: str) -> str | None:
    """What a listing says of an attribute: its value, all of those in stock, or None."""
    return ", ".join(product.stocked.get(attribute, ())) or product.attributes.get(attribute)


def rating_in_words(product: Product) -> str:
    if product.rating is None:
        return "not rated"
    return f"{product.rating:.1f} stars" + (f" ({product.review_count:,})" if product.review_count else "")


@lru_cache(maxsize=20_000)
def full_listing(catalog: Catalog, product_id: str, price_cents: int) -> str:
    """The text that `Inspect` shows for a product offered at this price."""
    product = replace(catalog[product_id], price_cents=price_cents)
    category = catalog.categories[product.category]
    lines = [f"{title_line(product, category)}, {rating_in_words(product)}"]
    lines += [f"Brand: {product.brand}"] * bool(product.brand)
    lines += [product.description]
    for each in category.attributes:
        in_stock = " (in stock)" * (each.name in product.stocked)
        lines.append(f"  {each.name}: {listed_value(product, each.name) or 'not listed'}{in_stock}")
    lines += [f"Note: it {category.flags[flag]} ({flag})." for flag in product.flags]
    lines += [f"Review: {review}" for review in catalog.reviews(product_id)]
    return "\n".join(lines)
