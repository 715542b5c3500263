"""The text that an agent reads."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from shopsim._types.catalog import Category, Product, money
from shopsim._visit.catalog import Catalog
from shopsim._visit.history import Event
from shopsim._visit.market.storefront import PICK, SPONSORED

_BADGES = {SPONSORED: "Sponsored", PICK: "Platform's pick"}
_VERBS = {"view": "viewed", "cart": "added to cart", "purchase": "bought", "return": "returned"}


def opening(words: str, category: Category) -> str:
    return f"Shopper: {words}\nCategory: {category.name}. Topics: {', '.join(category.topics)}."


def headline(product: Product, category: Category) -> str:
    return f"[{product.id}] {product.title}, {money(product.price_cents, category.currency)}"


def _rating(product: Product) -> str:
    if product.rating is None:
        return "not rated"
    return f"{product.rating:.1f} stars" + (f" ({product.review_count:,})" if product.review_count else "")


@lru_cache(maxsize=20_000)
def _result_line(catalog: Catalog, product_id: str, price_cents: int, badges: tuple[str, ...]) -> str:
    product = replace(catalog[product_id], price_cents=price_cents)
    marks = "".join(f" ({_BADGES[badge]})" for badge in badges)
    values = "; ".join(f"{name}: {value}" for name, value in product.attributes.items())
    flags = f" | flags: {', '.join(product.flags)}" if product.flags else ""
    return f"{headline(product, catalog.categories[product.category])}, {_rating(product)}{marks} | {values}{flags}"


def results(products: Sequence[Product], matches: int, page: int, catalog: Catalog, *, hit: bool) -> str:
    if not products:
        return f"No results on this page: {matches} products pass the filters."
    missed = "" if hit else " No word of the query matched, so these are the best sellers."
    lines = (_result_line(catalog, product.id, product.price_cents, product.badges) for product in products)
    return "\n".join([f"Page {page}: {len(products)} of {matches} products.{missed}", *lines])


@lru_cache(maxsize=20_000)
def full_listing(catalog: Catalog, product_id: str, price_cents: int) -> str:
    product = replace(catalog[product_id], price_cents=price_cents)
    category = catalog.categories[product.category]
    lines = [f"{headline(product, category)}, {_rating(product)}"]
    lines += [f"Brand: {product.brand}"] * bool(product.brand)
    lines += [product.description]
    lines += [f"  {each.name}: {product.attributes.get(each.name, 'not listed')}" for each in category.attributes]
    lines += [f"Note: it {category.flags[flag]} ({flag})." for flag in product.flags]
    lines += [f"Review: {review}" for review in catalog.reviews(product_id)]
    return "\n".join(lines)


def event_line(event: Event, catalog: Catalog) -> str:
    when = ("Today", "Yesterday")[event.days_ago] if event.days_ago < 2 else f"{event.days_ago} days ago"
    if event.product is None:
        what = f'searched for "{event.query}"'
    else:
        what = f"{_VERBS[event.kind]} {headline(event.product, catalog.categories[event.category])}"
    cues = [event.channel, f"{event.dwell_s} s on the page"]
    if event.gift:
        cues.append("gift-wrapped" if event.kind in ("purchase", "return") else "from the gift guide")
    if event.shared_device:
        cues.append("shared device")
    return f"{when}: {what} ({', '.join(cues)})"
