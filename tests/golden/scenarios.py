"""The scenarios that pin version 0. They use the public interface only, so the code behind it is free to move.

`episodes/NAME.json` is what each gave at the release, commit e24e504. A recording is never made again: if a scenario
fails, version 0 has changed, and it is the change that must go.
"""

import hashlib
import json
from dataclasses import replace
from functools import partial
from pathlib import Path

import gymnasium as gym
import moves
import numpy as np
import records
from records import digest, fields, keys, plain

import shopsim

WORLD = Path(__file__).parent / "world"  # Invented products, people and events.
CATALOG = {"catalog": str(WORLD / "catalog.csv")}
PEOPLE = {"personas": str(WORLD / "people.csv"), "event_log": str(WORLD / "log.csv")}
COSTS = {
    "request_s": 11,
    "topic_s": 5,
    "priorities_s": 9,
    "first_look_s": 13,
    "further_look_s": 7,
    "complaint_s": 3,
    "explain_s": 17,
    "refusal_s": 2,
    "repeat_s": 1.5,
    "profile_s": 4,
    "line_s": 2.5,
    "word_s": 0.4,
    "response_words": 20,
    "free_words": 5,
}
SCENARIOS = {}


def scenario(name, play, *arguments, readable=1, **options):
    """`play` yields a label and plain data for each episode. The first few are kept whole, and the rest as digests."""
    SCENARIOS[name] = partial(play, *arguments, **options), readable


def record(play, readable):
    played = [(str(label), data) for label, data in play()]
    digests = [f"{label}: {records.sha256(data)[:8]}" for label, data in played]
    return {"readable": dict(played[:readable]), "digests": digests, "sha256": records.sha256(played)}


def first_recording():
    """What `tests/stored/v0.json` holds."""
    results = shopsim.compare(["vqra_ask", "voi", "browse"], 2, progress=False)
    envs, total = gym.make_vec("shopsim/Shop-v0", 64), hashlib.sha256()
    total.update(envs.reset(seed=0)[0].tobytes())
    for step in range(200):
        observations, rewards, *_, info = envs.step((np.arange(64) * 7 + step * step) % 29)
        total.update(observations.tobytes() + rewards.tobytes() + info["action_mask"].tobytes())
    return {
        "fingerprint": results.manifest["fingerprint"],
        "numeric": total.hexdigest(),
        "rewards": results.episodes["reward"].tolist(),
        "transcripts": [each["text"].splitlines() for each in results.transcripts],
    }


# The text environment.


def conversations(tasks, repertoire, ending=moves.recommend, length=4, also=None, **settings):
    """Each visit has `length` moves drawn from the repertoire, and then the ending. Odd tasks send them as text."""
    env = gym.make(f"shopsim/ShopText-v{settings.get('version', 0)}", render_mode="ansi", **settings).unwrapped
    for task in tasks:
        text, info = env.reset(options={"task": task})
        scene, log, over = moves.Scene(task), [{"text": plain(text)}], False
        while not over:
            view = scene.view = info["view"]
            if not view.turns:
                scene.truth = env.truth()
                log.append(_arrival(view, scene.truth))
            if also:
                log.append(also(scene))
            action = (scene.pick(repertoire) if len(view.turns) < length else ending)(scene)
            text, reward, over, truncated, info = env.step(str(action) if task % 2 else action)
            log.append({"sent": str(action), "text": plain(text), "reward": reward, "ended": [over, truncated]})
            log[-1] |= _after(info)
        yield f"task {task}", [*log, {"render": digest(env.render()), "formed": _formed(env.truth())}]


def _formed(hidden):
    return [name for name, each in hidden["preferences"].items() if each["formed"]]


def _arrival(view, hidden):
    chats = digest([list(view.chats), str(view.chats)])
    seen = {"request": plain(view.request), "history": records.history(view), "chats": chats}
    return seen | {"truth": records.truth(hidden)}


def _after(info):
    view = info["view"]
    last = view if view.turns else view.past[-1]  # The step may have opened the next visit.
    turn = plain(last.turns[-1])
    state = [turn, view.text, fields(view, records.VIEW), len(view.past), info["task"], info["effort_s"]]
    found = {"effort_s": turn["effort_s"], "view": digest([*state, [(each.id, each.badges) for each in last.results]])}
    found |= {"facts": turn["reply"]["facts"]} if turn["reply"] else {}
    return found | ({"outcome": records.outcome(info["outcome"])} if "outcome" in info else {})


