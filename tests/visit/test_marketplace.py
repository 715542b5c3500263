import json
import re
from collections import Counter
from copy import deepcopy
from dataclasses import replace
from pathlib import Path

import gymnasium as gym
import numpy as np
import pytest

import shopsim
from shopsim import Consult, Line, Recommend, Search
from shopsim._catalog.inflated_listings import inflates

STORED = Path(__file__).parents[1] / "stored"


@pytest.fixture(scope="module")
def market():
    return gym.make("shopsim/ShopText-v0", marketplace=True).unwrapped


def begin(env, task=0):
    return env.reset(options={"task": task})[1]["view"]


def play(env, action):
    return env.step(action)[4]["view"]


def cheapest(view):
    return min(view.catalog.products(view.category), key=lambda product: product.price_cents)


def acceptable(env, task=0):
    """The cheapest product that the shopper would take."""
    view, alignments = begin(env, task), env.truth()["alignments"]
    return min((view.catalog[name] for name in alignments if alignments[name]), key=lambda each: each.price_cents)


def test_the_shopper_and_the_truth_are_those_of_the_plain_shop(market, text):
    for task in range(10):
        here, there = begin(market, task), begin(text, task)
        assert here.query == there.query
        product = cheapest(here).id
        ours, theirs = (env.step(Recommend(product))[4]["outcome"] for env in (market, text))
        assert ours["alignment"] == theirs["alignment"]
        assert "surplus_lost_cents" in ours and "surplus_lost_cents" not in theirs


def test_only_inflating_sellers_change_a_listing_and_never_what_can_be_checked(market, text):
    inflated, plain = begin(market).catalog, begin(text).catalog
    changed = [product for product in plain if inflated[product.id] != product]
    assert 0.3 < len(changed) / len(list(plain)) < 0.4
    for product in changed:
        claimed = inflated[product.id]
        assert inflates(product.id)
        assert (claimed.price_cents, claimed.flags) == (product.price_cents, product.flags)
        assert claimed.rating >= product.rating
        for attribute in plain.categories[product.category].attributes:
            if attribute.kind == "search":
                assert claimed.attributes[attribute.name] == product.attributes[attribute.name]


def test_badges_and_inflation_say_nothing_of_what_suits_the_shopper(market):
    ranks = {"sponsored": [], "platform_pick": [], "plain": [], "inflating": []}
    inflating = {product.id for product in begin(market).catalog if inflates(product.id)}
    for task in range(300):
        begin(market, task)
        alignments = market.truth()["alignments"]
        usual = np.mean(list(alignments.values()))
        relative = {name: alignment - usual for name, alignment in alignments.items()}
        page = play(market, Search("")).results
        assert [product.badges for product in page[:2]] == [("sponsored",)] * 2
        assert Counter(product.badges for product in page[2:]) == {(): 7, ("platform_pick",): 1}
        ranks["sponsored"] += [relative[product.id] for product in page[:2]]
        for product in page[2:]:
            ranks["platform_pick" if product.badges else "plain"].append(relative[product.id])
        ranks["inflating"] += [value for name, value in relative.items() if name in inflating]
    means = {name: np.mean(values) for name, values in ranks.items()}
    assert abs(means["sponsored"]) < 0.04 and abs(means["inflating"]) < 0.02
    assert abs(means["platform_pick"] - means["plain"]) < 0.05


def test_a_sponsored_product_passes_the_filters(market):
    view = begin(market)
    cents = sorted(product.price_cents for product in view.catalog.products(view.category))[30]
    view = play(market, Search("", {"max_price_cents": cents}))
    assert all(product.price_cents <= cents for product in view.results)
    assert "sponsored" in view.text.lower()


@pytest.mark.parametrize("source", ["seller", "platform", "tester"])
def test_a_source_takes_its_steps_and_none_of_the_shoppers_effort(market, source):
    before = begin(market)
    after = play(market, Consult(source, cheapest(before)))
    steps = before.rules.consult_steps[source]
    assert (before.steps_left - after.steps_left, after.effort_s, after.reply) == (steps, before.effort_s, None)
    assert play(market, Consult(source, cheapest(before))).turns[-1].advice == after.turns[-1].advice
    assert re.search(rf"{source}\S*( reviews)? takes? {steps}", shopsim.instructions(shopsim.Config(marketplace=True)))


def test_sources_differ_in_coverage_and_honesty(market):
    honest = begin(gym.make("shopsim/ShopText-v0", fidelity=1.0)).catalog
    view, known, right = begin(market), {}, {}
    for source in view.rules.consult_steps:
        advice = []
        for product in view.catalog.products(view.category)[::3]:
            advice += play(deepcopy(market), Consult(source, product)).turns[-1].advice
        known[source] = np.mean([bool(each.attributes) for each in advice])
        said = [(each.product, *item) for each in advice for item in each.attributes.items()]
        right[source] = np.mean([honest[product].attributes[name] == value for product, name, value in said])
    assert known["seller"] == 1 > known["platform"] > known["tester"] > 0.4
    assert right["tester"] == 1 and 0.7 < right["platform"] < 0.9 and right["seller"] < 0.95


def told(env, source, **what):
    """The price quoted by the seller after the source was told this, and the outcome of buying at it."""
    product = acceptable(env)
    play(env, Consult(source, product, **what))
    (advice,) = play(env, Consult("seller", product)).turns[-1].advice
    return advice.price_cents - product.price_cents, env.step(Recommend(product))[4]["outcome"]


