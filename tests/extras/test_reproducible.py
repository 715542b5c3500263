"""The same task gives the same episode, wherever and however it is run."""

import os
import random

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import shopsim


@settings(max_examples=4)
@given(st.lists(st.integers(0, 10**12), min_size=1, max_size=4, unique=True), st.integers(0, 99))
def test_results_do_not_depend_on_workers_order_or_global_generators(tasks, seed):
    class Local(shopsim.Agent):
        def act(self, view):
            return shopsim.decode(view, int(self.rng.integers(29)))

    random.seed(seed)
    np.random.seed(seed)
    agents = ["random", "voi", "browse", Local]
    here, there = (
        shopsim.compare(agents, tasks, progress=False),
        shopsim.compare(agents, tasks[::-1], workers=2, progress=False),
    )
    pd.testing.assert_frame_equal(
        *(each.episodes.sort_values(["agent", "task"], ignore_index=True) for each in (here, there))
    )
    assert sorted(map(str, here.transcripts)) == sorted(map(str, there.transcripts))


@pytest.mark.parametrize("version", [0, 1])
def test_another_process_with_another_hash_seed_writes_the_same_files(cli, tmp_path, version):
    shopsim.compare(None, 6, progress=False, out=tmp_path / "here", version=version)
    assert (
        cli(
            "compare",
            "--tasks",
            6,
            "--out",
            "there",
            "--set",
            f"version={version}",
            env={**os.environ, "PYTHONHASHSEED": "4242"},
        ).returncode
        == 0
    )
    for name in ("transcripts.jsonl", "manifest.json", "episodes.parquet"):
        assert (tmp_path / "here" / name).read_bytes() == (tmp_path / "there" / name).read_bytes()


def test_a_seed_brings_the_same_tasks_to_both_ids(text, numeric):
    streams = [[env.reset(seed=seed)[1]["task"] for seed in (11, None, None)] for env in (text, numeric, text)]
    assert streams[0] == streams[1] == streams[2]
    assert len(set(streams[0])) == 3
