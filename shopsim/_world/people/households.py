"""Reading who lives in a household, as people write it."""

import re
from dataclasses import dataclass, field
from typing import Any

from shopsim._world.files.cells import as_text, entries, unpacked
from shopsim._world.tables.words import fold, header_key, vocabulary

OLDEST_TODDLER = 3
_COUNTS = {"no": 0, "without": 0, "a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_NO = vocabulary("no n none false 0 0.0")
_YES = vocabulary("yes y true")
_ALONE = vocabulary("alone single solo myself")
_COMPANY = vocabulary("couple married partner spouse wife husband roommate flatmate housemate shared family")
_TODDLERS = vocabulary("toddler baby babie infant newborn")
_CHILDREN = vocabulary("child children kid son daughter boy girl parent")
_OLDER = vocabulary("teen teenager")
_ANIMALS = vocabulary("pet dog cat puppy puppie kitten bird rabbit hamster fish parrot")
_FILLER = vocabulary("and with plus of live living in the age aged year yr old household home only none young small")


@dataclass
class Household:
    adults: int = 0  # If not stated.
    ages: list[int] = field(default_factory=list)
    has_toddler: bool = False
    has_older: bool = False  # A child past that age, or of none stated.
    animals: list[str] = field(default_factory=list)

    def read(self, part: str, cell: str) -> None:
        """`part` is `household`, or one with a column or key of its own. A ValueError says what is unclear."""
        value: Any = unpacked(cell)
        if isinstance(value, dict):
            for key, each in value.items():
                if (inner := part_of(str(key))) is None:
                    raise ValueError(f"{key!r} is none of adults, children, children_ages, toddler and pets")
                self.read(inner, as_text(each))
        elif part == "children" and isinstance(value, list):
            self.read("ages", cell)
        elif entries(cell):
            self._read_text(part, fold(", ".join(entries(cell))))

    def _read_text(self, part: str, text: str) -> None:
        count = int(float(text)) if re.fullmatch(r"\d\d?(\.0)?", text) else None
        if part == "ages" and re.fullmatch(r"[\d\s,;|/&]+|\d+\.0", text.replace("and", ",")):
            self._add_ages(re.findall(r"\d+", text.removesuffix(".0")))
        elif text in _NO:
            return
        elif part in ("household", "adults") and count:
            self.adults = count
        elif part == "pets":
            self.animals += ["pet"] if count or text in _YES else re.split(r" ?(?:[,;|/&]| and ) ?", text)
        elif part in ("children", "toddler") and (count or text in _YES):
            self.has_toddler |= part == "toddler"
            self.has_older |= part == "children"
        else:
            self._read_words(text)

    def _add_ages(self, numerals: list[str]) -> None:
        self.ages += map(int, numerals)
        self.has_toddler |= any(age <= OLDEST_TODDLER for age in self.ages)

    def _read_words(self, text: str) -> None:
        """`2 adults, kids aged 2 and 7, no pets`. A number counts what follows it, and any other is a child's age."""
        tokens = re.findall(r"\d+|[^\W\d_]+|[,;]", re.sub(r"\d+[ -]?(months?|mo)\b", "0", text))
        nouns, count = _COMPANY | _TODDLERS | _CHILDREN | _OLDER | _ANIMALS | {"adult", "people", "person"}, 1
        stems = [token if token in _FILLER | _COUNTS.keys() else token.removesuffix("s") for token in tokens]
        for at, word in enumerate(stems):
            following = next((each for each in stems[at + 1 :] if each not in ("young", "small")), "")
            if word.isdigit() and following not in nouns and stems[at - 1 : at] != ["of"]:
                self._add_ages([word])
            elif word.isdigit() or word in _COUNTS:
                count = int(word) if word.isdigit() else _COUNTS[word]
            elif word in nouns | _ALONE:
                self._add(word, count)
                count = count if following == "or" else 1
            elif word not in _FILLER | {"or", ",", ";"}:
                raise ValueError(f"{tokens[at]!r} is not understood")

    def _add(self, word: str, count: int) -> None:
        if not count:
            return
        if word in ("adult", "people", "person") or word in _ALONE | _COMPANY:
            self.adults = 1 if word in _ALONE else max(self.adults, 2) if word in _COMPANY else count
        self.has_toddler |= word in _TODDLERS
        self.has_older |= word in _CHILDREN | _OLDER
        self.animals += [word] * (word in _ANIMALS)


_PARTS = {
    "household": r"household(type|size|members|composition)?|family(size)?|haushalt",
    "adults": r"(household|n|num|numberof)?adults",
    "ages": r"(household)?(child|childrens?|kids?)ages?|agesof(children|kids)",
    "children": r"(household|has|n|num|numberof)?(children|kids|child)",
    "toddler": r"(household|has)?(toddlers?|baby|infants?)",
    "pets": r"(household|has|n|num|numberof)?(pets?|dogs?|cats?)",
}


def part_of(header: str) -> str | None:
    return next((part for part, pattern in _PARTS.items() if re.fullmatch(pattern, header_key(header))), None)
