"""The settings, packed into the records that the rules read."""

import numpy as np

from shopsim._catalog.keyed_random import split_key
from shopsim._catalog.layout import (
    FLOAT,
    INT,
    Records,
    record,
)
from shopsim._types.config import Config, Costs

_SHARED_WITH_AGENTS = ("complexity", "answer_noise", "attention_s", "effort_price")
RULES = record(
    **dict.fromkeys((*_SHARED_WITH_AGENTS, *Costs.model_fields), FLOAT), max_steps=INT, request_detail=FLOAT, visits=INT
)
SETTINGS = record(rules=RULES, split_key=INT, history_noise=FLOAT)


def pack_settings(config: Config) -> Records:
    settings = np.zeros(1, SETTINGS)
    for name in (*_SHARED_WITH_AGENTS, "max_steps", "request_detail", "visits"):
        settings["rules"][name] = getattr(config, name)
    for name, cost in config.costs:
        settings["rules"][name] = cost
    settings["split_key"] = split_key(config.split)
    settings["history_noise"] = config.history_noise
    return settings
