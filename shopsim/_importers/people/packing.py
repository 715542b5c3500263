"""Packing what is known of each person: their budget, brands, split, events and the tastes that those show."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from shopsim._catalog.keyed_random import split_key, stable_hash
from shopsim._catalog.layout import EVENT, MAX_LOGGED_CATEGORIES, N_BUDGETS, NONE, OTHER_BRANDS, Record, Records
from shopsim._catalog.pack import LOWEST_BUDGET_RANK, opinion_brands
from shopsim._catalog.personas import Person, brand_key
from shopsim._catalog.stock import Stock
from shopsim._catalog.world_tables import Tables
from shopsim._importers.people.logs import Log
from shopsim._importers.people.rows import user_key
from shopsim._importers.values.words import spelling_key
from shopsim._types.catalog import CARRIED, MAX_VALUES
from shopsim._types.errors import first_few

_DEALT = ("test", "train", "validation", "train", "train")
_EVIDENCE = np.array([2.0, 1.0, 3.0, 5.0, -9.0])  # By kind of event. A return undoes its purchase.
_ENOUGH = 2.0  # So one view alone shows no taste.
_BUDGET_SPREAD = 0.1


def match_catalog(stock: Stock, people: list[Person], notes: list[str]) -> tuple[Stock, list[Person]]:
    """Matches people's brands and tastes to the catalog, and notes those that it lacks.

    Brands get the catalog's spelling, and avoided ones come first for a category's brand slots.
    """
    brands = {spelling_key(brand): brand for product_set in stock.product_sets for brand in product_set.category.brands}
    named = {name: brands.get(spelling_key(name)) for person in people for name in (*person.avoided, *person.liked)}
    if absent := sorted(repr(name) for name, brand in named.items() if brand is None):
        notes.append(f"Brands that the catalog lacks have no effect: {first_few(absent)}.")

    def respelled(names: Sequence[str]) -> tuple[str, ...]:
        return tuple(sorted({brand for name in names if (brand := named[name])}, key=str.casefold))

    people = [
        each.model_copy(update={"avoided": respelled(each.avoided), "liked": respelled(each.liked)}) for each in people
    ]
    avoided = frozenset(brand for person in people for brand in person.avoided)
    product_sets = [replace(product_set, named_brands=avoided) for product_set in stock.product_sets]
    named_brands = set(named.values())
    for product_set in product_sets:
        named_here = {brand for brand in product_set.category.brands if brand in named_brands}
        if rest := sorted(named_here.difference(opinion_brands(product_set))):
            limit = f"only {OTHER_BRANDS} brands can be avoided or liked"
            notes.append(f"In {product_set.category.name!r} {limit}, and not {first_few(rest)}.")
    sold_in = {product_set.category.currency for product_set in product_sets}
    if foreign := {person.currency for person in people} - sold_in - {""}:
        signs = (", ".join(sorted(sign.strip() for sign in each)) for each in (foreign, sold_in))
        notes.append("Budgets are in {} and the catalog is in {}. The amounts were NOT converted.".format(*signs))
    attributes = (attribute for product_set in product_sets for attribute in product_set.category.attributes)
    offered = {(each.name, value.casefold()) for each in attributes if each.name in CARRIED for value in each.values}
    wanted = {
        (str(name), value.casefold()) for each in people for name, values in each.tastes.items() for value in values
    }
    if unmet := sorted(f"{name} {value!r}" for name, value in wanted - offered):
        notes.append(f"Tastes that the catalog lacks have no effect: {first_few(unmet)}.")
    return replace(stock, product_sets=product_sets), people


def with_people(tables: Tables, people: list[Person], log: Log | None) -> Tables:
    """The tables, with each person's row filled in and their logged events added."""
    known, logged, count = tables.archetypes["known"], [np.zeros(0, EVENT)], 0
    known["is_person"], known["is_logged"] = True, log is not None
    known["split_key"] = [0 if split == "all" else split_key(split) for split in _splits(people, is_logged=bool(log))]
    known["budget_cents"] = [person.budget_cents or (0, 0) for person in people]
    for row, person in zip(tables.archetypes, people, strict=True):
        own = row["known"]
        for side, brands in (("avoided", person.avoided), ("liked", person.liked)):
            own[f"n_{side}"], own[f"{side}_keys"][: len(brands)] = len(brands), list(map(brand_key, brands))
        if person.budget_cents:  # Past chats state a budget as a band, so the amount needs one too.
            affordable = (tables.categories["budget_cents"] <= person.budget_cents[1]).sum(axis=1)
            row["budget_low"] = row["budget_high"] = affordable.mean() / N_BUDGETS
        if log and (events := log.events.get(user_key(person.name))) is not None:
            own["first_event"], own["n_events"], count = count, len(events), count + len(events)
            logged.append(events)
            _learn(row, person, events, tables)
    return tables._replace(logged=np.concatenate(logged).astype(EVENT))


def _splits(people: list[Person], *, is_logged: bool) -> list[str]:
    """Each person's split.

    With a log or stated splits, each is in only one, since a history would identify them.
    Otherwise a row is a kind of person, and is in all.
    """
    if not is_logged and not any(person.split for person in people):
        return ["all"] * len(people)
    undealt = sorted(
        (user_key(each.name) for each in people if not each.split), key=lambda key: stable_hash("deal", key)
    )
    dealt = {key: _DEALT[turn % len(_DEALT)] for turn, key in enumerate(undealt)}
    return [person.split or dealt[user_key(person.name)] for person in people]


def _learn(row: Record, person: Person, events: Records, tables: Tables) -> None:
    """Fills in a person's tastes from the values that they went for most, and an unstated budget from the prices."""
    events = events[~events["gift"] & ~events["shared_device"]]
    known, products = row["known"], events["product"][events["product"] != NONE]
    if len(products) and person.budget_cents is None and person.budget == (0.0, 1.0):
        rank = np.sort(tables.truths["price_rank"][products])[3 * len(products) // 4]
        height = (rank - LOWEST_BUDGET_RANK) / (1 - LOWEST_BUDGET_RANK)
        row["budget_low"], row["budget_high"] = np.clip([height, height + 2 * _BUDGET_SPREAD], 0, 1)
    categories, counts = np.unique(events["category"], return_counts=True)
    categories = categories[np.argsort(-counts, kind="stable")][:MAX_LOGGED_CATEGORIES]
    known["n_logged_categories"] = len(categories)
    for logged, index in zip(known["logged_categories"], categories, strict=False):
        category, here = tables.categories[index], events[events["category"] == index]
        seen, typed = here[here["product"] != NONE], here[here["attribute"] != NONE]
        evidence = np.zeros((len(logged["ideal"]), MAX_VALUES))
        values = tables.truths["values"][seen["product"]]
        np.add.at(evidence, (np.arange(len(evidence)), values), _EVIDENCE[seen["kind"], None])
        np.add.at(evidence, (typed["attribute"], typed["value"]), _EVIDENCE[0])
        evidence[category["lowest_ideal"] > 0, 0] = 0  # Nobody asks for the worst.
        is_stated = np.isin(category["carried"], [CARRIED.index(name) for name in person.tastes])
        is_shown = (
            (evidence.max(axis=1) >= _ENOUGH) & ~is_stated & (np.arange(len(evidence)) < category["n_attributes"])
        )
        logged["key"], logged["category"] = category["attribute_key"][0], index
        logged["ideal"] = np.where(is_shown, evidence.argmax(axis=1), NONE)
