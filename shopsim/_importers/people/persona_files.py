"""Reading and writing whatever the `personas` setting names."""

import json
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from shopsim._catalog.documents import YAML, read_yaml
from shopsim._catalog.personas import Archetype, ArchetypeFile, Person
from shopsim._importers.files import read_grid
from shopsim._importers.files.cells import unpacked
from shopsim._importers.files.header import lay_out
from shopsim._importers.files.structured import records_to_grid
from shopsim._importers.files.table import Subject, Table
from shopsim._importers.files.writing import TABLES, suffix_of, write_new, write_records
from shopsim._importers.people.rows import as_record, read_people, role_of
from shopsim._types.errors import InputError, within

FORMAT = 1
_MARK = "archetype_format"  # The column that makes a table one of archetypes.
_SUBJECT = Subject("person", lambda header: "budget" if header.lower() == _MARK else role_of(header), "budget")


class Found(NamedTuple):
    """The personas in a file, and notes for the user on what was left out."""

    personas: tuple[Archetype, ...]
    notes: list[str]


def read_personas(path: Path) -> Found:
    document = _document(path)
    if isinstance(document, dict) and "archetypes" in document:
        return Found(ArchetypeFile._checked(document, str(path)).archetypes, [])
    with within(path):
        if isinstance(document, dict) and str(document.get("format", FORMAT)) != str(FORMAT):
            raise InputError(f"It has format {document['format']!r}, and this version reads only format {FORMAT}.")
        is_yaml = path.suffix.lower() in YAML
        table = lay_out(records_to_grid(document, _SUBJECT, "YAML") if is_yaml else read_grid(path, _SUBJECT), _SUBJECT)
        if _MARK in map(str.lower, table.header):
            return Found(_archetypes(table), table.notes)
        return Found(read_people(table), table.notes)


def _document(path: Path) -> Any:
    """The parsed file if it is YAML, or JSON that is short enough to be archetypes, and otherwise None."""
    if path.suffix.lower() in YAML:
        return read_yaml(path)
    try:
        with path.open("rb") as file:
            return json.loads(file.read(2**20))
    except (OSError, ValueError, RecursionError):
        return None


def _archetypes(table: Table) -> tuple[Archetype, ...]:
    header = [name.lower() for name in table.header]
    rows = [
        {name: unpacked(cell) for name, cell in zip(header, row, strict=True) if cell}
        for row in zip(*table.columns, strict=True)
    ]
    version = max({str(row.pop(_MARK, FORMAT)) for row in rows}, default="1")
    document = {"format": int(version) if version.isdecimal() else version, "archetypes": rows}
    return ArchetypeFile._checked(document, "In the archetypes").archetypes


def write_personas(personas: tuple[Archetype, ...], path: Path) -> None:
    people = [as_record(each) for each in personas if isinstance(each, Person)]
    records = people or [each.model_dump(mode="json") for each in personas]
    document, suffix = {"format": FORMAT, "people" if people else "archetypes": records}, suffix_of(path, YAML + TABLES)
    if suffix in YAML and path.suffix.lower() in YAML:
        write_new(path, yaml.safe_dump(document, sort_keys=False, allow_unicode=True, default_flow_style=None).encode())
    else:
        write_records(path, people or [record | {_MARK: FORMAT} for record in records])
