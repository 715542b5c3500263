"""Version 0 plays exactly as it did when it was released. Never change a recording to make one of these pass."""

import json
from pathlib import Path

import pytest
from scenarios import SCENARIOS, first_recording, record

HERE = Path(__file__).parent


def lines(data):
    return json.dumps(data, indent=1, sort_keys=True).splitlines()


@pytest.mark.filterwarnings("ignore:Reading the personas")  # Some of the people have no budget, on purpose.
@pytest.mark.parametrize("name", SCENARIOS)
def test_the_scenario_goes_as_recorded(name):
    played, recorded = record(name), json.loads((HERE / "episodes" / f"{name}.json").read_text(encoding="utf-8"))
    assert lines(played["readable"]) == lines(recorded["readable"])
    assert played["digests"] == recorded["digests"]
    assert played["sha256"] == recorded["sha256"]


def test_every_recording_has_its_scenario():
    assert {path.stem for path in (HERE / "episodes").iterdir()} == set(SCENARIOS)


def test_the_first_recording_still_holds():
    assert first_recording() == json.loads((HERE.parent / "stored" / "v0.json").read_text(encoding="utf-8"))
