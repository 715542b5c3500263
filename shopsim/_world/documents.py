"""Reading the YAML files that define categories, personas and phrases."""

from pathlib import Path
from typing import Any, TypeVar

import yaml

from shopsim._types.config import Strict
from shopsim._types.errors import InputError

PACKAGE = Path(__file__).parent.parent
Model = TypeVar("Model", bound=Strict)


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        """YAML's own keeps the last of a repeated key, and loses the others silently."""
        keys = [key.value for key, _ in node.value if isinstance(key, yaml.ScalarNode)]
        if len(set(keys)) < len(keys):
            repeated = next(key for key in keys if keys.count(key) > 1)
            raise yaml.MarkedYAMLError(problem=f"the key {repeated!r} is repeated", problem_mark=node.start_mark)
        return super().construct_mapping(node, deep)


def read_yaml(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            return yaml.load(file, _Loader)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    except (yaml.YAMLError, ValueError) as error:  # A date that does not exist raises the second.
        raise InputError(f"{path} is not valid UTF-8 YAML. Fix this and try again: {error}") from None


def read_document(path: Path, model: type[Model]) -> Model:
    return model._checked(read_yaml(path), str(path))
