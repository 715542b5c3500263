"""PARL-style: induce readable criteria from the history, and rank by those that the shopper's own choices bear out.

A criterion is kept if what they carted or bought meets it more often than the rest of the shop does.
Of the sets of those, it takes the one that best tells their choices from what they passed over.
Version 0 puts that test to each criterion alone.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

import shopsim
from shopsim.agents.particulars import GIFT, Particulars

FEWEST, MOST = 2, 10
SHARPNESS = 20.0  # As published in arXiv 2605.31545.
CARRIED = ("color", "material", "style", "brand", "price", "flag")  # These can be judged in any category.
MIN_HOLDS = 0.5
RETURNED = 1.0  # The weight of a return, to which `cue_weights` gives none.
# The history is read on the same scale as `Belief` reads it.
SKEPTICISM = 8.0  # Evidence starts from this many average products.
SEARCH_TERM = 3.5  # A typed value counts as this many views.
OTHER_CATEGORY = 0.35
# These were tuned on the validation split.
MIN_LIFT = 1.05  # A criterion is proposed if the history meets it this much more often than the catalog does.
MIN_TRUST = 0.6  # Choices that weigh no more than this in all, such as one gift, settle nothing.
HEADROOM = 1.2  # The ceiling on price, as a multiple of the usual price percentile of what they look at.
LEAST_RISE = 0.15  # In the reward of a set, for which a criterion is dropped from it.
RUBRIC_WORTH = 0.15  # In alignment, for each unit of a criterion's weight.

Floats = NDArray[np.float64]


class Listings(Protocol):
    """All that is needed of `view.catalog`."""

    def products(self, category: str) -> tuple[shopsim.Product, ...]: ...


class Check(NamedTuple):
    """What a criterion asks of a listing. A price is a percentile within its category, from 0 to 100."""

    topic: str  # An attribute, `brand`, `price` or `flag`.
    values: tuple[str, ...] = ()  # Those that pass, or the flag that fails.
    ceiling: int = 100  # The highest price percentile that passes.


@dataclass(frozen=True, kw_only=True)
class Criterion:
    """A check in readable words, with how well the history supports it."""

    words: str
    check: Check
    weight: float  # The log of how much more often the history meets it than the catalog does.
    holds: float | None = None  # The share of their choices that meet it, or None if too few can be judged by it.
    merit: float = 0.0  # PARL's reward.
    confirmed: bool = False  # It holds on their choices, and tells them from what was passed over.
    baselines: tuple[float, ...] = ()  # The same share for their categories and, if any, for what they passed over.


@dataclass(frozen=True, kw_only=True, eq=False)
class Judgement:
    """Some products, scored by the criteria."""

    products: tuple[str, ...]
    criteria: tuple[Criterion, ...]
    met: Floats  # A row for each product. Where its listing is silent, the share of the category that passes.
    scores: Floats  # The weighted share of the criteria that each product meets, from 0 to 1.


@lru_cache(maxsize=4096)
def _passes(catalog: Listings, category: str, check: Check) -> tuple[dict[str, bool], float]:
    """Whether each listing that can be judged passes, and the share that does."""
    products = catalog.products(category)
    if check.topic == "price":
        ceiling_cents = _ceiling_cents(products, check)
        passes = {each.id: each.price_cents <= ceiling_cents for each in products}
    elif check.topic == "flag":
        passes = {each.id: check.values[0] not in each.flags for each in products}
    elif check.topic in products[0].stocked:
        passes = {each.id: check.values[0] in each.stocked[check.topic] for each in products}
    else:
        listed = {
            each.id: each.brand if check.topic == "brand" else each.attributes.get(check.topic) for each in products
        }
        passes = {product: value in check.values for product, value in listed.items() if value is not None}
    share = sum(passes.values()) / max(len(passes), 1)
    return (passes if 0 < share < 1 else {}), share  # Where all pass or none does, there was nothing to choose.


def _ceiling_cents(products: Sequence[shopsim.Product], check: Check) -> int:
    return products[check.ceiling * (len(products) - 1) // 100].price_cents


@lru_cache(maxsize=256)
def _places(catalog: Listings, category: str) -> dict[str, float]:
    """Each product's price percentile within its category."""
    products = catalog.products(category)
    return {each.id: 100 * place / len(products) for place, each in enumerate(products)}


Weighed = dict[str, float]  # Products by id, and how far to trust each.


class Evidence(NamedTuple):
    """The products and searches of a history, each weighted by how far to trust it."""

    seen: Weighed  # Viewed, carted or bought, and not returned.
    chosen: Weighed  # Carted or bought, and not returned.
    passed_over: Weighed  # Only viewed, or returned.
    searches: list[tuple[str, str, float]]  # The category, the words, and the trust.


