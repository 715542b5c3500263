"""Cutting text into tokens, so that case, accents, plurals and British spelling make no difference."""

import re
import unicodedata
from functools import lru_cache

SENTENCE_ENDS = frozenset(".?!\n")
PAUSES = frozenset(",;:")

_TOKEN = re.compile(
    r"[0-9]{1,3}(?:,[0-9]{3})++(?![0-9])(?:\.[0-9]++)?"  # 1,200.50
    r"|[0-9]++(?:[.,][0-9]{1,2}(?![0-9,])|\.[0-9]++)?"  # 19.99 and 19,99
    r"|[\u3040-\u9fff]"  # Scripts without spaces are matched a character at a time.
    r"|[^\W0-9_\u3040-\u9fff]++(?:'[a-z]++)?"
    r"|[.?!\n,;:+#&<>$\u00a2-\u00a5\u20a0-\u20bf]"
)
_MARKS = re.compile(r"[\u0300-\u036f]")
_BRITISH = re.compile(r"(?<=\w{3})our(?=(?:ite|ed|ful|way|ing)?$)|(?<=\w[bt])re$|(?<=\w{4})is(?=(?:ed|ation|ing)$)")
_AMERICAN = {"our": "or", "re": "er", "is": "iz"}
_SAME = {
    **dict.fromkeys(("cannot", "cant", "dont", "doesnt", "isnt", "wont"), "not"),
    "&": "and",
    "aluminium": "aluminum",
    "grey": "gray",
    "okay": "ok",
    "shelves": "shelf",
    "u": "you",
    "ur": "your",
    "whats": "what",
    "whos": "who",
}
# They end like plurals, and would become other words.
_NOT_PLURAL = frozenset(("does", "has", "was", "yes", "its", "gas", "news", "lens", "always", "perhaps", "besides"))


def tokenize(text: str) -> list[str]:
    """Words, numbers, currency signs and the punctuation that ends a clause. Hyphens and the rest are dropped."""
    if not text.isascii():
        text = _MARKS.sub("", unicodedata.normalize("NFKD", text)).replace("\u2019", "'")
    return list(map(_normal, _TOKEN.findall(text.casefold())))


def token_set(text: str) -> frozenset[str]:
    """The tokens of a list of words, which may run over several lines."""
    return frozenset(tokenize(text.replace("\n", " ")))


def is_number(token: str) -> bool:
    return "0" <= token[0] <= "9"


@lru_cache(maxsize=8192)
def _normal(token: str) -> str:
    if token.endswith("n't"):
        return "not"
    word = token.partition("'")[0]
    if word not in _SAME:
        word = _BRITISH.sub(lambda ending: _AMERICAN[ending[0]], _singular(word))
    return _SAME.get(word, word)


def _singular(word: str) -> str:
    if len(word) < 4 or not word.endswith("s") or word.endswith(("ss", "us", "is")) or word in _NOT_PLURAL:
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "ches", "shes", "xes")) else word[:-1]
