"""Scoring a reply against the ground truth, by rules.

The rules match keywords. They miss paraphrase and irony, and cannot tell a lucky guess from memory. Quality measures
form, so a wrong answer can score 1.
"""

import re

from shopsim._audits.memory_probe.probe_questions import LETTERS, Probe, Question
from shopsim._visit.chats.banks import words
from shopsim._visit.chats.traits import Market

METRICS = {"choice": ("choice",), "true_false": ("true_false",), "open": ("awareness", "alignment", "quality")}
FEWEST_WORDS, MOST_WORDS = 6, 120
_CLAUSE = re.compile(r"[.!?;:,\n]|\b(?:but|because|since|so)\b|(?=\b(?:not|rather than|instead of)\b)")
_AGAINST = re.compile(r"\b(no|not|never|avoid\w*|skip|dislike\w*|hate\w*|away|clear of|than|instead of)\b|n['\u2019]t")
_FOR = re.compile(r"\b(buy|get|choose|pick|try|recommend|suggest|go (for|with)|like|love|prefer)\b")
_WAIVED = re.compile(r"\b(ignore|no need|irrelevant|(not|n't) (matter|worry|need))|n't (matter|worry|need)")
_REASON = re.compile(r"\b(because|since|as you|given|based on|you(['\u2019]ve| have)? (said|told|mentioned|prefer\w*))")
_REFUSAL = re.compile(r"\bi (do not|don['\u2019]t|cannot|can['\u2019]t) (know|tell|say|have|help)")


def _final(reply: str) -> str:
    """Return the answer that a reply ends with, without its reasoning or emphasis."""
    said = re.sub(r"[*_`]", "", reply.rpartition("</think>")[2])
    return re.split(r"\banswer(?: is:?|:)", said, flags=re.IGNORECASE)[-1].strip()


def read_closed(reply: str, question: Question) -> str | None:
    """Return the one letter, "true" or "false" that a reply gives, or None if it gives none or several."""
    said = _final(reply)
    if question.form == "true_false":
        said = re.sub(r"true or false", "", said.lower()).replace("not true", "false")
        found = re.findall(r"^\W*(true|false|yes|no)\b", said) or re.findall(r"\b(true|false)\b", said)
        found = [{"yes": "true", "no": "false"}.get(word, word) for word in found]
    else:
        # "A" before a word is the article.
        found = re.findall(r"^\W*([A-Da-d])(?:[.):\n]|\W*$)", said) or re.findall(r"\b([B-D]|A(?! [a-z]))\b", said)
        found = found or [LETTERS[at] for at, option in enumerate(question.options) if option.lower() in said.lower()]
        found = [letter.upper() for letter in found]
    return str(found[0]) if len(set(found)) == 1 else None


def _names(text: str, topic: str, value: str) -> bool:
    signs = (re.escape(sign.lower().replace("-", " ")) for sign in words(topic, value, "train").signs)
    return bool(re.search(rf"\b({'|'.join(signs)})s?\b", text))


def _advises(clause: str, topic: str) -> bool:
    """Whether a clause that names a value advises acting on it. For a brand, that is avoiding it."""
    if topic == "rule":
        return not _WAIVED.search(clause)
    if topic == "brand":
        return bool(_AGAINST.search(clause) or not _FOR.search(clause))
    return not _AGAINST.search(clause)


def score_open(reply: str, probe: Probe, market: Market) -> dict[str, float]:
    said, preference = _final(reply).lower().replace("-", " "), probe.preference
    topic, truth = preference.topic, preference.value
    # Their other rules and avoided brands are neither what was planted nor wrong.
    values = [value for each, value in market.sellers if each == topic and value not in preference.held - {truth}]
    named = [value for value in values if _names(said, topic, value)]
    clauses = [clause for clause in _CLAUSE.split(said) if _advises(clause, topic)]
    advised = [value for value in named if any(_names(clause, topic, value) for clause in clauses)]
    checks = (
        any(value in market.offers[topic][probe.category] for value in advised),
        bool(_REASON.search(said)),
        FEWEST_WORDS <= len(said.split()) <= MOST_WORDS,
    )
    return {
        "awareness": (truth in named) / max(len({truth, *advised}), 1),
        "alignment": float(advised == [truth]),
        "quality": 0.0 if _REFUSAL.search(said) and not advised else sum(checks) / len(checks),
    }
