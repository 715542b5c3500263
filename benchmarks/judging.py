"""How many responses the offline judge reads in a second of processor time: `python benchmarks/judging.py`.

Half are good and half have a planted defect. The timed ones are all new to it, and it keeps no verdicts.
"""

import statistics
import time
from itertools import islice

from shopsim._evaluation.judges.cases import pairs
from shopsim._types.config import configure
from shopsim._visit.judge import defects_of
from shopsim._visit.responses import checked_texts

ROUNDS, PAIRS = 5, 400


def rate(cases):
    start = time.process_time()
    for case in cases:
        defects_of(case.response, case.situation.need, case.situation.aisle, case.situation.world, ())
    return len(cases) / (time.process_time() - start)


def main():
    made = pairs("own", configure({"split": "validation"}))
    rounds = [[case for pair in islice(made, PAIRS) for case in (pair.clean, pair.planted)] for _ in range(ROUNDS + 1)]
    first, *rates = map(rate, rounds)
    words = statistics.mean(len(" ".join(checked_texts(case.response)).split()) for case in rounds[-1])
    print(f"{statistics.median(rates):,.0f} responses/s ({min(rates):,.0f} to {max(rates):,.0f} in {ROUNDS} rounds)")
    print(f"{first:,.0f} responses/s in the round before, which also indexes the catalog. {words:.0f} words each.")


if __name__ == "__main__":
    main()