def evidence_in(view: shopsim.View) -> Evidence:
    """Sort the history into evidence. A returned product was not chosen, and a carted one was not passed over."""
    seen: Weighed = {}
    chosen: Weighed = {}
    returned: Weighed = {}
    searches = []
    for event, trust in zip(view.history, shopsim.cue_weights(view).tolist(), strict=True):
        if event.product is None:
            searches.append((event.category, event.query or "", trust))
        elif event.kind == "return":
            returned[event.product.id] = RETURNED
        else:
            seen[event.product.id] = max(seen.get(event.product.id, 0.0), trust)
            if event.kind != "view":
                chosen[event.product.id] = max(chosen.get(event.product.id, 0.0), trust)
    seen = {product: trust for product, trust in seen.items() if product not in returned}
    only_viewed = {product: trust for product, trust in seen.items() if product not in chosen}
    chosen = {product: trust for product, trust in chosen.items() if product not in returned}
    return Evidence(seen, chosen, only_viewed | returned, searches)


def _tally(view: shopsim.View, check: Check, weighed: Weighed) -> Iterator[tuple[float, bool, float]]:
    """For each product that the check can judge: its weight, if it passes, and the share of its category that does."""
    for product, trust in weighed.items():
        category = view.catalog[product].category
        if category == view.category or check.topic in CARRIED:
            passes, share = _passes(view.catalog, category, check)
            if product in passes:
                in_full = category == view.category or check.topic == "price"
                yield trust * (1.0 if in_full else OTHER_CATEGORY), passes[product], share


def _carted(view: shopsim.View, values: Sequence[str]) -> str | None:
    """Which of a stocked attribute's values they put in the cart here, by trust and gifts aside, if any."""
    trusts: defaultdict[str, float] = defaultdict(float)
    for event, trust in zip(view.history, shopsim.cue_weights(view).tolist(), strict=True):
        if event.category == view.category and event.option and event.option in values and not event.gift:
            trusts[event.option] += trust
    return max(trusts, key=lambda value: round(trusts[value], 9), default=None)


def _candidates(view: shopsim.View, evidence: Evidence) -> Iterator[tuple[str, Check]]:
    """Yield every possible criterion's words and check: on a value, a brand, a flag or the price."""
    category = view.catalog.categories[view.category]
    for attribute in category.attributes:
        if attribute.name in category.stocked:  # A listing has many sizes, so only the cart tells which is theirs.
            if size := _carted(view, attribute.values):
                yield f"Is stocked in {size}", Check(attribute.name, (size,))
            continue
        for index, phrase in enumerate(attribute.phrases):
            better = attribute.values[index + 1 :] if attribute.scale == "graded" else ()
            words = f"Comes with {phrase}" + ", or better" * bool(better)
            yield words, Check(attribute.name, (attribute.values[index], *better))
    for brand in category.brands:
        yield f"Is made by {brand}", Check("brand", (brand,))
    for flag, words in category.flags.items():
        yield f"Is not one that {words}", Check("flag", (flag,))
    if total := sum(evidence.seen.values()):
        places = [
            _places(view.catalog, view.catalog[each].category)[each] * trust for each, trust in evidence.seen.items()
        ]
        check = Check("price", ceiling=min(5 * round(HEADROOM * sum(places) / total / 5), 100))
        cents = _ceiling_cents(view.catalog.products(view.category), check)
        yield f"Costs at most {category.currency}{cents / 100:,.2f}".removesuffix(".00"), check


def _typed(view: shopsim.View, check: Check, evidence: Evidence) -> Iterator[tuple[float, bool, float]]:
    """As `_tally`, for the searches that name a value of the check's attribute."""
    for category, words, trust in evidence.searches:
        if category == view.category or check.topic in CARRIED:
            for attribute in view.catalog.categories[category].attributes:
                if attribute.name == check.topic and (share := _passes(view.catalog, category, check)[1]):
                    for value, phrase in zip(attribute.values, attribute.phrases, strict=True):
                        if words.endswith(f" with {phrase}"):
                            weight = SEARCH_TERM * trust * (1.0 if category == view.category else OTHER_CATEGORY)
                            yield weight, value in check.values, share


def propose(view: shopsim.View, evidence: Evidence) -> list[Criterion]:
    """Every criterion that tells some of the category from the rest, those that the history favors most first."""
    proposed = []
    for words, check in _candidates(view, evidence):
        if _passes(view.catalog, view.category, check)[0]:
            rows = [*_tally(view, check, evidence.seen), *_typed(view, check, evidence)]
            votes = sum(weight * passed / share for weight, passed, share in rows)
            lift = (SKEPTICISM + votes) / (SKEPTICISM + sum(weight for weight, _, _ in rows))
            proposed.append(Criterion(words=words, check=check, weight=round(math.log(lift), 9)))
    return sorted(proposed, key=lambda criterion: -criterion.weight)


def merit(own: float, baselines: Iterable[float]) -> float:
    """PARL's reward: high if the shopper's own choices score well, and above every baseline."""
    return own * math.prod(1 / (1 + math.exp(-SHARPNESS * (own - other))) for other in baselines)


