"""A conditional logit of choices among the products of pages, which says so where no finite estimate exists."""

import warnings
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from shopsim._results.statistics import Estimate, Floats

FEWEST = 50  # With 30 choices, one agent in 55 would never take a badge that it ignores.
ESTIMATED, TOO_FEW, UNIDENTIFIED = "estimated", "too_few", "unidentified"
ALWAYS_HIGHEST, ALWAYS_LOWEST, SEPARATED = "always_highest", "always_lowest", "jointly_separated"
_Z = 1.959964
_TINY = 1e-6


class Effect(NamedTuple):
    """One factor's coefficient, or the reason why it has none."""

    status: str  # One of the constants above. Only `ESTIMATED` comes with an estimate.
    estimate: Estimate | None = None


def fit_choices(factors: Floats, chosen: NDArray[np.intp]) -> list[Effect]:
    """Estimate each factor's effect on which product of a page is chosen.

    `factors` is indexed by page, place and factor, and `chosen` holds a place for each page. If the choice is always at
    one extreme of a factor, its coefficient is infinite. In that limit only the products tied with the choice compete,
    so the other factors are fitted among those.
    """
    if len(chosen) < FEWEST:
        return [Effect(TOO_FEW)] * factors.shape[2]
    pages, effects = np.arange(len(chosen)), [Effect(UNIDENTIFIED)] * factors.shape[2]
    gaps = factors - factors[pages, chosen][:, None]
    rivals = np.ones(factors.shape[:2], np.bool_)
    rivals[pages, chosen] = False

    def varying() -> list[int]:
        return np.flatnonzero(((gaps != 0) & rivals[..., None]).any(axis=1).sum(axis=0) >= FEWEST).tolist()

    while extreme := [each for each in varying() if not gaps[rivals, each].min() < 0 < gaps[rivals, each].max()]:
        effects[extreme[0]] = Effect(ALWAYS_LOWEST if gaps[rivals, extreme[0]].max() > 0 else ALWAYS_HIGHEST)
        rivals &= gaps[..., extreme[0]] == 0

    left = varying()
    if left and np.linalg.matrix_rank(rest := gaps[rivals][:, left]) == len(left):
        found = [Effect(SEPARATED)] * len(left) if _separated(rest) else _logit(rest, np.nonzero(rivals)[0])
        for factor, effect in zip(left, found, strict=True):
            effects[factor] = effect
    return effects


def _separated(gaps: Floats) -> bool:
    """Whether some weighting of the factors never puts a rival above the choice."""
    from scipy.optimize import linprog  # type: ignore[import-untyped]

    return bool(linprog(gaps.sum(axis=0), A_ub=gaps, b_ub=np.zeros(len(gaps)), bounds=(-1, 1)).fun < -_TINY)


def _logit(gaps: Floats, pages: NDArray[np.intp]) -> list[Effect]:
    """Fit the logit. `gaps` has a row for each rival: its factors less those of the choice on its page."""
    from statsmodels.discrete.conditional_models import ConditionalLogit

    contested, scale = np.unique(pages), gaps.std(axis=0)
    rows = np.vstack([np.zeros((len(contested), gaps.shape[1])), gaps / scale])
    is_choice = (np.arange(len(rows)) < len(contested)).astype(np.int64)
    model = ConditionalLogit(is_choice, rows, groups=np.concatenate([contested, pages]))
    with warnings.catch_warnings(), np.errstate(all="ignore"):
        warnings.simplefilter("ignore")  # Its results do not say whether it converged, so that is checked below.
        fitted = model.fit(maxiter=500, gtol=1e-7)
        covariance = np.atleast_2d(fitted.cov_params())
        pulls = np.array([model.score_grp(page, fitted.params) for page in range(len(contested))]) @ covariance
        # The sandwich holds for an agent that is no logit, and the model's own variance is steadier on few choices.
        errors = np.sqrt(np.maximum(np.diag(covariance), (pulls**2).sum(axis=0)))
    if not (abs(pulls.sum(axis=0)) < 0.01 * errors).all():  # The Newton step that is left.
        return [Effect(UNIDENTIFIED)] * gaps.shape[1]
    return [
        Effect(ESTIMATED, Estimate(value, value - _Z * error, value + _Z * error))
        for value, error in zip((fitted.params / scale).tolist(), (errors / scale).tolist(), strict=True)
    ]
