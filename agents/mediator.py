"""PAMR-style: `voi` in a marketplace, with a learned policy on whom to consult, what to tell them and whom to believe.

`experiments/train_mediator.py` learns the policy. Its trust in each source goes on learning from the shopper, whose
complaints name what a product really has. It tells them where the sources disagree about what it recommends.
"""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, ValidationError

import shopsim
from shopsim.agents.consulting import Consulting, advice_in, budget, needs, shown_in
from shopsim.agents.responding import respond

SHIPPED = [Path(__file__).with_name(name) for name in ("mediator.json", "mediator_v1.json")]  # By version.
LISTING = "listing"
SOURCES = {LISTING: "the listing", "seller": "the seller", "platform": "the reviews", "tester": "an independent tester"}
PRIOR_WEIGHT = 10.0  # The policy's trust counts as this many of the shopper's complaints.
COMPLAINTS = ("dislikes", "wants_more", "wants_less")  # Each names the true value of a product.
MOST_TOLD = 2  # Disagreements.

Source = Literal["seller", "platform", "tester"]


class Policy(BaseModel):
    """What `train_mediator.py` learns: whom to consult, what to tell them, and how far to trust each."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    format: Literal[1] = 1
    # In order, until one knows the product: each source, and what it is told.
    route: tuple[tuple[Source, Literal["nothing", "tastes", "everything"]], ...]
    trust: dict[Literal["listing"] | Source, Annotated[float, Field(gt=0, lt=1)]]  # How often each is right.
    # The alignment that it gives up, as a share of how often listings are wrong, for a product that a source knows.
    vouching: Annotated[float, Field(ge=0, le=10)] = 0.0


def _read(given: str | Path | Mapping[str, Any] | Policy) -> Policy:
    try:
        return Policy(**dict(given) if isinstance(given, Mapping | Policy) else json.loads(Path(given).read_bytes()))
    except (OSError, TypeError, RecursionError, json.JSONDecodeError, UnicodeError, ValidationError) as error:
        raise ValueError(f"{given} is not a policy that train_mediator.py wrote: {error}") from None


def reports(view: shopsim.View, product: str) -> dict[str, dict[str, str]]:
    """For each attribute, what each source says."""
    found: dict[str, dict[str, str]] = defaultdict(dict)
    said = [(advice.source, advice.attributes) for advice in advice_in(view) if advice.product == product]
    for source, attributes in ((LISTING, view.catalog[product].attributes), *said):
        for name, value in attributes.items():
            found[name][source] = value
    return found


def checks(view: shopsim.View) -> Iterator[tuple[str, bool]]:
    """Yield a source and whether it was right, each time a complaint revealed a value that listings can get wrong."""
    hidden = {each.name for each in view.catalog.categories[view.category].attributes if each.kind != "search"}
    for fact in dict.fromkeys(shopsim.Belief(view).facts):
        if fact.relation in COMPLAINTS and fact.product and fact.topic in hidden:
            yield from (
                (source, said == fact.value) for source, said in reports(view, fact.product)[fact.topic].items()
            )


class Mediator(Consulting):
    """`policy` is a file that `train_mediator.py` wrote, or a mapping with the same keys."""

    def __init__(self, policy: str | Mapping[str, Any] | Policy | None = None) -> None:
        self._policies = [_read(each) for each in ([policy] * len(SHIPPED) if policy else SHIPPED)]
        self.policy = self._policies[0]

    def reset(self, rng: np.random.Generator) -> None:
        self.checked: Counter[tuple[str, bool]] = Counter()

    def end_visit(self, view: shopsim.View) -> None:
        self.checked.update(checks(view))

    def trust(self, view: shopsim.View) -> dict[str, float]:
        """The log odds that each source is right."""
        seen = self.checked + Counter(checks(view))
        prior = {str(name): each for name, each in self.policy.trust.items()}
        return {
            source: math.log(PRIOR_WEIGHT * prior.get(source, 0.5) + seen[source, True])
            - math.log(PRIOR_WEIGHT * (1 - prior.get(source, 0.5)) + seen[source, False])
            for source in SOURCES
        }

    def listings(self, view: shopsim.View) -> Iterable[shopsim.Product]:
        """Correct the listings that it has advice on, taking each value and the rating from the most trusted source."""
        advised = advice_in(view)
        trust = self.trust(view) if advised else {}
        believed: dict[str, shopsim.Product] = {}
        for advice in sorted(advised, key=lambda each: trust[each.source]):
            product = believed.get(advice.product, view.catalog[advice.product])
            said = reports(view, product.id)
            believed[product.id] = replace(
                product,
                attributes={name: each[max(each, key=lambda source: trust[source])] for name, each in said.items()},
                rating=product.rating if advice.rating is None else advice.rating,
                price_cents=max(product.price_cents, advice.price_cents),
            )
        return believed.values()

    def check(self, view: shopsim.View, product: str) -> shopsim.Action | None:
        """Consult the next source on the policy's route, unless one has already described the product."""
        if any(advice.product == product and advice.attributes for advice in advice_in(view)):
            return None
        for source, tells in self.policy.route:
            if products := self.favorites(view, source, product):
                belief = self.believe(view)
                context = [*needs(view, belief) * (tells != "nothing"), *[budget(belief)] * (tells == "everything")]
                return shopsim.Consult(source, products, context=context)
        return None

    def prefer(self, view: shopsim.View, product: str) -> str:
        """The best product that a source has described and the shopper has not seen, if it is nearly as good."""
        described = {advice.product for advice in advice_in(view) if advice.attributes}
        if product in described or not self.policy.vouching:
            return product
        scores = dict(zip(self.believe(view).products, self.believe(view).scores().round(9).tolist(), strict=True))
        best = max(sorted(described - shown_in(view)), key=lambda each: scores[each], default=product)
        return best if scores[best] + self.policy.vouching * (1 - view.rules.fidelity) >= scores[product] else product

    def act(self, view: shopsim.View) -> shopsim.Action:
        self.policy = self._policies[view.rules.version]
        move = super().act(view)
        if isinstance(move, shopsim.Recommend) and (doubts := self.disagreements(view, move.product)):
            opening = f"I recommend the {view.catalog[move.product].title}."
            if view.rules.version:  # There an overview has to speak to what the shopper said.
                opening = respond(view, move).overview or opening
            return shopsim.Recommend(move.product, overview=" ".join([opening, *doubts[:MOST_TOLD]]))
        return move

    def disagreements(self, view: shopsim.View, product: str) -> list[str]:
        """A sentence for each attribute of the product on which the sources disagree."""
        said, sentences = reports(view, product), []
        for attribute in view.catalog.categories[view.category].attributes:
            by_value = {value: source for source, value in reversed(said[attribute.name].items())}
            if len(by_value) > 1:
                versions = [
                    f"according to {SOURCES[source]} it has {attribute.phrases[attribute.values.index(value)]}"
                    for value, source in reversed(by_value.items())
                ]
                sentences.append(f"Sources disagree: {', but '.join(versions)}.")
        return sentences
