"""Turning category definitions into products.

A catalog must be the same on every platform, so this module keeps to arithmetic that IEEE 754 fixes exactly:
no `exp`, `log` or `pow`, and `fsum` for `sum`, whose rounding changed in Python 3.12.
"""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate
from pathlib import Path
from typing import TypeVar

from shopsim._catalog.circumstances import CircumstanceDefinition
from shopsim._catalog.definitions import PLACEHOLDER, AttributeDefinition, CategoryDefinition
from shopsim._catalog.documents import read_document
from shopsim._catalog.keyed_random import KeyedRandom
from shopsim._catalog.needs_definition import Needs, with_needs
from shopsim._catalog.product_prices import Family, Values, price_levels, prices_cents
from shopsim._catalog.requirements import add_needs
from shopsim._catalog.stock import Item, ProductSet, Stock
from shopsim._types.catalog import Attribute, Category, FrozenDict
from shopsim._types.errors import InputError, within
from shopsim._types.versions import PRESETS

T = TypeVar("T")

# The share of supply that follows demand. The rest is even, so that an unpopular wish can still be met.
DEMAND_SHARE = 0.25
TWIN_ATTEMPTS = 500
MADE_FOR_A_USE = 0.9  # The chance that a product has each value that its intended use implies.
# None of these may suggest the value of an attribute.
MODEL_LINES = (
    *("Alder", "Arden", "Atlas", "Avon", "Calder", "Corso", "Delta", "Elara", "Fenwick", "Halden", "Juno", "Kestrel"),
    *("Linden", "Lyra", "Marlow", "Meridian", "Orion", "Rowan", "Sierra", "Solent", "Talia", "Tamar", "Vega", "Wren"),
)


def generate(source: Path, version: int = 0) -> Stock:
    """The products of one category definition, or of every one in a folder that this version has."""
    definitions = {path: read_document(path, CategoryDefinition) for path in definition_files(source)}
    for key in ("name", "id_prefix"):
        _refuse_shared(key, definitions)
    product_sets = []
    for path, definition in definitions.items():
        if definition.since_version <= version or not source.is_dir():
            with within(path):
                product_sets.append(_product_set(*with_needs(definition) if PRESETS[version].needs else (definition,)))
    return Stock(product_sets=product_sets)


def definition_files(source: Path) -> list[Path]:
    if not source.is_dir():
        return [source]
    # Hidden files are editors' and archivers' leftovers.
    found = [path for path in source.glob("[!.]*") if path.suffix.lower() in (".yaml", ".yml")]
    if not found:
        raise InputError(f"{source} holds no category definitions. Add a .yaml file for each category.")
    return sorted(found, key=lambda path: path.name)


def _refuse_shared(key: str, definitions: dict[Path, CategoryDefinition]) -> None:
    """Raise an InputError if two definitions have the same value for the field `key`."""
    owners: dict[str, Path] = {}
    for path, definition in definitions.items():
        value = getattr(definition, key)
        if owners.setdefault(value, path) != path:
            raise InputError(f"{owners[value]} and {path} both have the {key} {value!r}. Change one.")


def _product_set(definition: CategoryDefinition, needs: Needs | None = None) -> ProductSet:
    category, items = _category(definition), _items(definition, needs, KeyedRandom("catalog", definition.name))
    if needs:
        category, items = add_needs(category, items, needs)
    return ProductSet(
        category=category,
        items=items,
        needs=needs,
        importance=tuple(attribute.importance for attribute in definition.attributes),
        popularity=tuple(tuple(value.popularity for value in attribute.values) for attribute in definition.attributes),
        praise=definition.praise,
        gripes=definition.gripes,
    )


def _category(definition: CategoryDefinition) -> Category:
    return Category(
        name=definition.name,
        label=definition.label,
        phrase=definition.phrase,
        synonyms=definition.synonyms,
        uses=tuple(definition.uses),
        attributes=tuple(map(_attribute, definition.attributes)),
        brands=tuple(definition.brands),
        flags=FrozenDict({name: flag.label for name, flag in definition.flags.items()}),
        currency=definition.currency,
    )


