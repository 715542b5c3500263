import os
import subprocess
import sys
from pathlib import Path

import pytest

CODE = """
import hashlib, sys, gymnasium as gym, shopsim
catalog, version = sys.argv[1:]
env = gym.make(f"shopsim/Shop-v{version}", catalog=catalog)
digest = hashlib.sha256(env.reset(seed=0)[0].tobytes())
for action in [*range(29, env.action_space.n, 3), 17, 19, 18, 12, 20, 13, 0, 14, 15, 16, 24] * 3:
    observation, reward, ended, _, _ = env.step(action)
    digest.update(observation.tobytes() + repr(reward).encode() + (env.reset()[0].tobytes() if ended else b""))
view = gym.make(f"shopsim/ShopText-v{version}", catalog=catalog).reset(seed=1)[1]["view"]
belief = shopsim.Belief(view, query="black", history_weights=shopsim.cue_weights(view))
print(digest.hexdigest(), belief.outcomes(shopsim.Show(belief.best())).scores.tobytes().hex()[-999:])
"""


@pytest.mark.parametrize("version", "01")
def test_the_rules_give_the_same_bits_with_the_jit_off(tmp_path, version):
    chairs = (Path(__file__).parents[2] / "catalogs" / "office_chair.yaml").read_text()
    few = chairs.replace("products: 420", "products: 24").replace("\nneeds:\n", "\nneeds:\n  products: 48\n")
    (tmp_path / "few.yaml").write_text(few)
    command = [sys.executable, "-W", "error", "-c", CODE, tmp_path / "few.yaml", version]
    on, off = (subprocess.check_output(command, env={**os.environ, "NUMBA_DISABLE_JIT": flag}) for flag in "01")
    assert on == off
