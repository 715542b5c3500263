"""The table that `shopsim probe` prints."""

from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from shopsim._probe.scoring import METRICS

_NOTES = {
    "unreadable": "{} replies gave no single answer, and score as wrong.",
    "too_long": "{} probes did not fit the model's context, and score 0. Try fewer --tokens, or aid='retrieval'.",
    "maybe_cut": "For {} probes the server counted under half the tokens sent. It may be cutting the context.",
    "provider_error": "The provider failed on {} probes. They are not scored.",
    "unfinished": "The spending cap left {} probes unfinished. They are not scored. With a cache, a rerun resumes.",
}


def _cell(figure: dict[str, Any] | None) -> str:
    if figure is None:
        return "-"
    return f"{figure['mean']:.2f}" + (" [{:.2f}, {:.2f}]".format(*figure["ci"]) if figure["ci"] else "")


def _label(by: str, level: Any) -> str:
    if by == "generalized":
        return "new category" if level else "same category"
    return "all" if by == "all" else f"{level:,} tokens" if by == "tokens" else f"{by}: {level}"


def print_probes(report: dict[str, Any]) -> None:
    groups = report["groups"]
    metrics = [metric for each in METRICS.values() for metric in each if groups[0][metric]]
    counted = ["probes", "too_long"] if report["counts"]["too_long"] else ["probes"]
    table = Table("", box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for header in (*counted, *metrics):
        table.add_column(header, justify="right")
    for group in groups:
        cells = (*(str(group[name]) for name in counted), *(_cell(group[metric]) for metric in metrics))
        table.add_row(*map(Text, (_label(group["by"], group["level"]), *cells)))
    Console(width=1000).print(table)
    print(f"\n{report['answerer']} on {report['tasks']} tasks of the {report['split']} split, with 95% intervals.")
    print("Chance is 0.25 for choice and 0.50 for true_false.")
    for kind, note in _NOTES.items():
        if count := report["counts"][kind]:
            first = report["first_errors"].get(kind)
            print(note.format(count) + (f" The first: {first}" if first else ""))
    if report["model_tokens"]:
        cost = "an unknown cost" if report["cost_usd"] is None else f"${report['cost_usd']:.4f}"
        print(f"The model used {report['model_tokens']:,} tokens, at {cost}.")
