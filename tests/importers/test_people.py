"""Persona tables and event logs."""

import json
from pathlib import Path

import gymnasium as gym
import numpy as np
import pytest

import shopsim
from shopsim._importers.people.logs import read_log
from shopsim._importers.people.persona_files import read_personas
from shopsim._types.errors import InputError
from shopsim._world.world import CatalogWarning, load_stock

pytestmark = pytest.mark.filterwarnings("ignore::shopsim._world.world.CatalogWarning")
STORED = Path(__file__).parents[1] / "stored"


@pytest.fixture(scope="module")
def chairs():
    return gym.make("shopsim/ShopText-v0").reset(seed=0)[1]["view"].catalog.products("office_chair")


@pytest.fixture(scope="module")
def files(tmp_path_factory, chairs):
    """Ann looks only at chairs of one color."""
    folder = tmp_path_factory.mktemp("people")
    (folder / "people.csv").write_text(
        "Customer ID,Budget,Household,Avoided brands,Split,Notes\n"
        f'ann,$300,"2 adults, a toddler",{chairs[0].brand.upper()};Nowhere,test,x\n'
        "bob,high,alone,,train,y\n"
        "cy,1,,,train,z\n"
    )
    alike = [each for each in chairs if each.attributes["color"] == chairs[0].attributes["color"]][:3]
    (folder / "log.csv").write_text(
        "user_id,item_id,event,timestamp,query\n"
        f"ann,{alike[0].id},view,2024-03-01 10:00,\n"
        f"ANN,{alike[2].id.lower()},Purchase,2024-03-11T10:00:00Z,\n"
        f"ann,{alike[1].id},add_to_cart,2024-03-09 10:00,\n"
        f"ann,,search,2024-02-28 10:00,{alike[0].attributes['color']} office chairs\n"
        "ann,gone,view,2024-03-01 10:00,\n"
        f"bob,{alike[0].id},wishlist,2024-03-01 10:00,\n"
        f"dee,{alike[0].id},view,2024-03-01 10:00,\n"
    )
    return {"personas": folder / "people.csv", "event_log": folder / "log.csv"}, alike


@pytest.mark.slow
def test_a_run_on_a_table_with_a_log(files, cli):
    settings = [word for name, path in files[0].items() for word in ("--set", f"{name}={path}")]
    done = cli("compare", "vqra", "oracle", "--tasks", 30, "--json", *settings)
    status, out, error = done.returncode, done.stdout, done.stderr
    rows = {each["agent"]: each for each in json.loads(out)["agents"]}
    assert (status, rows["vqra"]["errors"], rows["oracle"]["alignment"]) == (0, 0, 1)
    for note in ("'Notes'", "'Nowhere'", "'dee'", "1 (row 6)", "1 (row 7)", "'cy'. They were left out"):
        assert note in error


def test_what_is_stated_holds_in_every_task_and_the_log_is_the_history(files, chairs):
    settings, alike = files
    env = gym.make("shopsim/ShopText-v0", split="test", **settings)
    ideals, categories = set(), set()
    for task in range(150):
        view, truth = env.reset(options={"task": task})[1]["view"], env.unwrapped.truth()
        assert (truth["persona"]["name"], truth["persona"]["rules"]) == ("ann", ["small_parts"])
        assert truth["budget_cents"] <= 30000
        assert sum(each > 0 for each in truth["alignments"].values()) >= 5
        categories.add(truth["category"])
        if truth["category"] == "office_chair":
            assert (truth["avoided_brands"], truth["forbidden_flags"]) == ([chairs[0].brand], ["small_parts"])
            if "color" in truth["preferences"]:
                ideals.add(truth["preferences"]["color"]["ideal"] == alike[0].attributes["color"])
    assert True in ideals
    assert len(categories) > 2
    assert [(each.kind, each.days_ago, each.product) for each in view.history] == [
        ("search", 12, None),
        ("view", 10, alike[0]),
        ("cart", 2, alike[1]),
        ("purchase", 0, alike[2]),
    ]
    assert alike[0].attributes["color"] in view.history[0].query
    shorter = env.reset(options={"settings": {"history_length": 2}})[1]["view"].history
    assert [each.kind for each in shorter] == ["cart", "purchase"]


