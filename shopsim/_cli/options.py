"""The options that several commands share."""

from collections.abc import Mapping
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
        help="A setting, such as version=1 or costs.topic_s=5, or a YAML file of them. Repeatable.",
    ),
]
OnlyVersion = Annotated[
    list[str] | None, typer.Option("--set", metavar="version=N", help="The version. No other setting applies here.")
]
CatalogFile = Annotated[
    str | None, typer.Option(metavar="FILE", help="A file of products, a mapping for one, or category definitions.")
]
Json = Annotated[bool, typer.Option("--json", help="Print only JSON.")]
Concurrency = Annotated[int, typer.Option(min=1, help="Episodes at once in each process, for language models.")]
Timeout = Annotated[float | None, typer.Option(help="A call to an agent that takes longer scores as no purchase.")]
Cores = Annotated[int | None, typer.Option(min=1, help="Processes to use. By default, one a core.")]
MaxCost = Annotated[
    float | None, typer.Option(min=0, help="Stop calling language models once they have cost this much.")
]


def _settings_file(path: str) -> dict[str, Any]:
    """Read only what a file states. Filling in defaults here would tie it to one version."""
    from shopsim._catalog.documents import read_yaml
    from shopsim._types.config import Config
    from shopsim._types.versions import LATEST

    stated = read_yaml(Path(path))
    # Another flag may give the version, so a file without one may hold the settings of any.
    Config._checked({"version": LATEST, **stated} if isinstance(stated, dict) else stated, path)
    return {name: value for name, value in stated.items() if name != "behaviors" or value is not None}


def parse_settings(assignments: list[str] | None) -> dict[str, Any]:
    """Turn `--set` into settings, each laid over those before it. Values stay text, which the settings convert."""
    from shopsim._types.config import GROUPS, lay_over

    settings: dict[str, Any] = {}
    for assignment in assignments or ():
        if "=" not in assignment and assignment.lower().endswith((".yaml", ".yml")):
            settings = lay_over(settings, _settings_file(assignment))
            continue
        name, equals, value = (part.strip() for part in assignment.partition("="))
        if not equals or name in GROUPS:
            raise InputError(f"Write --set NAME=VALUE, like complexity=0.8 or costs.topic_s=5, not {assignment!r}.")
        group, _, member = name.partition(".")
        settings = lay_over(settings, {group: {member: value}} if group in GROUPS else {name: value})
    return settings


def read_settings(assignments: list[str] | None, catalog: str | None = None) -> dict[str, Any]:
    """Turn `--set` and `--catalog` into settings, and check them."""
    from shopsim._types.config import configure

    settings = parse_settings(assignments) | ({} if catalog is None else {"catalog": catalog})
    configure(settings)
    return settings


def read_version(assignments: list[str] | None) -> dict[str, int]:
    """Turn `--set` into settings, for a command that takes none but the version."""
    from shopsim._types.config import configure

    settings = parse_settings(assignments)
    if others := [name for name in settings if name != "version"]:
        raise InputError(f"This command takes no setting but version. Leave out {others[0]}.")
    return dict.fromkeys(settings, configure(settings).version)


def mention_latest_version(settings: Mapping[str, Any]) -> None:
    """Say on standard error how to get the current version, if the settings named none."""
    from shopsim._types.versions import LATEST

    if "version" not in settings:
        typer.echo(f"This is version 0, the default. For the current version, add --set version={LATEST}.", err=True)
