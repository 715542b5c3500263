"""`shopsim demo`: one task's conversations, what the shopper really wanted, and the score."""

from typing import Any

from shopsim._language.shopper_registry import make_shopper
from shopsim._report.wishes import about_shopper, wishes
from shopsim._results.replay import unplayed_visits
from shopsim._runner.agent_session import AgentSession
from shopsim._runner.play import play
from shopsim._runner.registry import make_agent
from shopsim._types.catalog import money
from shopsim._types.config import configure
from shopsim._visit.truth import truth
from shopsim._visit.visit import Context, Visit
from shopsim._world import listing_text


def tell(spec: str, task: int, settings: dict[str, Any]) -> str:
    config, agent = configure(settings), make_agent(spec)
    context = Context.of(config, make_shopper(config.shopper))
    parts: list[str | None] = [f"Task {task} of the {config.split} split, played by {spec}. Version {config.version}."]
    for visit, episode in zip(unplayed_visits(context, task), play(agent, AgentSession(context), task), strict=True):
        parts += [f"Visit {len(visit.past) + 1}"] * (config.visits > 1)
        parts += [episode.text, episode.error, wanted(visit), score(episode.row)]
    return "\n\n".join(filter(None, parts))


def wanted(visit: Visit) -> str:
    hidden, category = truth(visit), visit.assortment.category
    persona = hidden["persona"]
    lines = [
        "What the shopper really wanted",
        f"  {persona['name']}, {persona['age']}" + (f", {persona['bio']}" if persona["bio"] else ""),
        f"  occasion: {hidden['occasion'].replace('_', ' ')}",
        f"  budget: {money(hidden['budget_cents'], category.currency)}",
        f"  attention: {hidden['attention_s']:.0f} s",
    ]
    lines += [f"  {label}: {words}" for label, words in about_shopper(hidden, category).items() if words]
    for label, key in (("rules out", "forbidden_flags"), ("avoids", "avoided_brands"), ("likes", "liked_brands")):
        lines += [f"  {label}: {', '.join(hidden[key])}"] * bool(hidden[key])
    for wish in wishes(hidden, category).values():
        unformed = "" if wish.formed else ", unformed at the start"
        follows = f', follows from "{wish.follows_from}"' if wish.follows_from else ""
        lines.append(f"  {wish.label}: {wish.ideal} ({wish.standing}{follows}{unformed})")
    best = visit.context.world.catalog[hidden["best_product"]]
    return "\n".join([*lines, f"  best product: {listing_text.headline(best, category)}"])


def score(row: dict[str, Any]) -> str:
    return (
        f"Score ({row['reason'].replace('_', ' ')})\n"
        f"  alignment {row['alignment']:.3f}, gain {row['gain']:+.3f} over the blind guess\n"
        f"  effort {row['effort_s']:g} s, return {row['reward']:.3f}"
    )
