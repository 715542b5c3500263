"""`shopsim test-judge`."""

from typing import Annotated, Any

import typer

from shopsim._cli.options import CatalogFile, Json, MaxCost, Settings, mention_latest_version, read_settings
from shopsim._cli.output import fail, output_to_stderr, print_report

_JUDGE_HELP = "offline, \"generic(model='...')\", \"structured(model='...')\", module:Class or file.py:Class."
_NOTES = {
    "judge_error": "The judge failed on {} responses. Each counts as a miss or a false alarm.",
    "provider_error": "The provider failed on {} responses. They are not scored.",
    "unfinished": "The spending cap left {} responses unjudged. They are not scored. With a cache, a rerun resumes.",
}


def test_judge(
    judge: Annotated[str, typer.Argument(help=_JUDGE_HELP)] = "offline",
    tasks: Annotated[int, typer.Option(min=1, help="How many shoppers. Each gives a good response and a bad.")] = 400,
    wordings: Annotated[list[str] | None, typer.Option(help="own or held_out. By default, both.")] = None,
    settings: Settings = None,
    catalog: CatalogFile = None,
    concurrency: Annotated[int, typer.Option(min=1, help="Responses at once, for language models.")] = 1,
    max_cost_usd: MaxCost = None,
    as_json: Json = False,
) -> None:
    """Score a judge of responses on good ones, and on copies with one planted defect."""
    from shopsim._audits.judges.scoring import score_judge

    with output_to_stderr():
        given = read_settings(settings, catalog)
        report = score_judge(judge, tasks, wordings or ("own", "held_out"), given, concurrency, max_cost_usd)
    print_report(report, _print, as_json)
    mention_latest_version(given)
    if not report["counts"]["judged"]:
        fail("No response was judged.")


def _print(report: dict[str, Any]) -> None:
    from shopsim._audits.judges.scoring import METRICS
    from shopsim._cli.table_parts import figure_cell, print_table, print_tally

    rows = [
        (name, group["planted"], str(group["pairs"]), *(figure_cell(group[metric]) for metric in METRICS))
        for name, groups in report["wordings"].items()
        for group in groups
    ]
    print_table(("pairs", *METRICS), rows, ("wordings", "planted"), tight=False)
    print(
        f"\n{report['judge']} on the {report['split']} split, with 95% intervals. Version {report.get('version', 0)}."
    )
    print("family, location and both go by the first defect that it names. false_alarms is of the good responses.")
    print_tally(report, _NOTES, quote=repr)
