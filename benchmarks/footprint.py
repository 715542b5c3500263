"""Start-up time and peak memory, each in a new process: `python benchmarks/footprint.py`. Linux only."""

import re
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
    """The process reads its own peak, since `ru_maxrss` starts at the size of whoever started it."""
    started = time.perf_counter()
    command = [sys.executable, "-c", code + "\nprint(open('/proc/self/status').read())"]
    status = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    return time.perf_counter() - started, int(re.search(r"VmHWM:\s+(\d+)", status)[1]) / 1024


def main():
    measure(JOBS["first numeric observation"] + "\nshopsim.compare(tasks=3, progress=False)")  # Compile.
    for name, code in JOBS.items():
        seconds, megabytes = measure(code)
        print(f"{name:36}{seconds:7.1f} s{megabytes:7.0f} MB", flush=True)


if __name__ == "__main__":
    main()
