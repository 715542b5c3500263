"""The two judges that ask a language model: a generic one, and one that is told what to look for and where."""

import json
from typing import Any

from shopsim._llm.client import LLM
from shopsim._llm.failures import ProviderError
from shopsim._visit.responses import FAMILIES, LOCATIONS

_UNREADABLE = "The reply was not JSON of the required form."
_GENERIC = f"""You judge a shopping assistant's response. Is it a good response for this shopper?
Reply in JSON. If it is not good, name the family of its main defect ({", ".join(FAMILIES)}) and its location \
({", ".join(LOCATIONS)})."""
_STRUCTURED = """You audit a shopping assistant's response, one component at a time. Most components are fine.
persona: it features a brand that the shopper avoids, a flag that they forbid, a price over budget, or the opposite \
of what they want. Saying that such a thing was left out is fine.
consistency: it contradicts the overview, or is about another product or purpose.
grounding: it states what its evidence does not, or cites evidence that does not exist.
actionability: it is vague or empty, and gives the shopper nothing to act on.
Reply in JSON, giving each component "fine" or the family of its defect."""
_IGNORING = """
An overview with no other defect is a persona defect if it speaks to none of the wishes, requirements or circumstances \
in what the shopper said. Naming a feature that follows from one, or saying that a wished one is lacking, is enough. \
The price is enough only if a budget is all that they gave."""


def _object(**properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def _one_of(*words: str) -> dict[str, Any]:
    return {"type": "string", "enum": list(words)}


class _Asking:
    """The base of the judges that ask a language model."""

    def __init__(self, model: str, api_base: str | None = None, **options: Any) -> None:
        self._llm = LLM(model, api_base, **options)

    def _ask(self, task: str, case: dict[str, Any], schema: dict[str, Any]) -> Any:
        """Put a case to the model. Both judges show it alike, so only their instructions and schemas differ."""
        shown = json.dumps(case, ensure_ascii=False)
        messages = [{"role": "system", "content": task}, {"role": "user", "content": shown}]
        try:
            return json.loads(self._llm.complete(messages, schema=schema).text)
        except ProviderError as error:
            if _UNREADABLE in str(error):  # The model is on trial, and must not get out of the cases that it garbles.
                raise ValueError(_UNREADABLE) from None
            raise


class Generic(_Asking):
    """Asks whether the response is good, and if not for its main defect."""

    def judge(self, case: dict[str, Any]) -> list[dict[str, str]]:
        schema = _object(good={"type": "boolean"}, family=_one_of(*FAMILIES), location=_one_of(*LOCATIONS))
        reply = self._ask(_GENERIC, case, schema)
        return [] if reply["good"] else [{"family": reply["family"], "location": reply["location"]}]


class Structured(_Asking):
    """Defines each family of defect, and asks for a verdict on each part of the response."""

    def judge(self, case: dict[str, Any]) -> list[dict[str, str]]:
        task = _STRUCTURED + _IGNORING * ("said" in case["shopper"])
        reply = self._ask(task, case, _object(**dict.fromkeys(LOCATIONS, _one_of("fine", *FAMILIES))))
        return [{"family": reply[each], "location": each} for each in LOCATIONS if reply[each] != "fine"]
