"""Runs the published methods' experiments, and writes each one's estimates and figure.

python -m shopsim.experiments.methods [NAME]... --out DIR
"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from shopsim._types.errors import InputError, unknown
from shopsim.experiments.methods import candidates, long_memory, mediation, responses, returning, rubrics, search
from shopsim.experiments.methods.figure import draw, table_of
from shopsim.experiments.methods.trial import Trial

EXPERIMENTS = {
    "chats": long_memory.chats,
    "retrieval": long_memory.retrieval,
    "remembering": returning.remembering,
    "tiers": returning.tiers,
    "confirming": returning.confirming,
    "criteria": rubrics.criteria,
    "candidates": candidates.candidates,
    "manual_search": search.manual_search,
    "allocation": search.allocation,
    "disclosure": mediation.disclosure,
    "responses": responses.responses,
}


def main(
    out: Annotated[Path, typer.Option(help="The folder for the runs, which resume, and for NAME.csv and NAME.png.")],
    names: Annotated[list[str] | None, typer.Argument(help=f"By default all: {', '.join(EXPERIMENTS)}.")] = None,
    split: str = "test",
    tasks: Annotated[int | None, typer.Option(min=2, max=10**6, help="In place of each one's own count.")] = None,
    workers: Annotated[int, typer.Option(min=1)] = 2,
    rewriter: Annotated[str, typer.Option(help="For candidates: vqra, or vqra_llm(model='...').")] = "vqra",
) -> None:
    for name in names or ():
        if name not in EXPERIMENTS:
            raise InputError(unknown("experiment", name, EXPERIMENTS))
    for name in names or EXPERIMENTS:
        table = table_of(EXPERIMENTS[name](Trial(name, out, split, tasks, workers, rewriter)))
        out.mkdir(parents=True, exist_ok=True)
        table.to_csv(out / f"{name}.csv", index=False)
        draw(table).savefig(out / f"{name}.png", dpi=100)
        print(f"\n{name}\n{table.drop(columns=['axis', 'is_drawn']).round(3).to_string(index=False)}", flush=True)


if __name__ == "__main__":
    try:
        typer.run(main)
    except (InputError, OSError) as error:
        sys.exit(str(error))
