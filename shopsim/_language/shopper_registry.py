"""Building a shopper from its name."""

from shopsim._types.dialogue import Shopper
from shopsim._types.specs import build

_BUILT_IN = {"rules": "shopsim._language.shopper:RulesShopper", "llm": "shopsim._language.llm_shopper:LLMShopper"}


def make_shopper(spec: str) -> Shopper:
    return build(spec, Shopper, _BUILT_IN, "shopsim.shoppers")
