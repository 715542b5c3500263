"""ReAct: a language model reads the instructions and each observation, thinks, and names its next action."""

import json
from typing import Any

import numpy as np

import shopsim
from shopsim.agents.chat_retrieval import index_of
from shopsim.agents.first_action import before_made_up_reply, up_to_first_action

_REACT = "Think in one short sentence, then give exactly one action."
_FOUND = "Does one of these fit? If so, recommend it."
_REPEATED = "You have already seen these results."
_SEARCH_NOW = "Steps left: 2. You have found no product yet, so search now."
_LAST_STEP = "This is your last step, so recommend a product."
_ONLY_FIRST = "Only your first call ran, since a step takes one action. Its result:\n"
_NEW = "A new shopper arrives.\n"
_FROM_CHATS = "They said these in earlier chats, oldest first. Some may bear on this purchase, and save a question:"
_OF_ONESELF = "remember know about me my life myself always only usual rule prefer choice size"
RETRIEVED_LINES = 24
# It shows the form of a reply, which small models otherwise miss. The category is not in the built-in catalog.
_EXAMPLE = (
    ("Shopper: I need a tent.\nCategory: tent.", "I need a price limit.\nask[What is your budget?]"),
    ("Shopper: Up to $200.", "I will look for one within it.\nsearch[tent | max_price_cents=20000]"),
    (f"Page 1: 1 of 1 products.\n[TN-0042] Dome Tent, Green, $189\n{_FOUND}", "The first fits.\nrecommend[TN-0042]"),
)
# From version 1, whose pages are tables and whose catalog may have tents.
_LATER_EXAMPLE = (
    (
        "Shopper: I need a kite.\nCategory: kite.",
        "I need to know its use and a price limit.\nask[Where will you fly it, and what is your budget?]",
    ),
    (
        "Shopper: On a stormy coast. Up to $60.",
        "Strong wind calls for a carbon frame.\nsearch[kite | frame=carbon, max_price_cents=6000, sort=rating]",
    ),
    (
        "Page 1: 1 of 1 products. Columns: [id] brand, price, stars | color; frame | flags\n"
        f"[KT-0042] Aldro, $49, 4.6 | green; carbon\n{_FOUND}",
        "The first fits.\nrecommend[KT-0042]",
    ),
)


class React(shopsim.Agent):
    """With `native_tools` it acts by tool calls, and otherwise in text. Other arguments go to `shopsim.LLM`.

    The model reads the first `max_results` listings of a search. Each takes about 120 tokens in version 0, and fewer
    in version 1. From version 1 it is also given the lines of the earlier chats that best match the opening.
    """

    division = "text"

    def __init__(
        self, model: str, api_base: str | None = None, native_tools: bool = False, max_results: int = 10, **options: Any
    ) -> None:
        if not isinstance(native_tools, bool):
            raise ValueError(f"native_tools must be True or False, not {native_tools!r}.")
        if not isinstance(max_results, int) or max_results < 1:
            raise ValueError(f"max_results must be a whole number from 1, not {max_results!r}.")
        self.llm, self.native_tools = shopsim.LLM(model, api_base, **options), native_tools
        self.max_results = max_results

    def reset(self, rng: np.random.Generator) -> None:
        self.seed = int(rng.random() * 2**31)
        self.messages: list[dict[str, Any]] = []
        self.calls_made = 0  # In the latest reply.

    def act(self, view: shopsim.View) -> str:
        if not view.turns:
            rules = view.rules
            self.tools = rules.tools if self.native_tools else None
            self.messages = [{"role": "system", "content": f"{rules.instructions}\n\n{_REACT}"}]
            for seen, said in () if self.native_tools else _LATER_EXAMPLE if rules.version else _EXAMPLE:
                self.messages += [{"role": "user", "content": seen}, {"role": "assistant", "content": said}]
        pending = self.messages[-1].get("tool_calls")
        sender = {"role": "tool", "tool_call_id": pending[0]["id"]} if pending else {"role": "user"}
        warning = _ONLY_FIRST if pending and self.calls_made > 1 else ""
        self.messages.append({**sender, "content": warning + self._observation(view)})

        reply = self.llm.complete(self.messages, tools=self.tools, seed=self.seed)
        self.calls_made = len(reply.calls)
        if not reply.calls:
            text = self._own_move(reply.answer, view)
            text = reply.text if text == reply.answer else text
            self.messages.append(reply.message | {"content": text or "..."})
            return text
        call = reply.message["tool_calls"][0] | {"id": f"call{len(view.turns):05}"}  # One action a step.
        self.messages.append(reply.message | {"tool_calls": [call]})
        return json.dumps(call["function"])

    def _own_move(self, answer: str, view: shopsim.View) -> str:
        """The answer without any action that is not the model's move. Version 0 plays the last of its own actions."""
        own = before_made_up_reply(answer, "\n".join(message["content"] or "" for message in self.messages))
        return up_to_first_action(own) if view.rules.version or own != answer else own

    def _observation(self, view: shopsim.View) -> str:
        """The latest observation as the model reads it: search results cut short, and a reminder of the steps left."""
        text = view.text if view.turns else _NEW + view.text
        if not view.turns and view.rules.version and view.chats:
            found = index_of(view.chats).best([view.text, _OF_ONESELF], RETRIEVED_LINES)
            text = "\n".join([text, _FROM_CHATS, *(f'- "{line}"' for line in found)])
        searches = [turn for turn in view.turns if isinstance(turn.action, shopsim.Search) and not turn.error]
        has_results = bool(searches) and searches[-1].text.startswith("Page ")
        if has_results and searches[-1] is view.turns[-1]:
            repeated = any(turn.text == text for turn in view.turns[:-1])
            text = _REPEATED if repeated else "\n".join(text.splitlines()[: 1 + self.max_results])
            text += f"\n{_FOUND}"
        if view.steps_left == 2 and not has_results:
            return f"{text}\n{_SEARCH_NOW}"
        return f"{text}\n{_LAST_STEP if view.steps_left == 1 else f'Steps left: {view.steps_left}.'}"
