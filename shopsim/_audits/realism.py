"""How much a simulated shopper's turns resemble real people's. Both are measured in the same way, from their words."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from shopsim._importers.files import read_grid
from shopsim._importers.files.header import lay_out
from shopsim._importers.files.table import Subject
from shopsim._importers.values.words import header_key
from shopsim._language.questions import understand
from shopsim._language.reading.replies import read_reply
from shopsim._types.catalog import Category
from shopsim._types.errors import InputError, within

VERY_SHORT_WORDS = 3
VARIETY_PAIRS = 1000  # Variety falls with the length of a sample, so both samples are cut to this many pairs of words.
_POLITE = re.compile(r"\b(?:please|pls|thanks?|thx|sorry|pardon|appreciate|excuse me|i'm afraid)\b", re.IGNORECASE)
_COLUMNS = {header_key(name): name for name in ("shopper", "assistant_asked", "category")}
_SUBJECT = Subject("turn", lambda header: _COLUMNS.get(header_key(header)), "shopper")


class ShoppersTurn(NamedTuple):
    """What a shopper wrote, with the question before it and their category where those are known."""

    words: str
    asked: str = ""
    category: Category | None = None


def read_turns(path: Path, categories: Mapping[str, Category]) -> list[ShoppersTurn]:
    """Read a table of real turns. It needs the column `shopper`, and may have `assistant_asked` and `category`."""
    with within(path):
        table = lay_out(read_grid(path, _SUBJECT), _SUBJECT)
        places = {_SUBJECT.role_of(header): place for place, header in enumerate(table.header)}
        if "shopper" not in places:
            raise InputError("It needs a column named shopper, with one turn of a real shopper in each row.")
        rows = zip(*(table.column(places.get(name)).cells for name in _COLUMNS.values()), strict=True)
        turns = [ShoppersTurn(words, asked, categories.get(category)) for words, asked, category in rows if words]
        if not turns:
            raise InputError("Its column shopper is empty.")
    return turns


def _volunteering(turns: Sequence[ShoppersTurn]) -> float | None:
    """The share of answers that tell something on a topic which was not asked, as far as the reader can tell."""
    added = []
    for words, asked, category in turns:
        if category and (topics := understand(asked, category) if asked else ()) and "priorities" not in topics:
            added.append(any(fact.topic not in topics for fact in read_reply(words, category, "answer", topics)))
    return fmean(added) if added else None


def _measures(turns: Sequence[ShoppersTurn], pairs_counted: int) -> dict[str, float | None]:
    lengths, pairs = [len(turn.words.split()) for turn in turns], _word_pairs(turns)[:pairs_counted]
    return {
        "words_per_turn": fmean(lengths),
        "very_short": fmean(length <= VERY_SHORT_WORDS for length in lengths),
        "variety": len(set(pairs)) / len(pairs) if pairs else None,
        "questions": fmean("?" in turn.words for turn in turns),
        "polite": fmean(bool(_POLITE.search(turn.words)) for turn in turns),
        "volunteering": _volunteering(turns),
    }


def _word_pairs(turns: Sequence[ShoppersTurn]) -> list[tuple[str, str]]:
    """The pairs of neighboring words, with the turns in a fixed random order."""
    rng = Random(0)
    shuffled = sorted(sorted(turn.words for turn in turns), key=lambda _: rng.random())
    return [pair for words in shuffled for pair in pairwise(re.findall(r"[\w']+", words.casefold()))]


def realism(simulated: Sequence[ShoppersTurn], real: Sequence[ShoppersTurn]) -> dict[str, Any]:
    """Each measure for both, and its likeness: twice the lesser over their sum, as in the User-Sim Index."""
    counted = min(VARIETY_PAIRS, *(len(_word_pairs(turns)) for turns in (simulated, real)))
    ours, theirs = _measures(simulated, counted), _measures(real, counted)
    measures = {name: {"simulated": ours[name], "real": theirs[name]} for name in ours}
    for row in measures.values():
        one, other = row["simulated"], row["real"]
        row["likeness"] = (
            None if one is None or other is None else 2 * min(one, other) / (one + other) if one + other else 1.0
        )
    return {"simulated_turns": len(simulated), "real_turns": len(real), "measures": measures}
