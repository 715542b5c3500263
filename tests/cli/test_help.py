import typer

from shopsim._cli.app import app
from shopsim._cli.help_groups import PURPOSES


def test_the_help_has_every_command_once_under_its_purpose(shell):
    grouped = [name for names in PURPOSES.values() for name in names]
    assert sorted(grouped) == sorted(typer.main.get_command(app).commands)
    assert "Publish a score:\n  bench " in shell("--help")[1]
