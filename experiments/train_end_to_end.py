"""Trains the `end_to_end` agent on `shopsim/ShopRaw-v1`, with no ranker.

    python -m shopsim.experiments.train_end_to_end --out DIR [--seed N] [--steps N] [--no-labels]

The network is in `agents/raw_network.py`. Its reader learns each product's alignment by regression at every step: from
the labels of all products, or from the reward for the one that was bought. Its chooser learns the moves by PPO.
Returns are undiscounted, since effort is already priced. It needs the `train` extra. Run it again to resume.
"""

import csv
from pathlib import Path
from typing import Annotated, Any

import gymnasium as gym
import numpy as np
import torch
import typer
from rich.progress import track
from torch.nn import functional

from shopsim.agents import raw_network
from shopsim.agents.end_to_end import category_keys, save_weights
from shopsim.agents.raw_inputs import SLOTS, Inputs, Shop, inputs_of, shop_of
from shopsim.agents.raw_network import CHOOSER, OF_CATEGORY, READER, RECOMMEND, Network, Reading, Situation, Tensor

ENV_ID = "shopsim/ShopRaw-v1"
LANES, ROLLOUT_STEPS, MINIBATCH, EPOCHS = 1024, 16, 2048, 2
READER_RATE, CHOOSER_RATE = 1e-2, 2e-3
GAE_LAMBDA, CLIP, ENTROPY = 0.5, 0.2, 0.012
WARM_UP = 0.03  # For this share of training only the reader learns, or the chooser would give up on questions.
EVERY_NTH_LABEL = 4  # A step learns from this share of the products.
EXPLORATION = 0.04  # Without labels, the noise on products' scores.
CHECKPOINTS, VALIDATION_TASKS = 12, 4000
DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")


def on_device(array: Any) -> Tensor:
    return torch.as_tensor(array, device=DEVICE)


class TorchNetwork(Network):
    """The same network on PyTorch."""

    xp = torch

    def __init__(self, listings: Any) -> None:
        self.layout = shop_of(listings)
        weights = {}
        for name, shape in (READER | CHOOSER).items():
            if name in OF_CATEGORY:
                weights[name] = torch.zeros(len(listings.count), *shape)
            else:
                weights[name] = torch.randn(shape) * (shape[0] ** -0.5 if name.endswith("_in") else 0.0)
        weights["verdicts"] = torch.tensor([[0.0, 0.0], [-0.5, 1.0], [0.2, 1.0], [0.5, 1.0]])
        weights["choices"][0, [RECOMMEND, raw_network.SHOW, raw_network.RECOMMEND_SHOWN]] = 2.0
        weights = {name: weight.to(DEVICE).requires_grad_() for name, weight in weights.items()}
        super().__init__(weights, Shop(*map(on_device, self.layout)))

    def add_up(self, rows: Tensor, owners: Tensor, count: int) -> Tensor:
        return rows.new_zeros(count, *rows.shape[1:]).index_add_(0, owners, rows)

    def pool(self, products: Tensor, weights: Tensor, owners: Tensor, count: int) -> Tensor:
        starts, table = (
            torch.searchsorted(owners, torch.arange(count, device=DEVICE)),
            self.shop.products.reshape(-1, SLOTS),
        )
        return functional.embedding_bag(products, table, starts, mode="sum", per_sample_weights=weights.contiguous())

    def look_up(self, table: Tensor, rows: Tensor) -> Tensor:
        return table.index_select(0, rows.flatten()).view(*rows.shape, table.shape[1])

    def by_category(self, rows: Tensor, matrices: Tensor, category: Tensor) -> Tensor:
        parts = rows.split(torch.bincount(category, minlength=len(matrices)).tolist())
        return torch.cat([part @ matrix for part, matrix in zip(parts, matrices, strict=True) if len(part)])


