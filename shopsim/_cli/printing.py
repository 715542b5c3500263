"""Tables and reports for the terminal."""

import math
from typing import Any

from shopsim._audits.validity.checks import checks_for
from shopsim._audits.validity.trial import Trial
from shopsim._cli.table_parts import print_table
from shopsim._results.caveats import caveats, changed_settings
from shopsim._results.results import Results
from shopsim._results.statistics import Estimate
from shopsim._results.summary import COUNTED, REPORTED
from shopsim._types.config import configure

_JSON_FIGURES = ("alignment", "gain", "effort_s", "gain_per_min")
_HEADERS = ("gain/min", "95% interval", "gain", "alignment", "effort s", "return", "violation", "left", "errors")


def _number(value: float) -> float | None:
    return None if math.isnan(value) else float(value)


def json_summary(results: Results) -> dict[str, Any]:
    agents = [
        {
            "agent": agent,
            "episodes": int(row["episodes"]),
            **{name: _number(row[name]) for name in _JSON_FIGURES},
            "gain_per_min_ci": [_number(row["gain_per_min_low"]), _number(row["gain_per_min_high"])],
            **{name: _number(row[name]) for name in ("reward", "violation_rate", "left_rate")},
            "errors": int(row["agent_errors"] + row["simulator_errors"]),
            **({COUNTED: _number(row[COUNTED])} if results.episodes["reward"].isna().any() else {}),
            **{name: _number(row[name]) for names in REPORTED.values() for name in names if name in row},
        }
        for agent, row in results.summary().iterrows()
    ]
    return {"agents": agents, "manifest": results.manifest}


def print_cells(results: Results) -> None:
    if question := results.manifest.get("question"):
        print(question, end="\n\n")
    for values, cell in results.cells():
        if values:
            print(", ".join(f"{key} = {value}" for key, value in values.items()))
        print_summary(cell)
        print()


def print_summary(results: Results) -> None:
    summary, manifest = results.summary(), results.manifest
    rows, has_dropped = [], results.episodes["reward"].isna().any()
    for agent, row in summary.iterrows():
        cells = (
            f"{agent}{' *' * row['uses_hidden_state']}",
            f"{row['gain_per_min']:.3f}",
            f"[{row['gain_per_min_low']:.3f}, {row['gain_per_min_high']:.3f}]",
            f"{row['gain']:.3f}",
            f"{row['alignment']:.3f}",
            f"{row['effort_s']:.1f}",
            f"{row['reward']:.3f}",
            f"{row['violation_rate']:.1%}",
            f"{row['left_rate']:.1%}",
            str(row["agent_errors"] + row["simulator_errors"]),
        )
        rows.append((*cells, f"{row[COUNTED]:.3f}") if has_dropped else cells)
    print_table((*_HEADERS, "gain/min, all tasks") if has_dropped else _HEADERS, rows)
    tasks = summary["episodes"].max() // manifest["repeats"] // manifest["settings"].get("visits", 1)
    print(
        f"\n{tasks} tasks of the {manifest['settings']['split']} split. "
        f"Agents with negative gain are ranked by return. Version {results._version}."
    )
    if summary["uses_hidden_state"].any():
        print("* A reference that uses hidden state.")
    for sentence in filter(
        None, (changed_settings(manifest["settings"]), *caveats(manifest, results.episodes, summary))
    ):
        print(sentence)
    for title, columns in REPORTED.items():
        found = summary[[name for name in columns if name in summary]].dropna(how="all")
        if len(found):
            print(f"\n{title}")
            means = [(str(agent), *(f"{value:.3f}" for value in row)) for agent, row in found.iterrows()]
            print_table([name.replace("_", " ") for name in found.columns], means)
    if (summary["agent_tokens"] + summary["shopper_tokens"]).any():
        print()
        headers = ("agent tokens", "shopper tokens", "cost", "shopper's replies", "tried again", "replaced by template")
        print_table(headers, [_usage(str(agent), row) for agent, row in summary.iterrows()])


def _usage(agent: str, row: Any) -> tuple[str, ...]:
    cost = "unknown" if math.isnan(row["cost_usd"]) else f"${row['cost_usd']:.4f}"
    shares = (f"{row[name] / max(row['llm_replies'], 1):.0%}" for name in ("retried_replies", "replaced_replies"))
    return agent, f"{row['agent_tokens']:,}", f"{row['shopper_tokens']:,}", cost, str(row["llm_replies"]), *shares


def print_audit(report: dict[str, Any]) -> None:
    understanding, replies, scores = report["understanding"], report["replies"], report["scores"]
    print(f"Audit of {report['shopper']}, on version {report['version']}\n")
    heading = "Understanding, on {questions} model-labelled questions ({failed} failed to get an answer)"
    print(heading.format(**understanding))
    print("  exactly right: {exact}, missed a topic: {missed}, added one: {added}\n".format(**understanding))
    if role := report.get("role"):
        print("Keeping to the role card, on {replies} replies".format(**role))
        print("  topics given away unasked: {unasked} (the rules: {unasked_by_the_rules})".format(**role))
        print("  replies that contradict the card, as the built-in reader reads them: {contradictions}".format(**role))
    else:
        print("Faithfulness, on {heard} replies, by the built-in checker".format(**replies))
        print("  faithful as the agent heard them: {faithful}".format(**replies))
        if replies["by_model"]:
            print("  of {by_model} worded by a model, tried again: {retried}, replaced: {replaced}".format(**replies))
    if realism := report.get("realism"):
        print("\nRealism, on {simulated_turns:,} simulated and {real_turns:,} real turns".format(**realism))
        measures = [
            (name.replace("_", " "), *("" if each is None else f"{each:.2f}" for each in row.values()))
            for name, row in realism["measures"].items()
        ]
        print_table(("simulated", "real", "likeness"), measures, ("measure",))
    print(
        f"\nReturn against the rules shopper, on {scores['tasks']} tasks, with free-text questions "
        "and no facts revealed. Ranks are by gain per minute, as in compare."
    )
    rows = [
        (
            row["agent"],
            f"{row['rules']:.3f}",
            f"{row['audited']:.3f}",
            str(Estimate(*row["difference"])),
            *map(str, row["ranks"]),
        )
        for row in scores["agents"]
    ]
    print_table(("rules", "audited", "difference", "rank, rules", "rank, audited"), rows)
    print(f"\n{scores['swapped_pairs']} of {scores['pairs']} pairs of agents change order.")


def print_checks(trial: Trial) -> bool:
    """Run the checks, printing each finding as it comes. Returns whether all passed."""
    print(f"{trial.tasks} tasks of the {trial.settings['split']} split. Brackets are paired 95% intervals.", end=" ")
    print(f"Version {configure(trial.settings).version}.")
    checks, failed = checks_for(trial.config), []
    for number, check in enumerate(checks, 1):
        print(f"\n{number}. {check.__doc__}", flush=True)
        for finding in check(trial):
            print(f"   {'pass' if finding.holds else 'FAIL'}  {finding.claim}: {finding.figure}", flush=True)
            failed += [number] * (not finding.holds and number not in failed)
    print(f"\nFailed: {', '.join(map(str, failed))}." if failed else f"\nAll {len(checks)} checks pass.")
    return not failed
