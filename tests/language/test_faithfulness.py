"""The gate on a language model's replies."""

import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest

from shopsim._language.reading.faithfulness import faults
from shopsim._language.wording import word

checker = SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "checker.py")))
BLACK = "color prefers black"
BUDGET = "budget at_most 20000"
QUIBBLE = "verdict is fair @a; material dislikes mesh @a"


def judge(text, kind, facts):
    parsed = [checker.parsed(each) for each in facts.split(";") if each]
    return faults(text, checker.speech(checker.categories()["office_chair"], kind, parsed))


def test_template_wording_always_passes():
    texts = [(text, said) for said, _ in checker.speeches(1500, 3) for text in (word(said), checker.reworded(said))]
    assert [text for text, said in texts if faults(text, said)] == []


@pytest.mark.parametrize("kind", checker.EASY)
def test_every_easy_planted_fault_is_caught(kind):
    pairs = checker.planted(checker.EASY[kind], 300, seed=5)
    assert len(pairs) == 300
    assert [text for text, said in pairs if not faults(text, said)] == []


@pytest.mark.parametrize(
    ("text", "kind", "facts"),
    [
        ("I'm leaning towards black - it just feels right to me.", "answer", BLACK),
        ("I don't want to spend more than two hundred dollars.", "answer", BUDGET),
        ("I'm after something to sit on while I work, ideally in black.", "request", BLACK),
        ("It's fine, but it has a mesh seat and I don't like that.", "reaction", QUIBBLE),
        ("No, $249 is too expensive.", "reaction", "verdict is unacceptable @a; budget below 24900 @a"),
        ("That's too much to ask.", "refusal", ""),
    ],
)
def test_a_faithful_paraphrase_passes(text, kind, facts):
    assert judge(text, kind, facts) == ()


@pytest.mark.parametrize(
    ("text", "kind", "facts", "fault"),
    [
        (" ... ", "answer", BLACK, "empty"),
        ("**Black.**", "answer", BLACK, "reasoning"),
        ("Black. " + "I really would like that very much. " * 8, "answer", BLACK, "too_long"),
        ("Black.", "answer", f"{BLACK}; {BUDGET}", "dropped"),
        ("I need something in black.", "request", BLACK, "dropped"),
        ("Sure.", "puzzled", "", "dropped"),
        ("Not black.", "answer", BLACK, "reversed"),
        ("Blue.", "answer", BLACK, "reversed"),
        ("Black. Actually, I don't care.", "answer", BLACK, "reversed"),
        ("Up to $250.", "answer", BUDGET, "reversed"),
        ("At least $200.", "answer", BUDGET, "reversed"),
        ("Around $200.", "answer", BUDGET, "reversed"),
        ("Up to \u20ac200.", "answer", BUDGET, "reversed"),
        ("At most a 5-year warranty.", "answer", "warranty at_least 5-year", "reversed"),
        ("Small parts are fine.", "answer", "household avoids small_parts", "reversed"),
        ("It's great, but I don't like the mesh.", "reaction", QUIBBLE, "reversed"),
        ("It's okay, but I wish it had a mesh seat.", "reaction", QUIBBLE, "reversed"),
        ("I don't need an office chair.", "request", "", "reversed"),
        ("Black or blue.", "answer", BLACK, "added"),
        ("Black, and it must be waterproof.", "answer", BLACK, "added"),
        ("Black, for my son.", "answer", BLACK, "added"),
        ("Black, under 300.", "answer", BLACK, "added"),
        ("An office chair, as a gift.", "request", "", "added"),
        ("Just pick something from Norvane.", "refusal", "", "added"),
        ("Thanks, I love it!", "thanks", "", "added"),
    ],
)
def test_each_fault_is_named(text, kind, facts, fault):
    assert judge(text, kind, facts) == (fault,)


def test_a_runaway_reply_is_too_long():
    assert "too_long" in judge("color, " * 100_000, "answer", BLACK)
