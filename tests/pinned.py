"""The episodes that pin the `-v0` rules. After a deliberate change of rule: `python tests/pinned.py`."""

import hashlib
import json
from pathlib import Path

import gymnasium as gym
import numpy as np

import shopsim


def record():
    results = shopsim.compare(["vqra_ask", "voi", "browse"], 2, progress=False)
    envs, digest = gym.make_vec("shopsim/Shop-v0", 64), hashlib.sha256()
    digest.update(envs.reset(seed=0)[0].tobytes())
    for step in range(200):
        observations, rewards, *_, info = envs.step((np.arange(64) * 7 + step * step) % 29)
        digest.update(observations.tobytes() + rewards.tobytes() + info["action_mask"].tobytes())
    return {
        "fingerprint": results.manifest["fingerprint"],
        "numeric": digest.hexdigest(),
        "rewards": results.episodes["reward"].tolist(),
        "transcripts": [each["text"].splitlines() for each in results.transcripts],
    }


if __name__ == "__main__":
    (Path(__file__).parent / "stored" / "v0.json").write_text(json.dumps(record(), indent=1) + "\n")
