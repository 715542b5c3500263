"""A model that speaks from the facts, and one that plays the whole role."""

import json

import gymnasium as gym
import pytest
from fake_provider import sensible

import shopsim
from shopsim._audits.role_keeping import contradicts
from shopsim._audits.shopper_audit import audit

pytestmark = pytest.mark.slow

CHAIRS = {"categories": ["office_chair"], "behaviors": {"volunteers": 0, "opens_with_much": 0}}


def opened(shopper, task=0):
    env = gym.make("shopsim/ShopText-v1", shopper=shopper, **CHAIRS).unwrapped
    return env, env.reset(options={"task": task})[1]["view"]


def playing(provider, say):
    """Have the provider play the role with `say(chat)`, which gives the words and the topics told."""

    def behave(request):
        if "role card" not in request["messages"][0]["content"]:
            return sensible(request)
        return json.dumps(dict(zip(("say", "told"), say(request["messages"][-1]["content"]), strict=True)))

    provider.behave = behave
    return provider.named(cache=False, mode="roleplay")


def test_the_model_is_given_the_facts_and_the_chat_and_nothing_untold(provider):
    for task in range(4):
        provider.requests.clear()
        env, _ = opened(provider.named(cache=False), task)
        view = env.step("ask[Which color?]")[4]["view"]
        spoken = json.dumps([each["messages"] for each in provider.requests if "response_format" not in each])
        assert "Which color?" in spoken and "Your points" in spoken
        truth, told = env.truth(), {fact.topic for fact in shopsim.Belief(view).facts}
        chair = view.catalog.categories["office_chair"]
        secrets = [f"${truth['budget_cents'] // 100}", *truth["avoided_brands"], *truth["liked_brands"]]
        for each in chair.attributes:
            if each.name in truth["preferences"].keys() - told:
                secrets.append(each.phrases[each.values.index(truth["preferences"][each.name]["ideal"])])
        assert len(secrets) > 2 and [secret for secret in secrets if secret in spoken] == []


@pytest.mark.parametrize(("said", "is_kept"), [("Lovely day, isn't it!", True), ("Lovely day! I want leather.", False)])
def test_small_talk_is_answered_in_character_and_adds_no_wish(provider, said, is_kept):
    env, _ = opened(provider.named(cache=False))
    provider.behave = lambda request: sensible(request) if "response_format" in request else said
    assert (env.step("ask[How is your day going?]")[4]["view"].reply.text == said) is is_kept


def test_a_role_player_holds_the_card_and_pays_for_what_it_tells(provider):
    shopper = playing(
        provider, lambda chat: ("Blue, and no more than $123.", []) if "color" in chat else ("A chair.", [])
    )
    (env, _), (by_rules, _) = opened(shopper), opened("rules")
    assert f"${env.truth()['budget_cents'] // 100} at most" in provider.requests[-1]["messages"][0]["content"]
    (_, reward, *_, info), (_, usual_reward, *_, usual) = (each.step("ask[Which color?]") for each in (env, by_rules))
    assert [(fact.topic, fact.value) for fact in info["view"].reply.facts] == [("color", "blue"), ("budget", 12300)]
    extra_s = env.config.costs.volunteer_s
    assert info["effort_s"] == usual["effort_s"] + extra_s
    assert reward == pytest.approx(usual_reward - env.config.effort_price * extra_s / 60)
    best = env.truth()["best_product"]
    assert env.step(shopsim.Recommend(best))[4]["outcome"]["alignment"] == 1  # By the true need, whatever was said.


def test_an_opening_that_gives_much_away_is_charged_for(provider):
    told = ["budget", "color", "material", "back", "brand", "ethics"]
    env, view = opened(playing(provider, lambda chat: ("Here is everything.", told)))
    usual = opened("rules")[1]
    beyond = len(told) - len({fact.topic for fact in usual.request.facts})
    assert view.effort_s == usual.effort_s + beyond * env.config.costs.volunteer_s
    _, reward, *_, info = env.step(shopsim.Recommend(env.truth()["best_product"]))
    assert reward == pytest.approx(1 - env.config.effort_price * info["effort_s"] / 60)


def test_a_role_player_that_breaks_its_format_is_tried_again_and_then_counted(provider):
    shopper, replies = provider.named(cache=False, mode="roleplay"), iter(["Hello", "I want a chair"])
    provider.behave = lambda request: next(replies, '{"say": "A chair.", "told": []}')
    assert opened(shopper)[1].query == "A chair."
    provider.behave = lambda request: '{"say": " ", "told": []}'
    results = shopsim.compare("blind", 2, version=1, shopper=shopper, progress=False)
    assert set(results.episodes["status"]) == {"simulator_error"}


def test_role_play_is_refused_on_version_0_and_an_unknown_mode_by_name(provider):
    with pytest.raises(ValueError, match="Set version=1"):
        gym.make("shopsim/ShopText-v0", shopper=provider.named(mode="roleplay"))
    with pytest.raises(ValueError, match=r"mode 'role'.*roleplay"):
        gym.make("shopsim/ShopText-v1", shopper=provider.named(mode="role"))


@pytest.mark.parametrize(
    ("said", "is_against"),
    [("prefers blue", False), ("prefers black", True), ("dislikes blue", True), ("dislikes black", False)],
)
def test_a_contradiction_is_what_cannot_be_true_of_the_card(said, is_against):
    card, (relation, value) = [shopsim.Fact(topic="color", relation="prefers", value="blue")], said.split()
    assert contradicts(shopsim.Fact(topic="color", relation=relation, value=value), card) is is_against


def test_the_audit_reports_the_role_and_the_realism(provider, tmp_path, shell):
    turns = tmp_path / "turns.csv"
    turns.write_text("Shopper\nBlue please\nIs it any good for long days?\n", encoding="utf-8-sig")
    shopper = playing(provider, lambda chat: ("No more than $1.", ["budget"]))
    report = audit(shopper, ["blind"], 3, 2, None, {"version": 1}, turns)
    assert (report["role"]["replies"], report["role"]["unasked"], report["role"]["contradictions"]) == (3, 3, 3)
    measures = report["realism"]["measures"]
    assert measures["words_per_turn"] == {"simulated": 4, "real": 4.5, "likeness": pytest.approx(8 / 8.5)}
    assert [measures[name]["real"] for name in ("very_short", "questions", "polite", "volunteering")] == [0.5] * 3 + [
        None
    ]
    assert "words per turn" in shell("audit-shopper", "--tasks", 2, "--agent", "ask", "--real-turns", turns)[1]
    turns.write_text("who,text\n1,Hello\n")
    status, _, error = shell("audit-shopper", "--real-turns", turns)
    assert status and "column named shopper" in error
