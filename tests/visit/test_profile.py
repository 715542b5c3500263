"""The editable profile."""

import copy

import gymnasium as gym
import pytest

import shopsim
from shopsim import Line, Profile
from shopsim._language.actions.parsing import parse_action
from shopsim._visit.returning.profile import FAULTS


def arrive(task, **settings):
    env = gym.make("shopsim/ShopText-v0", **{"visits": 2, "answer_noise": 0, "attention_s": 1e5, **settings}).unwrapped
    return env, env.reset(options={"task": task})[1]["view"]


def review(env, *lines):
    """The edits, their cost, and the faults that the outcome reports. `env` is unchanged."""
    env = copy.deepcopy(env)
    view = env.step(Profile(lines))[4]["view"]
    outcome = env.step(shopsim.Recommend(shopsim.Belief(view).best()))[4]["outcome"]
    assert outcome["profile_lines"] == len(lines)
    return view.reply.lines, view.turns[-1].effort_s, [name for name in FAULTS for _ in range(int(outcome[name]))]


def test_one_line_on_each_taste_is_confirmed_and_the_rest_are_corrected_to_it_or_struck():
    faults = set()
    for task in range(6):
        env, view = arrive(task, complexity=0)
        wanted = env.truth()["preferences"]
        for attribute in view.catalog.categories[view.category].attributes:
            lines = [Line(attribute.name, "prefers", value) for value in attribute.values]
            reviews = {line: review(env, line) for line in (*lines, Line(attribute.name, "no_preference"))}
            (right,) = (line for line, (edits, _, _) in reviews.items() if edits == (line,))
            for line, ((edit,), cost, found) in reviews.items():
                faults |= set(found)
                assert cost == (5 if line == right and line.value else 11)
                if line != right:
                    assert (edit and edit.value) == right.value
                    true_today = line.value == wanted.get(attribute.name, {}).get("ideal")
                    assert found == ["overclaimed_lines" if true_today else "wrong_lines"]
    assert faults >= {"wrong_lines", "overclaimed_lines"}


def test_what_has_never_formed_is_struck_even_if_right():
    for task in range(6):
        env, _ = arrive(task, complexity=1)
        for topic, wish in env.truth()["preferences"].items():
            assert review(env, Line(topic, "prefers", wish["ideal"]), Line(topic, "no_preference"))[0] == (None, None)


def test_a_question_in_disguise_costs_more_than_asking_and_edits_can_be_recalled():
    env, _ = arrive(0)
    view = env.step("profile[Household no_preference\nethics no_preference]")[4]["view"]
    assert view.turns[0].effort_s == 3 + 2 * 8
    env.step(shopsim.Recommend(shopsim.Belief(view).best()))
    assert view.reply.text in env.step("recall[ethics]")[0]


def test_rules_and_the_budget_are_checked_against_the_truth():
    for task in range(12):
        env, view = arrive(task)
        truth = env.truth()
        for brand in view.catalog.categories[view.category].brands[:4]:
            line = Line("brand", "avoids", brand)
            assert review(env, Line("brand", "avoids", brand.upper()))[0] == (
                line if brand in truth["avoided_brands"] else None,
            )
        (usual,), _, faults = review(env, Line("budget", "at_most", 10**12))
        assert faults == ["wrong_lines"] or usual.value == 10**12
        assert review(env, usual)[0] == (usual,)


def test_a_line_may_be_true_of_everyone_or_used_too_narrowly():
    generic = narrow = 0
    for task in range(25):
        env, _ = arrive(task, complexity=0)
        generic += review(env, Line("household", "no_preference"))[2] == ["generic_lines"]
        for topic in env.truth()["preferences"]:
            (own,), _, _ = review(env, Line(topic, "no_preference"))
            if own.value is not None:
                assert review(env, own)[2] == []
                narrow += review(env, Line(own.topic, own.relation, own.value, required=True))[2] == ["narrow_lines"]
    assert generic > 5
    assert 3 < narrow < 40


def test_a_profile_that_could_overrun_their_attention_is_refused_and_tells_nothing():
    env, _ = arrive(0, attention_s=1)
    view = env.step("profile[brand no_preference]")[4]["view"]
    assert (view.impatient, view.reply.lines, view.turns[0].effort_s) == (True, (), 4)
    assert "profile_lines" not in env.step(shopsim.Recommend(shopsim.Belief(view).best()))[4]["outcome"]


@pytest.mark.parametrize(
    ("action", "message"),
    [
        ("profile[]", "1 to 8 lines"),
        (Profile([Line("brand", "no_preference")] * 9), "1 to 8 lines"),
        ("profile[budget]", "topic relation"),
        ("profile[colour prefers red]", "Line 1: "),
        ("profile[budget at_most lots]", "whole number of cents"),
        ("profile[brand no_preference; occasion is gift]", "Line 2: Unknown topic"),
        ("profile[household avoids animal_derived]", "small_parts"),
        ("profile[brand dislikes Acme]", "brand takes avoids, likes"),
        ("profile[brand no_preference Acme]", "takes no value"),
        (Profile("brand no_preference"), "shopsim.Line"),
        (Profile([Line(["brand"], {}, 1)]), "Line 1"),
    ],
)
def test_a_bad_profile_is_an_invalid_action(action, message):
    view = arrive(0)[0].step(action)[4]["view"]
    assert message in view.error
    assert view.effort_s == 20


def test_it_is_offered_only_to_those_who_come_back():
    assert "single visit" in arrive(0, visits=1)[0].step("profile[brand no_preference]")[0]
    assert not hasattr(shopsim.ToolEnv(), "profile")
    tools = shopsim.ToolEnv(visits=2)
    tools.reset(task=0)
    assert tools.profile(["brand no_preference"]).startswith(
        ("Shopper: Confirmed", "Shopper: Corrected", "Shopper: Struck")
    )


@pytest.mark.parametrize("value", ["dark blue", "a; b", "[x]", "12"])
def test_its_text_parses_back(value):
    action = Profile([Line("color", "prefers", value), Line("budget", "at_most", 12, required=True)])
    assert parse_action(str(action)) == action


@pytest.mark.slow
def test_the_faults_join_the_results(tmp_path):
    experiment = {"agents": ["memory(profile=True)", "blind"], "tasks": 3, "settings": {"visits": 3}}
    summary = shopsim.run(experiment, tmp_path, workers=1, progress=False).summary()
    assert summary.loc["memory(profile=True)", "profile_lines"] >= 1
    assert summary.loc["blind", list(FAULTS)].isna().all()
