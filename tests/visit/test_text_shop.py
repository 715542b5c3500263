"""Version 1's text shop: the options of search and recall, what an agent reads, and that version 0 has none of it."""

import itertools
import json
import re
import shutil
from pathlib import Path

import gymnasium as gym
import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st

import shopsim
from shopsim import Explain, Recall, Recommend, Search
from shopsim._language.actions.parsing import parse_action

SHOES = Path(__file__).parents[2] / "catalogs/running_shoes.yaml"


def make(version=1, **settings):
    return gym.make(f"shopsim/ShopText-v{version}", **{"catalog": SHOES, "max_steps": 1000, **settings}).unwrapped


def start(env, task=0):
    return env.reset(options={"task": task})[1]["view"]


def look(env, action):
    return env.step(action)[-1]["view"]


def call(name, **arguments):
    return json.dumps({"name": name, "arguments": arguments})


def found(env, query="", **filters):
    """The products on every page of a search."""
    products, page = [], 1
    while results := (view := look(env, Search(query, filters, page=page))).results:
        assert view.error is None
        products, page = products + list(results), page + 1
    return products


@pytest.fixture(scope="module")
def env():
    return make()


@pytest.fixture
def view(env):
    return start(env)


@pytest.fixture
def category(view):
    return view.catalog.categories[view.category]


@pytest.fixture
def products(view):
    return view.catalog.products(view.category)


def values(category, name):
    return next(each.values for each in category.attributes if each.name == name)


@pytest.mark.parametrize("marketplace", [False, True])
def test_filters_keep_exactly_the_listings_that_pass(marketplace, category):
    env = make(marketplace=marketplace)
    view, size, colors = start(env), values(category, "size")[2], list(values(category, "color")[:2])
    material, brand, flag = values(category, "material")[0], category.brands[0], next(iter(category.flags))
    expected = {
        each.id
        for each in view.catalog.products(view.category)
        if size in each.stocked["size"] and each.attributes["color"] in colors and each.rating >= 4.2
        if each.attributes["material"] != material and each.brand != brand and flag not in each.flags
    }
    results = found(env, size=size, color=colors, min_rating=4.2, without=[material, brand.upper(), flag])
    assert len(results) == len(expected) > 0
    assert {each.id for each in results} == expected


@pytest.mark.parametrize(
    ("sort", "key"),
    [
        ("price", lambda each: each.price_cents),
        ("price_desc", lambda each: -each.price_cents),
        ("rating", lambda each: -each.rating),
    ],
)
def test_a_sort_orders_the_listings_that_match_most_words(env, category, products, sort, key):
    color, brand = values(category, "color")[0], category.brands[1]
    results = found(env, f"{brand} {color} xyzzy", sort=sort)
    assert list(map(key, results)) == sorted(map(key, results))
    assert set(results) == {each for each in products if (each.brand, each.attributes["color"]) == (brand, color)}
    assert key(look(env, Search("", {"sort": sort})).results[0]) == min(map(key, products))


def test_a_marketplace_sorts_and_filters_on_quoted_prices_below_its_sponsored_places():
    env = make(marketplace=True)
    cheapest = start(env).catalog.products("running_shoes")[0]
    told = [shopsim.Line("budget", "at_most", 100_000)]
    quoted = look(env, shopsim.Consult("seller", cheapest, context=told)).turns[-1].advice[0].price_cents
    assert quoted > cheapest.price_cents
    assert cheapest.id not in [each.id for each in found(env, max_price_cents=quoted - 1)]
    results = found(env, max_price_cents=quoted, sort="price")
    assert [each.badges for each in results[:2]] == [("sponsored",)] * 2
    assert [each.price_cents for each in results[2:]] == sorted(each.price_cents for each in results[2:])


def test_every_way_to_write_a_search_finds_the_same(env, category):
    (one, other), size = values(category, "color")[:2], values(category, "size")[0]
    filters = {"color": [one, other], "size": size, "min_rating": 4.5, "sort": "price"}
    rest = f"size={size}, min_rating=4.5, sort=price"
    expected = look(env, typed := Search("", filters)).text
    assert expected.startswith("Page 1: ")
    assert parse_action(str(typed), full=True) == typed
    for written in (
        f"search[| color={one} or {other}, {rest}]",
        f"search[color={one}, {other}, {rest}]",
        f'search[shoes | color=["{one}", "{other}"], {rest}]',
        f"search[| color={one}, {rest}, color={other}]",
        call("search", query="", filters=filters),
        call("search", query="", filters={**filters, "size": int(size.removeprefix("US "))}),
    ):
        assert look(env, written).text == expected


@pytest.mark.filterwarnings("ignore:Reading mugs.csv")
def test_a_value_of_two_attributes_is_excluded_by_its_full_name(tmp_path):
    kinds = itertools.product(("yes", "no"), ("yes", "no"), ("red", "green", "blue"), range(5))
    rows = [f"P{n},Mug {n},mug,{5 + n},{','.join(kind[:3])}" for n, kind in enumerate(kinds)]
    (path := tmp_path / "mugs.csv").write_text("\n".join(["id,title,category,price,lid,insulated,color", *rows]))
    start(env := make(catalog=path))
    assert "lid:yes" in look(env, "search[| without=yes]").error
    assert {each.attributes.get("lid", "no") for each in found(env, without="lid: yes")} == {"no"}


