"""Packing a stock into the arrays that the rules read, and deriving its listings from the truth."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import fsum

import numpy as np
from numpy.typing import NDArray

from shopsim._catalog.inverse_cdf import inverse_cdf
from shopsim._catalog.keyed_random import KeyedRandom, stable_hash
from shopsim._catalog.layout import (
    BLOCK,
    CATEGORY,
    CDF_POINTS,
    EVENT,
    GREATEST_LOSS,
    LOSS_UNITS,
    MAX_TASTES,
    MISSING,
    N_BUDGETS,
    NO_TASTE,
    NONE,
    OTHER_BRANDS,
    PRODUCT,
    QUALITY_WORTH,
    Record,
    Records,
)
from shopsim._catalog.pack_needs import implied_shares, pack_needs
from shopsim._catalog.personas import Archetype, brand_key, pack_archetypes
from shopsim._catalog.stock import UNKNOWN, ProductSet, Stock
from shopsim._catalog.world_tables import Tables
from shopsim._types.catalog import CARRIED, FLAGS, HOUSEHOLD_FLAGS, Attribute
from shopsim._types.errors import first_few

MIN_PRODUCTS = 20
MIN_ATTRIBUTES = 2
MIN_DISTINCT = 8

PRICE_WORTH = 0.05
QUALITY_FROM_PRICE, QUALITY_FROM_RATING, QUALITY_FROM_LUCK = 0.65, 0.2, 0.15
USUAL_RATING = 4.0
CARE = {1: 0.18, 2: 0.33, 3: 0.55, 4: 0.8}  # By importance, the share of shoppers who weigh an attribute at all.
IMPORTANCE_WEIGHT = {1: 1.0, 2: 1.4, 3: 2.0, 4: 9.0}

# What is judged on sight weighs most. Otherwise filters alone would serve, and showing would form little.
KIND_WEIGHT = {"search": 1.0, "experience": 1.7, "credence": 1.1}
# Circumstances settle some credence attributes for free. The rest must weigh enough to be worth explaining.
KIND_WEIGHT_WITH_NEEDS = KIND_WEIGHT | {"credence": 2.0}
LEVEL_WEIGHT = (0.0, 1.0, 2.5, 5.0)
LEVEL_SHARE = (0.45, 0.35, 0.2)  # Of those who care.
NEAR_MISS = 0.3  # The credit for an ordered value one step from the ideal.

LOWEST_BUDGET_RANK = 0.2
MISSING_SHARE = 1 / 3  # Of the listed values that are not right.
RAREST = 0.08  # Caps how much one sighting of a rare value can say.
_KINDS = ("search", "experience", "credence")


def shoppable(stock: Stock) -> Stock:
    """Sort the stock by price and drop the categories that offer no real choice, with a note on them."""
    product_sets, small, notes = [], [], []
    for product_set in stock.product_sets:
        if len(product_set.items) < MIN_PRODUCTS:
            small.append(product_set)
        elif problem := why_unshoppable(product_set):
            name, count = product_set.category.name, len(product_set.items)
            notes.append(f"Left out the category {name!r} of {count:,} products: {problem}.")
        else:
            in_order = sorted(product_set.items, key=lambda item: (item.price_cents, item.id.upper()))
            product_sets.append(replace(product_set, items=in_order))
    if small:
        small.sort(key=lambda product_set: -len(product_set.items))
        sizes = first_few([f"{product_set.category.name!r} has {len(product_set.items)}" for product_set in small])
        count = sum(len(product_set.items) for product_set in small)
        notes.append(f"Products in categories of fewer than the {MIN_PRODUCTS} needed, left out: {count:,} ({sizes}).")
    return replace(stock, product_sets=product_sets, notes=notes + stock.notes)


def why_unshoppable(product_set: ProductSet) -> str:
    """Why a category offers no real choice, or an empty string if it does offer one."""
    if len(product_set.category.attributes) < MIN_ATTRIBUTES:
        return f"its products differ in fewer than {MIN_ATTRIBUTES} attributes"
    if len({item.values for item in product_set.items}) < MIN_DISTINCT:
        return f"it has fewer than {MIN_DISTINCT} products that differ in their attributes"
    return ""


def opinion_brands(product_set: ProductSet) -> tuple[str, ...]:
    """The brands that shoppers may like or avoid, in the order of their slots."""
    counts = Counter(item.brand for item in product_set.items if item.brand)
    ranked = sorted(counts, key=lambda brand: (brand not in product_set.named_brands, -counts[brand], brand.casefold()))
    return tuple(sorted(ranked[:OTHER_BRANDS], key=str.casefold))


def pack(product_sets: Sequence[ProductSet], archetypes: Sequence[Archetype], fidelity: float) -> Tables:
    """Build a world's arrays from its products and personas.

    `fidelity` is the chance that a listed value is right, for attributes other than search attributes.
    """
    tastes = [_demand(product_sets, name) for name in CARRIED]
    categories = np.zeros(len(product_sets), CATEGORY)
    truths = np.zeros(sum(len(product_set.items) for product_set in product_sets), PRODUCT)
    listings = truths.copy()
    holders: list[NDArray[np.intp]] = []
    first = 0
    for category, product_set in zip(categories, product_sets, strict=True):
        category.first, category.count = first, len(product_set.items)
        rows = slice(first, first + category.count)
        _pack_products(product_set, truths[rows], listings[rows], fidelity)
        _pack_market(category, product_set, listings[rows])
        truths["budget_level"][rows] = listings["budget_level"][rows]
        _pack_demand(category, product_set)
        _pack_carried(category, product_set, tastes)
        for index, attribute in enumerate(product_set.category.attributes):
            values = truths["values"][rows, index]
            counts = np.bincount(values, minlength=MISSING)
            category.holders[index] = sum(map(len, holders)) + np.concatenate([[0], counts.cumsum()])
            for value in np.flatnonzero(counts) if attribute.kind == "search" else ():
                category.implied_flags[index, value] = np.bitwise_and.reduce(truths["flag_bits"][rows][values == value])
            holders.append(first + np.argsort(values, kind="stable"))
            _pack_attribute(category, index, attribute, (counts / len(values)).tolist(), fidelity)
        pack_needs(category, product_set, truths[rows], listings[rows])
        first += category.count
    if categories["held_out"].all():  # There is nothing else for anyone to come for.
        categories["held_out"] = categories["unwanted"] = 0
    holder_array = np.concatenate(holders).astype(np.int32)
    packed = pack_archetypes(archetypes, tastes)
    return Tables(categories, listings, truths, holder_array, packed, np.zeros(0, EVENT), columns(categories, listings))


def columns(categories: Records, listings: Records) -> NDArray[np.uint8]:
    """Lay out the listings for the ranker's scan, with a column for each product.

    There is a row of bytes for each attribute, then for the brand, the household flags, the ethics flags, and the loss
    of appeal against the best product of the same budget level.
    """
    category_of = np.repeat(np.arange(len(categories)), categories["count"])
    top_appeal = categories["top_appeal"][category_of, listings["budget_level"]]
    loss = np.minimum((top_appeal - listings["appeal"]) * LOSS_UNITS, GREATEST_LOSS)
    ethics, household = np.divmod(listings["flag_bits"], 1 << len(HOUSEHOLD_FLAGS))
    rows = np.vstack([*listings["values"].T, listings["brand"], household, ethics, loss.astype(np.uint8)])
    return np.ascontiguousarray(np.pad(rows, ((0, 0), (0, BLOCK))))


def _pack_products(product_set: ProductSet, truths: Records, listings: Records, fidelity: float) -> None:
    """Fill in a category's true products, and its listings, in which some values are wrong or missing."""
    items, name = product_set.items, product_set.category.name
    prices = np.array([item.price_cents for item in items])
    rank = (prices.searchsorted(prices, "left") + prices.searchsorted(prices, "right") - 1) / (2 * (len(items) - 1))
    rating = np.array([USUAL_RATING if item.rating is None else item.rating for item in items])
    hinted = QUALITY_FROM_PRICE * rank + QUALITY_FROM_RATING * np.clip((rating - 3) / 2, 0, 1)
    slots = {brand: slot for slot, brand in enumerate(opinion_brands(product_set))}
    for rows, luck in ((truths, _uniforms(len(items), "quality", name)), (listings, 0.5)):
        rows["price_cents"], rows["price_rank"] = prices, rank
        rows["appeal"] = QUALITY_WORTH * (hinted + QUALITY_FROM_LUCK * luck) - PRICE_WORTH * rank
        rows["brand"] = [slots.get(item.brand, OTHER_BRANDS) for item in items]
        rows["flag_bits"] = [sum(1 << FLAGS.index(flag) for flag in item.flags) for item in items]

    stated = np.array([item.values for item in items])
    for index, attribute in enumerate(product_set.category.attributes):
        error, which = (_uniforms(len(items), purpose, name, attribute.name) for purpose in ("error", "which"))
        unknown = stated[:, index] == UNKNOWN
        known = stated[~unknown, index]
        true = np.where(unknown, known[(which * len(known)).astype(int)], stated[:, index])
        count = len(attribute.values)
        wrong = (true + 1 + (which * (count - 1)).astype(int)) % count
        not_right = 0.0 if attribute.kind == "search" else 1 - fidelity
        listed = np.where(error < not_right, wrong, true)
        truths["values"][:, index] = true
        listings["values"][:, index] = np.where(unknown | (error < not_right * MISSING_SHARE), MISSING, listed)


