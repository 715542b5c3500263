"""Steps a second, as ratios to CartPole-v1 in the same run: `python benchmarks/speed.py [PYTHON]`.

PYTHON is an interpreter that has RecoGym, which then runs beside them. Linux only.

Actions are random and valid. Resets are timed; choosing an action is not; a step that only resets is timed and not
counted. The environments take turns, so that a busy machine slows them alike, and each figure is a median.
"""

import os
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

import gymnasium as gym
import numpy as np

import shopsim

RAW = "shopsim/ShopRaw-v1"
ROUNDS = 21
ROUND_S = 0.2
QUESTIONS = ("What {} would you like?", "Any preference on {}?", "Does the {} matter, and what is your budget?")


def single(env, choose):
    _, info = env.reset(seed=0)
    while True:
        action = choose(info)
        started = time.perf_counter()
        _, _, terminated, truncated, info = env.step(action)
        if terminated or truncated:
            _, info = env.reset()
        yield 1, time.perf_counter() - started


def batch(envs):
    rng, ended = np.random.default_rng(0), np.zeros(envs.num_envs, bool)
    _, info = envs.reset(seed=0)
    while True:
        actions = (rng.random(info["action_mask"].shape) * info["action_mask"]).argmax(axis=1)
        counted, started = envs.num_envs - int(ended.sum()), time.perf_counter()
        _, _, ended, _, info = envs.step(actions)
        yield counted, time.perf_counter() - started


def five_moves(envs):
    """Visits of three random questions or explanations, a look at a random product, and its recommendation."""
    rng, names, lanes = np.random.default_rng(0), envs.unwrapped.action_names, envs.num_envs
    show, recommend, counts = names.index("show"), names.index("recommend"), envs.unwrapped.listings.count
    (observations, info), ended = envs.reset(seed=0), np.zeros(lanes, bool)
    made = rng.integers(5, size=lanes)  # So that the lanes do not end together.
    while True:
        odds = rng.random(info["action_mask"].shape) * info["action_mask"]
        odds[:, [show, recommend]] = 0
        moves = np.select([made == 3, made == 4], [show, recommend], odds.argmax(axis=1))
        actions = np.stack([moves, rng.integers(counts[observations["category"]])], axis=1)
        counted, started = lanes - int(ended.sum()), time.perf_counter()
        observations, _, ended, _, info = envs.step(actions)
        yield counted, time.perf_counter() - started
        made = np.where(observations["status"][:, 1] == envs.unwrapped.config.max_steps, 0, made + 1)


def valid_index(info):
    return random.choice(np.flatnonzero(info["action_mask"]).tolist())


def any_text(info):
    """Each of the seven kinds of action equally often, as a string."""
    view = info["view"]
    attribute = random.choice(view.catalog.categories[view.category].attributes)
    products = random.sample(view.catalog.products(view.category), 3)
    actions = (
        shopsim.Search(f"{view.query} {random.choice(attribute.values)}"),
        shopsim.Inspect(products[0]),
        shopsim.Recall(random.choice(attribute.phrases)),
        shopsim.Ask(random.choice(QUESTIONS).format(attribute.label)),
        shopsim.Show(products[: random.randint(1, 3)]),
        shopsim.Explain(),
        shopsim.Recommend(products[0]),
    )
    return str(random.choice(actions))


def recogym(python):
    """In a process of its own, since it needs older libraries."""
    script = Path(__file__).with_name("recogym_steps.py")
    child = subprocess.Popen(
        [python, "-W", "ignore", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
    )
    while True:
        child.stdin.write("\n")
        steps, seconds = child.stdout.readline().split()
        yield int(steps), float(seconds)


def on_cores(cores, stepper):
    """The threads that it starts stay on these cores."""
    one = os.sched_getaffinity(0)
    while True:
        os.sched_setaffinity(0, cores)
        result = next(stepper)
        os.sched_setaffinity(0, one)
        yield result


def rate(stepper, seconds=ROUND_S):
    steps = spent = 0
    while spent < seconds:
        counted, took = next(stepper)
        steps, spent = steps + counted, spent + took
    return steps / spent


def main():
    cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, cores[:1])
    random.seed(0)
    steppers = {
        "CartPole-v1": single(gym.make("CartPole-v1"), lambda info: random.randrange(2)),
    }
    for version in ("v0", "v1"):
        numeric = f"shopsim/Shop-{version}"
        steppers |= {
            f"{version} numeric": single(gym.make(numeric), valid_index),
            f"{version} batch": batch(gym.make_vec(numeric, 1024)),
            f"{version} two threads": on_cores(cores[:2], batch(gym.make_vec(numeric, 1024, threads=2))),
            f"{version} text": single(gym.make(f"shopsim/ShopText-{version}"), any_text),
        }
    steppers |= {
        "v1 batch, 8 visits": batch(gym.make_vec("shopsim/Shop-v1", 1024, visits=8)),
        "raw batch": five_moves(gym.make_vec(RAW, 1024)),
        "raw two threads": on_cores(cores[:2], five_moves(gym.make_vec(RAW, 4096, threads=2))),
        "raw, 8 visits": five_moves(gym.make_vec(RAW, 1024, visits=8)),
    }
    if len(sys.argv) > 1:
        steppers["RecoGym"] = recogym(sys.argv[1])
    for name, stepper in steppers.items():  # Compile, and build every category's search index.
        for _ in range(2000 if "text" in name else 300):
            next(stepper)
    rounds = [[rate(stepper) for stepper in steppers.values()] for _ in range(ROUNDS)]
    print(f"{'':20}{'steps/s':>10}{'ratio':>8}   range")
    for place, name in enumerate(steppers):
        ratios = [each[place] / each[0] for each in rounds]
        typical = statistics.median(each[place] for each in rounds)
        peer = f"{statistics.median(each[place] / each[-1] for each in rounds):8.1f} RecoGyms" * (len(sys.argv) > 1)
        spread = f"{min(ratios):.3f} to {max(ratios):.3f}"
        print(f"{name:20}{typical:10,.0f}{statistics.median(ratios):8.3f}   {spread:16}{peer}")


if __name__ == "__main__":
    main()
