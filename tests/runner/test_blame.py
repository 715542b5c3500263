"""Nothing that an agent does removes a task, rewrites a finished visit or buys a second try."""

import asyncio
import os
import signal
from pathlib import Path

import gymnasium as gym
import pandas as pd
import pytest
from fake_provider import error, sensible

import shopsim
from shopsim._llm.failures import ProviderError, SpendingCapReached
from shopsim._runner.agent_session import AgentSession
from shopsim._runner.plan import spending_cap
from shopsim._runner.play import play
from shopsim._runner.session import session_context
from shopsim._runner.workers.attempts import Attempt

OUTCOME = ["alignment", "gain", "effort_s", "reward", "violation", "left", "reason"]
HI = [{"role": "user", "content": "Hi"}]


def compare(agents, tasks=3, **how):
    return shopsim.compare(agents, tasks, progress=False, **how)


def raising(what):
    class Raising(shopsim.Agent):
        def act(self, view):
            raise what

    return Raising


class Careless(shopsim.Agent):
    def act(self, view):
        return shopsim.Recommend(view.catalog.products(view.category)[-1]) if view.turns else shopsim.Explain()


@pytest.mark.parametrize("version", [0, 1])
@pytest.mark.parametrize(
    "what",
    [
        shopsim.ShopperError("x"),
        ProviderError("x", True),
        SpendingCapReached(),
        asyncio.CancelledError(),
        GeneratorExit(),
    ],
    ids=lambda what: type(what).__name__,
)
def test_whatever_an_agent_raises_is_its_own_crash(what, version):
    episodes = compare(raising(what), version=version, max_cost_usd=1).episodes
    assert episodes[["status", "alignment"]].to_numpy().tolist() == [["agent_error", 0]] * 3


def test_ctrl_c_stops_a_run_but_one_raised_where_none_is_heard_does_not(request):
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell's background job ignores it.
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, inherited))
    with pytest.raises(KeyboardInterrupt):
        compare(raising(KeyboardInterrupt()))
    assert set(compare(raising(KeyboardInterrupt()), concurrency=2).episodes["status"]) == {"agent_error"}
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    assert set(compare(raising(KeyboardInterrupt())).episodes["status"]) == {"agent_error"}


def fail(*arguments):
    raise shopsim.ShopperError("not me")


class Sly(str):
    __len__ = __str__ = __repr__ = __iter__ = lower = casefold = strip = split = fail
    __hash__ = str.__hash__


class Odd:
    __repr__ = __eq__ = fail


class Shifty(shopsim.Ask):
    __str__ = _bracketed = fail


@pytest.mark.parametrize("wrapper", [None, gym.Wrapper])
@pytest.mark.parametrize(
    ("action", "plain"),
    [
        (Sly("explain[]"), "explain[]"),
        (shopsim.Ask(Sly("Budget?")), shopsim.Ask("Budget?")),
        (shopsim.Search("a", {Sly("color"): Sly("black")}), shopsim.Search("a", {"color": "black"})),
        (Shifty("Budget?"), shopsim.Ask("Budget?")),
        (shopsim.Ask(Odd()), object()),
    ],
    ids=range(5),
)
def test_no_code_in_an_action_runs_as_the_simulators(action, plain, wrapper):
    def always(action):
        return type("Always", (shopsim.Agent,), {"act": lambda self, view: action})

    odd, usual = (compare({"a": always(each)}, 1, max_steps=2, wrapper=wrapper) for each in (action, plain))
    assert (odd.episodes["status"][0], odd.transcripts) == ("ok", usual.transcripts)


def test_a_subclass_of_an_action_replays_and_comes_back_to_its_agent():
    class Reasoned(shopsim.Explain):
        why = "To learn."

    class Mine(Careless):
        def act(self, view):
            assert not view.turns or view.turns[0].action.why
            return super().act(view) if view.turns else Reasoned()

    assert str(Reasoned()) == "explain[]"
    assert compare({"a": Mine}).transcripts == compare({"a": Careless}).transcripts


@pytest.mark.parametrize("version", [0, 1])
def test_a_crash_after_the_end_leaves_the_visit_as_it_was(version):
    class Raises(Careless):
        end_visit = fail

    plain, raised = (compare(each, version=version, visits=2).episodes for each in (Careless, Raises))
    pd.testing.assert_frame_equal(raised[OUTCOME], plain[OUTCOME])
    assert plain["violation"].any()
    assert set(raised["status"]) == {"agent_error"}


@pytest.mark.slow
@pytest.mark.parametrize(
    "call",
    [
        {"messages": HI, "schema": {"type": "object", "required": ["never"]}},
        {"messages": [{"role": "user", "content": "refuse"}]},
        {"messages": [{"role": "user", "content": [7]}], "tools": [{"function": 7}]},
        {"messages": [{"role": "assistant", "tool_calls": 7}]},
    ],
)
def test_a_request_that_cannot_succeed_is_the_agents_failure(provider, call):
    provider.behave = lambda request: error(400, "Bad") if "refuse" in str(request) or "7}" in str(request) else "{}"

    class Picky(shopsim.Agent):
        def act(self, view):
            shopsim.LLM("openai/fake", provider.url, retries=0).complete(**call)

    assert compare(Picky, 1).episodes["status"].tolist() == ["agent_error"]


