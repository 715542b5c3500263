"""Small sets, kept as the bits of an integer."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, overload

from shopsim._rules.compile import rule

# Compiled, `int` leaves a small or unsigned integer as it is.
whole: Callable[[Any], int] = np.int64  # type: ignore[assignment]


@rule
def has(bits: int, index: int) -> bool:
    """Whether a set, kept as bits, holds `index`."""
    return (whole(bits) >> whole(index)) & 1 == 1


@rule
def size(bits: int) -> int:
    """How many members a set has."""
    count, bits = 0, whole(bits)
    while bits:
        count, bits = count + 1, bits & (bits - 1)
    return count


def lowest(bits: int) -> int:
    """The least member of a set that is not empty."""
    return (int(bits) & -int(bits)).bit_length() - 1


def _emit_lowest(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return builder.cttz(values[0], cgutils.true_bit)


# This teaches Numba `lowest`, as the one instruction that it is.
_lowest: Any = intrinsic(lambda _, a: (types.int64(types.int64), _emit_lowest))
overload(lowest, jit_options={"forceinline": True})(lambda a: lambda a: _lowest(a))
