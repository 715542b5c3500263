"""Reading cells that say yes or no."""

from shopsim._importers.files.table import Column
from shopsim._importers.values.words import vocabulary
from shopsim._types.errors import InputError

TRUE, FALSE = vocabulary("yes y true 1 1.0"), vocabulary("no n false 0 0.0")
YES_NO = dict.fromkeys(TRUE, "yes") | dict.fromkeys(FALSE, "no")


def read_yes_no(column: Column) -> list[bool]:
    """Whether each cell says yes. An empty cell is a no, and any other word is an error."""
    if odd := next((cell for cell in column.cells if cell and cell.lower() not in YES_NO), None):
        raise InputError(f"{column.locate(odd)}: {odd[:40]!r} should be yes or no.")
    return [cell.lower() in TRUE for cell in column.cells]
