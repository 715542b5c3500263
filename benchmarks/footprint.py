"""Start-up time and peak memory, each in a new process: `python benchmarks/footprint.py`. Linux only."""

import os
import subprocess
import sys
import time

IMPORT = "import gymnasium as gym, shopsim\n"
JOBS = {
    "first numeric observation": IMPORT + "gym.make('shopsim/Shop-v0').reset()",
    "first text observation": IMPORT + "gym.make('shopsim/ShopText-v0').reset()",
    "batch of 4,096, 100 steps": IMPORT
    + "envs = gym.make_vec('shopsim/Shop-v0', 4096)\nenvs.reset()\n"
    + "for _ in range(100): envs.step(envs.action_space.sample())",
    "raw batch of 4,096, 100 steps": IMPORT
    + "envs = gym.make_vec('shopsim/ShopRaw-v1', 4096, visits=8)\nenvs.reset()\n"
    + "for _ in range(100): envs.step(envs.action_space.sample())",
    "default compare": IMPORT + "shopsim.compare(progress=False).summary()",
}


def measure(code):
    started = time.perf_counter()
    process = subprocess.Popen([sys.executable, "-c", code])
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"This failed:\n{code}")
    return time.perf_counter() - started, usage.ru_maxrss / 1024


def main():
    measure(JOBS["first numeric observation"] + "\nshopsim.compare(tasks=3, progress=False)")  # Compile.
    for name, code in JOBS.items():
        seconds, megabytes = measure(code)
        print(f"{name:36}{seconds:7.1f} s{megabytes:7.0f} MB", flush=True)


if __name__ == "__main__":
    main()
