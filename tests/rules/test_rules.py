"""Each rule of the conversation and of the score, against the hidden truth."""

from collections import Counter

import numpy as np
import pytest

import shopsim
from shopsim import Ask, Explain, Fact, Recommend, Search, Show

PATIENT = {"attention_s": 100_000, "max_steps": 200}


def send(text, action):
    return text.step(action)[4]["view"]


def kinds(view):
    return {each.name: each.kind for each in view.catalog.categories[view.category].attributes}


def test_the_world_has_the_promised_breadth(start):
    catalog = start()[0].catalog
    assert {"office_chair", "running_shoes", "laptop"} <= set(catalog.categories)
    assert len(catalog) == 5040
    truths = [start(task)[1] for task in range(300)]
    assert len({truth["persona"]["archetype"] for truth in truths}) == 12
    assert len({truth["category"] for truth in truths}) == 12


def test_alignment_follows_the_constraints(start):
    for task in range(60):
        view, truth = start(task)
        for product in view.catalog.products(view.category):
            breaks = (
                product.price_cents > truth["budget_cents"]
                or product.brand in truth["avoided_brands"]
                or set(product.flags) & set(truth["forbidden_flags"])
            )
            assert (truth["alignments"][product.id] == 0) == bool(breaks)
        acceptable = [value for value in truth["alignments"].values() if value]
        assert (min(acceptable), max(acceptable)) == (pytest.approx(0.2), 1)
        assert len(acceptable) >= 5


def test_the_best_product_can_be_found_by_search_and_scores_1(text, start):
    for task in range(150):
        view, truth = start(task)
        best = view.catalog[truth["best_product"]]
        assert best in send(text, Search(best.title)).results
        assert text.step(Recommend(best))[4]["outcome"]["alignment"] == 1


def test_another_categorys_product_and_no_purchase_score_0(text, start):
    view, _ = start(max_steps=2)
    elsewhere = next(product for product in view.catalog if product.category != view.category)
    assert "is not" in send(text, Show(elsewhere)).error
    outcome = text.step(Recommend(elsewhere))[4]["outcome"]
    assert (outcome["alignment"], outcome["reason"], outcome["effort_s"]) == (0, "wrong_category", 32)
    start(max_steps=1)
    outcome = text.step("recommend[]")[4]["outcome"]
    assert (outcome["alignment"], outcome["left"], outcome["reason"]) == (0, True, "out_of_steps")


@pytest.mark.parametrize(
    ("action", "effort_s"),
    [
        ("search[black]", 0),
        ("recall[black]", 0),
        ("ask[topic=budget]", 6),
        ("ask[topic=nonsense]", 0),
        ("ask[topic=priorities]", 7),
        ("ask[Budget? Color? Any pets?]", 18),
        ("ask[Lovely weather, eh?]", 6),
        (Ask("budget " + "la " * 49), 6 + 20 * 0.25),
        (Ask("budget " + "z" * 793), 6 + 70 * 0.25),
        ("explain[]", 8),
    ],
)
def test_what_each_move_costs(text, start, action, effort_s):
    start(**PATIENT)
    assert send(text, action).effort_s == 20 + effort_s


def test_showing_costs_looks_and_complaints_and_makes_the_final_look_free(text, start):
    view, _ = start(**PATIENT)
    products = view.catalog.products(view.category)[100:400:100]
    view = send(text, Show(products))
    complaints = [fact for fact in view.reply.facts if fact.topic != "verdict"]
    assert view.effort_s == 20 + 12 + 10 + 10 + 6 * len(complaints)
    assert send(text, Recommend(products[1])).effort_s == view.effort_s


def test_the_shopper_refuses_by_the_greatest_possible_cost_and_leaves_the_second_time(text, start):
    view, truth = start()
    scale, best = 150 / truth["attention_s"], truth["best_product"]
    start(attention_s=37 * scale)  # The look fits, but a complaint would not.
    view = send(text, Show(best))
    assert (view.impatient, view.effort_s, view.reply.facts, view.done) == (True, 24, (), False)
    assert send(text, Ask(topic="budget")).reply.facts
    assert text.step(Show(best))[4]["outcome"]["reason"] == "out_of_patience"
    start(attention_s=0.001)
    assert text.step(Recommend(best))[4]["outcome"]["alignment"] == 1


