"""A shopper reads what the agent believes about them, and confirms, corrects or strikes each line."""

from collections import Counter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from shopsim._catalog.layout import N_BUDGETS, Record, Records, copy_records
from shopsim._rules import entry_points
from shopsim._rules.shopper.need import BUDGET_WOBBLE
from shopsim._types.actions import Line, Profile
from shopsim._types.catalog import ETHICS_FLAGS, FLAGS, HOUSEHOLD_FLAGS
from shopsim._world.fact_records import members
from shopsim._world.public_catalog import Assortment
from shopsim._world.world import World

FAULTS = ("wrong_lines", "overclaimed_lines", "generic_lines", "narrow_lines")
MEASURES = ("profile_lines", *FAULTS)
TRUE_OF_EVERYONE = 0.8  # Of shoppers.
SAME_BUDGET = BUDGET_WOBBLE * N_BUDGETS  # In budget levels.


class Review(NamedTuple):
    """For each line: itself if they confirm it, their correction, or None if they strike it."""

    edited: tuple[Line | None, ...]
    answers: int  # The lines that cost as much as a question.
    tally: Counter[str]  # By the truth, which the agent is not told.


class _Self:
    """What a need implies about lines."""

    def __init__(self, need: Record, assortment: Assortment, world: World) -> None:
        self.need, self.assortment, self.record = need, assortment, world.tables.categories[assortment.number]
        self.circumstances = [each.name for each in assortment.category.circumstances]

    def lines_on(self, topic: str) -> list[Line]:
        """What they would write themselves."""
        need, attributes = self.need, self.assortment.category.attributes
        if topic == "budget":
            return [Line(topic, "at_most", int(self.record["budget_cents"][need["budget"]]))]
        if topic in self.circumstances:
            number = self.circumstances.index(topic)
            values = self.assortment.category.circumstances[number].values
            return [Line(topic, "is", values[need["circumstances"][number]])]
        if topic == "brand":
            found = [Line(topic, "avoids", brand) for brand in members(need["avoided"], self.assortment.brands)]
            found += [Line(topic, "likes", brand) for brand in members(need["liked"], self.assortment.brands)]
        elif topic in ("household", "ethics"):
            own = HOUSEHOLD_FLAGS if topic == "household" else ETHICS_FLAGS
            found = [Line(topic, "avoids", flag) for flag in members(need["forbidden"], FLAGS) if flag in own]
        else:
            attribute = attributes[index := self.assortment.topics.index(topic)]
            relation = "at_least" if attribute.scale == "graded" else "prefers"
            relation = "requires" if need["required"] >> index & 1 else relation
            found = [Line(topic, relation, attribute.values[need["ideal"][index]])] * bool(need["level"][index])
        return found or [Line(topic, "no_preference")]

    def displeased_by(self, index: int, value: int) -> NDArray[np.bool_]:
        """For each ideal of an attribute, whether this value falls short of it. Of sizes, any other does."""
        match: NDArray[np.float64] = self.record["match"][index, :, value]
        if self.assortment.topics[index] in self.assortment.category.stocked:
            match = np.eye(len(match))[value]
        return match < 1

    def holds(self, line: Line) -> bool:
        own = self.lines_on(line.topic)
        if line.topic == "budget":
            level = self.record["budget_cents"].searchsorted(int(line.value or 0))
            return line.value == own[0].value or bool(abs(level - self.need["budget"]) <= SAME_BUDGET)
        if line.relation == "dislikes":
            index = self.assortment.topics.index(line.topic)
            value = self.assortment.category.attributes[index].values.index(line.value)
            return bool(self.need["level"][index] and self.displeased_by(index, value)[self.need["ideal"][index]])
        wants = line.relation in ("prefers", "at_least")
        return any(each.value == line.value and (wants or each.relation == line.relation) for each in own)


