"""Inferring one category's attributes from its products."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from math import sqrt
from statistics import correlation
from typing import Any, NamedTuple

import numpy as np

from shopsim._catalog.stock import UNKNOWN
from shopsim._importers.products.attributes.columns import Feature
from shopsim._importers.products.attributes.groups import name_texts
from shopsim._importers.products.attributes.header_hints import LESS, MORE, NEITHER, synonyms_of
from shopsim._importers.products.attributes.phrases import explicit_phrase, guide, phrase, value_synonyms
from shopsim._importers.products.attributes.product_words import COLOR
from shopsim._importers.products.attributes.ranges import name_amounts
from shopsim._importers.values.words import spelling_key
from shopsim._types.catalog import MAX_ATTRIBUTES, MAX_VALUES, Attribute, Scale

_LEAST_FILLED = 0.5
_LEAST_GROUPED = 0.6
_NEARLY_CONSTANT = 0.95
_STRONG_CORRELATION = 0.6
_IMPORTANCE_STEPS = (0.1, 0.3)  # Shares of the variation in price.
# Words that have an order, from least to most.
_ORDERS = (
    "xxs xs s m l xl xxl 2xl xxxl 3xl 4xl",
    "xxsmall extrasmall xsmall small smallmedium medium mediumlarge large largexlarge extralarge xlarge xxlarge",
    "none verylow minimal low light medium moderate high full heavy veryhigh max maximum",
    "extrasoft soft mediumsoft medium mediumfirm firm hard extrafirm",
    "narrow regular standard medium wide extrawide",
    "bonedry dry offdry semidry mediumdry medium mediumsweet semisweet sweet",
    "light medium mediumdark dark",
    "twin single twinxl full double queen king superking",
    "poor fair good verygood excellent",
)


class Inferred(NamedTuple):
    """An attribute of one category, with the feature that it came from and each product's value."""

    attribute: Attribute
    feature: Feature
    codes: list[int]  # For each product, the index of its value, or UNKNOWN.
    explained: float  # The share of the variation in price rank that the values account for.
    offers: Sequence[int] = ()  # If the attribute is stocked, each product's set of values, as bits.

    @property
    def importance(self) -> int:
        return self.feature.stated.importance or 1 + bisect_right(_IMPORTANCE_STEPS, self.explained)

    @property
    def popularity(self) -> tuple[float, ...]:
        counts = Counter(self.codes)
        unwanted = 0 if self.attribute.scale == "graded" else None
        return tuple(0.0 if code == unwanted else sqrt(counts[code]) for code in range(len(self.attribute.values)))


class _Values(NamedTuple):
    """The values that a feature's cells were grouped into."""

    names: list[str]  # In order, if the scale has one.
    scale: Scale
    chosen: list[str | None]  # Each product's value, or None.


def infer_attributes(features: list[Feature], price_ranks: list[float]) -> tuple[list[Inferred], dict[str, str]]:
    """The attributes among one category's features, and for each that is not one, the reason by its name."""
    found, reasons = [], {}
    for feature in features:
        cells: list[Any] = feature.amounts or feature.texts
        filled = len(cells) - cells.count(None) - cells.count("")
        if not filled or filled < _LEAST_FILLED * len(cells):
            reasons[feature.name] = "it is mostly empty"
            continue
        values = _amount_values(feature, price_ranks) if feature.amounts else _text_values(feature)
        counts = Counter(filter(None, values.chosen))
        if counts.total() < _LEAST_GROUPED * filled:
            reasons[feature.name] = "its values are too varied to group"
        elif max(counts.values()) >= _NEARLY_CONSTANT * counts.total():
            reasons[feature.name] = "it is nearly constant"
        else:
            found.append(_describe(feature, values, price_ranks))
    kept = _most_telling(found)
    reasons |= {one.feature.name: f"only {MAX_ATTRIBUTES} fit" for one in found if one.feature.name not in kept}
    return [one for one in found if one.feature.name in kept], reasons


def _amount_values(feature: Feature, price_ranks: list[float]) -> _Values:
    amounts = feature.amounts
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
    strength = round(correlation(ranks(amounts), price_ranks), 6)
    # In a small category, a strong correlation can be chance.
    if abs(strength) < max(_STRONG_CORRELATION, 2.5 / sqrt(len(amounts))):
        return NEITHER
    return MORE if strength > 0 else LESS


