"""Playing results again from their actions alone, and finding where they differ from what was stored."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import product, zip_longest
from typing import Any

import pandas as pd

from shopsim._language.shopper import RulesShopper
from shopsim._llm.meter import Meter
from shopsim._results.fingerprint import fingerprint, words_digest
from shopsim._results.replay import same_score, stored_config, unplayed_visits
from shopsim._results.results import Results
from shopsim._results.status import AGENT_ERROR, OK, SIMULATOR_ERROR, UNFINISHED
from shopsim._results.summary import DROPPED, LISTS, MEASURES, STARTS, USAGE
from shopsim._runner.agent_session import AgentSession
from shopsim._runner.play import play
from shopsim._runner.references import Browse, Oracle, Reference
from shopsim._runner.rows import Row, abandoned, episode_row, if_counted, no_score
from shopsim._visit.transcript import transcript
from shopsim._visit.visit import Context
from shopsim._world.world import load_world

_KEY = ("agent", "task", "repeat", "visit")
_REFERENCES: dict[str, type[Reference]] = {"oracle": Oracle, "browse": Browse}
_NOT_REPLAYED = {STARTS, *USAGE} - {"invalid_actions"}


class MismatchError(ValueError):
    """Results are not what their own actions, or the suite, give."""


def check_by_replay(results: Results) -> None:
    """Raise `MismatchError` at the first thing that differs. No agent is built."""
    if len(results.episodes) != len(results.transcripts):
        raise MismatchError(f"It has {len(results.episodes)} episodes, but {len(results.transcripts)} transcripts.")
    if missing := [
        name for name in (*_KEY, "status", *["cell"] * ("cells" in results.manifest)) if name not in results.episodes
    ]:
        raise MismatchError(f"Its episodes have no column {missing[0]}.")
    cells, fingerprint_now = [cell for _, cell in results.cells()], cache(fingerprint)
    if sum(len(cell.episodes) for cell in cells) != len(results.episodes):
        raise MismatchError("Some of its episodes are in no cell.")
    for cell in cells:
        config = stored_config(cell.manifest, fingerprint_now)
        context = Context.of(config, RulesShopper(), load_world(config, quiet=True))
        if cell.manifest.get("words") not in (None, words_digest(context.world.catalog)):
            raise MismatchError("The catalog's words are not those that it was played with.")
        _check_tasks(cell, config.visits)
        stored = zip(cell.episodes.to_dict("records"), cell.transcripts, strict=True)
        for visits in zip(*[stored] * config.visits, strict=True):
            _check_shopper(context, cell.manifest, visits)


def _check_tasks(cell: Results, visits: int) -> None:
    """Check that there is one episode, in order, for each agent, repeat, task and visit that the manifest lists."""
    manifest, found = cell.manifest, list(cell.episodes[list(_KEY)].itertuples(index=False, name=None))
    tasks = range(manifest["tasks"]) if isinstance(manifest["tasks"], int) else manifest["tasks"]
    if len(set(tasks)) < len(tasks) or not all(0 <= task < 2**63 for task in tasks):
        raise MismatchError("Its manifest lists a task twice, or one that cannot be.")
    agents = dict.fromkeys([*(key[0] for key in found if key[0] in manifest["agents"]), *manifest["agents"]])
    expected: Any = ((a, t, r, v) for a, r, t, v in product(agents, range(manifest["repeats"]), tasks, range(visits)))
    if all(agent["given"] == "Session" for agent in manifest["agents"].values()):  # A harness repeats as it likes.
        counts = cell.episodes.groupby(["agent", "task"]).size().to_dict()
        shoppers = ((a, t, range(max(counts.get((a, t), 0) // visits, 1))) for a, t in product(agents, tasks))
        expected = ((a, t, r, v) for a, t, repeats in shoppers for r, v in product(repeats, range(visits)))
    for ours, theirs in zip_longest(expected, found):
        if ours != theirs:
            fault = f"{_named(ours)} is missing, or out of place" if ours else f"{_named(theirs)} is one too many"
            raise MismatchError(f"Its episodes are not those that its manifest lists: {fault}.")


def _named(key: Sequence[Any]) -> str:
    agent, task, repeat, visit = key
    return (
        f"task {task} of {agent!r:.80}" + f", repeat {repeat}" * bool(repeat) + f", visit index {visit}" * bool(visit)
    )


def _check_shopper(context: Context, manifest: Mapping[str, Any], visits: Sequence[tuple[Any, Any]]) -> None:
    first = visits[0][0]
    agent, session = manifest["agents"][first["agent"]], AgentSession(context)
    for row, saved in visits:
        if not isinstance(saved, dict) or any(saved.get(name) != row[name] for name in _KEY):
            raise _mismatch(row, "its transcript is another episode's")
    if agent["uses_hidden_state"]:
        if (reference := _REFERENCES.get(agent["given"].strip().removesuffix("()"))) is None:
            raise _mismatch(first, "it claims to be a reference, and is neither oracle nor browse")
        replayed: Any = (
            (each.row, each.text) for each in play(reference(), session, int(first["task"]), first["repeat"])
        )
    else:
        replayed = _replayed(session, visits, is_wrapped="wrapper" in manifest)
    for (row, saved), (ours, text) in zip(visits, replayed, strict=True):
        _check_row(ours, row, saved)
        # An invalid object is stored as an empty action, so the words of its error cannot be made again.
        if _spoken(text, saved) != _spoken(str(saved.get("text") or text * (not saved.get("actions"))), saved):
            raise _mismatch(row, "its actions give another conversation than the one that is stored")


def _spoken(text: str, saved: Mapping[str, Any]) -> list[str]:
    is_whole = "" not in (saved.get("actions") or ())
    return [line for line in text.splitlines() if is_whole or line.startswith("Shopper: ")]


def _replayed(
    session: AgentSession, visits: Sequence[tuple[Any, Any]], *, is_wrapped: bool
) -> Iterator[tuple[Row, str]]:
    """The row and the transcript that each visit's actions give."""
    context, task = session.context, int(visits[0][0]["task"])
    starts, is_cut_off = cache(lambda: list(unplayed_visits(context, task))), False
    for number, (row, saved) in enumerate(visits):
        actions, status, key = saved.get("actions"), row["status"], {"task": task, "visit": number}
        if not isinstance(actions, list) or not all(isinstance(action, str) for action in actions):
            raise _mismatch(row, "its actions are not a list of strings")
        is_dropped = status in (SIMULATOR_ERROR, UNFINISHED)
        if is_cut_off and (actions or not is_dropped):
            raise _mismatch(row, "it follows a visit that has no score")
        if is_cut_off:
            yield key | {"reward": None, **no_score(status), **if_counted(starts()[number])}, ""
            continue
        visit = session.open_visit(task, number)
        for action in actions:
            if visit.over:
                raise _mismatch(row, "the visit ends before its actions do")
            visit.step(action)
        if visit.over and status in (OK, AGENT_ERROR):
            outcome = visit.outcome()
        elif status == AGENT_ERROR:
            outcome = abandoned(visit, str(row.get("reason")))
        elif status == OK and is_wrapped:
            outcome = abandoned(visit, "truncated") | {"left": True}
        elif is_dropped and not visit.over:
            outcome, is_cut_off = no_score(status) | if_counted(visit), True
        else:
            raise _mismatch(
                row, f"its status is {status!r:.40}, but its actions {'end' if visit.over else 'do not end'} the visit"
            )
        yield episode_row(context, key, status, outcome, visit, Meter(), Meter()), transcript(visit)


def _check_row(ours: Row, row: Mapping[str, Any], saved: Mapping[str, Any]) -> None:
    for name in {**ours, **dict.fromkeys((*MEASURES, *DROPPED))}:
        if name in _NOT_REPLAYED or (name in DROPPED and name not in row):  # Older results lack those.
            continue
        replayed, stored = ours.get(name), saved.get(name) if name in LISTS else row.get(name)
        if not _is_same(replayed, stored):
            raise _mismatch(row, f"its {name} is {replayed!r:.80}, where {stored!r:.80} is stored")


def _is_same(replayed: Any, stored: Any) -> bool:
    if isinstance(replayed, list | tuple) or isinstance(stored, list):
        return list(replayed or ()) == (stored or [])
    if pd.isna(replayed) or pd.isna(stored):
        return bool(pd.isna(replayed) and pd.isna(stored))
    return (
        same_score(replayed, stored)
        if isinstance(replayed, float) and isinstance(stored, float)
        else bool(replayed == stored)
    )


def _mismatch(row: Mapping[str, Any], how: str) -> MismatchError:
    named = _named([row[name] for name in _KEY])
    return MismatchError(f"{named[0].upper()}{named[1:]} does not replay: {how}.")
