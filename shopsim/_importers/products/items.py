"""Making each product's id, title and description from its cells."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache

from shopsim._catalog.stock import UNKNOWN, Item
from shopsim._importers.files.table import Column, note_rows
from shopsim._importers.products.attributes.infer import Inferred
from shopsim._importers.products.attributes.phrases import phrase
from shopsim._importers.products.attributes.units import write
from shopsim._importers.values.markup import without_html
from shopsim._importers.values.words import Namer

_LONGEST_TITLE = 300
_ID = re.compile(r"\w[\w.\-/]*")


def make_ids(column: Column, notes: list[str]) -> list[str]:
    """An id for each row: its own if that is well formed and not repeated, and otherwise a new one."""
    if not column.header:
        return [f"p{number}" for number in range(1, len(column.cells) + 1)]
    owners: dict[str, int] = {}
    for index, cell in enumerate(column.cells):
        if _ID.fullmatch(cell):
            owners.setdefault(cell.casefold(), index)
    namer = Namer("-", owners)
    ids, changed = [], []
    for index, cell in enumerate(column.cells):
        if owners.get(cell.casefold()) == index:
            ids.append(cell)
        else:
            ids.append(namer.claim("-".join(_ID.findall(cell)) or f"p{index + 1}"))
            changed.append(column.row_numbers[index])
    notes += note_rows(f"Missing, repeated or malformed ids in {column.header!r}, replaced", changed)
    return ids


@lru_cache(maxsize=2**14)
def full_title(title: str, brand: str, label: str) -> str:
    """The title without HTML or a parenthesis that the file cut short, and with the brand in front if it lacks it."""
    title = without_html(title, is_title=True)[:_LONGEST_TITLE].rstrip()
    title = re.sub(r"(?<=\S)\s*\([^()]*$", "", title) or label
    return title if brand.casefold() in title.casefold() else f"{brand} {title}"


def tell_apart(items: Sequence[Item], attributes: Sequence[Inferred]) -> list[Item]:
    """The items, with the search values in which they differ added to any title that repeats."""
    namesakes = defaultdict(list)
    for index, item in enumerate(items):
        namesakes[item.title.casefold()].append(index)
    told = list(items)
    if len(namesakes) == len(items):
        return told
    tags = [_tags(one) for one in attributes if one.attribute.kind == "search"]
    for group in (group for group in namesakes.values() if len(group) > 1):
        telling = _telling(tags, group)
        for index in group:
            item = items[index]
            details = [column[index] for column in telling if column[index]]
            told[index] = item._replace(title=", ".join([item.title, *details]))
    return told


def _telling(tags: list[list[str]], group: list[int]) -> list[list[str]]:
    """The attributes that each tell more of the group apart than those before them."""
    telling, distinct = [], 1
    seen: list[tuple[str, ...]] = [()] * len(group)
    for column in tags:
        longer = [(*details, column[index]) for details, index in zip(seen, group, strict=True)]
        if (count := len(set(longer))) > distinct:
            telling.append(column)
            seen, distinct = longer, count
        if distinct == len(group):
            break
    return telling


def _tags(inferred: Inferred) -> list[str]:
    """Each product's value as a title gives it. An amount is exact, since no product's size is a range."""
    feature = inferred.feature

    @cache
    def tag(value: str | float | None) -> str:
        if value is None:
            return ""
        if not isinstance(value, str):
            value = write(value, value, feature.unit)
        elif len(value) > 2 and value.lower() not in ("yes", "none"):
            return value
        return re.sub(r"^(an?|the) (option )?| option$|(?<= )of ", "", phrase(feature, value))

    if feature.amounts:
        return list(map(tag, feature.amounts))
    tags = {UNKNOWN: ""} | dict(enumerate(map(tag, inferred.attribute.values)))
    return list(map(tags.__getitem__, inferred.codes))
