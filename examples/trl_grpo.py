"""Train a language model as the agent with TRL's GRPO: `python examples/trl_grpo.py MODEL OUTPUT_DIR`.

It needs `pip install trl`, and a model whose chat template has tool calls.
"""

import argparse
from functools import partial
from typing import Any

import torch
from datasets import Dataset
from trl import GRPOConfig, GRPOTrainer

import shopsim

SETTINGS = {"max_steps": 10}
# The instructions also describe actions as text, but TRL ends a rollout at the first reply without a tool call.
ONLY_TOOLS = "Take every action by calling its tool. A reply without a tool call ends the visit with no purchase."


def make_trainer(model: Any, config: GRPOConfig, tokenizer: Any = None, tasks: int = 10_000) -> GRPOTrainer:
    system = f"{shopsim.instructions(shopsim.Config(**SETTINGS))}\n\n{ONLY_TOOLS}"
    prompt = [{"role": "system", "content": system}, {"role": "user", "content": ""}]  # TRL appends the request.
    return GRPOTrainer(
        model=model,
        args=config,
        processing_class=tokenizer,
        train_dataset=Dataset.from_dict({"prompt": [prompt] * tasks, "task": range(tasks)}),
        environment_factory=partial(shopsim.ToolEnv, **SETTINGS),
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="A name on the Hugging Face Hub, or a folder.")
    parser.add_argument("output_dir")
    parser.add_argument("--steps", type=int, default=200)
    parser.add_argument("--group", type=int, default=8, help="Rollouts of each task.")
    parser.add_argument("--tokens", type=int, default=4096, help="The longest rollout, tool results included.")
    arguments = parser.parse_args()
    config = GRPOConfig(
        arguments.output_dir,
        max_steps=arguments.steps,
        num_generations=arguments.group,
        per_device_train_batch_size=arguments.group,
        max_completion_length=arguments.tokens,
        max_tool_calling_iterations=SETTINGS["max_steps"],
        bf16=torch.cuda.is_available(),
        logging_steps=1,
    )
    trainer = make_trainer(arguments.model, config)
    trainer.train()
    trainer.save_model()
