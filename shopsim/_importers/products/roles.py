"""Recognising the columns that are not attributes: price, brand, title and so on."""

import re
from collections.abc import Collection
from typing import Literal, NamedTuple

from shopsim._importers.files.table import Table
from shopsim._importers.products.categories import NOUNS
from shopsim._importers.values.words import header_words, vocabulary

Role = Literal[
    "price", "currency", "id", "group", "category", "brand", "title", "rating", "reviews", "description", "tags"
]

TITLE = re.compile(r"(product|item)?(title|name)")
_CURRENCY = r"(in)?(usd|eur|euros?|gbp|inr|rs|jpy|cad|aud|chf|dollars?|pounds?|cents|pence)?"
# Patterns for a header's words run together, the most trusted first.
_PATTERNS: dict[Role, tuple[str, ...]] = {
    "price": (
        rf"(product|item|unit)?(prices?|preis|prix|precio|prezzo|preco|prijs){_CURRENCY}",
        rf"(sales?|selling|current|final|discount(ed)?|offer|our)price{_CURRENCY}",
        rf"(regular|retail|list|actual|original)price{_CURRENCY}",
        r"grossprice|price(gross|(tax|vat)incl(uded)?|incl(uding)?(tax|vat))",
        r"(?!.*(range|band|tier|class|level|drop|change|date|cost|shipping|pricelist|currency|compare))(.*price.*)",
        rf"(msrp|rrp|mrp|(unit)?cost){_CURRENCY}",
    ),
    "currency": (r"(price)?currency(code)?",),
    "id": (
        r"(product|item|article)?id",
        r"(product|item)?sku(id|code)?|asin",
        r"(product|item|article)(code|no|number)",
    ),
    "group": (r"itemgroupid|parent(id|sku)|variantsof",),
    "category": (
        r"(product|item|main)?(category|categories)(name|path)?|kategorie|categorie|categoria",
        r"(product|item)(type|group)|productcategory1",
        r"type(name)?|department|subcategory",
        r"collections?",
    ),
    "brand": (
        r"(product)?brand(name)?|marke|marque|marca",
        r"(manufacturer|maker?|company|producer|winery|brewery|publisher)(name)?",
        r"vendor(name)?",
    ),
    "title": (TITLE.pattern, r"model(name)?|product|item|titel|titre|nom|nombre"),
    "rating": (
        r"(average|avg|customer|user|product|star|overall|review)?(ratings?|stars)(average|avg|value|rate)?((outof)?\d+)*",
        r"(review|user|critic)?(score|points)((outof)?\d+)*",
    ),
    "reviews": (r"(n|num|no|number|total)?(of)?(customer|user)?(reviews?|ratings?|votes)(count|number|total|num)?",),
    "description": (r"(product|item|long)?(description|desc)", r"shortdescription|summary|details|about|bodyhtml"),
    "tags": (r"(product)?(tags|keywords|features|highlights?|bulletpoints)",),
}
# `Wine Name`, `laptop_ID`: the first word may be what the table sells, but `Color Name` is an attribute.
_QUALIFIED: dict[str, Role] = {"name": "title", "title": "title", "id": "id", "category": "category"}
_PAID_BY_THE_SHOP = vocabulary("cost wholesale purchase supplier buying")
_PREFIXED = re.compile(r"\*?[A-Z]:(.+)|\w+_\{(.+)\}")


class Match(NamedTuple):
    """The role that a header suggests."""

    role: Role
    doubt: int  # 0 for the surest spelling. Of two columns for one role, the lower wins.


def unprefixed(header: str) -> str:
    """A header without the prefix that only says what sort of field it is, as in `C:Brand` or `attribute_{Origin}`."""
    return match[1] or match[2] if (match := _PREFIXED.fullmatch(header)) else header


def bare_words(header: str) -> list[str]:
    """A header's words, without the remark in brackets that may follow them."""
    return header_words(re.sub(r"[(\[].*", "", unprefixed(header)))


def role_of(header: str) -> Match | None:
    whole, bare = header_words(header), bare_words(header)
    for role, patterns in _PATTERNS.items():
        for doubt, pattern in enumerate(patterns):
            if re.fullmatch(pattern, "".join(whole)) or re.fullmatch(pattern, "".join(bare)):
                return Match(role, doubt)
    if bare and bare[0] in NOUNS:
        rest = " ".join(bare[1:])
        if rest in _QUALIFIED:
            return Match(_QUALIFIED[rest], 9)
        if rest in ("", "model", "type"):
            return Match("category" if rest == "type" else "title", 10)
    return None


def find_roles(table: Table, used: Collection[int]) -> dict[Role, int]:
    """For each role, the position of the column that plays it."""
    claims: dict[Role, list[tuple[int, ...]]] = {}
    for index, header in enumerate(table.header):
        if index not in used and (match := role_of(header)):
            filled = list(filter(None, table.columns[index]))
            role = _checked_role(match.role, header, filled)
            if role and (filled or role == "price"):
                # A price may be sparse, since variants leave theirs empty. What the shop pays is still no substitute.
                is_cost = role == "price" and not _PAID_BY_THE_SHOP.isdisjoint(header_words(header))
                is_sparse = 2 * len(filled) < len(table)
                is_coded = role == "category" and all(map(str.isdigit, filled))
                claims.setdefault(role, []).append((not filled, is_cost, is_sparse, match.doubt, is_coded, index))
    return {role: min(columns)[-1] for role, columns in claims.items()}


def _checked_role(role: Role, header: str, cells: list[str]) -> Role | None:
    """The role, if the cells bear it out. `Ratings` may be counts, `Reviews` prose and `Rating` an age limit."""
    if role not in ("rating", "reviews"):
        return role
    numbers = [re.match(r"\(?(\d+([.,]\d{3}(?!\d))*)", cell) for cell in cells]
    wholes = [re.sub(r"\D", "", match[1]) for match in numbers if match]
    if 2 * len(wholes) < len(cells):
        return None
    if header_words(header) == ["ratings"] and any(len(whole) > 2 for whole in wholes):
        return "reviews"
    return role
