"""`shopsim.verify`: checking a folder's scores by replay, and a run of the suite against the suite."""

import os
from pathlib import Path
from typing import Any

import pandas as pd

from shopsim._belief.divisions import DIVISIONS, REFERENCE
from shopsim._bench.replay_check import MismatchError, check_by_replay
from shopsim._bench.scores import FORMAT, SCORES, record_of, scores_of
from shopsim._bench.strangers_results import read_json, read_results
from shopsim._bench.suite import SUITE, TRACKS, WORDS, Track, check_secret
from shopsim._results.caveats import flat_settings
from shopsim._results.replay import same_score
from shopsim._results.results import Results
from shopsim._types.config import configure
from shopsim._types.errors import InputError


def verify(folder: str | os.PathLike[str], *, secret: str | None = None) -> pd.DataFrame:
    """Replay every action in a folder that `bench`, `run` or `compare` wrote, and return the scores that they give.

    It builds no agent, and runs nothing that the folder names. It raises a `ValueError` if a score, a setting or the
    list of tasks differs. A run with a `secret` needs the same phrase.
    """
    if not isinstance(folder, str | os.PathLike):
        raise InputError(f"Verify a folder's path, not {folder!r:.80}.")
    check_secret(secret)
    if is_suite(path := Path(folder)):
        return pd.DataFrame(verified_record(path, secret)["scores"])
    if secret is not None:
        raise InputError(f"{path} is no run of the suite, so it has no secret.")
    results = read_results(path)
    _checked(results, path)
    return results.summary()


def is_suite(folder: Path) -> bool:
    return any(os.path.lexists(folder / name) for name in (SCORES, TRACKS[0].name))


def verified_record(folder: Path, secret: str | None = None) -> dict[str, Any]:
    """What a run of the suite stored as its scores, once all of it has been checked."""
    if not os.path.lexists(folder / SCORES):
        raise InputError(f"The run in {folder} has not finished. Give the same command again to resume it.")
    stored = read_json(folder / SCORES)
    if not isinstance(stored, dict) or (stored.get("format"), stored.get("suite")) != (FORMAT, SUITE):
        raise InputError(
            f"{folder / SCORES} is not of {SUITE} in format {FORMAT}. Upgrade shopsim, or run bench again."
        )
    if bool(stored.get("secret")) != (secret is not None):
        raise InputError(
            f"{folder} was played on {'public tasks, so give no' if secret else 'secret tasks, so give its'} secret."
        )
    quick, tracks = bool(stored.get("quick")), {}
    for track in TRACKS:  # All that is quick to check comes before any replay.
        if not (folder / track.name).is_dir():
            raise MismatchError(f"{folder} lacks the track {track.name}.")
        tracks[track.name] = results = read_results(folder / track.name)
        if fault := _departure(results.manifest, track, quick, secret, tracks[TRACKS[0].name].manifest):
            raise MismatchError(f"{folder / track.name}: {fault}.")
    for name, results in tracks.items():
        _checked(results, folder / name)
    record = record_of(scores_of(tracks), quick=quick, is_secret=secret is not None)
    if not _agree(record, stored):
        raise MismatchError(f"{folder / SCORES} has other scores than its episodes give.")
    return record


def _checked(results: Results, folder: Path) -> None:
    try:
        check_by_replay(results)
    except (MismatchError, InputError) as error:
        raise MismatchError(f"{folder}: {error}") from None
    except (ValueError, TypeError, KeyError, RecursionError) as error:  # A stranger's files may hold anything.
        raise MismatchError(
            f"{folder}: its episodes or transcripts are not as shopsim writes them ({error!r:.200})."
        ) from None


def _departure(manifest: dict[str, Any], track: Track, quick: bool, secret: str | None, first: dict[str, Any]) -> str:
    """How a track's manifest departs from the suite, or from that of the `first` track. Empty if it does not."""
    try:
        theirs = flat_settings(configure(manifest["settings"]).model_dump(mode="json"))
    except InputError as error:
        return str(error).rstrip(".")
    for name, value in flat_settings(track.config.model_dump(mode="json")).items():
        if theirs.get(name) != value:
            return f"its {name} is {theirs.get(name)!r:.80}, and the suite's is {value!r}"
    tasks = range(manifest["tasks"]) if isinstance(manifest["tasks"], int) else manifest["tasks"]
    if list(tasks) != list(track.task_numbers(quick, secret)) or manifest["repeats"] != 1:
        return "its tasks are not the suite's" + ", for this secret" * bool(secret)
    if (manifest["fingerprint"], manifest.get("words")) != (track.fingerprint, WORDS):
        return "its catalog or rules are not the suite's"
    if "cells" in manifest or "wrapper" in manifest:
        return "it has a sweep or a wrapper, and the suite has neither"
    if not manifest["agents"] or manifest["agents"] != first["agents"]:
        return "its agents are not those of the other tracks"
    for label, agent in manifest["agents"].items():
        if agent.get("division") not in ([REFERENCE] if agent["uses_hidden_state"] else list(DIVISIONS)):
            return f"{label!r:.80} cannot be in the division {agent.get('division')!r:.80}"
    return ""


def _agree(ours: Any, theirs: Any) -> bool:
    if type(ours) is not type(theirs):
        return False
    if isinstance(ours, dict):
        return ours.keys() == theirs.keys() and all(_agree(ours[name], theirs[name]) for name in ours)
    if isinstance(ours, list):
        return len(ours) == len(theirs) and all(map(_agree, ours, theirs))
    return same_score(ours, theirs) if isinstance(ours, float) else bool(ours == theirs)
