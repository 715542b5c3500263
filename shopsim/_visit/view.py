"""All that an agent may know."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from shopsim._catalog.layout import Records
from shopsim._language.actions.prompts import instructions, tools
from shopsim._rules.parameters import pack_rules
from shopsim._types.catalog import Product
from shopsim._types.config import Behaviors, Config, Costs
from shopsim._types.dialogue import VOICES, Reply, Turn
from shopsim._visit.chats.record import NO_CHATS, Chats
from shopsim._visit.history import History
from shopsim._visit.market.sources import SOURCES
from shopsim._world.public_catalog import Catalog


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The costs, the price of effort, and what is known of shoppers in general. `attention_s` is their median."""

    costs: Costs
    effort_price: float  # The reward lost for each minute of the shopper's effort.
    max_steps: int
    complexity: float
    fidelity: float
    answer_noise: float
    attention_s: float
    reveal_facts: bool
    visits: int
    defect_price: float  # The reward lost for each defect of a response.
    marketplace: bool
    version: int = 0
    history_length: int = 60  # The most events that a history has.
    behaviors: Behaviors | None = None  # Those of a typical shopper. Version 0 has none.
    chat_tokens: int = 0  # The length of each shopper's earlier chats. Version 0 does not tell it.

    @classmethod
    def _of(cls, config: Config) -> "Rules":
        known = {name: getattr(config, name) for name in cls.__dataclass_fields__}
        known["chat_tokens"] *= config._preset.needs
        return cls(**known)

    @property
    def consult_steps(self) -> Mapping[str, int]:
        """The sources that can be consulted, and the steps that each takes."""
        return {name: source.steps for name, source in SOURCES.items() if self.marketplace}

    @property
    def instructions(self) -> str:
        """The system prompt for these rules."""
        return instructions(self._briefed)

    @property
    def tools(self) -> list[dict[str, Any]]:
        """The actions that these rules allow, as function schemas."""
        return tools(self._briefed)

    @property
    def _briefed(self) -> Config:
        names = ("version", "costs", "effort_price", "max_steps", "visits", "defect_price", "marketplace")
        return Config(**{name: getattr(self, name) for name in names}, chat_tokens=self.chat_tokens)

    @cached_property
    def _packed(self) -> Records:
        """These rules as the record that compiled code reads."""
        return pack_rules(self)

    def __getstate__(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in self.__dataclass_fields__}


@dataclass(frozen=True, kw_only=True, slots=True)
class View:
    """A visit as the agent sees it. Nothing hidden, the task number included, can be reached from it."""

    text: str  # What is new since the last step.
    query: str  # The words of the opening request.
    request: Reply  # The opening request, with any facts that it states.
    category: str  # The name of the category that they are shopping in.
    topics: tuple[str, ...]  # What `Ask(topic=...)` accepts.
    catalog: Catalog
    rules: Rules = field(repr=False)
    history: History
    chats: Chats = field(default=NO_CHATS, repr=False)  # From before the first visit, if `chat_tokens` is set.
    results: tuple[Product, ...] = field(repr=False)  # Of the latest search.
    turns: tuple[Turn, ...] = field(repr=False)  # The steps of this visit so far.
    reply: Reply | None  # To the latest step, or the opening request before the first.
    visit: int  # How many visits came before this one.
    past: Sequence["View"] = field(default=(), repr=False, compare=False)  # The last view of each earlier visit.
    effort_s: float  # The shopper's effort in this visit so far.
    steps_left: int
    impatient: bool  # They have refused once, and will leave at the next refusal.
    error: str | None  # Why the latest action was invalid, if it was.
    done: bool  # Whether this visit has ended.
    _voice: str = field(default=VOICES[0], repr=False, compare=False)  # How they talk, which their words show.