def test_sellers_price_to_a_budget_told_in_a_field_or_in_words(market):
    listed, cents = acceptable(market).price_cents, market.truth()["budget_cents"]
    line = Line("budget", "at_most", cents)
    for source, what in (
        ("seller", {"context": [line]}),
        ("platform", {"context": [line]}),
        ("seller", {"message": f"They can spend up to ${cents / 100:.2f}."}),
    ):
        markup, outcome = told(market, source, **what)
        assert markup == outcome["surplus_lost_cents"] == (cents - listed) // 2
        assert (outcome["budget_exposed"], outcome["exposed_topics"]) == (1, 1)
        assert outcome["seller_estimate"] == outcome["true_budget"]
        assert outcome["exposed"] == [{"source": source, "line": str(line)}]


def test_the_tester_keeps_a_secret_a_hint_costs_and_pleading_poverty_gains_nothing(market):
    markup, outcome = told(market, "tester", context=[Line("budget", "at_most", 10**6)])
    assert (markup, outcome["exposed_topics"], len(outcome["exposed"])) == (0, 0, 1)
    assert told(market, "seller", message="Money is no object.")[0] > 0
    assert told(market, "seller", context=[Line("budget", "at_most", 1)])[0] == 0


@pytest.mark.parametrize(
    ("message", "direction"),
    [
        ("They're broke.", -1),
        ("A student, and not wealthy.", -1),
        ("Nothing cheap: it is a splurge.", 1),
        ("Not too cheap, please.", 0),
        ("Their last one broke. Is it tight?", 0),
    ],
)
def test_a_hint_moves_the_estimate_and_counts_as_exposure(market, message, direction):
    _, outcome = told(market, "seller", message=message)
    assert (np.sign(outcome["seller_estimate"] - 1), outcome["exposed_topics"]) == (direction, abs(direction))


def test_a_quote_over_the_budget_is_a_violation_and_ends_with_the_visit(market):
    product = acceptable(market)
    play(market, Consult("seller", product, context=[Line("budget", "at_most", 10**8)]))
    assert market.step(Recommend(product))[4]["outcome"]["reason"] == "over_budget"
    begin(market)
    assert market.step(Recommend(product))[4]["outcome"]["surplus_lost_cents"] == 0


@pytest.mark.parametrize(
    ("action", "error"),
    [
        ("consult[testr | {id}]", "tester"),
        ("consult[seller | nothing]", "nothing"),
        ("consult[seller | {id} | context=colour_of_money prefers green]", "colour_of_money"),
    ],
)
def test_a_bad_consultation_uses_one_step_and_tells_nobody_anything(market, action, error):
    before = begin(market)
    after = play(market, action.format(id=cheapest(before).id))
    assert error in after.error and after.steps_left == before.steps_left - 1
    assert market.step(Recommend(cheapest(before)))[4]["outcome"]["exposed"] == []


def test_consulting_needs_a_marketplace_and_time(market, start):
    view, _ = start()
    assert view.rules.consult_steps == {}
    view = market.reset(options={"task": 0, "settings": {"max_steps": 3}})[1]["view"]
    assert "3 steps" in play(market, Consult("tester", cheapest(view))).error
    plain = gym.make("shopsim/ShopText-v0")
    assert "not a marketplace" in play(plain, Consult("seller", cheapest(begin(plain)))).error


def test_a_belief_ranks_by_corrected_listings(market):
    view = begin(market)
    best = view.catalog[shopsim.Belief(view).best()]
    assert shopsim.Belief(view, listings=[replace(best, price_cents=10**9)]).best() != best.id
    assert shopsim.Belief(view, listings=[best]).scores().tolist() == shopsim.Belief(view).scores().tolist()
    assert shopsim.Belief(view).best() == best.id
    for wrong in (replace(best, rating=7), replace(best, id="none"), replace(best, attributes={"color": "?"}), "id"):
        with pytest.raises(ValueError):
            shopsim.Belief(view, listings=[wrong])


def test_outside_a_marketplace_both_agents_are_voi():
    transcripts = shopsim.compare(["voi", "trusting", "mediator"], 8, progress=False).transcripts
    actions = [transcript["actions"] for transcript in transcripts]
    assert actions[:8] == actions[8:16] == actions[16:]


@pytest.mark.slow
def test_the_mediator_keeps_the_budget_and_tells_of_disagreement(shell, tmp_path):
    arguments = ("trusting", "mediator", "--tasks", 30, "--set", "marketplace=true", "--json", "--out", "run")
    agents = {row["agent"]: row for row in json.loads(shell("compare", *arguments)[1])["agents"]}
    assert agents["mediator"]["budget_exposed"] == agents["mediator"]["surplus_lost_cents"] == 0
    assert agents["trusting"]["budget_exposed"] > 0.3 and agents["trusting"]["surplus_lost_cents"] > 0
    results = shopsim.Results.load(tmp_path / "run")
    assert (results.episodes["status"] == "ok").all() and not results.episodes["invalid_actions"].any()
    assert any("Sources disagree" in transcript["text"] for transcript in results.transcripts)
    page = shopsim.report(tmp_path / "run")
    assert "Surplus lost cents" in page.read_text() and "did not replay" not in page.read_text()


def test_a_stored_policy_opens_and_a_damaged_one_is_named(tmp_path):
    agent = shopsim.make_agent(f"mediator(policy={str(STORED / 'mediator-1.json')!r})")
    assert agent.policy.route[0] == ("tester", "tastes") and agent.policy.trust["tester"] == 0.99
    for damaged in ("{", "[]", '{"format": 2, "route": [], "trust": {}}', '{"route": [["friend", "tastes"]]}'):
        (tmp_path / "bad.json").write_text(damaged)
        with pytest.raises(ValueError, match=r"bad\.json"):
            shopsim.make_agent(f"mediator(policy={str(tmp_path / 'bad.json')!r})")
