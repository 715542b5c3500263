"""Additions to the code leave version 0's fingerprint, its stored runs and its end reasons as they are."""

import dataclasses
import json
import sys
from pathlib import Path

import gymnasium as gym
import numpy as np
import pytest

import shopsim
from shopsim._results.fingerprint import world_digest
from shopsim._rules.compile import sources
from shopsim._world.world import load_world

SWEEP = {"agents": ["ask"], "tasks": 2, "sweep": {"complexity": [0, 1]}}


def test_a_new_field_of_a_record_keeps_the_digest_and_a_changed_one_does_not():
    world = load_world(shopsim.Config())
    old = world.tables.truths
    wider = np.ones(len(old), [("added", "i8"), *((name, old.dtype[name]) for name in old.dtype.names)])
    for name in old.dtype.names:
        wider[name] = old[name]
    assert world_digest(dataclasses.replace(world, tables=world.tables._replace(truths=wider))) == world_digest(world)
    wider["price_cents"][0] += 1
    assert world_digest(dataclasses.replace(world, tables=world.tables._replace(truths=wider))) != world_digest(world)


def test_a_run_from_before_a_setting_or_an_argument_existed_is_the_same_run(tmp_path):
    first = shopsim.run(SWEEP, tmp_path, workers=1, progress=False)
    manifest = json.loads((tmp_path / "manifest.json").read_text())
    for part in (manifest, *manifest["cells"]):
        del (
            part["settings"]["drift"],
            part["settings"]["costs"]["line_s"],
            part["agents"]["ask"]["arguments"]["questions"],
        )
    (tmp_path / "manifest.json").write_text(json.dumps(manifest))
    assert shopsim.run(SWEEP, tmp_path, workers=1, progress=False).episodes.equals(first.episodes)
    with pytest.raises(ValueError, match="differs in settings"):
        shopsim.run(SWEEP | {"settings": {"drift": 0.5}}, tmp_path, workers=1, progress=False)


def test_the_compile_cache_depends_on_every_file_that_a_rule_imports():
    imported = {
        Path(sys.modules[getattr(value, "py_func", value).__module__].__file__)
        for name, module in list(sys.modules.items())
        if name.startswith("shopsim._rules")
        for value in vars(module).values()
        if callable(value) and str(getattr(value, "__module__", "")).startswith("shopsim")
    }
    assert len(imported) > 5
    assert imported <= set(sources())


def test_the_version_is_kept_everywhere_and_versions_never_pair():
    old, new = (shopsim.compare("blind", 2, progress=False, version=version) for version in (0, 1))
    assert [each.manifest["settings"]["version"] for each in (old, new)] == [0, 1]
    with pytest.raises(ValueError, match="different versions"):
        new.paired("blind", "blind", against=old)
    env = gym.make("shopsim/ShopText-v1")
    assert env.reset()[1]["view"].rules.version == 1
    with pytest.raises(ValueError, match="cannot change 'version'"):
        env.reset(options={"settings": {"version": 0}})


@pytest.mark.parametrize("version", [2, -1, True, "one"])
def test_an_unknown_version_is_refused(version):
    with pytest.raises(ValueError, match="version"):
        shopsim.Config(version=version)
