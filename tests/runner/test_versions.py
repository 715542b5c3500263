"""Version 1 in the commands, experiments, results and the report."""

import json
from collections import Counter
from pathlib import Path

import pytest
import yaml

import shopsim
from shopsim._cli.options import read_settings
from shopsim._report.diagnosis import Shortfall, causes_in
from shopsim._report.findings import find
from shopsim._report.page import page
from shopsim._report.tables import tables
from shopsim._runner.experiment import cells_of, read_experiment
from shopsim._runner.registry import BUILT_IN
from shopsim._types.config import configure

SHOES = str(Path(__file__).parents[2] / "catalogs" / "running_shoes.yaml")
HINT = "--set version=1"


def played(agents, tasks=3, **settings):
    return shopsim.compare(agents, tasks, progress=False, catalog=SHOES, **settings)


@pytest.mark.parametrize("version", [None, 0, 1])
def test_a_table_names_its_version_and_only_a_command_without_one_is_told_of_the_latest(shell, version):
    given = [] if version is None else ["--set", f"version={version}"]
    status, out, err = shell("compare", "blind", "--tasks", 2, "--catalog", SHOES, *given)
    assert status == 0
    assert f"Version {version or 0}." in out
    assert (err.count(HINT), HINT in out) == (version is None, False)


def test_flags_and_files_work_in_any_order_and_a_file_gives_only_what_it_states(tmp_path):
    files = {"old": "version: 0\ncosts: {line_s: 9}", "new": "version: 1", "bare": "styles: [novice]"}
    for name, text in files.items():
        (tmp_path / f"{name}.yaml").write_text(text)
    old, new, bare = (str(tmp_path / f"{name}.yaml") for name in files)
    latest = configure({"version": 1})
    assert configure(read_settings([old, "version=1"])) == configure({"costs": {"line_s": 9}}, latest)
    flags = ["categories=tent,sofa", "behaviors.volunteers=0.5", "costs.first_look_s=3", bare, new]
    config = configure(read_settings(flags))
    assert config == configure(read_settings(flags[::-1]))
    assert (config.categories, config.styles) == (("sofa", "tent"), ("novice",))
    assert (config.behaviors.volunteers, config.costs.first_look_s) == (0.5, 3)
    for flag, name in ((bare, "styles"), ("behaviors.skips=0", "behaviors"), ("costs.dismay_s=4", "costs.dismay_s")):
        with pytest.raises(ValueError, match=f"{name} is a setting of version 1"):
            read_settings([flag])


def test_an_experiment_sweeps_the_settings_of_version_1():
    sweep = {"styles": ["novice,expert", "held_out"], "behaviors.volunteers": [0, 1], "cue_reliability": [0.2]}
    experiment = {"agents": ["blind"], "settings": {"catalog": SHOES, "behaviors.skips": 0}, "sweep": sweep}
    cells = cells_of(*read_experiment(experiment), {"version": 1})
    assert [(cell.config.styles, cell.config.behaviors.volunteers) for cell in cells[1:3]] == [
        (("expert", "novice"), 1),
        ("held_out", 0),
    ]
    assert {(cell.config.behaviors.skips, cell.config.cue_reliability) for cell in cells} == {(0, 0.2)}
    for changed, overrides, message in (
        ({}, {}, "is a setting of version 1"),
        ({}, {"version": 1, "behaviors": {"volunteers": 1}}, "cannot be set too"),
        ({"version": 1}, {}, "settings: {version: 1}"),
        ({"sweep": {"version": [0, 1]}, "settings": {}}, {}, "Write two experiments"),
    ):
        with pytest.raises(ValueError, match=message):
            cells_of(*read_experiment(experiment | changed), overrides)


@pytest.mark.parametrize("version", [0, 1])
@pytest.mark.slow
def test_every_offline_agent_plays_return_visits_in_a_marketplace(version):
    agents = [
        *(name for name in BUILT_IN if "llm" not in name and (version or name not in ("end_to_end", "reader"))),
        "memory(profile=True)",
    ]
    episodes = played(agents, 1, version=version, visits=2, marketplace=True, chat_tokens=2000).episodes
    assert set(episodes["status"]) == {"ok"}
    assert not episodes["invalid_actions"].any()


def test_results_of_different_versions_never_pair():
    with pytest.raises(ValueError, match="version 1 and those of version 0"):
        played("blind", version=1).paired("blind", "blind", against=played("blind"))


@pytest.mark.parametrize("name", ["style", "archetype", "use", "circumstances"])
def test_a_metric_may_take_the_name_of_a_new_column_only_in_version_0(name):
    metrics = {name: lambda view, truth: 7}
    assert played("blind", metrics=metrics).summary()[name].tolist() == [7]
    with pytest.raises(ValueError, match=f"already use the name '{name}'"):
        played("blind", metrics=metrics, version=1)


