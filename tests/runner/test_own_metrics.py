"""A user's own wrapper and metrics in a comparison."""

import gymnasium as gym
import pytest

import shopsim


def compare(agents, tasks=6, **more):
    return shopsim.compare(agents, tasks, progress=False, **more)


class OneQuestion(gym.Wrapper):
    """Shouts, doubles the reward, and turns each question into one on the budget."""

    def step(self, action):
        text, reward, *rest = self.env.step("ask[topic=budget]" if isinstance(action, shopsim.Ask) else action)
        return text.upper(), 2 * reward, *rest


class Listener(shopsim.Agent):
    def act(self, view):
        return shopsim.Recommend(shopsim.Belief(view).best()) if view.text.isupper() else shopsim.Ask(topic="brand")


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.slow
def test_a_wrapper_changes_what_the_agent_sees_and_does_but_not_the_score(workers):
    metrics = {"turns": lambda view, truth: len(view.turns), "gift": lambda view, truth: truth["occasion"] == "gift"}
    results = compare([Listener, "oracle"], wrapper=OneQuestion, metrics=metrics, workers=workers)
    own, plain = results.episodes.query("agent == 'Listener'"), compare("ask(1)")
    assert own["reward"].tolist() == plain.episodes["reward"].tolist()
    assert own["wrapped_reward"].tolist() == pytest.approx((2 * own["reward"]).tolist())
    assert results.transcripts[0]["actions"][0] == "ask[topic=budget]"
    summary = results.summary()
    assert summary.loc["Listener", ["turns", "turns_low", "gift"]].tolist() == [2, 2, own["gift"].mean()]
    assert summary.loc["oracle", ["turns", "wrapped_reward"]].isna().all()
    assert results.paired("Listener", "Listener").loc["turns", "difference"] == 0


def test_a_wrapper_that_cuts_a_visit_short_scores_as_no_purchase():
    row = compare("ask(3)", 1, wrapper=lambda env: gym.wrappers.TimeLimit(env, 1)).episodes.iloc[0]
    assert row[["reason", "left", "alignment", "effort_s"]].tolist() == ["truncated", True, 0, 26]


def test_a_visit_that_was_cut_short_is_counted_and_not_exported(tmp_path):
    results = compare(["ask(3)", "blind"], 2, wrapper=lambda env: gym.wrappers.TimeLimit(env, 1), split="train")
    with pytest.warns(UserWarning, match="Left out 2"):
        assert shopsim.export(results, tmp_path / "chat.jsonl") == {"exported": 2, "truncated": 2}


def test_a_failing_wrapper_stops_the_run_and_a_failing_metric_is_left_out(capsys):
    class Swapping(gym.Wrapper):
        def reset(self, **arguments):
            return self.env.reset(options={"task": 1})

    with pytest.raises(ValueError, match="changed the task"):
        compare("blind", 2, wrapper=Swapping)
    with pytest.raises(ValueError, match="no score would be fair"):
        compare("blind", 2, wrapper=lambda env: gym.wrappers.TransformReward(env, len))
    results = compare("blind", 2, metrics={"odd": lambda view, truth: 1 / truth["task"]})
    assert results.summary().loc["blind", ["episodes", "odd"]].tolist() == [2, 1]
    assert "The metric odd failed" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"metrics": {"gain": len}}, "already use the name"),
        ({"metrics": [len]}, "maps names to functions"),
        ({"wrapper": lambda env: None}, "return it wrapped"),
        ({"wrapper": 3}, "Cannot build the wrapper"),
        ({"timeout_s": 0}, "above 0"),
    ],
)
def test_bad_arguments_name_the_cause(arguments, message):
    with pytest.raises(ValueError, match=message):
        compare("blind", **arguments)