def act(network: TorchNetwork, observations: Any, info: Any, noise: float | None) -> tuple[Any, ...]:
    """Choose for every lane, greedily if `noise` is None. All but the actions come in the `order` of categories."""
    order = np.argsort(observations["category"], kind="stable")
    given = Inputs(
        *map(on_device, inputs_of({name: each[order] for name, each in observations.items()}, network.layout))
    )
    reading = network.read(given)
    with torch.no_grad():
        jitter = noise * torch.randn(network.shop.products.shape[1], device=DEVICE) if noise else 0
        candidates = network.candidates(reading, given, jitter)
        situation = network.situation(reading, given, candidates, on_device(info["action_mask"][order] != 0))
        logits, values = network.choose(situation)
        choices = logits.argmax(1) if noise is None else torch.multinomial(logits.softmax(1), 1)[:, 0]
        log_chances = logits.log_softmax(1).gather(1, choices[:, None])[:, 0]
    actions = network.actions(choices, candidates).cpu().numpy()[order.argsort()]
    return actions, order, reading, (*situation, choices, log_chances, values)


def reader_loss(quality: Tensor, risk: Tensor, alignment: Tensor, counts: Tensor) -> Tensor:
    """Cross-entropy on whether products are acceptable, and squared error on the alignment of those that are."""
    acceptable = alignment.sign()
    surprise = torch.lerp(-torch.log(1.0001 - torch.exp(-risk)), risk, acceptable)
    errors = ((quality - alignment).square() * acceptable).sum(1) / (acceptable.sum(1) + 1)
    return 8 * (surprise * counts).mean() + 10 * errors.mean()


def label_loss(network: TorchNetwork, reading: Reading, category: Tensor, labels: Any) -> Tensor:
    among = slice(int(torch.randint(EVERY_NTH_LABEL, ())), None, EVERY_NTH_LABEL)
    exists = network.shop.products[:, among, -1][category]
    return reader_loss(*network.judge(reading, category, among), on_device(labels[:, among].copy()), exists)


def purchase_loss(network: TorchNetwork, reading: Reading, category: Tensor, actions: Any, alignment: Any) -> Tensor:
    bought = on_device(actions[:, 0] == RECOMMEND)[:, None]
    products = network.shop.products[category, on_device(actions[:, 1])]
    quality, risk = ((each * products).sum(1, keepdim=True) for each in reading[:2])
    return reader_loss(quality, risk, on_device(alignment).float()[:, None] * bought, bought / 4)


def improve_chooser(network: TorchNetwork, optimizer: Any, rollout: list[Any], entropy: float, warm: bool) -> None:
    """One round of PPO. The rollout's last step only gives the values to bootstrap from."""
    *situation, choices, old_log_chances, values, rewards, ended = map(torch.stack, zip(*rollout, strict=True))
    advantages = torch.zeros_like(values)
    for step in reversed(range(len(rollout) - 1)):
        future = values[step + 1] + GAE_LAMBDA * advantages[step + 1]
        advantages[step] = rewards[step] + ~ended[step] * future - values[step]
    columns = [
        each[:-1].flatten(0, 1) for each in (*situation, choices, old_log_chances, advantages, advantages + values)
    ]
    for _ in range(EPOCHS):
        for rows in torch.randperm(len(columns[0]), device=DEVICE).split(MINIBATCH):
            *situation, chosen, old, advantage, target = (each.index_select(0, rows) for each in columns)
            logits, value = network.choose(Situation(*situation))
            log_chances = logits.log_softmax(1)
            ratio = (log_chances.gather(1, chosen[:, None])[:, 0] - old).exp()
            advantage = (advantage - advantage.mean()) / (advantage.std() + 1e-8)
            gain = torch.minimum(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage).mean()
            gain -= entropy * (log_chances.exp() * log_chances).sum(1).mean()
            optimizer.zero_grad()
            (4 * (value - target).square().mean() - warm * gain).backward()
            torch.nn.utils.clip_grad_norm_(optimizer.param_groups[0]["params"], 1.0)
            optimizer.step()


@torch.no_grad()  # type: ignore[untyped-decorator]
def validation_return(network: TorchNetwork, envs: Any) -> float:
    """Of the greedy policy, on shoppers that training never meets."""
    observations, info = envs.reset(options={"task": np.arange(envs.num_envs)})
    total, playing = 0.0, np.ones(envs.num_envs, np.bool_)
    while playing.any():
        lanes, actions = np.flatnonzero(playing), np.zeros((envs.num_envs, 2), np.int64)
        own = {name: each[lanes] for name, each in observations.items()}
        actions[lanes] = act(network, own, {"action_mask": info["action_mask"][lanes]}, None)[0]
        observations, rewards, ended, _, info = envs.step(actions)
        total, playing = total + rewards[playing].sum(), playing & ~ended
    return float(total / envs.num_envs)