def _attribute(definition: AttributeDefinition) -> Attribute:
    return Attribute(
        name=definition.name,
        label=definition.label,
        kind=definition.kind,
        scale=definition.scale,
        values=definition.value_names,
        phrases=definition.phrases,
        synonyms=definition.synonyms,
        value_synonyms=tuple(value.synonyms for value in definition.values),
        guide=definition.guide.strip(),
    )


def _items(definition: CategoryDefinition, needs: Needs | None, rng: KeyedRandom) -> list[Item]:
    """Generate a category's products, in order of id."""
    families = _families(definition, needs, rng)
    levels = price_levels(definition, families, rng)
    models = _model_names(families, rng)
    flags = _flags(definition, families, rng)
    titles = _titles(definition, families)
    # Shuffled, so that neither an id nor a place in the catalog says anything about a product.
    ids = iter(_shuffled(_ids(definition), rng))
    items = []
    for family, level in zip(families, levels, strict=True):
        reputation = rng.bell()
        for values, price_cents in zip(family.members, prices_cents(definition, family, level, rng), strict=True):
            item = Item(
                id=next(ids),
                title=f"{family.brand} {models[values]} {titles[values]}",
                brand=family.brand,
                price_cents=price_cents,
                rating=_rating(level, reputation, rng),
                review_count=_review_count(rng),
                values=values,
                flags=flags[values],
            )
            items.append(item)
    return sorted(items, key=lambda item: item.id)


def _ids(definition: CategoryDefinition) -> list[str]:
    width = max(4, len(str(definition.products)))
    return [f"{definition.id_prefix}-{number + 1:0{width}d}" for number in range(definition.products)]


def _families(definition: CategoryDefinition, needs: Needs | None, rng: KeyedRandom) -> list[Family]:
    """Draw each family's brand and its members' values. No two products have the same values."""
    sizes = _family_sizes(definition.products, rng)
    brands = list(definition.brands)
    makers = _deal([1.0] * len(brands), len(sizes), rng)
    columns = [_deal(_supply(attribute), len(sizes), rng) for attribute in definition.attributes]
    taken: set[Values] = set()
    families = []
    for size, maker, founder in zip(sizes, makers, zip(*columns, strict=True), strict=True):
        if needs and needs.circumstances:
            founder = _made_for_a_use(definition, needs.circumstances[0], founder, rng)
        while founder in taken:
            founder = _vary(definition, founder, rng)
        taken.add(founder)
        twins = [_claim_twin(definition, founder, taken, rng) for _ in range(size - 1)]
        families.append(Family(brands[maker], [founder, *twins]))
    return families


def _made_for_a_use(
    definition: CategoryDefinition, use: CircumstanceDefinition, values: Values, rng: KeyedRandom
) -> Values:
    """The values, with most of those that one use implies in their place. A real trail shoe has more than its sole."""
    implies, made = rng.choice(use.values).implies, list(values)
    for slot, attribute in enumerate(definition.attributes):
        if attribute.name in implies and rng.uniform() < MADE_FOR_A_USE:
            made[slot] = attribute.value_names.index(rng.choice(implies[attribute.name]))
    return tuple(made)


def _family_sizes(products: int, rng: KeyedRandom) -> list[int]:
    """Split a number of products into families of two to four."""
    sizes = []
    while products > 4:
        # Never leave one product over, since it would have no twin.
        sizes.append(min(2 + rng.below(3), products - 2))
        products -= sizes[-1]
    return [*sizes, products]


def _supply(attribute: AttributeDefinition) -> list[float]:
    """The share of families that get each value of an attribute."""
    total = math.fsum(value.popularity for value in attribute.values)
    even = (1 - DEMAND_SHARE) / len(attribute.values)
    return [even + DEMAND_SHARE * value.popularity / total for value in attribute.values]


