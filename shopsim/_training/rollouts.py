"""Rollouts: all that an agent saw and did with one shopper, recovered by replaying stored results."""

from collections.abc import Sequence
from dataclasses import dataclass

from shopsim._results.replay import ReplayError, Stored, replay_task
from shopsim._types.actions import Action
from shopsim._visit.transcript import transcript
from shopsim._visit.visit import Context


@dataclass(frozen=True, kw_only=True)
class Rollout:
    """One episode of the text environment, which holds all of a shopper's visits."""

    agent: str
    task: int
    repeat: int
    observations: list[str]  # That of the reset, then one after each action.
    efforts_s: list[float]  # At each observation, the shopper's effort so far in that visit.
    actions: list[str]  # As the agent wrote them.
    parsed: list[Action | None]  # The same actions as objects, with None for an invalid one.
    rewards: list[float]  # One for each action.
    reward: float  # The stored return, summed over the visits.
    reworded: bool  # Whether the words differ from the stored transcript's, which the fingerprint does not cover.


def rollout_of(context: Context, stored: Sequence[Stored]) -> Rollout:
    """Replay all of one shopper's stored visits. Raises `ReplayError` if one is missing or goes differently."""
    first, visits = stored[0][0], context.config.visits
    if [row["visit"] for row, _ in stored] != list(range(visits)):
        raise ReplayError(first, f"it does not have its {visits} visits, once each and in order")
    replays = list(replay_task(context, stored))
    observations: list[str] = []
    efforts_s: list[float] = []
    for (start, *steps), _ in replays:
        opening = start.opening
        if start.past:  # In the text environment, the step that ends a visit also opens the next.
            opening = observations.pop() + start.comeback
            efforts_s.pop()
        observations += [opening, *(state.turns[-1].text for state in steps)]
        efforts_s += [state.effort_s for state in (start, *steps)]
    ends = [replay.states[-1] for replay in replays]
    return Rollout(
        agent=first["agent"],
        task=first["task"],
        repeat=first["repeat"],
        observations=observations,
        efforts_s=efforts_s,
        actions=[action for _, saved in stored for action in saved["actions"]],
        parsed=[None if turn.error else turn.action for end in ends for turn in end.turns],
        rewards=[reward for replay in replays for reward in replay.rewards],
        reward=sum(row["reward"] for row, _ in stored),
        reworded=list(map(transcript, ends)) != [saved.get("text") for _, saved in stored],
    )
