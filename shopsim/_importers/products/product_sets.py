"""Building each category's `ProductSet` from the products of a table."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import repeat
from typing import TypeVar

from shopsim._catalog.pack import MIN_PRODUCTS
from shopsim._catalog.stock import UNKNOWN, Account, Item, ProductSet
from shopsim._importers.files.table import Column, note_rows
from shopsim._importers.products.attributes import mining
from shopsim._importers.products.attributes.columns import Feature, text_feature
from shopsim._importers.products.attributes.infer import Inferred, disambiguate, infer_attributes, ranks
from shopsim._importers.products.categories import Naming
from shopsim._importers.products.flags import LABELS, Flags
from shopsim._importers.products.items import full_title, make_ids, tell_apart, without_html
from shopsim._importers.products.paths import Group
from shopsim._importers.products.reviews import read_counts, read_ratings
from shopsim._importers.products.roles import Role
from shopsim._importers.products.variants import Products
from shopsim._importers.values.words import respell
from shopsim._types.catalog import Category, FrozenDict
from shopsim._types.errors import first_few

T = TypeVar("T")
FEW_ATTRIBUTES, ENOUGH_ATTRIBUTES = 4, 6  # With fewer than the first, its texts are read for up to the second.
_TEXT = "titles, tags and descriptions"


class ProductSetBuilder:
    """Builds the `ProductSet` of one category at a time, from columns that it reads once for the whole table."""

    def __init__(
        self,
        products: Products,
        roles: dict[Role, int],
        features: list[Feature],
        flags: Flags,
        account: Account,
        *,
        from_text: bool,
    ) -> None:
        self._products, self._roles, self._features, self._flags = products, roles, features, flags
        self._account, self._from_text, notes = account, from_text, products.table.notes
        self._ids, self._brands = make_ids(self._column("id"), notes), respell(self._column("brand").cells)
        self._ratings = read_ratings(self._column("rating"), notes, account.inferred)
        self._reviews = read_counts(self._column("reviews"), notes)
        self._left_out: dict[tuple[str, str], list[str]] = defaultdict(list)
        self._ungrouped: dict[str, list[int]] = defaultdict(list)
        account.made_up.extend(["Ids, from the order of the rows."] * ("id" not in roles))
        account.made_up.extend(["The currency, $, since the file names none."] * (not products.prices.currency))

    def _column(self, role: Role) -> Column:
        return self._products.table.column(self._roles.get(role))

    def product_set(self, naming: Naming, group: Group) -> ProductSet:
        def here(cells: Sequence[T]) -> list[T]:
            return list(map(cells.__getitem__, group.products))

        brands, cents = here(self._brands), here(self._products.prices.cents)
        attributes = self._attributes(naming, group, ranks(cents), here(self._products.table.row_numbers))
        flags = self._flags.of(group.products, attributes)
        items = map(
            Item,
            here(self._ids),
            map(full_title, here(self._column("title").cells), brands, repeat(naming.label)),
            brands,
            cents,
            here(self._ratings),
            here(self._reviews),
            zip(*(one.codes for one in attributes), strict=True) if attributes else repeat(()),
            flags,
            map(without_html, here(self._column("description").cells)),
        )
        present = {flag for each in set(flags) for flag in each}
        category = Category(
            name=naming.name,
            label=naming.label,
            phrase=naming.phrase,
            synonyms=naming.synonyms,
            uses=(),
            attributes=tuple(one.attribute for one in attributes),
            brands=tuple(sorted(set(brands) - {""}, key=str.casefold)),
            flags=FrozenDict((flag, label) for flag, label in LABELS.items() if flag in present),
            currency=self._products.prices.currency or "$",
        )
        return ProductSet(
            category=category,
            items=tell_apart(list(items), attributes),
            importance=tuple(one.importance for one in attributes),
            popularity=tuple(one.popularity for one in attributes),
        )

    def _attributes(self, naming: Naming, group: Group, price_ranks: list[float], rows: list[int]) -> list[Inferred]:
        features = [feature.of(group.products, rows) for feature in self._features]
        if group.kinds and all(feature.name != "type" for feature in features):
            features.insert(0, text_feature("type", group.kinds, "the categories that it gathers"))
        found, reasons = infer_attributes(features, price_ranks)
        if len(rows) >= MIN_PRODUCTS and len(found) < FEW_ATTRIBUTES and self._from_text:
            found = self._with_mined(found, naming, group, price_ranks)
        if len(rows) >= min(MIN_PRODUCTS, len(self._ids)):  # Of a category that is left out, that is all to say.
            for feature in features:
                if feature.name in reasons and any(feature.amounts or feature.texts):
                    self._left_out[feature.name, reasons[feature.name]].append(naming.name)
            for one in found:
                unknown = zip(rows, one.codes, one.feature.texts, strict=False)
                self._ungrouped[one.feature.name] += [row for row, code, text in unknown if code == UNKNOWN and text]
        self._account.sources.update({(naming.name, one.attribute.name): one.feature.header for one in found})
        return disambiguate(found)

    @cached_property
    def _boilerplate(self) -> set[str]:
        return mining.boilerplate(self._column("description").cells)

    def _with_mined(
        self, found: list[Inferred], naming: Naming, group: Group, price_ranks: list[float]
    ) -> list[Inferred]:
        titles, tags, descriptions = (self._column(role).cells for role in ("title", "tags", "description"))
        texts = [
            mining.words_of(titles[p], self._ids[p], tags[p], descriptions[p], self._boilerplate)
            for p in group.products
        ]

        def plus(found: list[Inferred], features: list[Feature]) -> list[Inferred]:
            by_name: dict[str, Inferred] = {}
            for one in found + infer_attributes(features, price_ranks)[0]:
                by_name.setdefault(one.attribute.name, one)
            return list(by_name.values())[:ENOUGH_ATTRIBUTES]

        found = plus(found, list(mining.named_features(texts, _TEXT)))
        known = [*group.path, naming.label, *group.kinds, *{self._brands[product] for product in group.products}]
        known += [text for one in found for text in (one.attribute.label, *one.attribute.values)]
        return plus(found, mining.term_features(texts, known, ENOUGH_ATTRIBUTES - len(found), _TEXT))

    def notes(self) -> list[str]:
        notes = [
            f"Attribute {name!r} was left out of {first_few(where)}: {why}."
            for (name, why), where in self._left_out.items()
        ]
        for name, rows in self._ungrouped.items():
            notes += note_rows(f"Rare values of {name!r} that fit no group, left unknown", sorted(rows))
        return notes

    def aliases(self) -> dict[str, str]:
        """The product's id for each other id that the file gives it. The first product to claim one keeps it."""
        given = zip(self._column("id").cells, self._ids, strict=True)
        pairs = [(cell, id_) for cell, id_ in given if cell and cell != id_]
        pairs += [
            (alias, id_) for each, id_ in zip(self._products.aliases, self._ids, strict=False) for alias in sorted(each)
        ]
        own = {id_.casefold() for id_ in self._ids} if pairs else set()
        return {alias.casefold(): id_ for alias, id_ in reversed(pairs) if alias.casefold() not in own}
