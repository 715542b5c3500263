"""The settings and their version's preset, packed into the records that the rules read."""

from typing import Any

import numpy as np

from shopsim._catalog.inverse_cdf import inverse_cdf
from shopsim._catalog.keyed_random import split_key, stable_hash
from shopsim._catalog.layout import CDF_POINTS, FLOAT, INT, NONE, Records, record
from shopsim._types.config import HELD_OUT, Behaviors, Config, Costs
from shopsim._types.dialogue import VOICES
from shopsim._types.styles import STYLES, Style
from shopsim._types.versions import PRESETS

# What agents may know of how shoppers behave. Each field is the setting or the part of a preset of that name.
RULES = record(
    **dict.fromkeys(("complexity", "answer_noise", "attention_s", "effort_price"), FLOAT),
    **dict.fromkeys((*Costs.model_fields, *Behaviors.model_fields), FLOAT),
    **dict.fromkeys(
        ("revisits", "present_share", "researchers", "researched_share", "ease_bias", "ranker_effort_price"), FLOAT
    ),
    **dict.fromkeys(("max_steps", "visits", "keeps_to_answers"), INT),
)
STYLE = record(voice=INT, **dict.fromkeys(Style._fields[2:], FLOAT))
# The same, with the settings that only the drawing of a task reads.
SETTINGS = record(
    rules=RULES,
    rules_key=INT,  # A hash of `rules`.
    split_key=INT,
    history_length=INT,
    drift=FLOAT,
    guests=FLOAT,
    history_noise=FLOAT,
    request_detail=FLOAT,
    cue_reliability=FLOAT,
    style_table=(np.int8, CDF_POINTS),  # The inverse CDF of the styles that come. It is NONE in a version without them.
    styles=(STYLE, len(STYLES)),
)


def pack_rules(source: Any) -> Records:
    """The RULES record of a `Config` or of a view's `rules`. A field that the source lacks is an error."""
    behaviors = dict(source.behaviors or dict.fromkeys(Behaviors.model_fields, 0.0))
    values = vars(PRESETS[source.version]) | vars(source) | dict(source.costs) | behaviors
    if values["ranker_effort_price"] is None:
        values["ranker_effort_price"] = source.effort_price
    return np.array([tuple(values[name] for name in RULES.names or ())], RULES)


def pack_settings(config: Config) -> Records:
    """The SETTINGS record of a `Config`."""
    reliability = 1.0 if config.cue_reliability is None else config.cue_reliability
    table = inverse_cdf(_style_shares(config), CDF_POINTS) if config._preset.styles else [NONE] * CDF_POINTS
    styles = [(NONE if each.voice is None else VOICES.index(each.voice), *each[2:]) for each in STYLES.values()]
    rules = pack_rules(config).item()
    keys = stable_hash(rules), split_key(config.split)
    returning = config.drift, config.guests or 0.0
    drawing = (config.history_length, *returning, config.history_noise, config.request_detail, reliability)
    return np.array([(rules, *keys, *drawing, table, styles)], SETTINGS)


def _style_shares(config: Config) -> list[float]:
    """How common each style is. Those that the setting `styles` names are equally so."""
    if config.styles == HELD_OUT:
        return [float(not style.share) for style in STYLES.values()]
    return [float(name in config.styles) if config.styles else style.share for name, style in STYLES.items()]