def test_answers_follow_what_has_formed(text, start):
    seen = Counter()
    for task in range(40):
        view, truth = start(task, answer_noise=0, complexity=0.8, **PATIENT)
        formed = set()
        for move, forms in (
            (None, ()),
            (Show(truth["best_product"]), ("experience",)),
            (Explain(), ("search", "credence")),
        ):
            formed.update(forms)
            if move:
                send(text, move)
            for name, kind in kinds(view).items():
                (fact,) = send(text, Ask(topic=name)).reply.facts
                wanted = truth["preferences"].get(name)
                seen[fact.relation] += 1
                if wanted and (wanted["formed"] or kind in formed):
                    assert fact.value == wanted["ideal"]
                else:
                    assert fact == Fact(topic=name, relation="unsure" if wanted else "no_preference")
    assert set(seen) == {"prefers", "at_least", "unsure", "no_preference"}


@pytest.mark.parametrize("complexity", [0, 0.5, 1])
def test_complexity_is_the_share_unformed_and_search_attributes_come_last(start, complexity):
    flags = []
    for task in range(300):
        view, truth = start(task, complexity=complexity)
        formed = [(kinds(view)[name] == "search", each["formed"]) for name, each in truth["preferences"].items()]
        assert not ((True, False) in formed and (False, True) in formed)
        flags += [not is_formed for _, is_formed in formed]
    assert np.mean(flags) == pytest.approx(complexity, abs=0.03)


def test_answers_are_sometimes_wrong_and_then_stand_but_constraints_are_true(text, start):
    wrong = []
    for task in range(200):
        view, truth = start(task, answer_noise=0.3, complexity=0, **PATIENT)
        assert send(text, Ask(topic="budget")).reply.facts[0].value == truth["budget_cents"]
        for name in sorted(truth["preferences"].keys() - {fact.topic for fact in view.request.facts}):
            first, again = (send(text, Ask(topic=name)).reply.facts for _ in range(2))
            assert first == again
            wrong.append(first[0].value != truth["preferences"][name]["ideal"])
    assert np.mean(wrong) == pytest.approx(0.3, abs=0.05)


def test_priorities_tell_each_formed_preference_once_in_no_exact_order(text, start):
    in_order = []
    for task in range(80):
        view, truth = start(task, complexity=0.2, **PATIENT)
        told = []
        while (facts := send(text, Ask(topic="priorities")).reply.facts)[0].value:
            told.append(facts[1].topic)
        formed = [name for name, each in truth["preferences"].items() if each["formed"]]
        assert sorted([*told, *(fact.topic for fact in view.request.facts)]) == sorted(formed)
        weights = [truth["preferences"][name]["weight"] for name in told]
        in_order += [weights[0] == max(weights)] if len(told) > 1 else []
    assert 0.5 < np.mean(in_order) < 0.9


def test_a_complaint_never_names_the_ideal_or_the_budget(text, start):
    topics = set()
    for task in range(100):
        view, truth = start(task, **PATIENT)
        products = view.catalog.products(view.category)[task::140]
        facts = send(text, Show(products)).reply.facts
        assert send(text, Show(products)).reply.facts == facts
        for fact in facts:
            topics.add(fact.topic)
            if fact.relation == "dislikes":
                assert fact.value != truth["preferences"][fact.topic]["ideal"]
            elif fact.topic == "budget":
                assert fact.value == view.catalog[fact.product].price_cents > truth["budget_cents"]
            elif fact.topic == "verdict":
                assert (fact.value == "unacceptable") == (truth["alignments"][fact.product] == 0)
    assert {"budget", "brand", "household", "ethics", "color"} <= topics


