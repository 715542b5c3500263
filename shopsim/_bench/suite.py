"""The suite's tracks. Each has fixed tasks and locked settings, and asks one question."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from shopsim._catalog.keyed_random import stable_hash
from shopsim._types.config import Config, configure
from shopsim._types.errors import InputError

SUITE = "shopsim-v1"
SHORTEST_SECRET = 8
# Those of the shipped catalog and rules. A change to either needs a new suite, since its scores would not compare.
_FINGERPRINT, _HELD_OUT_FINGERPRINT, WORDS = "0bb6b42d76a25363", "03fa727351796e22", "1831993662f918fc"


@dataclass(frozen=True)
class Track:
    """One question about an agent. Tracks share no shopper, so nothing learned in one answers another."""

    name: str
    question: str
    settings: Mapping[str, Any]  # Those that differ from version 1's defaults.
    first_task: int
    tasks: int
    quick_tasks: int  # The first so many.
    fingerprint: str = _FINGERPRINT

    @property
    def config(self) -> Config:
        return configure({"version": 1, "split": "test", **self.settings})

    def task_numbers(self, quick: bool, secret: str | None) -> Sequence[int]:
        count = self.quick_tasks if quick else self.tasks
        if secret is None:
            return range(self.first_task, self.first_task + count)
        return [stable_hash(_key(secret), self.name, place) for place in range(count)]


TRACKS = (
    Track("core", "How well does it serve the shoppers that it could train on?", {}, 0, 2500, 50),
    Track(
        "new_categories",
        "Can it sell kinds of product that it has never met?",
        {"categories": "held_out"},
        *(1_000_000, 1000, 25, _HELD_OUT_FINGERPRINT),
    ),
    Track("new_styles", "Can it serve shoppers who behave in new ways?", {"styles": "held_out"}, 2_000_000, 1000, 25),
    Track(
        "noisy_history",
        "Does it still do well when the history is mostly noise, and its cues are weak?",
        {"history_noise": 0.95, "cue_reliability": 0.4},
        *(3_000_000, 1000, 25),
    ),
    Track("returning", "Does it make use of a shopper's earlier visits?", {"visits": 4}, 4_000_000, 300, 8),
    Track("marketplace", "Can it shop where sellers inflate listings?", {"marketplace": True}, 5_000_000, 1000, 25),
    Track("words_only", "Can it work from the shopper's words alone?", {"reveal_facts": False}, 6_000_000, 1000, 25),
)


def check_secret(secret: object) -> None:
    if secret is not None and not (isinstance(secret, str) and len(secret.strip()) >= SHORTEST_SECRET):
        raise InputError(f"A secret is a phrase of at least {SHORTEST_SECRET} characters, so that nobody can guess it.")


@cache
def _key(secret: str) -> str:
    """A slow hash of the phrase, so that trying many phrases against one shopper is slow too."""
    return hashlib.scrypt(secret.encode(errors="backslashreplace"), salt=SUITE.encode(), n=2**14, r=8, p=1).hex()
