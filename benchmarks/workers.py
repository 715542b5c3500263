"""Two workers against one, and the memory of a long run: `python benchmarks/workers.py [EPISODES]`. Linux only."""

import os
import statistics
import sys
import tempfile
import threading
import time
from pathlib import Path

import shopsim

ROUNDS = 3


def seconds(experiment, workers):
    with tempfile.TemporaryDirectory() as folder:
        started = time.perf_counter()
        shopsim.run(experiment, folder, workers=workers, progress=False).summary()
        return time.perf_counter() - started


def resident_mb(process):
    """Of a process and all its descendants. Pages that they share are counted in each."""
    try:
        pages = int(Path(f"/proc/{process}/statm").read_text().split()[1])
        children = [
            each for path in Path(f"/proc/{process}/task").glob("*/children") for each in path.read_text().split()
        ]
    except OSError:
        return 0
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20 + sum(map(resident_mb, children))


def long_run(episodes):
    peaks, finished = [0], threading.Event()

    def sample():
        while not finished.wait(0.2):
            peaks[0] = max(peaks[0], resident_mb(os.getpid()))

    threading.Thread(target=sample, daemon=True).start()
    took = seconds({"agents": ["random"], "tasks": episodes}, 2)
    finished.set()
    print(f"{episodes:,} episodes of random: {took:.0f} s, and at most {peaks[0]:.0f} MB over all processes")


def speed_up():
    """The workers have already started, which takes a few seconds."""
    ratios = []
    for _ in range(ROUNDS):
        times = []
        for workers in (1, 2):
            seconds({"agents": ["voi"], "tasks": 40}, workers)
            times.append(seconds({"agents": ["voi"], "tasks": 600}, workers))
        ratios.append(times[0] / times[1])
    print(f"Two workers against one: {statistics.median(ratios):.2f} times ({min(ratios):.2f} to {max(ratios):.2f})")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        long_run(int(sys.argv[1]))
    else:
        speed_up()
