"""The form that a person is offered at each turn, and the facts that each of its options discloses."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from shopsim._study.labels import NOTHING, OCCASIONS, RULES, VERDICTS, capitalized, label_of
from shopsim._types.catalog import ETHICS_FLAGS, HOUSEHOLD_FLAGS, Attribute, Circumstance, Product
from shopsim._types.dialogue import Fact
from shopsim._world.public_catalog import Assortment, Catalog

# The options of a question in the style `force`, and what each changes in the wish chosen just before it.
FORCES: dict[str, dict[str, Any]] = {
    "It would be nice": {"strength": "mild"},
    "I'd really like it": {"strength": "strong"},
    "It has to be that": {"relation": "requires"},
}


class Option(NamedTuple):
    """One choice that a question offers."""

    label: str
    facts: tuple[Fact, ...] = ()  # What choosing it discloses.


class Question(NamedTuple):
    """One field of the form that a person fills in."""

    topic: str
    label: str
    style: str  # one, many, menu, amount or force.
    options: tuple[Option, ...] = ()
    product: str | None = None  # The id of the product that it is about, if any.
    is_required: bool = True  # Whether it must be answered by someone who types nothing.
    none: str | None = None  # The label of a last box, which says that nothing on the topic applies.

    def as_data(self) -> dict[str, Any]:
        return self._asdict() | {"options": [option.label for option in self.options]}


def _option(label: str, topic: str, relation: str, value: Any = None, product: str | None = None) -> Option:
    return Option(capitalized(label), (Fact(topic=topic, relation=relation, value=value, product=product),))


def verdict_on(product: Product) -> Question:
    options = tuple(_option(label, "verdict", "is", name, product.id) for name, label in VERDICTS.items())
    return Question("verdict", "What do you think of it?", "one", options, product.id)


class Forms:
    """Makes the questions of one category. Stored answers name options by place, so their order must stay."""

    def __init__(self, assortment: Assortment, catalog: Catalog, *, has_needs: bool) -> None:
        """With `has_needs`, the forms also take requirements, and how strong a wish is."""
        self._brands, self._category, self._has_needs = assortment.brands, assortment.category, has_needs
        record = catalog._category_records[assortment.number]
        self._requirable = [self._category.attributes[at] for at in record["requirable"][: record["n_requirable"]]]
        circumstances = zip(self._category.circumstances, record["circumstances"]["of_household"], strict=False)
        self._of_household = [each for each, is_so in list(circumstances)[1:] if is_so]

    def about(self, topics: Iterable[str], *, knows_occasion: bool) -> list[Question]:
        """The questions on some topics. Whoever tells a circumstance can also say that it is a gift."""
        topics, circumstances = list(topics), {each.name for each in self._category.circumstances}
        questions = [question for topic in topics for question in self._about(topic)]
        if "household" in topics:  # The simulated shopper's answer tells who lives there too.
            unasked = (each for each in self._of_household if each.name not in topics)
            questions += [self._circumstance(each)._replace(is_required=False) for each in unasked]
        if not knows_occasion and "occasion" not in topics and any(each.topic in circumstances for each in questions):
            gift = _option(OCCASIONS["gift"], "occasion", "is", "gift")
            questions.append(Question("occasion", "Tick this if it is for someone else", "many", (gift,), None, False))
        return questions

    def after_guide(self) -> list[Question]:
        credence = [each for each in self._category.attributes if each.kind == "credence"]
        return self._one_wish("guide", "Of all that, what matters most to you?", credence)

    def complaint_on(self, product: Product) -> Question:
        """Make a menu of what could bother a person about a product, which is given with its true values."""
        id_, category = product.id, self._category
        options = [_option("It costs more than my budget", "budget", "below", product.price_cents, id_)]
        if product.brand in self._brands:
            options.append(_option(f"I avoid {product.brand}", "brand", "avoids", product.brand, id_))
        for flag in product.flags:
            topic = "household" if flag in HOUSEHOLD_FLAGS else "ethics"
            options.append(_option(f"It {category.flags[flag]}", topic, "avoids", flag, id_))
        for attribute in category.attributes:
            if attribute.name not in category.essentials and (value := product.attributes.get(attribute.name)):
                options.append(_option(f"{attribute.label}: {value}", attribute.name, "dislikes", value, id_))
        for attribute in self._requirable:
            for value in _lacking(product, attribute):
                fact = Fact(topic=attribute.name, relation="requires", value=value, product=id_)
                options.append(Option(label_of(fact, category), (fact,)))
        return Question("complaint", "What bothers you most, if anything?", "menu", tuple(options), id_, False)

    def _about(self, topic: str) -> list[Question]:
        category = self._category
        if topic == "budget":
            return [Question(topic, f"At most, in {category.currency.strip()}", "amount")]
        if topic == "priorities":
            return self._one_wish(topic, "One thing that matters, which you have not said yet", category.attributes)
        if topic == "occasion":
            options = tuple(_option(label, topic, "is", name) for name, label in OCCASIONS.items())
            return [Question(topic, "The occasion", "one", options)]
        if topic == "brand":
            avoided, liked = (
                tuple(_option(brand, topic, relation, brand) for brand in self._brands)
                for relation in ("avoids", "likes")
            )
            return [
                Question(topic, "Brands that I avoid, if any", "many", avoided, is_required=False),
                Question(topic, "Brands that I like, if any", "many", liked, is_required=False, none=NOTHING[topic]),
            ]
        if topic in ("household", "ethics"):
            flags = HOUSEHOLD_FLAGS if topic == "household" else ETHICS_FLAGS
            offered = [flag for flag in flags if self._has_needs or flag in category.flags]
            options = tuple(_option(RULES[flag], topic, "avoids", flag) for flag in offered)
            return [Question(topic, "Any that apply", "many", options, is_required=False, none=NOTHING[topic])]
        for circumstance in category.circumstances:
            if circumstance.name == topic:
                return [self._circumstance(circumstance)]
        attribute = category.attributes[category.topics.index(topic)]
        neither = (_option("No preference", topic, "no_preference"), _option("Not sure", topic, "unsure"))
        question = Question(topic, capitalized(attribute.label), "one", (*self._wishes(attribute), *neither))
        return [question] if topic in category.essentials else self._with_force(question)

    def _circumstance(self, circumstance: Circumstance) -> Question:
        options = tuple(_option(value, circumstance.name, "is", value) for value in circumstance.values)
        return Question(circumstance.name, capitalized(circumstance.label), "one", options)

    def _wishes(self, attribute: Attribute) -> list[Option]:
        name, is_graded = attribute.name, attribute.scale == "graded"
        relation = "requires" if name in self._category.essentials else "at_least" if is_graded else "prefers"
        if is_graded:
            return [_option(f"{value} or better", name, relation, value) for value in attribute.values[1:]]
        return [_option(value, name, relation, value) for value in attribute.values]

    def _one_wish(self, topic: str, label: str, attributes: Iterable[Attribute]) -> list[Question]:
        """Make a menu of every preference on these attributes, for the topics `priorities` and `guide`."""
        options = [
            Option(
                f"{capitalized(each.label)}: {wish.label}",
                (Fact(topic=topic, relation="is", value=each.name), *wish.facts),
            )
            for each in attributes
            for wish in self._wishes(each)
        ]
        nothing = _option(NOTHING[topic], topic, "no_preference")
        return self._with_force(Question(topic, label, "menu", (nothing, *options)))

    def _with_force(self, wish: Question) -> list[Question]:
        label, options = "If you chose one, how much does it matter?", tuple(map(Option, FORCES))
        return [wish, Question(wish.topic, label, "force", options, is_required=False)] if self._has_needs else [wish]


def _lacking(product: Product, attribute: Attribute) -> list[str]:
    """The values of an attribute that someone could require and not get from this product."""
    offered = product.stocked.get(attribute.name) or (product.attributes[attribute.name],)
    if attribute.scale == "graded":
        return list(attribute.values[max(map(attribute.values.index, offered)) + 1 :])
    return [value for value in attribute.values if value not in offered]
