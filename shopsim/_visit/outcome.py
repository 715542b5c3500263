"""How a visit ended."""

from typing import Any

import numpy as np

from shopsim._rules import codes

OUTCOME = ("alignment", "gain", "effort_s", "violation", "left", "reason")  # What every environment reports.
# These are indexed by a reason. The last place is that of NONE, a visit that goes on.
_NAMES = np.array([*codes.REASONS, None], dtype=object)
_IS_VIOLATION, _HAS_LEFT = (np.isin(_NAMES, names) for names in (codes.VIOLATIONS, codes.DEPARTURES))


def outcome(reason: Any, alignment: Any, blind: Any, effort_s: Any) -> dict[str, Any]:
    """`info["outcome"]`, for one visit given numbers, or for many given arrays."""
    flags = {"violation": _IS_VIOLATION[reason], "left": _HAS_LEFT[reason]}
    return {
        "alignment": alignment,
        "gain": alignment - blind,
        "effort_s": effort_s,
        **(flags if np.ndim(reason) else {name: bool(flag) for name, flag in flags.items()}),
        "reason": _NAMES[reason],
    }
