"""Playing stored episodes again, to recover all that the agent saw."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from shopsim._envs.text import TextEnv
from shopsim._evaluation.episode import _retried
from shopsim._evaluation.manifest import fingerprint
from shopsim._types.actions import Action
from shopsim._types.config import configure
from shopsim._types.errors import InputError


@dataclass(frozen=True, kw_only=True)
class Rollout:
    """A finished episode. `observations` and `efforts_s` start at the reset, so they are one longer than `actions`."""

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
        if self.config.visits > 1:
            raise InputError("Only results with visits=1 can be exported.")
        if current != manifest["fingerprint"]:
            raise InputError(
                f"The catalog, personas or rules have changed since shopsim {manifest['version']} made these results "
                f"(fingerprint {manifest['fingerprint']}, now {current}), so they do not replay. Run compare again."
            )
        self._env = TextEnv("ansi", **self.config.model_dump())

    def replay(self, transcript: Mapping[str, Any], reward: float) -> Rollout:
        """Raises unless the actions end the visit, with the stored reward."""
        env, task, actions = self._env, transcript["task"], transcript.get("actions")
        if not isinstance(actions, list) or not all(isinstance(action, str) for action in actions):
            raise _astray(transcript, "its actions are not a list of strings")
        text, info = _retried(lambda: env.reset(options={"task": task}))
        observations, efforts_s, rewards, over = [text], [info["effort_s"]], [], False
        for action in actions:
            if over:
                raise _astray(transcript, "the visit ends before its actions do")
            text, step_reward, over, _, info = _retried(env.step, action)
            observations.append(text)
            efforts_s.append(info["effort_s"])
            rewards.append(step_reward)
        if not over:
            raise _astray(transcript, "its actions do not end the visit")
        if not same_reward(sum(rewards), reward):
            raise _astray(transcript, f"its reward is {sum(rewards):.6g}, where {reward:.6g} was stored")
        return Rollout(
            agent=transcript["agent"],
            task=task,
            repeat=transcript["repeat"],
            observations=observations,
            efforts_s=efforts_s,
            actions=actions,
            parsed=[None if turn.error else turn.action for turn in info["view"].turns],
            rewards=rewards,
            reward=reward,
            reworded=env.render() != transcript.get("text"),
        )


def _astray(transcript: Mapping[str, Any], how: str) -> InputError:
    return InputError(
        f"Task {transcript['task']} of {transcript['agent']} does not replay: {how}. Either the results were edited, "
        "or their shopper no longer understands questions as it did. Nothing was exported."
    )
