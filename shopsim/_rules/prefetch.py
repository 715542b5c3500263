"""Asking the processor to load an array's element before it is needed. It changes no result."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, overload

from shopsim._catalog.layout import Records


def prefetch(array: Records, index: int) -> None:
    """Start loading `array[index]` into the cache. An index out of range is harmless."""


# The rest teaches Numba that function.
def _emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    number, pointer = ir.IntType(32), ir.IntType(8).as_pointer()
    data = context.make_array(signature.args[0])(context, builder, values[0]).data
    kind = ir.FunctionType(ir.VoidType(), [pointer, number, number, number])
    function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")  # type: ignore[no-untyped-call]
    for_reading, keep_near, is_data = number(0), number(3), number(1)
    builder.call(function, [builder.bitcast(builder.gep(data, [values[1]]), pointer), for_reading, keep_near, is_data])
    return context.get_dummy_value()


_prefetch: Any = intrinsic(lambda _, array, index: (types.void(array, types.int64), _emit))
overload(prefetch, jit_options={"forceinline": True})(lambda array, index: lambda array, index: _prefetch(array, index))
