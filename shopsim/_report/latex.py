"""Laying a table out in LaTeX, so that it fits a page whose text is 6.5 inches wide.

Headers are stacked a word to a line, and long labels wrap. If that is not enough, each interval goes under its figure,
and then the columns are split among several panels that each repeat the labels.
"""

import textwrap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

WIDTH_PT = 6.5 * 72.27
_GAP_PT = 8.0
_LABELS_PT = 0.6 * WIDTH_PT  # The most that the labels may take, between them.
_LINES_A_PANEL = 44  # A page can break only between panels.
_ESCAPES = str.maketrans(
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
        "†": r"\textsuperscript{\dag}",
    }
)


class Field(NamedTuple):
    """A column, as the lines of its header and of each of its cells."""

    header: list[str]
    cells: list[list[str]]
    is_number: bool

    @property
    def width_pt(self) -> float:
        lines = (*self.header, *(line for cell in self.cells for line in cell))
        return _GAP_PT + max((_width_pt(line) for line in lines), default=0)


def escaped(text: str) -> str:
    return text.translate(_ESCAPES)


def paragraph(text: str) -> str:
    """Text for a paragraph, in which even a very long word can break."""
    return " ".join(r"\allowbreak{}".join(map(escaped, textwrap.wrap(word, 30))) for word in text.split())


def _width_pt(text: str) -> float:
    """No less than the width of the text at 9 points, in Computer Modern or Times."""
    kinds = ((" .,:;[]il!'|()", 3.7), ("0123456789", 4.7), ("abcdefghjknopqrstuvxyz_", 5.3), ("-+%mw", 7.8))
    return sum(next((width for signs, width in kinds if sign in signs), 9.6) for sign in text)


def _wrapped(text: str, width_pt: float) -> list[str]:
    length = len(text)
    while length > 1 and any(_width_pt(line) > width_pt for line in textwrap.wrap(text, length)):
        length = min(length - 1, int(width_pt / 3.7))
    return textwrap.wrap(text, max(length, 1)) or [""]


def tabular(headers: Sequence[str], rows: Sequence[Sequence[tuple[str, str]]], is_number: Sequence[bool]) -> str:
    """The LaTeX of a table. Each cell is its text and its interval, which may be empty."""
    label_pt = _LABELS_PT / max(is_number.count(False), 1) - _GAP_PT
    for is_stacked in (False, True):
        fields = []
        for header, cells, numeric in zip(headers, zip(*rows, strict=True), is_number, strict=True):
            lines = [list(filter(None, cell if is_stacked else [" ".join(cell).strip()])) for cell in cells]
            lines = lines if numeric else [_wrapped(cell[0], label_pt) for cell in cells]
            room_pt = max(_width_pt(line) for line in (*header.split(), *(line for cell in lines for line in cell), ""))
            fields.append(Field(_wrapped(header, min(room_pt, 90.0 if numeric else label_pt)), lines, numeric))
        if sum(field.width_pt for field in fields) <= WIDTH_PT:
            break
    panels = [_panel(some, part) for some in _side_by_side(fields) for part in _pages(some)]
    opening = rf"{{\fontsize{{9}}{{11}}\selectfont\setlength{{\tabcolsep}}{{{_GAP_PT / 2:g}pt}}%"
    return "\n".join([opening, "\n\\par\\medskip\n".join(panels), r"\par}", ""])


def _side_by_side(fields: list[Field]) -> Iterator[list[Field]]:
    """Split the columns into groups that fit, each with all the labels, and in their own order."""
    labels = [place for place, field in enumerate(fields) if not field.is_number]
    group = labels.copy()
    for place in (place for place, field in enumerate(fields) if field.is_number):
        if group != labels and sum(fields[each].width_pt for each in (*group, place)) > WIDTH_PT:
            yield [fields[each] for each in sorted(group)]
            group = labels.copy()
        group.append(place)
    yield [fields[each] for each in sorted(group)]


def _pages(fields: list[Field]) -> Iterator[range]:
    start, lines, count = 0, 0, len(fields[0].cells)
    for row in range(count):
        height = max(len(field.cells[row]) for field in fields)
        if lines and lines + height > _LINES_A_PANEL:
            yield range(start, row)
            start, lines = row, 0
        lines += height
    yield range(start, count)


def _panel(fields: list[Field], rows: range) -> str:
    def line(cells: Iterator[str]) -> str:
        return " & ".join(cells) + r" \\"

    def written(field: Field, row: int, depth: int) -> str:
        text = escaped("".join(field.cells[row][depth : depth + 1]))
        return text.replace("{-}", "$-$") if field.is_number else text

    height = max(len(field.header) for field in fields)
    headers = [[""] * (height - len(field.header)) + field.header for field in fields]
    lines = [rf"\noindent\begin{{tabular}}{{{''.join('lr'[field.is_number] for field in fields)}}}", r"\toprule"]
    lines += [*(line(escaped(header[depth]) for header in headers) for depth in range(height)), r"\midrule"]
    for row in rows:
        depths = range(max(len(field.cells[row]) for field in fields))
        lines += [line(written(field, row, depth) for field in fields) for depth in depths]
    return "\n".join([*lines, r"\bottomrule", r"\end{tabular}"])
