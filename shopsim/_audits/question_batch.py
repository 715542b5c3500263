"""What the probe and the test for judges share: limits on a batch of questions, and the tally of its outcomes."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from shopsim._runner.plan import positive
from shopsim._types.errors import InputError

MAX_TASKS, MAX_CONCURRENCY = 10_000, 1_000


def check_batch(tasks: int, concurrency: int) -> None:
    for name, given, most in (("tasks", tasks, MAX_TASKS), ("concurrency", concurrency, MAX_CONCURRENCY)):
        if positive(name, given) > most:
            raise InputError(f"{name} can be at most {most:,}, not {given:,}.")


def tally(rows: Sequence[Mapping[str, Any]], statuses: Sequence[str]) -> dict[str, Any]:
    """Count the rows by `status`, keep the first `error` of each, and total their `model_tokens` and `cost_usd`."""
    counts, cost_usd = Counter(row["status"] for row in rows), sum(row["cost_usd"] for row in rows)
    return {
        "counts": {status: counts[status] for status in statuses},
        "first_errors": {row["status"]: row["error"] for row in reversed(rows) if "error" in row},
        "model_tokens": sum(row["model_tokens"] for row in rows),
        "cost_usd": None if math.isnan(cost_usd) else cost_usd,
    }
