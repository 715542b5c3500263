"""Reading the YAML files that define categories, personas and phrases."""

import io
import re
from pathlib import Path
from typing import Any, TypeVar

import yaml

from shopsim._types import file_limits
from shopsim._types.config import Strict
from shopsim._types.errors import InputError

PACKAGE = Path(__file__).parent.parent
YAML = (".yaml", ".yml")
Model = TypeVar("Model", bound=Strict)


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """A safe YAML loader that refuses repeated keys and reads numbers as people write them."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        """Refuse a repeated key. PyYAML would keep the last, and lose the others silently."""
        seen = set()
        for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode)):
            if key.value in seen:
                raise yaml.MarkedYAMLError(problem=f"the key {key.value!r} is repeated", problem_mark=key.start_mark)
            seen.add(key.value)
        return super().construct_mapping(node, deep)

    def construct_whole_number(self, node: yaml.ScalarNode) -> Any:
        """Read digits as a decimal number. PyYAML would read 010 as 8."""
        return int(node.value) if node.value.isdecimal() else self.construct_yaml_int(node)


_Loader.add_constructor("tag:yaml.org,2002:int", _Loader.construct_whole_number)
_Loader.add_implicit_resolver("tag:yaml.org,2002:int", re.compile(r"[0-9]+$"), list("0"))
# YAML's own reads 1e-3 as text.
_EXPONENT = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)[eE][-+]?[0-9]+$")
_Loader.add_implicit_resolver("tag:yaml.org,2002:float", _EXPONENT, list("-+.0123456789"))
_HINTS = {
    "cannot start any token": "Indent with spaces, not tabs. ",
    "alias": "Put quotes around text that starts with *. ",
}


def _named(data: bytes, name: str) -> io.BytesIO:
    """Wrap bytes in a stream that has a name, which PyYAML quotes in its errors."""
    stream = io.BytesIO(data)
    stream.name = name
    return stream


def _check_size(data: bytes, name: str) -> None:
    """Refuse a document that is too large or too deep.

    This runs before anything is built, since deep nesting overflows the parser's stack and aliases can multiply.
    """
    file_limits.check_bytes(len(data), file_limits.MAX_YAML_BYTES)
    sizes: dict[str | None, int] = {}
    nodes, open_nodes = 0, []
    for event in yaml.parse(_named(data, name), _Loader):
        nodes += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if isinstance(event, yaml.CollectionStartEvent):
            open_nodes.append((event.anchor, nodes))
            sizes[event.anchor] = file_limits.MAX_YAML_BYTES  # Until it ends, since it must not hold itself.
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = open_nodes.pop()
            sizes[anchor] = nodes - before
        if len(open_nodes) > file_limits.MAX_DEPTH:
            raise InputError(file_limits.TOO_DEEP)
        file_limits.check_bytes(nodes, file_limits.MAX_YAML_BYTES)


def read_yaml(path: Path) -> Any:
    """Read a YAML file within the size limits. Any failure becomes an InputError that names the file."""
    try:
        with path.open("rb") as file:
            data = file.read(file_limits.MAX_YAML_BYTES + 1)
        _check_size(data, path.name)
        return yaml.load(_named(data, path.name), _Loader)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    except (yaml.YAMLError, ValueError) as error:  # A date that does not exist raises the second.
        hint = "".join(hint for sign, hint in _HINTS.items() if sign in str(error))
        raise InputError(f"{path} is not valid UTF-8 YAML. {hint}Fix this and try again: {error}") from None


def read_document(path: Path, model: type[Model]) -> Model:
    """Read a YAML file and validate it as `model`."""
    return model._checked(read_yaml(path), str(path))
