"""What a study's records say of the simulator: its costs, its ranking of the agents, and its judge."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from itertools import combinations
from pathlib import Path
from statistics import fmean
from typing import Any

from shopsim._audits.judges.scoring import make_judge
from shopsim._llm.failures import redact
from shopsim._results.fingerprint import fingerprint
from shopsim._runner.compare import compare
from shopsim._study.fitting import FEWEST, LONGEST_TURN_S, figure, fit_costs, fit_noise, ratio
from shopsim._study.store import Row, Store
from shopsim._types.config import Config, configure
from shopsim._types.errors import InputError
from shopsim._visit.responses import FAMILIES

_COMPARED = ("alignment", "effort_s", "reward")


def calibrate(path: Path, judge: str) -> dict[str, Any]:
    with closing(Store(path)) as store:
        design, conversations = store.design, store.rows("SELECT * FROM conversations ORDER BY id")
        turns = store.rows(
            "SELECT turns.*, participant FROM turns JOIN conversations ON id = conversation "
            "WHERE seconds IS NOT NULL ORDER BY conversation, number"
        )
    config, notes = configure(design["settings"]), []
    # The last look comes with a response to read, for which the simulator has no cost.
    answered = [turn for turn in turns if turn["counts"] and turn["kind"] != "recommend"]
    timed = [turn for turn in answered if turn["seconds"] <= LONGEST_TURN_S]
    if not (costs := fit_costs(timed, config.costs)):
        raise InputError(f"{path} has {len(timed)} timed turns, and a cost needs {FEWEST} of its kind. Collect more.")
    if len(timed) < len(answered):
        notes.append(
            f"{len(answered) - len(timed)} turns took over {LONGEST_TURN_S} s, and were left out of the costs."
        )
    noise = fit_noise(answered, config.answer_noise)
    settings: Row = {"version": config.version} if config.version else {}
    settings |= {"costs": {name: round(each["value"], 2) for name, each in costs.items()}}
    settings |= {"answer_noise": round(noise["value"], 3)} if noise else {}

    effort_s = Counter[int]()
    for turn in turns:
        effort_s[turn["conversation"]] += min(turn["seconds"], LONGEST_TURN_S)
    ended = [row | {"effort_s": effort_s[row["id"]]} for row in conversations if row["ending"]]
    if len(ended) < len(conversations):
        notes.append(f"{len(conversations) - len(ended)} conversations are unfinished. Only their turns count.")
    if crashes := sum(row["ending"] == "agent_error" for row in ended):
        notes.append(f"In {crashes} conversations the agent failed, which scores as no purchase.")
    agents = _agents(ended, design, configure(settings, config), notes)
    return {
        "format": 1,
        "version": config.version,
        "participants": len({row["participant"] for row in conversations}),
        "conversations": len(ended),
        "turns": len(turns),
        "settings": settings,
        "costs": costs,
        "answer_noise": noise,
        "agents": agents,
        **_order(agents),
        "judge": _judge(judge, [row for row in ended if row["judged_case"] and row["satisfaction"]], notes),
        "notes": notes,
    }


def _mean(rows: Sequence[Row], values: Sequence[float]) -> Row | None:
    return figure(ratio(rows, [(value, 1) for value in values]), len(rows)) if rows else None


def _agents(ended: list[Row], design: Row, fitted: Config, notes: list[str]) -> list[Row]:
    """Sum up each agent's ratings, and compare its scores with people to those with the fitted simulator.

    The comparison is on the tasks of its role cards.
    """
    found = []
    for agent in design["agents"]:
        own = [row for row in ended if row["agent"] == agent]
        rated, cards = [row for row in own if row["satisfaction"]], [row for row in own if row["mode"] == "card"]
        summary = {name: _mean(rated, [row[name] for row in rated]) for name in ("satisfaction", "ease")}
        complaints = dict(Counter(kind for row in rated for kind in row["complaints"]))
        found.append({"agent": agent, "conversations": len(own), **summary, "complaints": complaints})
        try:
            simulated = _simulated(agent, [row["task"] for row in cards], design, fitted) if cards else {}
        except InputError as error:
            notes.append(f"{agent} could not be simulated: {error}")
            continue
        cards = [
            row | {"reward": row["alignment"] - fitted.effort_price * row["effort_s"] / 60}
            for row in cards
            if row["task"] in simulated
        ]
        for name in _COMPARED if cards else ():
            pairs = [(row[name], simulated[row["task"]][name]) for row in cards]
            people, simulator = (round(fmean(side), 4) for side in zip(*pairs, strict=True))
            difference = _mean(cards, [a - b for a, b in pairs])
            found[-1][name] = {"people": people, "simulator": simulator, "difference": difference}
    return found


def _simulated(agent: str, tasks: list[int], design: Row, fitted: Config) -> dict[Any, Any]:
    if fingerprint(fitted) != design["fingerprint"]:
        raise InputError("The catalog, the personas or the rules have changed since the study.")
    episodes = compare([agent], tasks, progress=False, **fitted.model_dump()).episodes
    return episodes.dropna(subset="reward").set_index("task")[list(_COMPARED)].to_dict("index")


def _order(agents: list[Row]) -> Row:
    """Count the pairs of agents, and those that people and the simulator order differently by return."""
    pairs = list(combinations([agent["reward"] for agent in agents if "reward" in agent], 2))
    swapped = sum((a["people"] > b["people"]) != (a["simulator"] > b["simulator"]) for a, b in pairs)
    return {"pairs": len(pairs), "swapped_pairs": swapped}


def _judge(spec: str, rows: list[Row], notes: list[str]) -> Row:
    """Score a judge's verdicts against people's complaints, beside always giving the majority's answer.

    The majority is that of these very records, which flatters it.
    """
    judging, judged = make_judge(spec), []
    for row in rows:
        try:
            defects = judging(row["judged_case"]) if judging else row["defects"]
            judged.append(row | {"families": {defect["family"] for defect in defects}})
        except Exception as error:
            notes.append(f"The judge failed on conversation {row['id']}: {redact(repr(error)):.200}")
    kinds = {}
    for kind, families in {**{family: {family} for family in FAMILIES}, "any": set(FAMILIES)}.items() if judged else ():
        said = [not families.isdisjoint(row["complaints"]) for row in judged]
        right = [each != families.isdisjoint(row["families"]) for each, row in zip(said, judged, strict=True)]
        usual = [each == (2 * sum(said) > len(said)) for each in said]
        lead = ratio(judged, [(a - b, 1) for a, b in zip(right, usual, strict=True)])
        accuracies = {"judge": round(fmean(right), 4), "majority": round(fmean(usual), 4)}
        kinds[kind] = {
            "complaints": sum(said),
            **accuracies,
            "lead": figure(lead, len(said)),
            "is_better": lead.low > 0,
        }
    return {"name": spec, "conversations": len(judged), "kinds": kinds}
