"""The published methods' experiments, and the parts of their measures that could be wrong unnoticed."""

import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

import shopsim
from shopsim._catalog.documents import PACKAGE
from shopsim._envs.text import TextEnv
from shopsim.experiments.methods.__main__ import EXPERIMENTS
from shopsim.experiments.methods.candidates import hard_candidates
from shopsim.experiments.methods.trial import play

SHOES = {"version": 1, "split": "validation", "catalog": PACKAGE / "catalogs" / "running_shoes.yaml"}


def test_an_oracle_is_played_as_the_runner_plays_an_agent():
    env, openings = TextEnv(visits=3, **SHOES), []
    ours = [each for task in range(2) for each in play(env, task, shopsim.make_agent("vars"), openings.append)]
    theirs = shopsim.compare("vars", 2, workers=1, progress=False, visits=3, **SHOES).episodes["reward"]
    assert ours == pytest.approx(theirs.tolist()) and [view.visit for view in openings] == [0, 1, 2] * 2


def test_hard_candidates_are_fourteen_that_are_listed_much_like_the_best():
    view = TextEnv(**SHOES).reset(options={"task": 0})[1]["view"]
    products = view.catalog.products(view.category)
    offered = hard_candidates(view, 300, np.random.default_rng(0)).tolist()
    shared = np.array([len(each.attributes.items() & products[300].attributes.items()) for each in products])
    assert len(set(offered)) == 14 and offered[-1] == 300
    assert shared[offered[:-1]].mean() > shared.mean() + 2


@pytest.mark.slow
def test_every_experiment_gives_its_estimates_and_its_figure(tmp_path):
    command = [sys.executable, "-m", "shopsim.experiments.methods", "--out", tmp_path, "--tasks", "2", "--workers", "1"]
    subprocess.run([*command, "--split", "validation"], check=True, capture_output=True)
    for name in EXPERIMENTS:
        table = pd.read_csv(tmp_path / f"{name}.csv")
        assert len(table) > 2 and table["value"].notna().all() and (tmp_path / f"{name}.png").stat().st_size
    refused = subprocess.run([*command, "chat"], capture_output=True, text=True)
    assert refused.returncode == 1 and "Did you mean 'chats'" in refused.stderr