def main(
    out: Annotated[Path, typer.Option(help="The folder for the weights, the checkpoint and the curve.")],
    seed: Annotated[int, typer.Option(min=0, max=2**31)] = 0,
    steps: Annotated[int, typer.Option(min=1)] = 3_000_000,
    labels: Annotated[bool, typer.Option(help="Learn from every product's true alignment, or from rewards.")] = True,
    threads: Annotated[int, typer.Option(min=1)] = 1,
) -> None:
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise typer.BadParameter(f"Cannot keep a run in {out}: {error.strerror}. Choose another folder.") from None
    torch.set_num_threads(threads)
    torch.set_flush_denormal(True)
    torch.manual_seed(seed)
    envs: Any = gym.make_vec(ENV_ID, LANES, autoreset_mode="SameStep", labels=labels, threads=threads)
    validation = gym.make_vec(ENV_ID, VALIDATION_TASKS, split="validation")
    network = TorchNetwork(envs.listings)
    reader, chooser = (
        torch.optim.Adam([network.weights[name] for name in part], fused=True) for part in (READER, CHOOSER)
    )
    run, curve, first = {"seed": seed, "steps": steps, "labels": labels}, [], 0
    if (checkpoint := out / "checkpoint.pt").exists():
        saved = torch.load(checkpoint, map_location=DEVICE)
        if saved["run"] != run:
            raise typer.BadParameter(f"{out} holds a run with {saved['run']}. Give those options, or a new folder.")
        for name, weight in network.weights.items():
            weight.data.copy_(saved["weights"][name])
        reader.load_state_dict(saved["reader"])
        chooser.load_state_dict(saved["chooser"])
        curve, first = saved["curve"], saved["rounds"]

    rounds, answers = -(-steps // (LANES * ROLLOUT_STEPS)), np.empty(0)
    rollout: list[Any] = []
    observations, info = envs.reset(seed=first << 32 | seed)  # A resumed run meets new shoppers.
    for done in track(range(first, rounds), "Training"):
        left = 1 - done / rounds
        reader.param_groups[0]["lr"] = READER_RATE * min(left, (done + 1) / 3) / (1 if labels else 3)
        chooser.param_groups[0]["lr"] = CHOOSER_RATE * left
        while len(rollout) <= ROLLOUT_STEPS:
            actions, order, reading, chosen = act(network, observations, info, 0.0 if labels else EXPLORATION * left)
            answers = info.get("labels", answers)
            observations, rewards, ended, _, info = envs.step(actions)
            if labels:
                loss = label_loss(network, reading, chosen[0], answers[order])
            else:
                alignment = info["final_info"]["outcome"]["alignment"] if ended.any() else np.zeros(LANES)
                loss = purchase_loss(network, reading, chosen[0], actions[order], alignment[order])
            reader.zero_grad()
            loss.backward()
            reader.step()
            by_lane = on_device(order.argsort())
            rollout.append((*(each[by_lane] for each in chosen), on_device(rewards).float(), on_device(ended)))
        improve_chooser(network, chooser, rollout, ENTROPY * (0.1 + 2 * left * left), 1 - left >= WARM_UP)
        rollout = rollout[-1:]

        if (done + 1) * CHECKPOINTS // rounds > done * CHECKPOINTS // rounds:
            curve.append(((done + 1) * LANES * ROLLOUT_STEPS, validation_return(network, validation)))
            print(f"{curve[-1][0]:,} steps: a return of {curve[-1][1]:.3f} on validation", flush=True)
            weights = {name: weight.detach().cpu() for name, weight in network.weights.items()}
            save_weights(out / "end_to_end.npz", weights, category_keys(envs.listings))
            with (out / "curve.csv").open("w", newline="") as file:
                csv.writer(file).writerows([("steps", "validation_return"), *curve])
            state = {"reader": reader.state_dict(), "chooser": chooser.state_dict(), "weights": weights}
            torch.save(
                {"run": run, "rounds": done + 1, "curve": curve, **state}, unfinished := checkpoint.with_suffix(".new")
            )
            unfinished.replace(checkpoint)


if __name__ == "__main__":
    typer.run(main)
