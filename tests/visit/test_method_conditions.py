"""The settings that give the published methods their conditions: chats, guests, qualities on sight and suggestions."""

import gymnasium as gym
import numpy as np
import pytest

import shopsim
from shopsim._catalog.documents import PACKAGE
from shopsim._visit.chats.conversations import count_tokens
from shopsim._visit.chats.particulars import _bank, particulars_of
from shopsim.agents.chat_reading import facts_in_chats
from shopsim.agents.chat_retrieval import ChatIndex

SHOES = PACKAGE / "catalogs" / "running_shoes.yaml"


def make(**settings):
    return gym.make("shopsim/ShopText-v1", catalog=SHOES, **settings).unwrapped


def opening(env, task):
    return env.reset(options={"task": task})[1]["view"]


def visits(env, task):
    view = opening(env, task)
    while not view.done:
        yield view, env.truth()
        view = env.step(shopsim.Recommend(view.catalog.products(view.category)[0]))[4]["view"]


@pytest.mark.parametrize(
    "settings",
    [{"guests": 1.1}, {"guests": True}, {"on_sight": 9}, {"on_sight": -1}, {"on_sight": 1.5}, {"on_sight": True}],
)
def test_a_setting_past_its_limits_is_refused(settings):
    with pytest.raises(ValueError, match=next(iter(settings))):
        make(**settings)


def test_the_new_settings_are_refused_where_they_would_mean_nothing():
    for name in ("guests", "on_sight"):
        with pytest.raises(ValueError, match=f"{name} is a setting of version 1"):
            gym.make("shopsim/ShopText-v0", **{name: 1})
    with pytest.raises(ValueError, match="guests needs shopsim/ShopText-v1"):
        gym.make("shopsim/ShopRaw-v1", catalog=SHOES, visits=2, guests=0.5)
    with pytest.raises(ValueError, match="A reset cannot change 'on_sight'"):
        make().reset(options={"settings": {"on_sight": 1}})


def test_chats_give_away_the_shoppers_own_circumstances_and_size():
    env, right, found = make(chat_tokens=2000), 0, 0
    for task in range(30):
        view, truth = opening(env, task), env.truth()
        assert count_tokens(str(view.chats)) <= 2000
        person = int(env._visit.records["need"]["person"][0])
        for sort, category, place, value in particulars_of(env._context.world, person):
            if sort == "circumstance":
                assert (
                    truth["circumstances"][category.circumstances[place].name]
                    == category.circumstances[place].values[value]
                )
            elif truth["occasion"] != "gift":
                assert truth["requirements"]["size"] == category.attributes[place].values[value]
                assert category.attributes[place].phrases[value] in str(view.chats)
        actual = truth["circumstances"] | truth["requirements"]
        read = [fact for fact in facts_in_chats(view) if fact.topic in ("size", "climate", "feet")]
        right, found = right + sum(actual[fact.topic] == fact.value for fact in read), found + len(read)
    assert found >= 55 and right >= 0.75 * found


def test_every_shared_circumstance_has_hints_and_the_test_split_has_its_own_words():
    from shopsim._catalog.documents import read_yaml

    shared = read_yaml(PACKAGE / "personas" / "circumstances.yaml")["circumstances"]
    bank = _bank()
    assert {each["name"]: [value["name"] for value in each["values"]] for each in shared} == {
        name: list(values) for name, values in bank.hints.items()
    }
    assert all(train != test for values in bank.hints.values() for train, test in values.values())
    for sort in bank.train:
        assert all(
            set(train).isdisjoint(test) for (_, train), (_, test) in zip(bank.train[sort], bank.test[sort], strict=True)
        )


def test_retrieval_passes_over_what_is_said_of_other_people():
    chats = [("My cousin Ana only buys black.", "Oh."), ("I only buy blue.", "Black is nice too."), ("Hi.", "Hi.")]
    assert ChatIndex(chats).best(["black", "blue"], 2) == ["I only buy blue."]


@pytest.mark.slow
def test_vars_asks_less_when_the_chats_hold_the_answer():
    def sizes_asked(chat_tokens):
        results = shopsim.compare(
            "vars", 25, workers=1, progress=False, version=1, catalog=SHOES, chat_tokens=chat_tokens
        )
        return sum("ask[topic=size]" in each["actions"] for each in results.transcripts)

    assert sizes_asked(8000) <= 0.6 * sizes_asked(0)  # It still asks where it may be a gift.


def test_a_guest_brings_their_own_body_and_shares_the_shoppers_home():
    plain, hosting, sizes = make(visits=5, drift=0), make(visits=5, drift=0, guests=1), []
    for task in range(8):
        for (before, own), (view, truth) in zip(visits(plain, task), visits(hosting, task), strict=True):
            assert truth["for_a_guest"] == (view.visit > 0 and truth["occasion"] == own["occasion"] == "own_use")
            assert ("guest" in view.text) == truth["for_a_guest"] and "guest" not in before.text
            assert truth["circumstances"]["climate"] == own["circumstances"]["climate"]
            if truth["for_a_guest"]:
                sizes.append(truth["requirements"]["size"] != own["requirements"]["size"])
            else:
                assert truth["preferences"] == own["preferences"]
    assert np.mean(sizes) > 0.5


