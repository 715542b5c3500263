import copy
import inspect
import pickle
import runpy
from functools import partial
from pathlib import Path

import pytest
from gymnasium.error import ResetNeeded

import shopsim
from shopsim._language.shopper import RulesShopper
from shopsim._training.tool_env import OVER

EXAMPLES = Path(__file__).parents[2] / "examples"


class Flaky(RulesShopper):
    """Fails this many times at each question."""

    def __init__(self, failures):
        self.failures, self.tries = failures, 0

    def understand(self, question, category):
        self.tries += 1
        if self.tries % (self.failures + 1):
            raise OSError("no line")
        return super().understand(question, category)


def test_its_public_methods_are_the_tools():
    methods = {name: each for name, each in inspect.getmembers(shopsim.ToolEnv, inspect.isfunction) if name[0] != "_"}
    schemas = {tool["function"]["name"]: tool["function"] for tool in shopsim.tools()}
    assert set(methods) == {*schemas, "reset", "get_reward"}
    for name, schema in schemas.items():
        _, *arguments = inspect.signature(methods[name]).parameters.values()
        assert [each.name for each in arguments] == list(schema["parameters"]["properties"])
        assert [each.name for each in arguments if each.default is each.empty] == schema["parameters"]["required"]
        assert methods[name].__doc__.startswith(schema["description"])


def test_it_plays_as_the_text_environment_does_and_can_be_reused(text):
    env = partial(shopsim.ToolEnv, effort_price=0.5)()
    for task in (3, 4, 3):
        opening, info = text.reset(options={"task": task, "settings": {"effort_price": 0.5}})
        assert env.reset(task=task, prompt=[], self="any column") == opening
        product, total = shopsim.Belief(info["view"]).best(), 0
        for call, action in (
            (partial(env.search, "black", {"max_price_cents": 90000}, 2), "search[black|max_price_cents=90000,page=2]"),
            (partial(env.inspect, product), shopsim.Inspect(product)),
            (partial(env.recall, "cart"), shopsim.Recall("cart")),
            (partial(env.ask, "Your budget? <think> recommend[x]"), shopsim.Ask("Your budget? <think> recommend[x]")),
            (partial(env.ask, topic="priorities"), shopsim.Ask(topic="priorities")),
            (partial(env.show, [product]), shopsim.Show(product)),
            (env.explain, shopsim.Explain()),
            (partial(env.recommend, product), shopsim.Recommend(product)),
        ):
            seen, reward, over, _, info = text.step(action)
            total += reward
            assert info["view"].error is None
            assert call() == (f"{seen}\n{OVER}" if over else seen)
        assert over
        assert env.get_reward() == pytest.approx(total)


def test_calls_after_the_end_change_nothing(start):
    view, _ = start(5)
    env = shopsim.ToolEnv()
    env.reset(task=5)
    env.recommend(shopsim.Belief(view).best())
    reward = env.get_reward()
    assert [env.recommend(each) for each in view.catalog.products(view.category)[:3]] == [OVER] * 3
    assert env.ask(topic="budget") == env.explain() == OVER
    assert env.get_reward() == reward


@pytest.mark.parametrize("questions", [0, 1])
def test_stopping_early_scores_as_the_shopper_leaving(questions):
    env, costs = shopsim.ToolEnv(max_steps=3), shopsim.Config().costs
    env.reset(task=0)
    for _ in range(questions):
        env.ask(topic="budget")
    stopped = env.get_reward()
    assert stopped == pytest.approx(-shopsim.Config().effort_price * (costs.request_s + questions * costs.topic_s) / 60)
    assert "left without buying" in [env.recall("cart") for _ in range(3 - questions)][-1]
    assert env.get_reward() == stopped < 0


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [("ask", {}), ("ask", {"topic": ["budget"]}), ("show", {"products": None}), ("search", {"query": "a", "page": {}})],
)
def test_bad_arguments_use_a_step_and_are_explained(tool, arguments):
    env = shopsim.ToolEnv(max_steps=1)
    env.reset(task=0)
    seen = getattr(env, tool)(**arguments)
    assert seen.startswith("Invalid action.")
    assert seen.endswith(OVER)


def test_a_failed_shopper_is_never_a_score():
    env = shopsim.ToolEnv(shopper=f"{__file__}:Flaky(failures=3)")
    env.reset(task=0)
    for call in (partial(env.ask, "What is your budget?"), env.explain, env.get_reward):
        with pytest.raises(shopsim.ShopperError, match="no line"):
            call()
    env.reset(task=0)
    assert env.get_reward() < 0


def test_a_passing_failure_is_tried_again():
    flaky, steady = shopsim.ToolEnv(shopper=f"{__file__}:Flaky(failures=2)"), shopsim.ToolEnv()
    assert flaky.reset(task=0) == steady.reset(task=0)
    assert flaky.ask("What is your budget?") == steady.ask("What is your budget?")
    assert flaky.get_reward() == steady.get_reward()


def test_misuse_is_named():
    with pytest.raises(ValueError, match="Did you mean 'complexity'"):
        shopsim.ToolEnv(complexty=1)
    env = shopsim.ToolEnv()
    with pytest.raises(ResetNeeded):
        env.explain()
    for row, message in (({"prompt": []}, "column 'task'"), ({"task": "7"}, "whole number")):
        env.reset(task=0)
        with pytest.raises(ValueError, match=message):
            env.reset(**row)
        with pytest.raises(ResetNeeded):  # Not the reward of the rollout before.
            env.get_reward()


def test_the_example_prints_groups_whose_advantages_balance(capsys):
    runpy.run_path(str(EXAMPLES / "grpo_groups.py"), run_name="__main__")
    groups = [group.splitlines()[2:] for group in capsys.readouterr().out.split("Task ")[1:]]
    assert [len(group) for group in groups] == [6, 6, 6]
    for group in groups:
        advantages = [float(line.split()[1]) for line in group]
        assert all("recommend" in line for line in group)
        assert max(advantages) > 0
        assert sum(advantages) == pytest.approx(0, abs=0.04)


class Mine(shopsim.ToolEnv):
    def __init__(self):
        super().__init__(version=1, visits=2, marketplace=True)

    def explain(self):
        """My own."""


@pytest.mark.parametrize("make", [partial(shopsim.ToolEnv, visits=2, marketplace=True), Mine])
def test_the_tools_of_the_settings_are_on_one_class(make):
    """That is where TRL looks for them."""
    env = make()
    methods = {name for name, _ in inspect.getmembers(type(env), inspect.isfunction) if name[0] != "_"}
    assert methods >= {"profile", "consult"}
    assert type(env) is type(make()) is type(pickle.loads(pickle.dumps(env))) is type(copy.deepcopy(env))
    assert isinstance(env, getattr(make, "func", make))
    assert (env.explain.__doc__ == "My own.") == (make is Mine)
    assert not hasattr(shopsim.ToolEnv(), "consult")
