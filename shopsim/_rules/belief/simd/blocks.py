"""Adding up small losses for a block of products at once, one byte each.

With AVX2, one instruction looks 32 bytes up in a table of 16. Numba never emits it, so it is spelled out here. On other
processors every product passes, since scoring them all is then the quicker way to the same ranking.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, overload

from shopsim._catalog.layout import BLOCK, GREATEST_LOSS, N_CODES, N_COLUMNS, Records
from shopsim._rules.belief.simd.weightings import N_WEIGHTINGS


def within(columns: Records, start: int, losses: Records, limits: Records) -> int:
    """The set of the CROWD products from `start` whose loss is within the limit under some weighting, as bits.

    The last column is a loss itself. Each of the others holds codes, whose losses are `losses[weighting, column]`.
    """
    codes = columns[:, start : start + BLOCK]
    totals = codes[-1] + np.take_along_axis(losses, codes[None, :-1], axis=2).sum(axis=1)
    passing = (np.minimum(totals, GREATEST_LOSS) <= limits[:, None]).any(axis=0)
    return sum(1 << int(place) for place in np.flatnonzero(passing))


# The rest teaches Numba that function.
_BYTE, _INDEX = ir.IntType(8), ir.IntType(32)
_BYTES = ir.VectorType(_BYTE, BLOCK)


def _call(builder: Any, name: str, *operands: Any) -> Any:
    function = cgutils.get_or_insert_function(builder.module, ir.FunctionType(_BYTES, [_BYTES] * 2), name)  # type: ignore[no-untyped-call]
    return builder.call(function, operands)


def _load(builder: Any, address: Any, offset: Any, width: int) -> Any:
    """`width` bytes, repeated to fill a vector."""
    place = builder.bitcast(builder.gep(address, [offset]), ir.VectorType(_BYTE, width).as_pointer())
    loaded = builder.load(place, align=1)
    return builder.shuffle_vector(loaded, loaded, ir.VectorType(_INDEX, BLOCK)([n % width for n in range(BLOCK)]))


def _emit_within(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    if "+avx2" not in context.codegen().magic_tuple()[2]:
        return ir.IntType(64)((1 << BLOCK) - 1)
    columns, losses, limits = (context.make_array(signature.args[n])(context, builder, values[n]) for n in (0, 2, 3))
    first, stride = builder.gep(columns.data, [values[1]]), builder.extract_value(columns.strides, 0)
    *codes, own = (_load(builder, first, builder.mul(stride, stride.type(n)), BLOCK) for n in range(N_COLUMNS))
    passing = ir.VectorType(ir.IntType(1), BLOCK)(None)
    for weighting in range(N_WEIGHTINGS):
        total = own
        for column, code in enumerate(codes):
            table = _load(builder, losses.data, _INDEX((weighting * len(codes) + column) * N_CODES), N_CODES)
            total = _call(
                builder, f"llvm.uadd.sat.v{BLOCK}i8", total, _call(builder, "llvm.x86.avx2.pshuf.b", table, code)
            )
        limit = _load(builder, limits.data, _INDEX(weighting), 1)
        passing = builder.or_(passing, builder.icmp_unsigned("<=", total, limit))
    return builder.zext(builder.bitcast(passing, ir.IntType(BLOCK)), ir.IntType(64))


_within: Any = intrinsic(lambda _, a, b, c, d: (types.int64(a, types.int64, c, d), _emit_within))
overload(within, jit_options={"forceinline": True})(lambda a, b, c, d: lambda a, b, c, d: _within(a, b, c, d))