def _text_values(feature: Feature) -> _Values:
    if feature.stated.order:
        return _in_stated_order(feature)
    texts = list(filter(None, feature.texts))
    named = (feature.name == "color" and _hues(texts)) or name_texts(texts, varied=feature.varied)
    chosen = list(map(named.get, feature.texts))
    counts = Counter(filter(None, chosen))
    names = sorted(counts, key=lambda name: (-counts[name], name.casefold()))
    if all(re.fullmatch(r"\d{3,5}x\d{3,5}", name) for name in names):
        names.sort(key=lambda name: [int(side) for side in name.split("x")])
        return _Values(names, "graded" if feature.trait.better == MORE and len(names) >= 3 else "ordinal", chosen)
    for order in map(str.split, _ORDERS):
        if all(spelling_key(name) in order for name in names):
            return _Values(sorted(names, key=lambda name: order.index(spelling_key(name))), "ordinal", chosen)
    return _Values(names, "nominal", chosen)


def _in_stated_order(feature: Feature) -> _Values:
    places = {spelling_key(name): place for place, name in enumerate(feature.stated.order)}
    names = sorted((t for t in set(feature.texts) if spelling_key(t) in places), key=lambda t: places[spelling_key(t)])
    chosen = [text if text in names else None for text in feature.texts]
    better = feature.trait.better if feature.stated.better and len(names) >= 3 else NEITHER
    return _Values(names[::better], "graded", chosen) if better else _Values(names, "ordinal", chosen)


def _hues(texts: list[str]) -> dict[str, str]:
    """The basic color of each text, if there are too many colors: `True Black` and `Black/Red` are black."""
    counts = Counter(texts)
    hues = {text: match[0] for text in counts if (match := COLOR.search(text))}
    sizes = Counter(hues[text] for text in texts if text in hues)
    common = sorted(sizes, key=lambda hue: (-sizes[hue], hue))[:MAX_VALUES]
    is_better = len(counts) > MAX_VALUES and sum(sizes[hue] for hue in common) >= _LEAST_GROUPED * len(texts)
    return {text: hue for text, hue in hues.items() if hue in common} if is_better else {}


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
    code_of = {None: UNKNOWN} | {name: code for code, name in enumerate(values.names)}
    codes = list(map(code_of.__getitem__, values.chosen))
    return Inferred(attribute, feature, codes, _explained(codes, price_ranks))


def ranks(numbers: Sequence[float]) -> list[float]:
    ordered = sorted(numbers)
    rank = {number: (bisect_left(ordered, number) + bisect_right(ordered, number)) / 2 for number in set(ordered)}
    return [rank[number] for number in numbers]


def _explained(codes: list[int], price_ranks: list[float]) -> float:
    """Adjusted R squared, so that an attribute earns nothing merely by having many values."""

    doubled, groups = (2 * np.array(price_ranks)).astype(np.int64), np.array(codes)  # Whole, so that sums are exact.
    sums = [(int(part.sum()), len(part)) for code in set(codes) if len(part := doubled[groups == code])]
    squares, freedom = sum(map(int, np.add.reduceat(doubled**2, range(0, len(codes), 1000)))), len(codes) - len(sums)
    total = squares - Fraction(int(doubled.sum()) ** 2, len(codes))
    if not total or not freedom:
        return 0.0
    within = squares - sum(Fraction(amount**2, count) for amount, count in sums)
    return float(1 - (within / freedom) / (total / (len(codes) - 1)))


def _most_telling(found: list[Inferred]) -> list[str]:
    """The names to keep: the best of each kind, then those with recognised headers, then by bearing on price."""
    ranked = sorted(
        found, key=lambda one: (not one.feature.stated.model_fields_set, one.feature.trait.kind is None, -one.explained)
    )
    best_of_kind = {one.attribute.kind: one.feature.name for one in reversed(ranked)}
    return list(dict.fromkeys([*best_of_kind.values(), *(one.feature.name for one in ranked)]))[:MAX_ATTRIBUTES]


def disambiguate(found: list[Inferred]) -> list[Inferred]:
    """The attributes, reworded so that no phrase or synonym points to two things in the category."""
    phrases = Counter(text.casefold() for one in found for text in one.attribute.phrases)
    names = Counter(name for one in found for name in (one.attribute.label, *one.attribute.synonyms))
    distinct = []
    for one in found:
        attribute = replace(one.attribute, synonyms=tuple(name for name in one.attribute.synonyms if names[name] == 1))
        if any(phrases[text.casefold()] > 1 for text in attribute.phrases):
            attribute = replace(attribute, phrases=tuple(explicit_phrase(one.feature, v) for v in attribute.values))
        distinct.append(one._replace(attribute=attribute))
    return distinct
