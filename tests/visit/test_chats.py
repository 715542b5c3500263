import copy
import gc
import pickle
from dataclasses import replace

import gymnasium as gym
import pytest
from gymnasium.utils.env_checker import check_env

import shopsim
from shopsim._visit import past_visits, text_index
from shopsim._visit.chats.banks import words
from shopsim._visit.chats.conversations import count_tokens, past_conversations, planted
from shopsim._visit.chats.traits import Market
from shopsim._visit.recall import _matching
from shopsim._visit.search import terms
from shopsim._world.world import load_world


def make(**settings):
    return gym.make("shopsim/ShopText-v0", **{"chat_tokens": 4000} | settings).unwrapped


def first_view(env, task=0, **settings):
    return env.reset(options={"task": task, "settings": settings})[1]["view"]


def play_visit(env, view):
    for action in ("ask[topic=ethics]", "recall[budget]", shopsim.Recommend(view.catalog.products(view.category)[0])):
        view = env.step(action)[4]["view"]
    return view


@pytest.mark.parametrize("tokens", [-1, 1, 1999, 250_001, 2000.5, True, None])
def test_a_length_outside_the_limits_is_refused(tokens):
    with pytest.raises(ValueError, match="chat_tokens: Input should be"):
        make(chat_tokens=tokens)


def test_chats_change_nothing_else_in_a_task():
    env = make()
    plain, truth = first_view(env, chat_tokens=0), env.truth()
    view = first_view(env)
    assert (len(plain.chats), str(plain.chats)) == (0, "")
    assert 3800 < count_tokens(str(view.chats)) <= 4000
    assert view != plain == replace(view, chats=plain.chats) and env.truth() == truth


def test_they_are_the_probes_chats_and_recall_finds_the_shoppers_real_rules():
    env, market, found = make(), Market(load_world(shopsim.Config())), 0
    for task in range(25):
        chats, person = first_view(env, task).chats, market.person("train", task)
        probed = past_conversations(market, person, "train", 4000, "middle")
        assert list(chats) != probed and sorted(chats) == sorted(probed)
        for each in planted(market, person):
            if each.topic == "rule" and each.expression != "style":
                assert each.value in env.truth()["persona"]["rules"]
                named = words("rule", each.value, "train").named
                recalled = env.step(shopsim.Recall(named))[0].splitlines()
                assert any(line.startswith("Earlier chat") and named in line for line in recalled)
                found += 1
    assert found > 3


def test_only_words_can_be_reached_from_the_chats():
    env = make()
    chats = first_view(env).chats
    assert chats[0] and env.step("recall[always]")
    stack, kinds = [vars(chats)], set()
    while stack:
        if not isinstance(thing := stack.pop(), type):
            kinds.add(type(thing))
            stack += gc.get_referents(thing)
    assert kinds <= {dict, tuple, str, bytes, int, text_index.Lines}
    assert chats.__reduce__()[1] == (chats._packed,)


@pytest.mark.filterwarnings("ignore:Reading mugs")
def test_a_catalog_without_the_usual_attributes_or_values_has_chats(tmp_path):
    colors, shapes = ("Teal", "Black", "mauve"), ("tall", "squat", "round", "square", "fluted")
    rows = [f"{n},Mug {n},mug,Acme,{5 + n},{colors[n % 3]},{shapes[n % 5]}" for n in range(60)]
    (path := tmp_path / "mugs.csv").write_text("\n".join(["id,title,category,brand,price,color,shape", *rows]))
    env = make(catalog=path, chat_tokens=2000)
    assert any("teal" in str(first_view(env, task).chats).casefold() for task in range(30))
    assert all(first_view(env, task).chats for task in range(30))


@pytest.mark.filterwarnings("ignore:.*spec")
def test_check_env_passes():
    check_env(make(visits=2), skip_render_check=True)


def test_a_copy_keeps_the_chats_and_the_past_and_goes_its_own_way():
    env = make(visits=6)
    view = first = first_view(env)
    for _ in range(3):
        view = play_visit(env, view)
    assert view.chats is first.chats is copy.deepcopy(view).chats
    again = pickle.loads(pickle.dumps(view))
    assert again == view and again.past == view.past
    assert [each.past for each in again.past] == [view.past[:count] for count in range(3)]
    assert len(pickle.dumps(view)) < len(pickle.dumps(replace(view, past=()))) + 3 * len(pickle.dumps(view.history)) * 3
    before, twins = env.step("recall[visit]")[0], (copy.deepcopy(env), pickle.loads(pickle.dumps(env)))
    ahead = [(play_visit(twin, view).past, twin.step("recall[visit]")[0]) for twin in twins]
    assert ahead[0] == ahead[1] and "Visit 4" in ahead[0][1]
    assert env.step("recall[visit]")[0] == before


def test_each_earlier_visit_is_read_once(monkeypatch):
    read, said = [], past_visits._said
    monkeypatch.setattr(past_visits, "_said", lambda view: read.append(view.visit) or said(view))
    env = make(visits=10)
    view = first_view(env)
    for _ in range(10):
        view = play_visit(env, view)
    assert read == list(range(9))


def test_a_belief_takes_any_views_as_the_past():
    env = make(visits=2)
    view = play_visit(env, first_view(env))
    views = (view, replace(view, past=view.past[:]), replace(view, past=()))
    costs = [shopsim.Belief(each).outcomes(shopsim.Ask(topic="ethics")).effort_s.max() for each in views]
    assert costs[0] == costs[1] == costs[2] + view.rules.costs.repeat_s


def test_the_growing_index_ranks_as_bm25_does():
    said = [chat[0] for chat in first_view(make()).chats]
    pairs = list(zip(said, said, strict=True))
    index = text_index.Lines().plus(pairs[:9]).plus(pairs[9:])
    for wanted in map(terms, ["", "xyzzy", *said]):
        ranked = _matching(wanted, dict(enumerate(map(terms, said))), 5)
        for page in (1, 2):
            assert index.best(wanted, 5, page) == [said[place] for place in text_index.page_of(ranked, 5, page)]
