"""Reading who lives in a household, as people write it."""

import re
from dataclasses import dataclass, field
from typing import Any

from shopsim._catalog.personas import OLDEST_TODDLER
from shopsim._importers.files.cells import as_text, entries, unpacked
from shopsim._importers.values.words import fold, header_key, vocabulary
from shopsim._importers.values.yes_no import FALSE

_COUNTS = {word: count for count, word in enumerate(("no", "one", "two", "three", "four", "five", "six"))}
_COUNTS |= {"none": 0, "without": 0, "a": 1, "an": 1}
_NO = FALSE | {"none"}
_YES = vocabulary("yes y true")
_ALONE = vocabulary("alone single solo myself")
_COMPANY = vocabulary("couple married partner spouse wife husband roommate flatmate housemate shared family")
_TODDLERS = vocabulary("toddler baby babie infant newborn")
_CHILDREN = vocabulary("child children kid son daughter boy girl parent")
_OLDER = vocabulary("teen teenager")
_ANIMALS = vocabulary("pet dog cat puppy puppie kitten bird rabbit hamster fish parrot")
_FILLER = vocabulary("and with plus of live living in the age aged year yr old household home only young small under")
_NOUNS = _COMPANY | _TODDLERS | _CHILDREN | _OLDER | _ANIMALS | {"adult", "people", "person"}
_LABEL = re.compile(r"((?:(?:has|num|children|kids)[ _])?[a-z_]+) ?[:=] ?")


@dataclass
class Household:
    """What one person's cells have said so far about who lives with them."""

    adults: int = 0  # 0 if it is not stated.
    ages: list[int] = field(default_factory=list)  # Of the children, in years.
    has_toddler: bool = False
    has_older: bool = False  # A child older than a toddler, or of no stated age.
    animals: list[str] = field(default_factory=list)
    is_childless: bool = False  # A cell said outright that there are no children.

    def read(self, part: str, cell: str) -> None:
        """Adds what a cell says on `part`, a key of `_PARTS`. A ValueError says what is unclear."""
        value: Any = unpacked(cell)
        if isinstance(value, dict):
            for key, each in value.items():
                self._read_labelled(str(key), as_text(each))
        elif part == "children" and isinstance(value, list):
            self.read("ages", cell)
        elif entries(cell):
            self._read_text(part, fold(", ".join(entries(cell))))

    def _read_text(self, part: str, text: str) -> None:
        count = int(float(text)) if re.fullmatch(r"\d\d?(\.0)?", text) else None
        text = re.sub(r"(?<=\d)\.\d+", "", text)  # Ages count in whole years.
        if len(labelled := _LABEL.split(text)) > 1:
            self._read_words(labelled[0])
            for label, value in zip(labelled[1::2], labelled[2::2], strict=True):
                self._read_labelled(label, value.strip(" ,;|"))
        elif part == "ages" and re.fullmatch(r"[\d\s,;|/&]+", text.replace("and", ",")):
            self.ages += map(int, re.findall(r"\d+", text))
        elif text in _NO:
            self.is_childless |= part == "children"
        elif part in ("household", "adults") and count:
            self.adults = count
        elif part == "pets":
            self.animals += ["pet"] if count or text in _YES else re.split(r" ?(?:[,;|/&]| and ) ?", text)
        elif part in ("children", "toddler") and (count or text in _YES):
            self.has_toddler |= part == "toddler"
            self.has_older |= part == "children"
        else:
            self._read_words(text)

    def _read_labelled(self, label: str, value: str) -> None:
        if (part := "ages" if header_key(label) in ("age", "ages") else part_of(label)) is None:
            raise ValueError(f"{label!r} is none of adults, children, children_ages, toddler and pets")
        self.read(part, value)

    def _read_words(self, text: str) -> None:
        """Reads prose such as `2 adults, kids aged 2 and 7, no pets`, where a number is a count or an age."""
        text = re.sub(r"\b(pet|child|kid)[ -]?(free|less)\b", "", text)
        text = re.sub(r"(\d+)[ -]?(months?|mo)\b", lambda months: f"{int(months[1]) // 12} year", text)
        tokens, count, last = re.findall(r"\d+|[^\W\d_]+|[,;]", text), None, ""
        stems = [token if token in _FILLER | _COUNTS.keys() else token.removesuffix("s") for token in tokens]
        for at, word in enumerate(stems):
            before, after = stems[at - 1 : at], [each for each in stems[at + 1 :] if each not in ("young", "small")]
            if word.isdigit() and _NOUNS.isdisjoint(after[:1]) and before != ["of"]:
                owner = next((each for each in after if each not in ("year", "yr", "old")), "")
                owner = owner if owner in _NOUNS else "" if count is not None else last
                if not owner or owner in _TODDLERS | _CHILDREN | _OLDER:
                    self.ages.append(int(word) - (before == ["under"]))
            elif word.isdigit() or word in _COUNTS:
                count = int(word) if word.isdigit() else _COUNTS[word]
            elif word in _NOUNS | _ALONE:
                self._add(word, 1 if count is None else count)
                count, last = count if after[:1] == ["or"] else None, word
            elif word in (",", ";") and count == 0:
                break
            elif word not in _FILLER | {"or", ",", ";"}:
                raise ValueError(f"{tokens[at]!r} is not understood")
        if count == 0:
            raise ValueError("'no' should come before what there is none of")

    def settle(self) -> None:
        """Works out `has_toddler` once all cells are read. Beside "no children", an age of 0 is only a placeholder."""
        self.ages = [age for age in self.ages if age or not self.is_childless]
        self.has_toddler |= any(age <= OLDEST_TODDLER for age in self.ages)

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
