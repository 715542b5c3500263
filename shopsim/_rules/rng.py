"""Counter-based randomness: a draw is a hash of a key and a counter, so it never depends on what was drawn before."""

from statistics import NormalDist
from typing import Any

import numba
import numpy as np

from shopsim._rules.bit_sets import lowest, size, whole
from shopsim._rules.compile import rule

# What a key is for. Append only: a purpose's number is part of every task.
(
    ARCHETYPE,
    PERSON,
    VISIT,
    WORDING,
    BUDGET,
    HOUSEHOLD,
    FORBIDDEN,
    BRANDS,
    PATIENCE,
    TASTE,
    PREFERENCE,
    CATEGORY,
    OCCASION,
    RECIPIENT,
    LASTING,
    ATTEMPT,
    UNFORMED,
    REQUEST,
    ANSWER,
    PRIORITY,
    VERDICT,
    HISTORY,
    HOUSEMATE,
    FORMER_SELF,
    MOVED,
    SEASON,
    STYLE,
    PET,
    CHILDREN,
    CIRCUMSTANCE,
    REQUIREMENT,
    MANNER,
    ASIDE,
    CRITIQUE,
    RESEARCH,
    RETURN,
    USUAL,
    INSTEAD,
    WRAPPED,
    GUEST,
) = range(40)

_GOLDEN, _MIX_1, _MIX_2 = map(np.uint64, (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB))
_QUANTILES = [NormalDist().inv_cdf((point + 0.5) / 256) for point in range(256)]
# Rounded, because the last bits of a logarithm differ between platforms.
_NORMAL = np.round(_QUANTILES, 4)
ATTENTION_SPREAD = 0.4
_LOGNORMAL = np.round(np.exp(ATTENTION_SPREAD * _NORMAL), 4)


@rule
def subkey(key: int, counter: int) -> int:
    """A new key, by SplitMix64. Keys keep to 63 bits so that they are plain integers everywhere."""
    bits: Any = np.uint64(key) + (np.uint64(counter) + np.uint64(1)) * _GOLDEN
    bits = (bits ^ (bits >> np.uint64(30))) * _MIX_1
    bits = (bits ^ (bits >> np.uint64(27))) * _MIX_2
    return whole((bits ^ (bits >> np.uint64(31))) >> np.uint64(1))


if numba.config.DISABLE_JIT:  # type: ignore[attr-defined]
    subkey = np.errstate(over="ignore")(subkey)  # The hash overflows on purpose.


@rule
def uniform(key: int, counter: int) -> float:
    """A number from 0 up to 1."""
    return (subkey(key, counter) >> 10) * 2.0**-53


@rule
def part(key: int, place: int) -> float:
    """One of the six coarse uniforms that a key holds. Histories need hundreds, and these cost no hashing."""
    return (key >> 10 * place & 1023) / 1024 + 1 / 2048


@rule
def below(count: int, key: int, counter: int) -> int:
    """A whole number from 0 to `count - 1`."""
    return ((subkey(key, counter) >> 32) * whole(count)) >> 31


@rule
def normal(key: int, counter: int) -> float:
    """A standard normal, from 256 quantiles."""
    return float(_NORMAL[below(len(_NORMAL), key, counter)])


@rule
def attention_factor(key: int, counter: int) -> float:
    """A lognormal with median 1, by which a shopper's attention differs from the usual."""
    return float(_LOGNORMAL[below(len(_LOGNORMAL), key, counter)])


@rule
def total(amounts: Any) -> float:
    """The sum from left to right. NumPy's own adds in another order, which changes the last bit."""
    result = 0.0
    for index in range(len(amounts)):
        result += amounts[index]
    return result


@rule
def weighted(odds: Any, key: int, counter: int) -> int:
    """An index drawn in proportion to its odds."""
    remaining = uniform(key, counter) * total(odds)
    drawn = 0
    for index in range(len(odds)):
        if odds[index] > 0 and remaining >= 0:
            drawn = index
        remaining -= odds[index]
    return drawn


@rule
def member(bits: int, key: int, counter: int) -> int:
    """A member of a set that is not empty, each being as likely as the others."""
    bits = whole(bits)
    for _ in range(below(size(bits), key, counter)):
        bits &= bits - 1
    return lowest(bits)