def appeal_of_rating(rating: float | None) -> float:
    """The part of a product's appeal that its rating hints at."""
    return QUALITY_WORTH * QUALITY_FROM_RATING * min(max(((USUAL_RATING if rating is None else rating) - 3) / 2, 0), 1)


def _uniforms(count: int, *purpose: object) -> NDArray[np.float64]:
    uniform = KeyedRandom(*purpose).uniform
    return np.array([uniform() for _ in range(count)])


def _pack_market(category: Record, product_set: ProductSet, products: Records) -> None:
    """Fill in a category's budget levels, brands and flags, and each product's budget level."""
    prices = products["price_cents"]
    for level in range(N_BUDGETS):
        rank = LOWEST_BUDGET_RANK + (1 - LOWEST_BUDGET_RANK) * level / (N_BUDGETS - 1)
        category.budget_cents[level] = _round_up(int(prices[round(rank * (len(prices) - 1))]))
    category.affordable = prices.searchsorted(category.budget_cents, "right")
    products["budget_level"] = category.budget_cents.searchsorted(prices)
    category.top_appeal = [
        products["appeal"][products["budget_level"] == level].max(initial=0) for level in range(N_BUDGETS)
    ]
    brands = opinion_brands(product_set)
    category.n_brands = len(brands)
    category.brand_key[: len(brands)] = list(map(brand_key, brands))
    category.flag_bits = np.bitwise_or.reduce(products["flag_bits"])


