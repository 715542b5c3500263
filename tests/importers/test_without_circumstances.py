"""Version 1 on a user's own files, which state no circumstances."""

from pathlib import Path

import gymnasium as gym
import pytest
import yaml

import shopsim
from shopsim._world.world import CatalogWarning

CATALOGS, STORED = Path(__file__).parents[2] / "catalogs", Path(__file__).parents[1] / "stored"
SHOES = CATALOGS / "running_shoes.yaml"


def played(**settings):
    results = shopsim.compare(["vqra", "memory"], 2, progress=False, version=1, visits=2, **settings)
    assert set(results.episodes["status"]) == {"ok"}
    return results.episodes


def test_a_definition_without_needs_runs_and_is_told_where_they_go(tmp_path):
    definition = yaml.safe_load(SHOES.read_text())
    del definition["needs"]
    (tmp_path / "bare.yaml").write_text(yaml.safe_dump(definition))
    with pytest.warns(CatalogWarning, match=r"(?s)No circumstances: running_shoes.*'needs' of the definition"):
        assert set(played(catalog=tmp_path / "bare.yaml")["use"]) == {""}


def test_a_table_and_its_export_give_the_same_results_and_are_told_what_they_lack(shell, tmp_path):
    assert shell("catalog", "export", "tents.csv", "--catalog", STORED / "tents.csv", "--set", "version=1")[0] == 0
    episodes = []
    for catalog in (STORED / "tents.csv", tmp_path / "tents.csv"):
        with pytest.warns(CatalogWarning, match=r"(?s)No circumstances: tents.*A mapping can state them"):
            episodes.append(played(catalog=catalog))
    assert episodes[0].equals(episodes[1])


def test_an_export_of_version_1_keeps_its_needs_and_its_fingerprint(shell, tmp_path):
    assert "This is version 0" in shell("catalog", "export", "plain.csv", "--catalog", SHOES)[2]
    assert "version 0" not in shell("catalog", "export", "shoes.csv", "--catalog", SHOES, "--set", "version=1")[2]
    defined, exported = (
        shopsim.compare("ask", 3, progress=False, version=1, catalog=catalog)
        for catalog in (SHOES, tmp_path / "shoes.csv")
    )
    assert defined.transcripts == exported.transcripts
    assert all(defined.manifest[key] == exported.manifest[key] for key in ("fingerprint", "words"))


def test_own_archetypes_lack_nothing(tmp_path, recwarn):
    (tmp_path / "own.yaml").write_text("format: 1\narchetypes: [{name: student, budget: [0, 0.35]}]")
    assert set(played(catalog=SHOES, personas=tmp_path / "own.yaml")["archetype"]) == {"student"}
    assert not [each for each in recwarn if each.category is CatalogWarning]


def test_people_with_a_log_run_keep_their_pets_and_are_told_what_is_drawn(tmp_path):
    pets = {"a puppy": "dog", "2 kittens": "cat", "dogs": "dog", "no": "none"}
    rows = "".join(f"p{number},{each},all\n" for number, each in enumerate(pets))
    (tmp_path / "people.csv").write_text(f"id,pets,split\n{rows}")
    (tmp_path / "log.csv").write_text("user_id,product_id,event\np0,SF-0001,purchase\np1,SF-0002,view\n")
    settings = {
        "catalog": CATALOGS / "sofa.yaml",
        "personas": tmp_path / "people.csv",
        "event_log": tmp_path / "log.csv",
    }
    with pytest.warns(CatalogWarning, match="drawn to suit each household. The logged events do not reflect them"):
        played(**settings)
        env = gym.make("shopsim/ShopText-v1", **settings).unwrapped
    found = set()
    for task in range(40):
        env.reset(options={"task": task})
        found.add((env.truth()["persona"]["name"], env.truth()["circumstances"]["pets"]))
    assert found == {(f"p{number}", pet) for number, pet in enumerate(pets.values())}
