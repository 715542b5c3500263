"""Random numbers for building a world, the same under every version of Python and NumPy."""

import hashlib
import random
from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate
from typing import TypeVar

T = TypeVar("T")


def stable_hash(*parts: object) -> int:
    """63 bits that depend on the parts' text alone, unlike `hash`."""
    text = "\x1f".join(map(str, parts)).encode(errors="backslashreplace")
    return int.from_bytes(hashlib.blake2b(text, digest_size=8).digest(), "big") >> 1


def split_key(split: str) -> int:
    """The number that stands for a split in the rules' records."""
    return stable_hash("split", split)


class KeyedRandom:
    """A random stream seeded by its purpose. It uses only `Random.random`, which Python promises to keep."""

    def __init__(self, *purpose: object) -> None:
        self.uniform = random.Random(stable_hash(*purpose)).random

    def below(self, count: int) -> int:
        return int(self.uniform() * count)

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def weighted(self, weights: Sequence[float]) -> int:
        """Draw an index in proportion to `weights`."""
        totals = list(accumulate(weights))
        return bisect(totals, self.uniform() * totals[-1], hi=len(totals) - 1)

    def bell(self) -> float:
        """Draw a nearly normal number, of mean 0 and deviation 1, by arithmetic that every platform rounds alike."""
        return 2 * (self.uniform() + self.uniform() + self.uniform()) - 3
