"""The scenarios that pin version 1. `episodes_v1/NAME.json` is what each gave at release 1.0.0.

As for version 0, a recording is never made again: if a scenario fails, it is the change that must go.
"""

from functools import partial

import gymnasium as gym
import moves
import numpy as np
from records import digest, fields, keys, plain
from scenarios import ALL_ON, CATALOG, COSTS, PEOPLE, READING, TALK, briefings, comparison, conversations, listings

import shopsim

SCENARIOS_V1 = {}
_OF_A_NEED = ("style", "archetype", "circumstances", "requirements", "follows_from", "for_a_guest")


def scenario(name, play, *arguments, readable=1, **options):
    SCENARIOS_V1[name] = partial(play, *arguments, version=1, **options), readable


def added_in_version_1(scene):
    """The fields that version 0's records leave out, and what a belief makes of the visit so far."""
    view, belief = scene.view, shopsim.Belief(scene.view, history_weights=shopsim.cue_weights(scene.view))
    found = [
        keys(scene.truth, _OF_A_NEED),
        [fields(fact, ("strength", "hedged")) for fact in (view.reply.facts if view.reply else ())],
        [event.option for event in view.history],
        [belief.facts, digest(belief.scores()), digest(belief.acceptable())],
    ]
    return digest(found)


def explain_one(scene):
    return shopsim.Explain(scene.pick(scene.category.attributes).name)


def ask_in_everyday_words(scene):
    questions = [each.question for each in scene.category.circumstances]
    return shopsim.Ask(scene.pick([*questions, "What will you use it for?", "Any pets?", "Would $300 be all right?"]))


def search_with_options(scene):
    attribute = scene.pick(scene.category.attributes)
    filters = {attribute.name: list(attribute.values[:2]), "min_rating": 4, "sort": scene.pick(["price", "rating"])}
    return scene.pick([shopsim.Search("", filters), shopsim.Recall("| kind=cart or view, gift=false, page=2")])


def consult_with_needs(scene):
    use = shopsim.Line(scene.category.circumstances[0].name, "is", next(iter(scene.truth["circumstances"].values())))
    budget = [shopsim.Line("budget", "at_most", scene.truth["budget_cents"])] * scene.pick([0, 1])
    return shopsim.Consult(scene.pick(["seller", "platform", "tester"]), [scene.product()], context=[use, *budget])


talk = partial(conversations, also=added_in_version_1)
MORE_TALK = [*TALK, explain_one, ask_in_everyday_words]
scenario("talk", talk, range(120), MORE_TALK, length=6)
scenario("test_split", talk, range(60), MORE_TALK, split="test")
scenario("held_out", talk, range(40), MORE_TALK, categories="held_out", styles="held_out", readable=0)
scenario("reading", talk, range(200, 230), [*READING, search_with_options], length=5)
scenario("invalid_actions", conversations, range(300, 310), [moves.blunder], length=12, readable=0)
scenario("refusals_and_leaving", talk, range(400, 430), MORE_TALK, length=12, attention_s=90, costs=COSTS, readable=0)
scenario("hidden_facts", talk, range(500, 540), MORE_TALK, reveal_facts=False, request_detail=0.4, readable=0)
scenario("visits", talk, range(600, 612), [moves.ask_topic, moves.profile], length=2, visits=6, drift=0.5, guests=0.4)
scenario("chats", conversations, range(700, 715), [moves.recall], length=2, chat_tokens=3000)
scenario("on_sight", talk, range(800, 815), MORE_TALK, on_sight=4, readable=0)
scenario("consulting", conversations, range(900, 930), [moves.consult, consult_with_needs], marketplace=True)
scenario("responses", conversations, range(1000, 1100), TALK, moves.respond, length=2, defect_price=0.1)
scenario("exported_catalog", conversations, range(20), [*TALK, *READING], readable=0, **CATALOG)
scenario("people", conversations, range(10), TALK, length=2, visits=2, personas=PEOPLE["personas"], readable=0)
scenario("briefings", briefings)
scenario("listings", listings, 10)


def batch(name, version, **settings):
    """Every move in turn, masked or not."""
    envs, lanes = gym.make_vec(f"shopsim/{name}-v{version}", 48, **settings), np.arange(48)
    envs.reset(seed=7)
    for step in range(50):
        moves_made = (lanes * 11 + step * step) % len(envs.action_names)
        actions = np.column_stack([moves_made, lanes * step % 900]) if name == "ShopRaw" else moves_made
        observations, rewards, ended, _, info = envs.step(actions)
        tables = observations if name == "ShopRaw" else {"features": observations}
        found = {**tables, "rewards": rewards, "ended": ended, "task": info["task"], "cost": info["cost"]}
        yield f"step {step}", {key: digest(each) for key, each in found.items()} | {"mask": digest(info["action_mask"])}
    yield "names", plain([envs.action_names, envs.feature_names])


for env in ("Shop", "ShopRaw"):
    scenario(f"batch_of_{env}", batch, env)
    scenario(f"batch_of_{env}_with_visits", batch, env, visits=3, drift=0.5, readable=0)

scenario("agents_that_ask_nothing", comparison, ["vqra", "random", "bm25", "history", "rubric", "browse", "oracle"], 30)
scenario("agents_that_ask", comparison, ["voi", "ask", "show", "vqra_ask", "ppo", "end_to_end", "reader"], 20)
REMEMBERING = ["memory(profile=True)", "flat_memory", "vars", "browse(search='while_it_pays')"]
scenario("agents_that_remember", comparison, REMEMBERING, 3, visits=8, guests=0.3, chat_tokens=2000, readable=0)
scenario("agents_with_all_on", comparison, ["responding('mediator')", "trusting", "oracle"], 4, readable=0, **ALL_ON)
