"""The adapter inside the real trainer, on a tiny random model whose tool calls are forced. Nothing is downloaded."""

import json
import runpy
from pathlib import Path

import gymnasium as gym
import pytest
import torch
from tokenizers import ByteLevelBPETokenizer
from transformers import PreTrainedTokenizerFast, Qwen3Config, Qwen3ForCausalLM
from transformers.utils import get_json_schema
from trl import GRPOConfig
from trl.chat_template_utils import qwen3_chat_template

import shopsim
from shopsim._training.tool_env import OVER

EXAMPLE = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "trl_grpo.py"))
END = "<|im_end|>"


@pytest.fixture(autouse=True)
def no_telemetry(monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_DISABLE_TELEMETRY", True)


def tiny_tokenizer():
    bpe = ByteLevelBPETokenizer()
    corpus = [shopsim.instructions(), json.dumps(shopsim.tools())]
    bpe.train_from_iterator(corpus, 1500, 1, show_progress=False, special_tokens=["<|pad|>", "<|im_start|>", END])
    tokenizer = PreTrainedTokenizerFast(tokenizer_object=bpe._tokenizer, pad_token="<|pad|>", eos_token=END)
    tokenizer.chat_template = qwen3_chat_template
    return tokenizer


def tiny_model(tokenizer):
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "intermediate_size": 32, "head_dim": 16, "vocab_size": len(tokenizer)}
    return Qwen3ForCausalLM(Qwen3Config(num_hidden_layers=1, num_attention_heads=1, num_key_value_heads=1, **sizes))


def force(model, tokenizer, calls_for):
    """Constrain the real `generate`: each row of a first turn makes `calls_for(row, prompt)`, and later turns stop."""
    generate = model.generate

    def forced(input_ids, **options):
        replies = []
        for row, prompt in enumerate(tokenizer.batch_decode(input_ids)):
            calls = [] if "<tool_response>" in prompt else calls_for(row, prompt)
            written = [json.dumps({"name": name, "arguments": arguments}) for name, arguments in calls]
            reply = "\n".join(f"<tool_call>\n{call}\n</tool_call>" for call in written) or "Bye."
            replies.append(tokenizer.encode(reply + END))

        def allowed(row, ids):
            return [replies[row][min(len(ids) - input_ids.shape[1], len(replies[row]) - 1)]]

        return generate(input_ids=input_ids, prefix_allowed_tokens_fn=allowed, **options)

    model.generate = forced


def config(folder, steps, group):
    sizes = {"num_generations": group, "per_device_train_batch_size": group, "max_completion_length": 1024}
    quiet = {"save_strategy": "no", "report_to": "none", "disable_tqdm": True}
    return GRPOConfig(str(folder), max_steps=steps, use_cpu=True, bf16=False, logging_steps=1, **sizes, **quiet)


@pytest.mark.parametrize("version", [0, 1])
def test_the_schemas_that_the_model_sees_agree_with_tools(version):
    env = shopsim.ToolEnv(version=version)
    for ours in (tool["function"] for tool in shopsim.tools(shopsim.Config(version=version))):
        theirs = get_json_schema(getattr(env, ours["name"]))["function"]
        assert theirs["description"] == ours["description"]
        assert theirs["parameters"].get("required", []) == ours["parameters"]["required"]
        assert list(theirs["parameters"]["properties"]) == list(ours["parameters"]["properties"])
        for name, argument in ours["parameters"]["properties"].items():
            assert theirs["parameters"]["properties"][name]["type"] == argument["type"]
            assert (
                argument.get("items", argument)["description"]
                in theirs["parameters"]["properties"][name]["description"]
            )


