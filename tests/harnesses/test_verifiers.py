"""The taskset under the real `vf-eval`, kept on loopback: a local model, a local runtime and no upload."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from doc_examples import example_of
from mock_shopping import model, return_in_text

import shopsim


@pytest.fixture
def evaluate(provider, tmp_path):
    provider.behave = model

    def evaluate(*arguments):
        """Run the command of the docs' page, with more arguments."""
        command = example_of("verifiers").replace("http://127.0.0.1:8000/v1", provider.url).strip()
        assert all(each in command for each in ("--no-push", "PRIME_RUNS_MODE=disabled", provider.url))
        assert Path(sys.executable).with_name("uv").exists()  # Or verifiers would fetch its installer.
        env = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
        script = ["bash", "-ec", f"{command} {shlex.join(arguments)}"]
        done = subprocess.run(script, env=env, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        (path,) = tmp_path.glob("outputs/*/traces.jsonl")
        traces = [trace for line in path.read_text().splitlines() for trace in json.loads(line)["traces"]]
        return sorted(traces, key=lambda trace: trace["info"]["shopsim"]["task"])

    return evaluate


def rewards(traces):
    return [trace["rewards"]["return"]["score"] for trace in traces]


def test_by_default_its_agent_is_a_plain_chat_in_a_local_process():
    from verifiers.v1.utils.loaders import environment_class, taskset_class

    from shopsim._harnesses.verifiers_taskset import ShopEnvConfig

    assert (taskset_class("shopsim").__name__, environment_class("shopsim").__name__) == ("ShopTaskset", "ShopEnv")
    agent = ShopEnvConfig.model_validate({"agent": {"max_turns": 1}}).agent
    assert (agent.harness.id, agent.runtime.type) == ("null", "subprocess")


def test_a_group_meets_one_shopper_for_the_text_environments_rewards(evaluate, provider):
    traces = evaluate()
    assert rewards(traces) == pytest.approx([return_in_text(task, split="validation") for task in (0, 0, 1, 1)])
    assert provider.requests[0]["messages"][0]["content"] == shopsim.Session(0).instructions
    results = shopsim.Results.from_sessions({"mock": [trace["info"]["shopsim"] for trace in traces]})
    assert results.episodes["reward"].tolist() == pytest.approx(rewards(traces))


def test_a_rollout_that_is_cut_short_is_no_purchase(evaluate):
    traces = evaluate("--env.agent.max-turns", "1")
    assert rewards(traces) == pytest.approx([return_in_text(task, 1, split="validation") for task in (0, 0, 1, 1)])
