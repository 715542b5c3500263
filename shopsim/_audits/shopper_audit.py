"""`shopsim audit-shopper`: how well a shopper understands, how faithfully it speaks, and how far it moves scores."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import combinations
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from shopsim._audits.realism import ShoppersTurn, read_turns, realism
from shopsim._audits.role_keeping import Played, role_keeping
from shopsim._catalog.documents import PACKAGE, read_yaml
from shopsim._language.agent_words import question_for
from shopsim._language.reading.faithfulness import faults
from shopsim._language.shopper_registry import make_shopper
from shopsim._llm.failures import SpendingCapReached
from shopsim._llm.meter import Cap, Meter, metered
from shopsim._results.results import Results
from shopsim._results.summary import pair, summarize
from shopsim._runner.compare import compare
from shopsim._runner.plan import spending_cap
from shopsim._runner.registry import make_agent
from shopsim._types.actions import Action, Ask
from shopsim._types.catalog import Category
from shopsim._types.config import Config, configure
from shopsim._types.dialogue import Role, RolePlay, Shopper, Speech
from shopsim._types.errors import InputError
from shopsim._visit.agent import Agent
from shopsim._visit.view import View
from shopsim._visit.visit import Context
from shopsim._world.world import load_world

AGENTS = ("voi", "vqra_ask", "show", "blind")


class InOwnWords(Agent):
    """Puts an agent's named topics as questions, so that the shopper has to understand them."""

    def __init__(self, spec: str) -> None:
        self._agent = make_agent(spec)

    def reset(self, rng: np.random.Generator) -> None:
        self._agent.rng = rng
        self._agent.reset(rng)
        self._meant: dict[int, Action] = {}

    def act(self, view: View) -> Action | str:
        turns = tuple(replace(turn, action=self._meant.get(step, turn.action)) for step, turn in enumerate(view.turns))
        action = self._agent.act(replace(view, turns=turns))
        if isinstance(action, Ask) and action.topic in view.topics:
            self._meant[len(turns)] = action
            return Ask(question_for(action.topic, view.catalog.categories[view.category]))
        return action


class Overheard(Shopper):
    """Another shopper, with each reply kept as the agent hears it."""

    heard: ClassVar[list[tuple[Speech, str]]] = []
    played: ClassVar[list[Played]] = []

    def __init__(self, spec: str) -> None:
        self._shopper = make_shopper(spec)
        self._play_role = self._shopper._play_role and partial(self._play, self._shopper._play_role)

    def _play(self, player: Callable[[Speech, Role], RolePlay], speech: Speech, role: Role) -> RolePlay:
        self.played.append(played := Played(speech, role, player(speech, role)))
        return played.reply

    def understand(self, question: str, category: Category) -> Sequence[str]:
        return self._shopper.understand(question, category)

    def say(self, speech: Speech) -> str:
        text = self._shopper.say(speech)
        if isinstance(text, str):
            self.heard.append((speech, text))
        return text

    @classmethod
    def turns(cls) -> list[ShoppersTurn]:
        """All that was said but for goodbyes, which real shoppers seldom type."""
        said = [*cls.heard, *((each.speech, each.reply.words) for each in cls.played)]
        return [
            ShoppersTurn(words, speech.conversation[-1][1] if speech.kind == "answer" else "", speech.category)
            for speech, words in said
            if speech.kind != "thanks"
        ]


def _labelled_questions(version: int) -> dict[str, dict[str, list[str]]]:
    """By category, each question and the topics that it asks about in this version."""
    document = read_yaml(PACKAGE / "personas" / "questions.yaml")
    first, later = document["questions"], document["since_version_1"] if version else {}
    return {name: first.get(name, {}) | later.get(name, {}) for name in first | later}


