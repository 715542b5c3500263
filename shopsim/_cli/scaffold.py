"""Writing a new plugin: a package with one agent and its test."""

import keyword
import re
import shutil
import sys
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path
from string import Template

from shopsim._runner.registry import BUILT_IN, GROUP
from shopsim._types.errors import InputError

_NAME = re.compile(r"[a-z][a-z0-9]*([_-][a-z0-9]+)*")
_LONGEST_NAME = 60

_PYPROJECT = """\
[project]
name = "shopsim-agent-$name"
version = "0.1.0"
description = "A shopping agent for shopsim."
readme = "README.md"
requires-python = ">=3.11"
# Leave shopsim out: it is not on PyPI, so pip would fetch whatever a stranger publishes under that name.
dependencies = []

[project.entry-points."$group"]
$name = "$module:$agent"

[build-system]
requires = ["hatchling>=1.27"]
build-backend = "hatchling.build"

[tool.hatch.build.targets.wheel]
packages = ["src/$module"]
"""

_AGENT = '''\
import shopsim


class $agent(shopsim.Agent):
    """Reads the history, asks what matters most, and recommends the best match."""

    def __init__(self, questions: int = 2) -> None:
        self.questions = questions

    # To remember things within a visit, set them in `reset(self, rng)`. Draw all randomness from `self.rng`.
    def act(self, view: shopsim.View) -> shopsim.Action:
        if len(view.turns) < self.questions and view.steps_left > 1 and not view.impatient:
            return shopsim.Ask(topic="priorities")
        belief = shopsim.Belief(view, history_weights=shopsim.cue_weights(view))
        return shopsim.Recommend(belief.best())
'''

_TEST = """\
import shopsim


def test_it_keeps_the_contract_for_agents():
    shopsim.check_agent("$name")
"""

_README = """\
# $name

A shopping agent for shopsim. It is in `src/$module/__init__.py`.

shopsim is not on PyPI, so install it from a clone first. Then, in the same environment and in this folder:

```sh
pip install -e . pytest  # or: uv pip install -e . pytest
pytest
shopsim demo $name
shopsim compare $name '$name(questions=1)' voi
```
"""


def write_plugin(name: str) -> Path:
    """Write the package into a new folder of that name in the working folder, and return its path."""
    module, folder = name.replace("-", "_"), Path(name)
    if not _NAME.fullmatch(name) or len(name) > _LONGEST_NAME:
        raise InputError(
            f"{name!r:.80} cannot name an agent. Use up to {_LONGEST_NAME} lower-case letters and digits, "
            "a letter first, with _ or - between words."
        )
    if owner := _owner(name, module):
        raise InputError(f"{name!r} is taken by {owner}. Choose another name.")
    words = {"name": name, "module": module, "agent": f"{module.title().replace('_', '')}Agent", "group": GROUP}
    files = {
        "pyproject.toml": _PYPROJECT,
        "README.md": _README,
        f"src/{module}/__init__.py": _AGENT,
        f"tests/test_{module}.py": _TEST,
    }
    made = False
    try:
        folder.mkdir()
        made = True
        for path, template in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(Template(template).substitute(words), encoding="utf-8")
    except FileExistsError:
        raise InputError(f"{folder} already exists here. Choose another name, or move it.") from None
    except OSError as error:
        if made:
            shutil.rmtree(folder, ignore_errors=True)
        raise InputError(f"Cannot write {folder}: {error.strerror}.") from None
    return folder


def _owner(name: str, module: str) -> str | None:
    if name in BUILT_IN or module in BUILT_IN:
        return "a built-in agent"
    if keyword.iskeyword(module):
        return "a Python keyword"
    if module in sys.stdlib_module_names:
        return "a module of the standard library"
    if name in entry_points(group=GROUP).names:
        return "an installed plugin"
    # Any folder on the path passes for a package, but has no origin.
    found = find_spec(module)
    return "an installed module" if found and found.origin else None
