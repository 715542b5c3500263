"""Reading the YAML files that define categories, personas and phrases."""

from pathlib import Path
from typing import Any, TypeVar

import yaml

from shopsim._types.config import Strict
from shopsim._types.errors import InputError

PACKAGE = Path(__file__).parent.parent
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
Model = TypeVar("Model", bound=Strict)


def read_yaml(path: Path) -> Any:
    try:
        return yaml.load(path.read_bytes(), _LOADER)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    except yaml.YAMLError as error:
        raise InputError(f"{path} is not valid UTF-8 YAML. Fix this and try again: {error}") from None


def read_document(path: Path, model: type[Model]) -> Model:
    return model._checked(read_yaml(path), str(path))
