"""Rollouts as chat-format JSON Lines, for fine-tuning."""

import json
import os
from collections.abc import Sequence
from pathlib import Path

from shopsim._language.actions.prompts import instructions
from shopsim._results.folders import make_writable_folder
from shopsim._training.rollouts import Rollout
from shopsim._types.config import Config
from shopsim._types.errors import InputError

FORMAT = 1


def claim_file(given: str) -> Path:
    """Fail now, rather than after the work, if a new file cannot be made there."""
    path = Path(given)
    if os.path.lexists(path):
        raise InputError(f"{path} already exists. Choose a new file, or delete that one.")
    try:
        make_writable_folder(path.parent)
    except (OSError, ValueError) as error:
        raise _unwritable(path, error) from None
    return path


def write_chat(path: Path, rollouts: Sequence[Rollout], config: Config, fingerprint: str) -> None:
    system = {"role": "system", "content": instructions(config)}
    try:
        file = path.open("x", encoding="utf-8", newline="\n")
        try:
            with file:
                file.writelines(_line(rollout, system, config.split, fingerprint) for rollout in rollouts)
        except BaseException:
            path.unlink()
            raise
    except OSError as error:
        raise _unwritable(path, error) from None


def _line(rollout: Rollout, system: dict[str, str], split: str, fingerprint: str) -> str:
    messages = [system]
    # The last observation is left out: no action answers it, and trainers expect the assistant to speak last.
    for observation, action in zip(rollout.observations[:-1], rollout.actions, strict=True):
        messages += [{"role": "user", "content": observation}, {"role": "assistant", "content": action}]
    line = {
        "format": FORMAT,
        "fingerprint": fingerprint,
        "split": split,
        "agent": rollout.agent,
        "task": rollout.task,
        "repeat": rollout.repeat,
        "reward": rollout.reward,
        "invalid_actions": rollout.parsed.count(None),
        "messages": messages,
    }
    return json.dumps(line) + "\n"


def _unwritable(path: Path, error: Exception) -> InputError:
    return InputError(f"Cannot write to {path}: {getattr(error, 'strerror', error)}. Choose another file.")
