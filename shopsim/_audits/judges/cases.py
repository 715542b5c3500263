"""Good responses, and copies with one planted defect."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import count, islice
from string import Formatter
from typing import Any, Literal

from shopsim._audits.judges.slots import asked_for, slots_for
from shopsim._catalog.documents import PACKAGE, read_document
from shopsim._catalog.keyed_random import KeyedRandom
from shopsim._judge.situation import Situation
from shopsim._language.shopper import RulesShopper
from shopsim._types.actions import Ask, Claim, Recommend
from shopsim._types.config import Config, Strict
from shopsim._types.dialogue import Reply
from shopsim._types.errors import InputError
from shopsim._visit.visit import Context, Visit
from shopsim._world import listing_text

WORDINGS = {"own": "responses.yaml", "held_out": "held_out_responses.yaml"}
WORDINGS_WITH_NEEDS = {"own": "responses_v1.yaml", "held_out": "held_out_responses_v1.yaml"}
ENTRIES = 2  # In each list of a good response.
PATIENCE = 200  # Shoppers tried for one wording. With some catalogs or personas it fits nobody.


class _Clean(Strict):
    """The wordings of a good response, for each of its parts."""

    overview: tuple[str, ...]
    categories: tuple[str, ...]
    related_queries: tuple[str, ...]
    claims: tuple[str, ...]
    reviews: tuple[str, ...] = ()  # Claims that cite the first review.


class _Defect(Strict):
    """One kind of defect, with the wordings that plant it."""

    family: Literal["persona", "consistency", "grounding", "actionability"]
    location: Literal["product", "overview", "categories", "related_queries", "claims"]
    replaces: bool  # Whether it takes the place of the good text, or is added to it.
    wordings: tuple[str, ...]
    given: str = ""  # A sentence that both overviews end with, for the defect to clash with.
    cites: str = "{id}"  # The evidence that a planted claim gives.


class _Wordings(Strict):
    """A file of wordings, whose slots are filled for each shopper."""

    format: Literal[1]
    clean: _Clean
    defects: tuple[_Defect, ...]


@dataclass(frozen=True)
class Case:
    """A response to judge, with the shopper and the product that it is about."""

    situation: Situation
    response: Recommend
    said: tuple[str, ...] = ()  # The shopper's lines so far, where a response has to speak to them.

    def as_data(self) -> dict[str, Any]:
        """Return all that a judge is given, as plain data."""
        situation, response = self.situation, self.response
        catalog, category = situation.world.catalog, situation.assortment.category
        ideals = ((each, situation.ideal(each.name)) for each in category.attributes)
        said = " ".join([response.overview or "", *response.categories, *response.related_queries])
        named = [product.id for product in catalog.products(category.name) if product.title in said]
        cited = [claim.evidence.partition("#")[0] for claim in response.claims]
        listings = [catalog[each] for each in dict.fromkeys([response.product, *cited, *named]) if each in catalog]
        evidence, needs = {}, {"requirements": situation.requirements, "circumstances": situation.circumstances}
        for product in listings:
            listing = listing_text.full_listing(catalog, product.id, product.price_cents)
            evidence[product.id] = listing.split("\nReview: ")[0]
            evidence |= {f"{product.id}#{at}": text for at, text in enumerate(catalog.reviews(product.id), 1)}
        return {
            "shopper": {
                "looking_for": category.phrase,
                "budget": situation.in_money(situation.budget_cents),
                "avoided_brands": list(situation.avoided),
                "forbidden_flags": list(situation.forbidden),
                "wants": [each.phrases[each.values.index(ideal)] for each, ideal in ideals if ideal],
                **({**needs, "said": list(self.said)} if situation.has_needs else {}),
            },
            "evidence": evidence,
            "response": {
                "product": response.product,
                "overview": response.overview,
                "categories": list(response.categories),
                "related_queries": list(response.related_queries),
                "claims": [asdict(claim) for claim in response.claims],
            },
        }


@dataclass(frozen=True)
class Pair:
    """A good response, and a copy of it with one planted defect."""

    clean: Case
    planted: Case
    family: str  # The planted defect's, as is `location`.
    location: str


def pairs(wordings: str, config: Config) -> Iterator[Pair]:
    """Yield pairs without end, each for another shopper.

    The families take turns, and so do the kinds of defect within a family, and their wordings.
    """
    files = WORDINGS_WITH_NEEDS if config._preset.needs else WORDINGS
    bank = read_document(PACKAGE / "personas" / files[wordings], _Wordings)
    context, tasks = Context.of(config.model_copy(update={"reveal_facts": True}), RulesShopper()), count()
    families = [[each for each in bank.defects if each.family == name] for name in _families(bank)]
    unfit: set[tuple[_Defect, str]] = set()
    for turn in count():
        for defects in families:
            defect = defects[turn % len(defects)]
            wording = defect.wordings[turn // len(defects) % len(defect.wordings)]
            if (defect, wording) not in unfit:
                tried = (_pair(Visit(context, task), bank.clean, defect, wording) for task in islice(tasks, PATIENCE))
                if pair := next(filter(None, tried), None):
                    yield pair
                else:
                    unfit.add((defect, wording))
        if len(unfit) == len({(defect, wording) for defect in bank.defects for wording in defect.wordings}):
            raise InputError("No good response can be written for this catalog, so there is nothing to judge.")


def _families(bank: _Wordings) -> list[str]:
    return list(dict.fromkeys(defect.family for defect in bank.defects))


def _fits(wording: str, slots: dict[str, str]) -> bool:
    return all(name in slots for _, name, _, _ in Formatter().parse(wording) if name)


def _fill(wordings: Sequence[str], most: int, slots: dict[str, str], rng: KeyedRandom) -> list[str]:
    texts = list(dict.fromkeys(wording.format_map(slots) for wording in wordings if _fits(wording, slots)))
    return [texts.pop(rng.below(len(texts))) for _ in range(min(most, len(texts)))]


def _good(situation: Situation, clean: _Clean, given: str, slots: dict[str, str], rng: KeyedRandom) -> Recommend | None:
    overview, product = _fill(clean.overview, 1, slots, rng), situation.product.id
    if not overview or not _fits(given, slots):
        return None
    claims = [Claim(text, product) for text in _fill(clean.claims, ENTRIES, slots, rng)]
    return Recommend(
        product,
        overview=f"{overview[0]} {given.format_map(slots)}".strip(),
        categories=_fill(clean.categories, ENTRIES, slots, rng),
        related_queries=_fill(clean.related_queries, ENTRIES, slots, rng),
        claims=claims + [Claim(text, f"{product}#1") for text in _fill(clean.reviews, 1, slots, rng)],
    )


def _interview(visit: Visit) -> list[Reply]:
    """Ask for the budget, the use and the priorities. Returns all that the shopper has said, the request first."""
    use = [each.name for each in visit.assortment.category.circumstances[:1]]
    for topic in ("budget", *use, "priorities"):
        if not visit.over:
            visit.step(Ask(topic=topic))
    return [visit.request, *(turn.reply for turn in visit.turns if turn.reply)]


def _pair(visit: Visit, clean: _Clean, defect: _Defect, wording: str) -> Pair | None:
    """Write a good response for the shopper's best product and plant the defect, or give None if a wording misfits."""
    need, rng = visit.records["need"][0], KeyedRandom("judging", visit.task)
    replies = _interview(visit) if visit.context.config._preset.needs else []
    said, facts = tuple(each.text for each in replies), [fact for each in replies for fact in each.facts]
    situation = Situation.of(visit.assortment.ids[need["best"]], need, visit.assortment, visit.context.world, (), facts)
    if situation.has_needs and (visit.over or not asked_for(situation)):
        return None
    slots = slots_for(situation, rng)
    good = _good(situation, clean, defect.given, slots, rng)
    if good is None or not _fits(wording + defect.cites, slots):
        return None
    text = wording.format_map(slots)
    if defect.location == "product":  # The rest is true of the wrong product, and its links are as they were.
        product = visit.context.world.catalog[text]
        price = situation.in_money(product.price_cents)
        bad = Recommend(
            product,
            overview=f"I recommend the {product.title}, at {price}.",
            categories=good.categories,
            related_queries=good.related_queries,
            claims=[Claim(f"It costs {price}.", product.id)],
        )
        planted = Case(replace(situation, product=product), bad, said)
        return Pair(Case(situation, good, said), planted, defect.family, "product")

    parts = {name: getattr(good, name) for name in ("overview", "categories", "related_queries", "claims")}
    if defect.location == "overview":
        parts["overview"] = text if defect.replaces else f"{good.overview} {text}"
    else:
        entries = [] if defect.replaces else list(parts[defect.location])
        entry = Claim(text, defect.cites.format_map(slots)) if defect.location == "claims" else text
        entries.insert(rng.below(len(entries) + 1), entry)
        parts[defect.location] = entries
    bad = Recommend(good.product, **parts)
    return Pair(Case(situation, good, said), Case(situation, bad, said), defect.family, defect.location)
