"""The compiled calls behind `shopsim.encode` and `shopsim.decode`. Each record arrives as an array of one."""

from shopsim._catalog.layout import Records, Shop
from shopsim._rules.belief.earlier_facts import keep_noted, note_facts, recall_facts
from shopsim._rules.belief.evidence import add_evidence, clear_evidence
from shopsim._rules.compile import entry
from shopsim._rules.observations.features import choose_move, observe, study_history
from shopsim._rules.observations.raw_arrays import add_facts, choose_raw_move, is_possible, write_history
from shopsim._rules.shopper.utility import products_of


@entry
def remember_visit(earlier_facts: Records, facts: Records, index: int, categories: Records) -> None:
    """Keep the facts of an earlier visit, which was for category `index`."""
    note_facts(earlier_facts[0], facts, index, categories[index])
    keep_noted(earlier_facts[0])


@entry
def encode(
    observations: Records,
    mask: Records,
    caches: Records,
    scratches: Records,
    earlier_facts: Records,
    events: Records,
    weights: Records,
    facts: Records,
    progress: tuple[float, int, int],
    shop: Shop,
) -> None:
    """Fill the observation, the mask and the cache as the numeric environment would. The cache has its category."""
    cache, category = caches[0], shop.categories[caches[0].category]
    clear_evidence(cache.evidence, category, shop.rules)
    study_history(cache, scratches[0].tally, events, weights, shop)
    if len(earlier_facts):
        recall_facts(cache.soft_evidence, cache.evidence, earlier_facts[0], cache.category, shop)
    add_evidence(cache.evidence, facts, category, shop.listings[products_of(category)], shop.rules)
    observe(observations[0], mask, cache, scratches[0], progress, shop)


@entry
def decode(moves: Records, action: int, mask: Records, caches: Records, shop: Shop) -> None:
    """Fill in the move that an action stands for."""
    choose_move(moves[0], action, mask, caches[0], shop.categories[caches[0].category])


@entry
def encode_history(rows: Records, events: Records, days: Records, categories: Records) -> None:
    """Fill in the raw rows of a history."""
    write_history(rows, events, days, categories)


@entry
def encode_facts(rows: Records, count: int, facts: Records, step: int, index: int, categories: Records) -> int:
    """Add the facts of one step of a visit for category `index` to the raw rows. Returns how many are then in use."""
    return add_facts(rows, count, facts, step, categories[index])


@entry
def fill_raw_masks(masks: Records, categories: Records) -> None:
    """Fill in, for each category, which of the raw moves it has."""
    for index in range(len(categories)):
        for move in range(masks.shape[1]):
            masks[index, move] = is_possible(move, categories[index])


@entry
def decode_raw(moves: Records, action: int, product: int, index: int, categories: Records) -> None:
    """Fill in the move that a raw action stands for in category `index`."""
    choose_raw_move(moves[0], action, product, categories[index])