def _round_up(cents: int) -> int:
    """The next price that a person would name as a budget: 45, 130, 650, 1,200."""
    digits = str(cents)
    step: int = 10 ** max(len(digits) - 2, 0) * (1 if digits[0] in "12" else 5)
    return -(-cents // step) * step


def _pack_demand(category: Record, product_set: ProductSet) -> None:
    """Fill in the tables from which a shopper's weight and ideal value for each attribute are drawn."""
    mean_level = fsum(weight * share for weight, share in zip(LEVEL_WEIGHT[1:], LEVEL_SHARE, strict=True))
    kinds = [attribute.kind for attribute in product_set.category.attributes]
    cares = [CARE[importance] for importance in product_set.importance]
    kind_weight = KIND_WEIGHT_WITH_NEEDS if product_set.needs else KIND_WEIGHT
    scales = [
        IMPORTANCE_WEIGHT[rank] * kind_weight[kind] for rank, kind in zip(product_set.importance, kinds, strict=True)
    ]
    essentials = [product_set.category.topics.index(name) for name in product_set.category.essentials]
    for index in essentials:  # Everyone cares, but every acceptable product meets them, so they carry no weight.
        cares[index], scales[index] = 1.0, 0.0
    weights = [care * scale * mean_level for care, scale in zip(cares, scales, strict=True)]
    for index, share, level in implied_shares(product_set):
        weights[index] += share * (scales[index] * LEVEL_WEIGHT[level] - weights[index])
    typical = fsum(weights)
    category.n_attributes = count = len(product_set.importance)
    category.by_importance = NONE
    category.by_importance[:count] = sorted(
        range(count), key=lambda index: (index not in essentials, -cares[index] * scales[index])
    )
    for index, (attribute, care) in enumerate(zip(product_set.category.attributes, cares, strict=True)):
        # A person has one size wherever the sizes are the same. The first attribute's key also names the category.
        is_size = index > 0 and attribute.name in product_set.category.stocked
        scope = attribute.values if is_size else (product_set.category.name,)
        category.attribute_key[index] = stable_hash("attribute", *scope, attribute.name)
        category.general_key[index] = stable_hash(attribute.name) if attribute.name in CARRIED else 0
        category.level_table[index] = inverse_cdf([1 - care, *(care * share for share in LEVEL_SHARE)], CDF_POINTS)
        category.weight[index] = [weight * scales[index] / typical for weight in LEVEL_WEIGHT]
        category.lowest_ideal[index] = lowest = int(attribute.scale == "graded")
        demand = [0.0] * lowest + list(product_set.popularity[index][lowest:])
        category.ideal_table[index] = inverse_cdf(demand, CDF_POINTS)


def _match(attribute: Attribute, ideal: int, value: int) -> float:
    """The credit, from 0 to 1, that `value` earns from a shopper who wants `ideal`."""
    if value == ideal or (attribute.scale == "graded" and value > ideal):
        return 1.0
    ordered = attribute.scale != "nominal" and len(attribute.values) > 2
    return NEAR_MISS if ordered and abs(value - ideal) == 1 else 0.0


def _pack_attribute(category: Record, index: int, attribute: Attribute, supply: list[float], fidelity: float) -> None:
    """Fill in an attribute's match table, and what each listed value implies about the true one."""
    values = range(len(attribute.values))
    right = 1.0 if attribute.kind == "search" else fidelity
    each_wrong = (1 - right) * (1 - MISSING_SHARE) / (len(values) - 1)
    category.n_values[index] = len(values)
    category.kind[index] = _KINDS.index(attribute.kind)
    category.rarity[index, : len(values)] = [1 / max(supply[value], RAREST) for value in values]
    match = [[_match(attribute, ideal, value) for value in values] for ideal in values]
    category.match[index, : len(values), : len(values)] = match
    for listed in (*values, MISSING):
        odds = [
            supply[true] * (1.0 if listed == MISSING else right if true == listed else each_wrong) for true in values
        ]
        truth = [odd / (fsum(odds) or 1) for odd in odds]
        category.truth_given[index, listed, : len(values)] = truth
        category.listed_match[index, listed, : len(values)] = [
            fsum(chance * credit for chance, credit in zip(truth, credits, strict=True)) for credits in match
        ]
    category.match[index, :, MISSING] = category.listed_match[index, MISSING]


def _demand(product_sets: Sequence[ProductSet], name: str) -> dict[str, float]:
    """How much each value of a carried attribute is wanted across the catalog, the most wanted first."""
    demand: dict[str, float] = {}
    for product_set in product_sets:
        for attribute, popularity in zip(product_set.category.attributes, product_set.popularity, strict=True):
            if attribute.name == name and attribute.scale != "graded":
                for value, amount in zip(map(str.casefold, attribute.values), popularity, strict=True):
                    demand[value] = demand.get(value, 0.0) + amount / fsum(popularity)
    return dict(sorted(demand.items(), key=lambda pair: -pair[1])[:MAX_TASTES])


def _pack_carried(category: Record, product_set: ProductSet, tastes: Sequence[dict[str, float]]) -> None:
    """Fill in the maps between a category's values and the tastes that carry over between categories."""
    category.carried, category.carrier, category.taste_of, category.value_of = NONE, NONE, NO_TASTE, MISSING
    for index, attribute in enumerate(product_set.category.attributes):
        if attribute.name in CARRIED and attribute.scale != "graded":
            category.carried[index] = carried = CARRIED.index(attribute.name)
            category.carrier[carried] = index
            known = list(tastes[carried])
            for value, name in enumerate(map(str.casefold, attribute.values)):
                if name in known:
                    category.taste_of[carried, value] = known.index(name)
                    category.value_of[carried, known.index(name)] = value
