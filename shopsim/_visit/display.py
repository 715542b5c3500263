"""The text that an agent reads."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from shopsim._types.catalog import Category, Product, money
from shopsim._types.versions import PRESETS
from shopsim._visit.history import Event
from shopsim._visit.market.storefront import PICK, SPONSORED
from shopsim._world.listing_text import listed_value, rating_in_words, title_line
from shopsim._world.public_catalog import Catalog

_BADGES = {SPONSORED: "Sponsored", PICK: "Platform's pick"}
_VERBS = {"view": "viewed", "cart": "added to cart", "purchase": "bought", "return": "returned"}


def _is_full(category: Category) -> bool:
    return PRESETS[category._version].full_text_shop


def opening(words: str, category: Category) -> str:
    """The first observation of a visit: the request, the category and the topics."""
    return f"Shopper: {words}\n{_topics(category)}"


@lru_cache(maxsize=256)
def _topics(category: Category) -> str:
    """The topics, and in a full shop what sort of topic each is. What a circumstance implies is never told."""
    lines = [f"Category: {category.name}. Topics: {', '.join(category.topics)}."]
    if _is_full(category):
        sorts = {
            "Every shopper has a requirement on": category.essentials,
            "Judged on sight": [each.name for each in category.attributes if each.kind == "experience"],
            "Needs explaining": [each.name for each in category.attributes if each.kind == "credence"],
            "Circumstances": [f"{each.name} ({each.question})" for each in category.circumstances],
        }
        lines += [f"{sort}: {', '.join(topics)}." for sort, topics in sorts.items() if topics]
    return "\n".join(lines)


def columns(category: Category) -> str:
    """The names of the values that `values_of` gives, which a compact page says once."""
    return "; ".join(each.name for each in category.attributes)


def values_of(product: Product, category: Category) -> str:
    """A listing's values without their names, and a question mark for each that it leaves out."""
    return "; ".join(listed_value(product, each.name) or "?" for each in category.attributes)


@lru_cache(maxsize=20_000)
def _result_line(catalog: Catalog, product_id: str, price_cents: int, badges: tuple[str, ...]) -> str:
    product = replace(catalog[product_id], price_cents=price_cents)
    marks = "".join(f" ({_BADGES[badge]})" for badge in badges)
    category = catalog.categories[product.category]
    if _is_full(category):  # The title is left out, since all of it that is scored is in the columns.
        stars = "?" if product.rating is None else f"{product.rating:.1f}"
        head = f"[{product.id}] {product.brand or product.title}, {money(price_cents, category.currency)}, {stars}"
        return " | ".join(filter(None, (head + marks, values_of(product, category), ", ".join(product.flags))))
    values = "; ".join(f"{name}: {value}" for name, value in product.attributes.items())
    flags = f" | flags: {', '.join(product.flags)}" if product.flags else ""
    return f"{title_line(product, category)}, {rating_in_words(product)}{marks} | {values}{flags}"


def results(products: Sequence[Product], matches: int, page: int, catalog: Catalog, *, hit: bool) -> str:
    """A page of search results. `matches` pass the filters in all, and `hit` is whether the query matched."""
    if not products:
        return f"No results on this page: {matches} products pass the filters."
    category = catalog.categories[products[0].category]
    if _is_full(category):
        missed = "" if hit else " No word of the query matched."
        note = f"{missed} Columns: [id] brand, price, stars | {columns(category)} | flags"
    else:
        note = "" if hit else " No word of the query matched, so these are the best sellers."
    lines = (_result_line(catalog, product.id, product.price_cents, product.badges) for product in products)
    return "\n".join([f"Page {page}: {len(products)} of {matches} products.{note}", *lines])


def event_line(event: Event, catalog: Catalog) -> str:
    """One event of the history, with its cues, as `Recall` shows it."""
    when = ("Today", "Yesterday")[event.days_ago] if event.days_ago < 2 else f"{event.days_ago} days ago"
    if event.product is None:
        what = f'searched for "{event.query}"'
    else:
        what = f"{_VERBS[event.kind]} {title_line(event.product, catalog.categories[event.category])}"
        chosen = [name for name, values in event.product.stocked.items() if event.option in values]
        what += f", {chosen[0]}: {event.option}" if chosen else ""
    cues = [event.channel, f"{event.dwell_s} s on the page"]
    if event.gift:
        cues.append("gift-wrapped" if event.kind in ("purchase", "return") else "from the gift guide")
    if event.shared_device:
        cues.append("shared device")
    return f"{when}: {what} ({', '.join(cues)})"
