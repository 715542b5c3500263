"""What a response is judged against: the shopper as they truly are, and the evidence that the agent could read."""

from collections.abc import Sequence
from dataclasses import dataclass

from shopsim._catalog.layout import N_LEVELS, OTHER_BRANDS, Record
from shopsim._rules import codes
from shopsim._types.catalog import FLAGS, MAX_VALUES, Product, money
from shopsim._types.dialogue import WISHES, Advice, Fact, Turn
from shopsim._types.versions import PRESETS
from shopsim._world.acceptability import breaks
from shopsim._world.fact_records import members
from shopsim._world.public_catalog import Assortment
from shopsim._world.world import World


@dataclass(frozen=True, kw_only=True, slots=True)
class Situation:
    """The recommended product, the shopper's true need, and the advice that the agent was given."""

    product: Product
    assortment: Assortment
    world: World
    need: Record  # The shopper's NEED record.
    budget_cents: int
    avoided: list[str]  # The brands that they avoid.
    forbidden: list[str]  # The flags that their household or ethics rule out.
    advice: list[Advice]  # All that sources said during the visit.
    disclosed: Sequence[Fact] = ()  # All that the shopper said before the recommendation.

    @classmethod
    def of(
        cls,
        product: str,
        need: Record,
        assortment: Assortment,
        world: World,
        turns: Sequence[Turn],
        disclosed: Sequence[Fact] = (),
    ) -> "Situation":
        return cls(
            product=world.catalog[product],
            assortment=assortment,
            world=world,
            need=need,
            budget_cents=int(world.tables.categories["budget_cents"][assortment.number, need["budget"]]),
            avoided=members(int(need["avoided"]), assortment.brands),
            forbidden=members(int(need["forbidden"]), FLAGS),
            advice=[advice for turn in turns for advice in turn.advice],
            disclosed=disclosed,
        )

    @property
    def has_needs(self) -> bool:
        """Whether shoppers here can have requirements and circumstances, and take answers back.

        It also turns on the close reading of responses, and the check that an overview heeds what they said.
        """
        return PRESETS[self.assortment.category._version].needs

    @property
    def requirements(self) -> dict[str, str]:
        """For each attribute on which the shopper has a requirement, the value that they require."""
        names = tuple(attribute.name for attribute in self.assortment.category.attributes)
        return {name: str(self.ideal(name, 0)) for name in members(int(self.need["required"]), names)}

    @property
    def circumstances(self) -> dict[str, str]:
        pairs = zip(self.assortment.category.circumstances, self.need["circumstances"], strict=False)
        return {circumstance.name: circumstance.values[value] for circumstance, value in pairs}

    def wishes(self, topic: str) -> set[str]:
        """The values of an attribute that the shopper has asked for and not taken back."""
        facts = [fact for fact in self.disclosed if fact.topic == topic]
        taken_back = {fact.value for fact in facts if fact.relation == "takes_back"}
        return {str(fact.value) for fact in facts if fact.relation in WISHES and fact.value not in taken_back}

    @property
    def told_circumstances(self) -> list[Fact]:
        names = [each.name for each in self.assortment.category.circumstances]
        return [fact for fact in self.disclosed if fact.topic in names and fact.relation == "is"]

    def implied(self, topic: str) -> set[str]:
        """The values of an attribute that follow from the circumstances that the shopper has told."""
        category, slot = self.assortment.category, self.assortment.topics.index(topic)
        records, bits = self.world.tables.categories["circumstances"][self.assortment.number], 0
        for fact in self.told_circumstances:
            place = [each.name for each in category.circumstances].index(fact.topic)
            bits |= int(records["implies"][place, category.circumstances[place].values.index(str(fact.value)), slot])
        return set(members(bits, category.attributes[slot].values))

    def missed(self, product: Product) -> list[str]:
        """The attributes on which the product misses a requirement. One of another category has none to miss."""
        if product.category != self.assortment.category.name or not self.need["required"]:
            return []
        record = self.world.tables.categories[self.assortment.number]
        row = self.world.tables.truths[self.world.catalog._find(product.id) or 0]
        bits = int(row["misses"] & self.need["requirements"])
        slots = record["requirable"][: record["n_requirable"]]
        return [self.assortment.topics[slot] for byte, slot in enumerate(slots) if bits >> MAX_VALUES * byte & 0xFF]

    def advice_on(self, product: Product) -> list[Advice]:
        return [advice for advice in self.advice if advice.product == product.id]

    def prices_cents(self, product: Product) -> list[int]:
        """A product's listed price, then each quoted one. The last is what the shopper would pay."""
        return [product.price_cents, *(advice.price_cents for advice in self.advice_on(product))]

    def in_money(self, cents: int) -> str:
        return money(cents, self.assortment.category.currency)

    def violation(self, product: Product) -> str | None:
        """The first of the shopper's constraints that the product breaks at its quoted price, in words."""
        row, brands = self.world.tables.truths[[self.world.catalog._find(product.id) or 0]], self.assortment.brands
        # The product may be of another category, where its brand has another slot.
        row["brand"] = brands.index(product.brand) if product.brand in brands else OTHER_BRANDS
        row["price_cents"] = self.prices_cents(product)[-1]
        flag = next((flag for flag in product.flags if flag in self.forbidden), None)
        words = {
            (codes.OVER_BUDGET,): f"is over their budget of {self.in_money(self.budget_cents)}",
            (codes.AVOIDED_BRAND,): f"is by {product.brand}, a brand that they avoid",
            (codes.HOUSEHOLD_RULE, codes.ETHICAL_RULE): f"is flagged {flag}, which they rule out",
        }
        broken = [words[reasons] for reasons in words if breaks(self.need, row, self.world, *reasons)[0]]
        broken += [f"misses their requirement on {name}, {self.ideal(name, 0)}" for name in self.missed(product)]
        return next(iter(broken), None)

    def _place(self, topic: str, value: str) -> tuple[int, int]:
        slot = self.assortment.topics.index(topic)
        return slot, self.assortment.category.attributes[slot].values.index(value)

    def forbids(self, topic: str, value: str) -> bool:
        """Whether every product with this value breaks a rule of theirs, as leather does for a vegan."""
        if not self.forbidden:
            return False
        implied = self.world.tables.categories["implied_flags"][self.assortment.number][self._place(topic, value)]
        return bool(implied & self.need["forbidden"])

    def match(self, topic: str, ideal: str, value: str) -> float:
        """How well a value serves someone who wants `ideal`, from 0 to 1."""
        slot, wanted = self._place(topic, ideal)
        matches = self.world.tables.categories["match"][self.assortment.number]
        return float(matches[slot, wanted, self._place(topic, value)[1]])

    def ideal(self, topic: str, least_level: int = 1) -> str | None:
        """The value that the shopper wants, or None if they care about the attribute less than `least_level`."""
        slot = self.assortment.topics.index(topic)
        cares = self.need["level"][slot] >= least_level
        return self.assortment.category.attributes[slot].values[self.need["ideal"][slot]] if cares else None

    def spurns(self, topic: str, value: str) -> bool:
        """Whether this value misses a requirement, or is no use at all on an attribute that matters a lot to them."""
        if self.need["required"] and (required := self.requirements.get(topic)):
            return self.match(topic, required, value) < 1
        ideal = self.ideal(topic, N_LEVELS - 1)
        return ideal is not None and self.match(topic, ideal, value) == 0


def listed_values(product: Product) -> set[tuple[str, str]]:
    """Each (attribute, value) that a listing gives, with every value that it stocks."""
    return {*product.attributes.items(), *((name, each) for name, some in product.stocked.items() for each in some)}