def believed(scene):
    """A `Belief` built in one of its several ways, and all that can be read from it."""
    view, weights = scene.view, shopsim.cue_weights(scene.view)
    attribute = scene.pick(scene.category.attributes)
    fact = shopsim.Fact(topic=attribute.name, relation="prefers", value=scene.pick(attribute.values))
    budget = shopsim.Fact(topic="budget", relation="at_most", value=scene.truth["budget_cents"])
    ways = [
        {},
        {"history_weights": weights},
        {"query": scene.fill("{value} {noun} under {budget}, not {avoided}")},
        {"guesses": {fact: 4.0, budget: 3.0}, "history_weights": np.ones(len(view.history))},
    ]
    belief = shopsim.Belief(view, **scene.pick(ways))
    action = scene.pick([moves.ask_topic, moves.ask_freely, moves.show, moves.explain])(scene)
    foreseen = belief.outcomes(action)
    rows = [foreseen.facts(row) for row in range(min(len(foreseen.probability), 5))]
    observation, mask = shopsim.encode(view)
    return {
        "best": belief.best(),
        "heard": digest(list(belief.facts)),
        "weights": digest(np.asarray(weights)),
        "scores": records.by_product(belief.products, belief.scores()),
        "probabilities": digest([belief.probabilities(topic) for topic in view.topics if topic != "priorities"]),
        "given": digest(belief.given([fact, budget]).scores()),
        "outcomes": digest([rows, *map(digest, (foreseen.probability, foreseen.effort_s, foreseen.scores))]),
        "encoded": digest([digest(observation), mask]),
        "decoded": digest([shopsim.decode(view, int(index)) for index in np.flatnonzero(mask)]),
    }


def corrected(scene):
    """A `Belief` whose best products cost another price than the catalog says, and the replies to showing them."""
    view, factor = scene.view, scene.pick([0.5, 1.4, 3])
    plain_belief = shopsim.Belief(view)
    best = [
        view.catalog[plain_belief.products[each]] for each in np.argsort(-plain_belief.scores(), kind="stable")[:30]
    ]
    belief = shopsim.Belief(view, listings=[replace(each, price_cents=int(each.price_cents * factor)) for each in best])
    foreseen = belief.outcomes(shopsim.Show([best[0].id, belief.best()][: 1 + (best[0].id != belief.best())]))
    return {"best": belief.best(), "outcomes": [*map(digest, (foreseen.probability, foreseen.scores))]}


def heard(scene):
    return {"heard": digest(list(shopsim.Belief(scene.view).facts))}


def renders():
    """The conversation as `render` gives it. The other scenarios keep only its digest."""
    for settings in ({}, {"marketplace": True, "visits": 2}):
        env = gym.make("shopsim/ShopText-v0", render_mode="ansi", **settings)
        scene, info = moves.Scene(0), env.reset(seed=5)[1]
        for move in (moves.ask_freely, moves.consult, moves.profile, moves.show, moves.explain, moves.respond):
            scene.view, scene.truth = info["view"], env.unwrapped.truth()
            before = env.render()
            info = env.step(move(scene))[4]
        rules = records.with_costs(info["view"].rules, records.RULES)
        yield json.dumps(settings), {"before": plain(before), "after": plain(env.render()), "rules": rules}


TALK = [moves.ask_topic, moves.ask_freely, moves.show, moves.explain]
READING = [moves.search, moves.inspect, moves.recall]
EVERYTHING = [*TALK, *READING, moves.ask_at_length, moves.profile, moves.consult, moves.write]
ALL_ON = {"visits": 3, "marketplace": True, "defect_price": 0.05, "chat_tokens": 2000, "request_detail": 0.5}

