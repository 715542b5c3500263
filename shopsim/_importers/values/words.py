"""Splitting, comparing and respelling the words in headers and cells."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

_BRITISH = {"colour": "color", "colours": "colors", "grey": "gray", "aluminium": "aluminum", "fibre": "fiber"}
_BRITISH_WORD = re.compile(rf"\b({'|'.join(_BRITISH)})\b")
_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})")
# Signs that tell values apart: `A+` from `A` and `A-`, `1.5` from `15`.
_SIGNIFICANT = re.compile(r"[^\W_]+|\+|(?<=\d)[./-](?=\d)|-$")


def vocabulary(text: str) -> frozenset[str]:
    return frozenset(text.split())


_ACRONYMS = vocabulary(
    "abs abv anc cpu dpi eu eva gps gpu hd hdd hdmi hdr ip ips lcd led mdf nfc oled os pc ppi pu pvc ram rgb rom sim "
    "spf ssd suv tv uk us usb uv 3d 3g 4g 5g 4k"
)


def fold(text: str) -> str:
    """The text in lower case, without accents, in American spelling."""
    if not text.isascii():
        text = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return americanize(text.casefold())


def americanize(text: str) -> str:
    return _BRITISH_WORD.sub(lambda match: _BRITISH[match[0]], text)


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(text))


def header_words(header: str) -> list[str]:
    """A header's words, which are the same for `Screen Size`, `screen_size` and `ScreenSize`."""
    return words(_HUMP.sub(" ", header))


def header_key(header: str) -> str:
    return "".join(words(header)) or header


@lru_cache(maxsize=2**14)
def spelling_key(text: str) -> str:
    """A key that is equal for two spellings of one thing, such as `macOS` and `Mac OS`."""
    return "".join(_SIGNIFICANT.findall(fold(text).replace("&", "and"))) or text


def respell(cells: Sequence[str]) -> list[str]:
    """Each cell in the commonest of its spellings."""
    counts = Counter(cells)
    spellings = defaultdict(list)
    for cell in counts:
        spellings[spelling_key(cell)].append(cell)
    chosen = {}
    for variants in spellings.values():
        best = min(variants, key=lambda cell: (-counts[cell], cell.isupper() or cell.islower(), cell))
        chosen.update(dict.fromkeys(variants, best))
    return [chosen[cell] for cell in cells]


def prose(parts: Iterable[str]) -> str:
    """Words as they stand in the middle of a sentence: `front camera`, `USB ports`."""
    return " ".join(part.upper() if part.lower() in _ACRONYMS else part.lower() for part in parts)


def plain(text: str) -> str:
    """The text without the characters that actions and filters use as syntax."""
    return " ".join(re.sub(r"[\[\](){}<>=]", " ", text.replace("|", "/")).split())


class Namer:
    """Hands out names that differ even when case is ignored, by numbering the repeats."""

    def __init__(self, joiner: str, taken: Iterable[str] = ()) -> None:
        self._joiner = joiner
        self._uses = dict.fromkeys((name.casefold() for name in taken), 1)

    def claim(self, wanted: str) -> str:
        name, key = wanted, wanted.casefold()
        while name.casefold() in self._uses:
            self._uses[key] += 1
            name = f"{wanted}{self._joiner}{self._uses[key]}"
        self._uses[name.casefold()] = 1
        return name
