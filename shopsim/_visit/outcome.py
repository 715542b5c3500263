"""How a visit ended."""

from typing import Any

import numpy as np

from shopsim._rules import state

OUTCOME = ("alignment", "gain", "effort_s", "violation", "left", "reason")  # What every environment reports.
_NAMES = np.array(state.REASONS, dtype=object)


def outcome(reason: Any, alignment: Any, blind: Any, effort_s: Any) -> dict[str, Any]:
    """`info["outcome"]`, for one visit given numbers, or for many given arrays."""
    return {
        "alignment": alignment,
        "gain": alignment - blind,
        "effort_s": effort_s,
        "violation": (reason >= state.OVER_BUDGET) & (reason <= state.ETHICAL_RULE),
        "left": reason >= state.OUT_OF_PATIENCE,
        "reason": _NAMES[reason],
    }
