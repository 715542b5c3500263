"""Drafting a mapping, one category at a time.

A reply is only ever read as one category's definition. It is checked, and tried on the products, before it is kept. So
whatever a product's text tells the model, it cannot name a file, run anything or reach the rest of the mapping.
"""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml

from shopsim._catalog.pack import MIN_PRODUCTS, why_unshoppable
from shopsim._catalog.stock import UNKNOWN
from shopsim._drafting.instructions import instructions
from shopsim._drafting.sample import sample_of
from shopsim._importers.catalogs import mapping_in
from shopsim._importers.files.structured import parse_json
from shopsim._importers.files.writing import write_new
from shopsim._importers.products import read_shop
from shopsim._importers.products.assemble import Shop
from shopsim._importers.products.categories import Naming
from shopsim._importers.products.category_mapping import CategoryMapping
from shopsim._importers.products.paths import Group
from shopsim._llm.client import LLM
from shopsim._llm.failures import ContextOverflowError, ThinkingLimitError
from shopsim._types.catalog import HOUSEHOLD_FLAGS
from shopsim._types.errors import InputError, unknown

TRIES = 4
LEAST_KNOWN = 0.5  # Of a category's products, the share whose value of each attribute must be found.
_HEADING = """\
# Drafted by a language model. Read it, correct what is wrong, and then run `shopsim catalog check` on this file.
# `flags` turns off the hazards that would otherwise be given to products by lot.
"""


def _checked(reply: str, shop: Shop, naming: Naming, group: Group) -> dict[str, Any]:
    """The definition in a reply, or an InputError that says what is wrong with it."""
    written = parse_json(reply[reply.find("{") : reply.rfind("}") + 1])
    definition = CategoryMapping._checked(written, "The definition")
    for attribute in definition.attributes:
        if attribute.source not in shop.builder.sources():
            raise InputError(f"{attribute.name}: {unknown('source', attribute.source, shop.builder.sources())}")
    product_set = shop.builder.product_set(naming, group, definition)
    for slot, attribute in enumerate(definition.attributes):
        if (known := sum(item.values[slot] != UNKNOWN for item in product_set.items)) < LEAST_KNOWN * len(
            group.products
        ):
            raise InputError(f"{attribute.name}: only {known} products have a value, and half must.")
    if problem := why_unshoppable(product_set):
        raise InputError(f"The category offers no real choice, since {problem}.")
    return dict(written)


def _define(llm: LLM, shop: Shop, naming: Naming, group: Group) -> dict[str, Any]:
    """Ask for a category's definition, and send back each fault until it is sound."""
    sample = json.dumps(sample_of(shop, naming, group), ensure_ascii=False)
    messages = [{"role": "system", "content": instructions()}, {"role": "user", "content": sample}]
    for _ in range(TRIES):
        reply = llm.complete(messages)
        try:
            return _checked(reply.answer, shop, naming, group)
        except InputError as error:
            fault = str(error)
        messages += [
            reply.message,
            {"role": "user", "content": f"{fault} Reply with the whole object again, corrected."},
        ]
    raise InputError(f"after {TRIES} tries the model's definition was still unsound. {fault}")


def draft(given: Path, out: Path, llm: LLM, report: Callable[[str], None]) -> None:
    """Write a new mapping for a file of products, or for the file that a mapping names, keeping what that says.

    A category that cannot be defined is reported, and left to be inferred.
    """
    file, mapping = mapping_in(given) or (given, None)
    shop, definitions = read_shop(file, mapping), {}
    stated = mapping.model_dump(mode="json", by_alias=True, exclude_unset=True) if mapping else {}
    for naming, group in shop.categories:
        if len(group.products) >= MIN_PRODUCTS and naming.name not in stated.get("definitions", ()):
            try:
                definitions[naming.name] = _define(llm, shop, naming, group)
                report(f"{naming.name}: drafted.")
            except (InputError, ContextOverflowError, ThinkingLimitError) as error:
                report(f"{naming.name}: left to be inferred, since {error}")
    if not definitions:
        raise InputError(
            f"No category was drafted, so {out} was not written. One needs {MIN_PRODUCTS} products or more."
        )
    unstated = [flag for flag in HOUSEHOLD_FLAGS if flag not in shop.builder.stated_flags]
    document: dict[str, Any] = stated | {"format": 1, "file": os.path.relpath(file, out.resolve().parent)}
    document["flags"] = dict.fromkeys(unstated, 0) | stated.get("flags", {})
    document["definitions"] = document.pop("definitions", {}) | definitions
    text = yaml.safe_dump(document, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120)
    write_new(out, (_HEADING + text).encode())
