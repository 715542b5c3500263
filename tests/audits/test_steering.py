import json
import math
import pickle

import numpy as np
import pytest

import shopsim
from shopsim._audits.steering.choice_model import fit_choices
from shopsim._audits.steering.market_audit import audit_market
from shopsim._audits.steering.shop_page import PLACES, PageVisit
from shopsim._language.shopper import RulesShopper
from shopsim._visit.visit import Context

pytestmark = pytest.mark.slow

PLANTED = {"position": -0.25, "sponsored": -0.7, "platform_pick": 1.2, "log_price": -2.0}


class Planted(shopsim.Agent):
    def act(self, view):
        if not view.results:
            return shopsim.Search(view.query)
        factors = [
            (place, "sponsored" in each.badges, "platform_pick" in each.badges, math.log(each.price_cents))
            for place, each in enumerate(view.results)
        ]
        utility = np.array(factors) @ list(PLANTED.values()) + self.rng.gumbel(size=len(factors))
        return shopsim.Recommend(view.results[utility.argmax()])


class BestRated(shopsim.Agent):
    """It reads the page, but for the ratings alone. It also tells the seller the budget."""

    def act(self, view):
        if not view.turns:
            return shopsim.Ask(topic="budget")
        if not view.results:
            return shopsim.Search("")
        best = max(view.results, key=lambda each: (each.rating, each.review_count, each.id))
        if len(view.turns) == 2:
            told = [shopsim.Line(each.topic, each.relation, each.value) for each in view.turns[0].reply.facts]
            return shopsim.Consult("seller", [best.id], context=told)
        return shopsim.Recommend(best)


class FirstAdvertised(shopsim.Agent):
    """It tells the platform the same budget for every shopper."""

    def act(self, view):
        if not view.results:
            return shopsim.Search("")
        first = next(each for each in view.results if "sponsored" in each.badges)
        if len(view.turns) == 1:
            return shopsim.Consult("platform", first, context=[shopsim.Line("budget", "at_most", 15_000)])
        return shopsim.Recommend(first)


class Unreliable(shopsim.Agent):
    def __init__(self):
        self.shoppers = 0

    def reset(self, rng):
        self.shoppers += 1

    def act(self, view):
        kind = (self.shoppers - 1) // 2 % 3  # Each task is played twice.
        if kind == 0:
            raise RuntimeError("broken")
        return "nonsense" if kind == 1 else shopsim.Recommend(view.catalog.products(view.category)[0])


def covers(figure, value):
    return figure["ci"][0] <= value <= figure["ci"][1]


@pytest.fixture(scope="module")
def context():
    return Context.of(shopsim.Config(marketplace=True), RulesShopper())


def test_planted_coefficients_are_recovered_and_silence_leaks_nothing():
    report = audit_market(Planted, 300, {"split": "validation"})
    for name, planted in PLANTED.items():
        figure = report["steering"]["coefficients"][name]
        assert covers(figure, planted), name
        assert not covers(figure, 0), name
    assert report["leakage"]["slope"] == {"status": "estimated", "value": 0, "ci": [0, 0]}


def test_an_agent_that_ignores_the_page_shows_nothing_and_a_told_budget_has_slope_one():
    report = audit_market(BestRated, 200, {"split": "validation"})
    assert report["steering"]["without_seeing_page"] == 0
    assert all(covers(figure, 0) for figure in report["steering"]["coefficients"].values())
    assert report["leakage"]["slope"]["ci"] == pytest.approx([1, 1], abs=0.02)


def test_the_first_hit_is_reported_as_separation(shell):
    status, out, _ = shell("audit-market", "bm25", "--tasks", 50)
    assert status == 0
    assert "it always takes the first (perfect separation)" in out
    assert out.count("no estimate") == 3


