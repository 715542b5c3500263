"""What an agent is told in version 1, whose shoppers have requirements and whose shop has every option."""

from typing import Any

from shopsim._types.actions import MAX_SHOWN
from shopsim._types.catalog import GENERAL_TOPICS
from shopsim._types.config import Config

TOPICS = f"an attribute of the category, a circumstance, {', '.join(GENERAL_TOPICS[:-1])} or {GENERAL_TOPICS[-1]}"
_SEARCH_FILTERS = (
    "an attribute or brand, with one value or several; category; min_price_cents; max_price_cents; min_rating; "
    "without, with the values, brands or flags to leave out; sort, which is price, price_desc or rating. A stocked "
    "attribute such as a size keeps the products that offer it."
)
_RECALL_FILTERS = (
    "category or kind (search, view, cart, purchase or return), with one value or several; max_days_ago; "
    "min_dwell_s; gift or shared_device (true or false)."
)


def _score(config: Config) -> str:
    return (
        "Your score is the product's alignment with their hidden need, minus "
        f"{config.effort_price:g} for each minute of their effort. Alignment runs from 0.2, for the worst acceptable "
        "product, to 1 for the best. It counts their preferences by weight, and also build quality, which the rating "
        "hints at, a lower price and a brand they like. It is 0 if they leave, or if the product is of another "
        "category, is over their budget, misses a requirement such as a size, is of a brand they avoid, or has a flag "
        "that a household or ethical rule of theirs forbids."
    )


def _dismay(config: Config) -> str:
    return (
        f"A product that breaks one of their limits dismays them, which costs {config.costs.dismay_s:g} seconds "
        f"more, and another {config.costs.dismay_again_s:g} if they had already ruled it out."
    )


def paragraphs(config: Config) -> tuple[str, ...]:
    """The middle of the instructions: the score, the actions and the shopper."""
    costs = config.costs
    return (
        _score(config),
        "Reply with one action each turn. These cost no effort:\n"
        "- search[words] or search[words | color=black or gray, without=pet_hazard, max_price_cents=20000, "
        "min_rating=4, sort=price, page=2]: ten listings a page, where ? is a value that is not listed. Words rank, "
        f"and a sort keeps only the listings that match most of them. The filters are {_SEARCH_FILTERS}\n"
        "- inspect[id]: a full listing, with review excerpts.\n"
        "- recall[words] or recall[words | kind=cart or purchase, gift=false, page=2]: matching events from the "
        f"shopper's history, or with no words the latest, and past conversation. The filters are {_RECALL_FILTERS}",
        "These cost effort, in seconds:\n"
        f"- ask[your question] or ask[topic=budget]: {costs.topic_s:g} for each topic that it touches, and "
        f"{costs.topic_s:g} if it touches none. A topic is {TOPICS}. A circumstance costs "
        f"{costs.circumstance_s:g}. The open question, priorities, costs {costs.priorities_s:g} and yields one "
        "preference or requirement that is on their mind, not always the weightiest. "
        "They may answer only the first part of a "
        f"question in several, and each topic skipped costs {costs.skipped_s:g}. Each word past {costs.free_words} "
        f"costs {costs.word_s:g}. Asking again teaches nothing new.\n"
        f"- show[id, id]: up to {MAX_SHOWN} products, {costs.first_look_s:g} for the first, {costs.further_look_s:g} "
        f"for each further one and {costs.complaint_s:g} for each complaint. Each gets a verdict (great, fair, "
        "poor or unacceptable, in their own words) and at most one complaint, "
        "which may name what they want or give a direction. Forms the preferences that are judged on "
        "sight. They may then wonder about an attribute, which matters to them but has not formed.\n"
        f"- explain[]: a short buying guide, {costs.explain_s:g}. Forms all the other preferences, and the shopper "
        f"states the weightiest of those that needed explaining. explain[attribute], {costs.explain_topic_s:g}, "
        "forms that one preference and they state it. It cannot be one that is judged on sight.\n"
        f"- recommend[id]: ends the visit, {costs.first_look_s:g}, or 0 if the product was already shown.\n"
        f"{_dismay(config)} That holds for show and recommend. Whatever they add unasked costs {costs.volunteer_s:g}.",
        "Circumstances are facts of the shopper's life: first what the product is for, then personal ones. The "
        "opening lists them. A shopper can always tell you theirs, truthfully, and preferences follow from them as a "
        "knowledgeable seller would expect, even ones that the shopper could not state. For a gift only the use "
        "counts. The opening also says on which attributes everyone has a requirement. Some require one more.",
        "The shopper is not sure about a preference until it is formed, but it counts all the same. Their words show "
        "how strong it is. Answers about tastes are sometimes wrong, more often if hedged, and may be taken back. "
        "Those about requirements and other limits are true. Shoppers differ in what they know, how much they say and "
        "how patient they are. Listings may be wrong or incomplete on whatever is judged on sight or needs "
        "explaining. The history is noisy: it also holds gifts, idle browsing, other people's activity and outgrown "
        "tastes.",
    )


def tool_descriptions(config: Config) -> dict[str, str]:
    """What the tools that involve the shopper say of themselves, with the costs of these settings."""
    costs = config.costs
    return {
        "ask": (
            "Ask the shopper about a preference, a requirement or a circumstance, from which preferences follow. Give "
            f"exactly one of question and topic. Each topic costs {costs.topic_s:g} seconds of effort, but a "
            f"circumstance {costs.circumstance_s:g} and priorities {costs.priorities_s:g}. They may answer only the "
            "first part of a question in several."
        ),
        "show": (
            "Show products, for a verdict and at most one complaint on each. Forms the preferences that are judged on "
            f"sight. Costs {costs.first_look_s:g} seconds of effort, {costs.further_look_s:g} for each further product "
            f"and {costs.complaint_s:g} for each complaint. {_dismay(config)}"
        ),
        "explain": (
            f"Give a short buying guide, for {costs.explain_s:g} seconds of effort, which forms the preferences that "
            f"need explaining. With a topic, form and hear that one preference, for {costs.explain_topic_s:g}."
        ),
        "recommend": (
            f"End the visit with this product. Costs {costs.first_look_s:g} seconds of effort unless it was already "
            f"shown, and dismays as showing does. {_score(config)}"
        ),
    }


def tool_arguments() -> dict[str, dict[str, Any]]:
    """The schemas of the arguments that are new or differ, by tool."""

    def filters(description: str, *types: str) -> dict[str, Any]:
        values = [*({"type": each} for each in types), {"type": "array", "items": {"type": "string"}}]
        return {
            "type": "object",
            "description": f"The filters are {description}",
            "additionalProperties": {"anyOf": values},
        }

    return {
        "search": {"filters": filters(_SEARCH_FILTERS, "string", "number")},
        "recall": {
            "query": {"type": "string", "description": "Words to look for, or none for the latest events."},
            "filters": filters(_RECALL_FILTERS, "string", "number", "boolean"),
            "page": {"type": "integer", "minimum": 1, "description": "The page of events, from 1."},
        },
        "ask": {"topic": {"type": "string", "description": f"One of: {TOPICS}."}},
        "explain": {"topic": {"type": "string", "description": "One attribute that is not judged on sight."}},
    }
