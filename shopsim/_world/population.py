"""Putting personas, and any log of their events, into a catalog's arrays."""

from pathlib import Path

import numpy as np

from shopsim._catalog.documents import read_document
from shopsim._catalog.layout import NONE
from shopsim._catalog.pack import pack
from shopsim._catalog.personas import BUILT_IN, Archetype, ArchetypeFile, Person
from shopsim._catalog.stock import Stock
from shopsim._catalog.world_tables import Tables
from shopsim._rules import entry_points
from shopsim._types.errors import InputError, first_few
from shopsim._world.sources import Source


def populate(stock: Stock, source: Source) -> tuple[Stock, tuple[Archetype, ...], Tables, tuple[str, ...]]:
    """Read the personas and any event log, and pack them with the stock into a world's arrays.

    Returns the stock, the personas, the arrays and notes on what was left out. The stock may have changed, since the
    brands that people name are the first to get slots.
    """
    if source.personas == str(BUILT_IN.resolve()) and not source.event_log:
        archetypes = read_document(BUILT_IN, ArchetypeFile).archetypes
        return stock, archetypes, pack(stock.product_sets, archetypes, source.fidelity), ()
    from shopsim._importers.people import logs, packing, persona_files

    found, notes = persona_files.read_personas(Path(source.personas)) if source.personas else ((), [])
    people = [each for each in found if isinstance(each, Person)]
    if found and not people:
        if source.event_log:
            raise InputError(
                "An event log needs real people, and these personas are archetypes. Give a table with the log's "
                "users, or leave personas out."
            )
        return stock, found, pack(stock.product_sets, found, source.fidelity), tuple(notes)

    log = logs.read_log(Path(source.event_log), stock, notes) if source.event_log else None
    people = logs.join(people, log, notes) if log else people
    if any(each.category.circumstances or each.category.essentials for each in stock.product_sets):
        notes.append(
            "People's circumstances and sizes cannot be stated, so they are drawn to suit each household."
            + " The logged events do not reflect them." * bool(log)
        )
    stock, people = packing.match_catalog(stock, people, notes)
    tables = packing.with_people(pack(stock.product_sets, people, source.fidelity), people, log)
    entry_points.find_homes(tables)
    homeless = tables.archetypes["known"]["home"] == NONE
    if homeless.any():
        names = first_few([repr(people[at].name) for at in np.flatnonzero(homeless)])
        lowest = tables.categories["budget_cents"][:, 0].min() / 100
        problem = (
            f"budget and rules leave too few products in every category, where budgets start at {lowest:,.2f}: {names}"
        )
        if homeless.all():
            raise InputError(f"{source.personas}: Each person's {problem}. Give budgets in the catalog's currency.")
        notes.append(f"People whose {problem}. They were left out.")
    return stock, tuple(people), tables._replace(archetypes=tables.archetypes[~homeless]), tuple(notes)
