"""Writing a table as CSV, Markdown and LaTeX, escaped so that no text is taken for markup or a formula."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import pandas as pd

from shopsim._report import latex
from shopsim._results.frontier import one_line

_MARKDOWN = re.compile(r"[\\`*_{}\[\]<>#!|~&$:@^]|(?<=www)\.", re.IGNORECASE)


class Column(NamedTuple):
    """How one column of a table is shown."""

    key: str  # Its name in the table's frame.
    header: str
    style: str | None = None  # A number's format, or None for text.
    interval: tuple[str, str] | None = None  # The keys of the low and high ends, if it has an interval.
    names: Mapping[str, str] | None = None  # The words to show for a value, where they differ from it.
    is_aside: bool = False  # Whether LaTeX may put it in a note, to save room, when every row has the same value.

    def show(self, row: dict[Any, Any]) -> tuple[str, str]:
        """Format a row's value and its interval, which is empty if there is none."""
        if self.style is None:
            return one_line((self.names or {}).get(row[self.key], row[self.key])), ""
        value, *ends = (
            "" if pd.isna(row[key]) else format(row[key], self.style) for key in (self.key, *(self.interval or ()))
        )
        return value or "n/a", f"[{ends[0]}, {ends[1]}]" if ends and all(ends) else ""


@dataclass(frozen=True)
class Table:
    """A table that can be written in each format. CSV has all of `frame`, unrounded, and the others `columns`."""

    frame: pd.DataFrame
    columns: Sequence[Column]
    references: Collection[str] = ()  # The agents that use hidden state, which are marked.

    def files(self, version: int, settings: str, notes: Sequence[str]) -> dict[str, str]:
        """Write it in each format, under the file's ending. Each names the version, and any changed `settings`."""
        frame = self.frame.assign(rules_version=version, **({"settings": settings} if settings else {}))
        is_marked = any(self._is_reference(row, column) for row in self._records for column in self.columns)
        below = " ".join(filter(None, (f"Version {version}.", settings, *notes, "† Uses hidden state." * is_marked)))
        same = [each for each in self.columns if each.is_aside and self.frame[each.key].nunique() == 1]
        narrow = replace(self, columns=[each for each in self.columns if each not in same])
        asides = "".join(f"{each.header}: {each.show(self._records[0])[0]} each. " for each in same)
        return {
            "csv": replace(self, frame=frame).csv(),
            "md": f"{self.markdown()}\n{_markdown(one_line(below))}\n",
            "tex": f"% Version {version} of shopsim's rules. Needs \\usepackage{{booktabs}}.\n{narrow.latex()}"
            f"\\smallskip{{\\footnotesize\\raggedright {latex.paragraph(one_line(asides + below))}\\par}}\n",
        }

    def csv(self) -> str:
        return self.frame.map(_no_formula).rename(columns=_no_formula).to_csv(index=False, lineterminator="\n")

    def markdown(self) -> str:
        header = [_markdown(one_line(column.header)) for column in self.columns]
        rule = ["--:" if column.style else "---" for column in self.columns]
        rows = [
            [
                " ".join(cell).strip() if column.style else _markdown(cell[0])
                for column, cell in zip(self.columns, row, strict=True)
            ]
            for row in self._cells()
        ]
        return "".join(f"| {' | '.join(row)} |\n" for row in (header, rule, *rows))

    def latex(self) -> str:
        headers = [one_line(column.header) for column in self.columns]
        return latex.tabular(headers, self._cells(), [bool(column.style) for column in self.columns])

    @cached_property
    def _records(self) -> list[dict[Any, Any]]:
        return self.frame.to_dict("records")

    def _is_reference(self, row: dict[Any, Any], column: Column) -> bool:
        return column.key in ("agent", "baseline") and row[column.key] in self.references

    def _cells(self) -> list[list[tuple[str, str]]]:
        return [
            [
                (f"{column.show(row)[0]}†", "") if self._is_reference(row, column) else column.show(row)
                for column in self.columns
            ]
            for row in self._records
        ]


def _markdown(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", text)


def _no_formula(value: Any) -> Any:
    """Put an apostrophe before text that a spreadsheet would run as a formula.

    Some spreadsheets start a new cell at a semicolon, so text after one is treated alike.
    """
    return re.sub(r"(^|;)(?=[\s\"]*[=+\-@])", r"\1'", one_line(value)) if isinstance(value, str) else value
