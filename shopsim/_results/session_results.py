"""Gathering the results of sessions, played in any harness, into the parts of `Results`."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

import pandas as pd

from shopsim._results.summary import LISTS
from shopsim._results.transcripts import Transcript
from shopsim._types.errors import InputError, first_few

FORMAT = 1
SessionResult = dict[str, Any]
_IN_TRANSCRIPT = ("actions", "text", "error")
_MAY_BE_UNKNOWN = ("reward", "alignment", "gain", "effort_s", "cost_usd")  # JSON has null for their NaN.


def gather(given: Mapping[str, Iterable[SessionResult]]) -> tuple[pd.DataFrame, dict[str, Any], list[Transcript]]:
    """The episodes, the manifest and the transcripts of each agent's sessions."""
    if not isinstance(given, Mapping) or not given or not all(isinstance(label, str) and label for label in given):
        raise InputError("Give the sessions' results under each agent's label, like {'mine': [session.result()]}.")
    results = {label: _checked(label, own) for label, own in given.items()}
    first = next(iter(results.values()))[0]
    plays = {label: Counter(each["task"] for each in own) for label, own in results.items()}
    tasks = sorted(set().union(*plays.values()))
    rows, transcripts = [], []
    for label, own in results.items():
        if missing := [task for task in tasks if task not in plays[label]]:
            raise InputError(f"{label} lacks the tasks {first_few(missing)}. One table needs the same tasks for all.")
        repeats: Counter[int] = Counter()
        for result in sorted(own, key=lambda each: each["task"]):
            _require_alike(first, result)
            for visit in result["visits"]:
                key = {"agent": label, "task": visit["task"], "repeat": repeats[visit["task"]], "visit": visit["visit"]}
                apart = [*_IN_TRANSCRIPT, *(name for name in LISTS if visit.get(name))]
                rows.append(key | {name: value for name, value in visit.items() if name not in (*apart, *LISTS)})
                transcripts.append(key | {name: visit[name] for name in apart})
            repeats[result["task"]] += 1
    manifest = {
        "version": first["shopsim"],
        "fingerprint": first["fingerprint"],
        "settings": first["settings"],
        "agents": {label: {"given": "Session", "arguments": {}, "uses_hidden_state": False} for label in results},
        "tasks": len(tasks) if tasks == list(range(len(tasks))) else tasks,
        "repeats": max(max(counts.values()) for counts in plays.values()),
    }
    return pd.DataFrame(rows).astype(dict.fromkeys(_MAY_BE_UNKNOWN, float)), manifest, transcripts


def _checked(label: str, given: Iterable[SessionResult]) -> list[SessionResult]:
    results = list(given) if isinstance(given, Iterable) else []
    if not results:
        raise InputError(f"{label} has no sessions. Give a list of what Session.result() returned.")
    for result in results:
        if isinstance(result, Mapping) and result.get("format", FORMAT) != FORMAT:
            raise InputError(f"{label} has a session of format {result['format']}. Upgrade shopsim to read it.")
        try:
            result["task"], result["shopsim"], result["fingerprint"]
            is_whole = len(result["visits"]) == result["settings"]["visits"] and all(
                {"task", "visit", "status", *_IN_TRANSCRIPT, *_MAY_BE_UNKNOWN} <= set(each) for each in result["visits"]
            )
        except (TypeError, KeyError):
            is_whole = False
        if not is_whole:
            raise InputError(f"{label} has {result!r:.80}, which is not all of what Session.result() returns.")
    return results


def _require_alike(first: SessionResult, other: SessionResult) -> None:
    differing = [name for name, value in first["settings"].items() if other["settings"].get(name, value) != value]
    if differing or first["fingerprint"] != other["fingerprint"]:
        what = ", ".join(differing) or "their catalogs, personas or rules"
        raise InputError(f"These sessions differ in {what}. Make results of each kind apart.")
