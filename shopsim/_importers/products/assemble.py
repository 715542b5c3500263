"""Building a catalog's `Stock` from a `Table` of products."""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import NamedTuple

from shopsim._catalog.stock import Account, Stock
from shopsim._importers.files.table import Table
from shopsim._importers.products.attributes.bookkeeping import parcel_columns
from shopsim._importers.products.attributes.columns import find_features
from shopsim._importers.products.categories import OTHERS, Naming, name_categories, shared_noun
from shopsim._importers.products.flags import Flags
from shopsim._importers.products.mapping import Mapping, position_of
from shopsim._importers.products.paths import Group, group_by_category
from shopsim._importers.products.product_sets import ProductSetBuilder
from shopsim._importers.products.shops import read_listing
from shopsim._importers.products.shops.listing import Listing
from shopsim._importers.products.variants import find_products
from shopsim._importers.values.words import header_key, spelling_key
from shopsim._types.errors import InputError, first_few, unknown, within


class Shop(NamedTuple):
    """A table whose products and categories are known, before any category is built."""

    builder: ProductSetBuilder
    categories: list[tuple[Naming, Group]]  # In the order of their names.
    notes: list[str]
    account: Account


def assemble(shop: Shop, mapping: Mapping) -> Stock:
    builder, names, product_sets = shop.builder, [naming.name for naming, _ in shop.categories], []
    for name in mapping.definitions:
        if name not in names:
            raise InputError(f"In the mapping's definitions: {unknown('category', name, names)}")
    for naming, group in shop.categories:
        definition = mapping.definitions.get(naming.name)
        with within(f"In the mapping's definition of {naming.name}") if definition else nullcontext():
            product_sets.append(builder.product_set(naming, group, definition))
        if group.kinds:
            kinds = first_few(sorted(set(group.kinds) - {""}))
            shop.account.inferred.append(f"Category {naming.name!r} gathers those that are too small alone: {kinds}.")
    notes = shop.notes + builder.notes()
    return Stock(product_sets=product_sets, notes=notes, aliases=builder.aliases(), account=shop.account)


def survey(table: Table, mapping: Mapping, format: str, *, has_needs: bool) -> Shop:
    if not len(table):
        raise InputError("There are no products below the header. Add one row for each product.")
    own_columns, listing = len(table.header), read_listing(table, mapping.shop)
    _override(listing, mapping)
    products = find_products(listing, mapping.currency)
    rows, table, roles, notes = len(table), products.table, listing.roles, table.notes
    if not len(table):
        raise InputError(" ".join(["No product is left.", *notes]))

    flags = Flags(table, mapping.flags)
    stated = {position_of(name, table.header): each for name, each in mapping.attributes.items()}
    ignored = {position_of(name, table.header) for name in mapping.ignore}
    taken = {*roles.values(), *flags.columns.values(), *ignored, *listing.replaced}
    if has_needs and (parcel := parcel_columns(table.header[:own_columns], table.columns) - taken - stated.keys()):
        taken |= parcel
        names = ", ".join(repr(table.header[at]) for at in sorted(parcel))
        notes.append(f"Measures with no unit were left out as a parcel's: {names}. A mapping's `attributes` keeps one.")
    candidates = [at for at in dict.fromkeys([*listing.attributes, *stated]) if at not in taken]
    candidates.sort(key=lambda at: header_key(table.header[at]))  # So that the order of the columns changes nothing.
    variants = products.unfolded if has_needs else table
    features = find_features(table, variants, candidates, stated, products.prices.decimal_mark, notes)
    accounted = {*taken, *candidates, *listing.used, *listing.aliases}
    if unused := [
        repr(table.header[at]) for at in range(own_columns) if at not in accounted and any(table.columns[at])
    ]:
        notes.append(f"Columns that are about the shop and not the product were left out: {', '.join(unused)}.")
    notes += [f"Column {table.header[at]!r} was left out, as the mapping says." for at in sorted(ignored)]

    groups = group_by_category(
        _renamed(table.column(roles.get("category")).cells, mapping), keep_all=has_needs or bool(mapping.definitions)
    )
    # The price's header comes last, since a `Shelf price` is not that of a shelf.
    headers = [header for _, header in sorted((role == "price", table.header[at]) for role, at in roles.items())]
    titles = table.column(roles.get("title")).cells
    noun = mapping.noun or shared_noun(headers, titles, (step for group in groups for step in group.path[-1:]))
    account = Account(
        format=f"{listing.layout}, as {format}",
        rows=rows,
        products=products.read,
        price_range_cents=products.price_range_cents,
        read=[f"{name}: {table.header[at]!r}" for name, at in (*roles.items(), *flags.columns.items())],
        inferred=listing.inferred,
        made_up=[f"The flag {flag} on {share:.0%} of products, by lot." for flag, share in flags.shares.items()],
    )
    builder = ProductSetBuilder(
        products, roles, features, flags, account, from_text=mapping.from_text, has_needs=has_needs
    )
    rest = OTHERS if any(group.kinds and not group.path for group in groups) else "uncategorized"
    named = zip(name_categories([group.path for group in groups], noun, rest=rest), groups, strict=True)
    return Shop(builder, sorted(named, key=lambda pair: pair[0].name), notes, account)


def _override(listing: Listing, mapping: Mapping) -> None:
    header = listing.table.header
    for at in (position_of(name, header) for name in (*mapping.ignore, *mapping.attributes)):
        listing.roles = {role: each for role, each in listing.roles.items() if header[each] != header[at]}
    for role, name in mapping.columns.items():
        listing.roles.pop(role, None)
        listing.heads = {each: cells for each, cells in listing.heads.items() if role not in (each, "group")}
        if name is not None:
            listing.roles[role] = position_of(name, header)
    if "price" not in listing.roles or len(header) < 2:
        found = ", ".join(repr(name[:30]) for name in header[:20])
        raise InputError(
            f"No price column with prices in it was found in the header ({found}). Name one column 'price', or say "
            "which it is in a mapping file, and separate the columns with commas, semicolons, tabs or '|'."
        )


def _renamed(cells: Sequence[str], mapping: Mapping) -> Sequence[str]:
    names = {spelling_key(old): new for old, new in mapping.categories.items()}
    keys = {cell: spelling_key(cell) for cell in set(cells)} if names else {}
    for old in mapping.categories:
        if spelling_key(old) not in keys.values():
            raise InputError(f"In the mapping: {unknown('category', old, sorted(keys)[:30])}")
    return [names.get(keys[cell], cell) for cell in cells] if names else cells
