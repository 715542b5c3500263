"""Reading JSON, JSON Lines and XML, and finding the records in them."""

import io
import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element, ParseError

from shopsim._importers.files.cells import as_text
from shopsim._importers.files.table import Grid, Subject
from shopsim._types import file_limits
from shopsim._types.errors import InputError

_GAP = re.compile(r"\s*")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(record := dict(pairs)) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        if len({as_text(value) for name, value in pairs if name == key}) > 1:
            raise ValueError(f"the key {key!r} is repeated with another value")
    return record


def parse_json(text: str) -> Any:
    """The JSON value in the text, or a list of them if several follow one another, as in JSON Lines."""
    decoder, values, at = json.JSONDecoder(object_pairs_hook=_without_repeats, strict=False), [], 0
    while (gap := _GAP.match(text, at)) and (at := gap.end()) < len(text):
        try:
            value, at = decoder.raw_decode(text, at)
        except RecursionError:
            raise InputError(file_limits.TOO_DEEP) from None
        except json.JSONDecodeError as error:
            raise InputError(f"Line {error.lineno}, column {error.colno} is not valid JSON: {error.msg}.") from None
        except ValueError as error:
            line = text.count("\n", 0, at) + 1
            raise InputError(f"In the JSON that starts on line {line}, {error!s:.100}.") from None
        _check_depth(value)
        values.append(value)
        file_limits.check_shape(len(values), 1)
    return values[0] if len(values) == 1 else values


def _check_depth(value: Any) -> None:
    level = [value] if isinstance(value, list | dict) else []
    for _ in range(file_limits.MAX_DEPTH):
        if not level:
            return
        children = (child for each in level for child in (each.values() if isinstance(each, dict) else each))
        level = [child for child in children if isinstance(child, list | dict)]
    if level:
        raise InputError(file_limits.TOO_DEEP)


def parse_xml(document: bytes | str) -> Any:
    """The document as dicts and lists, without namespaces. Entities are refused, so none is expanded or fetched."""
    from defusedxml import DefusedXmlException
    from defusedxml.ElementTree import iterparse

    open_elements: list[dict[str, list[Any]]] = [{}]
    source = io.StringIO(document.lstrip()) if isinstance(document, str) else io.BytesIO(document.lstrip())
    try:
        for event, element in iterparse(source, ("start", "end")):
            if event == "start":
                open_elements.append({})
                if len(open_elements) > file_limits.MAX_DEPTH + 1:
                    raise InputError(file_limits.TOO_DEEP)
            else:
                value = _value(element, open_elements.pop())
                open_elements[-1].setdefault(element.tag.rpartition("}")[2], []).append(value)
                element.clear()
    except DefusedXmlException:
        raise InputError("It defines XML entities, which are not read. Write their text in their place.") from None
    except InputError:
        raise
    except (ParseError, LookupError, ValueError) as error:  # The last two are for an encoding that the parser lacks.
        fix = "Check that it is complete, with & written &amp;, or name its encoding in a mapping file"
        raise InputError(f"It is not valid XML: {error}. {fix}.") from None
    return {name: values[0] for name, values in open_elements[0].items()}


def _value(element: Element, children: dict[str, list[Any]]) -> Any:
    text = (element.text or "").strip()
    attributes = {name.rpartition("}")[2]: value for name, value in element.attrib.items()}
    if text and "name" in attributes:  # <param name="Color">red</param>
        return {"name": attributes["name"], "value": text}
    if text and not children:
        return f"{text} {attributes.get('currency', attributes.get('unit', ''))}".strip()
    return attributes | {name: values if len(values) > 1 else values[0] for name, values in children.items()}


def records_to_grid(document: Any, subject: Subject, format: str) -> Grid:
    records = max(_candidates(document, subject), key=lambda each: (_fit(each, subject), len(each)), default=[])
    if records and all(isinstance(each, list) for each in records):
        file_limits.check_shape(len(records), max(map(len, records)))
        return Grid([list(map(as_text, record)) for record in records], format)
    for number, record in enumerate(records, 1):
        if not isinstance(record, dict):
            raise InputError(f"Entry {number} is {as_text(record)[:40]!r}, and should map names to values.")
    records = [row for number, record in enumerate(records, 1) for row in _rows(record, number, subject.nested)]
    names = list(dict.fromkeys(name for record in records for name in record))
    file_limits.check_shape(len(records), len(names))
    return Grid([list(map(str, names)), *([as_text(record.get(name)) for name in names] for record in records)], format)


def _fit(records: list[Any], subject: Subject) -> bool:
    first = records[0] if isinstance(records[0], list | dict) else ()
    return any(name == subject.nested or subject.role_of(str(name)) == subject.vital for name in first)


def _candidates(value: Any, subject: Subject) -> Iterator[list[Any]]:
    """The lists that could be the records, in each of the ways that pandas and web services lay them out."""
    if isinstance(value, list) and any(isinstance(each, list | dict) for each in value):
        yield value
    if not isinstance(value, dict) or not value:
        return
    if isinstance(value.get("columns"), list) and isinstance(value.get("data"), list):
        yield [value["columns"], *value["data"]]
        return
    parts, is_named = list(value.values()), _fit([value], subject)
    if is_named and all(isinstance(part, dict) for part in parts):
        yield [{name: part.get(key) for name, part in value.items()} for key in parts[0]]
    elif is_named and all(isinstance(part, list) and len(part) == len(parts[0]) for part in parts) and len(parts) > 1:
        yield [dict(zip(value, row, strict=True)) for row in zip(*parts, strict=True)]
    elif len(parts) > 1 and all(isinstance(part, dict) for part in parts) and _fit(parts, subject):
        yield [{"id": key} | part for key, part in value.items()]
    elif is_named and subject.nested in value:
        yield [value]
    else:
        for part in parts:
            yield from _candidates(part, subject)
        yield [value]


def _rows(record: dict[str, Any], number: int, nested: str) -> list[dict[str, Any]]:
    """A row for each of a product's variants or a user's events, each with the record's other fields."""
    inner = record.get(nested)
    if not inner or not isinstance(inner, list) or not all(isinstance(each, dict) for each in inner):
        return [record]
    outer = {name: value for name, value in record.items() if name != nested}
    own = {name: value for name, value in outer.items() if name in ("id", "name", "title")}
    options = outer["options"] if isinstance(outer.get("options"), list) else []  # They name a variant's `option1`.
    names = {
        f"option{at}": each["name"]
        for at, each in enumerate(options, 1)
        if isinstance(each, dict) and isinstance(each.get("name"), str)
    }
    variants = ({names.get(name, name): value for name, value in each.items()} for each in inner)
    return [outer | each | own | {f"{nested} of": number} for each in variants]
