"""A shopper who is played by a model that holds the whole role card, and decides what to say.

The rules still decide what the need is, what a question costs and when patience runs out. The facts of a reply are
read from its words, and whatever is told unasked costs what volunteering does.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from shopsim._catalog.layout import Record
from shopsim._language.reading.replies import read_reply
from shopsim._types.catalog import ETHICS_FLAGS, FLAGS, HOUSEHOLD_FLAGS, FrozenDict, Product
from shopsim._types.dialogue import OCCASIONS, Fact, Reply, Role, RolePlay, Speech
from shopsim._world.fact_records import about_a_minor_brand, members
from shopsim._world.public_catalog import Assortment
from shopsim._world.world import World

PLAYED_KINDS = ("request", "answer", "reaction", "guide", "puzzled")  # Refusing and leaving are the rules' to decide.
_FREE = ("verdict", "priorities", "guide")  # These only lead to something, or come with the look.


def role_card(visit: Record, assortment: Assortment, world: World) -> Iterator[Fact]:
    """All that the shopper knows of their need, as the facts that they would truthfully tell."""
    need, category = visit["need"], assortment.category
    yield Fact(topic="occasion", relation="is", value=OCCASIONS[need["occasion"]])
    for circumstance, value in zip(category.circumstances, need["circumstances"], strict=False):
        yield Fact(topic=circumstance.name, relation="is", value=circumstance.values[value])
    budget_cents = int(world.tables.categories["budget_cents"][assortment.number, need["budget"]])
    yield Fact(topic="budget", relation="at_most", value=budget_cents)
    forbidden = members(need["forbidden"], FLAGS)
    for topic, avoided, liked in (
        ("brand", members(need["avoided"], assortment.brands), members(need["liked"], assortment.brands)),
        ("household", [flag for flag in forbidden if flag in HOUSEHOLD_FLAGS], []),
        ("ethics", [flag for flag in forbidden if flag in ETHICS_FLAGS], []),
    ):
        yield from (Fact(topic=topic, relation="avoids", value=each) for each in avoided)
        yield from (Fact(topic=topic, relation="likes", value=each) for each in liked)
        yield from [] if avoided or liked else [Fact(topic=topic, relation="no_preference")]
    for index, attribute in sorted(enumerate(category.attributes), key=lambda pair: -need["weight"][pair[0]]):
        wish = Fact(topic=attribute.name, relation="requires", value=attribute.values[need["ideal"][index]])
        if not need["level"][index] or visit["dialogue"]["unformed"] >> index & 1:
            yield Fact(topic=attribute.name, relation="unsure" if need["level"][index] else "no_preference")
        elif need["required"] >> index & 1:
            yield wish
        else:
            relation = "at_least" if attribute.scale == "graded" else "prefers"
            yield replace(wish, relation=relation, strength="strong" if need["level"][index] > 1 else "mild")


def as_seen(product: Product, world: World) -> Product:
    """The product with its true values in place of the listed ones."""
    category = world.catalog.categories[product.category]
    values = zip(category.attributes, world.tables.truths["values"][world.catalog._find(product.id)], strict=False)
    true = {each.name: each.values[value] for each, value in values if value < len(each.values)}
    return replace(product, attributes=FrozenDict((k, v) for k, v in true.items() if k not in category.stocked))


def play_role(
    player: Callable[[Speech, Role], RolePlay],
    speech: Speech,
    topics: Sequence[str],
    visit: Record,
    assortment: Assortment,
    world: World,
) -> tuple[Reply, int]:
    """The model's reply in place of this speech, and how many more topics it told than the rules charged for."""
    seen = tuple(as_seen(each, world) for each in speech.products)
    words, declared = player(speech, Role(tuple(role_card(visit, assortment, world)), seen))
    read = read_reply(words, speech.category, speech.kind.replace("puzzled", "answer"), tuple(topics), seen)
    facts = tuple(fact for fact in read if not about_a_minor_brand(fact, assortment) and _is_usable(fact))
    told = {*declared, *(fact.topic for fact in facts)}.difference(_FREE)
    paid_for = {fact.topic for fact in speech.facts}.difference(_FREE)
    # They may complain of another thing than the rules would have, but each answer pays only for its own topic.
    beyond = len(told - set(topics)) - len(paid_for - set(topics))
    return Reply(text=words, topics=tuple(topics), facts=facts), max(beyond, -speech._ends_unasked)


def _is_usable(fact: Fact) -> bool:
    return fact.topic != "budget" or fact.relation in ("at_most", "below")
