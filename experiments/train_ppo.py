"""Can the environment be learned? Trains MaskablePPO from scratch, then puts the policy into `compare`.

    python -m shopsim.experiments.train_ppo --out DIR [--seed N] [--steps N] [--version 1]

It needs the `train` extra. Returns are undiscounted, since effort is already priced.
"""

import csv
import functools
from pathlib import Path
from typing import Annotated, Any

import gymnasium as gym
import numpy as np
import torch
import typer
from matplotlib.figure import Figure
from sb3_contrib import MaskablePPO
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor

import shopsim
from shopsim.agents.ppo import FORMAT, Ppo

LANES, ROLLOUT_STEPS, BATCH = 1024, 32, 2048
LEARNING_RATE, ENTROPY = 2e-3, 0.01
CHECKPOINTS, VALIDATION_TASKS = 20, 4000


class Standardize(BaseFeaturesExtractor):  # type: ignore[misc]
    """By each feature's mean and spread under random play. They stay fixed, so they fold into the first layer."""

    def __init__(self, space: gym.spaces.Box, version: int = 0) -> None:
        super().__init__(space, space.shape[0])
        envs, rng, seen = gym.make_vec(f"shopsim/Shop-v{version}", LANES), np.random.default_rng(0), []
        _, info = envs.reset(seed=0)
        for _ in range(20):
            masks = info["action_mask"]
            observations, _, ended, _, info = envs.step((rng.random(masks.shape) * masks).argmax(axis=1))
            seen.append(observations[~ended])
        self.register_buffer("mean", torch.tensor(np.concatenate(seen).mean(axis=0)))
        self.register_buffer("spread", torch.tensor(np.concatenate(seen).std(axis=0) + 0.03))

    def forward(self, observations: Any) -> Any:
        return (observations - self.mean) / self.spread


def version_of(model: Any) -> int:
    return int(model.get_env().get_attr("config")[0].version)


def save_weights(model: Any, path: Path) -> None:
    """The policy as plain arrays, for the `ppo` agent."""
    policy, env = model.policy, model.get_env()
    linear = (*policy.mlp_extractor.policy_net[::2], policy.action_net)
    layers = [(layer.weight.detach(), layer.bias.detach()) for layer in linear]
    first = layers[0][0] / policy.features_extractor.spread
    layers[0] = first, layers[0][1] - first @ policy.features_extractor.mean
    arrays = {"features": env.get_attr("feature_names")[0], "actions": env.get_attr("action_names")[0]}
    for depth, (weight, bias) in enumerate(layers):
        arrays |= {f"weight_{depth}": weight.numpy(), f"bias_{depth}": bias.numpy()}
    np.savez_compressed(path, format=FORMAT, version=version_of(model), layers=len(layers), **arrays)


def validation_return(model: Any) -> float:
    """Of the greedy policy, on shoppers that training never meets."""
    envs = gym.make_vec(f"shopsim/Shop-v{version_of(model)}", VALIDATION_TASKS, split="validation")
    observations, info = envs.reset(options={"task": np.arange(VALIDATION_TASKS)})
    total, playing = 0.0, np.ones(VALIDATION_TASKS, np.bool_)
    while playing.any():
        actions, _ = model.predict(observations, action_masks=info["action_mask"], deterministic=True)
        observations, rewards, ended, _, info = envs.step(actions)
        total, playing = total + rewards[playing].sum(), playing & ~ended
    return total / VALIDATION_TASKS


class Checkpoints(BaseCallback):  # type: ignore[misc]
    """Saves the weights and a point of the learning curve at even intervals. It also fades the entropy bonus."""

    def __init__(self, folder: Path, steps: int) -> None:
        super().__init__()
        self.folder, self.steps = folder, steps
        self.curve: list[tuple[int, float]] = []

    def _on_step(self) -> bool:
        return True

    def _on_rollout_start(self) -> None:
        self.model.ent_coef = ENTROPY * (1 - self.num_timesteps / self.steps)
        if self.num_timesteps * CHECKPOINTS >= len(self.curve) * self.steps:
            self._save()

    def _on_training_end(self) -> None:
        self._save()

    def _save(self) -> None:
        self.curve.append((self.num_timesteps, validation_return(self.model)))
        save_weights(self.model, self.folder / "checkpoints" / f"{self.num_timesteps:09}.npz")
        self.model.save(self.folder / "model.zip")
        with (self.folder / "curve.csv").open("w", newline="") as file:
            csv.writer(file).writerows([("steps", "validation_return"), *self.curve])


