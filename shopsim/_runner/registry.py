"""Building agents from their names."""

import warnings
from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from importlib.metadata import entry_points

from shopsim._types.errors import InputError
from shopsim._types.specs import build, instantiate
from shopsim._visit.agent import Agent

AgentLike = str | Callable[[], Agent]

GROUP = "shopsim.agents"
BUILT_IN = {
    "random": "shopsim.agents.random_pick:RandomPick",
    "bm25": "shopsim.agents.bm25:FirstHit",
    "blind": "shopsim.agents.blind:Blind",
    "history": "shopsim.agents.history:History",
    "vqra": "shopsim.agents.vqra:Vqra",
    "ask": "shopsim.agents.ask:Ask",
    "show": "shopsim.agents.show:Show",
    "vqra_ask": "shopsim.agents.vqra_ask:VqraAsk",
    "voi": "shopsim.agents.voi:Voi",
    "ppo": "shopsim.agents.ppo:Ppo",
    "browse": "shopsim._runner.references:Browse",
    "oracle": "shopsim._runner.references:Oracle",
}
OFFLINE = tuple(BUILT_IN)
DEFAULT_AGENTS = (OFFLINE, (*OFFLINE, "end_to_end", "reader"))  # Those that `compare` plays, by version.
BUILT_IN |= {"end_to_end": "shopsim.agents.end_to_end:EndToEnd", "reader": "shopsim.agents.reader:Reader"}
BUILT_IN |= {"memory": "shopsim.agents.memory:Memory", "flat_memory": "shopsim.agents.flat_memory:FlatMemory"}
BUILT_IN |= {"vars": "shopsim.agents.vars_memory:Vars", "rubric": "shopsim.agents.rubric:Rubric"}
BUILT_IN |= {"trusting": "shopsim.agents.trusting:Trusting", "mediator": "shopsim.agents.mediator:Mediator"}
BUILT_IN |= {"responding": "shopsim.agents.responding:Responding"}
BUILT_IN |= {"llm": "shopsim.agents.llm:React", "vqra_llm": "shopsim.agents.vqra_llm:VqraLLM"}


def make_agent(spec: str) -> Agent:
    """Build an agent from its name, which may have literal arguments, as in `ask(questions=3)`.

    The name is a built-in one, a `shopsim.agents` entry point, `module:Class` or `file.py:Class`.
    """
    if not isinstance(spec, str):
        raise InputError(f"make_agent takes a name, like 'ask(questions=3)', not {spec!r:.80}.")
    return build(spec, Agent, BUILT_IN, GROUP)


def build_agent(agent: AgentLike) -> Agent:
    return make_agent(agent) if isinstance(agent, str) else instantiate(agent, Agent, describe(agent))


def describe(agent: AgentLike, *, short: bool = False) -> str:
    """Name an agent as the manifest records it, or with `short`, as its default label."""
    if isinstance(agent, str):
        return agent
    if isinstance(agent, partial):
        arguments = [*map(repr, agent.args), *(f"{name}={value!r}" for name, value in agent.keywords.items())]
        return f"{describe(agent.func, short=short)}({', '.join(arguments)})"
    named = agent if hasattr(agent, "__qualname__") else type(agent)
    return named.__name__ if short else f"{named.__module__}:{named.__qualname__}"


@cache
def _shadowed() -> dict[str, str]:
    """Return the plugins that a built-in agent of the same name hides, each with its target."""
    return {point.name: point.value for point in entry_points(group=GROUP) if point.name in BUILT_IN}


def require_version(agent: AgentLike, version: int) -> None:
    """Refuse a built-in agent that this version does not have, which would otherwise be scored on its crashes."""
    name = agent.partition("(")[0].strip() if isinstance(agent, str) else None
    if name in DEFAULT_AGENTS[-1] and name not in DEFAULT_AGENTS[version]:
        raise InputError(f"{name} does not play version {version}. Set version=1.")


def label_agents(agents: Mapping[str, AgentLike] | Iterable[AgentLike] | AgentLike) -> dict[str, AgentLike]:
    if isinstance(agents, Mapping):
        given = list(agents.items())
    else:
        several = agents if isinstance(agents, Iterable) and not isinstance(agents, str) else [agents]
        given = [(None, agent) for agent in several]
    labelled: dict[str, AgentLike] = {}
    for name, agent in given:
        if isinstance(agent, Agent):
            kind = type(agent).__name__
            raise InputError(f"Pass the class {kind} or a factory, not an instance: each worker builds its own.")
        if not isinstance(agent, str) and not callable(agent):
            raise InputError(f"An agent is a name, a class or a factory, not {agent!r:.80}.")
        label = describe(agent, short=True) if name is None else str(name)
        if label in labelled:
            raise InputError(f"Two agents are labelled {label!r}. Name each once, or pass a dict of labels.")
        if isinstance(agent, str) and (plugin := _shadowed().get(taken := agent.partition("(")[0].strip())):
            warnings.warn(f"{taken!r} is the built-in agent, not the plugin {plugin} of that name.", stacklevel=3)
        labelled[label] = agent
    if not labelled:
        raise InputError(f"There is no agent to compare. Name some of: {', '.join(BUILT_IN)}.")
    return labelled