def test_the_three_environments_agree_and_people_return(files):
    settings = {"split": "test", **files[0]}
    batch = gym.make_vec("shopsim/Shop-v0", 6, **settings).reset(options={"task": np.arange(6)})[0]
    text = gym.make("shopsim/ShopText-v0", **settings)
    assert all((shopsim.encode(text.reset(options={"task": n})[1]["view"])[0] == batch[n]).all() for n in range(6))
    results = shopsim.compare(["memory", "oracle"], 4, visits=4, chat_tokens=2000, progress=False, **settings)
    assert (results.episodes["status"] == "ok").all()
    assert results.summary().loc["oracle", "alignment"] == 1


@pytest.mark.slow
def test_an_experiment_finds_the_log_beside_it_and_its_report_replays(files, tmp_path):
    path = files[0]["personas"].with_name("trial.yaml")
    path.write_text("agents: [vqra]\ntasks: 6\nsettings: {personas: people.csv, event_log: log.csv}\n")
    shopsim.run(path, tmp_path / "run", workers=1, progress=False)
    assert "4 events, 0 of them simulated noise" in shopsim.report(tmp_path / "run").read_text()


def test_splits_share_no_logged_person(files, tmp_path, chairs):
    with pytest.raises(InputError, match="None of the 2 people is in the validation split"):
        gym.make("shopsim/Shop-v0", split="validation", **files[0])
    sessions = [
        {"session": n, "events": [{"aid": chairs[n].id, "ts": 1659304800025, "type": "clicks"}]} for n in range(10)
    ]
    (tmp_path / "log.jsonl").write_text("\n".join(map(json.dumps, sessions)))
    seen = []
    for split in ("train", "validation", "test"):
        env = gym.make("shopsim/ShopText-v0", split=split, event_log=tmp_path / "log.jsonl")
        seen.append({env.reset(options={"task": task})[1]["view"].history[0].product.id for task in range(80)})
    assert (list(map(len, seen)), len(set.union(*seen))) == ([6, 2, 2], 10)


@pytest.fixture
def person(tmp_path):
    def person(text, name="people.csv"):
        (tmp_path / name).write_text(text)
        return read_personas(tmp_path / name).personas[0]

    return person


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("single", (1, 0, 0)),
        ("1", (1, 0, 0)),
        ("Couple with two dogs", (0, 0, 1)),
        ("2 adults; kids aged 2 and 7; no pets", (0, 1, 0)),
        ("2 adults + 2 children", (0, 0, 0)),
        ("single parent, baby", (0, 1, 0)),
        ("family of 3", (0, 0, 0)),
        ("alone, no kids or pets", (1, 0, 0)),
        ("2 adults, pets: no", (0, 0, 0)),
        ("adults: 1, kids: 0, pets: 0", (1, 0, 0)),
        ("2 adults; children: 2; pets: none", (0, 0, 0)),
        ("children ages: 1.5, pets: cat", (0.0, 1, 1)),
        ("couple, 3 year old dog", (0, 0, 1)),
        ("couple, dog aged 2", (0, 0, 1)),
        ("a dog and a 2 year old", (0, 1, 1)),
        ("two kids under 3, pet-free", (0, 1, 0)),
        ("child 18 months, cat", (0, 1, 1)),
    ],
)
def test_households(person, cell, expected):
    one = person(f'id,household\na,"{cell}"\n')
    assert (one.lives_alone, one.toddler, one.pets) == expected