def plot_curve(curve: list[tuple[int, float]], baselines: dict[str, float], path: Path) -> None:
    figure = Figure(figsize=(6.5, 3.8), layout="constrained")
    axes = figure.subplots()
    steps, returns = np.array(curve).T
    axes.plot(steps / 1e6, returns, marker="o", markersize=3, label="PPO")
    for (agent, value), color in zip(baselines.items(), ("C1", "C2", "C3"), strict=True):
        axes.axhline(value, color=color, linestyle="--", linewidth=1, label=agent)
    axes.set(xlabel="Steps (millions)", ylabel="Return on unseen shoppers")
    axes.set_ylim(bottom=min(returns[-1], *baselines.values()) - 0.06, top=max(*returns, *baselines.values()) + 0.015)
    axes.legend(loc="lower right", frameon=False, ncols=4)
    figure.savefig(path, dpi=130)


def train(out: Path, seed: int, steps: int, threads: int, version: int) -> list[tuple[int, float]]:
    torch.set_num_threads(threads)
    torch.distributions.Distribution.set_default_validate_args(False)
    network = {"net_arch": [128, 64], "activation_fn": torch.nn.ReLU, "features_extractor_class": Standardize}
    model = MaskablePPO(
        "MlpPolicy",
        shopsim.make_sb3_env(LANES, threads=threads, version=version),
        learning_rate=lambda remaining: LEARNING_RATE * max(remaining, 0.0),
        n_steps=ROLLOUT_STEPS,
        batch_size=BATCH,
        n_epochs=2,
        gamma=1.0,
        gae_lambda=0.6,
        policy_kwargs=network | {"features_extractor_kwargs": {"version": version}},
        seed=seed,
        device="cpu",
    )
    checkpoints = Checkpoints(out, steps)
    model.learn(steps, callback=checkpoints, progress_bar=True)
    save_weights(model, out / "ppo.npz")
    return checkpoints.curve


def main(
    out: Annotated[Path, typer.Option(help="A new folder for the weights, checkpoints, curve and comparison.")],
    seed: Annotated[int, typer.Option(min=0, max=2**31)] = 0,
    steps: Annotated[int, typer.Option(min=1)] = 8_000_000,
    threads: Annotated[int, typer.Option(min=1)] = 1,
    tasks: Annotated[int, typer.Option(min=2, help="Test tasks for the comparison at the end.")] = 4000,
    version: Annotated[int, typer.Option(min=0, max=1, help="Of the environment.")] = 0,
) -> None:
    try:
        (out / "checkpoints").mkdir(parents=True)
    except OSError as error:
        raise typer.BadParameter(f"Cannot start a run in {out}: {error.strerror}. Choose a new folder.") from None
    curve = train(out, seed, steps, threads, version)
    playing: dict[str, Any] = {"workers": threads, "version": version}
    baselines = ("voi", "browse", "vqra_ask")
    levels = shopsim.compare(baselines, min(tasks, VALIDATION_TASKS), split="validation", **playing).summary()
    plot_curve(curve, {agent: levels["reward"][agent] for agent in baselines}, out / "curve.png")

    agents: dict[str, Any] = {"ppo": functools.partial(Ppo, out / "ppo.npz"), **{name: name for name in baselines}}
    results = shopsim.compare(agents, tasks, out=out / "test", **playing)
    print(results.summary()[["reward", "gain_per_min", "alignment", "effort_s"]].round(3))
    for baseline in baselines:
        difference, low, high, _ = results.paired("ppo", baseline).loc["reward"]
        print(f"Return of ppo less {baseline}: {difference:+.3f} [{low:+.3f}, {high:+.3f}]")


if __name__ == "__main__":
    typer.run(main)
