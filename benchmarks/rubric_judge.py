"""How well the rubric judge agrees with true utility: `python benchmarks/rubric_judge.py [--split validation]`.

Each judge scores the whole category at the start of each visit. Intervals are 95% bootstrap over shoppers.
"""

import argparse

import gymnasium as gym
import numpy as np
import pandas as pd

import shopsim
from shopsim._results.statistics import mean

RUBRIC, UNVERIFIED = shopsim.make_agent("rubric"), shopsim.make_agent("rubric(verifying=False)")
JUDGES = {
    "criteria alone": lambda view: RUBRIC.judge(view).scores,
    "criteria alone, unverified": lambda view: UNVERIFIED.judge(view).scores,
    "criteria added to Belief": RUBRIC.scores,
    "Belief, blind": lambda view: shopsim.Belief(view).scores(),
    "Belief, cue weights": lambda view: shopsim.Belief(view, history_weights=shopsim.cue_weights(view)).scores(),
}
MEASURES = ("Pairwise agreement", "Rank correlation", "Pairwise, acceptable only")


def pairwise_agreement(scores, truth):
    """Of the pairs that differ in truth, the share that the scores put in order. A tie in scores counts half."""
    better = truth[:, None] > truth
    return 0.5 + np.sign((scores[:, None] - scores)[better]).mean() / 2 if better.any() else 0.5


def rank_correlation(scores, truth):
    """Spearman's, with ties at their mean rank. Scores that are all equal get 0."""
    if np.ptp(scores) == 0 or np.ptp(truth) == 0:
        return 0.0
    return np.corrcoef(pd.Series(scores).rank(), pd.Series(truth).rank())[0, 1]


def measure(scores, truth):
    # Violations all score 0 and are many, so the first two measures mostly ask whether a judge can spot them.
    acceptable = truth > 0
    among_acceptable = pairwise_agreement(scores[acceptable], truth[acceptable])
    return pairwise_agreement(scores, truth), rank_correlation(scores, truth), among_acceptable


def shopper(env, task):
    """The measures of each judge, averaged over the visits. Purchases are `blind`'s, so no judge shapes the history."""
    view, visits, ended = env.reset(options={"task": task})[1]["view"], [], False
    while not ended:
        alignments = env.unwrapped.truth()["alignments"]
        truth = np.array([alignments[product.id] for product in view.catalog.products(view.category)])
        visits.append([measure(judge(view), truth) for judge in JUDGES.values()])
        _, _, ended, _, info = env.step(shopsim.Recommend(shopsim.Belief(view).best()))
        view = info["view"]
    return np.mean(visits, axis=0)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=("train", "validation", "test"), default="test")
    parser.add_argument("--tasks", type=int, default=400)
    parser.add_argument("--visits", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.tasks < 2:
        parser.error("An interval needs --tasks of 2 or more.")
    try:
        env = gym.make("shopsim/ShopText-v0", split=arguments.split, visits=arguments.visits)
    except ValueError as error:
        parser.error(str(error))
    figures = np.array([shopper(env, task) for task in range(arguments.tasks)])
    rows = dict(zip(JUDGES, figures.swapaxes(0, 1), strict=True))
    for baseline in ("Belief, blind", "Belief, cue weights"):
        rows[f"criteria added to Belief, less {baseline}"] = rows["criteria added to Belief"] - rows[baseline]
    print(f"| Judge | {' | '.join(MEASURES)} |\n|---|{'--:|' * len(MEASURES)}")
    for name, row in rows.items():
        cells = ["{:.3f} [{:.3f}, {:.3f}]".format(*mean(column)) for column in row.T]
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