@pytest.mark.parametrize("version", [0, 1])
def test_tool_calls_reach_the_environment_and_its_rewards_train_the_model(version, tmp_path, monkeypatch):
    monkeypatch.setitem(EXAMPLE["SETTINGS"], "version", version)
    text = gym.make(f"shopsim/ShopText-v{version}").unwrapped
    openings = {text.reset(options={"task": task})[0]: task for task in range(3)}
    expected = []

    def calls_for(row, prompt):
        (task,) = (task for opening, task in openings.items() if opening in prompt)
        best = shopsim.Belief(text.reset(options={"task": task})[1]["view"]).best()
        ask, recommend = ("ask", {"topic": "budget"}), ("recommend", {"product": best})
        calls = [[], [ask], [ask, recommend], [recommend, ask]][row]
        played = calls[:1] if row == 3 else calls  # The last row asks after the end.
        rewards = [text.step(json.dumps({"name": name, "arguments": given}))[1] for name, given in played]
        expected.append((task, sum(rewards or [text.step("recall[cart]")[1]])))
        return calls

    tokenizer = tiny_tokenizer()
    model = tiny_model(tokenizer)
    force(model, tokenizer, calls_for)
    before = model.lm_head.weight.detach().clone()
    trainer = EXAMPLE["make_trainer"](model, config(tmp_path, steps=3, group=4), tokenizer, tasks=3)
    trainer.train()

    groups = [expected[start : start + 4] for start in (0, 4, 8)]
    assert sorted(tuple({task for task, _ in group}) for group in groups) == [(0,), (1,), (2,)]
    for group, logged in zip(groups, trainer.state.log_history[:3], strict=True):
        assert logged["rewards/ToolEnv/mean"] == pytest.approx(sum(reward for _, reward in group) / 4, abs=1e-6)
        assert (logged["tools/call_frequency"], logged["tools/failure_frequency"]) == (5 / 4, 0)
        assert logged["grad_norm"] > 0
    assert [env.get_reward() for env in trainer.environments] == pytest.approx([reward for _, reward in groups[-1]])
    assert [env.explain() == OVER for env in trainer.environments] == [False, False, True, True]
    assert not torch.equal(before, model.lm_head.weight)


def test_a_failed_shopper_stops_training(tmp_path, monkeypatch):
    def fail(*arguments):
        raise OSError("no line")

    monkeypatch.setattr("shopsim._language.shopper.RulesShopper.understand", fail)
    tokenizer = tiny_tokenizer()
    model = tiny_model(tokenizer)
    force(model, tokenizer, lambda row, prompt: [("ask", {"question": "Budget?"})] * row)
    trainer = EXAMPLE["make_trainer"](model, config(tmp_path, steps=1, group=2), tokenizer, tasks=1)
    with pytest.raises(shopsim.ShopperError, match="no line"):
        trainer.train()
    assert trainer.state.global_step == 0


@pytest.mark.parametrize("version", [0, 1])
def test_the_trainer_offers_and_calls_consult_and_profile(version, tmp_path, monkeypatch):
    settings = {"version": version, "marketplace": True, "visits": 2}
    for name, value in settings.items():
        monkeypatch.setitem(EXAMPLE["SETTINGS"], name, value)
    text = gym.make(f"shopsim/ShopText-v{version}", **settings).unwrapped
    best = shopsim.Belief(text.reset(options={"task": 0})[1]["view"]).best()
    calls = [("consult", {"source": "tester", "products": [best]}), ("profile", {"lines": ["budget at_most 9000"]})]
    answers = [text.step(json.dumps({"name": name, "arguments": given}))[0] for name, given in calls]
    prompts = []

    tokenizer = tiny_tokenizer()
    model = tiny_model(tokenizer)
    force(model, tokenizer, lambda row, prompt: prompts.append(prompt) or calls[: row + 1])
    trainer = EXAMPLE["make_trainer"](model, config(tmp_path, steps=1, group=2), tokenizer, tasks=1)
    trainer.train()

    for tool in shopsim.tools(shopsim.Config(**settings)):
        assert f'"name": "{tool["function"]["name"]}", "description": "{tool["function"]["description"]}' in prompts[0]
    assert [env._session.observation for env in trainer.environments] == answers
    assert not any(answer.startswith("Invalid") for answer in answers)
    logged, rewards = trainer.state.log_history[0], [env.get_reward() for env in trainer.environments]
    assert (logged["tools/failure_frequency"], logged["rewards/ToolEnv/mean"]) == (0, pytest.approx(sum(rewards) / 2))
    assert rewards[1] < rewards[0] < 0
