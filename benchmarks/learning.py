"""Trained policies against the baselines and the best scripts: `python benchmarks/learning.py WEIGHTS...`."""

import sys
from collections import Counter

import shopsim
from shopsim._audits.validity.trial import Trial
from shopsim._results.statistics import mean


def habits(spec):
    """Its commonest openings, and how often it makes each kind of move."""
    transcripts = shopsim.compare(spec, 1000, split="validation", progress=False).transcripts
    plays = [[each if "topic=" in each else each.partition("[")[0] for each in t["actions"]] for t in transcripts]
    general = ("budget", "brand", "household", "ethics", "occasion", "priorities")
    plays = [[m if "topic=" not in m or m[10:-1] in general else "ask[attribute]" for m in play] for play in plays]
    print("  Moves in 1,000 visits:", dict(Counter(move for play in plays for move in play).most_common()))
    print("  Openings:", dict(Counter(" ".join(play[:3]) for play in plays).most_common(4)))
    print("  Different sequences:", len(set(map(tuple, plays))))


def main():
    trial = Trial(4000, 2, {"split": "test"})
    scripts = [trial.script(script) for script in trial.search(trial.moves("ask", "explain", "show"))]
    for path in sys.argv[1:]:
        returns = trial.values(spec := f"ppo(weights={path!r})")
        print(f"{path}: return {returns.mean():.3f}")
        for rival in ("vqra_ask", "browse", "voi"):
            print(f"  less {rival}: {mean(returns - trial.values(rival))}")
        closest = min((mean(returns - script) for script in scripts), key=lambda margin: margin.low)
        print(f"  less the closest of {len(scripts)} scripts: {closest}", flush=True)
        habits(spec)


if __name__ == "__main__":
    main()
