"""What is built on the text environment, under version 1: tools, exports and play."""

import copy
import inspect
import io
import json
import pickle
from pathlib import Path

import numpy as np
import pytest

import shopsim
from shopsim._belief.encoding import ENCODINGS
from shopsim._language.shopper import RulesShopper
from shopsim._training.minari_dataset import _spec
from shopsim._training.rollouts import rollout_of
from shopsim._training.trajectories import InNumbers, InText
from shopsim._visit.visit import Context

SETTINGS = {"version": 1, "catalog": Path(__file__).parents[2] / "catalogs/running_shoes.yaml"}
CONFIG = shopsim.Config(**SETTINGS)


def compare(agents, tasks=2, **settings):
    return shopsim.compare(agents, tasks, split="train", progress=False, **SETTINGS, **settings)


def explainable(view):
    return next(each.name for each in view.catalog.categories[view.category].attributes if each.kind == "credence")


class UsesTheOptions(shopsim.Agent):
    def act(self, view):
        colors = view.catalog.categories[view.category].attributes[0].values[:2]
        moves = [
            shopsim.Recall("| kind=cart or purchase"),
            shopsim.Explain(explainable(view)),
            shopsim.Search("", {"color": colors, "min_rating": 4.5, "sort": "price_desc"}),
        ]
        return moves[len(view.turns)] if len(view.turns) < 3 else shopsim.Recommend(view.results[0])


class UsesTheNewIndices(shopsim.Agent):
    def act(self, view):
        allowed = np.flatnonzero(shopsim.encode(view)[1])  # Version 1's moves come last.
        return shopsim.decode(view, ENCODINGS[1].actions.index("recommend_best") if view.turns[1:] else allowed[-1])


@pytest.mark.parametrize("duplicate", [lambda env: env, copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_tool_env_offers_the_tools_of_its_settings(duplicate):
    settings = {**SETTINGS, "visits": 2, "costs": {"circumstance_s": 3.25}}
    env = duplicate(shopsim.ToolEnv(**settings))
    methods = {name: each for name, each in inspect.getmembers(env, inspect.ismethod) if name[0] != "_"}
    schemas = {tool["function"]["name"]: tool["function"] for tool in shopsim.tools(shopsim.Config(**settings))}
    assert set(methods) == {*schemas, "reset", "get_reward"}
    for name, schema in schemas.items():
        method, parameters = methods[name], schema["parameters"]
        arguments = inspect.signature(method).parameters.values()
        assert (method.__name__, method.__self__) == (name, env)
        assert [each.name for each in arguments] == list(parameters["properties"])
        assert [each.name for each in arguments if each.default is each.empty] == parameters["required"]
        assert method.__doc__.startswith(schema["description"])
    assert "3.25" in env.ask.__doc__
    assert list(inspect.signature(shopsim.ToolEnv().recall).parameters) == ["query"]


def test_a_tool_env_takes_the_options_and_keeps_a_subclass_s_own_tool():
    class Mute(shopsim.ToolEnv):
        def ask(self, question):
            return "No."

    env = Mute(**SETTINGS)
    env.reset(task=0)
    assert env.search("", {"without": ["pet_hazard"], "min_rating": 4.5}, 2).startswith("Page 2: ")
    assert env.recall("", {"kind": ["view"], "gift": False}, page=2).startswith("History, page 2: ")
    assert env.explain(topic=explainable(env._session._reached[-1].visit.view())).startswith("Shopper: ")
    assert env.ask("Why?") == "No."


@pytest.mark.filterwarnings("error")
def test_the_new_actions_are_stored_replayed_and_exported(tmp_path):
    results = compare({"options": UsesTheOptions}, visits=2)
    assert not results.episodes["invalid_actions"].any()
    results.save(tmp_path / "run")
    assert shopsim.export(tmp_path / "run", tmp_path / "chat.jsonl") == {"exported": 2}
    line = json.loads((tmp_path / "chat.jsonl").read_text().splitlines()[0])
    assert line["invalid_actions"] == 0
    assert line["messages"][0]["content"] == shopsim.instructions(shopsim.Config(**SETTINGS, visits=2))


@pytest.mark.parametrize(("form", "env_id"), [(InNumbers, "shopsim/Shop-v1"), (InText, "shopsim/ShopText-v1")])
def test_trajectories_are_in_the_spaces_of_version_1(form, env_id):
    results, form = compare({"indices": UsesTheNewIndices}, 1), form(CONFIG)
    stored = list(zip(results.episodes.to_dict("records"), results.transcripts, strict=True))
    trajectory = form.express(rollout_of(Context.of(CONFIG, RulesShopper()), stored))
    observations, actions = form.spaces([trajectory])
    assert all(each in observations for each in trajectory.observations)
    assert all(each in actions for each in trajectory.actions)
    assert isinstance(form, InText) or trajectory.actions[0] >= len(ENCODINGS[0].actions)
    env = _spec(form).make()
    assert (_spec(form).id, env.unwrapped.config.version) == (env_id, 1)
    env.reset(options={"task": 0})
    assert [env.step(action)[1] for action in trajectory.actions] == pytest.approx(trajectory.rollout.rewards)


def test_a_person_can_play_with_the_options(shell, monkeypatch):
    monkeypatch.setattr("shopsim._cli.playing.BASELINES", ("blind",))
    monkeypatch.setattr("sys.stdin", io.StringIO("recall | kind=view\nsearch | sort=price_desc\nrecommend 1\n"))
    status, out, _ = shell("play", "--set", "version=1", "--catalog", SETTINGS["catalog"])
    assert not status
    for words in ("explain ATTRIBUTE", "History, page 1", "\n 1. [", "\n      color: ", "alignment is 0: the product"):
        assert words in out
