from dataclasses import replace

import numpy as np
import pytest

import shopsim
from shopsim import Ask, Belief, Fact, Show


def test_given_facts_equal_told_facts_and_leave_the_belief_alone(text, start):
    view, _ = start(2, attention_s=1000)
    belief = given = Belief(view)
    before = belief.scores()
    for action in (Ask(topic="priorities"), Show(belief.best()), shopsim.Explain(), Ask("budget, brand, pets?")):
        view = text.step(action)[4]["view"]
        given = given.given(view.reply.facts)
    assert np.array_equal(given.scores(), Belief(view).scores())
    assert np.array_equal(belief.scores(), before)


def test_hard_constraints_rule_products_out(start):
    view, _ = start()
    products = view.catalog.products(view.category)
    cents, brand = products[50].price_cents, products[0].brand
    facts = [Fact(topic="budget", relation="at_most", value=cents), Fact(topic="brand", relation="avoids", value=brand)]
    scores = Belief(view).given(facts).scores()
    assert [score > 1e-6 for score in scores] == [
        each.price_cents <= cents and each.brand != brand for each in products
    ]


def test_a_query_is_soft_evidence(start):
    view, _ = start()
    color = view.catalog.categories[view.category].attributes[0]
    chances = [
        belief.probabilities(color.name)[color.values[1]]
        for belief in (Belief(view, query=f"not {color.values[1]}"), Belief(view), Belief(view, query=color.phrases[1]))
    ]
    assert chances[0] < chances[1] < chances[2] < 0.5


def test_probabilities_sum_to_1(start):
    view, _ = start()
    for topic in (*view.topics[:10], "budget", "occasion"):
        assert sum(Belief(view).probabilities(topic).values()) == pytest.approx(1)


def test_scores_and_foreseen_replies_are_calibrated(text, start):
    scores, chances = [], []
    for task in range(400):
        view, truth = start(task)
        belief = Belief(view)
        scores.append((belief.scores().max(), truth["alignments"][belief.best()]))
        outcomes = belief.outcomes(Ask(topic="color"))
        assert outcomes.probability.sum() == pytest.approx(1)
        assert np.array_equal(outcomes.scores[0], belief.given(outcomes.facts(0)).scores())
        indifferent = (Fact(topic="color", relation="no_preference"),)
        foreseen = sum(p for row, p in enumerate(outcomes.probability) if outcomes.facts(row) == indifferent)
        chances.append((foreseen, text.step(Ask(topic="color"))[4]["view"].reply.facts == indifferent))
    for pairs in (scores, chances):
        expected, found = np.mean(pairs, axis=0)
        assert expected == pytest.approx(found, abs=0.05)


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda view: Belief(view, history_weights=[1]), "each of the 60 events"),
        (lambda view: Belief(view, history_weights=[np.nan] * 60), "finite weight"),
        (lambda view: Belief(view).probabilities("colr"), "Did you mean 'color'"),
        (
            lambda view: Belief(view).given([Fact(topic="color", relation="prefers", value="plaid")]),
            "Unknown color value",
        ),
        (lambda view: Belief(view).given([Fact(topic="verdict", relation="is", value="great")]), "id of a product"),
        (lambda view: Belief(view).given([Fact(topic="budget", relation="at_most", value="low")]), "cents"),
        (lambda view: Belief(view).outcomes(Show("nothing")), "No product has the id"),
    ],
)
def test_misuse_names_the_cause(start, misuse, message):
    with pytest.raises(ValueError, match=message):
        misuse(start()[0])


def test_with_corrected_listings_a_tie_goes_to_the_first_product(start):
    view, _ = start(0)
    ideals = {each.name: each.values[-1] for each in view.catalog.categories[view.category].attributes}
    twins = [replace(each, attributes=ideals, rating=5) for each in view.catalog.products(view.category)[:2]]
    wishes = [Fact(topic=name, relation="prefers", value=value) for name, value in ideals.items()]
    praise = [Fact(topic="verdict", relation="is", value="great", product=each.id) for each in reversed(twins)]
    belief = Belief(view, listings=twins).given([*wishes, *praise])
    assert belief.scores()[0] == belief.scores()[1] and belief.best() == twins[0].id
