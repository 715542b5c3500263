"""Packing a category's circumstances and requirements into the arrays that the rules read."""

from collections.abc import Iterator
from math import fsum

import numpy as np

from shopsim._catalog.circumstances import CircumstanceDefinition, member_bits
from shopsim._catalog.keyed_random import stable_hash
from shopsim._catalog.layout import MISSING, N_REQUIRABLE, NONE, Record, Records
from shopsim._catalog.requirements import FEWEST_ACCEPTABLE, missed_ideals, misses
from shopsim._catalog.stock import ProductSet
from shopsim._types.catalog import FLAGS, MAX_VALUES, Category

FEWEST_WISHES = 2
# A household forbids the flag exactly if it has one of these members.
_FORBIDDEN_BY = {"small_parts": {"toddler"}, "pet_hazard": {"cat", "dog"}}


def pack_needs(category: Record, product_set: ProductSet, truths: Records, listings: Records) -> None:
    """Fill in what a category's needs are drawn from, and which requirements each of its products misses."""
    category.settled_by, category.byte_of = NONE, NONE
    public, needs = product_set.category, product_set.needs
    if needs is None:
        return
    category.essentials, category.stocked = _bits(public, public.essentials), _bits(public, public.stocked)
    category.directed, category.households = _bits(public, tuple(public.directions)), member_bits(needs.households)
    category.held_out = category.unwanted = needs.held_out
    # A shop with few products could not offer a dozen to everyone without raising every budget to the top.
    category.fewest_acceptable = min(FEWEST_ACCEPTABLE, len(truths) // 4)
    category.fewest_wishes = min(FEWEST_WISHES, len(public.attributes) - len(public.essentials))

    searchable = [slot for slot in category.by_importance if slot != NONE and public.attributes[slot].kind == "search"]
    for byte, slot in enumerate(searchable[:N_REQUIRABLE]):  # The essentials come first in importance.
        category.n_requirable, category.requirable[byte], category.byte_of[slot] = byte + 1, slot, byte
        is_stocked = public.attributes[slot].name in public.stocked
        category.missed_ideals[byte] = 0 if is_stocked else missed_ideals(public.attributes[slot])
        for rows in (truths, listings):
            rows["misses"] |= misses(public, slot, product_set.items, rows["values"][:, slot]) << MAX_VALUES * byte
        if is_stocked:  # The one value that it was generated with is no part of its listing.
            listings["values"][:, slot] = MISSING

    category.n_circumstances = len(needs.circumstances)
    for number, definition in enumerate(needs.circumstances):
        _pack_circumstance(category.circumstances[number], definition, public, listings)
        for value in definition.values:
            category.settled_by[[public.topics.index(name) for name in value.implies]] = number


def implied_shares(product_set: ProductSet) -> Iterator[tuple[int, float, int]]:
    """Each attribute that a circumstance bears on, about what share of shoppers it is settled for, and its level."""
    for circumstance in product_set.needs.circumstances if product_set.needs else ():
        overall = fsum(value.popularity for value in circumstance.values)
        for index, attribute in enumerate(product_set.category.attributes):
            if settled := fsum(value.popularity for value in circumstance.values if attribute.name in value.implies):
                yield index, settled / overall, circumstance.importance


def _bits(category: Category, attributes: tuple[str, ...]) -> int:
    return sum(1 << category.topics.index(name) for name in set(attributes))


def _pack_circumstance(
    record: Record, definition: CircumstanceDefinition, category: Category, listings: Records
) -> None:
    record["key"], record["n_values"] = stable_hash("circumstance", definition.name), len(definition.values)
    record["level"], record["changes_with_a_move"] = definition.importance, definition.changes_with_a_move
    record["of_household"] = all(value.household.with_ or value.household.without for value in definition.values)
    for place, value in enumerate(definition.values):
        has, lacks = value.household.with_, value.household.without
        record["popularity"][place] = value.popularity
        record["with_members"][place], record["without_members"][place] = member_bits(has), member_bits(lacks)
        for flag, members in _FORBIDDEN_BY.items():
            record["forbids"][place] |= (not members.isdisjoint(has)) << FLAGS.index(flag)
            record["allows"][place] |= members.issubset(lacks) << FLAGS.index(flag)
        record["attributes"] |= _bits(category, tuple(value.implies))
        record["telltale"][place] = NONE
        for name, implied in value.implies.items():
            slot = category.topics.index(name)
            ideals = [category.attributes[slot].values.index(each) for each in implied]
            record["implies"][place, slot] = sum(1 << ideal for ideal in set(ideals))
            share = np.isin(listings["values"][:, slot], ideals).mean()
            if share and 1 / share > record["telltale_rarity"][place]:
                record["telltale"][place], record["telltale_rarity"][place] = slot, 1 / share
