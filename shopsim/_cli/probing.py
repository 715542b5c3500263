"""The table that `shopsim probe` prints."""

from typing import Any

from shopsim._audits.memory_probe.grading import METRICS
from shopsim._cli.table_parts import figure_cell, print_table, print_tally

_NOTES = {
    "unreadable": "{} replies gave no single answer, and score as wrong.",
    "too_long": "{} probes did not fit the model's context, and score 0. Try fewer --tokens, or aid='retrieval'.",
    "maybe_cut": "For {} probes the server counted under half the tokens sent. It may be cutting the context.",
    "provider_error": "The provider failed on {} probes. They are not scored.",
    "unfinished": "The spending cap left {} probes unfinished. They are not scored. With a cache, a rerun resumes.",
}


def _label(by: str, level: Any) -> str:
    if by == "generalized":
        return "new category" if level else "same category"
    return "all" if by == "all" else f"{level:,} tokens" if by == "tokens" else f"{by}: {level}"


def print_probes(report: dict[str, Any]) -> None:
    groups = report["groups"]
    metrics = [metric for each in METRICS.values() for metric in each if groups[0][metric]]
    counted = ["probes", "too_long"] if report["counts"]["too_long"] else ["probes"]
    rows = [
        (
            _label(group["by"], group["level"]),
            *(str(group[name]) for name in counted),
            *(figure_cell(group[metric]) for metric in metrics),
        )
        for group in groups
    ]
    print_table((*counted, *metrics), rows, [""], tight=False)
    print("\n{answerer} on {tasks} tasks of the {split} split, with 95% intervals. Version {version}.".format(**report))
    print("Chance is 0.25 for choice and 0.50 for true_false.")
    print_tally(report, _NOTES)
