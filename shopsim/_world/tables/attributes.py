"""Inferring one category's attributes from its products."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import fsum, sqrt
from statistics import correlation
from typing import NamedTuple

from shopsim._types.catalog import MAX_ATTRIBUTES, Attribute, Scale
from shopsim._world.stock import UNKNOWN
from shopsim._world.tables.features import Feature
from shopsim._world.tables.groups import name_texts
from shopsim._world.tables.phrases import explicit_phrase, guide, phrase, value_synonyms
from shopsim._world.tables.ranges import name_amounts
from shopsim._world.tables.traits import LESS, MORE, NEITHER, synonyms_of
from shopsim._world.tables.words import spelling_key

_LEAST_FILLED = 0.5
_LEAST_GROUPED = 0.6
_NEARLY_CONSTANT = 0.95
_STRONG_CORRELATION = 0.6
_IMPORTANCE_STEPS = (0.1, 0.3)  # Shares of the variation in price.
_LADDERS = (
    "xxs xs s m l xl xxl 2xl xxxl 3xl 4xl",
    "extrasmall small medium large extralarge",
    "none verylow minimal low light medium moderate high full heavy veryhigh max maximum",
    "extrasoft soft mediumsoft medium mediumfirm firm hard extrafirm",
    "narrow regular standard medium wide extrawide",
    "bonedry dry offdry semidry mediumdry medium mediumsweet semisweet sweet",
    "light medium mediumdark dark",
    "twin single twinxl full double queen king superking",
    "poor fair good verygood excellent",
)


class Inferred(NamedTuple):
    attribute: Attribute
    feature: Feature
    codes: list[int]  # For each product, the index of its value, or UNKNOWN.
    explained: float  # The share of the variation in price rank that the values account for.

    @property
    def importance(self) -> int:
        return 1 + bisect_right(_IMPORTANCE_STEPS, self.explained)

    @property
    def popularity(self) -> tuple[float, ...]:
        counts = Counter(self.codes)
        unwanted = 0 if self.attribute.scale == "graded" else None
        return tuple(0.0 if code == unwanted else sqrt(counts[code]) for code in range(len(self.attribute.values)))


class _Values(NamedTuple):
    names: list[str]
    scale: Scale
    chosen: list[str | None]  # For each product.


def infer_attributes(
    features: list[Feature], products: list[int], cents: list[int]
) -> tuple[list[Inferred], dict[str, str]]:
    """The attributes of these products, and for each feature that is not one, the reason by its name."""
    price_ranks = _ranks([cents[product] for product in products])
    found, reasons = [], {}
    for feature in features:
        cells = [(feature.amounts or feature.texts)[product] for product in products]
        filled = len(cells) - cells.count(None) - cells.count("")
        if filled < _LEAST_FILLED * len(cells):
            reasons[feature.name] = "it is mostly empty"
            continue
        values = _amount_values(feature, products, price_ranks) if feature.amounts else _text_values(feature, products)
        counts = Counter(name for name in values.chosen if name)
        if counts.total() < _LEAST_GROUPED * filled:
            reasons[feature.name] = "its values are too varied to group"
        elif max(counts.values()) >= _NEARLY_CONSTANT * counts.total():
            reasons[feature.name] = "it is nearly constant"
        else:
            found.append(_describe(feature, values, price_ranks))
    kept = _most_telling(found)
    reasons |= {one.feature.name: f"only {MAX_ATTRIBUTES} fit" for one in found if one.feature.name not in kept}
    return _disambiguate([one for one in found if one.feature.name in kept]), reasons


def _amount_values(feature: Feature, products: list[int], price_ranks: list[float]) -> _Values:
    amounts = [feature.amounts[product] for product in products]
    known = [amount for amount in amounts if amount is not None]
    named = name_amounts(known, feature.unit)
    names = list(dict.fromkeys(named.values()))
    better = feature.trait.better
    if better is None and len(names) >= 3:
        better = _direction(known, [rank for rank, a in zip(price_ranks, amounts, strict=True) if a is not None])
    chosen = [None if amount is None else named[amount] for amount in amounts]
    if not better or len(names) < 3:
        return _Values(names, "ordinal", chosen)
    return _Values(names[::better], "graded", chosen)


def _direction(amounts: list[float], price_ranks: list[float]) -> int:
    if len(set(price_ranks)) < 2:
        return NEITHER
    strength = round(correlation(_ranks(amounts), price_ranks), 6)
    # In a small category, a strong correlation can be chance.
    if abs(strength) < max(_STRONG_CORRELATION, 2.5 / sqrt(len(amounts))):
        return NEITHER
    return MORE if strength > 0 else LESS


def _text_values(feature: Feature, products: list[int]) -> _Values:
    texts = [feature.texts[product] for product in products]
    named = name_texts([text for text in texts if text], varied=feature.varied)
    chosen = [named.get(text) for text in texts]
    counts = Counter(name for name in chosen if name)
    names = sorted(counts, key=lambda name: (-counts[name], name))
    if all(re.fullmatch(r"\d{3,5}x\d{3,5}", name) for name in names):
        names.sort(key=lambda name: [int(side) for side in name.split("x")])
        return _Values(names, "graded" if feature.trait.better == MORE and len(names) >= 3 else "ordinal", chosen)
    for ladder in map(str.split, _LADDERS):
        if all(spelling_key(name) in ladder for name in names):
            return _Values(sorted(names, key=lambda name: ladder.index(spelling_key(name))), "ordinal", chosen)
    return _Values(names, "nominal", chosen)


def _describe(feature: Feature, values: _Values, price_ranks: list[float]) -> Inferred:
    attribute = Attribute(
        name=feature.name,
        label=feature.label,
        kind=feature.kind,
        scale=values.scale,
        values=tuple(values.names),
        phrases=tuple(phrase(feature, name) for name in values.names),
        synonyms=synonyms_of(feature.label),
        value_synonyms=tuple(value_synonyms(feature, name) for name in values.names),
        guide=guide(feature),
    )
    codes = [values.names.index(name) if name else UNKNOWN for name in values.chosen]
    return Inferred(attribute, feature, codes, _explained(codes, price_ranks))


def _ranks(numbers: Sequence[float]) -> list[float]:
    ordered = sorted(numbers)
    rank = {number: (bisect_left(ordered, number) + bisect_right(ordered, number)) / 2 for number in set(ordered)}
    return [rank[number] for number in numbers]


def _explained(codes: list[int], price_ranks: list[float]) -> float:
    """Adjusted R squared, so that an attribute earns nothing merely by having many values."""

    def scatter(ranks: list[float]) -> float:
        mean = fsum(ranks) / len(ranks)
        return fsum((rank - mean) * (rank - mean) for rank in ranks)

    groups: dict[int, list[float]] = {}
    for code, rank in zip(codes, price_ranks, strict=True):
        groups.setdefault(code, []).append(rank)
    total, freedom = scatter(price_ranks), len(codes) - len(groups)
    if not total or not freedom:
        return 0.0
    return 1 - (fsum(map(scatter, groups.values())) / freedom) / (total / (len(codes) - 1))


def _most_telling(found: list[Inferred]) -> list[str]:
    """The names to keep: the best of each kind, then those with recognised headers, then by bearing on price."""
    ranked = sorted(found, key=lambda one: (one.feature.trait.kind is None, -one.explained))
    best_of_kind = {one.attribute.kind: one.feature.name for one in reversed(ranked)}
    return list(dict.fromkeys([*best_of_kind.values(), *(one.feature.name for one in ranked)]))[:MAX_ATTRIBUTES]


def _disambiguate(found: list[Inferred]) -> list[Inferred]:
    """No phrase or synonym may point to two things in one category."""
    phrases = Counter(text.casefold() for one in found for text in one.attribute.phrases)
    names = Counter(name for one in found for name in (one.attribute.label, *one.attribute.synonyms))
    distinct = []
    for one in found:
        attribute = replace(one.attribute, synonyms=tuple(name for name in one.attribute.synonyms if names[name] == 1))
        if any(phrases[text.casefold()] > 1 for text in attribute.phrases):
            attribute = replace(attribute, phrases=tuple(explicit_phrase(one.feature, v) for v in attribute.values))
        distinct.append(one._replace(attribute=attribute))
    return distinct
