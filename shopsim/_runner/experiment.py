"""Reading an experiment's file (a question, some agents, and what to vary) and expanding its sweep into cells."""

import os
from collections.abc import Mapping
from functools import partial
from itertools import product
from math import prod
from pathlib import Path
from typing import Any, Literal

from pydantic import model_validator

from shopsim._catalog.documents import PACKAGE, read_yaml
from shopsim._results.fingerprint import DRAW_THE_TASKS
from shopsim._runner.plan import Cell
from shopsim._runner.registry import AgentLike, label_agents
from shopsim._types.config import FILES, GROUPS, Behaviors, Config, Costs, Strict, configure, lay_over
from shopsim._types.errors import InputError, unknown, within
from shopsim._types.specs import parse_spec
from shopsim._world.world import load_world

SHIPPED = PACKAGE / "experiments"
EVERY_AGENT = "*"
MOST_CELLS = 1000
# With these three, the same products are sold in every cell.
_UNSWEPT = tuple(name for name in DRAW_THE_TASKS if name not in ("categories", "archetypes", "on_sight"))
_SETTINGS = (
    *(name for name in Config.model_fields if name not in (*_UNSWEPT, *GROUPS)),
    *(f"costs.{name}" for name in Costs.model_fields),
    *(f"behaviors.{name}" for name in Behaviors.model_fields),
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

    @model_validator(mode="before")
    @classmethod
    def _refuse_misplaced_version(cls, data: Any) -> Any:
        if isinstance(data, Mapping) and "version" in data:
            raise ValueError("version is a setting, so write it as settings: {version: 1}")
        return data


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
        if key in _UNSWEPT:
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
    """Move each key like `costs.topic_s` into the mapping of its group."""
    settings = {name: value for name, value in flat.items() if not name.startswith(tuple(f"{g}." for g in GROUPS))}
    for key in [key for key in flat if key not in settings]:
        group, _, member = key.partition(".")
        if isinstance(given := settings.get(group, {}), Mapping):
            settings[group] = {**given, member: flat[key]}
    return settings


def _located(settings: Mapping[str, Any], folder: Path | None) -> dict[str, Any]:
    """Nest the settings of an experiment's file, and make their paths start from its folder."""
    settings = _nested(settings)
    for name in FILES:
        if folder and isinstance(settings.get(name), str):
            settings[name] = folder / Path(settings[name]).expanduser()
    if "shopper" in settings:
        settings["shopper"] = _anchored(settings["shopper"], folder)
    return settings


def cells_of(experiment: Experiment, folder: Path | None, overrides: Mapping[str, Any] | None = None) -> list[Cell]:
    """Make a cell for every combination of the swept values. The first key of the sweep changes slowest.

    `overrides` are laid over the experiment's own settings.
    """
    if isinstance(experiment.agents, Mapping) and not all(isinstance(label, str) for label in experiment.agents):
        raise InputError("agents: a label must be text. Put quotes around a number, or a word such as no or on.")
    try:
        labelled = label_agents([] if experiment.agents is None else experiment.agents)
        labelled = {label: _anchored(agent, folder) for label, agent in labelled.items()}
    except InputError as error:
        split = " YAML splits a [list] at commas, so put the agent in quotes." * ("Cannot read" in str(error))
        raise InputError(f"agents: {error}{split}") from None
    sweep, overrides = experiment.sweep or {}, _nested(overrides or {})
    with within("settings"):
        base = configure(lay_over({"split": "test", **_located(experiment.settings or {}, folder)}, overrides))
    for key in sweep:
        group, _, member = key.partition(".")
        if key in overrides or (group in GROUPS and member in dict(overrides.get(group) or ())):
            raise InputError(f"The experiment sweeps {key}, so it cannot be set too.")
    _check_sweep(sweep, list(labelled))
    cells: list[Cell] = []
    for point in product(*sweep.values()):
        values, agents = dict(zip(sweep, point, strict=True)), dict(labelled)
        with within("sweep"):
            config = configure(_located({key: values[key] for key in values if key in _SETTINGS}, folder), base)
        for key in [key for key in values if key not in _SETTINGS]:
            label, _, argument = key.rpartition(".")
            for each in labelled if label == EVERY_AGENT else [label]:
                agents[each] = _with_argument(agents[each], argument, values[key])
        cells.append(Cell(values, agents, config, load_world(config, quiet=bool(cells))))
    return cells
