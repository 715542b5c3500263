"""One number under three weightings of the history, held in a single machine vector.

The shortlist needs the same sums with the history weighed by its cues, unweighted and ignored. Side by side they cost
no more than one does. With the JIT off a value is a NumPy array, and the bits are the same.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core.datamodel.models import PrimitiveModel
from numba.extending import intrinsic, overload, register_model

WEIGHTED, UNWEIGHTED, IGNORED = range(3)
N_WEIGHTINGS = 3
WIDTH = 4  # The spare place is a second IGNORED.
PerWeighting = Any


def load(place: Any) -> PerWeighting:
    """The value that an array of WIDTH numbers holds."""
    return place.copy()


def store(place: Any, value: PerWeighting) -> None:
    place[:] = value


def each(number: float) -> PerWeighting:
    """The same number under each weighting."""
    return np.full(WIDTH, number, np.float64)


def lesser(first: PerWeighting, second: PerWeighting) -> PerWeighting:
    return np.minimum(first, second)


def greater(first: PerWeighting, second: PerWeighting) -> PerWeighting:
    return np.maximum(first, second)


def any_at_least(first: PerWeighting, second: PerWeighting) -> bool:
    return bool((first >= second).any())


def under(weighting: int, value: PerWeighting) -> float:
    """The number that a value has under one weighting."""
    return float(value[weighting])


# The rest teaches Numba the functions above, and arithmetic.
_VECTOR = ir.VectorType(ir.DoubleType(), WIDTH)
_TYPE: Any = type("PerWeightingType", (types.Type,), {})("PerWeighting")
register_model(type(_TYPE))(lambda manager, numba_type: PrimitiveModel(manager, numba_type, _VECTOR))  # type: ignore[no-untyped-call]


def _operand(context: Any, builder: Any, value: Any, kind: Any) -> Any:
    """An array stands for its address, and a number for itself under every weighting."""
    if isinstance(kind, types.Array):
        return builder.bitcast(context.make_array(kind)(context, builder, value).data, _VECTOR.as_pointer())
    if kind == _TYPE:
        return value
    vector, number = _VECTOR(ir.Undefined), context.cast(builder, value, kind, types.float64)
    for place in range(WIDTH):
        vector = builder.insert_element(vector, number, ir.IntType(32)(place))
    return vector


def _teach(function: Callable[..., Any], result: Any, emit: Callable[..., Any]) -> None:
    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        emitted = emit(builder, *(_operand(context, builder, *pair) for pair in zip(values, signature.args)))  # noqa: B905
        return context.get_dummy_value() if result == types.none else emitted

    teach = overload(function, jit_options={"forceinline": True})
    if function in (load, each):
        unary: Any = intrinsic(lambda _, a: (result(a), generate))
        teach(lambda a: lambda a: unary(a))
    else:
        binary: Any = intrinsic(lambda _, a, b: (result(a, b), generate))
        is_ours = function.__module__ == __name__
        teach(lambda a, b: (lambda a, b: binary(a, b)) if is_ours or _TYPE in (a, b) else None)


def _emit_any_at_least(builder: Any, first: Any, second: Any) -> Any:
    bits = builder.bitcast(builder.fcmp_ordered(">=", first, second), ir.IntType(WIDTH))
    return builder.icmp_unsigned("!=", bits, bits.type(0))


def _emit_under(builder: Any, weighting: Any, value: Any) -> Any:
    number = builder.extract_element(weighting, ir.IntType(32)(0))
    return builder.extract_element(value, builder.fptosi(number, ir.IntType(32)))


_teach(load, _TYPE, lambda builder, place: builder.load(place, align=8))
_teach(store, types.none, lambda builder, place, value: builder.store(value, place, align=8))
_teach(each, _TYPE, lambda builder, value: value)
_teach(lesser, _TYPE, lambda builder, a, b: builder.select(builder.fcmp_ordered("<", a, b), a, b))
_teach(greater, _TYPE, lambda builder, a, b: builder.select(builder.fcmp_ordered(">", a, b), a, b))
_teach(any_at_least, types.boolean, _emit_any_at_least)
_teach(under, types.float64, _emit_under)
for _name, _instruction in (("add", "fadd"), ("sub", "fsub"), ("mul", "fmul"), ("truediv", "fdiv")):
    for _function in (getattr(operator, _name), getattr(operator, f"i{_name}")):
        _teach(_function, _TYPE, getattr(ir.IRBuilder, _instruction))
