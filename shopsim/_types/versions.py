"""The versions of the rules. There is one set of rules, and a version is a preset of their parameters."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, kw_only=True)
class Preset:
    """What makes a version. The defaults here are version 0's, with every later mechanism off."""

    defaults: Mapping[str, Any]  # The settings whose defaults differ from those that `Config` states.
    needs: bool = False  # Whether catalogs have circumstances and requirements.
    styles: bool = False  # Whether shoppers differ in style.
    revisits: float = 0.0  # The chance that a session about the present need comes back to a product.
    present_share: float = 0.15  # The share of a history's signal that is about the present need.
    researchers: float = 0.0  # The share of shoppers who have researched that need,
    researched_share: float = 0.0  # and what their history has in place of `present_share`.
    ease_bias: float = 0.0  # How far the open question favors what is easy to state, from 0 to 1.
    keeps_to_answers: bool = False  # Whether a shopper avoids a complaint that would contradict their own answer.
    ranker_effort_price: float | None = None  # What the ranker takes effort to cost. None is `effort_price`.
    full_text_shop: bool = False  # Whether `Search` and `Recall` have all their options, and pages are compact.
    suggestions: int = 0  # How many products a seller or the platform puts forward when told what the shopper needs.


PRESETS = (
    Preset(defaults={}),
    Preset(
        defaults={
            "effort_price": 0.35,
            "attention_s": 300.0,
            "complexity": 0.65,
            "history_noise": 0.75,
            "cue_reliability": 0.8,
            "behaviors": {},
            "guests": 0.0,
            "on_sight": 0,
            "costs": {
                "request_s": 15.0,
                "topic_s": 9.25,
                "circumstance_s": 2.5,
                "priorities_s": 9.75,
                "first_look_s": 30.0,
                "further_look_s": 24.0,
                "complaint_s": 7.0,
                "explain_s": 9.75,
                "explain_topic_s": 9.5,
                "volunteer_s": 2.0,
                "skipped_s": 1.0,
                "dismay_s": 46.0,
                "dismay_again_s": 15.0,
            },
        },
        needs=True,
        styles=True,
        revisits=0.9,
        present_share=0.03,
        researchers=0.38,
        researched_share=0.95,
        ease_bias=0.8,
        keeps_to_answers=True,
        ranker_effort_price=0.35,
        full_text_shop=True,
        suggestions=3,
    ),
)
LATEST = len(PRESETS) - 1
