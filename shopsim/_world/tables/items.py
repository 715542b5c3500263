"""Each product's id, title, description and flags."""

import html
import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from shopsim._world.stock import UNKNOWN, Item
from shopsim._world.tables.attributes import Inferred
from shopsim._world.tables.phrases import phrase
from shopsim._world.tables.table import Column, note_rows
from shopsim._world.tables.units import write
from shopsim._world.tables.words import Namer

ANIMAL_DERIVED = "animal_derived"
_ID = re.compile(r"\w[\w.\-/]*")
_ANIMAL = re.compile(r"\b(leather|suede|wool|cashmere|silk|fur|(duck|goose) down)\b|^down$|^down[ ,/]", re.IGNORECASE)
_IMITATION = re.compile(
    r"\b(faux|vegan|synthetic|imitation|artificial|fake|pu|no|non|steel|mineral)[ -]\w+"
    r"|\w+[ -](free|look|effect|like|alternative)\b",
    re.IGNORECASE,
)


def make_ids(column: Column, notes: list[str]) -> list[str]:
    """The table's own ids where they are well formed and new. Others are derived, and never displace those."""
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
    if column.header:
        notes += note_rows(f"Missing, repeated or malformed ids in {column.header!r}, replaced", changed)
    return ids


def strip_markup(text: str) -> str:
    if "<" not in text and "&" not in text:
        return text
    return " ".join(html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", " ", text)).split())


def animal_values(inferred: Inferred) -> list[int]:
    """The values that say outright that the product is made from an animal."""
    attribute = inferred.attribute
    if attribute.kind != "search" or re.search("color|shade", attribute.name):
        return []
    return [code for code, value in enumerate(attribute.values) if _ANIMAL.search(_IMITATION.sub("", value))]


def full_title(item: Item, label: str) -> str:
    """With the brand in front, and without a parenthesis that the file cut short."""
    title = re.sub(r"(?<=\S)\s*\([^()]*$", "", item.title) or label
    return title if item.brand.casefold() in title.casefold() else f"{item.brand} {title}"


def tell_apart(items: Sequence[Item], products: Sequence[int], attributes: Sequence[Inferred]) -> list[Item]:
    """Where a title repeats, add the search values in which the products differ."""
    namesakes = defaultdict(list)
    for index, item in enumerate(items):
        namesakes[item.title.casefold()].append(index)
    told = list(items)
    if len(namesakes) == len(items):
        return told
    tags = [_tags(one, products) for one in attributes if one.attribute.kind == "search"]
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


def _tags(inferred: Inferred, products: Sequence[int]) -> list[str]:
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
        return [tag(feature.amounts[product]) for product in products]
    return ["" if code == UNKNOWN else tag(inferred.attribute.values[code]) for code in inferred.codes]