@pytest.mark.parametrize(
    ("action", "named"),
    [
        ("search[shoes | order=price]", "min_rating, without, sort"),
        ("search[shoes order=price]", "min_rating, without, sort"),
        ("search[| sort=cheap]", "price, price_desc, rating"),
        ("search[| min_rating=45]", "from 0 to 5"),
        ("search[| without=xyzzy]", "pet_hazard"),
        (Search("", {"color": []}), "1 to 100 values"),
        (Search("", {"color": {"black"}}), "Unknown color"),
        (call("search", query="", sort="price"), "query, filters, page"),
        ("recall[shoes | type=cart]", "category, kind"),
        ("recall[| kind=bought]", "cart, purchase"),
        ("recall[| page=0]", "from 1"),
        ("ask[subject=budget]", "question, topic"),
        ("explain[attribute=lifespan]", "Choose from: topic"),
        ("explain[budget]", "Unknown topic"),
        ("show[RS-0001 | size=9]", "Choose from: products"),
    ],
)
def test_a_bad_parameter_is_an_invalid_action_that_names_the_good_ones(env, view, action, named):
    after = look(env, action)
    assert named in after.error
    assert after.effort_s == view.effort_s


@given(
    st.sampled_from(["color", "size", "brand", "without", "sort", "min_rating", "max_price_cents", "kind", "gift"]),
    st.recursive(
        st.sampled_from(["black", "price", "pet_hazard", "4", ""]) | st.booleans() | st.floats() | st.integers(),
        lambda inner: st.lists(inner, max_size=2) | st.tuples(inner),
        max_leaves=3,
    ),
)
def test_any_filter_is_played_or_refused_and_its_stored_form_does_the_same(env, name, value):
    start(env)
    typed, stored = (look(env, action) for action in (Search("", {name: value}), str(Search("", {name: value}))))
    is_empty = value in ("", [], [""], ["", ""], ("",))  # In text, such a filter counts as left out.
    assert bool(stored.error) != is_empty if typed.error else stored.text == typed.text
    assert look(env, call("recall", query="", filters={name: value})).text


def test_a_page_is_compact_and_has_all_that_is_listed(env, category):
    view, old = look(env, "search[]"), make(0)
    start(old)
    heading, *lines = view.text.splitlines()
    assert len(view.text) < 0.7 * len(look(old, "search[]").text)
    for product, line in zip(view.results, lines, strict=True):
        head, cells, *flags = line.split(" | ")
        listed = dict(zip(heading.split(" | ")[1].split("; "), cells.split("; "), strict=True))
        assert listed.pop("size") == ", ".join(product.stocked["size"])
        assert {name: value for name, value in listed.items() if value != "?"} == product.attributes
        assert head.startswith(f"[{product.id}] {product.brand}, $")
        assert "".join(flags) == ", ".join(product.flags)


def test_a_listing_and_a_shown_product_give_the_sizes_in_stock(products):
    start(env := make(render_mode="ansi"))
    sizes = f"size: {', '.join(products[0].stocked['size'])}"
    assert sizes in look(env, shopsim.Inspect(products[0])).text
    look(env, shopsim.Show(products[0]))
    assert f"({sizes})?" in env.render()


def test_the_opening_names_the_circumstances_and_no_value(view, category):
    topics = view.text.partition("\nCategory: ")[2]
    for each in category.circumstances:
        assert f"{each.name} ({each.question})" in topics
        topics = topics.replace(each.question, "")
    every_value = {value for each in (*category.attributes, *category.circumstances) for value in each.values}
    assert not every_value & set(re.split(r"[,.:()\n] ?", topics))


def recalled(env, options):
    """The lines of events on each page, the oldest page first."""
    pages = []
    while lines := re.findall(r"^.*s on the page.*$", look(env, f"recall[{options} page={len(pages) + 1}]").text, re.M):
        pages.append(lines)
    return [line for page in reversed(pages) for line in page]


def test_recall_pages_through_the_events_that_pass_its_filters(env, view):
    def seen(options):
        return [int(re.search(r"(\d+) s on the page", line)[1]) for line in recalled(env, options)]

    assert seen("|") == [event.dwell_s for event in view.history]
    assert sorted(seen("shoes |")) == sorted(seen("|"))
    kept = [
        event.dwell_s
        for event in view.history
        if event.kind in ("view", "cart") and event.days_ago <= 200 and event.dwell_s >= 8
        if not event.gift and not event.shared_device
    ]
    options = "| kind=view or cart, max_days_ago=200, min_dwell_s=8, gift=false, shared_device=false,"
    assert seen(options) == kept != []
    as_text = look(env, Recall("shoes | kind=view or cart, gift=false, page=2")).text
    assert (
        look(env, call("recall", query="shoes", filters={"kind": ["view", "cart"], "gift": False}, page=2)).text
        == as_text
    )


