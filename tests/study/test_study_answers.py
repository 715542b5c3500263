"""What a person's answers come to, mostly on version 1: cards, forms, typed words, repeats and purchases."""

import json
import random

import numpy as np
import pytest
import yaml
from participants import next_step

import shopsim
from shopsim._study.answers import Answer
from shopsim._study.study import Study
from shopsim._types.config import configure
from shopsim._types.errors import InputError


class Scripted(shopsim.Agent):
    """Makes the moves in turn, and then recommends. `show` shows the best two products."""

    def __init__(self, *moves):
        self.moves = moves

    def act(self, view):
        belief = shopsim.Belief(view)
        assert np.isfinite(belief.scores()).all()
        if len(view.turns) >= len(self.moves) or view.impatient:
            return shopsim.Recommend(belief.best())
        best = [belief.products[at] for at in np.argsort(-belief.scores())[:2]]
        return shopsim.Show(best) if (move := self.moves[len(view.turns)]) == "show" else move


class Asking(Scripted):
    def __init__(self, moves=""):
        """`moves` are topics to ask, `show`, or whole actions, with spaces between."""
        super().__init__(*(each if each == "show" or "[" in each else f"ask[topic={each}]" for each in moves.split()))


class Everything(Scripted):
    def act(self, view):
        category = view.catalog.categories[view.category]
        explained = next(each.name for each in category.attributes if each.kind == "credence")
        topics = [*(each.name for each in category.circumstances[:2]), *category.essentials[:1], "color", "household"]
        asks = [shopsim.Ask(topic=topic) for topic in (*topics, "priorities")]
        self.moves = [*asks, shopsim.Explain(explained), shopsim.Explain(), "show"]
        return super().act(view)


class Person:
    """The first participant of a new study, who has agreed and chosen what to shop for."""

    def __init__(self, path, moves="", category="sofa", agent=None, version=1):
        agents = [agent or f"test_study_answers:Asking(moves={moves!r})"]
        self.open = lambda: Study(path / "s.sqlite", agents, {"version": version}, 100, "Consent")
        self.study = self.open()
        self.study.store._db.execute("PRAGMA synchronous = OFF")
        self.study.store.invite(1)
        self.send(agree=True)
        self.send(**({"mode": "own", "category": category} if category else {"mode": "card"}))

    def send(self, **request):
        self.screen = self.study.handle(1, {"at": self.study.handle(1)["at"], **request})
        return self.screen

    def answer(self, words="", *labels, **more):
        """Chooses the first option with each label, and confirms all that is understood unless told otherwise."""
        questions = self.screen["prompt"]["questions"]
        choices = [[] for _ in questions]
        for label in labels:
            at = next(at for at, each in enumerate(questions) if label in (*each["options"], each["none"]))
            choices[at].append(-1 if label == questions[at]["none"] else questions[at]["options"].index(label))
        understood = list(range(len(self.send(read=words)["understood"])))
        self.send(**{"seconds": 1, "words": words, "choices": choices, "understood": understood, **more})
        turn = self.rows("turns WHERE answer IS NOT NULL")[-1]
        return turn["reply"], [(fact["topic"], fact["relation"], fact["value"]) for fact in turn["facts"]]

    def rows(self, table):
        return self.study.store.rows(f"SELECT * FROM {table}")

    @property
    def visit(self):
        return self.study._live[1].visit

    def resumes(self):
        again = self.open()
        return again.handle(1) == self.study.handle(1) and again._live[1].visit.turns == self.visit.turns


def test_only_what_a_person_confirms_counts(tmp_path):
    person = Person(tmp_path, "budget")
    words = "I need a three-seater, under $900"
    assert person.send(read=words)["understood"] == ["Size: it has to be three-seat", "At most $900"]
    assert person.rows("turns")[0]["answer"] is None
    with pytest.raises(InputError, match="does not fit"):
        person.answer(words, understood=[2])
    assert person.answer(words, understood=[0]) == (words, [("size", "requires", "three-seat")])
    assert person.answer("under $900", amount=700)[1] == [("budget", "at_most", 70_000)]
    assert person.resumes()
    assert set(person.rows("turns")[0]["answer"]) == {"seconds", "words", "choices", "amount", "leave"}


@pytest.mark.parametrize("version", [0, 1])
def test_unticked_boxes_say_nothing(tmp_path, version):
    person = Person(tmp_path, "household ethics brand", version=version)
    person.answer("Hello")
    with pytest.raises(InputError, match="Please choose"):
        person.answer()
    reply, facts = person.answer("my son is 2")
    assert (reply, ("household", "no_preference", None) in facts) == ("my son is 2", False)
    assert person.answer("", "No ethical rules") == ("No ethical rules.", [("ethics", "no_preference", None)])
    person.send(seconds=1, choices=[[], []])  # As version 0's page said that none applies.
    assert person.visit.disclosed[-1] == shopsim.Fact(topic="brand", relation="no_preference")


