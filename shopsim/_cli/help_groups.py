"""`shopsim --help`, with the commands grouped by what a user came to do."""

from typing import Any

from typer.core import TyperGroup

PURPOSES = {
    "Look around": ("demo", "play", "agents"),
    "Write an agent": ("new-agent", "check-agent"),
    "Compare agents": ("compare", "run", "report"),
    "Publish a score": ("bench", "verify"),
    "Train, or connect a harness": ("export", "serve"),
    "Use your own shop and shoppers": ("catalog", "personas", "study", "calibrate"),
    "Audit": ("validate", "audit-shopper", "audit-market", "test-judge", "probe"),
}


class ByPurpose(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, self.commands))
        for purpose, names in PURPOSES.items():
            with formatter.section(purpose):
                formatter.write_dl([(name.ljust(width), self.commands[name].get_short_help_str(200)) for name in names])