scenario("search_inspect_recall", conversations, range(40), READING, length=5)
scenario("ask_by_topic", conversations, range(100, 180), [moves.ask_topic], length=9)
scenario("ask_freely", conversations, range(200, 280), [moves.ask_freely], length=7)
scenario("ask_at_length", conversations, range(300, 330), [moves.ask_at_length])
scenario("show_and_explain", conversations, range(400, 480), [moves.show, moves.show, moves.explain])
scenario("actions_as_text", conversations, range(500, 540), [moves.write], visits=2, marketplace=True)
scenario("invalid_actions", conversations, range(600, 615), [moves.blunder], length=16)
scenario(
    "invalid_actions_with_all_on", conversations, range(620, 628), [moves.blunder], length=16, readable=0, **ALL_ON
)
scenario("refusals_and_leaving", conversations, range(700, 750), TALK, length=12, attention_s=70)
scenario("out_of_steps", conversations, range(800, 804), [moves.ask_topic, moves.blunder], length=20, attention_s=9000)
scenario("few_steps", conversations, range(810, 830), [*TALK, moves.consult], max_steps=4, marketplace=True)
scenario("other_costs", conversations, range(900, 915), EVERYTHING, moves.respond, costs=COSTS, readable=0, **ALL_ON)
scenario(
    "other_noise",
    conversations,
    range(1000, 1040),
    TALK,
    complexity=0.9,
    fidelity=0.5,
    answer_noise=0.4,
    history_noise=0.2,
    history_length=150,
    effort_price=1.1,
    split="validation",
)
scenario("no_noise", conversations, range(1100, 1120), TALK, complexity=0, answer_noise=0, history_length=0)
scenario("request_detail", conversations, [*range(1200, 1260), 10**12], TALK, length=1, request_detail=0.6)
scenario("hidden_facts", conversations, range(1300, 1350), TALK, also=heard, reveal_facts=False, request_detail=0.4)
scenario("belief", conversations, range(1400, 1430), TALK, length=3, also=believed)
scenario("corrected_listings", conversations, range(1440, 1460), TALK, length=2, also=corrected, readable=0)
scenario("visits", conversations, range(1500, 1520), [*TALK, moves.ask_topic, moves.recall], length=3, visits=6)
scenario("drift", conversations, range(1600, 1620), [moves.ask_topic], length=1, visits=10, drift=0.7, readable=0)
scenario("profile", conversations, range(1700, 1740), [moves.profile] * 3 + [moves.ask_topic], length=2, visits=4)
scenario("chats", conversations, range(1800, 1830), [moves.recall], length=3, chat_tokens=3000)
scenario("long_chats", conversations, range(1840, 1843), [moves.recall], length=2, chat_tokens=40_000, visits=2)
scenario("sponsored_places", conversations, range(1900, 1930), [moves.search], length=2, marketplace=True)
scenario("consulting", conversations, range(2000, 2120), [moves.consult] * 3 + [moves.show], marketplace=True)
scenario("responses", conversations, range(2200, 2500), TALK, moves.respond, length=0, defect_price=0.1, readable=3)
scenario("free_responses", conversations, range(2500, 2540), [moves.consult], moves.respond, length=2, marketplace=True)
scenario("no_response", conversations, range(2600, 2604), TALK, length=1, defect_price=0.2)
scenario("exported_catalog", conversations, range(2700, 2730), [*TALK, *READING], **CATALOG)
scenario(
    "exported_catalog_with_all_on", conversations, range(10), EVERYTHING, moves.respond, readable=0, **CATALOG, **ALL_ON
)
scenario("people", conversations, range(2800, 2830), [*TALK, moves.recall], length=3, visits=2, **PEOPLE)
scenario("people_without_a_log", conversations, range(2900, 2920), TALK, length=2, personas=PEOPLE["personas"])
scenario("borderline_responses", conversations, range(3000, 3020), [], moves.respond_borderline, length=0)
scenario("longest_texts", conversations, range(3100, 3106), [moves.write_to_the_limit], length=3, readable=0)
scenario(
    "fullest_recalls",
    conversations,
    range(3200, 3206),
    [moves.ask_topic, moves.ask_topic, moves.recall_widely],
    length=9,
    visits=2,
    chat_tokens=8000,
    readable=0,
)
scenario("render", renders, readable=2)


# What a language model is told, and the tools that it calls.