def test_forms_take_circumstances_and_requirements_in_the_words_chosen(tmp_path):
    person = Person(tmp_path, "household size color priorities")
    person.answer("Hello")
    facts = [("pets", "is", "cat"), ("occasion", "is", "gift")]
    assert person.answer("", "Cat", "It is a gift") == ("Pets: cat. It is a gift.", facts)
    assert person.answer("", "Two-seat")[1] == [("size", "requires", "two-seat")]
    assert person.answer("", "Blue", "It has to be that")[1] == [("color", "requires", "blue")]
    assert person.answer("", "Material: Velvet", "It would be nice")[0] == "Material: velvet would be nice."
    values = dict(person.screen["prompt"]["products"][0]["values"])
    assert (values["size"], values["color"]) == ("two-seat", "blue")


def test_words_beside_products_count_alone_and_one_can_be_taken(tmp_path):
    person = Person(tmp_path, "show budget show", category=None)
    person.answer("Hello")
    with pytest.raises(InputError, match="answer each question"):
        person.answer()
    assert "budget" in {topic for topic, *_ in person.answer("The first is too expensive")[1]}
    costs = person.visit.context.config.costs
    assert person.visit.turns[0].effort_s == costs.first_look_s + costs.further_look_s + costs.complaint_s
    with pytest.raises(InputError, match="being shown"):
        person.answer(take=person.screen["log"][-1]["products"][0]["id"])
    person.answer(amount=10_000)
    product = person.screen["prompt"]["products"][1]["id"]
    assert person.answer(take=product) == ("I'll take the second.", [])
    (row,) = person.rows("conversations")
    assert (row["ending"], row["alignment"]) == ("taken", person.visit.truth["alignments"][product])
    assert (person.screen["screen"], person.resumes()) == ("rating", True)


def test_a_card_has_the_whole_need_and_an_explanation_forms_one_preference(tmp_path):
    person = Person(tmp_path, category=None)
    for _ in range(8):
        visit, card = person.visit, json.dumps(person.screen["card"])
        assert all(f": {value}" in card for value in visit.truth["circumstances"].values())
        assert all(f"it has to be {value}" in card for value in visit.truth["requirements"].values())
        kinds = {each.name: each.kind for each in visit.assortment.category.attributes}
        for name, preference in visit.truth["preferences"].items():
            if not preference["formed"] and kinds[name] != "experience":
                before = set(visit.wishes())
                visit.propose(shopsim.Explain(name))
                assert (set(visit.wishes()) - before, visit.prompt.questions[0].topic) == ({name}, name)
        person.send(seconds=1, leave=True)
        person.send(satisfaction=1, ease=1)
        person.send(mode="card")


def test_a_question_that_drew_nothing_new_waits_until_something_changes(tmp_path):
    person = Person(tmp_path, "color color show color color color size")
    while person.screen["screen"] == "chat":
        person.answer("Hmm")
    kinds = [turn["kind"] for turn in person.rows("turns")]
    assert kinds == ["request", "ask", "free", "show", "ask", "free", "free", "recommend"]
    assert person.resumes()


def test_voi_moves_on_from_the_open_question(tmp_path):
    person = Person(tmp_path, category=None, agent="voi")
    for _ in range(3):
        while person.screen["screen"] == "chat":
            questions = person.screen["prompt"]["questions"]
            is_open = questions and questions[0]["topic"] == "priorities"
            person.answer("", questions[0]["options"][1]) if is_open else person.answer("Hmm")
        asked = [turn["words"] for turn in person.screen["log"] if turn["kind"] == "ask"]
        assert max(map(asked.count, asked), default=0) <= 4
        person.send(satisfaction=1, ease=1)
        person.send(mode="card")
    assert "ask[topic=priorities]" in {turn["action"] for turn in person.rows("turns WHERE kind = 'free'")}


def test_consent_can_be_declined_and_given_later(tmp_path):
    study = Study(tmp_path / "s.sqlite", ["blind"], {}, 1, "Consent")
    study.store.invite(1)
    at = study.handle(1, {"at": study.handle(1)["at"], "agree": False})["at"]
    with pytest.raises(InputError, match="nothing to answer"):
        study.handle(1, {"at": at, "mode": "card"})
    assert study.handle(1, {"at": at, "agree": True})["screen"] == "start"


def test_calibrate_fits_version_1_and_keeps_the_costs_that_no_turn_shows(tmp_path, shell):
    planted = {"request_s": 31, "topic_s": 9, "circumstance_s": 5, "priorities_s": 14, "explain_s": 22}
    planted |= {"explain_topic_s": 12, "first_look_s": 17}
    person, rng = Person(tmp_path, category=None, agent="test_study_answers:Everything"), random.Random(0)
    seconds = configure({"version": 1}).costs.model_dump() | planted
    while person.screen["done"] < 12:
        step = next_step(person.screen, rng)
        if person.screen["screen"] == "chat":
            counts = person.visit.hear(Answer(**step)).counts
            step["seconds"] = sum(seconds[name] * count for name, count in counts.items())
        person.send(**step)
    assert {row["ending"] for row in person.rows("conversations")} == {"recommended"}

    status, out, _ = shell("calibrate", tmp_path / "s.sqlite")
    assert (status, "Version 1." in out, "on the same role cards" in out) == (0, True, True)
    fitted = yaml.safe_load((tmp_path / "calibrated.yaml").read_text())
    assert (fitted["version"], configure(fitted).costs.model_dump()) == (1, seconds)
