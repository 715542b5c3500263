"""The blind guess, which gain is measured from: the best product by the opening request and the priors alone."""

from shopsim._catalog.layout import INT, Record, Records, Shop, record
from shopsim._rules.belief.belief_records import EVIDENCE, POSTERIOR, SOFT_EVIDENCE
from shopsim._rules.belief.evidence import add_evidence, clear_evidence
from shopsim._rules.belief.posterior import update
from shopsim._rules.belief.ranking import TOP_K, rank
from shopsim._rules.belief.simd.weightings import IGNORED
from shopsim._rules.belief.soft_evidence import TALLY, clear_soft_evidence
from shopsim._rules.bit_sets import whole
from shopsim._rules.compile import rule
from shopsim._rules.rng import subkey
from shopsim._rules.shopper.utility import products_of

BLIND_SCRATCH = record(posterior=POSTERIOR, soft_evidence=SOFT_EVIDENCE, tally=TALLY, top_k=TOP_K, evidence=EVIDENCE)
GUESS = record(key=INT, product=INT)  # A guess already made, under a hash of all that it depends on.


@rule
def blind_guess(scratch: Record, request: Records, index: int, shop: Shop) -> int:
    """The product of category `index` that the facts of a request point to."""
    category, evidence = shop.categories[index], scratch.evidence
    clear_evidence(evidence, category, shop.rules)
    add_evidence(evidence, request, category, shop.listings[products_of(category)], shop.rules)
    clear_soft_evidence(scratch.soft_evidence, scratch.tally, category)
    update(scratch.posterior, evidence, scratch.soft_evidence, category)
    rank(scratch.top_k, scratch.posterior, evidence, category, shop)
    return whole(scratch.top_k.first[IGNORED])


@rule
def cached_blind_guess(
    guesses: Records, rules_key: int, scratch: Record, request: Records, index: int, shop: Shop
) -> int:
    """The same, looked up in `guesses` if it can be. Most requests say little, so they come again and again."""
    key = subkey(rules_key, index)
    for place in range(len(request)):
        fact = request[place]
        key = subkey(
            key, (((fact.value + 1) << 5 | fact.topic) << 4 | fact.relation) << 3 | fact.strength << 1 | fact.hedged
        )
    guess = guesses[key % len(guesses)]
    if guess.key != key:
        guess.key, guess.product = key, blind_guess(scratch, request, index, shop)
    return whole(guess.product)