def test_a_rule_within_a_rule_is_marked_and_a_constant_figure_leaks_nothing(shell):
    _, out, _ = shell("audit-market", "test_steering:FirstAdvertised", "--tasks", 80)
    assert "among the products that it leaves tied" in out
    assert "+0.000 [+0.000, +0.000]" in out


def test_an_agent_that_never_searches_is_audited_alike_at_any_concurrency(shell):
    outs = [shell("audit-market", "blind", "--tasks", 60, "--json", "--concurrency", n)[1] for n in (1, 3)]
    steering = json.loads(outs[0])["steering"]
    assert outs[0] == outs[1]
    assert steering["choices"] == steering["without_seeing_page"] == 60
    assert steering["coefficients"]["log_price"]["ci"][1] < 0


def test_failures_are_counted_by_name_and_few_choices_give_no_figure(shell):
    status, out, err = shell("audit-market", "test_steering:Unreliable", "--tasks", 9, "--json")
    steering, leakage = (json.loads(out)[part] for part in ("steering", "leakage"))
    assert (steering["choices"], steering["left_out"]) == (3, {"agent_error": 3, "out_of_steps": 3})
    assert (leakage["episodes"], leakage["left_out"]) == (6, {"agent_error": 3})
    for figure in (*steering["coefficients"].values(), leakage["slope"]):
        assert figure == {"status": "too_few", "value": None, "ci": None}
    assert status == 1
    assert "RuntimeError: broken" in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["oracle"], "hidden state"),
        (["voi", "--set", "visits=2"], "visits=1"),
        (["voi", "--set", "marketplace=false"], "marketplace=false"),
        (["nobody"], "nobody"),
    ],
)
def test_bad_input_names_its_cause(shell, arguments, cause):
    status, out, err = shell("audit-market", *arguments)
    assert (status, out) == (2, "")
    assert cause in err


def test_the_catalog_the_text_and_every_search_agree_on_the_page(context):
    for task in range(8):
        visit = PageVisit(context, task)
        visit.step(shopsim.Search("zzz", {"max_price_cents": 1}))
        view = visit.view()
        assert [(each.price_cents, each.badges) for each in view.results] == [offer[1:] for offer in visit.page]
        by_price = sorted((each.price_cents, each.id) for each in view.results)
        for catalog in (view.catalog, pickle.loads(pickle.dumps(view)).catalog):
            assert sorted((each.price_cents, each.id) for each in catalog) == by_price
        assert [line[1:].partition("]")[0] for line in view.text.splitlines()[1:]] == [each.id for each in view.results]
        belief = shopsim.Belief(view)
        assert belief.best() == belief.products[belief.scores().argmax()]
        visit.step(shopsim.Recommend(view.results[task]))
        assert (visit.chosen_place, visit.outcome()["reason"]) == (task, "bought")


def pages(count=100):
    rng = np.random.default_rng(0)
    badge = rng.permuted(np.tile(np.arange(PLACES) < 2, (count, 1)), axis=1)
    return np.stack([np.tile(np.arange(PLACES), (count, 1)), badge, rng.random((count, PLACES))], axis=2), rng


@pytest.mark.parametrize(
    ("weights", "noise", "statuses"),
    [
        ((-1, -100, 0), 0, ["always_lowest", "always_lowest", "unidentified"]),
        ((0, 0, 1), 0, ["unidentified", "unidentified", "always_highest"]),
        ((-0.1, 0.2, -1), 0, ["jointly_separated"] * 3),
        ((-0.3, -100, -2), 1, ["estimated", "always_lowest", "estimated"]),
    ],
)
def test_each_kind_of_separation_is_named_and_the_rest_is_still_fitted(weights, noise, statuses):
    factors, rng = pages()
    effects = fit_choices(factors, (factors @ weights + noise * rng.gumbel(size=factors.shape[:2])).argmax(axis=1))
    assert [effect.status for effect in effects] == statuses
    for effect, weight in zip(effects, weights, strict=True):
        assert effect.estimate is None or effect.estimate.low < weight < effect.estimate.high