@pytest.mark.parametrize(
    ("known", "cause"),
    [
        ({}, "circumstance_unasked"),
        ({"follows_noise": True, "formed": False}, "circumstance_unasked"),
        ({"circumstance_told": True}, "circumstance_unused"),
        ({"circumstance_told": True, "hidden_by_listings": True}, "listing"),
        ({"circumstance_told": True, "stated": True}, "trade_off"),
    ],
)
def test_a_shortfall_against_a_circumstance_gets_the_first_link_that_failed(known, cause):
    assert Shortfall(attribute=0, utility=1, against_circumstance=True, **known).cause == cause


class AsksAndIgnores(shopsim.Agent):
    """Asks what is required and about the circumstances that it is told to, and then makes nothing of those."""

    def __init__(self, asks=False):
        self.asks = asks

    def act(self, view):
        category = view.catalog.categories[view.category]
        topics = [*category.essentials, "budget", *(each.name for each in category.circumstances if self.asks)]
        if len(view.turns) < len(topics):
            return shopsim.Ask(topic=topics[len(view.turns)])
        return shopsim.Recommend(shopsim.Belief(view, circumstances=False).best())


def test_the_report_knows_requirements_circumstances_and_who_came():
    agents = {"silent": AsksAndIgnores, "deaf": lambda: AsksAndIgnores(asks=True), "blind": "blind"}
    quiet = {"opens_with_circumstance": 0, "opens_with_much": 0, "volunteers": 0}
    results = played(agents, 16, version=1, behaviors=quiet, attention_s=9999)
    findings = find(results)
    lost = findings.losses.table.set_index("agent")
    assert not findings.losses.astray
    assert lost[causes_in(1)].sum(axis=1).tolist() == pytest.approx(lost["lost"].tolist())
    missed = results.episodes.query("agent == 'blind'")["reason"] == "missed_requirement"
    assert lost.loc["blind", "requirement"] == pytest.approx(missed.mean()) != 0
    assert lost.loc["silent", "circumstance_unasked"] > lost.loc["silent", "circumstance_unused"] == 0
    assert lost.loc["deaf", "circumstance_unused"] > lost.loc["deaf", "circumstance_unasked"] == 0
    counts = findings.breakdowns.table.query("agent == 'blind'").set_index(["by", "level"])["tasks"]
    assert [counts[by].sum() for by in ("style", "archetype", "use")] == [16] * 3
    told = Counter(
        each for row in results.episodes.query("agent == 'blind'")["circumstances"] for each in row.split("; ")[1:]
    )
    assert counts["circumstance"].to_dict() == {each.replace("=", ": "): count for each, count in told.items()}
    files = tables(findings)["summary"].files(findings.version, "", ())
    assert files["csv"].endswith(",1\n") and "Version 1" in files["md"] and "Version 1" in files["tex"]
    assert {"Circumstances", "Requirements"} <= dict(findings.stories[0]["truth"]["facts"]).keys()
    assert "<dt>Version</dt><dd>1</dd>" in page(findings, tables(findings), {"frontier": b""})


def test_a_report_on_version_0_has_none_of_that():
    findings = find(played("blind", metrics={"style": lambda view, truth: 1}))
    assert "requirement" not in findings.losses.table
    assert "style" not in set(findings.breakdowns.table["by"])


def test_demo_shows_circumstances_and_requirements(shell):
    _, out, _ = shell("demo", "oracle", "--set", "version=1", "--catalog", SHOES)
    assert "\n  circumstances: " in out
    assert "size: " in out.partition("\n  requirements: ")[2].splitlines()[0]


def test_catalog_check_lists_needs_names_their_faults_and_says_what_is_lacking(shell, tmp_path):
    (shelf,) = json.loads(shell("catalog", "check", SHOES, "--set", "version=1", "--json")[1])["shelves"]
    assert "size" in shelf["essentials"]
    assert (
        f"Circumstance {shelf['circumstances'][0]['name']} (the use)"
        in shell("catalog", "check", SHOES, "--set", "version=1")[1]
    )
    definition = yaml.safe_load(Path(SHOES).read_text())
    (tmp_path / "bad.yaml").write_text(yaml.safe_dump(definition | {"needs": {"essentials": ["girth"]}}))
    assert shell("catalog", "check", "bad.yaml")[0] == 0
    status, _, err = shell("catalog", "check", "bad.yaml", "--set", "version=1")
    assert (status, "needs.essentials" in err) == (2, True)
    table = Path(__file__).parents[1] / "stored" / "tents.csv"
    assert "No circumstances" in shell("catalog", "check", table, "--set", "version=1")[1]
    assert "circumstances" not in shell("catalog", "check", table)[1]
