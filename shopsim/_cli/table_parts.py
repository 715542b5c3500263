"""The parts that the terminal's reports share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text


def print_table(
    headers: Sequence[str], rows: Iterable[Sequence[str]], labels: Sequence[str] = ("agent",), *, tight: bool = True
) -> None:
    """Print rows under `labels`, which head the first columns, of names, and then `headers`, for the figures."""
    table = Table(*labels, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=tight)
    for header in headers:
        table.add_column(header, justify="right")
    for cells in rows:
        table.add_row(*map(Text, cells))
    # As wide as it needs to be, since a narrow terminal would cut digits off.
    Console(width=1000).print(table)


def figure_cell(figure: Mapping[str, Any] | None, key: str = "mean") -> str:
    if figure is None:
        return "-"
    return f"{figure[key]:.2f}" + (" [{:.2f}, {:.2f}]".format(*figure["ci"]) if figure["ci"] else "")


def print_tally(report: Mapping[str, Any], notes: Mapping[str, str], quote: Callable[[str], str] = str) -> None:
    """Print a note for each kind of trouble that came up, and what the model used."""
    for kind, note in notes.items():
        if count := report["counts"][kind]:
            first = report["first_errors"].get(kind)
            print(note.format(count) + (f" The first: {quote(first)}" if first else ""))
    if report["model_tokens"]:
        cost = "an unknown cost" if report["cost_usd"] is None else f"${report['cost_usd']:.4f}"
        print(f"The model used {report['model_tokens']:,} tokens, at {cost}.")
