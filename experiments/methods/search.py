"""Dong, Luo and Xu: whether searching by hand stops, and how a platform shares out fidelity."""

from collections.abc import Iterator

import numpy as np

import shopsim
from shopsim._language.actions.parsing import parse_action
from shopsim._results.statistics import Floats, estimate, mean, resampled_totals
from shopsim._types.config import configure
from shopsim._world.world import load_world
from shopsim.experiments.methods.figure import Point
from shopsim.experiments.methods.trial import Trial

# A shopper's listings cost this times the square of how far their fidelity is above the least.
PRICES_OF_FIDELITY = (0.1, 0.2, 0.4)


def manual_search(trial: Trial) -> Iterator[Point]:
    axis = "Qualities judged on sight"
    for count in trial.design["sweep"]["on_sight"]:

        def lead(agent: str, name: str, count: int = count) -> Floats:
            own, idle = (trial.column(name, agent=each, on_sight=count) for each in (agent, "no_search"))
            return (own - idle)[:, 0]

        searches = (lead("by_hand", "effort_s") > 0).astype(np.float64)
        yield Point("Shoppers who search", "By hand", mean(searches), axis, count)
        for line, agent in (("By hand", "by_hand"), ("voi", "voi")):
            yield Point("Alignment, less that of no search", line, mean(lead(agent, "alignment")), axis, count)
            yield Point("Return, likewise", line, mean(lead(agent, "reward")), axis, count)


def _revenues(cell: shopsim.Results) -> Floats:
    """Each visit's price, over its category's median, times its alignment as the chance that it is kept."""
    catalog, revenues = load_world(configure(cell.manifest["settings"])).catalog, []
    for transcript, alignment in zip(cell.transcripts, cell.episodes["alignment"], strict=True):
        action = parse_action(transcript["actions"][-1]) if alignment else None
        if isinstance(action, shopsim.Recommend):
            products = catalog.products(catalog[action.product].category)
            alignment *= catalog[action.product].price_cents / products[len(products) // 2].price_cents
        revenues.append(alignment)
    return np.array(revenues)


def allocation(trial: Trial) -> Iterator[Point]:
    fidelities, attentions = (trial.design["sweep"][key] for key in ("fidelity", "attention_s"))
    revenues = {(values["attention_s"], values["fidelity"]): _revenues(cell) for values, cell in trial.results.cells()}
    choices, shoppers, curves = np.linspace(min(fidelities), max(fidelities), 61), trial.design["tasks"], {}
    for attention_s in attentions:
        columns = np.column_stack([revenues[attention_s, fidelity] for fidelity in fidelities])
        for fidelity, column in zip(fidelities, columns.T, strict=True):
            yield Point("Revenue", f"Attention {attention_s} s", mean(column), "Fidelity", fidelity)
        # A parabola through each resample's revenues. Both kinds of shopper get the same resamples, so they pair.
        fits = np.polyfit(fidelities, resampled_totals(columns).T / shoppers, 2)
        curves[attention_s] = (np.vander(choices, 3) @ fits).T
    for price in PRICES_OF_FIDELITY:
        profits = np.array(list(curves.values())) - price * (choices - choices[0]) ** 2
        chosen = choices[profits.argmax(axis=2)]
        for attention_s, theirs in zip(attentions, chosen, strict=True):
            yield Point("Fidelity chosen", f"Attention {attention_s} s", estimate(theirs, shoppers), "Its price", price)
        yield Point(
            "Fidelity, the patient's less the hurried's", "", estimate(chosen[-1] - chosen[0], shoppers), at=price
        )
        tailoring = profits.max(axis=2).mean(axis=0) - profits.mean(axis=0).max(axis=1)
        yield Point("Profit, less that of one fidelity for all", "Oracle", estimate(tailoring, shoppers), at=price)
