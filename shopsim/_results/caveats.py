"""What a reader has to know about a table of results, in sentences."""

from collections.abc import Collection, Mapping
from typing import Any

import pandas as pd

from shopsim._results.summary import COUNTED, STARTS
from shopsim._types.config import GROUPS, Config


def changed_settings(settings: Mapping[str, Any], swept: Collection[str] = ()) -> str:
    """A sentence on the settings that differ from their version's defaults, but for the split, which tables name."""
    defaults = flat_settings(Config(version=settings.get("version", 0)).model_dump(mode="json"))
    changed = [
        f"{name}={','.join(value) if isinstance(value, list) else value}"
        for name, value in flat_settings(settings).items()
        if value != defaults.get(name) and name not in ("split", *swept)
    ]
    return f"Settings that differ from the defaults: {'; '.join(changed)}." if changed else ""


def flat_settings(settings: Mapping[str, Any]) -> dict[str, Any]:
    """The settings, with those of a group under names like `costs.topic_s`."""
    flat = {name: value for name, value in settings.items() if name not in GROUPS}
    return flat | {f"{group}.{name}": value for group in GROUPS for name, value in (settings.get(group) or {}).items()}


def caveats(manifest: Mapping[str, Any], episodes: pd.DataFrame, summary: pd.DataFrame) -> list[str]:
    """Sentences on the divisions, failures, dropped tasks and restarts behind one cell's summary."""
    said = []
    divisions = {label: agent.get("division") for label, agent in manifest["agents"].items()}
    if len(set(divisions.values()) - {None, "reference"}) > 1:
        listed = ", ".join(f"{label} ({division})" for label, division in divisions.items())
        said.append(f"This ranks together divisions that are handed different things: {listed}.")
    if crashes := summary["agent_errors"].sum():
        said.append(f"{crashes} of the errors are an agent's own. A visit that it left unfinished is no purchase.")
    if failures := summary["simulator_errors"].sum():
        said.append(
            f"{failures} of the errors are failures of the simulator or a provider. Those tasks are left out for "
            "every agent."
        )
    if unfinished := summary["unfinished"].sum():
        said.append(
            f"The spending cap left {unfinished} episodes unfinished. Those tasks are left out for every agent."
        )
    if (failures or unfinished) and summary[COUNTED].notna().all():
        figures = {agent: (f"{row[COUNTED]:.3f}", f"{row['gain_per_min']:.3f}") for agent, row in summary.iterrows()}
        moved = [
            f"{agent} has {counted}, not {shown}" for agent, (counted, shown) in figures.items() if counted != shown
        ]
        outcome = (
            f"the gain per minute differs: {'; '.join(moved)}. Agents are ranked by that"
            if moved
            else "no score differs"
        )
        said.append(f"With every task counted, and each failure as no purchase, {outcome}.")
    if STARTS in episodes and len(again := episodes[(episodes[STARTS] > 1) & (episodes["visit"] == 0)]):
        counts = ", ".join(
            f"{count} of {agent}" for agent, count in again.groupby("agent", observed=True).size().items()
        )
        said.append(
            f"Some tasks were started again, after a worker or the run ended: {counts}. Their earlier actions stood."
        )
    return said
