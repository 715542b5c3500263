"""The public names. Type checkers read this file, and so does `__init__.py`, to load each name on first use."""

from ._audits.conformance import check_agent as check_agent
from ._belief.belief import Belief as Belief
from ._belief.belief import cue_weights as cue_weights
from ._belief.encoding import decode as decode
from ._belief.encoding import encode as encode
from ._language.actions.prompts import instructions as instructions
from ._language.actions.prompts import tools as tools
from ._llm.client import LLM as LLM
from ._llm.failures import ContextOverflowError as ContextOverflowError
from ._report.report import report as report
from ._results.results import Results as Results
from ._runner.compare import compare as compare
from ._runner.registry import make_agent as make_agent
from ._runner.run import run as run
from ._training.adapters import make_sb3_env as make_sb3_env
from ._training.export import export as export
from ._training.tool_env import ToolEnv as ToolEnv
from ._types.actions import Action as Action
from ._types.actions import Ask as Ask
from ._types.actions import Claim as Claim
from ._types.actions import Consult as Consult
from ._types.actions import Explain as Explain
from ._types.actions import Inspect as Inspect
from ._types.actions import Line as Line
from ._types.actions import Profile as Profile
from ._types.actions import Recall as Recall
from ._types.actions import Recommend as Recommend
from ._types.actions import Search as Search
from ._types.actions import Show as Show
from ._types.catalog import Attribute as Attribute
from ._types.catalog import Category as Category
from ._types.catalog import Circumstance as Circumstance
from ._types.catalog import Product as Product
from ._types.config import Config as Config
from ._types.dialogue import Advice as Advice
from ._types.dialogue import Fact as Fact
from ._types.dialogue import Reply as Reply
from ._types.dialogue import Shopper as Shopper
from ._types.dialogue import Speech as Speech
from ._types.dialogue import Turn as Turn
from ._types.errors import ShopperError as ShopperError
from ._visit.agent import Agent as Agent
from ._visit.history import Event as Event
from ._visit.view import View as View

__version__: str
