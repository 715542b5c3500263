"""Each version plays exactly as it did when it was released. Never change a recording to make one of these pass."""

import json
from pathlib import Path

import pytest
from scenarios import SCENARIOS, first_recording, record
from scenarios_v1 import SCENARIOS_V1

HERE = Path(__file__).parent


def lines(data):
    return json.dumps(data, indent=1, sort_keys=True).splitlines()


@pytest.mark.filterwarnings("ignore:Reading ")  # The people lack budgets and the catalog circumstances, on purpose.
@pytest.mark.parametrize(
    ("folder", "name", "scenario"),
    [
        *(pytest.param("episodes", *each, id=each[0]) for each in SCENARIOS.items()),
        *(
            pytest.param("episodes_v1", *each, id=f"v1_{each[0]}", marks=pytest.mark.slow)
            for each in SCENARIOS_V1.items()
        ),
    ],
)
def test_the_scenario_goes_as_recorded(folder, name, scenario):
    played, recorded = record(*scenario), json.loads((HERE / folder / f"{name}.json").read_text(encoding="utf-8"))
    assert lines(played["readable"]) == lines(recorded["readable"])
    assert played["digests"] == recorded["digests"]
    assert played["sha256"] == recorded["sha256"]


def test_every_recording_has_its_scenario():
    assert {path.stem for path in (HERE / "episodes").iterdir()} == set(SCENARIOS)
    assert {path.stem for path in (HERE / "episodes_v1").iterdir()} == set(SCENARIOS_V1)


def test_the_first_recording_still_holds():
    assert first_recording() == json.loads((HERE.parent / "stored" / "v0.json").read_text(encoding="utf-8"))
