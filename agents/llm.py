"""ReAct: a language model reads the instructions and each observation, thinks, and names its next action."""

import json
from typing import Any

import numpy as np

import shopsim

_REACT = "Think in one short sentence, then give exactly one action."
_NEW = "A new shopper arrives.\n"
# It shows the form of a reply, which small models otherwise miss. The category is not in the built-in catalog.
_EXAMPLE = (
    ("Shopper: I need a tent.\nCategory: tent.", "I need a price limit.\nask[What is your budget?]"),
    ("Shopper: Up to $200.", "I will look for one within it.\nsearch[tent | max_price_cents=20000]"),
    ("Page 1: 1 of 1 products.\n[TN-0042] Dome Tent, Green, $189", "The first fits.\nrecommend[TN-0042]"),
)


class React(shopsim.Agent):
    """With `native_tools` it acts by tool calls, and otherwise in text. Other arguments go to `shopsim.LLM`."""

    def __init__(self, model: str, api_base: str | None = None, native_tools: bool = False, **options: Any) -> None:
        self.llm, self.native_tools = shopsim.LLM(model, api_base, **options), native_tools

    def reset(self, rng: np.random.Generator) -> None:
        self.seed = int(rng.random() * 2**31)
        self.messages: list[dict[str, Any]] = []

    def act(self, view: shopsim.View) -> str:
        if not view.turns:
            rules = view.rules
            config = shopsim.Config(costs=rules.costs, effort_price=rules.effort_price, max_steps=rules.max_steps)
            self.messages = [{"role": "system", "content": f"{shopsim.instructions(config)}\n\n{_REACT}"}]
            for seen, said in () if self.native_tools else _EXAMPLE:
                self.messages += [{"role": "user", "content": seen}, {"role": "assistant", "content": said}]
        pending = self.messages[-1].get("tool_calls")
        sender = {"role": "tool", "tool_call_id": pending[0]["id"]} if pending else {"role": "user"}
        self.messages.append(
            {**sender, "content": f"{'' if view.turns else _NEW}{view.text}\nSteps left: {view.steps_left}."}
        )

        reply = self.llm.complete(self.messages, tools=shopsim.tools() if self.native_tools else None, seed=self.seed)
        self.messages.append({"role": "assistant", "content": reply.text or None})
        if not reply.calls:
            return reply.text
        # One action a step. The id is ours, since a provider's own would make every rerun a new request.
        function = dict(zip(("name", "arguments"), reply.calls[0], strict=True))
        self.messages[-1]["tool_calls"] = [
            {"id": f"call{len(view.turns):05}", "type": "function", "function": function}
        ]
        return json.dumps(function)
