"""RecoGym with its defaults, for `speed.py`. For each line read, it prints a count of steps and their seconds."""

import random
import sys
import time

import gym
from recogym import env_1_args

env = gym.make("reco-gym-v1").unwrapped
env.init_gym({**env_1_args, "random_seed": 0})
done = True
for _ in sys.stdin:
    actions = [random.randrange(env_1_args["num_products"]) for _ in range(20)]
    started = time.perf_counter()
    for action in actions:
        if done:
            env.reset()
        done = env.step(None if done else action)[2]
    print(len(actions), time.perf_counter() - started, flush=True)