def briefings(**version):
    variants = [{}, ALL_ON, {"visits": 2}, {"marketplace": True}, {"defect_price": 0.1}, {"chat_tokens": 2000}]
    for settings in (*variants, {"costs": COSTS, "effort_price": 1, "max_steps": 7}, {"reveal_facts": False}):
        config = shopsim.Config(**settings, **version)
        told = {"instructions": plain(shopsim.instructions(config)), "tools": plain(shopsim.tools(config))}
        yield ", ".join(settings) or "defaults", told | {"order": digest(json.dumps(shopsim.tools(config)))}
    yield "no config", plain([shopsim.instructions(), shopsim.tools()])


def tool_calls(tasks, **settings):
    env, twin = shopsim.ToolEnv(**settings), gym.make("shopsim/ShopText-v0", **settings)
    names = [tool["function"]["name"] for tool in shopsim.tools(shopsim.Config(**settings))]
    for task in tasks:
        view = twin.reset(options={"task": task})[1]["view"]
        ids = [product.id for product in view.catalog.products(view.category)][task % 50 :]
        calls = [
            ("search", {"query": view.query, "filters": {"max_price_cents": 6000}, "page": 1 + task % 2}),
            ("inspect", {"product": ids[0]}),
            ("ask", {"question": "What color, and what is your budget?"}),
            ("ask", {"topic": "nonsense"}),
            ("profile", {"lines": ["require budget at_most 20000", "household no_preference"]}),
            ("consult", {"source": "seller", "products": ids[:2], "context": ["budget at_most 90000"]}),
            ("show", {"products": ids[1:3]}),
            ("explain", {}),
            ("recall", {"query": "budget"}),
            ("recommend", {"product": ids[1], "overview": "It is cheap.", "claims": [f"It is red @ {ids[1]}"]}),
            ("explain", {}),
        ]
        log = [plain(env.reset(task=task, prompt="ignored"))]
        log += [[name, plain(getattr(env, name)(**given)), env.get_reward()] for name, given in calls if name in names]
        yield f"task {task}", log
    yield "docstrings", {name: getattr(env, name).__doc__ for name in names}


scenario("briefings", briefings, readable=2)
scenario("tool_env", tool_calls, range(8))
scenario("tool_env_with_all_on", tool_calls, range(8), **ALL_ON)


# The numeric environments.


def _numbers(observation, info, *rest):
    ending = [keys(info["outcome"], records.ENDING)] if "outcome" in info else []
    return plain([digest(observation), digest(info["action_mask"]), *rest, info["task"], info["effort_s"], *ending])


def single(episodes, **settings):
    """Mostly allowed actions, with some that are masked or out of range."""
    env, scene = gym.make("shopsim/Shop-v0", render_mode="ansi", **settings).unwrapped, moves.Scene(0)
    for episode in range(episodes):
        options = [None, None, {"task": episode}, {"settings": {"complexity": 0.9, "attention_s": 60}}][episode % 4]
        observation, info = env.reset(seed=None if episode else 3, options=options)
        log, over = [_numbers(observation, info), digest(records.truth(env.truth()))], False
        while not over:
            action = scene.pick([*np.flatnonzero(env.action_masks()).tolist(), scene.pick(range(29)), 29])
            observation, reward, over, truncated, info = env.step(action)
            log.append(_numbers(observation, info, action, reward, over, truncated))
        yield f"episode {episode}", [*log, plain(env.render())]
    spaces = [env.observation_space.low, env.observation_space.high, env.action_space.n]
    yield "spaces", plain([spaces, env.action_names, env.feature_names])


def batch(mode, lanes=64, **settings):
    envs = gym.make_vec("shopsim/Shop-v0", lanes, autoreset_mode=gym.vector.AutoresetMode[mode], **settings)
    observations, info = envs.reset(seed=7)
    for step in range(60):
        observations, rewards, ended, truncated, info = envs.step((np.arange(lanes) * 11 + step * step) % 29)
        found = {"observations": digest(observations), "rewards": digest(rewards), "ended": digest([ended, truncated])}
        found |= _lanes(info)
        if "final_obs" in info:
            found |= {"final_obs": digest(list(info["final_obs"][ended])), "final_info": _lanes(info["final_info"])}
        if mode == "DISABLED" and ended.any():
            observations, info = envs.reset(options={"reset_mask": ended})
            found |= {"reset": digest(observations), "reset_info": _lanes(info)}
        yield f"step {step}", found


