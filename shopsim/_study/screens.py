"""What the page shows of a conversation. Nothing here names the agent."""

from typing import Any

from shopsim._study.answers import to_confirm
from shopsim._study.conversation import Conversation
from shopsim._study.labels import OCCASIONS, RULES, label_of
from shopsim._study.person_visit import PersonVisit
from shopsim._study.prompts import Prompt
from shopsim._types.actions import Recommend
from shopsim._types.catalog import Product, money
from shopsim._types.dialogue import Fact

# The first four are the families of a judge's defects.
COMPLAINTS = {
    "persona": "It ignored my budget, or something that I rule out",
    "consistency": "It contradicted itself, or strayed from the subject",
    "grounding": "It claimed something untrue or unsupported",
    "actionability": "It was vague, or gave no reason",
    "poor_fit": "The product does not suit my taste",
    "misunderstood": "It misunderstood me",
    "too_much_effort": "It asked too much of me",
    "other": "Something else",
}
_ENDINGS = {"left": "You left the shop.", "recommended": "", "taken": "You made your choice."}


def conversation_screen(conversation: Conversation) -> dict[str, Any]:
    visit, ending = conversation.visit, conversation.ending
    screen = {
        "screen": "rating" if ending else "chat",
        "looking_for": visit.assortment.category.phrase,
        "card": _card(visit),
        "log": [_shown(prompt, visit) | {"reply": reply} for prompt, reply in conversation.log],
    }
    if ending:
        return screen | {"complaints": COMPLAINTS, "ending": _ENDINGS.get(ending, "The assistant stopped short.")}
    assert visit.prompt is not None
    questions = [question.as_data() for question in visit.prompt.questions]
    # Agents that are given no facts read the words for themselves, so there is nothing for the person to confirm.
    form = {"questions": questions, "confirms": visit.context.config.reveal_facts}
    return screen | {"prompt": _shown(visit.prompt, visit) | form}


def understood(words: str, visit: PersonVisit) -> list[str]:
    """What would be understood from these words, as lines for the person to confirm."""
    assert visit.prompt is not None
    return [label_of(fact, visit.assortment.category, visit.prompt.products) for fact in to_confirm(visit.read(words))]


def _shown(prompt: Prompt, visit: PersonVisit) -> dict[str, Any]:
    action, lists = prompt.action, {}
    if isinstance(action, Recommend):
        lists = {
            "Why": [claim.text for claim in action.claims],
            "Browse": action.categories,
            "Try": action.related_queries,
        }
    return {
        "kind": prompt.kind,
        "words": prompt.words,
        "products": [_product(product, visit) for product in prompt.products],
        "lists": {name: texts for name, texts in lists.items() if texts},
    }


def _product(product: Product, visit: PersonVisit) -> dict[str, Any]:
    category = visit.context.world.catalog.categories[product.category]
    return {
        "id": product.id,
        "title": product.title,
        "price": money(product.price_cents, category.currency),
        "rating": product.rating and f"{product.rating:.1f} stars, {product.review_count:,} reviews",
        "values": [(a.label, product.attributes[a.name]) for a in category.attributes if a.name in product.attributes],
        "stocked": [(a.label, product.stocked[a.name]) for a in category.attributes if a.name in product.stocked],
        "notes": [f"It {category.flags[flag]}." for flag in product.flags],
    }


def _card(visit: PersonVisit) -> dict[str, list[str]] | None:
    """The lines of the role card under their headings, or None for a need of the person's own."""
    if (truth := visit.truth) is None:
        return None
    category = visit.assortment.category
    graded = {each.name for each in category.attributes if each.scale == "graded"}

    def line(topic: str, relation: str, value: str) -> str:
        return label_of(Fact(topic=topic, relation=relation, value=value), category)

    circumstances = [line(name, "is", value) for name, value in truth.get("circumstances", {}).items()]
    theirs = circumstances[:1] if truth["occasion"] == "gift" else []  # The use of a gift is its recipient's.
    wishes = [line(name, "at_least" if name in graded else "prefers", ideal) for name, ideal in visit.wishes().items()]
    card = {
        "Your situation": [
            OCCASIONS[truth["occasion"]],
            *circumstances[len(theirs) :],
            *(f"You like {brand}" for brand in truth["liked_brands"]),
        ],
        "The person that it is for": theirs,
        "Your limits": [
            f"At most {money(truth['budget_cents'], category.currency)}",
            *(line(name, "requires", value) for name, value in truth.get("requirements", {}).items()),
            *(f"Nothing by {brand}" for brand in truth["avoided_brands"]),
            *(RULES[flag] for flag in truth["forbidden_flags"]),
        ],
        "You want, in order of importance": wishes or ["You are not sure yet"],
    }
    return {heading: lines for heading, lines in card.items() if lines}