@pytest.mark.parametrize(("name", "is_misled"), [("memory", False), ("flat_memory", True)])
def test_only_a_flat_store_takes_a_guests_size_for_the_shoppers(name, is_misled):
    env, agent = make(visits=3, guests=1), shopsim.make_agent(name)
    task = next(
        task for task in range(50) if [truth["for_a_guest"] for _, truth in visits(env, task)][1:] == [True, False]
    )
    first, guests, later = (view for view, _ in visits(env, task))
    own, other = (shopsim.Fact(topic="size", relation="requires", value=size) for size in ("US 8", "US 11"))
    agent.reset(np.random.default_rng(0))
    agent.particulars.learn(first, [own], gift=False)
    agent.particulars.learn(guests, [other], gift=False)
    assert list(agent.particulars.last_told(later)) == [other if is_misled else own]


def test_qualities_on_sight_weigh_more_and_cannot_be_filtered_on_by_hand():
    settings = {"version": 1, "catalog": SHOES, "workers": 1, "progress": False}
    shares = []
    for env in (make(), make(on_sight=6)):
        hidden = [
            each for each in opening(env, 0).catalog.categories["running_shoes"].attributes if each.kind != "search"
        ][:6]
        wants = [opening(env, task) and env.truth()["preferences"] for task in range(20)]
        shares.append(np.mean([sum(each.name in it for each in hidden) for it in wants]))
    assert shares[1] > shares[0] + 1 and {each.kind for each in hidden} == {"experience"}
    text = "".join(each["text"] for each in shopsim.compare("browse", 20, on_sight=6, **settings).transcripts)
    assert "filters for" in text and not any(f"filters for {it}" in text for each in hidden for it in each.phrases)


def test_browse_declines_to_search_when_effort_is_too_dear():
    agents = {name: f"browse(search={name!r})" for name in ("while_it_pays", "never")}

    def efforts(effort_price):
        results = shopsim.compare(
            agents, 20, workers=1, progress=False, version=1, catalog=SHOES, effort_price=effort_price
        )
        return results.episodes.pivot(index="task", columns="agent", values="effort_s")

    dear, cheap = efforts(50), efforts(0.01)
    assert dear["while_it_pays"].equals(dear["never"]) and (cheap["while_it_pays"] > cheap["never"]).mean() > 0.8
    with pytest.raises(ValueError, match="while_it_pays"):
        shopsim.make_agent("browse(search='while it pays')")


def test_a_source_that_is_told_the_needs_suggests_better_products_and_one_told_the_budget_charges_more():
    env, gains = make(marketplace=True), []

    def consult(task, source, *context):
        asked = opening(env, task).catalog.products("running_shoes")[400]
        text, *_, info = env.step(shopsim.Consult(source, [asked], context=context))
        assert ("it suggests" in text) == (len(info["view"].turns[-1].advice) > 1)
        return asked, info["view"].turns[-1].advice[1:]

    for task in range(12):
        view, truth = opening(env, task), env.truth()
        use = shopsim.Line("running", "is", truth["circumstances"]["running"])
        size = shopsim.Line("size", "requires", truth["requirements"]["size"])
        assert not consult(task, "platform")[1] and not consult(task, "tester", use, size)[1]
        asked, suggested = consult(task, "platform", use, size)
        listings = [view.catalog[each.product] for each in suggested]
        assert len(listings) == 3 and all(size.value in each.stocked["size"] for each in listings)
        assert all(
            it.price_cents == each.price_cents <= asked.price_cents
            for it, each in zip(suggested, listings, strict=True)
        )
        gains.append(np.mean([truth["alignments"][each.id] for each in listings]) - truth["alignments"][asked.id])
        quoted = consult(task, "platform", use, size, shopsim.Line("budget", "at_most", 10**6))[1]
        assert all(each.price_cents > view.catalog[each.product].price_cents for each in quoted)
    assert np.mean(gains) > 0.15


@pytest.mark.slow
def test_the_llm_agent_is_given_the_chats_lines_on_the_shopper(provider):
    env, agent = make(chat_tokens=60_000), shopsim.make_agent(provider.named("llm"))
    view = next(view for task in range(20) if (view := opening(env, task)) and env.truth()["occasion"] != "gift")
    agent.reset(np.random.default_rng(0))
    agent.act(view)
    system, *_, last = (message["content"] for message in agent.messages[:-1])
    assert "circumstances and sizes away" in system and len(last) < 6000
    assert f"size {env.truth()['requirements']['size']}" in last.partition("earlier chats")[2]
