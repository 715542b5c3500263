"""Writing records in the format that a file's name asks for."""

import csv
import gzip
import io
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from shopsim._types.errors import InputError

TABLES = (".csv", ".tsv", ".json", ".jsonl", ".parquet")
_FORMULA = ("=", "+", "-", "@", "'", "\t", "\r")


def suffix_of(path: Path, allowed: Sequence[str]) -> str:
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    if suffix not in allowed:
        raise InputError(f"{path.name} must end in one of {', '.join(allowed)}, which says how to write it.")
    return suffix


def write_new(path: Path, data: bytes) -> None:
    try:
        with path.open("xb") as file:
            file.write(gzip.compress(data, mtime=0) if path.suffix.lower() == ".gz" else data)
    except FileExistsError:
        raise InputError(f"{path} exists, and is never overwritten. Name a new file.") from None
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None


def write_records(path: Path, records: Sequence[dict[str, Any]]) -> None:
    suffix = suffix_of(path, TABLES)
    if suffix in (".json", ".jsonl"):
        lines = [json.dumps(record, ensure_ascii=False) for record in records]
        write_new(path, ("\n".join(lines) if suffix == ".jsonl" else "[" + ",\n".join(lines) + "]").encode() + b"\n")
        return
    names = list(dict.fromkeys(name for record in records for name in record))
    columns = {name: [_flat(record.get(name)) for record in records] for name in names}
    write_new(
        path, _parquet(columns) if suffix == ".parquet" else _delimited(columns, "\t" if suffix == ".tsv" else ",")
    )


def _flat(value: Any) -> Any:
    return json.dumps(value) if isinstance(value, list | tuple | dict) else value


def _delimited(columns: dict[str, list[Any]], separator: str) -> bytes:
    """The columns as CSV or TSV. Text that a spreadsheet would run gets an apostrophe, which reading takes off."""
    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator, lineterminator="\n")
    writer.writerow(columns)
    for row in zip(*columns.values(), strict=True):
        writer.writerow(f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA) else cell for cell in row)
    return out.getvalue().encode()


def _parquet(columns: dict[str, list[Any]]) -> bytes:
    import pyarrow
    import pyarrow.parquet

    out = io.BytesIO()
    pyarrow.parquet.write_table(pyarrow.table(columns), out)
    return out.getvalue()
