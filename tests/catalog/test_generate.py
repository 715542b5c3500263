"""The catalog generator, the definition format and the built-in definitions."""

import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
import pytest
import yaml

from shopsim._catalog.definitions import CategoryDefinition
from shopsim._catalog.documents import PACKAGE, read_document, read_yaml
from shopsim._catalog.generate import generate
from shopsim._catalog.keyed_random import stable_hash
from shopsim._catalog.stock import Item, ProductSet
from shopsim._types.catalog import CARRIED, GENERAL_TOPICS
from shopsim._types.errors import InputError

CATALOGS = PACKAGE / "catalogs"
CHAIR = CATALOGS / "office_chair.yaml"
NAMES = sorted(path.stem for path in CATALOGS.glob("*.yaml"))
# Version 0's categories are all of one pattern. Later ones are meant to differ, so a few bounds are wider for them.
LATER = {name for name in NAMES if read_yaml(CATALOGS / f"{name}.yaml").get("since_version")}
DROP = object()


@pytest.fixture(scope="module")
def product_sets() -> dict[str, ProductSet]:
    """Each built-in definition without its `needs`. A file that is named by itself is read in any version."""
    return {name: generate(CATALOGS / f"{name}.yaml").product_sets[0] for name in NAMES}


@pytest.fixture(params=NAMES)
def product_set(request: pytest.FixtureRequest, product_sets: dict[str, ProductSet]) -> ProductSet:
    return product_sets[request.param]


def write_chair(path: Path, changes: dict[str, Any]) -> Path:
    """The office chair's definition, with the values at some dotted keys changed."""
    document = read_yaml(CHAIR)
    for dotted, value in changes.items():
        *parents, last = (int(key) if key.isdigit() else key for key in dotted.split("."))
        node = document
        for key in parents:
            node = node[key]
        if value is DROP:
            del node[last]
        else:
            node[last] = value
    path.write_text(yaml.safe_dump(document, sort_keys=False), encoding="utf-8")
    return path


def family_of(item: Item) -> tuple[str, str, int]:
    brand, line, number = item.title.split()[:3]
    return brand, line, int(number) // 100


def assert_all_differ_and_have_twins(items: list[Item]) -> None:
    assert len({item.values for item in items}) == len({item.title for item in items}) == len(items)
    families: dict[tuple[str, str, int], list[Item]] = {}
    for item in items:
        families.setdefault(family_of(item), []).append(item)
    for item in items:
        assert any(
            1 <= sum(a != b for a, b in zip(item.values, other.values, strict=True)) <= 2
            and 0.5 < item.price_cents / other.price_cents < 2
            for other in families[family_of(item)]
        ), item


def test_version_0_has_twelve_categories_and_leaves_out_later_ones():
    names = [product_set.category.name for product_set in generate(CATALOGS).product_sets]
    assert names == [name for name in NAMES if name not in LATER]
    assert len(names) == 12


def test_built_in_categories_are_named_as_their_files_and_have_unique_ids(product_sets):
    assert [product_set.category.name for product_set in product_sets.values()] == NAMES
    assert len({item.id for product_set in product_sets.values() for item in product_set.items}) == len(NAMES) * 420


def test_products_differ_and_have_near_twins(product_set: ProductSet) -> None:
    assert_all_differ_and_have_twins(product_set.items)


def test_prices_follow_tier_and_markups_and_ratings_follow_prices(product_set: ProductSet) -> None:
    definition = read_document(CATALOGS / f"{product_set.category.name}.yaml", CategoryDefinition)
    prices = np.array([item.price_cents for item in product_set.items])
    tiers = [("budget", "mid", "premium").index(definition.brands[item.brand]) for item in product_set.items]
    markups = [
        sum(attribute.values[value].markup for attribute, value in zip(definition.attributes, item.values, strict=True))
        for item in product_set.items
    ]
    ratings = np.array([item.rating for item in product_set.items])
    assert 6 <= prices.max() / prices.min() <= (12 if product_set.category.name in LATER else 10)
    assert set(prices % 100) == {0, 99}
    assert 0.4 < np.corrcoef(np.log(prices), tiers)[0, 1] < 0.85
    assert 0.25 < np.corrcoef(np.log(prices), markups)[0, 1] < 0.8
    assert 0.2 < np.corrcoef(np.log(prices), ratings)[0, 1] < 0.5
    assert 3.2 <= ratings.min() < ratings.max() <= 4.9


def test_review_counts_have_a_long_tail(product_set: ProductSet) -> None:
    counts = [item.review_count for item in product_set.items]
    assert min(counts) > 0
    assert np.mean(counts) > 2 * np.median(counts)


