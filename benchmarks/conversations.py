"""What earlier chats and earlier visits cost. Exits with 1 if the longest chats take 2 s to build."""

import copy
import pickle
import sys
import time
from functools import partial
from statistics import median

import gymnasium as gym

import shopsim
from shopsim._types.config import MAX_CHAT_TOKENS
from shopsim._visit.chats.conversations import count_tokens

SHOPPERS, LIMIT_S = 10, 2.0
VISITS, ROUNDS, VISITS_A_ROUND = (8, 25, 50, 100), 9, 200


def timed(function, *arguments):
    """In processor time, which other work on the machine disturbs less."""
    start = time.process_time()
    result = function(*arguments)
    return time.process_time() - start, result


def make(**settings):
    return gym.make("shopsim/ShopText-v0", attention_s=1e4, **settings).unwrapped


def first_view(env, task):
    return env.reset(options={"task": task})[1]["view"]


def chats():
    """Returns the seconds of the slowest reset."""
    print("| `chat_tokens` | Built | Chats | Reset, ms | Slowest | First `Recall` | Later | Pickle a view | Copy it |")
    print("|--:" * 9 + "|")
    for tokens in (0, 2_000, 32_000, MAX_CHAT_TOKENS):
        env, rows = make(chat_tokens=tokens), []
        for task in range(SHOPPERS + 1):
            reset_s, view = timed(first_view, env, task)
            calls = [partial(env.step, "recall[always prefer green things]")] * 2
            calls += [partial(pickle.dumps, view), partial(copy.deepcopy, view)]
            rows.append([reset_s, *(timed(call)[0] for call in calls)])
        resets, *others = zip(*rows[1:], strict=True)  # The first loads the rules and the banks.
        figures = " | ".join(f"{1000 * each:.1f}" for each in (median(resets), max(resets), *map(median, others)))
        print(f"| {tokens:,} | {count_tokens(str(view.chats)):,} | {len(view.chats):,} | {figures} |")
    return max(resets)


def play(env, keep):
    """The same number of visits, however many a shopper makes. Each step builds a belief, as the baselines do."""
    for task in range(VISITS_A_ROUND // env.config.visits):
        view, ended = first_view(env, task), False
        while not ended:
            script = ("recall[budget color material]", "ask[topic=budget]", "ask[topic=priorities]", "recall[prefer]")
            actions = (*script, shopsim.Recommend(shopsim.Belief(view).best()))
            _, _, ended, _, info = env.step(actions[len(view.turns)])
            keep(view := info["view"])


def visits():
    print(f"\n| Cost of one shopper, against {VISITS[0]} visits | " + " | ".join(map(str, VISITS)) + " |")
    print("|---" + "|--:" * len(VISITS) + "|")
    print("| If linear | " + " | ".join(f"{count / VISITS[0]:.1f}" for count in VISITS) + " |")
    envs = [make(visits=count) for count in VISITS]
    for name, keep in (("Playing", id), ("Playing, and pickling every view", pickle.dumps)):
        play(envs[0], keep)
        rounds = [[timed(play, env, keep)[0] * env.config.visits for env in envs] for _ in range(ROUNDS)]
        ratios = (median(each[place] / each[0] for each in rounds) for place in range(len(VISITS)))
        print(f"| {name} | " + " | ".join(f"{ratio:.1f}" for ratio in ratios) + " |", flush=True)


if __name__ == "__main__":
    slowest_s = chats()
    visits()
    sys.exit(slowest_s >= LIMIT_S)
