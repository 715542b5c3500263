"""What a model is shown of one category: counts of what its columns hold, and the words of some of its products."""

from collections import Counter
from typing import Any

from shopsim._importers.products.assemble import Shop
from shopsim._importers.products.attributes.matching import amounts_in
from shopsim._importers.products.categories import Naming
from shopsim._importers.products.category_mapping import TEXT
from shopsim._importers.products.paths import Group

MOST_CELLS, LONGEST_CELL = 45, 80
MOST_TEXTS, TEXT_CHARACTERS = 60, 24_000  # The characters are shared out among the texts.


def sample_of(shop: Shop, naming: Naming, group: Group) -> dict[str, Any]:
    """Plain data of a bounded size, however large the category is."""
    sources = {source: shop.builder.options(source, group) for source in shop.builder.sources()}
    texts = [cells[0] for cells in sources.pop(TEXT)[:: -(-len(group.products) // MOST_TEXTS)]]
    columns = {}
    for source, options in sources.items():
        counts = Counter(cell[:LONGEST_CELL] for cells in options for cell in cells)
        if len(counts) > 1:
            columns[source] = {
                "products_with_a_value": sum(map(bool, options)),
                "products_whose_variants_differ": sum(len(cells) > 1 for cells in options),
                "different_cells": len(counts),
                "products_by_cell": dict(counts.most_common(MOST_CELLS)),
            }
            if amounts := amounts_in(source, options, shop.builder.rows_of(group)):
                columns[source]["unit_of_up_to"] = amounts.unit.symbol
    return {
        "category": " > ".join(group.path) or naming.label,
        "other_categories_of_the_shop": [each.name for each, _ in shop.categories if each != naming][:MOST_CELLS],
        "products": len(group.products),
        "columns": columns,
        "texts": [text[: TEXT_CHARACTERS // len(texts)] for text in texts],
    }
