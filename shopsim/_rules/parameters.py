"""The settings, packed into the records that the rules read."""

import numpy as np

from shopsim._catalog.keyed_random import split_key
from shopsim._catalog.layout import FLOAT, INT, Records, record
from shopsim._types.config import Config, Costs

# What agents may know of how shoppers behave. Each field is the setting or the cost of that name.
RULES = record(
    **dict.fromkeys(("complexity", "answer_noise", "attention_s", "effort_price", *Costs.model_fields), FLOAT),
    max_steps=INT,
    visits=INT,
)
# The same, with the settings that only the drawing of a task reads.
SETTINGS = record(rules=RULES, split_key=INT, history_noise=FLOAT, request_detail=FLOAT)


def pack_rules(source: object) -> Records:
    """The RULES record of a `Config` or of a view's `rules`. A field that the source lacks is an error."""
    values = vars(source) | dict(vars(source)["costs"])
    return np.array([tuple(values[name] for name in RULES.names or ())], RULES)


def pack_settings(config: Config) -> Records:
    """The SETTINGS record of a `Config`."""
    row = (pack_rules(config).item(), split_key(config.split), config.history_noise, config.request_detail)
    return np.array([row], SETTINGS)
