"""What exists only for speed changes no result."""

import copy

import gymnasium as gym
import numba
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from llvmlite.binding import get_host_cpu_features

import shopsim
from shopsim._rules.belief.simd.blocks import within


@pytest.mark.parametrize("name", ["shopsim/Shop-v0", "shopsim/Shop-v1"])
@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
def test_threads_change_nothing(name, mode):
    one, three = (gym.make_vec(name, 50, autoreset_mode=mode, threads=each) for each in (1, 3))
    assert data_equivalence(one.reset(seed=3), three.reset(seed=3), exact=True)
    for turn, actions in enumerate(np.random.default_rng(0).integers(-3, 33, (40, 50))):
        three = copy.deepcopy(three) if turn == 20 else three
        assert data_equivalence(one.step(actions), three.step(actions), exact=True)
    with pytest.raises(ValueError, match="threads must be"):
        gym.make_vec("shopsim/Shop-v0", 2, threads=0)


@pytest.mark.parametrize("settings", [{}, {"answer_noise": 1, "complexity": 0}, {"history_length": 500}])
@pytest.mark.parametrize("name", ["shopsim/ShopText-v0", "shopsim/ShopText-v1"])
def test_the_prefilter_loses_no_product_that_scoring_them_all_would_pick(name, settings):
    text, rng = gym.make(name).unwrapped, np.random.default_rng(1)
    for task in range(40):
        view = text.reset(options={"task": task, "settings": {"attention_s": 1e4, **settings}})[1]["view"]
        for _ in range(8):
            shown = {each for turn in view.turns for each in getattr(turn.action, "products", ())}
            belief = shopsim.Belief(view, history_weights=shopsim.cue_weights(view))
            ranked = [belief.products[index] for index in np.argsort(-belief.scores(), kind="stable")]
            unseen = [product for product in ranked if product not in shown]
            assert [shopsim.decode(view, slot).products[0] for slot in (20, 21)] == unseen[:2]
            view = text.step(shopsim.decode(view, rng.choice(np.flatnonzero(shopsim.encode(view)[1][:24]))))[4]["view"]


def test_a_block_adds_up_as_numpy_does_or_all_pass():
    compiled, rng, found = numba.njit(lambda a, b, c, d: within(a, b, c, d)), np.random.default_rng(0), set()
    for start in range(50):
        columns, losses = rng.integers(0, 16, (16, 90), "u1"), rng.integers(0, 34, (3, 15, 16), "u1")
        arguments = columns, start, losses, rng.integers(200, 256, 3, "u1")
        found.add(expected := within(*arguments))
        assert compiled(*arguments) == (expected if get_host_cpu_features().get("avx2") else 2**32 - 1)
    assert len(found) > 30
