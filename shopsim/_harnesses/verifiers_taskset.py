"""The verifiers taskset `shopsim`, for evaluating with `vf-eval` and training with prime-rl."""

import asyncio
from collections.abc import Iterator
from typing import Any

import verifiers.v1 as vf
from pydantic import Field

from shopsim._language.actions.prompts import instructions
from shopsim._runner.session import Session, session_context


class ShopConfig(vf.TasksetConfig):
    tasks: int = Field(10_000, ge=1)
    """How many of the split's shoppers, from the first."""
    settings: dict[str, Any] = Field(default_factory=dict)
    """The fields of `shopsim.Config`. By default it is version 1, on the split `train`."""


class ShopData(vf.TaskData):
    task: int
    settings: dict[str, Any]


class ShopTask(vf.Task[ShopData]):
    """One shopper. Every rollout of a group meets the same one."""


class ShopEnvConfig(vf.EnvConfig):
    # A plain chat in a local process. The library's own default is a shell in a hosted sandbox.
    agent: vf.AgentConfig = vf.AgentConfig(harness={"id": "null"}, runtime=vf.SubprocessConfig())


class ShopTaskset(vf.Taskset[ShopTask, ShopConfig]):
    def load(self) -> Iterator[ShopTask]:
        settings = self.config.settings
        system = instructions(session_context(settings).config)
        for task in range(self.config.tasks):
            data = ShopData(name=f"shopper {task}", prompt=None, system_prompt=system, task=task, settings=settings)
            yield ShopTask(data, self.config.task)


class ShopEnv(vf.Env[ShopEnvConfig]):
    async def run(self, task: ShopTask, agents: Any) -> None:
        """Play the shop as the user of the model's chat. In threads, since the shopper may be a model too."""
        session = await asyncio.to_thread(Session, task.data.task, **task.data.settings)
        async with agents.agent.interaction(task) as interaction:
            try:
                while not session.done and not (segment := await interaction.turn(session.observation)).terminated:
                    await asyncio.to_thread(session.step, segment.last_reply)
            finally:  # Also after a timeout, since a rollout with no reward would count as 0 and beat a failure.
                _record(interaction.trace, session.result())


def _record(trace: Any, result: dict[str, Any]) -> None:
    trace.info["shopsim"] = result
    if result["reward"] is not None:
        trace.record_reward("return", result["reward"])
        trace.record_metrics({name: result[name] for name in ("alignment", "gain", "effort_s", "violation", "done")})
