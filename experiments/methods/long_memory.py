"""RealPref and VARS: finding cues in long chats, and learning which memories to retrieve."""

from collections.abc import Iterator
from typing import Any

import numpy as np

import shopsim
from shopsim._envs.text import TextEnv
from shopsim._results.statistics import mean
from shopsim.agents.vars_memory import WISHES, Card, Vars
from shopsim.experiments.methods.figure import Point
from shopsim.experiments.methods.trial import Trial, play

STRETCH = 12  # Visits that are averaged into one point.


def chats(trial: Trial) -> Iterator[Point]:
    for measure, name in (("Return, less that with no chats", "reward"), ("Effort, s, likewise", "effort_s")):
        for tokens in trial.design["sweep"]["chat_tokens"][1:]:
            change = trial.column(name, chat_tokens=tokens) - trial.column(name, chat_tokens=0)
            yield Point(measure, "vars", mean(change[:, 0]), "Tokens of chats", f"{tokens:,}")


class _TrueRetrieval(Vars):
    """The oracle: it retrieves as few memories as `vars`, but only those that are true of the present need."""

    truth: dict[str, Any]

    def _is_true(self, card: Card) -> bool:
        fact, truth = card.claim.fact, self.truth
        ideal = truth["preferences"].get(fact.topic, {}).get("ideal") or truth["circumstances"].get(fact.topic)
        return fact.topic == "budget" or (fact.relation in (*WISHES, "is") and fact.value == ideal)

    def retrieve(self, view: shopsim.View) -> tuple[list[Card], list[float], list[int]]:
        cards, scores, _ = super().retrieve(view)
        true = [place for place, card in enumerate(cards) if self._is_true(card)]
        return cards, scores, sorted(true, key=lambda place: -scores[place])[: self.retrieved]


def _with_true_retrieval(env: TextEnv, task: int) -> list[float]:
    """The oracle's return at each visit, and then how many memories it ends with."""
    agent = _TrueRetrieval(learning=False)
    return [*play(env, task, agent, lambda _: setattr(agent, "truth", env.truth())), len(agent.store)]


def retrieval(trial: Trial) -> Iterator[Point]:
    plain, oracle = (
        trial.column("reward", agent="vars(learning=False)"),
        np.array(trial.each_shopper(_with_true_retrieval)),
    )
    returns = {
        "Learned": trial.column("reward", agent="vars"),
        "All memories at once": trial.column("reward", agent="vars(retrieved=1000)"),
        "Oracle: only true ones": oracle[:, :-1],
    }
    measure = "Return, less that of plain retrieval"
    for line, theirs in returns.items():
        for start in range(0, plain.shape[1], STRETCH):
            lead = (theirs - plain)[:, start : start + STRETCH].mean(axis=1)
            yield Point(measure, line, mean(lead), "Visits", f"{start + 1} to {start + STRETCH}")
        yield Point(f"{measure}, over all visits", line, mean((theirs - plain).mean(axis=1)))
    yield Point("Memories at the end", "vars", mean(oracle[:, -1]))
