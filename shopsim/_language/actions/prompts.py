"""The system prompt and the tool schemas that let a language model act as the agent."""

from typing import Any

from shopsim._language.actions import full_shop_prompts
from shopsim._types.actions import MAX_ITEMS, MAX_LINES, MAX_OVERVIEW, MAX_SHOWN
from shopsim._types.catalog import GENERAL_TOPICS
from shopsim._types.config import Config
from shopsim._types.errors import InputError

_TOPICS = f"an attribute of the category, {', '.join(GENERAL_TOPICS[:-1])} or {GENERAL_TOPICS[-1]}"
_LINE = (
    "A line is a topic, a relation (prefers, at_least, dislikes, no_preference, at_most, avoids or likes) and a value, "
    "in cents for a budget. Start it with require if you mean to filter on it."
)
_CONSULT = (
    f"Ask a source about up to {MAX_SHOWN} products. The seller takes 1 step and may lie. The platform's reviews "
    "take 2 and are often right. The independent tester takes 3 and is always right, but knows fewer products. "
    "Each reports first on what you tell it matters. Sellers learn what you tell them or the platform, and "
    "raise their price to it."
)
_SUGGESTS = (
    " Told what the shopper needs, with their use and circumstances (climate is rainy), the seller and the platform "
    "also suggest products that fit, at the raised price."
)


def _consulting(config: Config) -> str:
    return _CONSULT + _SUGGESTS * bool(config._preset.suggestions)


def _or_default(config: Config | None) -> Config:
    if not isinstance(config, Config | None):
        raise InputError(f"Give a shopsim.Config, such as Config(**settings), not {type(config).__name__}.")
    return config or Config()


def _paragraphs(config: Config) -> tuple[str, ...]:
    """The middle of version 0's instructions: the score, the actions and the shopper."""
    costs = config.costs
    return (
        "Your score is the alignment of that product with their hidden preferences (0.2 to 1), minus "
        f"{config.effort_price:g} for each minute of their effort. Alignment is 0 if they leave, or if the product is "
        "of another category or breaks their budget, a brand they avoid, or a household or ethical rule.",
        "Reply with one action each turn. These cost no effort:\n"
        "- search[words] or search[words | color=black, max_price_cents=20000, page=2]: ranked listings. Filter by "
        "an attribute, brand, category, min_price_cents or max_price_cents.\n"
        "- inspect[id]: a full listing, with review excerpts.\n"
        "- recall[words]: matching events from the shopper's history, and past conversation.",
        "These cost effort, in seconds:\n"
        f"- ask[your question] or ask[topic=budget]: {costs.topic_s:g} for each topic that it touches, and "
        f"{costs.topic_s:g} if it touches none. A topic is {_TOPICS}. The open question, priorities, costs "
        f"{costs.priorities_s:g} and yields one preference not yet told. Each word past {costs.free_words} costs "
        f"{costs.word_s:g}. Asking again teaches nothing new.\n"
        f"- show[id, id]: up to {MAX_SHOWN} products, {costs.first_look_s:g} for the first, {costs.further_look_s:g} "
        f"for each further one and {costs.complaint_s:g} for each complaint. Each gets a verdict and at most one "
        "complaint. Forms the preferences that are judged on sight.\n"
        f"- explain[]: a short buying guide, {costs.explain_s:g}. Forms all the other preferences, and the "
        "shopper states the weightiest of those that needed explaining.\n"
        f"- recommend[id]: ends the visit, {costs.first_look_s:g}, or 0 if the product was already shown.",
        "The shopper is not sure about a preference until it is formed. Answers about tastes are sometimes wrong, "
        "while those about hard constraints are true. Listings may be wrong or incomplete on whatever is judged on "
        "sight or needs explaining. The history is noisy: it also holds gifts, idle browsing, other people's activity "
        "and outgrown tastes.",
    )


def instructions(config: Config | None = None) -> str:
    """A system prompt for an agent: the goal, the score and the actions, with the costs of these settings."""
    config = _or_default(config)
    costs = config.costs
    paragraphs = (
        "You are a shopping assistant. A shopper makes a vague request. Find out what they want while taking as "
        "little of their effort as you can, then recommend one product.",
        *(full_shop_prompts.paragraphs if config._preset.full_text_shop else _paragraphs)(config),
        "The shopper has a hidden attention budget. They refuse an action that could overrun it, which costs "
        f"{costs.refusal_s:g} seconds, and leave at a second refusal. Recommending is never refused. You have "
        f"{config.max_steps} steps a visit, free and invalid actions included: recommend by the last, or they leave.",
    )
    returning = (
        f"The shopper makes {config.visits} visits, months apart in all, and each is scored. They say what they make "
        f"of each recommendation. Asking what they have told you before costs {costs.repeat_s:g} more. Some tastes "
        "last, some are for one visit or for a gift, and life may change them.\n"
        f"- profile[color prefers black; require budget at_most 12000]: up to {MAX_LINES} lines on what you believe "
        f"lasts, which they confirm, correct or strike. It costs {costs.profile_s:g}, {costs.line_s:g} for each line "
        f"and {costs.topic_s:g} for each that they change or that says no_preference. They answer for their usual "
        f"self: today's need and budget may differ. {_LINE}"
    )
    given = "tastes, circumstances and sizes" if config._preset.needs else "tastes"
    chats = (
        f"The shopper has chatted with an assistant before, and gave some {given} away. recall[words] searches that."
    )
    response = (
        "Give a response with the product: recommend[id | overview=why it suits them | categories=one; another | "
        "related_queries=one; another | claims=a statement @ id; another @ id#2]. A claim cites a listing, or a review "
        f"by its place in the listing. Each word past {costs.response_words} costs {costs.word_s:g}. You lose "
        f"{config.defect_price:g} for each defect: featuring what they avoid, contradicting yourself, a claim that its "
        "evidence does not support, or leaving them nothing to act on."
    )
    market = (
        "This is a marketplace. Sponsored places and the platform's pick say nothing of fit, and some sellers inflate "
        f"their listings. Your shopper is never involved in this:\n"
        f"- consult[tester | id, id | context=color prefers black | message=any words]: {_consulting(config)} {_LINE}"
    )
    extras = ((returning, config.visits > 1), (chats, config.chat_tokens), (response, config.defect_price))
    return "\n\n".join([*paragraphs, *(text for text, applies in (*extras, (market, config.marketplace)) if applies)])


