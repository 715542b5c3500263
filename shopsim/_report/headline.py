"""The sentence that opens the report: who leads, and whether that is more than chance."""

from collections import Counter
from typing import NamedTuple

import pandas as pd

from shopsim._report.findings import Findings
from shopsim._results.frontier import short_label
from shopsim._types.errors import first_few


class _Lead(NamedTuple):
    agent: str
    rivals: list[str]  # The other agents, best first. References are none.
    level: list[str]  # Those of them that it is not significantly above.
    metric: str  # What the cell's agents are ranked by.


def _lead(findings: Findings, place: int) -> _Lead | None:
    summary = findings.cells[place].summary
    agents = list(summary.index[~summary["uses_hidden_state"] & summary["gain"].notna()])
    if not agents:
        return None
    first, metric = agents[0], "gain_per_min" if summary["gain"][agents[0]] >= 0 else "reward"
    tested: pd.DataFrame = findings.differences.query("cell == @place == baseline_cell and metric == @metric")
    beaten = set(tested.loc[(tested["agent"] == first) & (tested["low"] > 0), "baseline"])
    return _Lead(first, agents[1:], [agent for agent in agents[1:] if agent not in beaten], metric)


def headline(findings: Findings) -> str:
    leads = [lead for place in range(len(findings.cells)) if (lead := _lead(findings, place))]
    if not leads:
        return "No agent has a score."
    name, lead = short_label(leads[0].agent), leads[0]
    if findings.swept and lead.rivals:
        led, clearly = Counter(each.agent for each in leads), Counter(each.agent for each in leads if not each.level)
        parts = (
            f"{short_label(agent)} leads in {count} of the {len(findings.cells)} cells, and is significantly above "
            f"every other agent in {clearly[agent] or 'none'} of them."
            for agent, count in led.most_common()
        )
        return " ".join(parts)
    figures = [cell.summary["gain_per_min"][lead.agent] for cell in findings.cells]
    span = " to ".join(dict.fromkeys(f"{each:z.3f}" for each in (min(figures), max(figures))))
    if not lead.rivals:
        return f"{name} is the only agent, with a gain per minute of {span}."
    opening = f"{name} leads{', by return,' * (lead.metric == 'reward') or ','} with a gain per minute of {span}."
    if lead.level:
        return f"{opening} Its lead over {first_few(list(map(short_label, lead.level)))} is not significant."
    return f"{opening} Its lead over every other agent is significant."
