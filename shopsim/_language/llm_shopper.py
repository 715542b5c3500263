"""The shopper whose language comes from a model.

By default the model is told only what is being disclosed, and so cannot leak more. In role play it knows everything.
"""

import json
import warnings
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from shopsim._language.reading.faithfulness import faults
from shopsim._language.shopper_prompts import (
    Messages,
    message,
    rewording_prompt,
    role_prompts,
    speaking_prompts,
    topic_prompt,
)
from shopsim._language.wording import word
from shopsim._llm.client import LLM, Completion
from shopsim._llm.failures import ContextOverflowError, ProviderError, ThinkingLimitError
from shopsim._llm.meter import current_meter
from shopsim._types.catalog import Category
from shopsim._types.dialogue import Role, RolePlay, Shopper, Speech
from shopsim._types.errors import InputError, ShopperError, unknown

TRIES = 2
MODES = ("facts", "roleplay")
# In characters. A question that does not fit is cut again, or an agent could overflow the shopper and escape a score.
LONGEST_QUESTION, SHORT_QUESTION = 2000, 100
_WORDED = ("request", "answer", "reaction", "guide")


class _ShoppersModel(LLM):
    _answer_tokens = 200


class LLMShopper(Shopper):
    """A shopper that uses a model to understand questions and word replies. It takes the arguments of `LLM`.

    With `mode="roleplay"` the model holds the whole role card, and decides what to disclose.
    """

    def __init__(self, model: str, api_base: str | None = None, *, mode: str = "facts", **options: Any) -> None:
        if mode not in MODES:
            raise InputError(unknown("mode", mode, MODES))
        self._play_role = self._play if mode == "roleplay" else None
        self._llm = _ShoppersModel(model, api_base, **options)

    def understand(self, question: str, category: Category) -> Sequence[str]:
        prompt, schema = topic_prompt(category)
        versions = [
            [message("system", prompt), message("user", f"Question: {json.dumps(cut, ensure_ascii=False)}")]
            for cut in dict.fromkeys((question[:LONGEST_QUESTION], question[:SHORT_QUESTION]))
        ]
        topics: list[str] = self._json(versions, schema)["topics"]
        return topics

    def _json(self, versions: Sequence[Messages], schema: dict[str, Any]) -> Any:
        try:
            return json.loads(self._complete(versions, schema).text)
        except ThinkingLimitError as error:
            raise ProviderError(str(error)) from None

    def _complete(self, versions: Sequence[Messages], schema: dict[str, Any] | None = None) -> Completion:
        """The model's reply to the first of these versions of a prompt that fits its context."""
        for messages in versions:
            with suppress(ContextOverflowError):
                return self._llm.complete(messages, schema=schema)
        raise ProviderError("The shopper's prompt does not fit its model. Give the model a longer context.")

    def say(self, speech: Speech) -> str:
        """The model's words for the speech, or the template if it is unfaithful twice."""
        template, meter, is_free = word(speech), current_meter(), bool(speech.category._version)
        if speech.kind not in _WORDED + ("puzzled",) * is_free:
            return template
        versions = speaking_prompts(speech) if is_free else [rewording_prompt(speech, template)]
        rejected = 0
        while rejected < TRIES:
            try:
                text = " ".join(self._complete(versions).text.split()).strip('"')
            except ThinkingLimitError as error:
                warnings.warn(f"{error} Until then the shopper speaks from templates.", stacklevel=1)
                rejected = TRIES
                break
            if not (found := faults(text, speech)):
                break
            rejected += 1
            again = f"That is not faithful ({', '.join(found)}). Stay closer to this line: {template}"
            versions = [[*each, message("assistant", text), message("user", again)] for each in versions]
        meter.replies += 1
        meter.retried_replies += rejected > 0
        meter.replaced_replies += rejected == TRIES
        return template if rejected == TRIES else text

    def _play(self, speech: Speech, role: Role) -> RolePlay:
        """What the model chooses to say. The client tries again if it breaks the format, and then the call fails."""
        versions, schema = role_prompts(speech, role)
        reply = self._json(versions, schema)
        if not reply["say"].strip():
            raise ShopperError("The model that plays the shopper said nothing.")
        current_meter().replies += 1
        return RolePlay(" ".join(reply["say"].split()), tuple(reply["told"]))
