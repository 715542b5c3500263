"""Writing the report's folder."""

import io
import os
import warnings
from pathlib import Path

import matplotlib

from shopsim._report.figures import FIGURES, figures
from shopsim._report.findings import Findings, find
from shopsim._report.page import MARK, page
from shopsim._report.tables import TABLES, tables
from shopsim._results.folders import make_writable_folder
from shopsim._results.results import Results
from shopsim._types.errors import InputError

PAGE = "index.html"
_OWN_FILES = (
    *(f"figures/{name}.{kind}" for name in FIGURES for kind in ("pdf", "png")),
    *(f"tables/{name}.{kind}" for name in TABLES for kind in ("csv", "md", "tex")),
)
_ON_THE_PAGE = ("frontier", "sweep", "sweep_more", "visits")
_UNDATED: dict[str, dict[str, str | None]] = {"pdf": {"CreationDate": None}, "png": {}, "svg": {"Date": None}}


def report(results: Results | str | os.PathLike[str], out: str | os.PathLike[str] | None = None) -> Path:
    """Write a report on `results`, or on a results folder, and return the path of its page.

    `out` is a folder, by default `report` inside the results folder. An earlier report there is replaced.
    """
    if not isinstance(results, Results | str | os.PathLike):
        raise InputError(f"Report on results, or on the folder they were saved in, not {results!r:.80}.")
    if not isinstance(out, str | os.PathLike | None):
        raise InputError(f"out is a folder's path, not {out!r:.80}.")
    if out is None:
        if isinstance(results, Results):
            raise InputError("Say where to write the report with out=, or give the results' folder in their place.")
        out = Path(results) / "report"
    results, folder = results if isinstance(results, Results) else Results.load(results), Path(out)
    try:
        _claim(folder)
        _write(folder, _files(find(results)))
    except OSError as error:
        raise InputError(f"Cannot write the report to {folder}: {error.strerror}. Choose another folder.") from None
    return folder / PAGE


def _claim(folder: Path) -> None:
    """Fail now, rather than after the work, if the report would replace what is not a report or cannot be written."""
    taken = [name for name in (PAGE, *_OWN_FILES) if os.path.lexists(folder / name)]
    if taken and not ((folder / PAGE).is_file() and MARK.encode() in (folder / PAGE).read_bytes()):
        raise InputError(f"{folder / taken[0]} is not part of an earlier report. Choose another folder, or move it.")
    make_writable_folder(folder)


def _files(findings: Findings) -> dict[str, bytes]:
    made, svgs, texts, images = tables(findings), {}, {}, {}
    # Type 42 embeds the fonts as publishers ask. TeX would read labels as code, whatever the user's own settings say.
    with (
        matplotlib.rc_context({"pdf.fonttype": 42, "text.usetex": False, "svg.hashsalt": ""}),
        warnings.catch_warnings(),
    ):
        warnings.filterwarnings("ignore", "Glyph .* missing from font")
        for name, figure in figures(findings):
            for kind in ("png", "pdf", "svg") if name in _ON_THE_PAGE else ("png", "pdf"):
                figure.savefig(buffer := io.BytesIO(), format=kind, dpi=200, metadata=_UNDATED[kind])
                figure.set_layout_engine(None)  # Laying it out once is enough, and is most of the work.
                if kind == "svg":
                    svgs[name] = buffer.getvalue()
                else:
                    images[f"figures/{name}.{kind}"] = buffer.getvalue()
    texts[PAGE] = page(findings, made, svgs)
    notes = ["A task that has no score for some agent is left out for all."] * findings.has_dropped_tasks
    for name, table in made.items():
        files = table.files(findings.version, findings.changed_settings, notes)
        texts |= {f"tables/{name}.{kind}": text for kind, text in files.items()}
    return {name: text.encode(errors="replace") for name, text in texts.items()} | images


def _write(folder: Path, files: dict[str, bytes]) -> None:
    """Write the files, each whole or not at all, and delete those that only an earlier report had.

    The page comes first in `files`, since it marks the folder as a report's.
    """
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(exist_ok=True)
        partial = path.with_name(f".{path.name}.partial")
        partial.write_bytes(content)
        partial.replace(path)
    for name in set(_OWN_FILES) - set(files):
        (folder / name).unlink(missing_ok=True)
