"""Grouping products by category path, and merging categories that are too small into their parent."""

import html
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from shopsim._catalog.pack import MIN_PRODUCTS
from shopsim._importers.products.essentials import FEWEST_OFFERS
from shopsim._importers.values.words import plain, respell, words

Path = tuple[str, ...]
_STEP = re.compile(r" ?(?:[-=]?>+|[|\u00bb\u203a\u2192\\]+|::) ?| / ")
_BARE_SLASH = re.compile(r"(?<! )/(?! )")
_BETWEEN_PATHS = re.compile(r" *[,;] *")
_BETWEEN_NAMES = re.compile(r";|,(?! |\d{3}\b)")
_PROMOTION = re.compile(
    r"(?i)(on )?sale|featured|new\b|best ?sell|clearance|deals|offers|(shop )?all\b|uncategori[sz]ed"
)


class Group(NamedTuple):
    """The products that will form one category."""

    path: Path
    products: list[int]  # Their indices in the table.
    kinds: list[str]  # If smaller categories were merged into it, each product's next step below the path.


def group_by_category(cells: Sequence[str], *, keep_all: bool) -> list[Group]:
    """The groups of products. Small categories merge under their parent.

    Those that are then still too small stay apart, to be left out. With `keep_all` they take in the smallest other
    category under that parent, and the top ones merge under the shop as a whole. A category of only a few
    products takes in none, since nobody would come for it.
    """
    cells = list(map(html.unescape, cells))
    paths = _paths(cells)
    own: dict[Path, list[int]] = defaultdict(list)
    for product, cell in enumerate(cells):
        own[paths[cell]].append(product)
    pools = {path: [path] for path in own}  # The paths that each holds.

    def is_small(path: Path) -> bool:
        return sum(len(own[each]) for each in pools[path]) < MIN_PRODUCTS

    def fill_up(path: Path) -> None:
        below = [other for other in pools if other[: len(path)] == path and other != path]
        if keep_all and below and max(len(own[each]) for each in pools[path]) >= FEWEST_OFFERS:
            pools[path] += pools.pop(
                min(below, key=lambda other: (sum(len(own[each]) for each in pools[other]), other))
            )

    for depth in range(max(map(len, own), default=0), -1, -1):
        for path in [path for path in pools if len(path) == depth and is_small(path)]:
            fill_up(path)
            if depth > (0 if keep_all else 1) and is_small(path):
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


def aptness(steps: Sequence[str]) -> tuple[bool, int]:
    """Ranks a product's category paths: those that are no promotion come highest, and then the deepest."""
    return not any(map(_PROMOTION.match, steps[:2])), len(steps)


def _steps(cell: str, step: re.Pattern[str]) -> list[str]:
    """The steps of a cell's path. If it lists several paths, those of the aptest."""
    several = [step.split(path) for path in _BETWEEN_PATHS.split(cell)]
    # A comma may be part of a step, as in `Clothing, Shoes & Jewelry > Women`, but then a path does not start again.
    are_paths = [len(steps) > 1 for steps in several]
    if ";" in cell:
        is_list = any(are_paths)
    else:
        is_list = all(are_paths) and (", " not in cell or len({steps[0] for steps in several}) == 1)
    return [each for each in map(plain, max(several, key=aptness) if is_list else step.split(cell)) if words(each)]


def _nested(cells: Counter[str]) -> dict[str, list[str]]:
    """Paths for cells that only list the categories that a product is in, as in `Home,Clothes,T-Shirts`.

    A path starts with the largest of them. Each further step is one whose products all lie within the step before.
    """
    lists = {cell: list(filter(words, map(plain, _BETWEEN_NAMES.split(cell)))) for cell in cells}
    holders: defaultdict[str, set[str]] = defaultdict(set)
    for cell, names in lists.items():
        for name in names:
            holders[name].add(cell)
    sizes = {name: sum(map(cells.__getitem__, held)) for name, held in holders.items()}
    paths: dict[str, list[str]] = {cell: [] for cell in cells}
    for cell, path in paths.items():
        names = [name for name in lists[cell] if not _PROMOTION.match(name)] or lists[cell]
        for name in sorted(dict.fromkeys(names), key=lambda name: -sizes[name]):
            if not path or holders[name] <= holders[path[-1]]:
                path.append(name)
    return paths


def _paths(cells: Sequence[str]) -> dict[str, Path]:
    """The path in each cell, with every step in the commonest of its spellings."""
    distinct = set(cells)
    # `Hoodies/Sweatshirts` is a name, unless a slash is how this shop writes most of its paths.
    has_slashes = 2 * sum(bool(_BARE_SLASH.search(cell)) for cell in distinct) > len(distinct - {""})
    step = re.compile("/") if has_slashes and not any(map(_STEP.search, distinct)) else _STEP
    steps = {cell: _steps(cell, step) for cell in distinct}
    if any(map(_BETWEEN_NAMES.search, distinct)) and all(len(path) < 2 for path in steps.values()):
        steps = _nested(Counter(cells))
    every = [step for cell in cells for step in steps[cell]]
    spelling = dict(zip(every, respell(every), strict=True))
    return {cell: tuple(spelling[step] for step in path) for cell, path in steps.items()}