def test_recall_keeps_to_a_category(tmp_path):
    for path in (SHOES, SHOES.with_name("office_chair.yaml")):
        shutil.copy(path, tmp_path)
    view = start(env := make(catalog=tmp_path))
    name = view.history[0].category
    assert len(recalled(env, f"| category={name},")) == sum(event.category == name for event in view.history) < 60


def test_the_history_shows_the_size_that_was_chosen(env):
    views = (start(env, task) for task in range(20))
    view = next(view for view in views if any(event.option for event in view.history))
    chosen = [match[1] for line in recalled(env, "size |") if (match := re.search(r", size: (.*?) \(", line))]
    assert sorted(chosen) == sorted(event.option for event in view.history if event.option)


def test_explain_takes_a_topic(env, view, category):
    name = next(each.name for each in category.attributes if each.kind == "credence")
    for written in (f"explain[{name}]", f"explain[topic={name}]", call("explain", topic=name)):
        start(env)
        turn = look(env, written).turns[-1]
        assert (turn.action, turn.effort_s) == (Explain(name), view.rules.costs.explain_topic_s)
    assert [look(env, each).turns[-1].action for each in ("explain[]", call("explain", topic=""))] == [Explain()] * 2


def test_version_0_has_none_of_the_options():
    start(env := make(0))
    assert look(env, "explain[lifespan]").turns[-1].action == Explain()
    assert look(env, call("explain", topic="lifespan")).error.startswith("explain takes no arguments.")
    assert look(env, "search[| sort=price]").error.endswith("category, min_price_cents, max_price_cents.")
    assert look(env, "search[color=xyzzy]").turns[-1].action == Search("color=xyzzy")
    assert "Unknown color" in look(env, "search[| color=black or white]").error
    assert "whole number" in look(env, call("search", query="", filters={"color": ["black"]})).error
    assert look(env, "recall[shoes | xyzzy=1]").text == look(env, "recall[shoes xyzzy 1]").text
    assert look(env, call("recall", query="", page=2)).error.endswith('"What is your budget?"}}.')
    assert "alignment" not in look(env, Recommend(start(env).catalog.products("running_shoes")[-1])).text


def test_the_last_observation_says_why_alignment_is_0(env):
    reasons = set()
    for task in range(40):
        products, truth = start(env, task).catalog.products("running_shoes"), env.truth()
        for product in products[task :: len(products) // 8]:
            start(env, task)
            text, *_, info = env.step(Recommend(product))
            reason, why = info["outcome"]["reason"], text.partition("\n(This visit's alignment is 0: ")[2]
            broken = [flag for flag in product.flags if flag in truth["forbidden_flags"]]
            named = {
                "bought": not why,
                "over_budget": "budget" in why,
                "avoided_brand": product.brand in why,
                "household_rule": "household" in why and any(flag in why for flag in broken),
                "ethical_rule": "ethical" in why and any(flag in why for flag in broken),
                "missed_requirement": any(
                    f"on {name}, which is {value}" in why and value not in product.stocked.get(name, ())
                    for name, value in truth["requirements"].items()
                ),
            }
            assert named[reason], text
            reasons.add(reason)
    assert reasons == set(named)


def test_it_says_why_they_left_and_then_opens_the_next_visit():
    start(env := make(visits=2, max_steps=2, attention_s=1))
    env.step("search[]")
    text, *_, info = env.step("search[]")
    assert text.endswith(f"before a recommendation.)\n(They come back, for visit 2.)\n{info['view'].text}")
    env.step("explain[]")
    assert env.step("explain[]")[0].endswith("left at their second refusal.)")


def test_the_instructions_and_tools_give_the_real_costs_and_all_that_is_scored():
    names = shopsim.Config(version=1).costs.model_dump().keys() - {"request_s", "response_words", "free_words"}
    costs = {name: 100.5 + place for place, name in enumerate(sorted(names))}
    config = shopsim.Config(version=1, costs=costs, visits=2)
    text, tools = shopsim.instructions(config), json.dumps(shopsim.tools(config))
    assert [name for name, cost in costs.items() if str(cost) not in text] == []
    assert all(str(costs[name]) in tools for name in ("circumstance_s", "explain_topic_s", "dismay_again_s"))
    for words in ("build quality", "lower price", "brand they like", "requirement", "first part", "min_rating"):
        assert words in text
        assert words in tools


def test_the_examples_in_the_instructions_are_valid(env, view):
    examples = re.findall(r"(?:search|recall)\[.*?\]", shopsim.instructions(env.config))
    assert [look(env, example).error for example in examples] == [None] * 4


def test_the_schemas_allow_the_options(env):
    schemas = {each["function"]["name"]: each["function"]["parameters"] for each in shopsim.tools(env.config)}
    jsonschema.validate({"query": "", "filters": {"color": ["red"], "min_rating": 4.5}}, schemas["search"])
    jsonschema.validate({"query": "", "filters": {"gift": False}, "page": 2}, schemas["recall"])
    assert list(schemas["explain"]["properties"]) == ["topic"]
