import os
import subprocess
import sys
from pathlib import Path


def test_the_rules_give_the_same_bits_with_the_jit_off(tmp_path):
    code = """
import hashlib, sys, gymnasium as gym, shopsim
env = gym.make("shopsim/Shop-v0", catalog=sys.argv[1])
digest = hashlib.sha256(env.reset(seed=0)[0].tobytes())
for action in [17, 19, 18, 12, 20, 13, 0, 14, 15, 16, 24] * 3:
    observation, reward, ended, _, _ = env.step(action)
    digest.update(observation.tobytes() + repr(reward).encode() + (env.reset()[0].tobytes() if ended else b""))
belief = shopsim.Belief(gym.make("shopsim/ShopText-v0", catalog=sys.argv[1]).reset(seed=1)[1]["view"], query="black")
print(digest.hexdigest(), belief.outcomes(shopsim.Show(belief.best())).scores.tobytes().hex()[-999:])
"""
    chairs = (Path(__file__).parents[2] / "catalogs" / "office_chair.yaml").read_text()
    (tmp_path / "few.yaml").write_text(chairs.replace("products: 420", "products: 24"))
    command = [sys.executable, "-W", "error", "-c", code, tmp_path / "few.yaml"]
    on, off = (subprocess.check_output(command, env={**os.environ, "NUMBA_DISABLE_JIT": flag}) for flag in "01")
    assert on == off
