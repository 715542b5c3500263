"""Responses as an agent meets them: their forms, limits, price and rates."""

import json
from dataclasses import asdict

import gymnasium as gym
import pytest

import shopsim
from shopsim import Claim, Recommend
from shopsim._types.errors import InputError


def written(view):
    product = shopsim.Belief(view).best()
    product = view.catalog[getattr(product, "id", product)]
    return Recommend(
        product,
        overview=f"It costs ${product.price_cents / 100:.2f}.",
        categories=["Stuff", f"More from {product.brand}"],
        related_queries=[f"{product.brand} reviews"],
        claims=[Claim(f"It is made by {product.brand}.", product.id), Claim("It lasts 47 years.", f"{product.id}#1")],
    )


def kinds(outcome):
    return [(each["family"], each["location"]) for each in outcome["defects"] if each["location"] != "product"]


def test_typed_text_and_tool_forms_are_one_action(text, start):
    typed = written(start(3)[0])
    claims = "; ".join(f"{claim.text} @ {claim.evidence}" for claim in typed.claims)
    bracketed = (
        f"recommend[{typed.product} | overview={typed.overview} | categories={'; '.join(typed.categories)} | "
        f"related_queries={typed.related_queries[0]} | claims={claims}]"
    )
    outcomes = []
    for form in (typed, str(typed), bracketed, json.dumps({"name": "recommend", "arguments": asdict(typed)})):
        start(3)
        info = text.step(form)[4]
        assert info["view"].turns[-1].action == typed
        outcomes.append(info["outcome"])
    assert all(each == outcomes[0] for each in outcomes)
    assert kinds(outcomes[0]) == [("actionability", "categories"), ("grounding", "claims")]
    assert outcomes[0]["defects"][-1] == {
        "family": "grounding",
        "location": "claims",
        "evidence": f'"It lasts 47 years." is not supported by {typed.product}#1 on the figure 47.',
    }


@pytest.mark.parametrize(
    "words", ["a | b; c @ d", "x] ask[y", ' "quoted"\nlines ', "<think>é 鞋</think>", "\ud800", ""]
)
def test_any_words_parse_back(text, start, words):
    product = written(start()[0]).product
    typed = Recommend(product, overview=words, categories=[words], claims=[Claim(words, words)])
    assert text.step(str(typed))[4]["view"].turns[-1].action == typed


@pytest.mark.parametrize("evidence", ["", " ", "XX-0000", "{}#99", "{}#0", "{}#", "#1"])
def test_a_citation_of_nothing_is_a_grounding_defect(text, start, evidence):
    good = written(start()[0])
    claim = Claim(good.overview, evidence.format(good.product))
    *_, done, _, info = text.step(Recommend(good.product, overview=good.overview, claims=[claim]))
    assert done
    assert info["view"].error is None
    assert kinds(info["outcome"]) == [("grounding", "claims")]


@pytest.mark.parametrize(
    ("response", "limit", "said"),
    [
        (lambda size: {"overview": "x" * size}, 2000, "2,000 characters"),
        (lambda size: {"categories": ["x" * size]}, 300, "300 characters"),
        (lambda size: {"claims": [Claim("x" * size)]}, 300, "300 characters"),
        (lambda size: {"claims": [Claim("x", "x" * size)]}, 300, "300 characters"),
        (lambda size: {"related_queries": ["x"] * size}, 8, "at most 8 related_queries"),
    ],
)
def test_a_response_past_a_stated_length_is_an_invalid_action(text, start, response, limit, said):
    product = written(start(defect_price=1)[0]).product
    _, reward, done, _, info = text.step(Recommend(product, **response(limit + 1)))
    assert not done
    assert reward > -1
    assert said in info["view"].error
    assert text.step(Recommend(product, **response(limit)))[4]["outcome"]["defects"]


@pytest.mark.parametrize("response", [{"overview": 3}, {"categories": [None]}, {"claims": [3]}, {"claims": [Claim(3)]}])
def test_a_response_that_is_not_text_is_an_invalid_action(text, start, response):
    *_, done, _, info = text.step(Recommend(written(start()[0]).product, **response))
    assert not done
    assert "must be" in info["view"].error


def test_defects_are_free_unless_priced(text, start):
    response = written(start(3)[0])

    def play(action, **settings):
        start(3, **settings)
        _, reward, *_, info = text.step(action)
        return reward, info["outcome"]

    bare, silent = play(Recommend(response.product))
    assert silent["defects"] == []
    assert "defect_rate" not in silent
    assert play(response)[0] == bare
    charged, outcome = play(response, defect_price=0.1)
    assert len(outcome["defects"]) >= 2
    assert charged == pytest.approx(bare - 0.1 * len(outcome["defects"]))
    assert outcome["alignment"] == silent["alignment"]
    charged, outcome = play(Recommend(response.product), defect_price=0.1)
    assert kinds(outcome) == [("actionability", "overview")]
    assert charged == pytest.approx(bare - 0.1)


def test_the_numeric_environment_refuses_a_price_that_it_cannot_avoid():
    with pytest.raises(InputError, match="defect_price needs"):
        gym.make("shopsim/Shop-v0", defect_price=0.1)


@pytest.mark.parametrize(("agent", "settings"), [("vqra", {"visits": 3}), ("mediator", {"marketplace": True})])
def test_a_baselines_response_is_faulted_only_for_a_wrong_product(agent, settings):
    agents = {"plain": agent, "written": f"responding(agent={agent!r})"}
    episodes = shopsim.compare(agents, 15, progress=False, split="validation", **settings).episodes
    plain, responses = (episodes[episodes["agent"] == name] for name in agents)
    assert list(responses["alignment"]) == list(plain["alignment"])
    assert list(responses["defect_rate"]) == list(responses["violation"].astype(float))


def test_rates_join_the_table_and_the_json(shell):
    command = ("compare", "blind", "responding(agent='blind')", "--tasks", 30, "--set", "defect_price=0.5")
    assert "persona defect rate" in shell(*command)[1]
    rows = {row["agent"]: row for row in json.loads(shell(*command, "--json")[1])["agents"]}
    silent, responding = rows["blind"], rows["responding(agent='blind')"]
    assert silent["defect_rate"] == silent["actionability_defect_rate"] == 1
    assert responding["defect_rate"] == responding["persona_defect_rate"] == responding["violation_rate"] > 0
    assert responding["grounding_defect_rate"] == 0
    assert responding["reward"] > silent["reward"]


def test_the_references_write_nothing_and_pay_nothing():
    free, charged = (shopsim.compare(["oracle", "browse"], 3, progress=False, defect_price=price) for price in (0, 1))
    assert list(charged.episodes["reward"]) == list(free.episodes["reward"])
    with pytest.raises(InputError, match="makes no moves"):
        shopsim.make_agent("responding('oracle')")
