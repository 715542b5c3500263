"""`shopsim.export`: writing stored results out as training data."""

import os
import warnings
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from shopsim._language.shopper_registry import make_shopper
from shopsim._results.replay import ReplayError, Stored, stored_config
from shopsim._results.results import Results
from shopsim._results.status import OK
from shopsim._training.chat import claim_file, write_chat
from shopsim._training.minari_dataset import claim_dataset, write_dataset
from shopsim._training.rollouts import Rollout, rollout_of
from shopsim._training.trajectories import InexpressibleError, InNumbers, InText, Trajectory
from shopsim._types.errors import InputError, unknown
from shopsim._visit.visit import Context

FORMATS = ("chat", "minari", "minari-text")
_KEY = ["agent", "task", "repeat", "visit"]


def export(
    results: Results | str | os.PathLike[str],
    out: str | os.PathLike[str],
    *,
    format: str = "chat",
    agents: Iterable[str] | str | None = None,
) -> dict[str, int]:
    """Replay the episodes of `results`, or of a results folder, and write them out. Nothing is ever overwritten.

    For `chat`, `out` is a JSON Lines file. For `minari` (the numeric spaces) and `minari-text`, it is a dataset id.
    Returns the number of episodes `exported`, and of those left out for each reason that arose. With several
    visits, an episode here is the environment's: all of one shopper's visits.
    """
    if format not in FORMATS:
        raise InputError(unknown("format", format, FORMATS))
    if not isinstance(out, str | os.PathLike):
        raise InputError(f"out is a file's path or a Minari dataset's id, not {out!r:.80}.")
    if not isinstance(results, Results | str | os.PathLike):
        raise InputError(f"Export what compare returned, or the folder it was saved in, not {results!r:.80}.")
    results, out = results if isinstance(results, Results) else Results.load(results), os.fspath(out)
    if "cells" in results.manifest:
        raise InputError("These results have a sweep. In Python, export one of their cells().")
    labels = _chosen(results, agents)
    path = claim_file(out) if format == "chat" else claim_dataset(out)

    try:
        config = stored_config(results.manifest)
    except InputError as error:
        raise InputError(f"Cannot rebuild the world that these results were played in. {error}") from None
    rollouts, left_out = _replay(results, labels, Context.of(config, make_shopper(config.shopper)))
    if format == "chat":
        write_chat(path, rollouts, config, results.manifest["fingerprint"])
    else:
        form = InNumbers(config) if format == "minari" else InText(config)
        trajectories = _express(rollouts, form)
        left_out += Counter(inexpressible=len(rollouts) - len(trajectories))
        rollouts = [each.rollout for each in trajectories]
        write_dataset(out, trajectories, form, results.manifest)

    if left_out:
        _warn(f"Left out {left_out.total()} of {left_out.total() + len(rollouts)} episodes: {_listed(left_out)}.")
    if format != "minari" and (reworded := sum(each.reworded for each in rollouts)):
        _warn(f"{reworded} episodes replayed to the same reward, but not in the words that the agent saw.")
    if config.split == "test":
        _warn("These tasks are from the test split. For data to train on, run compare with split=train.")
    return {"exported": len(rollouts), **left_out}


def _chosen(results: Results, agents: Iterable[str] | str | None) -> list[str]:
    known = results.manifest["agents"]
    given = known if agents is None else agents
    labels = [given] if isinstance(given, str) or not isinstance(given, Iterable) else list(given)
    if not labels:
        raise InputError(f"agents is empty. Choose from: {', '.join(known)}.")
    for label in labels:
        if not isinstance(label, str) or label not in known:
            raise InputError(unknown("agent", label, known))
    if references := [label for label in labels if known[label]["uses_hidden_state"]]:
        others = [label for label in known if not known[label]["uses_hidden_state"]]
        remedy = f"Name the agents to export, from: {', '.join(others)}" if others else "Run compare with an agent"
        raise InputError(f"The references use hidden state and take no actions: {', '.join(references)}. {remedy}.")
    return labels


def _replay(results: Results, labels: Sequence[str], context: Context) -> tuple[list[Rollout], Counter[str]]:
    """Replay the shoppers whose visits all finished, and count the others by the status of their first failure."""
    episodes = results.episodes[results.episodes["agent"].isin(labels)]
    statuses = episodes["status"].mask(episodes["reason"] == "truncated", "truncated")
    failures = statuses.where(statuses != OK).groupby([episodes[name] for name in _KEY[:-1]], sort=False)
    finished, left_out = episodes[failures.transform("count") == 0], Counter(failures.first().dropna())
    if finished.empty:
        raise InputError(f"No episode finished, so there is nothing to export: {_listed(left_out) or 'none were run'}.")
    transcripts = {tuple(map(each.get, _KEY)): each for each in results.transcripts if isinstance(each, dict)}
    shoppers: dict[tuple[Any, ...], list[Stored]] = {}
    for row in finished.to_dict("records"):
        if (key := tuple(map(row.get, _KEY))) not in transcripts:
            raise InputError(f"Task {row['task']} of {row['agent']} has no transcript. Restore the results.")
        shoppers.setdefault(key[:-1], []).append((row, transcripts[key]))
    try:
        return [rollout_of(context, stored) for stored in shoppers.values()], left_out
    except ReplayError as error:
        raise InputError(
            f"{error} Either the results were edited, or their shopper no longer understands questions as it did. "
            "Nothing was exported."
        ) from None


def _express(rollouts: Sequence[Rollout], form: InNumbers | InText) -> list[Trajectory]:
    trajectories, first = [], ""
    for rollout in rollouts:
        try:
            trajectories.append(form.express(rollout))
        except InexpressibleError as error:
            first = first or f"In task {rollout.task} of {rollout.agent}, {error}."
    remedy = f"The format {'minari-text' if isinstance(form, InNumbers) else 'chat'} takes such episodes."
    if not trajectories:
        raise InputError(f"No episode can be expressed in {form.env_id}. {first} {remedy}")
    if first:
        warnings.warn(f"Not every episode can be expressed in {form.env_id}. {first} {remedy}", stacklevel=3)
    return trajectories


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{count} {reason}" for reason, count in counts.items())


def _warn(message: str) -> None:
    warnings.warn(message, stacklevel=3)
