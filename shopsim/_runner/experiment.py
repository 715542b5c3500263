"""Reading an experiment's file (a question, some agents, and what to vary) and expanding its sweep into cells."""

import os
from collections.abc import Mapping
from functools import partial
from itertools import product
from math import prod
from pathlib import Path
from typing import Any, Literal

from shopsim._catalog.documents import PACKAGE, read_yaml
from shopsim._results.fingerprint import DRAW_THE_TASKS
from shopsim._runner.plan import Cell
from shopsim._runner.registry import AgentLike, label_agents
from shopsim._types.config import FILES, Config, Costs, Strict, configure
from shopsim._types.errors import InputError, unknown, within
from shopsim._types.specs import parse_spec
from shopsim._world.world import load_world

SHIPPED = PACKAGE / "experiments"
EVERY_AGENT = "*"
MOST_CELLS = 1000
_SETTINGS = (
    *(name for name in Config.model_fields if name not in (*DRAW_THE_TASKS, "costs")),
    *(f"costs.{name}" for name in Costs.model_fields),
)


class Experiment(Strict):
    """An experiment's file as written. The fields of type `Any` are checked later, as `compare`'s arguments are."""

    agents: Any
    format: Literal[1] = 1
    question: str | None = None
    tasks: Any = 500
    repeats: Any = 1
    settings: dict[str, Any] | None = None
    sweep: dict[str, list[Any]] | None = None  # For each setting, or `label.argument` of an agent, the values to try.


def locate(given: str | os.PathLike[str]) -> Path:
    names = sorted(path.stem for path in SHIPPED.glob("*.yaml"))
    if given in names and not Path(given).is_file():
        return SHIPPED / f"{given}.yaml"
    if not os.path.exists(given):  # noqa: PTH110
        raise InputError(f"There is no file at {os.fspath(given)!r}. {unknown('experiment', given, names)}")
    return Path(given)


def read_experiment(given: str | os.PathLike[str] | Mapping[str, Any]) -> tuple[Experiment, Path | None]:
    """Read an experiment from a name, a path or a mapping. Also return the folder that its paths start from."""
    if isinstance(given, Mapping):
        return Experiment._checked(given, "Bad experiment"), None
    if not isinstance(given, str | os.PathLike):
        raise InputError(f"An experiment is a name, a file's path or a mapping, not {given!r:.80}.")
    path = locate(given)
    return Experiment._checked(read_yaml(path), str(path)), path.resolve().parent


def _anchored(spec: Any, folder: Path | None) -> Any:
    """Make the path of a `file.py:Class` spec start from the experiment's folder. Any other spec is unchanged."""
    if folder is None or not isinstance(spec, str) or not parse_spec(spec)[0].rpartition(":")[0].endswith(".py"):
        return spec
    path, _, rest = spec.strip().partition(".py:")
    return f"{folder / Path(path).expanduser()}.py:{rest}"


def _with_argument(agent: AgentLike, name: str, value: Any) -> AgentLike:
    if not isinstance(agent, str):
        return partial(agent, **{name: value})
    called, arguments, keywords = parse_spec(agent)
    written = [*map(repr, arguments), *(f"{key}={each!r}" for key, each in {**keywords, name: value}.items())]
    return f"{called}({', '.join(written)})"


def _check_sweep(sweep: Mapping[str, list[Any]], labels: list[str]) -> None:
    for key, values in sweep.items():
        label, _, argument = key.rpartition(".")
        if key in DRAW_THE_TASKS:
            raise InputError(f"sweep.{key}: all cells share their tasks, and it changes them. Write two experiments.")
        if key not in _SETTINGS and not (label in (*labels, EVERY_AGENT) and argument.isidentifier()):
            choices = [*_SETTINGS, *(f"{each}.{argument if label else 'ARGUMENT'}" for each in labels)]
            raise InputError(f"sweep: {unknown('key', key, choices)}")
        kinds = {float if type(value) is int else type(value) for value in values}
        if kinds not in ({float}, {str}, {bool}):
            raise InputError(
                f"sweep.{key}: give a list of numbers, of words, or of true and false, not {values!r:.80}."
            )
        if len(set(values)) < len(values):
            raise InputError(f"sweep.{key}: a value is listed twice.")
    if (cells := prod(map(len, sweep.values()))) > MOST_CELLS:
        raise InputError(f"sweep: it has {cells:,} cells, and the limit is {MOST_CELLS:,}.")


def _nested(flat: Mapping[str, Any]) -> dict[str, Any]:
    """Move each key like `costs.topic_s` into the mapping under `costs`."""
    settings = {name: value for name, value in flat.items() if not name.startswith("costs.")}
    costs = {name.removeprefix("costs."): value for name, value in flat.items() if name not in settings}
    if costs and isinstance(given := settings.get("costs", {}), Mapping):
        settings["costs"] = {**given, **costs}
    return settings


def _configured(key: str, settings: Mapping[str, Any], base: Config, folder: Path | None) -> Config:
    settings = _nested(settings)
    for name in FILES:
        if folder and isinstance(settings.get(name), str):
            settings[name] = folder / Path(settings[name]).expanduser()
    with within(key):
        if "shopper" in settings:
            settings["shopper"] = _anchored(settings["shopper"], folder)
        return configure(settings, base)


def cells_of(experiment: Experiment, folder: Path | None) -> list[Cell]:
    """Make a cell for every combination of the swept values. The first key of the sweep changes slowest."""
    if isinstance(experiment.agents, Mapping) and not all(isinstance(label, str) for label in experiment.agents):
        raise InputError("agents: a label must be text. Put quotes around a number, or a word such as no or on.")
    try:
        labelled = label_agents([] if experiment.agents is None else experiment.agents)
        labelled = {label: _anchored(agent, folder) for label, agent in labelled.items()}
    except InputError as error:
        split = " YAML splits a [list] at commas, so put the agent in quotes." * ("Cannot read" in str(error))
        raise InputError(f"agents: {error}{split}") from None
    base = _configured("settings", experiment.settings or {}, Config(split="test"), folder)
    sweep = experiment.sweep or {}
    _check_sweep(sweep, list(labelled))
    cells: list[Cell] = []
    for point in product(*sweep.values()):
        values, agents = dict(zip(sweep, point, strict=True)), dict(labelled)
        config = _configured("sweep", {key: values[key] for key in values if key in _SETTINGS}, base, folder)
        for key in [key for key in values if key not in _SETTINGS]:
            label, _, argument = key.rpartition(".")
            for each in labelled if label == EVERY_AGENT else [label]:
                agents[each] = _with_argument(agents[each], argument, values[key])
        cells.append(Cell(values, agents, config, load_world(config, quiet=bool(cells))))
    return cells
