"""PARL: whether criteria checked against a shopper's choices meet its three aims better than unchecked ones."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

import numpy as np

import shopsim
from shopsim._envs.text import TextEnv
from shopsim._results.statistics import mean
from shopsim.agents import rubric
from shopsim.experiments.methods.figure import Point
from shopsim.experiments.methods.trial import Trial

AIMS = ("Representative", "Consistent", "Discriminative")


def _is_true(check: rubric.Check, truth: dict[str, Any]) -> bool:
    """Whether a criterion asks for something that the shopper wants now. Any ceiling on price is let stand."""
    if check.topic in ("brand", "flag"):
        return check.values[0] in truth["liked_brands" if check.topic == "brand" else "forbidden_flags"]
    return check.topic == "price" or truth["preferences"].get(check.topic, {}).get("ideal") == check.values[0]


def _measures(view: shopsim.View, criteria: Sequence[rubric.Criterion], truth: dict[str, Any]) -> list[float]:
    """The three aims, and the alignment of the product that ranking by these criteria picks."""
    judgement, alignments = rubric.judgement_by(criteria, view), np.array(list(truth["alignments"].values()))
    weights = {topic: each["weight"] for topic, each in truth["preferences"].items()}
    named = {each.check.topic for each in criteria if _is_true(each.check, truth)}
    best = judgement.scores[judgement.products.index(truth["best_product"])]
    passed_over = judgement.scores[(alignments > 0) & (alignments < 1)]
    return [
        sum(weight for topic, weight in weights.items() if topic in named) / sum(weights.values()),
        best,
        0.5 + np.sign(best - passed_over).mean() / 2,
        alignments[rubric.added_to(shopsim.Belief(view), judgement).argmax()],
    ]


def _of_each_rubric(env: TextEnv, task: int) -> list[list[float]]:
    """The measures of the unchecked criteria, of the checked ones, and of those that a perfect check would keep."""
    view, truth = env.reset(options={"task": task})[1]["view"], env.truth()
    unchecked = rubric.induce(view, verifying=False)
    true = [each for each in unchecked if _is_true(each.check, truth)]
    return [_measures(view, criteria, truth) for criteria in (unchecked, rubric.induce(view), true)]


def criteria(trial: Trial) -> Iterator[Point]:
    for length, noise in product(*trial.design["sweep"].values()):
        cell, at = {"history_length": length, "history_noise": noise}, f"{length}\n{noise:.0%}"
        unchecked, checked, true = np.array(trial.each_shopper(_of_each_rubric, **cell)).transpose(1, 2, 0)
        for aim, measure in enumerate(AIMS):
            for line, figures in (("Unchecked", unchecked), ("Checked", checked), ("Oracle: a perfect check", true)):
                yield Point(measure, line, mean(figures[aim]), "Events in the history, and its noise", at)
            yield Point(f"{measure}, less unchecked", "Checked", mean(checked[aim] - unchecked[aim]), at=at)
        baseline, measure = (
            trial.column("alignment", agent="rubric(verifying=False)", **cell),
            "Alignment, less unchecked",
        )
        for name in ("rubric", "vqra"):
            yield Point(measure, name, mean((trial.column("alignment", agent=name, **cell) - baseline)[:, 0]), at=at)
        yield Point(measure, "Oracle: a perfect check", mean(true[-1] - unchecked[-1]), at=at)
