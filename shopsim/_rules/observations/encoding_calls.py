"""The compiled calls behind `shopsim.encode` and `shopsim.decode`. Each record arrives as an array of one."""

from shopsim._catalog.layout import Records, Shop
from shopsim._rules.compile import entry
from shopsim._rules.observations.features import choose_move, observe, study_history


@entry
def encode(
    observations: Records,
    mask: Records,
    caches: Records,
    scratches: Records,
    beliefs: Records,
    steps: int,
    events: Records,
    weights: Records,
    shop: Shop,
) -> None:
    """Fill the observation, the mask and the cache as the numeric environment would have them."""
    belief, cache = beliefs[0], caches[0]
    cache.category, cache.evidence = belief.category, belief.evidence
    study_history(cache, scratches[0].tally, events, weights, shop)
    observe(observations[0], mask, cache, scratches[0], (belief.effort_s, steps, belief.refusals), shop)


@entry
def decode(moves: Records, action: int, mask: Records, caches: Records, shop: Shop) -> None:
    """Fill in the move that an action stands for."""
    choose_move(moves[0], action, mask, caches[0], shop.categories[caches[0].category])
