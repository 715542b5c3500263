"""Telling whether a folder holds the run that is being asked for."""

import json
import os
from pathlib import Path
from typing import Any

from shopsim._results.folders import JOURNAL, MANIFEST, RESULT_FILES
from shopsim._types.config import configure
from shopsim._types.errors import InputError


def _identity(manifest: dict[str, Any], other: dict[str, Any]) -> dict[str, Any]:
    """Return the parts of `manifest` that must equal those of `other` for the two to be of one run.

    The fingerprint covers the rules, so another release may go on with the run. A setting that only the newer release
    has takes its default, and an agent's argument that only one of them records is ignored.
    """
    identity = {name: value for name, value in manifest.items() if name != "version"}
    if "words" not in other:  # Runs from before it was recorded.
        identity.pop("words", None)
    identity["settings"] = configure(manifest["settings"]).model_dump(mode="json")
    identity["agents"] = {}
    for label, agent in manifest["agents"].items():
        theirs = other["agents"].get(label, agent)["arguments"]
        shared = {name: value for name, value in agent["arguments"].items() if name in theirs}
        identity["agents"][label] = agent | {"arguments": shared}
    if "cells" in manifest:
        identity["cells"] = [_identity(cell, other) for cell in manifest["cells"]]
    return {name: json.dumps(value) for name, value in identity.items()}


def require_same(folder: Path, found: dict[str, Any], manifest: dict[str, Any]) -> None:
    theirs, ours = _identity(found, manifest), _identity(manifest, found)
    was, now = (each["settings"].get("version", 0) for each in (found, manifest))
    if was != now:
        raise InputError(f"{folder} holds a run of version {was}, and this is of version {now}. Choose a new folder.")
    edited = [
        path
        for path, digest in manifest.get("sources", {}).items()
        if found.get("sources", {}).get(path, digest) != digest
    ]
    if edited:
        raise InputError(f"{folder} holds a run from before {edited[0]} was edited. Choose a new folder.")
    if theirs.get("words") != ours.get("words") and found["fingerprint"] == manifest["fingerprint"]:
        raise InputError(f"{folder} holds a run from before the catalog's words were edited. Choose a new folder.")
    if differing := [name for name in {**theirs, **ours} if theirs.get(name) != ours.get(name) and name != "cells"]:
        raise InputError(
            f"{folder} holds another experiment: it differs in {', '.join(differing)}. Choose a new folder."
        )
    if theirs != ours:
        raise InputError(f"{folder} holds another experiment, with other cells. Choose a new folder.")


def is_complete(folder: Path, manifest: dict[str, Any]) -> bool:
    """Whether the folder holds this experiment, finished. Raises if it holds anything else of ours."""
    if os.path.lexists(folder / JOURNAL):
        return False
    if not any(os.path.lexists(folder / name) for name in RESULT_FILES):
        return False
    try:
        found = dict(json.loads((folder / MANIFEST).read_bytes()))
        found["fingerprint"], found["settings"], found["agents"]
    except (OSError, ValueError, TypeError, KeyError):
        raise InputError(f"{folder} holds files that a run would overwrite. Choose a new folder.") from None
    require_same(folder, found, manifest)
    return True
