"""The command line."""

import io
import sys
import warnings
from typing import Any

from shopsim._cli.app import app
from shopsim._llm.failures import redact
from shopsim._types.errors import InputError, ShopperError


def _show_warning(message: Any, *where: Any, **more: Any) -> None:
    print(message, file=sys.stderr)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # A catalog may have letters that the terminal lacks.
        sys.stdout.reconfigure(errors="replace")
    try:
        with warnings.catch_warnings():
            warnings.showwarning = _show_warning
            app(prog_name="shopsim")
    except (InputError, ShopperError) as error:
        print(f"Error: {redact(str(error))}", file=sys.stderr)
        sys.exit(2)
