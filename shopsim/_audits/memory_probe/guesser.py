"""A guesser that never sees the conversations. If it beat chance, the options would be giving the answer away."""

from collections.abc import Sequence

import numpy as np

from shopsim._audits.memory_probe.probe_questions import LETTERS, Probe, Question
from shopsim._visit.search import terms

_STEPS, _RATE, _DECAY = 300, 1.0, 1e-3
Features = dict[str, float]


def _features(question: Question) -> list[Features]:
    """Give the features of each possible reply. An option's own name lets a weight learn how common it is."""
    if question.form == "true_false":
        claim = question.options[0]
        return [{"true": 1, f"true {claim}": 1, f"true {question.item} {claim}": 1, "true length": len(claim) / 40}, {}]
    words, lengths = [set(terms(option)) for option in question.options], list(map(len, question.options))
    likeness = [sum(len(own & other) / len(own | other) for other in words) for own in words]
    return [
        {
            option: 1,
            f"{question.item} {option}": 1,
            f"place {place}": 1,
            "odd one out": likeness[place] == min(likeness),
            "most alike": likeness[place] == max(likeness),
            "longest": lengths[place] == max(lengths),
            "shortest": lengths[place] == min(lengths),
        }
        for place, option in enumerate(question.options)
    ]


def _replies(question: Question) -> Sequence[str]:
    return LETTERS if question.form == "choice" else ("true", "false")


class Guesser:
    """A conditional logit, fitted to probes with their answers."""

    def __init__(self, probes: Sequence[Probe]) -> None:
        names: dict[str, int] = {}
        cells: list[tuple[int, int, float]] = []
        groups: list[int] = []
        right: list[bool] = []
        closed = [probe for probe in probes if probe.question.options]
        for group, probe in enumerate(closed):
            for reply, features in zip(_replies(probe.question), _features(probe.question), strict=True):
                cells += [(len(right), names.setdefault(name, len(names)), value) for name, value in features.items()]
                groups.append(group)
                right.append(reply == probe.answer)
        rows, columns, values = map(np.array, zip(*cells, strict=True))
        group_of, chosen = np.array(groups), np.array(right)
        weights, seen = np.zeros(len(names)), np.bincount(columns, values) + 20  # Rare features move cautiously.
        for _ in range(_STEPS):
            odds = np.exp(np.bincount(rows, weights[columns] * values, len(right)))
            surprise = chosen - odds / np.bincount(group_of, odds)[group_of]
            weights += _RATE * (np.bincount(columns, surprise[rows] * values) / seen - _DECAY * weights)
        self._weights = dict(zip(names, weights.tolist(), strict=True))

    def guess(self, question: Question) -> str:
        scores = [
            sum(self._weights.get(name, 0.0) * value for name, value in features.items())
            for features in _features(question)
        ]
        return _replies(question)[scores.index(max(scores))]
