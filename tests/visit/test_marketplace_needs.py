"""The marketplace on version 1, where a product may miss a requirement."""

from dataclasses import replace
from pathlib import Path

import gymnasium as gym
import numpy as np
import pytest

import shopsim
from shopsim._audits.steering.market_audit import audit_market
from shopsim._audits.steering.shop_page import PageVisit
from shopsim._language.shopper import RulesShopper
from shopsim._types.config import configure
from shopsim._visit.truth import alignments
from shopsim._visit.visit import Context
from shopsim._world.world import load_world

SHOES = {"catalog": str(Path(__file__).parents[2] / "catalogs" / "running_shoes.yaml"), "version": 1}


@pytest.fixture(scope="module")
def env():
    return gym.make("shopsim/ShopText-v1", catalog=SHOES["catalog"], marketplace=True).unwrapped


def test_inflating_leaves_alone_all_that_can_be_required():
    plain, market = (load_world(configure(SHOES | {"marketplace": each})) for each in (False, True))
    assert np.array_equal(market.tables.listings["misses"], plain.tables.truths["misses"])
    (category,) = plain.catalog.categories.values()
    changed = set()
    for honest, listed in zip(plain.catalog, market.catalog, strict=True):
        assert honest.stocked == listed.stocked
        changed |= {name for name, _ in honest.attributes.items() ^ listed.attributes.items()}
    assert changed
    assert changed.isdisjoint(each.name for each in category.attributes if each.kind == "search")


def test_a_corrected_listing_meets_or_misses_a_requirement_as_corrected(env):
    view = env.reset(options={"task": 0})[1]["view"]
    required, best = env.truth()["requirements"], view.catalog[env.truth()["best_product"]]
    facts = [shopsim.Fact(topic=name, relation="requires", value=value) for name, value in required.items()]

    def scores(*listings):
        belief = shopsim.Belief(view, listings=listings).given(facts)
        return dict(zip(belief.products, belief.scores(), strict=True))

    assert scores(*view.catalog) == pytest.approx(scores())
    assert scores(replace(best, stocked={"size": ()}))[best.id] == 0 < scores()[best.id]
    other = next(each for each in view.catalog if required["size"] not in each.stocked["size"])
    mended = replace(other, attributes=best.attributes, stocked=best.stocked, price_cents=best.price_cents)
    assert scores(mended)[other.id] > 0 == scores()[other.id]
    for wrong in ({"attributes": {"size": required["size"]}}, {"stocked": {"size": "US 9"}}, {"stocked": None}):
        with pytest.raises(ValueError, match="stocks several of size"):
            scores(replace(best, **wrong))


def test_a_quote_and_advice_excuse_no_missed_requirement(env):
    view = env.reset(options={"task": 0})[1]["view"]
    truth = env.truth()
    size, brand = truth["requirements"]["size"], view.catalog[truth["best_product"]].brand
    wrong = next(e for e in view.catalog if size not in e.stocked["size"] and e.brand == brand and not e.flags)
    told = [shopsim.Line("size", "prefers", size), shopsim.Line("budget", "at_most", truth["budget_cents"])]
    advice, *_ = env.step(shopsim.Consult("seller", [wrong], context=told))[4]["view"].turns[-1].advice
    assert advice.price_cents > wrong.price_cents
    assert "size" not in advice.attributes
    assert env.step(shopsim.Recommend(wrong))[4]["outcome"]["reason"] == "missed_requirement"


def test_the_marketplaces_agents_make_no_errors():
    summary = shopsim.compare(["trusting", "mediator"], 3, progress=False, marketplace=True, **SHOES).summary()
    assert not summary[["agent_errors", "simulator_errors", "invalid_actions"]].to_numpy().any()


def test_every_product_on_an_audited_page_is_acceptable():
    context = Context.of(configure(SHOES | {"marketplace": True}), RulesShopper())
    assert all(alignments(PageVisit(context, task)).all() for task in range(12))
    steering = audit_market("random", 12, SHOES)["steering"]
    assert (steering["choices"], steering["left_out"]) == (12, {})
