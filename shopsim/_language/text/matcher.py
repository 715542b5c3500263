"""Labelling a short text by its likeness to labelled examples: ridge regression on TF-IDF features.

It is fitted in a fraction of a second, needs no download, and rounds its scores so that every machine gets the same.
"""

import math
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from shopsim._language.text.lexicon import FUNCTION_WORDS

Label = TypeVar("Label", bound=Hashable)
Features = dict[str, float]  # Each with its weight, before its rarity is counted.

RIDGE = 0.3
# Against a word that carries meaning, the weights of a function word, of two words in a row, and of a word's start.
FUNCTION_WORD, PAIR, PREFIX = 0.4, 0.45, 0.6
_PREFIX_LETTERS, _DIGITS = 4, 6


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """The word without its ending, so that "hiking", "hiked" and "hiker" meet."""
    for ending in ("ing", "est", "ed", "er", "ly", "e", "y"):
        if word.endswith(ending) and len(word) >= len(ending) + 3:
            word = word.removesuffix(ending)
            break
    return word[:-1] if len(word) > 3 and (word[-1] == word[-2] or word[-1] == "i") else word


def word_features(tokens: Sequence[str], mark: str = "") -> Features:
    """The features of a run of tokens. Those with different marks are different features."""
    words = [token for token in tokens if token.isalnum()]
    stems = [word if word in FUNCTION_WORDS else stem(word) for word in words]
    features = {f"{mark}{one} {other}": PAIR for one, other in pairwise(stems)}
    for word, each in zip(words, stems, strict=True):
        features[mark + each] = FUNCTION_WORD if word in FUNCTION_WORDS else 1.0
        if word not in FUNCTION_WORDS:
            features[f"{mark}{each[:_PREFIX_LETTERS]}-"] = PREFIX
    return features


class Matcher(Generic[Label]):
    """Scores each label from about 0, for a text unlike its examples, to about 1."""

    def __init__(self, examples: Sequence[Features], labels: Sequence[Label]) -> None:
        from scipy.sparse import csr_array  # type: ignore[import-untyped]

        counts = Counter(feature for features in examples for feature in features)
        self._columns = {feature: column for column, feature in enumerate(counts)}
        self._rarity = {feature: math.log((1 + len(examples)) / count) for feature, count in counts.items()}
        self._unseen_rarity = math.log(1 + len(examples))
        cells = [(row, *cell) for row, features in enumerate(examples) for cell in self._vector(features)]
        rows, columns, weights = zip(*cells, strict=True)
        self._examples = csr_array((weights, (rows, columns)), shape=(len(examples), len(counts)))
        self._labels = list(dict.fromkeys(labels))
        targets = np.eye(len(self._labels))[list(map(self._labels.index, labels))]
        kernel = (self._examples @ self._examples.T).toarray() + RIDGE * np.eye(len(examples))
        self._weights = self._examples.T @ np.linalg.solve(kernel, targets)

    def _vector(self, features: Mapping[str, float]) -> Iterator[tuple[int, float]]:
        """The columns and weights of a vector of length 1. A feature that no example has takes its share of that."""
        weights = {each: weight * self._rarity.get(each, self._unseen_rarity) for each, weight in features.items()}
        length = math.hypot(*weights.values())
        return ((self._columns[each], weight / length) for each, weight in weights.items() if each in self._columns)

    def _dense(self, features: Features) -> NDArray[np.float64]:
        vector = np.zeros(len(self._columns))
        for column, weight in self._vector(features):
            vector[column] = weight
        return vector

    def scores(self, features: Features) -> dict[Label, float]:
        """Each label's score, the highest first."""
        scores = (self._dense(features) @ self._weights).round(_DIGITS).tolist()
        return dict(sorted(zip(self._labels, scores, strict=True), key=lambda pair: -pair[1]))

    def likeness(self, features: Features) -> list[float]:
        """For each example, the cosine between it and the text."""
        likeness: list[float] = (self._examples @ self._dense(features)).round(_DIGITS).tolist()
        return likeness
