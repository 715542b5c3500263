"""Grouping products by category path, and merging categories that are too small into their parent."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from shopsim._catalog.pack import MIN_PRODUCTS
from shopsim._importers.values.words import plain, respell, words

Path = tuple[str, ...]
_STEP = re.compile(r" ?[>|\u00bb\u203a]+ ?| / ")


class Group(NamedTuple):
    """The products that will form one category."""

    path: Path
    products: list[int]  # Their indices in the table.
    kinds: list[str]  # If smaller categories were merged into it, each product's next step below the path.


def group_by_category(cells: Sequence[str]) -> list[Group]:
    """The groups of products. Small categories merge under their parent, unless that is still too small."""
    paths = _paths(cells)
    own: dict[Path, list[int]] = defaultdict(list)
    for product, cell in enumerate(cells):
        own[paths[cell]].append(product)
    pools = {path: [path] for path in own}  # The paths that each holds.

    def is_small(path: Path) -> bool:
        return sum(len(own[each]) for each in pools[path]) < MIN_PRODUCTS

    for depth in range(max(map(len, own), default=0), 1, -1):
        for path in [path for path in pools if len(path) == depth and is_small(path)]:
            pools.setdefault(path[:-1], []).extend(pools.pop(path))
    if all(map(is_small, pools)):  # The whole shop as one category is better than none.
        pools = {(): list(own)}
    groups = []
    for path, held in pools.items():
        if is_small(path) or len(held) == 1:
            groups += [Group(each, own[each], []) for each in held]
        else:
            products = sorted(product for each in held for product in own[each])
            groups.append(Group(path, products, ["".join(paths[cells[p]][len(path) :][:1]) for p in products]))
    return sorted(groups, key=lambda group: [step.casefold() for step in group.path])


def _paths(cells: Sequence[str]) -> dict[str, Path]:
    """The path in each cell, with every step in the commonest of its spellings."""
    steps = {cell: [step for step in map(plain, _STEP.split(cell)) if words(step)] for cell in set(cells)}
    every = [step for cell in cells for step in steps[cell]]
    spelling = dict(zip(every, respell(every), strict=True))
    return {cell: tuple(spelling[step] for step in path) for cell, path in steps.items()}
