"""What the page shows of a conversation. Nothing here names the agent."""

from typing import Any

from shopsim._study import forms
from shopsim._study.conversation import Conversation
from shopsim._study.person_visit import PersonVisit, Prompt
from shopsim._types.actions import Recommend
from shopsim._types.catalog import Product, money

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
_ENDINGS = {"left": "You left the shop.", "recommended": ""}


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
    return screen | {"prompt": _shown(visit.prompt, visit) | {"questions": questions}}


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
        "values": [(each.label, product.attributes[each.name]) for each in category.attributes],
        "notes": [f"It {category.flags[flag]}." for flag in product.flags],
    }


def _card(visit: PersonVisit) -> dict[str, list[str]] | None:
    if (truth := visit.truth) is None:
        return None
    category = visit.assortment.category
    wishes = [
        f"{each.label}: {ideal}" + " or better" * (each.scale == "graded")
        for name, ideal in visit.wishes().items()
        for each in category.attributes
        if each.name == name
    ]
    return {
        "Your situation": [
            forms.OCCASIONS[truth["occasion"]],
            *(f"You like {brand}" for brand in truth["liked_brands"]),
        ],
        "Your limits": [
            f"At most {money(truth['budget_cents'], category.currency)}",
            *(f"Nothing by {brand}" for brand in truth["avoided_brands"]),
            *(forms.RULES[flag] for flag in truth["forbidden_flags"]),
        ],
        "You want, in order of importance": [wish[0].upper() + wish[1:] for wish in wishes] or ["You are not sure yet"],
    }
