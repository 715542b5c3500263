"""Writing a table as CSV, Markdown and LaTeX, escaped so that no text is taken for markup or a formula."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import pandas as pd

from shopsim._results.frontier import one_line

_MARKDOWN = re.compile(r"[\\`*_{}\[\]<>#!|~&$:@^]|(?<=www)\.", re.IGNORECASE)
_LATEX = str.maketrans(
    {
        **{sign: "\\" + sign for sign in "#$%&_{}"},
        **{sign: "{" + sign + "}" for sign in "[]*-'"},  # Or they would join a line break, or form a ligature.
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "`": r"\textasciigrave{}",
    }
)


class Column(NamedTuple):
    """How one column of a table is shown."""

    key: str  # Its name in the table's frame.
    header: str
    style: str | None = None  # A number's format, or None for text.
    interval: tuple[str, str] | None = None  # The keys of the low and high ends, if it has an interval.

    def show(self, row: dict[Any, Any]) -> tuple[str, str]:
        """Format a row's value and its interval, which is empty if there is none."""
        if self.style is None:
            return one_line(row[self.key]), ""
        value, *ends = (
            "" if pd.isna(row[key]) else format(row[key], self.style) for key in (self.key, *(self.interval or ()))
        )
        return value or "n/a", f"[{ends[0]}, {ends[1]}]" if ends and all(ends) else ""


@dataclass(frozen=True)
class Table:
    """A table that can be written in each format. CSV has all of `frame`, unrounded, and the others `columns`."""

    frame: pd.DataFrame
    columns: Sequence[Column]

    def files(self, version: int) -> dict[str, str]:
        """Write it in each format, under the file's ending. Each names the version of the rules."""
        return {
            "csv": replace(self, frame=self.frame.assign(rules_version=version)).csv(),
            "md": f"{self.markdown()}\nVersion {version}.\n",
            "tex": f"% Version {version} of shopsim's rules.\n{self.latex()}",
        }

    def csv(self) -> str:
        return self.frame.map(_no_formula).rename(columns=_no_formula).to_csv(index=False, lineterminator="\n")

    def markdown(self) -> str:
        header, *rows = self._cells(lambda text: _MARKDOWN.sub(r"\\\g<0>", text), str)
        rule = ["--:" if column.style else "---" for column in self.columns]
        return "".join(f"| {' | '.join(row)} |\n" for row in (header, rule, *rows))

    def latex(self) -> str:
        cells = self._cells(
            lambda text: text.translate(_LATEX), lambda text: text.replace("-", "$-$").replace("%", r"\%")
        )
        header, *rows = (" & ".join(row) + r" \\" for row in cells)
        alignment = "".join("r" if column.style else "l" for column in self.columns)
        lines = [r"% Needs \usepackage{booktabs}.", rf"\begin{{tabular}}{{{alignment}}}", r"\toprule", header]
        return "\n".join([*lines, r"\midrule", *rows, r"\bottomrule", r"\end{tabular}", ""])

    def _cells(self, text: Callable[[str], str], number: Callable[[str], str]) -> list[list[str]]:
        rows = [
            [(number if column.style else text)(" ".join(filter(None, column.show(row)))) for column in self.columns]
            for row in self.frame.to_dict("records")
        ]
        return [[text(one_line(column.header)) for column in self.columns], *rows]


def _no_formula(value: Any) -> Any:
    """Put an apostrophe before text that a spreadsheet would run as a formula.

    Some spreadsheets start a new cell at a semicolon, so text after one is treated alike.
    """
    return re.sub(r"(^|;)(?=[\s\"]*[=+\-@])", r"\1'", one_line(value)) if isinstance(value, str) else value
