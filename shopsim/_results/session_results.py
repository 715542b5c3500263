"""Gathering the results of sessions, played in any harness, into the parts of `Results`."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, Literal, Self

import pandas as pd
from pydantic import BaseModel, FiniteFloat, ValidationError, model_validator

from shopsim._results.summary import LISTS
from shopsim._results.transcripts import Transcript
from shopsim._types.errors import InputError, describe, first_few

FORMAT = 1
SessionResult = dict[str, Any]
_IN_TRANSCRIPT = ("actions", "text", "error")
_MAY_BE_UNKNOWN = ("reward", "alignment", "gain", "effort_s", "cost_usd")  # JSON has null for their NaN.


class _Visit(BaseModel, defer_build=True):
    """What a visit's record has to hold for its score to be right."""

    task: int
    visit: int
    status: Literal["ok", "agent_error", "simulator_error"]
    reward: FiniteFloat | None
    alignment: FiniteFloat | None
    gain: FiniteFloat | None
    effort_s: FiniteFloat | None
    cost_usd: float | None
    violation: bool
    left: bool
    actions: list[str]
    text: str
    error: str | None

    @model_validator(mode="after")
    def _check_score(self) -> Self:
        if self.status != "simulator_error" and None in (self.reward, self.alignment, self.gain, self.effort_s):
            raise ValueError("Its reward, alignment, gain and effort_s must be numbers")
        return self


class _Result(BaseModel, defer_build=True):
    task: int
    shopsim: str
    fingerprint: str
    words: str
    settings: dict[str, Any]
    visits: list[_Visit]

    @model_validator(mode="after")
    def _check_visits(self) -> Self:
        if [(each.task, each.visit) for each in self.visits] != [
            (self.task, n) for n in range(self.settings.get("visits", 1))
        ]:
            raise ValueError("It must have each visit of its task, in order")
        return self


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
        "words": first["words"],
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
            _Result.model_validate(result, strict=True)
        except ValidationError as error:
            problem = describe(error).splitlines()[0]
            raise InputError(
                f"{label} has something that is not all of what Session.result() returns. {problem}."
            ) from None
    return results


def _require_alike(first: SessionResult, other: SessionResult) -> None:
    differing = [name for name, value in first["settings"].items() if other["settings"].get(name, value) != value]
    if differing or (first["fingerprint"], first["words"]) != (other["fingerprint"], other["words"]):
        what = ", ".join(differing) or "their catalogs, personas or rules"
        raise InputError(f"These sessions differ in {what}. Make results of each kind apart.")