def review(
    action: Profile,
    records: Records,
    earlier: tuple[Records, ...],
    assortment: Assortment,
    world: World,
    settings: Records,
) -> Review:
    """They answer for their usual self, as noisily as ever. `earlier` has their needs of earlier visits here."""
    usual = copy_records(records)
    entry_points.usual_self(usual, world.tables)
    as_told = copy_records(usual)
    for index in range(len(assortment.category.attributes)):
        as_told["need"]["ideal"][0, index] = entry_points.own_filter(usual, index, world.tables, settings)
    truly, seemingly = (_Self(each["need"][0], assortment, world) for each in (usual, as_told))
    once = [_Self(each[0], assortment, world) for each in (*earlier, records["need"])]
    unformed = members(records["dialogue"]["unformed"][0], assortment.topics)
    faults = [_fault(line, truly, once, world) for line in action.lines]
    edited = tuple(
        _edit(line, seemingly, can_tell=line.topic not in unformed, can_recognize=bool(earlier))
        for line in action.lines
    )
    # A line that they have no preference is a question in disguise.
    answers = sum(after != before or before.value is None for before, after in zip(action.lines, edited, strict=True))
    return Review(edited, answers, Counter([*filter(None, faults), *["profile_lines"] * len(faults)]))


def _edit(line: Line, shopper: _Self, *, can_tell: bool, can_recognize: bool) -> Line | None:
    """They cannot tell a preference that has not formed, and recognize it only if they have shopped here before."""
    if shopper.holds(line) and (can_tell or can_recognize):
        return line
    own, *more = shopper.lines_on(line.topic)
    is_one_of_a_list = more or line.relation in ("avoids", "likes")
    return own if can_tell and own.value is not None and not is_one_of_a_list else None


def _fault(line: Line, usual: _Self, once: list[_Self], world: World) -> str | None:
    if not usual.holds(line):
        return "overclaimed_lines" if any(each.holds(line) for each in once) else "wrong_lines"
    if _share_of_shoppers(line, usual) >= TRUE_OF_EVERYONE:
        return "generic_lines"
    return "narrow_lines" if line.required and _rules_out_the_best(line, usual, world) else None


def _share_of_shoppers(line: Line, usual: _Self) -> float:
    priors, assortment = usual.record["priors"], usual.assortment
    if line.topic == "budget":
        level = usual.record["budget_cents"].searchsorted(int(line.value or 0))
        return float(sum(share for each, share in enumerate(priors["budget"]) if abs(each - level) <= SAME_BUDGET))
    if line.topic == "brand":
        neutral = (1 - priors["avoided"] - priors["liked"]) ** len(assortment.brands)
        return float({"avoids": priors["avoided"], "likes": priors["liked"]}.get(line.relation, neutral))
    if line.topic in ("household", "ethics"):
        if line.value is not None:
            return float(priors["forbidden"][FLAGS.index(str(line.value))])
        flags = HOUSEHOLD_FLAGS if line.topic == "household" else ETHICS_FLAGS
        return float((1 - priors["forbidden"][[FLAGS.index(flag) for flag in flags]]).prod())
    if line.topic in usual.circumstances:
        number = usual.circumstances.index(line.topic)
        return float(priors["circumstance"][number, assortment.category.circumstances[number].values.index(line.value)])
    index = assortment.topics.index(line.topic)
    indifferent, ideals = priors["level"][index, 0], priors["ideal"][index]
    if line.value is None:
        return float(indifferent)
    value = assortment.category.attributes[index].values.index(line.value)
    missed = usual.displeased_by(index, value)
    return float((1 - indifferent) * (ideals[missed].sum() if line.relation == "dislikes" else ideals[value]))


def _rules_out_the_best(line: Line, usual: _Self, world: World) -> bool:
    """Whether the product that suits their usual self best would be filtered out, going by its listing."""
    best = world.catalog._product(usual.assortment.first + int(usual.need["best"]))
    if line.topic == "budget":
        return best.price_cents > int(line.value or 0)
    if line.relation == "likes":
        return best.brand != line.value
    if line.relation in ("avoids", "no_preference", "is"):
        return False
    if line.topic in best.stocked:
        return (line.value in best.stocked[line.topic]) == (line.relation == "dislikes")
    listed, attributes = best.attributes.get(line.topic), usual.assortment.category.attributes
    if line.relation == "dislikes":
        return bool(listed == line.value)
    attribute = attributes[usual.assortment.topics.index(line.topic)]
    better = attribute.values[attribute.values.index(line.value) :] if attribute.scale == "graded" else ()
    return listed not in (line.value, *better)
