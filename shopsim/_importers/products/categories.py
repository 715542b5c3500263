"""Naming categories so that they read well in "I'm looking for ..."."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from shopsim._catalog.english import with_article
from shopsim._importers.values.words import Namer, header_words, prose, vocabulary, words

_PAIRS = vocabulary("boot earbud glove headphone sandal shoe slipper sneaker sock trainer")
# Words known to name a thing that is sold. Any other, such as `gaming` or `red`, may only describe one.
NOUNS = _PAIRS | vocabulary(
    "armchair backpack bag beanie bed beer bench bicycle bike blender book bookcase bookshelf bottle cabinet camera "
    "car card chromebook snowboard "
    "chair coat coffee computer couch desk desktop dishwasher dress dresser dryer fridge game guitar hat helmet hoodie "
    "jacket kettle laptop lamp mattress mirror monitor necklace netbook notebook oven pan perfume phone pillow printer "
    "refrigerator ring router rug shelf shirt skirt smartphone smartwatch sofa speaker stool sweater table tablet tea "
    "television tent toy tv ultrabook wardrobe watch whisky wine workstation"
)
# Plurals that say whom or what a product is for.
_AUDIENCES = vocabulary("kids mens womens ladies boys girls babies adults pets dogs cats sports outdoors")
_UNCOUNTED = re.compile(
    r".*(ing|wear|ware|ure|ry|ment|ed|al|ic|ty|ive|less|\w{3}[ai]ble)|apparel|care|decor|gear|health|food|storage"
)
OTHERS = "others"  # The category that gathers those which have no parent and are too small alone.
_MAKERS = {"winery": "wine", "brewery": "beer"}
_KINDS = dict.fromkeys(("notebook", "ultrabook", "netbook", "chromebook"), "laptop")


class Naming(NamedTuple):
    """The names of one category."""

    name: str  # Its identifier: `office_chairs`.
    label: str  # What one product is called: `office chair`.
    phrase: str  # What a shopper asks for: `an office chair`.
    synonyms: tuple[str, ...]


def shared_noun(headers: Iterable[str], titles: Sequence[str], categories: Iterable[str]) -> str:
    """What the table sells, if its headers (`Wine Name`), most of its titles or several categories say so."""
    first_words = [parts[0] for header in headers if (parts := header_words(header))]
    named = [noun for word in first_words if (noun := _MAKERS.get(word, word)) in NOUNS]
    if named:
        return named[0]
    sample = titles[:: 1 + len(titles) // 1000]
    counts = Counter(noun for title in sample for noun in {_noun(word) for word in words(title)} if noun)
    common = sorted((-count, noun) for noun, count in counts.items() if count >= 0.7 * len(sample))
    if common:
        return common[0][1]
    named_kinds = {_noun(word) for category in categories for word in words(category)[-1:]}
    kinds = Counter(map(_KINDS.get, named_kinds))  # It takes two different kinds: a notebook may be of paper.
    if kind := next((kind for kind, count in kinds.items() if kind and count > 1), None):
        return kind
    return "model" if "model" in first_words else "product"


def name_categories(paths: Sequence[tuple[str, ...]], noun: str, *, rest: str) -> list[Naming]:
    """A naming for each of these distinct paths, by as few of its last steps as tell it from the others.

    `rest` names the empty path, if there are others.
    """
    keys = [tuple(tuple(words(step)) for step in path) for path in paths]
    endings = Counter(key[start:] for key in keys for start in range(len(key)))
    namer = Namer("_")
    namings = []
    for path, key in zip(paths, keys, strict=True):
        if path:
            start = next((start for start in reversed(range(len(key))) if endings[key[start:]] == 1), 0)
            text = prose(" ".join(path[start:]).replace("_", " ").split())
        else:
            text = noun if len(paths) == 1 else rest
        label, phrase = _label_and_phrase(noun if text == OTHERS else text, noun)
        name = namer.claim("_".join(words(re.sub("['\u2019]", "", text))))
        namings.append(Naming(name, label, phrase, () if text in (label, OTHERS) else (text,)))
    return namings


def _label_and_phrase(text: str, noun: str) -> tuple[str, str]:
    *modifiers, last = text.split()
    head = _noun(last.lower())
    if last.endswith("s") and not re.search(r"(ss|us|['\u2019]s)$", last) and last not in _AUDIENCES:
        if not head or head in _PAIRS or {"and", "&"} & set(modifiers):
            return text, text
    elif not head and noun == "product" and modifiers and not _is_a_heading(modifiers, last):
        head = last  # A `table runner` is a thing, although the word is not known.
    elif not head and text != noun:
        modifiers, head = text.split(), noun
    head = head or noun
    if head in _PAIRS:
        label = prose([*modifiers, f"{head}s"])
        return label, label
    label = prose([*modifiers, head])
    return label, with_article(label)


def _is_a_heading(modifiers: Sequence[str], last: str) -> bool:
    """Whether a name is that of a part of the shop, such as `home & garden` or `office furniture`."""
    return bool({"and", "&"} & set(modifiers) or last in _AUDIENCES or _UNCOUNTED.fullmatch(last) or not last.isalpha())


def _noun(word: str) -> str:
    """The known noun that `word` is, or is the plural of."""
    forms = (word, word.removesuffix("s"), word.removesuffix("es"), re.sub("ves$", "f", word))
    return next((form for form in forms if form in NOUNS), "")
