"""Building the report that `shopsim catalog check` prints on how a catalog was read."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from shopsim._catalog.needs_definition import Needs
from shopsim._catalog.pack import shoppable
from shopsim._catalog.stock import UNKNOWN, Account, ProductSet, Stock
from shopsim._importers.catalogs import read_catalog
from shopsim._importers.weaknesses import weaknesses
from shopsim._types.catalog import Category
from shopsim._types.errors import first_few
from shopsim._types.versions import PRESETS

_ALWAYS_MADE_UP = (
    "Build quality, from price, rating and luck.",
    "Errors in the listings, as often as the setting fidelity says, and the true value where one is unknown.",
    "The words of reviews, and a description where there is none.",
)
_DEMAND = "What shoppers want: a value's popularity from its count, and an attribute's importance from price."


def check_catalog(
    path: Path, version: int = 0, sample: Callable[[Category], dict[str, str]] = lambda _: {}
) -> dict[str, Any]:
    """`sample` gives words that would be said in a category, which join its part of the report."""
    whole = read_catalog(path, version)
    stock, account = shoppable(whole), whole.account or _generated(whole)
    report: dict[str, Any] = {
        "format": account.format,
        "rows": account.rows,
        "products": account.products,
        "usable": sum(len(product_set.items) for product_set in stock.product_sets),
        "categories": len(stock.product_sets),
        "categories_read": len(whole.product_sets),
        "price_min": account.price_range_cents[0] / 100,
        "price_max": account.price_range_cents[1] / 100,
        "currency": " ".join(sorted({product_set.category.currency.strip() for product_set in whole.product_sets})),
        "shelves": [_product_set(each, account) | sample(each.category) for each in stock.product_sets],
        "read": account.read,
        "inferred": [*account.inferred, *[_DEMAND] * bool(account.sources)],
        "made_up": [*account.made_up, *_ALWAYS_MADE_UP],
        "left_out": stock.notes,
        "weaknesses": list(weaknesses(stock, account, has_needs=PRESETS[version].needs)),
    }
    if PRESETS[version].needs:
        for described, product_set in zip(report["shelves"], stock.product_sets, strict=True):
            described |= _needs(product_set.needs or Needs())
        report |= {"version": version, "lacking": lacking_circumstances(stock)}
    return report


def _needs(needs: Needs) -> dict[str, Any]:
    circumstances = [
        {"name": each.name, "implies": {value.name: value.implies for value in each.values}}
        for each in needs.circumstances
    ]
    return {
        "essentials": needs.essentials,
        "stocked": tuple(needs.stocked),
        "circumstances": circumstances,
        "held_out": needs.held_out,
    }


def lacking_circumstances(stock: Stock) -> list[str]:
    """Name the categories that have no circumstances, and say what that costs and how to add them."""
    lacking = [each.category.name for each in stock.product_sets if not each.category.circumstances]
    if not lacking:
        return []
    remedy = (
        "A mapping can state them, and `shopsim catalog draft FILE --model NAME` has a language model write one."
        if stock.account
        else "Add circumstances, and any essentials, under the key 'needs' of the definition."
    )
    return [
        f"No circumstances: {first_few(lacking)}. Their shoppers have styles, tastes and requirements, but no "
        "question about use pays, and there is nothing to infer.",
        remedy,
    ]


def _generated(stock: Stock) -> Account:
    cents = [item.price_cents for product_set in stock.product_sets for item in product_set.items]
    return Account(
        format="a catalog generated from category definitions",
        rows=len(cents),
        products=len(cents),
        price_range_cents=(min(cents), max(cents)),
        made_up=["Every product."],
    )


def _product_set(product_set: ProductSet, account: Account) -> dict[str, Any]:
    category = product_set.category
    attributes = [
        {
            **{name: getattr(attribute, name) for name in ("name", "kind", "scale", "values")},
            "importance": product_set.importance[slot],
            "unknown": sum(item.values[slot] == UNKNOWN for item in product_set.items),
            "source": account.sources.get((category.name, attribute.name)),
        }
        for slot, attribute in enumerate(category.attributes)
    ]
    counts = {"products": len(product_set.items), "brands": len(category.brands)}
    return {"name": category.name, "phrase": category.phrase, **counts, "attributes": attributes}
