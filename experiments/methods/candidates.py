"""APeB's protocol: pick the shopper's best product out of 14 near-identical ones, without asking anything."""

from collections.abc import Iterator
from functools import cache, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

import shopsim
from shopsim._envs.text import TextEnv
from shopsim._results.statistics import mean
from shopsim._types.errors import InputError
from shopsim.agents.vqra import Vqra
from shopsim.experiments.methods.figure import Point
from shopsim.experiments.methods.trial import Trial

# Expected (APeB): the raw history adds a little to the vague request, rewriting adds a little more, and the shopper's
# own refined query is far ahead of all three.
TASKS, CANDIDATES = 2000, 14
HISTORY_LENGTHS = (60, 187, 600)  # The default, APeB's mean, and a long one.
RANKERS = ("Vague request", "Raw history", "Rewritten query", "Own refined query")


def hard_candidates(view: shopsim.View, best: int, rng: np.random.Generator) -> NDArray[np.intp]:
    """The best product, and 13 that are listed much as it is.

    They are gathered around one of its neighbors, or the most typical of them would always be the answer.
    """
    products = view.catalog.products(view.category)

    def nearest(center: shopsim.Product) -> NDArray[np.intp]:
        values = center.attributes.items()
        distances = [
            len(values - each.attributes.items()) + abs(np.log(each.price_cents / center.price_cents))
            for each in products
        ]
        order = np.argsort(np.round(distances, 9), kind="stable")
        return np.delete(order, order == best)[: CANDIDATES - 1]

    return np.append(nearest(products[rng.choice(nearest(products[best]))]), best)


def own_query(view: shopsim.View, truth: dict[str, Any]) -> str:
    """What the shopper would type on a second try: every preference that has formed, and their budget."""
    category = view.catalog.categories[view.category]
    wanted = [(each, truth["preferences"].get(each.name)) for each in category.attributes]
    phrases = [each.phrases[each.values.index(it["ideal"])] for each, it in wanted if it and it["formed"]]
    return ", ".join([category.label, *phrases, f"under {category.currency}{truth['budget_cents'] / 100:.2f}"])


@cache
def _rewriter(spec: str) -> Vqra:
    if not isinstance(agent := shopsim.make_agent(spec), Vqra):
        raise InputError(f"The rewriter is vqra, vqra_llm(model='...') or a subclass of theirs, not {spec}.")
    return agent


def _hits(rewriter: str, env: TextEnv, task: int) -> list[float]:
    """Each ranker's chance of putting the best product first, and then the count of events in the same category."""
    view, truth, agent = env.reset(options={"task": task})[1]["view"], env.truth(), _rewriter(rewriter)
    agent.rng, vague = np.random.default_rng(task), shopsim.Belief(view)
    offered = hard_candidates(view, vague.products.index(truth["best_product"]), agent.rng)
    beliefs = (
        vague,
        shopsim.Belief(view, history_weights=[1.0] * len(view.history)),
        shopsim.Belief(view, query=agent.refine(view)),
        shopsim.Belief(view, query=own_query(view, truth)),
    )
    firsts = [scores == scores.max() for scores in (belief.scores()[offered].round(9) for belief in beliefs)]
    return [
        *(first[-1] / first.sum() for first in firsts),
        sum(each.category == view.category for each in view.history),
    ]


def candidates(trial: Trial) -> Iterator[Point]:
    for length in HISTORY_LENGTHS:
        *hits, events = np.array(trial.each_shopper(partial(_hits, trial.rewriter), TASKS, history_length=length)).T
        for place, (ranker, theirs) in enumerate(zip(RANKERS, hits, strict=True)):
            yield Point("Hit rate at 1", ranker, mean(theirs), "Events in the history", length)
            if place:
                yield Point("Hit rate, less the row above", ranker, mean(theirs - hits[place - 1]), at=length)
        yield Point("Events in the same category", "", mean(events), at=length)
