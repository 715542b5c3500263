"""The further checks for a version in which needs follow from circumstances, and shoppers differ in style."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from shopsim._audits.validity.ablations import KINDS, Forbidden, IgnoringCircumstances, ReadingHistory
from shopsim._audits.validity.trial import MORE, Finding, Trial, beats, in_words
from shopsim._catalog.requirements import FEWEST_ACCEPTABLE
from shopsim._language.shopper import RulesShopper
from shopsim._types.catalog import Attribute, Product
from shopsim._visit.truth import truth
from shopsim._visit.visit import Context, Visit
from shopsim._world.world import load_world

INFERENCE_PAYS, CIRCUMSTANCES_PAY = 0.03, 0.02  # In return.
LEAST_USE, MOST_OPENINGS = 0.05, 0.6  # Shares of visits.
OPPOSITE_STYLES = (("novice", "expert"), ("terse", "chatty"))


def _meets(product: Product, attribute: Attribute, required: str) -> bool:
    """Whether a listing says that it has a required value. It is worked out apart from the rules that it checks."""
    offered = product.stocked.get(attribute.name) or (product.attributes.get(attribute.name),)
    enough = attribute.values[attribute.values.index(required) :] if attribute.scale == "graded" else (required,)
    return not set(offered).isdisjoint(enough)


def common_sense(trial: Trial) -> Iterator[Finding]:
    """Needs make sense"""
    catalog = load_world(trial.config).catalog
    everywhere = trial.config.model_copy(update={"categories": trial.config.categories or tuple(catalog.categories)})
    context, lacking, missing, choices = Context.of(everywhere, RulesShopper()), 0, 0, []
    for task in range(trial.tasks):
        hidden = truth(Visit(context, task))
        category, best, required = (
            catalog.categories[hidden["category"]],
            hidden["best_product"],
            hidden["requirements"],
        )
        lacking += not required.keys() >= set(category.essentials)
        attributes = (each for each in category.attributes if each.name in required)
        missing += not all(_meets(catalog[best], each, required[each.name]) for each in attributes)
        choices.append(np.count_nonzero(list(hidden["alignments"].values())))
    yield Finding("every shopper has every essential", f"{lacking} lack one", not lacking)
    yield Finding("the best product meets every requirement", f"{missing} miss one", not missing)
    claim = f"every task has {FEWEST_ACCEPTABLE} acceptable products or more"
    yield Finding(claim, f"the fewest is {min(choices)}", bool(min(choices) >= FEWEST_ACCEPTABLE))


def inference_pays(trial: Trial) -> Iterator[Finding]:
    """Inference pays"""
    ignoring = trial.values(IgnoringCircumstances, fewer=trial.fewer)
    lead = trial.values("voi")[: len(ignoring)] - ignoring
    yield beats("voi beats itself with a belief that ignores circumstances", lead, by=INFERENCE_PAYS)


def every_kind_earns_its_place(trial: Trial) -> Iterator[Finding]:
    """Every kind of move earns its place"""
    voi = trial.play("voi")
    for kind, words in KINDS.items():
        used = voi[voi[f"uses_{kind}"] > 0]
        yield Finding(
            f"voi uses {words} in 5% of visits", f"{len(used) / len(voi):.1%}", len(used) >= LEAST_USE * len(voi)
        )
        # Where it did not choose such a move, forbidding them changes nothing.
        loss = np.zeros(max(len(voi) // (trial.fewer if kind == "attribute" else 1), 2))  # That margin is wide.
        if len(used := used[used.index < len(loss)]):
            without = trial.play_on(partial(Forbidden, kind), used["task"].tolist())
            loss[used.index] = used["reward"].to_numpy() - without["reward"].to_numpy()
        yield beats("forbidding that lowers its return", loss, by=CIRCUMSTANCES_PAY * (kind == "circumstance"))
    openings = {kind: voi[f"opens_with_{kind}"].mean() for kind in KINDS}
    figure = ", ".join(f"{kind} {share:.0%}" for kind, share in openings.items())
    yield Finding("no kind opens over 60% of visits", figure, max(openings.values()) <= MOST_OPENINGS)


def style_matters(trial: Trial) -> Iterator[Finding]:
    """Style matters"""
    for styles in OPPOSITE_STYLES:
        best = {style: trial.best_script_for(style) for style in styles}
        # Two scripts may differ only by chance, so each must really serve its own style better than the other's.
        for style, other in (styles, styles[::-1]):
            own, others = (trial.script(best[each], MORE, styles=[style]) for each in (style, other))
            yield beats(f"for the {style}, {in_words(best[style])} beats the best script for the {other}", own - others)


def order_matters(trial: Trial) -> Iterator[Finding]:
    """Order matters"""
    ordered, apart = (
        trial.play_on(partial(ReadingHistory, order), 3 * trial.tasks)["reward"].to_numpy() for order in (True, False)
    )
    yield beats("reading the history with its order beats reading its events one by one", ordered - apart)


CHECKS = (common_sense, inference_pays, every_kind_earns_its_place, style_matters, order_matters)
