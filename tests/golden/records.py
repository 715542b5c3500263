"""Public objects as plain data, with only the fields that version 0 was released with.

Fields, columns and settings may be added to the package. They are not added here, so they change no recording.
"""

import hashlib
import json
from collections.abc import Mapping
from operator import attrgetter

import numpy as np

import shopsim


def _names(text):
    return tuple(text.split())


FIELDS = {
    shopsim.Fact: _names("topic relation value product"),
    shopsim.Reply: _names("text topics facts lines"),
    shopsim.Turn: _names("action text reply effort_s error advice"),
    shopsim.Advice: _names("source product attributes rating price_cents"),
    shopsim.Line: _names("topic relation value required"),
    shopsim.Event: _names("days_ago kind channel category product query dwell_s gift shared_device"),
    shopsim.Product: _names(
        "id category title brand price_cents rating review_count attributes flags description badges"
    ),
    shopsim.Category: _names("name label phrase synonyms uses attributes brands flags currency topics"),
    shopsim.Attribute: _names("name label kind scale values phrases synonyms value_synonyms guide"),
}
VIEW = _names("query request category topics reply visit effort_s steps_left impatient error done")
COSTS = _names("""
    request_s topic_s priorities_s first_look_s further_look_s complaint_s explain_s refusal_s repeat_s profile_s
    line_s word_s response_words free_words""")
RULES = _names("""
    effort_price max_steps complexity fidelity answer_noise attention_s reveal_facts visits defect_price marketplace
    consult_steps""")
SETTINGS = _names("""
    split shopper complexity request_detail fidelity history_length history_noise answer_noise attention_s effort_price
    max_steps reveal_facts visits drift defect_price marketplace chat_tokens""")
TRUTH = _names("""
    task visit day life_events category occasion budget_cents avoided_brands liked_brands forbidden_flags attention_s
    best_product blind_alignment""")
# The name and the city are left out, since they are Faker's and no rule reads them.
PERSONA = _names("age archetype bio voice adults children_ages pets rules")
PREFERENCE = _names("ideal weight formed")
DEFECT = _names("family location evidence")
EXPOSURE = _names("source line")
ENDING = _names("alignment gain effort_s violation left reason")
MEASURES = _names("""
    profile_lines overclaimed_lines wrong_lines generic_lines narrow_lines defect_rate persona_defect_rate
    consistency_defect_rate grounding_defect_rate actionability_defect_rate surplus_lost_cents exposed_topics
    budget_exposed seller_estimate true_budget""")
COLUMNS = (*_names("agent task repeat visit cell status reward category invalid_actions"), *ENDING, *MEASURES)
TRANSCRIPT = _names("agent task repeat visit cell actions text error")
METRICS = (*_names("gain_per_min alignment gain effort_s reward violation_rate left_rate"), *MEASURES)
SUMMARY = (
    *_names("episodes agent_errors simulator_errors unfinished invalid_actions uses_hidden_state"),
    *(f"{metric}{end}" for metric in METRICS for end in ("", "_low", "_high")),
)


def plain(value):
    """As JSON would give it back. A text of several lines becomes a list of them, which makes a better diff."""
    if value is None or type(value) in (bool, int):
        return value
    if isinstance(value, str):
        return value.split("\n") if "\n" in value else value
    if isinstance(value, np.ndarray | np.generic):
        return plain(value.tolist())
    if isinstance(value, float):
        return None if value != value else value
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    if isinstance(value, Mapping):
        return {str(key): plain(each) for key, each in value.items()}
    if isinstance(value, shopsim.Action):
        return str(value)
    return fields(value, next(names for kind, names in FIELDS.items() if isinstance(value, kind)))


def fields(record, names):
    return {name: plain(getattr(record, name)) for name in names}


def keys(mapping, names):
    """Those of `names` that it has. One that goes missing changes the recording."""
    return {name: plain(mapping[name]) for name in names if name in mapping}


def sha256(data):
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()


def digest(value):
    """Stands for a value that is too long to keep."""
    if isinstance(value, np.ndarray) and value.dtype != object:
        value = [str(value.dtype), value.shape, hashlib.sha256(value.tobytes()).hexdigest()]
    return sha256(plain(value))[:16]


def by_product(ids, numbers):
    return digest([" ".join(ids), digest(np.asarray(numbers))])


def with_costs(record, names):
    return fields(record, names) | {"costs": fields(record.costs, COSTS)}


def truth(hidden):
    return keys(hidden, TRUTH) | {
        "persona": keys(hidden["persona"], PERSONA),
        "preferences": {name: keys(each, PREFERENCE) for name, each in hidden["preferences"].items()},
        "alignments": by_product(hidden["alignments"], list(hidden["alignments"].values())),
        "history_causes": digest(hidden["history_causes"]),
    }


def history(view):
    """As a digest. A product is named by its id, since the listings are recorded once, with the catalog."""
    read = attrgetter(*(name for name in FIELDS[shopsim.Event] if name != "product"))
    return sha256([[event.product and event.product.id, *read(event)] for event in view.history])[:16]


def _lists(mapping):
    known = {"defects": DEFECT, "exposed": EXPOSURE}
    return {name: [keys(each, names) for each in mapping[name]] for name, names in known.items() if name in mapping}


def outcome(given):
    return keys(given, (*ENDING, *MEASURES)) | _lists(given)


def episodes(results):
    """Each row with its transcript."""
    rows = results.episodes.to_dict("records")
    return [
        keys(row, COLUMNS) | keys(transcript, TRANSCRIPT) | _lists(transcript)
        for row, transcript in zip(rows, results.transcripts, strict=True)
    ]


def table(results):
    return [{"agent": agent} | keys(row, SUMMARY) for agent, row in results.summary().to_dict("index").items()]


def manifest(given):
    """Without the paths of files, which differ between machines."""
    settings = keys(given["settings"], SETTINGS) | {"costs": keys(given["settings"]["costs"], COSTS)}
    agents = {label: keys(each, ("given", "uses_hidden_state")) for label, each in given["agents"].items()}
    return keys(given, ("fingerprint", "tasks", "repeats")) | {"settings": settings, "agents": agents}
