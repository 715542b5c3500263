"""The `needs` section of a definition: what it changes, what is refused, and a definition that has none."""

import re
import warnings
from pathlib import Path

import gymnasium as gym
import pytest
import yaml

from shopsim._catalog.circumstances import CircumstanceDefinition, CircumstanceValue, shared_circumstances
from shopsim._catalog.generate import generate
from shopsim._catalog.needs_definition import Needs
from shopsim._types.errors import InputError
from shopsim._world.world import CatalogWarning

PAGE = (Path(__file__).parents[2] / "docs" / "category-format.md").read_text(encoding="utf-8")
KETTLE = PAGE.split("```yaml kettle.yaml")[1].split("```")[0]
DROP = object()
USE, SHARED = "needs.circumstances.0", "needs.circumstances.1"
COFFEE, COOKING = f"{USE}.values.0", f"{USE}.values.1"


def write_kettle(folder, changes):
    """The documented kettle, with the values at some dotted keys changed."""
    document = yaml.safe_load(KETTLE)
    for dotted, value in changes.items():
        *parents, last = (int(key) if key.isdigit() else key for key in dotted.split("."))
        node = document
        for key in parents:
            node = node[key]
        if value is DROP:
            del node[last]
        else:
            node[last] = value
    path = folder / "kettle.yaml"
    path.write_text(yaml.safe_dump(document, sort_keys=False), encoding="utf-8")
    return path


def truths(path, count):
    env = gym.make("shopsim/ShopText-v1", catalog=str(path)).unwrapped
    for task in range(count):
        _, info = env.reset(options={"task": task})
        yield env.truth(), info["view"].catalog


# The changes to the kettle, the key that the message names, and its remedy.
REFUSALS = {
    "not a mapping": ({"needs": ["plug"]}, "needs:", "must map names to values"),
    "unknown key": ({"needs.essential": ["plug"]}, "needs: Unknown name 'essential'", "Did you mean 'essentials'"),
    "default products": ({"needs.products": DROP}, "needs.products:", "81 different products, not 1000. Give needs"),
    "without unknown": ({"needs.without": ["colour"]}, "needs.without:", "Did you mean 'color'"),
    "title unknown": ({"needs.title": "{pour} Kettle"}, "needs: title:", "Choose from: color, material, plug"),
    "unknown household": ({"needs.households": ["puppy"]}, "needs: households.0:", "'cat' or 'dog'"),
    "three essentials": ({"needs.essentials": ["plug", "color", "pour"]}, "needs: essentials:", "at most 2"),
    "hidden essential": ({"needs.essentials": ["pour"]}, "needs.essentials:", "Choose from: color, material, plug"),
    "essential with a flag": ({"needs.essentials": ["plug", "material"]}, "needs.essentials:", "the flag's 'when'"),
    "too few products": ({"needs.stocked": DROP}, "needs.essentials: only", "36 are needed. Raise needs.products"),
    "too little stocked": ({"needs.stocked.plug": 0.1}, "needs.essentials: only", "stock more of the values"),
    "too few for a pair": (
        {"needs.essentials": ["plug", "color"]},
        "have a plug for the US and a black finish",
        "have fewer essentials",
    ),
    "stocked, not essential": ({"needs.stocked.color": 0.5}, "needs.stocked:", "Choose from: plug"),
    "stocked, no essentials": ({"needs.essentials": DROP}, "needs.stocked: 'plug'", "Make it one, or remove it"),
    "stocked share": ({"needs.stocked.plug": 2}, "needs: stocked.plug:", "less than or equal to 1"),
    "stocked in the title": ({"needs.title": "{plug} Kettle"}, "needs.stocked:", "Give needs.title without it"),
    "example's topic": (
        {"needs.examples": {"questions": {"colour": "Which?"}}},
        "needs.examples.questions:",
        "'color'",
    ),
    "example's value": (
        {"needs.examples": {"terms": {"color": {"mauve": "x"}}}},
        "needs.examples.terms.color:",
        "mauve",
    ),
    "term of another value": ({"needs.examples": {"terms": {"pour": {"slow": "fast"}}}}, "terms.pour:", "Remove it"),
    "example's arrow": ({"needs.examples": {"questions": {"pour": "Thin? -> slow"}}}, "questions.pour:", "write =>"),
    "nominal direction": ({"needs.directions.color": ["a", "b"]}, "needs.directions:", "Choose from: pour, warranty"),
    "no attribute": (
        {f"{COFFEE}.implies": DROP, f"{COOKING}.implies": DROP},
        "needs.circumstances.boiling: it names no attribute",
        "Under 'implies', say what some value implies for one of: color, material, pour, warranty, plug",
    ),
    "shared, no attribute": (
        {f"{SHARED}.implies": DROP},
        "needs.circumstances.children: it names no attribute",
        "Under 'implies'",
    ),
    "unknown attribute": ({f"{COFFEE}.implies": {"poor": "slow"}}, "boiling: coffee.implies:", "Did you mean 'pour'"),
    "unknown value": ({f"{COFFEE}.implies.pour": "slo"}, "boiling: coffee.implies.pour:", "Did you mean 'slow'"),
    "worst grade": ({f"{COOKING}.implies.warranty": "1-year"}, "cooking.implies.warranty:", "from: 2-year, 5-year"),
    "two on one attribute": (
        {f"{SHARED}.implies.toddler": {"pour": "slow"}},
        "needs.circumstances.children: toddler.implies: 'boiling'",
        "Remove it from one",
    ),
    "says the value": ({f"{COFFEE}.says": "I like it Slow."}, "boiling: coffee: the word 'slow'", "out of 'says'"),
    "gift says the label": ({f"{COFFEE}.gift": "They pour."}, "boiling: coffee: the word 'pour'", "and 'gift'"),
    "no gift": ({f"{COFFEE}.gift": DROP}, "needs.circumstances.boiling: coffee:", "Add 'gift'"),
    "shared use": (
        {"needs.circumstances": [{"name": "travel", "implies": {"often": {"material": "steel"}}}]},
        "needs.circumstances.travel:",
        "put the use before this one",
    ),
    "use for nobody": (
        {f"{COFFEE}.household": {"with": ["cat"]}, f"{COOKING}.household": {"with": ["dog"]}},
        "needs.circumstances.boiling:",
        "Leave one without 'household'",
    ),
    "household key": ({f"{COFFEE}.household": {"whith": ["cat"]}}, "0.values.0.household:", "Did you mean 'with'"),
    "attribute's name": ({f"{USE}.name": "pour"}, "needs.circumstances.pour:", "Rename one"),
    "circumstance's name": ({f"{USE}.name": "children"}, "needs.circumstances.children:", "Rename one"),
    "reserved name": ({f"{USE}.name": "budget"}, "needs: circumstances.0: The name 'budget'", "Avoid: budget, brand"),
    "repeated value": ({f"{COOKING}.name": "Coffee"}, "needs: circumstances.0: The value 'coffee'", "Rename or remove"),
    "one value": ({COOKING: DROP}, "needs: circumstances.0.values:", "at least 2"),
    "unknown shared": ({f"{SHARED}.name": "child"}, "needs: circumstances.1:", "Or give it values of its own"),
    "shared value": ({f"{SHARED}.implies": {"todler": {}}}, "circumstances.1: implies:", "Did you mean 'toddler'"),
    "shared implies a list": ({f"{SHARED}.implies": ["toddler"]}, "circumstances.1: implies", "like {rainy:"),
}


