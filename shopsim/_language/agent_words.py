"""What the agent is taken to have said when it names a topic or explains, rather than using words of its own."""

from functools import cache

from shopsim._catalog.english import listed
from shopsim._language.questions import understand
from shopsim._types.catalog import Category

_GENERAL_QUESTIONS = {
    "budget": ("What is your budget?",),
    "brand": ("Are there any brands you like or avoid?", "Which brands?"),
    "household": ("Are there children or pets in your household?", "Who is in your household?"),
    "ethics": ("Do you have any ethical rules about what you buy?", "What are your ethics?"),
    "occasion": ("Is it for yourself, a gift or a replacement?", "What is the occasion?"),
    "priorities": ("What matters to you in this purchase?", "What are your priorities?"),
}


@cache
def _questions(category: Category) -> dict[str, str]:
    wordings: dict[str, tuple[str, ...]] = {
        **{a.name: (f"Do you have a preference on the {a.label}?", f"Which {a.label}?") for a in category.attributes},
        **{a.name: (f"What {a.label} do you need?",) for a in category.attributes if a.name in category.essentials},
        **_GENERAL_QUESTIONS,
    }
    if category._version:  # Their answer is about safety, and may not say who lives there.
        wordings["household"] = ("Does it have to be safe for children or pets at home?", *wordings["household"])
    # A category may give any word a meaning of its own, so each wording is tried on it. A bare topic always works.
    tried = {
        topic: next((question for question in questions if understand(question, category) == (topic,)), f"{topic}?")
        for topic, questions in wordings.items()
    }
    return tried | {each.name: each.question for each in category.circumstances}


def question_for(topic: str, category: Category) -> str:
    """A question that `understand` takes to be about this one of `category.topics` and no other."""
    return _questions(category)[topic]


@cache
def buying_guide(category: Category, topic: str | None = None) -> str:
    """What `Explain` tells the shopper: a sentence on one attribute, or on each that matters once it is explained."""
    explained = [each for each in category.attributes if (each.name == topic if topic else each.kind == "credence")]
    sentences = [a.guide or f"It is worth thinking about the {a.label}: {listed(a.values, 'or')}." for a in explained]
    return " ".join(sentences) or f"There is little to explain about {category.phrase}: what you see is what you get."