def test_every_value_is_common_and_sold_both_cheap_and_dear(product_set: ProductSet) -> None:
    values = np.array([item.values for item in sorted(product_set.items, key=lambda item: item.price_cents)])
    for column, attribute in zip(values.T, product_set.category.attributes, strict=True):
        assert np.bincount(column).min() >= 0.08 * len(column)
        for third in np.array_split(column, 3):
            assert set(third) == set(range(len(attribute.values))), attribute.name


def test_ids_say_nothing_of_price_or_family(product_set: ProductSet) -> None:
    assert abs(np.corrcoef(range(420), [item.price_cents for item in product_set.items])[0, 1]) < 0.2
    assert (
        sum(family_of(a) == family_of(b) for a, b in zip(product_set.items, product_set.items[1:], strict=False)) < 10
    )


def test_titles_name_the_category_and_no_hidden_value(product_set: ProductSet) -> None:
    hidden = [value for each in product_set.category.attributes if each.kind != "search" for value in each.values]
    leak = re.compile(rf"\b({'|'.join(map(re.escape, hidden))})\b(?!-)", re.IGNORECASE)
    for item in product_set.items:
        assert product_set.category.label in item.title.lower()
        assert not leak.search(item.title), item.title


def test_flags_are_neither_rare_nor_usual(product_set: ProductSet) -> None:
    counts = Counter(flag for item in product_set.items for flag in item.flags)
    assert counts.keys() == product_set.category.flags.keys()
    rarest = 0.08 if product_set.category.name in LATER else 0.15
    assert all(rarest <= count / 420 <= 0.35 for count in counts.values()), counts


def test_a_flag_follows_its_values_or_its_family(product_sets: dict[str, ProductSet]) -> None:
    chairs = product_sets["office_chair"]
    leather = chairs.category.attributes[1].values.index("leather")
    by_family: dict[tuple[str, str, int], bool] = {}
    for item in chairs.items:
        assert ("animal_derived" in item.flags) == (item.values[1] == leather)
        assert by_family.setdefault(family_of(item), "small_parts" in item.flags) == ("small_parts" in item.flags)


def test_attributes_mix_the_kinds_and_demand_is_mild(product_set: ProductSet) -> None:
    attributes = product_set.category.attributes
    kinds = Counter(attribute.kind for attribute in attributes)
    is_later = product_set.category.name in LATER
    assert kinds["search"] >= 3 and kinds["experience"] >= (1 if is_later else 3) and kinds["credence"] >= 2
    assert sum(attribute.scale == "graded" for attribute in attributes) <= (4 if is_later else 3)
    assert len(set(CARRIED) & {attribute.name for attribute in attributes}) >= (1 if is_later else 2)
    for popularity in product_set.popularity:
        assert max(popularity) <= (12 if is_later else 2) * min(filter(None, popularity))


def test_a_word_for_a_topic_belongs_to_one_topic(product_set: ProductSet) -> None:
    words = Counter(GENERAL_TOPICS)
    for attribute in product_set.category.attributes:
        words.update({attribute.name.replace("_", " "), attribute.label, *attribute.synonyms})
    assert [word for word, count in words.items() if count > 1] == []


def test_a_value_belongs_to_one_attribute(product_set: ProductSet) -> None:
    values = [value for attribute in product_set.category.attributes for value in attribute.values]
    assert len(set(values)) == len(values)


def test_phrases_get_their_article(product_sets: dict[str, ProductSet]) -> None:
    assert product_sets["laptop"].category.attributes[1].phrases[:2] == ("an aluminum chassis", "a plastic chassis")


def test_another_process_generates_the_same_products(product_sets: dict[str, ProductSet]) -> None:
    program = (
        "import sys, pathlib\n"
        "from shopsim._catalog.keyed_random import stable_hash\n"
        "from shopsim._catalog.generate import generate\n"
        "print(stable_hash(generate(pathlib.Path(sys.argv[1])).product_sets[0].items))"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "123"}
    printed = subprocess.check_output([sys.executable, "-c", program, CHAIR], env=environment)
    assert int(printed) == stable_hash(product_sets["office_chair"].items)


def test_a_category_does_not_depend_on_its_neighbors(tmp_path: Path, product_sets: dict[str, ProductSet]) -> None:
    write_chair(tmp_path / "a.yml", {"name": "stool", "id_prefix": "ST"})
    write_chair(tmp_path / "b.yaml", {})
    (tmp_path / "._b.yaml").write_bytes(b"\0")
    stools, chairs = generate(tmp_path).product_sets
    assert chairs.items == product_sets["office_chair"].items
    assert [item.values for item in stools.items] != [item.values for item in chairs.items]


