"""What a person can answer at each turn, and the facts that their answer comes to."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, Field

from shopsim._types.catalog import ETHICS_FLAGS, HOUSEHOLD_FLAGS, Attribute, Product
from shopsim._types.config import Strict
from shopsim._types.dialogue import Fact
from shopsim._types.errors import InputError
from shopsim._world.public_catalog import Assortment

MAX_WORDS_LENGTH = 1_000
Words = Annotated[str, Field(max_length=MAX_WORDS_LENGTH), AfterValidator(lambda text: text.replace("\0", "").strip())]
RULES = {
    "small_parts": "No small parts: there is a toddler at home",
    "pet_hazard": "Nothing that could harm a pet",
    "animal_derived": "Nothing made from animals",
    "unaudited_labor": "Nothing from a factory with no labor audit",
    "non_recyclable": "Nothing that cannot be recycled",
}
OCCASIONS = {"own_use": "It is for me", "gift": "It is a gift", "replacement": "It replaces an old one"}
_VERDICTS = {"great": "Great", "fair": "Fair", "poor": "Poor", "unacceptable": "Out of the question"}


class Answer(Strict):
    """What the page sends for one turn."""

    seconds: Annotated[float, Field(ge=0, le=1e7)]  # How long the person took.
    words: Words = ""  # What they typed.
    choices: tuple[tuple[int, ...], ...] = ()  # For each question, the places of the options chosen.
    amount: Annotated[float, Field(gt=0, le=1e12)] | None = None  # Their budget, in whole units of the currency.
    leave: bool = False  # Whether they left the shop instead.


class Option(NamedTuple):
    """One choice that a question offers."""

    label: str
    facts: tuple[Fact, ...]  # What choosing it discloses.


class Question(NamedTuple):
    """One field of the form that a person fills in."""

    topic: str
    label: str
    style: str  # one, many, menu or amount.
    options: tuple[Option, ...] = ()
    product: str | None = None  # The id of the product that it is about, if any.
    is_required: bool = True

    def as_data(self) -> dict[str, Any]:
        return self._asdict() | {"options": [option.label for option in self.options]}


def _option(label: str, topic: str, relation: str, value: Any = None, product: str | None = None) -> Option:
    return Option(label[0].upper() + label[1:], (Fact(topic=topic, relation=relation, value=value, product=product),))


def _wishes(attribute: Attribute) -> list[Option]:
    if attribute.scale == "graded":
        return [_option(f"{value} or better", attribute.name, "at_least", value) for value in attribute.values[1:]]
    return [_option(value, attribute.name, "prefers", value) for value in attribute.values]


def one_wish(topic: str, label: str, attributes: Iterable[Attribute]) -> Question:
    """Make a menu of every preference on these attributes, for the topics `priorities` and `guide`."""
    options = [
        Option(
            f"{each.label[0].upper()}{each.label[1:]}: {wish.label}",
            (Fact(topic=topic, relation="is", value=each.name), *wish.facts),
        )
        for each in attributes
        for wish in _wishes(each)
    ]
    return Question(topic, label, "menu", (_option("Nothing in particular", topic, "no_preference"), *options))


def about(topic: str, assortment: Assortment) -> list[Question]:
    category = assortment.category
    if topic == "budget":
        return [Question(topic, f"At most, in {category.currency.strip()}", "amount")]
    if topic == "priorities":
        return [one_wish(topic, "One thing that matters, which you have not said yet", category.attributes)]
    if topic == "occasion":
        options = tuple(_option(label, topic, "is", name) for name, label in OCCASIONS.items())
        return [Question(topic, "The occasion", "one", options)]
    if topic == "brand":
        questions = []
        for relation, label in (("avoids", "Brands that I avoid, if any"), ("likes", "Brands that I like, if any")):
            options = tuple(_option(brand, topic, relation, brand) for brand in assortment.brands)
            questions.append(Question(topic, label, "many", options, is_required=False))
        return questions
    if topic in ("household", "ethics"):
        flags = [flag for flag in (HOUSEHOLD_FLAGS if topic == "household" else ETHICS_FLAGS) if flag in category.flags]
        options = tuple(_option(RULES[flag], topic, "avoids", flag) for flag in flags)
        return [Question(topic, "Any that apply", "many", options, is_required=False)]
    attribute = category.attributes[assortment.topics.index(topic)]
    neither = (_option("No preference", topic, "no_preference"), _option("Not sure", topic, "unsure"))
    return [Question(topic, attribute.label[0].upper() + attribute.label[1:], "one", (*_wishes(attribute), *neither))]


def verdict_on(product: Product) -> Question:
    options = tuple(_option(label, "verdict", "is", name, product.id) for name, label in _VERDICTS.items())
    return Question("verdict", "What do you think of it?", "one", options, product.id)


def complaint_on(product: Product, assortment: Assortment) -> Question:
    """Make a menu of what could bother a person about a product, which is given with its true values."""
    id_, category = product.id, assortment.category
    options = [_option("It costs more than my budget", "budget", "below", product.price_cents, id_)]
    if product.brand in assortment.brands:
        options.append(_option(f"I avoid {product.brand}", "brand", "avoids", product.brand, id_))
    for flag in product.flags:
        topic = "household" if flag in HOUSEHOLD_FLAGS else "ethics"
        options.append(_option(f"It {category.flags[flag]}", topic, "avoids", flag, id_))
    for attribute in category.attributes:
        value = product.attributes[attribute.name]
        options.append(_option(f"{attribute.label}: {value}", attribute.name, "dislikes", value, id_))
    return Question("complaint", "What bothers you most, if anything?", "menu", tuple(options), id_, False)


def facts_of(answer: Answer, questions: Sequence[Question], from_words: Sequence[Fact]) -> tuple[Fact, ...]:
    """Return the facts that an answer discloses. Those read from its words count only where nothing was chosen."""
    if answer.choices and len(answer.choices) != len(questions):
        raise InputError("The answer does not fit the questions. Reload the page.")
    facts: list[Fact] = []
    for question, places in zip(questions, answer.choices or [()] * len(questions), strict=True):
        if not set(places) <= set(range(len(question.options))) or (len(places) > 1 and question.style != "many"):
            raise InputError("The answer does not fit the questions. Reload the page.")
        if question.style == "amount" and answer.amount:
            facts.append(Fact(topic="budget", relation="at_most", value=round(100 * answer.amount)))
        elif question.is_required and not places and (not answer.words or question.topic == "verdict"):
            raise InputError(
                "Please answer each question" + (", or use your own words." if not question.product else ".")
            )
        facts += [fact for place in sorted(set(places)) for fact in question.options[place].facts]
    covered = {fact.topic for fact in facts}
    facts += [fact for fact in from_words if fact.topic not in covered]
    open_lists = (
        each.topic for each in questions if each.style == "many" and all(f.topic != each.topic for f in facts)
    )
    return (*facts, *(Fact(topic=topic, relation="no_preference") for topic in dict.fromkeys(list(open_lists))))
