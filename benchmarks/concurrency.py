"""Episodes at once against one at a time, on a server that takes 200 ms a call: `python benchmarks/concurrency.py`."""

import multiprocessing
import sys
import tempfile
import time
from pathlib import Path

import shopsim

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from fake_provider import FakeProvider, sensible

LATENCY_S = 0.2


def serve(pipe):
    """In a process of its own, as a real server would be. It answers each message with its count of requests."""
    server = FakeProvider(lambda request: time.sleep(LATENCY_S) or sensible(request))
    pipe.send(server.url)
    while pipe.recv():
        pipe.send(len(server.requests))


def main():
    pipe, other_end = multiprocessing.Pipe()
    multiprocessing.Process(target=serve, args=(other_end,), daemon=True).start()
    url = pipe.recv()

    def requests():
        pipe.send(True)
        return pipe.recv()

    with tempfile.TemporaryDirectory() as folder:
        agent = f"llm(model='openai/fake', api_base='{url}', cache={str(Path(folder) / 'cache.sqlite')!r})"

        def run(tasks, concurrency, workers=1):
            before, started = requests(), time.perf_counter()
            table = shopsim.compare(agent, tasks, concurrency=concurrency, workers=workers, progress=False).summary()
            return len(tasks) / (time.perf_counter() - started), requests() - before, table

        run(range(1000, 1032), 32)  # Import, compile and index.
        runs = {"one at a time": run(range(500, 520), 1), "32 at once in one process": run(range(600, 792), 32)}
        run(range(2000, 2064), 16, workers=2)  # Start the workers.
        runs["32 at once in two processes"] = first = run(range(320), 16, workers=2)
        runs["a cached rerun of that"] = rerun = run(range(320), 32)
    for name, (rate, made, _) in runs.items():
        print(f"{name:30}{rate:8.1f} episodes/s{rate / runs['one at a time'][0]:8.1f} times{made:6} requests")
    print("The rerun's table is", "the same." if rerun[2].equals(first[2]) else "DIFFERENT.")


if __name__ == "__main__":
    main()
