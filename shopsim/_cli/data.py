"""`shopsim catalog` and `shopsim personas`."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from shopsim._cli.options import CatalogFile, Json, Settings, mention_latest_version, read_settings

catalog = typer.Typer(help="Check or export a catalog.", no_args_is_help=True, rich_markup_mode=None)
personas = typer.Typer(help="Export personas.", no_args_is_help=True, rich_markup_mode=None)
_TITLES = {"read": "Read", "inferred": "Inferred", "made_up": "Made up", "left_out": "Left out", "lacking": "Lacking"}


@catalog.command()
def check(
    file: Annotated[str, typer.Argument(help="Anything that --catalog takes.")],
    settings: Settings = None,
    as_json: Json = False,
) -> None:
    """Say what was read, inferred, made up and left out, and why. Of the settings, only the version bears on that."""
    from shopsim._importers.catalog_check import check_catalog
    from shopsim._types.config import configure
    from shopsim._world.sources import locate_catalog

    given = read_settings(settings)
    report = check_catalog(locate_catalog(file), configure(given).version)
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
    for key, title in _TITLES.items():
        lines += [f"\n{title}", *(f"  {line}" for line in report[key])] if report.get(key) else []
    return lines


def _needs(category: dict[str, Any]) -> list[str]:
    essentials = [name + " (stocked)" * (name in category["stocked"]) for name in category["essentials"]]
    lines = [f"  Essentials: {', '.join(essentials)}"] * bool(essentials)
    for place, circumstance in enumerate(category["circumstances"]):
        lines.append(f"  Circumstance {circumstance['name']}{' (the use)' * (place == 0)}")
        for value, implies in circumstance["implies"].items():
            follows = "; ".join(f"{name} {' or '.join(values)}" for name, values in implies.items())
            lines.append(f"    {value}: {follows or 'nothing follows'}")
    return lines + ["  Held out: it comes only when the setting categories asks for it."] * category["held_out"]


@catalog.command("export")
def export_catalog(
    out: Annotated[Path, typer.Argument(help="A new .csv, .tsv, .json, .jsonl or .parquet file, or one of those .gz.")],
    catalog: CatalogFile = None,
) -> None:
    """Write a catalog as one table, which --catalog reads back to the same results. It holds the true values."""
    from shopsim._importers.files.writing import TABLES, suffix_of
    from shopsim._importers.products.exported import write_exported
    from shopsim._world.world import load_stock

    suffix_of(out, TABLES)
    stock = load_stock(catalog)
    write_exported(stock, out)
    products = sum(len(product_set.items) for product_set in stock.product_sets)
    typer.echo(f"Wrote {products:,} products to {out}", err=True)
    if not stock.account:
        typer.echo(
            "These are version 0's products. A table cannot hold circumstances or sizes, so for version 1 share the "
            "definitions.",
            err=True,
        )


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