def test_a_table_yaml_and_json_give_the_same_person(person):
    table = person(
        "Sheet 1\n\nID;Budget (EUR);adults;children ages;pets;avoid;colour\na;1.200,50 €;2;2, 9;dog;X|Y;red\n"
    )
    record = {"id": "a", "budget": "EUR 1200.5", "household": {"adults": 2, "children": [2, 9], "pets": ["dog"]}}
    record |= {"avoided_brands": ["X", "Y"], "tastes": {"color": "red"}}
    assert table == person(json.dumps({"people": [record]}), "p.yaml") == person(json.dumps([record]), "p.json")
    assert (table.budget_cents, table.toddler, table.avoided) == ((120050, 120050), 1, ("X", "Y"))
    assert person("budget,id\n$100 - $250,a\n").budget_cents == (10000, 25000)
    assert person("budget_min,budget_max\n100,250\n").budget_cents == (10000, 25000)
    assert person("id,children,children_ages\na,0,0\n").toddler == 0
    assert person("budget\nlow\n").budget == (0, 0.33)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,budget\na,lots\n", "Row 2, column 'budget': 'lots' is no budget"),
        ("id,budget\na,1.200\n", "Row 2, column 'budget'.*could mean"),
        ("id,budget\na,5\nA,6\n", "Row 3, column 'id': 'A' is also in row 2"),
        ("id,household\na,commune\n", "Row 2, column 'household': 'commune' is not understood"),
        ("id,household\na,pets no\n", "'no' should come before"),
        ("id,ethics\na,kosher\n", "Row 2, column 'ethics'"),
        ("id,split\na,tset\n", "Did you mean 'test'"),
        ("a,b\n1,2\n", "columns such as id, budget"),
    ],
)
def test_a_bad_table_names_its_row_and_column(person, text, message):
    with pytest.raises(InputError, match=message):
        person(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("user,item,date\nann,{id},01/02/2024\n", "Row 2, column 'date'.*day or the month"),
        ("user,item,date\nann,{id},yesterday\n", "Row 2, column 'date'"),
        ("user,item\nann,77\n", "No event fits the catalog"),
        ("user,item\nzed,{id}\n", "No user of the log is among the personas"),
        ("item,date\n{id},2024-01-01\n", "no column for the user"),
    ],
)
def test_a_bad_log_names_its_cause(files, tmp_path, chairs, text, message):
    (tmp_path / "log.csv").write_text(text.format(id=chairs[0].id))
    with pytest.raises(InputError, match=message):
        gym.make("shopsim/Shop-v0", personas=files[0]["personas"], event_log=tmp_path / "log.csv")


@pytest.mark.parametrize(
    "times",
    [
        ("2024-03-01", "2024-03-20T12:00:00+02:00"),
        ("1 Mar 2024 10:00", "March 20, 2024 1:00 PM"),
        ("01/03/2024", "20/03/2024 08:00"),
        ("3/1/24", "3/20/24"),
        ("1709251200000", "1710892800000"),
        ("45352", "45371.5"),
    ],
)
def test_times_and_dwells_in_any_form(tmp_path, chairs, times):
    rows = (f'u,{chairs[0].id},"{time}","{dwell}"' for time, dwell in zip(times, ("1,300", "12.5 s"), strict=True))
    (tmp_path / "log.csv").write_text("\n".join(["user,item,time,dwell", *rows]))
    (events,) = read_log(tmp_path / "log.csv", load_stock(None), []).events.values()
    assert events[["days_ago", "dwell_s"]].tolist() == [(0, 12), (19, 1300)]


@pytest.mark.parametrize("name", ["out.yaml", "out.json", "out.csv", "out.parquet"])
def test_exports_read_back_the_same(shell, tmp_path, name):
    for at, source in enumerate((shopsim.__path__[0] + "/personas/archetypes.yaml", STORED / "people-1.yaml")):
        assert shell("personas", "export", tmp_path / f"{at}{name}", "--personas", source)[0] == 0
        assert read_personas(tmp_path / f"{at}{name}").personas == read_personas(Path(source)).personas


def test_budgets_in_another_currency_are_pointed_out(tmp_path):
    (tmp_path / "people.csv").write_text("id,budget\na,€300\n", encoding="utf-8")
    with pytest.warns(CatalogWarning, match="Budgets are in € and the catalog is in"):
        gym.make("shopsim/Shop-v0", personas=tmp_path / "people.csv")


def test_the_stored_people_open_and_are_kinds_in_every_split():
    with pytest.warns(CatalogWarning, match="catalog lacks"):
        env = gym.make("shopsim/ShopText-v0", personas=STORED / "people-1.yaml", split="validation")
    names = {env.reset(options={"task": task}) and env.unwrapped.truth()["persona"]["name"] for task in range(20)}
    assert names == {"c1", "c2"}
