"""How many responses the offline judge reads in a second of processor time: `python benchmarks/judging.py [VERSION]`.

Half are good and half have a planted defect. The timed ones are all new to it, and it keeps no verdicts.
After each round CartPole takes some steps, as a yardstick of the machine.
"""

import statistics
import sys
import time
from itertools import islice

import gymnasium as gym

from shopsim._audits.judges.cases import pairs
from shopsim._judge import defects_of
from shopsim._types.config import configure
from shopsim._visit.responses import checked_texts

ROUNDS, PAIRS, STEPS = 5, 400, 20_000


def rate(cases):
    start = time.process_time()
    for case in cases:
        situation = case.situation
        defects_of(case.response, situation.need, situation.assortment, situation.world, (), situation.disclosed)
    return len(cases) / (time.process_time() - start)


def cartpole_rate():
    env = gym.make("CartPole-v1")
    env.reset(seed=0)
    start = time.process_time()
    for step in range(STEPS):
        if any(env.step(step % 2)[2:4]):
            env.reset()
    return STEPS / (time.process_time() - start)


def main():
    version = int(sys.argv[1]) if sys.argv[1:] else 0
    made = pairs("own", configure({"split": "validation", "version": version}))
    rounds = [[case for pair in islice(made, PAIRS) for case in (pair.clean, pair.planted)] for _ in range(ROUNDS + 1)]
    first = rate(rounds[0])
    rates, steps = zip(*((rate(cases), cartpole_rate()) for cases in rounds[1:]), strict=True)
    ratio = statistics.median(each / judged for judged, each in zip(rates, steps, strict=True))
    words = statistics.mean(len(" ".join(checked_texts(case.response)).split()) for case in rounds[-1])
    print(f"{statistics.median(rates):,.0f} responses/s ({min(rates):,.0f} to {max(rates):,.0f} in {ROUNDS} rounds)")
    print(f"{first:,.0f} responses/s in the round before, which also indexes the catalog. {words:.0f} words each.")
    print(f"A response takes as long as {ratio:.0f} steps of CartPole-v1 ({statistics.median(steps):,.0f} steps/s).")


if __name__ == "__main__":
    main()