def _claim_twin(definition: CategoryDefinition, founder: Values, taken: set[Values], rng: KeyedRandom) -> Values:
    """A combination one or two values away from `founder` that was free, and is now in `taken`."""
    for _ in range(TWIN_ATTEMPTS):
        twin = _vary(definition, founder, rng)
        if rng.uniform() < 0.5:
            twin = _vary(definition, twin, rng)
        if twin not in taken:
            taken.add(twin)
            return twin
    raise InputError(
        f"{definition.name} has too few combinations of values for {definition.products} products. "
        "Lower 'products', or add attributes or values."
    )


def _vary(definition: CategoryDefinition, values: Values, rng: KeyedRandom) -> Values:
    """`values` with one of them changed."""
    slot = rng.below(len(values))
    count = len(definition.attributes[slot].values)
    other = (values[slot] + 1 + rng.below(count - 1)) % count
    return (*values[:slot], other, *values[slot + 1 :])


def _rating(level: float, reputation: float, rng: KeyedRandom) -> float:
    """Draw a star rating that correlates with the family's price level and reputation."""
    dearness = (level - 0.5) * math.sqrt(12)  # Deviation 1 like the other terms, so its weight is the correlation.
    stars = 4.15 + 0.33 * (0.36 * dearness + 0.55 * reputation + 0.75 * rng.bell())
    return round(min(max(stars, 3.2), 4.9) * 10) / 10


def _review_count(rng: KeyedRandom) -> int:
    """Draw a number of reviews with a Pareto tail: about 70 at the median, and over 10,000 at most."""
    return int(65 / (rng.uniform() + 0.005)) - 60


def _model_names(families: list[Family], rng: KeyedRandom) -> dict[Values, str]:
    """Name each model, as in `Atlas 240`. A family shares its line and hundreds, and the tens say nothing."""
    series: Counter[tuple[str, str]] = Counter()
    names = {}
    for family in families:
        line = rng.choice(MODEL_LINES)
        series[family.brand, line] += 1 + rng.below(3)
        for values, tens in zip(family.members, _shuffled(range(10), rng), strict=False):
            names[values] = f"{line} {series[family.brand, line]}{tens}0"
    return names


def _titles(definition: CategoryDefinition, families: list[Family]) -> dict[Values, str]:
    """What follows the brand and model in each product's title."""
    slots = {attribute.name: slot for slot, attribute in enumerate(definition.attributes)}
    words = [[_headline(name) for name in attribute.value_names] for attribute in definition.attributes]

    def title(values: Values) -> str:
        return PLACEHOLDER.sub(lambda match: words[slots[match[1]]][values[slots[match[1]]]], definition.title)

    return {values: title(values) for family in families for values in family.members}


def _headline(text: str) -> str:
    """Capitalize each word. Unlike `str.title`, this leaves the units of `16 GB` and `38 mm` alone."""
    return re.sub(r"(?<![\w'])(?<!\d )\w", lambda match: match[0].upper(), text)


def _flags(definition: CategoryDefinition, families: list[Family], rng: KeyedRandom) -> dict[Values, tuple[str, ...]]:
    """Give each product the flags that its values imply, and those that its family gets at random."""
    flags: dict[Values, tuple[str, ...]] = {values: () for family in families for values in family.members}
    for name, flag in definition.flags.items():
        causes = [
            (slot, attribute.value_names.index(value))
            for slot, attribute in enumerate(definition.attributes)
            for value in flag.when.get(attribute.name, ())
        ]
        for family, dealt in zip(families, _deal([1 - flag.share, flag.share], len(families), rng), strict=True):
            for values in family.members:
                if dealt or any(values[slot] == value for slot, value in causes):
                    flags[values] += (name,)
    return flags


def _deal(weights: Sequence[float], count: int, rng: KeyedRandom) -> list[int]:
    """`count` indices in proportion to `weights`, shuffled. Independent draws would leave some value too rare."""
    totals = list(accumulate(weights))
    deck: list[int] = []
    for index, total in enumerate(totals):
        deck += [index] * (round(count * total / totals[-1]) - len(deck))
    return _shuffled(deck, rng)


def _shuffled(things: Iterable[T], rng: KeyedRandom) -> list[T]:
    return sorted(things, key=lambda _: rng.uniform())
