"""A Gymnasium environment for shopping agents, scored by alignment gained per minute of the shopper's effort.

Importing it registers the environments. Everything else loads on first use.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

import gymnasium as _gym

if TYPE_CHECKING:
    from shopsim._audits.conformance import check_agent
    from shopsim._belief.belief import Belief, cue_weights
    from shopsim._belief.encoding import decode, encode
    from shopsim._language.actions.prompts import instructions, tools
    from shopsim._llm.client import LLM
    from shopsim._llm.failures import ContextOverflowError
    from shopsim._report.report import report
    from shopsim._results.results import Results
    from shopsim._runner.compare import compare
    from shopsim._runner.registry import make_agent
    from shopsim._runner.run import run
    from shopsim._training.adapters import make_sb3_env
    from shopsim._training.export import export
    from shopsim._training.tool_env import ToolEnv
    from shopsim._types.actions import (
        Action,
        Ask,
        Claim,
        Consult,
        Explain,
        Inspect,
        Line,
        Profile,
        Recall,
        Recommend,
        Search,
        Show,
    )
    from shopsim._types.catalog import Attribute, Category, Product
    from shopsim._types.config import Config
    from shopsim._types.dialogue import Advice, Fact, Reply, Shopper, Speech, Turn
    from shopsim._types.errors import ShopperError
    from shopsim._visit.agent import Agent
    from shopsim._visit.history import Event
    from shopsim._visit.view import View

__version__ = "0.1.0"
__all__ = [
    "LLM",
    "Action",
    "Advice",
    "Agent",
    "Ask",
    "Attribute",
    "Belief",
    "Category",
    "Claim",
    "Config",
    "Consult",
    "ContextOverflowError",
    "Event",
    "Explain",
    "Fact",
    "Inspect",
    "Line",
    "Product",
    "Profile",
    "Recall",
    "Recommend",
    "Reply",
    "Results",
    "Search",
    "Shopper",
    "ShopperError",
    "Show",
    "Speech",
    "ToolEnv",
    "Turn",
    "View",
    "check_agent",
    "compare",
    "cue_weights",
    "decode",
    "encode",
    "export",
    "instructions",
    "make_agent",
    "make_sb3_env",
    "report",
    "run",
    "tools",
]

_HOMES = {
    "_runner.compare": ("compare",),
    "_audits.conformance": ("check_agent",),
    "_runner.registry": ("make_agent",),
    "_results.results": ("Results",),
    "_runner.run": ("run",),
    "_language.actions.prompts": ("instructions", "tools"),
    "_llm.client": ("LLM",),
    "_llm.failures": ("ContextOverflowError",),
    "_report.report": ("report",),
    "_training.adapters": ("make_sb3_env",),
    "_training.export": ("export",),
    "_training.tool_env": ("ToolEnv",),
    "_types.actions": (
        "Action",
        "Ask",
        "Claim",
        "Consult",
        "Explain",
        "Inspect",
        "Line",
        "Profile",
        "Recall",
        "Recommend",
        "Search",
        "Show",
    ),
    "_types.catalog": ("Attribute", "Category", "Product"),
    "_types.config": ("Config",),
    "_types.dialogue": ("Advice", "Fact", "Reply", "Shopper", "Speech", "Turn"),
    "_types.errors": ("ShopperError",),
    "_visit.agent": ("Agent",),
    "_belief.belief": ("Belief", "cue_weights"),
    "_visit.history": ("Event",),
    "_belief.encoding": ("decode", "encode"),
    "_visit.view": ("View",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        for home, names in _HOMES.items():
            if name in names:
                globals()[name] = getattr(import_module(f"shopsim.{home}"), name)
                return globals()[name]
        raise AttributeError(f"module 'shopsim' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]


_gym.register(
    "shopsim/Shop-v0", "shopsim._envs.returning:make_numeric", vector_entry_point="shopsim._envs.batch:BatchEnv"
)
_gym.register("shopsim/ShopText-v0", "shopsim._envs.text:TextEnv")