def _understanding(shopper: Shopper, version: int, concurrency: int, cap: Cap | None) -> dict[str, int]:
    categories = load_world(Config.model_validate({"version": version})).catalog.categories
    labelled = _labelled_questions(version)
    cases = [(text, categories[name], set(topics)) for name in labelled for text, topics in labelled[name].items()]

    def understood(case: tuple[str, Category, set[str]]) -> set[str] | None:
        try:
            with metered(Meter(cap)):
                return set(shopper.understand(*case[:2]))
        except (Exception, SpendingCapReached):
            return None

    with ThreadPoolExecutor(concurrency) as pool:
        answers = list(pool.map(understood, cases))
    pairs = [(got, meant) for got, (_, _, meant) in zip(answers, cases, strict=True) if got is not None]
    return {
        "questions": len(cases),
        "failed": len(cases) - len(pairs),
        "exact": sum(got == meant for got, meant in pairs),
        "missed": sum(bool(meant - got) for got, meant in pairs),
        "added": sum(bool(got - meant) for got, meant in pairs),
    }


def _movement(rules: Results, audited: Results) -> dict[str, Any]:
    unscored = audited.episodes.loc[audited.episodes["reward"].isna(), "task"]
    both = [each.episodes[~each.episodes["task"].isin(unscored)] for each in (rules, audited)]
    if both[1].empty:
        raise InputError("The shopper finished no task, so there is nothing to compare. See the failure above.")
    before, after = (summarize(episodes) for episodes in both)
    ranks = {agent: [list(table.index).index(agent) + 1 for table in (before, after)] for agent in before.index}
    agents = [
        {
            "agent": agent,
            "rules": before["reward"][agent],
            "audited": after["reward"][agent],
            "difference": pair(*(each[each["agent"] == agent] for each in both[::-1])).T["reward"].tolist()[:3],
            "ranks": ranks[agent],
        }
        for agent in ranks
    ]
    swapped = [(one[0] < other[0]) != (one[1] < other[1]) for one, other in combinations(ranks.values(), 2)]
    return {"tasks": both[1]["task"].nunique(), "agents": agents, "pairs": len(swapped), "swapped_pairs": sum(swapped)}


def audit(
    spec: str,
    agents: Sequence[str],
    tasks: int,
    concurrency: int,
    max_cost_usd: float | None,
    settings: Mapping[str, Any] | None = None,
    real_turns: Path | None = None,
) -> dict[str, Any]:
    """Audit the shopper that `spec` names. Whatever `settings` say, it is asked questions on the built-in catalog."""
    settings = {"split": "validation", **(settings or {})}
    if fixed := [name for name in ("shopper", "reveal_facts") if name in settings]:
        raise InputError(
            f"The audit sets {fixed[0]} itself. Remove that setting, and name the shopper as the argument."
        )
    version = configure(settings).version
    # Real turns are read with version 1's reader, which takes in all that a line tells.
    categories = load_world(configure({"version": 1})).catalog.categories if real_turns else {}
    real = read_turns(real_turns, categories) if real_turns else None
    worded = {agent: partial(InOwnWords, agent) for agent in agents}
    play = partial(compare, worded, tasks, reveal_facts=False, **settings)
    rules = play(progress=False)
    with spending_cap(max_cost_usd) as cap:
        with metered(Meter(cap)):
            shopper = make_shopper(spec)
            Context.of(configure(settings), shopper)  # It refuses a shopper that these settings cannot have.
        understanding = _understanding(shopper, version, concurrency, cap)
        left_usd = max(cap.limit_usd - cap.spent_usd(), 0) if cap else None
    Overheard.heard.clear()
    Overheard.played.clear()
    audited = play(shopper=f"{__name__}:Overheard({spec!r})", concurrency=concurrency, max_cost_usd=left_usd)
    counts = audited.episodes[["llm_replies", "retried_replies", "replaced_replies"]].sum().tolist()
    checked = ("request", "guide", "puzzled") if version else ("request",)
    verdicts = [not faults(text, speech) for speech, text in Overheard.heard if speech.facts or speech.kind in checked]
    replies = {"heard": len(verdicts), "faithful": sum(verdicts)}
    replies |= dict(zip(("by_model", "retried", "replaced"), counts, strict=True))
    scores = _movement(rules, audited)
    report = {"shopper": spec, "version": version, "understanding": understanding, "replies": replies, "scores": scores}
    if Overheard.played:
        report["role"] = role_keeping(Overheard.played)
    return report | ({"realism": realism(Overheard.turns(), real)} if real else {})
