"""The text that an agent reads."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from shopsim._types.catalog import Category, Product
from shopsim._visit.history import Event
from shopsim._visit.market.storefront import PICK, SPONSORED
from shopsim._world.listing_text import headline, rating_in_words
from shopsim._world.public_catalog import Catalog

_BADGES = {SPONSORED: "Sponsored", PICK: "Platform's pick"}
_VERBS = {"view": "viewed", "cart": "added to cart", "purchase": "bought", "return": "returned"}


def opening(words: str, category: Category) -> str:
    """The first observation of a visit: the request, the category and the topics."""
    return f"Shopper: {words}\nCategory: {category.name}. Topics: {', '.join(category.topics)}."


@lru_cache(maxsize=20_000)
def _result_line(catalog: Catalog, product_id: str, price_cents: int, badges: tuple[str, ...]) -> str:
    product = replace(catalog[product_id], price_cents=price_cents)
    marks = "".join(f" ({_BADGES[badge]})" for badge in badges)
    values = "; ".join(f"{name}: {value}" for name, value in product.attributes.items())
    flags = f" | flags: {', '.join(product.flags)}" if product.flags else ""
    category = catalog.categories[product.category]
    return f"{headline(product, category)}, {rating_in_words(product)}{marks} | {values}{flags}"


def results(products: Sequence[Product], matches: int, page: int, catalog: Catalog, *, hit: bool) -> str:
    """A page of search results. `matches` pass the filters in all, and `hit` is whether the query matched."""
    if not products:
        return f"No results on this page: {matches} products pass the filters."
    missed = "" if hit else " No word of the query matched, so these are the best sellers."
    lines = (_result_line(catalog, product.id, product.price_cents, product.badges) for product in products)
    return "\n".join([f"Page {page}: {len(products)} of {matches} products.{missed}", *lines])


def event_line(event: Event, catalog: Catalog) -> str:
    """One event of the history, with its cues, as `Recall` shows it."""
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
