"""Turning many different texts into at most eight values, by the words they share."""

import re
from collections import Counter
from typing import NamedTuple

from shopsim._importers.values.words import spelling_key
from shopsim._types.catalog import MAX_VALUES

# A qualifier stays with its word, so that faux leather never joins leather.
_TOKEN = re.compile(r"(?:\b(?:faux|vegan|synthetic|imitation|artificial|fake|pu|non?) )?[^\s,;/+]+", re.IGNORECASE)
_MODEL_NUMBER = re.compile(r"\d{3}|\d\.\d|\d[A-Za-z]+\d")
_MOST_LOST = 0.06  # The share of products that finer groups may leave without a value.
_SMALLEST = 0.02
_CROWDED = 0.15
_DOMINANT = 0.9
_WHOLE_TEXT_BONUS = 0.1


class _Text(NamedTuple):
    """One distinct text of a column, cut into words."""

    text: str
    tokens: tuple[str, ...]
    keys: tuple[str, ...]  # The spelling key of each token.
    products: int  # How many products have it.


class _Group(NamedTuple):
    """Texts that will become one value, the commonest first."""

    depth: int  # How many leading words the members share.
    members: list[_Text]

    @property
    def size(self) -> int:
        return sum(member.products for member in self.members)

    @property
    def name(self) -> str:
        commonest = self.members[0]
        return commonest.text[: list(_TOKEN.finditer(commonest.text))[self.depth - 1].end()]


def name_texts(cells: list[str], *, varied: bool) -> dict[str, str]:
    """The value that each text belongs to. One that fits none is absent.

    `varied` says that the whole column has too many texts, so that part numbers are grouped in small categories too.
    """
    counts = Counter(cells)
    ranked = sorted(counts, key=lambda text: (-counts[text], text.casefold()))
    whole = {text: text for text in ranked[:MAX_VALUES]}
    technical = varied and any(_MODEL_NUMBER.search(text) and " " in text for text in whole)
    if len(counts) <= MAX_VALUES and not technical:
        return whole
    texts = [
        _Text(text, tokens, tuple(map(spelling_key, tokens)), counts[text])
        for text in ranked
        if (tokens := tuple(_TOKEN.findall(text)))
    ]
    options = [(_by_leading_words(texts), 0.0), (_by_last_word(texts), -0.02)]
    options = [(names, bonus) for names, bonus in options if len(set(names.values())) > 1]
    options.append((whole, -0.25 if technical else _WHOLE_TEXT_BONUS))
    return max(options, key=lambda option: _clarity(option[0], texts) / len(cells) + option[1])[0]


def _clarity(names: dict[str, str], texts: list[_Text]) -> int:
    """How many products get a value, and would not fit another equally well."""
    keys = {name: {spelling_key(token) for token in _TOKEN.findall(name)} for name in dict.fromkeys(names.values())}
    rivals = {name: [keys[other] for other in keys if other != name] for name in keys}
    named = (text for text in texts if text.text in names)
    return sum(text.products for text in named if not any(map(set(text.keys).issuperset, rivals[names[text.text]])))


def _by_last_word(texts: list[_Text]) -> dict[str, str]:
    """Groups texts by their last word, so that `Navy Blue` and `Sky Blue` are `Blue`."""
    names = {}
    for group in _partition(texts, -1)[:MAX_VALUES]:
        first = group.members[0]
        alone = len(group.members) == 1 and not _MODEL_NUMBER.search(first.text)
        names.update({member.text: first.text if alone else first.tokens[-1] for member in group.members})
    return names


def _by_leading_words(texts: list[_Text]) -> dict[str, str]:
    """Groups texts by their first word, then splits large groups while few products lose their value by it."""
    total = sum(text.products for text in texts)
    groups = [_extend(group) for group in _partition(texts, 0)[:MAX_VALUES]]
    floor = sum(group.size for group in groups) - _MOST_LOST * total
    while finer := _split_one(groups, total, floor):
        groups = finer
    return {member.text: group.name for group in groups for member in group.members}


def _split_one(groups: list[_Group], total: int, floor: float) -> list[_Group] | None:
    for group in groups:
        if group.size < _CROWDED * total:
            continue
        parts = _partition(group.members, group.depth)
        # `Core i5` says more to a shopper than `Core i5 7200U`, unless nearly every product is a `Core i5`.
        numbered = any(_MODEL_NUMBER.search(part.members[0].tokens[group.depth]) for part in parts[:2])
        if numbered and group.size < _DOMINANT * total:
            continue
        parts = [_extend(part) for part in parts if part.size >= _SMALLEST * total]
        finer = _largest_first([*(other for other in groups if other is not group), *parts])[:MAX_VALUES]
        if parts and sum(part.size for part in finer) >= floor - (_MOST_LOST * total if numbered else 0):
            return finer
    return None


def _partition(texts: list[_Text], position: int) -> list[_Group]:
    parts: dict[str, list[_Text]] = {}
    for text in texts:
        if len(text.keys) > position:
            parts.setdefault(text.keys[position], []).append(text)
    return _largest_first([_Group(position + 1, members) for members in parts.values()])


def _largest_first(groups: list[_Group]) -> list[_Group]:
    return sorted(groups, key=lambda group: (-group.size, group.members[0].text.casefold()))


def _extend(group: _Group) -> _Group:
    """Lengthen a group's name by the words that all its members share, up to a part number."""
    depth, first = group.depth, group.members[0]
    while (
        depth < len(first.keys)
        and not _MODEL_NUMBER.search(first.tokens[depth])
        and all(member.keys[depth : depth + 1] == first.keys[depth : depth + 1] for member in group.members)
    ):
        depth += 1
    return _Group(depth, group.members)