def test_most_requests_state_no_preference(text):
    stated = Counter(len(text.reset(options={"task": task})[1]["view"].request.facts) for task in range(1000))
    assert set(stated) == {0, 1, 2}
    assert 0.79 < stated[0] / 1000 < 0.88


def test_histories_have_every_kind_of_event_and_noise_with_imperfect_cues(start):
    events = [
        pair
        for task in range(150)
        for view, truth in [start(task)]
        for pair in zip(view.history, truth["history_causes"], strict=True)
    ]
    assert np.mean([not cause.endswith("need") for _, cause in events]) == pytest.approx(0.65, abs=0.04)
    assert {event.kind for event, _ in events} == {"search", "view", "cart", "purchase", "return"}
    assert {event.channel for event, _ in events} == {"web", "app", "voice"}
    cues = {
        "gift": lambda event: event.gift,
        "housemate": lambda event: event.shared_device,
        "curiosity": lambda event: event.dwell_s < 12,
        "outgrown": lambda event: event.days_ago > 180,
    }
    for noise, cue in cues.items():
        on_noise, on_signal = (
            np.mean([cue(e) for e, cause in events if cause == name]) for name in (noise, "past_need")
        )
        assert 0 < on_signal < 0.2 < 0.6 < on_noise < 1


def test_listings_are_exact_for_search_attributes_and_as_true_as_fidelity_for_others(text):
    tables = text._context.world.tables
    kind = np.repeat(tables.categories["kind"], tables.categories["count"], axis=0)
    right = tables.listings["values"] == tables.truths["values"]
    assert right[kind == 0].all()
    assert right[kind > 0].mean() == pytest.approx(0.9, abs=0.01)


def test_search_filters_and_pages_reach_every_product(text, start):
    view, _ = start(**PATIENT)
    found = [product for page in range(1, 44) for product in send(text, Search("black", page=page)).results]
    assert sorted(found, key=lambda product: (product.price_cents, product.id)) == list(
        view.catalog.products(view.category)
    )
    results = send(text, "search[ | category=laptop, color=Black, max_price_cents=90000]").results
    assert {(each.category, each.attributes["color"], each.price_cents <= 90000) for each in results} == {
        ("laptop", "black", True)
    }
    assert "Choose from: gray, black" in send(text, Search("", {"category": "laptop", "color": "plaid"})).error


def test_recall_finds_events_and_what_was_said(text, start):
    view, _ = start(4)
    product = next(event.product for event in view.history if event.product)
    assert f"[{product.id}]" in send(text, shopsim.Recall(product.title)).text
    words = send(text, Ask(topic="budget")).reply.text
    assert words in send(text, shopsim.Recall(words)).text


def test_reveal_facts_hides_the_data_but_not_the_words(text, start):
    replies = []
    for reveal_facts in (True, False):
        start(reveal_facts=reveal_facts)
        replies.append(send(text, Ask("What is your budget?")).reply)
    assert replies[0].facts
    assert replies[1] == shopsim.Reply(text=replies[0].text, topics=("budget",))


def test_nobody_asks_for_what_their_own_rules_forbid(text, start):
    vegans = 0
    for task in range(600):
        _, truth = start(task, answer_noise=0.5, complexity=0)
        if "animal_derived" in truth["forbidden_flags"]:
            vegans += 1
            assert send(text, Ask(topic="material")).reply.facts[0].value not in ("leather", "wool")
    assert vegans > 20


def test_ids_are_taken_as_results_print_them_and_a_search_says_when_it_missed(text, start):
    start(**PATIENT)
    view = send(text, "search[xyzzy]")
    assert "No word of the query matched" in view.text
    assert "No word" not in send(text, Search("black", page=np.int64(2))).text
    first, second = (product.id for product in view.results[:2])
    assert send(text, f"show[{first} [{second}]]").turns[-1].action == Show([first, second])
    assert send(text, Recommend(10**5000)).error
    assert send(text, f"recommend[[{first}]]").done