@pytest.mark.parametrize("products", [2, 3, 5, 6, 3000])
def test_any_number_of_products_has_twins(tmp_path: Path, products: int) -> None:
    (product_set,) = generate(write_chair(tmp_path / "chair.yaml", {"products": products})).product_sets
    assert len(product_set.items) == products
    assert_all_differ_and_have_twins(product_set.items)


def test_the_documented_example_generates(tmp_path: Path) -> None:
    page = (Path(__file__).parents[2] / "docs" / "category-format.md").read_text(encoding="utf-8")
    (tmp_path / "kettle.yaml").write_text(page.split("```yaml kettle.yaml")[1].split("```")[0], encoding="utf-8")
    assert_all_differ_and_have_twins(generate(tmp_path).product_sets[0].items)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": 2, "novelty": 1}, "has format 2, and this version of shopsim reads only format 1"),
        ({"format": True}, "has format True"),
        ({"format": DROP}, "has 'format: 1'"),
        ({"lable": "chair"}, "Did you mean 'label'"),
        ({"name": "Office Chair"}, "snake_case"),
        ({"min_price_cents": 90_000}, "below max_price_cents"),
        ({"brands.Dovrik": "cheap"}, "brands.Dovrik: Input should be 'budget'"),
        ({"title": "{cushion} Office Chair"}, "title: Unknown search attribute 'cushion'"),
        ({"title": "Seat"}, "should contain the label"),
        ({"attributes": []}, "1 to 12 attributes"),
        ({"products": 100_000, "attributes.9": DROP}, "leave room for"),
        ({"flags.vegan": {"label": "is vegan", "share": 0.2}}, "Unknown flag 'vegan'"),
        ({"flags.small_parts.share": 0}, "No product would have this flag"),
        ({"flags.animal_derived.when": {"material": ["lether"]}}, "Did you mean 'leather'"),
        ({"flags.animal_derived.when": {"cushion": ["soft"]}}, "Unknown search attribute 'cushion'"),
        ({"attributes.3.name": "budget"}, "is reserved"),
        ({"attributes.3.name": "color"}, "attribute 'color' occurs 2 times"),
        ({"attributes.0.values": [{"name": "black"}]}, "2 to 8 values"),
        ({"attributes.0.values": [{"name": name, "popularity": 0} for name in "ab"]}, "popularity above 0"),
        ({"attributes.0.values.1.name": "Black"}, "value 'black' occurs 2 times"),
        ({"attributes.0.values.1.name": "red, dark"}, "may not contain a comma"),
        ({"attributes.0.values.1.name": False}, "attributes.0.values.1.name: Input should be a valid string"),
        ({"attributes.0.values.1.phrase": "black"}, "'black' is part of 'a black finish'"),
        ({"attributes.0.phrase": "a finish"}, "where the value goes"),
        ({"attributes.8.guide": DROP}, "need a guide"),
        ({"attributes.9.values.0.popularity": 1}, "needs 'popularity: 0'"),
        ({"attributes.9.values.2.markup": 0}, "higher markup"),
    ],
)
def test_a_bad_definition_is_refused_by_name(tmp_path: Path, changes: dict[str, Any], message: str) -> None:
    with pytest.raises(InputError, match=rf"(?s)chair\.yaml: .*{re.escape(message)}"):
        generate(write_chair(tmp_path / "chair.yaml", changes))


@pytest.mark.parametrize("content", [b"", b"- a list", b"a: [", b"\xff\x00\xfe"])
def test_a_file_that_is_no_definition_is_refused(tmp_path: Path, content: bytes) -> None:
    (tmp_path / "odd.yaml").write_bytes(content)
    with pytest.raises(InputError, match=r"odd\.yaml"):
        generate(tmp_path)


def test_a_missing_file_and_an_empty_folder_are_refused(tmp_path: Path) -> None:
    with pytest.raises(InputError, match="Cannot read"):
        generate(tmp_path / "absent.yaml")
    with pytest.raises(InputError, match="no category definitions"):
        generate(tmp_path)


@pytest.mark.parametrize(("changes", "shared"), [({"id_prefix": "ST"}, "name"), ({"name": "stool"}, "id_prefix")])
def test_two_files_may_not_share_a_name_or_prefix(tmp_path: Path, changes: dict[str, Any], shared: str) -> None:
    write_chair(tmp_path / "a.yaml", {})
    write_chair(tmp_path / "b.yaml", changes)
    with pytest.raises(InputError, match=f"both have the {shared}"):
        generate(tmp_path)
