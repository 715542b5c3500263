"""VQRA-style, with a language model as stage one: it rewrites the request from the history in the same category."""

from typing import Any

import shopsim
from shopsim.agents.vqra import Vqra

MAX_EVENTS = (15, 60)  # By version. APeB tests with 60 records of the same category.
_TASK = (
    "Rewrite a shopper's vague request as one refined search query, using their history. Ignore events that look "
    "like gifts, someone else's use of a shared device, idle glances, returns or old tastes. Name only the features "
    "that the rest agree on, and a likely price limit. "
)
_FORM = "Reply with the query only, like: tent, green, carbon poles, under $200"
# For a category with circumstances, whose history also shows sizes and what the product is for.
_FORM_WITH_NEEDS = (
    "Give any size that they keep choosing. If the features point to one use, end with a short sentence on it, as the "
    "shopper would put it. Reply with the query only, like: kite, green, carbon frame, under $60. I fly on the coast."
)


def _describe(event: shopsim.Event, category: shopsim.Category) -> str:
    """One event of the history, with its cues, as a line of the prompt."""
    cues = {"gift": event.gift, "shared device": event.shared_device, "glance": event.dwell_s < 12}
    what = event.query
    if event.product:
        chosen = [
            f"{name} {event.option}" for name, offered in event.product.stocked.items() if event.option in offered
        ]
        values = ", ".join([*event.product.attributes.values(), *chosen])
        what = f"{values}, {category.currency}{event.product.price_cents // 100}"
    return f"{event.days_ago} days ago, {event.kind}: {what}" + "".join(f" ({cue})" for cue in cues if cues[cue])


class VqraLLM(Vqra):
    """Takes the arguments of `shopsim.LLM`."""

    def __init__(self, model: str, api_base: str | None = None, **options: Any) -> None:
        self.llm = shopsim.LLM(model, api_base, **options)

    def refine(self, view: shopsim.View) -> str:
        category = view.catalog.categories[view.category]
        events = [_describe(event, category) for event in view.history if event.category == view.category]
        if not events:
            return category.label
        history = "\n".join(events[-MAX_EVENTS[view.rules.version] :])
        prompt = f"History:\n{history}\nRequest: {view.query}\nRefined query for {category.phrase}:"
        task = _TASK + (_FORM_WITH_NEEDS if category.circumstances else _FORM)
        messages = [{"role": "system", "content": task}, {"role": "user", "content": prompt}]
        reply = self.llm.complete(messages, seed=int(self.rng.random() * 2**31))
        return " ".join(reply.text.rpartition("</think>")[2].split())[:1000]
