"""The offline judge of responses."""

from collections.abc import Sequence

from shopsim._types.actions import Recommend
from shopsim._types.dialogue import Turn
from shopsim._visit.catalog import Aisle
from shopsim._visit.world import World
from shopsim._world.layout import Record


def defects_of(
    response: Recommend, need: Record, aisle: Aisle, world: World, turns: Sequence[Turn]
) -> list[dict[str, str]]:
    """Each has its `family`, its `location` and the `evidence`."""
    return []
