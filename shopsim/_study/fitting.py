"""Fitting the costs of effort and the answer noise to a study's turns."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from shopsim._results.statistics import Estimate, estimate, resampled_totals
from shopsim._study.store import Row
from shopsim._types.config import Costs

# The costs that a person's turn can show. Nothing in it marks dismay, an aside or a part passed over.
FITTED = (
    "request_s",
    "topic_s",
    "priorities_s",
    "first_look_s",
    "further_look_s",
    "complaint_s",
    "explain_s",
    "word_s",
    "circumstance_s",
    "explain_topic_s",
)
FEWEST = 10  # Turns that a figure needs.
LONGEST_TURN_S = 300  # Past this, they were doing something else.
_LEAST_S = 0.01


def figure(found: Estimate, count: int, **more: object) -> dict[str, Any]:
    interval = None if np.isnan(found.low) else [round(found.low, 4), round(found.high, 4)]
    return {"value": round(found.value, 4), "ci": interval, "n": count, **more}


def by_participant(rows: Sequence[Row], columns: Any) -> Any:
    """Sum the columns for each participant, who is the unit that is resampled."""
    people, places = np.unique([row["participant"] for row in rows], return_inverse=True)
    sums = np.zeros((len(people), np.shape(columns)[1]))
    np.add.at(sums, places, columns)
    return sums


def ratio(rows: Sequence[Row], pairs: Sequence[tuple[float, float]]) -> Estimate:
    totals = resampled_totals(sums := by_participant(rows, pairs))
    return estimate(totals[:, 0] / totals[:, 1], len(sums))


def fit_costs(turns: Sequence[Row], current: Costs) -> dict[str, Any]:
    """Fit the costs by least squares, since effort is a sum and so wants means.

    A cost that the turns do not determine is held at its current value, and left out of the result.
    """
    counts = np.array([[turn["counts"].get(name, 0) for name in FITTED] for turn in turns], np.float64)
    counts, free = counts.reshape(-1, len(FITTED)), list[int]()
    for slot in range(len(FITTED)):
        if np.count_nonzero(counts[:, slot]) >= FEWEST and np.linalg.matrix_rank(counts[:, [*free, slot]]) > len(free):
            free.append(slot)
    if not free:
        return {}
    held = np.array([0.0 if slot in free else getattr(current, name) for slot, name in enumerate(FITTED)])
    x, y = counts[:, free], np.array([turn["seconds"] for turn in turns]) - counts @ held
    sums = by_participant(turns, np.column_stack([(x[:, :, None] * x[:, None]).reshape(len(x), -1), x * y[:, None]]))
    totals = resampled_totals(sums)
    squares, products = totals[:, : -len(free)].reshape(-1, len(free), len(free)), totals[:, -len(free) :]
    solved = np.maximum((np.linalg.pinv(squares) @ products[..., None])[..., 0], _LEAST_S)
    return {
        FITTED[slot]: figure(
            estimate(solved[:, at], len(sums)), int(np.count_nonzero(x[:, at])), was=getattr(current, FITTED[slot])
        )
        for at, slot in enumerate(free)
    }


def fit_noise(turns: Sequence[Row], current: float) -> dict[str, Any] | None:
    answers = [turn for turn in turns if turn["chances"]]
    if len(answers) < FEWEST:
        return None
    return figure(ratio(answers, [(turn["wrong"], turn["chances"]) for turn in answers]), len(answers), was=current)
