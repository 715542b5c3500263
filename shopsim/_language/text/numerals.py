"""Turning spoken numbers into digits, so that "two hundred dollars" is a price and "five-year" a value."""

import re

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = {word: n for n, word in enumerate(_SMALL.split())} | {
    w: 20 + 10 * n for n, w in enumerate(_TENS.split())
}
_WORD = f"(?:{'|'.join(NUMBER_WORDS)}|hundred|thousand|grand)"
_SPOKEN = re.compile(
    rf"\b(?:a (?=hundred|thousand|grand))?{_WORD}(?:(?:[ -]|(?<=[nr][de]d) and ){_WORD}){{0,7}}\b", re.I
)
_THOUSANDS = re.compile(r"\b([0-9]{1,3}(?:\.[0-9]{1,2})?) ?(?:k|grand|thousand)\b", re.I)
_UNIT = re.compile(r"[ -](?:dollar|buck|euro|pound|quid|year|inch|cup|lit|hour|gb|mm|lb)", re.I)


def with_digits(text: str) -> str:
    """The text with spoken numbers as digits. Small ones stay words unless a unit follows: "that one"."""
    return _SPOKEN.sub(_digits, _THOUSANDS.sub(lambda found: str(round(float(found[1]) * 1000)), text))


def _digits(found: re.Match[str]) -> str:
    total = group = 0
    for word in re.split("[ -]", found[0].lower()):
        if word == "hundred":
            group = (group or 1) * 100
        elif word in ("thousand", "grand"):
            total, group = total + (group or 1) * 1000, 0
        else:
            group += NUMBER_WORDS.get(word, 0)
    total += group
    # "That one costs", "two fifty": neither is the sum of its words.
    is_shorthand = re.match(rf"(?:{'|'.join(_SMALL.split())}) (?:{'|'.join(_TENS.split())})", found[0], re.I)
    if is_shorthand or (total < 20 and not _UNIT.match(found.string, found.end())):
        return found[0]
    return str(total)
