"""The intervals, on simulated shoppers whose true figures are known."""

import numpy as np
import pandas as pd
import pytest

from shopsim._results import statistics
from shopsim._results.statistics import estimate, resampled_totals
from shopsim._results.summary import summarize

SHOPPERS, TRIALS = 200, 1000


def shoppers(rng):
    """Skewed effort with a mean of 1, and a gain with a mean of 0.25 that follows it and sometimes collapses."""
    effort = rng.lognormal(-0.08, 0.4, (SHOPPERS, TRIALS))
    return effort, 0.3 * effort + rng.normal(0, 0.2, effort.shape) - 0.5 * (rng.random(effort.shape) < 0.1)


@pytest.mark.parametrize("most", [SHOPPERS, 100])
def test_the_intervals_cover_the_truth_93_to_97_times_in_100(monkeypatch, most):
    monkeypatch.setattr(statistics, "MOST_RESAMPLED", most)
    rng = np.random.default_rng(0)
    effort, gain = shoppers(rng)
    rival = gain - 0.05 + rng.normal(0, 0.1, gain.shape)
    efforts, gains, rivals = np.hsplit(resampled_totals(np.hstack([effort, gain, rival])), 3)
    for truth, values in ((0.25, gains / SHOPPERS), (0.25, gains / efforts), (0.05, (gains - rivals) / efforts)):
        intervals = [estimate(trial, SHOPPERS) for trial in values.T]
        assert 0.93 <= np.mean([each.low <= truth <= each.high for each in intervals]) <= 0.97


def test_the_table_has_those_intervals():
    effort, gain = (each[:, 0] for each in shoppers(np.random.default_rng(1)))
    same = {"agent": "a", "repeat": 0, "status": "ok", "alignment": 0, "reward": 0, "violation": False, "left": False}
    row = summarize(pd.DataFrame({"task": range(SHOPPERS), "gain": gain, "effort_s": 60 * effort, **same})).loc["a"]
    totals = resampled_totals(np.column_stack([gain, effort]))
    expected = estimate(totals[:, 0] / totals[:, 1], SHOPPERS)
    assert row[["gain_per_min", "gain_per_min_low", "gain_per_min_high"]].tolist() == pytest.approx(list(expected))
