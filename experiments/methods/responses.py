"""PACE: whether a structured judge places the defects of responses in wordings that it has never met."""

from collections.abc import Iterator

from shopsim._audits.judges.scoring import score_judge
from shopsim._results.statistics import Estimate
from shopsim.experiments.methods.figure import Point
from shopsim.experiments.methods.trial import Trial

# Expected (PACEJudge): a judge that checks each component against the shopper and the evidence can name a defect's
# family and its location, and not only find that there is one.
TASKS = 1200
MEASURES = {"detected": "Detected", "both": "Right family and location", "false_alarms": "False alarms"}


def responses(trial: Trial) -> Iterator[Point]:
    report = score_judge("offline", trial.tasks or TASKS, ["held_out"], {"version": 1, "split": trial.split})
    for group in report["wordings"]["held_out"]:
        for name, line in MEASURES.items():
            if figure := group[name]:
                share = Estimate(figure["mean"], *figure["ci"])
                yield Point("Share of responses", line, share, "Planted defect", group["planted"])
