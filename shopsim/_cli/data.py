"""`shopsim catalog` and `shopsim personas`."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from shopsim._cli.options import (
    CatalogFile,
    Json,
    MaxCost,
    OnlyVersion,
    Settings,
    mention_latest_version,
    read_settings,
    read_version,
)
from shopsim._cli.output import fail, output_to_stderr
from shopsim._types.errors import InputError

catalog = typer.Typer(
    help="Check a catalog, draft a mapping for it, or export it.", no_args_is_help=True, rich_markup_mode=None
)
personas = typer.Typer(help="Export personas.", no_args_is_help=True, rich_markup_mode=None)
_TITLES = {"read": "Read", "inferred": "Inferred", "made_up": "Made up", "left_out": "Left out", "lacking": "Lacking"}


@catalog.command()
def check(
    file: Annotated[str, typer.Argument(help="Anything that --catalog takes.")],
    settings: Settings = None,
    as_json: Json = False,
) -> None:
    """Say what was read, inferred, made up and left out, and whether it makes a good test.

    Of the settings, only the version bears on that.
    """
    from shopsim._importers.catalog_check import check_catalog
    from shopsim._language.samples import sample_talk
    from shopsim._types.config import configure
    from shopsim._world.sources import locate_catalog

    given = read_settings(settings)
    version = configure(given).version
    report = check_catalog(locate_catalog(file), version, lambda category: sample_talk(category, version))
    print(json.dumps(report, indent=2) if as_json else "\n".join(_lines(report)))
    mention_latest_version(given)


def _lines(report: dict[str, Any]) -> list[str]:
    lines = [
        "This is {format}.".format(**report),
        "{rows:,} rows hold {products:,} products, from {price_min:,.2f} to {price_max:,.2f}.".format(**report),
        "{usable:,} are usable, in {categories:,} of {categories_read:,} categories.".format(**report)
        if report["usable"]
        else "There is too little to shop in: see what was left out.",
    ]
    for category in report["shelves"]:
        lines.append('\n{name}: {products:,} products of {brands:,} brands, asked for as "{phrase}"'.format(**category))
        for each in category["attributes"]:
            source = f", from {each['source']}" if each["source"] else ""
            unknown = f" ({each['unknown']:,} unknown)" if each["unknown"] else ""
            values = ", ".join(each["values"])
            lines.append(f"  {each['name']} ({each['kind']}, {each['scale']}{source}): {values}{unknown}")
        lines += _needs(category) if "circumstances" in category else []
        lines.append("  Shopper: {request}\n  Agent:   {question}\n  Shopper: {answer}".format(**category))
    for key, title in _TITLES.items():
        lines += [f"\n{title}", *(f"  {line}" for line in report[key])] if report.get(key) else []
    if report["weaknesses"]:
        return [
            *lines,
            "\nThis catalog will make a poor test, at least in part",
            *(f"  {x}" for x in report["weaknesses"]),
        ]
    return [*lines, "\nNothing was found that would make it a poor test. `shopsim validate --catalog FILE` plays it."]


def _needs(category: dict[str, Any]) -> list[str]:
    essentials = [name + " (stocked)" * (name in category["stocked"]) for name in category["essentials"]]
    lines = [f"  Essentials: {', '.join(essentials)}"] * bool(essentials)
    for place, circumstance in enumerate(category["circumstances"]):
        lines.append(f"  Circumstance {circumstance['name']}{' (the use)' * (place == 0)}")
        for value, implies in circumstance["implies"].items():
            follows = "; ".join(f"{name} {' or '.join(values)}" for name, values in implies.items())
            lines.append(f"    {value}: {follows or 'nothing follows'}")
    return lines + ["  Held out: it comes only when the setting categories asks for it."] * category["held_out"]


@catalog.command()
def draft(
    file: Annotated[str, typer.Argument(help="A file of products, or a mapping that says how to read one.")],
    model: Annotated[str, typer.Option(help="Any model that litellm knows.")],
    out: Annotated[Path | None, typer.Option(help="A new .yaml file. By default, NAME.mapping.yaml.")] = None,
    api_base: Annotated[str | None, typer.Option(help="The address of your own server.")] = None,
    max_tokens: Annotated[int, typer.Option(min=1, help="For each reply, thinking included.")] = 16_000,
    max_cost_usd: MaxCost = None,
) -> None:
    """Have a language model write a mapping, for you to read and edit. It is sent a sample of each category."""
    from shopsim._catalog.documents import YAML
    from shopsim._drafting.draft import draft as write_mapping
    from shopsim._llm.client import LLM
    from shopsim._llm.failures import ProviderError, SpendingCapReached
    from shopsim._llm.meter import Meter, metered
    from shopsim._runner.plan import spending_cap
    from shopsim._world.sources import locate_catalog

    path = locate_catalog(file)
    out = out or Path(f"{path.name.partition('.')[0]}.mapping.yaml")
    if out.suffix.lower() not in YAML or out.exists() or not out.parent.is_dir():  # Before anything is paid for.
        raise InputError(f"Cannot write {out}. Name a new .yaml file, in a folder that exists, with --out.")
    try:
        with spending_cap(max_cost_usd) as cap, metered(Meter(cap)), output_to_stderr():
            write_mapping(path, out, LLM(model, api_base, max_tokens=max_tokens, timeout_s=600), print)
    except (ProviderError, SpendingCapReached) as error:
        fail(f"{str(error) or 'The spending cap was reached.'} The same command resumes from the cache.")
    typer.echo(f"Wrote {out}. Read it, and then run: shopsim catalog check {out} --set version=1", err=True)


@catalog.command("export")
def export_catalog(
    out: Annotated[Path, typer.Argument(help="A new .csv, .tsv, .json, .jsonl or .parquet file, or one of those .gz.")],
    catalog: CatalogFile = None,
    settings: OnlyVersion = None,
) -> None:
    """Write a catalog as one table, which --catalog reads back to the same results. It holds the true values."""
    from shopsim._importers.files.writing import TABLES, suffix_of
    from shopsim._importers.products.exported import write_exported
    from shopsim._world.world import load_stock

    suffix_of(out, TABLES)
    given = read_version(settings)
    stock = load_stock(catalog, given.get("version", 0))
    write_exported(stock, out)
    products = sum(len(product_set.items) for product_set in stock.product_sets)
    typer.echo(f"Wrote {products:,} products to {out}", err=True)
    mention_latest_version(given)


@personas.command("export")
def export_personas(
    out: Annotated[Path, typer.Argument(help="A new .yaml, .json, .jsonl, .csv, .tsv or .parquet file.")],
    personas: Annotated[str | None, typer.Option(metavar="FILE", help="By default, the built-in archetypes.")] = None,
) -> None:
    """Write personas as they were understood, which the personas setting reads back to the same results."""
    from shopsim._importers.people.persona_files import read_personas, write_personas
    from shopsim._world.sources import locate_personas

    found = read_personas(locate_personas(personas))
    for note in found.notes:
        typer.echo(note, err=True)
    write_personas(found.personas, out)
    typer.echo(f"Wrote {len(found.personas):,} personas to {out}", err=True)