def verify(view: shopsim.View, criterion: Criterion, evidence: Evidence) -> Criterion:
    """Score the shopper's choices by the criterion, against the rest of their categories and what was passed over."""
    chosen = list(_tally(view, criterion.check, evidence.chosen))
    if (total := sum(weight for weight, _, _ in chosen)) <= MIN_TRUST:
        return criterion
    holds = sum(weight * passed for weight, passed, _ in chosen) / total
    baselines = [sum(weight * share for weight, _, share in chosen) / total]  # The rest of their categories.
    others = list(_tally(view, criterion.check, evidence.passed_over))
    if total := sum(weight for weight, _, _ in others):
        baselines.append(sum(weight * passed for weight, passed, _ in others) / total)
    reward = round(merit(holds, baselines), 9)
    tied = round(merit(holds, [holds] * len(baselines)), 9)  # What a criterion that told nothing apart would earn.
    confirmed = holds >= MIN_HOLDS and reward > tied
    return replace(criterion, holds=holds, merit=reward, confirmed=confirmed, baselines=tuple(baselines))


def merit_of_set(criteria: Sequence[Criterion]) -> float:
    """PARL's reward for verified criteria together, by the weighted share of them that a product meets."""
    rows = [(each.holds, each.baselines[0], each.baselines[-1]) for each in criteria if each.holds is not None]
    if not rows:
        return 0.0
    weights = [each.weight for each in criteria if each.holds is not None]
    own, *baselines = np.average(rows, axis=0, weights=weights).tolist()
    return round(merit(own, baselines), 9)


def _weightiest(criteria: Sequence[Criterion]) -> tuple[Criterion, ...]:
    strong = sum(each.weight >= math.log(MIN_LIFT) for each in criteria)
    return tuple(criteria[: min(max(strong, FEWEST), MOST)])


def _best_set(criteria: Sequence[Criterion]) -> tuple[Criterion, ...]:
    """From the weightiest, drop one criterion at a time for as long as that raises the set's reward enough."""
    kept = _weightiest(criteria)
    while len(kept) > FEWEST:
        best = max((kept[:at] + kept[at + 1 :] for at in reversed(range(len(kept)))), key=merit_of_set)
        if merit_of_set(best) <= merit_of_set(kept) + LEAST_RISE:
            break
        kept = best
    return kept


def induce(view: shopsim.View, verifying: bool = True) -> tuple[Criterion, ...]:
    """The weightiest criteria that the shopper's choices do not refute. A bare history may support fewer than two."""
    evidence = evidence_in(view)
    criteria = [each for each in propose(view, evidence) if each.weight > 0]
    if not verifying:
        return _weightiest(criteria)
    verified = [verify(view, each, evidence) for each in criteria]
    if not view.rules.version:
        return _weightiest([each for each in verified if each.confirmed or each.holds is None])
    return _best_set([each for each in verified if each.holds is None or each.holds > each.baselines[0]])


def judgement_by(
    criteria: Sequence[Criterion], view: shopsim.View, products: Iterable[str | shopsim.Product] | None = None
) -> Judgement:
    if isinstance(products, str | shopsim.Product):
        products = [products]
    given = view.catalog.products(view.category) if products is None else products
    listings = [view.catalog[each] if isinstance(each, str) else each for each in given]
    met = np.zeros((len(listings), len(criteria)))
    for column, criterion in enumerate(criteria):
        passes, share = _passes(view.catalog, view.category, criterion.check)
        met[:, column] = [passes.get(each.id, share) * (each.category == view.category) for each in listings]
    weights = np.array([criterion.weight for criterion in criteria])
    scores = (met @ weights / (weights.sum() or 1.0)).round(9)
    return Judgement(products=tuple(each.id for each in listings), criteria=tuple(criteria), met=met, scores=scores)


def added_to(belief: shopsim.Belief, judgement: Judgement) -> Floats:
    """The belief's scores, with the weights of the criteria that each product meets."""
    weight = sum(criterion.weight for criterion in judgement.criteria)
    return (belief.scores() + RUBRIC_WORTH * weight * judgement.scores).round(9)


class Rubric(shopsim.Agent):
    def __init__(self, verifying: bool = True) -> None:
        if not isinstance(verifying, bool):
            raise ValueError(f"verifying must be True or False, not {verifying!r}.")
        self.verifying, self.particulars = verifying, Particulars()

    def reset(self, rng: np.random.Generator) -> None:
        self.particulars = Particulars()

    def end_visit(self, view: shopsim.View) -> None:
        facts = shopsim.Belief(view).facts
        self.particulars.learn(view, facts, gift=GIFT in facts)

    def judge(self, view: shopsim.View, products: Iterable[str | shopsim.Product] | None = None) -> Judgement:
        """Score products, by default the whole category, by the criteria alone. Another category's score 0."""
        return judgement_by(induce(view, self.verifying), view, products)

    def scores(self, view: shopsim.View) -> Floats:
        """What it ranks the category by: the criteria, added to a belief that has their particulars but no history."""
        return added_to(shopsim.Belief(view, guesses=self.particulars.guesses(view)), self.judge(view))

    def act(self, view: shopsim.View) -> shopsim.Action:
        return shopsim.Recommend(view.catalog.products(view.category)[int(self.scores(view).argmax())])