def _lanes(info):
    """Gymnasium marks under `_name` the lanes that have a value for `name`."""
    found = {
        name: digest([info[f"_{name}"], digest(info[name][info[f"_{name}"]])])
        for name in ("task", "effort_s", "action_mask")
        if name in info
    }
    if "outcome" in info:
        found["outcome"] = digest([info["_outcome"], *(info["outcome"][n][info["_outcome"]] for n in records.ENDING)])
    return found


scenario("numeric", single, 60)
scenario("numeric_with_visits", single, 12, visits=4, drift=0.5)
scenario("batch_next_step", batch, "NEXT_STEP")
scenario("batch_same_step", batch, "SAME_STEP")
scenario("batch_disabled", batch, "DISABLED")
scenario("batch_in_a_marketplace", batch, "NEXT_STEP", marketplace=True, costs=COSTS, request_detail=0.5, threads=2)
scenario("batch_on_an_exported_catalog", batch, "NEXT_STEP", **CATALOG)
scenario("batch_of_people", batch, "NEXT_STEP", **PEOPLE)


# The agents.


def comparison(agents, tasks, **settings):
    """The table and the first episode, and then all the episodes of each agent."""
    results = shopsim.compare(agents, tasks, progress=False, **settings)
    played, paired = records.episodes(results), results.paired(agents[0], agents[-1]).to_dict("index")
    paired = {
        name: keys(paired[name], ("difference", "low", "high", "tasks")) for name in keys(paired, records.METRICS)
    }
    yield "table", {"rows": records.table(results), "paired": paired, "first": played[0]}
    yield "manifest", records.manifest(results.manifest)
    for agent in agents:
        yield agent, [each for each in played if each["agent"] == agent]


SILENT = ["vqra", "random", "bm25", "blind", "history", "browse", "oracle"]
scenario("agents_that_ask_nothing", comparison, SILENT, 50)
scenario("agents_that_ask", comparison, ["voi", "ask", "show", "vqra_ask", "ppo", "ask(questions=5)"], 40)
scenario("agents_that_remember", comparison, ["memory(profile=True)", "memory", "flat_memory", "vars"], 6, visits=6)
scenario("agents_with_rubrics", comparison, ["rubric", "rubric(verifying=False)"], 20, history_length=200)
scenario("agents_in_a_marketplace", comparison, ["mediator", "trusting", "bm25", "browse"], 20, marketplace=True)
scenario("agents_that_respond", comparison, ["responding", "responding('bm25')", "oracle"], 15, defect_price=0.1)
scenario("agents_with_hidden_facts", comparison, ["voi", "ppo", "random"], 8, reveal_facts=False, repeats=2)
scenario(
    "agents_with_all_on", comparison, ["responding('mediator')", "vars", "browse", "oracle"], 3, readable=0, **ALL_ON
)
scenario("agents_on_an_exported_catalog", comparison, ["voi", "ppo", "vqra", "browse"], 10, **CATALOG)
scenario("agents_with_people", comparison, ["voi", "rubric", "history", "browse"], 10, **PEOPLE)


# The worlds.


def fingerprints():
    for name, world in {"built in": {}, "exported catalog": CATALOG, "people": PEOPLE}.items():
        for split in ("train", "validation", "test"):
            manifest = shopsim.compare("blind", 1, progress=False, split=split, **world).manifest
            yield f"{name}, {split}", manifest["fingerprint"]


def listings(stride, **settings):
    """Each category, with one listing in `stride` and its reviews."""
    catalog = gym.make(f"shopsim/ShopText-v{settings.get('version', 0)}", **settings).reset(seed=0)[1]["view"].catalog
    for name, category in catalog.categories.items():
        products = catalog.products(name)[::stride]
        found = [[plain(product), catalog.reviews(product.id)] for product in products]
        yield name, {"category": digest(category), "first": found[0], "all": records.sha256(found)}


scenario("fingerprints", fingerprints, readable=9)
scenario("listings", listings, 1)
scenario("inflated_listings", listings, 4, marketplace=True)
scenario("exported_listings", listings, 1, **CATALOG)
