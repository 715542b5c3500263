"""Population priors, counted over shoppers who belong to no split."""

from shopsim._catalog.keyed_random import stable_hash
from shopsim._catalog.layout import N_BUDGETS, N_FLAGS, N_LEVELS, QUALITY_WORTH, Record, Records
from shopsim._catalog.world_tables import Tables
from shopsim._rules.bit_sets import has, size
from shopsim._rules.codes import GIFT
from shopsim._rules.compile import entry, rule
from shopsim._rules.rng import subkey, total
from shopsim._rules.shopper.arrivals import would_come
from shopsim._rules.shopper.need import draw_need
from shopsim._rules.shopper.utility import implied_ideals

SHOPPERS = 2000
_ATTEMPTS = 50
_KEY = stable_hash("priors")
_UNSEEN = 0.5  # What never came up is counted this often, so that nothing possible has a prior of 0.


@rule
def _count(category: Record, need: Record) -> None:
    """Add one need to the category's counts."""
    priors, free = category.priors, category.free_priors
    for attribute in range(category.n_attributes):
        priors.level[attribute, need.level[attribute]] += 1
        priors.ideal[attribute, need.ideal[attribute]] += 1
        priors.required[attribute] += has(need.required, attribute)
        if not implied_ideals(need.circumstances, need.occasion == GIFT, category, attribute):
            free.level[attribute, need.level[attribute]] += 1
            free.ideal[attribute, need.ideal[attribute]] += 1
    for number in range(category.n_circumstances):
        priors.circumstance[number, need.circumstances[number]] += 1
    for brand in range(category.n_brands):
        priors.avoided += has(need.avoided, brand) / category.n_brands
        priors.liked += has(need.liked, brand) / category.n_brands
    priors.avoided_again += size(need.avoided) * (size(need.avoided) - 1) * (category.n_requirable > 0)
    for flag in range(N_FLAGS):
        priors.forbidden[flag] += has(need.forbidden, flag)
    at_stake = total(need.weight) + QUALITY_WORTH
    priors.budget[need.budget] += 1
    priors.best[need.budget] += need.best_utility / at_stake
    priors.worst[need.budget] += need.worst_utility / at_stake


@rule
def _to_shares(counts: Records) -> None:
    """Turn counts into shares, in place."""
    overall = total(counts) + _UNSEEN * len(counts)
    for index in range(len(counts)):
        counts[index] = (counts[index] + _UNSEEN) / overall


@rule
def _average(priors: Record, category: Record) -> None:
    """Turn the category's counts into priors."""
    best, worst = total(priors.best) / SHOPPERS, total(priors.worst) / SHOPPERS
    for level in range(N_BUDGETS):
        priors.best[level] = (priors.best[level] + best) / (priors.budget[level] + 1)
        priors.worst[level] = (priors.worst[level] + worst) / (priors.budget[level] + 1)
    _to_shares(priors.budget)
    for attribute in range(category.n_attributes):
        priors.required[attribute] /= max(SHOPPERS - priors.level[attribute, 0], 1)
        for counts in (priors, category.free_priors):
            _to_shares(counts.level[attribute, :N_LEVELS])
            _to_shares(counts.ideal[attribute, category.lowest_ideal[attribute] : category.n_values[attribute]])
    for number in range(category.n_circumstances):
        _to_shares(priors.circumstance[number, : category.circumstances[number].n_values])
    priors.avoided_again /= max(priors.avoided * category.n_brands * (category.n_brands - 1), 1)
    priors.avoided /= SHOPPERS
    priors.liked /= SHOPPERS
    for flag in range(N_FLAGS):
        priors.forbidden[flag] /= SHOPPERS


@entry
def count_priors(tables: Tables, needs: Records) -> None:
    """Fill in every category's priors. `needs` is scratch space for one need."""
    for index in range(len(tables.categories)):
        category = tables.categories[index]
        for shopper in range(SHOPPERS):
            person = subkey(subkey(_KEY, index), shopper)
            for _ in range(_ATTEMPTS):  # Someone who would come to this category.
                if would_come(person, category, tables):
                    break
                person = subkey(person, index)
            draw_need(needs[0], person, subkey(person, shopper), index, tables)
            _count(category, needs[0])
        _average(category.priors, category)
