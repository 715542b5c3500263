"""The offline judge of responses. `docs/responses.md` states its rules and their limits."""

from collections.abc import Sequence

from shopsim._catalog.layout import Record
from shopsim._judge import actionability, consistency, grounding, heeding, persona, stances
from shopsim._judge.passages import passages
from shopsim._judge.situation import Situation
from shopsim._types.actions import Recommend
from shopsim._types.dialogue import Fact, Turn
from shopsim._world.public_catalog import Assortment
from shopsim._world.world import World

# A passage has at most one defect, of the first family here that finds one, so that one slip is charged once.
_FAMILIES = {
    "persona": persona.faults,
    "consistency": consistency.faults,
    "grounding": grounding.faults,
    "actionability": actionability.faults,
}


def defects_of(
    response: Recommend,
    need: Record,
    assortment: Assortment,
    world: World,
    turns: Sequence[Turn],
    disclosed: Sequence[Fact] = (),
) -> list[dict[str, str]]:
    """Find the defects of a response in a visit. Each has its `family`, its `location` and the `evidence`."""
    return judge(response, Situation.of(response.product, need, assortment, world, turns, disclosed))


def judge(response: Recommend, situation: Situation) -> list[dict[str, str]]:
    """Find the defects of the recommended product, of each passage, and of the overview as a whole."""
    assortment = situation.assortment
    if situation.product.category != assortment.category.name:  # The rest is in words that this category cannot read.
        return [_defect("consistency", "product", situation.product.title, f"is not {assortment.category.phrase}")]
    everything, found = passages(response, situation), []
    if situation.has_needs:
        for passage in everything:
            stances.reread(passage, situation)
    if violation := situation.violation(situation.product):
        found.append(_defect("persona", "product", situation.product.title, violation))
    for passage in everything:
        for family, faults in _FAMILIES.items():
            if fault := next(faults(passage, everything, situation), None):
                found.append(_defect(family, passage.location, passage.text, fault))
                break
    if any(each["location"] == "overview" for each in found):
        return found
    if lack := actionability.emptiness(everything, situation):
        found.append(_defect("actionability", "overview", response.overview or "", lack))
    elif situation.has_needs and (neglect := heeding.neglect(everything, situation)):
        found.append(_defect("persona", "overview", response.overview or "", neglect))
    return found


def _defect(family: str, location: str, text: str, fault: str) -> dict[str, str]:
    quoted = f'"{text.strip()}"' if text.strip() else "An empty text"
    return {"family": family, "location": location, "evidence": " ".join(f"{quoted} {fault}.".split())}
