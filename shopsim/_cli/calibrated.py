"""The report of `shopsim calibrate`."""

from functools import partial
from typing import Any

from shopsim._cli.table_parts import figure_cell, print_table

_NAMES = {"alignment": "alignment", "effort_s": "effort s", "reward": "return"}
_cell = partial(figure_cell, key="value")


def print_calibration(report: dict[str, Any]) -> None:
    counts = "{participants} participants, {conversations} conversations and {turns} turns. Version {version}."
    print(counts.format(**report))
    print(
        "Intervals are 95%, from resampling participants. A setting that is not listed lacks data, and is unchanged.\n"
    )
    fitted = report["costs"] | ({"answer_noise": report["answer_noise"]} if report["answer_noise"] else {})
    rows = [(name, f"{each['was']:g}", _cell(each), str(each["n"])) for name, each in fitted.items()]
    print_table(("was", "fitted", "turns"), rows, ["setting"])

    print("\nWhat people said")
    said = [
        (
            a["agent"],
            str(a["conversations"]),
            _cell(a["satisfaction"]),
            _cell(a["ease"]),
            ", ".join(f"{kind} {count}" for kind, count in sorted(a["complaints"].items())),
        )
        for a in report["agents"]
    ]
    print_table(("conversations", "satisfaction", "ease", "complaints"), said)
    compared = [
        (agent["agent"], label, f"{each['people']:.2f}", f"{each['simulator']:.2f}", _cell(each["difference"]))
        for agent in report["agents"]
        for name, label in _NAMES.items()
        if (each := agent.get(name))
    ]
    if compared:
        print("\nPeople and the fitted simulator, on the same role cards")
        print_table(("measure", "people", "simulator", "difference"), compared)
        print("By return, they order {swapped_pairs} of {pairs} pairs of agents differently.".format(**report))

    judge = report["judge"]
    heading = "\nThe judge {name} and people's complaints, on {conversations} recommendations with a role card"
    print(heading.format(**judge))
    verdicts = [
        (
            kind,
            str(each["complaints"]),
            f"{each['judge']:.2f}",
            f"{each['majority']:.2f}",
            _cell(each["lead"]),
            "yes" if each["is_better"] else "not shown",
        )
        for kind, each in judge["kinds"].items()
    ]
    print_table(("complaints", "judge's accuracy", "majority's", "lead", "better"), verdicts, ["kind"])
    for note in report["notes"]:
        print(note)
