"""Building each category's `ProductSet` from the products of a table."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import repeat
from typing import TypeVar

from shopsim._catalog.needs_definition import MAX_ESSENTIALS, Needs
from shopsim._catalog.pack import MIN_PRODUCTS
from shopsim._catalog.requirements import with_circumstances
from shopsim._catalog.stock import UNKNOWN, Account, Item, ProductSet
from shopsim._importers.files.table import Column, note_rows
from shopsim._importers.products.attributes import mining
from shopsim._importers.products.attributes.columns import Feature, text_feature
from shopsim._importers.products.attributes.infer import Inferred, disambiguate, infer_attributes, ranks
from shopsim._importers.products.attributes.matching import match_attribute
from shopsim._importers.products.categories import Naming
from shopsim._importers.products.category_mapping import CATEGORY, TEXT, CategoryMapping
from shopsim._importers.products.essentials import as_stocked, check_essentials, demand_for, is_size, leaves_unwanted
from shopsim._importers.products.flags import LABELS, Flags
from shopsim._importers.products.items import full_title, make_ids, tell_apart
from shopsim._importers.products.mapping import position_of
from shopsim._importers.products.paths import Group
from shopsim._importers.products.reviews import read_counts, read_ratings
from shopsim._importers.products.roles import Role
from shopsim._importers.products.variants import Products
from shopsim._importers.values.markup import without_html
from shopsim._importers.values.words import respell
from shopsim._types.catalog import MAX_ATTRIBUTES, Category, FrozenDict
from shopsim._types.errors import first_few

T = TypeVar("T")
FEW_ATTRIBUTES, ENOUGH_ATTRIBUTES = 4, 6  # With fewer than the first, its texts are read for up to the second.
MINED, _GATHERED = "titles, tags and descriptions", "the categories that it gathers"
_Found = tuple[list[Inferred], list[Inferred]]  # A category's attributes, and those of them that are essentials.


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
        has_needs: bool,
    ) -> None:
        self._products, self._roles, self._features, self._flags = products, roles, features, flags
        self._account, self._from_text, notes = account, from_text, products.table.notes
        self._has_needs, self.stated_flags = has_needs, set(flags.columns)
        self._ids, self._brands = make_ids(self._column("id"), notes), respell(self._column("brand").cells)
        self._ratings = read_ratings(self._column("rating"), notes, account.inferred)
        self._reviews = read_counts(self._column("reviews"), notes)
        self._left_out: dict[tuple[str, str], list[str]] = defaultdict(list)
        self._unstocked: dict[str, list[str]] = defaultdict(list)
        self._ungrouped: dict[str, list[int]] = defaultdict(list)
        account.made_up.extend(["Ids, from the order of the rows."] * ("id" not in roles))
        account.made_up.extend(["The currency, $, since the file names none."] * (not products.prices.currency))

    def _column(self, role: Role) -> Column:
        return self._products.table.column(self._roles.get(role))

    def sources(self) -> list[str]:
        """What a mapping may read an attribute from."""
        return [*dict.fromkeys(feature.header for feature in self._features), TEXT, CATEGORY]

    def rows_of(self, group: Group) -> list[int]:
        return list(map(self._products.table.row_numbers.__getitem__, group.products))

    def options(self, source: str, group: Group) -> list[tuple[str, ...]]:
        """For each product of the group, the different things that its variants have in a source."""
        if source == TEXT:
            parts = [self._column(role).cells for role in ("title", "tags", "description")]
            return [(" . ".join(without_html(cells[at]) for cells in parts),) for at in group.products]
        if source == CATEGORY:
            return [(kind,) for kind in group.kinds or [" > ".join(group.path)] * len(group.products)]
        # Of two columns with one header, the later was made from the earlier.
        header = self._products.table.header
        return self._products.options(len(header) - 1 - position_of(source, header[::-1]), group.products)

    def product_set(self, naming: Naming, group: Group, definition: CategoryMapping | None = None) -> ProductSet:
        def here(cells: Sequence[T]) -> list[T]:
            return list(map(cells.__getitem__, group.products))

        brands, cents = here(self._brands), here(self._products.prices.cents)
        rows = self.rows_of(group)
        if definition:
            naming = Naming(naming.name, definition.label, definition.phrase, definition.synonyms)
            attributes, essentials = self._defined(definition, group, rows)
        else:
            attributes, essentials = self._attributes(naming, group, ranks(cents), rows)
        self._account.sources.update({(naming.name, one.attribute.name): one.feature.header for one in attributes})
        stocked = [one for one in essentials if one.offers]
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
            zip(*(one.offers for one in stocked), strict=True) if stocked else repeat(()),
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
        needs, popularity = None, {one.attribute.name: one.popularity for one in attributes}
        if self._has_needs:
            names = tuple(one.attribute.name for one in essentials)
            popularity |= zip(names, demand_for(essentials) or (), strict=True) if essentials else ()
            needs = Needs(
                essentials=names,
                stocked=dict.fromkeys((one.attribute.name for one in stocked), 1.0),
                circumstances=definition.circumstances if definition else (),
            )
            category = with_circumstances(category, needs)
        return ProductSet(
            category=category,
            items=tell_apart(list(items), [one for one in attributes if not one.offers]),
            importance=tuple(one.importance for one in attributes),
            popularity=tuple(popularity.values()),
            needs=needs,
        )

    def _defined(self, definition: CategoryMapping, group: Group, rows: list[int]) -> _Found:
        """The attributes as a mapping defines them. Without needs, a product has only its first variant's values."""
        found = {
            each.name: match_attribute(each, self.options(each.source, group), rows) for each in definition.attributes
        }
        essentials = [found[name] for name in definition.essentials]
        if essentials:
            check_essentials(essentials, definition.circumstances)
        return list(found.values()), essentials * self._has_needs

    def _attributes(self, naming: Naming, group: Group, price_ranks: list[float], rows: list[int]) -> _Found:
        features = [feature.of(group.products, rows) for feature in self._features]
        kinds = [kind or "general" * self._has_needs for kind in group.kinds]
        if kinds and all(feature.name != "type" for feature in features):
            gathered = text_feature("type", kinds, _GATHERED)
            if self._has_needs:  # It is then required, and "it has to be aprons" needs no further word.
                gathered = replace(gathered, trait=gathered.trait._replace(wording="{value}"))
            features.insert(0, gathered)
        found, reasons = infer_attributes(features, price_ranks)
        if len(rows) >= MIN_PRODUCTS and len(found) < FEW_ATTRIBUTES and self._from_text:
            found = self._with_mined(found, naming, group, price_ranks)
        essentials = self._essentials(found, features, group, rows) if self._has_needs else []
        required = {one.attribute.name: one for one in essentials}
        found = list(({one.attribute.name: one for one in found} | required).values())
        reasons = {name: reason for name, reason in reasons.items() if name not in required}
        if len(rows) >= min(MIN_PRODUCTS, len(self._ids)):  # Of a category that is left out, that is all to say.
            for feature in features:
                if feature.name in reasons and any(feature.amounts or feature.texts):
                    self._left_out[feature.name, reasons[feature.name]].append(naming.name)
            for one in found:
                unknown = zip(rows, one.codes, one.feature.texts, strict=False)
                self._ungrouped[one.feature.name] += [row for row, code, text in unknown if code == UNKNOWN and text]
        return disambiguate(found), essentials

    def _essentials(
        self, found: list[Inferred], features: list[Feature], group: Group, rows: list[int]
    ) -> list[Inferred]:
        """A size, and either the type, in a category that gathers several, or an option that variants differ in."""
        single = {one.attribute.name: one for one in found}
        types = [one for one in found if one.feature.header == _GATHERED]
        candidates = list(types)
        for feature in filter(is_size, features) if types else sorted(features, key=lambda each: not is_size(each)):
            may_vary = self._products.variants and feature.kind == "search" and feature.header != _GATHERED
            stocked = as_stocked(feature, self.options(feature.header, group), rows) if may_vary else None
            plain = single.get(feature.name) if is_size(feature) and feature.kind == "search" else None
            candidates += filter(None, [stocked or plain])
        chosen: list[Inferred] = []
        for one in candidates:
            names = {each.attribute.name for each in (*chosen, one)}
            has_room = (
                single.keys() - names and len(names) <= MAX_ESSENTIALS and len(single.keys() | names) <= MAX_ATTRIBUTES
            )
            demand = demand_for([*chosen, one]) if has_room and one.attribute.scale != "graded" else None
            if demand and not (types and chosen and leaves_unwanted(chosen[0], demand[0])):
                chosen.append(one)
            elif one.offers:
                self._unstocked[one.attribute.name].append(" > ".join(group.path))
        return chosen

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

        found = plus(found, list(mining.named_features(texts, MINED)))
        known = [*group.path, naming.label, *group.kinds, *{self._brands[product] for product in group.products}]
        known += [text for one in found for text in (one.attribute.label, *one.attribute.values)]
        return plus(found, mining.term_features(texts, known, ENOUGH_ATTRIBUTES - len(found), MINED))

    def notes(self) -> list[str]:
        notes = [
            f"Attribute {name!r} was left out of {first_few(where)}: {why}."
            for (name, why), where in self._left_out.items()
        ]
        notes += [
            f"Variants' other values of {name!r} were left out of {first_few(where)}: if each shopper required one, "
            "too few products would suit them."
            for name, where in self._unstocked.items()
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
