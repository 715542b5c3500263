"""Which questions a returning shopper has already answered. Being asked one again costs them more."""

from shopsim._catalog.layout import Record, Records
from shopsim._rules import codes
from shopsim._rules.bit_sets import has
from shopsim._rules.compile import entry, rule

_ANYWHERE = 1 << codes.HOUSEHOLD | 1 << codes.ETHICS
_OF_ONE_VISIT = 1 << codes.BUDGET | 1 << codes.OCCASION | 1 << codes.PRIORITIES | 1 << codes.FIRST_CIRCUMSTANCE


@rule
def _carried_over(answered: int, there: Record, here: Record) -> int:
    """Of the topics answered in another category, those that this one has too, as it numbers them."""
    topics = answered & _ANYWHERE
    for other in range(there.n_attributes):
        if has(answered, other) and there.general_key[other]:
            for attribute in range(here.n_attributes):
                topics |= int(here.general_key[attribute] == there.general_key[other]) << attribute
    for other in range(1, there.n_circumstances):
        for number in range(1, here.n_circumstances if has(answered, codes.FIRST_CIRCUMSTANCE + other) else 0):
            is_same = here.circumstances[number].key == there.circumstances[other].key
            topics |= int(is_same) << codes.FIRST_CIRCUMSTANCE + number
    return topics


@entry
def said_before(where: Records, answered: Records, index: int, categories: Records) -> int:
    """The set of topics that they expect to be remembered in category `index`.

    `answered` has the sets of topics that they answered in earlier visits, and `where` the category of each.
    """
    topics = 0
    for place in range(len(where)):
        if where[place] == index:
            topics |= int(answered[place]) & ~_OF_ONE_VISIT
        else:
            topics |= _carried_over(int(answered[place]), categories[where[place]], categories[index])
    return topics