@pytest.mark.parametrize(("changes", "key", "remedy"), REFUSALS.values(), ids=REFUSALS)
def test_a_refusal_names_the_file_the_key_and_a_remedy(tmp_path, changes, key, remedy):
    path = write_kettle(tmp_path, changes)
    with pytest.raises(InputError, match=f"^{re.escape(str(path))}: .*{re.escape(key)}.*{re.escape(remedy)}"):
        generate(path, 1)


def test_version_0_ignores_needs_even_if_they_are_wrong(tmp_path):
    plain, right, wrong = (
        generate(write_kettle(tmp_path, changes)).product_sets[0]
        for changes in ({"needs": DROP}, {}, {"needs": {"essentials": 3}})
    )
    assert right.items == wrong.items == plain.items
    assert right.category.topics == wrong.category.topics == plain.category.topics


def test_needs_change_the_category(tmp_path):
    shade = {"name": "color", "label": "shade", "kind": "search", "importance": 2}
    shade["values"] = [{"name": name} for name in ("teal", "pink", "gold", "jade")]
    changes = {
        "needs.attributes": [shade],
        "needs.without": ["warranty"],
        "needs.title": "Kettle in {color}",
        "needs.products": 9,
        f"{COOKING}.implies.warranty": DROP,
        **{f"needs.{key}": DROP for key in ("essentials", "stocked", "directions")},
    }
    (kettles,) = generate(write_kettle(tmp_path, changes), 1).product_sets
    assert [attribute.label for attribute in kettles.category.attributes] == ["shade", "material", "pour"]
    assert kettles.category.uses == ("a new kettle", "an electric kettle")
    assert len(kettles.items) == 9
    assert all(re.search("Kettle in (Teal|Pink|Gold|Jade)$", item.title) for item in kettles.items)


def test_a_later_category_is_left_out_of_a_folder_only_by_earlier_versions(tmp_path):
    path = write_kettle(tmp_path, {"since_version": 1})
    assert [len(generate(tmp_path, version).product_sets) for version in (0, 1)] == [0, 1]
    assert len(generate(path, 0).product_sets) == 1


def test_the_documented_needs_shape_every_task_and_draw_no_warning(tmp_path):
    pours = set()
    with warnings.catch_warnings():
        warnings.simplefilter("error", CatalogWarning)
        for truth, catalog in truths(write_kettle(tmp_path, {}), 20):
            pours.add((truth["circumstances"]["boiling"], truth["preferences"]["pour"]["ideal"]))
            plugs = catalog[truth["best_product"]].stocked["plug"]
            assert len(plugs) == 2 and truth["requirements"]["plug"] in plugs
    assert pours == {("coffee", "slow"), ("cooking", "fast")}


def test_a_definition_without_needs_runs_in_version_1_and_is_told_what_it_lacks(tmp_path):
    path = write_kettle(tmp_path, {"needs": DROP})
    assert generate(path, 1).product_sets[0].items == generate(path, 0).product_sets[0].items
    with pytest.warns(CatalogWarning, match=r"(?s)kettle\.yaml.*No circumstances: kettle\..*the key 'needs'"):
        env = gym.make("shopsim/ShopText-v1", catalog=str(path)).unwrapped
    env.reset(options={"task": 0})
    truth = env.truth()
    assert truth["preferences"] and not truth["circumstances"]
    _, reward, terminated, _, _ = env.step(f"recommend[{truth['best_product']}]")
    assert terminated and reward > 0


def test_the_page_lists_every_key_and_every_shared_circumstance():
    section = PAGE.split("\n## Needs\n")[1]
    for model in (Needs, CircumstanceDefinition, CircumstanceValue):
        assert [key for key in model.model_fields if not re.search(rf"`{key}[`:]", section)] == []
    for name, shared in shared_circumstances().items():
        values = ", ".join(value.name for value in shared.values)
        assert f"- `{name}`: {values}.{' It changes with a move.' * shared.changes_with_a_move}\n" in section
