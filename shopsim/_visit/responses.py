"""Checking a recommendation's response, and what it costs."""

from collections.abc import Mapping
from typing import Any

from shopsim._types.actions import MAX_ITEM, MAX_ITEMS, MAX_OVERVIEW, Claim, Recommend
from shopsim._types.config import Config
from shopsim._types.errors import InvalidActionError

FAMILIES = ("persona", "consistency", "grounding", "actionability")
LOCATIONS = ("product", "overview", "categories", "related_queries", "claims")
MEASURES = ("defect_rate", *(f"{family}_defect_rate" for family in FAMILIES))
UNANSWERED = {"family": "actionability", "location": "overview", "evidence": "The product came with no response."}


def checked_texts(action: Recommend) -> list[str]:
    """Check a response's limits, and return the texts that the shopper reads. Citations are links, so are left out."""
    if not all(isinstance(claim, Claim) for claim in action.claims):
        raise InvalidActionError("Each of claims must be a shopsim.Claim(text, evidence).")
    said = [claim.text for claim in action.claims]
    parts = {
        "overview": ([] if action.overview is None else [action.overview], MAX_OVERVIEW),
        "categories": (list(action.categories), MAX_ITEM),
        "related_queries": (list(action.related_queries), MAX_ITEM),
        "claims": (said, MAX_ITEM),
        "the evidence of claims": ([claim.evidence for claim in action.claims], MAX_ITEM),
    }
    for name, (texts, longest) in parts.items():
        if len(texts) > MAX_ITEMS:
            raise InvalidActionError(f"A response has at most {MAX_ITEMS} {name}, not {len(texts)}.")
        for text in texts:
            if not isinstance(text, str):
                raise InvalidActionError(f"In a response, {name} must be text, not {type(text).__name__}.")
            if len(text) > longest:
                raise InvalidActionError(f"In a response, a text in {name} has at most {longest:,} characters.")
    return [*parts["overview"][0], *action.categories, *action.related_queries, *said]


def in_words(action: Recommend) -> str:
    """A response on one line, as a transcript shows it after the product."""
    claims = [f"{claim.text} [{claim.evidence}]" for claim in action.claims]
    lists = {"Why": claims, "Browse": action.categories, "Try": action.related_queries}
    parts = [action.overview or "", *(f"{name}: {'; '.join(texts)}" for name, texts in lists.items() if texts)]
    return " ".join(" ".join(parts).split())


def rates(defects: list[dict[str, str]]) -> dict[str, float]:
    """Whether a response has any defect, and any of each family."""
    found = {defect["family"] for defect in defects}
    return dict(zip(MEASURES, map(float, (bool(found), *(family in found for family in FAMILIES))), strict=True))


def return_of(outcome: Mapping[str, Any], config: Config) -> float:
    """The sum of a visit's rewards."""
    charge = config.defect_price * len(outcome.get("defects", ()))
    return float(outcome["alignment"] - config.effort_price * outcome["effort_s"] / 60 - charge)