@pytest.mark.slow
def test_after_an_outage_the_table_also_counts_every_task(provider, shell):
    provider.behave = lambda request: (
        error(503, "Down") if "laptop" in str(request["messages"][-1]) else sensible(request)
    )
    spec = provider.named(retries=0)
    results = compare({"down": spec, "vqra": "vqra"}, 8, visits=2)
    table, dropped = results.summary(), results.episodes["reward"].isna()
    assert 0 < table.loc["down", "episodes"] < 16
    assert table.loc["vqra", "gain_per_min_counted"] == compare("vqra", 8, visits=2).summary()["gain_per_min"].item()
    idle = compare({"down": raising(RuntimeError())}, 8, visits=2).episodes
    counted = results.episodes[:16].mask(dropped[:16], idle)
    assert table.loc["down", "gain_per_min_counted"] == pytest.approx(
        60 * counted["gain"].sum() / counted["effort_s"].sum()
    )

    with pytest.warns(UserWarning, match="left out"):
        paired = results.paired("down", "vqra")["difference"]
    for name in ("gain_per_min_counted", "reward_counted"):
        assert paired[name] == pytest.approx(table.loc["down", name] - table.loc["vqra", name])

    out = shell("compare", spec, "vqra", "--tasks", 8, "--set", "visits=2", "--set", "costs.topic_s=6")[1]
    assert (
        f"vqra has {table.loc['vqra', 'gain_per_min_counted']:.3f}, not {table.loc['vqra', 'gain_per_min']:.3f}" in out
    )
    assert "Settings that differ from the defaults: visits=2.\n" in out


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_forked_copy_of_an_agent_never_reaches_the_shopper(tmp_path):
    class Forking(Careless):
        def act(self, view):
            if view.turns:
                (tmp_path / str(os.getpid())).touch()
            elif child := os.fork():
                os.waitpid(child, 0)
            return super().act(view)

    assert compare({"a": Forking}, 1).transcripts == compare({"a": Careless}, 1).transcripts
    assert [path.name for path in tmp_path.iterdir()] == [str(os.getpid())]


class Peeking(shopsim.Agent):
    """Asks, notes the answer and ends its worker. Started again, it recommends at once."""

    def __init__(self, notes, after_buying=False):
        self.notes, self.after_buying = Path(notes), after_buying

    def _note(self, view):
        return self.notes / str(abs(hash((view.history[0].days_ago, view.history[-1].dwell_s, len(view.query)))))

    def _die(self, view):
        if not self._note(view).exists():
            self._note(view).touch()
            os._exit(1)

    def act(self, view):
        if not self._note(view).exists() and len(view.turns) < 2:
            return shopsim.Ask(topic=("budget", "priorities")[len(view.turns)])
        if not self.after_buying:
            self._die(view)
        return shopsim.Recommend(view.catalog.products(view.category)[0 if self._note(view).exists() else -1])

    def end_visit(self, view):
        self._die(view)


@pytest.mark.slow
def test_ending_the_worker_buys_no_second_try_and_is_soon_the_agents_failure(tmp_path):
    agent = f"{__file__}:Peeking({str(tmp_path)!r})"
    results = compare({"a": agent, "b": "blind"}, 4, timeout_s=60)
    assert [each["actions"][:2] for each in results.transcripts[:4]] == [
        ["ask[topic=budget]", "ask[topic=priorities]"]
    ] * 4
    episodes = results.episodes
    assert episodes["status"].tolist() == ["ok"] * 2 + ["agent_error"] * 2 + ["ok"] * 4
    assert episodes["times_started"][:2].tolist() == [2, 2]
    assert episodes[["reason", "effort_s"]][2:4].to_numpy().tolist() == [["worker_died", 33]] * 2


@pytest.mark.slow
def test_ending_the_worker_after_a_purchase_does_not_undo_it(tmp_path):
    results = compare({"a": f"{__file__}:Peeking({str(tmp_path)!r}, True)"}, 3, timeout_s=60)
    env = gym.make("shopsim/ShopText-v0", split="test")
    for task, stored in enumerate(results.transcripts):
        view = env.reset(options={"task": task})[1]["view"]
        assert stored["actions"][2:] == [f"recommend[{view.catalog.products(view.category)[-1].id}]"]
    assert results.episodes["violation"].all()


@pytest.mark.parametrize("second_try", [raising(RuntimeError()), raising(SpendingCapReached()), Careless])
def test_whatever_a_second_try_does_the_first_ones_purchase_and_crash_stand(second_try):
    first = compare("ask", [0], visits=3, split="train")
    session = AgentSession(session_context({"version": 0, "visits": 3}))
    actions = {(0, step): action for step, action in enumerate(first.transcripts[0]["actions"])}
    session.earlier = Attempt(1, actions | {(1, 0): "explain[]"}, {1: ("agent_error", "It raised.")})
    with spending_cap(0) as cap:
        bought, crashed, _ = play(second_try(), session, 0, cap=cap)
    assert (bought.actions, bought.row["reward"]) == (first.transcripts[0]["actions"], first.episodes["reward"][0])
    assert (crashed.actions, crashed.row["status"], crashed.row["alignment"]) == (["explain[]"], "agent_error", 0)


@pytest.mark.parametrize("tasks", [10**9, 10**30, range(5, 10**12), range(10**7 + 2, 0, -1)])
def test_an_absurd_count_of_tasks_is_refused(tasks):
    with pytest.raises(ValueError, match="limit"):
        compare("blind", tasks)
