"""The options that several commands share."""

from pathlib import Path
from typing import Annotated, Any

import typer

from shopsim._types.errors import InputError

AGENT_HELP = "A built-in name such as vqra or 'ask(questions=3)', a plugin's name, module:Class or file.py:Class."
Settings = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="NAME=VALUE",
        help="A setting, such as complexity=0.8 or costs.topic_s=5, or a YAML file of them. Repeatable.",
    ),
]
CatalogFile = Annotated[
    str | None, typer.Option(metavar="FILE", help="A file of products, a mapping for one, or category definitions.")
]
Json = Annotated[bool, typer.Option("--json", help="Print only JSON.")]
Concurrency = Annotated[int, typer.Option(min=1, help="Episodes at once in each process, for language models.")]
MaxCost = Annotated[
    float | None, typer.Option(min=0, help="Stop calling language models once they have cost this much.")
]


def _settings_file(path: str) -> dict[str, Any]:
    from shopsim._catalog.documents import read_document
    from shopsim._types.config import Config

    return read_document(Path(path), Config).model_dump(exclude_unset=True)


def read_settings(assignments: list[str] | None, catalog: str | None = None) -> dict[str, Any]:
    """Turn `--set` and `--catalog` into settings, and check them. Values stay text, which the settings convert."""
    from shopsim._types.config import GROUPS, configure, lay_over

    settings: dict[str, Any] = {}
    for assignment in assignments or ():
        if "=" not in assignment and assignment.lower().endswith((".yaml", ".yml")):
            settings = lay_over(settings, _settings_file(assignment))
            continue
        name, equals, value = (part.strip() for part in assignment.partition("="))
        if not equals or name in GROUPS:
            raise InputError(f"Write --set NAME=VALUE, like complexity=0.8 or costs.topic_s=5, not {assignment!r}.")
        group, _, member = name.partition(".")
        if group in GROUPS:
            settings.setdefault(group, {})[member] = value
        else:
            settings[name] = value
    if catalog is not None:
        settings["catalog"] = catalog
    configure(settings)
    return settings
