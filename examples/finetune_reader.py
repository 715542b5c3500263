"""Teach a small language model to shop by imitating `reader`: `python examples/finetune_reader.py OUTPUT_DIR`.

It exports `reader`'s rollouts, fine-tunes SmolLM2-135M on them, and compares the model before and after on validation
tasks. It needs `pip install torch transformers`. Visits are short and pages are cut, so that a processor is enough.
"""

import argparse
import json
import operator
import re
from itertools import takewhile
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModelForCausalLM, AutoTokenizer, DynamicCache, get_cosine_schedule_with_warmup

import shopsim

SETTINGS = {"version": 1, "max_steps": 5}
LISTINGS = 3  # How many of a page's ten the model reads.
ROLLOUTS_A_STEP, LEARNING_RATE, LONGEST_ACTION = 2, 4e-4, 80
BRIEF = "You are a shopping assistant."  # After training it stands for the instructions, which are 1,000 tokens.


def shortened(observation: str) -> str:
    """What the model reads: a page's first listings, or the shopper's words with the line that follows them."""
    first, *rest = observation.splitlines()
    return "\n".join([first.partition(" Columns:")[0], *rest[: LISTINGS if first.startswith("Page") else 1]])


def demonstrations(folder: Path, count: int) -> list[list[dict[str, str]]]:
    """The messages of `count` rollouts that ended well, with a product that the shortened pages still show."""
    results = shopsim.compare("reader", 5 * count, split="train", **SETTINGS)
    shopsim.export(results, folder / "reader.jsonl")
    kept = []
    for line in map(json.loads, (folder / "reader.jsonl").read_text(encoding="utf-8").splitlines()):
        messages = [{"role": "system", "content": BRIEF}]
        for seen, said in zip(line["messages"][1::2], line["messages"][2::2], strict=True):
            messages += [{"role": "user", "content": shortened(seen["content"])}, said]
        product = messages[-1]["content"].removeprefix("recommend")
        if line["reward"] > 0 and product in messages[-2]["content"]:
            kept.append(messages)
    return kept[:count]


def action_loss(model: torch.nn.Module, tokenizer: AutoTokenizer, messages: list[dict[str, str]]) -> torch.Tensor:
    """The mean cross-entropy of the tokens of the actions. Observations are read, but not predicted."""
    text = tokenizer.apply_chat_template(messages, tokenize=False)
    tokens = tokenizer(text, return_tensors="pt")
    actions = re.finditer(r"<\|im_start\|>assistant\n(.*?<\|im_end\|>)", text, re.DOTALL)
    places = torch.tensor(sorted({tokens.char_to_token(at) for each in actions for at in range(*each.span(1))}))
    logits = model(**tokens, logits_to_keep=places - 1, use_cache=False).logits
    return torch.nn.functional.cross_entropy(logits[0], tokens.input_ids[0, places].to(logits.device))


def fine_tune(model: torch.nn.Module, tokenizer: AutoTokenizer, rollouts: list[list[dict[str, str]]]) -> None:
    """Train for one pass over the rollouts."""
    batches = [rollouts[start : start + ROLLOUTS_A_STEP] for start in range(0, len(rollouts), ROLLOUTS_A_STEP)]
    optimizer = torch.optim.AdamW(model.parameters(), LEARNING_RATE, fused=True)
    schedule = get_cosine_schedule_with_warmup(optimizer, len(batches) // 20, len(batches))
    for step, batch in enumerate(batches, 1):
        loss = sum(action_loss(model, tokenizer, messages) for messages in batch) / len(batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        print(f"Step {step} of {len(batches)}: loss {loss.item():.3f}", flush=True)


class LocalModel(shopsim.Agent):
    """A Transformers model that acts greedily. It keeps its attention cache, so each token is read once a visit."""

    def __init__(self, model: torch.nn.Module, tokenizer: AutoTokenizer, system: str) -> None:
        self.model, self.tokenizer, self.system = model, tokenizer, system
        self.cache, self.cached = DynamicCache(), []

    def reset(self, rng: np.random.Generator) -> None:
        self.messages = [{"role": "system", "content": self.system}]

    def act(self, view: shopsim.View) -> str:
        self.messages.append({"role": "user", "content": shortened(view.text)})
        prompt = self.tokenizer.apply_chat_template(self.messages, add_generation_prompt=True, return_tensors="pt")
        ids = prompt.input_ids[0].tolist()
        shared = sum(takewhile(bool, map(operator.eq, self.cached, ids[:-1])))
        if stale := len(self.cached) - shared:
            self.cache.crop(-stale)
        tokens = self.model.generate(
            **prompt, past_key_values=self.cache, max_new_tokens=LONGEST_ACTION, do_sample=False
        )[0]
        self.cached = tokens[:-1].tolist()
        action = self.tokenizer.decode(tokens[len(ids) :], skip_special_tokens=True)
        self.messages.append({"role": "assistant", "content": action})
        return action


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output_dir", type=Path)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct", help="One with a ChatML template.")
    parser.add_argument("--rollouts", type=int, default=240, help="How many to train on.")
    parser.add_argument("--tasks", type=int, default=60, help="How many validation tasks to compare on.")
    arguments = parser.parse_args()

    torch.manual_seed(0)
    tokenizer = AutoTokenizer.from_pretrained(arguments.model)
    before, after = (AutoModelForCausalLM.from_pretrained(arguments.model, dtype=torch.float32) for _ in range(2))
    fine_tune(after, tokenizer, demonstrations(arguments.output_dir, arguments.rollouts))
    after.save_pretrained(arguments.output_dir / "model")
    tokenizer.save_pretrained(arguments.output_dir / "model")

    agents = {
        "before": lambda: LocalModel(before, tokenizer, shopsim.instructions(shopsim.Config(**SETTINGS))),
        "after": lambda: LocalModel(after, tokenizer, BRIEF),
        "reader": "reader",
        "blind": "blind",
    }
    out = arguments.output_dir / "results"
    results = shopsim.compare(agents, arguments.tasks, split="validation", out=out, **SETTINGS)
    print(
        results.summary()[
            ["reward", "alignment", "effort_s", "gain_per_min", "left_rate", "invalid_actions"]
        ].to_string()
    )
    print(results.paired("after", "before"))
