"""Building a shopper from its name."""

from shopsim._types.dialogue import Shopper
from shopsim._types.specs import Given, build, find_factory, parse_spec

_GROUP = "shopsim.shoppers"
_BUILT_IN = {"rules": "shopsim._language.shopper:RulesShopper", "llm": "shopsim._language.llm_shopper:LLMShopper"}


def make_shopper(spec: str) -> Shopper:
    return build(spec, Shopper, _BUILT_IN, _GROUP)


def check_shopper(spec: str) -> None:
    """Raise an InputError if there is no such shopper, without building one."""
    if not isinstance(spec, Given) and (name := parse_spec(spec)[0]) not in _BUILT_IN:
        find_factory(name, "shopper", _BUILT_IN, _GROUP)