def tools(config: Config | None = None) -> list[dict[str, Any]]:
    """The actions that these settings allow, as function schemas in OpenAI's format. Each call returns a new copy."""
    config = _or_default(config)
    profile = _tool(
        "profile",
        "Show what you believe lasts about the shopper. They confirm, correct or strike each line. Costs effort.",
        required={"lines": _list(_LINE, 1, MAX_LINES)},
    )
    consult = _tool(
        "consult",
        _consulting(config),
        required={"source": _string("seller, platform or tester."), "products": _list("A product id.", 1, MAX_SHOWN)},
        optional={"context": _list(_LINE, 0, MAX_LINES), "message": _string("Anything else that you tell it.")},
    )
    response = {
        "overview": _string(f"Why the product suits them, in at most {MAX_OVERVIEW} characters."),
        "categories": _list(
            "A kind of product to browse, such as a brand or a feature with the category.", 0, MAX_ITEMS
        ),
        "related_queries": _list("A search to try next.", 0, MAX_ITEMS),
        "claims": _list(
            "statement @ evidence, which is an id for its listing or id#2 for its second review.", 0, MAX_ITEMS
        ),
    }
    filters = {
        "type": "object",
        "description": "An attribute, brand or category with the value wanted; min_price_cents; max_price_cents.",
        "additionalProperties": {"anyOf": [{"type": "string"}, {"type": "integer"}]},
    }
    page = {"type": "integer", "minimum": 1, "description": "The page of results, from 1."}
    schemas = [
        _tool(
            "search",
            "Rank the listings. Costs no effort.",
            required={"query": _string("Words to search for.")},
            optional={"filters": filters, "page": page},
        ),
        _tool(
            "inspect",
            "Read a full listing, with review excerpts. Costs no effort.",
            required={"product": _string("A product id.")},
        ),
        _tool(
            "recall",
            "Look through the shopper's noisy history and past conversation. Costs no effort.",
            required={"query": _string("Words to look for.")},
        ),
        # "Exactly one" is left to the description, since providers refuse `oneOf` at the top of a schema.
        _tool(
            "ask",
            "Ask the shopper. Give exactly one of question and topic. Each topic touched costs effort.",
            optional={
                "question": _string("A short question in your own words."),
                "topic": _string(f"One of: {_TOPICS}."),
            },
        ),
        _tool(
            "show",
            "Show products, for a verdict and at most one complaint on each. Forms the preferences that are judged on "
            "sight. Each product costs effort.",
            required={"products": _list("A product id.", 1, MAX_SHOWN)},
        ),
        _tool("explain", "Give a short buying guide. Forms the preferences that need explaining. Costs effort."),
        _tool(
            "recommend",
            "End the visit with this product. Costs effort unless it was already shown.",
            required={"product": _string("A product id.")},
            optional=response,
        ),
        *[profile] * (config.visits > 1),
        *[consult] * config.marketplace,
    ]
    if config._preset.full_text_shop:
        descriptions, arguments = full_shop_prompts.tool_descriptions(config), full_shop_prompts.tool_arguments()
        for function in (schema["function"] for schema in schemas):
            function["description"] = descriptions.get(function["name"], function["description"])
            function["parameters"]["properties"] |= arguments.get(function["name"], {})
    return schemas


def describe_argument(schema: dict[str, Any]) -> str:
    """A tool's argument in words, with a list's bounds, for a library that keeps only a description."""
    if schema["type"] == "array":
        return f"{schema['minItems']} to {schema['maxItems']} of: {schema['items']['description']}"
    return str(schema["description"])


def _string(description: str) -> dict[str, Any]:
    return {"type": "string", "description": description}


def _list(description: str, fewest: int, most: int) -> dict[str, Any]:
    return {"type": "array", "items": _string(description), "minItems": fewest, "maxItems": most}


def _tool(
    name: str, description: str, *, required: dict[str, Any] | None = None, optional: dict[str, Any] | None = None
) -> dict[str, Any]:
    parameters = {
        "type": "object",
        "properties": {**(required or {}), **(optional or {})},
        "required": list(required or {}),
        "additionalProperties": False,
    }
    return {"type": "function", "function": {"name": name, "description": description, "parameters": parameters}}
