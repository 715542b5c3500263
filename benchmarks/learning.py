"""Trained policies against the baselines and the best scripts: `python benchmarks/learning.py VERSION AGENT...`.

On version 1 it also plays the first agent and `voi` on the held-out categories and styles.
"""

import sys
from collections import Counter

import shopsim
from shopsim._audits.validity.trial import Trial
from shopsim._results.statistics import mean

HELD_OUT_TASKS = 1000


def habits(agent, version):
    """Its commonest openings, and how often it makes each kind of move."""
    transcripts = shopsim.compare(agent, 1000, version=version, split="validation", progress=False).transcripts
    plays = [[each if "topic=" in each else each.partition("[")[0] for each in t["actions"]] for t in transcripts]
    general = ("budget", "brand", "household", "ethics", "occasion", "priorities")
    plays = [[m if "topic=" not in m or m[10:-1] in general else "ask[other]" for m in play] for play in plays]
    print("  Moves in 1,000 visits:", dict(Counter(move for play in plays for move in play).most_common()))
    print("  Openings:", dict(Counter(" ".join(play[:3]) for play in plays).most_common(4)))
    print("  Different sequences:", len(set(map(tuple, plays))))


def main(version, *agents):
    trial = Trial(4000, 2, {"split": "test", "version": int(version)})
    scripts = [trial.script(script) for script in trial.best_scripts]
    for agent in agents:
        returns = trial.values(agent)
        print(f"{agent}: return {returns.mean():.3f}")
        for rival in ("vqra_ask", "browse", "voi"):
            print(f"  less {rival}: {mean(returns - trial.values(rival))}")
        closest = min((mean(returns - script) for script in scripts), key=lambda margin: margin.low)
        print(f"  less the closest of {len(scripts)} scripts: {closest}", flush=True)
    habits(agents[0], int(version))
    for setting in ("categories", "styles") if int(version) else ():
        played = (trial.play_on(each, HELD_OUT_TASKS, **{setting: "held_out"}) for each in (agents[0], "voi", "blind"))
        learned, voi, blind = (episodes["reward"].to_numpy() for episodes in played)
        print(f"Held-out {setting}: {learned.mean():.3f}, less voi {mean(learned - voi)}; blind {blind.mean():.3f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
