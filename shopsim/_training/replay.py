"""Playing stored episodes again, to recover all that the agent saw."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from shopsim._envs.text import TextEnv
from shopsim._results.fingerprint import fingerprint
from shopsim._runner.play import _retried
from shopsim._types.actions import Action
from shopsim._types.config import configure
from shopsim._types.errors import InputError
from shopsim._visit.view import View


@dataclass(frozen=True, kw_only=True)
class Rollout:
    """All of a task's visits. `observations` and `efforts_s` start at the reset, so are one longer than `actions`."""

    agent: str
    task: int
    repeat: int
    observations: list[str]
    efforts_s: list[float]
    actions: list[str]
    parsed: list[Action | None]  # None where the action was invalid.
    rewards: list[float]
    reward: float
    reworded: bool  # Whether the words differ from the stored transcript's, which the fingerprint does not cover.


def same_reward(one: float, other: float) -> bool:
    return math.isclose(one, other, rel_tol=1e-9, abs_tol=1e-9)


class Replayer:
    def __init__(self, manifest: Mapping[str, Any]) -> None:
        try:
            self.config = configure(manifest["settings"])
            current = fingerprint(self.config)
        except InputError as error:
            raise InputError(f"Cannot rebuild the world that these results were played in. {error}") from None
        if current != manifest["fingerprint"]:
            raise InputError(
                f"The catalog, personas or rules have changed since shopsim {manifest['version']} made these results "
                f"(fingerprint {manifest['fingerprint']}, now {current}), so they do not replay. Run compare again."
            )
        self._env = TextEnv("ansi", **self.config.model_dump())

    def replay(self, visits: Sequence[tuple[Mapping[str, Any], float]]) -> Rollout:
        """Takes each visit's transcript and reward. Raises unless its actions end it, with that reward."""
        env, first = self._env, visits[0][0]
        if [transcript["visit"] for transcript, _ in visits] != list(range(self.config.visits)):
            raise _astray(first, f"it does not have its {self.config.visits} visits, once each and in order")
        text, info = _retried(lambda: env.reset(options={"task": first["task"]}))
        observations, efforts_s, reworded = [text], [info["effort_s"]], False
        rewards: list[float] = []
        for transcript, reward in visits:
            actions, start, over = transcript.get("actions"), len(rewards), False
            if not isinstance(actions, list) or not all(isinstance(action, str) for action in actions):
                raise _astray(transcript, "its actions are not a list of strings")
            for action in actions:
                if over:
                    raise _astray(transcript, "the visit ends before its actions do")
                text, step_reward, _, _, info = _retried(env.step, action)
                over = "outcome" in info
                observations.append(text)
                efforts_s.append(info["effort_s"])
                rewards.append(step_reward)
            if not over:
                raise _astray(transcript, "its actions do not end the visit")
            if not same_reward(replayed := sum(rewards[start:]), reward):
                raise _astray(transcript, f"its reward is {replayed:.6g}, where {reward:.6g} was stored")
            view, stored = info["view"], transcript.get("text")
            # After any visit but the last, `render` has gone on to the next.
            reworded |= env.render() != stored if view.done else not _quotes(str(stored), view.past[-1])
        return Rollout(
            agent=first["agent"],
            task=first["task"],
            repeat=first["repeat"],
            observations=observations,
            efforts_s=efforts_s,
            actions=[action for transcript, _ in visits for action in transcript["actions"]],
            parsed=[None if turn.error else turn.action for each in (*view.past, view) for turn in each.turns],
            rewards=rewards,
            reward=sum(reward for _, reward in visits),
            reworded=reworded,
        )


def _quotes(text: str, view: View) -> bool:
    """Whether a stored transcript has all that the shopper said."""
    replies = (view.request, *(turn.reply for turn in view.turns))
    return all(f"Shopper: {reply.text}  (" in text for reply in replies if reply)


def _astray(transcript: Mapping[str, Any], how: str) -> InputError:
    where = f" at visit {transcript['visit'] + 1}" if transcript["visit"] else ""
    return InputError(
        f"Task {transcript['task']} of {transcript['agent']} does not replay{where}: {how}. Either the results were "
        "edited, or their shopper no longer understands questions as it did. Nothing was exported."
    )
